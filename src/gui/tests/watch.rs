//! The Watch screen.

use super::harness::{TestApp, against};
use crate::chess::Color;
use crate::gui::screens::play;
use crate::gui::screens::watch::Watch;

#[test]
fn one_game_is_played_out_filed_and_browsed_on_its_graph() {
    let mut app = TestApp::launch(against("random"));
    app.click_through(&["Watch", "Start"]);
    app.click_along("From slow to flat out", 1.0);
    let filed = app.saved("matches", |text| text.ends_with("\n\n"));
    assert!(
        ["[White \"Turochamp\"]", "[Ending ", "[%ratio"]
            .iter()
            .all(|part| filed.contains(part)),
        "{filed}"
    );
    app.click_along("Who each AI thinks is winning*", 0.0);
    assert_eq!(app.get::<Watch>().shown().viewed_ply(), 0);
}

#[test]
fn a_match_goes_on_behind_the_play_screen() {
    let mut app = TestApp::launch(against("random"));
    app.click_through(&["Watch", "Match", "100 games*", "20 games", "Start", "Play"]);
    app.drag("e2", "e4");
    app.wait_until("an answer", |app| app.live().game().len() == 2);
    app.saved("matches", |text| text.matches("[Event ").count() == 20);
}

#[test]
fn a_side_can_be_taken_over_in_play() {
    let mut app = TestApp::launch(against("random"));
    app.click_through(&["Watch", "Start", "Step", "Take over", "Play White"]);
    assert_eq!(
        (app.screen(), app.live().lone_human()),
        (play::SCREEN, Some(Color::White))
    );
    let saved = app.expect_saved("current.pgn", "quiesce=on");
    assert!(saved.contains("\n1. "), "{saved}");
}
