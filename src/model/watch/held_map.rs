//! The heatmap of a watched game. Its piece, side and scale change only when the viewer changes them.

use crate::ai::eval::{Centipawns, Heatmap, Phase};
use crate::chess::{Color, Piece, Position, names, rules};
use crate::game::LiveGame;
use crate::picture::heat_layer::HeatLayer;
use crate::players::PlayerTables;
use crate::text::words;
use std::sync::Arc;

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
    /// The names and tables of White's and Black's players.
    players: [(String, Option<Arc<PlayerTables>>); Color::NUM],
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

    pub fn follow(&mut self, live: &LiveGame, tables: [Option<Arc<PlayerTables>>; Color::NUM]) {
        let [white, black] = tables;
        self.players = [
            (live.side_name(Color::White), white),
            (live.side_name(Color::Black), black),
        ];
    }

    /// The colour of the piece that the map is for.
    pub fn color(&self) -> Color {
        match self.subject {
            Subject::Side(side) => side,
            Subject::Disagreement => Color::White,
        }
    }

    /// There is none at checkmate, of a piece that is gone, or if all squares are worth the same.
    pub fn layer(&self, position: &Position) -> Option<HeatLayer> {
        let board = position.board();
        let own = board.colored_pieces(self.color(), self.piece);
        let map = self.at(position).filter(|map| !map.is_blank())?;
        let layer = HeatLayer {
            labels_all: false,
            ..HeatLayer::of(&map, self.scale)
        };
        (!own.is_empty() && !rules::is_checkmate(board))
            .then(|| layer.unlabelled_on(board.occupied() - own))
    }

    /// Returns `None` if a player that it needs has no tables.
    fn at(&self, position: &Position) -> Option<Heatmap> {
        let map = |player: Color, color| {
            Some(self.players[player as usize].1.as_ref()?.tables.map(
                Phase::of(position.board()),
                color,
                self.piece,
            ))
        };
        match self.subject {
            Subject::Side(side) => map(side, side),
            Subject::Disagreement => {
                Some(map(Color::White, Color::White)?.minus(&map(Color::Black, Color::White)?))
            }
        }
    }

    pub fn caption(&self, position: &Position) -> String {
        let board = position.board();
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
        match (
            self.subject,
            self.at(position).as_ref().map(Heatmap::is_blank),
        ) {
            _ if rules::is_checkmate(board) => "Checkmate".into(),
            (_, None) => format!("{owner} has no table"),
            _ if board.colored_pieces(self.color(), self.piece).is_empty() => {
                format!("{} has no {piece} left", names::side(self.color()))
            }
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
