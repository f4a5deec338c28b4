//! The players that files stand for: an evaluator that is given a search, a script, or an engine's program.

use crate::ai::algorithms::scripted::Scripted;
use crate::ai::script::PlayerScript;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::engine::EngineSpec;
use super::{BuiltIn, PlayerSpec};
use crate::ai::algorithms::fixed_depth::AlphaBeta;
use crate::ai::eval::{EvalChoice, TablesFile, as_code};
use crate::text::words::quoted;

/// A folder with more players than this is refused.
pub const MOST_ENTRANTS: usize = 200;

pub struct FilePlayer {
    /// It is made from the file's name.
    pub name: String,
    pub spec: PlayerSpec,
}

impl FilePlayer {
    /// The search that an evaluator has unless it is given another.
    pub fn usual_search() -> BuiltIn {
        BuiltIn::new(AlphaBeta::default())
    }

    pub fn read(path: &Path, search: &BuiltIn) -> Result<Self, String> {
        let player = |name, spec| Self { name, spec };
        if is_program(path) {
            // A bare name would be looked for on the PATH.
            let command = Path::new(".").join(path).to_string_lossy().into();
            let engine = EngineSpec {
                command,
                ..EngineSpec::default()
            };
            return Ok(player(engine.name(), PlayerSpec::Engine(engine)));
        }
        if PlayerScript::is_named_like(path) {
            let script = PlayerScript::read(path)?;
            return Ok(player(
                script.name(),
                PlayerSpec::of(Scripted::new(script.into())),
            ));
        }
        let evaluator = path
            .to_string_lossy()
            .parse::<EvalChoice>()
            .map_err(|error| error.to_string())?;
        let spec = search.with_evaluator(evaluator).ok_or_else(|| {
            let algorithm = search.algorithm.about().name;
            tr!(players_takes_no_evaluator, algorithm, path = quoted(path))
        })?;
        Ok(player(
            TablesFile::label_for(path),
            PlayerSpec::BuiltIn(spec),
        ))
    }

    /// The files in a folder that are meant to play, in the order of their names.
    pub fn paths_in(folder: &Path) -> Result<Vec<PathBuf>, String> {
        let listing = folder.read_dir().map_err(|error| {
            tr!(
                players_folder_unreadable,
                folder = quoted(folder),
                cause = error
            )
        })?;
        let is_hidden = |path: &Path| {
            path.file_name()
                .is_some_and(|name| name.to_string_lossy().starts_with('.'))
        };
        let files = listing
            .flatten()
            .map(|entry| entry.path())
            .filter(|path| path.is_file() && !is_hidden(path));
        let (mut paths, others): (Vec<_>, Vec<_>) = files.partition(|path| is_program(path));
        // Engines keep their own networks, settings and sources beside them.
        let has_engines = !paths.is_empty();
        paths.extend(others.into_iter().filter(|path| {
            let may_be_one =
                as_code::may_hold_tables(path) || path.extension().is_some_and(|end| end == "nnue");
            PlayerScript::is_named_like(path)
                || may_be_one && (!has_engines || Self::read(path, &Self::usual_search()).is_ok())
        }));
        paths.sort();
        match paths.len() {
            0 => Err(tr!(players_folder_empty, folder = quoted(folder))),
            1..=MOST_ENTRANTS => Ok(paths),
            _ => Err(tr!(
                players_folder_too_full,
                folder = quoted(folder),
                most = MOST_ENTRANTS
            )),
        }
    }
}

/// Every file on some drives is marked as one that may be run, so it must also begin as programs do.
fn is_program(path: &Path) -> bool {
    const BEGINNINGS: [&[u8]; 5] = [
        b"\x7fELF",
        b"MZ",
        b"#!",
        b"\xcf\xfa\xed\xfe",
        b"\xca\xfe\xba\xbe",
    ];
    let is_library = path.extension().is_some_and(|end| {
        ["dll", "so", "dylib"]
            .iter()
            .any(|known| end.eq_ignore_ascii_case(known))
    });
    let mut start = [0; 4];
    !is_library
        && which::which(Path::new(".").join(path)).is_ok()
        && File::open(path)
            .and_then(|mut file| file.read_exact(&mut start))
            .is_ok()
        && BEGINNINGS.iter().any(|known| start.starts_with(known))
}
