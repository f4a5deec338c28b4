//! The thread on which one side's AI thinks, and the messages that go each way.

use std::time::{Duration, Instant};

use crossbeam_channel::Sender;

use crate::ai::search::{Limits, Report};
use crate::ai::stop_flag::StopFlag;
use crate::ai::stopwatch::Stopwatch;
use crate::chess::Game;
use crate::jobs::{Job, Outbox, Waker};
use crate::language;
use crate::players::{Player, PlayerError, PlayerSpec};

pub struct Request {
    pub id: u64,
    pub game: Game,
    pub limits: Limits,
    /// Whether a level takes as long over its move as a person would.
    pub takes_its_time: bool,
}

/// A message from the AI's thread. Each carries the id of the request that it answers.
pub enum Message {
    /// The player has loaded, and now begins to think.
    Ready(u64),
    Progress(u64, Thought),
    /// The answer, and when it was found.
    Reply(u64, Instant, Result<Thought, PlayerError>),
}

/// An AI's search result for one position.
#[derive(Clone, Debug, PartialEq)]
pub struct Thought {
    pub player: PlayerSpec,
    pub report: Report,
    /// Whether the search can be run again, to show its tree.
    pub has_tree: bool,
}

impl Thought {
    pub fn new(player: &PlayerSpec, report: Report) -> Self {
        // A stored game may have moves by the levels that came before the model.
        let is_earlier_level = player.as_level().is_some() && report.chance.is_none();
        let has_tree = report.score.is_some()
            && !is_earlier_level
            && player
                .built_in()
                .is_some_and(|own| own.algorithm.tree_style().is_some());

        Self {
            player: player.clone(),
            report,
            has_tree,
        }
    }
}

/// Waits out the rest of the move's thinking time, on the player's own clock.
fn linger(report: &mut Report, stop: &StopFlag) {
    const TIME_BETWEEN_CHECKS: Duration = Duration::from_millis(20);
    let rest = report.thinking_time.saturating_sub(report.elapsed);
    let stopwatch = Stopwatch::start();
    while let Some(left) = rest
        .checked_sub(stopwatch.elapsed())
        .filter(|left| !left.is_zero() && !stop.is_raised())
    {
        std::thread::sleep(left.min(TIME_BETWEEN_CHECKS));
    }
    report.elapsed += rest;
}

/// Turns a spec into a player, on the AI's own thread.
pub type Builder = fn(&PlayerSpec) -> Box<dyn Player>;

/// A handle to an AI's thread. The thread ends when this is dropped and its last search has stopped.
pub struct AiThread {
    requests: Sender<Request>,
    pub job: Job<Message>,
}

impl AiThread {
    pub fn spawn(spec: PlayerSpec, build: Builder, waker: Waker) -> Self {
        let spec = spec.seeded(fastrand::u32(..).into());
        let (requests, inbox) = crossbeam_channel::unbounded();
        let job = Job::spawn("ai", waker, move |outbox: &Outbox<Message>| {
            let mut player = build(&spec);
            let mut is_prepared = false;
            for Request {
                id,
                game,
                limits,
                takes_its_time,
            } in inbox
            {
                let thought = |report| Thought::new(&spec, report);
                let mut tell = |report: &Report| {
                    outbox.send_progress(Message::Progress(id, thought(report.clone())))
                };
                let prepared = if is_prepared {
                    Ok(())
                } else {
                    language::in_english(|| player.prepare(&limits.stop))
                };
                let reply = prepared.and_then(|()| {
                    outbox.send(Message::Ready(id));
                    // A failure forfeits the game, and is then saved in its record.
                    let mut report =
                        language::in_english(|| player.choose(&game, &limits, &mut tell))?;
                    if takes_its_time {
                        linger(&mut report, &limits.stop);
                    }
                    Ok(report)
                });
                // An engine that has failed must load again.
                is_prepared = reply.is_ok();
                outbox.send(Message::Reply(id, Instant::now(), reply.map(thought)));
            }
        });
        Self { requests, job }
    }

    pub fn ask(&self, request: Request) {
        // If the thread has died, the cause is already queued among its messages.
        _ = self.requests.send(request);
    }
}
