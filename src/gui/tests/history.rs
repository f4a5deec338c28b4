//! The History screen.

use super::harness::{TestApp, against};
use crate::chess::{Color, Square};
use crate::gui::screens::{history, play, tree};
use crate::model::history::chapters::CHAPTERS;

#[test]
fn history_leaves_the_game_alone_until_one_is_asked_for() {
    let mut app = TestApp::launch(against("turochamp"));
    app.drag("e2", "e4");
    app.expect_moves("e4 e6");
    app.click_through(&["History", "Classic steps", "Next ›", "Next ›"]);
    app.drag("d2", "d4");
    app.wait_until("the capture", |app| {
        app.pieces()
            .at(Square::D4)
            .is_some_and(|(side, _)| side == Color::Black)
    });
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
    app.expect_text("was the first that applied");
    for (index, chapter) in CHAPTERS.iter().enumerate() {
        app.expect_text(&chapter.task);
        app.click("Next ›");
        for answer in chapter.trap.answers() {
            app.click(&format!("Ask {}", answer.name));
            let mut after = chapter.trap.position();
            after.play_text(&answer.plays).unwrap();
            app.wait_until(&answer.plays, |app| {
                app.pieces() == crate::gui::board::Placement::of(after.board())
            });
        }
        if index + 1 < CHAPTERS.len() {
            app.click("Next ›");
        }
    }
}

#[test]
fn the_visits_grow_a_step_at_a_time_and_open_as_a_tree() {
    let mut app = TestApp::launch(against("random"));
    app.click_through(&["History", "AlphaZero", "Step", "Step"]);
    app.expect_text("MOVE, PRIOR, VISITS, VALUE");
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
        .find(|chapter| chapter.stop == "Deep Blue")
        .unwrap();
    app.expect_text(&chapter.games[0].moments[0][1]);
}
