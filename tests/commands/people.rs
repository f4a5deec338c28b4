//! The model of people's moves: asking it, and training it.

use std::fs;

use crate::program::{assert_refused, json, text};

#[test]
fn predict_lists_every_move_with_its_chance() {
    let answer = json(&[
        "predict",
        "--elo",
        "1500",
        "--moves",
        "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6",
    ]);
    let moves = answer["moves"].as_array().unwrap();
    let total: f64 = moves.iter().map(|mv| mv["p"].as_f64().unwrap()).sum();
    assert_eq!([&moves[0]["move"], &moves[0]["san"]], ["d7c6", "dxc6"]);
    assert!((total - 1.0).abs() < 1e-4 && moves.len() > 20);
    let mated = json(&["predict", "--elo", "400", "--moves", "f3 e5 g4 Qh4"]);
    assert_eq!(mated["moves"], serde_json::json!([]));
}

#[test]
fn a_model_learns_its_games_and_is_the_same_for_the_same_seed() {
    let folder = tempfile::tempdir().unwrap();
    let [games, first, second] = ["games.pgn", "a.model", "b.model"]
        .map(|name| folder.path().join(name).display().to_string());
    fs::write(
        &games,
        "[WhiteElo \"1500\"] [BlackElo \"1500\"] 1. h4 a5 2. Rh3 *\n".repeat(100),
    )
    .unwrap();
    for out in [&first, &second] {
        let trained = json(&["train-levels", &games, "--out", out, "--epochs", "30"]);
        assert_eq!(
            [
                &trained["held_out_positions"],
                &trained["held_out_accuracy"]
            ]
            .map(|figure| figure.as_f64()),
            [Some(15.0), Some(1.0)]
        );
    }
    assert!(fs::read(&first).unwrap() == fs::read(&second).unwrap());
    assert!(text(&["predict", "--elo", "1500", "--model", &first]).starts_with("h4"));
    assert_eq!(
        json(&[
            "think",
            "--player",
            &format!("casual:elo=1500,seed=1,model={first}")
        ])["san"],
        "h4"
    );

    assert_refused(
        &["predict", "--elo", "1500", "--model", &games],
        "is not a model",
    );
    fs::write(&games, "1. e4 *").unwrap();
    assert_refused(
        &["train-levels", &games, "--out", &first],
        "needs WhiteElo and BlackElo",
    );
}
