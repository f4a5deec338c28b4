//! The position on which terms and neurons are tried. Any piece can be moved to any free square.

use crate::chess::{PlacedPiece, Position, Square, rules};
use crate::game::Movable;
use crate::gui::board::{BoardEntry, BoardFrame, BoardInput, BoardView, Gesture, Placement};

/// A middlegame with passed, doubled and isolated pawns, an open file and a bishop pair.
const FIRST: &str = "2r2bk1/3q1ppp/5p2/P2Pn3/2p5/4B1P1/3Q1PBP/1R4K1 w";

pub struct SandboxPosition {
    pub position: Position,
    input: BoardInput,
    pointed: Option<Square>,
    /// Where the last piece that was moved stood, and where it stands now.
    pub last_move: Option<[PlacedPiece; 2]>,
}

impl Default for SandboxPosition {
    fn default() -> Self {
        Self::of(FIRST.parse().unwrap_or_default())
    }
}

impl SandboxPosition {
    pub fn of(position: Position) -> Self {
        Self {
            position,
            input: BoardInput::default(),
            pointed: None,
            last_move: None,
        }
    }

    pub fn lifted(&self) -> Option<PlacedPiece> {
        PlacedPiece::on(self.position.board(), self.input.lifted()?)
    }

    /// The position after a piece has been moved, and its move, if it may stand there.
    fn moved(&self, from: Square, to: Square) -> Option<(Position, [PlacedPiece; 2])> {
        let before = PlacedPiece::on(self.position.board(), from)?;
        if from == to || !rules::can_stand(before.piece, to) {
            return None;
        }
        let after = PlacedPiece {
            square: to,
            ..before
        };
        Some((
            self.position.with_piece_moved(Some(from), after)?,
            [before, after],
        ))
    }

    /// The position and the last move, as they would be if the lifted piece were put down now.
    pub fn preview(&self) -> (Position, Option<[PlacedPiece; 2]>) {
        let moved = self
            .input
            .lifted()
            .zip(self.pointed)
            .and_then(|(from, to)| self.moved(from, to));
        moved.map_or(
            (self.position.clone(), self.last_move),
            |(position, step)| (position, Some(step)),
        )
    }

    pub fn gesture(&mut self, gesture: Gesture) {
        if let Gesture::Enter(square) = gesture {
            self.pointed = Some(square);
        }
        let occupied = self.position.board().occupied();
        let movable = Movable::free(occupied, |_, to| !occupied.has(to));
        if let Some(BoardEntry::Move(mv)) = self.input.gesture(gesture, &movable)
            && let Some((position, step)) = self.moved(mv.from, mv.to)
        {
            self.position = position;
            self.last_move = Some(step);
        }
    }

    pub fn view(&mut self, frame: BoardFrame) -> BoardView {
        let view = BoardView {
            frame,
            pieces: Placement::of(self.position.board()),
            instant: true,
            ..BoardView::default()
        };
        self.input.apply_to(view, None)
    }
}
