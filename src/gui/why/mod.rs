//! "Why this move": the card that explains the last AI move on the board, and what it lights up there.

mod candidates;
mod focus;
mod terms;
pub mod worksheet;

use std::time::{Duration, Instant};

use bevy_egui::egui::{Align, Layout, Ui};

pub use focus::Focus;

use super::board::BoardView;
use super::game::score_figure;
use super::layout::BoardFrame;
use super::services::{Request, Services};
use super::theme::{Face, Palette, is_roomy};
use super::widgets::{self, Button};
use crate::chess::Game;
use crate::ai::explain::{Explanation, explain};
use crate::session::job::Job;
use crate::session::game::{LiveGame, Thought};
use crate::ai::search::{Score, Report};
use crate::text::words;

/// What is over sooner than this would only flicker, so the card keeps what it had.
const WORTH_SHOWING: Duration = Duration::from_millis(150);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Page {
    Brief,
    Moves,
    Terms,
}

/// An AI's move, with the game before it.
#[derive(Clone, PartialEq)]
struct Subject {
    game: Game,
    thought: Thought,
}

#[derive(Default)]
pub struct Why {
    /// With its explanation, or the reason that there is none.
    shown: Option<(Subject, Result<Explanation, String>)>,
    pending: Option<(Subject, Job<Explanation>, Instant)>,
    /// `None` until the user has chosen.
    page: Option<Page>,
    worths_on_board: bool,
    sheet: worksheet::Sheet,
    /// What the card asked of the board when it was last drawn, and what the board then showed.
    wanted_focus: Option<Focus>,
    focus: Option<Focus>,
}

impl Why {
    /// With the moves on show, however low the window is.
    pub fn unfolded() -> Self {
        Self {
            page: Some(Page::Moves),
            ..Self::default()
        }
    }

    /// Keeps to the last AI move on show. Returns how soon it needs another frame.
    pub fn follow(
        &mut self,
        live: &LiveGame,
        now: Instant,
        services: &Services,
    ) -> Option<Duration> {
        let Some((ply, thought)) = live.last_thought() else {
            (self.shown, self.pending) = (None, None);
            return None;
        };
        let is_wanted = |subject: &Subject| {
            subject.thought == *thought && subject.game.position() == live.game().position_at(ply)
        };
        let subject = || Subject {
            game: live.game().up_to(ply),
            thought: thought.clone(),
        };
        // Explaining would only slow the game.
        if live.is_racing() {
            (self.shown, self.pending) = (None, None);
            return None;
        }
        self.pending.take_if(|(subject, ..)| !is_wanted(subject));
        if self.pending.is_none()
            && !self
                .shown
                .as_ref()
                .is_some_and(|(subject, _)| is_wanted(subject))
        {
            let Subject { game, thought } = subject();
            let job = Job::spawn("why", services.waker.clone(), move |outbox| {
                explain(&thought.player, &game, &thought.report, &outbox.stop)
                    .into_iter()
                    .for_each(|done| outbox.send(done));
            });
            self.pending = Some((subject(), job, now));
        }
        let (subject, job, began) = self.pending.as_ref()?;
        let (message, wait) = (
            job.messages().next(),
            WORTH_SHOWING.checked_sub(now - *began),
        );
        match message {
            Some(message) => {
                self.shown = Some((
                    subject.clone(),
                    message.map_err(|crash| format!("It could not be explained: {crash}.")),
                ));
                (self.pending, self.sheet) = (None, Default::default());
            }
            None if wait.is_none() => {
                self.shown = Some((
                    subject.clone(),
                    Err("Scoring every move to see why…".into()),
                ))
            }
            None => {}
        }
        wait
    }

    /// The scene, changed to show whatever the pointer is on in the card.
    pub fn dress(&mut self, view: BoardView, live: &LiveGame) -> BoardView {
        self.focus = self
            .wanted_focus
            .take()
            .filter(|_| view.selected.is_none());
        self.focus.as_ref().map_or(view.clone(), |focus| {
            focus.dress(view, &live.game().up_to(live.viewed_ply()))
        })
    }

    /// For when the board shows another game.
    pub fn let_go(&mut self) {
        (self.focus, self.wanted_focus) = (None, None);
    }

    pub fn caption(&self) -> Option<String> {
        self.focus.as_ref().map(Focus::caption)
    }

    pub fn over_board(&self, ui: &Ui, frame: BoardFrame) {
        self.focus
            .iter()
            .for_each(|focus| focus.over_board(ui, frame));
    }

    pub fn show(&mut self, ui: &mut Ui, live: &LiveGame, services: &mut Services) {
        let palette = Palette::of(ui);
        let running = live
            .progress()
            .filter(|thought| thought.report.elapsed >= WORTH_SHOWING && live.is_running());
        let Some((subject, explanation)) = self.shown.as_ref().filter(|_| running.is_none()) else {
            widgets::heading(
                ui,
                if running.is_some() {
                    "THINKING"
                } else {
                    "WHY THAT MOVE"
                },
            );
            let thought = running.or(live.last_thought().map(|(_, thought)| thought));
            let text = thought.map_or(
                "After an AI’s move, its reasons appear here.".into(),
                |thought| figures(&thought.report),
            );
            widgets::card(ui, |ui| widgets::muted(ui, text));
            return;
        };
        let (Subject { game, thought }, roomy) = (subject, is_roomy(ui));
        let page = self
            .page
            .unwrap_or(if roomy { Page::Moves } else { Page::Brief });
        widgets::heading_with(
            ui,
            &format!("WHY {}", game.position().numbered(thought.report.best)),
            |ui| {
                let Some(explanation) = explanation
                    .as_ref()
                    .ok()
                    .filter(|explanation| !explanation.terms.is_empty())
                else {
                    return;
                };
                let moves = if explanation.worksheet.is_some() {
                    "Worksheet"
                } else {
                    "Best moves"
                };
                for (choice, text, tip) in [
                    (Page::Terms, "Terms", "The score, part by part"),
                    (Page::Moves, moves, "The moves that it chose among"),
                ] {
                    if Button::new(text, tip)
                        .bare()
                        .accented(page == choice)
                        .clicked(ui)
                    {
                        self.page = Some(if page == choice { Page::Brief } else { choice });
                    }
                }
            },
        );
        let before = self.wanted_focus.take().or(self.focus.clone());
        widgets::card(ui, |ui| {
            match explanation {
                Err(excuse) => _ = widgets::muted(ui, excuse),
                Ok(explanation) => {
                    widgets::label(ui, &explanation.sentence, Face::Button, palette.text);
                    self.wanted_focus =
                        match (page, &explanation.worksheet, thought.player.evaluator()) {
                            (Page::Moves, Some(worksheet), _) => {
                                self.sheet.show(ui, game, worksheet, None)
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
                }
            }
            last_line(ui, subject, services);
        });
        if self.wanted_focus != before {
            ui.ctx().request_repaint();
        }
    }
}

fn last_line(ui: &mut Ui, Subject { game, thought }: &Subject, services: &mut Services) {
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if let Some(searcher) = thought
                .player
                .built_in()
                .filter(|_| thought.report.score.is_some())
                && Button::new(
                    "Show the tree",
                    "Every line that it looked at, step by step",
                )
                .bare()
                .accented(true)
                .clicked(ui)
            {
                services.requests.push(Request::Tree(
                    game.clone(),
                    searcher.as_searched(&thought.report),
                ));
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                widgets::label(
                    ui,
                    figures(&thought.report),
                    Face::Tiny,
                    Palette::of(ui).muted,
                )
            });
        });
    });
}

fn figures(report: &Report) -> String {
    let score = report.score.map(|score| {
        if let Score::Ratio(_) = score {
            words::capitalised(&score.to_string())
        } else {
            score_figure(score)
        }
    });
    let effort = [
        words::counted(report.nodes, "position"),
        words::duration(report.elapsed),
    ];
    let parts: Vec<String> = score
        .into_iter()
        .chain((report.depth > 0).then(|| format!("depth {}", report.depth)))
        .chain(effort)
        .collect();
    // A line breaks only between the parts.
    parts
        .iter()
        .map(|part| part.replace(' ', "\u{a0}"))
        .collect::<Vec<_>>()
        .join(" · ")
}
