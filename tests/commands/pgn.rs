//! `pgn`, and Chess960 on the command line.

use std::io::Write;
use std::process::{Command, Output};

use serde_json::{Value, json};

use crate::program::{assert_refused, command, json};

/// Runs `pgn -` on these bytes.
pub fn through(flags: &[&str], input: &[u8]) -> Output {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(input).unwrap();
    command()
        .args(["pgn", "-"])
        .args(flags)
        .stdin(file.reopen().unwrap())
        .output()
        .unwrap()
}

pub fn games(input: &[u8]) -> Vec<Value> {
    String::from_utf8(through(&["--json"], input).stdout)
        .unwrap()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

pub fn assert_pgn_extract_accepts(export: &[u8]) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, export).unwrap();
    let output = Command::new("/usr/games/pgn-extract")
        .args(["-s", "-r", "--allownullmoves"])
        .arg(file.path())
        .output()
        .expect("scripts/test installs pgn-extract");
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
}

#[test]
fn each_game_is_a_line_and_a_bad_one_stops_nothing() {
    let input = b"[White \"Ren\xe9\"]\n1. f3 e5 2. g4 Qh4# 0-1\n\n1. e4 e4 *\n[Event \"empty\"]\n";
    let read = games(input);
    assert_eq!(
        [
            &read[0]["tags"]["White"],
            &read[0]["moves"][3],
            &read[0]["outcome"]
        ],
        ["René", "d8h4", "checkmate"]
    );
    assert_eq!(
        read[1],
        json!({"error": "game 2, line 4: at move 1, e4 is not legal in this position"})
    );
    assert_eq!(
        (&read[2]["moves"], &read[2]["outcome"]),
        (&json!([]), &Value::Null)
    );
    let plain = through(&[], input);
    assert_eq!(
        (
            plain.status.code(),
            String::from_utf8_lossy(&plain.stdout)
                .matches("[Event ")
                .count()
        ),
        (Some(1), 2)
    );
}

#[test]
fn a_game_is_read_past_a_draw_that_could_be_claimed() {
    let shuffle = "Nf3 Nf6 Ng1 Ng8 ".repeat(2);
    assert_eq!(
        games(shuffle.as_bytes())[0]["outcome"],
        "threefold_repetition"
    );
    assert_eq!(
        games((shuffle + "e4").as_bytes())[0]["outcome"],
        Value::Null
    );
}

#[test]
fn a_file_with_no_game_is_an_error() {
    let file = tempfile::NamedTempFile::new().unwrap();
    assert_refused(&["pgn", file.path().to_str().unwrap()], "no game");
    assert_refused(&["pgn", "missing.pgn"], "missing.pgn");
}

#[test]
#[ignore = "needs pgn-extract"]
fn awkward_names_and_comments_export_as_text() {
    let export = through(&[], "[White \"A \\\"B\\\" {C}\"]\n1. e4!? ; a } b { c\n1... e5 ({or} 1... c5 $1 2. Nf3 (2. c3)) 2. Nf3 ½-½".as_bytes()).stdout;
    assert_pgn_extract_accepts(&export);
    assert_eq!(games(&export)[0]["tags"]["White"], "A \"B\" {C}");
}

#[test]
fn in_chess960_the_king_takes_its_rook_to_castle() {
    let game =
        &games(b"[Variant \"Chess960\"] [FEN \"r3k1r1/8/8/8/8/8/8/RK6 w Qkq - 0 1\"] O-O-O O-O")[0];
    assert_eq!(
        (&game["moves"], &game["fen"]),
        (
            &json!(["b1a1", "e8g8"]),
            &json!("r4rk1/8/8/8/8/8/8/2KR4 w - - 2 2")
        )
    );
    let fen = "1r3rk1/pn3ppp/3p2b1/qB2p1R1/Pb2P2P/2N2P2/1PPBQP2/R3K3 w Q - 0 18";
    assert_eq!(
        json(&["think", "--player", "turochamp", "--chess960", "--fen", fen])["move"],
        "e1a1"
    );
}

#[test]
fn every_player_and_both_ends_of_uci_play_chess960() {
    let openings = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&openings, "rk5r/pppppppp/8/8/8/8/PPPPPPPP/RK5R w HAha - 0 1\nnnrbkrbq/pppppppp/8/8/8/8/PPPPPPPP/NNRBKRBQ w KQkq -").unwrap();
    let ours = format!(
        "uci:cmd={},option.Player=turochamp,depth=2",
        env!("CARGO_BIN_EXE_papermachine-uci").replace(',', ",,")
    );
    let players = [
        "random",
        "greedy:eval=turochamp",
        "minimax",
        "alphabeta:eval=phased",
        &ours,
    ];
    let results = json(
        &[
            &["match"],
            &players[..],
            &[
                "--games",
                "4",
                "--openings",
                openings.path().to_str().unwrap(),
            ],
        ]
        .concat(),
    );
    assert_eq!(
        (&results["games"], &results["forfeits"]),
        (&json!(40), &json!([]))
    );
}
