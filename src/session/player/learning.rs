//! Letting the learners among a game's players learn from it.

use super::PlayerSpec;
use crate::chess::{Color, Ending, Game, Outcome};
use crate::session::learner::{Change, LearnerError, LearnerStore};

/// Trains each learner that played in the game, once even if it played both sides. A forfeit is skipped.
pub fn teach(
    learners: &LearnerStore,
    players: [Option<&PlayerSpec>; Color::NUM],
    game: &Game,
    outcome: &Outcome,
) -> Result<Vec<Change>, LearnerError> {
    let seated = players.map(|player| {
        player?
            .learner()
            .filter(|_| outcome.ending != Ending::Forfeit)
    });
    let mut names: Vec<&str> = seated.into_iter().flatten().collect();
    names.dedup();
    let teach = |name| {
        let sides: Vec<Color> = Color::ALL
            .into_iter()
            .filter(|&side| seated[side as usize] == Some(name))
            .collect();
        learners.teach(name, game, outcome.winner, &sides)
    };
    names.into_iter().map(teach).collect()
}
