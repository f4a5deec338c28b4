//! Keeping an explanation ready for the last AI move before the displayed position.

use std::time::{Duration, Instant};

use crate::ai::explain::{Comparison, Explanation};
use crate::ai::stop_flag::StopFlag;
use crate::chess::{Game, Move};
use crate::game::{LiveGame, Thought};
use crate::jobs::{Query, Waker};
use crate::language::Speech;
use crate::players::{CellChange, Decision};
use crate::review::{self, captures};
use std::sync::Arc;

/// An AI's move, with its explanation or the reason that it has none yet.
#[derive(Clone)]
pub struct Explained {
    /// The game before the move.
    pub game: Game,
    pub thought: Thought,
    pub explanation: Result<Explanation, String>,
    /// The comparison with the runner-up.
    comparison: Option<Comparison>,
    /// The speech that its words are in.
    speech: Speech,
}

impl Explained {
    fn decision<'a>(&'a self, stop: &'a StopFlag) -> Decision<'a> {
        Decision {
            player: &self.thought.player,
            game: &self.game,
            report: &self.thought.report,
            stop,
        }
    }

    /// Whether a level has just allowed the user a mate in one, which its lines and scores would give away.
    pub fn would_spoil(&self, live: &LiveGame) -> bool {
        self.thought.report.chance.is_some()
            && live.lone_human() == Some(live.game().mover())
            && live.can_resign()
            && live.game().len() == self.game.len() + 1
            && captures::mate_in_one(live.game().board()).is_some()
    }

    /// Whether its player has tables that can be changed.
    pub fn has_cells(&self) -> bool {
        self.decision(&StopFlag::default()).has_cells()
    }
}

/// An explanation, and the comparison with the runner-up.
type Reasons = (Explanation, Option<Comparison>);

#[derive(Default)]
pub struct Explainer {
    shown: Option<Arc<Explained>>,
    /// The question is the game before the move, and the move.
    query: Query<(Game, Thought), Option<Reasons>>,
    asked_at: Option<Instant>,
    /// The move that the user wants it compared with, if not the runner-up.
    pub rival: Option<Move>,
    /// The comparison with a rival, which is a draft until a change of one cell has been looked for.
    contrast: Query<Move, (Option<Comparison>, Option<CellChange>)>,
}

impl Explainer {
    /// A message that would be up for less time than this would only flicker, so it is not shown.
    pub const WORTH_SHOWING: Duration = Duration::from_millis(150);

    pub fn shown(&self) -> Option<&Arc<Explained>> {
        self.shown.as_ref()
    }

    pub fn comparison(&self) -> Option<&Comparison> {
        let chosen = self
            .contrast
            .answer()
            .and_then(|(comparison, _)| comparison.as_ref());
        chosen.or(self.shown.as_ref()?.comparison.as_ref())
    }

    pub fn cell_change(&self) -> Option<CellChange> {
        self.contrast.answer()?.1
    }

    pub fn is_comparing(&self) -> bool {
        self.contrast.is_running()
    }

    fn follow_rival(&mut self, waker: &Waker) {
        let Some((shown, usual)) = self
            .shown
            .as_ref()
            .and_then(|shown| Some((shown.clone(), shown.comparison.as_ref()?.rival.mv())))
        else {
            return;
        };
        self.contrast.ask_with_drafts(
            "why not",
            &self.rival.unwrap_or(usual),
            waker,
            move |rival, stop, draft| {
                let decision = shown.decision(stop);
                let comparison = match &shown.explanation {
                    Ok(explanation) if rival != usual => decision.compare(explanation, rival),
                    _ => shown.comparison.clone(),
                };
                draft((comparison.clone(), None));
                let change = comparison
                    .as_ref()
                    .and_then(|comparison| decision.cell_change(comparison));
                (comparison, change)
            },
        );
    }

    /// Starts or collects the explanation of the last AI move displayed. Returns how soon to call
    /// again, if a call is needed even when the waker does not fire.
    pub fn poll(&mut self, live: &mut LiveGame, now: Instant, waker: &Waker) -> Option<Duration> {
        // When two AIs are playing at speed, explaining would only slow them.
        let (false, Some((ply, thought))) = (live.is_racing(), live.last_thought()) else {
            *self = Self::default();
            return None;
        };
        let is_shown = self.shown.as_ref().is_some_and(|shown| {
            shown.thought == *thought
                && shown.speech == Speech::current()
                && shown.game.position() == live.game().position_at(ply)
        });
        if is_shown && self.asked_at.is_none() {
            self.follow_rival(waker);
            return None;
        }
        let question = (live.game().up_to(ply), thought.clone());
        if self.query.question() != Some(&question) {
            self.asked_at = Some(now);
        }
        self.query
            .ask("why", &question, waker, |(game, thought), stop| {
                let mut explanation = thought.player.explain(&game, &thought.report, stop)?;
                if thought.report.chance.is_some() {
                    let deed = review::deed(&game, thought.report.best);
                    explanation.reasons.insert(0, deed.into());
                }
                let decision = Decision {
                    player: &thought.player,
                    game: &game,
                    report: &thought.report,
                    stop,
                };
                // To compare an outside engine's moves would start its program a second time.
                let is_comparable = thought.player.built_in().is_some()
                    && thought.report.score.is_some()
                    && !(explanation.candidates.is_empty() && explanation.worksheet.is_none());
                let comparison = if is_comparable {
                    decision
                        .runner_up(&explanation)
                        .and_then(|rival| decision.compare(&explanation, rival))
                } else {
                    None
                };
                Some((explanation, comparison))
            });
        let (game, mut thought) = question;
        let explanation = match self.query.take() {
            Some(Ok(explanation)) => explanation.ok_or(tr!(coach_not_explained).into()),
            Some(Err(crash)) => Err(tr!(coach_not_explained_because, cause = crash.to_string())),
            None => match Self::WORTH_SHOWING.checked_sub(now - self.asked_at?) {
                Some(wait) => return Some(wait),
                None => Err(tr!(coach_explaining).into()),
            },
        };
        let comparison = explanation
            .as_ref()
            .ok()
            .and_then(|(_, comparison)| comparison.clone());
        let explanation = explanation.map(|(explanation, _)| explanation);
        if !self.query.is_running() {
            self.query.clear();
            self.asked_at = None;
        }
        if let Some(rivals) = explanation.as_ref().ok().and_then(Explanation::best_rivals)
            && thought.report.others.is_empty()
        {
            live.keep_rivals(ply, rivals);
            thought.report.others = rivals.into();
        }
        self.shown = Some(
            Explained {
                game,
                thought,
                explanation,
                comparison,
                speech: Speech::current(),
            }
            .into(),
        );
        self.rival = None;
        self.contrast.clear();
        self.follow_rival(waker);
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::pgn::read_first;
    use crate::chess::samples;
    use crate::deadline::Deadline;
    use crate::game::Seat;

    fn explained(live: &mut LiveGame) -> Explanation {
        let mut explainer = Explainer::default();
        let deadline = Deadline::start();
        loop {
            live.tick(Instant::now());
            explainer.poll(live, Instant::now(), &Waker::default());
            if let Some(Ok(explanation)) = explainer.shown().map(|shown| &shown.explanation) {
                return explanation.clone();
            }
            deadline.pause();
        }
    }

    #[test]
    fn a_past_move_has_the_same_alternatives_after_a_restart() {
        let game = samples::game(samples::START, "e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5");
        let mut live = LiveGame::new(
            game,
            [Seat::Human, "modern:depth=5,threads=2".parse().unwrap()],
        );
        let before = explained(&mut live);
        // With another evaluator, a new search would be sure to give other figures.
        let saved = live
            .to_record()
            .to_string()
            .replace("eval=nnue", "eval=material");
        let after = explained(&mut LiveGame::resumed(read_first(&saved).unwrap()));
        assert_eq!(before.candidates.len(), 5);
        assert_eq!(before.candidates, after.candidates);
    }
}
