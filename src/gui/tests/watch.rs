//! The Watch screen.

use super::harness::{TestApp, against};
use crate::chess::Color;
use crate::gui::screens::watch::Watch;
use crate::gui::screens::{play, tree};

#[test]
fn one_game_is_played_out_filed_explained_and_browsed_on_its_graph() {
    let mut app = TestApp::launch(against("random"));
    app.click_through(&[
        "Watch",
        "Table reader against Grabber",
        "Vary the opening",
        "Start",
    ]);
    app.click_along("From slow to flat out", 1.0);
    let filed = app.saved("matches", |text| text.ends_with("\n\n"));
    assert!(
        ["[White \"Table reader\"]", "[Ending ", "[%pv "]
            .iter()
            .all(|part| filed.contains(part)),
        "{filed}"
    );
    app.click_along("Each player’s score by move*", 0.1);
    app.click("Next move (→)");
    app.expect_text("Table reader: ");
    // The link moves when the explanation arrives, so a click may miss it.
    app.wait_until("the tree", |app| {
        app.click("Show the tree");
        app.screen() == tree::SCREEN
    });
}

fn start_a_match(app: &mut TestApp) {
    app.click_through(&[
        "Watch",
        "One game*",
        "Match",
        "Table reader against Grabber",
        "100 games*",
        "10 games",
        "Start",
    ]);
}

#[test]
fn a_match_goes_on_behind_the_play_screen() {
    let mut app = TestApp::launch(against("random"));
    start_a_match(&mut app);
    app.click("Play");
    app.drag("e2", "e4");
    app.wait_until("an answer", |app| app.live().game().len() == 2);
    app.saved("matches", |text| text.matches("[Event ").count() == 10);
}

#[test]
fn a_past_match_reopens_shows_why_a_game_was_lost_and_is_saved_in_every_form() {
    let mut app = TestApp::launch(against("random"));
    start_a_match(&mut app);
    app.find("Play as many again");
    app.click("Close");
    // Controls move while losses are examined and games are read, so a click could land on another.
    for label in ["Table reader – Grabber", "Needed more depth*"] {
        app.click(label);
        app.wait_until("the event to settle", |app| app.get::<Watch>().is_settled());
    }
    app.click("Show me");
    app.expect_text("Would more depth help?");
    let watched = app.get::<Watch>().shown().game().clone();

    app.click_through(&["Save picture"]);
    app.save_as("graph.svg");
    assert!(
        app.expect_saved("graph.svg", "Turning point: ")
            .contains("Grabber")
    );
    app.click_through(&["Save", "As CSV…"]);
    app.save_as("table.csv");
    app.expect_saved("table.csv", "\nTable reader,10,");
    app.click_through(&["First position (Home)", "File", "Save a picture…"]);
    app.save_as("board.svg");
    app.expect_saved("board.svg", "Knights: where");
    app.click_through(&["File", "Save one with its heatmap…"]);
    app.save_as("game.gif");
    app.wait_until("the animation", |app| {
        std::fs::read(app.path("game.gif")).is_ok_and(|gif| gif.starts_with(b"GIF89a"))
    });

    app.click("Cross table");
    app.expect_text("Table reader against Grabber: ");
    app.click_through(&["Done", "Play as many again"]);
    app.saved("matches", |text| text.matches("[Event ").count() == 20);
    app.click_through(&["Analyse", "Review the game"]);
    assert_eq!(app.screen(), play::SCREEN);
    assert_eq!(app.live().game().start(), watched.start());
    assert!(app.live().is_studying() && app.live().game().len() > 8);
}

#[test]
fn a_gauntlet_is_set_up_in_its_list() {
    let mut app = TestApp::launch(against("random"));
    std::fs::create_dir(app.path("class")).unwrap();
    std::fs::write(app.path("class/ann.toml"), "base = \"phased\"").unwrap();
    app.click_through(&[
        "Watch",
        "One game*",
        "Tournament",
        "Gauntlet",
        "10 games a pair*",
        "2 games a pair",
        "Remove all",
        "Add a folder…",
    ]);
    app.save_as("class");
    app.click_through(&["Copy Ann"]);
    app.enter("Give it a name", "Bo");
    app.click_through(&[
        "Add a player",
        "Grabber",
        "Add a player",
        "Coin flipper",
        "Remove Grabber",
        "Start",
    ]);
    let games = app.saved("matches", |text| text.matches("[Event ").count() == 4);
    assert_eq!(
        ["\"Ann\"]", "\"Bo\"]", "\"Coin flipper\"]"].map(|name| games.matches(name).count()),
        [4, 2, 2]
    );
    app.expect_text("Coin flipper: ");
}

#[test]
fn a_side_can_be_taken_over_in_play() {
    let mut app = TestApp::launch(against("random"));
    app.click_through(&["Watch", "Start", "Step", "Take over", "Play White"]);
    assert_eq!(
        (app.screen(), app.live().lone_human()),
        (play::SCREEN, Some(Color::White))
    );
    let saved = app.expect_saved("current.pgn", "eval=material");
    assert!(saved.contains("\n1. "), "{saved}");
}
