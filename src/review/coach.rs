//! Help during a game. Each answer takes a search or two, so call these functions from a background job.

use super::captures::A_PIECE;
pub use super::hint::{Advice, Hint, hint};
use super::hint::{Threat, threat_in};
use super::wording::two_sentences;
use super::{Achievement, Assessment, Verdict};
use crate::ai::eval::Centipawns;
use crate::ai::search::{Memory, Score};
use crate::ai::stop_flag::StopFlag;
use crate::chess::{Color, Game, Move, rules};

/// An AI accepts a draw at a score of `BEHIND` or less. After move `LEVEL.1`, or with few pieces left,
/// it accepts at `LEVEL.0` or less.
const BEHIND: Centipawns = -100;
const LEVEL: (Centipawns, u16) = (25, 25);

/// An answer is as good as the best within this many points of winning chances, and a tenth of the score.
const AS_GOOD: f64 = 3.0;
const NEARLY_AS_GOOD: Centipawns = 100;
const CLEARLY_WORSE: Centipawns = 200;
const FIRST_LOOK_NODES: u64 = 300_000;
const SECOND_LOOK_NODES: u64 = 900_000;

pub fn threat(game: &Game, stop: &StopFlag) -> Advice {
    let (mv, text) = match threat_in(game, stop) {
        Some(Threat {
            mv,
            san,
            achievement,
        }) => (
            Some(mv),
            two_sentences(
                phrase!(coach_threat_is, san),
                achievement.deed(phrase!(reason_subject_that_move)),
            ),
        ),
        None if rules::in_check(game.board()) => (None, phrase!(coach_answer_check_first)),
        None => (None, phrase!(coach_no_threat)),
    };
    Advice { mv, text }
}

/// What a move achieves against the best defence.
pub fn achievement(game: &Game, mv: Move, stop: &StopFlag) -> Option<Achievement> {
    Achievement::of(
        game.board(),
        &Assessment::among(&[mv], &Memory::default(), game, stop),
        None,
    )
}

/// Judges a move. Returns `None` if it is not legal.
pub fn judge(game: &Game, mv: Move, stop: &StopFlag) -> Option<Verdict> {
    let mut after = game.clone();
    after.play(mv).ok()?;
    Some(Verdict::new(
        &after,
        game.len(),
        &Assessment::of(game, stop),
        &Assessment::of_last(&after, stop),
    ))
}

/// How an answer to an exercise compares with the expected one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    AsGood,
    NearlyAsGood,
    Worse,
}

/// Judges an answer to an exercise, by searching it and the expected one alike, and deeper than a review does. Scores
/// waver from one depth to the next, so an answer that falls only a little short gets a second and deeper look.
pub fn judge_answer(
    game: &Game,
    best: Move,
    mv: Move,
    stop: &StopFlag,
) -> Option<(Verdict, Answer)> {
    let look = |nodes| [best, mv].map(|mv| Assessment::of_move(nodes, mv, game, stop));
    let [wanted, own] = look(FIRST_LOOK_NODES);
    let (verdict, answer) = compare(game, mv, &wanted, &own)?;
    let is_close = matches!((wanted.score, own.score), (Score::Cp(wanted), Score::Cp(own)) if wanted - own < CLEARLY_WORSE);
    if answer != Answer::Worse || !is_close {
        return Some((verdict, answer));
    }
    let [wanted, own] = look(SECOND_LOOK_NODES);
    compare(game, mv, &wanted, &own)
}

/// `before` is the search of the expected move, and `own` that of `mv`.
fn compare(
    game: &Game,
    mv: Move,
    before: &Assessment,
    own: &Assessment,
) -> Option<(Verdict, Answer)> {
    let board = game.board();
    let answer = match (before.score, own.score) {
        (wanted, found) if found.rank() >= wanted.rank() => Answer::AsGood,
        (Score::Cp(wanted), Score::Cp(found)) => {
            let is_level = own.chances(board) >= before.chances(board) - AS_GOOD;
            match wanted - found {
                gap if is_level && 10 * gap <= wanted.abs().max(A_PIECE) => Answer::AsGood,
                ..NEARLY_AS_GOOD => Answer::NearlyAsGood,
                _ => Answer::Worse,
            }
        }
        _ => Answer::Worse,
    };
    let mut played = game.clone();
    played.play(mv).ok()?;
    let after = Assessment {
        score: match own.score {
            Score::Mate(moves @ 1..) => Score::Mate(1 - moves),
            Score::Mate(moves) => Score::Mate(-moves),
            score => Score::Cp(-score.lead(board)),
        },
        line: own.line.get(1..)?.into(),
        people: None,
    };
    let verdict = Verdict::new(&played, game.len(), before, &after);
    let answer = if verdict.fault.is_none() {
        answer
    } else {
        Answer::Worse
    };
    Some((verdict, answer))
}

/// Why an AI declines a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    TooEarly,
    StandsBetter,
}

/// Returns `Ok` if `side` accepts a draw in this position, or else its reason for declining.
pub fn consider_draw(game: &Game, side: Color, stop: &StopFlag) -> Result<(), Refusal> {
    let lead = Assessment::of(game, stop).score.lead(game.board())
        * if game.mover() == side { 1 } else { -1 };
    let is_late = game.board().fullmove_number() > LEVEL.1 || game.board().occupied().len() <= 10;
    match lead {
        ..=BEHIND => Ok(()),
        _ if lead <= LEVEL.0 && is_late => Ok(()),
        _ if lead <= -BEHIND && !is_late => Err(Refusal::TooEarly),
        _ => Err(Refusal::StandsBetter),
    }
}
