//! Ten thousand random actions on the window's state and its real panels, with no window.
//!
//! The seed fixes the actions. Which of them meet a search depends on the threads, as it does in use.

mod witness;

use std::path::Path;
use std::time::{Duration, Instant};

use bevy_egui::egui::{
    Context, Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, pos2, vec2,
};
use fastrand::Rng;

use super::board::{Easel, Gesture, Placement, BoardView};
use super::desk::{Desk, Launch, Tab};
use super::errand::Errand;
use super::exchange::Clipboard;
use super::layout::Layout;
use super::{chrome, theme};
use crate::session::catalogue::Source;
use crate::chess::{Color, Square, legal_moves, pgn};
use crate::session::job::Waker;
use crate::session::game::{LiveGame, Seat};
use crate::session::store::{self, Preferences, Store};
use witness::with_searches;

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
    Key::F,
    Key::H,
    Key::I,
    Key::T,
    Key::A,
    Key::R,
];
const TABS: [Tab; 5] = [
    Tab::Watch,
    Tab::Tables,
    Tab::Tour,
    Tab::TuringGames,
    Tab::PositionEditor,
];

impl Clipboard for String {
    fn read(&mut self) -> Option<String> {
        Some(self.clone())
    }

    fn write(&mut self, text: &str) {
        *self = text.into();
    }
}

/// How often the cases that matter came up, so that the test cannot pass by doing nothing.
#[derive(Debug, Default)]
struct Seen {
    answers: usize,
    searches_interrupted: usize,
    boards_compared: usize,
    files_opened: usize,
}

struct Run {
    desk: Desk,
    ctx: Context,
    layout: Layout,
    easel: Easel,
    view: BoardView,
    clipboard: String,
    now: Instant,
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
    fn new(store: Store, seed: u64) -> Self {
        let mut desk = Desk::open(
            store,
            Ok(Preferences::default()),
            Launch::default(),
            Waker::new(|| ()),
        );
        desk.play.live.set_builder(witness::build);
        let (ctx, layout) = (Context::default(), Layout::new(vec2(1280.0, 800.0), 1.0));
        theme::apply(&ctx, desk.services.preferences.theme, true);
        ctx.set_fonts(theme::fonts());
        Self {
            view: desk.view(&layout),
            desk,
            ctx,
            layout,
            easel: Easel::new(layout),
            clipboard: String::new(),
            now: Instant::now(),
            rng: Rng::with_seed(seed),
            seen: Seen::default(),
        }
    }

    fn gestures(&mut self, gestures: &[Gesture]) {
        gestures
            .iter()
            .for_each(|&gesture| self.desk.gesture(gesture, self.now));
    }

    /// Does something, and returns what it leaves for the panels to do.
    fn act(&mut self) -> Vec<Event> {
        let (desk, rng) = (&mut self.desk, &mut self.rng);
        match rng.u8(..100) {
            0..38 => {
                let board = desk.play.shown().viewed_position().board();
                let waiting = board
                    .null_move()
                    .filter(|_| !desk.play.shown().awaits_human());
                if let Some(mv) = rng.choice(legal_moves(waiting.as_ref().unwrap_or(board))) {
                    self.gestures(&[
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
                let gesture = any[rng.usize(..any.len())];
                self.gestures(&[gesture]);
            }
            44..50 => return key(Key::Z, Modifiers::COMMAND),
            50..53 => return key(Key::N, Modifiers::COMMAND),
            53..59 => {
                let seat: Seat = SEATS[rng.usize(..SEATS.len())].parse().unwrap();
                let side = Color::index(rng.usize(..2));
                desk.play.live.set_seat(side, seat);
                if rng.u8(..4) > 0 {
                    desk.play.live.set_seat(!side, Seat::Human);
                }
            }
            59..62 => desk.tab = TABS[rng.usize(..TABS.len())],
            62..72 => {
                desk.tab = Tab::Play;
                return key(Key::Escape, Modifiers::NONE);
            }
            72 => desk.browse(Source::File(
                Path::new(env!("CARGO_MANIFEST_DIR")).join(FILES[rng.usize(..FILES.len())]),
            )),
            73..75 => {
                let errands = [
                    Errand::CopyPgn,
                    Errand::CopyFen,
                    Errand::Paste,
                    Errand::MyGames,
                    Errand::EditPosition,
                    Errand::NewGame { chess960: true },
                ];
                desk.errands.extend(rng.choice(errands));
            }
            75..81 => return key(KEYS[rng.usize(..KEYS.len())], Modifiers::NONE),
            81..91 => return click(pos2(860.0 + 420.0 * rng.f32(), 800.0 * rng.f32())),
            91..94 => return click(pos2(1280.0 * rng.f32(), 800.0 * rng.f32())),
            _ => std::thread::sleep(Duration::from_millis(2)),
        }
        Vec::new()
    }

    fn show_panels(&mut self, events: Vec<Event>) {
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, self.layout.window)),
            events,
            ..RawInput::default()
        };
        let mut output = self.ctx.run_ui(input, |ui| {
            chrome::draw(ui, &mut self.desk, &self.view, &self.layout, None)
        });
        output.textures_delta.clear();
        // The test has no business with the user's own files, engines or loudspeaker.
        (
            self.desk.services.files,
            self.desk.services.preferences.sound,
        ) = Default::default();
    }

    fn step(&mut self) {
        let running = |searches: &mut Vec<witness::Search>| {
            searches
                .iter()
                .filter(|search| search.is_running && !search.stop.is_raised())
                .count()
        };
        let (running_before, was_studying) =
            (with_searches(running), self.desk.play.live.is_studying());
        let events = self.act();
        if !events.is_empty() {
            self.show_panels(events);
        }
        self.desk.run_errands(&mut self.clipboard, &self.view);
        self.seen.searches_interrupted += running_before.saturating_sub(with_searches(running));
        self.seen.files_opened += usize::from(!was_studying && self.desk.play.live.is_studying());

        // With the pointer away, no part of a panel borrows the board.
        self.show_panels(vec![Event::PointerGone]);
        self.advance();
        assert!(with_searches(running) <= 1, "two searches for one game");
        self.view = self.desk.view(&self.layout);
        self.check_pieces();
        self.desk.save_changes(&self.layout);
    }

    /// Any move that an AI makes must answer this very game, for the player now seated, unrevoked.
    fn advance(&mut self) {
        let revoked: Vec<bool> = with_searches(|searches| {
            searches
                .iter()
                .map(|search| search.stop.is_raised())
                .collect()
        });
        let (serial, before) = (
            self.desk.play.live.serial(),
            self.desk.play.live.game().clone(),
        );
        self.now += Duration::from_millis(self.rng.u64(..900));
        self.desk.advance(self.now, self.view.frame.orientation);
        let live = &self.desk.play.live;
        if live.serial() != serial
            || live.is_studying()
            || !live.game().moves().starts_with(before.moves())
        {
            return;
        }
        let ply = before.len();
        if let Some(seated) = live
            .seat(before.mover())
            .ai()
            .filter(|_| live.game().len() > ply)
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

    fn check_pieces(&mut self) {
        let due = match self.desk.tab_in_view() {
            Some(Tab::Play) if self.desk.play.why.caption().is_none() => {
                self.desk.play.position_due()
            }
            Some(Tab::Watch) => self.desk.watch.shown().viewed_position().clone(),
            _ => return,
        };
        assert_eq!(
            self.easel.draw(&self.view),
            Placement::of(due.board()),
            "at {due}"
        );
        self.seen.boards_compared += 1;
    }
}

#[test]
fn ten_thousand_random_actions_keep_the_invariants() {
    let home = tempfile::tempdir().unwrap();
    let seed = std::env::var("PAPERMACHINE_SEED").map_or(1, |seed| seed.parse().unwrap());
    let mut run = Run::new(Store::at(home.path().into()), seed);
    (0..ACTIONS).for_each(|_| run.step());
    let Seen {
        answers,
        searches_interrupted,
        boards_compared,
        files_opened,
    } = run.seen;
    println!("{:?}", run.seen);
    assert!(
        answers > 100
            && searches_interrupted > 20
            && boards_compared > ACTIONS / 2
            && files_opened > 5
    );

    let last = run.desk.play.live.game().clone();
    drop(run);
    assert!(with_searches(|searches| searches
        .iter()
        .all(|search| search.stop.is_raised())));
    let saved =
        pgn::read_first(&store::read_text(&home.path().join("current.pgn")).unwrap()).unwrap();
    assert!(*LiveGame::resumed(saved).unwrap().game() == last);
}
