//! The Watch panel: the line-up before the start, and the game on the board after it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{MessageWriter, NextState, Res, ResMut};
use bevy_egui::egui::Ui;

use super::regions::LEFT_PANEL;
use super::testing::Request;
use super::{Mode, Watch};
use crate::gui::board::BoardView;
use crate::gui::panels::live_board;
use crate::gui::requests::{AnalyseGame, OpenTree, StartGame};
use crate::gui::shell::{Alarm, FileDialog, Layout, Notices, Roster, Screen, Surface, UserFiles};
use crate::gui::theme::GAP;
use crate::gui::widgets;
use crate::model::watch::{EventRunner, Exhibition};

#[derive(SystemParam)]
pub struct WatchPanel<'w, 's> {
    pub(super) view: Res<'w, BoardView>,
    pub(super) watch: ResMut<'w, Watch>,
    pub(super) games: MessageWriter<'w, StartGame>,
    pub(super) file_dialog: ResMut<'w, FileDialog>,
    pub(super) files: Res<'w, UserFiles>,
    pub(super) alarm: Res<'w, Alarm>,
    pub(super) notices: ResMut<'w, Notices>,
    roster: Roster<'w, 's>,
    pub(super) trees: MessageWriter<'w, OpenTree>,
    analyses: MessageWriter<'w, AnalyseGame>,
    pub(super) next: ResMut<'w, NextState<Screen>>,
}

pub fn show(surface: Surface, layout: Res<Layout>, mut panel: WatchPanel) {
    let ui = &mut surface.side_panel();
    let watch = &mut *panel.watch;
    let mut orientation = watch.orientation;
    if let Some(broadcast) = watch.broadcast_mut() {
        live_board::keys(ui, &mut broadcast.live, &mut orientation);
    }
    watch.orientation = orientation;
    if watch.mode == Mode::Suite {
        return panel.suite(ui);
    }
    let is_alone = !watch.regions(&layout).has_left_panel;
    if !is_alone {
        let body = |ui: &mut Ui, panel: &mut WatchPanel, bottom| {
            ui.add_space(2.0 * GAP);
            panel.mode_menu(ui);
            panel.event(ui, bottom);
        };
        widgets::side_panel(
            &mut surface.left_panel(LEFT_PANEL),
            &mut panel,
            body,
            |ui, panel| panel.event_footer(ui),
        );
    }
    let watch = &panel.watch;
    let shows_event = is_alone
        && if watch.runner().is_some() {
            watch.shows_event
        } else {
            watch.mode == Mode::Past
        };
    let body = |ui: &mut Ui, panel: &mut WatchPanel, bottom| {
        if is_alone && panel.watch.shown_exhibition().is_none() {
            panel.pages(ui);
        }
        match shows_event {
            true => panel.event(ui, bottom),
            false if panel.watch.has_started() => panel.game(ui, bottom),
            false => panel.set_up(ui),
        }
    };
    let footer = |ui: &mut Ui, panel: &mut WatchPanel| {
        if shows_event {
            panel.event_footer(ui)
        } else {
            panel.footer(ui)
        }
    };
    widgets::side_panel(ui, &mut panel, body, footer);
}

impl WatchPanel<'_, '_> {
    pub(super) fn start(&mut self) {
        let watch = &mut *self.watch;
        let waker = self.alarm.waker();
        let mut entrants = watch.line_up.of(watch.mode).entrants(watch.rules.clock);
        for entrant in &mut entrants {
            entrant.spec = self.roster.latest(&entrant.spec);
        }
        watch.page = Default::default();
        match watch.mode.slot() {
            None => {
                watch.exhibition = entrants
                    .try_into()
                    .ok()
                    .map(|pair| Exhibition::start(pair, watch.rules.vary_opening, waker))
            }
            Some(slot) => {
                let plan = watch
                    .rules
                    .plan(watch.mode, entrants, self.files.learners());
                watch.runners[slot] = Some(EventRunner::start(plan, &self.files.store, waker));
            }
        }
    }

    /// In a narrow window, the mode and the choice between the event and its game.
    fn pages(&mut self, ui: &mut Ui) {
        ui.add_space(GAP);
        if self.watch.runner().is_none() {
            return self.mode_menu(ui);
        }
        widgets::columns(ui, |[mode, page]| {
            self.mode_menu(mode);
            let pages = [
                (false, tr!(watch_game_page), tr!(watch_game_page_tip)),
                (true, tr!(watch_results_page), tr!(watch_results_page_tip)),
            ];
            self.watch.shows_event = widgets::segmented(page, self.watch.shows_event, &pages)
                .unwrap_or(self.watch.shows_event);
        });
    }

    fn set_up(&mut self, ui: &mut Ui) {
        let watch = &mut *self.watch;
        ui.add_space(GAP / 2.0);
        match watch.mode {
            Mode::Past => {
                widgets::heading(ui, tr!(watch_past_heading));
                widgets::card(ui, |ui| widgets::muted(ui, tr!(watch_choose_past)));
            }
            Mode::Suite => {}
            Mode::Tournament => {
                watch
                    .rules
                    .show(ui, watch.mode, &watch.line_up.field, &mut self.file_dialog);
                watch
                    .line_up
                    .show_field(ui, &mut self.roster, &mut self.file_dialog);
            }
            Mode::OneGame | Mode::Match => {
                watch.line_up.show_pair(ui, watch.mode, &mut self.roster);
                watch
                    .rules
                    .show(ui, watch.mode, &watch.line_up.pair, &mut self.file_dialog);
                watch.line_up.show_pairings(ui);
            }
        }
    }

    fn suite(&mut self, ui: &mut Ui) {
        let body = |ui: &mut Ui, panel: &mut Self, bottom| {
            ui.add_space(GAP);
            panel.mode_menu(ui);
            match panel
                .watch
                .testing
                .show(ui, &mut panel.roster, &mut panel.file_dialog, bottom)
            {
                Some(Request::Tree(search)) => _ = panel.trees.write(OpenTree(search)),
                Some(Request::Analysis(request)) => _ = panel.analyses.write(request),
                None => {}
            }
        };
        widgets::side_panel(ui, self, body, |ui, panel| {
            panel
                .watch
                .testing
                .footer(ui, &panel.roster, panel.alarm.waker())
        });
    }
}
