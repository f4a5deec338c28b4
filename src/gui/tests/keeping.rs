//! Nothing that the user has made is lost: on quitting, on changing profile, or on leaving a rated game.

use bevy::app::AppExit;
use bevy::prelude::Messages;
use bevy::window::WindowCloseRequested;
use bevy_egui::egui::{Key, Modifiers, Vec2};

use super::harness::{TestApp, against, game};
use crate::chess::pgn::Record;
use crate::chess::samples;
use crate::gui::play_board::tools;
use crate::gui::requests::{AnalyseGame, OpenOwnGame};
use crate::gui::screens::play::Play;
use crate::gui::shell::{Layout, UserFiles, UserSettings};

fn close_window(app: &mut TestApp) {
    let window = app.world().spawn_empty().id();
    app.send(WindowCloseRequested { window });
}

fn has_quit(app: &mut TestApp) -> bool {
    !app.get::<Messages<AppExit>>().is_empty()
}

/// A game that two people have just finished, and that cannot be saved.
fn with_unsaved_game() -> TestApp {
    let mut app = TestApp::launch(game(samples::START, "f3 e5 g4", ["human", "human"]));
    app.expect_saved("current.pgn", "g4");
    std::fs::remove_file(app.path("current.pgn")).unwrap();
    std::fs::create_dir(app.path("current.pgn")).unwrap();
    app.drag("d8", "h4");
    app.expect_text("Cannot write");
    app
}

#[test]
fn the_window_closes_unasked_once_all_is_saved() {
    let mut app = TestApp::launch(against("random"));
    close_window(&mut app);
    app.wait_until("the exit", has_quit);
}

#[test]
fn closing_with_an_unsaved_game_asks_and_can_save_it_elsewhere() {
    let mut app = with_unsaved_game();
    close_window(&mut app);
    app.click("Stay open");
    assert!(!has_quit(&mut app));
    close_window(&mut app);
    app.click("Save elsewhere…");
    let folder = app.path("stick");
    app.world()
        .resource_mut::<crate::gui::shell::FileDialog>()
        .answer(folder);
    app.expect_text("stick/Paper Machine");
    assert!(!has_quit(&mut app));
    app.find("Quit");
    app.control("Quit").unwrap().click();
    app.wait_until("the exit", has_quit);
    app.expect_saved("stick/Paper Machine/current.pgn", "Qh4#");
}

#[test]
fn an_unsaved_game_waits_through_a_change_of_profile() {
    let mut app = with_unsaved_game();
    app.click_through(&["Who is playing: You", "Add a player…"]);
    app.enter("Name", "Mia");
    app.expect_saved("profiles/2/current.pgn", "Mia");
    assert!(app.get::<UserFiles>().saver.has_outstanding_work());
    std::fs::remove_dir(app.path("current.pgn")).unwrap();
    app.expect_saved("current.pgn", "Qh4#");
}

#[test]
fn a_childs_settings_about_play_are_not_the_parents() {
    let mut app = TestApp::launch(against("random"));
    app.click_through(&["Who is playing: You", "Add a player…"]);
    app.enter("Name", "Mia");
    app.expect_saved("profiles/2/play.toml", "shows_thinking = true");
    app.press(Modifiers::NONE, Key::W);
    app.expect_saved("profiles/2/play.toml", "shows_thinking = false");
    app.click_through(&["Who is playing: Mia", "The first player"]);
    app.wait_until("the parent's setting", |app| {
        app.get::<UserSettings>().play.shows_thinking
    });
}

#[test]
fn a_minimised_window_does_not_save_its_size() {
    let mut app = TestApp::launch(against("random"));
    app.expect_saved("settings.toml", "window = [1280, 800]");
    app.world().insert_resource(Layout::new(Vec2::ZERO, 1.0));
    app.update_at(std::time::Instant::now());
    let settings = std::fs::read_to_string(app.quit().path().join("settings.toml")).unwrap();
    assert!(settings.contains("window = [1280, 800]"));
}

fn in_rated_game() -> TestApp {
    let mut app = TestApp::launch(against("casual:elo=800"));
    app.world()
        .resource_mut::<UserSettings>()
        .play
        .levels_take_time = false;
    app.world().resource_mut::<Play>().live.set_rated(true);
    app.drag("e2", "e4");
    app.wait_until("the reply", |app| app.live().game().len() == 2);
    app
}

#[test]
fn leaving_a_rated_game_asks_first_and_counts_as_a_loss() {
    let mut app = in_rated_game();
    app.press(Modifiers::COMMAND, Key::N);
    app.click("Keep playing");
    assert!(app.live().is_rating_at_stake());
    let record = Record::new(&samples::game(samples::START, "d4"));
    app.send(AnalyseGame {
        record,
        ply: 1,
        tool: tools::review::TOOL,
    });
    app.click("Resign and leave");
    app.expect_moves("d4");
    app.expect_saved("results.toml", "points = 0.0");
    app.expect_saved("games", "resignation");
}

#[test]
fn a_rated_game_that_a_launch_put_aside_is_still_rated_when_it_goes_on() {
    let home = in_rated_game().quit();
    let mut app = TestApp::launch_in(home, against("random"));
    app.expect_text("Your rated game is waiting");
    let filed = app.expect_saved("games", "RatedGame");
    app.send(OpenOwnGame(crate::chess::pgn::read_first(&filed).unwrap()));
    app.wait_until("the rated game", |app| app.live().is_rating_at_stake());
}
