//! The whole app with no window, used as a person would use it.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use bevy::prelude::{App, Assets, Image, Message, Resource, State, Without, World};
use bevy::state::app::StatesPlugin;
use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{Key, Modifiers, OutputCommand, Rect, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use tempfile::TempDir;

use crate::chess::{notation, samples};
use crate::game::{LiveGame, Setup};
use crate::gui::board::pieces::{ChessPiece, FadingOut, OnSquare};
use crate::gui::board::{Gesture, Placement};
use crate::gui::screens::play::Play;
use crate::gui::shell::{FileDialog, Launch, Layout, Now, Screen, draw_panels};
use crate::jobs::Waker;
use crate::store::{self, Store};

/// This is not a speed target. It is only how long to wait before calling something a hang.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct TestApp {
    pub harness: Harness<'static, App>,
    /// The text that was last copied.
    pub clipboard: String,
    /// It comes last, so that the app has saved everything before the folder is deleted.
    home: TempDir,
}

/// A game from `fen`, after `moves`, between two seats such as "human" and "turochamp".
pub fn game(fen: &str, moves: &str, seats: [&str; 2]) -> Launch {
    let [white, black] = seats.map(|seat| Some(seat.parse().unwrap()));
    let setup = Setup {
        position: Some(samples::game(fen, moves)),
        white,
        black,
        opened: None,
    };
    Launch {
        setup,
        ..Launch::default()
    }
}

/// A new game in which the user has White.
pub fn against(opponent: &str) -> Launch {
    game(samples::START, "", ["human", opponent])
}

impl TestApp {
    pub fn launch(launch: Launch) -> Self {
        Self::launch_in(tempfile::tempdir().unwrap(), launch)
    }

    pub fn launch_in(home: TempDir, launch: Launch) -> Self {
        let mut app = App::new();
        let store = Store::at(home.path().into());
        launch.into_app(&mut app, store, Waker::new(|| ()));
        let size = vec2(1280.0, 800.0);
        app.init_resource::<Assets<Image>>()
            .add_plugins((StatesPlugin, crate::gui::plugin))
            .insert_resource(Layout::new(size, 1.0));
        // The test's thread is the window's, so every test also checks that this one writes no file and runs no script.
        store::forbid_writes_on_this_thread();
        crate::ai::eval::weighted::forbid_scripts_on_this_thread();
        app.update();
        let draw =
            |ui: &mut bevy_egui::egui::Ui, app: &mut App| draw_panels(app.world_mut(), ui.ctx());
        let harness = Harness::builder().with_size(size).build_ui_state(draw, app);
        Self {
            harness,
            clipboard: String::new(),
            home,
        }
    }

    /// Ends the app, which waits for its saves, and returns the folder that they are in.
    pub fn quit(self) -> TempDir {
        self.home
    }

    pub fn resize(&mut self, size: [f32; 2]) {
        self.harness.set_size(size.into());
        self.world().insert_resource(Layout::new(size.into(), 1.0));
    }

    pub fn world(&mut self) -> &mut World {
        self.harness.state_mut().world_mut()
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.harness.state().world().resource()
    }

    pub fn send(&mut self, message: impl Message) {
        self.world().write_message(message);
    }

    pub fn screen(&self) -> Screen {
        **self.get::<State<Screen>>()
    }

    /// The game in Play.
    pub fn live(&self) -> &LiveGame {
        &self.get::<Play>().live
    }

    /// The moves of the game in Play, as in "e4 e6".
    pub fn moves(&self) -> String {
        let game = self.live().game();
        notation::line(game.start().board(), game.moves(), notation::san).join(" ")
    }

    /// What the piece entities say is on the board.
    pub fn pieces(&mut self) -> Placement {
        let world = self.world();
        let mut placement = Placement::default();
        for (piece, on) in world
            .query_filtered::<(&ChessPiece, &OnSquare), Without<FadingOut>>()
            .iter(world)
        {
            let earlier = placement.0[on.0 as usize].replace((piece.color, piece.kind));
            assert_eq!(earlier, None, "two pieces are on {}", on.0);
        }
        placement
    }

    /// Lets egui handle the input that is waiting.
    pub fn draw_panels(&mut self) {
        self.harness.step();
        for command in &self.harness.output().platform_output.commands {
            if let OutputCommand::CopyText(text) = command {
                self.clipboard = text.clone();
            }
        }
    }

    pub fn update_at(&mut self, now: Instant) {
        self.world().insert_resource(Now(now));
        self.harness.state_mut().update();
    }

    pub fn frame(&mut self) {
        self.draw_panels();
        self.update_at(Instant::now());
    }

    /// Runs enough frames for a message to be read, the screen to change, and that screen to be drawn.
    pub fn settle(&mut self) {
        for _ in 0..4 {
            self.frame();
        }
    }

    pub fn wait_for<T>(&mut self, what: &str, mut probe: impl FnMut(&mut Self) -> Option<T>) -> T {
        let give_up = Instant::now() + PATIENCE;
        loop {
            self.frame();
            if let Some(found) = probe(self) {
                return found;
            }
            assert!(
                Instant::now() < give_up,
                "gave up waiting for {what}\n{:#?}",
                self.harness
            );
            // This leaves the cores to the threads that are being waited for.
            std::thread::sleep(Duration::from_millis(2));
        }
    }

    pub fn wait_until(&mut self, what: &str, mut holds: impl FnMut(&mut Self) -> bool) {
        self.wait_for(what, |app| holds(app).then_some(()));
    }

    pub fn expect_moves(&mut self, moves: &str) {
        self.wait_until(moves, |app| app.moves() == moves);
    }

    pub fn shows(&self, text: &str) -> bool {
        self.harness
            .query_all_by_label_contains(text)
            .next()
            .is_some()
    }

    pub fn expect_text(&mut self, text: &str) {
        self.wait_until(text, |app| app.shows(text));
    }

    /// The enabled control with this label. A label that ends in `*` matches any that starts the same.
    /// Of several, the one that was drawn last is on top.
    pub fn control<'a>(&'a self, label: &'a str) -> Option<Node<'a>> {
        let matches = |found: String| {
            label
                .strip_suffix('*')
                .map_or(found == label, |start| found.starts_with(start))
        };
        let candidates = self
            .harness
            .query_all_by_label_contains(label.trim_end_matches('*'));
        candidates.rev().find(|node| {
            let node = node.accesskit_node();
            node.role() != Role::Label && !node.is_disabled() && node.label().is_some_and(matches)
        })
    }

    /// Waits for a control to appear and keep still, and returns where it is.
    pub fn find(&mut self, label: &str) -> Rect {
        let mut before = None;
        self.wait_for(label, |app| {
            let now = app.control(label).map(|node| node.rect());
            if std::mem::replace(&mut before, now) == now {
                now
            } else {
                None
            }
        })
    }

    pub fn click(&mut self, label: &str) {
        self.find(label);
        self.control(label).unwrap().click();
        self.settle();
    }

    pub fn click_through(&mut self, labels: &[&str]) {
        for label in labels.iter() {
            self.click(label);
        }
    }

    /// Clicks a slider or a graph, a share of the way along it.
    pub fn click_along(&mut self, label: &str, share: f32) {
        let rect = self.find(label).shrink(1.0);
        let point = rect.left_center() + vec2(share * rect.width(), 0.0);
        self.harness.hover_at(point);
        self.harness.drag_at(point);
        self.harness.drop_at(point);
        self.settle();
    }

    pub fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.settle();
    }

    /// Types into a text box, and presses Enter.
    pub fn enter(&mut self, label: &str, text: &str) {
        self.click(label);
        self.control(label).unwrap().type_text(text);
        self.press(Modifiers::NONE, Key::Enter);
    }

    /// Answers the open file dialog with the path of a file in the test's folder.
    pub fn save_as(&mut self, name: &str) {
        let path = self.path(name);
        self.world().resource_mut::<FileDialog>().answer(path);
        self.settle();
    }

    pub fn gestures(&mut self, gestures: &[Gesture]) {
        self.world().write_message_batch(gestures.iter().copied());
        self.frame();
    }

    pub fn drag(&mut self, from: &str, to: &str) {
        let [from, to] = [from, to].map(|square| square.parse().ok());
        self.gestures(&[Gesture::Press(from), Gesture::Drag, Gesture::Release(to)]);
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    /// Waits until a file, or any file in a folder, passes the test. Returns its text.
    pub fn saved(&mut self, name: &str, test: impl Fn(&str) -> bool) -> String {
        let path = self.path(name);
        let read = |path: &Path| {
            std::fs::read_to_string(path)
                .ok()
                .filter(|text| path.extension().is_some() && test(text))
        };
        self.wait_for(name, |_| match path.read_dir() {
            Ok(files) => files.flatten().find_map(|file| read(&file.path())),
            Err(_) => read(&path),
        })
    }

    pub fn expect_saved(&mut self, name: &str, text: &str) -> String {
        self.saved(name, |saved| saved.contains(text))
    }
}
