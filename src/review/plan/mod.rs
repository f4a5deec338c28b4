//! Summing up what a line gains, where no tactic names it.

mod gain;
mod reading;

use std::cmp::Reverse;
use std::mem::discriminant;

use super::Motif;
use super::positional;
use super::step::Step;
use super::wording::{predicate, two_sentences};
use crate::chess::{Board, Capture, Move, Piece, PlacedPiece, Square, notation};
use crate::language::Phrase;
pub use gain::Gain;
pub use reading::LONG_RUN;
use reading::gains;

/// The weights that a lesser gain needs to be named too, if the first move makes it and if a later one does.
const SECOND_GAIN: u8 = 5;
const LATER_GAIN: u8 = 4;

/// A gain, with the move that makes it.
#[derive(Clone, Debug, PartialEq)]
struct Point {
    /// Which of its side's moves that is, from 0.
    index: usize,
    san: String,
    gain: Gain,
    weight: u8,
}

/// The one or two gains that sum up a line.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    /// The line's first move, in algebraic notation.
    first: String,
    /// What that does, and what comes of it. One may be missing.
    points: Vec<Point>,
}

impl Plan {
    /// What the side that begins the line gains, and does not gain in the `other` line too. `owed` is the square on
    /// which it is to take back, which is no gain. `won` is the material that it wins, with the index of the move.
    pub fn find(
        board: &Board,
        line: &[Move],
        other: (&Board, &[Move]),
        owed: Option<Square>,
        won: Option<(usize, Gain)>,
    ) -> Option<Self> {
        let shared = gains(other.0, other.1);
        let side = board.side_to_move();
        let steps = Step::all(board, line, LONG_RUN);
        let wins_at_once = matches!(won, Some((0, Gain::Wins(_))));
        // The plan begins once the opening trades are over.
        let trades = steps.iter().take_while(|step| step.is_trade()).count();
        let is_own = |(index, gain): &(usize, Gain)| match gain {
            Gain::Takes(placed) => *index == 0 && !wins_at_once && Some(placed.square) != owed,
            // It is no loss if the king has moved in the other line as well.
            Gain::StopsCastling
                if other.0.side_to_move() == side && other.0.king(!side) != board.king(!side) =>
            {
                false
            }
            _ => {
                (*index <= gain.reach() || (*index <= trades && !gain.is_slight()))
                    && shared
                        .iter()
                        .all(|(at, known)| !known.matches(gain, side) || (*at > 1 && *index == 0))
            }
        };
        let own = gains(board, line).into_iter().filter(is_own).chain(won);
        let mut points: Vec<Point> = own
            .filter_map(|(index, gain)| {
                Some(Point {
                    index,
                    san: steps.get(index)?.san(),
                    weight: gain.weight(side).saturating_sub(index as u8),
                    gain,
                })
            })
            .collect();
        points.sort_by_key(|point| Reverse(point.weight));
        let main = points.first()?;
        let second = points[1..].iter().find(|point| point.adds_to(main));
        let mut points: Vec<Point> = [main].into_iter().chain(second).cloned().collect();
        points.sort_by_key(|point| match point.gain {
            Gain::Wins(_) | Gain::Takes(_) => (point.index, 0),
            Gain::GoesOnToWin { .. } => (point.index, 2),
            // Its words end in a clause of their own.
            Gain::Outpost(_) => (point.index, 3),
            _ => (point.index, 1),
        });
        Some(Self {
            first: steps.first()?.san(),
            points,
        })
    }

    pub fn at_once(board: &Board, mv: Move, gain: Gain) -> Self {
        let san = notation::san(board, mv);
        Self {
            first: san.clone(),
            points: vec![Point {
                index: 0,
                san,
                weight: gain.weight(board.side_to_move()),
                gain,
            }],
        }
    }

    /// The same with only the chief gain of its first move, if that makes any.
    pub fn in_brief(self) -> Option<Self> {
        let at_once = self.points.into_iter().filter(|point| point.index == 0);
        let chief = at_once.rev().max_by_key(|point| point.weight)?;
        Some(Self {
            points: vec![chief],
            ..self
        })
    }

    /// Whether it tells of two moves, and of what each does.
    pub fn is_long(&self) -> bool {
        matches!(&self.points[..], [_, second] if second.index > 0)
    }

    /// How much of a bad move's loss it may explain.
    pub fn weight(&self) -> u8 {
        let weights = || self.points.iter().map(|point| point.weight);
        let most = weights().max().unwrap_or(0);
        most + (weights().sum::<u8>() - most) / 3
    }

    /// Its chief gain. Material that falls later is only what comes of an earlier gain.
    pub fn gain(&self) -> &Gain {
        let rank = |point: &&Point| match point.gain {
            Gain::Wins(placed) if placed.piece == Piece::Pawn && point.index > 0 => 0,
            Gain::GoesOnToWin { .. } => 0,
            _ => point.weight,
        };
        let chief = self.points.iter().rev().max_by_key(rank);
        &chief.unwrap_or(&self.points[0]).gain
    }

    /// A double attack that is not seen to win anything only gains time.
    pub fn motif(&self) -> Motif {
        let wins = |point: &Point| point.gain.motif() == Motif::Material;
        match self.gain().motif() {
            Motif::DoubleAttack if !self.points.iter().any(wins) => Motif::Tempo,
            motif => motif,
        }
    }

    /// The piece that its first move attacks, unless it already tells how that wins material.
    pub fn attacked_piece(&self) -> Option<PlacedPiece> {
        let tells_how = |point: &Point| {
            matches!(
                point.gain,
                Gain::Wins(_) | Gain::GoesOnToWin { line: Some(_), .. }
            )
        };
        if self.points.iter().any(tells_how) {
            return None;
        }
        self.points.iter().find_map(|point| match point.gain {
            Gain::Attacks(placed) | Gain::DrivesOff(placed, _) if point.index == 0 => Some(placed),
            _ => None,
        })
    }

    /// Whether its first move harms the king for good.
    pub fn strikes_at_king(&self) -> bool {
        self.points.iter().any(|point| {
            point.index == 0 && matches!(point.gain, Gain::StopsCastling | Gain::OpensKing)
        })
    }

    /// The weightiest gain that the line's first move makes.
    pub fn first_gain(board: &Board, line: &[Move]) -> Option<Gain> {
        let own = gains(board, line)
            .into_iter()
            .filter(|&(index, _)| index == 0);
        own.map(|(_, gain)| gain)
            .rev()
            .max_by_key(|gain| gain.weight(board.side_to_move()))
    }

    /// That gain, if it is notable.
    pub fn notable_gain(board: &Board, line: &[Move]) -> Option<Gain> {
        Self::first_gain(board, line).filter(Gain::is_notable)
    }

    /// The idea of the line's first move, and a sentence on what it does.
    pub fn purpose(board: &Board, line: &[Move], subject: Phrase) -> Option<(Motif, Phrase)> {
        let mv = *line.first()?;
        if let Some(gain) = Self::first_gain(board, line) {
            return Some((gain.motif(), gain.deed(subject)));
        }
        let deed = match Capture::of(board, mv) {
            Some(capture) => phrase!(
                reason_trades_off,
                subject,
                piece = capture.victim,
                square = capture.square
            ),
            None => phrase!(reason_holds_best, subject),
        };
        Some((positional::idea(board, mv), deed))
    }

    /// The sentence that `opening` makes of its first move, and then one on each gain.
    pub fn told(&self, opening: impl FnOnce(&str) -> Phrase) -> Phrase {
        let deed = |(place, point): (usize, &Point)| {
            point.gain.deed(match (point.index, place) {
                (0, 0) => phrase!(reason_subject_that_move),
                (0, _) => phrase!(reason_subject_same_move),
                (1, _) => phrase!(reason_subject_next_move, san = point.san),
                _ => phrase!(reason_subject_later_move, san = point.san),
            })
        };
        let deeds = self.points.iter().enumerate().map(deed);
        deeds.fold(opening(&self.first), two_sentences)
    }

    /// As files and JSON have it, such as "e5, which drives the knight from f6".
    pub(super) fn in_english(&self) -> String {
        let first = &self.first;
        let does = |point: &Point| predicate(|subject| point.gain.deed(subject));
        let sequel = |point: &Point| {
            let when = if point.index == 1 { "then" } else { "later" };
            format!("and {when} {}, which {}", point.san, does(point))
        };
        match &self.points[..] {
            [one, two] if two.index == 0 => {
                format!("{first}, which {} and {}", does(one), does(two))
            }
            [one, two] => format!("{first}, which {}, {}", does(one), sequel(two)),
            [one] if one.index > 0 => format!("{first} {}", sequel(one)),
            points => format!("{first}, which {}", does(&points[0])),
        }
    }
}

impl Point {
    /// Whether it says something that the main point does not. One of the two must be the first move's.
    fn adds_to(&self, main: &Self) -> bool {
        let is_worth_it = match (self.index, main.index) {
            (0, 0) => self.weight >= SECOND_GAIN || matches!(self.gain, Gain::Develops(_)),
            (0, _) => self.weight >= LATER_GAIN && !matches!(self.gain, Gain::GoesOnToWin { .. }),
            (_, 0) => self.weight > LATER_GAIN && !matches!(main.gain, Gain::GoesOnToWin { .. }),
            _ => false,
        };
        let is_repeat = discriminant(&self.gain) == discriminant(&main.gain)
            || (self.index == main.index && self.gain.is_threat() && main.gain.is_threat());
        is_worth_it && !is_repeat
    }
}
