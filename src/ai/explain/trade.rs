//! The material that a side has won and lost between two positions, in words.

use crate::ai::eval::{Centipawns, material};
use crate::chess::{Board, Capture, Color, Move, Piece, rules};
use crate::language::Phrase;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trade {
    pub gain: Centipawns,
    /// The pieces won, such as "a rook and 2 pawns". It is `None` if there are none.
    pub won: Option<Phrase>,
    pub given: Option<Phrase>,
}

impl Trade {
    /// Returns the trade from the view of the side to move in `now`.
    pub fn between(now: &Board, end: &Board) -> Self {
        Self::of(now.side_to_move(), now, end)
    }

    pub fn of(side: Color, now: &Board, end: &Board) -> Self {
        Self::of_changes(Self::changes(side, now, end))
    }

    /// Like [`Self::of`], but a knight for a bishop is left out, and a long list is given as its worth.
    pub fn net(side: Color, now: &Board, end: &Board) -> Self {
        const MOST_PIECES: i32 = 3;
        let mut change = Self::changes(side, now, end);
        let [knights, bishops] = [Piece::Knight, Piece::Bishop].map(|piece| piece as usize);
        while change[knights] * change[bishops] < 0 {
            change[knights] -= change[knights].signum();
            change[bishops] -= change[bishops].signum();
        }
        let trade = Self::of_changes(change);
        if change.iter().map(|count| count.abs()).sum::<i32>() <= MOST_PIECES {
            return trade;
        }
        let pawns = trade.gain.abs() / material::value(Piece::Pawn);
        let if_gain =
            |sign: i32| (trade.gain.signum() == sign).then(|| phrase!(why_material_worth, pawns));
        Self {
            gain: trade.gain,
            won: if_gain(1),
            given: if_gain(-1),
        }
    }

    /// How many of each kind of piece the side has gained on its opponent.
    fn changes(side: Color, now: &Board, end: &Board) -> [i32; Piece::NUM] {
        Piece::ALL
            .map(|piece| material::surplus(end, side, piece) - material::surplus(now, side, piece))
    }

    fn of_changes(changes: [i32; Piece::NUM]) -> Self {
        let list = |direction: i32| {
            let name = |piece: Piece| match direction * changes[piece as usize] {
                ..=0 => None,
                1 => Some(phrase!(why_material_one, piece)),
                count => Some(phrase!(why_material_several, count, piece)),
            };
            // The list is built from its end, where the least piece stands.
            let mut pieces = Piece::ALL.into_iter().filter_map(name);
            let last = pieces.next()?;
            let Some(first) = pieces.next() else {
                return Some(last);
            };
            let pair = phrase!(why_material_pair, first, last);
            Some(pieces.fold(pair, |rest, first| phrase!(why_material_list, first, rest)))
        };
        let worth = |piece: Piece| material::value(piece) * changes[piece as usize];
        Self {
            gain: Piece::ALL.into_iter().map(worth).sum(),
            won: list(1),
            given: list(-1),
        }
    }

    /// Describes the trade as "a rook for a knight", or as "a rook" if nothing was given up.
    pub fn describe(&self) -> Phrase {
        let won = self
            .won
            .clone()
            .unwrap_or_else(|| phrase!(why_material_none));
        match &self.given {
            Some(given) => phrase!(why_material_for, won, given),
            None => won,
        }
    }
}

/// The first few moves of a line, and as many more as it takes to finish an exchange.
pub fn until_quiet<'a>(board: &Board, line: &'a [Move]) -> &'a [Move] {
    const FEW: usize = 5;
    let mut board = board.clone();
    for (ply, &mv) in line.iter().enumerate() {
        let is_forcing =
            Capture::of(&board, mv).is_some() || mv.promotion.is_some() || rules::in_check(&board);
        if board.try_play(mv).is_err() || (ply >= FEW && !is_forcing && !rules::in_check(&board)) {
            return &line[..ply];
        }
    }
    line
}
