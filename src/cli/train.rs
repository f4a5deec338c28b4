//! `papermachine train`: a network from self-play games.

use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use serde_json::json;

use super::outcome::CommandResult;
use super::{progress, signal};
use crate::ai::eval::nnue::NetworkFile;
use crate::ai::eval::nnue::shape::{BLOCKS, HIDDEN};
use crate::ai::train::network::{Hyperparameters, Samples, Training};
use crate::store::{self, FileKind, Output};
use crate::text::words;
use crate::text::words::quoted;

#[derive(clap::Args)]
pub struct Arguments {
    /// Files that self-play wrote
    #[arg(value_name = "GAMES", required = true)]
    files: Vec<PathBuf>,
    /// The network to write. An interrupted run resumes from FILE.checkpoint
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// An earlier network to go on from. It may be narrower than the new one
    #[arg(long, value_name = "NETWORK")]
    from: Option<PathBuf>,
    /// Hidden neurons for each side: 128, 256 or 512. A wider network is slower, and needs more games [default: 128, or as --from]
    #[arg(long, value_name = "N", value_parser = parse_width)]
    width: Option<usize>,
    /// Passes over the positions
    #[arg(long, value_name = "N", default_value_t = 16, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    epochs: u32,
    /// The weight decay, from 0 to 10. Fewer games need more
    #[arg(long, value_name = "X", default_value_t = 1.0, value_parser = parse_decay)]
    decay: f32,
    /// The learning rate, from 0 to 1. Going on from an earlier network needs less
    #[arg(long, value_name = "X", default_value_t = 0.003, value_parser = parse_share)]
    rate: f32,
    /// How far a position's target leans on the rest of its game, from 0 (its own score) to 1 (the result)
    #[arg(long, value_name = "X", default_value_t = 0.8, value_parser = parse_share)]
    lambda: f32,
    /// The random seed for the initial weights and the order of the positions
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

fn parse_width(text: &str) -> Result<usize, &'static str> {
    text.parse()
        .ok()
        .filter(|width| BLOCKS.iter().any(|blocks| blocks * HIDDEN == *width))
        .ok_or("it must be 128, 256 or 512")
}

fn parse_up_to(most: f32, text: &str) -> Result<f32, String> {
    let number = text
        .parse()
        .ok()
        .filter(|number| (0.0..=most).contains(number));
    number.ok_or(format!("it must be a number from 0 to {most}"))
}

fn parse_decay(text: &str) -> Result<f32, String> {
    parse_up_to(10.0, text)
}

fn parse_share(text: &str) -> Result<f32, String> {
    parse_up_to(1.0, text)
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> CommandResult {
    let &Arguments {
        ref files,
        out: ref path,
        ref from,
        width,
        epochs,
        decay,
        rate,
        lambda,
        seed,
        json,
    } = arguments;
    let output = Output::new(path, FileKind::Network)?;
    let earlier = from.as_deref().map(NetworkFile::read).transpose()?;
    let earlier = earlier.as_ref().map(|file| &file.network);
    let narrowest = earlier.map_or(HIDDEN, |network| network.width());
    let width = width.unwrap_or(narrowest);
    if width < narrowest {
        return Err(format!(
            "--width must be at least {narrowest}, since --from has that many neurons"
        )
        .into());
    }
    let counter = progress::counter("games read")?;
    let samples = Samples::read(files, lambda, &|| counter.inc(1));
    counter.finish_and_clear();
    let samples = samples?;
    for path in &samples.truncated_files {
        _ = writeln!(
            std::io::stderr(),
            "papermachine: the last line of {} has no end, so that game is left out",
            quoted(path)
        );
    }
    if samples.training.is_empty() {
        return Err("there is no position to learn from; self-play writes games".into());
    }

    let checkpoint = path.with_added_extension("checkpoint");
    let fresh = Training::new(
        &samples,
        Hyperparameters {
            blocks: width / HIDDEN,
            epochs,
            rate,
            decay,
            seed,
        },
        earlier,
    );
    let training = finish(resume_from_checkpoint(fresh, &checkpoint)?, &checkpoint)?;
    output.write(training.network().to_bytes())?;
    _ = std::fs::remove_file(checkpoint);

    let positions = samples.training.len() as u64;
    let error = training.held_out_error();
    if json {
        return Ok(writeln!(
            out,
            "{}",
            json!({"positions": positions, "epochs": epochs, "held_out_error": error})
        )?);
    }
    writeln!(
        out,
        "Wrote {}, trained on {} positions.",
        path.display(),
        words::count(positions)
    )?;
    if let Some(error) = error {
        writeln!(out, "Mean squared error on the games kept back: {error:.6}")?;
    }
    Ok(())
}

fn resume_from_checkpoint<'a>(
    fresh: Training<'a>,
    checkpoint: &Path,
) -> CommandResult<Training<'a>> {
    match std::fs::read(checkpoint) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(fresh),
        Err(error) => Err(format!("{checkpoint:?}: {error}").into()),
        Ok(bytes) => Ok(fresh.resumed(&bytes).ok_or(format!("{checkpoint:?} is from a run with other games or flags, or is damaged; delete it to start afresh"))?),
    }
}

fn finish<'a>(mut training: Training<'a>, checkpoint: &Path) -> CommandResult<Training<'a>> {
    let epochs = training.hyperparameters.epochs;
    let batches = training.batches_per_epoch();
    let stop = signal::interruption();
    let bar = progress::bar(batches * u64::from(epochs), "batches")?
        .with_position(batches * u64::from(training.epochs_done));
    bar.reset_eta();
    while training.epochs_done < epochs {
        let done = training.epochs_done;
        training = training.train_epoch(&stop, || bar.inc(1)).ok_or(format!(
            "interrupted after {done} of {epochs} epochs; the same command goes on from there"
        ))?;
        store::replace(checkpoint, training.checkpoint())?;
        if let Some(error) = training.held_out_error() {
            bar.set_message(format!("error {error:.6}"));
        }
    }
    bar.finish_and_clear();
    Ok(training)
}
