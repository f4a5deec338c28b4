//! A small change to one cell of a player's tables that makes it choose the rival move.

use std::path::Path;

use super::Decision;
use crate::ai::eval::{Centipawns, EvalChoice, Tables, TablesFile, sign};
use crate::ai::explain::Comparison;
use crate::chess::{Move, Piece, PlacedPiece, Square, landing_square, legal_moves, piece_at};
use crate::players::PlayerSpec;

/// Changes are multiples of this, as the brush's are.
const STEP: Centipawns = 5;
/// The lines may change once a cell has, so each cell is tried with this much more than the gap alone calls for.
const EXTRAS: [Centipawns; 8] = [0, 5, 10, 20, 40, 80, 160, 320];
const LARGEST_CHANGE: Centipawns = 1000;
/// The trials share about this many nodes, which is a second or two.
const NODES: u64 = 4_000_000;
/// A script takes far longer over a position than a table does.
const COST_OF_SCRIPTS: u64 = 50;
const FEWEST_TRIALS: u64 = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CellChange {
    /// The piece that the change is about. Both sides read the cell, each from its own end.
    pub placed: PlacedPiece,
    /// What is added to the cell, in both phases.
    pub cp: Centipawns,
}

impl CellChange {
    /// The cell's square in White's table.
    pub fn square(self) -> Square {
        self.placed.square.relative_to(self.placed.color)
    }

    pub fn applied_to(self, mut tables: Tables) -> Tables {
        for set in [&mut tables.opening, &mut tables.endgame] {
            set.set_bonus(self.placed, set.bonus(self.placed) + self.cp);
        }
        tables
    }
}

impl Decision<'_> {
    /// Whether its player has tables that can be changed.
    pub fn has_cells(self) -> bool {
        self.with_tables(|tables| tables).is_some()
    }

    fn with_tables(self, change: impl FnOnce(Tables) -> Tables) -> Option<PlayerSpec> {
        let tables = change(self.player.evaluator()?.tables()?);
        let evaluator = EvalChoice::File(TablesFile::new(Path::new("trial"), tables).into());
        self.player
            .built_in()?
            .with_evaluator(evaluator)
            .map(PlayerSpec::BuiltIn)
    }

    /// The smallest change among those tried with which a new search chooses the rival, and not by a tie.
    pub fn cell_change(self, comparison: &Comparison) -> Option<CellChange> {
        if !self.has_cells() || comparison.was_passed_over {
            return None;
        }
        let cost = if self.player.evaluator()?.has_scripts() {
            COST_OF_SCRIPTS
        } else {
            1
        };
        let trials = (NODES / (cost * self.report.nodes).max(1)).max(FEWEST_TRIALS);
        let mut changes = self
            .likely_changes(comparison)?
            .into_iter()
            .take(trials as usize);
        changes.find(|&change| self.chooses(comparison.rival.mv(), change) == Some(true))
    }

    /// The changes worth trying, the smallest first.
    fn likely_changes(self, comparison: &Comparison) -> Option<Vec<CellChange>> {
        let gap = comparison.gap()?.max(0);
        let board = self.game.board();
        let mover = self.game.mover();
        let lines = [&comparison.rival, &comparison.played];
        let moved = |mv: Move| PlacedPiece {
            color: mover,
            piece: mv.promotion.unwrap_or(piece_at(board, mv.from)),
            square: landing_square(board, mv),
        };
        let mut pieces: Vec<PlacedPiece> = lines.iter().map(|line| moved(line.mv())).collect();
        for color in [mover, !mover] {
            pieces.extend(
                lines
                    .iter()
                    .flat_map(|line| PlacedPiece::all(line.end.board()))
                    .filter(|placed| placed.color == color),
            );
        }
        let cell = |placed: PlacedPiece| -> (Piece, Square) {
            (placed.piece, placed.square.relative_to(placed.color))
        };
        let mut tried = Vec::new();
        let mut changes = Vec::new();
        for placed in pieces {
            let [in_rival, in_played] = lines.map(|line| {
                let readers =
                    PlacedPiece::all(line.end.board()).filter(|&other| cell(other) == cell(placed));
                readers
                    .map(|other| sign(other.color) * sign(mover))
                    .sum::<i32>()
            });
            // This is how many times the cell counts for the rival, beyond what it does for the played move.
            let weight = in_rival - in_played;
            if weight != 0 && !tried.contains(&cell(placed)) {
                tried.push(cell(placed));
                let least = (gap / weight.abs() / STEP + 1) * STEP;
                changes.extend(EXTRAS.map(|extra| CellChange {
                    placed,
                    cp: weight.signum() * (least + extra),
                }));
            }
        }
        changes.retain(|change| change.cp.abs() <= LARGEST_CHANGE);
        changes.sort_by_key(|change| change.cp.abs());
        Some(changes)
    }

    fn chooses(self, rival: Move, change: CellChange) -> Option<bool> {
        let player = &self.with_tables(|tables| change.applied_to(tables))?;
        let score = self.line_of(player, rival)?.score.rank();
        // Most changes fail this cheap test.
        if score <= self.line_of(player, self.report.best)?.score.rank() {
            return Some(false);
        }
        let best_of = |moves| self.search(player, self.game, moves, self.report.depth);
        let others = legal_moves(self.game.board())
            .into_iter()
            .filter(|&mv| mv != rival)
            .collect();
        Some(best_of(Vec::new())?.best == rival && best_of(others)?.score?.rank() < score)
    }
}
