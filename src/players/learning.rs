//! Which of a game's players learn from it.

use super::PlayerSpec;
use crate::chess::{Color, Ending, Outcome};

/// The name of each learner that played in the game, with its side or sides. A forfeit teaches nothing.
pub fn pupils(
    players: [Option<&PlayerSpec>; Color::NUM],
    outcome: &Outcome,
) -> Vec<(String, Vec<Color>)> {
    match players.map(|player| {
        if outcome.ending == Ending::Forfeit {
            return None;
        }
        player?.learner()
    }) {
        [Some(white), Some(black)] if white == black => vec![(white.into(), Color::ALL.into())],
        names => Color::ALL
            .into_iter()
            .filter_map(|side| Some((names[side as usize]?.into(), vec![side])))
            .collect(),
    }
}
