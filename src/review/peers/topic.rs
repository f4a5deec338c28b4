//! What a player is compared with their peers on: where a move was made, and what kind of mistake it was.

use serde::Serialize;

use crate::chess::{Board, Piece};
use crate::review::{Motif, Reason};

/// The opening lasts for this many moves, unless the pieces are traded off before that.
const OPENING_MOVES: u16 = 12;
/// An endgame has at most this many queens, rooks, bishops and knights in all.
const ENDGAME_PIECES: u32 = 6;
/// A side with these winning chances, in per cent, is well ahead, and the other is well behind.
const WELL_AHEAD: f64 = 80.0;

/// In a situation the winning chances that are lost are added up. Of a kind of mistake, the times are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    EarlyMoves,
    Middlegame,
    Endgame,
    ShortOfTime,
    Ahead,
    Behind,
    HangingPieces,
    MissedCaptures,
    Forks,
    Pins,
    DiscoveredAttacks,
    Mates,
    Combinations,
    Positional,
}

impl Topic {
    pub const COUNT: usize = Self::SITUATIONS.len() + Self::MISTAKES.len();
    /// Every move is in exactly one of these.
    pub const PHASES: [Self; 3] = [Self::EarlyMoves, Self::Middlegame, Self::Endgame];
    pub const SITUATIONS: [Self; 6] = [
        Self::EarlyMoves,
        Self::Middlegame,
        Self::Endgame,
        Self::ShortOfTime,
        Self::Ahead,
        Self::Behind,
    ];
    /// Every mistake is of exactly one of these kinds.
    pub const MISTAKES: [Self; 8] = [
        Self::HangingPieces,
        Self::MissedCaptures,
        Self::Forks,
        Self::Pins,
        Self::DiscoveredAttacks,
        Self::Mates,
        Self::Combinations,
        Self::Positional,
    ];

    pub fn all() -> impl Iterator<Item = Self> {
        Self::SITUATIONS.into_iter().chain(Self::MISTAKES)
    }

    pub fn is_mistake(self) -> bool {
        Self::MISTAKES.contains(&self)
    }

    /// The situations that a move is in. `chances` are the mover's, in per cent.
    pub(super) fn situations(board: &Board, chances: f64, is_short_of_time: bool) -> Vec<Self> {
        let pieces = board.occupied() ^ board.pieces(Piece::Pawn) ^ board.pieces(Piece::King);
        let phase = match (pieces.len(), board.fullmove_number()) {
            (..=ENDGAME_PIECES, _) => Self::Endgame,
            (_, ..=OPENING_MOVES) => Self::EarlyMoves,
            _ => Self::Middlegame,
        };
        let others = [
            (Self::ShortOfTime, is_short_of_time),
            (Self::Ahead, chances >= WELL_AHEAD),
            (Self::Behind, chances <= 100.0 - WELL_AHEAD),
        ];
        let holding = others.into_iter().filter(|&(_, holds)| holds);
        holding.map(|(topic, _)| topic).chain([phase]).collect()
    }

    pub(super) fn of_mistake(reason: &Reason) -> Self {
        let is_missed = matches!(reason, Reason::Misses(_) | Reason::MissesRecapture(_));
        match reason.motif() {
            Some(Motif::HangingPiece) if is_missed => Self::MissedCaptures,
            Some(Motif::HangingPiece) => Self::HangingPieces,
            Some(Motif::Fork | Motif::DoubleAttack) => Self::Forks,
            Some(Motif::Pin | Motif::Skewer) => Self::Pins,
            Some(Motif::DiscoveredAttack) => Self::DiscoveredAttacks,
            Some(Motif::Mate | Motif::BackRankMate) => Self::Mates,
            _ if reason.is_positional() => Self::Positional,
            _ => Self::Combinations,
        }
    }

    /// Its name in JSON, such as `hanging_pieces`.
    pub fn name(self) -> String {
        serde_json::to_value(self)
            .and_then(serde_json::from_value)
            .unwrap_or_default()
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::EarlyMoves => tr!(review_topic_early_moves),
            Self::Middlegame => tr!(review_topic_middlegame),
            Self::Endgame => tr!(review_topic_endgame),
            Self::ShortOfTime => tr!(review_topic_short_of_time),
            Self::Ahead => tr!(review_topic_ahead),
            Self::Behind => tr!(review_topic_behind),
            Self::HangingPieces => tr!(review_topic_hanging_pieces),
            Self::MissedCaptures => tr!(review_topic_missed_captures),
            Self::Forks => tr!(review_topic_forks),
            Self::Pins => tr!(review_topic_pins),
            Self::DiscoveredAttacks => tr!(review_topic_discovered_attacks),
            Self::Mates => tr!(review_topic_mates),
            Self::Combinations => tr!(review_topic_combinations),
            Self::Positional => tr!(review_topic_positional),
        }
    }
}
