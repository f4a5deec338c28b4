//! The parts of `--help` that are generated from the lists of algorithms and evaluators.

use crate::ai::algorithms;
use crate::ai::eval::EvalChoice;
use crate::players::BuiltIn;

pub fn players() -> String {
    let mut text =
        String::from("Players, with their defaults. All take name=NAME, and ours take seed=N.\n");
    for algorithm in algorithms::all() {
        let summary = algorithm.about().summary;
        text += &format!("  {}\n      {summary}\n", BuiltIn::boxed(algorithm));
    }
    text += "  uci:cmd=PATH\n      An outside engine. It takes option.NAME=VALUE, and one of depth=, nodes= and ms=.\n";
    text + "\n" + evaluators().as_str()
}

pub fn evaluators() -> String {
    let line = |choice: &EvalChoice| format!("\n  {:<10} {}", choice.name(), choice.about());
    format!(
        "Evaluators, besides the path of a tables file or a network:{}",
        EvalChoice::BUILT_IN
            .iter()
            .chain(EvalChoice::examples())
            .map(line)
            .collect::<String>()
    )
}
