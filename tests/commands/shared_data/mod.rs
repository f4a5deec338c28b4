//! Suites that read public test files from `../shared/data`, which cannot be shipped.

mod fault_cases;

use crate::program::json;

fn path(name: &str) -> String {
    format!("{}/../shared/data/{name}", env!("CARGO_MANIFEST_DIR"))
}

fn shared(name: &str) -> String {
    std::fs::read_to_string(path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
}

/// Checks each count of a perft suite that is at most `most`.
fn check_perft(name: &str, positions: usize, flags: &[&str], most: u64) {
    let suite = shared(name);
    assert_eq!(suite.lines().count(), positions);
    for line in suite.lines() {
        let (fen, counts) = line.split_once(';').unwrap();
        for count in counts
            .split(';')
            .map(str::trim)
            .filter(|count| !count.is_empty())
        {
            let (depth, nodes) = count[1..].split_once(' ').unwrap();
            let nodes: u64 = nodes.parse().unwrap();
            if nodes <= most {
                assert_eq!(
                    json(&[&["perft", "--depth", depth, "--fen", fen], flags].concat())["nodes"],
                    nodes,
                    "{fen}"
                );
            }
        }
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn perft_matches_the_standard_suite() {
    check_perft("perft/standard.epd", 173, &[], u64::MAX);
}

/// The counts at depth 6 add up to half an hour's work, and are left out.
#[test]
#[ignore = "needs ../shared/data"]
fn perft_matches_the_chess960_suite() {
    check_perft("perft/chess960.epd", 960, &["--chess960"], 20_000_000);
}

/// Each file, with its number of games and of half-moves in their main lines.
const REAL_FILES: [(&str, usize, usize); 14] = [
    ("../mates/games_mate_in_2.pgn", 166, 498),
    ("chessbase_chess960_mainz.pgn", 20, 1692),
    ("handwritten_annotated.pgn", 1, 5),
    ("lichess_annotated_eval_clk.pgn", 100, 7885),
    ("python-chess_anastasian-lewis.pgn", 1, 84),
    ("python-chess_chessbase-empty-line.pgn", 1, 134),
    ("python-chess_cutechess-fischerrandom.pgn", 4, 396),
    ("python-chess_kasparov-deep-blue-1997.pgn", 6, 519),
    ("python-chess_molinari-bordais-1979.pgn", 1, 10),
    ("python-chess_nepomniachtchi-liren-game1.pgn", 1, 97),
    ("python-chess_stockfish-learning.pgn", 1, 154),
    ("python-chess_uci-moves.pgn", 1, 113),
    ("python-chess_utf8-bom.pgn", 2, 0),
    ("scid_latin1_oneline.pgn", 1, 149),
];

fn pgn_file(name: &str) -> Vec<u8> {
    std::fs::read(path(&format!("pgn/{name}"))).unwrap()
}

#[test]
#[ignore = "needs ../shared/data and pgn-extract"]
fn real_files_give_their_counts_and_export_cleanly() {
    for (name, game_count, plies) in REAL_FILES {
        let bytes = pgn_file(name);
        let games = crate::pgn::games(&bytes);
        let lengths = games
            .iter()
            .map(|game| game["moves"].as_array().unwrap().len());
        assert_eq!((games.len(), lengths.sum()), (game_count, plies), "{name}");
        let export = crate::pgn::through(&[], &bytes).stdout;
        assert!(crate::pgn::through(&[], &export).stdout == export, "{name}");
        crate::pgn::assert_pgn_extract_accepts(&export);
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn games_of_another_variant_are_refused_by_name() {
    let games = crate::pgn::games(&pgn_file("python-chess_antichess-programfox.pgn"));
    assert_eq!(games.len(), 2);
    assert!(
        games
            .iter()
            .all(|game| game["error"].as_str().unwrap().contains("Antichess"))
    );
}

#[test]
#[ignore = "needs ../shared/data"]
fn our_copies_of_the_shared_cases_are_current() {
    assert!(shared("cases.json") == include_str!("../../data/cases.json"));
    assert!(shared("guide-tables.json") == include_str!("../../data/guide-tables.json"));
    assert!(shared("turochamp/oracle.json") == include_str!("../../data/turochamp-oracle.json"));
}

#[test]
#[ignore = "needs ../shared/data"]
fn every_short_composed_mate_is_proved() {
    for length in ["2", "3"] {
        for line in shared(&format!("mates/composed_mate_in_{length}.epd")).lines() {
            assert_eq!(
                json(&["solve", "--mate", "3", "--fen", line])["mate"].to_string(),
                length,
                "{line}"
            );
        }
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn the_reported_inputs_are_read_rightly() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data/reported");
    let cases: Vec<serde_json::Value> =
        serde_json::from_slice(&std::fs::read(folder.join("cases.json")).unwrap()).unwrap();
    let with_games = cases
        .iter()
        .filter(|case| case["right"]["games"].is_array());
    assert!(with_games.clone().count() >= 8);
    for case in with_games {
        let file = folder.join(case["args"][1].as_str().unwrap());
        let read = crate::program::text(&["pgn", file.to_str().unwrap(), "--json"]);
        let read: Vec<serde_json::Value> = read
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect();
        let gist = |games: &[serde_json::Value]| -> Vec<_> {
            games
                .iter()
                .map(|game| (game["moves"].clone(), game["fen"].clone()))
                .collect()
        };
        assert_eq!(
            gist(&read),
            gist(case["right"]["games"].as_array().unwrap()),
            "{}",
            case["name"]
        );
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn the_reported_flat_tables_score_rightly() {
    let file = std::path::Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../shared/data/reported/tables-as-published-a.toml");
    let fen = "r1bqr2k/pp1nbppp/2p1pn2/3p2B1/2PP4/2NBPN2/PPQ2PPP/2R1K2R w K - 4 10";
    assert_eq!(
        crate::program::json(&["eval", "--eval", file.to_str().unwrap(), "--fen", fen])["cp"],
        35
    );
}
