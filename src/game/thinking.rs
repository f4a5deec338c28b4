//! Asking the AIs for moves, and knowing which answer is awaited.

use std::time::Instant;

use super::ai_thread::{AiThread, Builder, Message, Request, Thought};
use crate::ai::search::{Limits, Report};
use crate::ai::stop_flag::StopFlag;
use crate::chess::{Clocks, Color, Game, Outcome};
use crate::jobs::{Crash, Waker};
use crate::players::{PlayerError, PlayerSpec, SharedLog};

/// The request for a move that is outstanding. Dropping it stops the search.
struct Question {
    id: u64,
    side: Color,
    stop: StopFlag,
    progress: Option<Thought>,
    /// Whether an outside engine has yet to say that it is ready.
    is_loading: bool,
    answered_at: Option<Instant>,
}

impl Drop for Question {
    fn drop(&mut self) {
        self.stop.raise();
    }
}

pub enum ThinkingFailure {
    Player(PlayerError),
    Crash(Crash),
    /// A relayed game has ended with no further move.
    Over(Outcome),
}

pub struct Thinking {
    question: Option<Question>,
    threads: [Option<AiThread>; Color::NUM],
    questions_asked: u64,
    pub waker: Waker,
    /// Whether a level takes as long over its next move as a person would.
    pub takes_its_time: bool,
    pub build: Builder,
    /// A game that is being played elsewhere. If it is set, moves are read from it and no AI is asked.
    pub relay: Option<SharedLog>,
}

impl Thinking {
    pub fn new(waker: Waker) -> Self {
        Self {
            question: None,
            threads: [None, None],
            questions_asked: 0,
            waker,
            takes_its_time: false,
            build: PlayerSpec::build,
            relay: None,
        }
    }

    /// Asks `player` for its move, unless it has been asked already.
    pub fn ask(&mut self, player: &PlayerSpec, game: &Game, clocks: Option<Clocks>) {
        if self.question.is_some() {
            return;
        }
        self.questions_asked += 1;
        let id = self.questions_asked;
        let side = game.mover();
        let limits = Limits {
            clocks,
            ..Limits::default()
        };
        self.question = Some(Question {
            id,
            side,
            stop: limits.stop.clone(),
            progress: None,
            is_loading: player.built_in().is_none(),
            answered_at: None,
        });
        if self.relay.is_some() {
            return;
        }
        let spawn = || AiThread::spawn(player.clone(), self.build, self.waker.clone());
        self.threads[side as usize]
            .get_or_insert_with(spawn)
            .ask(Request {
                id,
                game: game.clone(),
                limits,
                takes_its_time: self.takes_its_time,
            });
    }

    /// Stops the search, and makes sure that its answer is never used.
    pub fn cancel(&mut self) {
        self.question = None;
    }

    /// Ends a side's thread, so that its next request builds a new player.
    pub fn dismiss(&mut self, side: Color) {
        self.question.take_if(|question| question.side == side);
        self.threads[side as usize] = None;
    }

    /// Handles the messages that have arrived, and discards those that answer an older request.
    pub fn receive(&mut self, game: &Game) -> Result<(), ThinkingFailure> {
        let Some(question) = &mut self.question else {
            return Ok(());
        };
        if let Some(log) = self.relay.as_ref().map(SharedLog::lock) {
            let played = log
                .moves
                .get(game.len() - log.opening.len())
                .map(|(report, _)| report);
            let thought = |report: &Report| {
                Thought::new(&log.players[question.side as usize], report.clone())
            };
            question.progress = played.or(log.progress.as_ref()).map(thought);
            question.answered_at = played.map(|_| Instant::now());
            return match &log.outcome {
                Some(outcome) if played.is_none() => Err(ThinkingFailure::Over(outcome.clone())),
                _ => Ok(()),
            };
        }
        for message in self.threads[question.side as usize]
            .iter()
            .flat_map(|thread| thread.job.messages())
        {
            match message.map_err(ThinkingFailure::Crash)? {
                Message::Progress(id, thought) if id == question.id => {
                    question.progress = Some(thought)
                }
                Message::Ready(id) if id == question.id => question.is_loading = false,
                Message::Reply(id, at, reply) if id == question.id => {
                    question.progress = Some(reply.map_err(ThinkingFailure::Player)?);
                    question.answered_at = Some(at);
                }
                Message::Ready(_) | Message::Progress(..) | Message::Reply(..) => {}
            }
        }
        Ok(())
    }

    #[cfg(test)]
    pub fn is_asking(&self) -> bool {
        self.question.is_some()
    }

    /// The search's latest report, or its final one while the move waits to be played.
    pub fn progress(&self) -> Option<&Thought> {
        self.question.as_ref()?.progress.as_ref()
    }

    pub fn has_answer(&self) -> bool {
        self.answered_at().is_some()
    }

    pub fn answered_at(&self) -> Option<Instant> {
        self.question.as_ref()?.answered_at
    }

    pub fn is_loading(&self) -> bool {
        self.question
            .as_ref()
            .is_some_and(|question| question.is_loading)
    }

    pub fn take_answer(&mut self) -> Option<Thought> {
        self.question
            .take_if(|question| question.answered_at.is_some())?
            .progress
            .take()
    }
}
