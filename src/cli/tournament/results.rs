//! A tournament's results, as a table and as JSON.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::time::Duration;

use serde_json::{Value, json};

use crate::arena::league_table::LeagueRow;
use crate::arena::{Plan, Sprt, SprtVerdict, Standings, Tally};
use crate::cli::standings;
use crate::text::words;

/// With more entrants than this, a cross table and a line for each pair would not fit a terminal.
const MOST_IN_CROSS_TABLE: usize = 8;

pub struct MatchResults<'a> {
    pub plan: &'a Plan,
    pub standings: &'a Standings,
    pub verdict: Option<SprtVerdict>,
    pub time: Duration,
}

fn summary(tally: &Tally) -> String {
    tally
        .elo()
        .map_or("no games yet".into(), |elo| format!("{tally}; {elo} Elo"))
}

/// A few words for the progress bar.
pub fn headline(plan: &Plan, standings: &Standings) -> String {
    match (plan.entrants.len(), plan.sprt) {
        (3.., _) => format!("{} leads", standings.table()[0].name),
        (.., Some(sprt)) => format!(
            "LLR {:+.2}; {}",
            sprt.llr(&standings.between(0, 1)),
            summary(&standings.between(0, 1))
        ),
        _ => summary(&standings.between(0, 1)),
    }
}

impl MatchResults<'_> {
    /// The pairs that meet, in the order that the players were given.
    fn pairs(&self) -> Vec<[usize; 2]> {
        let mut pairs = self.plan.schedule().pairs;
        pairs.sort();
        pairs
    }

    /// Returns the results as JSON. `typed` holds the players as they were typed on the command line.
    pub fn json(&self, typed: &[String]) -> Value {
        let tenths = |elo: Option<f64>| elo.map(|elo| (elo * 10.0).round() / 10.0);
        let pair = |[first, second]: [usize; 2]| {
            let tally = self.standings.between(first, second);
            let [wins, draws, losses] = tally.wins_draws_losses();
            let elo = tally.elo();
            json!({
                "first": typed[first], "second": typed[second], "wins": wins, "draws": draws, "losses": losses,
                "elo": tenths(elo.map(|elo| elo.estimate)), "elo_error": tenths(elo.map(|elo| elo.error())),
                "elo_low": tenths(elo.and_then(|elo| elo.low)), "elo_high": tenths(elo.and_then(|elo| elo.high)),
            })
        };
        let by_player = |counts: &BTreeMap<(usize, String), u64>| -> Value {
            let entry = |((entrant, reason), games): (&(usize, String), _)| json!({"player": typed[*entrant], "reason": reason, "games": games});
            counts.iter().map(entry).collect()
        };
        json!({
            "pairs": self.pairs().into_iter().map(pair).collect::<Value>(),
            "players": standings::players(&self.standings.table()),
            "games": self.standings.games(),
            "endings": self.standings.endings,
            "forfeits": by_player(&self.standings.faults),
            "shortfalls": by_player(&self.standings.shortfall_reasons()),
            "seed": self.plan.seed,
            "ms": self.time.as_millis(),
            "sprt": self.plan.sprt.map(|sprt| json!({"llr": sprt.llr(&self.standings.between(0, 1)), "bound": Sprt::BOUND, "accepted": self.verdict})),
        })
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let Self {
            plan, standings, ..
        } = self;
        let name = |entrant: usize| &plan.entrants[entrant].name;
        self.write_cross_table(out)?;
        let is_short = plan.is_gauntlet || plan.entrants.len() <= MOST_IN_CROSS_TABLE;
        for [first, second] in if is_short { self.pairs() } else { Vec::new() } {
            writeln!(
                out,
                "{} against {}: {}",
                name(first),
                name(second),
                summary(&standings.between(first, second))
            )?;
        }
        if let Some(sprt @ Sprt { elo0, elo1 }) = plan.sprt {
            let answer = match self.verdict {
                Some(SprtVerdict::H1) => {
                    format!("H1 accepted: the lead is nearer {elo1} than {elo0} Elo")
                }
                Some(SprtVerdict::H0) => {
                    format!("H0 accepted: the lead is nearer {elo0} than {elo1} Elo")
                }
                None => "no answer yet".into(),
            };
            writeln!(
                out,
                "SPRT: {answer} (LLR {:+.2}, bounds ±{:.2})",
                sprt.llr(&standings.between(0, 1)),
                Sprt::BOUND
            )?;
        }
        for warning in standings.warnings() {
            writeln!(out, "{warning}")?;
        }
        let endings: String = standings
            .endings
            .iter()
            .map(|(ending, games)| format!("; {games} by {ending}"))
            .collect();
        writeln!(
            out,
            "\n{} in {}{endings}.",
            words::counted(standings.games(), "game"),
            words::duration(self.time)
        )?;
        writeln!(out, "Intervals are 95%. The seed was {}.", plan.seed)
    }

    fn write_cross_table(&self, out: &mut impl Write) -> io::Result<()> {
        let rows = self.standings.table();
        let opponents = if rows.len() <= MOST_IN_CROSS_TABLE {
            &rows[..]
        } else {
            &[]
        };
        let mut heading: String = (1..=opponents.len())
            .map(|place| format!("{place:>7}"))
            .collect();
        let has_forfeits = !self.standings.faults.is_empty();
        if has_forfeits {
            heading += "  Forfeits";
        }
        standings::write_table(out, &rows, &heading, |row| {
            let cell = |other: &LeagueRow| match self.standings.between(row.player, other.player) {
                tally if tally.games() == 0 => format!("{:>7}", "-"),
                tally => format!("{:>7.1}", tally.points()),
            };
            let forfeits = has_forfeits.then(|| match self.standings.forfeits(row.player) {
                0 => " ".repeat(10),
                games => format!("{games:>10}"),
            });
            opponents.iter().map(cell).chain(forfeits).collect()
        })?;
        writeln!(out)
    }
}
