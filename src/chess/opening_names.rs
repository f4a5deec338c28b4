//! The names of the openings, from lichess's CC0 list by way of the esca crate.

use super::Game;

/// No named opening is longer than this many half-moves.
const LONGEST: usize = 40;

/// Names the last known opening position in the game's first `plies` half-moves: "C50 Italian Game".
pub fn name(game: &Game, plies: usize) -> Option<String> {
    let named = |ply| {
        esca::openings::lookup(&esca::Position::from_fen(&game.position_at(ply).to_string()).ok()?)
    };
    (1..=plies.min(LONGEST))
        .rev()
        .filter(|_| !game.start().is_chess960())
        .find_map(named)
        .map(|opening| opening.to_string())
}

#[cfg(test)]
mod tests {
    use crate::chess::samples;

    #[test]
    fn the_last_named_position_gives_the_name_by_any_route() {
        let game = samples::game(samples::START, "Nf3 Nc6 e4 e5 Bc4 Rb8 Rg1");
        assert_eq!(
            [0, 7].map(|plies| super::name(&game, plies)),
            [None, Some("C50 Italian Game".into())]
        );
    }
}
