//! The Play panel, and its keys.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{MessageWriter, ResMut};
use bevy_egui::egui::{Key, Modifiers, Ui};

use super::new_game::OpenNewGameDialog;
use super::{Play, players};
use crate::chess::Color;
use crate::gui::panels::{lessons, move_list};
use crate::gui::play_board::notes;
use crate::gui::requests::OpenTree;
use crate::gui::shell::{Roster, Surface, UserSettings};
use crate::gui::widgets;
use crate::model::play::Coach;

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
        if self.play.is_analysing() {
            return self.play.show_tool(ui, bottom);
        }
        widgets::above_move_list(ui, bottom, |ui| self.cards(ui));
        move_list::show(ui, &mut self.play.live, None, bottom);
    }

    fn cards(&mut self, ui: &mut Ui) {
        let Play {
            board, shows_more, ..
        } = &mut *self.play;
        let has_ai = !board.live.is_studying()
            && Color::ALL
                .iter()
                .any(|&side| !board.live.seat(side).is_human());
        let has_thinking = has_ai || board.live.last_thought().is_some();
        if board.live.is_studying() {
            notes::about_the_game(ui, &board.live);
            notes::about_the_move(ui, &mut board.live);
        } else {
            players::show(ui, board, shows_more, &mut self.roster);
        }
        if board.live.forbids_help() {
            return;
        }
        let text = if has_thinking {
            "Show its thinking"
        } else {
            "Show the heatmap"
        };
        widgets::switch(
            ui,
            &mut self.settings.play.shows_thinking,
            text,
            "The squares that it likes, and the reasons for its moves (H)",
        );
        if self.settings.play.shows_thinking && *shows_more && !board.live.is_studying() {
            board.heat_controls.show(ui, &mut self.settings);
        }
        let live = &mut board.live;
        let is_at_the_end = live.outcome().is_some() && !live.is_viewing_past();
        let has_lessons = is_at_the_end && lessons::show(ui, &board.post_game.lessons);
        if self.settings.play.shows_thinking && has_thinking && !has_lessons {
            self.trees
                .write_batch(board.why.show(ui, live).map(OpenTree));
        }
        // At the end of a game the result's card takes the room.
        if !live.is_studying() && !live.is_running() && !is_at_the_end {
            notes::about_the_move(ui, live);
        }
    }

    fn keys(&mut self, ui: &Ui) {
        if widgets::shortcut(ui, Modifiers::COMMAND, Key::N) {
            self.play.leave_for(|board| board.start_afresh(false));
        }
        let board = &mut self.play.board;
        self.settings.play.shows_thinking ^= widgets::shortcut(ui, Modifiers::NONE, Key::H);
        board.keys(ui);
        if widgets::shortcut(ui, Modifiers::COMMAND, Key::Z) && board.allows_hints() {
            match board.coach.held() {
                Some(_) => board.coach = Coach::default(),
                None => board.live.take_back(),
            }
        }

        if board.can_ask() && widgets::shortcut(ui, Modifiers::NONE, Key::I) {
            board.ask_for_hint();
        }
        if widgets::shortcut(ui, Modifiers::NONE, Key::T) && board.can_ask() {
            board.ask_for_threat();
        }
    }
}
