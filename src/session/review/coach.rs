//! Help during a game. Each answer takes a search or two, so ask from a job.

use super::{Assessment, Verdict, reason};
use crate::ai::eval::Centipawns;
use crate::ai::stop_flag::StopFlag;
use crate::chess::{Color, Game, Move, NULL_MOVE, notation};

/// An AI takes a draw when it is this far behind, or when it is level after so many moves.
const BEHIND: Centipawns = -100;
const LEVEL: (Centipawns, u16) = (25, 25);

/// A move to point at, and a sentence.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub mv: Option<Move>,
    pub text: String,
}

/// The game after a pass, with what the opponent would do then. There is no passing in check.
fn if_passed(game: &Game, stop: &StopFlag) -> Option<(Game, Assessment)> {
    let passed = Game::new(game.position().after(NULL_MOVE)?);
    let assessment = Assessment::of(&passed, stop);
    Some((passed, assessment))
}

pub fn hint(game: &Game, stop: &StopFlag) -> Advice {
    let (assessment, threat) = (Assessment::of(game, stop), if_passed(game, stop));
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
    let Some((passed, threat)) = if_passed(game, stop) else {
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

/// `None` if the move is not legal.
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

/// Whether `side` takes a draw in this position, or else why not.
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
