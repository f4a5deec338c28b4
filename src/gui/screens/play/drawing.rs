//! Arrows and circles drawn with the right button. They are kept with the move that is on the board.

use bevy_egui::egui::Ui;

use crate::chess::Square;
use crate::chess::pgn::drawings::Drawing;
use crate::game::LiveGame;
use crate::gui::board::{BoardFrame, Gesture, arrows};
use crate::gui::theme::board::drawn;

/// The drawing that the user is in the middle of.
#[derive(Default)]
pub struct Pen(Option<Drawing>);

impl Pen {
    /// Drawing the same again erases it. In a game that is being played, a click on an empty square erases all.
    pub fn gesture(&mut self, gesture: Gesture, live: &mut LiveGame) {
        let green = |squares: [Square; 2]| Drawing {
            colour: 'G',
            squares,
        };
        match (gesture, self.0.map(|drawing| drawing.squares[0])) {
            (Gesture::RightPress(square), _) => self.0 = square.map(|square| green([square; 2])),
            (Gesture::Enter(to), Some(from)) => self.0 = Some(green([from, to])),
            (Gesture::RightRelease(Some(to)), Some(from)) => {
                let mut drawings = live.drawings();
                match drawings
                    .iter()
                    .position(|drawing| drawing.squares == [from, to])
                {
                    Some(index) => _ = drawings.remove(index),
                    None => drawings.push(green([from, to])),
                }
                live.set_drawings(&drawings);
                self.0 = None;
            }
            (Gesture::Press(Some(square)), _)
                if live.can_resign() && !live.viewed_position().board().occupied().has(square) =>
            {
                live.set_drawings(&[])
            }
            (Gesture::RightRelease(None) | Gesture::Cancel, _) => self.0 = None,
            _ => {}
        }
    }

    pub fn show(&self, ui: &Ui, frame: BoardFrame, live: &LiveGame) {
        for drawing in live.drawings().into_iter().chain(self.0) {
            arrows::mark(ui, frame, drawing.squares, drawn(drawing.colour));
        }
    }
}
