//! The Play panel, and its keys.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{MessageWriter, ResMut};
use bevy_egui::egui::{Key, Modifiers, Ui};

use super::new_game::OpenNewGameDialog;
use super::{Play, notes, players};
use crate::chess::Color;
use crate::gui::panels::{lessons, live_board, move_list};
use crate::gui::screens::tree::OpenTree;
use crate::gui::shell::{Roster, Surface, UserSettings};
use crate::gui::widgets;
use crate::session::analysis::Coach;

#[derive(SystemParam)]
pub struct PlayPanel<'w, 's> {
    play: ResMut<'w, Play>,
    settings: ResMut<'w, UserSettings>,
    roster: Roster<'w, 's>,
    trees: MessageWriter<'w, OpenTree>,
    new_games: MessageWriter<'w, OpenNewGameDialog>,
}

pub fn show(surface: Surface, mut panel: PlayPanel) {
    let ui = &mut surface.side_panel();
    let before = (panel.play.live.revision(), panel.play.live.is_paused());
    panel.keys(ui);
    widgets::side_panel(
        ui,
        &mut panel,
        |ui, panel, bottom| panel.body(ui, bottom),
        |ui, panel| {
            if panel.play.footer(ui, &panel.settings) {
                panel.new_games.write(OpenNewGameDialog);
            }
        },
    );
    if before != (panel.play.live.revision(), panel.play.live.is_paused()) {
        ui.ctx().request_repaint();
    }
}

impl PlayPanel<'_, '_> {
    fn body(&mut self, ui: &mut Ui, bottom: f32) {
        if self.play.tool.is_some() {
            return self.play.show_tool(ui, bottom);
        }
        widgets::above_move_list(ui, bottom, |ui| self.cards(ui));
        if let Some(ply) = move_list::show(ui, &self.play.live, bottom) {
            self.play.live.view(ply);
        }
    }

    fn cards(&mut self, ui: &mut Ui) {
        let Play {
            board, show_parts, ..
        } = &mut *self.play;
        if board.live.is_studying() {
            notes::about_the_game(ui, &board.live);
            board
                .heat_controls
                .show_modes(ui, &mut self.settings.heatmap);
        } else {
            players::show(ui, board, show_parts, &mut self.roster);
            board.heat_controls.show(ui, &mut self.settings);
        }
        let live = &mut board.live;
        let has_ai =
            !live.is_studying() && Color::ALL.iter().any(|&side| !live.seat(side).is_human());
        let is_at_the_end = live.outcome().is_some() && !live.is_viewing_past();
        let has_lessons = is_at_the_end && lessons::show(ui, &board.post_game.lessons);
        if !has_lessons && (has_ai || live.last_thought().is_some()) {
            self.trees
                .write_batch(board.why.show(ui, live).map(OpenTree));
        }
        notes::about_the_move(ui, live);
    }

    fn keys(&mut self, ui: &Ui) {
        let board = &mut self.play.board;
        board.heat_controls.keys(ui, &mut self.settings.heatmap);
        let mut orientation = board.orientation;
        live_board::keys(ui, board.shown_mut(), &mut orientation);
        board.orientation = orientation;
        if widgets::shortcut(ui, Modifiers::COMMAND, Key::Z) && !board.is_in_exercise() {
            match board.coach.held() {
                Some(_) => board.coach = Coach::default(),
                None => board.live.take_back(),
            }
        }
        if widgets::shortcut(ui, Modifiers::COMMAND, Key::N) {
            board.start_afresh();
        }
        if widgets::shortcut(ui, Modifiers::NONE, Key::I) && board.can_ask() {
            board.ask_for_hint();
        }
        if widgets::shortcut(ui, Modifiers::NONE, Key::T) && board.can_ask() {
            board.ask_for_threat();
        }
    }
}
