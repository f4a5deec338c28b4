//! "Why this move": the card that explains the AI's last move, and highlights its reasons on the board.

mod candidates;
mod focus;
mod terms;
pub mod worksheet;

use std::time::{Duration, Instant};

use bevy_egui::egui::{Align, Frame, Layout, Ui};

pub use focus::Focus;

use crate::ai::algorithms::fixed_depth::AlphaBeta;
use crate::ai::explain::Explanation;
use crate::ai::search::{Report, Score};
use crate::chess::{Color, Game, Move};
use crate::game::{LiveGame, Thought};
use crate::gui::board::{BoardFrame, BoardView};
use crate::gui::theme::{Face, GAP, Palette, RADIUS, is_roomy};
use crate::gui::widgets::{self, Button};
use crate::jobs::Waker;
use crate::model::analysis::{Explained, Explainer};
use crate::players::BuiltIn;
use crate::text::words;
use worksheet::WorksheetPanel;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Page {
    Brief,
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
    /// What the card asked the board to highlight when it was last drawn. It becomes `focus` in the
    /// next frame.
    wanted_focus: Option<Focus>,
    focus: Option<Focus>,
}

impl Why {
    /// Makes a card that opens on the Moves page, even in a short window.
    pub fn unfolded() -> Self {
        Self {
            page: Some(Page::Moves),
            ..Self::default()
        }
    }

    /// Follows the last AI move up to the displayed position. Returns how soon it needs another frame.
    pub fn poll(&mut self, live: &mut LiveGame, now: Instant, waker: &Waker) -> Option<Duration> {
        let before = self.explained_move();
        let wait = self.explainer.poll(live, now, waker);
        if self.explained_move() != before {
            self.worksheet = WorksheetPanel::default();
        }
        wait
    }

    fn explained_move(&self) -> Option<(usize, Move)> {
        self.explainer
            .shown()
            .map(|shown| (shown.game.len(), shown.thought.report.best))
    }

    /// Returns `view`, changed to illustrate the part of the card that is under the pointer.
    pub fn apply_to(&mut self, view: BoardView, live: &LiveGame) -> BoardView {
        let wanted = self.wanted_focus.take();
        self.focus = if view.selected.is_none() {
            wanted
        } else {
            None
        };
        self.focus.as_ref().map_or(view.clone(), |focus| {
            focus.apply_to(view, &live.viewed_game())
        })
    }

    pub fn caption(&self) -> Option<String> {
        self.focus.as_ref().map(Focus::caption)
    }

    pub fn over_board(&self, ui: &Ui, frame: BoardFrame) {
        if let Some(focus) = &self.focus {
            focus.over_board(ui, frame);
        }
    }

    /// Returns the search whose tree was asked for.
    pub fn show(&mut self, ui: &mut Ui, live: &LiveGame) -> Option<PastSearch> {
        let running = live.progress().filter(|thought| {
            thought.report.elapsed >= Explainer::WORTH_SHOWING && live.is_running()
        });
        let shown = if running.is_none() {
            self.explainer.shown()
        } else {
            None
        };
        let Some(Explained {
            game,
            thought,
            explanation,
        }) = shown
        else {
            widgets::heading(
                ui,
                if running.is_some() {
                    "THINKING"
                } else {
                    "WHY THAT MOVE"
                },
            );
            let last = || {
                live.last_thought()
                    .map(|(ply, thought)| (live.game().position_at(ply).mover(), thought))
            };
            let thought = running
                .map(|thought| (live.game().mover(), thought))
                .or_else(last);
            let text = thought.map_or(
                "After it moves, its reasons appear here.".into(),
                |(mover, thought)| figures(&thought.report, mover),
            );
            widgets::card(ui, |ui| widgets::muted(ui, text));
            return None;
        };
        let page = self.page.unwrap_or(if is_roomy(ui) {
            Page::Moves
        } else {
            Page::Brief
        });
        widgets::heading_with(
            ui,
            &format!("WHY {}", game.position().numbered(thought.report.best)),
            |ui| {
                if let Ok(explanation) = explanation {
                    self.page = page_buttons(ui, explanation, page).or(self.page);
                }
            },
        );
        let before = self.wanted_focus.take().or(self.focus.clone());
        let wants_tree = widgets::card(ui, |ui| {
            match explanation {
                Err(reason) => _ = widgets::muted(ui, reason),
                Ok(explanation) => {
                    widgets::label(ui, explanation.text(), Face::Button, Palette::of(ui).text);
                    self.wanted_focus =
                        match (page, &explanation.worksheet, thought.player.evaluator()) {
                            (Page::Moves, Some(worksheet), _) => {
                                self.worksheet.show(ui, game, worksheet, None)
                            }
                            (Page::Moves, None, _) => {
                                candidates::show(ui, game, &explanation.candidates)
                            }
                            (Page::Terms, _, Some(eval)) => terms::show(
                                ui,
                                game,
                                thought.report.best,
                                &explanation.terms,
                                eval,
                                &mut self.worths_on_board,
                            ),
                            _ => None,
                        };
                    rules(ui, &explanation.rules);
                }
            }
            if let Some(choices) = thought
                .player
                .built_in()
                .and_then(|own| own.algorithm.our_choices())
            {
                self.shows_choices ^= Button::new(
                    "How ours differs",
                    "What we chose where the sources are silent",
                )
                .bare()
                .accented(self.shows_choices)
                .clicked(ui);
                self.shows_choices.then(|| widgets::muted(ui, choices));
            }
            last_line(ui, thought, game.mover())
        });
        if self.wanted_focus != before {
            ui.ctx().request_repaint();
        }
        if !wants_tree {
            return None;
        }
        let player = thought.player.built_in()?.as_searched(&thought.report);
        Some(PastSearch {
            game: game.clone(),
            player,
            played: Some(thought.report.best),
        })
    }
}

/// Lists a machine's rules, with the one that fired lit up.
fn rules(ui: &mut Ui, rules: &[(&str, bool)]) {
    let palette = Palette::of(ui);
    for (number, &(rule, has_fired)) in (1..).zip(rules) {
        let (fill, ink) = if has_fired {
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

/// Returns the page to switch to. Clicking the open page's button collapses that page.
fn page_buttons(ui: &mut Ui, explanation: &Explanation, page: Page) -> Option<Page> {
    let has_terms = !explanation.terms.is_empty();
    let has_worksheet = explanation.worksheet.is_some();
    let mut chosen = None;
    let moves = match &explanation.worksheet {
        Some(worksheet) if worksheet.headings.len() > 1 => "Worksheet",
        Some(_) => "Moves",
        None => "Best moves",
    };
    for (choice, is_offered, text, tip) in [
        (Page::Terms, has_terms, "Terms", "The score, part by part"),
        (
            Page::Moves,
            has_terms || has_worksheet,
            moves,
            "The moves that it chose among",
        ),
    ] {
        if is_offered
            && Button::new(text, tip)
                .bare()
                .accented(page == choice)
                .clicked(ui)
        {
            chosen = Some(if page == choice { Page::Brief } else { choice });
        }
    }
    chosen
}

/// Draws the search's statistics and the link to its tree. Returns whether the link was clicked.
fn last_line(ui: &mut Ui, thought: &Thought, mover: Color) -> bool {
    let report = &thought.report;
    let has_tree = thought.has_tree;
    let contents = |ui: &mut Ui| {
        let link = Button::new(
            "Show the tree",
            "Every line that it looked at, step by step",
        );
        let clicked = has_tree && link.bare().accented(true).clicked(ui);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            widgets::label(ui, figures(report, mover), Face::Tiny, Palette::of(ui).muted).on_hover_text("The score is in pawns, from White’s view. Depth is how many half-moves it looked ahead.")
        });
        clicked
    };
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), contents)
            .inner
    })
    .inner
}

fn figures(report: &Report, mover: Color) -> String {
    let score = report.score.map(|score| {
        if let Score::Ratio(_) = score {
            words::capitalised(&score.to_string())
        } else {
            score.for_white(mover).whites_figure()
        }
    });
    // A level's time is mostly spent waiting, as a person would, so it says nothing about its search.
    let time = report
        .chance
        .is_none()
        .then(|| words::duration(report.elapsed));
    let effort = (report.nodes > 0)
        .then(|| words::counted(report.nodes, "position"))
        .into_iter()
        .chain(time);
    let parts: Vec<String> = score
        .into_iter()
        .chain((report.depth > 0).then(|| format!("depth {}", report.depth)))
        .chain(effort)
        .collect();
    // Non-breaking spaces make the text wrap only between the parts.
    parts
        .iter()
        .map(|part| part.replace(' ', "\u{a0}"))
        .collect::<Vec<_>>()
        .join(" · ")
}
