//! Help during a game. Each answer takes a search or two, so call these functions from a background job.

use super::reason::Achievement;
use super::{Assessment, Motif, Reason, Review, Verdict, captures, positional};
use crate::ai::algorithms::casual::{Casual, level::RATINGS};
use crate::ai::eval::Centipawns;
use crate::ai::search::{Memory, Score};
use crate::ai::stop_flag::StopFlag;
use crate::chess::{Color, Game, Move, NULL_MOVE, names, notation, rules};

/// An AI accepts a draw at a score of `BEHIND` or less. After move `LEVEL.1`, or with few pieces left,
/// it accepts at `LEVEL.0` or less.
const BEHIND: Centipawns = -100;
const LEVEL: (Centipawns, u16) = (25, 25);
const OPENING_MOVES: u16 = 8;
/// A sound move loses at most this share of a game.
const SOUND_LOSS: f32 = 0.04;

/// A move to point at, and a sentence.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub mv: Option<Move>,
    pub text: String,
}

/// A hint, which is given a step at a time: the idea, then the piece, then the move.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub idea: String,
    pub advice: Advice,
}

/// What the opponent could achieve if it were their turn, with the move in algebraic notation too.
fn threat_in(game: &Game, stop: &StopFlag) -> Option<(Move, String, Achievement)> {
    let passed = Game::new(game.position().after(NULL_MOVE)?);
    let assessment = Assessment::of(&passed, stop);
    let &mv = assessment.line.first()?;
    Some((
        mv,
        notation::san(passed.board(), mv),
        Achievement::of(passed.board(), &assessment, 0)?,
    ))
}

/// Returns `None` if there is no legal move.
pub fn hint(game: &Game, stop: &StopFlag) -> Option<Hint> {
    hint_from(
        game,
        &Assessment::of(game, stop),
        usual_opening_move(game, stop),
        || threat_in(game, stop),
    )
}

/// The sound move that strong players like best early in a game. Many moves are about as good there, and
/// the search's own choice among them may be one that no teacher would show.
fn usual_opening_move(game: &Game, stop: &StopFlag) -> Option<Move> {
    let board = game.board();
    let is_opening = board.fullmove_number() <= OPENING_MOVES && board.occupied().len() >= 28;
    let prediction = is_opening.then(|| Casual::rated(*RATINGS.end()).predict(game, stop))??;
    let likeliest = prediction.choices.first()?;
    (likeliest.loss <= SOUND_LOSS).then(|| likeliest.mv())
}

impl Review {
    /// A hint towards the best move after `ply` half-moves. It needs no search.
    pub fn hint(&self, ply: usize) -> Option<Hint> {
        let threat = || {
            let verdict = self.verdict(ply)?;
            let (Some((_, Reason::Allows(threat))), &strike) =
                (&verdict.fault, verdict.played.get(1)?)
            else {
                return None;
            };
            // It was a threat only if the reply was there to be played before the move.
            let passed = self.game.position_at(ply).board().null_move()?;
            (passed.is_legal(strike)
                && strike.to != verdict.played[0].to
                && captures::gain(&passed, strike) > 0)
                .then(|| (strike, notation::san(&passed, strike), threat.clone()))
        };
        hint_from(
            &self.game.up_to(ply),
            self.assessments[ply].as_ref()?,
            None,
            threat,
        )
    }
}

fn hint_from(
    game: &Game,
    assessment: &Assessment,
    usual: Option<Move>,
    threat: impl FnOnce() -> Option<(Move, String, Achievement)>,
) -> Option<Hint> {
    let board = game.board();
    let mut mv = *assessment.line.first()?;
    let holds = !matches!(assessment.score, Score::Mate(..0)) && captures::gain(board, mv) >= 0;
    let (idea, deed) = match Achievement::of(board, assessment, 0) {
        Some(achievement) => (achievement.motif().as_idea().into(), achievement.deed()),
        None if rules::in_check(board) => (
            "You are in check. Can you capture, block or move away?".into(),
            "is the best answer to the check".into(),
        ),
        None => match threat().filter(|_| holds) {
            Some((strike, san, threat)) => match board
                .piece_on(strike.to)
                .filter(|_| threat.motif() == Motif::HangingPiece)
            {
                Some(piece) => (
                    format!(
                        "Your {} on {} is in danger.",
                        names::piece(piece),
                        strike.to
                    ),
                    format!("deals with the threat to your {}", names::piece(piece)),
                ),
                None => (
                    "Your opponent has a threat. Find it, and stop it.".into(),
                    format!("meets the threat of {san}"),
                ),
            },
            None => {
                mv = usual.unwrap_or(mv);
                let deed = match usual {
                    Some(_) => "is what strong players like here",
                    None => "is what the Master would play",
                };
                (positional::idea(board, mv).as_idea().into(), deed.into())
            }
        },
    };
    Some(Hint {
        idea,
        advice: Advice {
            mv: Some(mv),
            text: match notation::san(board, mv) {
                san if san.starts_with("O-O") => format!("Castling, {san}, {deed}."),
                san => format!("{san} {deed}."),
            },
        },
    })
}

pub fn threat(game: &Game, stop: &StopFlag) -> Advice {
    let (mv, text) = match threat_in(game, stop) {
        Some((mv, san, threat)) => (
            Some(mv),
            format!("The threat is {san}, which {}.", threat.deed()),
        ),
        None if rules::in_check(game.board()) => {
            (None, "You are in check, and must answer that first.".into())
        }
        None => (None, "Nothing is threatened at once.".into()),
    };
    Advice { mv, text }
}

/// What a move achieves against the best defence.
pub fn achievement(game: &Game, mv: Move, stop: &StopFlag) -> Option<Achievement> {
    Achievement::of(
        game.board(),
        &Assessment::among(&[mv], &Memory::default(), game, stop),
        0,
    )
}

/// Judges a move. Returns `None` if it is not legal.
pub fn judge(game: &Game, mv: Move, stop: &StopFlag) -> Option<Verdict> {
    judge_against(game, &Assessment::of(game, stop), mv, stop)
}

/// Like [`judge`], for a position that has been assessed already.
pub fn judge_against(
    game: &Game,
    before: &Assessment,
    mv: Move,
    stop: &StopFlag,
) -> Option<Verdict> {
    let mut after = game.clone();
    after.play(mv).ok()?;
    Some(Verdict::new(
        &after,
        game.len(),
        before,
        &Assessment::of_last(&after, stop),
    ))
}

/// Returns `Ok` if `side` accepts a draw in this position, or else its reason for declining.
pub fn consider_draw(game: &Game, side: Color, stop: &StopFlag) -> Result<(), &'static str> {
    let lead = Assessment::of(game, stop).score.lead(game.board())
        * if game.mover() == side { 1 } else { -1 };
    let is_late = game.board().fullmove_number() > LEVEL.1 || game.board().occupied().len() <= 10;
    match lead {
        ..=BEHIND => Ok(()),
        _ if lead <= LEVEL.0 && is_late => Ok(()),
        _ if lead <= -BEHIND && !is_late => Err("there is still a lot to play for"),
        _ => Err("it thinks that it stands better"),
    }
}
