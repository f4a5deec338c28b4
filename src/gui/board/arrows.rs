//! A line of moves as arrows over the board.

use bevy_egui::egui::{Color32, Pos2, Shape, Stroke, Ui};

use crate::chess::{Board, Move, Square, landing_square};
use crate::gui::board::BoardFrame;
use crate::gui::theme::board::{ARROW_WIDTH, ARROWS};

/// More arrows than this would be hard to read.
pub const MOST: usize = 3;
/// The opacity and relative width of each move's arrow.
const STEPS: [(f32, f32); MOST] = [(0.9, 1.0), (0.7, 0.7), (0.65, 0.7)];

pub fn line(ui: &Ui, frame: BoardFrame, board: &Board, moves: &[Move]) {
    let mut board = board.clone();
    let mut arrows = Vec::new();
    for (index, (&mv, (opacity, share))) in moves.iter().zip(STEPS).enumerate() {
        let ends = [mv.from, landing_square(&board, mv)].map(|square| frame.centre(square));
        if board.try_play(mv).is_err() {
            break;
        }
        arrows.push(arrow(
            ends,
            frame.square_size() * ARROW_WIDTH * share,
            ARROWS[index % 2].gamma_multiply(opacity),
        ));
    }
    ui.painter().extend(arrows.into_iter().rev().flatten());
}

/// Draws an arrow, or a ring if both squares are the same.
pub fn mark(ui: &Ui, frame: BoardFrame, [from, to]: [Square; 2], color: Color32) {
    let size = frame.square_size();
    let color = color.gamma_multiply(STEPS[0].0);
    if from == to {
        ui.painter().circle_stroke(
            frame.centre(to),
            0.42 * size,
            Stroke::new(ARROW_WIDTH * size / 2.0, color),
        );
    } else {
        ui.painter().extend(arrow(
            [from, to].map(|square| frame.centre(square)),
            size * ARROW_WIDTH,
            color,
        ));
    }
}

/// Draws an arrow that is wider the greater `share` is, from 0 to 1.
pub fn weighted(ui: &Ui, frame: BoardFrame, ends: [Square; 2], share: f32) {
    let width = frame.square_size() * ARROW_WIDTH * (0.3 + share.sqrt());
    let color = ARROWS[0].gamma_multiply(STEPS[0].0);
    ui.painter()
        .extend(arrow(ends.map(|square| frame.centre(square)), width, color));
}

pub fn of_move(ui: &Ui, frame: BoardFrame, board: &Board, mv: Move, color: Color32) {
    mark(ui, frame, [mv.from, landing_square(board, mv)], color);
}

fn arrow([from, to]: [Pos2; 2], width: f32, color: Color32) -> [Shape; 2] {
    let along = (to - from).normalized() * width;
    let across = along.rot90();
    let tail = from + 1.2 * along;
    let neck = to - 2.4 * along;
    let shaft = vec![
        tail + across / 2.0,
        neck + across / 2.0,
        neck - across / 2.0,
        tail - across / 2.0,
    ];
    let head = vec![neck + 1.5 * across, to, neck - 1.5 * across];
    [shaft, head].map(|corners| Shape::convex_polygon(corners, color, Stroke::NONE))
}
