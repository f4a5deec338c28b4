//! Saving on a small tmpfs that fills up and then has room again.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use super::tables::{Editor, Stage};
use crate::ai::eval::{EvalChoice, TablesFile};
use crate::chess::pgn::{Games, Record};
use crate::chess::{Piece, samples};
use crate::game::{Autosave, Seat, Setup};
use crate::jobs::{Problems, Waker};
use crate::store::{Saver, Store};

/// A tmpfs that is mounted in a child's own namespace, so that it needs no root and goes with the child.
struct SmallDisk {
    root: PathBuf,
    holder: Child,
    _mount_point: tempfile::TempDir,
}

impl SmallDisk {
    fn new() -> Self {
        let mount_point = tempfile::tempdir().unwrap();
        let mut holder = Command::new("unshare")
            .args([
                "-Urm",
                "sh",
                "-c",
                "mount -t tmpfs -o size=128k small \"$0\" && echo ready && cat",
            ])
            .arg(mount_point.path())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let answer = BufReader::new(holder.stdout.take().unwrap()).lines().next();
        assert_eq!(answer.unwrap().unwrap(), "ready");
        let root = format!("/proc/{}/root{}", holder.id(), mount_point.path().display());
        Self {
            root: root.into(),
            holder,
            _mount_point: mount_point,
        }
    }

    fn fill(&self) {
        let error = fs::write(self.root.join("filler"), vec![0; 1 << 20]).unwrap_err();
        assert_eq!(error.kind(), std::io::ErrorKind::StorageFull);
    }

    fn free(&self) {
        fs::remove_file(self.root.join("filler")).unwrap();
    }
}

impl Drop for SmallDisk {
    fn drop(&mut self) {
        _ = self.holder.wait();
    }
}

fn wait_for_notice(start: &str, mut poll: impl FnMut(&mut Problems)) {
    let mut problems = Problems::default();
    let deadline = Instant::now() + Duration::from_secs(60);
    while !problems
        .all()
        .iter()
        .any(|problem| problem.starts_with(start))
    {
        assert!(Instant::now() < deadline, "{start}: {problems:?}");
        std::thread::sleep(Duration::from_millis(5));
        poll(&mut problems);
    }
}

#[test]
#[ignore = "needs unshare, to mount a tmpfs"]
fn the_old_game_and_later_moves_are_saved_once_there_is_room() {
    let disk = SmallDisk::new();
    let store = Store::at(disk.root.clone());
    let human = Some(Seat::Human);
    let setup = Setup {
        white: human.clone(),
        black: human,
        ..Setup::default()
    };
    let saver = Saver::new(Waker::default());
    let (mut live, mut autosave) = Autosave::open(
        store.clone(),
        saver.clone(),
        setup,
        Waker::default(),
        &mut Problems::default(),
    );
    disk.fill();
    for moves in ["e4 e5", "d4 d5"] {
        live.restart(samples::game(samples::START, moves));
        autosave.follow(&live);
    }
    wait_for_notice("Cannot write", |problems| _ = saver.poll(problems));
    disk.free();
    wait_for_notice("Saving works again", |problems| _ = saver.poll(problems));
    assert!(
        fs::read_to_string(&store.games_files()[0])
            .unwrap()
            .contains("1. e4 e5")
    );
    assert!(
        fs::read_to_string(disk.root.join("current.pgn"))
            .unwrap()
            .contains("1. d4 d5")
    );
}

#[test]
#[ignore = "needs unshare, to mount a tmpfs"]
fn each_painted_set_is_saved_once_there_is_room() {
    let disk = SmallDisk::new();
    let store = Store::at(disk.root.clone());
    let saver = Saver::new(Waker::default());
    disk.fill();
    for value in [1, 2] {
        let mut editor = Editor::new(EvalChoice::Pst, store.clone());
        editor.set_value(Stage::Both, Piece::Pawn, value);
        editor.end_stroke(&saver);
    }
    wait_for_notice("Cannot write", |problems| _ = saver.poll(problems));
    disk.free();
    wait_for_notice("Saving works again", |problems| _ = saver.poll(problems));
    let pawn = |path: &PathBuf| {
        TablesFile::read(path)
            .unwrap()
            .tables
            .opening
            .value(Piece::Pawn)
    };
    assert_eq!(
        store.tables_files().iter().map(pawn).collect::<Vec<_>>(),
        [1, 2]
    );
}

#[test]
#[ignore = "needs unshare, to mount a tmpfs"]
fn a_match_file_holds_only_whole_games_and_gets_the_rest_later() {
    let disk = SmallDisk::new();
    let file = Store::at(disk.root.clone()).match_file();
    let record = Record::new(&samples::game(
        samples::START,
        &"Nf3 Nf6 Ng1 Ng8 ".repeat(120),
    ));
    let saved = || fs::read(file.path()).unwrap();
    file.add(&record);
    file.save().unwrap();
    disk.fill();
    file.add(&record);
    assert!(file.save().is_err() && saved() == record.to_string().as_bytes());
    disk.free();
    file.save().unwrap();
    assert_eq!(Games::new(&saved()[..]).flatten().count(), 2);
}
