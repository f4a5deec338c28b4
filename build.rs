//! Embeds the catalogues in `assets/languages`, and declares each English message so that the compiler checks its uses.

use std::collections::BTreeSet;
use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use fluent_syntax::ast::Entry;

#[path = "src/language/placeables.rs"]
mod placeables;

const LANGUAGES: &str = "assets/languages";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={LANGUAGES}");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let mut sources = String::new();
    for folder in listing(Path::new(LANGUAGES))?
        .iter()
        .filter(|path| path.is_dir())
    {
        let code = folder.file_name().unwrap_or_default().to_string_lossy();
        let text = joined(folder)?;
        if code == "en" {
            fs::write(
                out.join("messages.rs"),
                declarations(&text.replace('\0', ""))?,
            )?;
        }
        writeln!(sources, "({code:?}, {text:?}),")?;
    }
    fs::write(out.join("sources.rs"), format!("&[{sources}]"))?;
    Ok(())
}

fn listing(folder: &Path) -> std::io::Result<BTreeSet<PathBuf>> {
    fs::read_dir(folder)?
        .map(|entry| Ok(entry?.path()))
        .collect()
}

/// A language's catalogues as one text, without their comments, and with a zero byte between the messages.
fn joined(folder: &Path) -> Result<String, Box<dyn Error>> {
    let mut all = String::new();
    for path in listing(folder)? {
        if path.extension().is_some_and(|kind| kind == "ftl") {
            let text = fs::read_to_string(&path)?;
            if let Err((_, errors)) = fluent_syntax::parser::parse(text.as_str()) {
                let line = text[..errors[0].pos.start].lines().count();
                return Err(format!("{}, line {line}: {}", path.display(), errors[0]).into());
            }
            for line in text.lines().filter(|line| !line.starts_with('#')) {
                if line.starts_with(char::is_alphabetic) {
                    all.push('\0');
                }
                writeln!(all, "{line}")?;
            }
        }
    }
    Ok(all)
}

/// A struct for each message, with a field for each of its arguments.
fn declarations(english: &str) -> Result<String, Box<dyn Error>> {
    let resource =
        fluent_syntax::parser::parse(english).map_err(|(_, errors)| errors[0].clone())?;
    let mut code = String::new();
    for entry in &resource.body {
        if let Entry::Message(message) = entry {
            write!(code, "pub struct {} {{", message.id.name)?;
            for argument in placeables::arguments(message) {
                write!(code, "pub {argument}: (),")?;
            }
            writeln!(code, "}}")?;
        }
    }
    Ok(code)
}
