//! Help during a game. Each answer takes a search or two, so call these functions from a background job.

use super::{Assessment, Verdict, reason};
use crate::ai::eval::Centipawns;
use crate::ai::stop_flag::StopFlag;
use crate::chess::{Color, Game, Move, NULL_MOVE, notation};

/// An AI accepts a draw at a score of `BEHIND` or less. After move `LEVEL.1`, or with few pieces left,
/// it accepts at `LEVEL.0` or less.
const BEHIND: Centipawns = -100;
const LEVEL: (Centipawns, u16) = (25, 25);

/// A move to point at, and a sentence.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub mv: Option<Move>,
    pub text: String,
}

/// Returns the game after a null move, with the opponent's best line there. Returns `None` in check.
fn after_null_move(game: &Game, stop: &StopFlag) -> Option<(Game, Assessment)> {
    let passed = Game::new(game.position().after(NULL_MOVE)?);
    let assessment = Assessment::of(&passed, stop);
    Some((passed, assessment))
}

pub fn hint(game: &Game, stop: &StopFlag) -> Advice {
    let (assessment, threat) = (Assessment::of(game, stop), after_null_move(game, stop));
    let why = reason::in_favour(
        game.board(),
        &assessment,
        threat
            .as_ref()
            .map(|(passed, threat)| (passed.board(), threat)),
    );
    let mv = assessment.line.first().copied();
    Advice {
        mv,
        text: mv.map_or("There is no move to make.".into(), |mv| {
            format!("{} {why}.", notation::san(game.board(), mv))
        }),
    }
}

pub fn threat(game: &Game, stop: &StopFlag) -> Advice {
    let Some((passed, threat)) = after_null_move(game, stop) else {
        return Advice {
            mv: None,
            text: "You are in check, and must answer that first.".into(),
        };
    };
    let Some((&mv, what)) = threat
        .line
        .first()
        .zip(reason::achievement(passed.board(), &threat))
    else {
        return Advice {
            mv: None,
            text: "Nothing is threatened at once.".into(),
        };
    };
    Advice {
        mv: Some(mv),
        text: format!(
            "The threat is {}, which {what}.",
            notation::san(passed.board(), mv)
        ),
    }
}

/// Judges a move. Returns `None` if it is not legal.
pub fn judge(game: &Game, mv: Move, stop: &StopFlag) -> Option<Verdict> {
    let mut after = game.clone();
    after.play(mv).ok()?;
    Some(Verdict::new(
        game.position(),
        mv,
        &Assessment::of(game, stop),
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
