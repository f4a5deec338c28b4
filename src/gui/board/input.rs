//! Picking pieces up and putting them down, by dragging or by two clicks. Every board uses this, and tells it
//! what may move.

use bevy_egui::egui::{Context, CursorIcon};

use super::{BoardView, Gesture};
use crate::chess::{BitBoard, Move, Square};
use crate::game::{EnteredMove, Hand, Movable};

pub enum BoardEntry {
    Move(Move),
    /// A piece was put on a square, and no move came of it.
    Attempt {
        from: Square,
        to: Square,
    },
    DraggedOff(Square),
}

#[derive(Default)]
pub struct BoardInput {
    hand: Hand,
    /// The square on which the user has just dropped a dragged piece.
    set_down: Option<Square>,
}

impl BoardInput {
    pub fn lifted(&self) -> Option<Square> {
        self.hand.lifted()
    }

    /// Where the lifted piece may go.
    pub fn targets(&self, movable: &Movable) -> BitBoard {
        self.hand.targets(movable)
    }

    pub fn is_promoting(&self) -> bool {
        self.hand.chooser().is_some()
    }

    pub fn put_back(&mut self) {
        self.hand = Hand::Empty;
    }

    pub fn gesture(&mut self, gesture: Gesture, movable: &Movable) -> Option<BoardEntry> {
        let otherwise = match (gesture, self.hand) {
            (Gesture::Press(Some(to)), Hand::Selected { from }) if !movable.pieces.has(to) => {
                Some(BoardEntry::Attempt { from, to })
            }
            (Gesture::Release(Some(to)), Hand::Dragging { from }) if to != from => {
                Some(BoardEntry::Attempt { from, to })
            }
            (Gesture::Release(None), Hand::Dragging { from }) => Some(BoardEntry::DraggedOff(from)),
            _ => None,
        };
        let mut entered = None;
        match gesture {
            Gesture::Press(square) => entered = self.hand.press(movable, square),
            Gesture::Release(square) => entered = self.hand.release(movable, square),
            Gesture::Drag => self.hand.drag(),
            Gesture::Cancel | Gesture::RightPress(_) => self.put_back(),
            _ => {}
        }
        let Some(EnteredMove { mv, carried }) = entered else {
            return otherwise;
        };
        if carried {
            self.set_down = movable.landing(mv);
        }
        Some(BoardEntry::Move(mv))
    }

    /// Adds the lifted piece to a view. Its targets are marked if `movable` is given.
    pub fn apply_to(&mut self, view: BoardView, movable: Option<&Movable>) -> BoardView {
        BoardView {
            selected: self.lifted(),
            targets: movable
                .map(|movable| self.hand.targets(movable))
                .unwrap_or_default(),
            dragging: matches!(self.hand, Hand::Dragging { .. }),
            set_down: self.set_down.take(),
            chooser: movable.map(|movable| movable.side).zip(self.hand.chooser()),
            ..view
        }
    }
}

/// Shows a hand over whatever can be picked up or moved to.
pub fn set_cursor(
    ctx: &Context,
    view: &BoardView,
    hovered: Option<Square>,
    movable: impl FnOnce() -> Option<Movable>,
) {
    if view.dragging {
        ctx.set_cursor_icon(CursorIcon::Grabbing);
    } else if let Some(square) = hovered
        && (view.targets.has(square) || movable().is_some_and(|movable| movable.pieces.has(square)))
    {
        ctx.set_cursor_icon(CursorIcon::PointingHand);
    }
}
