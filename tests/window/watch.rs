//! The Watch tab.

use crate::driver::{Desktop, wait_for};

const WATCH: [usize; 2] = [262, 24];
const PLAY: [usize; 2] = [182, 24];
const MATCH: [usize; 2] = [1070, 80];
const START: [usize; 2] = [1070, 768];
const FLAT_OUT: [usize; 2] = [1258, 732];
const TAKE_OVER: [usize; 2] = [1118, 768];
const PLAY_WHITE: [usize; 2] = [1118, 670];

#[test]
fn one_game_is_played_out_and_filed() {
    let desktop = Desktop::new();
    let app = desktop.launch(&[]);
    app.click_through(&[WATCH, START, FLAT_OUT]);
    let filed = wait_for("the game", || {
        desktop
            .files_in("matches")
            .pop()
            .filter(|text| text.ends_with("\n\n"))
    });
    assert!(
        filed.contains("[White \"Turochamp\"]")
            && filed.contains("[Ending ")
            && filed.contains("[%ratio"),
        "{filed}"
    );
}

#[test]
fn a_match_goes_on_behind_the_play_tab() {
    let desktop = Desktop::new();
    let app = desktop.launch(&[]);
    app.click_through(&[WATCH, MATCH, START, PLAY]);
    app.drag("e2", "e4");
    wait_for("an answer", || {
        (desktop.saved_moves().split(' ').count() == 4).then_some(())
    });
    wait_for("100 games", || {
        desktop
            .files_in("matches")
            .pop()
            .filter(|text| text.matches("[Event ").count() == 100)
    });
}

#[test]
fn a_side_can_be_taken_over_in_play() {
    let desktop = Desktop::new();
    let app = desktop.launch(&[]);
    app.click_through(&[WATCH, START, TAKE_OVER, PLAY_WHITE]);
    wait_for("the game to move to Play", || {
        let saved = std::fs::read_to_string(desktop.home().join("current.pgn")).ok()?;
        (saved.contains("[WhitePlayer \"human\"]")
            && saved.contains("quiesce=on")
            && saved.contains("\n1. "))
        .then_some(())
    });
}
