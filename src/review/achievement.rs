//! What a line achieves by force: mate, material, or a draw.

use super::captures::after;
use super::pattern::Pattern;
use super::settled::Reach;
use super::step::Step;
use super::{Assessment, Motif, tactic};
use crate::ai::search::Score;
use crate::chess::{Board, Move, PlacedPiece, rules};
use crate::language::Phrase;

/// A longer mate than this is named only if no pattern explains the line.
pub const PLAIN_MATE: i32 = 4;
/// A score this near to zero is a draw's.
const DRAWN: i32 = 5;

/// What a line achieves for the side that begins it.
#[derive(Clone, Debug, PartialEq)]
pub enum Achievement {
    Mate { moves: i32, is_back_rank: bool },
    Material(Pattern),
    Stalemate,
    PerpetualCheck,
}

impl Achievement {
    /// `last` is the move that led to `board`, with the board before it, if what it captured must be won back first.
    pub fn of(
        board: &Board,
        assessment: &Assessment,
        last: Option<(&Board, Move)>,
    ) -> Option<Self> {
        Self::within(Reach::Soon, board, assessment, last)
    }

    pub(super) fn within(
        reach: Reach,
        board: &Board,
        assessment: &Assessment,
        last: Option<(&Board, Move)>,
    ) -> Option<Self> {
        let material = || tactic::find(board, &assessment.line, last, reach);
        let Score::Mate(moves @ 1..) = assessment.score else {
            return material().map(Self::Material);
        };
        let pattern = (moves > PLAIN_MATE)
            .then(material)
            .flatten()
            .filter(|pattern| !matches!(pattern.motif(), Motif::Material | Motif::Attack));
        Some(pattern.map_or(
            Self::Mate {
                moves,
                is_back_rank: tactic::ends_in_back_rank_mate(board, &assessment.line),
            },
            Self::Material,
        ))
    }

    /// The way in which the line forces a draw, if it does.
    pub fn draw(board: &Board, assessment: &Assessment) -> Option<Self> {
        if assessment.score.lead(board).abs() > DRAWN {
            return None;
        }
        let end = after(board, &assessment.line);
        if !rules::has_legal_move(&end) && !assessment.line.is_empty() {
            return Some(Self::Stalemate);
        }
        // One quiet move may come first, as long as the checks then go on.
        let steps = Step::all(board, &assessment.line, usize::MAX);
        let checks = steps
            .iter()
            .rev()
            .take_while(|step| rules::in_check(&step.after))
            .count();
        (checks >= 2 && checks + 1 >= steps.len()).then_some(Self::PerpetualCheck)
    }

    pub fn motif(&self) -> Motif {
        match self {
            Self::Mate {
                is_back_rank: true, ..
            } => Motif::BackRankMate,
            Self::Mate { .. } => Motif::Mate,
            Self::Material(pattern) => pattern.motif(),
            Self::Stalemate | Self::PerpetualCheck => Motif::Draw,
        }
    }

    pub fn noun(&self) -> Phrase {
        match self {
            Self::Mate { moves, .. } => phrase!(reason_noun_mate, moves),
            Self::Material(pattern) => pattern.noun(),
            Self::Stalemate => phrase!(reason_noun_stalemate),
            Self::PerpetualCheck => phrase!(reason_noun_perpetual_check),
        }
    }

    /// A sentence on what the line's first move does.
    pub fn deed(&self, subject: Phrase) -> Phrase {
        match self {
            Self::Mate { moves: 1, .. } => phrase!(reason_is_checkmate, subject),
            Self::Material(pattern) => pattern.deed(subject),
            _ => phrase!(reason_forces, subject, result = self.noun()),
        }
    }

    /// A sentence on a move that avoids suffering it.
    pub fn avoided(&self) -> Phrase {
        match self {
            Self::Material(
                Pattern::Undefended(_, placed)
                | Pattern::Outweighed(_, placed)
                | Pattern::Outnumbered(placed)
                | Pattern::Trapped(placed),
            ) => phrase!(reason_avoids_losing_piece, piece = placed.piece),
            Self::Material(
                Pattern::Gain(material, _)
                | Pattern::GivenAway(material, _)
                | Pattern::MateThreat(_, material),
            ) => phrase!(reason_avoids_losing, material),
            Self::Material(_) => phrase!(reason_avoids_that_loss),
            _ => phrase!(reason_avoids, result = self.noun()),
        }
    }

    /// The piece that its first move simply takes.
    pub fn plain_victim(&self) -> Option<PlacedPiece> {
        match self {
            Self::Material(
                Pattern::Undefended(_, placed)
                | Pattern::Outweighed(_, placed)
                | Pattern::Outnumbered(placed),
            ) => Some(*placed),
            _ => None,
        }
    }

    /// Whether the line's first move makes the pattern, and not a later one.
    pub fn shows_at_once(&self, board: &Board, line: &[Move]) -> bool {
        let (Self::Material(pattern), Some(first)) = (self, Step::of(board, line)) else {
            return true;
        };
        let own = match pattern {
            Pattern::Fork(..) => first.fork(),
            Pattern::Skewer(..) => first.skewer(),
            Pattern::Pin(..) | Pattern::Pinned(..) => first.pin(),
            Pattern::Discovered(_) => first.discovered_attack(),
            _ => return true,
        };
        own.is_some()
    }

    pub fn mate_within(&self, most: i32) -> bool {
        matches!(self, Self::Mate { moves, .. } if *moves <= most)
    }
}
