//! `papermachine bench`. Its node count is the same on every run, so it is a fingerprint of the searches.

use std::io::Write;
use std::time::Duration;

use serde_json::json;

use super::outcome::CommandResult;
use crate::ai::search::Limits;
use crate::ai::simd::Instructions;
use crate::ai::stop_flag::StopFlag;
use crate::chess::{Color, Game, historic};

use crate::text::words;

#[derive(clap::Args)]
pub struct Arguments {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

/// The players that are timed on each of the middlegame positions.
const SEARCHERS: [&str; 7] = [
    "minimax:depth=4,eval=pst",
    "alphabeta:depth=4,eval=pst,order=off",
    "alphabeta:depth=4,eval=pst,order=on",
    "alphabeta:depth=4,eval=pst,quiesce=on",
    "modern:depth=12,eval=tuned",
    "modern:depth=12,eval=nnue",
    "modern:depth=12,eval=nnue-plain",
];

#[derive(Default)]
struct Tally {
    nodes: u64,
    time: Duration,
}

impl Tally {
    fn add(&mut self, nodes: u64, time: Duration) {
        self.nodes += nodes;
        self.time += time;
    }

    fn nodes_a_second(&self) -> u64 {
        (self.nodes as f64 / self.time.as_secs_f64()) as u64
    }
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> CommandResult {
    let turochamps_turns = historic_positions(|game| game.mover() == Color::White);
    let middlegames =
        historic_positions(|game| (16..=46).contains(&game.len()) && game.len().is_multiple_of(3));
    let suites = SEARCHERS
        .map(|player| (player, &middlegames))
        .into_iter()
        .chain([("turochamp", &turochamps_turns)]);

    let mut total = Tally::default();
    let mut rows = Vec::new();
    for (player, games) in suites {
        let tally = super::progress::timed("Measuring", || measure(player, games))??;
        total.add(tally.nodes, tally.time);
        let nodes = tally.nodes;
        let nps = tally.nodes_a_second();
        let each = tally.time / games.len() as u32;
        let ms = tally.time.as_secs_f64() * 1000.0;
        rows.push(json!({"player": player, "positions": games.len(), "nodes": nodes, "ms": ms, "nps": nps}));
        if !arguments.json {
            let [nodes, nps] = [nodes, nps].map(words::count);
            writeln!(
                out,
                "{player:<38}{nodes:>11} positions{nps:>12} a second{:>9} a move",
                words::duration(each)
            )?;
        }
    }
    if arguments.json {
        writeln!(
            out,
            "{}",
            json!({"players": rows, "nodes": total.nodes, "nps": total.nodes_a_second(), "avx2": Instructions::widest().has_avx2()})
        )?;
    } else {
        writeln!(out, "{} nodes {} nps", total.nodes, total.nodes_a_second())?;
    }
    Ok(())
}

/// Returns each distinct position of the historic games that `wanted` accepts, except the final ones.
fn historic_positions(wanted: impl Fn(&Game) -> bool) -> Vec<Game> {
    let mut positions = Vec::new();
    for whole in historic::games()
        .iter()
        .map(|record| record.tree.main_line())
    {
        for game in (0..whole.len()).map(|ply| whole.up_to(ply)) {
            if wanted(&game) && !positions.contains(&game) {
                positions.push(game);
            }
        }
    }
    positions
}

fn measure(player: &str, games: &[Game]) -> CommandResult<Tally> {
    let separator = if player.contains(':') { ',' } else { ':' };
    let mut player = super::player::parse(&format!("{player}{separator}seed=1"))?.build();
    player.prepare(&StopFlag::default())?;
    let mut tally = Tally::default();
    for game in games {
        let report = player.choose(game, &Limits::default(), &mut |_| ())?;
        tally.add(report.nodes, report.elapsed);
    }
    Ok(tally)
}
