//! The Tables tab, the search tree and the tour.

use crate::driver::{Desktop, wait_for};
use crate::screen::is_near;

const TABLES: [usize; 2] = [342, 24];
const TOUR: [usize; 2] = [1003, 24];
const LEFT_BUTTON: [usize; 2] = [970, 768];
const RIGHT_BUTTON: [usize; 2] = [1170, 768];
const TOUR_GAME: [usize; 2] = [1070, 728];
const SHOW_THE_TREE: [usize; 2] = [1200, 497];

#[test]
fn painted_tables_are_saved_and_played_against() {
    let desktop = Desktop::new();
    let app = desktop.launch(&[]);
    let saved = |row: &str| {
        wait_for(row, || {
            desktop
                .files_in("tables")
                .pop()
                .filter(|text| text.contains(row))
        })
    };
    app.click_through(&[TABLES]);
    app.drag("a3", "b3");
    saved("[ -25,  10,  10,  15,  15,  10,  10, -25], # 3");
    app.hover("d4");
    app.key("minus 7 5 Return");
    saved("[ -30,   0,  15, -75, -75,  15,   0, -30], # 4");
    app.key("ctrl+z");
    saved("[ -30,   0,  15,  20,  20,  15,   0, -30], # 4");
    app.right_click();
    saved("[ -30,   0,  15,  15,  15,  15,   0, -30], # 4");
    app.click_through(&[LEFT_BUTTON]);
    app.drag("e2", "e4");
    wait_for("an answer", || {
        (desktop.saved_moves().split(' ').count() == 4).then_some(())
    });
    assert!(
        std::fs::read_to_string(desktop.home().join("current.pgn"))
            .unwrap()
            .contains("my-tables.toml")
    );
}

#[test]
fn the_tree_opens_with_a_small_board_and_closes_on_the_game() {
    let desktop = Desktop::new();
    let app = desktop.launch(&["--black", "alphabeta:seed=1", "--heatmap", "auto"]);
    app.drag("e2", "e4");
    let board_left = || desktop.screen().find_board().map(|([left, _], _)| left);
    let usual = wait_for("the board", board_left);
    wait_for("the tree", || {
        app.click_through(&[SHOW_THE_TREE]);
        // The root, on the chosen line, is the first thing at the left edge.
        let screen = desktop.screen();
        (100..700)
            .any(|y| is_near(screen.at([28, y]), [0x30, 0x50, 0x6e]))
            .then_some(())
    });
    app.key("Escape");
    wait_for("the game", || (board_left() == Some(usual)).then_some(()));
}

#[test]
fn the_tour_leaves_the_game_alone_until_one_is_asked_for() {
    let desktop = Desktop::new();
    let app = desktop.launch(&["--black", "turochamp"]);
    app.drag("e2", "e4");
    app.expect_moves("1. e4 e6 *");
    app.click_through(&[TOUR, RIGHT_BUTTON, RIGHT_BUTTON]);
    app.drag("d2", "d4");
    app.expect_colour("d4", [47, 68], |colour| {
        colour.iter().all(|&channel| channel < 0x60)
    });
    assert_eq!(desktop.saved_moves(), "1. e4 e6 *");
    app.click_through(&[TOUR_GAME]);
    app.expect_moves("*");
    assert!(desktop.files_in("games")[0].contains("1. e4 e6"));
}
