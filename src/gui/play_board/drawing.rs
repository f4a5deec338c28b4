//! Arrows and circles drawn with the right button. They are kept with the move that is on the board.

use bevy_egui::egui::Ui;

use crate::chess::Square;
use crate::chess::pgn::drawings::Drawing;
use crate::game::GameCursor;
use crate::gui::board::{BoardFrame, Gesture, arrows};
use crate::gui::theme::board::drawn;

/// The drawing that the user is in the middle of.
#[derive(Default)]
pub struct Pen(Option<Drawing>);

impl Pen {
    /// Drawing the same again erases it. With `clicks_erase`, a click on an empty square erases all.
    /// Returns the move's new drawings, if they have changed.
    pub fn gesture(
        &mut self,
        gesture: Gesture,
        board: &GameCursor,
        clicks_erase: bool,
    ) -> Option<Vec<Drawing>> {
        let green = |squares: [Square; 2]| Drawing {
            colour: 'G',
            squares,
        };
        match (gesture, self.0.map(|drawing| drawing.squares[0])) {
            (Gesture::RightPress(square), _) => self.0 = square.map(|square| green([square; 2])),
            (Gesture::Enter(to), Some(from)) => self.0 = Some(green([from, to])),
            (Gesture::RightRelease(Some(to)), Some(from)) => {
                let mut drawings = board.drawings();
                match drawings
                    .iter()
                    .position(|drawing| drawing.squares == [from, to])
                {
                    Some(index) => _ = drawings.remove(index),
                    None => drawings.push(green([from, to])),
                }
                self.0 = None;
                return Some(drawings);
            }
            (Gesture::Press(Some(square)), _)
                if clicks_erase && !board.viewed_position().board().occupied().has(square) =>
            {
                return Some(Vec::new());
            }
            (Gesture::RightRelease(None) | Gesture::Cancel, _) => self.0 = None,
            _ => {}
        }
        None
    }

    pub fn show(&self, ui: &Ui, frame: BoardFrame, board: &GameCursor) {
        for drawing in board.drawings().into_iter().chain(self.0) {
            arrows::mark(ui, frame, drawing.squares, drawn(drawing.colour));
        }
    }
}
