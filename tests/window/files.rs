//! Games and positions coming in and going out.

use crate::driver::{Desktop, wait_for};

const FILE_MENU: [usize; 2] = [1168, 24];
const SET_UP: [usize; 2] = [1050, 178];
const RIGHT_BUTTON: [usize; 2] = [1170, 768];
const FILTER: [usize; 2] = [640, 216];
const FIRST_ROW: [usize; 2] = [640, 260];
const PLAY_ON: [usize; 2] = [1170, 728];

fn saved(desktop: &Desktop, text: &str) {
    desktop.expect_in_file("current.pgn", text);
}

#[test]
fn a_pasted_game_is_studied_varied_copied_and_played_on() {
    let desktop = Desktop::new();
    let app = desktop.launch(&["--black", "turochamp"]);
    let _clipboard = desktop.copy("1. e4 {best} e5 2. Nf3 1-0");
    app.key("ctrl+v");
    app.expect_moves("1. e4 e5 2. Nf3 1-0");
    app.hover("d5");
    // winit counts both the press and the release of a made-up notch.
    desktop.xdotool("mousedown 5");
    app.expect_colour("e4", [45, 84], |colour| {
        colour.iter().all(|&channel| channel > 0xe8)
    });
    app.drag("c7", "c5");
    saved(&desktop, "1. e4 {best} 1... e5 (1... c5) 2. Nf3 1-0");
    app.key("ctrl+c");
    wait_for("the copy", || {
        desktop.clipboard().contains("(1... c5)").then_some(())
    });
    app.click_through(&[PLAY_ON]);
    app.expect_moves("1. e4 c5 *");
    assert!(desktop.files_in("games")[0].contains("(1... c5)"));
}

#[test]
fn a_pasted_position_can_be_edited_and_played() {
    let desktop = Desktop::new();
    let app = desktop.launch(&[]);
    let _clipboard = desktop.copy(" \"4k3/8/8/8/8/8/8/R3K2R w KQ -\"\n");
    app.key("ctrl+v");
    saved(&desktop, "[FEN \"4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1\"]");
    app.click_through(&[FILE_MENU, SET_UP]);
    app.drag("h1", "h5");
    app.hover("a1");
    app.right_click();
    app.click_through(&[[1070, 600], RIGHT_BUTTON]);
    saved(&desktop, "[FEN \"4k3/8/8/7R/8/8/8/4K3 w - - 0 1\"]");
}

#[test]
fn many_games_give_a_list_to_filter() {
    let desktop = Desktop::new();
    let game = |name: &str, mv: &str| format!("[White \"{name}\"]\n\n1. {mv} *\n\n");
    let app = desktop.launch(&[]);
    let _clipboard = desktop.copy(&(game("Anna", "e4").repeat(40) + &game("Zoë Brown", "c4")));
    app.key("ctrl+v");
    wait_for("the list", || {
        desktop.screen().find_board().is_none().then_some(())
    });
    app.click_through(&[FILTER]);
    app.key("b r o");
    app.click_through(&[FILTER, FIRST_ROW]);
    app.expect_moves("1. c4 *");
}

#[test]
fn the_windows_size_comes_back() {
    let desktop = Desktop::new();
    let app = desktop.launch(&[]);
    desktop.xdotool("search --name Paper.Machine windowsize 1000 640");
    let smaller = wait_for("a smaller board", || {
        desktop
            .screen()
            .find_board()
            .filter(|&(_, square)| square == 58)
    });
    app.quit();
    let _app = desktop.launch(&[]);
    assert_eq!(desktop.screen().find_board(), Some(smaller));
}
