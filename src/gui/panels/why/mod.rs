//! "Why this move": the card that explains the AI's last move, and highlights its reasons on the board.

mod candidates;
mod cell_trial;
mod focus;
mod lines;
mod rivals;
mod terms;
pub mod worksheet;

use std::time::{Duration, Instant};

use bevy_egui::egui::{Align, Frame, Layout, Ui};

pub use cell_trial::CellTrial;
pub use focus::Focus;

use crate::ai::algorithms::fixed_depth::AlphaBeta;
use crate::ai::explain::{Comparison, Explanation};
use crate::ai::search::{Report, Score};
use crate::chess::{Color, Game, Move, rule_hints};
use crate::game::{LiveGame, Movable, Thought};
use crate::gui::board::{BoardFrame, BoardView, Gesture, arrows};
use crate::gui::theme::board::ARROWS;
use crate::gui::theme::{Face, GAP, Palette, RADIUS, ROW};
use crate::gui::widgets::{self, Button};
use crate::jobs::Waker;
use crate::language::Phrase;
use crate::model::analysis::{Explained, Explainer};
use crate::players::BuiltIn;
use crate::text::words;
use bevy_egui::egui::{Key, Modifiers};
use rivals::Trying;
use worksheet::WorksheetPanel;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Page {
    Lines,
    Moves,
    Terms,
}

/// A search whose tree the user has asked to see.
#[derive(Clone)]
pub struct PastSearch {
    /// The game before the move.
    pub game: Game,
    pub player: BuiltIn,
    /// The move that it played, if the search was in a game.
    pub played: Option<Move>,
}

impl PastSearch {
    /// The Table reader's search of any position.
    pub fn fresh(game: Game) -> Self {
        Self {
            game,
            player: BuiltIn::new(AlphaBeta::default()),
            played: None,
        }
    }
}

#[derive(Default)]
pub struct Why {
    explainer: Explainer,
    /// The open page. It is `None` until the user has chosen one.
    page: Option<Page>,
    worths_on_board: bool,
    shows_choices: bool,
    worksheet: WorksheetPanel,
    trying: Option<Trying>,
    /// Whether its owner can carry out a [`CellTrial`], and the one that has just been asked for.
    pub offers_trial: bool,
    pub trial: Option<CellTrial>,
    /// Whether to say nothing of changing a table, for a reader who has not met one yet.
    pub hides_cell_change: bool,
    /// The ply of the last trial, and the move that it is to bring about.
    promised: Option<(usize, Move)>,
    /// The height of this move's tallest page so far. The others keep it, so that the links to them stay still.
    tallest: f32,
    /// What the card asked the board to highlight when it was last drawn. It becomes `focus` in the next frame.
    wanted_focus: Option<Focus>,
    focus: Option<Focus>,
}

impl Why {
    /// Follows the last AI move up to the displayed position. Returns how soon it needs another frame.
    pub fn poll(&mut self, live: &mut LiveGame, now: Instant, waker: &Waker) -> Option<Duration> {
        let before = self.explained_move();
        let wait = self.explainer.poll(live, now, waker);
        if self.explained_move() != before {
            self.worksheet = WorksheetPanel::default();
            self.tallest = 0.0;
            self.trying = None;
        }
        wait
    }

    fn explained_move(&self) -> Option<(usize, Move)> {
        self.explainer
            .shown()
            .map(|shown| (shown.game.len(), shown.thought.report.best))
    }

    /// Returns whether it has taken the gesture, as it does while a rival is being tried.
    pub fn gesture(&mut self, gesture: Gesture) -> bool {
        let Some(trying) = &mut self.trying else {
            return false;
        };
        if let Some(mv) = trying.gesture(gesture) {
            self.choose_rival(mv);
        } else if matches!(gesture, Gesture::RightPress(_)) {
            self.stop_trying();
        }
        true
    }

    /// Takes a typed move while a rival is being tried. Otherwise it hands the text back.
    pub fn typed(&mut self, text: String) -> Option<String> {
        let Some(trying) = &self.trying else {
            return Some(text);
        };
        if let Ok(mv) = rule_hints::read_typed(trying.game.board(), &text) {
            self.choose_rival(mv);
        }
        None
    }

    fn choose_rival(&mut self, mv: Move) {
        self.explainer.rival = self
            .explained_move()
            .and_then(|(_, played)| (mv != played).then_some(mv));
        self.page = Some(Page::Lines);
        self.trying = None;
    }

    pub fn stop_trying(&mut self) {
        self.trying = None;
    }

    /// The moves that may be tried as rivals now.
    pub fn movable(&self) -> Option<Movable> {
        self.trying.as_ref().map(Trying::movable)
    }

    /// Returns `view`, changed to illustrate the part of the card that is under the pointer.
    pub fn apply_to(&mut self, view: BoardView, live: &LiveGame) -> BoardView {
        let wanted = self.wanted_focus.take();
        self.focus = if view.selected.is_none() && self.trying.is_none() {
            wanted
        } else {
            None
        };
        match (&mut self.trying, &self.focus) {
            (Some(trying), _) => trying.apply_to(&view),
            (None, Some(focus)) => focus.apply_to(view, &live.viewed_game()),
            (None, None) => view,
        }
    }

    pub fn caption(&self) -> Option<String> {
        match &self.trying {
            Some(trying) => Some(tr!(why_trying, side = trying.game.mover())),
            None => self.focus.as_ref().map(Focus::caption),
        }
    }

    pub fn over_board(&self, ui: &Ui, frame: BoardFrame) {
        if let Some(focus) = &self.focus {
            focus.over_board(ui, frame);
        }
    }

    /// Draws the rival move, while the board is as the move left it and the card is about that rival.
    pub fn rivals_arrow(&self, ui: &Ui, frame: BoardFrame, live: &LiveGame) {
        if let Some((shown, comparison)) = self.explainer.shown().zip(self.explainer.comparison())
            && !shown.would_spoil(live)
            && self.page() == Page::Lines
            && self.caption().is_none()
            && live.viewed_ply() == shown.game.len() + 1
            && live.viewed_game().outcome().is_none()
        {
            arrows::of_move(
                ui,
                frame,
                shown.game.board(),
                comparison.rival.mv(),
                ARROWS[1].gamma_multiply(0.9),
            );
        }
    }

    /// A player that has a worksheet opens on that.
    fn page(&self) -> Page {
        let explanation = self
            .explainer
            .shown()
            .and_then(|shown| shown.explanation.as_ref().ok());
        let usual = if explanation.is_some_and(|own| own.worksheet.is_some()) {
            Page::Moves
        } else {
            Page::Lines
        };
        self.explainer
            .comparison()
            .map_or(Page::Moves, |_| self.page.unwrap_or(usual))
    }

    /// Returns the search whose tree was asked for.
    pub fn show(&mut self, ui: &mut Ui, live: &LiveGame, board: &BoardView) -> Option<PastSearch> {
        let running = live.progress().filter(|thought| {
            thought.report.elapsed >= Explainer::WORTH_SHOWING && live.is_running()
        });
        let Some(shown) = self.explainer.shown().cloned() else {
            waiting(ui, live, running);
            return None;
        };
        if running.is_some() {
            waiting(ui, live, running);
            return None;
        }
        if shown.would_spoil(live) {
            sentence_alone(ui, &shown);
            return None;
        }
        if self.trying.is_some() && widgets::shortcut(ui, Modifiers::NONE, Key::Escape) {
            self.stop_trying();
        }
        let before = (
            self.wanted_focus.take().or(self.focus.clone()),
            self.explainer.rival,
            self.trying.is_some(),
            self.page,
        );
        self.heading(ui, &shown);
        let wants_tree = widgets::card(ui, |ui| {
            self.provenance(ui, live, &shown);
            match &shown.explanation {
                Err(reason) => _ = widgets::muted(ui, reason),
                Ok(explanation) => {
                    let room = ui.clip_rect().bottom() - ui.cursor().top() - 2.0 * ROW;
                    let page = ui.scope(|ui| {
                        ui.set_min_height(self.tallest.min(room).max(0.0));
                        self.page_contents(ui, &shown, explanation, board);
                    });
                    self.tallest = page.response.rect.height();
                }
            }
            if let Some(choices) = shown
                .thought
                .player
                .built_in()
                .and_then(|own| own.algorithm.our_choices())
            {
                self.shows_choices ^= Button::new(tr!(why_our_choices), tr!(why_our_choices_tip))
                    .bare()
                    .accented(self.shows_choices)
                    .clicked(ui);
                if self.shows_choices {
                    widgets::muted(ui, choices);
                }
            }
            self.links(ui, &shown)
        });
        if (
            self.wanted_focus.clone(),
            self.explainer.rival,
            self.trying.is_some(),
            self.page,
        ) != before
        {
            ui.ctx().request_repaint();
        }
        if !wants_tree {
            return None;
        }
        let Explained { game, thought, .. } = &*shown;
        let player = thought.player.built_in()?.as_searched(&thought.report);
        Some(PastSearch {
            game: game.clone(),
            player,
            played: Some(thought.report.best),
        })
    }

    /// Says who made the move, if that is not plain from the panel.
    fn provenance(&self, ui: &mut Ui, live: &LiveGame, shown: &Explained) {
        let maker = words::player(&shown.thought.player.name());
        let text = if live.side_name(shown.game.mover()) != maker {
            tr!(why_made_by, name = maker)
        } else if self.promised.is_some() && self.promised == self.explained_move() {
            tr!(why_moved_again).into()
        } else {
            return;
        };
        widgets::label(ui, text, Face::Small, Palette::of(ui).accent);
    }

    fn heading(&mut self, ui: &mut Ui, shown: &Explained) {
        let played = shown.thought.report.best;
        let name = shown.game.position().numbered(played);
        let (Ok(explanation), Some(comparison)) = (&shown.explanation, self.explainer.comparison())
        else {
            return widgets::heading(ui, &tr!(why_heading, played = name));
        };
        let chosen = if self.page() == Page::Moves {
            self.explainer.rival
        } else {
            Some(comparison.rival.mv())
        };
        let rivals = explanation
            .ranking()
            .into_iter()
            .filter(|&mv| mv != played)
            .collect();
        let most = if ui.available_width() > 45.0 * GAP {
            3
        } else {
            2
        };
        let text = tr!(why_heading_with_rivals, played = name);
        let most = if text.chars().count() > 21 {
            most - 1
        } else {
            most
        };
        widgets::heading_with(ui, &text, |ui| {
            ui.spacing_mut().item_spacing.x = GAP / 4.0;
            let is_trying = self.trying.is_some();
            if Button::new(tr!(why_try_move), tr!(why_try_move_tip))
                .chip()
                .accented(is_trying)
                .clicked(ui)
            {
                self.trying = (!is_trying).then(|| Trying::new(shown.game.clone()));
            }
            if let Some(mv) = rivals::buttons(ui, &shown.game, rivals, chosen, most) {
                self.choose_rival(mv);
            }
        });
    }

    fn page_contents(
        &mut self,
        ui: &mut Ui,
        shown: &Explained,
        explanation: &Explanation,
        board: &BoardView,
    ) {
        let Explained { game, thought, .. } = shown;
        let page = self.page();
        let comparison = self.explainer.comparison();
        let text = match page {
            Page::Moves if !explanation.reasons.is_empty() => explanation.text(None),
            // A level's score is no reason for its move, so its own reason is always given.
            _ if thought.report.chance.is_some() || explanation.reasons.is_empty() => {
                explanation.text(comparison)
            }
            _ => comparison.map(Comparison::sentence).unwrap_or_default(),
        };
        widgets::label(ui, text, Face::Button, Palette::of(ui).text);
        self.wanted_focus = match (page, comparison, &explanation.worksheet) {
            (Page::Lines, Some(comparison), _) => lines::show(ui, game, comparison, board),
            (Page::Terms, Some(comparison), _) => terms::show(
                ui,
                game,
                comparison,
                thought.player.evaluator(),
                &mut self.worths_on_board,
            ),
            (_, _, Some(worksheet)) => self.worksheet.show(ui, game, worksheet, None),
            (_, _, None) => candidates::show(ui, game, &explanation.candidates),
        };
        rules(ui, &explanation.rules);
        match page {
            Page::Lines if shown.has_cells() && !self.hides_cell_change => {
                self.cell_change(ui, shown)
            }
            Page::Moves => {
                _ = widgets::label(
                    ui,
                    figures(&thought.report, game.mover()),
                    Face::Tiny,
                    Palette::of(ui).muted,
                )
                .on_hover_text(tr!(why_figures_tip))
            }
            _ => {}
        }
    }

    /// Draws the links to its pages and to its tree. Returns whether the tree's was clicked.
    fn links(&mut self, ui: &mut Ui, shown: &Explained) -> bool {
        let has_worksheet = shown
            .explanation
            .as_ref()
            .is_ok_and(|explanation| explanation.worksheet.is_some());
        let has_pages = self.explainer.comparison().is_some();
        if !has_pages && !shown.thought.has_tree {
            return false;
        }
        let pages = [
            (Page::Lines, tr!(why_page_lines), tr!(why_page_lines_tip)),
            (
                Page::Moves,
                if has_worksheet {
                    tr!(why_page_worksheet)
                } else {
                    tr!(why_page_moves)
                },
                tr!(why_page_moves_tip),
            ),
            (Page::Terms, tr!(why_page_terms), tr!(why_page_terms_tip)),
        ];
        ui.add_space(-GAP / 2.0);
        let row = ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            if has_pages {
                for (page, text, tip) in pages {
                    if Button::new(text, tip)
                        .bare()
                        .accented(page == self.page())
                        .clicked(ui)
                    {
                        self.page = Some(page);
                    }
                }
            }
            let tree = Button::new(tr!(why_show_tree), tr!(why_show_tree_tip)).bare();
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                shown.thought.has_tree && tree.clicked(ui)
            })
            .inner
        });
        ui.add_space(-GAP);
        row.inner
    }
}

fn sentence_alone(ui: &mut Ui, shown: &Explained) {
    let name = shown.game.position().numbered(shown.thought.report.best);
    widgets::heading(ui, &tr!(why_heading, played = name));
    let text = shown
        .explanation
        .as_ref()
        .map_or_else(String::clone, |own| own.sentence());
    widgets::card(ui, |ui| {
        widgets::label(ui, text, Face::Button, Palette::of(ui).text)
    });
}

/// Draws the card while there is no explanation to show. `running` is the search that is going on.
fn waiting(ui: &mut Ui, live: &LiveGame, running: Option<&Thought>) {
    widgets::heading(
        ui,
        if running.is_some() {
            tr!(why_thinking)
        } else {
            tr!(why_heading_waiting)
        },
    );
    let text = match (running, live.last_thought()) {
        (Some(thought), _) => figures(&thought.report, live.game().mover()),
        (None, Some((_, thought))) if thought.report.chance.is_some() => String::new(),
        (None, Some((ply, thought))) => {
            figures(&thought.report, live.game().position_at(ply).mover())
        }
        (None, None) => tr!(why_waiting).into(),
    };
    widgets::card(ui, |ui| widgets::muted(ui, text));
}

/// Lists a machine's rules, with the one that fired lit up.
fn rules(ui: &mut Ui, rules: &[(Phrase, bool)]) {
    let palette = Palette::of(ui);
    for (number, (rule, has_fired)) in (1..).zip(rules) {
        let (fill, ink) = if *has_fired {
            (palette.selection, palette.text)
        } else {
            (palette.card, palette.muted)
        };
        Frame::new()
            .fill(fill)
            .corner_radius(RADIUS)
            .inner_margin(3)
            .show(ui, |ui| {
                ui.set_width(ui.available_width());
                widgets::label(ui, format!("{number}. {rule}"), Face::Small, ink);
            });
        ui.add_space(-GAP);
    }
    ui.add_space(if rules.is_empty() { 0.0 } else { GAP });
}

fn figures(report: &Report, mover: Color) -> String {
    let score = report.score.map(|score| match score {
        Score::Ratio(_) => tr!(why_figure_ratio, ratio = score.figure()),
        Score::Mate(_) => score.for_white(mover).whites_figure(),
        Score::Cp(_) => tr!(why_figure_score, score = score.figure(), side = mover),
    });
    // A level's time is mostly spent waiting, as a person would, so it says nothing about its search.
    let time = report
        .chance
        .is_none()
        .then(|| words::duration(report.elapsed));
    let effort = (report.nodes > 0)
        .then(|| tr!(why_figure_positions, count = report.nodes))
        .into_iter()
        .chain(time);
    let parts: Vec<String> = score
        .into_iter()
        .chain((report.depth > 0).then(|| tr!(stored_player_depth, depth = report.depth)))
        .chain(effort)
        .collect();
    // Non-breaking spaces make the text wrap only between the parts.
    parts
        .iter()
        .map(|part| part.replace(' ', "\u{a0}"))
        .collect::<Vec<_>>()
        .join(" · ")
}
