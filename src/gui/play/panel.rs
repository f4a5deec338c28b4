//! The Play panel, and its keys.

use bevy_egui::egui::{Key, Modifiers, Ui};

use super::{Coach, Play, Tool, footer, notes, players};
use crate::chess::Color;
use crate::gui::game::{self, move_list};
use crate::gui::services::Services;

use crate::gui::widgets;

impl Play {
    pub fn panel(&mut self, ui: &mut Ui, services: &mut Services) {
        let before = (self.live.revision(), self.live.is_paused());
        self.keys(ui, services);
        let body = |ui: &mut Ui, (play, services): &mut (&mut Self, &mut Services), bottom| {
            match play.tool {
                Some(_) => play.show_tool(ui, services, bottom),
                None => play.body(ui, services, bottom),
            }
        };
        widgets::side_panel(
            ui,
            &mut (&mut *self, &mut *services),
            body,
            |ui, (play, services)| footer::show(ui, play, services),
        );
        if let Some(mut dialog) = self.new_game.take() {
            self.new_game = dialog.show(ui.ctx(), self, services).then_some(dialog);
        }
        if before != (self.live.revision(), self.live.is_paused()) {
            ui.ctx().request_repaint();
        }
    }

    pub fn show_advice(&mut self, ui: &mut Ui) {
        self.coach.show(ui, &mut self.live);
    }

    fn body(&mut self, ui: &mut Ui, services: &mut Services, bottom: f32) {
        if self.live.is_studying() {
            notes::about_the_game(ui, &self.live);
            self.heat_controls
                .show_modes(ui, &mut services.preferences.heatmap);
        } else {
            players::show(ui, self, services);
            self.heat_controls.show(ui, &mut services.preferences);
        }
        let live = &mut self.live;
        let has_ai =
            !live.is_studying() && Color::ALL.iter().any(|&side| !live.seat(side).is_human());
        let is_at_the_end = live.outcome().is_some() && !live.is_viewing_past();
        if !(is_at_the_end && self.post_game.show_lessons(ui))
            && (has_ai || live.last_thought().is_some())
        {
            self.why.show(ui, live, services);
        }
        notes::about_the_move(ui, live);
        if let Some(ply) = move_list::show(ui, live, bottom) {
            live.view(ply);
        }
    }

    fn keys(&mut self, ui: &Ui, services: &mut Services) {
        self.heat_controls
            .keys(ui, &mut services.preferences.heatmap);
        let mut orientation = self.orientation;
        game::keys(ui, self.shown_mut(), &mut orientation);
        self.orientation = orientation;
        if widgets::shortcut(ui, Modifiers::COMMAND, Key::Z)
            && self.tool.as_ref().and_then(Tool::board).is_none()
        {
            match self.coach.held() {
                Some(_) => self.coach = Coach::default(),
                None => self.live.take_back(),
            }
        }
        if widgets::shortcut(ui, Modifiers::COMMAND, Key::N) {
            self.start_afresh();
        }
        if widgets::shortcut(ui, Modifiers::NONE, Key::I) && self.can_ask() {
            self.coach.hint(self.game_so_far(), &services.waker);
        }
        if widgets::shortcut(ui, Modifiers::NONE, Key::T) && self.can_ask() {
            self.coach.threat(self.game_so_far(), &services.waker);
        }
    }
}
