//! The heatmap of a watched game. Its piece, side and scale change only when the viewer changes them.

use crate::ai::eval::{Centipawns, EvalChoice, Heatmap};
use crate::chess::{Color, Piece, Position, names};
use crate::game::LiveGame;
use crate::text::words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// The map of the player of this side, for its own piece.
    Side(Color),
    /// White's player's map minus Black's player's, both for White's piece.
    Disagreement,
}

/// All that is needed to draw one map for any position of a game.
#[derive(Clone, Debug, PartialEq)]
pub struct HeldMap {
    pub subject: Subject,
    pub piece: Piece,
    pub scale: Centipawns,
    /// The names and evaluators of White's and Black's players.
    players: [(String, Option<EvalChoice>); Color::NUM],
}

impl Default for HeldMap {
    fn default() -> Self {
        Self {
            subject: Subject::Side(Color::White),
            piece: Piece::Knight,
            scale: Self::SCALES[1],
            players: Default::default(),
        }
    }
}

impl HeldMap {
    pub const SCALES: [Centipawns; 4] = [20, 50, 100, 200];

    pub fn follow(&mut self, live: &LiveGame) {
        self.players = Color::ALL.map(|side| {
            (
                live.side_name(side),
                live.player(side)
                    .ai()
                    .and_then(|player| player.evaluator().cloned()),
            )
        });
    }

    /// Returns `None` if a player that it needs has no evaluator.
    pub fn at(&self, position: &Position) -> Option<Heatmap> {
        let map = |player: Color, color| {
            Some(
                self.players[player as usize]
                    .1
                    .as_ref()?
                    .heatmap(position, color, self.piece),
            )
        };
        match self.subject {
            Subject::Side(side) => map(side, side),
            Subject::Disagreement => {
                Some(map(Color::White, Color::White)?.minus(&map(Color::Black, Color::White)?))
            }
        }
    }

    pub fn caption(&self, map: Option<&Heatmap>) -> String {
        let [(white, white_eval), (black, _)] = &self.players;
        let piece = names::piece(self.piece);
        let owner = match self.subject {
            Subject::Side(side) => &self.players[side as usize].0,
            Subject::Disagreement if white_eval.is_none() => white,
            Subject::Disagreement => black,
        };
        let plural = if matches!(self.piece, Piece::King | Piece::Queen) {
            ""
        } else {
            "s"
        };
        match (self.subject, map.map(Heatmap::is_blank)) {
            (_, None) => format!("{owner} has no heatmap"),
            (Subject::Side(_), Some(true)) => {
                format!("{owner} likes all squares the same for a {piece}")
            }
            (Subject::Side(_), _) => {
                let them = if plural.is_empty() { "it" } else { "them" };
                words::capitalised(&format!("{piece}{plural}: where {owner} likes {them}"))
            }
            (_, Some(true)) => format!("They agree on every square for a {piece}"),
            _ => format!("A white {piece}: blue suits {white} more, orange {black}"),
        }
    }
}
