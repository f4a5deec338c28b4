//! What follows the end of a game: the learners learn from it, and the user's result is kept.

use bevy_egui::egui::Ui;

use crate::chess::{Color, Square, names};
use crate::gui::board::{HeatLayer, BoardView};
use crate::gui::services::{Request, Services};
use crate::gui::theme::{Face, Palette};
use crate::gui::widgets;
use crate::session::job::Pending;
use crate::session::learner::Change;
use crate::session::game::LiveGame;
use crate::session::player::{self, rating::Standing};
use crate::session::store::GameResult;

#[derive(Default)]
pub struct PostGame {
    /// The game last seen, and whether its end has been dealt with. Only a game's first end counts.
    seen: Option<(u64, bool)>,
    learning: Option<Pending<Result<Vec<Change>, String>>>,
    lessons: Vec<Change>,
    recording: Option<Pending<Result<Vec<GameResult>, String>>>,
    pub standing: Option<Standing>,
}

impl PostGame {
    pub fn follow(&mut self, live: &LiveGame, services: &mut Services) {
        let (serial, is_over) = (
            live.serial(),
            live.outcome().is_some() && !live.is_studying(),
        );
        match self.seen {
            Some((seen, false)) if seen == serial && is_over => {
                self.seen = Some((serial, true));
                self.conclude(live, services);
            }
            Some((seen, _)) if seen == serial => {}
            _ => {
                (self.seen, self.lessons, self.standing) =
                    (Some((serial, is_over)), Vec::new(), None)
            }
        }
        match Pending::take_result(&mut self.learning) {
            Some(Ok(lessons)) => {
                self.lessons = if is_over { lessons } else { Vec::new() };
                services.requests.push(Request::RefreshPlayers);
            }
            Some(Err(cause)) => services.complain(cause, "Nothing was learned from this game."),
            None => {}
        }
        match Pending::take_result(&mut self.recording) {
            Some(Ok(results)) => self.standing = Standing::of(&results).filter(|_| is_over),
            Some(Err(cause)) => {
                services.complain(cause, "This result does not count towards your rating.")
            }
            None => {}
        }
    }

    /// Waits for the last game's lesson and result to be saved.
    pub fn finish(&self) {
        self.learning.iter().for_each(Pending::wait);
        self.recording.iter().for_each(Pending::wait);
    }

    fn conclude(&mut self, live: &LiveGame, services: &Services) {
        let Some(outcome) = live.outcome() else {
            return;
        };
        if let Some(result) = live.rated_result() {
            let store = services.store.clone();
            self.recording = Pending::start("result", &services.waker, move |_| {
                store.add_result(result).map_err(|error| error.to_string())
            });
        }
        let players = Color::ALL.map(|side| live.seat(side).ai().cloned());
        if players
            .iter()
            .flatten()
            .any(|player| player.learner().is_some())
        {
            let (shelf, game) = (services.shelf(), live.game().clone());
            let teach = move |_: &_| {
                player::teach(
                    &shelf,
                    players.each_ref().map(Option::as_ref),
                    &game,
                    &outcome,
                )
                .map_err(|error| error.to_string())
            };
            self.learning = Pending::start("learning", &services.waker, teach);
        }
    }

    fn on_board(&self, live: &LiveGame) -> Option<&Change> {
        self.lessons.first().filter(|lesson| {
            !lesson.map.is_blank() && live.outcome().is_some() && !live.is_viewing_past()
        })
    }

    /// The last position shows what was learned, on a scale of its own: one game changes little.
    pub fn dress(&self, view: BoardView, live: &LiveGame) -> BoardView {
        let Some(Change { map, .. }) = self.on_board(live) else {
            return view;
        };
        let largest = Square::ALL
            .into_iter()
            .filter_map(|square| map.at(square))
            .map(i32::abs)
            .max()
            .unwrap_or(1);
        BoardView {
            heat: Some(HeatLayer {
                scale: largest,
                strength: 0.8,
                ..HeatLayer::new(|square| map.at(square))
            }),
            ..view
        }
    }

    pub fn caption(&self, live: &LiveGame) -> Option<String> {
        let map = &self.on_board(live)?.map;
        Some(format!(
            "The change to its table for a {} {}, in thousandths of a pawn",
            names::side(map.color).to_lowercase(),
            names::piece(map.piece)
        ))
    }

    /// Returns whether there were any.
    pub fn show_lessons(&self, ui: &mut Ui) -> bool {
        if !self.lessons.is_empty() {
            widgets::heading(ui, "WHAT IT LEARNED");
            widgets::card(ui, |ui| {
                self.lessons.iter().for_each(|lesson| {
                    _ = widgets::label(ui, &lesson.sentence, Face::Button, Palette::of(ui).text)
                })
            });
        }
        !self.lessons.is_empty()
    }
}
