//! The History screen.

use bevy_egui::egui::{Key, Modifiers};

use super::harness::{TestApp, against};
use crate::chess::{Color, Square};
use crate::gui::screens::{history, play, tree};
use crate::model::history::chapters::CHAPTERS;

#[test]
fn history_leaves_the_game_alone_until_one_is_asked_for() {
    let mut app = TestApp::launch(against("turochamp"));
    app.drag("e2", "e4");
    app.expect_moves("e4 e6");
    app.click_through(&["History", "Next ›", "Next ›"]);
    app.drag("d2", "d4");
    app.wait_until("the capture", |app| {
        app.pieces()
            .at(Square::D4)
            .is_some_and(|(side, _)| side == Color::Black)
    });
    app.expect_text("A greedy player tries each move");
    app.click_through(&["Show the tree", "‹ Back"]);
    assert_eq!(
        (app.screen(), app.moves()),
        (history::SCREEN, "e4 e6".into())
    );
    app.click("Play against it");
    assert_eq!((app.screen(), app.moves()), (play::SCREEN, String::new()));
    app.expect_saved("games", "1. e4 e6");
}

#[test]
fn next_leads_through_every_chapter_and_both_answers_are_played() {
    let mut app = TestApp::launch(against("random"));
    app.click("History");
    for (index, chapter) in CHAPTERS.iter().enumerate() {
        app.expect_text(chapter.task.text());
        app.click("Next ›");
        for answer in chapter.trap.answers() {
            app.click(answer.ask.text());
            let mut after = chapter.trap.position();
            after.play_text(&answer.plays).unwrap();
            app.wait_until(&answer.plays, |app| {
                app.pieces() == crate::gui::board::Placement::of(after.board())
            });
        }
        for _ in 0..usize::from(chapter.has_games()) + usize::from(index + 1 < CHAPTERS.len()) {
            app.press(Modifiers::NONE, Key::PageDown);
        }
    }
}

#[test]
fn the_visits_grow_a_step_at_a_time_and_open_as_a_tree() {
    let mut app = TestApp::launch(against("random"));
    app.click_through(&["History", "AlphaZero", "Step", "Step"]);
    app.expect_text("MOVE, PRIOR, VISITS, SCORE");
    app.click("Show the tree");
    assert_eq!(app.screen(), tree::SCREEN);
    app.expect_text("The search has made 3 visits.");
    app.click("Step");
    app.expect_text("The search has made 4 visits.");
}

#[test]
fn a_technique_says_what_it_saves_and_a_landmark_has_its_moments() {
    let mut app = TestApp::launch(against("random"));
    app.click_through(&[
        "History",
        "Today",
        "Search with no techniques",
        "Switch on: transposition table",
    ]);
    app.expect_text("That saves");
    app.click_through(&["Deep Blue", "Its games", "Go to the next moment"]);
    let chapter = CHAPTERS
        .iter()
        .find(|chapter| chapter.stop.text() == "Deep Blue")
        .unwrap();
    app.expect_text(chapter.games[0].moments[0].1.text());
}

#[test]
fn the_horizons_tree_does_what_its_chapter_says() {
    let mut app = TestApp::launch(against("random"));
    app.click_through(&["History", "Horizon", "Open the tree"]);
    app.expect_text("This search chose Bxe5");
    app.click("Finish exchanges");
    app.expect_text("This search chose Ra");
}

#[test]
fn the_small_tree_asks_before_it_shows_a_cutoff() {
    let mut app = TestApp::launch(against("random"));
    app.click_through(&[
        "History",
        "Alpha-beta",
        "Work a small tree by hand",
        "Ask the class first",
    ]);
    let mut last_was_a_question = false;
    app.wait_until("the first cutoff", |app| {
        last_was_a_question = app.shows("Can E skip the rest of its moves?");
        app.press(Modifiers::NONE, Key::ArrowRight);
        app.shows("A beta cutoff: 6 ≥ β = 5.")
    });
    assert!(last_was_a_question);
    app.click("To the end");
    app.expect_text("read 5 of the 8 leaves");
    app.click_through(&["Change the tree", "Put the worst moves first", "To the end"]);
    app.expect_text("read 8 of the 8 leaves");
}

#[test]
fn a_step_of_the_tree_search_tells_its_phases() {
    let mut app = TestApp::launch(against("random"));
    app.click_through(&["History", "AlphaZero", "Step"]);
    app.expect_text("joins the tree");
    app.expect_text("Each move of the line takes that into its mean");
}
