//! `practice.toml` as a journal: adding to its end, and the cache of what it adds up to.

use std::fs;

use jiff::civil::date;

use super::attempts::{Attempt, Attempts, Dated, Solved};
use super::progress::Progress;
use crate::store::{Document, Journal, Store};

fn puzzle(number: u32) -> Dated {
    let attempt = Attempt::Puzzle {
        position: format!("position {number}"),
        rating: 700 + (number * 37 % 900) as u16,
        themes: Vec::new(),
        solved: [Solved::FirstTry, Solved::Failed, Solved::FirstTry][number as usize % 3],
    };
    Dated {
        date: date(2026, 3, 2),
        attempt,
    }
}

fn file_of(puzzles: u32) -> String {
    let attempts = Attempts {
        has_answered_offer: true,
        first_rating: Some(1400),
        attempt: (0..puzzles).map(puzzle).collect(),
    };
    attempts.write().unwrap()
}

fn figures(progress: &Progress) -> (u32, u16) {
    (progress.of_theme(None).tried, progress.puzzle_rating())
}

fn figures_of(text: &str) -> (u32, u16) {
    let mut progress = Progress::default();
    Attempts::parse(text).unwrap().add_to(&mut progress);
    figures(&progress)
}

fn add(store: &Store, number: u32) {
    store
        .add_to_journal(|attempts: &mut Attempts| attempts.attempt.push(puzzle(number)))
        .unwrap();
}

#[test]
fn adding_gives_the_file_that_writing_it_whole_would() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("practice.toml");
    let store = Store::at(home.path().into());
    let empty_list = file_of(0) + "attempt = []\n";
    let first_version = file_of(2).replace("version = 2", "version = 1");
    for (before, count) in [
        (empty_list, 0),
        (first_version, 2),
        (file_of(2).replace('\n', "\r\n"), 2),
        (file_of(2), 2),
    ] {
        fs::write(&path, before).unwrap();
        add(&store, count);
        assert_eq!(fs::read_to_string(&path).unwrap(), file_of(count + 1));
    }
    let later = file_of(2).replace("version = 2", "version = 3");
    fs::write(&path, &later).unwrap();
    assert!(
        store
            .add_to_journal(|attempts: &mut Attempts| attempts.attempt.push(puzzle(2)))
            .is_err()
    );
    assert!(store.read_journal::<Attempts>().is_none());
    assert_eq!(fs::read_to_string(&path).unwrap(), later);
}

#[test]
fn a_long_file_opens_at_once_from_its_cache_until_it_is_edited() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("practice.toml");
    let store = Store::at(home.path().into());
    let at_once = || {
        store
            .read_journal::<Attempts>()
            .map(|(progress, _)| figures(&progress))
    };
    fs::write(&path, file_of(6000)).unwrap();
    assert_eq!(at_once(), None);
    assert_eq!(
        figures(&store.open_journal::<Attempts>().unwrap().0),
        figures_of(&file_of(6000))
    );
    add(&store, 6000);
    assert_eq!(at_once(), Some(figures_of(&file_of(6001))));

    let edited = file_of(6001).replace("first-try", "with-help");
    fs::write(&path, &edited).unwrap();
    assert_eq!(at_once(), None);
    assert_eq!(
        figures(&store.open_journal::<Attempts>().unwrap().0),
        figures_of(&edited)
    );
}

#[test]
fn an_entry_that_a_crash_cut_short_costs_only_itself() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::at(home.path().into());
    let whole = file_of(3);
    fs::write(
        home.path().join("practice.toml"),
        &whole[..whole.len() - 30],
    )
    .unwrap();
    add(&store, 2);
    let (progress, news) = store.open_journal::<Attempts>().unwrap();
    assert!(figures(&progress) == figures_of(&whole) && news.is_some());
    assert!(store.read_journal::<Attempts>().is_some());
}
