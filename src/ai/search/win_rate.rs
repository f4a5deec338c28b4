//! The win rate model: the chances of a win, a draw and a loss, from the built-in network's score and the material
//! on the board. `scripts/bench chances` fits it to the network's own games.

use super::Score;
use crate::ai::eval::{Centipawns, material};
use crate::chess::{Board, Piece};

/// The material, in pawns, for which the model's two numbers are given. They are interpolated in between.
const MATERIAL: [f64; 3] = [14.0, 46.0, 78.0];
const EVEN_ODDS: [f64; 3] = [237.0, 106.0, 73.0];
const SPREAD: [f64; 3] = [73.0, 102.0, 95.0];
/// The expected result that a normalised score of +1.00 stands for. It is about what that score means on lichess.
const AT_ONE_PAWN: f64 = 0.6;

/// What a lead is worth between people, against what it is worth to the Master, for each of [`MATERIAL`]. It is fitted
/// to lichess's winning chances in the games that `scripts/bench review` leaves out.
const TO_PEOPLE: [f64; 3] = [1.0, 0.9, 0.8];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WinRate {
    /// The network's score that wins half of the games.
    even_odds: f64,
    /// How much more it takes to multiply the odds of a win by e.
    spread: f64,
}

impl WinRate {
    pub fn of(board: &Board) -> Self {
        Self::discounted(board, [1.0; 3])
    }

    /// People turn an early lead into a win less surely than the Master does.
    pub fn between_people(board: &Board) -> Self {
        Self::discounted(board, TO_PEOPLE)
    }

    fn discounted(board: &Board, worth_of_lead: [f64; 3]) -> Self {
        let worth = |piece| material::value(piece) * board.pieces(piece).len() as Centipawns;
        let pawns = f64::from(Piece::ALL.map(worth).iter().sum::<Centipawns>()) / 100.0;
        let below = usize::from(pawns > MATERIAL[1]);
        let share =
            ((pawns - MATERIAL[below]) / (MATERIAL[below + 1] - MATERIAL[below])).clamp(0.0, 1.0);
        let between = |known: [f64; 3]| known[below] + share * (known[below + 1] - known[below]);
        Self {
            even_odds: between(EVEN_ODDS) / between(worth_of_lead),
            spread: between(SPREAD) / between(worth_of_lead),
        }
    }

    /// What the network's score is multiplied by to normalise it, so that +1.00 always scores [`AT_ONE_PAWN`].
    pub fn scale(self) -> f64 {
        // Wins less losses come to sinh u / (cosh u + cosh(even_odds / spread)), where u is the score over the
        // spread. This solves that for u.
        let edge = 2.0 * AT_ONE_PAWN - 1.0;
        let drawishness = edge * (self.even_odds / self.spread).cosh();
        let growth =
            (drawishness + (drawishness.powi(2) + 1.0 - edge.powi(2)).sqrt()) / (1.0 - edge);
        100.0 / (self.spread * growth.ln())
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
        0.5 + (win - loss) / 2.0
    }

    /// The wins, draws and losses in a thousand games, for a normalised score.
    pub fn wdl(self, score: Score) -> [u16; 3] {
        let normalised = Self {
            even_odds: self.even_odds * self.scale(),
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
    fn a_pawn_scores_six_tenths_whatever_the_material() {
        for fen in [
            samples::START,
            "r3k3/ppp5/8/8/8/8/PPP5/R3K3 w",
            "4k3/8/8/8/8/8/P7/4K3 w",
        ] {
            let model = WinRate::of(samples::game(fen, "").board());
            let [win, draw, loss] = model.wdl(Score::Cp(100));
            assert!((2 * win + draw).abs_diff(1200) <= 1, "{fen}");
            assert_eq!(model.wdl(Score::Cp(-100)), [loss, draw, win]);
            assert_eq!(model.expectation(Score::Cp(0)), 0.5);
            assert_eq!(
                [Score::Mate(3), Score::Mate(0)].map(|score| model.wdl(score)),
                [[1000, 0, 0], [0, 0, 1000]]
            );
        }
    }
}
