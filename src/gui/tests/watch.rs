//! The Watch screen.

use super::harness::{TestApp, against};
use crate::chess::Color;
use crate::gui::screens::watch::{self, Watch};
use crate::gui::screens::{play, tree};
use bevy_egui::egui::{Key, Modifiers};

/// Sets the Table reader against Grabber.
fn choose_a_mismatch(app: &mut TestApp) {
    app.click_through(&[
        "Table reader. Who plays Black*",
        "Grabber*",
        "Turochamp. Who plays White*",
        "Table reader*",
    ]);
}

#[test]
fn one_game_is_played_out_filed_explained_and_browsed_on_its_graph() {
    let mut app = TestApp::launch(against("random"));
    app.click("Watch");
    choose_a_mismatch(&mut app);
    app.click_through(&["A given opening*", "From the first move", "Start"]);
    app.click_along("From slow to flat out", 1.0);
    let filed = app.saved("matches", |text| text.ends_with("\n\n"));
    assert!(
        ["[White \"Table reader\"]", "[Ending ", "[%pv "]
            .iter()
            .all(|part| filed.contains(part)),
        "{filed}"
    );
    // The game is not seeded, and Grabber may be outplayed with no one move to blame.
    app.expect_text("WHY GRABBER LOST");
    app.click_along("Winning chances by move*", 0.3);
    app.click_through(&["Next move (→)"]);
    app.expect_text("Table reader: ");
    // The link moves when the explanation arrives, so a click may miss it.
    app.wait_until("the tree", |app| {
        app.click("Show the tree");
        app.screen() == tree::SCREEN
    });
}

fn start_a_match(app: &mut TestApp) {
    app.click_through(&["Watch", "One game*", "Match"]);
    choose_a_mismatch(app);
    app.click_through(&["100 games*", "10 games", "Start"]);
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
    app.click_through(&[
        "First position (Home)",
        "Grabber’s pawn",
        "File",
        "Save a picture…",
    ]);
    app.save_as("board.svg");
    app.expect_saved("board.svg", "Blue is where Grabber likes a pawn");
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
    let saved = app.expect_saved("current.pgn", "eval=pst");
    assert!(saved.contains("\n1. "), "{saved}");
}

#[test]
fn a_remark_leads_to_its_move_and_the_feed_stays() {
    let mut app = TestApp::launch(against("random"));
    let game = "[White \"Ann\"] [Black \"Bo\"] [Result \"1-0\"]\n\n1. e4 {book} e5 {book} 2. Qh5 {+0.10/9 1s} Nc6 3. Bc4 Nf6 4. Qxf7# 1-0\n";
    std::fs::write(app.path("theirs.pgn"), game).unwrap();
    app.click_through(&["Watch", "Open a PGN…"]);
    app.save_as("theirs.pgn");
    app.click_along("From slow to flat out", 1.0);
    app.expect_text("Its winning chances fell");
    app.click_through(&["Commentary", "3… Nf6 Blunder*"]);
    assert_eq!(app.get::<Watch>().shown().viewed_ply(), 6);
    assert!(app.shows("The given opening") && app.control("Play as many again").is_none());
}

#[test]
fn a_suites_failed_position_opens_on_the_board_and_in_the_tree() {
    let mut app = TestApp::launch(against("random"));
    let board = "6k1/5ppp/8/8/8/8/5PPP/1R4K1 w - -";
    std::fs::write(
        app.path("two.epd"),
        format!("{board} bm Rb8; id \"mate\";\n{board} bm h3; id \"odd\";\n"),
    )
    .unwrap();
    app.click_through(&["Watch", "One game*", "Test suite", "Choose a suite…"]);
    app.save_as("two.epd");
    app.click("Run the suite");
    app.expect_text("Table reader solved 1 of 2");
    app.expect_text("In odd it played Rb8#");
    assert!(
        app.get::<Watch>()
            .shown()
            .viewed_position()
            .to_string()
            .starts_with(board)
    );
    app.click("Show the tree");
    assert_eq!(app.screen(), tree::SCREEN);
}

#[test]
fn the_full_screen_goes_on_to_another_pairing_and_keeps_the_score() {
    let mut app = TestApp::launch(against("random"));
    app.click("Watch");
    choose_a_mismatch(&mut app);
    app.click("Start");
    app.click_along("From slow to flat out", 1.0);
    app.click("Full screen");
    app.expect_text("Table reader 1 / 1");
    assert!(app.control("Pause").is_none());
    app.wait_until("the next pairing", |app| {
        Color::ALL.map(|side| app.get::<Watch>().shown().side_name(side))
            != ["Table reader", "Grabber"]
    });
    app.press(Modifiers::NONE, Key::Escape);
    assert_eq!(app.screen(), watch::SCREEN);
}
