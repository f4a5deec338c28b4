//! AlphaZero's search at work on the board's position: its priors, visits and values, as arrows and as a table.

use std::time::{Duration, Instant};

use bevy_egui::egui::{Align2, Rect, Sense, Ui, WidgetInfo, WidgetType, pos2, vec2};

use crate::ai::algorithms::mcts::Mcts;
use crate::ai::search::mcts::Branch;
use crate::chess::{Game, landing_square, notation};
use crate::gui::board::{BoardFrame, arrows};
use crate::gui::panels::name_bars::Bar;
use crate::gui::panels::why::PastSearch;
use crate::gui::panels::{visit_controls, visit_phases};
use crate::gui::theme::{Face, GAP, Palette, ROW};
use crate::gui::widgets::{self, Button};
use crate::jobs::Waker;
use crate::language::moves;
use crate::model::history::VisitCounter;
use crate::players::BuiltIn;
use crate::text::words;

const ROWS: usize = 5;
const TIME_A_FRAME: Duration = Duration::from_millis(200);

pub struct VisitsExhibit {
    player: Mcts,
    /// It is `None` if the game on the board is over.
    counter: Option<VisitCounter>,
    is_running: bool,
    next_frame: Option<Instant>,
    is_in_use: bool,
}

impl Default for VisitsExhibit {
    fn default() -> Self {
        Self {
            player: Mcts {
                visits: 1,
                playouts: false,
            },
            counter: None,
            is_running: false,
            next_frame: None,
            is_in_use: false,
        }
    }
}

impl VisitsExhibit {
    pub fn is_in_use(&self) -> bool {
        self.is_in_use
    }

    /// Keeps a search going of this game's last position. Returns how soon to call again.
    pub fn follow(&mut self, game: Game, now: Instant, waker: &Waker) -> Option<Duration> {
        self.counter.take_if(|counter| {
            counter.game != game || counter.player.playouts != self.player.playouts
        });
        if self.counter.is_none() && game.outcome().is_none() {
            self.counter = Some(VisitCounter::start(game, self.player.clone(), waker));
        }
        if self.next_frame.take_if(|at| *at <= now).is_some() && self.is_running {
            let next = visit_controls::next(self.player.visits);
            (self.is_running, self.player.visits) =
                (next.is_some(), next.unwrap_or(self.player.visits));
        }
        let counter = self.counter.as_mut()?;
        counter.go_to(self.player.visits);
        counter.poll();
        self.is_running
            .then(|| *self.next_frame.get_or_insert(now + TIME_A_FRAME) - now)
    }

    pub fn around_board(&self, ui: &Ui, frame: BoardFrame) {
        let (Some(VisitCounter { game, branches, .. }), palette) = (&self.counter, Palette::of(ui))
        else {
            return;
        };
        let mut title = Bar::above(ui, frame.rect);
        title.left(tr!(history_visits_title), Face::Title, palette.text);
        title.left(
            &tr!(history_side_to_move, side = game.mover()),
            Face::Small,
            palette.muted,
        );
        Bar::below(ui, frame.rect).left(tr!(history_visits_caption), Face::Small, palette.muted);
        for branch in branches
            .iter()
            .take(ROWS)
            .filter(|branch| branch.visits.count > 0)
            .rev()
        {
            let mv = branch.line[0];
            let share = branch.visits.count as f32 / total(branches) as f32;
            arrows::weighted(
                ui,
                frame,
                [mv.from, landing_square(game.board(), mv)],
                share,
            );
        }
    }

    pub fn controls(&mut self, ui: &mut Ui) {
        let Some(counter) = &self.counter else { return };
        widgets::heading_with(ui, tr!(history_visits), |ui| {
            _ = widgets::label(
                ui,
                words::count(total(&counter.branches).into()),
                Face::Strong,
                Palette::of(ui).text,
            )
        });
        if let Some(visits) = visit_controls::show(ui, self.player.visits, &mut self.is_running) {
            self.player.visits = visits;
            self.is_in_use = true;
        }
        self.is_in_use |= self.is_running;
    }

    /// Returns the search whose tree was asked for.
    pub fn show(&mut self, ui: &mut Ui) -> Option<PastSearch> {
        let VisitCounter {
            game,
            branches,
            last_visit,
            ..
        } = self.counter.as_ref().filter(|_| self.is_in_use)?;
        if !self.is_running {
            visit_phases::show(ui, game, last_visit.as_ref());
        }
        let wants_tree = widgets::card(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            table(ui, game, branches);
            let mut is_wanted = false;
            widgets::heading_with(ui, "", |ui| {
                is_wanted = Button::new(tr!(history_show_tree), tr!(history_show_tree_tip))
                    .bare()
                    .accented(true)
                    .clicked(ui);
                widgets::aside(ui, &tr!(history_score_is_for, side = game.mover()));
            });
            is_wanted
        });
        widgets::checkbox(
            ui,
            &mut self.player.playouts,
            tr!(history_playouts),
            tr!(history_playouts_tip),
        );
        widgets::muted(
            ui,
            match self.player.playouts {
                true => {
                    tr!(history_about_playouts)
                }
                false => {
                    tr!(history_about_priors)
                }
            },
        );
        let player = BuiltIn {
            seed: Some(VisitCounter::SEED),
            ..BuiltIn::new(self.player.clone())
        };
        wants_tree.then(|| PastSearch {
            game: game.clone(),
            player,
            played: None,
        })
    }
}

fn total(branches: &[Branch]) -> u32 {
    branches.iter().map(|branch| branch.visits.count).sum()
}

fn table(ui: &mut Ui, game: &Game, branches: &[Branch]) {
    let palette = Palette::of(ui);
    let (shown, rest) = branches.split_at(ROWS.min(branches.len()));
    let most = [
        branches
            .iter()
            .map(|branch| branch.visits.prior)
            .fold(0.0, f32::max),
        shown.first().map_or(0, |best| best.visits.count) as f32,
    ];
    let mut row = |texts: [&str; 4], figures: [f32; 2], face: Face, color| {
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, texts.join(", ")));
        let at = |share: f32| pos2(rect.left() + share * rect.width(), rect.center().y);
        for (text, (share, anchor)) in texts.into_iter().zip([
            (0.0, Align2::LEFT_CENTER),
            (0.3, Align2::RIGHT_CENTER),
            (0.58, Align2::RIGHT_CENTER),
            (1.0, Align2::RIGHT_CENTER),
        ]) {
            ui.painter()
                .text(at(share), anchor, text, face.font(), color);
        }
        for ((figure, most), (from, room, fill)) in figures
            .into_iter()
            .zip(most)
            .zip([(0.32, 0.13, palette.neutral), (0.6, 0.26, palette.accent)])
            .filter(|((figure, _), _)| *figure > 0.0)
        {
            let size = vec2(
                ((figure / most).min(1.0) * room * rect.width()).max(2.0),
                10.0,
            );
            ui.painter().rect_filled(
                Rect::from_min_size(at(from) - vec2(0.0, 5.0), size),
                3,
                fill,
            );
        }
    };
    row(
        [
            tr!(history_column_move),
            tr!(history_column_prior),
            tr!(history_visits),
            tr!(history_column_score),
        ],
        [0.0; 2],
        Face::Heading,
        palette.muted,
    );
    for (
        index,
        Branch {
            visits,
            score,
            line,
        },
    ) in shown.iter().enumerate()
    {
        let value = score.map(|score| score.brief()).unwrap_or_default();
        let texts = [
            &moves::shown(&notation::san(game.board(), line[0])),
            &words::percentage(visits.prior),
            &words::count(visits.count.into()),
            &value,
        ];
        row(
            texts.map(String::as_str),
            [visits.prior, visits.count as f32],
            if index == 0 {
                Face::Strong
            } else {
                Face::Button
            },
            palette.text,
        );
    }
    if !rest.is_empty() {
        let prior = rest.iter().map(|branch| branch.visits.prior).sum();
        row(
            [
                &tr!(history_more_moves, count = rest.len()),
                &words::percentage(prior),
                &words::count(total(rest).into()),
                "",
            ],
            [0.0; 2],
            Face::Small,
            palette.muted,
        );
    }
    ui.add_space(GAP / 2.0);
}
