//! Suites that read public test files from `../shared/data`, which cannot be shipped.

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

#[test]
#[ignore = "needs ../shared/data"]
fn real_files_give_their_counts_and_export_cleanly() {
    let sources = shared("SOURCES.md");
    let rows: Vec<Vec<&str>> = sources
        .lines()
        .filter(|row| row.contains(".pgn |"))
        .map(|row| row.split('|').map(str::trim).collect())
        .collect();
    assert_eq!(rows.len(), 15);
    for row in rows {
        let (name, counts) = (
            row[1],
            row[2]
                .split(' ')
                .filter_map(|word| word.parse().ok())
                .collect::<Vec<usize>>(),
        );
        let bytes = std::fs::read(path(name)).unwrap();
        let games = crate::pgn::games(&bytes);
        assert_eq!(games.len(), counts[0], "{name}");
        if row[2].contains("another variant") {
            assert!(
                games
                    .iter()
                    .all(|game| game["error"].as_str().unwrap().contains("Antichess"))
            );
            continue;
        }
        assert_eq!(
            games
                .iter()
                .map(|game| game["moves"].as_array().unwrap().len())
                .sum::<usize>(),
            counts[1],
            "{name}"
        );
        let export = crate::pgn::through(&[], &bytes).stdout;
        assert!(crate::pgn::through(&[], &export).stdout == export, "{name}");
        crate::pgn::assert_pgn_extract_accepts(&export);
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn our_copies_of_the_shared_cases_are_current() {
    assert!(shared("cases.json") == include_str!("../data/cases.json"));
    assert!(shared("guide-tables.json") == include_str!("../data/guide-tables.json"));
    assert!(shared("turochamp/oracle.json") == include_str!("../data/turochamp-oracle.json"));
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
