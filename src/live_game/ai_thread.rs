//! The thread on which one side's AI thinks, and the messages that go each way.

use crossbeam_channel::Sender;

use crate::chess::Game;
use crate::eval::Heatmap;
use crate::job::{Job, Outbox, Waker};
use crate::player::{Player, PlayerError, PlayerSpec};
use crate::search::{Limits, Report};

pub struct Request {
    pub id: u64,
    pub game: Game,
    pub limits: Limits,
}

/// Each carries the id of its request.
pub enum Message {
    Progress(u64, Thought),
    Reply(u64, Result<Thought, PlayerError>),
}

/// What an AI made of one position.
#[derive(Clone, Debug, PartialEq)]
pub struct Thought {
    pub player: PlayerSpec,
    pub report: Report,
    /// Of the piece that it moves, if it has a table for it.
    pub heatmap: Option<Heatmap>,
}

impl Thought {
    pub fn new(player: &PlayerSpec, game: &Game, report: Report) -> Self {
        let board = game.board();
        let moved = board.piece_on(report.best.from);
        let heatmap = player
            .evaluator()
            .zip(moved)
            .and_then(|(eval, piece)| eval.heatmap(board, game.mover(), piece));
        Self {
            player: player.clone(),
            report,
            heatmap,
        }
    }
}

/// Turns a spec into a player, on the AI's own thread.
pub type Hire = fn(&PlayerSpec) -> Box<dyn Player>;

/// The thread ends when this is dropped and its last request has stopped.
pub struct AiThread {
    requests: Sender<Request>,
    pub job: Job<Message>,
}

impl AiThread {
    pub fn spawn(spec: PlayerSpec, hire: Hire, waker: Waker) -> Self {
        let (requests, inbox) = crossbeam_channel::unbounded();
        let job = Job::spawn("ai", waker, move |outbox: &Outbox<Message>| {
            let mut player = hire(&spec);
            for Request { id, game, limits } in inbox {
                let thought = |report| Thought::new(&spec, &game, report);
                let mut tell =
                    |report: &Report| outbox.send(Message::Progress(id, thought(report.clone())));
                let reply = player.choose(&game, &limits, &mut tell).map(thought);
                outbox.send(Message::Reply(id, reply));
            }
        });
        Self { requests, job }
    }

    pub fn ask(&self, request: Request) {
        // If the thread has gone, the reason is waiting among its messages.
        _ = self.requests.send(request);
    }
}
