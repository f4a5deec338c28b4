//! Self-play, training, and playing with what comes out.

use std::fs;

use crate::program::{assert_refused, json, run, text};

fn self_play<'a>(file: &'a str, games: &'a str) -> [&'a str; 7] {
    [
        "self-play",
        "--nodes",
        "100",
        "--out",
        file,
        "--games",
        games,
    ]
}

#[test]
fn self_play_goes_on_from_a_cut_line_to_the_same_file() {
    let folder = tempfile::tempdir().unwrap();
    let [whole, parts] =
        ["whole", "parts"].map(|name| folder.path().join(name).display().to_string());
    assert_eq!(json(&self_play(&whole, "6"))["games"], 6);
    text(&self_play(&parts, "4"));
    let begun = fs::read(&parts).unwrap();
    fs::write(&parts, &begun[..begun.len() - 9]).unwrap();
    text(&self_play(&parts, "6"));
    assert_eq!(
        fs::read_to_string(&parts).unwrap(),
        fs::read_to_string(&whole).unwrap()
    );
    assert_refused(
        &[&self_play(&parts, "8")[..], &["--seed", "2"]].concat(),
        "other flags (--eval \"nnue\" --nodes 100 --seed 1)",
    );
}

#[test]
fn self_play_starts_from_the_given_openings() {
    let folder = tempfile::tempdir().unwrap();
    let [games, openings] =
        ["games", "rooks.epd"].map(|name| folder.path().join(name).display().to_string());
    fs::write(&openings, "r3k3/pppp4/8/8/8/8/4PPPP/3K3R w - -\n").unwrap();
    text(&[&self_play(&games, "4")[..], &["--openings", &openings]].concat());
    let written = fs::read_to_string(&games).unwrap();
    let starts: Vec<_> = written.lines().skip(1).collect();
    assert_eq!(starts.len(), 4);
    assert!(starts.iter().all(|line| line.contains(";r3k3/pppp4/")));
    assert_refused(&self_play(&games, "5"), "--openings \"rooks.epd\"");
}

#[test]
fn blank_lines_change_nothing_and_a_cut_game_is_mentioned() {
    let folder = tempfile::tempdir().unwrap();
    let [games, network] =
        ["games", "a.nnue"].map(|name| folder.path().join(name).display().to_string());
    text(&self_play(&games, "3"));
    let train = ["train", &games, "--epochs", "1", "--out", &network];
    let written = fs::read_to_string(&games).unwrap();
    let whole = json(&train);
    fs::write(&games, written.replace('\n', "\r\n \r\n")).unwrap();
    assert_eq!(json(&train), whole);
    assert_eq!(json(&self_play(&games, "1"))["games"], 3);
    fs::write(&games, written.trim_end()).unwrap();
    assert!(String::from_utf8_lossy(&run(&train).stderr).contains("left out"));
}

#[test]
fn a_trained_network_is_an_evaluator() {
    let folder = tempfile::tempdir().unwrap();
    let [games, first, second] = ["games", "first.nnue", "second"]
        .map(|name| folder.path().join(name).display().to_string());
    text(&self_play(&games, "50"));
    for network in [&first, &second] {
        let answer = json(&["train", &games, "--epochs", "3", "--out", network]);
        assert!(answer["positions"].as_u64() > Some(1000) && answer["held_out_error"].is_f64());
    }
    assert!(fs::read(&first).unwrap() == fs::read(&second).unwrap());
    assert_eq!(
        fs::read_dir(&folder).unwrap().count(),
        3,
        "a checkpoint is left"
    );
    let player = format!("modern:depth=4,eval={second}");
    assert_eq!(
        json(&["think", "--player", &player, "--moves", "e4 e5 Qh5 Nf6 a3"])["san"],
        "Nxh5"
    );
}

#[test]
fn only_a_wide_network_needs_the_later_format() {
    let folder = tempfile::tempdir().unwrap();
    let [games, network] =
        ["games", "a.nnue"].map(|name| folder.path().join(name).display().to_string());
    text(&self_play(&games, "2"));
    let train = |width| {
        [
            "train", &games, "--epochs", "1", "--out", &network, "--width", width,
        ]
    };
    for (width, header) in [
        ("128", b"papermachine network 1\n"),
        ("256", b"papermachine network 2\n"),
        ("512", b"papermachine network 3\n"),
    ] {
        text(&train(width));
        assert!(fs::read(&network).unwrap().starts_with(header));
        assert!(text(&["eval", "--eval", &network]).contains("aterial"));
    }
    let refused = run(&train("200"));
    assert_eq!(refused.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&refused.stderr).contains("128, 256 or 512"));
}

#[test]
fn other_files_are_refused_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let [notes, games, network] =
        ["notes", "games", "a.nnue"].map(|name| folder.path().join(name).display().to_string());
    fs::write(&notes, "my notes").unwrap();
    text(&self_play(&games, "2"));
    assert_refused(&self_play(&notes, "1"), "not a file of self-play games");
    assert_refused(
        &["train", &notes, "--out", &network],
        "not a file of self-play games",
    );
    assert_refused(&["train", &games, "--out", &notes], "left alone");
    assert_eq!(fs::read_to_string(&notes).unwrap(), "my notes");

    fs::write(format!("{network}.checkpoint"), "other").unwrap();
    assert_refused(
        &["train", &games, "--out", &network],
        "delete it to start afresh",
    );
    fs::write(
        &games,
        fs::read_to_string(&games).unwrap() + "1-0;4k3/8/8/8/8/8/P7/4K3 w;e1e3=0\n",
    )
    .unwrap();
    assert_refused(
        &["train", &games, "--out", &network],
        "line 4 is not a game",
    );
    fs::write(&network, "papermachine network 1\n").unwrap();
    assert_refused(&["eval", "--eval", &network], "damaged");
}

#[test]
fn the_plain_path_searches_the_same_tree() {
    let [vector, plain] = ["nnue", "nnue-plain"].map(|eval| {
        json(&[
            "think",
            "--player",
            &format!("modern:depth=9,seed=1,eval={eval}"),
        ])
    });
    for field in ["nodes", "score", "pv"] {
        assert_eq!(vector[field], plain[field]);
    }
}
