//! `tables`, and tables as code.

use crate::program::{json, run, text};

#[test]
fn code_in_any_format_scores_as_its_tables_do() {
    let folder = tempfile::tempdir().unwrap();
    let score =
        |eval: &str| json(&["eval", "--eval", eval, "--moves", "e2e4 g8h6 d1h5"])["cp"].clone();
    for (format, name) in [
        ("c", "a.c"),
        ("rust", "a.rs"),
        ("python", "a.py"),
        ("csv", "a.csv"),
    ] {
        let path = folder.path().join(name);
        std::fs::write(&path, text(&["tables", "pst", "--format", format])).unwrap();
        let path = path.to_str().unwrap();
        assert_eq!(
            (score(path), text(&["tables", path])),
            (score("pst"), text(&["tables", "pst"]))
        );
        assert_ne!(
            run(&["tables", path, "--rank-1-first"]).stdout,
            run(&["tables", path]).stdout
        );
    }
}

#[test]
fn what_was_missing_is_said_on_stderr() {
    let file = tempfile::NamedTempFile::with_suffix(".js").unwrap();
    std::fs::write(&file, format!("const knights = [{}];", "5, ".repeat(64))).unwrap();
    let output = run(&["eval", "--json", "--eval", file.path().to_str().unwrap()]);
    assert!(output.status.success());
    assert!(
        String::from_utf8_lossy(&output.stderr)
            .contains("no table for the pawn, bishop, rook, queen and king")
    );
}

#[test]
fn an_evaluator_with_no_tables_has_average_ones_with_no_holes() {
    let output = run(&["tables", "turochamp"]);
    assert!(String::from_utf8_lossy(&output.stderr).contains("average"));
    assert!(String::from_utf8_lossy(&output.stdout).contains("[king]"));
    let map = json(&[
        "heatmap",
        "--eval",
        "turochamp",
        "--piece",
        "knight",
        "--average",
    ]);
    assert!(
        map["squares"]
            .as_object()
            .unwrap()
            .values()
            .all(|value| value.is_i64())
    );
    assert!(map["squares"]["d4"].as_i64() > map["squares"]["a1"].as_i64());
}

#[test]
fn tables_are_fitted_to_one_players_games() {
    let file = tempfile::NamedTempFile::with_suffix(".pgn").unwrap();
    let path = file.path().to_str().unwrap();
    json(&[
        "match",
        "alphabeta:depth=2,name=Ann",
        "minimax:name=Bo",
        "--games=30",
        "--seed=1",
        "--pgn",
        path,
    ]);
    let output = run(&["tables", "--from", path, "--name", "ann"]);
    assert!(String::from_utf8_lossy(&output.stderr).contains("in 30 games"));
    let fitted = tempfile::NamedTempFile::with_suffix(".toml").unwrap();
    std::fs::write(&fitted, output.stdout).unwrap();
    let knight = &json(&[
        "heatmap",
        "--eval",
        fitted.path().to_str().unwrap(),
        "--piece",
        "knight",
    ])["squares"];
    assert!(knight["e4"].as_i64() > knight["a3"].as_i64());
    crate::program::assert_refused(
        &["tables", "--from", path, "--name", "Cy"],
        "no game by \"Cy\"",
    );
}
