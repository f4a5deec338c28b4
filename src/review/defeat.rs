//! How a game was lost on the board: by one move, or slowly.

use std::ops::Range;

use super::captures::{self, after};
use super::{Label, Review};
use crate::ai::explain::trade::Trade;
use crate::chess::Color;

/// A side is losing with these winning chances in per cent, and has lost with the second figure.
const LOSING: f64 = 32.0;
const LOST: f64 = 15.0;
/// With these it is back in the game.
const IN_THE_GAME: f64 = 42.0;
/// One move lost the game only if it left at most the first figure, cost the second, and the game never came back.
const LEFT: f64 = 20.0;
const FALL: f64 = 18.0;

const PLIES_TO_PAY: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub enum Defeat {
    /// The ply of the turning point.
    OneMove(usize),
    /// The plies over which it went from being in the game to having lost.
    Slow(Range<usize>),
    /// It had lost before its first move.
    FromTheStart,
    /// It was not losing when the game ended.
    NotOnTheBoard,
}

impl Review {
    /// Returns `None` until the review is complete.
    pub fn defeat(&self, loser: Color) -> Option<Defeat> {
        let own = |ply| {
            Some(if loser == Color::White {
                self.chances(ply)?
            } else {
                100.0 - self.chances(ply)?
            })
        };
        let chances: Vec<f64> = (0..=self.game.len()).map(own).collect::<Option<_>>()?;
        // The best that it ever has again, from each ply on.
        let mut ceiling = chances.clone();
        for ply in (0..self.game.len()).rev() {
            ceiling[ply] = ceiling[ply].max(ceiling[ply + 1]);
        }
        let first = self.given.min(self.game.len());
        if chances[self.game.len()] > LOSING {
            return Some(Defeat::NotOnTheBoard);
        }
        let decisive = self.verdicts_on(loser).filter_map(|(ply, verdict)| {
            let fall = chances[ply] - chances[ply + 1];
            let is_decisive = verdict.label() >= Some(Label::Mistake)
                && chances[ply + 1] <= LEFT
                && ceiling[ply + 1] < IN_THE_GAME
                && fall >= FALL;
            is_decisive.then_some((fall, ply))
        });
        if let Some((_, ply)) = decisive.max_by(|a, b| a.0.total_cmp(&b.0)) {
            return Some(Defeat::OneMove(ply));
        }
        if ceiling[first] < LOST {
            return Some(Defeat::FromTheStart);
        }
        let last_with = |least: f64| (first..=self.game.len()).rfind(|&ply| chances[ply] >= least);
        let from = last_with(IN_THE_GAME.min(ceiling[first]))?;
        let to = (last_with(LOST)? + 1).min(self.game.len());
        // The material often falls a few moves after the chances do.
        let has_cost = |end: &usize| self.trade_over(&(from..*end), !loser).gain > 0;
        let paid = (to..=(to + PLIES_TO_PAY).min(self.game.len())).find(has_cost);
        Some(Defeat::Slow(from..paid.unwrap_or(to)))
    }

    /// The ply of the one move that lost the game, if there is one.
    pub fn turning_point(&self, winner: Option<Color>) -> Option<usize> {
        match self.defeat(!winner?)? {
            Defeat::OneMove(ply) => Some(ply),
            _ => None,
        }
    }

    /// The material that a side won and gave up in the game over these plies, with the captures that were due at each
    /// end played out.
    pub fn trade_over(&self, plies: &Range<usize>, side: Color) -> Trade {
        let [start, end] = [plies.start, plies.end].map(|ply| {
            let board = self.game.position_at(ply).board();
            after(board, &captures::played_out(board))
        });
        Trade::net(side, &start, &end)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::search::Score;
    use crate::chess::{legal_moves, samples};
    use crate::review::Assessment;

    /// How White lost, given its lead in the network's units after each ply of a game in which no move is the best.
    fn defeat(leads: &[i32]) -> Defeat {
        let game =
            samples::game(samples::START, "a3 a6 b3 b6 c3 c6 d3 d6 h3 h6").up_to(leads.len() - 1);
        let mut review = Review::new(game.clone());
        for (ply, lead) in leads.iter().enumerate() {
            let moves = legal_moves(game.position_at(ply).board());
            review.add(
                ply,
                Assessment {
                    score: Score::Cp(if ply % 2 == 0 { *lead } else { -lead }),
                    line: vec![
                        *moves
                            .iter()
                            .rfind(|mv| game.moves().get(ply) != Some(mv))
                            .unwrap(),
                    ],
                    people: None,
                },
            );
        }
        review.defeat(Color::White).unwrap()
    }

    #[test]
    fn the_turning_point_is_a_move_after_which_the_game_is_lost_for_good() {
        assert_eq!(defeat(&[300, 0, 0, -300, -300, -900]), Defeat::OneMove(2));
        assert_eq!(defeat(&[0, -400, 0, 0, 0, -300, -300]), Defeat::OneMove(4));
        assert_eq!(
            defeat(&[300, 0, 0, -45, -85, -125, -160, -200, -240, -280]),
            Defeat::Slow(2..8)
        );
        assert_eq!(defeat(&[-500, -500, -900]), Defeat::FromTheStart);
        assert_eq!(defeat(&[0, -300, 0]), Defeat::NotOnTheBoard);
    }
}
