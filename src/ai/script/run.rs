//! One run of a player's script, and what comes of it.

use rhai::{CallFnOptions, Dynamic, Scope};

use super::chess_view::{Choice, Place};
use super::running::{Halt, MOST_POSITIONS, MOST_STEPS, Run};
use super::trace::Trace;
use super::{Compiled, ENGINE, PlayerScript, compile};
use crate::ai::sandbox::ScriptError;
use crate::ai::search::{Report, SearchTask};
use crate::ai::threads;
use crate::chess::Move;
use crate::language::Speech;

/// Rhai walks a script by recursion, and this holds the deepest that its limits allow.
const STACK_BYTES: usize = 64 << 20;

/// What came of a run.
pub struct Outcome {
    /// Its `fault` says why, if the script failed.
    pub report: Report,
    pub error: Option<ScriptError>,
    pub printed: Vec<String>,
    pub trace: Trace,
}

pub(super) fn run(script: &PlayerScript, task: SearchTask) -> Outcome {
    let failed = |error| {
        Outcome::new(
            Report::unscored(task.moves[0]),
            Some(error),
            Vec::new(),
            Trace::default(),
        )
    };
    let compiled = match &script.compiled {
        Ok(compiled) => compiled,
        // The language may have changed since the mistake was put into words.
        Err(mistake) => {
            return failed(
                compile(&script.source)
                    .err()
                    .unwrap_or_else(|| mistake.clone()),
            );
        }
    };
    let run = Run::new(task, compiled.constants.clone());
    let speech = Speech::current();
    std::thread::scope(|scope| {
        let thread = threads::builder("script").stack_size(STACK_BYTES);
        match thread.spawn_scoped(scope, || {
            speech.speak(|| on_this_thread(script, compiled, run))
        }) {
            Ok(running) => running
                .join()
                .unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            Err(error) => failed(ScriptError::new(
                rhai::Position::NONE,
                tr!(build_cannot_start, error),
            )),
        }
    })
}

fn on_this_thread(script: &PlayerScript, compiled: &Compiled, run: Run) -> Outcome {
    let root = Place::root(run.game.board());
    let (run, returned, halt) = run.during(|| {
        ENGINE.call_fn_with_options(
            CallFnOptions::new(),
            &mut Scope::new(),
            &compiled.ast,
            "choose",
            (root,),
        )
    });
    let returned = returned.map_err(|error| {
        // Rhai gives no line with a limit of its own.
        let has_line = !error.unwrap_inner().position().is_none();
        let told = ScriptError::while_running(*error);
        if has_line {
            told
        } else {
            ScriptError {
                line: script.line_of_choose(),
                ..told
            }
        }
    });
    let at_choose = |message| ScriptError {
        line: script.line_of_choose(),
        message,
    };
    let chosen = match (halt, returned) {
        (Some(Halt::Limit), _) => Ok(None),
        (Some(excess), returned) => {
            let message = match excess {
                Halt::TooManySteps => tr!(build_too_many_steps, most = MOST_STEPS),
                _ => tr!(build_too_many_positions, most = MOST_POSITIONS),
            };
            Err(match returned {
                Err(ScriptError { line, .. }) => ScriptError { line, message },
                Ok(_) => at_choose(message),
            })
        }
        (None, returned) => {
            returned.and_then(|value| as_move(value, &run).map(Some).map_err(at_choose))
        }
    };
    let report = Report {
        elapsed: run.started.elapsed(),
        ..run
            .trace
            .report(chosen.clone().ok().flatten(), run.root_moves[0])
    };
    Outcome::new(report, chosen.err(), run.printed, run.trace)
}

/// The move that `choose` returned.
fn as_move(value: Dynamic, run: &Run) -> Result<Move, String> {
    if value.is_unit() {
        return Err(tr!(build_returned_nothing).into());
    }
    let kind = ENGINE
        .map_type_name(value.type_name())
        .replace("i64", "number");
    let choice = value
        .try_cast::<Choice>()
        .ok_or_else(|| tr!(build_returned_other_type, kind))?;
    if !run.game.board().is_legal(choice.mv) {
        return Err(tr!(build_returned_other_move, played = choice.to_string()));
    }
    Ok(choice.mv)
}

impl Outcome {
    fn new(
        mut report: Report,
        error: Option<ScriptError>,
        printed: Vec<String>,
        trace: Trace,
    ) -> Self {
        report.fault = error
            .as_ref()
            .map(|error| tr!(build_script_fails, line = error.line, cause = error.message));
        Self {
            report,
            error,
            printed,
            trace,
        }
    }
}
