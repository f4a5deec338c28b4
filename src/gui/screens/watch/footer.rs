//! The Watch panel's footer: starting, the pace, and the actions for the game on the board.

use crate::model::watch::Field;
use crate::players::Opponent;
use bevy_egui::egui::Ui;

use super::Mode;
use super::full_screen::FULL_SCREEN;
use super::game_panel::Page;
use super::panel::WatchPanel;
use crate::chess::Color;
use crate::game::{LiveGame, Seat};
use crate::gui::panels::pace;
use crate::gui::requests::StartGame;
use crate::gui::theme::MENU_WIDTH;
use crate::gui::widgets::{self, Button};
use crate::text::words;

impl WatchPanel<'_, '_> {
    pub(super) fn footer(&mut self, ui: &mut Ui) {
        if !self.watch.has_started() {
            return match self.watch.mode {
                Mode::OneGame => widgets::columns(ui, |[start, full_screen]| {
                    self.start_button(start);
                    self.full_screen_button(full_screen);
                }),
                _ => self.start_button(ui),
            };
        }
        pace::slider(ui, &mut self.watch.pace);
        widgets::columns(ui, |[main, step, take_over_room, full_screen]| {
            self.main_button(main);
            if let Some(broadcast) = self.watch.broadcast_mut() {
                pace::step_button(step, &mut broadcast.live);
                self.games
                    .write_batch(take_over(take_over_room, &mut broadcast.live));
            }
            self.full_screen_button(full_screen);
        });
    }

    fn start_button(&mut self, ui: &mut Ui) {
        let has_enough = self.watch.line_up.of(self.watch.mode).0.len() >= 2;
        let tip = if has_enough {
            tr!(watch_start_tip)
        } else {
            tr!(watch_too_few_tip)
        };
        if self.watch.mode != Mode::Past
            && Button::new(tr!(common_start), tip)
                .accented(true)
                .enabled(has_enough)
                .clicked(ui)
        {
            self.start();
        }
    }

    /// It pauses a game that has more to show. After that it leads to another game.
    fn main_button(&mut self, ui: &mut Ui) {
        let is_over = self.watch.shown_page() == Page::Loss
            || self.watch.broadcast().is_some_and(|broadcast| {
                broadcast.live.outcome().is_some() && !broadcast.live.is_viewing_past()
            });
        if !is_over {
            if let Some(broadcast) = self.watch.broadcast_mut() {
                pace::pause_button(ui, &mut broadcast.live);
            }
        } else if let Some(runner) = self.watch.runner_mut() {
            if Button::new(tr!(watch_next_game), tr!(watch_next_game_tip))
                .accented(true)
                .enabled(runner.next_game().is_some())
                .clicked(ui)
            {
                runner.show_next();
            }
        } else if Button::new(tr!(watch_rematch), tr!(watch_rematch_tip))
            .accented(true)
            .clicked(ui)
        {
            let live = self.watch.shown();
            let lined_up = self.watch.line_up.pair.names();
            let was_lined_up = Color::ALL
                .into_iter()
                .zip(&lined_up)
                .all(|(side, name)| live.side_name(side) == words::player(name));
            if !was_lined_up {
                let players = Color::ALL.map(|side| live.player(side).ai().cloned());
                self.watch.line_up.pair = Field::of(players.into_iter().flatten());
            }
            self.watch.line_up.pair.0.reverse();
            self.start();
        }
    }

    fn full_screen_button(&mut self, ui: &mut Ui) {
        let tip = match self.watch.runner() {
            None => tr!(watch_programme_tip),
            Some(_) => tr!(watch_follow_large_tip),
        };
        if Button::new(tr!(watch_full_screen), tip).clicked(ui) {
            self.next.set(FULL_SCREEN);
        }
    }
}

fn take_over(ui: &mut Ui, live: &mut LiveGame) -> Option<StartGame> {
    let game = live.viewed_game();
    // A file's player may not be on this computer.
    let opponent = |live: &LiveGame, side| {
        live.seat(side)
            .ai()
            .cloned()
            .unwrap_or_else(Opponent::strongest)
    };
    let mut chosen = None;
    let button = Button::new(tr!(watch_take_over), tr!(watch_take_over_tip))
        .enabled(game.outcome().is_none())
        .show(ui);
    if button.clicked() {
        live.set_paused(true);
    }
    widgets::menu(&button, MENU_WIDTH / 1.5, |ui| {
        for side in Color::ALL {
            let name = tr!(watch_play_side, side);
            let about = tr!(
                watch_against,
                name = words::player(&opponent(live, !side).name())
            );
            if widgets::menu_item(ui, false, &name, &about) {
                chosen = Some(side);
            }
        }
    });
    let human = chosen?;
    Some(StartGame::between(
        game,
        Color::ALL.map(|side| {
            if side == human {
                Seat::Human
            } else {
                Seat::Ai(opponent(live, side))
            }
        }),
    ))
}
