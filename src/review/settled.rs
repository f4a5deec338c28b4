//! The material that a line wins or loses, counted where it has gone quiet.

use super::captures;
use crate::ai::eval::{Centipawns, material};
use crate::ai::explain::trade::Trade;
use crate::chess::{Board, Capture, Color, Move, Piece, PlacedPiece, rules};
use crate::language::Phrase;

/// A line is followed for at least this many half-moves, if it has them.
const FEWEST_PLIES: usize = 3;
/// A pawn falls soon if it does within this many half-moves.
const SOON: usize = 5;
const LONG: usize = 8;

/// How far along a line a single pawn is believed. The last moves of a searched line are the least sure.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    Soon,
    /// For a line whose score bears the loss out.
    WholeLine,
}

/// A line, up to where its material has changed hands.
#[derive(Clone, Debug)]
pub struct Settled {
    pub moves: Vec<Move>,
    /// What the side that begins it wins in all.
    pub gain: Centipawns,
    start: Board,
    end: Board,
}

impl Settled {
    /// A pawn counts only if it is not won back, and it is not added to or taken from a piece that was won earlier.
    pub fn of(board: &Board, line: &[Move], reach: Reach) -> Self {
        let side = board.side_to_move();
        let mut moves = Vec::new();
        let mut boards = vec![board.clone()];
        let mut last = board.clone();
        for &mv in line {
            if last.try_play(mv).is_err() {
                break;
            }
            moves.push(mv);
            boards.push(last.clone());
        }
        // A pawn that hangs where a long line ends is one that the search has not cared to save.
        let mut tail = captures::played_out(&last);
        if moves.len() >= LONG
            && let [first, ..] = tail[..]
            && first.to != moves[moves.len() - 1].to
            && captures::gain(&last, first) < captures::A_PIECE
        {
            tail.clear();
        }
        for mv in tail {
            last.play_unchecked(mv);
            moves.push(mv);
            boards.push(last.clone());
        }

        let gain = |ply: usize| material::lead(&boards[ply], side) - material::lead(board, side);
        let is_forcing = |ply: usize| {
            moves.get(ply).is_some_and(|&mv| {
                Capture::of(&boards[ply], mv).is_some()
                    || mv.promotion.is_some()
                    || rules::in_check(&boards[ply])
            })
        };
        let quiet: Vec<usize> = (FEWEST_PLIES.min(moves.len())..=moves.len())
            .filter(|&ply| !is_forcing(ply) && !is_forcing(ply + 1))
            .collect();
        let early = gain(quiet[0]);
        let late = gain(moves.len());
        let pawn = material::value(Piece::Pawn);
        let falls_soon = |won: Centipawns| {
            (0..=SOON.min(moves.len())).any(|ply| {
                (ply..=moves.len()).all(|later| gain(later) * won > 0 || is_forcing(later))
                    && gain(ply) * won > 0
            })
        };
        let pawns = |board| material::surplus(board, side, Piece::Pawn);
        let is_only_pawns = early == pawn * (pawns(&boards[quiet[0]]) - pawns(board));
        let stands = !is_only_pawns || late.abs() >= early.abs();
        let gain_in_all = if early.abs() > pawn && (late - early).abs() <= pawn && stands {
            early
        } else if late.abs() == pawn && reach == Reach::Soon && !falls_soon(late) {
            0
        } else {
            late
        };
        let end = quiet
            .into_iter()
            .find(|&ply| gain(ply) == gain_in_all)
            .unwrap_or(0);
        moves.truncate(end);
        Self {
            moves,
            gain: gain_in_all,
            start: board.clone(),
            end: boards.swap_remove(end),
        }
    }

    pub fn end(&self) -> &Board {
        &self.end
    }

    /// Whether a side ends with one more of this kind of piece, or of a bigger one, than its opponent.
    pub fn wins_piece(&self, side: Color, piece: Piece) -> bool {
        let kinds = Piece::ALL
            .into_iter()
            .filter(|&kind| material::value(kind) >= material::value(piece));
        kinds
            .map(|kind| {
                material::value(kind)
                    * (material::surplus(&self.end, side, kind)
                        - material::surplus(&self.start, side, kind))
            })
            .sum::<i32>()
            > 0
    }

    /// The capture with which a side's gain rises above `beyond` for good, with its ply.
    pub fn decisive_capture(
        &self,
        side: Color,
        beyond: Centipawns,
    ) -> Option<(usize, PlacedPiece)> {
        let at = |ply| captures::after(&self.start, &self.moves[..ply]);
        let gain = |ply| material::lead(&at(ply), side) - material::lead(&self.start, side);
        let ply = (0..=self.moves.len()).rfind(|&ply| gain(ply) <= beyond)?;
        let board = at(ply);
        let victim = PlacedPiece::on(&board, Capture::of(&board, *self.moves.get(ply)?)?.square)?;
        Some((ply, victim))
    }

    /// Whether a side gives nothing for what it wins.
    pub fn is_outright_for(&self, side: Color) -> bool {
        Trade::net(side, &self.start, &self.end).given.is_none()
    }

    /// Whether a side promotes a pawn in the line.
    pub fn promotes(&self, side: Color) -> bool {
        let first = usize::from(side != self.start.side_to_move());
        self.moves
            .iter()
            .skip(first)
            .step_by(2)
            .any(|mv| mv.promotion.is_some())
    }

    pub fn has_promotion(&self) -> bool {
        Color::ALL.into_iter().any(|side| self.promotes(side))
    }

    /// What a side wins, such as "a rook for a knight". A new queen is no piece that the other side has lost.
    pub fn net_for(&self, side: Color) -> Phrase {
        if self.has_promotion() {
            return phrase!(reason_material);
        }
        Trade::net(side, &self.start, &self.end).describe()
    }
}
