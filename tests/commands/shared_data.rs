//! Suites that read public test files from `../shared/data`, which cannot be shipped.

use crate::program::json;

fn shared(name: &str) -> String {
    let path = format!("{}/../shared/data/{name}", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}"))
}

#[test]
#[ignore = "needs ../shared/data"]
fn perft_matches_the_standard_suite() {
    let suite = shared("perft/standard.epd");
    assert_eq!(suite.lines().count(), 173);
    for line in suite.lines() {
        let (fen, counts) = line.split_once(';').unwrap();
        for count in counts
            .split(';')
            .map(str::trim)
            .filter(|count| !count.is_empty())
        {
            let (depth, nodes) = count[1..].split_once(' ').unwrap();
            assert_eq!(
                json(&["perft", "--depth", depth, "--fen", fen])["nodes"].to_string(),
                nodes,
                "{fen}"
            );
        }
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn our_copies_of_the_shared_cases_are_current() {
    assert!(shared("cases.json") == include_str!("../data/cases.json"));
    assert!(shared("guide-tables.json") == include_str!("../data/guide-tables.json"));
    assert!(shared("turochamp/oracle.json") == include_str!("../data/turochamp-oracle.json"));
}
