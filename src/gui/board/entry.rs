//! Turns gestures into moves.

use super::Gesture;
use crate::chess::Square;
use crate::game::{EnteredMove, Hand, Options};

pub enum Entry {
    Move(EnteredMove),
    /// A piece was put on a square, and no move came of it.
    Attempt {
        from: Square,
        to: Square,
    },
}

impl Gesture {
    /// Does this with the user's hand.
    pub fn guide(self, hand: &mut Hand, options: &Options) -> Option<Entry> {
        let attempt = match (self, *hand) {
            (Self::Press(Some(to)), Hand::Selected { from }) if !options.pieces.has(to) => {
                Some(Entry::Attempt { from, to })
            }
            (Self::Release(Some(to)), Hand::Dragging { from }) if to != from => {
                Some(Entry::Attempt { from, to })
            }
            _ => None,
        };
        let entered = match self {
            Self::Press(square) => hand.press(options, square),
            Self::Release(square) => hand.release(options, square),
            Self::Drag => {
                hand.drag();
                None
            }
            _ => None,
        };
        entered.map(Entry::Move).or(attempt)
    }
}
