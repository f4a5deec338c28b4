//! The commentary in plain sentences.

use super::{News, Quirk, Remark};
use crate::ai::eval::Term;
use crate::ai::explain::trade::Trade;
use crate::chess::Color;
use crate::language::Phrase;
use crate::review::{Grade, Threat, located, two_sentences};
use crate::text::words;

/// Who has more material, and whom the Master favours.
fn standing(lead: Option<&(Color, Trade)>, favourite: Option<Color>, is_winning: bool) -> Phrase {
    let Some((leader, trade)) = lead else {
        return match favourite {
            Some(side) if is_winning => phrase!(commentary_level_winning, side),
            Some(side) => phrase!(commentary_level_preferred, side),
            None => phrase!(commentary_level_even),
        };
    };
    let material = trade.describe();
    let is_outright = trade.given.is_none();
    let agrees = favourite == Some(*leader);
    match favourite {
        Some(side) if is_winning => phrase!(
            commentary_lead_winning,
            leader,
            material,
            is_outright,
            agrees,
            side
        ),
        Some(side) => phrase!(
            commentary_lead_preferred,
            leader,
            material,
            is_outright,
            agrees,
            side
        ),
        None => phrase!(commentary_lead_even, leader, material, is_outright),
    }
}

impl Remark {
    /// `players` are the names of White's and Black's.
    pub fn sentence(&self, players: &[String; Color::NUM]) -> String {
        let mover = &players[self.mover as usize];
        let opponent = &players[!self.mover as usize];
        let this = || phrase!(reason_subject_this);
        let that_move = || phrase!(reason_subject_that_move);
        let sentence = match &self.news {
            News::OpeningEnds { name: Some(name) } => {
                phrase!(commentary_named_opening_ends, name = words::opening(name))
            }
            News::OpeningEnds { name: None } => phrase!(commentary_opening_ends),
            News::SeesMate {
                moves,
                is_a_surprise: true,
            } => phrase!(commentary_sees_surprise_mate, mover, moves, opponent),
            News::SeesMate { moves, .. } => phrase!(commentary_sees_mate, mover, moves),
            News::UnseenMate { moves } => phrase!(commentary_unseen_mate, mover, moves),
            News::Swing {
                best,
                favourite: Some(side),
            } => phrase!(commentary_swing, best, side),
            News::Swing { best, .. } => phrase!(commentary_swing_to_even, best),
            News::Fault {
                label,
                reason,
                reply,
                expected,
            } => {
                let fault = phrase!(
                    commentary_fault,
                    grade = Grade::Faulted(*label).name(),
                    reason
                );
                match expected {
                    Some(expected) => two_sentences(
                        fault,
                        phrase!(commentary_expects_other, mover, expected, reply),
                    ),
                    None => fault,
                }
            }
            News::LetOff { best } => phrase!(commentary_let_off, mover, best),
            News::Sacrifice { offered, aim } => {
                let target = located(*offered);
                match aim {
                    Some(aim) => two_sentences(
                        phrase!(commentary_offers, mover, target),
                        aim.deed(phrase!(reason_subject_the_move)),
                    ),
                    None => phrase!(commentary_offers_soundly, mover, target),
                }
            }
            News::Tactic {
                achievement,
                expected,
            } => match expected {
                Some(expected) => two_sentences(
                    achievement.deed(this()),
                    phrase!(commentary_had_expected, opponent, expected),
                ),
                None => achievement.deed(this()),
            },
            News::Threat(Threat {
                san, achievement, ..
            }) => match achievement.mate_within(1) {
                true => phrase!(commentary_threatens_mate, mover, san),
                false => two_sentences(
                    phrase!(commentary_threatens, mover, san),
                    achievement.deed(that_move()),
                ),
            },
            News::Compensation { leader, lead } => phrase!(
                commentary_compensation,
                leader,
                material = lead.describe(),
                is_outright = lead.given.is_none()
            ),
            News::Disagreement {
                movers_favourite,
                masters_favourite,
            } => {
                let views = match *movers_favourite == self.mover {
                    true => phrase!(commentary_both_ahead),
                    false => phrase!(commentary_both_behind),
                };
                let masters_view = match masters_favourite {
                    Some(side) if side == movers_favourite => {
                        phrase!(commentary_sides_with, player = mover)
                    }
                    Some(_) => phrase!(commentary_sides_with, player = opponent),
                    None => phrase!(commentary_sides_with_neither),
                };
                two_sentences(views, masters_view)
            }
            News::Quirk { best, quirk } => match quirk {
                Quirk::Tie => phrase!(commentary_quirk_tie, best, mover),
                Quirk::Square { placed, other, cp } => {
                    let pawns = words::decimal(f64::from(*cp) / 100.0, 2);
                    phrase!(
                        commentary_quirk_square,
                        best,
                        mover,
                        piece = placed.piece,
                        square = placed.square,
                        pawns,
                        other
                    )
                }
                Quirk::Term(name) => phrase!(
                    commentary_quirk_term,
                    best,
                    mover,
                    term = Term::phrase_of(name)
                ),
            },
            News::Plan {
                reply,
                follow_up,
                gain,
            } => two_sentences(
                phrase!(commentary_plans, mover, reply, follow_up),
                gain.deed(that_move()),
            ),
            News::Gain(gain) => gain.deed(this()),
            News::Standing {
                lead,
                favourite,
                is_winning,
            } => standing(lead.as_ref(), *favourite, *is_winning),
        };
        sentence.into()
    }
}
