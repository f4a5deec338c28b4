//! The Watch panel: the line-up before the start, and the game or the results after it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{MessageWriter, Res, ResMut};
use bevy_egui::egui::Ui;

use super::{Mode, Watch, scoreboard};
use crate::chess::Color;
use crate::gui::panels::{lessons, live_board, move_list, score_graph};
use crate::gui::screens::play::StartGame;
use crate::gui::screens::tree::OpenTree;
use crate::gui::shell::{Alarm, FileDialog, Roster, Surface, UserFiles, UserSettings};
use crate::gui::theme::{GAP, is_roomy};
use crate::gui::widgets;
use crate::session::watch::{Contest, Exhibition};

#[derive(SystemParam)]
pub struct WatchPanel<'w, 's> {
    pub(super) watch: ResMut<'w, Watch>,
    pub(super) games: MessageWriter<'w, StartGame>,
    settings: ResMut<'w, UserSettings>,
    file_dialog: ResMut<'w, FileDialog>,
    files: Res<'w, UserFiles>,
    alarm: Res<'w, Alarm>,
    roster: Roster<'w, 's>,
    trees: MessageWriter<'w, OpenTree>,
}

pub fn show(surface: Surface, mut panel: WatchPanel) {
    let (ui, watch) = (&mut surface.side_panel(), &mut *panel.watch);
    watch.heat_controls.keys(ui, &mut panel.settings.heatmap);
    let mut orientation = watch.orientation;
    if let Some(live) = watch.live() {
        live_board::keys(ui, live, &mut orientation);
    }
    watch.orientation = orientation;
    widgets::side_panel(
        ui,
        &mut panel,
        |ui, panel, bottom| panel.body(ui, bottom),
        |ui, panel| panel.footer(ui),
    );
}

impl WatchPanel<'_, '_> {
    pub(super) fn start(&mut self) {
        let (watch, waker) = (&mut *self.watch, self.alarm.waker());
        match watch.mode.slot() {
            None => {
                watch.exhibition = Some(Exhibition::start(
                    watch.line_up.seats(),
                    watch.rules.vary_opening,
                    waker,
                ))
            }
            Some(slot) => {
                let players = watch
                    .line_up
                    .players(watch.mode)
                    .iter()
                    .map(|player| self.roster.latest(player));
                let plan = watch.rules.plan(players.collect(), self.files.learners());
                watch.contests[slot] = Some(Contest::start(plan, &self.files.store, waker));
            }
        }
    }

    fn body(&mut self, ui: &mut Ui, bottom: f32) {
        if self.watch.mode == Mode::OneGame && self.watch.has_started() {
            widgets::above_move_list(ui, bottom, |ui| self.cards(ui, bottom));
            if let Some(live) = self.watch.live() {
                move_list::show(ui, live, None, bottom);
            }
        } else {
            self.cards(ui, bottom);
        }
    }

    fn cards(&mut self, ui: &mut Ui, bottom: f32) {
        let watch = &mut *self.watch;
        ui.add_space(2.0 * GAP);
        let modes = [
            (
                Mode::OneGame,
                "One game",
                "Follow two AIs’ thinking, move by move",
            ),
            (
                Mode::Match,
                "Match",
                "Many games, to find out which of two is better and by how much",
            ),
            (Mode::Tournament, "Tournament", "Everyone plays everyone"),
        ];
        watch.mode = widgets::segmented(ui, watch.mode, &modes).unwrap_or(watch.mode);
        match watch.contest() {
            Some(contest) => scoreboard::results(ui, &contest.tournament),
            None if watch.mode == Mode::Tournament => {
                watch.line_up.show_field(ui, &mut self.roster)
            }
            None => watch.line_up.show_pair(ui, &mut self.roster),
        }
        if !watch.has_started() {
            let has_learner = watch
                .line_up
                .players(watch.mode)
                .iter()
                .any(|player| player.learner().is_some());
            watch
                .rules
                .show(ui, watch.mode, has_learner, &mut self.file_dialog);
            if watch.mode != Mode::Tournament {
                watch.line_up.show_pairings(ui);
            }
            return;
        }

        let first = watch
            .contest()
            .and_then(Contest::first_side)
            .unwrap_or(Color::White);
        let graph_height = if is_roomy(ui) { 16.0 * GAP } else { 12.0 * GAP };
        if let Some(live) = watch.live()
            && let Some(ply) = score_graph::show(ui, live, first, graph_height)
        {
            live.view(ply);
        }
        if let Some(contest) = watch.contest_mut() {
            scoreboard::games(ui, contest, bottom);
        } else if let Some(Exhibition {
            live, post_game, ..
        }) = &mut watch.exhibition
        {
            lessons::show(ui, &post_game.lessons);
            if !live.is_running() {
                self.trees
                    .write_batch(watch.why.show(ui, live).map(OpenTree));
            }
            watch
                .heat_controls
                .show_modes(ui, &mut self.settings.heatmap);
        }
    }
}
