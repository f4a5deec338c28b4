use std::path::Path;
use std::time::Duration;

use super::*;
use crate::ai::search::tree::{Bound, Recorder, Tree};
use crate::ai::search::{Limits, Memory, Score, shuffled_moves};
use crate::chess::{Game, notation, samples};
use crate::language::{Language, Speech};

fn run_within(script: &PlayerScript, game: &Game, limits: &Limits) -> Outcome {
    script.run(SearchTask {
        game,
        moves: &shuffled_moves(game, 0, limits),
        limits,
        memory: &Memory::default(),
        seed: 0,
    })
}

fn run(source: &str) -> Outcome {
    run_within(
        &PlayerScript::new(Path::new("mine.rhai"), source),
        &Game::default(),
        &Limits::default(),
    )
}

fn tree_of(outcome: &Outcome, game: &Game) -> Tree {
    let mut recorder = Recorder::default();
    outcome.trace.record(game.board(), &mut recorder);
    recorder.into_tree()
}

#[test]
fn a_tree_has_no_score_that_the_script_did_not_give() {
    let outcome =
        run("fn choose(p) { let m = p.moves[0]; p.after(m).after(p.after(m).moves[0]); m }");
    let tree = tree_of(&outcome, &Game::default());
    assert_eq!(tree.descendants(Tree::ROOT), 3);
    assert!((0..4).all(|id| tree.score(id).is_none() && tree.bound(id) == Bound::Exact));
    assert_eq!(outcome.report.score, None);
}

#[test]
fn a_mistake_is_told_with_its_line() {
    for (source, error) in [
        ("fn chose(p) { 1 }", "line 1: it has no fn choose(position)"),
        ("fn choose(p) {\n  let x = ;\n}", "line 2: "),
        (
            "fn choose(p) {\n  moves[0]\n}",
            "line 2: Undefined variable: moves",
        ),
        (
            "\nfn choose(p) { let m = p.moves[0]; }",
            "line 2: choose returned nothing",
        ),
        (
            "fn choose(p) { 7 }",
            "line 1: choose must return a move, but what it returned is of the type number",
        ),
        (
            "fn choose(p) { p.after(p.moves[0]).moves[0] }",
            "which is a move in another position",
        ),
        (
            "fn choose(p) {\n  f(p)\n}\nfn f(p) {\n  p.moves[99]\n}",
            "line 5: ",
        ),
        ("fn choose(p) { choose(p) }", "too deeply"),
        (
            "fn choose(p) { evaluate(p, \"/etc/passwd\") }",
            "is not an evaluator",
        ),
        ("import \"other\" as other;", "line 1: "),
        (
            "fn choose(p) { let a = [1]; loop { a += a; } }",
            "too large",
        ),
    ] {
        let told = run(source)
            .error
            .map(|error| error.to_string())
            .unwrap_or_default();
        assert!(told.contains(error), "{source}: {told}");
    }
}

#[test]
fn a_mistake_is_told_in_the_language_of_the_run() {
    let german = Speech::plain(Language::with_code("de").unwrap());
    for (source, told) in [
        ("fn chose(p) { 1 }", "es fehlt"),
        ("fn choose(p) { random(0) }", "braucht ein n"),
    ] {
        let script = PlayerScript::new(Path::new("a"), source);
        let outcome = german.speak(|| run_within(&script, &Game::default(), &Limits::default()));
        assert!(outcome.error.unwrap().message.contains(told), "{source}");
    }
}

#[test]
fn the_deepest_script_that_compiles_fits_the_stack() {
    let nested = |depth: usize| {
        format!(
            "fn choose(p) {{ {}choose(p){} }}",
            "1 + (".repeat(depth),
            ")".repeat(depth)
        )
    };
    let compiles = |&depth: &usize| {
        PlayerScript::new(Path::new("a"), &nested(depth))
            .mistake()
            .is_none()
    };
    let deepest = (1..200).take_while(compiles).last().unwrap();
    assert!(
        run(&nested(deepest))
            .error
            .unwrap()
            .message
            .contains("too deeply")
    );
}

#[test]
fn a_limit_ends_a_script_with_its_best_move_so_far_and_no_fault() {
    let game = samples::game("4k3/8/8/3q4/4P3/8/8/4K3 w", "");
    let source = "fn choose(p) { for m in p.moves { evaluate(p.after(m), \"material\"); } loop { try { loop {} } catch {} } }";
    let limits = Limits {
        move_time: Some(Duration::from_millis(200)),
        ..Limits::default()
    };
    let report = run_within(&PlayerScript::new(Path::new("a"), source), &game, &limits).report;
    assert_eq!(notation::san(game.board(), report.best), "exd5");
    assert_eq!((report.score, report.fault), (Some(Score::Cp(100)), None));
}

#[test]
fn a_script_that_never_ends_forfeits_at_its_line() {
    let error = run("fn choose(p) {\n  spin(0)\n}\nfn spin(n) {\n  while n == 0 { }\n}")
        .error
        .unwrap();
    assert_eq!(
        error.to_string(),
        "line 5: it takes more than 100,000,000 steps for one move"
    );
}

#[test]
fn functions_see_constants_and_can_print_what_they_see() {
    let source = "const SIZES = [1, -2];\nfn choose(p) { print(SIZES[1]); print(`${p.pieces[0]}, ${p.moves.len}`); p.moves[0] }";
    assert_eq!(run(source).printed, ["-2", "White’s rook on a1, 20"]);
}

#[test]
fn a_third_repetition_is_over() {
    let game = samples::game("6k1/8/8/8/8/8/q7/4K1N1 b", "Kh8 Nf3 Kg8 Ng1 Kh8 Nf3 Kg8");
    let report = run_within(
        &PlayerScript::example("greedy").unwrap(),
        &game,
        &Limits::default(),
    )
    .report;
    assert_eq!(
        (
            notation::san(game.board(), report.best).as_str(),
            report.score
        ),
        ("Ng1", Some(Score::Cp(0)))
    );
}
