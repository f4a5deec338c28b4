//! `papermachine review`.

use std::io::{self, Write};
use std::path::PathBuf;

use serde_json::{Value, json};

use super::outcome::CommandResult;
use super::{pgn, progress};
use crate::ai::stop_flag::StopFlag;
use crate::chess::pgn::Record;
use crate::chess::{Color, names, notation};
use crate::review::{self, Grade, Label, Review, Voice};
use crate::store::{FileKind, Output};

#[derive(clap::Args)]
pub struct Arguments {
    /// A PGN file, or - for stdin
    file: PathBuf,
    /// Write the games to this file too, with the review as comments and variations
    #[arg(long, value_name = "FILE")]
    pgn: Option<PathBuf>,
    /// The rating of the players to compare each move with [default: the game's Elo tags, or 1200]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(400..=2400))]
    elo: Option<u16>,
    /// Print a line of JSON for each game
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> CommandResult {
    let output = arguments
        .pgn
        .as_deref()
        .map(|path| Output::new(path, FileKind::Games))
        .transpose()?;
    let mut annotated = String::new();
    let read = pgn::for_each_game(&arguments.file, arguments.json, out, |mut record, out| {
        let review = review_game(&record, arguments.elo)?;
        if arguments.json {
            writeln!(out, "{}", describe(&record, &review))?;
        } else {
            write_report(&record, &review, out)?;
        }
        if arguments.pgn.is_some() {
            review.annotate(&mut record);
            annotated += &record.to_string();
        }
        Ok(out.flush()?)
    });
    // The games that could not be read should be corrected where they are.
    let is_input = |path: &PathBuf| {
        path.canonicalize().is_ok_and(|path| {
            arguments
                .file
                .canonicalize()
                .is_ok_and(|input| input == path)
        })
    };
    if let (Err(error), true) = (&read, arguments.pgn.as_ref().is_some_and(is_input)) {
        return Err(format!("{error}, so it was not overwritten").into());
    }
    if let Some(output) = output
        && !annotated.is_empty()
        && let Some(news) = output.write(annotated)?
    {
        writeln!(io::stderr(), "papermachine: {news}")?;
    }
    read
}

fn review_game(record: &Record, elo: Option<u16>) -> CommandResult<Review> {
    let mut review = Review::of(record);
    let game = review.game.clone();
    let bar = progress::bar(game.len() as u64 + 1, "positions")?;
    let ratings = review::ratings_in(record).map(|own| elo.or(own).unwrap_or(review::USUAL_RATING));
    review::assess_game(
        &game,
        &[],
        ratings,
        &StopFlag::default(),
        |ply, assessment| {
            review.add(ply, assessment);
            bar.set_position(bar.position().max(ply as u64 + 1));
        },
    );
    bar.finish_and_clear();
    Ok(review)
}

fn turning_point(record: &Record, review: &Review) -> Option<usize> {
    let outcome = review.game.outcome().or_else(|| record.stated_outcome())?;
    review.turning_point(outcome.winner)
}

fn describe(record: &Record, review: &Review) -> Value {
    let moves = review.game.steps().enumerate().filter_map(|(ply, (position, mv))| {
        let verdict = review.verdict(ply)?;
        let board = position.board();
        let uci = |mv| position.uci()(board, mv);
        let is_notable = verdict.is_notable();
        Some(json!({
            "move": uci(mv),
            "best": verdict.best.first().copied().map(uci),
            "label": verdict.label(),
            "why": verdict.fault.as_ref().map(|(_, reason)| reason.why()),
            "motif": verdict.motif(),
            "praise": verdict.praise.as_ref().map(|(praise, _)| praise),
            "sentence": is_notable.then(|| verdict.explanation(Voice::You)),
            "line": is_notable.then(|| notation::line(board, verdict.lesson(board), position.uci())),
            "found_by": verdict.found_by,
        }))
    });
    let [white, black] = Color::ALL.map(|side| {
        review
            .accuracy(side)
            .map(|accuracy| (10.0 * accuracy).round() / 10.0)
    });
    json!({
        "moves": moves.collect::<Vec<_>>(),
        "accuracy": {"white": white, "black": black},
        "key_moments": review.key_moments(&Color::ALL),
        "turning_point": turning_point(record, review),
    })
}

fn write_report(record: &Record, review: &Review, out: &mut impl Write) -> io::Result<()> {
    for side in Color::ALL {
        let name = record
            .tag(names::side_tag(side))
            .filter(|&name| name != "?")
            .map(|name| format!(" ({})", name.replace(char::is_control, " ")));
        let accuracy = review.accuracy(side).map_or("no moves".into(), |accuracy| {
            format!("accuracy {accuracy:.0}%")
        });
        let [inaccuracies, mistakes, blunders] =
            Label::ALL.map(|label| review.count(side, Grade::Faulted(label)));
        writeln!(
            out,
            "{}{}: {accuracy}; inaccuracies {inaccuracies}, mistakes {mistakes}, blunders {blunders}",
            names::side_tag(side),
            name.unwrap_or_default()
        )?;
    }
    for (ply, (position, mv)) in review.game.steps().enumerate() {
        if let Some(remark) = review.remark(ply) {
            writeln!(
                out,
                "{:>7} {:<8}{remark}",
                position.move_number_label(),
                notation::san(position.board(), mv)
            )?;
        }
    }
    if let Some(ply) = turning_point(record, review) {
        let played = review
            .game
            .position_at(ply)
            .numbered(review.game.moves()[ply]);
        writeln!(out, "The turning point was {played}.")?;
    }
    writeln!(out)
}
