//! The graph of the score through a game, in pawns from White's view.

use bevy_egui::egui::Ui;

use super::numbered_move;
use crate::chess::{Color, Game};
use crate::gui::widgets;
use crate::language::moves;
use crate::picture::chart::{Axis, Chart, round_numbers};
use crate::text::words;

/// A lead of more pawns than this, or a mate, is drawn at the edge.
pub const LARGEST: f64 = 6.0;

/// The axes for this many half-moves from the game's start: move numbers, and pawns at every `step`.
pub fn axes(game: &Game, plies: usize, step: usize) -> [Axis; 2] {
    let first = f64::from(game.start().board().fullmove_number());
    let ply_of =
        |number: f64| 2.0 * (number - first) + f64::from(game.start().mover() == Color::White);
    let numbers = round_numbers(first..=first + plies as f64 / 2.0, 7.0)
        .filter(|&number| ply_of(number) <= plies as f64);
    let pawns = (-LARGEST as i32..=LARGEST as i32).step_by(step);
    [
        Axis {
            range: 0.0..=plies as f64 + 0.5,
            marks: numbers
                .map(|number| (ply_of(number), number.to_string()))
                .collect(),
        },
        Axis {
            range: -LARGEST * 1.15..=LARGEST * 1.15,
            marks: pawns
                .map(|pawns| (pawns.into(), words::signed(pawns)))
                .collect(),
        },
    ]
}

/// Draws the chart. `score` gives the figure after a number of half-moves. Returns the ply that was clicked.
pub fn show(
    ui: &mut Ui,
    chart: &Chart,
    game: &Game,
    height: f32,
    score: impl Fn(usize) -> Option<String>,
) -> Option<usize> {
    let (response, pointer) = widgets::chart(ui, chart, height);
    let ply = (pointer?.round() as usize).min(game.len());
    let is_pressed = response.interact_pointer_pos().is_some();
    if let Some(played) = ply.checked_sub(1) {
        response.on_hover_text_at_pointer(format!(
            "{}   {}",
            moves::shown(&numbered_move(game, played)),
            score(ply).unwrap_or_default()
        ));
    }
    is_pressed.then_some(ply)
}
