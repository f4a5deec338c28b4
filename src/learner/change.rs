//! What a game changed, for people to see.

use super::{Learner, Lesson, title};
use crate::chess::{Color, Piece, Square, names, notation};
use crate::eval::{Heatmap, Phase};

#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    /// New less old, for the table that changed most.
    pub map: Heatmap,
    pub sentence: String,
}

impl Change {
    /// `side` is the colour that the map is drawn for.
    pub(super) fn between(before: &Learner, after: &Learner, lesson: &Lesson, side: Color) -> Self {
        let (old, new) = (before.tables(), after.tables());
        let map = |share, piece| {
            new.map(Phase::part_way(share), side, piece).minus(&old.map(
                Phase::part_way(share),
                side,
                piece,
            ))
        };
        let mut largest = (0, Square::A1, "", map(0.0, Piece::Knight));
        for (share, phase) in [(0.0, "opening"), (1.0, "endgame")] {
            for map in Piece::ALL.map(|piece| map(share, piece)) {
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
        let (name, piece, pawns) = (
            title(&after.name),
            names::piece(map.piece),
            f64::from(change.abs()) / 100.0,
        );
        let taste = match change {
            0 => format!("{name} found nothing to change in its tables"),
            _ => format!(
                "{name} now likes its {piece} on {square} {} in the {phase}, by {pawns:.2}",
                if change > 0 { "more" } else { "less" }
            ),
        };
        let vow = lesson.regrets.first().map(|(position, mv)| {
            format!(
                ", and will not play {} {} there again",
                position.move_number_label().replace("...", "…"),
                notation::san(position.board(), *mv)
            )
        });
        Self {
            map,
            sentence: format!("{taste}{}.", vow.unwrap_or_default()),
        }
    }
}
