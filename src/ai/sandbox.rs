//! What every script in Rhai shares: an engine that can reach no file, process or clock, and its errors.

use rhai::packages::{
    ArithmeticPackage, BasicArrayPackage, BasicIteratorPackage, LogicPackage, Package,
};
use rhai::{Engine, EvalAltResult, OptimizationLevel, ParseError, ParseErrorType};

use crate::text::words;

/// An engine with only arithmetic, loops and arrays. `largest_collection` limits any array, map or string.
pub fn engine(largest_collection: usize) -> Engine {
    let mut engine = Engine::new_raw();
    ArithmeticPackage::new().register_into_engine(&mut engine);
    LogicPackage::new().register_into_engine(&mut engine);
    BasicIteratorPackage::new().register_into_engine(&mut engine);
    BasicArrayPackage::new().register_into_engine(&mut engine);
    engine
        .set_strict_variables(true)
        // The optimiser would take what a script is told of one position for constants.
        .set_optimization_level(OptimizationLevel::None)
        .set_allow_anonymous_fn(false)
        .set_max_array_size(largest_collection)
        .set_max_map_size(largest_collection)
        .set_max_string_size(largest_collection)
        .set_max_variables(64);
    for symbol in ["eval", "Fn", "curry", "debug"] {
        engine.disable_symbol(symbol);
    }
    engine
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", tr!(terms_script_error, line, cause = message))]
pub struct ScriptError {
    pub line: usize,
    pub message: String,
}

impl ScriptError {
    pub fn new(position: rhai::Position, message: impl ToString) -> Self {
        Self {
            line: position.line().unwrap_or(1),
            message: words::shortened(&message.to_string(), 200).replace(char::is_control, " "),
        }
    }

    pub fn too_long(longest: usize) -> Self {
        let message = tr!(terms_script_too_long, most = longest);
        Self::new(rhai::Position::NONE, message)
    }

    pub fn while_compiling(error: ParseError) -> Self {
        let cause = error.err_type().to_string();
        let message = match error.err_type() {
            ParseErrorType::VariableUndefined(_) => tr!(terms_script_undefined, cause),
            ParseErrorType::MissingToken(token, _) if token == ";" => {
                tr!(terms_script_no_semicolon, cause)
            }
            _ => cause,
        };
        Self::new(error.position(), message)
    }

    pub fn while_running(mut error: EvalAltResult) -> Self {
        let position = error.take_position();
        match error {
            EvalAltResult::ErrorInFunctionCall(.., inner, _) if !inner.position().is_none() => {
                Self::while_running(*inner)
            }
            EvalAltResult::ErrorRuntime(cause, _) => Self::new(position, cause),
            EvalAltResult::ErrorDotExpr(cause, _) => {
                Self::new(position, cause.split(" - ").next().unwrap_or_default())
            }
            EvalAltResult::ErrorFunctionNotFound(call, _) => Self::new(
                position,
                tr!(
                    terms_script_unknown_call,
                    call = call.replace(" (", "(").replace("i64", "number")
                ),
            ),
            EvalAltResult::ErrorStackOverflow(_) => Self::new(position, tr!(terms_script_too_deep)),
            other => Self::new(position, other),
        }
    }
}
