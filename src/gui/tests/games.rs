//! The Games screen, and profiles.

use super::harness::{TestApp, against, game};
use crate::chess::{Color, samples};
use crate::gui::screens::play::Play;
use crate::gui::shell::OnShow;

#[test]
fn an_unfinished_game_resumes_against_its_own_opponent_from_the_users_side() {
    let mut app = TestApp::launch(game(samples::START, "e4 Nf6 e5", ["turochamp", "human"]));
    app.click_through(&["New game", "Club, rated 1600", "White", "Start game"]);
    app.expect_saved("games", "Nf6");
    app.click_through(&["Games", "All games"]);
    app.enter("Search*", "alekhine");
    app.click("Unfinished, Turochamp, B02*");
    app.expect_moves("e4 Nf6 e5");
    let live = app.live();
    assert!(live.awaits_human() && !live.is_studying());
    assert_eq!(
        Color::ALL.map(|side| live.side_name(side)),
        ["Turochamp", "You"]
    );
    assert_eq!(app.get::<Play>().orientation, Color::Black);
}

#[test]
fn an_engine_that_a_saved_game_names_is_seated_only_when_asked_for() {
    let mut app = TestApp::launch(against("random"));
    std::fs::create_dir(app.path("games")).unwrap();
    let text = "[Black \"Fish\"] [WhitePlayer \"human\"] [BlackPlayer \"uci:cmd=/no/such/engine\"] 1. e4 e5 *";
    std::fs::write(app.path("games/a.pgn"), text).unwrap();
    app.click_through(&["Games", "All games", "Unfinished, Fish*"]);
    app.expect_text("Its opponent is uci:cmd=/no/such/engine");
    app.expect_saved("current.pgn", "[BlackPlayer \"random\"]");
    app.click("Go on against Fish");
    app.expect_saved("current.pgn", "[BlackPlayer \"uci:cmd=/no/such/engine");
}

#[test]
fn games_are_imported_deleted_and_restored() {
    let mut app = TestApp::launch(against("random"));
    std::fs::write(
        app.path("site.pgn"),
        "[White \"Bob\"] [Black \"ann\"] 1. e4 c5 0-1",
    )
    .unwrap();
    app.click_through(&["Games", "All games", "Import…", "Choose the file…"]);
    app.save_as("site.pgn");
    app.click_through(&["ann (1 game)", "Delete this game"]);
    app.expect_text("The game was deleted.");
    app.click_through(&["Undo", "Won, Bob*"]);
    app.expect_moves("e4 c5");
    assert_eq!(app.get::<Play>().orientation, Color::Black);
}

#[test]
fn a_user_with_no_rating_starts_from_that_of_their_imported_games() {
    let mut app = TestApp::launch(against("random"));
    let game = "[White \"Bob\"] [Black \"ann\"] [BlackElo \"1550\"] 1. e4 c5 0-1";
    std::fs::write(app.path("site.pgn"), game).unwrap();
    app.click_through(&["Games", "All games", "Import…", "Choose the file…"]);
    app.save_as("site.pgn");
    app.click("ann (1 game)");
    app.expect_saved("results.toml", "1550");
    assert_eq!(app.get::<Play>().standing.rating(), Some(1550));
}

#[test]
fn each_profile_has_its_own_game_and_rating() {
    let mut app = TestApp::launch(game(samples::START, "h4 e6", ["human", "turochamp"]));
    app.click_through(&["Who is playing: You", "Add a player…"]);
    app.enter("Name", "Zoë");
    app.expect_moves("");
    app.click_through(&["New game", "Turochamp, 1948", "Rated", "Start game"]);
    app.drag("e2", "e4");
    app.expect_moves("e4 e6");
    app.click_through(&["Resign", "Yes, resign"]);
    app.expect_saved("profiles/2/games", "[White \"Zoë\"]");
    app.expect_saved("profiles/2/results.toml", "points = 0.0");
    app.click_through(&["Who is playing: Zoë", "The first player"]);
    app.expect_moves("h4 e6");
    assert!(!app.path("results.toml").exists());
}

/// Twelve lost Scandinavians and twenty won Sicilians, as White.
fn with_an_archive() -> TestApp {
    let mut app = TestApp::launch(against("random"));
    let game = |round: usize| match round {
        ..12 => format!(
            "[White \"ann\"] [Black \"Bob\"] [Round \"{round}\"] 1. e4 d5 2. exd5 Qxd5 3. Nc3 0-1\n"
        ),
        _ => format!("[White \"ann\"] [Black \"Cy\"] [Round \"{round}\"] 1. e4 c5 2. c3 1-0\n"),
    };
    std::fs::write(app.path("site.pgn"), (0..32).map(game).collect::<String>()).unwrap();
    app.click_through(&["Games", "Import your games", "Choose the file…"]);
    app.save_as("site.pgn");
    app.click("ann (32 games)");
    app.expect_text("As White in the Scandinavian Defense you score 0% in 12 games");
    app
}

#[test]
fn a_costly_opening_leads_to_its_games_and_to_a_line_that_is_drilled_and_played_on() {
    let mut app = with_an_archive();
    app.click("See the games");
    app.expect_text("12 of 32 games: 0 won, 0 drawn, 12 lost");
    app.click_through(&["Insights", "Prepare this line", "Add Nc3 to your lines"]);
    app.expect_saved("openings/white.pgn", "1. e4 d5 2. exd5 Qxd5 3. Nc3");
    app.click("Play Nc3");
    app.enter("A note on 3. Nc3", "It gains time.");
    app.expect_saved("openings/white.pgn", "{It gains time.}");
    app.find("Biggest gap: 1… e5*");
    app.click("Drill these lines");
    app.expect_text("Play your prepared move");
    app.drag("d2", "d4");
    app.expect_text("d4 is not in your lines. Your move here is e4.");
    app.click("Try again");
    for (from, to, reply) in [
        ("e2", "e4", "d5"),
        ("e4", "d5", "Qxd5"),
        ("b1", "c3", "Nc3"),
    ] {
        app.drag(from, to);
        app.wait_until(reply, |app| {
            let shown = &app.get::<OnShow>().game;
            shown.as_ref().is_some_and(|game| {
                game.line
                    .start()
                    .numbered_line(game.line.moves())
                    .ends_with(reply)
            })
        });
    }
    app.expect_text("Nc3 ends the line. It gains time.");
    app.expect_saved("practice.toml", "kind = \"line\"");
    app.click("Play on from here");
    app.wait_until("the game", |app| {
        app.moves().starts_with("e4 d5 exd5 Qxd5 Nc3")
    });
}

#[test]
fn a_review_says_who_left_the_lines_that_were_taken_from_the_users_games() {
    let mut app = with_an_archive();
    app.click_through(&[
        "Openings",
        "Add or save lines*",
        "Add the lines that I already play*",
    ]);
    app.expect_text("Added 7 moves to your lines for White.");
    let text = "[UserSide \"White\"] [Black \"Dee\"] [Date \"2026.01.01\"] 1. e4 c5 2. Nf3 d6 0-1";
    std::fs::write(app.path("games/a.pgn"), text).unwrap();
    app.click_through(&["Play", "Games", "All games", "Lost, Dee*"]);
    app.expect_moves("e4 c5 Nf3 d6");
    app.click_through(&["Analyse", "Review the game*"]);
    app.expect_text("You left your lines with 2. Nf3. You had prepared 2. c3.");
}
