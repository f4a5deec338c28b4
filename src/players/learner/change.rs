//! A summary, for the user, of what one game changed in a learner.

use super::{Learner, TrainingBatch, title};
use crate::ai::eval::Heatmap;
use crate::ai::eval::fit::Example;
use crate::chess::{Color, Piece, PlacedPiece, Square};
use crate::language::Wording;
use crate::text::words;

/// The places of the two phases in a cell.
const OPENING: usize = 0;
const ENDGAME: usize = 1;

#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    /// The change to the table that changed most: new minus old, in thousandths of a pawn.
    pub map: Heatmap,
    pub sentence: Wording,
    pub example: Option<WorkedUpdate>,
}

/// What one position of a game teaches on its own. Results are from 0 to 1, for the side that has the piece.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WorkedUpdate {
    pub placed: PlacedPiece,
    pub prediction: f32,
    /// The result, blended with what its searches found later in the game.
    pub outcome: f32,
    /// What the piece's worth on that square changes by, in centipawns.
    pub change: f32,
}

impl WorkedUpdate {
    /// It takes the position that was judged worst, among those with a piece of either side on White's `cell`.
    fn of(
        learner: &Learner,
        examples: &[Example],
        cell: PlacedPiece,
        phase: usize,
    ) -> Option<Self> {
        let index = cell.piece as usize * Square::NUM + cell.square as usize;
        let cells = learner.model.cells();
        let error = |example: &Example| (example.prediction(&cells) - example.target).abs();
        let example = examples
            .iter()
            .filter(|example| example.count_of(index) != 0)
            .max_by(|a, b| error(a).total_cmp(&error(b)))?;
        let mut model = learner.model.clone();
        super::descend(
            &mut model,
            &mut learner.experience.clone(),
            std::slice::from_ref(example),
        );
        let color = if example.count_of(index) > 0 {
            Color::White
        } else {
            Color::Black
        };
        let for_owner = |result: f32| {
            if color == Color::White {
                result
            } else {
                1.0 - result
            }
        };
        Some(Self {
            placed: PlacedPiece {
                color,
                square: cell.square.relative_to(color),
                ..cell
            },
            prediction: for_owner(example.prediction(&cells)),
            outcome: for_owner(example.target),
            change: model.cells()[index][phase] - cells[index][phase],
        })
    }
}

impl Change {
    /// Compares a learner before and after a lesson. `side` is the colour that the map is drawn for.
    pub(super) fn between(
        before: &Learner,
        after: &Learner,
        lesson: &TrainingBatch,
        side: Color,
    ) -> Self {
        let map = |phase, piece| after.model.change_since(&before.model, phase, side, piece);
        let mut largest = (0, Square::A1, OPENING, map(OPENING, Piece::Knight));
        for phase in [OPENING, ENDGAME] {
            for map in Piece::ALL.map(|piece| map(phase, piece)) {
                for (square, change) in Square::ALL
                    .into_iter()
                    .filter_map(|square| Some((square, map.at(square)?)))
                {
                    if change.abs() > i32::abs(largest.0) {
                        largest = (change, square, phase, map.clone());
                    }
                }
            }
        }
        let (change, square, phase, map) = largest;
        let title = title(&after.name);
        let piece = map.piece;
        let avoided = lesson
            .regret
            .as_ref()
            .map(|(position, mv)| position.numbered(*mv));
        let sentence = Wording::new(move || {
            let name = words::player(&title);
            let pawns = words::decimal(f64::from(change.abs()) / 1000.0, 3);
            let more = change > 0;
            let endgame = phase == ENDGAME;
            match (change, &avoided) {
                (0, None) => tr!(players_learned_nothing, name),
                (0, Some(avoided)) => tr!(players_learned_move, name, avoided),
                (_, None) => tr!(
                    players_learned_square,
                    name,
                    piece,
                    square,
                    more,
                    endgame,
                    pawns
                ),
                (_, Some(avoided)) => tr!(
                    players_learned_square_and_move,
                    name,
                    piece,
                    square,
                    more,
                    endgame,
                    pawns,
                    avoided
                ),
            }
        });
        let cell = PlacedPiece {
            color: Color::White,
            piece: map.piece,
            square: square.relative_to(side),
        };
        Self {
            example: WorkedUpdate::of(before, &lesson.examples, cell, phase),
            map,
            sentence,
        }
    }
}
