//! `papermachine lessons`.

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use super::outcome::CommandResult;
use crate::model::practice::lessons;

#[derive(clap::Args)]
pub struct Arguments {
    /// The lesson files to check [default: the built-in lessons]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> CommandResult {
    let lessons = match &arguments.files[..] {
        [] => lessons::BUILT_IN.clone(),
        files => files
            .iter()
            .map(|path| lessons::read(path).map(Arc::new))
            .collect::<Result<_, _>>()?,
    };
    for lesson in lessons {
        writeln!(out, "{}", lesson.title)?;
        for (number, step) in (1..).zip(&lesson.steps) {
            writeln!(
                out,
                "{number:>3}. {}\n     {}",
                step.say,
                step.solution().join(" ")
            )?;
        }
    }
    Ok(())
}
