//! A post-mortem in plain sentences.

use super::{Cause, PostMortem, Remedy, Slide, TurningPoint};
use crate::chess::notation;
use crate::review::captures;
use crate::text::words;

impl Cause {
    /// What a match's summary calls the losses of this kind.
    pub fn label(self) -> &'static str {
        self.words()[0]
    }

    pub fn about(self) -> &'static str {
        self.words()[1]
    }

    fn words(self) -> [&'static str; 2] {
        match self {
            Self::Depth => [
                tr!(commentary_cause_depth),
                tr!(commentary_cause_depth_about),
            ],
            Self::Evaluator => [
                tr!(commentary_cause_evaluator),
                tr!(commentary_cause_evaluator_about),
            ],
            Self::Either => [
                tr!(commentary_cause_either),
                tr!(commentary_cause_either_about),
            ],
            Self::Neither => [
                tr!(commentary_cause_neither),
                tr!(commentary_cause_neither_about),
            ],
            Self::Untried => [
                tr!(commentary_cause_untried),
                tr!(commentary_cause_untried_about),
            ],
            Self::Gradual => [
                tr!(commentary_cause_gradual),
                tr!(commentary_cause_gradual_about),
            ],
            Self::Opening => [
                tr!(commentary_cause_opening),
                tr!(commentary_cause_opening_about),
            ],
            Self::Time => [tr!(commentary_cause_time), tr!(commentary_cause_time_about)],
            Self::Forfeit => [
                tr!(commentary_cause_forfeit),
                tr!(commentary_cause_forfeit_about),
            ],
            Self::Early => [
                tr!(commentary_cause_early),
                tr!(commentary_cause_early_about),
            ],
        }
    }
}

impl PostMortem {
    pub fn headline(&self) -> String {
        match (&self.turning_point, &self.slide) {
            (Some(point), _) => point
                .reason()
                .said_of(phrase!(reason_subject_move, san = point.played()))
                .into(),
            (_, Some(Slide { moves, .. })) if moves.start() == moves.end() => {
                tr!(commentary_slipped_away, number = moves.start())
            }
            (_, Some(Slide { moves, .. })) => tr!(
                commentary_outplayed,
                first = moves.start(),
                last = moves.end()
            ),
            _ if self.cause == Cause::Opening => tr!(commentary_lost_opening).into(),
            _ => self.outcome.explanation(),
        }
    }

    pub fn story(&self) -> String {
        match (&self.turning_point, &self.slide) {
            (Some(point), _) => point.story(),
            (_, Some(slide)) => slide.story(),
            _ => self.cause.about().into(),
        }
    }
}

impl Slide {
    fn story(&self) -> String {
        let cost = match self.trade.gain {
            1.. => tr!(commentary_slide_cost, material = self.trade.describe()),
            _ => tr!(commentary_slide_cost_nothing).into(),
        };
        let Some((played, reason)) = &self.costliest else {
            return cost;
        };
        let reason = reason.said_of(phrase!(reason_subject_it_after_colon));
        format!("{cost} {}", tr!(commentary_worst_move, played, reason))
    }
}

impl TurningPoint {
    /// The move with its number, in English letters.
    pub fn played(&self) -> String {
        self.game.position().numbered(self.verdict.played[0])
    }

    fn story(&self) -> String {
        let [before, after] = self.chances.map(|chances| words::decimal(chances, 0));
        let fall = tr!(
            commentary_chances_fell,
            before,
            after,
            best = self.verdict.first_moves.best
        );
        match self.what_it_thought() {
            Some(thought) => format!("{fall} {thought}"),
            None => fall,
        }
    }

    fn what_it_thought(&self) -> Option<String> {
        let report = &self.thought.as_ref()?.report;
        if let Some(chance) = report.chance {
            return Some(tr!(
                commentary_plays_as_people,
                share = words::percentage(chance)
            ));
        }
        if report.score.is_none() {
            return Some(tr!(commentary_did_not_look).into());
        }
        if !self.reason().is_shown_by_reply() {
            return None;
        }
        let reply = &self.verdict.first_moves.reply;
        let expected = *report.pv.get(1)?;
        if Some(&expected) == self.verdict.played.get(1) {
            return Some(tr!(commentary_expected_reply, reply));
        }
        let next = captures::after(self.game.board(), &[report.best]);
        let missed = tr!(
            commentary_expected_other,
            expected = notation::san(&next, expected),
            reply
        );
        // A piece that is simply taken is within any search's sight.
        let is_beyond_horizon = self
            .reason()
            .punishment()
            .is_some_and(|won| won.plain_victim().is_none())
            && self.saved_by()[0] == Some(true);
        Some(match is_beyond_horizon {
            true => format!("{missed} {}", tr!(commentary_horizon_effect, reply)),
            false => missed,
        })
    }

    /// The caption of the board while the lesson is played on it.
    pub fn caption(&self) -> String {
        let played = self.played();
        match self.reason().is_shown_by_reply() {
            true => tr!(commentary_caption_allows, played),
            false => tr!(commentary_caption_instead, played),
        }
    }

    /// Each question with its answer, and whether that is yes.
    pub fn questions(&self) -> Option<[(&'static str, String, bool); 2]> {
        let [more_depth, better_evaluator] = self.remedies.as_ref()?;
        let answer = |remedy: &Remedy, is_deeper: bool| match *remedy {
            Remedy::NotTried(ref reason) => reason.to_string(),
            Remedy::Tried { depth, mv, saves } => {
                let san = notation::san(self.game.board(), mv);
                match (is_deeper, saves, mv == self.verdict.played[0]) {
                    (true, true, _) => tr!(commentary_depth_saves, depth, san),
                    (true, _, true) => tr!(commentary_depth_same_move, depth, san),
                    (true, ..) => tr!(commentary_depth_not_enough, depth, san),
                    (false, true, _) => tr!(commentary_network_saves, san),
                    (false, _, true) => tr!(commentary_network_same_move, san),
                    (false, ..) => tr!(commentary_network_not_enough, san),
                }
            }
        };
        Some([
            (
                tr!(commentary_question_depth),
                answer(more_depth, true),
                more_depth.saves() == Some(true),
            ),
            (
                tr!(commentary_question_evaluator),
                answer(better_evaluator, false),
                better_evaluator.saves() == Some(true),
            ),
        ])
    }
}
