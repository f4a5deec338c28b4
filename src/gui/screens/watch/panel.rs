//! The Watch panel: the line-up before the start, and the game on the board after it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{MessageWriter, Res, ResMut};
use bevy_egui::egui::{Align, Layout as Flow, Ui, vec2};

use super::regions::{LEFT_PANEL, Regions};
use super::{Mode, Watch, post_mortem};
use crate::gui::board::BoardView;
use crate::gui::panels::{lessons, live_board, move_list, result, score_graph};
use crate::gui::requests::{OpenTree, StartGame};
use crate::gui::shell::{Alarm, FileDialog, Layout, Notices, Roster, Surface, UserFiles};
use crate::gui::theme::{Face, GAP, Palette, is_roomy};
use crate::gui::widgets;
use crate::model::watch::{Broadcast, EventRunner, Exhibition};

#[derive(SystemParam)]
pub struct WatchPanel<'w, 's> {
    view: Res<'w, BoardView>,
    pub(super) watch: ResMut<'w, Watch>,
    pub(super) games: MessageWriter<'w, StartGame>,
    pub(super) file_dialog: ResMut<'w, FileDialog>,
    pub(super) files: Res<'w, UserFiles>,
    pub(super) alarm: Res<'w, Alarm>,
    pub(super) notices: ResMut<'w, Notices>,
    roster: Roster<'w, 's>,
    trees: MessageWriter<'w, OpenTree>,
}

/// Whether the reason for the loss is on show: at the game's end, and at its turning point.
pub fn explains_loss(broadcast: &Broadcast) -> bool {
    let point = broadcast
        .post_mortem
        .as_ref()
        .and_then(|found| found.turning_point.as_ref());
    let is_at_point = broadcast.live.is_paused()
        && point.is_some_and(|point| point.ply() + 1 == broadcast.live.viewed_ply());
    (broadcast.post_mortem.is_some() || broadcast.is_examining())
        && (is_at_point || !broadcast.live.is_viewing_past())
}

/// Whether the reason for the last move is on show, as it is while the viewer holds the game still.
pub fn explains_move(broadcast: &Broadcast) -> bool {
    !broadcast.live.is_running()
        && !explains_loss(broadcast)
        && (broadcast.live.is_viewing_past() || broadcast.live.outcome().is_none())
}

pub fn show(surface: Surface, layout: Res<Layout>, mut panel: WatchPanel) {
    let ui = &mut surface.side_panel();
    let watch = &mut *panel.watch;
    let mut orientation = watch.orientation;
    if let Some(broadcast) = watch.broadcast_mut() {
        live_board::keys(ui, &mut broadcast.live, &mut orientation);
    }
    watch.orientation = orientation;
    let is_alone = !Regions::of(&layout).has_left_panel;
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
        if is_alone {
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
                (false, "Game", "The game on the board"),
                (true, "Results", "The standings, and all the games"),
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
                widgets::heading(ui, "PAST EVENTS");
                widgets::card(ui, |ui| {
                    widgets::muted(
                        ui,
                        "Choose one on the left to see its standings and games. One that was stopped can go on where it was.",
                    )
                });
            }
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

    fn game(&mut self, ui: &mut Ui, bottom: f32) {
        widgets::above_move_list(ui, bottom, |ui| self.cards(ui));
        if let Some(Broadcast { live, review, .. }) = self.watch.broadcast_mut() {
            move_list::show_mistakes(ui, live, review, bottom);
        }
    }

    fn cards(&mut self, ui: &mut Ui) {
        let watch = &mut *self.watch;
        let first = watch.first_side();
        let mut why = std::mem::take(&mut watch.why);
        let Some(broadcast) = watch.broadcast_mut() else {
            return;
        };
        // In a short window the graph gives way to a card that needs its room.
        let has_card = explains_loss(broadcast) || explains_move(broadcast);
        if is_roomy(ui) || !has_card {
            ui.add_space(GAP / 2.0);
            widgets::heading_with(ui, "SCORE BY MOVE", |ui| {
                widgets::aside(ui, "pawns, from White’s view")
            });
            let point = broadcast
                .post_mortem
                .as_ref()
                .and_then(|found| Some(found.turning_point.as_ref()?.ply()));
            let height = if is_roomy(ui) { 20.0 * GAP } else { 14.0 * GAP };
            if let Some(ply) = score_graph::of_both_sides(ui, &broadcast.live, first, point, height)
            {
                broadcast.live.view(ply);
            }
        }
        result::fault(ui, &mut broadcast.live);
        let tree = if explains_loss(broadcast) {
            post_mortem::show(ui, broadcast)
        } else if explains_move(broadcast) {
            why.show(ui, &broadcast.live, &self.view)
        } else {
            commentary(ui, broadcast);
            None
        };
        if tree.is_some() || broadcast.demonstration.is_some() {
            watch.pin();
        }
        self.trees.write_batch(tree.map(OpenTree));
        watch.why = why;
        if let Some(exhibition) = watch.shown_exhibition() {
            _ = lessons::show(ui, &exhibition.post_game.lessons);
        }
    }
}

/// The card keeps its height whatever it says, so that the moves below it stay still.
fn commentary(
    ui: &mut Ui,
    Broadcast {
        live, commentary, ..
    }: &Broadcast,
) {
    let palette = Palette::of(ui);
    let outcome = if !live.is_viewing_past() {
        live.outcome()
    } else {
        None
    };
    widgets::heading(
        ui,
        if outcome.is_some() {
            "A DRAW"
        } else {
            "COMMENTARY"
        },
    );
    let remark = match outcome {
        Some(outcome) => Some(outcome.explanation()),
        None if live.is_racing() => None,
        None => commentary.clone(),
    };
    widgets::card(ui, |ui| {
        let room = vec2(ui.available_width(), 4.0 * GAP);
        ui.allocate_ui_with_layout(room, Flow::left_to_right(Align::Center), |ui| {
            ui.set_min_size(room);
            match remark {
                Some(remark) => {
                    widgets::announce(&widgets::label(ui, remark, Face::Button, palette.text))
                }
                None => {
                    _ = widgets::muted(ui, "Pause, or choose a move, to see why it was played.")
                }
            }
        });
    });
}
