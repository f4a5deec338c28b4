//! The one rule for every file that a command writes.

use std::fs::{self, File};

use crate::program::{assert_refused, command, run, text};

const GAMES: &str = "[White \"Ann\"]\n1. d4 d5 *\n\n[White \"Bob\"]\n1. c4 e5 *\n";

#[test]
fn no_command_writes_over_a_file_of_another_kind() {
    let folder = tempfile::tempdir().unwrap();
    let [games, tables, picture] = ["games.pgn", "mine.toml", "board.png"]
        .map(|name| folder.path().join(name).display().to_string());
    let contents = [
        (&games, GAMES.into()),
        (&tables, text(&["tables", "pst"])),
        (&picture, GAMES.into()),
    ];
    for (path, text) in contents.iter() {
        fs::write(path, text).unwrap();
    }
    for arguments in [
        &["tune", "--games", "4", "--out", &games][..],
        &["train", &games, "--out", &games],
        &["match", "random", "random", "--pgn", &tables],
        &["review", &games, "--pgn", &tables],
        &["heatmap", "--piece", "knight", "--out", &picture],
    ] {
        assert_refused(arguments, "so it was left alone");
    }
    for (path, text) in contents {
        assert_eq!(fs::read_to_string(path).unwrap(), text);
    }
}

#[test]
fn games_that_would_be_lost_are_kept_and_a_command_can_be_run_again() {
    let folder = tempfile::tempdir().unwrap();
    let [one, collection] =
        ["one.pgn", "all.pgn"].map(|name| folder.path().join(name).display().to_string());
    fs::write(&one, "1. f3 e5 2. g4 Qh4#").unwrap();
    fs::write(&collection, GAMES).unwrap();
    let complaints = [&one, &one, &collection].map(|input| {
        let output = run(&["review", input, "--pgn", &collection]);
        assert!(output.status.success());
        String::from_utf8(output.stderr).unwrap()
    });
    assert!(complaints[0].contains("all.old.pgn"), "{complaints:?}");
    assert_eq!(complaints[1..], ["", ""]);
    assert_eq!(
        fs::read_to_string(folder.path().join("all.old.pgn")).unwrap(),
        GAMES
    );
    assert_eq!(folder.path().read_dir().unwrap().count(), 3);
}

#[test]
fn a_game_that_cannot_be_read_is_not_lost_through_stdin() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("f.pgn");
    let games = "1. e4 e5 *\n1. e4 Ke3 *\n";
    fs::write(&path, games).unwrap();
    let mut review = command();
    review
        .args(["review", "-", "--pgn"])
        .arg(&path)
        .stdin(File::open(&path).unwrap());
    assert_eq!(review.output().unwrap().status.code(), Some(1));
    assert_eq!(
        fs::read_to_string(folder.path().join("f.old.pgn")).unwrap(),
        games
    );
}
