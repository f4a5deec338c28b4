//! Try again: the position before a mistake, for the user to find a better move.

use bevy_egui::egui::Ui;

use crate::chess::{Game, Move, names, notation};
use crate::gui::board::arrows;
use crate::gui::game::numbered_move;
use crate::gui::layout::BoardFrame;
use crate::gui::services::Services;
use crate::gui::theme::board::ARROWS;
use crate::gui::theme::{Face, Palette};
use crate::gui::widgets::{self, Button};
use crate::session::job::Pending;
use crate::session::game::{LiveGame, Seat};
use crate::session::review::{Review, Verdict, coach};

pub struct Exercise {
    pub ply: usize,
    pub board: LiveGame,
    before: Game,
    best: Option<Move>,
    /// The move of the game, and what the review had against it.
    original: Option<(Move, String)>,
    judging: Option<Pending<Option<Verdict>>>,
    /// Of the user's last try: whether it will do, and what is said of it.
    finding: Option<(bool, String)>,
    given_away: bool,
}

impl Exercise {
    pub fn new(review: &Review, ply: usize) -> Self {
        let before = review.game.up_to(ply);
        let best = review
            .verdict(ply)
            .and_then(|verdict| verdict.best.first().copied());
        Self {
            ply,
            board: LiveGame::new(before.clone(), [Seat::Human, Seat::Human]),
            before,
            best,
            original: review
                .verdict(ply)
                .and_then(|verdict| verdict.fault.clone())
                .map(|(_, why)| (review.game.moves()[ply], why)),
            judging: None,
            finding: None,
            given_away: false,
        }
    }

    pub fn allows_move(&self) -> bool {
        self.board.game().len() == self.ply && !self.board.is_viewing_past()
    }

    /// A poor try is taken back at once, with the reason.
    pub fn take_news(&mut self, services: &Services) {
        let Some(&tried) = self.board.game().moves().get(self.ply) else {
            return;
        };
        let san = notation::san(self.before.board(), tried);
        let judged = match &self.original {
            _ if Some(tried) == self.best => Some(None),
            Some((original, why)) if tried == *original => Some(Some(why.clone())),
            _ => Pending::take(&mut self.judging).map(|answer| match answer {
                Ok(verdict) => verdict?.fault.map(|(_, why)| why),
                Err(crash) => Some(format!("could not be judged: {crash}")),
            }),
        };
        match judged {
            Some(None) => {
                self.finding = Some((
                    true,
                    format!(
                        "Yes: {san} is {} move.",
                        if Some(tried) == self.best {
                            "the best"
                        } else {
                            "a good"
                        }
                    ),
                ))
            }
            Some(Some(why)) => {
                self.finding = Some((false, format!("{san} {why}. Try another.")));
                self.board.take_back();
            }
            None if self.judging.is_none() && !self.is_solved() => {
                let game = self.before.clone();
                self.judging = Pending::start("exercise", &services.waker, move |stop| {
                    coach::judge(&game, tried, stop)
                });
            }
            None => {}
        }
    }

    fn is_solved(&self) -> bool {
        matches!(self.finding, Some((true, _)))
    }

    pub fn over_board(&self, ui: &Ui, frame: BoardFrame) {
        if let Some(best) = self.best.filter(|_| self.given_away && self.allows_move()) {
            arrows::of_move(ui, frame, self.before.board(), best, ARROWS[0]);
        }
    }

    /// Returns whether to go on to the next mistake.
    pub fn show(&mut self, ui: &mut Ui, review: &Review, has_next: bool) -> bool {
        let (palette, mut goes_on) = (Palette::of(ui), false);
        widgets::card(ui, |ui| {
            widgets::label(
                ui,
                format!(
                    "Find a better move for {}",
                    names::side(self.before.mover())
                ),
                Face::Strong,
                palette.text,
            );
            widgets::muted(
                ui,
                format!("The game went {}.", numbered_move(&review.game, self.ply)),
            );
            let answer = self
                .best
                .filter(|_| self.given_away && !self.is_solved())
                .map(|best| format!("{} was best.", notation::san(self.before.board(), best)));
            if let Some(text) = answer.or(self.finding.as_ref().map(|(_, text)| text.clone())) {
                widgets::announce(&widgets::label(
                    ui,
                    text,
                    Face::Button,
                    if self.is_solved() {
                        palette.accent
                    } else {
                        palette.text
                    },
                ));
            }
        });
        widgets::columns(ui, |[answer, next]| {
            self.given_away |= Button::new("Show the answer", "The best move, as an arrow")
                .enabled(!self.given_away && !self.is_solved())
                .clicked(answer);
            let text = if has_next {
                "Next mistake"
            } else {
                "Back to the review"
            };
            goes_on = Button::new(text, "Go on")
                .accented(self.is_solved())
                .clicked(next);
        });
        goes_on
    }
}
