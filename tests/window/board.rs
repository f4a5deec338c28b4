//! Dragging the pieces, and how the board is drawn.

use crate::driver::{Desktop, wait_for};
use crate::screen::{Rgb, is_near};

const TWO_HUMANS: [&str; 4] = ["--white", "human", "--black", "human"];

/// Within a square: clear of any piece, and on a piece's base.
const CLEAR: [usize; 2] = [13, 60];
const BASE: [usize; 2] = [45, 84];
const LIGHT_SQUARE: Rgb = [0xeb, 0xe0, 0xc8];
const DARK_SQUARE: Rgb = [0xab, 0x8b, 0x68];

fn is_white_piece(colour: Rgb) -> bool {
    colour.iter().all(|&channel| channel > 0xe8)
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_dragged_move_is_answered_and_the_game_resumes() {
    let desktop = Desktop::new();
    let app = desktop.launch(&["--black", "turochamp"]);
    app.drag("e2", "e4");
    app.expect_moves("1. e4 e6 *");
    app.expect_colour("e4", BASE, is_white_piece);
    drop(app);
    let app = desktop.launch(&[]);
    app.click("d2");
    app.click("d4");
    app.expect_moves("1. e4 e6 2. d4 Nc6 *");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn an_illegal_outside_or_cancelled_drop_returns_the_piece() {
    let desktop = Desktop::new();
    let app = desktop.launch(&[&TWO_HUMANS[..], &["--heatmap", "off"]].concat());
    app.carry("e2", "e5");
    app.expect_colour("e5", BASE, is_white_piece);
    app.let_go();
    app.expect_colour("e5", BASE, |colour| !is_white_piece(colour));
    app.expect_colour("e2", BASE, is_white_piece);
    app.drag("h2", "i3");
    app.carry("a2", "a4");
    app.key("Escape");
    app.let_go();
    app.carry("b2", "b4");
    app.right_click();
    app.let_go();
    app.drag("d2", "d4");
    app.expect_moves("1. d4 *");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_promotion_can_be_cancelled_and_then_chosen() {
    let desktop = Desktop::new();
    let app = desktop.launch(
        &[
            &TWO_HUMANS[..],
            &["--fen", "r6k/1P6/8/8/8/8/7P/4K3 w - - 0 1"],
        ]
        .concat(),
    );
    let veiled = |colour: Rgb| colour.iter().all(|&channel| channel < 0x90);
    app.drag("b7", "a8");
    app.expect_colour("e4", CLEAR, veiled);
    app.click("e4");
    app.expect_colour("e4", CLEAR, |colour| !veiled(colour));
    app.drag("b7", "a8");
    app.click("a7");
    app.expect_moves("1. bxa8=N *");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn quitting_does_not_wait_for_a_search() {
    let desktop = Desktop::new();
    let app = desktop.launch(&["--black", "minimax:depth=9"]);
    app.drag("g2", "g4");
    app.expect_moves("1. g4 *");
    app.quit();
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn equal_values_have_one_colour_on_light_and_dark_squares_and_a_key_hides_them() {
    let desktop = Desktop::new();
    let app = desktop.launch(&["--black", "greedy:eval=pst"]);
    app.click("g1");
    app.expect_colour("e4", CLEAR, |[red, _, blue]| blue > red);
    let screen = wait_for("the fade to end", || {
        let first = desktop.screen();
        std::thread::sleep(std::time::Duration::from_millis(300));
        (first == desktop.screen()).then_some(first)
    });
    let mean = |square| {
        let pixels = (20..80)
            .flat_map(|x| (20..80).map(move |y| [x, y]))
            .map(|within| screen.at(app.point(square, within)));
        pixels
            .fold([0; 3], |sum, pixel| {
                [0, 1, 2].map(|channel| sum[channel] + i32::from(pixel[channel]))
            })
            .map(|sum| sum / 3600)
    };
    for [light, dark] in [["d5", "d4"], ["a4", "a5"], ["c4", "c5"]].map(|pair| pair.map(mean)) {
        assert!(
            (0..3).all(|channel| (0..=5).contains(&(light[channel] - dark[channel])))
                && light != dark,
            "{light:?} {dark:?}"
        );
    }
    app.key("w");
    app.expect_colour("b4", CLEAR, |colour| is_near(colour, DARK_SQUARE));
    app.expect_colour("e4", CLEAR, |colour| is_near(colour, LIGHT_SQUARE));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_black_pieces_map_comes_with_the_ais_move_and_flips_with_the_board() {
    let desktop = Desktop::new();
    let app = desktop.launch(&[
        "--fen",
        "4k3/8/8/8/8/8/P7/4K3 b",
        "--black",
        "greedy:eval=pst",
    ]);
    let is_blue = |[red, _, blue]: Rgb| blue > red;
    let tinted = app.expect_colour("b8", CLEAR, is_blue);
    let (corner, _) = tinted.find_board().unwrap();
    assert_eq!(corner, app.point("a8", [0, 0]));
    app.key("x");
    app.expect_colour("g1", CLEAR, is_blue);
}
