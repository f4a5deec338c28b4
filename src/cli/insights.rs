//! `papermachine insights`.

use std::cmp::Reverse;
use std::io::{self, Write};
use std::path::PathBuf;

use serde_json::{Value, json};

use super::outcome::CommandResult;
use super::{pgn, progress};
use crate::ai::stop_flag::StopFlag;
use crate::chess::pgn::Record;
use crate::chess::{Color, names};
use crate::game::ownership;
use crate::model::games::insights::{Finding, GameResults, Insights};
use crate::model::games::{self, Group, Summary};
use crate::review::USUAL_RATING;
use crate::text::words;

const OPENINGS_LISTED: usize = 10;

#[derive(clap::Args)]
pub struct Arguments {
    /// A PGN file, or - for stdin
    file: PathBuf,
    /// The player whose games these are
    #[arg(long)]
    name: String,
    /// Review the newest N games, as well as using the reviews that the file has
    #[arg(long, value_name = "N", default_value_t = 0)]
    review: usize,
    /// The player's rating in the games that give none [default: that of the other games, or 1200]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(400..=2400))]
    elo: Option<u16>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> CommandResult {
    let mut games = read(arguments, out)?;
    let level = arguments
        .elo
        .or(games::usual_level(games.iter().map(|(game, _)| game)));
    let bar = progress::bar(
        games.iter().filter(|(_, record)| record.is_some()).count() as u64,
        "games",
    )?;
    for (game, record) in &mut games {
        if let Some(record) = record.take() {
            let studied =
                games::study(&record, level.unwrap_or(USUAL_RATING), &StopFlag::default());
            *game = studied.ok_or("a game could not be reviewed")?;
            bar.inc(1);
        }
    }
    bar.finish_and_clear();
    let assumed_rating = level.is_none().then_some(USUAL_RATING);
    let insights = Insights::of(
        games.iter().map(|(game, _)| game).enumerate(),
        assumed_rating,
    );
    if arguments.json {
        writeln!(out, "{}", describe(&insights))?;
    } else {
        write_report(&insights, out)?;
    }
    Ok(())
}

/// The player's finished games, newest first. Those that are to be compared with their peers have their records.
fn read(
    arguments: &Arguments,
    out: &mut impl Write,
) -> CommandResult<Vec<(Summary, Option<Record>)>> {
    let keep_newest = |games: &mut Vec<(Summary, Option<Record>)>| {
        games.sort_by_key(|(game, _)| game.played_at);
        for (_, record) in games
            .iter_mut()
            .rev()
            .skip(arguments.review)
            .filter(|(game, _)| !game.is_reviewed)
        {
            *record = None;
        }
    };
    let mut games = Vec::new();
    let mut is_named = false;
    let mut has_any = false;
    let read = pgn::for_each_game(&arguments.file, false, out, |mut record, _| {
        has_any = true;
        if let Some(side) = games::side_of(&record, &arguments.name) {
            is_named = true;
            ownership::set_user_side(&mut record, side);
            let game = Summary::of(&record);
            if game.points().is_some() {
                games.push((game, Some(record)));
                // A large archive's records would not all fit in memory.
                if games.len().is_multiple_of(2000) {
                    keep_newest(&mut games);
                }
            }
        }
        Ok(())
    });
    if has_any && !is_named {
        return Err(format!(
            "{} has no game of a player named {:?}",
            words::quoted(&arguments.file),
            arguments.name
        )
        .into());
    }
    match read {
        Err(error) if !has_any => return Err(error),
        Err(error) => writeln!(io::stderr(), "papermachine: {error}")?,
        Ok(()) => {}
    }
    keep_newest(&mut games);
    games.reverse();
    Ok(games)
}

fn results_of(insights: &Insights, group: &Group) -> GameResults {
    let found = insights.groups.iter().find(|(known, _)| known == group);
    found.map(|&(_, results)| results).unwrap_or_default()
}

fn describe(insights: &Insights) -> Value {
    let [white, black] = Color::ALL.map(|side| {
        let results = results_of(insights, &Group::Side(side));
        json!({"games": results.games(), "points": results.points()})
    });
    let mut openings = Vec::new();
    let mut speeds = Vec::new();
    for (group, results) in &insights.groups {
        match group {
            Group::Opening(side, name) => openings.push(json!({
                "color": names::side_tag(*side).to_lowercase(),
                "name": name,
                "games": results.games(),
                "points": results.points(),
            })),
            Group::Speed(speed) => speeds.push(json!({
                "name": speed.name().to_lowercase(),
                "games": results.games(),
                "points": results.points(),
            })),
            _ => {}
        }
    }
    let findings = |findings: &[Finding]| -> Vec<Value> {
        let each = |finding: &Finding| json!({"kind": finding.kind(), "sentence": insights.sentence(finding)});
        findings.iter().map(each).collect()
    };
    let rounded = |figure: f64| (10.0 * figure).round() / 10.0;
    let comparisons = insights.losses.iter().map(|(topic, losses)| {
        json!({"kind": topic, "own": rounded(losses.own), "peers": rounded(losses.peers)})
    });
    let [games, reviewed] = insights.needed();
    json!({
        "colors": {"white": white, "black": black},
        "openings": openings,
        "speeds": speeds,
        "findings": findings(&insights.weaknesses),
        "strengths": findings(&insights.strengths),
        "reviewed": insights.compared,
        "comparisons": comparisons.collect::<Vec<_>>(),
        "needs": {"games": games, "reviewed": reviewed},
    })
}

fn write_report(insights: &Insights, out: &mut impl Write) -> io::Result<()> {
    for (heading, findings) in [
        ("To work on", &insights.weaknesses),
        ("What you do well", &insights.strengths),
    ] {
        if !findings.is_empty() {
            writeln!(out, "{heading}")?;
            for finding in findings {
                writeln!(out, "  {}", insights.sentence(finding))?;
            }
            writeln!(out)?;
        }
    }
    if let Some(caveat) = insights.caveat() {
        writeln!(out, "{caveat}\n")?;
    }
    let mut groups: Vec<_> = insights
        .groups
        .iter()
        .filter(|(group, _)| matches!(group, Group::Side(_) | Group::Speed(_)))
        .collect();
    groups.sort_by_key(|(group, results)| {
        (matches!(group, Group::Speed(_)), Reverse(results.games()))
    });
    groups.extend(
        insights
            .groups
            .iter()
            .filter(|(group, _)| matches!(group, Group::Opening(..)))
            .take(OPENINGS_LISTED),
    );
    writeln!(out, "{:<44}{:>7}{:>7}", "", "Games", "Score")?;
    for (group, results) in groups {
        writeln!(
            out,
            "{:<44}{:>7}{:>6.0}%",
            group.label(),
            results.games(),
            results.percent()
        )?;
    }
    let telling: Vec<_> = insights
        .losses
        .iter()
        .filter(|&&(topic, losses)| losses.is_telling(topic))
        .collect();
    if !telling.is_empty() {
        let games = words::counted(insights.compared as u64, "reviewed game");
        writeln!(
            out,
            "\nWhat you lost in {games}, beside {}",
            insights.peers()
        )?;
    }
    for (topic, losses) in telling {
        writeln!(out, "{:<44}{:>14}", topic.label(), losses.difference())?;
    }
    Ok(())
}
