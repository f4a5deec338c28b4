//! What the coach says unasked. It speaks only when there is something to learn, and each function takes a search
//! or two.

use super::captures::{self, A_PIECE};
use super::hint::{Advice, hint, threat_in};
use super::pattern::located;
use super::wording::two_sentences;
use super::{Achievement, Assessment, Label, Reason, Verdict, coach};
use crate::ai::eval::{Centipawns, material};
use crate::ai::search::Score;
use crate::ai::stop_flag::StopFlag;
use crate::chess::{Board, Capture, Game, Piece, notation, rules};
use crate::language::Phrase;

/// With this much more material, the game is won and has only to be finished.
const WINNING_LEAD: Centipawns = 500;
/// After this many half-moves in which the pupil has taken nothing, they are going round in circles.
const SHUFFLING: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    Praise,
    Danger,
    Guidance,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Word {
    pub occasion: Occasion,
    pub advice: Advice,
}

/// What is wrong with a move that the pupil is about to make, if that is plain enough to learn from.
pub fn objection(verdict: &Verdict) -> Option<Phrase> {
    let (label, reason) = verdict.fault.as_ref()?;
    let takes_a_piece = |done: &Achievement| {
        done.plain_victim()
            .is_some_and(|placed| placed.piece != Piece::Pawn)
    };
    match reason {
        Reason::Misses(mate) if mate.mate_within(1) => Some(phrase!(coach_wait_mate)),
        Reason::Misses(chance) if takes_a_piece(chance) => Some(phrase!(coach_wait_piece)),
        Reason::MissesRecapture(taker) => {
            Some(phrase!(coach_wait_recapture, target = located(*taker)))
        }
        Reason::Stalemate => Some(phrase!(coach_careful_stalemate)),
        Reason::Draw => Some(phrase!(coach_careful_draw)),
        Reason::Allows(done) | Reason::Ignores(done)
            if *label >= Label::Mistake || takes_a_piece(done) || done.mate_within(1) =>
        {
            Some(two_sentences(
                phrase!(coach_careful),
                reason.objection(&verdict.first_moves),
            ))
        }
        _ => None,
    }
}

/// What there is to say when it is the pupil's turn.
pub fn word(game: &Game, stop: &StopFlag) -> Option<Word> {
    let praise = praise(game, stop);
    let mut word = match danger(game, stop) {
        Some(advice) => Word {
            occasion: Occasion::Danger,
            advice,
        },
        None => match guidance(game, stop) {
            Some(advice) if praise.is_none() => Word {
                occasion: Occasion::Guidance,
                advice,
            },
            _ => {
                return praise.map(|text| Word {
                    occasion: Occasion::Praise,
                    advice: Advice { mv: None, text },
                });
            }
        },
    };
    if praise.is_some() {
        word.advice.text = two_sentences(phrase!(coach_well_done), word.advice.text);
    }
    Some(word)
}

/// For the pupil's last move, if it won a piece or is about to.
fn praise(game: &Game, stop: &StopFlag) -> Option<Phrase> {
    let before = game.up_to(game.len().checked_sub(2)?);
    let mv = game.moves()[before.len()];
    let verdict = coach::judge(&before, mv, stop).filter(|verdict| verdict.fault.is_none())?;
    let board = before.board();
    let took_back = before.step_to(before.len()).is_some_and(|(earlier, last)| {
        last.to == mv.to
            && captures::victims_value(earlier.board(), last) + A_PIECE
                > captures::victims_value(board, mv)
            && Capture::of(earlier.board(), last).is_some()
    });
    match (Capture::of(board, mv), verdict.praise) {
        _ if took_back => None,
        (Some(capture), _)
            if captures::gain(board, mv) >= A_PIECE && capture.victim != Piece::Pawn =>
        {
            Some(phrase!(coach_won_piece, piece = capture.victim))
        }
        (_, Some((_, Some(tactic @ Achievement::Material(_)))))
            if captures::forced_gain(board, mv) >= A_PIECE =>
        {
            let subject = phrase!(reason_subject_move, san = notation::san(board, mv));
            Some(two_sentences(
                phrase!(coach_well_found),
                tactic.deed(subject),
            ))
        }
        _ => None,
    }
}

/// A threat of mate, or of winning a piece.
fn danger(game: &Game, stop: &StopFlag) -> Option<Advice> {
    let board = game.board();
    if captures::mate_in_one(board).is_some() {
        return None;
    }
    let threat = threat_in(game, stop)?;
    let passed = board.null_move()?;
    let wins = captures::gain(&passed, threat.mv).max(captures::forced_gain(&passed, threat.mv));
    let text = match threat.achievement.plain_victim() {
        _ if wins < A_PIECE => return None,
        _ if threat.achievement.mate_within(1) => {
            phrase!(coach_threatens_checkmate)
        }
        Some(placed) => phrase!(coach_in_danger, target = located(placed)),
        None => two_sentences(
            phrase!(coach_threat_is, san = threat.san),
            threat.achievement.deed(phrase!(reason_subject_that_move)),
        ),
    };
    Some(Advice {
        mv: Some(threat.mv),
        text: two_sentences(phrase!(coach_look_out), text),
    })
}

/// How to finish a won game, and a move to play once the pupil is getting nowhere.
fn guidance(game: &Game, stop: &StopFlag) -> Option<Advice> {
    let board = game.board();
    let side = game.mover();
    if rules::in_check(board) {
        return None;
    }
    let is_won = material::lead(board, side) >= WINNING_LEAD;
    let method = is_won.then(|| way_to_finish(board)).flatten();
    if !is_shuffling(game) {
        return method.map(|text| Advice { mv: None, text });
    }
    if captures::mate_in_one(board).is_some() {
        return Some(Advice {
            mv: None,
            text: phrase!(coach_mate_now),
        });
    }
    if let Some(method) = method {
        let best = Assessment::of(game, stop);
        let text = match best.score {
            Score::Mate(moves @ 2..=3) => {
                phrase!(coach_mate_soon, moves)
            }
            _ => two_sentences(method, phrase!(coach_arrow_shows_how)),
        };
        return Some(Advice {
            mv: best.line.first().copied(),
            text,
        });
    }
    let Advice { mv, text } = hint(game, stop)?.advice;
    Some(Advice {
        mv,
        text: two_sentences(phrase!(coach_here_is_an_idea), text),
    })
}

fn is_shuffling(game: &Game) -> bool {
    let Some(first) = game.len().checked_sub(SHUFFLING) else {
        return false;
    };
    let mut own_moves = game.steps().skip(first).step_by(2);
    let is_developing = game.len() < 2 * SHUFFLING;
    !is_developing
        && own_moves
            .all(|(before, mv)| Capture::of(before.board(), mv).is_none() && mv.promotion.is_none())
}

/// The method, once the opponent has only its king and pawns.
fn way_to_finish(board: &Board) -> Option<Phrase> {
    let side = board.side_to_move();
    if (board.colors(!side) - board.pieces(Piece::Pawn)).len() > 1 {
        return None;
    }
    let [queens, rooks, pawns] = [Piece::Queen, Piece::Rook, Piece::Pawn]
        .map(|piece| board.colored_pieces(side, piece).len());
    Some(match (queens, rooks) {
        _ if queens + rooks > 1 => {
            phrase!(coach_method_two_pieces)
        }
        (1, _) => {
            phrase!(coach_method_queen)
        }
        _ if pawns > 0 => phrase!(coach_method_pawn),
        (_, 1) => phrase!(coach_method_rook),
        _ => phrase!(coach_method_corner),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::samples;

    const QUEEN_ODDS: &str = "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq";

    fn said(fen: &str, moves: &str) -> Option<Advice> {
        word(&samples::game(fen, moves), &StopFlag::default()).map(|word| word.advice)
    }

    #[test]
    fn a_hung_bishop_draws_a_word_even_a_queen_ahead_and_a_sound_move_none() {
        let game = samples::game(QUEEN_ODDS, "e4 e5");
        let objection = |text| {
            let mv = notation::parse(game.board(), text).unwrap();
            objection(&coach::judge(&game, mv, &StopFlag::default()).unwrap())
        };
        assert!(
            objection("Ba6")
                .unwrap()
                .to_string()
                .starts_with("Careful! Your bishop on a6 can be taken")
        );
        assert_eq!(objection("Nf3"), None);
    }

    #[test]
    fn it_speaks_of_a_threat_and_of_a_good_find_and_is_otherwise_silent() {
        let text = |moves| said(samples::START, moves).map(|advice| advice.text.to_string());
        assert_eq!(text("e4 e5"), None);
        assert_eq!(text("e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6"), None);
        assert_eq!(
            text("e4 e6 Bc4 d5 d3 b5").unwrap(),
            "Look out! Your bishop on c4 is in danger."
        );
        assert_eq!(
            text("e4 e5 Bc4 Nc6 Qh5").unwrap(),
            "Look out! Your opponent threatens checkmate."
        );
        assert_eq!(
            text("e4 e5 Nf3 Qg5 Nxg5 Nc6").unwrap(),
            "Well done! You won the queen."
        );
    }

    #[test]
    fn a_won_ending_gets_its_method_and_then_an_arrow() {
        let fen = "8/8/8/4k3/8/8/8/KQ6 w";
        let first = said(fen, "").unwrap();
        assert!(first.text.to_string().starts_with("Fence the king in") && first.mv.is_none());
        let shuffle = "Qc1 Ke6 Qb1 Ke5 ".repeat(10);
        assert!(said(fen, &shuffle).unwrap().mv.is_some());
    }
}
