//! Judging the user's move in a drill, and answering it, from the endgame tables.

use std::cmp::Ordering;

use super::DrillGoal;
use crate::ai::endgame::{self, Dtm, Wait};
use crate::chess::{Board, Capture, Color, Game, Move, Piece, notation, piece_at};

/// After this many half-moves of manoeuvring, an attacker that cannot win pushes its pawn.
const PATIENCE: u32 = 5;

#[derive(Debug, PartialEq)]
pub enum Response {
    /// The move has thrown the result away. These are the moves that show it, and the reason.
    Thrown(Vec<Move>, String),
    Reached,
    Reply(Move),
}

/// How many moves the user has made.
pub fn moves_made(game: &Game) -> u16 {
    game.len().div_ceil(2) as u16
}

/// Responds to the last move of `game`, which is the user's. Returns `None` if the tables are not ready.
pub fn respond(game: &Game, goal: DrillGoal, wait: Wait) -> Option<Response> {
    let board = game.board();
    let theirs = endgame::probe(board, wait)?;
    let replies = endgame::moves(board, wait)?;
    let is_kept = match goal {
        DrillGoal::Hold => theirs == Dtm::DRAW,
        _ => theirs < Dtm::DRAW,
    };
    Some(match replies.first() {
        _ if !is_kept => {
            let is_best = |(_, result): &&(Move, Dtm)| *result == theirs;
            let plainness = |&mv: &Move| {
                (
                    Capture::of(board, mv).is_some(),
                    mv.promotion == Some(Piece::Queen),
                    takes_opposition(board, mv),
                )
            };
            let reply = replies
                .iter()
                .filter(is_best)
                .map(|&(mv, _)| mv)
                .max_by_key(plainness);
            let mut line = Vec::from_iter(reply);
            if theirs > Dtm::DRAW {
                endgame::extend_to_mate(board, &mut line, wait);
                line.truncate(
                    1 + line
                        .iter()
                        .position(|mv| mv.promotion.is_some())
                        .unwrap_or(0),
                );
            }
            Response::Thrown(line, reason(board, reply, theirs))
        }
        _ if goal.is_reached(board, moves_made(game)) => Response::Reached,
        _ if theirs != endgame::result(board, wait)? => {
            Response::Thrown(Vec::new(), tr!(drills_fifty_moves).into())
        }
        _ if goal == DrillGoal::Hold => Response::Reply(most_testing(game, &replies, wait)?),
        longest => Response::Reply(longest?.0),
    })
}

/// Whether a king's move makes it face the other with one square between, where there are only pawns besides.
fn takes_opposition(board: &Board, mv: Move) -> bool {
    let other = board.king(!board.side_to_move());
    let steps = [(0, 2), (0, -2), (2, 0), (-2, 0)];
    board.occupied() == board.pieces(Piece::King) | board.pieces(Piece::Pawn)
        && piece_at(board, mv.from) == Piece::King
        && steps
            .iter()
            .any(|&(files, ranks)| mv.to.try_offset(files, ranks) == Some(other))
}

fn reason(board: &Board, reply: Option<Move>, theirs: Dtm) -> String {
    let Some(reply) = reply else {
        return tr!(drills_stalemated).into();
    };
    let has_pawn = !board.colored_pieces(Color::Black, Piece::Pawn).is_empty();
    let outcome = match theirs.result() {
        Ordering::Greater if has_pawn && board.colors(Color::White).len() == 1 => "unstoppable",
        Ordering::Greater => "loss",
        _ => "draw",
    };
    match Capture::of(board, reply) {
        Some(capture) => tr!(drills_black_takes, piece = capture.victim, outcome),
        None if reply.promotion.is_some() => tr!(drills_black_promotes, outcome),
        None if takes_opposition(board, reply) => tr!(drills_black_takes_opposition, outcome),
        None => tr!(
            drills_black_plays,
            san = notation::san(board, reply),
            outcome
        ),
    }
}

/// The attacker cannot win, so it tries something new if it can, and leaves the user as many ways to go wrong as it can.
fn most_testing(game: &Game, replies: &[(Move, Dtm)], wait: Wait) -> Option<Move> {
    let promise = |&mv: &Move| {
        let mut after = game.clone();
        after.play(mv).ok()?;
        let answers = endgame::moves(after.board(), wait)?;
        let keeps_pawn = answers
            .iter()
            .all(|&(answer, _)| Capture::of(after.board(), answer).is_none());
        let losing = answers
            .iter()
            .filter(|(_, result)| *result < Dtm::DRAW)
            .count();
        let pushes_on =
            game.position().halfmove_clock() >= PATIENCE && after.position().halfmove_clock() == 0;
        Some((
            keeps_pawn,
            pushes_on,
            after.occurrences() == 1,
            100 * losing / answers.len().max(1),
        ))
    };
    replies
        .iter()
        .filter(|(_, result)| *result == Dtm::DRAW)
        .map(|&(mv, _)| mv)
        .max_by_key(promise)
}
