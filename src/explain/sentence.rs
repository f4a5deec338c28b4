//! The reason for a move in one plain sentence. It says only what the candidates show.

use super::Candidate;
use super::trade::{self, Trade};
use super::worksheet::Worksheet;
use crate::chess::{
    Board, Capture, Game, Move, Piece, landing_square, legal_moves, names, notation,
};
use crate::eval::nnue::TEMPO_TERM;
use crate::eval::pst::SQUARE_TERMS;
use crate::eval::{Centipawns, EvalChoice, Term, sign};
use crate::player::PlayerSpec;
use crate::search::Opinion;
use crate::words;

/// A move this far ahead of the next is worth remarking on for that alone.
const CLEAR_LEAD: Centipawns = 100;
/// A network's opinion must change by this much to count as a reason.
const FAINTEST: Centipawns = 5;

pub fn write(
    player: &PlayerSpec,
    game: &Game,
    mv: Move,
    candidates: &[Candidate],
    worksheet: Option<&Worksheet>,
) -> String {
    let (board, legal) = (game.board(), legal_moves(game.board()).len());
    let Some(chosen) = candidates.iter().find(|candidate| candidate.line[0] == mv) else {
        return match player.built_in() {
            Some(_) if legal == 1 => "It was the only legal move.".into(),
            Some(built_in) if built_in.evaluator().is_none() => {
                format!("It drew lots among its {legal} legal moves.")
            }
            _ => "It gave no score for this move.".into(),
        };
    };
    let (mut end, near) = (game.clone(), trade::settled(board, &chosen.line));
    _ = near.iter().try_for_each(|&mv| end.play(mv));
    let line = notation::line(board, near, notation::san).join(" ");
    match (chosen.score, worksheet, player.evaluator()) {
        (Opinion::Mate(1), ..) => "It is checkmate.".into(),
        _ if legal == 1 => "It was the only legal move.".into(),
        (Opinion::Mate(moves @ 1..), ..) => format!("It forces mate in {moves}."),
        (Opinion::Mate(_), ..) => {
            "It sees that every move loses to mate, and none holds out longer than this.".into()
        }
        (_, Some(worksheet), _) => worksheet.sentence(board),
        (_, _, None) => format!("It expects {line}."),
        (_, _, Some(_)) if let Some(outcome) = end.outcome() => format!(
            "It sees nothing better than a draw by {}.",
            outcome.ending.label()
        ),
        (_, _, Some(eval)) => {
            let after = if near.len() > 1 {
                format!(", after {line}")
            } else {
                String::new()
            };
            trade(board, mv, end.board())
                .map(|trade| format!("It expects to {trade}{after}."))
                .unwrap_or_else(|| {
                    quiet_reason(eval, game, chosen, candidates, player.as_level().is_some())
                })
        }
    }
}

/// "gain a rook for a knight". `None` unless the mover ends up ahead, or level after starting the
/// exchange itself with `first`.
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
            trade.spoils()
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
    game: &Game,
    chosen: &Candidate,
    candidates: &[Candidate],
    misjudges: bool,
) -> String {
    let (board, mv) = (game.board(), chosen.line[0]);
    let equals = candidates
        .iter()
        .filter(|other| other.score == chosen.score)
        .count();
    match (chosen.score, candidates.get(1).map(|next| next.score)) {
        (_, Some(Opinion::Mate(..0))) => return "Every other move loses to mate.".into(),
        (Opinion::Cp(best), Some(Opinion::Cp(next))) if best - next >= CLEAR_LEAD => {
            return format!(
                "Every other move comes out at least {} worse.",
                pawns(best - next)
            );
        }
        _ => {}
    }
    let mut after = game.clone();
    _ = after.play(mv);
    let (old, new) = (eval.explain(game), eval.explain(&after));
    let view = sign(game.mover());
    let (piece, to) = (
        board.piece_on(mv.from).unwrap_or(Piece::Pawn),
        landing_square(board, mv),
    );
    let by_lot = if equals > 1 {
        format!("; lots were drawn among {equals} equal moves")
    } else {
        String::new()
    };
    let is_plain_step = to == mv.to
        && mv.promotion.is_none()
        && after.board().occupied().len() == board.occupied().len();
    let changes = old
        .iter()
        .zip(&new)
        .map(|(old, new)| (new.name, view * (new.cp() - old.cp())));
    let piece_gains = |gain| {
        format!(
            "The {} gains {} by leaving {} for {to}",
            names::piece(piece),
            pawns(gain),
            mv.from
        )
    };
    let reason = if eval.is_network() {
        // Any move stirs all of a network's terms, so the largest change says little.
        let own = view * (Term::sum_on(&new, to) - Term::sum_on(&old, mv.from));
        let whole: Centipawns = changes
            .filter(|&(name, _)| name != TEMPO_TERM)
            .map(|(_, gain)| gain)
            .sum();
        if is_plain_step && piece != Piece::King && own >= FAINTEST {
            Some(piece_gains(own))
        } else {
            (whole >= FAINTEST).then(|| {
                format!(
                    "It rates the whole position {} higher for this move",
                    pawns(whole)
                )
            })
        }
    } else {
        let largest = changes
            .skip(1)
            .max_by_key(|&(_, gain)| gain)
            .filter(|&(_, gain)| gain > 0);
        largest.map(|(name, gain)| {
            if is_plain_step && name == SQUARE_TERMS[piece as usize] {
                piece_gains(gain)
            } else {
                format!(
                    "It gains {} in {}",
                    pawns(gain),
                    words::from_identifier(name).to_lowercase()
                )
            }
        })
    };
    match reason {
        Some(reason) => format!("{reason}{by_lot}."),
        None if equals > 1 => format!("It drew lots among {equals} moves that score the same."),
        None if misjudges => {
            "It gains nothing at once, but looked best to it; at its level it misjudges.".into()
        }
        None => "It gains nothing at once, but looks best further on.".into(),
    }
}

fn pawns(cp: Centipawns) -> String {
    format!("{:.2}", f64::from(cp) / 100.0)
}
