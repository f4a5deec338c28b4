//! The panel of the event: its mode, and either its results and games or the list of past events.

use crate::gui::shell::{FileDialog, FileRequest, FileTypes};
use bevy_egui::egui::{ScrollArea, Ui};
use std::path::PathBuf;

use super::panel::WatchPanel;
use super::{Mode, game_list, losses, standings};
use crate::gui::theme::{GAP, ROW};
use crate::gui::widgets::{self, Button, Dropdown};

fn choose_games_request() -> FileRequest {
    FileRequest::Open {
        title: tr!(watch_choose_games),
        types: FileTypes::Games,
        folder: None,
    }
}

/// With more entrants than this, the standings and the games take turns in the panel.
const MOST_BESIDE_GAMES: usize = 8;

/// Each mode with its name and a sentence on it, in the order of [`Mode`].
fn named_modes() -> [(Mode, &'static str, &'static str); 5] {
    [
        (
            Mode::OneGame,
            tr!(watch_one_game),
            tr!(watch_one_game_about),
        ),
        (Mode::Match, tr!(watch_match), tr!(watch_match_about)),
        (
            Mode::Tournament,
            tr!(watch_tournament),
            tr!(watch_tournament_about),
        ),
        (Mode::Suite, tr!(watch_suite), tr!(watch_suite_about)),
        (Mode::Past, tr!(watch_past), tr!(watch_past_about)),
    ]
}

pub fn chosen_file(dialog: &mut FileDialog) -> Option<PathBuf> {
    dialog.take(choose_games_request())
}

impl WatchPanel<'_, '_> {
    pub(super) fn mode_menu(&mut self, ui: &mut Ui) {
        self.modes(ui, |menu| menu);
    }

    pub(super) fn bare_mode_menu(&mut self, ui: &mut Ui) {
        self.modes(ui, |menu| menu.bare());
    }

    fn modes(&mut self, ui: &mut Ui, style: fn(Dropdown) -> Dropdown) {
        let watch = &mut *self.watch;
        let (_, name, _) = named_modes()[watch.mode as usize];
        style(Dropdown::new(name, tr!(watch_mode_tip))).show(ui, |ui| {
            for (mode, name, about) in named_modes() {
                if widgets::menu_item(ui, mode == watch.mode, name, about) {
                    watch.mode = mode;
                }
            }
        });
    }

    pub(super) fn event(&mut self, ui: &mut Ui, bottom: f32) {
        let mut shows_games = self.watch.shows_games;
        let Some(runner) = self.watch.runner_mut() else {
            return self.past_events(ui, bottom);
        };
        let was_on_board = runner.on_board().map(|shown| shown.number);
        let mut wants_cross_table = false;
        ui.spacing_mut().scroll.floating_allocated_width = GAP;
        let is_large = runner.event.names().len() > MOST_BESIDE_GAMES;
        if is_large {
            let pages = [
                (false, tr!(watch_standings), tr!(watch_standings_tip)),
                (true, tr!(watch_games), tr!(watch_games_tip)),
            ];
            shows_games = widgets::segmented(ui, shows_games, &pages).unwrap_or(shows_games);
        }
        if !is_large || !shows_games {
            let for_games = if is_large { 0.0 } else { 7.0 * ROW };
            let height = (bottom - ui.cursor().top() - for_games).max(4.0 * ROW);
            ScrollArea::vertical()
                .id_salt("results")
                .max_height(height)
                .show(ui, |ui| {
                    standings::show(ui, runner, &mut self.file_dialog, height);
                    losses::show(ui, runner);
                });
        }
        if is_large && !shows_games {
            self.watch.shows_games = false;
            return;
        }
        widgets::heading_with(ui, tr!(watch_games_heading), |ui| {
            wants_cross_table = Button::new(tr!(watch_cross_table), tr!(watch_cross_table_tip))
                .bare()
                .accented(true)
                .clicked(ui);
        });
        game_list::show(ui, runner, bottom);
        let has_chosen = runner.on_board().map(|shown| shown.number) != was_on_board;
        self.watch.shows_games = shows_games;
        self.watch.shows_event &= !has_chosen;
        self.watch.shows_cross_table |= wants_cross_table;
    }

    fn past_events(&mut self, ui: &mut Ui, bottom: f32) {
        const ROW_HEIGHT: f32 = 5.5 * GAP;
        widgets::heading_with(ui, tr!(watch_past_heading), |ui| {
            let tip = tr!(watch_open_pgn_tip);
            if Button::new(tr!(watch_open_pgn), tip)
                .bare()
                .accented(true)
                .clicked(ui)
            {
                self.file_dialog.open(choose_games_request());
            }
        });
        let Some(past) = &self.watch.past else { return };
        let mut chosen = None;
        widgets::list_card(ui, bottom, |ui, height| {
            if past.events.is_empty() && !past.is_reading() {
                widgets::muted(ui, tr!(watch_past_empty));
            }
            let area = ScrollArea::vertical()
                .id_salt("past events")
                .max_height(height);
            area.show_rows(ui, ROW_HEIGHT, past.events.len(), |ui, rows| {
                for event in &past.events[rows] {
                    if widgets::described_row(ui, false, &event.title, &event.about) {
                        chosen = Some(event.path.clone());
                    }
                }
            });
        });
        if let Some(path) = chosen {
            self.watch.open(path, self.alarm.waker(), &mut self.notices);
            self.watch.shows_event = true;
        }
    }

    pub(super) fn event_footer(&mut self, ui: &mut Ui) {
        let Some(runner) = self
            .watch
            .runner_mut()
            .filter(|runner| !runner.event.is_outside)
        else {
            return;
        };
        if runner.is_running() {
            if Button::new(tr!(watch_stop_event), tr!(watch_stop_event_tip)).clicked(ui) {
                runner.stop();
            }
            return;
        }
        let button = match runner.event.is_complete() {
            true => Button::new(tr!(watch_play_again), tr!(watch_play_again_tip)),
            false => Button::new(tr!(watch_go_on), tr!(watch_go_on_tip)),
        };
        if button.clicked(ui) {
            runner.go_on(self.files.learners());
        }
    }
}
