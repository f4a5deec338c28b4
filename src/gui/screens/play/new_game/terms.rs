//! The terms of a new game: the side, the clock, the odds, and whether it is rated.

use std::time::Duration;

use bevy_egui::egui::{DragValue, Ui};

use crate::chess::{Color, Odds, Piece, TimeControl, names};
use crate::game::{LiveGame, Seat};
use crate::gui::theme::{CONTROL, GAP};
use crate::gui::widgets::{self, Button};

/// The preset clocks, as minutes for the game and seconds added for each move.
const PRESETS: [(u64, u64); 5] = [(3, 2), (5, 3), (10, 5), (15, 10), (30, 0)];

#[derive(Clone, Copy, PartialEq)]
pub enum Start {
    Usual,
    /// `is_own` says whether it is the user who starts without the piece.
    Odds {
        piece: Piece,
        is_own: bool,
    },
    Chess960,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Stakes {
    Casual,
    Coached,
    Rated,
}

#[derive(Clone)]
pub struct Terms {
    /// With `None` the user's side is chosen at random.
    pub side: Option<Color>,
    clock: Option<(u64, u64)>,
    is_custom: bool,
    pub start: Start,
    pub stakes: Stakes,
}

impl Terms {
    /// The terms of the game on the board, in which the user has this side.
    pub fn of(live: &LiveGame, side: Color, has_coach: bool) -> Self {
        let period = if !live.is_studying() {
            live.time_control().map(|control| control.first())
        } else {
            None
        };
        let clock = period.map(|period| {
            (
                period.base.as_secs().div_ceil(60),
                period.increment.as_secs(),
            )
        });
        let start = match Odds::of(live.game().start()) {
            _ if live.is_studying() => Start::Usual,
            Some(Odds { giver, piece }) => Start::Odds {
                piece,
                is_own: giver == side,
            },
            None if live.game().start().is_chess960() => Start::Chess960,
            None => Start::Usual,
        };
        Self {
            side: Some(side),
            clock,
            is_custom: clock.is_some_and(|clock| !PRESETS.contains(&clock)),
            start,
            stakes: match (live.is_rated(), has_coach) {
                (true, _) => Stakes::Rated,
                (_, true) => Stakes::Coached,
                _ => Stakes::Casual,
            },
        }
    }

    pub fn time_control(&self) -> Option<TimeControl> {
        self.clock.map(|(minutes, seconds)| {
            TimeControl::new(
                Duration::from_secs(60 * minutes),
                Duration::from_secs(seconds),
            )
        })
    }

    /// Why this game cannot be rated, if it cannot.
    fn why_unrated(&self, opponent: &Seat) -> Option<&'static str> {
        match opponent.ai().and_then(|player| player.rating()) {
            None => Some(tr!(play_opponent_unrated)),
            Some(_) if matches!(self.start, Start::Odds { .. }) => Some(tr!(play_odds_unrated)),
            Some(_) => None,
        }
    }

    /// The stakes that were chosen, if they are possible against this opponent.
    pub fn stakes_against(&self, opponent: &Seat) -> Stakes {
        if self.obstacle(self.stakes, opponent).is_some() {
            Stakes::Casual
        } else {
            self.stakes
        }
    }

    fn obstacle(&self, stakes: Stakes, opponent: &Seat) -> Option<&'static str> {
        match stakes {
            Stakes::Rated => self.why_unrated(opponent),
            Stakes::Coached if opponent.is_human() => Some(tr!(play_coach_needs_ai)),
            _ => None,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, opponent: &Seat) {
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(38.0 * GAP);
                self.side(ui);
                self.odds(ui);
            });
            ui.add_space(2.0 * GAP);
            ui.vertical(|ui| {
                self.clock(ui);
                self.stakes(ui, opponent);
            });
        });
    }

    fn side(&mut self, ui: &mut Ui) {
        widgets::heading(ui, tr!(play_side_heading));
        let sides = [
            (
                Some(Color::White),
                names::side_label(Color::White),
                tr!(play_white_tip),
            ),
            (None, tr!(play_random_side), tr!(play_random_side_tip)),
            (
                Some(Color::Black),
                names::side_label(Color::Black),
                tr!(play_black_tip),
            ),
        ];
        self.side = widgets::segmented(ui, self.side, &sides).unwrap_or(self.side);
    }

    fn odds(&mut self, ui: &mut Ui) {
        widgets::heading(ui, tr!(play_odds_heading));
        let odds = [false, true]
            .into_iter()
            .flat_map(|is_own| Odds::PIECES.map(|piece| Start::Odds { piece, is_own }));
        let starts: Vec<Start> = [Start::Usual]
            .into_iter()
            .chain(odds)
            .chain([Start::Chess960])
            .collect();
        let name = |start: &Start| match *start {
            Start::Usual => tr!(play_odds_none).into(),
            Start::Odds {
                piece,
                is_own: true,
            } => tr!(play_odds_given, piece),
            Start::Odds {
                piece,
                is_own: false,
            } => tr!(play_odds_taken, piece),
            Start::Chess960 => tr!(play_chess960).into(),
        };
        widgets::choice(ui, &mut self.start, &starts, name, tr!(play_odds_tip));
    }

    fn clock(&mut self, ui: &mut Ui) {
        let meaning = match self.clock {
            None => tr!(play_no_time_limit).into(),
            Some((minutes, 0)) => tr!(play_minutes_each, minutes),
            Some((minutes, seconds)) => tr!(play_minutes_and_increment, minutes, seconds),
        };
        widgets::heading_with(ui, tr!(play_clock_heading), |ui| {
            _ = widgets::muted(ui, meaning)
        });
        if let (true, Some((minutes, seconds))) = (self.is_custom, &mut self.clock) {
            return widgets::columns(ui, |[base, increment, back]| {
                for (ui, number) in [
                    (
                        base,
                        DragValue::new(minutes)
                            .range(1..=180)
                            .suffix(tr!(play_minutes_suffix)),
                    ),
                    (
                        increment,
                        DragValue::new(seconds)
                            .range(0..=180)
                            .suffix(tr!(play_increment_suffix)),
                    ),
                ] {
                    ui.add_sized([ui.available_width(), CONTROL], number.speed(0.1))
                        .on_hover_text(tr!(play_number_tip));
                }
                self.is_custom =
                    !Button::new(tr!(play_usual_clocks), tr!(play_usual_clocks_tip)).clicked(back);
            });
        }
        // The choice `None` is a custom clock, and `Some(None)` is no clock.
        let labels = PRESETS.map(|(minutes, seconds)| format!("{minutes} + {seconds}"));
        let presets = PRESETS.iter().zip(&labels).map(|(&clock, label)| {
            (
                Some(Some(clock)),
                label.as_str(),
                tr!(play_preset_clock_tip),
            )
        });
        let choices: Vec<_> = [(Some(None), tr!(play_no_clock), tr!(play_no_clock_tip))]
            .into_iter()
            .chain(presets)
            .chain([(None, tr!(play_custom_clock), tr!(play_custom_clock_tip))])
            .collect();
        let chosen =
            Some(self.clock).filter(|clock| clock.is_none_or(|clock| PRESETS.contains(&clock)));
        match widgets::segmented(ui, chosen, &choices) {
            Some(Some(clock)) => self.clock = clock,
            Some(None) => (self.is_custom, self.clock) = (true, self.clock.or(Some((20, 0)))),
            None => {}
        }
    }

    fn stakes(&mut self, ui: &mut Ui, opponent: &Seat) {
        let chosen = self.stakes_against(opponent);
        let meaning = match chosen {
            Stakes::Casual => self
                .why_unrated(opponent)
                .unwrap_or(tr!(play_casual_meaning)),
            Stakes::Coached => tr!(play_coached_meaning),
            Stakes::Rated => tr!(play_rated_meaning),
        };
        widgets::heading_with(ui, tr!(play_stakes_heading), |ui| {
            _ = widgets::muted(ui, meaning)
        });
        let choices = [
            (Stakes::Casual, tr!(play_casual), tr!(play_casual_tip)),
            (Stakes::Coached, tr!(play_coached), tr!(play_coached_tip)),
            (Stakes::Rated, tr!(play_rated), tr!(play_rated_tip)),
        ];
        widgets::columns(ui, |columns: &mut [Ui; 3]| {
            for (ui, (stakes, text, tip)) in columns.iter_mut().zip(choices) {
                let obstacle = self.obstacle(stakes, opponent);
                if Button::new(text, obstacle.unwrap_or(tip))
                    .accented(stakes == chosen)
                    .enabled(obstacle.is_none())
                    .clicked(ui)
                {
                    self.stakes = stakes;
                }
            }
        });
    }
}
