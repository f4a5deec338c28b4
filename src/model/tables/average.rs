//! The tables that stand for any evaluator: its derived maps, averaged over many positions from games.

use crate::ai::eval::{Centipawns, Endings, EvalChoice, Phase, TableSet, Tables};
use crate::ai::stop_flag::StopFlag;
use crate::ai::threads;
use crate::chess::{Color, Piece, PlacedPiece, Position, Square, rules};
use crate::jobs::{Pending, Waker};
use crate::model::practice::puzzles::collection::BUILT_IN;

/// This many positions of each phase are used.
const POSITIONS: usize = 400;
/// A square that has had fewer safe visits than this leans on its neighbours.
const ENOUGH: f64 = 10.0;

/// Positions from the levels' games: those in which the built-in puzzles arose, just before the mistake.
pub fn real_positions() -> impl Iterator<Item = &'static Position> {
    BUILT_IN.iter().map(|puzzle| puzzle.game.start())
}

pub fn in_background(eval: EvalChoice, waker: &Waker) -> Pending<Tables> {
    Pending::start("average", waker, move |stop| tables(&eval, stop))
}

pub fn tables(eval: &EvalChoice, stop: &StopFlag) -> Tables {
    let set = |is_opening: bool| {
        let own: Vec<&Position> = real_positions()
            .filter(|at| (Phase::of(at.board()).opening_share() > 0.5) == is_opening)
            .collect();
        let own: Vec<&Position> = own
            .iter()
            .copied()
            .step_by(own.len().div_ceil(POSITIONS).max(1))
            .collect();
        let mut set = TableSet::BLANK;
        let maps = threads::on_all_cores(0..Piece::NUM as u64, stop, |piece| {
            average(eval, &own, Piece::ALL[piece as usize])
        });
        for (piece, map) in Piece::ALL.into_iter().zip(maps) {
            for square in Square::ALL
                .into_iter()
                .filter(|&square| rules::can_stand(piece, square))
            {
                set.set_bonus(
                    PlacedPiece {
                        color: Color::White,
                        piece,
                        square,
                    },
                    map[square as usize],
                );
            }
        }
        set
    };
    Tables {
        opening: set(true),
        endgame: set(false),
        endings: Endings::Nothing,
        terms: Vec::new(),
    }
}

/// White's table for one piece. Black's pieces count too, on the squares that they read it at.
fn average(eval: &EvalChoice, positions: &[&Position], piece: Piece) -> [Centipawns; Square::NUM] {
    let mut sums = [0.0; Square::NUM];
    let mut counts = [0.0; Square::NUM];
    for (position, color) in positions
        .iter()
        .flat_map(|position| Color::ALL.map(|color| (position, color)))
    {
        let own = position.board().colored_pieces(color, piece);
        // The position's hash picks which of several pieces is moved, so that no wing is favoured.
        let Some(square) = own
            .iter()
            .nth(position.board().hash() as usize % own.len().max(1) as usize)
        else {
            continue;
        };
        let map = eval.derived_map(
            position,
            PlacedPiece {
                color,
                piece,
                square,
            },
        );
        for (square, value) in Square::ALL
            .into_iter()
            .filter_map(|square| Some((square, map.safe_at(square)?)))
        {
            sums[square.relative_to(color) as usize] += f64::from(value);
            counts[square.relative_to(color) as usize] += 1.0;
        }
    }
    Square::ALL.map(|square| {
        let within = |steps| {
            let near = Square::ALL
                .into_iter()
                .filter(move |&other| rules::king_steps(square, other) <= steps);
            near.fold((0.0, 0.0), |(sum, count), other| {
                (sum + sums[other as usize], count + counts[other as usize])
            })
        };
        let (sum, count) = (0..8)
            .map(within)
            .find(|&(_, count)| count >= ENOUGH)
            .unwrap_or((0.0, 1.0));
        (sum / count).round() as Centipawns
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_networks_knight_is_best_in_the_middle_and_its_pawn_near_the_end() {
        let Tables {
            opening, endgame, ..
        } = tables(&EvalChoice::Nnue, &StopFlag::default());
        let bonus = |set: &TableSet, piece, square| {
            set.bonus(PlacedPiece {
                color: Color::White,
                piece,
                square,
            })
        };
        assert!(
            bonus(&opening, Piece::Knight, Square::D5)
                > bonus(&opening, Piece::Knight, Square::A1) + 30
        );
        assert!(
            bonus(&opening, Piece::King, Square::G1) > bonus(&opening, Piece::King, Square::E5)
        );
        assert!(
            bonus(&endgame, Piece::Pawn, Square::B7)
                > bonus(&endgame, Piece::Pawn, Square::B2) + 30
        );
    }

    #[test]
    fn the_averages_that_come_with_the_program_are_up_to_date() {
        for eval in [
            EvalChoice::Nnue,
            EvalChoice::SmallNnue,
            EvalChoice::Turochamp,
            EvalChoice::Shannon,
        ] {
            let shipped = crate::players::PlayerTables::of_evaluator(&eval)
                .unwrap()
                .tables;
            assert!(
                shipped == tables(&eval, &StopFlag::default()),
                "run scripts/fit-tables for {eval}"
            );
        }
    }
}
