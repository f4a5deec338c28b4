//! `solve`, `tune`, `review` and `learn`.

use std::path::Path;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::program::{assert_refused, command, json, run, text};

#[test]
fn solve_gives_the_shortest_mate_or_proves_there_is_none() {
    let solve = |fen, flags: &[&str]| {
        let answer = json(&[&["solve", "--fen", fen], flags].concat());
        json!([answer["mate"], answer["keys"], answer["complete"]])
    };
    assert_eq!(
        solve("8/k1P5/2K5/8/8/8/8/8 w", &["--mate=4"]),
        json!([2, ["c7c8r"], true])
    );
    assert_eq!(
        solve("8/k1P5/2K5/8/8/8/8/8 w", &["--mate=1"]),
        json!([null, [], true])
    );
    assert_eq!(
        solve(
            "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w",
            &["--mate=30", "--ms=20"]
        ),
        json!([null, [], false])
    );
    assert_eq!(run(&["solve", "--mate=0"]).status.code(), Some(2));
}

#[test]
fn tuning_is_repeatable_and_its_tables_can_be_played_with() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("t.toml").display().to_string();
    text(&["tune", "--games=16", "--nodes=100", "--out", &path]);
    assert_eq!(
        std::fs::read_to_string(&path).unwrap(),
        text(&["tune", "--games=16", "--nodes=100"])
    );
    assert_eq!(
        json(&["think", "--player", &format!("modern:depth=3,eval={path}")])["depth"],
        3
    );
}

#[test]
fn review_judges_each_game_and_keeps_a_file_that_it_could_not_read_whole() {
    let folder = tempfile::tempdir().unwrap();
    let [source, annotated] =
        ["a.pgn", "b.pgn"].map(|name| folder.path().join(name).display().to_string());
    let games = "1. f3 e5 2. g4 Qh4# 0-1\n\n[White \"x\"]\n\n1. e5 *\n";
    std::fs::write(&source, games).unwrap();
    let output = run(&["review", &source, "--json", "--pgn", &annotated]);
    let lines: Vec<Value> = String::from_utf8(output.stdout)
        .unwrap()
        .lines()
        .map(|line| line.parse().unwrap())
        .collect();
    let blunder = &lines[0]["moves"][2];
    let mate = &lines[0]["moves"][3];
    assert_eq!(
        [&blunder["move"], &blunder["label"], &blunder["why"]],
        ["g2g4", "blunder", "allows mate in one"]
    );
    assert_eq!(
        (&blunder["motif"], &blunder["line"]),
        (&json!("mate"), &json!(["g2g4", "d8h4"]))
    );
    assert_eq!(
        [&mate["move"], &mate["best"], &mate["label"], &mate["why"]],
        [&json!("d8h4"), &json!("d8h4"), &Value::Null, &Value::Null]
    );
    assert!(lines[0]["accuracy"]["black"].as_f64() > lines[0]["accuracy"]["white"].as_f64());
    assert!(lines[1]["error"].is_string() && output.status.code() == Some(1));
    assert!(text(&["pgn", &annotated]).contains("g4 $4"));
    assert_eq!(
        run(&["review", &source, "--pgn", &source]).status.code(),
        Some(1)
    );
    assert_eq!(std::fs::read_to_string(&source).unwrap(), games);
}

fn at(home: &Path, arguments: &str) -> String {
    let output = command()
        .env("PAPERMACHINE_HOME", home)
        .args(arguments.split(' '))
        .output()
        .unwrap();
    assert!(
        output.status.success(),
        "{arguments}: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}

fn games_of(home: &Path, name: &str) -> u64 {
    at(home, &format!("learn --name {name} --games 0 --json"))
        .parse::<Value>()
        .unwrap()["games"]
        .as_u64()
        .unwrap()
}

#[test]
fn a_learner_changes_only_when_it_is_asked_to() {
    let folder = tempfile::tempdir().unwrap();
    let home = folder.path();
    let tables = |name: &str| at(home, &format!("tables learner:name={name}"));
    let blank = tables("a");
    assert_eq!(
        at(home, "learn --name a --games 4 --seed 1 --json"),
        "{\"games\":4}\n"
    );
    at(home, "learn --name b --copy a --games 0");
    at(home, "match learner:name=a random --games 2");
    assert!(tables("a") != blank && tables("a") == tables("b"));
    at(home, "match learner:name=a random --games 2 --learn");
    assert_eq!((games_of(home, "a"), games_of(home, "b")), (6, 4));
    at(home, "learn --name a --reset --games 0");
    at(home, "learn --name c --from pst --games 0");
    assert_eq!((tables("a"), tables("c")), (blank, at(home, "tables pst")));
    assert_refused(
        &["learn", "--name", "../x", "--games", "1"],
        "cannot be a learner's name",
    );
    assert_refused(&["think", "--player", "casual:elo=399"], "400 to 2400");
}

#[test]
fn a_kill_during_training_keeps_what_was_saved() {
    let home = tempfile::tempdir().unwrap();
    let mut training = command()
        .env("PAPERMACHINE_HOME", home.path())
        .args(["learn", "--games=1000000"])
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    let mut saved = std::iter::repeat_with(|| games_of(home.path(), "default")).take(20_000);
    let before = saved.find(|&games| games > 0);
    training.kill().unwrap();
    training.wait().unwrap();
    assert!(games_of(home.path(), "default") >= before.unwrap());
}

#[test]
fn why_compares_the_move_with_a_rival() {
    let why = json(&[
        "why",
        "--player",
        "greedy:eval=pst",
        "--moves",
        "a3 Nf6 h3",
        "--rival",
        "Na6",
    ]);
    assert_eq!(
        why["played"],
        serde_json::json!({"move": "b8c6", "pv": ["b8c6"], "cp": 100})
    );
    assert_eq!(
        why["differences"],
        serde_json::json!([{"name": "Black’s knight on c6, not a6", "cp": 40}])
    );
    assert_eq!(
        why["change"],
        serde_json::json!({"piece": "knight", "square": "a3", "cp": 45})
    );
    let forced = json(&[
        "why",
        "--player",
        "alphabeta",
        "--fen",
        "7k/8/8/8/8/8/1q6/K7 w",
    ]);
    assert!(forced["rival"].is_null() && forced["change"].is_null());
    crate::program::assert_refused(&["why", "--player", "greedy", "--rival", "e5"], "--rival");
}
