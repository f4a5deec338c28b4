//! The reason for a move in one plain sentence. It says only what the candidates show.

use super::trade::{self, Trade};
use super::{Explanation, PlayedMove, TieBreak};
use crate::ai::eval::nnue::MOVED_TERM;
use crate::ai::eval::{Centipawns, EvalChoice, Gain, GainStep};
use crate::ai::search::{Candidate, Report, Score};
use crate::chess::{Board, Capture, Game, Move, legal_moves, names, notation};
use crate::text::words;

/// A lead this large over the second-best move is given as the reason for a move.
const CLEAR_LEAD: Centipawns = 100;
/// No sentence holds more half-moves than this.
const LONGEST_LINE: usize = 4;

pub fn obvious(game: &Game, report: &Report) -> Option<String> {
    Some(match report.score {
        Some(Score::Mate(1)) => "It is checkmate.".into(),
        _ if legal_moves(game.board()).len() == 1 => Explanation::ONLY_MOVE.into(),
        Some(Score::Mate(moves @ 1..)) => format!("It forces mate in {moves}."),
        Some(Score::Mate(_)) => {
            "It sees that every move loses to mate, and none holds out longer than this.".into()
        }
        Some(_) => return None,
        None => "It gave no score for this move.".into(),
    })
}

/// Writes as much of a line as a sentence can hold.
fn in_san(board: &Board, moves: &[Move]) -> String {
    notation::line(
        board,
        &moves[..moves.len().min(LONGEST_LINE)],
        notation::san,
    )
    .join(" ")
}

pub fn expected_line(game: &Game, pv: &[Move]) -> String {
    format!(
        "It expects {}.",
        in_san(game.board(), trade::until_quiet(game.board(), pv))
    )
}

pub fn from_scores(
    played: &PlayedMove,
    eval: &EvalChoice,
    candidates: &[Candidate],
) -> Option<String> {
    let board = played.game.board();
    let mv = played.report.best;
    let chosen = candidates.iter().find(|candidate| candidate.pv[0] == mv)?;
    let mut end = played.game.clone();
    let line = trade::until_quiet(board, &chosen.pv);
    _ = line.iter().try_for_each(|&mv| end.play(mv));
    if let Some(outcome) = end.outcome() {
        return Some(format!(
            "It sees nothing better than a draw by {}.",
            outcome.ending.label()
        ));
    }
    match trade(board, mv, end.board()) {
        Some(trade) if line.len() > 1 => Some(format!(
            "It expects to {trade}, {} {}.",
            if line.len() > LONGEST_LINE {
                "starting with"
            } else {
                "after"
            },
            in_san(board, line)
        )),
        Some(trade) => Some(format!("It expects to {trade}.")),
        None => quiet_reason(eval, played, chosen, candidates),
    }
}

/// Describes the trade, as in "gain a rook for a knight". Returns `None` unless the mover ends up ahead, or
/// ends up level after starting the exchange itself with `first`.
fn trade(now: &Board, first: Move, end: &Board) -> Option<String> {
    let trade = Trade::between(now, end);
    match (trade.gain, Capture::of(now, first)) {
        (1.., _) => Some(format!(
            "{} {}",
            if trade.given.is_empty() {
                "win"
            } else {
                "gain"
            },
            trade.describe()
        )),
        (0, Some(_)) if !trade.won.is_empty() => {
            Some(format!("trade {} for {}", trade.given, trade.won))
        }
        (0, Some(capture)) => Some(format!("trade {}s", names::piece(capture.victim))),
        _ => None,
    }
}

fn quiet_reason(
    eval: &EvalChoice,
    played: &PlayedMove,
    chosen: &Candidate,
    candidates: &[Candidate],
) -> Option<String> {
    match (chosen.score, candidates.get(1).map(|next| next.score)) {
        (_, Some(Score::Mate(..0))) => return Some("Every other move loses to mate.".into()),
        (Score::Cp(best), Some(Score::Cp(next))) if best - next >= CLEAR_LEAD => {
            return Some(format!(
                "Every other move comes out at least {} worse.",
                pawns(best - next)
            ));
        }
        _ => {}
    }
    let reason = eval.gain(played.game, chosen.pv[0]).map(|gain| match gain {
        Gain::Piece(GainStep { piece, from, to }, cp) => {
            format!(
                "The {} gains {} by leaving {from} for {to}",
                names::piece(piece),
                pawns(cp)
            )
        }
        Gain::Term(MOVED_TERM, cp) => format!("The move itself gains {}", pawns(cp)),
        Gain::Term(name, cp) => format!(
            "It gains {} in {}",
            pawns(cp),
            words::from_identifier(name).to_lowercase()
        ),
    });
    match (
        reason,
        candidates
            .iter()
            .filter(|other| other.score == chosen.score)
            .count(),
    ) {
        (Some(reason), ..=1) => Some(format!("{reason}.")),
        (Some(reason), equals) => Some(match played.tie_break {
            TieBreak::Random => {
                format!("{reason}; it picked at random among {equals} equal moves.")
            }
            TieBreak::First => format!("{reason}; it took the first of {equals} equal moves."),
        }),
        (None, ..=1) => None,
        (None, equals) => Some(match played.tie_break {
            TieBreak::Random => {
                format!("It picked at random among {equals} moves that score the same.")
            }
            TieBreak::First => format!("It took the first of {equals} moves that score the same."),
        }),
    }
}

fn pawns(cp: Centipawns) -> String {
    format!("{:.2}", f64::from(cp) / 100.0)
}
