//! A tournament's results, as a table and as JSON.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::time::Duration;

use serde_json::{Value, json};

use crate::session::arena::{Plan, Sprt, Standings, Tally, Verdict};
use crate::text::words;

pub struct Results<'a> {
    pub plan: &'a Plan,
    pub standings: &'a Standings,
    pub verdict: Option<Verdict>,
    pub time: Duration,
}

fn summary(tally: &Tally) -> String {
    tally
        .elo()
        .map_or("no games yet".into(), |elo| format!("{tally}; {elo} Elo"))
}

/// A few words for the progress bar.
pub fn headline(plan: &Plan, standings: &Standings) -> String {
    match (plan.entrants.len(), standings.ranking().first(), plan.sprt) {
        (3.., Some(&leader), _) => format!("{} leads", plan.entrants[leader].name),
        (.., Some(sprt)) => format!(
            "LLR {:+.2}; {}",
            sprt.llr(&standings.between(0, 1)),
            summary(&standings.between(0, 1))
        ),
        _ => summary(&standings.between(0, 1)),
    }
}

impl Results<'_> {
    /// Returns the results as JSON. `typed` holds the players as they were typed on the command line.
    pub fn json(&self, typed: &[String]) -> Value {
        let tenths = |elo: Option<f64>| elo.map(|elo| (elo * 10.0).round() / 10.0);
        let pair = |[first, second]: [usize; 2]| {
            let tally = self.standings.between(first, second);
            let ([wins, draws, losses], elo) = (tally.wins_draws_losses(), tally.elo());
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
            "pairs": self.plan.pairs().into_iter().map(pair).collect::<Value>(),
            "games": self.standings.games(),
            "endings": self.standings.endings,
            "forfeits": by_player(&self.standings.faults),
            "shortfalls": by_player(&self.standings.shortfalls),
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
        if plan.entrants.len() > 2 {
            self.write_cross_table(out)?;
        }
        for [first, second] in plan.pairs() {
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
                Some(Verdict::H1) => {
                    format!("H1 accepted: the lead is nearer {elo1} than {elo0} Elo")
                }
                Some(Verdict::H0) => {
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
        for warning in standings.warnings(plan) {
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
        let ranking = self.standings.ranking();
        let width = self
            .plan
            .entrants
            .iter()
            .map(|entrant| entrant.name.chars().count())
            .max()
            .unwrap_or(0);
        let places: String = (1..=ranking.len())
            .map(|place| format!("{place:>7}"))
            .collect();
        writeln!(
            out,
            "    {:width$}{places}{:>9}{:>7}  Elo against the field",
            "", "Points", "Games"
        )?;
        for (place, &entrant) in (1..).zip(&ranking) {
            let cell = |&other: &usize| {
                if other == entrant {
                    format!("{:>7}", "-")
                } else {
                    format!("{:>7.1}", self.standings.between(entrant, other).points())
                }
            };
            let (cells, total) = (
                ranking.iter().map(cell).collect::<String>(),
                self.standings.against_the_field(entrant),
            );
            let elo = total.elo().map(|elo| elo.to_string()).unwrap_or_default();
            writeln!(
                out,
                "{place:>2}  {:width$}{cells}{:>9.1}{:>7}  {elo}",
                self.plan.entrants[entrant].name,
                total.points(),
                total.games()
            )?;
        }
        writeln!(out)
    }
}
