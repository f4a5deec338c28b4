//! Rating the saved stages of a learner, by matches against two fixed levels.

use std::time::Duration;

use super::{MatchPool, Plan, Tally};
use crate::ai::algorithms::learner as algorithm;
use crate::ai::stop_flag::StopFlag;
use crate::jobs::Waker;
use crate::players::learner::{Learner, LearnerError, LearnerRating, LearnerStage, LearnerStore};
use crate::players::{PlayerSpec, rating};

const REFERENCE_LEVELS: [u16; 2] = [1600, 1900];
const GAMES_EACH: u32 = 30;

/// Rates the next stage that is due a rating. Returns false if there is none, or if it was stopped first.
pub fn rate_next(
    learners: &LearnerStore,
    name: &str,
    cores: usize,
    stop: &StopFlag,
) -> Result<bool, LearnerError> {
    let learner = learners.read(name)?;
    let Some(stage) = learner.unrated_stage() else {
        return Ok(false);
    };
    let Some(rating) = examine(&learner, stage, cores, stop)? else {
        return Ok(false);
    };
    learners
        .update(name, |learner| learner.rate(stage, rating))
        .map(|_| true)
}

fn examine(
    learner: &Learner,
    stage: &LearnerStage,
    cores: usize,
    stop: &StopFlag,
) -> Result<Option<LearnerRating>, LearnerError> {
    let eval = learner.evaluator(stage.tables().map_err(LearnerError::Store)?);
    let candidate = PlayerSpec::of(algorithm::LearnerSearch {
        eval,
        ..Default::default()
    });
    let mut games = Vec::new();
    let mut total = Tally::default();
    for reference in REFERENCE_LEVELS {
        let players =
            [candidate.clone(), PlayerSpec::level(reference)].map(|player| (player.name(), player));
        // The same openings each time make the stages easier to compare.
        let plan = Plan {
            seed: reference.into(),
            concurrency: cores,
            ..Plan::new(players, GAMES_EACH)
        };
        let mut tournament = MatchPool::start(plan, None, Waker::default());
        while !tournament.is_over() {
            if stop.is_raised() {
                return Ok(None);
            }
            tournament.poll(Duration::from_millis(50));
        }
        let tally = tournament.state().standings.between(0, 1);
        games.push((
            f64::from(reference),
            tally.points() / f64::from(GAMES_EACH),
            1.0,
        ));
        total = total.plus(tally);
    }
    let error = total.elo().map_or(0.0, |elo| elo.error());
    Ok(Some(LearnerRating {
        elo: rating::performance(&games).round() as i32,
        error: error.min(999.0).round() as i32,
    }))
}
