//! `papermachine review`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use serde_json::{Value, json};

use super::outcome::Outcome;
use super::{pgn, progress};
use crate::ai::stop_flag::StopFlag;
use crate::chess::pgn::Record;
use crate::chess::{Color, names, notation};
use crate::session::review::{self, Label, Review};
use crate::session::store::{FileKind, Output};

#[derive(clap::Args)]
pub struct Arguments {
    /// A PGN file, or - for stdin
    file: PathBuf,
    /// Write the games to this file too, with the review as comments and variations
    #[arg(long, value_name = "FILE")]
    pgn: Option<PathBuf>,
    /// Print a line of JSON for each game
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Outcome {
    let output = arguments
        .pgn
        .as_deref()
        .map(|path| Output::new(path, FileKind::Games))
        .transpose()?;
    let mut annotated = String::new();
    let read = pgn::for_each_game(&arguments.file, arguments.json, out, |mut record, out| {
        let review = review_game(&record)?;
        if arguments.json {
            writeln!(out, "{}", describe(&review))?;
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
    if let Some(output) = output.filter(|_| !annotated.is_empty())
        && let Some(news) = output.write(annotated)?
    {
        writeln!(io::stderr(), "papermachine: {news}")?;
    }
    read
}

fn review_game(record: &Record) -> Outcome<Review> {
    let game = record.tree.main_line();
    let (review, bar) = (
        Mutex::new(Review::new(game.clone())),
        progress::bar(game.len() as u64 + 1, "positions")?,
    );
    review::assess_game(&game, &StopFlag::default(), |ply, assessment| {
        review
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .add(ply, assessment);
        bar.inc(1);
    });
    bar.finish_and_clear();
    Ok(review.into_inner()?)
}

fn describe(review: &Review) -> Value {
    let moves = review.game.steps().enumerate().map(|(ply, (position, mv))| {
        let (verdict, uci) = (review.verdict(ply), |mv| position.uci()(position.board(), mv));
        let (label, why) = verdict.and_then(|verdict| verdict.fault.clone()).unzip();
        json!({"move": uci(mv), "best": verdict.and_then(|verdict| verdict.best.first().copied()).map(uci), "label": label, "why": why})
    });
    let [white, black] = Color::ALL.map(|side| {
        review
            .accuracy(side)
            .map(|accuracy| (10.0 * accuracy).round() / 10.0)
    });
    json!({"moves": moves.collect::<Vec<_>>(), "accuracy": {"white": white, "black": black}})
}

fn write_report(record: &Record, review: &Review, out: &mut impl Write) -> io::Result<()> {
    for side in Color::ALL {
        let name = record
            .tag(names::side(side))
            .filter(|&name| name != "?")
            .map(|name| format!(" ({})", name.replace(char::is_control, " ")));
        let accuracy = review.accuracy(side).map_or("no moves".into(), |accuracy| {
            format!("accuracy {accuracy:.0}%")
        });
        let [inaccuracies, mistakes, blunders] = Label::ALL.map(|label| review.count(side, label));
        writeln!(
            out,
            "{}{}: {accuracy}; inaccuracies {inaccuracies}, mistakes {mistakes}, blunders {blunders}",
            names::side(side),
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
    writeln!(out)
}
