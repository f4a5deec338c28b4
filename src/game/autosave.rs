//! Keeping the Play board on disk: the game that it opens with, and saving every change.

use std::sync::Arc;

use super::{LiveGame, Seat};
use crate::chess::Game;
use crate::chess::pgn::Record;
use crate::jobs::{Problems, Waker};
use crate::store::{LaunchMark, Saver, Slot, Store};

/// A game that is left is archived before its file is reused, so both writes share a queue.
const QUEUE: &str = "games";
/// The launch has gone well once this many frames have begun.
const FRAMES_TO_LAUNCH: u32 = 4;

/// The command line's settings for the Play board. If all are `None`, the saved game is resumed.
#[derive(Default)]
pub struct Setup {
    pub opened: Option<Record>,
    pub position: Option<Game>,
    pub white: Option<Seat>,
    pub black: Option<Seat>,
}

/// The game as it was last sent to disk.
struct Saved {
    serial: u64,
    revision: u64,
    record: Arc<Record>,
    /// The game as it was opened, or last archived. A later version takes its place in the games folder.
    earlier: Arc<Record>,
    /// Whether it is an opened game with nothing added, which need not be archived.
    is_unchanged_import: bool,
}

pub struct Autosave {
    store: Store,
    /// This window's save file. It is `None` only while this is being dropped.
    slot: Option<Arc<Slot>>,
    saver: Saver,
    saved: Option<Saved>,
    /// The mark of a launch that may yet fail, and how many frames have begun.
    launch: Option<(LaunchMark, u32)>,
}

impl Autosave {
    /// Returns the game to start with, and its autosaver. A saved game that is not resumed is archived
    /// in the user's games folder.
    pub fn open(
        store: Store,
        saver: Saver,
        setup: Setup,
        waker: Waker,
        problems: &mut Problems,
    ) -> (LiveGame, Self) {
        let (slot, passed_over) = store.claim_slot();
        problems.check(passed_over, tr!(game_stays_for_next_launch));
        let mut mark = problems.check(store.mark_launch(&slot), tr!(game_play_on));
        let saved = problems
            .check(slot.read(), tr!(game_play_on))
            .flatten()
            .map(LiveGame::resumed);
        // Until the first frame, a failure is the graphics driver's.
        for mark in mark.iter_mut() {
            mark.is_at_risk = false;
        }
        let autosave = Self {
            store,
            slot: Some(slot.into()),
            saver,
            saved: None,
            launch: mark.map(|mark| (mark, 0)),
        };
        let store = autosave.store.clone();
        autosave
            .saver
            .save(tr!(game_play_on), move || store.archive_spare_games());

        let Setup {
            opened,
            position,
            white,
            black,
        } = setup;
        let resume = opened.is_none() && position.is_none() && white.is_none() && black.is_none();
        let mut live = match saved {
            Some(saved) if resume => saved,
            left => {
                if let Some(left) = left {
                    autosave.archive(left.to_record().into(), None);
                    if left.is_rating_at_stake() {
                        problems.add(tr!(game_rated_is_waiting), tr!(game_still_rated));
                    }
                }
                let has_players = white.is_some() || black.is_some();
                let mut live =
                    LiveGame::new(position.unwrap_or_default(), Seat::pair(white, black));
                if let Some(record) = opened {
                    live.open(record);
                }
                if has_players && live.outcome().is_none() {
                    live.take_seats();
                }
                live
            }
        };
        live.set_waker(waker);
        (live, autosave)
    }

    /// Saves the game if it has changed, and archives a game that has ended or been abandoned.
    pub fn follow(&mut self, live: &LiveGame) {
        let serial = live.serial();
        let revision = live.revision();
        if self
            .saved
            .as_ref()
            .is_some_and(|saved| saved.revision == revision)
        {
            return;
        }
        let record = Arc::new(live.to_record());
        let mut now = Saved {
            serial,
            revision,
            earlier: record.clone(),
            is_unchanged_import: live.is_studying() && self.saved.is_some(),
            record: record.clone(),
        };
        match self.saved.take() {
            Some(before) if before.serial == serial => {
                now.is_unchanged_import =
                    before.is_unchanged_import && before.record.tree == record.tree;
                // A finished game of the user's own is archived at every change, so that Games is up to date.
                let is_due = match live.is_studying() {
                    true => live.user_side().is_some() && !now.is_unchanged_import,
                    false => live.outcome().is_some(),
                };
                match is_due {
                    true => self.archive(record.clone(), Some(before.earlier)),
                    false => now.earlier = before.earlier,
                }
            }
            Some(left) if !left.is_unchanged_import => {
                self.archive(left.record, Some(left.earlier))
            }
            _ => {}
        }
        if let Some(slot) = self.slot.clone() {
            self.saver
                .keep_latest(QUEUE, &self.store, move |store| slot.write(store, &record));
        }
        self.saved = Some(now);
    }

    fn archive(&self, record: Arc<Record>, earlier: Option<Arc<Record>>) {
        self.saver.keep(QUEUE, &self.store, move |store| {
            store.archive(&record, earlier.as_deref())
        });
    }

    /// It is called once in each frame, to tell when the launch has gone well.
    pub fn count_frame(&mut self) {
        if let Some((mark, frames)) = &mut self.launch {
            mark.is_at_risk = true;
            *frames += 1;
        }
        if let Some((mark, _)) = self
            .launch
            .take_if(|(_, frames)| *frames >= FRAMES_TO_LAUNCH)
        {
            self.saver.save(tr!(game_play_on), move || {
                drop(mark);
                Ok::<_, String>(())
            });
        }
    }
}

impl Drop for Autosave {
    fn drop(&mut self) {
        // A second window's game can be archived only once its slot is free, which is after its last save.
        self.slot = None;
        self.saver
            .keep(QUEUE, &self.store, Store::archive_spare_games);
    }
}

#[cfg(test)]
mod tests {
    use crate::deadline::Deadline;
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

    fn open(home: &Path, setup: Setup, problems: &mut Problems) -> (LiveGame, Autosave) {
        Autosave::open(
            Store::at(home.into()),
            Saver::new(Waker::default()),
            setup,
            Waker::default(),
            problems,
        )
    }

    /// Simulates one launch of the program, saving after each of `acts`.
    fn launch(home: &Path, setup: Setup, acts: &[&dyn Fn(&mut LiveGame)]) -> LiveGame {
        let (mut live, mut autosave) = open(home, setup, &mut Problems::default());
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
        let (mut first, mut autosave) = open(home.path(), two_humans(), &mut Problems::default());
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
        let problems = &mut Problems::default();
        let (mut live, mut autosave) = open(file.path(), two_humans(), problems);
        autosave.follow(&live);
        let deadline = Deadline::start();
        while problems.all().is_empty() {
            autosave.saver.poll(problems);
            deadline.pause();
        }
        e4(&mut live);
        autosave.follow(&live);
        assert!(matches!(&problems.all()[..], [problem] if problem.starts_with("Cannot write")));
    }

    #[test]
    fn a_game_that_stopped_a_launch_is_moved_to_the_games_folder() {
        // A launch that is killed never drops its mark. A small game survives one such launch.
        for (comment_length, failures) in [(1 << 20, 1), (1, 2)] {
            let home = tempfile::tempdir().unwrap();
            let text = format!("1. e4 {{{}}} *", "x".repeat(comment_length));
            std::fs::write(home.path().join("current.pgn"), text).unwrap();
            for _ in 0..failures {
                let (live, mut autosave) =
                    open(home.path(), Setup::default(), &mut Problems::default());
                assert_eq!(live.game().len(), 1);
                std::mem::forget(autosave.launch.take());
            }
            let problems = &mut Problems::default();
            assert!(
                open(home.path(), Setup::default(), problems)
                    .0
                    .game()
                    .is_empty()
            );
            assert!(problems.all()[0].contains("under Games") && filed(home.path()) == 1);
        }
    }

    #[test]
    fn a_panic_in_the_first_frames_counts_against_the_game_but_an_earlier_one_does_not() {
        for (frames, moves_resumed) in [(0, 1), (1, 0), (FRAMES_TO_LAUNCH, 1)] {
            let home = tempfile::tempdir().unwrap();
            launch(home.path(), two_humans(), &[&e4]);
            _ = std::panic::catch_unwind(|| {
                let problems = &mut Problems::default();
                let (_, mut autosave) = open(home.path(), Setup::default(), problems);
                for _ in 0..frames {
                    autosave.count_frame();
                }
                std::panic::resume_unwind(Box::new(()));
            });
            assert_eq!(
                launch(home.path(), Setup::default(), &[]).game().len(),
                moves_resumed
            );
        }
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

    #[test]
    fn a_later_versions_game_is_left_alone() {
        let home = tempfile::tempdir().unwrap();
        let newer = "[PaperMachineFormat \"2\"]\n\n1. d4 *\n";
        std::fs::write(home.path().join("current.pgn"), newer).unwrap();
        launch(home.path(), two_humans(), &[&e4]);
        assert_eq!(
            std::fs::read_to_string(home.path().join("current.pgn")).unwrap(),
            newer
        );
        assert_eq!(filed(home.path()), 1);
    }
}
