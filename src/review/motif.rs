//! The kinds of idea and fault that a review names. The tactical ones have the names of lichess's puzzle themes.

use serde::de::value::StrDeserializer;
use serde::{Deserialize, Serialize};

use crate::language::Phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Motif {
    Mate,
    BackRankMate,
    HangingPiece,
    Fork,
    DoubleAttack,
    Pin,
    Skewer,
    DiscoveredAttack,
    TrappedPiece,
    CapturingDefender,
    Deflection,
    Intermezzo,
    Promotion,
    /// Material is won in a way that has no name of its own.
    Material,
    Draw,
    Attack,
    PassedPawn,
    PawnEnding,
    Tempo,
    KingSafety,
    Development,
    Centre,
    PawnStructure,
    PassivePiece,
    BadTrade,
    PassiveKing,
}

/// An error that costs nothing to make, since most of the themes in a file of puzzles are not motifs.
#[derive(Debug, thiserror::Error)]
#[error("it is not a motif")]
struct Unknown;

impl serde::de::Error for Unknown {
    fn custom<T>(_: T) -> Self {
        Self
    }
}

impl Motif {
    /// Its name in files, such as `backRankMate`.
    pub fn name(self) -> String {
        let mut name = format!("{self:?}");
        name[..1].make_ascii_lowercase();
        name
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::deserialize(StrDeserializer::<Unknown>::new(name)).ok()
    }

    /// Names the kind of mistake, for a list of a player's commonest ones.
    pub fn as_mistake(self) -> &'static str {
        match self {
            Self::Mate => tr!(review_mistake_mate),
            Self::BackRankMate => tr!(review_mistake_back_rank_mate),
            Self::HangingPiece => tr!(review_mistake_hanging_piece),
            Self::Fork => tr!(review_mistake_fork),
            Self::DoubleAttack => tr!(review_mistake_double_attack),
            Self::Pin => tr!(review_mistake_pin),
            Self::Skewer => tr!(review_mistake_skewer),
            Self::DiscoveredAttack => tr!(review_mistake_discovered_attack),
            Self::TrappedPiece => tr!(review_mistake_trapped_piece),
            Self::CapturingDefender => tr!(review_mistake_capturing_defender),
            Self::Deflection => tr!(review_mistake_deflection),
            Self::Intermezzo => tr!(review_mistake_intermezzo),
            Self::Attack => tr!(review_mistake_attack),
            Self::PassedPawn => tr!(review_mistake_passed_pawn),
            Self::PawnEnding => tr!(review_mistake_pawn_ending),
            Self::Tempo => tr!(review_mistake_tempo),
            Self::Promotion => tr!(review_mistake_promotion),
            Self::Material => tr!(review_mistake_material),
            Self::Draw => tr!(review_mistake_draw),
            Self::KingSafety => tr!(review_mistake_king_safety),
            Self::Development => tr!(review_mistake_development),
            Self::Centre => tr!(review_mistake_centre),
            Self::PawnStructure => tr!(review_mistake_pawn_structure),
            Self::PassivePiece => tr!(review_mistake_passive_piece),
            Self::BadTrade => tr!(review_mistake_bad_trade),
            Self::PassiveKing => tr!(review_mistake_passive_king),
        }
    }

    /// What to look for, as the first step of a hint.
    pub fn as_idea(self) -> Phrase {
        match self {
            Self::Mate => phrase!(coach_idea_mate),
            Self::BackRankMate => phrase!(coach_idea_back_rank_mate),
            Self::HangingPiece => phrase!(coach_idea_hanging_piece),
            Self::Fork => phrase!(coach_idea_fork),
            Self::DoubleAttack => phrase!(coach_idea_double_attack),
            Self::Pin => phrase!(coach_idea_pin),
            Self::Skewer => phrase!(coach_idea_skewer),
            Self::DiscoveredAttack => phrase!(coach_idea_discovered_attack),
            Self::TrappedPiece => phrase!(coach_idea_trapped_piece),
            Self::CapturingDefender => phrase!(coach_idea_capturing_defender),
            Self::Deflection => phrase!(coach_idea_deflection),
            Self::Intermezzo => phrase!(coach_idea_intermezzo),
            Self::Attack => phrase!(coach_idea_attack),
            Self::PassedPawn => phrase!(coach_idea_passed_pawn),
            Self::PawnEnding => phrase!(coach_idea_pawn_ending),
            Self::Tempo => phrase!(coach_idea_tempo),
            Self::Promotion => phrase!(coach_idea_promotion),
            Self::Material => phrase!(coach_idea_material),
            Self::Draw => phrase!(coach_idea_draw),
            Self::KingSafety => phrase!(coach_idea_king_safety),
            Self::Development => phrase!(coach_idea_development),
            Self::Centre => phrase!(coach_idea_centre),
            Self::PawnStructure => phrase!(coach_idea_pawn_structure),
            Self::PassivePiece => phrase!(coach_idea_passive_piece),
            Self::BadTrade => phrase!(coach_idea_bad_trade),
            Self::PassiveKing => phrase!(coach_idea_passive_king),
        }
    }
}
