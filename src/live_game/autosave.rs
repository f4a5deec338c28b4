//! Keeping the Play board on disk: what it opens with, and a thread that saves every change.

use std::time::Duration;

use crossbeam_channel::{Receiver, Sender};

use super::{LiveGame, Seat};
use crate::chess::Game;
use crate::chess::pgn::Record;
use crate::job::{Job, Outbox, Waker};
use crate::store::{Preferences, Store, StoreError};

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
        let saved = store.read_current(LiveGame::resumed);
        let (orders, inbox) = crossbeam_channel::unbounded();
        let writer = Job::spawn("autosave", waker.clone(), move |outbox| {
            write(&store, &inbox, outbox)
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
                let seats = Seat::pair(white, black);
                match opened {
                    Some(record) => LiveGame::opened(record, seats),
                    None => LiveGame::new(position.unwrap_or_default(), seats),
                }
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
        if let Some(left) = self.saved.take().filter(|saved| saved.serial != serial) {
            self.archive(left.record);
        }
        let record = live.to_record();
        if live.outcome().is_some() {
            self.archive(record.clone());
        }
        self.send(Order::Current(record.clone()));
        self.saved = Some(Saved {
            serial,
            revision,
            record,
        });
    }

    pub fn save_preferences(&self, preferences: Preferences) {
        self.send(Order::Preferences(preferences));
    }

    fn archive(&self, record: Record) {
        if !record.game.is_empty() {
            self.send(Order::Archive(record));
        }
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

fn write(store: &Store, inbox: &Receiver<Order>, outbox: &Outbox<StoreError>) {
    while let Ok(first) = inbox.recv() {
        // Of the orders that have piled up, only the last game and the last preferences matter.
        let (mut current, mut preferences) = (None, None);
        let report =
            |result: Result<(), StoreError>| result.unwrap_or_else(|error| outbox.send(error));
        for order in std::iter::once(first).chain(inbox.try_iter()) {
            match order {
                Order::Archive(record) => report(store.archive(&record)),
                Order::Current(record) => current = Some(record),
                Order::Preferences(latest) => preferences = Some(latest),
            }
        }
        report(current.map_or(Ok(()), |record| store.write_current(&record)));
        report(preferences.map_or(Ok(()), |latest| store.write_preferences(&latest)));
    }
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
