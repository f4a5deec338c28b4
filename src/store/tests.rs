//! What becomes of a file that cannot be opened.

use std::fs;
use std::path::Path;

use super::*;
use crate::deadline::Deadline;
use crate::jobs::{Problems, Waker};

fn result(rating: u16) -> RatedResult {
    RatedResult {
        date: "2026.01.02".into(),
        opponent: "random".into(),
        rating,
        points: 1.0,
    }
}

fn store_with(ratings: std::ops::Range<u16>) -> (tempfile::TempDir, Store) {
    let home = tempfile::tempdir().unwrap();
    let store = Store::at(home.path().into());
    for rating in ratings {
        store.add_result(result(rating)).unwrap();
    }
    (home, store)
}

fn ratings(store: &Store) -> Vec<u16> {
    let results = store.read_results().unwrap().game;
    results.iter().map(|result| result.rating).collect()
}

fn set_aside(home: &Path) -> Vec<String> {
    let paths = files::named_beside(&home.join("results.toml"), "damaged");
    paths
        .iter()
        .map(|path| fs::read_to_string(path).unwrap())
        .collect()
}

fn poll_until(saver: &Saver, problems: &mut Problems, mut holds: impl FnMut(&Problems) -> bool) {
    let deadline = Deadline::start();
    while !holds(problems) {
        saver.poll(problems);
        deadline.pause();
    }
}

/// A folder in a file's place is unreadable even to root.
fn make_unreadable(path: &Path) -> impl FnOnce() {
    let hidden = path.with_extension("hidden");
    fs::rename(path, &hidden).unwrap();
    fs::create_dir(path).unwrap();
    move || {
        fs::remove_dir(path).unwrap();
        fs::rename(hidden, path).unwrap();
    }
}

#[test]
fn an_unreadable_file_is_tried_again_and_loses_nothing() {
    let (home, store) = store_with(0..3);
    let path = home.path().join("results.toml");
    let mend = make_unreadable(&path);
    let saver = Saver::new(Waker::default());
    let problems = &mut Problems::default();
    let awaited = saver.read("results", &store, Store::open_results);
    saver.keep("results", &store, |store| {
        store.add_result(result(3)).map(drop)
    });
    poll_until(&saver, problems, |_| saver.trouble().is_some());
    assert!(saver.has_outstanding_work() && problems.all()[0].starts_with("Cannot read"));
    mend();
    poll_until(&saver, problems, |problems| {
        problems.all().is_empty() && !saver.has_outstanding_work()
    });
    assert_eq!(awaited.take().unwrap().game.len(), 3);
    assert_eq!(
        (ratings(&store), set_aside(home.path())),
        (vec![0, 1, 2, 3], vec![])
    );
}

#[test]
fn a_later_versions_files_are_left_alone_and_not_written_to() {
    let (home, store) = store_with(0..0);
    let newer = "version = 9\ngame = 'of another shape'\n[[not TOML";
    for name in ["results.toml", "settings.toml", "profiles.toml"] {
        fs::write(home.path().join(name), newer).unwrap();
    }
    let louder = Preferences {
        volume: 1,
        ..Preferences::default()
    };
    for outcome in [
        store.open_results().map(drop),
        store.add_result(result(1)).map(drop),
        store.open_preferences().map(drop),
        store
            .change_preferences(&Preferences::default(), &louder)
            .map(drop),
        store.change_profiles(|_| ()).map(drop),
    ] {
        assert!(matches!(outcome, Err(StoreError::Newer(_))), "{outcome:?}");
    }
    let files = files_in(home.path(), "toml");
    assert!(
        files.len() == 3
            && files
                .iter()
                .all(|path| fs::read_to_string(path).unwrap() == newer)
    );
}

#[test]
fn one_bad_entry_costs_only_itself() {
    for (sound, bad) in [
        ("rating = 1\n", "rating = 'high'\n"),
        ("rating = 1\npoints = 1.0", "rating = 1\npoints = 7"),
        ("rating = 1\n", "rat\"ing\n"),
    ] {
        let (home, store) = store_with(0..3);
        let path = home.path().join("results.toml");
        fs::write(
            &path,
            fs::read_to_string(&path).unwrap().replace(sound, bad),
        )
        .unwrap();
        assert_eq!(ratings(&store), [0, 2]);
        let (_, news) = store.add_result(result(3)).unwrap();
        assert!(
            news.unwrap()
                .starts_with("1 part of results.toml could not be read")
        );
        assert_eq!(store.add_result(result(4)).unwrap().1, None);
        assert_eq!(ratings(&store), [0, 2, 3, 4]);
        assert!(matches!(&set_aside(home.path())[..], [entry] if entry.contains(bad)));
    }
}

#[test]
fn one_bad_setting_costs_only_itself() {
    let (home, store) = store_with(0..0);
    let text = "version = 1\ntheme = 'pink'\nvolume = 7\nauto_queen = true\npremoves = 3\nengines = [\n  'uci:cmd=a',\n]\n";
    fs::write(home.path().join("settings.toml"), text).unwrap();
    let (read, is_whole) = store.read_preferences();
    assert!(!is_whole && read.play.auto_queen && read.play.premoves);
    assert_eq!(
        (read.theme, read.volume, read.engines.len()),
        (ThemeChoice::Dark, 7, 1)
    );
}

#[test]
fn results_that_were_wrongly_set_aside_come_back_once_and_in_order() {
    let (home, store) = store_with(0..0);
    for (name, own) in [
        ("results.damaged.toml", 0..4),
        ("results.damaged-2.toml", 4..5),
        ("results.toml", 5..7),
    ] {
        let (other, _) = store_with(own);
        fs::copy(other.path().join("results.toml"), home.path().join(name)).unwrap();
    }
    fs::write(home.path().join("results.damaged-3.toml"), "[[game").unwrap();
    assert_eq!(ratings(&store), Vec::from_iter(0..7));
    assert!(store.open_results().unwrap().1.unwrap().contains("is back"));
    assert_eq!(store.open_results().unwrap().1, None);
    assert_eq!(
        (ratings(&store), set_aside(home.path())),
        (Vec::from_iter(0..7), vec!["[[game".into()])
    );
}

#[test]
fn work_that_cannot_be_saved_goes_elsewhere_whole() {
    let (home, store) = store_with(0..2);
    fs::remove_file(home.path().join("results.lock")).unwrap();
    fs::create_dir(home.path().join("results.lock")).unwrap();
    let saver = Saver::new(Waker::default());
    let problems = &mut Problems::default();
    saver.keep("results", &store, |store| {
        store.add_result(result(2)).map(drop)
    });
    poll_until(&saver, problems, |_| saver.trouble().is_some());
    let stick = tempfile::tempdir().unwrap();
    saver.save_elsewhere(stick.path().into());
    poll_until(&saver, problems, |_| !saver.has_outstanding_work());
    assert_eq!(
        ratings(&Store::at(stick.path().join("Paper Machine"))),
        [0, 1, 2]
    );
}
