//! The Play panel, and its keys.

use bevy::ecs::system::SystemParam;
use bevy::prelude::Res;
use bevy::prelude::{MessageWriter, ResMut};
use bevy_egui::egui::{Key, Modifiers, Ui};

use super::new_game::OpenNewGameDialog;
use super::{Play, players};
use crate::ai::algorithms::casual::level::RATINGS;
use crate::ai::eval::EvalChoice;
use crate::chess::Color;
use crate::game::LiveGame;
use crate::gui::board::BoardView;
use crate::gui::panels::why::CellTrial;
use crate::gui::panels::{lessons, move_list};
use crate::gui::play_board::notes;
use crate::gui::requests::OpenTree;
use crate::gui::shell::{Roster, Surface, UserFiles, UserSettings};
use crate::gui::widgets;
use crate::model::play::Coach;
use crate::model::tables::Editor;
use crate::players::PlayerSpec;

#[derive(SystemParam)]
pub struct PlayPanel<'w, 's> {
    play: ResMut<'w, Play>,
    settings: ResMut<'w, UserSettings>,
    roster: Roster<'w, 's>,
    view: Res<'w, BoardView>,
    files: Res<'w, UserFiles>,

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
        if self.is_welcoming() && self.play.live.game().is_empty() {
            return self.cards(ui);
        }
        widgets::above_move_list(ui, bottom, |ui| self.cards(ui));
        move_list::show(ui, &mut self.play.live, None, bottom);
    }

    fn is_welcoming(&self) -> bool {
        let live = &self.play.live;
        self.play.standing.is_newcomer
            && !live.forbids_help()
            && live.can_resign()
            && live.game().len() < 2
            && live.last_thought().is_none()
    }

    fn cards(&mut self, ui: &mut Ui) {
        let is_welcoming = self.is_welcoming();
        let Play {
            board,
            shows_more,
            welcome,
            ..
        } = &mut *self.play;
        let has_ai = !board.live.is_studying()
            && Color::ALL
                .iter()
                .any(|&side| !board.live.seat(side).is_human());
        let has_thinking = has_ai || board.live.last_thought().is_some();
        let text = if has_thinking {
            tr!(play_show_thinking)
        } else {
            tr!(play_show_heatmap)
        };
        let mut switch = |ui: &mut Ui| {
            widgets::switch(
                ui,
                &mut self.settings.play.shows_thinking,
                text,
                tr!(play_show_thinking_tip),
            )
        };
        if board.live.is_studying() {
            notes::about_the_game(ui, &board.live);
            notes::about_the_move(ui, &mut board.live);
            switch(ui);
        } else {
            players::show(ui, board, shows_more, &mut self.roster, switch);
        }
        if board.live.forbids_help() {
            return;
        }
        if self.settings.play.shows_thinking && *shows_more && !board.live.is_studying() {
            board.heat_controls.show(ui, &mut self.settings);
        }
        if is_welcoming {
            // Someone who is new to chess begins with the coach, and with no maps or percentages.
            if welcome.show(ui, board, &self.files) == Some(*RATINGS.start()) {
                self.settings.play.coach = true;
                self.settings.play.shows_thinking = false;
            }
            return;
        }
        board.heat.show_miniature(ui, board.orientation);
        board.why.offers_trial = board.live.can_think_again();
        let live = &mut board.live;
        let is_at_the_end = live.outcome().is_some() && !live.is_viewing_past();
        let has_lessons = is_at_the_end && lessons::show(ui, &board.post_game.lessons);
        if self.settings.play.shows_thinking && has_thinking && !has_lessons {
            self.trees
                .write_batch(board.why.show(ui, live, &self.view).map(OpenTree));
            if let Some(trial) = board.why.trial.take() {
                try_cell(live, trial, &self.files);
            }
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
        self.settings.play.shows_thinking ^= widgets::shortcut(ui, Modifiers::NONE, Key::W);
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

/// Paints the cell in a new set of the user's own, and lets the player think again with that.
fn try_cell(
    live: &mut LiveGame,
    CellTrial {
        ply,
        player,
        change,
    }: CellTrial,
    files: &UserFiles,
) {
    let Some(tables) = player.algorithm.evaluator().and_then(EvalChoice::tables) else {
        return;
    };
    let mut editor = Editor::adopting(change.applied_to(tables), None, files.store.clone());
    editor.end_stroke(&files.saver);
    if let Some(changed) = player.with_evaluator(editor.source) {
        live.think_again(ply, PlayerSpec::BuiltIn(changed).unseeded());
    }
}
