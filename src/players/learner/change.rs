//! A summary, for the user, of what one game changed in a learner.

use super::{Learner, TrainingBatch, title};
use crate::ai::eval::Heatmap;
use crate::chess::{Color, Piece, Square, names};

#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    /// The change to the table that changed most: new minus old, in thousandths of a pawn.
    pub map: Heatmap,
    pub sentence: String,
    /// Why it changed that way, in a sentence. It is empty if nothing changed.
    pub reason: String,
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
        let mut largest = (0, Square::A1, "", map(0, Piece::Knight));
        for (index, phase) in ["opening", "endgame"].into_iter().enumerate() {
            for map in Piece::ALL.map(|piece| map(index, piece)) {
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
        let name = title(&after.name);
        let piece = names::piece(map.piece);
        let pawns = f64::from(change.abs()) / 1000.0;
        let summary = match change {
            0 => format!("{name} found nothing to change in its tables"),
            _ => format!(
                "{name} now likes its {piece} on {square} {} in the {phase}, by {pawns:.3} of a pawn",
                if change > 0 { "more" } else { "less" }
            ),
        };
        let avoided_move = lesson.regret.as_ref().map(|(position, mv)| {
            format!(", and will not play {} there again", position.numbered(*mv))
        });
        Self {
            reason: match change {
                0 => String::new(),
                _ => format!(
                    "The side with a {piece} there, or on a square like it, did {} than it had expected.",
                    if change > 0 { "better" } else { "worse" }
                ),
            },
            map,
            sentence: format!("{summary}{}.", avoided_move.unwrap_or_default()),
        }
    }
}
