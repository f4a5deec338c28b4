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
    /// Print the file of a built-in lesson, such as rook, to start your own from
    #[arg(long, value_name = "NAME", conflicts_with = "files")]
    model: Option<String>,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> CommandResult {
    if let Some(wanted) = arguments.model.as_deref() {
        let Some((_, text)) = lessons::models().find(|&(name, _)| name == wanted) else {
            let names = Vec::from_iter(lessons::models().map(|(name, _)| name)).join(", ");
            return Err(
                format!("no built-in lesson is named {wanted:?}; there are {names}").into(),
            );
        };
        return Ok(out.write_all(text.as_bytes())?);
    }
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
