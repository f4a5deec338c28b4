//! Positions of every kind, on which to try a piece of code.

use std::sync::LazyLock;

use super::{Game, Position, legal_moves};

/// The start, and then positions from games of random moves. Those go through checks, promotions and bare kings,
/// and put each piece on almost every square.
pub fn varied_positions() -> &'static [Position] {
    const GAMES: usize = 12;
    const LONGEST_GAME: usize = 300;
    const PLIES_APART: usize = 11;
    static POSITIONS: LazyLock<Vec<Position>> = LazyLock::new(|| {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut positions = vec![Position::default()];
        for _ in 0..GAMES {
            let mut game = Game::default();
            while game.len() < LONGEST_GAME
                && game.outcome().is_none()
                && let Some(mv) = rng.choice(legal_moves(game.board()))
                && game.play(mv).is_ok()
            {
                if game.len().is_multiple_of(PLIES_APART) {
                    positions.push(game.position().clone());
                }
            }
        }
        positions
    });
    &POSITIONS
}
