//! Fitting piece-square tables to the moves that a player chose.
//!
//! The model is a conditional logit: among the safe quiet moves, the odds of each grow exponentially with what it
//! gains in the tables. Habits such as going forward have weights of their own, so that the tables need not explain them.

mod choices;
mod logit;
mod shapes;

pub use choices::QuietChoices;

use choices::QuietChoice;
use logit::{Cells, Logit, scores, spread};

use crate::ai::eval::fit::{self, CELLS};
use crate::ai::eval::{EvalChoice, TableSet, Tables};
use crate::ai::stop_flag::StopFlag;
use crate::chess::{Color, Piece, PlacedPiece, Square, rules};
use crate::text::words;

/// Fewer choices than this would give tables that are mostly chance.
const FEWEST_CHOICES: usize = 100;
/// A cell is marked as seldom seen if fewer choices than this, in its phase, could have put the piece there or taken it off.
const LITTLE_EVIDENCE: f32 = 8.0;

pub struct Imitation {
    pub tables: Tables,
    games: u64,
    choices: usize,
    /// The share of those choices in which the move was the fit's first guess.
    guessed: f32,
}

impl Imitation {
    /// Says where the tables' scale comes from.
    pub fn scale() -> &'static str {
        tr!(tables_fit_scale)
    }

    pub fn of(choices: &QuietChoices, stop: &StopFlag) -> Result<Self, String> {
        let all = &choices.all;
        if all.len() < FEWEST_CHOICES {
            return Err(tr!(
                tables_fit_too_few,
                moves = all.len(),
                games = choices.games,
                fewest = FEWEST_CHOICES
            ));
        }
        let model = Logit::fit(all, stop);
        let mut cells = model.cells();
        let is_guessed = |choice: &&QuietChoice| {
            let scores: Vec<f32> = scores(choice, &cells, &model.habits()).collect();
            scores[1..].iter().all(|&score| score < scores[0])
        };
        let guessed = all.iter().filter(is_guessed).count() as f32 / all.len() as f32;
        let scale = spread(all, &classic_cells()) / spread(all, &cells).max(f32::EPSILON);
        for cell in cells.as_flattened_mut() {
            *cell *= scale;
        }
        Ok(Self {
            tables: to_tables(&cells, &evidence(all)),
            games: choices.games,
            choices: all.len(),
            guessed,
        })
    }

    pub fn summary(&self) -> String {
        tr!(
            tables_fit_summary,
            moves = self.choices,
            games = self.games,
            share = words::percentage(self.guessed)
        )
    }
}

fn classic_cells() -> Cells {
    let classic = EvalChoice::Pst
        .tables()
        .map_or(TableSet::BLANK, |tables| tables.opening);
    std::array::from_fn(|cell| {
        if cell < CELLS {
            [classic.bonus(fit::piece_in(cell)) as f32; 2]
        } else {
            [0.0; 2]
        }
    })
}

fn evidence(choices: &[QuietChoice]) -> Cells {
    let mut evidence = [[0.0; 2]; CELLS + 1];
    for choice in choices {
        for alternative in &choice.alternatives {
            for cell in [alternative.reached[0], alternative.left[0]] {
                evidence[usize::from(cell)][0] += choice.opening_share.powi(2);
                evidence[usize::from(cell)][1] += (1.0 - choice.opening_share).powi(2);
            }
        }
    }
    evidence
}

/// Each table is centred on the squares where its piece can stand.
fn to_tables(cells: &Cells, evidence: &Cells) -> Tables {
    let mut tables = Tables::plain(TableSet::BLANK);
    for (phase, set) in [&mut tables.opening, &mut tables.endgame]
        .into_iter()
        .enumerate()
    {
        for (piece, table) in Piece::ALL.into_iter().zip(cells.chunks_exact(Square::NUM)) {
            let squares = || {
                Square::ALL
                    .into_iter()
                    .filter(|&square| rules::can_stand(piece, square))
            };
            let mean = squares()
                .map(|square| table[square as usize][phase])
                .sum::<f32>()
                / squares().count() as f32;
            for square in squares() {
                set.set_bonus(
                    PlacedPiece {
                        color: Color::White,
                        piece,
                        square,
                    },
                    (table[square as usize][phase] - mean).round() as i32,
                );
            }
        }
    }
    fit::mark_seldom_seen(&mut tables, LITTLE_EVIDENCE, |cell| evidence[cell]);
    tables
}

#[cfg(test)]
mod tests {
    use crate::ai::algorithms::AlgorithmExt;
    use crate::ai::algorithms::fixed_depth::AlphaBeta;
    use crate::ai::eval::Phase;
    use crate::ai::search::Limits;
    use crate::ai::stop_flag::StopFlag;
    use crate::ai::train::imitation::Imitation;
    use crate::ai::train::imitation::QuietChoices;
    use crate::chess::Color;
    use crate::chess::Piece;
    use crate::chess::Square;
    use crate::chess::samples;

    fn choices_in(games: u64) -> QuietChoices {
        let player = AlphaBeta {
            depth: 1,
            quiesce: true,
            ..AlphaBeta::default()
        };
        let mut choices = QuietChoices::default();
        for seed in 0..games {
            let mut game = samples::random_game(seed, 6);
            while game.len() < 70 && game.outcome().is_none() {
                game.play(player.search(&game, seed, &Limits::default()).unwrap().best)
                    .unwrap();
            }
            choices.add(&game, &Color::ALL, 6);
        }
        choices
    }

    #[test]
    fn the_classic_tables_are_recognised_from_their_moves() {
        let tables = Imitation::of(&choices_in(60), &StopFlag::default())
            .unwrap()
            .tables;
        let knight = tables.map(Phase::OPENING, Color::White, Piece::Knight);
        let king = tables.map(Phase::OPENING, Color::White, Piece::King);
        assert!(
            knight.at(Square::E4) > knight.at(Square::F3)
                && knight.at(Square::F3) > knight.at(Square::H3)
        );
        assert!(king.at(Square::G1) > king.at(Square::E2));
        assert!(king.seldom_seen.has(Square::E8) && !knight.seldom_seen.has(Square::F3));
    }

    #[test]
    fn one_game_is_too_few() {
        let refusal = Imitation::of(&choices_in(1), &StopFlag::default())
            .err()
            .unwrap();
        assert!(
            refusal.contains("too few") && refusal.contains("1 game"),
            "{refusal}"
        );
    }
}
