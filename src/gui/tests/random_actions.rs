//! Ten thousand random actions on the whole app.
//!
//! Each action is drawn from the seed and its own number alone. Which of them meet a search depends on the
//! threads, as it does in use.

use std::path::Path;
use std::time::{Duration, Instant};

use bevy::prelude::{Messages, NextState};
use bevy_egui::egui::{Event, Key, Modifiers, PointerButton, Pos2, pos2};
use fastrand::Rng;

use super::harness::TestApp;
use super::witness::{self, with_searches};
use crate::chess::{Color, Game, Position, Square, legal_moves, pgn};
use crate::game::{LiveGame, Seat};
use crate::gui::board::{Gesture, Placement};
use crate::gui::dialogs::library::ListGames;
use crate::gui::requests::{EditPosition, Seating, StartGame};
use crate::gui::screens::play::{self, Play};
use crate::gui::screens::watch::{self, Watch};
use crate::gui::screens::{games, history, practise, tables};
use crate::gui::shell::{FileDialog, Launch, OnShow, PasteRequested, Pasted, Screen};
use crate::model::library::Source;

const ACTIONS: usize = 10_000;
/// From those that answer at once to one that never does.
const SEATS: [&str; 8] = [
    "human",
    "random",
    "greedy",
    "alphabeta",
    "turochamp",
    "casual:elo=800",
    "modern:nodes=3000,hash=1",
    "minimax:depth=9",
];
const FILES: [&str; 5] = [
    "assets/games/kasparov_2012.pgn",
    "assets/games/glennie_typescript.pgn",
    "assets/network.nnue",
    "Cargo.toml",
    "missing.pgn",
];
const KEYS: [Key; 12] = [
    Key::ArrowLeft,
    Key::ArrowRight,
    Key::ArrowUp,
    Key::Home,
    Key::End,
    Key::Space,
    Key::X,
    Key::W,
    Key::I,
    Key::T,
    Key::L,
    Key::V,
];
const OTHER_SCREENS: [Screen; 4] = [
    practise::SCREEN,
    watch::SCREEN,
    tables::SCREEN,
    history::SCREEN,
];

/// How often the cases that matter came up, so that the test cannot pass by doing nothing.
#[derive(Debug, Default)]
struct Seen {
    answers: usize,
    searches_interrupted: usize,
    boards_compared: usize,
    files_opened: usize,
}

impl Seen {
    fn is_enough(&self) -> bool {
        self.answers > 100
            && self.searches_interrupted > 20
            && self.boards_compared > ACTIONS / 2
            && self.files_opened > 5
    }
}

struct Run {
    app: TestApp,
    now: Instant,
    seeds: Rng,
    rng: Rng,
    seen: Seen,
}

fn key(key: Key, modifiers: Modifiers) -> Vec<Event> {
    [true, false]
        .map(|pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers,
        })
        .into()
}

fn click(pos: Pos2) -> Vec<Event> {
    let button = |pressed| Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    vec![Event::PointerMoved(pos), button(true), button(false)]
}

impl Run {
    fn new(seed: u64) -> Self {
        fastrand::seed(seed);
        let mut app = TestApp::launch(Launch::default());
        app.world()
            .resource_mut::<Play>()
            .live
            .set_builder(witness::build);
        Self {
            app,
            now: Instant::now(),
            seeds: Rng::with_seed(seed),
            rng: Rng::with_seed(seed),
            seen: Seen::default(),
        }
    }

    /// Does something at random, and returns the input that it leaves for the panels.
    fn act(&mut self) -> Vec<Event> {
        let app = &mut self.app;
        let rng = &mut self.rng;
        match rng.u8(..100) {
            0..38 => {
                let shown = app.get::<Play>().shown();
                let board = shown.viewed_position().board();
                let for_premove = if !app.live().awaits_human() {
                    board.null_move()
                } else {
                    None
                };
                if let Some(mv) = rng.choice(legal_moves(for_premove.as_ref().unwrap_or(board))) {
                    app.world().write_message_batch([
                        Gesture::Press(Some(mv.from)),
                        Gesture::Drag,
                        Gesture::Release(Some(mv.to)),
                    ]);
                }
            }
            38..44 => {
                let square = Square::try_index(rng.usize(..70));
                let any = [
                    Gesture::Press(square),
                    Gesture::Release(square),
                    Gesture::RightPress(square),
                    Gesture::Drag,
                    Gesture::Cancel,
                    Gesture::Wheel(rng.isize(-3..=3)),
                ];
                app.send(any[rng.usize(..any.len())]);
            }
            44..50 => return key(Key::Z, Modifiers::COMMAND),
            50..53 => return key(Key::N, Modifiers::COMMAND),
            53..59 => {
                let side = Color::index(rng.usize(..2));
                let mut play = app.world().resource_mut::<Play>();
                play.live
                    .set_seat(side, SEATS[rng.usize(..SEATS.len())].parse().unwrap());
                if rng.u8(..4) > 0 {
                    play.live.set_seat(!side, Seat::Human);
                }
            }
            59..62 => app.world().insert_resource(NextState::Pending(
                OTHER_SCREENS[rng.usize(..OTHER_SCREENS.len())],
            )),
            62..72 => {
                app.world()
                    .insert_resource(NextState::Pending(play::SCREEN));
                return key(Key::Escape, Modifiers::NONE);
            }
            72 => app.send(ListGames(Source::File(
                Path::new(env!("CARGO_MANIFEST_DIR")).join(FILES[rng.usize(..FILES.len())]),
            ))),
            73..76 => match rng.u8(..5) {
                0 => return key(Key::C, Modifiers::COMMAND),
                1 => return key(Key::V, Modifiers::COMMAND),
                2 => app
                    .world()
                    .insert_resource(NextState::Pending(games::SCREEN)),
                3 => {
                    let position = app.get::<OnShow>().position.clone().unwrap_or_default();
                    app.send(EditPosition {
                        position,
                        orientation: Color::White,
                    });
                }
                _ => app.send(StartGame {
                    game: Game::new(Position::first(true)),
                    seating: Seating::Unchanged,
                }),
            },
            76..81 => return key(KEYS[rng.usize(..KEYS.len())], Modifiers::NONE),
            81..91 => return click(pos2(860.0 + 420.0 * rng.f32(), 800.0 * rng.f32())),
            91..94 => return click(pos2(1280.0 * rng.f32(), 800.0 * rng.f32())),
            _ => std::thread::sleep(Duration::from_millis(2)),
        }
        Vec::new()
    }

    fn draw_panels(&mut self, events: Vec<Event>) {
        self.app.harness.input_mut().events.extend(events);
        self.app.draw_panels();
        // The test has no business with the user's own files or engines.
        self.app.world().insert_resource(FileDialog::default());
        if self
            .app
            .world()
            .resource_mut::<Messages<PasteRequested>>()
            .drain()
            .count()
            > 0
        {
            self.app.send(Pasted(self.app.clipboard.clone()));
        }
    }

    fn step(&mut self) {
        self.rng = self.seeds.fork();
        let wanted = |searches: &mut Vec<witness::WitnessedSearch>| {
            searches
                .iter()
                .map(|search| search.is_running && !search.stop.is_raised())
                .collect::<Vec<_>>()
        };
        let wanted_before = with_searches(wanted);
        let was_studying = self.app.live().is_studying();
        let events = self.act();
        if !events.is_empty() {
            self.draw_panels(events);
        }
        // With the pointer away, no part of a panel borrows the board.
        self.draw_panels(vec![Event::PointerGone]);
        self.advance();
        assert!(
            with_searches(wanted)
                .into_iter()
                .filter(|&is_wanted| is_wanted)
                .count()
                <= 1,
            "two searches for one game"
        );
        self.seen.searches_interrupted += with_searches(|searches| {
            let cut_off = |(search, was_wanted): &(&witness::WitnessedSearch, bool)| {
                *was_wanted && search.is_running && search.stop.is_raised()
            };
            searches.iter().zip(wanted_before).filter(cut_off).count()
        });
        self.seen.files_opened += usize::from(!was_studying && self.app.live().is_studying());
        self.check_pieces();
    }

    /// Any move that an AI makes must answer this very game, for the player now seated, unrevoked.
    fn advance(&mut self) {
        let revoked: Vec<bool> = with_searches(|searches| {
            searches
                .iter()
                .map(|search| search.stop.is_raised())
                .collect()
        });
        let serial = self.app.live().serial();
        let before = self.app.live().game().clone();
        self.now += Duration::from_millis(self.rng.u64(..900));
        self.app.update_at(self.now);
        let live = self.app.live();
        if live.serial() != serial
            || live.is_studying()
            || !live.game().moves().starts_with(before.moves())
        {
            return;
        }
        let ply = before.len();
        if let Some(seated) = live.seat(before.mover()).ai()
            && live.game().len() > ply
        {
            let number = live
                .thought(ply)
                .expect("an AI's move with no thought")
                .report
                .nodes as usize;
            let search = with_searches(|searches| searches[number].clone());
            assert!(
                revoked.get(number) != Some(&true),
                "a late answer was played"
            );
            assert!(
                search.game == before,
                "an answer to another game was played"
            );
            assert_eq!(
                search.player.technical_name(),
                seated.technical_name(),
                "another player's answer was played"
            );
            self.seen.answers += 1;
        }
    }

    /// The piece entities must stand as the game on show has them.
    fn check_pieces(&mut self) {
        let play = self.app.get::<Play>();
        let due = match self.app.screen() {
            play::SCREEN if play.why.caption().is_none() => play.displayed_position(),
            watch::SCREEN if self.app.get::<Watch>().why.caption().is_none() => {
                self.app.get::<Watch>().shown().viewed_position().clone()
            }
            _ => return,
        };
        assert_eq!(self.app.pieces(), Placement::of(due.board()), "at {due}");
        self.seen.boards_compared += 1;
    }
}

#[test]
fn ten_thousand_random_actions_keep_the_invariants() {
    let seed = std::env::var("PAPERMACHINE_SEED").map_or(1, |seed| seed.parse().unwrap());
    let mut run = Run::new(seed);
    for _ in 0..ACTIONS {
        run.step();
    }
    // On a busy computer fewer searches finish in time, so it may take more actions to meet every case.
    for _ in 0..10 * ACTIONS {
        if run.seen.is_enough() {
            break;
        }
        run.step();
    }
    assert!(run.seen.is_enough(), "{:?}", run.seen);

    let last = run.app.live().game().clone();
    let home = run.app.quit();
    assert!(with_searches(|searches| searches
        .iter()
        .all(|search| search.stop.is_raised())));
    let saved = pgn::read_first(&std::fs::read_to_string(home.path().join("current.pgn")).unwrap())
        .unwrap();
    assert!(*LiveGame::resumed(saved).game() == last);
}
