//! Minimax, alpha-beta and ordered alpha-beta, set to give the same answer as one another.

use crate::player::BuiltIn;
use crate::search::{ALPHA_BETA, MINIMAX, Settings};

/// Each with its name, from the most work to the least. They share `player`'s evaluator, depth and
/// seed; none has quiescence, since minimax has none.
pub fn rivals(player: &BuiltIn) -> [(&'static str, BuiltIn); 3] {
    [
        ("Minimax", &MINIMAX, false),
        ("Alpha-beta", &ALPHA_BETA, false),
        ("Alpha-beta, captures first", &ALPHA_BETA, true),
    ]
    .map(|(name, algorithm, order)| {
        let settings = Settings {
            order,
            quiesce: false,
            ..player.settings.clone()
        };
        (
            name,
            BuiltIn {
                algorithm,
                settings,
                seed: player.seed,
            },
        )
    })
}
