//! Paths, open files and child processes, which Windows treats in its own way.

use std::env::consts::EXE_EXTENSION;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use crate::program::{assert_refused, command, json, run, text};

/// Copies a program into a folder with spaces in its name.
fn installed(program: &str, folder: &Path) -> PathBuf {
    let folder = folder.join("Program Files (x86)").join("new engines");
    let copy = folder.join("my engine").with_extension(EXE_EXTENSION);
    fs::create_dir_all(folder).unwrap();
    fs::hard_link(program, &copy).unwrap();
    copy
}

fn folder_beside_the_programs() -> tempfile::TempDir {
    tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap()
}

#[test]
fn a_players_spec_takes_a_path_as_the_system_writes_it() {
    let folder = folder_beside_the_programs();
    let engine = installed(env!("CARGO_BIN_EXE_papermachine-uci"), folder.path());
    let tables = engine.with_file_name("new tables.toml");
    fs::write(&tables, text(&["tables", "pst"])).unwrap();
    for player in [
        format!("uci:cmd={},depth=4", engine.display()),
        format!("alphabeta:depth=2,eval={}", tables.display()),
    ] {
        let answer = json(&["think", "--moves", "f2f3 e7e5 g2g4", "--player", &player]);
        assert_eq!(answer["move"], "d8h4", "{player}");
    }
}

#[test]
fn an_error_shows_a_path_as_it_was_typed() {
    let path = Path::new("no folder").join("new games.pgn");
    let path = path.to_str().unwrap();
    assert_refused(&["pgn", path], path);
}

#[test]
fn a_file_that_another_program_reads_is_replaced_or_left_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("map.svg");
    let draw = |piece| run(&["heatmap", "--piece", piece, "--out", path.to_str().unwrap()]);
    assert!(draw("knight").status.success());
    let first = fs::read(&path).unwrap();
    let reader = File::open(&path).unwrap();
    let output = draw("rook");
    // Wine and some of Windows' file systems cannot rename over an open file.
    if cfg!(windows) && !output.status.success() {
        assert!(String::from_utf8_lossy(&output.stderr).contains("map.svg"));
        assert_eq!(fs::read(&path).unwrap(), first);
        drop(reader);
        assert!(draw("rook").status.success());
    }
    assert_ne!(fs::read(&path).unwrap(), first);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_lock_keeps_two_programs_from_losing_each_others_games() {
    let home = tempfile::tempdir().unwrap();
    let learn = |games| {
        let mut learn = command();
        learn
            .env("PAPERMACHINE_HOME", home.path())
            .args(["learn", "--json", "--games", games])
            .stdout(std::process::Stdio::piped());
        learn.spawn().unwrap()
    };
    for mut learning in [learn("6"), learn("6")] {
        assert!(learning.wait().unwrap().success());
    }
    let output = learn("0").wait_with_output().unwrap();
    let learner: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(learner["games"], 12);
}

#[test]
fn only_windows_refuses_a_learner_named_after_a_device() {
    let arguments = ["learn", "--name", "Con", "--games", "0"];
    match cfg!(windows) {
        true => assert_refused(&arguments, "Windows keeps that name"),
        false => assert!(run(&arguments).status.success()),
    }
}

#[cfg(windows)]
#[test]
fn an_engines_own_child_ends_when_the_program_is_killed() {
    let folder = folder_beside_the_programs();
    let [worker, engine] = ["worker.exe", "engine.bat"].map(|name| folder.path().join(name));
    fs::copy(env!("CARGO_BIN_EXE_papermachine"), &worker).unwrap();
    let work = "worker.exe match turochamp turochamp --games 100000 --pgn begun.pgn";
    fs::write(&engine, format!("@set /p first=\r\n@{work}\r\n")).unwrap();
    // Windows lets nobody write to a program that is running. Trying too soon would keep it from starting.
    let is_running = || File::options().write(true).open(&worker).is_err();
    let comes_true = |check: &dyn Fn() -> bool| {
        (0..300).any(|_| {
            std::thread::sleep(std::time::Duration::from_millis(200));
            check()
        })
    };
    let mut program = command()
        .args([
            "think",
            "--player",
            &format!("uci:cmd={}", engine.display()),
        ])
        .spawn()
        .unwrap();
    assert!(comes_true(&|| folder.path().join("begun.pgn").exists()) && is_running());
    program.kill().unwrap();
    program.wait().unwrap();
    assert!(comes_true(&|| !is_running()));
}
