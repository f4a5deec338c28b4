//! Casual play: the keyboard, premoves, clocks, warnings, the tools and the learner.

use crate::driver::{App, Desktop, wait_for};
use crate::screen::Rgb;

const NEW_GAME: [usize; 2] = [922, 768];
const ON_A_PIECE: [usize; 2] = [47, 68];

fn is_black_piece(colour: Rgb) -> bool {
    colour.iter().all(|&channel| channel < 0x60)
}

fn type_move(app: &App, text: &str) {
    app.key(
        &text
            .chars()
            .map(String::from)
            .chain(["Return".into()])
            .collect::<Vec<_>>()
            .join(" "),
    );
}

#[test]
fn a_game_is_played_from_the_keyboard_and_the_learner_learns_from_it() {
    let desktop = Desktop::new();
    let app = desktop.launch(&["--fen", "6k1/8/6K1/8/8/8/8/1R6 w", "--black", "learner"]);
    app.key("Return");
    app.pause();
    type_move(&app, "rb8");
    app.expect_moves("1. Rb8# 1-0");
    desktop.expect_in_file("learners/default.json", "\"games\":1");
}

#[test]
fn a_premove_is_played_when_the_answer_comes() {
    let desktop = Desktop::new();
    let app = desktop.launch(&["--black", "modern:ms=2500"]);
    app.drag("h2", "h3");
    app.expect_moves("1. h3 *");
    app.drag("g1", "f3");
    wait_for("the premove", || {
        desktop.saved_moves().contains("2. Nf3").then_some(())
    });
}

#[test]
fn the_dialog_starts_a_timed_game() {
    let desktop = Desktop::new();
    let app = desktop.launch(&[]);
    app.click_through(&[NEW_GAME, [510, 467], [510, 200]]);
    app.key("Return");
    desktop.expect_in_file("current.pgn", "[TimeControl \"120+1\"]");
    app.pause();
    app.drag("e2", "e4");
    desktop.expect_in_file("current.pgn", "[%clk 0:02:00.000]");
}

#[test]
fn a_blunder_is_held_back_and_a_sound_move_is_not() {
    let desktop = Desktop::new();
    std::fs::write(
        desktop.home().join("settings.toml"),
        "blunder_warning = true",
    )
    .unwrap();
    let app = desktop.launch(&["--moves", "f3 e5", "--black", "turochamp"]);
    app.drag("g2", "g4");
    app.expect_colour("f6", [50, 50], |[red, green, _]| {
        red > green.saturating_add(80)
    });
    assert_eq!(desktop.saved_moves(), "1. f3 e5 *");
    app.key("ctrl+z");
    app.pause();
    app.drag("e2", "e4");
    wait_for("the move", || {
        desktop.saved_moves().contains("2. e4").then_some(())
    });
}

#[test]
fn a_defence_against_a_proved_mate_is_answered_and_the_game_is_untouched() {
    let desktop = Desktop::new();
    let app = desktop.launch(&["--fen", "8/k1P5/2K5/8/8/8/8/8 w"]);
    app.click_through(&[[940, 24], [960, 160], [1170, 108], [1070, 180]]);
    app.drag("a7", "a6");
    app.expect_colour("a8", [45, 84], |colour| {
        colour.iter().all(|&channel| channel > 0xe8)
    });
    assert_eq!(desktop.saved_moves(), "*");
}

#[test]
fn try_again_sets_up_the_mistake() {
    let desktop = Desktop::new();
    let app = desktop.launch(&[
        "--moves",
        "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7",
        "--white",
        "turochamp",
        "--black",
        "human",
    ]);
    app.key("f r");
    wait_for("the knight to go back", || {
        app.click_through(&[[1170, 425]]);
        // The board is turned, so g8 is where b1 was.
        let has_knight =
            |square| is_black_piece(desktop.screen().at(app.point(square, ON_A_PIECE)));
        (has_knight("b1") && !has_knight("c3")).then_some(())
    });
}

#[test]
fn a_learner_trains_in_the_tables_tab() {
    let desktop = Desktop::new();
    let app = desktop.launch(&[]);
    app.click_through(&[[342, 24], [1070, 728], [970, 768]]);
    desktop.expect_in_file("learners/default.json", "{\"games\":1,\"tables\"");
}
