//! `perft`, `think`, `eval` and `bench`.

use serde_json::json;

use crate::program::{assert_refused, json, run, text};

#[test]
fn perft_counts_from_a_position_and_its_moves() {
    assert_eq!(json(&["perft", "--depth", "4"]), json!({"nodes": 197_281}));
    assert_eq!(
        json(&["perft", "--depth", "1", "--moves", "e2e4 e7e5"]),
        json!({"nodes": 29})
    );
    assert_eq!(text(&["perft", "--depth", "0"]), "1 nodes\n");
}

#[test]
fn think_reports_its_counts_and_line() {
    let answer = json(&["think", "--player", "minimax:depth=4"]);
    assert_eq!(
        [&answer["nodes"], &answer["leaves"], &answer["depth"]],
        [206_603, 197_281, 4]
    );
    assert_eq!(answer["pv"][0], answer["move"]);
    assert!(answer["ms"].is_u64() && answer["score"]["cp"].is_i64());
}

#[test]
fn each_kind_of_score_has_its_own_shape() {
    let score =
        |player, moves| json(&["think", "--player", player, "--moves", moves])["score"].take();
    assert_eq!(score("random", ""), json!(null));
    assert_eq!(score("turochamp", ""), json!({"ratio": 1.0}));
    assert_eq!(score("turochamp", "f3 e5 g4"), json!({"mate": 1}));
    assert_eq!(score("greedy", "e4 d5"), json!({"cp": 100}));
}

#[test]
fn castling_is_written_as_the_kings_two_steps() {
    let fen = "1r3rk1/pn3ppp/3p2b1/qB2p1R1/Pb2P2P/2N2P2/1PPBQP2/R3K3 w Q - 0 18";
    let answer = json(&["think", "--player", "turochamp", "--fen", fen]);
    assert_eq!(
        [&answer["move"], &answer["san"], &answer["pv"][0]],
        ["e1c1", "O-O-O", "e1c1"]
    );
}

#[test]
fn evals_terms_add_up_and_turochamp_shows_its_position_play() {
    for (name, cp) in [("material", 0), ("pst", 20), ("turochamp", 44)] {
        let answer = json(&["eval", "--eval", name, "--moves", "e2e3"]);
        let sum: i64 = answer["terms"]
            .as_array()
            .unwrap()
            .iter()
            .map(|term| term["cp"].as_i64().unwrap())
            .sum();
        assert_eq!((answer["cp"].as_i64(), sum), (Some(cp), cp), "{name}");
    }
    let castled = json(&[
        "eval",
        "--eval",
        "turochamp",
        "--fen",
        "4k3/8/8/8/8/8/8/4K2R w K -",
        "--moves",
        "e1g1",
    ]);
    assert_eq!(castled["position_play"]["white"]["castling"], 30);
    assert_eq!(
        castled["position_play"]["black"].as_object().unwrap().len(),
        9
    );
}

#[test]
fn bench_ends_with_the_same_node_count_every_time() {
    let output = text(&["bench"]);
    let last: Vec<&str> = output.lines().last().unwrap().split(' ').collect();
    assert_eq!([last[1], last[3]], ["nodes", "nps"]);
    assert_eq!(json(&["bench"])["nodes"].to_string(), last[0]);
}

#[test]
fn bad_input_gets_one_line_that_names_the_cause() {
    assert_refused(
        &[
            "perft",
            "--depth",
            "1",
            "--fen",
            "8/8/8/3kK3/8/8/8/8 w - - 0 1",
        ],
        "adjacent",
    );
    assert_refused(
        &["eval", "--moves", "e2e4 e2e4"],
        "move 2 of --moves: e2e4 is not legal",
    );
    assert_refused(&["eval", "--eval", "lu\nck"], "is not an evaluator");
    assert_refused(
        &["think", "--player", "minimax:depth=x"],
        "depth must be a whole number",
    );
    assert_refused(
        &["think", "--player", "random", "--moves", "f3 e5 g4 Qh4"],
        "checkmate",
    );
    assert_refused(
        &["--white", "nobody"],
        "--white: \"nobody\" is not a player",
    );
    assert_refused(&["--fen", "8/8 w"], "2 ranks");
    assert_refused(&["missing.pgn"], "missing.pgn");
}

#[test]
fn wrong_usage_is_status_two() {
    for arguments in [
        &["perft"][..],
        &["think", "--depth", "1"],
        &["--heatmap", "elephant"],
    ] {
        assert_eq!(run(arguments).status.code(), Some(2), "{arguments:?}");
    }
}
