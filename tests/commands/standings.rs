//! `standings`, and the names, gauntlets and time odds of `match`.

use serde_json::{Value, json};

use crate::program::{assert_refused, json, run, text};

fn game(white: &str, black: &str, result: &str) -> String {
    format!(
        "[Event \"?\"]\n[White \"{white}\"]\n[Black \"{black}\"]\n[Result \"{result}\"]\n\n1. e4 {{book}} e5 {{+0.31/12 0.52s}} {result}\n\n"
    )
}

fn file(games: &[(&str, &str, &str)]) -> tempfile::NamedTempFile {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(
        file.path(),
        games
            .iter()
            .map(|&(white, black, result)| game(white, black, result))
            .collect::<String>(),
    )
    .unwrap();
    file
}

fn column(players: &Value, key: &str) -> Value {
    players["players"]
        .as_array()
        .unwrap()
        .iter()
        .map(|player| player[key].clone())
        .collect()
}

#[test]
fn games_from_several_files_are_rated_together_best_first() {
    let one = file(&[
        ("B", "A", "0-1"),
        ("C", "B", "0-1"),
        ("A", "C", "*"),
        ("?", "A", "1-0"),
    ]);
    let other = file(&[("A", "C", "1-0"), ("B", "C", "½-½"), ("A ", "B", "1–0")]);
    let arguments = [
        "standings",
        one.path().to_str().unwrap(),
        other.path().to_str().unwrap(),
    ];
    let table = json(&arguments);
    assert_eq!(
        ["name", "games", "points"].map(|key| column(&table, key)),
        [
            json!(["A", "B", "C"]),
            json!([3, 4, 3]),
            json!([3.0, 1.5, 0.5])
        ]
    );
    let elo: Vec<f64> = serde_json::from_value(column(&table, "elo")).unwrap();
    assert!(
        elo.is_sorted_by(|a, b| a > b) && elo.iter().sum::<f64>().abs() < 0.5 && elo[0] < 500.0
    );
    assert!(
        String::from_utf8_lossy(&run(&arguments).stderr)
            .contains("1 game with a name missing, and 1 game with no result")
    );
}

#[test]
fn names_stay_text_in_csv() {
    let games = file(&[("=1+1", "007", "1-0"), ("007", "Ann, \\\"A\\\"", "1-0")]);
    let csv = text(&["standings", games.path().to_str().unwrap(), "--csv"]);
    let names: Vec<&str> = csv
        .lines()
        .map(|line| line.rsplitn(5, ',').last().unwrap())
        .collect();
    assert_eq!(
        names,
        ["\u{feff}name", "'=1+1", "'007", "\"Ann, \"\"A\"\"\""]
    );
}

#[test]
fn a_file_with_nothing_to_rate_is_refused() {
    assert_refused(
        &["standings", file(&[]).path().to_str().unwrap()],
        "no game",
    );
    assert_refused(
        &[
            "standings",
            file(&[("A", "A", "1-0")]).path().to_str().unwrap(),
        ],
        "the same name on both sides",
    );
    assert_refused(&["standings", "missing.pgn"], "missing.pgn");
}

#[test]
fn a_gauntlet_has_its_names_and_clocks_and_the_same_table_as_its_file() {
    let games = file(&[]);
    let path = games.path().to_str().unwrap();
    let played = json(&[
        "match",
        "minimax:name=Ann",
        "random:name=Ann",
        "greedy",
        "--gauntlet",
        "--games",
        "2",
        "--pgn",
        path,
        "--tc",
        "600+1",
        "--tc",
        "none",
        "--tc",
        "600+1",
    ]);
    let saved = std::fs::read_to_string(path).unwrap();
    let counts = [
        "[Event ",
        "\"Ann\"]",
        "\"Ann (2)\"]",
        "[TimeControl \"600+1\"]",
        "[WhiteTimeControl \"-\"]",
    ]
    .map(|text| saved.matches(text).count());
    assert_eq!(counts, [4, 4, 2, 2, 1]);
    let by_name = |table: &Value| {
        let mut players = table["players"].as_array().unwrap().clone();
        players.sort_by_key(|player| player["name"].to_string());
        players
    };
    assert_eq!(by_name(&played), by_name(&json(&["standings", path])));
    assert_refused(
        &[
            "match", "random", "random", "random", "--tc", "1", "--tc", "2",
        ],
        "once for each player",
    );
}
