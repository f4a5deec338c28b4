//! The tactical patterns, and the words for each.

use super::Motif;
use crate::chess::{Piece, PlacedPiece, Square};
use crate::language::Phrase;

#[derive(Clone, Debug, PartialEq)]
pub enum Pattern {
    /// The first piece takes the second, and there is no recapture.
    Undefended(Piece, PlacedPiece),
    /// The first piece takes the second, which is worth more.
    Outweighed(Piece, PlacedPiece),
    /// The piece is defended, but not often enough.
    Outnumbered(PlacedPiece),
    /// An undefended piece is taken back, after it has taken a smaller one. These are the net loss and the move.
    GivenAway(Phrase, String),
    Fork(Piece, Piece),
    /// The move, in algebraic notation, makes threats on both squares.
    DoubleAttack(String, [Square; 2]),
    /// The piece in front, and the one behind it.
    Pin(Piece, Piece),
    /// The same, for a pin that was there before the move.
    Pinned(PlacedPiece, Piece),
    Skewer(Piece, Piece),
    /// The piece that comes under attack.
    Discovered(Piece),
    Trapped(PlacedPiece),
    /// The piece that loses its defender.
    DefenderTaken(PlacedPiece),
    /// The defender that is drawn away, and the square that it was guarding.
    Deflection(PlacedPiece, Square),
    /// The move, in algebraic notation, that comes before the recapture.
    InBetween(String),
    /// The moves end in a threat of mate, and this is what it costs to stop that.
    MateThreat(String, Phrase),
    Promotion,
    /// What is won, such as "a rook for a knight", where no pattern fits, and the moves that win it if they are few.
    Gain(Phrase, Option<String>),
}

/// Names a piece and its square, such as "knight on c6".
pub fn located(placed: PlacedPiece) -> Phrase {
    phrase!(reason_located, piece = placed.piece, square = placed.square)
}

impl Pattern {
    pub fn motif(&self) -> Motif {
        match self {
            Self::Undefended(..) | Self::Outweighed(..) | Self::GivenAway(..) => {
                Motif::HangingPiece
            }
            Self::Fork(..) => Motif::Fork,
            Self::DoubleAttack(..) => Motif::DoubleAttack,
            Self::Pin(..) | Self::Pinned(..) => Motif::Pin,
            Self::Skewer(..) => Motif::Skewer,
            Self::Discovered(_) => Motif::DiscoveredAttack,
            Self::Trapped(_) => Motif::TrappedPiece,
            Self::DefenderTaken(_) => Motif::CapturingDefender,
            Self::Deflection(..) => Motif::Deflection,
            Self::InBetween(_) => Motif::Intermezzo,
            Self::MateThreat(..) => Motif::Attack,
            Self::Promotion => Motif::Promotion,
            Self::Outnumbered(_) | Self::Gain(..) => Motif::Material,
        }
    }

    /// Whether its words say with which move it begins.
    pub fn names_its_move(&self) -> bool {
        matches!(
            self,
            Self::Undefended(..)
                | Self::Outweighed(..)
                | Self::Outnumbered(_)
                | Self::DoubleAttack(..)
                | Self::InBetween(_)
                | Self::MateThreat(..)
        )
    }

    /// Names the pattern, such as "a fork of king and rook".
    pub fn noun(&self) -> Phrase {
        match self {
            Self::Undefended(_, placed) => phrase!(reason_noun_free, target = located(*placed)),
            Self::Outweighed(taker, placed) => {
                phrase!(reason_noun_capture, target = located(*placed), taker)
            }
            Self::Fork(one, other) if one == other => phrase!(reason_noun_fork_of_two, piece = one),
            Self::Fork(one, other) => phrase!(reason_noun_fork, one, other),
            Self::DoubleAttack(san, [one, other]) => {
                phrase!(reason_noun_double_attack, san, one, other)
            }
            Self::Pin(front, behind) => phrase!(reason_noun_pin, front, behind),
            Self::Pinned(front, behind) => {
                phrase!(reason_noun_use_of_pin, front = located(*front), behind)
            }
            Self::Skewer(front, behind) => phrase!(reason_noun_skewer, front, behind),
            Self::Discovered(Piece::King) => phrase!(reason_noun_discovered_check),
            Self::Discovered(target) => phrase!(reason_noun_discovered_attack, target),
            Self::Trapped(placed) => phrase!(reason_noun_trap, target = located(*placed)),
            Self::DefenderTaken(placed) => {
                phrase!(reason_noun_defender_taken, target = located(*placed))
            }
            Self::Deflection(guard, square) => {
                phrase!(reason_noun_deflection, guard = located(*guard), square)
            }
            Self::InBetween(san) => phrase!(reason_noun_in_between, san),
            Self::MateThreat(line, material) => phrase!(reason_noun_mate_threat, line, material),
            Self::Promotion => phrase!(reason_noun_promotion),
            Self::Gain(material, _) | Self::GivenAway(material, _) => {
                phrase!(reason_noun_gain, material)
            }
            Self::Outnumbered(placed) => {
                phrase!(reason_noun_outnumbered, target = located(*placed))
            }
        }
    }

    /// A sentence on what the first move of the line does.
    pub fn deed(&self, subject: Phrase) -> Phrase {
        match self {
            Self::Outweighed(taker, placed) => phrase!(
                reason_wins_piece_for,
                subject,
                target = located(*placed),
                taker
            ),
            Self::Undefended(_, placed) | Self::Outnumbered(placed) => {
                phrase!(reason_wins_piece, subject, target = located(*placed))
            }
            Self::DoubleAttack(_, [one, other]) => {
                phrase!(reason_attacks_both, subject, one, other)
            }
            Self::Trapped(placed) => phrase!(reason_traps, subject, target = located(*placed)),
            Self::DefenderTaken(placed) => {
                phrase!(reason_takes_defender, subject, target = located(*placed))
            }
            Self::Deflection(guard, square) => {
                phrase!(reason_deflects, subject, guard = located(*guard), square)
            }
            Self::Pinned(front, _) => phrase!(reason_wins_by_pin, subject, front = located(*front)),
            Self::InBetween(_) => phrase!(reason_wins_in_between, subject),
            Self::MateThreat(_, material) => phrase!(reason_wins_by_mate_threat, subject, material),
            Self::Promotion => phrase!(reason_gets_promotion, subject),
            Self::Gain(material, _) | Self::GivenAway(material, _) => {
                phrase!(reason_wins_material, subject, material)
            }
            _ => phrase!(reason_wins_with, subject, tactic = self.noun()),
        }
    }
}
