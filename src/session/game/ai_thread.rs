//! The thread on which one side's AI thinks, and the messages that go each way.

use std::time::Instant;

use crossbeam_channel::Sender;

use crate::ai::eval::Heatmap;
use crate::ai::search::{Limits, Report};
use crate::chess::{Game, PlacedPiece};
use crate::session::job::{Job, Outbox, Waker};
use crate::session::player::{Player, PlayerError, PlayerSpec};

pub struct Request {
    pub id: u64,
    pub game: Game,
    pub limits: Limits,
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
    /// The heatmap of the piece that the AI moves, if the AI has an evaluator.
    pub heatmap: Option<Heatmap>,
}

impl Thought {
    pub fn new(player: &PlayerSpec, game: &Game, report: Report) -> Self {
        let moved = PlacedPiece::on(game.board(), report.best.from);
        let heatmap = player
            .evaluator()
            .zip(moved)
            .map(|(eval, placed)| eval.heatmap_of(game.position(), placed));
        Self {
            player: player.clone(),
            report,
            heatmap,
        }
    }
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
        let (requests, inbox) = crossbeam_channel::unbounded();
        let job = Job::spawn("ai", waker, move |outbox: &Outbox<Message>| {
            let spec = spec.seeded(fastrand::u32(..).into());
            let (mut player, mut is_prepared) = (build(&spec), false);
            for Request { id, game, limits } in inbox {
                let thought = |report| Thought::new(&spec, &game, report);
                let mut tell =
                    |report: &Report| outbox.send(Message::Progress(id, thought(report.clone())));
                let prepared = if is_prepared {
                    Ok(())
                } else {
                    player.prepare(&limits.stop)
                };
                let reply = prepared.and_then(|()| {
                    outbox.send(Message::Ready(id));
                    player.choose(&game, &limits, &mut tell)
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
