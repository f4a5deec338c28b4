//! The heatmaps of a watched game: each player's table for the piece that it last moved.

use std::sync::Arc;

use crate::ai::eval::{Centipawns, Heatmap, Phase};
use crate::chess::{BitBoard, Color, Game, Piece, PlacedPiece, landing_square};
use crate::game::LiveGame;
use crate::picture::heat_layer::HeatLayer;
use crate::players::PlayerTables;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// The map of the player of this side, for its own piece.
    Side(Color),
    /// White's player's map minus Black's player's, both for White's piece.
    Disagreement,
}

/// All that is needed to draw one player's map for any position of a game.
#[derive(Clone, Debug, PartialEq)]
pub struct HeldMap {
    pub subject: Subject,
    /// The names and tables of White's and Black's players.
    players: [(String, Option<Arc<PlayerTables>>); Color::NUM],
}

/// The kind of piece that a side last moved, of those that it still has, with the squares of that move.
fn last_moved(game: &Game, ply: usize, side: Color) -> (Piece, BitBoard) {
    let is_left = |piece| {
        !game
            .position_at(ply)
            .board()
            .colored_pieces(side, piece)
            .is_empty()
    };
    let moved = |later: usize| {
        let (before, mv) = game.step_to(later)?;
        let to = landing_square(before.board(), mv);
        let placed = PlacedPiece::on(game.position_at(later).board(), to)?;
        let squares = if later == ply {
            mv.from.bitboard() | to.bitboard()
        } else {
            BitBoard::EMPTY
        };
        (before.mover() == side && is_left(placed.piece)).then_some((placed.piece, squares))
    };
    let at_first = if is_left(Piece::Pawn) {
        Piece::Pawn
    } else {
        Piece::King
    };
    (1..=ply)
        .rev()
        .find_map(moved)
        .unwrap_or((at_first, BitBoard::EMPTY))
}

impl HeldMap {
    pub fn new(
        subject: Subject,
        live: &LiveGame,
        tables: [Option<Arc<PlayerTables>>; Color::NUM],
    ) -> Self {
        let [white, black] = tables;
        Self {
            subject,
            players: [
                (live.side_name(Color::White), white),
                (live.side_name(Color::Black), black),
            ],
        }
    }

    /// The colour of the piece that the map is for.
    fn color(&self) -> Color {
        match self.subject {
            Subject::Side(side) => side,
            Subject::Disagreement => Color::White,
        }
    }

    pub fn piece(&self, game: &Game, ply: usize) -> Piece {
        last_moved(game, ply, self.color()).0
    }

    /// It holds for the whole game.
    fn scale(&self) -> Option<Centipawns> {
        let of = |side: Color| Some(self.players[side as usize].1.as_ref()?.tables.scale());
        match self.subject {
            Subject::Side(side) => of(side),
            Subject::Disagreement => of(Color::White).max(of(Color::Black)),
        }
    }

    /// The map after `ply` half-moves. There is none if a player that it needs has no tables.
    pub fn layer(&self, game: &Game, ply: usize) -> Option<HeatLayer> {
        let board = game.position_at(ply).board();
        let (piece, marked) = last_moved(game, ply, self.color());
        let layer = HeatLayer {
            labels_all: false,
            marked,
            ..HeatLayer::of(&self.map(game, ply)?, self.scale()?)
        };
        Some(layer.unlabelled_on(board.occupied() - board.colored_pieces(self.color(), piece)))
    }

    fn map(&self, game: &Game, ply: usize) -> Option<Heatmap> {
        let phase = Phase::of(game.position_at(ply).board());
        let piece = self.piece(game, ply);
        let map =
            |player: Color| {
                Some(self.players[player as usize].1.as_ref()?.tables.map(
                    phase,
                    self.color(),
                    piece,
                ))
            };
        match self.subject {
            Subject::Side(side) => map(side),
            Subject::Disagreement => Some(map(Color::White)?.minus(&map(Color::Black)?)),
        }
    }

    pub fn caption(&self, game: &Game, ply: usize) -> String {
        let [(white, _), (black, _)] = &self.players;
        let piece = self.piece(game, ply);
        let owner = &self.players[self.color() as usize].0;
        match (self.subject, self.map(game, ply).map(|map| map.is_blank())) {
            (_, None) => String::new(),
            (Subject::Side(_), Some(true)) => tr!(watch_likes_all_squares, owner, piece),
            (Subject::Side(_), _) => tr!(watch_blue_is_liked, owner, piece),
            (_, Some(true)) => tr!(watch_they_agree, piece),
            _ => tr!(watch_disagreement, piece, white, black),
        }
    }
}
