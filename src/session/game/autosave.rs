//! Keeping the Play board on disk: what it opens with, and a thread that saves every change.

use std::time::Duration;

use crossbeam_channel::{Receiver, Sender};

use super::{LiveGame, Seat};
use crate::chess::Game;
use crate::chess::pgn::Record;
use crate::session::job::{Job, Outbox, Waker};
use crate::session::store::{Preferences, Slot, Store, StoreError};

/// What the command line asks of the Play board. With nothing asked, the saved game goes on.
#[derive(Default)]
pub struct Setup {
    pub opened: Option<Record>,
    pub position: Option<Game>,
    pub white: Option<Seat>,
    pub black: Option<Seat>,
}

enum Order {
    Current(Record),
    Archive(Record),
    Preferences(Preferences),
}

/// The game as it was last sent to disk.
struct Saved {
    serial: u64,
    revision: u64,
    record: Record,
    was_over: bool,
    /// Whether it is an opened game with nothing added, which need not be filed again.
    is_borrowed: bool,
}

pub struct Autosave {
    orders: Option<Sender<Order>>,
    writer: Job<StoreError>,
    saved: Option<Saved>,
    /// Told once each, though a full disk fails at every move.
    problems: Vec<String>,
    problems_told: usize,
}

impl Autosave {
    /// The game to start with, and the saver that follows it. A saved game that is not resumed is filed.
    pub fn open(store: Store, setup: Setup, waker: Waker) -> (LiveGame, Self) {
        let slot = store.claim_slot();
        let saved = slot.read(LiveGame::resumed);
        let (orders, inbox) = crossbeam_channel::unbounded();
        let writer = Job::spawn("autosave", waker.clone(), move |outbox| {
            write(&store, slot, &inbox, outbox)
        });
        let problems = saved
            .as_ref()
            .err()
            .map(ToString::to_string)
            .into_iter()
            .collect();
        let autosave = Self {
            orders: Some(orders),
            writer,
            saved: None,
            problems,
            problems_told: 0,
        };

        let Setup {
            opened,
            position,
            white,
            black,
        } = setup;
        let resume = opened.is_none() && position.is_none() && white.is_none() && black.is_none();
        let mut live = match saved.ok().flatten() {
            Some(saved) if resume => saved,
            left => {
                left.into_iter()
                    .for_each(|left| autosave.archive(left.to_record()));
                let has_players = white.is_some() || black.is_some();
                let mut live =
                    LiveGame::new(position.unwrap_or_default(), Seat::pair(white, black));
                opened.into_iter().for_each(|record| live.open(record));
                if has_players && live.outcome().is_none() {
                    live.take_seats();
                }
                live
            }
        };
        live.set_waker(waker);
        (live, autosave)
    }

    /// Saves the game if it has changed, and files one that has ended or been left.
    pub fn follow(&mut self, live: &LiveGame) {
        let (serial, revision) = (live.serial(), live.revision());
        if self
            .saved
            .as_ref()
            .is_some_and(|saved| saved.revision == revision)
        {
            return;
        }
        let (record, is_over) = (
            live.to_record(),
            live.outcome().is_some() && !live.is_studying(),
        );
        let mut now = Saved {
            serial,
            revision,
            was_over: is_over,
            is_borrowed: live.is_studying() && self.saved.is_some(),
            record: record.clone(),
        };
        match self.saved.take() {
            Some(before) if before.serial == serial => {
                now.is_borrowed = before.is_borrowed && before.record.tree == record.tree;
                now.was_over |=
                    before.was_over && before.record.tree.main_line() == record.tree.main_line();
                if is_over && !before.was_over {
                    self.archive(record.clone());
                }
            }
            left => left
                .filter(|left| !left.is_borrowed)
                .into_iter()
                .for_each(|left| self.archive(left.record)),
        }
        self.send(Order::Current(record));
        self.saved = Some(now);
    }

    pub fn save_preferences(&self, preferences: Preferences) {
        self.send(Order::Preferences(preferences));
    }

    fn archive(&self, record: Record) {
        self.send(Order::Archive(record));
    }

    fn send(&self, order: Order) {
        if let Some(orders) = &self.orders {
            // If the thread has gone, the reason is waiting among its messages.
            _ = orders.send(order);
        }
    }

    /// What has gone wrong since this was last called.
    pub fn new_problems(&mut self) -> &[String] {
        for message in self.writer.messages() {
            let problem = message.map_or_else(
                |crash| format!("saving stopped: {crash}"),
                |error| error.to_string(),
            );
            if !self.problems.contains(&problem) {
                self.problems.push(problem);
            }
        }
        let first = std::mem::replace(&mut self.problems_told, self.problems.len());
        &self.problems[first..]
    }
}

/// Waits until everything is on disk.
impl Drop for Autosave {
    fn drop(&mut self) {
        const PATIENCE: Duration = Duration::from_secs(10);
        self.orders = None;
        while self.writer.wait(PATIENCE).is_some() {}
    }
}

fn write(store: &Store, slot: Slot, inbox: &Receiver<Order>, outbox: &Outbox<StoreError>) {
    let report = |result: Result<(), StoreError>| result.unwrap_or_else(|error| outbox.send(error));
    report(store.file_spare_games());
    while let Ok(first) = inbox.recv() {
        // Of the orders that have piled up, only the last game and the last preferences matter.
        let (mut current, mut preferences) = (None, None);
        for order in std::iter::once(first).chain(inbox.try_iter()) {
            match order {
                Order::Archive(record) => report(store.archive(&record)),
                Order::Current(record) => current = Some(record),
                Order::Preferences(latest) => preferences = Some(latest),
            }
        }
        report(current.map_or(Ok(()), |record| slot.write(&record)));
        report(preferences.map_or(Ok(()), |latest| store.write_preferences(&latest)));
    }
    drop(slot);
    report(store.file_spare_games());
}

#[cfg(test)]
mod tests {
    use std::path::Path;
    use std::time::Instant;

    use super::*;
    use crate::chess::{Color, Ending, notation};

    fn two_humans() -> Setup {
        Setup {
            white: Some(Seat::Human),
            black: Some(Seat::Human),
            ..Setup::default()
        }
    }

    /// One launch of the program, in which `act` does things between saves.
    fn launch(home: &Path, setup: Setup, acts: &[&dyn Fn(&mut LiveGame)]) -> LiveGame {
        let (mut live, mut autosave) =
            Autosave::open(Store::at(home.into()), setup, Waker::default());
        autosave.follow(&live);
        for act in acts {
            act(&mut live);
            autosave.follow(&live);
        }
        live
    }

    fn e4(live: &mut LiveGame) {
        assert!(live.play(
            notation::parse(live.game().board(), "e4").unwrap(),
            Instant::now()
        ));
    }

    fn filed(home: &Path) -> usize {
        std::fs::read_dir(home.join("games")).map_or(0, Iterator::count)
    }

    #[test]
    fn the_game_resumes_with_the_same_players() {
        let home = tempfile::tempdir().unwrap();
        let black: Seat = "alphabeta:depth=2,quiesce=on,seed=5".parse().unwrap();
        launch(
            home.path(),
            Setup {
                black: Some(black.clone()),
                ..Setup::default()
            },
            &[&e4],
        );
        let live = launch(home.path(), Setup::default(), &[]);
        assert_eq!(
            (
                live.game().len(),
                live.seat(Color::White),
                live.seat(Color::Black)
            ),
            (1, &Seat::Human, &black)
        );
        assert_eq!(filed(home.path()), 0);
    }

    #[test]
    fn a_game_left_for_a_new_one_is_filed_unless_it_is_empty() {
        let home = tempfile::tempdir().unwrap();
        let restart = |live: &mut LiveGame| live.restart(Game::default());
        launch(home.path(), two_humans(), &[&restart, &e4, &restart]);
        assert_eq!(filed(home.path()), 1);
    }

    #[test]
    fn a_game_left_by_the_command_line_is_filed() {
        let home = tempfile::tempdir().unwrap();
        launch(home.path(), two_humans(), &[&e4]);
        assert!(launch(home.path(), two_humans(), &[]).game().is_empty());
        assert_eq!(filed(home.path()), 1);
    }

    #[test]
    fn a_finished_game_stays_finished_and_is_filed_once() {
        let home = tempfile::tempdir().unwrap();
        launch(home.path(), two_humans(), &[&e4, &LiveGame::resign]);
        assert_eq!(filed(home.path()), 1);
        let outcome = launch(home.path(), Setup::default(), &[])
            .outcome()
            .unwrap();
        assert_eq!(
            (outcome.winner, outcome.ending),
            (Some(Color::White), Ending::Resignation)
        );
        launch(home.path(), two_humans(), &[]);
        assert_eq!(filed(home.path()), 1);
    }

    #[test]
    fn two_windows_at_once_lose_no_game() {
        let home = tempfile::tempdir().unwrap();
        let (mut first, mut autosave) = Autosave::open(
            Store::at(home.path().into()),
            two_humans(),
            Waker::default(),
        );
        first.restart(crate::chess::samples::game(
            crate::chess::samples::START,
            "d4 d5",
        ));
        autosave.follow(&first);
        launch(home.path(), Setup::default(), &[&e4]);
        drop(autosave);
        assert_eq!(
            (
                launch(home.path(), Setup::default(), &[]).game(),
                filed(home.path())
            ),
            (first.game(), 1)
        );
    }

    #[test]
    fn a_disk_that_refuses_is_reported_once_and_play_goes_on() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let (mut live, mut autosave) = Autosave::open(
            Store::at(file.path().into()),
            two_humans(),
            Waker::default(),
        );
        autosave.follow(&live);
        while autosave.new_problems().is_empty() {
            std::thread::yield_now();
        }
        e4(&mut live);
        autosave.follow(&live);
        assert!(autosave.problems.len() == 1 && autosave.problems[0].starts_with("cannot write"));
    }

    #[test]
    fn an_opened_file_keeps_its_names_but_cannot_choose_the_players() {
        let home = tempfile::tempdir().unwrap();
        let text = "[White \"Anna\"] [WhitePlayer \"random\"] 1. d4 {solid} d5 *";
        let opened = crate::chess::pgn::read_first(text).ok();
        launch(
            home.path(),
            Setup {
                opened,
                ..Setup::default()
            },
            &[],
        );
        let live = launch(home.path(), Setup::default(), &[]);
        assert_eq!(
            (live.recorded_name(Color::White), live.seat(Color::White)),
            (Some("Anna"), &Seat::Human)
        );
        assert!(live.to_record().to_string().contains("{solid}"));
    }
}
