//! Why a move is bad, and the one plain sentence that says so.

use super::Motif;
use super::achievement::Achievement;
use super::pattern::{Pattern, located};
use super::plan::Plan;
use super::positional::Flaw;
use crate::chess::{Color, PlacedPiece, names};
use crate::text::words;

#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    Stalemate,
    Draw,
    Allows(Achievement),
    /// What it allows was threatened already.
    Ignores(Achievement),
    Misses(Achievement),
    /// The piece that should have been taken back.
    MissesRecapture(PlacedPiece),
    /// Material was going anyway. These are what the move loses, and what the best one would.
    LosesMore {
        now: String,
        at_best: String,
    },
    PawnEnding {
        is_lost: bool,
    },
    /// What the opponent now gains, other than material.
    Concedes(Plan),
    /// What the best move would have gained, other than material.
    Forgoes(Plan),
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

impl Voice {
    pub(super) fn possessive(self) -> String {
        match self {
            Self::You => "your".into(),
            Self::Of(side) => format!("{}’s", names::side(side)),
        }
    }
}

/// The best reply to a move, and the move that was best, in algebraic notation.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FirstMoves {
    pub reply: String,
    pub best: String,
}

impl Reason {
    /// What the opponent now achieves by force.
    pub fn punishment(&self) -> Option<&Achievement> {
        match self {
            Self::Allows(punishment) | Self::Ignores(punishment) => Some(punishment),
            _ => None,
        }
    }

    /// Whether it is shown by the play after the move, and not by the best move's.
    pub fn is_shown_by_reply(&self) -> bool {
        matches!(
            self,
            Self::Allows(_)
                | Self::Ignores(_)
                | Self::Concedes(_)
                | Self::LosesMore { .. }
                | Self::PawnEnding { .. }
                | Self::Unnamed
        )
    }

    /// Whether nothing is won or lost by force.
    pub fn is_positional(&self) -> bool {
        matches!(
            self,
            Self::Concedes(_) | Self::Forgoes(_) | Self::Flaw(_) | Self::Unnamed
        )
    }

    /// Whether it says that material is won, but not how.
    pub(super) fn is_vague(&self) -> bool {
        matches!(
            self,
            Self::Allows(won) | Self::Ignores(won) | Self::Misses(won)
                if matches!(won, Achievement::Material(Pattern::Gain(_, None)))
        )
    }

    pub(super) fn plan_weight(&self) -> u8 {
        match self {
            Self::Concedes(plan) | Self::Forgoes(plan) => plan.weight(),
            _ => 0,
        }
    }

    /// Whether it is a gain of position that would be news to a spectator.
    pub fn is_notable_plan(&self) -> bool {
        matches!(self, Self::Concedes(plan) | Self::Forgoes(plan) if plan.gain().is_notable())
    }

    pub fn motif(&self) -> Option<Motif> {
        match self {
            Self::Stalemate | Self::Draw => Some(Motif::Draw),
            Self::Allows(achievement) | Self::Ignores(achievement) | Self::Misses(achievement) => {
                Some(achievement.motif())
            }
            Self::MissesRecapture(_) => Some(Motif::HangingPiece),
            Self::LosesMore { .. } => Some(Motif::Material),
            Self::PawnEnding { .. } => Some(Motif::PawnEnding),
            Self::Concedes(plan) | Self::Forgoes(plan) => Some(plan.motif()),
            Self::Flaw(flaw) => Some(flaw.motif()),
            Self::Unnamed => None,
        }
    }

    /// What the move does wrong, as the rest of a sentence that begins with the move.
    pub fn why(&self) -> String {
        match self {
            Self::Stalemate => "gives stalemate".into(),
            Self::Draw => "ends the game in a draw".into(),
            Self::Allows(Achievement::Material(pattern))
            | Self::Ignores(Achievement::Material(pattern)) => match pattern {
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
                Pattern::Gain(lost, _) | Pattern::GivenAway(lost, _) => format!("loses {lost}"),
                Pattern::Outnumbered(placed) => format!(
                    "leaves the {} with more attackers than defenders",
                    located(*placed)
                ),
                Pattern::Pinned(front, behind) => {
                    format!(
                        "loses material, since the {} is pinned to the {}",
                        located(*front),
                        names::piece(*behind)
                    )
                }
                _ => format!("allows {}", pattern.noun()),
            },
            Self::Allows(achievement) | Self::Ignores(achievement) => {
                format!("allows {}", achievement.noun())
            }
            Self::Misses(chance) => format!("misses {}", chance.noun()),
            Self::MissesRecapture(taker) => format!("fails to take back the {}", located(*taker)),
            Self::LosesMore { now, at_best } => {
                format!("loses {now}, where only {at_best} had to go")
            }
            Self::PawnEnding { is_lost: true } => {
                "lets the last pieces be traded, and the pawn ending is lost".into()
            }
            Self::PawnEnding { is_lost: false } => {
                "lets the last pieces be traded, and the pawn ending is not won".into()
            }
            Self::Concedes(plan) => format!("allows {}", plan.noun()),
            Self::Forgoes(plan) => format!("misses {}", plan.noun()),
            Self::Flaw(flaw) => flaw.why().into(),
            Self::Unnamed => "leaves a worse position than the best move would".into(),
        }
    }

    /// The reason as a coach would say it.
    pub fn sentence(&self, voice: Voice, FirstMoves { reply, best }: &FirstMoves) -> String {
        use Achievement::{Mate, Material};
        use Pattern::{Outweighed, Undefended};
        let own = voice.possessive();
        let subject = match voice {
            Voice::You => "You",
            Voice::Of(side) => names::side(side),
        };
        let how = |achievement: &Achievement, first: &str| match achievement {
            Mate {
                is_back_rank: true, ..
            } => ", on the back rank".into(),
            Mate { moves: 1, .. } => String::new(),
            Material(Pattern::Gain(_, Some(moves))) => format!(", with {moves}"),
            Material(pattern) if pattern.names_its_move() => String::new(),
            _ => format!(", starting with {first}"),
        };
        words::sentence(&match self {
            Self::Stalemate => {
                "this is stalemate: the other side cannot move, so the game is drawn".into()
            }
            Self::Allows(Material(Undefended(taker, placed) | Outweighed(taker, placed))) => {
                format!(
                    "{own} {} can be taken by the {}",
                    located(*placed),
                    names::piece(*taker)
                )
            }
            Self::Ignores(Material(Undefended(taker, placed) | Outweighed(taker, placed))) => {
                format!(
                    "{own} {} was under attack, and can still be taken by the {}",
                    located(*placed),
                    names::piece(*taker)
                )
            }
            Self::Allows(Material(Pattern::Outnumbered(placed)))
            | Self::Ignores(Material(Pattern::Outnumbered(placed))) => format!(
                "{own} {} has too few defenders, so {reply} wins it",
                located(*placed)
            ),
            Self::Misses(Material(Pattern::Outnumbered(placed))) => format!(
                "the {} had too few defenders, so {best} would have won it",
                located(*placed)
            ),
            Self::Allows(Material(Pattern::Pinned(front, behind)))
            | Self::Ignores(Material(Pattern::Pinned(front, behind))) => format!(
                "{own} {} is pinned to the {}, so {reply} wins material",
                located(*front),
                names::piece(*behind)
            ),
            Self::Misses(Material(Pattern::Pinned(front, behind))) => format!(
                "the {} was pinned to the {}, so {best} would have won material",
                located(*front),
                names::piece(*behind)
            ),
            Self::LosesMore { .. } => format!("after {reply}, this {}", self.why()),
            Self::Allows(Material(
                Pattern::Gain(lost, Some(moves)) | Pattern::GivenAway(lost, moves),
            )) => {
                format!("this loses {lost}, after {moves}")
            }
            Self::Ignores(
                mate @ Mate {
                    is_back_rank: true, ..
                },
            ) => format!("this {}{}", self.why(), how(mate, reply)),
            Self::Ignores(Mate { .. }) => {
                format!("this {}, which was already threatened", self.why())
            }
            Self::Ignores(threat) => format!(
                "this ignores the threat of {reply}, which {}",
                threat.deed()
            ),
            Self::Allows(Material(Pattern::DoubleAttack(san, [one, other]))) => {
                format!("now {san} attacks {one} and {other} at once")
            }
            Self::Allows(allowed) => format!("this {}{}", self.why(), how(allowed, reply)),
            Self::Misses(Material(free @ Undefended(..))) => {
                format!("{subject} could take {}", free.noun())
            }
            Self::Misses(Material(Outweighed(taker, placed))) => format!(
                "{own} {} could take the {}",
                names::piece(*taker),
                located(*placed)
            ),
            Self::Misses(chance) => {
                format!("{subject} missed {}{}", chance.noun(), how(chance, best))
            }
            Self::MissesRecapture(taker) => format!(
                "{subject} needed to take back the {}, with {best}",
                located(*taker)
            ),
            Self::Forgoes(plan) => format!("{subject} missed {}", plan.noun()),
            Self::Flaw(Flaw::WrongCapturer) => {
                format!("this takes with the wrong piece, and {best} was the way to do it")
            }
            Self::Unnamed => format!(
                "the answer is {reply}, and the position is then worse than it would be after {best}"
            ),
            _ => format!("this {}", self.why()),
        })
    }
}
