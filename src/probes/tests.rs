//! Runs the probes on the fuzzer's seed files, mutated at random with a fixed seed.

use std::path::Path;

use fastrand::Rng;

const CASES: usize = 1500;
const TOKENS: [&str; 16] = [
    "0",
    "-1",
    "99999999999999999999",
    "\n",
    " ",
    ",",
    "=",
    "\"",
    "{",
    "(",
    "[",
    "/",
    "é",
    "\u{feff}",
    "--",
    "\0",
];

fn mutate(bytes: &mut Vec<u8>, donor: &[u8], rng: &mut Rng) {
    let start = rng.usize(..=bytes.len());
    let end = bytes.len().min(start + rng.usize(..4));
    let replacement = match rng.u8(..4) {
        0 => Vec::new(),
        1 => vec![rng.u8(..)],
        2 => TOKENS[rng.usize(..TOKENS.len())].into(),
        _ => donor
            .iter()
            .skip(rng.usize(..=donor.len()))
            .take(rng.usize(1..12))
            .copied()
            .collect(),
    };
    bytes.splice(start..end, replacement);
}

/// Runs a probe on every file in its folder, first unchanged and then mutated. So a fuzzer's finding
/// that is put there becomes a regression test.
fn try_seeds(name: &str, probe: fn(&[u8])) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/data/seeds")
        .join(name);
    let mut paths: Vec<_> = folder
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    paths.sort();
    let seeds: Vec<_> = paths
        .iter()
        .map(|path| std::fs::read(path).unwrap())
        .collect();
    let mut rng = Rng::with_seed(1);
    for case in 0..CASES {
        let mut bytes = seeds[case % seeds.len()].clone();
        for _ in 0..if case < seeds.len() {
            0
        } else {
            rng.usize(1..4)
        } {
            mutate(&mut bytes, &seeds[rng.usize(..seeds.len())], &mut rng);
        }
        assert!(
            std::panic::catch_unwind(|| probe(&bytes)).is_ok(),
            "on {}",
            bytes.escape_ascii()
        );
    }
}

#[test]
fn fen() {
    try_seeds("fen", super::fen);
}

#[test]
fn pgn() {
    try_seeds("pgn", super::pgn);
}

#[test]
fn tables() {
    try_seeds("tables", super::tables);
}

#[test]
fn player() {
    try_seeds("player", super::player);
}

#[test]
fn uci() {
    try_seeds("uci", super::uci);
}

#[test]
fn puzzles() {
    try_seeds("puzzles", super::puzzles);
}

#[test]
fn lessons() {
    try_seeds("lessons", super::lessons);
}

#[test]
fn saved() {
    try_seeds("saved", super::saved);
}
