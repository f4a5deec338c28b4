//! The Find a mate panel.

use std::time::Duration;
use std::time::Instant;

use bevy_egui::egui::Ui;

use super::{Host, Tool, ToolKind};
use crate::ai::search::solver::{Solution, SolverProgress};
use crate::chess::{Board, Move, names, notation};
use crate::game::{GameCursor, LiveGame};
use crate::gui::board::{BoardFrame, arrows};
use crate::gui::theme::board::ARROWS;
use crate::gui::theme::{Face, Palette};
use crate::gui::widgets::{self, Button};
use crate::jobs::Waker;
use crate::model::play::MateSearch;
use crate::text::words;

const LENGTHS: [u8; 9] = [1, 2, 3, 4, 5, 6, 7, 8, 10];
const INTRODUCTION: &str = "This finds the shortest forced mate from the position on the board. Paste a problem’s FEN, or set one up from the File menu.";

pub const TOOL: ToolKind = ToolKind {
    name: "Find a mate",
    about: "Prove the shortest mate, or that there is none.",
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
        "FIND A MATE",
        &format!("for {}", names::side(search.position.mover())),
    );
    if search.board.is_some() {
        defences(ui, search);
        return closed;
    }
    widgets::columns(ui, |[length, go]| {
        let name = |&moves: &u8| format!("Within {}", words::counted(moves.into(), "move"));
        widgets::choice(
            length,
            &mut search.within,
            &LENGTHS,
            name,
            "Each further move takes many times as long",
        );
        if search.progress().is_some() {
            if Button::new("Cancel", "Keep what has been proved so far").clicked(go) {
                search.cancel();
            }
        } else if Button::new("Solve", "Try every move, against every defence")
            .accented(true)
            .clicked(go)
        {
            search.start(waker);
        }
    });
    let mut key = None;
    widgets::card(ui, |ui| match (search.progress(), search.solution()) {
        (Some(SolverProgress { moves, tried, of }), _) => {
            widgets::muted(
                ui,
                format!("Is there a mate in {moves}? {tried} of {of} first moves tried."),
            );
            widgets::progress_bar(ui, tried as f32 / of.max(1) as f32);
        }
        (None, Some(solution)) => key = key_moves(ui, search.position.board(), solution),
        (None, None) => _ = widgets::muted(ui, INTRODUCTION),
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
        "Try defences"
    } else {
        "Show it"
    };
    for &mv in &solution.keys {
        if widgets::list_row(ui, false, &notation::san(board, mv), offer, palette.accent).clicked()
        {
            clicked = Some(mv);
        }
    }
    clicked
}

fn defences(ui: &mut Ui, search: &mut MateSearch) {
    let Some(board) = &search.board else { return };
    let key = board.game().moves().first().copied();
    let defender = names::side(!search.position.mover());
    let text = match board.game().outcome() {
        Some(outcome) => outcome.explanation(),
        None => format!("Defend as {defender}. Whatever you play, the mate follows."),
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
            && Button::new("Another defence", "Go back to the mate’s first move").clicked(again)
        {
            search.try_defences(key);
        }
        if Button::new("Done", "Back to the problem").clicked(done) {
            search.stop_trying();
        }
    });
}
