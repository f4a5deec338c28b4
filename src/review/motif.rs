//! The kinds of idea and fault that a review names. The tactical ones have the names of lichess's puzzle themes.

use serde::de::value::StrDeserializer;
use serde::{Deserialize, Serialize};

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
            Self::Mate => "Overlooking a mate",
            Self::BackRankMate => "Back-rank mates",
            Self::HangingPiece => "Overlooking a free piece",
            Self::Fork => "Forks",
            Self::DoubleAttack => "Double attacks",
            Self::Pin => "Pins",
            Self::Skewer => "Skewers",
            Self::DiscoveredAttack => "Discovered attacks",
            Self::TrappedPiece => "Trapped pieces",
            Self::CapturingDefender => "Defenders that get taken",
            Self::Deflection => "Defenders with too much to do",
            Self::Intermezzo => "In-between moves",
            Self::Attack => "Attacks on the king",
            Self::PassedPawn => "Passed pawns",
            Self::PawnEnding => "Misjudged pawn endings",
            Self::Tempo => "Pieces that get chased",
            Self::Promotion => "Pawns that promote",
            Self::Material => "Miscounted captures",
            Self::Draw => "Letting a win become a draw",
            Self::KingSafety => "An unsafe king",
            Self::Development => "Slow development",
            Self::Centre => "Giving up the centre",
            Self::PawnStructure => "Weak pawns",
            Self::PassivePiece => "Badly placed pieces",
            Self::BadTrade => "Poor trades",
            Self::PassiveKing => "An idle king in the endgame",
        }
    }

    /// What to look for, as the first step of a hint.
    pub fn as_idea(self) -> &'static str {
        match self {
            Self::Mate => "There is a checkmate here. Look at every check.",
            Self::BackRankMate => "The other king is stuck on its back rank. Can you reach it?",
            Self::HangingPiece => "You can take something. Look at every capture.",
            Self::Fork => "Look for a fork: one piece that attacks two at once.",
            Self::DoubleAttack => "Look for a move that makes two threats at once.",
            Self::Pin => "Look for a pin: a piece that cannot move without exposing a bigger one.",
            Self::Skewer => "Look for a skewer: attack a big piece that has another behind it.",
            Self::DiscoveredAttack => "Moving one of your pieces can uncover an attack by another.",
            Self::TrappedPiece => "One of the other pieces has nowhere to run.",
            Self::CapturingDefender => "Look for a defender that you can take.",
            Self::Deflection => "One defender has two jobs. Can you draw it away?",
            Self::Intermezzo => "Before you take back, look for something stronger.",
            Self::Attack => "The other king is in danger. Look at checks and threats of mate.",
            Self::PassedPawn => "A passed pawn is strong. Can you make one, or push one?",
            Self::PawnEnding => "Think about the ending with only kings and pawns.",
            Self::Tempo => "Look for a move that makes a threat.",
            Self::Promotion => "One of your pawns can become a queen.",
            Self::Material => "You can come out ahead. Look at checks and captures first.",
            Self::Draw => "Look for a way to force a draw.",
            Self::KingSafety => "Your king could stand somewhere safer.",
            Self::Development => "Bring a new piece into the game.",
            Self::Centre => "Use a pawn to fight for the centre.",
            Self::PawnStructure => "One of your pawns has a useful move.",
            Self::PassivePiece => "Find a better square for one of your pieces.",
            Self::BadTrade => "A capture is best here. Work out which.",
            Self::PassiveKing => "In the endgame your king is a strong piece. Use it.",
        }
    }
}
