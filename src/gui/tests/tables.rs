//! The Tables screen.

use bevy_egui::egui::{Key, Modifiers};

use super::harness::{TestApp, against};
use crate::ai::eval::as_code::Format;
use crate::ai::eval::{EvalChoice, Tables, parse_tables};
use crate::chess::Square;
use crate::gui::board::BoardView;
use crate::gui::requests::OpenTables;
use crate::gui::shell::Pasted;

#[test]
fn pasted_code_is_previewed_turned_over_kept_and_written_out_again() {
    let mut app = TestApp::launch(against("random"));
    let classic = EvalChoice::Pst.tables().unwrap();
    let mut flipped = classic.opening.clone();
    for grid in flipped.grids.iter_mut() {
        grid.reverse();
    }
    app.send(Pasted(
        Format::Python.write(&Tables::plain(flipped)) + "print(pawn_table)",
    ));
    app.expect_text("were turned over");
    app.click("The code has rank 1 first");
    assert!(!app.shows("were turned over"));
    app.click_through(&["The code has rank 1 first", "Use these tables"]);
    app.saved("tables", |text| parse_tables(text).as_ref() == Ok(&classic));
    app.click_through(&["Copy as code", "Rust"]);
    assert_eq!(app.clipboard, Format::Rust.write(&classic));

    app.click_through(&["Save as…", "A file…"]);
    app.save_as("out.c");
    let program =
        app.expect_saved("out.c", "const int pawn_table[64]") + "int main(void) { return 0; }\n";
    std::fs::write(app.path("out.c"), &program).unwrap();
    app.click_through(&["Save as…", "A file…"]);
    app.save_as("out.c");
    app.expect_text("so it was left alone");
    assert_eq!(std::fs::read_to_string(app.path("out.c")).unwrap(), program);
}

#[test]
fn painted_tables_are_tested_against_the_set_that_they_started_from() {
    let mut app = TestApp::launch(against("random"));
    app.click("Tables");
    app.drag("d4", "d4");
    app.click_through(&["Test against…", "The set that you started from*"]);
    app.expect_text("the set that you started from");
}

#[test]
fn a_scripted_term_shows_its_mistake_as_it_is_typed_and_forfeits_a_game() {
    let mut app = TestApp::launch(against("random"));
    app.click_through(&["Tables", "Terms", "Add a term", "Write your own…*"]);
    app.expect_text("Your script runs. Here it counts nothing");
    app.drag("b1", "b7");
    app.expect_text("Your script runs. Here it counts b7.");
    assert_eq!(
        app.get::<BoardView>()
            .heat
            .clone()
            .unwrap()
            .text(Square::B7, None)
            .as_deref(),
        Some("+0.20")
    );
    app.expect_saved("tables", "name = \"my_term\"");

    app.click("The script");
    app.press(Modifiers::COMMAND, Key::A);
    app.control("The script")
        .unwrap()
        .type_text("count(own.kong)");
    app.expect_text("Line 1: Unknown property 'kong'");
    app.click("Play against it");
    app.drag("e2", "e4");
    let outcome = app.wait_for("the forfeit", |app| app.live().outcome());
    assert!(
        outcome
            .fault
            .unwrap()
            .starts_with("its term my_term failed at line 1")
    );
}

#[test]
fn an_opened_file_joins_the_menus_and_its_weights_are_fitted() {
    let mut app = TestApp::launch(against("random"));
    std::fs::write(
        app.path("Ann.toml"),
        "base = 'material'\n[[term]]\nname = 'bishop_mobility'\nweight = -40",
    )
    .unwrap();
    app.send(OpenTables::File(app.path("Ann.toml")));
    app.expect_saved("tables/ann.toml", "weight = -40");
    app.click("Fit the weights");
    app.saved("tables/ann.toml", |text| !text.contains("\nweight = -40"));
    app.click("Stop*");
}

#[test]
fn the_network_shows_a_move_as_two_rows_and_has_average_tables() {
    let mut app = TestApp::launch(against("random"));
    app.click_through(&["Tables", "Network"]);
    app.drag("e3", "d4");
    app.expect_text("Added: bishop on d4");
    app.expect_text("Taken away: bishop on e3");
    let before = app.pieces();
    app.click("Position 1");
    assert_ne!(app.pieces(), before);
    app.click_through(&[
        "Squares",
        "Classic tables. *",
        "Neural network*",
        "Make its average tables",
    ]);
    app.expect_saved("tables/neural-network-average.toml", "endgame_squares");
}
