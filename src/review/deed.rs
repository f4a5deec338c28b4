//! What a move plainly does, whether or not it is good. It needs no search.

use super::captures::{self, after};
use super::pattern::located;
use super::plan::Plan;
use crate::chess::{Capture, Game, Move, Piece, PlacedPiece, landing_square, piece_at, rules};
use crate::language::Phrase;

/// A sentence on the move, which must be legal in the game's last position.
pub fn deed(game: &Game, mv: Move) -> Phrase {
    let subject = phrase!(reason_subject_this_move);
    let board = game.board();
    let next = after(board, &[mv]);
    let checks = rules::in_check(&next);
    if rules::is_checkmate(&next) {
        return phrase!(reason_is_checkmate, subject);
    }
    if let Some(piece) = mv.promotion {
        return phrase!(reason_promotes, subject, piece, checks);
    }
    if let Some(victim) =
        Capture::of(board, mv).and_then(|capture| PlacedPiece::on(board, capture.square))
    {
        let has_just_taken = game.step_to(game.len()).is_some_and(|(before, last)| {
            last.to == mv.to && Capture::of(before.board(), last).is_some()
        });
        return match has_just_taken {
            true => phrase!(reason_takes_back, subject, square = mv.to, checks),
            false => phrase!(reason_takes, subject, target = located(victim), checks),
        };
    }
    let piece = piece_at(board, mv.from);
    if rules::in_check(board) {
        return match piece {
            Piece::King => phrase!(reason_steps_out_of_check, subject),
            _ => phrase!(reason_blocks_check, subject),
        };
    }
    if checks {
        return phrase!(reason_gives_check, subject);
    }
    let in_danger = board.null_move().map(|passed| captures::targets(&passed));
    let still_in_danger = captures::targets(&next);
    let to = landing_square(board, mv);
    let is_saved = |&square: &_| !still_in_danger.has(if square == mv.from { to } else { square });
    let saved = in_danger.into_iter().flatten().filter(is_saved);
    let dearest = saved
        .filter_map(|square| PlacedPiece::on(board, square))
        .max_by_key(|placed| placed.piece);
    match dearest {
        Some(placed) if placed.square == mv.from => {
            phrase!(reason_escapes, subject, piece)
        }
        Some(placed) => phrase!(reason_protects, subject, target = located(placed)),
        None => match Plan::first_gain(board, &[mv]) {
            Some(gain) => gain.deed(subject),
            None => phrase!(reason_is_quiet, subject),
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::samples;

    #[test]
    fn the_plainest_thing_that_a_move_does_is_named() {
        for (moves, expected) in [
            ("e4 d5 exd5", "takes the pawn on d5"),
            ("e4 d5 exd5 Qxd5", "takes back on d5"),
            ("e4 d5 exd5 Qxd5 Nc3 Qa5", "moves the queen out of danger"),
            ("e4 e5 Nf3 d6", "protects the pawn on e5"),
            ("e4 d5 Bb5+ c6", "blocks the check"),
            ("Nf3", "brings the knight into the game"),
        ] {
            let game = samples::game(samples::START, moves);
            let last = game.len() - 1;
            let sentence = deed(&game.up_to(last), game.moves()[last]);
            assert_eq!(sentence.to_string(), format!("This move {expected}."));
        }
    }
}
