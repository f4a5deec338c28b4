//! The Find a mate panel.

use std::time::Duration;
use std::time::Instant;

use bevy_egui::egui::Ui;

use super::{Host, Tool, ToolKind};
use crate::ai::search::solver::{Solution, SolverProgress};
use crate::chess::{Board, Move, notation};
use crate::game::{GameCursor, LiveGame};
use crate::gui::board::{BoardFrame, arrows};
use crate::gui::theme::board::ARROWS;
use crate::gui::theme::{Face, Palette};
use crate::gui::widgets::{self, Button};
use crate::jobs::Waker;
use crate::language::moves;
use crate::model::play::MateSearch;

const LENGTHS: [u8; 9] = [1, 2, 3, 4, 5, 6, 7, 8, 10];

pub const TOOL: ToolKind = ToolKind {
    id: "mate",
    name: || tr!(tools_mate),
    about: || tr!(tools_mate_about),
    key: None,
    open: |board| {
        board.live.set_paused(true);
        Box::new(MateSearch::new(board.live.viewed_position()))
    },
};

impl Tool for MateSearch {
    fn poll(&mut self, live: &mut LiveGame, _: Instant, waker: &Waker) -> Option<Duration> {
        self.follow(live.viewed_position(), waker);
        None
    }

    fn show(&mut self, ui: &mut Ui, host: Host) -> bool {
        show(ui, self, host.waker)
    }

    fn board(&self) -> Option<&GameCursor> {
        self.board.as_ref()
    }

    fn board_mut(&mut self) -> Option<&mut GameCursor> {
        self.board.as_mut()
    }

    /// While defences are being tried, the user moves only for the defender.
    fn allows_move(&self, live: &LiveGame) -> bool {
        match &self.board {
            Some(board) => {
                board.has_move() && board.viewed_position().mover() != self.position.mover()
            }
            None => live.awaits_human(),
        }
    }

    fn over_board(&self, ui: &Ui, frame: BoardFrame, _: &GameCursor) {
        over_board(ui, frame, self);
    }
}

fn over_board(ui: &Ui, frame: BoardFrame, search: &MateSearch) {
    if search.board.is_none() {
        for &key in search.solution().iter().flat_map(|solution| &solution.keys) {
            arrows::of_move(ui, frame, search.position.board(), key, ARROWS[0]);
        }
    }
}

/// Returns whether it was closed.
fn show(ui: &mut Ui, search: &mut MateSearch, waker: &Waker) -> bool {
    let closed = widgets::closable_heading(
        ui,
        tr!(tools_mate_heading),
        &tr!(tools_mate_for, side = search.position.mover()),
    );
    if search.board.is_some() {
        defences(ui, search);
        return closed;
    }
    widgets::columns(ui, |[length, go]| {
        let name = |&moves: &u8| tr!(tools_mate_within, moves);
        widgets::choice(
            length,
            &mut search.within,
            &LENGTHS,
            name,
            tr!(tools_mate_within_tip),
        );
        if search.progress().is_some() {
            if Button::new(tr!(common_cancel), tr!(tools_mate_cancel_tip)).clicked(go) {
                search.cancel();
            }
        } else if Button::new(tr!(tools_mate_solve), tr!(tools_mate_solve_tip))
            .accented(true)
            .clicked(go)
        {
            search.start(waker);
        }
    });
    let mut key = None;
    widgets::card(ui, |ui| match (search.progress(), search.solution()) {
        (Some(SolverProgress { moves, tried, of }), _) => {
            widgets::muted(ui, tr!(tools_mate_progress, moves, tried, of));
            widgets::progress_bar(ui, tried as f32 / of.max(1) as f32);
        }
        (None, Some(solution)) => key = key_moves(ui, search.position.board(), solution),
        (None, None) => _ = widgets::muted(ui, tr!(tools_mate_introduction)),
    });
    if let Some(key) = key {
        search.try_defences(key);
    }
    closed
}

/// Returns the move that was clicked.
fn key_moves(ui: &mut Ui, board: &Board, solution: &Solution) -> Option<Move> {
    let palette = Palette::of(ui);
    let mut clicked = None;
    widgets::announce(&widgets::label(
        ui,
        solution.summary(),
        Face::Strong,
        palette.text,
    ));
    let offer = if solution.mate > Some(1) {
        tr!(tools_mate_try_defences)
    } else {
        tr!(tools_mate_show)
    };
    for &mv in &solution.keys {
        let san = moves::shown(&notation::san(board, mv));
        if widgets::list_row(ui, false, &san, offer, palette.accent).clicked() {
            clicked = Some(mv);
        }
    }
    clicked
}

fn defences(ui: &mut Ui, search: &mut MateSearch) {
    let Some(board) = &search.board else { return };
    let key = board.game().moves().first().copied();
    let text = match board.game().outcome() {
        Some(outcome) => outcome.explanation(),
        None => tr!(tools_mate_defend, side = !search.position.mover()),
    };
    widgets::card(ui, |ui| {
        widgets::announce(&widgets::label(
            ui,
            text,
            Face::Button,
            Palette::of(ui).text,
        ))
    });
    widgets::columns(ui, |[again, done]| {
        if let Some(key) = key
            && Button::new(
                tr!(tools_mate_another_defence),
                tr!(tools_mate_another_defence_tip),
            )
            .clicked(again)
        {
            search.try_defences(key);
        }
        if Button::new(tr!(common_done), tr!(tools_mate_done_tip)).clicked(done) {
            search.stop_trying();
        }
    });
}
