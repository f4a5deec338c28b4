//! Why a move is bad, and the plain words that say so.

use super::Motif;
use super::achievement::Achievement;
use super::pattern::{Pattern, located};
use super::plan::Plan;
use super::positional::Flaw;
use super::wording::{predicate, two_sentences};
use crate::chess::{Color, Piece, PlacedPiece};
use crate::language::{Argument, Phrase, Value};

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
        now: Phrase,
        at_best: Phrase,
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
    /// Such as "your knight" or "White’s knight".
    pub(super) fn own(self, piece: Piece) -> Phrase {
        phrase!(reason_own_piece, who = self, piece)
    }

    /// Such as "your knight on c6".
    fn own_located(self, placed: PlacedPiece) -> Phrase {
        phrase!(
            reason_own_located,
            who = self,
            piece = placed.piece,
            square = placed.square
        )
    }
}

impl Argument for Voice {
    fn to_value(&self) -> Value {
        match self {
            Self::You => Value::Phrase(phrase!(reason_you)),
            Self::Of(side) => side.to_value(),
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

    /// What the move does wrong, as files and JSON have it: in English, and with no subject.
    pub fn why(&self) -> String {
        match self {
            Self::Concedes(plan) => format!("allows {}", plan.in_english()),
            Self::Forgoes(plan) => format!("misses {}", plan.in_english()),
            _ => predicate(|subject| self.said_of(subject)),
        }
    }

    /// What the move does wrong, in brief.
    pub fn said_of(&self, subject: Phrase) -> Phrase {
        match self {
            Self::Stalemate => phrase!(reason_gives_stalemate, subject),
            Self::Draw => phrase!(reason_ends_in_draw, subject),
            Self::Allows(Achievement::Material(pattern))
            | Self::Ignores(Achievement::Material(pattern)) => match pattern {
                Pattern::Undefended(_, placed) => {
                    phrase!(reason_leaves_undefended, subject, target = located(*placed))
                }
                Pattern::Outweighed(taker, placed) => {
                    phrase!(reason_lets_take, subject, taker, target = located(*placed))
                }
                Pattern::Trapped(placed) => {
                    phrase!(reason_gets_trapped, subject, target = located(*placed))
                }
                Pattern::Promotion => phrase!(reason_lets_promote, subject),
                Pattern::Gain(material, _) | Pattern::GivenAway(material, _) => {
                    phrase!(reason_loses, subject, material)
                }
                Pattern::Outnumbered(placed) => phrase!(
                    reason_leaves_outnumbered,
                    subject,
                    target = located(*placed)
                ),
                Pattern::Pinned(front, behind) => phrase!(
                    reason_loses_to_pin,
                    subject,
                    front = located(*front),
                    behind
                ),
                _ => phrase!(reason_allows, subject, result = pattern.noun()),
            },
            Self::Allows(allowed) | Self::Ignores(allowed) => {
                phrase!(reason_allows, subject, result = allowed.noun())
            }
            Self::Misses(chance) => phrase!(reason_misses, subject, result = chance.noun()),
            Self::MissesRecapture(taker) => {
                phrase!(reason_fails_to_take_back, subject, target = located(*taker))
            }
            Self::LosesMore { now, at_best } => phrase!(reason_loses_more, subject, now, at_best),
            Self::PawnEnding { is_lost: true } => phrase!(reason_pawn_ending_lost, subject),
            Self::PawnEnding { is_lost: false } => phrase!(reason_pawn_ending_not_won, subject),
            Self::Concedes(plan) => plan.told(|san| phrase!(reason_allows_move, subject, san)),
            Self::Forgoes(plan) => plan.told(|san| phrase!(reason_misses_move, subject, san)),
            Self::Flaw(flaw) => flaw.said_of(subject),
            Self::Unnamed => phrase!(reason_leaves_worse, subject),
        }
    }

    /// The reason as a coach would say it.
    pub fn sentence(&self, who: Voice, FirstMoves { reply, best }: &FirstMoves) -> Phrase {
        use Achievement::{Mate, Material};
        use Pattern::{Outnumbered, Outweighed, Pinned, Undefended};
        let in_brief = || self.said_of(phrase!(reason_subject_this));
        match self {
            Self::Stalemate => phrase!(reason_is_stalemate),
            Self::Allows(Material(Undefended(taker, placed) | Outweighed(taker, placed))) => {
                phrase!(reason_can_be_taken, own = who.own_located(*placed), taker)
            }
            Self::Ignores(Material(Undefended(taker, placed) | Outweighed(taker, placed))) => {
                phrase!(
                    reason_can_still_be_taken,
                    own = who.own_located(*placed),
                    taker
                )
            }
            Self::Allows(Material(Outnumbered(placed)))
            | Self::Ignores(Material(Outnumbered(placed))) => {
                phrase!(
                    reason_has_too_few_defenders,
                    own = who.own_located(*placed),
                    reply
                )
            }
            Self::Allows(Material(Pinned(front, behind)))
            | Self::Ignores(Material(Pinned(front, behind))) => {
                phrase!(
                    reason_is_pinned,
                    own = who.own_located(*front),
                    behind,
                    reply
                )
            }
            Self::Allows(
                mate @ Mate {
                    is_back_rank: true, ..
                },
            )
            | Self::Ignores(
                mate @ Mate {
                    is_back_rank: true, ..
                },
            ) => {
                phrase!(reason_allows_back_rank_mate, mate = mate.noun())
            }
            Self::Ignores(mate @ Mate { .. }) => {
                phrase!(reason_allows_threatened_mate, mate = mate.noun())
            }
            Self::Ignores(threat) => two_sentences(
                phrase!(reason_ignores_threat, reply),
                threat.deed(phrase!(reason_subject_that_move)),
            ),
            Self::Allows(allowed) => match allowed {
                Material(
                    Pattern::Gain(material, Some(line)) | Pattern::GivenAway(material, line),
                ) => {
                    phrase!(reason_loses_after, material, line)
                }
                Material(Pattern::Gain(material, None)) => {
                    phrase!(reason_loses_starting_with, material, reply)
                }
                Material(Pattern::DoubleAttack(san, [one, other])) => {
                    phrase!(reason_now_attacks_both, san, one, other)
                }
                Material(Pattern::Trapped(placed)) => phrase!(
                    reason_trapped_starting_with,
                    target = located(*placed),
                    reply
                ),
                Material(Pattern::Promotion) => phrase!(reason_promotion_starting_with, reply),
                Material(pattern) if pattern.names_its_move() => in_brief(),
                Mate { moves: 1, .. } => in_brief(),
                _ => phrase!(reason_allows_starting_with, result = allowed.noun(), reply),
            },
            Self::Misses(chance) => missed(chance, who, best),
            Self::MissesRecapture(taker) => phrase!(
                reason_needed_to_take_back,
                who,
                target = located(*taker),
                best
            ),
            Self::LosesMore { now, at_best } => {
                phrase!(reason_loses_more_after, reply, now, at_best)
            }
            Self::Forgoes(plan) => plan.told(|san| phrase!(reason_missed_move, who, san)),
            Self::Flaw(Flaw::WrongCapturer) => phrase!(reason_wrong_capturer_and_best, best),
            Self::Unnamed => phrase!(reason_answer_leaves_worse, reply, best),
            _ => in_brief(),
        }
    }

    /// Says what is wrong with the move, without giving away the one that it misses.
    pub fn objection(&self, first_moves: &FirstMoves) -> Phrase {
        let reply = &first_moves.reply;
        match self {
            Self::Misses(Achievement::Mate { .. }) => phrase!(reason_had_a_mate, reply),
            Self::Misses(Achievement::Material(_)) | Self::MissesRecapture(_) => {
                phrase!(reason_had_a_win, reply)
            }
            Self::Misses(_) => phrase!(reason_had_a_draw, reply),
            Self::Forgoes(_) | Self::Unnamed => phrase!(reason_had_better, reply),
            _ => self.sentence(Voice::You, first_moves),
        }
    }
}

/// A sentence on the chance that the `best` move would have taken.
fn missed(chance: &Achievement, who: Voice, best: &str) -> Phrase {
    use Achievement::{Mate, Material};
    let result = chance.noun();
    match chance {
        Mate {
            is_back_rank: true, ..
        } => phrase!(reason_missed_back_rank_mate, who, mate = result),
        Mate { moves: 1, .. } => phrase!(reason_missed, who, result),
        Material(Pattern::Undefended(_, placed)) => {
            phrase!(reason_could_take_free, who, target = located(*placed))
        }
        Material(Pattern::Outweighed(taker, placed)) => phrase!(
            reason_could_take,
            own = who.own(*taker),
            target = located(*placed)
        ),
        Material(Pattern::Outnumbered(placed)) => phrase!(
            reason_had_too_few_defenders,
            target = located(*placed),
            best
        ),
        Material(Pattern::Pinned(front, behind)) => {
            phrase!(reason_was_pinned, front = located(*front), behind, best)
        }
        Material(Pattern::Gain(_, Some(line))) => phrase!(reason_missed_with, who, result, line),
        Material(pattern) if pattern.names_its_move() => phrase!(reason_missed, who, result),
        _ => phrase!(reason_missed_starting_with, who, result, best),
    }
}
