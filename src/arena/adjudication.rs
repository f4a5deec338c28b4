//! Adjudication: ending a game early when both players' scores agree on the result.

use crate::ai::eval::Centipawns;
use crate::chess::{Color, Ending, Outcome};

const WINNING: Centipawns = 1000;
const PLIES_WINNING: usize = 8;
const LEVEL: Centipawns = 10;
const PLIES_LEVEL: usize = 16;
const EARLIEST_DRAW: usize = 80;

/// Returns the adjudicated result, if there is one. `leads` holds the score that the mover reported for
/// each move so far, from White's point of view.
pub fn adjudicate(leads: &[Option<Centipawns>]) -> Option<Outcome> {
    let agreed = |plies: usize, test: fn(Centipawns) -> bool| {
        leads.len() >= plies
            && leads
                .iter()
                .rev()
                .take(plies)
                .all(|lead| lead.is_some_and(test))
    };
    if agreed(PLIES_WINNING, |lead| lead >= WINNING) {
        Some(Outcome::win(Color::White, Ending::Adjudication))
    } else if agreed(PLIES_WINNING, |lead| lead <= -WINNING) {
        Some(Outcome::win(Color::Black, Ending::Adjudication))
    } else {
        (leads.len() >= EARLIEST_DRAW && agreed(PLIES_LEVEL, |lead| lead.abs() <= LEVEL))
            .then(|| Outcome::draw(Ending::Adjudication))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_sides_must_agree_for_long_enough() {
        let result = |pair: [Option<Centipawns>; 2], moves| {
            adjudicate(&pair.repeat(moves)).map(|outcome| outcome.result())
        };
        assert_eq!(
            [3, 4].map(|moves| result([Some(-1200); 2], moves)),
            [None, Some("0-1")]
        );
        assert_eq!(
            [39, 40].map(|moves| result([Some(5), Some(-5)], moves)),
            [None, Some("1/2-1/2")]
        );
        assert_eq!(
            [
                result([Some(1200), Some(300)], 50),
                result([Some(1200), None], 50)
            ],
            [None, None]
        );
    }
}
