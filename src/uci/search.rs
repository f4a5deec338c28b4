//! One `go`, on its own thread, with its `info` lines and its `bestmove`.

use std::time::Duration;

use crossbeam_channel::Sender;

use super::command::{Go, NULL_MOVE_TEXT};
use super::options::SearchOptions;
use super::{report_error, say};
use crate::ai::search::{Limits, Report, Score};
use crate::chess::{Game, Position, legal_moves, notation};
use crate::jobs::{Job, Outbox, Waker};
use crate::players::Player;

pub struct UciSearch {
    job: Job<Box<dyn Player>>,
    /// Allows `bestmove` to be sent after `go infinite` or `go ponder`.
    release: Sender<()>,
    is_held: bool,
}

impl UciSearch {
    pub fn start(
        mut player: Box<dyn Player>,
        game: Option<Game>,
        go: Go,
        options: SearchOptions,
    ) -> Self {
        let (release, released) = crossbeam_channel::unbounded();
        let is_held = go.is_held();
        let job = Job::spawn("search", Waker::default(), move |outbox: &Outbox<_>| {
            let best = game.and_then(|game| {
                let limits = Limits {
                    stop: outbox.stop.clone(),
                    multi_pv: options.multi_pv,
                    ..go.limits(&game, options.move_overhead)
                };
                think(player.as_mut(), &game, &limits, options)
            });
            if is_held {
                _ = released.recv();
            }
            say(&format!(
                "bestmove {}",
                best.as_deref().unwrap_or(NULL_MOVE_TEXT)
            ));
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

/// Searches, and returns the words that follow `bestmove`.
fn think(
    player: &mut dyn Player,
    game: &Game,
    limits: &Limits,
    options: SearchOptions,
) -> Option<String> {
    let position = game.position();
    let board = game.board();
    if legal_moves(board).is_empty() {
        let score = if board.checkers().is_empty() {
            "cp 0"
        } else {
            "mate 0"
        };
        say(&format!("info depth 0 score {score}"));
        return None;
    }
    let report = player
        .choose(game, limits, &mut |report| tell(position, report, options))
        .map_err(report_error)
        .ok()?;
    tell(position, &report, options);
    let reply = if options.ponder {
        report.pv.get(1)
    } else {
        None
    };
    let moves: Vec<_> = [&report.best].into_iter().chain(reply).copied().collect();
    Some(notation::line(board, &moves, position.uci()).join(" ponder "))
}

/// Writes an `info` line for each of the report's principal variations.
fn tell(position: &Position, report: &Report, options: SearchOptions) {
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
        let wdl = report
            .win_rate
            .filter(|_| options.show_wdl)
            .map_or(String::new(), |win_rate| {
                let [win, draw, loss] = win_rate.wdl(candidate.score);
                format!(" wdl {win} {draw} {loss}")
            });
        let line = notation::line(board, &candidate.pv, position.uci()).join(" ");
        say(&format!(
            "info depth {depth}{place} score {score}{wdl} {counts} pv {line}"
        ));
    }
}
