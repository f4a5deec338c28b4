//! One `go`, on its own thread, with its `info` lines and its `bestmove`.

use std::time::Duration;

use crossbeam_channel::Sender;

use super::command::Go;
use super::{report_error, say};
use crate::ai::search::{Limits, Report, Score};
use crate::chess::{Game, Position, notation};
use crate::session::job::{Job, Outbox, Waker};
use crate::session::player::Player;

/// The null move, which `bestmove` gives when there is no move.
const NO_MOVE: &str = "0000";

pub struct Search {
    job: Job<Box<dyn Player>>,
    /// Allows `bestmove` to be sent after `go infinite` or `go ponder`.
    release: Sender<()>,
    is_held: bool,
}

impl Search {
    pub fn start(mut player: Box<dyn Player>, game: Option<Game>, go: Go, lines: usize) -> Self {
        let ((release, released), is_held) = (crossbeam_channel::unbounded(), go.is_held());
        let job = Job::spawn("search", Waker::default(), move |outbox: &Outbox<_>| {
            let best = game.and_then(|game| {
                let (board, limits) = (
                    game.board(),
                    Limits {
                        stop: outbox.stop.clone(),
                        multi_pv: lines,
                        ..go.limits(&game)
                    },
                );
                let report = player
                    .choose(&game, &limits, &mut |report| tell(game.position(), report))
                    .map_err(report_error)
                    .ok()?;
                tell(game.position(), &report);
                Some(game.start().uci()(board, report.best))
            });
            if is_held {
                _ = released.recv();
            }
            say(&format!("bestmove {}", best.as_deref().unwrap_or(NO_MOVE)));
            outbox.send(player);
        });
        Self {
            job,
            release,
            is_held,
        }
    }

    pub fn release(&self) {
        _ = self.release.send(());
    }

    pub fn stop(&self) {
        self.job.stop();
        self.release();
    }

    /// Waits for the move and returns the player. An infinite or pondering search is stopped first.
    pub fn finish(self) -> Option<Box<dyn Player>> {
        if self.is_held {
            self.stop();
        }
        self.job.wait(Duration::MAX)?.map_err(report_error).ok()
    }
}

/// Writes an `info` line for each of the report's principal variations.
fn tell(position: &Position, report: &Report) {
    let board = position.board();
    let Report {
        depth,
        nodes,
        elapsed,
        ..
    } = *report;
    let speed = (nodes as f64 / elapsed.as_secs_f64().max(1e-6)) as u64;
    let counts = format!("nodes {nodes} nps {speed} time {}", elapsed.as_millis());
    if report.score.is_none() {
        say(&format!("info depth {depth} {counts}"));
    }
    for (place, candidate) in (1..).zip(report.candidates()) {
        let place = if report.others.is_empty() {
            String::new()
        } else {
            format!(" multipv {place}")
        };
        let score = match candidate.score {
            Score::Mate(moves) => format!("mate {moves}"),
            other => format!("cp {}", other.lead(board)),
        };
        let line = notation::line(board, &candidate.pv, position.uci()).join(" ");
        say(&format!(
            "info depth {depth}{place} score {score} {counts} pv {line}"
        ));
    }
}
