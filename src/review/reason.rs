//! Why a move is bad, or good, in one plain sentence. Each reason is read from the searched lines.

use super::captures::{self, after};
use super::pattern::{Pattern, located};
use super::positional::Flaw;
use super::{Assessment, Motif, tactic};
use crate::ai::eval::material;
use crate::ai::search::Score;
use crate::chess::{Board, Color, Move, Piece, names, rules};
use crate::text::words;

/// A longer mate than this is named only if no pattern explains the line.
const PLAIN_MATE: i32 = 4;

/// What a line achieves for the side that begins it.
#[derive(Clone, Debug, PartialEq)]
pub enum Achievement {
    Mate { moves: i32, is_back_rank: bool },
    Material(Pattern),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    Stalemate,
    Draw,
    Allows(Achievement),
    Misses(Achievement),
    Flaw(Flaw),
    /// The search finds the move worse, and we cannot say why in a sentence.
    Unnamed,
}

/// Whom a sentence is about: the reader, or one of the sides.
#[derive(Clone, Copy)]
pub enum Voice {
    You,
    Of(Color),
}

impl Achievement {
    /// If the line's first move is a recapture, `owed` is what its side has just lost.
    pub fn of(board: &Board, assessment: &Assessment, owed: i32) -> Option<Self> {
        let material = || tactic::find(board, &assessment.line, owed);
        let Score::Mate(moves @ 1..) = assessment.score else {
            return material().map(Self::Material);
        };
        let pattern = (moves > PLAIN_MATE)
            .then(material)
            .flatten()
            .filter(|pattern| pattern.motif() != Motif::Material);
        Some(pattern.map_or(
            Self::Mate {
                moves,
                is_back_rank: tactic::ends_in_back_rank_mate(board, &assessment.line),
            },
            Self::Material,
        ))
    }

    pub fn motif(&self) -> Motif {
        match self {
            Self::Mate {
                is_back_rank: true, ..
            } => Motif::BackRankMate,
            Self::Mate { .. } => Motif::Mate,
            Self::Material(pattern) => pattern.motif(),
        }
    }

    pub fn noun(&self) -> String {
        const SPELLED: [&str; 9] = [
            "one", "two", "three", "four", "five", "six", "seven", "eight", "nine",
        ];
        match self {
            Self::Mate { moves, .. } => {
                let spelled = SPELLED.get(*moves as usize - 1);
                format!(
                    "mate in {}",
                    spelled.map_or(moves.to_string(), |word| (*word).into())
                )
            }
            Self::Material(pattern) => pattern.noun(),
        }
    }

    /// What the line's first move does, as the rest of a sentence that begins with it.
    pub fn deed(&self) -> String {
        match self {
            Self::Mate { moves: 1, .. } => "is checkmate".into(),
            Self::Mate { .. } => format!("forces {}", self.noun()),
            Self::Material(pattern) => pattern.deed(),
        }
    }

    fn mate_within(&self, most: i32) -> bool {
        matches!(self, Self::Mate { moves, .. } if *moves <= most)
    }
}

impl Reason {
    /// Works out what is wrong with `mv`, which is legal and is not the first move of `before`'s line.
    pub fn against(board: &Board, mv: Move, before: &Assessment, after_it: &Assessment) -> Self {
        let next = &after(board, &[mv]);
        let is_recapture = after_it.line.first().is_some_and(|reply| reply.to == mv.to);
        let owed = if is_recapture {
            captures::victims_value(board, mv)
        } else {
            0
        };
        let played_line = [&[mv], &after_it.line[..]].concat();
        let [played, best] =
            [&played_line, &before.line].map(|line| tactic::outcome(board, line).gain);
        let takes_the_same = captures::victims_value(board, mv) > 0 && before.line[0].to == mv.to;
        let chance = Achievement::of(board, before, 0)
            .filter(|chance| chance.mate_within(i32::MAX) || (played < best && !takes_the_same));
        let left_untaken = match &chance {
            Some(Achievement::Material(
                Pattern::Undefended(_, free) | Pattern::Outweighed(_, free),
            )) if free.piece != Piece::Pawn => material::value(free.piece),
            _ => 0,
        };
        match (Achievement::of(next, after_it, owed), chance) {
            _ if !rules::has_legal_move(next) => Self::Stalemate,
            (_, Some(chance)) if chance.mate_within(1) => Self::Misses(chance),
            (Some(punishment), _) if punishment.mate_within(i32::MAX) => Self::Allows(punishment),
            (_, Some(chance)) if chance.mate_within(PLAIN_MATE) => Self::Misses(chance),
            _ if after_it.line.is_empty() => Self::Draw,
            // A piece that was left untaken is the lesson, unless the move loses more than that piece is worth.
            (_, Some(chance)) if left_untaken > 0 && left_untaken >= -played => {
                Self::Misses(chance)
            }
            (Some(Achievement::Material(Pattern::Gain(_))), Some(chance)) if played >= 0 => {
                Self::Misses(chance)
            }
            (None, Some(chance)) => Self::Misses(chance),
            (Some(punishment), _) => Self::Allows(punishment),
            (None, _) => {
                Flaw::find(board, &played_line, &before.line).map_or(Self::Unnamed, Self::Flaw)
            }
        }
    }

    pub fn motif(&self) -> Option<Motif> {
        match self {
            Self::Stalemate | Self::Draw => Some(Motif::Draw),
            Self::Allows(achievement) | Self::Misses(achievement) => Some(achievement.motif()),
            Self::Flaw(flaw) => Some(flaw.motif()),
            Self::Unnamed => None,
        }
    }

    /// What the move does wrong, as the rest of a sentence that begins with the move.
    pub fn why(&self) -> String {
        match self {
            Self::Stalemate => "gives stalemate".into(),
            Self::Draw => "ends the game in a draw".into(),
            Self::Allows(Achievement::Material(pattern)) => match pattern {
                Pattern::Undefended(_, placed) => {
                    format!("leaves the {} undefended", located(*placed))
                }
                Pattern::Outweighed(taker, placed) => format!(
                    "lets a {} take the {}",
                    names::piece(*taker),
                    located(*placed)
                ),
                Pattern::Trapped(placed) => format!("gets the {} trapped", located(*placed)),
                Pattern::Promotion => "lets a pawn promote".into(),
                Pattern::Gain(lost) => format!("loses {lost}"),
                _ => format!("allows {}", pattern.noun()),
            },
            Self::Allows(mate) => format!("allows {}", mate.noun()),
            Self::Misses(chance) => format!("misses {}", chance.noun()),
            Self::Flaw(flaw) => flaw.why().into(),
            Self::Unnamed => "makes the position worse, though nothing is lost at once".into(),
        }
    }

    /// The reason as a coach would say it.
    pub fn sentence(&self, voice: Voice) -> String {
        let (subject, own) = match voice {
            Voice::You => ("You", "your".into()),
            Voice::Of(side) => (names::side(side), format!("{}’s", names::side(side))),
        };
        let where_it_is = |mate: &Achievement| {
            if mate.motif() == Motif::BackRankMate {
                ", on the back rank"
            } else {
                ""
            }
        };
        words::sentence(&match self {
            Self::Stalemate => {
                "this is stalemate: the other side cannot move, so the game is drawn".into()
            }
            Self::Allows(Achievement::Material(
                Pattern::Undefended(taker, placed) | Pattern::Outweighed(taker, placed),
            )) => {
                format!(
                    "{own} {} can be taken by the {}",
                    located(*placed),
                    names::piece(*taker)
                )
            }
            Self::Allows(Achievement::Material(Pattern::DoubleAttack(san, [one, other]))) => {
                format!("now {san} attacks {one} and {other} at once")
            }
            Self::Allows(allowed) => format!("this {}{}", self.why(), where_it_is(allowed)),
            Self::Misses(Achievement::Material(free @ Pattern::Undefended(..))) => {
                format!("{subject} could take {}", free.noun())
            }
            Self::Misses(Achievement::Material(Pattern::Outweighed(taker, placed))) => {
                format!(
                    "{own} {} could take the {}",
                    names::piece(*taker),
                    located(*placed)
                )
            }
            Self::Misses(chance) => {
                format!("{subject} missed {}{}", chance.noun(), where_it_is(chance))
            }
            _ => format!("this {}", self.why()),
        })
    }
}
