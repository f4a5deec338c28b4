//! What is worth saying about a watched game. Every remark is read from the review and from the players' own searches,
//! and none looks at later moves, so a game gets the same remarks live and when it is reopened.

mod moment;
mod wording;

use std::mem::discriminant;

use self::moment::Moment;
use super::footage::Footage;
use crate::ai::explain::trade::Trade;
use crate::ai::stop_flag::StopFlag;
use crate::chess::{Color, PlacedPiece, Square};
use crate::language::Phrase;
use crate::review::{Achievement, Gain, Label, Review, Threat};

#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    /// The ply of the move that it is about.
    pub ply: usize,
    pub mover: Color,
    pub news: News,
}

/// Moves are in algebraic notation.
#[derive(Clone, Debug, PartialEq)]
pub enum News {
    OpeningEnds {
        name: Option<String>,
    },
    SeesMate {
        moves: i32,
        is_a_surprise: bool,
    },
    /// The Master sees that the mover mates in this many more moves, and the mover's own search does not.
    UnseenMate {
        moves: i32,
    },
    /// `expected` is the reply that the mover's search had, if it missed the one that punishes the move.
    Fault {
        label: Label,
        reason: Phrase,
        reply: String,
        expected: Option<String>,
    },
    /// A blunder turns the game, for no reason that is sure enough to tell.
    Swing {
        best: String,
        favourite: Option<Color>,
    },
    /// The mover fails to play the punishment that the last remark named.
    LetOff {
        best: String,
    },
    Sacrifice {
        offered: PlacedPiece,
        aim: Option<Achievement>,
    },
    /// `expected` is the move that the opponent's search had in its place.
    Tactic {
        achievement: Achievement,
        expected: Option<String>,
    },
    Threat(Threat),
    /// Both machines favour the side with more material, and the Master does not.
    Compensation {
        leader: Color,
        lead: Trade,
    },
    /// Each machine thinks that the other's favourite is behind.
    Disagreement {
        movers_favourite: Color,
        masters_favourite: Option<Color>,
    },
    Quirk {
        best: String,
        quirk: Quirk,
    },
    /// The mover's search and the Master's both go on with these two moves.
    Plan {
        reply: String,
        follow_up: String,
        gain: Gain,
    },
    Gain(Gain),
    Standing {
        lead: Option<(Color, Trade)>,
        favourite: Option<Color>,
        is_winning: bool,
    },
}

/// Why the mover's evaluator prefers its move to the Master's.
#[derive(Clone, Debug, PartialEq)]
pub enum Quirk {
    Tie,
    /// The piece that moved scores this many centipawns more than on the other square.
    Square {
        placed: PlacedPiece,
        other: Square,
        cp: i32,
    },
    Term(&'static str),
}

type Finder<'a> = fn(&Moment<'a>) -> Option<News>;

/// What may be said, the most urgent first. Each needs this many half-moves of silence before it.
fn finders<'a>() -> [(usize, Finder<'a>); 17] {
    [
        (0, Moment::opening_ends),
        (0, Moment::sees_mate),
        (0, Moment::tactical_blunder),
        (0, Moment::sacrifice),
        (4, Moment::tactical_mistake),
        (4, Moment::tactic),
        (1, Moment::swing),
        (4, Moment::compensation),
        (4, Moment::deep_threat),
        (6, Moment::positional_blunder),
        (6, Moment::disagreement),
        (6, Moment::plan),
        (6, Moment::quirk),
        (7, Moment::gain),
        (8, Moment::any_threat),
        (8, Moment::unseen_mate),
        (12, Moment::standing),
    ]
}

/// `earlier` are the remarks on the moves before it.
pub fn remark_on(
    ply: usize,
    footage: &Footage,
    review: &Review,
    earlier: &[Remark],
    stop: &StopFlag,
) -> Option<Remark> {
    if ply + 1 < footage.given {
        return None;
    }
    let moment = Moment::at(ply, footage, review, stop)?;
    let silence = ply - earlier.last().map_or(0, |last| last.ply);
    let mut allowed = finders()
        .into_iter()
        .filter(|(needed, _)| *needed <= silence);
    let news =
        allowed.find_map(|(_, find)| find(&moment).filter(|news| !news.is_stale(earlier)))?;
    // When both sides overlook one thing, the first remark has said it.
    let is_overlooked_again = matches!(news, News::Fault { .. })
        && silence == 1
        && moment.misses_a_chance()
        && earlier.last().is_some_and(
            |last| matches!(&last.news, News::Fault { reply, .. } if *reply == moment.best_move()),
        );
    let news = if is_overlooked_again {
        News::LetOff {
            best: moment.best_move(),
        }
    } else {
        news
    };
    Some(Remark {
        ply,
        mover: moment.mover(),
        news,
    })
}

impl News {
    /// Whether this, or too much like it, has just been said.
    fn is_stale(&self, earlier: &[Remark]) -> bool {
        let lately = |count| earlier.iter().rev().take(count).map(|remark| &remark.news);
        let is_alike = |other: &Self| discriminant(other) == discriminant(self);
        match self {
            Self::OpeningEnds { .. }
            | Self::LetOff { .. }
            | Self::Swing { .. }
            | Self::Sacrifice { .. }
            | Self::Tactic { .. } => false,
            Self::Fault { reason, .. } => lately(3)
                .any(|other| matches!(other, Self::Fault { reason: said, .. } if said == reason)),
            Self::SeesMate { .. } => lately(4).any(is_alike),
            Self::Compensation { .. } | Self::Disagreement { .. } => lately(4).any(is_alike),
            Self::Quirk {
                quirk: Quirk::Tie, ..
            } => lately(5).any(|other| {
                matches!(
                    other,
                    Self::Quirk {
                        quirk: Quirk::Tie,
                        ..
                    }
                )
            }),
            Self::Quirk { .. }
            | Self::UnseenMate { .. }
            | Self::Standing {
                is_winning: true, ..
            } => lately(1).any(is_alike),
            Self::Threat(_) | Self::Plan { .. } | Self::Gain(_) | Self::Standing { .. } => {
                lately(4).any(|other| other == self)
            }
        }
    }
}
