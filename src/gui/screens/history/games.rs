//! Stepping through a chapter's games: a landmark with its marked moments, or one of Turochamp's with its worksheets.

use bevy_egui::egui::Ui;

use crate::chess::pgn::Record;
use crate::chess::{Color, Game, historic, names};
use crate::gui::board::{BoardDisplay, BoardFrame, BoardView};
use crate::gui::panels::name_bars::Bar;
use crate::gui::panels::why::Focus;
use crate::gui::panels::why::worksheet::WorksheetPanel;
use crate::gui::panels::{move_list, numbered_move};
use crate::gui::shell::OnShow;
use crate::gui::theme::{Face, Palette};
use crate::gui::widgets::{self, Button};
use crate::jobs::Waker;
use crate::language::MessageKey;
use crate::language::moves;
use crate::model::history::HistoricGame;
use crate::model::history::chapters::{Chapter, Exhibit};
use crate::text::words;

pub struct Replay {
    chapter: &'static Chapter,
    /// The game's place among the chapter's.
    chosen: usize,
    record: Record,
    game: Game,
    viewed: usize,
    moments: Vec<(usize, &'static MessageKey)>,
    /// Turing's rules worked out for each move, in one of his games.
    turochamp: Option<HistoricGame>,
    worksheet: WorksheetPanel,
    focus: Option<Focus>,
}

/// The title and the description of each of a chapter's games.
fn descriptions(chapter: &Chapter) -> Vec<(&str, &str)> {
    match chapter.exhibit {
        Some(Exhibit::Turing) => historic::descriptions().into(),
        _ => chapter
            .games
            .iter()
            .map(|game| (game.title.text(), game.about.text()))
            .collect(),
    }
}

impl Replay {
    pub fn new(chapter: &'static Chapter, chosen: usize) -> Self {
        let turochamp =
            (chapter.exhibit == Some(Exhibit::Turing)).then(|| HistoricGame::new(chosen));
        let landmark = chapter.games.get(chosen);
        let record = turochamp
            .as_ref()
            .map(|own| own.record.clone())
            .or_else(|| historic::landmark(&landmark?.find))
            .unwrap_or_default();
        let game = record.tree.main_line();
        let moments = landmark
            .map(|landmark| landmark.moments_in(&game))
            .unwrap_or_default();
        let mut replay = Self {
            chapter,
            chosen,
            record,
            game,
            viewed: 0,
            moments,
            turochamp,
            worksheet: WorksheetPanel::default(),
            focus: None,
        };
        replay.view(usize::from(replay.turochamp.is_some()));
        replay
    }

    pub fn poll(&mut self, waker: &Waker) {
        if let Some(game) = &mut self.turochamp {
            game.poll(waker);
        }
    }

    /// Returns the ply of White's last move up to the displayed position, or 0 before any move.
    fn whites_ply(&self) -> usize {
        self.viewed.saturating_sub(1) / 2 * 2
    }

    fn view(&mut self, ply: usize) {
        self.viewed = ply.min(self.game.len());
        self.worksheet.opened = self.game.moves().get(self.whites_ply()).copied();
    }

    pub fn browse(&mut self, plies: isize) {
        self.view(self.viewed.saturating_add_signed(plies));
    }

    pub fn keys(&mut self, ui: &Ui) {
        if let Some(ply) = move_list::keys(ui, &self.game, self.viewed) {
            self.view(ply);
        }
    }

    pub fn publish(&self, frame: BoardFrame, display: &mut BoardDisplay, on_show: &mut OnShow) {
        let view = BoardView::of_game(frame, &self.game, self.viewed);
        display.show(
            self.focus
                .as_ref()
                .map_or(view.clone(), |focus| focus.apply_to(view, &self.game)),
        );
        on_show.show_record(&self.record, &self.game, self.viewed);
    }

    pub fn around_board(&self, ui: &Ui, frame: BoardFrame) {
        let palette = Palette::of(ui);
        let outcome = if self.viewed == self.game.len() {
            self.record.stated_outcome()
        } else {
            None
        };
        for side in Color::ALL {
            let mut bar = Bar::of(ui, frame, side);
            let name = self.record.tag(names::side_tag(side)).unwrap_or_default();
            bar.material_lead(self.game.position_at(self.viewed).board(), side);
            // PGN puts the surname first.
            bar.left(
                &words::player(&name.rsplit(", ").collect::<Vec<_>>().join(" ")),
                Face::Title,
                palette.text,
            );
            let result = outcome.as_ref().map_or("", |outcome| {
                outcome.winner.map_or(tr!(history_drew), |winner| {
                    if winner == side { tr!(history_won) } else { "" }
                })
            });
            bar.left(result, Face::Button, palette.accent);
        }
        let turns = self
            .turochamp
            .as_ref()
            .map(HistoricGame::turns)
            .unwrap_or_default();
        let agreed = turns
            .iter()
            .filter(|turn| turn.difference.is_none())
            .count();
        let caption = match &self.focus {
            Some(focus) => focus.caption(),
            None if turns.is_empty() => String::new(),
            None => tr!(history_rules_agree, agreed, count = turns.len()),
        };
        Bar::caption(ui, frame.rect).left(&caption, Face::Small, palette.muted);
        if let Some(focus) = &self.focus {
            focus.over_board(ui, frame);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, bottom: f32) {
        widgets::above_move_list(ui, bottom, |ui| {
            let games = descriptions(self.chapter);
            let mut chosen = self.chosen;
            let indices: Vec<usize> = (0..games.len()).collect();
            if games.len() > 1
                && widgets::choice(
                    ui,
                    &mut chosen,
                    &indices,
                    |&index| games[index].0.into(),
                    tr!(history_choose_game),
                )
            {
                *self = Self::new(self.chapter, chosen);
                ui.ctx().request_repaint();
            }
            match self.turochamp {
                Some(_) => self.show_worksheet(ui, games[self.chosen].1),
                None => self.show_moment(ui, games[self.chosen]),
            }
        });
        let note = |ply: usize| match &self.turochamp {
            Some(turochamp) => {
                let chosen = turochamp.turn(ply)?.difference.as_ref()?;
                Some(tr!(history_rules_note, chosen))
            }
            None => self
                .moments
                .iter()
                .position(|&(at, _)| at == ply + 1)
                .map(|index| tr!(history_moment_note, number = index + 1)),
        };
        if let Some(ply) = move_list::show_with_notes(ui, &self.game, self.viewed, bottom, &note) {
            self.view(ply);
        }
    }

    fn show_moment(&mut self, ui: &mut Ui, (title, about): (&str, &str)) {
        let moment = self.moments.iter().find(|&&(ply, _)| ply == self.viewed);
        let (heading, text) = moment.map_or((title.into(), about), |&(ply, message)| {
            (
                moves::shown(&numbered_move(&self.game, ply - 1)),
                message.text(),
            )
        });
        let next = self
            .moments
            .iter()
            .map(|&(ply, _)| ply)
            .find(|&ply| ply > self.viewed);
        widgets::card(ui, |ui| {
            widgets::label(ui, heading, Face::Strong, Palette::of(ui).text);
            widgets::label(ui, text, Face::Button, Palette::of(ui).text);
            if let Some(ply) = next
                && Button::new(tr!(history_next_moment), tr!(history_next_moment_tip)).clicked(ui)
            {
                self.view(ply);
            }
        });
    }

    fn show_worksheet(&mut self, ui: &mut Ui, about: &str) {
        let palette = Palette::of(ui);
        let ply = self.whites_ply();
        let before = self.focus.take();
        if self.viewed <= 1 {
            widgets::muted(ui, about);
        }
        let Some((turochamp, turn)) = self
            .turochamp
            .as_ref()
            .and_then(|own| Some((own, own.turn(ply)?)))
        else {
            return;
        };
        let (color, summary) = match turn.difference {
            Some(_) => (palette.warning, tr!(history_differs_from_rules)),
            None => (palette.muted, tr!(history_follows_rules)),
        };
        widgets::heading_with(
            ui,
            &tr!(
                history_worksheet_for,
                played = numbered_move(&self.game, ply)
            ),
            |ui| _ = widgets::label(ui, summary, Face::Small, color),
        );
        widgets::card(ui, |ui| {
            widgets::label(ui, &turn.verdict, Face::Button, palette.text);
            if let Some(figure) = turochamp.turings_figure(ply) {
                widgets::muted(
                    ui,
                    tr!(history_turings_figure, figure = words::typeset(figure)),
                );
            }
            self.focus = self.worksheet.show(
                ui,
                &self.game.up_to(ply),
                &turn.worksheet,
                Some(self.game.moves()[ply]),
            );
        });
        if self.focus != before {
            ui.ctx().request_repaint();
        }
    }
}
