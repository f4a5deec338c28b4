//! The win rate model: the chances of a win, a draw and a loss, from the built-in network's score and the material
//! on the board. `scripts/bench chances` fits it to the network's own games.

use super::Score;
use crate::ai::eval::{Centipawns, material};
use crate::chess::{Board, Piece};

/// The material, in pawns, for which the model's two numbers are given. They are interpolated in between.
const MATERIAL: [f64; 3] = [14.0, 46.0, 78.0];
const EVEN_ODDS: [f64; 3] = [150.0, 150.0, 150.0];
const SPREAD: [f64; 3] = [70.0, 70.0, 70.0];
/// The normalised score that wins half of the games.
const PAWN: f64 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WinRate {
    /// The network's score that wins half of the games.
    even_odds: f64,
    /// How much more it takes to multiply the odds of a win by e.
    spread: f64,
}

impl WinRate {
    pub fn of(board: &Board) -> Self {
        let worth = |piece| material::value(piece) * board.pieces(piece).len() as Centipawns;
        let pawns = f64::from(Piece::ALL.map(worth).iter().sum::<Centipawns>()) / 100.0;
        let below = usize::from(pawns > MATERIAL[1]);
        let share =
            ((pawns - MATERIAL[below]) / (MATERIAL[below + 1] - MATERIAL[below])).clamp(0.0, 1.0);
        let between = |known: [f64; 3]| known[below] + share * (known[below + 1] - known[below]);
        Self {
            even_odds: between(EVEN_ODDS),
            spread: between(SPREAD),
        }
    }

    /// What the network's score is multiplied by to normalise it, so that +1.00 wins half of the games.
    pub fn scale(self) -> f64 {
        PAWN / self.even_odds
    }

    /// The chances of a win and of a loss, for a score in the network's own units.
    fn decisive(self, score: Score) -> [f64; 2] {
        match score {
            Score::Cp(cp) => [cp, -cp]
                .map(|cp| 1.0 / (1.0 + ((self.even_odds - f64::from(cp)) / self.spread).exp())),
            Score::Mate(1..) => [1.0, 0.0],
            _ => [0.0, 1.0],
        }
    }

    /// The expected result from 0 to 1, with a draw counting half, for a score in the network's own units.
    pub fn expectation(self, score: Score) -> f64 {
        let [win, loss] = self.decisive(score);
        (1.0 + win - loss) / 2.0
    }

    /// The wins, draws and losses in a thousand games, for a normalised score.
    pub fn wdl(self, score: Score) -> [u16; 3] {
        let normalised = Self {
            even_odds: PAWN,
            spread: self.spread * self.scale(),
        };
        let [win, loss] = normalised
            .decisive(score)
            .map(|chance| (1000.0 * chance).round() as u16);
        [win, 1000 - win - loss, loss]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::samples;

    #[test]
    fn a_pawn_wins_half_of_the_games_whatever_the_material() {
        for fen in [
            samples::START,
            "r3k3/ppp5/8/8/8/8/PPP5/R3K3 w",
            "4k3/8/8/8/8/8/P7/4K3 w",
        ] {
            let model = WinRate::of(samples::game(fen, "").board());
            let [win, draw, loss] = model.wdl(Score::Cp(100));
            assert!(win == 500 && draw > 5 * loss, "{fen}");
            assert_eq!(model.wdl(Score::Cp(-100)), [loss, draw, win]);
            assert_eq!(model.expectation(Score::Cp(0)), 0.5);
            assert_eq!(
                [Score::Mate(3), Score::Mate(0)].map(|score| model.wdl(score)),
                [[1000, 0, 0], [0, 0, 1000]]
            );
        }
    }
}
