//! A player that is written in Rhai. Its function `choose` is given a position, and returns a move.

mod chess_view;
mod run;
mod running;
#[cfg(test)]
mod tests;
mod trace;

use std::path::Path;
use std::sync::{Arc, LazyLock};

use rhai::packages::{BasicMapPackage, BasicStringPackage, MoreStringPackage, Package};
use rhai::{AST, Dynamic, Engine, Scope};

pub use chess_view::help;
pub use run::Outcome;

use super::sandbox::{self, ScriptError};
use super::search::SearchTask;
use crate::text::{decode, words};

pub const LONGEST_SOURCE: usize = 50_000;
const LARGEST_COLLECTION: usize = 1_024;
const MOST_NESTED_CALLS: usize = 64;
const DEEPEST_EXPRESSION: usize = 64;

/// The scripts that come with the program, each with its name.
pub const EXAMPLES: [(&str, &str); 6] = [
    (
        "random",
        include_str!("../../../assets/players/random.rhai"),
    ),
    (
        "greedy",
        include_str!("../../../assets/players/greedy.rhai"),
    ),
    (
        "minimax",
        include_str!("../../../assets/players/minimax.rhai"),
    ),
    (
        "alphabeta",
        include_str!("../../../assets/players/alphabeta.rhai"),
    ),
    (
        "tables",
        include_str!("../../../assets/players/tables.rhai"),
    ),
    (
        "quiescence",
        include_str!("../../../assets/players/quiescence.rhai"),
    ),
];

static ENGINE: LazyLock<Engine> = LazyLock::new(|| {
    let mut engine = sandbox::engine(LARGEST_COLLECTION);
    BasicStringPackage::new().register_into_engine(&mut engine);
    MoreStringPackage::new().register_into_engine(&mut engine);
    BasicMapPackage::new().register_into_engine(&mut engine);
    engine
        .set_max_call_levels(MOST_NESTED_CALLS)
        .set_max_expr_depths(DEEPEST_EXPRESSION, DEEPEST_EXPRESSION)
        .on_progress(|_| (!running::step()).then_some(Dynamic::UNIT))
        .on_print(running::print);
    #[expect(
        deprecated,
        reason = "Rhai marks this as volatile, and has no other way"
    )]
    engine.on_var(|name, index, _| running::look_up(name, index));
    chess_view::register(&mut engine);
    engine
});

#[derive(Debug)]
struct Compiled {
    ast: AST,
    /// Ours, and those that the script declares outside its functions.
    constants: Arc<Scope<'static>>,
}

#[derive(Debug)]
pub struct PlayerScript {
    /// It is absolute, so that a saved player finds the same file from any folder.
    pub path: String,
    pub source: String,
    compiled: Result<Compiled, ScriptError>,
}

impl PartialEq for PlayerScript {
    fn eq(&self, other: &Self) -> bool {
        (&self.path, &self.source) == (&other.path, &other.source)
    }
}

impl PlayerScript {
    pub const EXTENSION: &str = "rhai";

    /// A script with a mistake in it is a player all the same, and forfeits when it is asked to move.
    pub fn new(path: &Path, source: &str) -> Self {
        let absolute = std::path::absolute(path).unwrap_or_else(|_| path.into());
        Self {
            path: absolute.to_string_lossy().into(),
            source: source.into(),
            compiled: compile(source),
        }
    }

    /// One of the [`EXAMPLES`].
    pub fn example(name: &str) -> Option<Self> {
        let &(name, source) = EXAMPLES.iter().find(|example| example.0 == name)?;
        Some(Self {
            path: name.into(),
            ..Self::new(Path::new(name), source)
        })
    }

    pub fn is_example(&self) -> bool {
        Path::new(&self.path).is_relative()
    }

    /// Reads a file. If there is none, the path may be an example's name.
    pub fn read(path: &Path) -> Result<Self, String> {
        if !path.is_file()
            && let Some(example) = Self::example(&path.to_string_lossy())
        {
            return Ok(example);
        }
        decode::read(path, 1)
            .map(|source| Self::new(path, &source.replace("\r\n", "\n").replace('\r', "\n")))
            .map_err(|error| {
                tr!(
                    build_cannot_read,
                    path = words::quoted(path),
                    error = error.to_string()
                )
            })
    }

    /// Whether a file's name says that it holds a script. Some editors add `.txt` unasked.
    pub fn is_named_like(path: &Path) -> bool {
        let name = path.to_string_lossy().to_lowercase();
        name.trim_end_matches(".txt").ends_with(".rhai")
    }

    pub fn name(&self) -> String {
        Self::name_for(Path::new(&self.path))
    }

    /// A file's name, without the ending.
    pub fn name_for(path: &Path) -> String {
        let file = path.file_name().unwrap_or_default().to_string_lossy();
        let end = file
            .to_ascii_lowercase()
            .rfind(".rhai")
            .filter(|&end| end > 0);
        file[..end.unwrap_or(file.len())].replace(char::is_control, " ")
    }

    /// The mistake that keeps it from running at all, if it has one.
    pub fn mistake(&self) -> Option<&ScriptError> {
        self.compiled.as_ref().err()
    }

    /// Asks it for a move. If a limit of the task ends it first, the move is the best that it had scored.
    pub fn run(&self, task: SearchTask) -> Outcome {
        run::run(self, task)
    }

    /// The line at which `choose` begins, for a mistake that has no line of its own.
    fn line_of_choose(&self) -> usize {
        let mut lines = self.source.lines();
        1 + lines
            .position(|line| line.contains("fn choose"))
            .unwrap_or(0)
    }
}

fn compile(source: &str) -> Result<Compiled, ScriptError> {
    if source.chars().count() > LONGEST_SOURCE {
        return Err(ScriptError::too_long(LONGEST_SOURCE));
    }
    let mut constants = chess_view::constants();
    // The constants must be known before the names in the functions can be checked.
    let mut lenient = Engine::new_raw();
    lenient
        .set_max_expr_depths(DEEPEST_EXPRESSION, DEEPEST_EXPRESSION)
        .set_max_array_size(LARGEST_COLLECTION)
        .set_optimization_level(rhai::OptimizationLevel::None);
    let first = lenient
        .compile(source)
        .map_err(ScriptError::while_compiling)?;
    for (name, _, value) in first.iter_literal_variables(true, false) {
        constants.push_constant_dynamic(name, value);
    }
    let ast = ENGINE
        .compile_with_scope(&constants, source)
        .map_err(ScriptError::while_compiling)?;
    if !ast
        .iter_functions()
        .any(|function| function.name == "choose" && function.params.len() == 1)
    {
        return Err(ScriptError::new(rhai::Position::NONE, tr!(build_no_choose)));
    }
    Ok(Compiled {
        ast,
        constants: constants.into(),
    })
}
