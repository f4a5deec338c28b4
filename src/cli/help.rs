//! The parts of `--help` that are read from the registries.

use crate::eval::EvalChoice;
use crate::player::BuiltIn;
use crate::search::ALGORITHMS;

pub fn players() -> String {
    let mut text = String::from("Players, with their defaults. Ours also take seed=N.\n");
    for algorithm in ALGORITHMS {
        text += &format!("  {}\n      {}\n", BuiltIn::new(algorithm), algorithm.about);
    }
    text += "  uci:cmd=PATH\n      An outside engine. It takes name=, option.NAME=VALUE, and one of depth=, nodes= and ms=.\n";
    text + "\n" + &evaluators()
}

pub fn evaluators() -> String {
    let line = |choice: &EvalChoice| format!("\n  {:<10} {}", choice.name(), choice.about());
    format!(
        "Evaluators, besides the path of a tables file or a network:{}",
        EvalChoice::BUILT_IN.iter().map(line).collect::<String>()
    )
}
