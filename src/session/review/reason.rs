//! Why a move is bad, or good, in plain words. Each is read from a searched line; where no pattern
//! fits, the line itself is given.

use super::Assessment;
use super::tactic::{self, Pattern, Tactic};
use crate::ai::explain::trade::{self, Trade};
use crate::ai::search::Score;
use crate::chess::{Board, Capture, Move, Position, names, notation, rules};

fn mate_in(moves: i32) -> String {
    const SPELLED: [&str; 9] = [
        "one", "two", "three", "four", "five", "six", "seven", "eight", "nine",
    ];
    let spelled = usize::try_from(moves - 1)
        .ok()
        .and_then(|index| SPELLED.get(index));
    format!(
        "mate in {}",
        spelled.map_or(moves.to_string(), |word| (*word).into())
    )
}

fn shown(board: &Board, line: &[Move]) -> String {
    notation::line(board, trade::until_quiet(board, line), notation::san).join(" ")
}

/// What `mv` does wrong, as the rest of a sentence that begins with the move.
pub fn against(position: &Position, mv: Move, before: &Assessment, after: &Assessment) -> String {
    let (board, next) = (position.board(), &tactic::after(position.board(), &[mv]));
    match (before.score, after.score) {
        _ if !rules::has_legal_move(next) => return "gives stalemate".into(),
        (_, Score::Mate(moves @ 1..)) => return format!("allows {}", mate_in(moves)),
        (Score::Mate(moves @ 1..), _) => return format!("misses {}", mate_in(moves)),
        _ if after.line.is_empty() => return "ends the game in a draw".into(),
        _ => {}
    }
    let played = Trade::between(
        board,
        &tactic::after(next, trade::until_quiet(next, &after.line)),
    );
    let best = tactic::outcome(board, &before.line);
    let punishment = Tactic::of(next, &after.line).filter(|_| played.gain < best.gain.min(0));
    let takes_the_same = Capture::of(board, mv).is_some()
        && before.line.first().is_some_and(|best| best.to == mv.to);
    let chance =
        Tactic::of(board, &before.line).filter(|_| played.gain < best.gain && !takes_the_same);
    let (cost, reply) = (
        Trade {
            gain: -played.gain,
            won: played.given,
            given: played.won,
        }
        .describe(),
        shown(next, &after.line),
    );
    match (
        punishment.map(|tactic| (tactic.pattern, tactic.promotes)),
        chance,
    ) {
        (Some((Some(Pattern::Undefended(placed)), _)), _) => {
            format!("leaves {} undefended", tactic::name(placed))
        }
        (Some((Some(Pattern::Outweighed(taker, placed)), _)), _) => {
            format!(
                "lets a {} take {}",
                names::piece(taker),
                tactic::name(placed)
            )
        }
        (Some((Some(pattern), _)), _) => format!("allows {}", pattern.noun()),
        (Some((None, true)), _) => format!("lets a pawn promote, after {reply}"),
        (Some((None, false)), _) => format!("loses {cost}, after {reply}"),
        (
            None,
            Some(Tactic {
                pattern: Some(pattern),
                ..
            }),
        ) => format!("misses {}", pattern.noun()),
        (None, Some(chance)) => format!(
            "misses {}, which {}",
            shown(board, &before.line),
            chance.gain()
        ),
        (None, None) => format!("allows {reply}"),
    }
}

/// What the best move achieves, if it mates or wins material.
pub fn achievement(board: &Board, assessment: &Assessment) -> Option<String> {
    Some(match assessment.score {
        Score::Mate(1) => "is checkmate".into(),
        Score::Mate(moves @ 1..) => format!("forces {}", mate_in(moves)),
        _ => match Tactic::of(board, &assessment.line)? {
            Tactic {
                pattern: Some(Pattern::Undefended(placed) | Pattern::Outweighed(_, placed)),
                ..
            } => format!("wins {}", tactic::name(placed)),
            Tactic {
                pattern: Some(pattern),
                ..
            } => format!("makes {}", pattern.noun()),
            // The sentence has already named the first move.
            tactic if trade::until_quiet(board, &assessment.line).len() == 1 => tactic.gain(),
            tactic => format!("{}, by {}", tactic.gain(), shown(board, &assessment.line)),
        },
    })
}

/// What is good about the best move. `threat` is the opponent's best line, were it their turn.
pub fn in_favour(
    board: &Board,
    assessment: &Assessment,
    threat: Option<(&Board, &Assessment)>,
) -> String {
    let rescue = || {
        let (passed, threat) =
            threat.filter(|(passed, threat)| achievement(passed, threat).is_some())?;
        let (&mv, &strike) = (assessment.line.first()?, threat.line.first()?);
        let holds = assessment.score.rank() > -threat.score.rank()
            && tactic::outcome(board, &assessment.line).gain >= 0;
        match Capture::of(passed, strike).filter(|capture| {
            capture.square == mv.from
                && assessment.line.get(1).is_none_or(|reply| reply.to != mv.to)
        }) {
            _ if !holds || matches!(assessment.score, Score::Mate(_)) => None,
            Some(capture) => Some(format!(
                "saves the {} on {}",
                names::piece(capture.victim),
                mv.from
            )),
            None => Some(format!(
                "meets the threat of {}",
                notation::san(passed, strike)
            )),
        }
    };
    achievement(board, assessment)
        .or_else(rescue)
        .unwrap_or_else(|| format!("holds up best: {}", shown(board, &assessment.line)))
}
