//! A term that is written in Rhai. Its engine has only arithmetic, loops, arrays and the view of the board, so a script
//! can reach no file, process or clock.

use crate::ai::sandbox::{self, ScriptError};
use std::collections::BTreeSet;
use std::sync::{LazyLock, Mutex, OnceLock, PoisonError};

use rhai::{AST, Dynamic, Engine};

use super::board_view::{self, Excess};
use super::{Counted, MOST_COUNTED};
use crate::chess::{Board, Color, Position, varied_positions};
use crate::text::words;

pub const LONGEST_SOURCE: usize = 4_000;
/// The length of any array, map or string.
const LARGEST_COLLECTION: usize = 256;

static ENGINE: LazyLock<Engine> = LazyLock::new(|| {
    let mut engine = sandbox::engine(LARGEST_COLLECTION);
    engine
        .on_progress(|_| (!board_view::step()).then_some(Dynamic::UNIT))
        .set_max_call_levels(8)
        .set_max_expr_depths(48, 32)
        .disable_symbol("print");
    board_view::register(&mut engine);
    engine
});

#[cfg(test)]
thread_local!(static MAY_RUN: std::cell::Cell<bool> = const { std::cell::Cell::new(true) });

/// From now on, this thread panics if it runs a script.
#[cfg(all(test, feature = "gui"))]
pub fn forbid_scripts_on_this_thread() {
    MAY_RUN.set(false);
}

#[derive(Debug)]
pub struct Script {
    pub name: &'static str,
    pub source: String,
    compiled: Result<AST, ScriptError>,
    /// The first error in a game or a score. It counts nothing after that.
    failure: OnceLock<ScriptError>,
    /// What came of [`Self::try_out`].
    trial: OnceLock<Option<(&'static Position, ScriptError)>>,
}

impl PartialEq for Script {
    fn eq(&self, other: &Self) -> bool {
        (self.name, &self.source) == (other.name, &other.source)
    }
}

impl Eq for Script {}

/// Terms are known by names that last as long as the program, so each new name is kept once, for good.
fn interned(name: &str) -> &'static str {
    static NAMES: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
    let mut names = NAMES.lock().unwrap_or_else(PoisonError::into_inner);
    let kept = names
        .get(name)
        .copied()
        .unwrap_or_else(|| name.to_owned().leak());
    names.insert(kept);
    kept
}

impl Script {
    /// A script with a mistake in it is kept all the same, so that it can be saved and mended.
    pub fn new(name: &str, source: &str) -> Self {
        let compiled = match source.len() {
            ..=LONGEST_SOURCE => ENGINE
                .compile_with_scope(&board_view::scope(&Board::default(), Color::White), source)
                .map_err(ScriptError::while_compiling),
            _ => Err(ScriptError::too_long(LONGEST_SOURCE)),
        };
        Self {
            name: interned(&words::identifier(name)),
            source: source.into(),
            compiled,
            failure: OnceLock::new(),
            trial: OnceLock::new(),
        }
    }

    pub fn run(&self, board: &Board, side: Color) -> Result<Vec<Counted>, ScriptError> {
        let compiled = self.compiled.as_ref().map_err(Clone::clone)?;
        #[cfg(test)]
        assert!(MAY_RUN.get(), "a script ran on the window's thread");
        let script = || ENGINE.run_ast_with_scope(&mut board_view::scope(board, side), compiled);
        let counted = board_view::counting(board, side, script)
            .map_err(|error| ScriptError::while_running(*error));
        let message = match board_view::excess() {
            None => return counted,
            Some(Excess::Steps) => tr!(terms_script_too_many_steps, most = board_view::MOST_STEPS),
            Some(Excess::Count) => tr!(terms_script_counts_too_much, most = MOST_COUNTED),
        };
        Err(ScriptError {
            line: counted.err().map_or(1, |error| error.line),
            message,
        })
    }

    /// Runs it in varied positions, since a mistake shows only where its branch is taken. Returns the first in which
    /// it fails.
    pub fn try_out(&self) -> Option<&(&'static Position, ScriptError)> {
        let fault_in = |position: &'static Position| {
            let mut runs = Color::ALL
                .into_iter()
                .map(|side| self.run(position.board(), side));
            Some((position, runs.find_map(Result::err)?))
        };
        self.trial
            .get_or_init(|| varied_positions().iter().find_map(fault_in))
            .as_ref()
    }

    /// A search cannot stop for an error, so this counts nothing and keeps it for [`Self::failure`].
    pub(super) fn run_in_play(&self, board: &Board, side: Color) -> Vec<Counted> {
        let counted = self.failure().is_none().then(|| {
            self.run(board, side)
                .map_err(|error| self.failure.set(error))
        });
        counted.and_then(Result::ok).unwrap_or_default()
    }

    pub fn failure(&self) -> Option<&ScriptError> {
        self.compiled.as_ref().err().or(self.failure.get())
    }
}
