//! Which map is on the board, why a move was made, and the first launch.

use bevy_egui::egui::{Event, Key, Modifiers};

use super::harness::{TestApp, against, game};
use crate::ai::eval::{EvalChoice, parse_tables};
use crate::chess::{BitBoard, Piece, Square, samples};
use crate::gui::board::{BoardView, Gesture};
use crate::gui::screens::play::Play;
use crate::gui::screens::practise::PracticeScreen;
use crate::gui::shell::{Launch, Pasted};
use crate::picture::heat_layer::HeatLayer;

impl TestApp {
    fn heat(&self) -> Option<&HeatLayer> {
        self.get::<BoardView>().heat.as_ref()
    }

    fn coloured(&self) -> BitBoard {
        Square::ALL
            .into_iter()
            .filter(|&square| self.heat().is_some_and(|heat| heat.color(square).is_some()))
            .collect()
    }

    fn play_and_await_the_answer(&mut self, from: &str, to: &str) {
        let plies = self.live().game().len();
        self.drag(from, to);
        self.wait_until("an answer", |app| app.live().game().len() == plies + 2);
        self.settle();
    }
}

#[test]
fn the_first_launch_types_a_move_and_shows_the_table_with_two_figures() {
    let mut app = TestApp::launch(Launch::default());
    app.find("Depth 3*");
    app.harness.key_press(Key::A);
    app.harness.event(Event::Text("a".into()));
    app.harness.event(Event::Text("4".into()));
    app.press(Modifiers::NONE, Key::Enter);
    app.wait_until("its table", |app| app.heat().is_some());
    assert!(app.moves().starts_with("a4 N") && !app.get::<Play>().is_analysing());
    let answer = app.live().game().moves()[1];
    let figures: Vec<String> = Square::ALL
        .into_iter()
        .filter_map(|square| app.heat()?.text(square, None))
        .collect();
    assert_eq!(figures, ["+0.10", "−0.40"], "{answer}");
    assert_eq!(app.coloured(), BitBoard::FULL);
}

#[test]
fn a_newcomers_own_strength_seats_a_level_and_starts_both_ratings() {
    let mut app = TestApp::launch(Launch::default());
    app.click("Club");
    app.find("Club 1600*");
    app.expect_saved("practice.toml", "first_rating = 1600");
    let mut app = TestApp::launch_in(app.quit(), Launch::default());
    app.wait_until("the rating", |app| {
        app.get::<Play>().standing.rating() == Some(1600)
    });
    assert_eq!(app.get::<PracticeScreen>().progress.puzzle_rating(), 1600);
    assert!(app.control("Casual").is_none());
}

#[test]
fn against_a_level_the_board_stays_wood_until_its_table_is_laid_on_it() {
    let mut app = TestApp::launch(game(samples::START, "e4 e5", ["human", "casual:elo=800"]));
    app.settle();
    assert_eq!(app.coloured(), BitBoard::EMPTY);
    app.gestures(&[Gesture::Press(Some(Square::B1))]);
    assert_eq!(
        app.coloured(),
        Square::A3.bitboard() | Square::C3.bitboard()
    );
    app.gestures(&[Gesture::Cancel]);
    app.click("Lay it on the board");
    assert_eq!(app.coloured(), BitBoard::FULL);
}

#[test]
fn there_is_no_map_at_checkmate() {
    let mut app = TestApp::launch(game(samples::START, "f3 e5", ["human", "alphabeta"]));
    app.wait_until("the pawn's table", |app| app.heat().is_some());
    app.play_and_await_the_answer("g2", "g4");
    assert!(app.moves().ends_with("Qh4#") && app.heat().is_none());
}

#[test]
fn a_derived_map_is_a_choice_and_keeps_a_bishop_to_its_colour() {
    let mut app = TestApp::launch(game(samples::START, "e4 e5", ["human", "turochamp"]));
    app.gestures(&[Gesture::Press(Some(Square::F1))]);
    let valued = |app: &TestApp| {
        Square::ALL
            .into_iter()
            .filter(|&square| app.heat().unwrap().values[square as usize].is_some())
            .collect::<BitBoard>()
    };
    assert_eq!(valued(&app), BitBoard::FULL);
    app.click("This position");
    assert!(valued(&app).is_subset(BitBoard::LIGHT_SQUARES) && valued(&app).has(Square::C4));
}

#[test]
fn a_rival_is_tried_on_the_board_and_one_cell_makes_it_the_move() {
    let mut app = TestApp::launch(against("minimax:seed=1"));
    app.play_and_await_the_answer("d2", "d4");
    app.click("Try a move");
    app.drag("h7", "h6");
    app.expect_text("more than h6 for Black.");
    assert_eq!(app.live().game().len(), 2);
    app.click("Try it");
    app.expect_moves("d4 h6");
    app.expect_saved("current.pgn", "my-tables.toml");
    app.expect_saved("tables/my-tables.toml", "[pawn]");
}

#[test]
fn comparing_changes_no_painting_and_a_pasted_table_keeps_the_other_five() {
    let mut app = TestApp::launch(against("random"));
    app.click_through(&["Tables", "Compare with…*", "Tuned tables*"]);
    app.drag("d4", "d4");
    let painted = app.expect_saved("tables", "[ -30,   0,  15,  25,  25,  15,   0, -30], # 4");
    assert!(!painted.contains("endgame_squares"));
    app.send(Pasted(format!("rook_table = [{}]", ["7"; 64].join(","))));
    app.click("Use these tables");
    let pasted = app.expect_saved("tables", "[   7,   7,");
    let mut expected = parse_tables(&painted).unwrap();
    expected.opening.grids[Piece::Rook as usize] = [[7; 8]; 8];
    expected.endgame = expected.opening.clone();
    assert_eq!(parse_tables(&pasted), Ok(expected));
}

#[test]
fn a_players_tables_are_fitted_to_quick_games_and_become_its_heatmap() {
    let mut app = TestApp::launch(game(samples::START, "e4 e5", ["human", "soma"]));
    app.settle();
    assert!(app.heat().is_none());
    app.click_through(&["Tables", "Anyone’s tables…", "SOMA, 1961"]);
    app.expect_text("the scale is borrowed");
    app.expect_saved("tables/soma-fitted.toml", "seldom_seen");
    app.click("Play");
    app.wait_until("its table", |app| app.heat().is_some());
}

#[test]
fn the_slider_moves_among_the_levels_tables() {
    let mut app = TestApp::launch(against("random"));
    app.click_through(&["Tables", "Anyone’s tables…", "The levels’*"]);
    app.click_along("The rating, as on lichess", 1.0);
    let shown = app.heat().unwrap().values[Square::F3 as usize];
    let level: EvalChoice = "level-2400".parse().unwrap();
    assert_eq!(
        shown,
        level
            .heatmap(
                &Default::default(),
                crate::chess::Color::White,
                Piece::Knight
            )
            .at(Square::F3)
    );
}
