//! Drawing a fresh position for a drill, and setting its par.

use fastrand::Rng;

use super::opponent::{self, Response};
use super::{DrillGoal, EndgameTopic, MOVES_TO_HOLD};
use crate::ai::endgame::{self, Dtm, Wait};
use crate::chess::{
    Arrangement, Board, Capture, Color, Game, Move, Piece, PlacedPiece, Position, Square, piece_at,
    rules,
};

const MOST_TRIES: usize = 1_000_000;

pub struct DrillSetup {
    pub position: Position,
    /// The moves that perfect play takes.
    pub perfect: u16,
    /// The moves that a good player takes.
    pub par: u16,
}

impl DrillSetup {
    /// Returns `None` if the tables are not ready.
    pub fn draw(ending: &EndgameTopic, rng: &mut Rng, wait: Wait) -> Option<Self> {
        let example: Position = ending.example.parse().ok()?;
        let scattered = std::iter::repeat_with(|| scattered(&example, rng)).take(MOST_TRIES);
        for position in scattered
            .flatten()
            .filter(|position| is_typical(position.board(), ending.goal))
        {
            let moves = endgame::moves(position.board(), wait)?;
            if !is_a_test(position.board(), &moves, ending.goal) {
                continue;
            }
            let (perfect, par) = match ending.goal {
                DrillGoal::Hold => (MOVES_TO_HOLD, MOVES_TO_HOLD),
                goal => {
                    let perfect = perfect_play(&position, goal, wait)?;
                    (perfect, perfect + perfect.div_ceil(3))
                }
            };
            if perfect >= ending.shortest {
                return Some(Self {
                    position,
                    perfect,
                    par,
                });
            }
        }
        None
    }
}

/// The same pieces on random squares, if that is a legal position.
fn scattered(example: &Position, rng: &mut Rng) -> Option<Position> {
    let mut arrangement = Arrangement {
        pieces: [None; Square::NUM],
        ..Arrangement::of(example)
    };
    for placed in PlacedPiece::all(example.board()) {
        if arrangement.pieces[rng.usize(..Square::NUM)]
            .replace((placed.color, placed.piece))
            .is_some()
        {
            return None;
        }
    }
    arrangement.position().ok()
}

/// Whether the ending's idea applies. Pawns on the edge have rules of their own, and so has a bishop's pawn against a queen.
fn is_typical(board: &Board, goal: DrillGoal) -> bool {
    let Some(pawn) = board.pieces(Piece::Pawn).next_square() else {
        let is_in_the_open = [Square::D4, Square::E5, Square::D5, Square::E4]
            .iter()
            .any(|&centre| rules::king_steps(board.king(Color::Black), centre) <= 1);
        return is_in_the_open && !rules::in_check(board);
    };
    let [white, black] = Color::ALL.map(|side| rules::king_steps(board.king(side), pawn));
    let file = char::from(pawn.file());
    let rank = pawn.rank() as u8 + 1;
    !rules::in_check(board)
        && !"ah".contains(file)
        && match goal {
            DrillGoal::Promote => {
                rank <= 4 && white <= 2 && board.king(Color::Black).rank() > pawn.rank()
            }
            DrillGoal::Hold => {
                (5..=6).contains(&rank)
                    && black == 1
                    && board.king(Color::White).rank() < pawn.rank()
            }
            _ if board.pieces(Piece::Queen).is_empty() => {
                (3..=5).contains(&rank) && black == 1 && white >= 3
            }
            _ => rank == 2 && !"cf".contains(file) && black == 1 && white >= 4,
        }
}

/// Whether the position has the right result, and takes some care to keep it.
fn is_a_test(board: &Board, moves: &[(Move, Dtm)], goal: DrillGoal) -> bool {
    let result = if goal == DrillGoal::Hold {
        Dtm::DRAW
    } else {
        Dtm::mate_after(1)
    }
    .result();
    let good: Vec<Move> = moves
        .iter()
        .filter(|(_, own)| own.result() == result)
        .map(|&(mv, _)| mv)
        .collect();
    let is_obvious =
        |&mv: &Move| Capture::of(board, mv).is_some() || piece_at(board, mv.from) == Piece::Pawn;
    !good.is_empty()
        && (goal == DrillGoal::Mate
            || (2 * good.len() <= moves.len() && !good.iter().any(is_obvious)))
}

fn perfect_play(position: &Position, goal: DrillGoal, wait: Wait) -> Option<u16> {
    let mut game = Game::new(position.clone());
    loop {
        game.play(endgame::moves(game.board(), wait)?.first()?.0)
            .ok()?;
        match opponent::respond(&game, goal, wait)? {
            Response::Reply(reply) => game.play(reply).ok()?,
            _ => return Some(opponent::moves_made(&game)),
        }
    }
}
