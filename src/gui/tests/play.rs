//! The Play screen.

use std::sync::{Condvar, Mutex};

use bevy::prelude::Messages;
use bevy_egui::egui::{Key, Modifiers};

use super::harness::{TestApp, against, game};
use crate::ai::search::{Limits, Report};
use crate::chess::{Color, Game, Piece, Square, samples};
use crate::gui::board::BoardView;
use crate::gui::screens::play::Play;
use crate::gui::shell::UserSettings;
use crate::gui::shell::sound::Sound;
use crate::players::{Player, PlayerError};

#[test]
fn a_move_is_taken_back_during_a_search() {
    let mut app = TestApp::launch(against("minimax:depth=9"));
    app.drag("g2", "g4");
    assert_eq!(app.moves(), "g4");
    app.click("Take back");
    app.drag("d2", "d4");
    assert_eq!(app.moves(), "d4");
}

#[test]
fn a_rated_game_gives_no_help_and_resigning_asks_first() {
    let mut app = TestApp::launch(against("turochamp"));
    app.click_through(&["New game", "Rated", "Start game"]);
    app.drag("e2", "e4");
    app.expect_moves("e4 e6");
    app.press(Modifiers::COMMAND, Key::Z);
    app.press(Modifiers::NONE, Key::L);
    app.press(Modifiers::NONE, Key::Home);
    app.drag("d2", "d4");
    assert_eq!(app.moves(), "e4 e6");
    for help in [
        "Hint",
        "Take back",
        "Analyse",
        "Show its thinking",
        "Show the tree",
    ] {
        assert!(app.control(help).is_none(), "{help}");
    }
    assert!(app.get::<BoardView>().heat.is_none() && !app.shows("Scores are in pawns"));
    app.click_through(&["Resign", "Keep playing"]);
    assert_eq!(app.live().outcome(), None);
    app.click_through(&["Resign", "Yes, resign"]);
    app.expect_saved("games", "[Ending \"resignation\"]");
    app.expect_saved("results.toml", "points = 0.0");
    app.expect_text("Your first rating is");
    app.press(Modifiers::NONE, Key::Home);
    app.drag("d2", "d4");
    assert!(
        app.expect_saved("games", "(1. d4)")
            .contains("[Result \"0-1\"]")
    );
    assert_eq!(
        app.quit().path().join("games").read_dir().unwrap().count(),
        1
    );
}

#[test]
fn a_rematch_keeps_the_odds_and_a_casual_game_is_not_rated() {
    let mut app = TestApp::launch(against("turochamp"));
    app.click_through(&[
        "New game",
        "None: both sides*",
        "Your opponent plays without the queen",
        "Start game",
    ]);
    app.expect_saved("current.pgn", "[FEN \"rnb1kbnr/");
    app.click_through(&["Resign", "Yes, resign", "Rematch"]);
    app.expect_saved("current.pgn", "/RNB1KBNR w");
    assert_eq!(app.live().lone_human(), Some(Color::Black));
    assert!(!app.quit().path().join("results.toml").exists());
}

#[test]
fn one_switch_hides_the_heatmap_and_the_reasons() {
    let mut app = TestApp::launch(against("alphabeta:seed=1"));
    app.drag("e2", "e4");
    app.find("Show the tree");
    assert!(
        app.get::<BoardView>()
            .heat
            .as_ref()
            .is_some_and(|heat| !heat.labels_all)
    );
    app.click("Show its thinking");
    assert!(app.get::<BoardView>().heat.is_none() && app.control("Show the tree").is_none());
}

#[test]
fn a_refused_move_says_why_and_a_hint_starts_with_an_idea() {
    let mut app = TestApp::launch(game(samples::START, "e4 e5 Nf3 Qh4", ["human", "random"]));
    app.drag("c1", "f4");
    app.expect_text("Your own pawn is in the way.");
    for (button, text) in [
        ("Hint", "You can take something."),
        ("Next hint", "Look at your knight on f3."),
        ("Next hint", "Nxh4 wins the queen on h4."),
    ] {
        app.click(button);
        app.expect_text(text);
    }
}

#[test]
fn two_ais_play_to_the_end() {
    let mut launch = game(samples::START, "", ["alphabeta:seed=1", "random:seed=1"]);
    launch.pace = Some(Default::default());
    let filed = TestApp::launch(launch).expect_saved("games", "[Ending \"checkmate\"]");
    assert!(filed.trim_end().ends_with("1-0"), "{filed}");
}

#[test]
fn a_game_is_played_from_the_keyboard_and_the_learner_learns_from_it() {
    let mut launch = game("6k1/8/6K1/8/8/8/8/1R6 w", "", ["human"; 2]);
    launch.setup.black = Some(crate::game::Seat::Ai(
        crate::players::PlayerSpec::learner_called("Ada"),
    ));
    let mut app = TestApp::launch(launch);
    app.press(Modifiers::NONE, Key::Enter);
    app.control("Type a move").unwrap().type_text("rb8");
    app.press(Modifiers::NONE, Key::Enter);
    assert_eq!(app.moves(), "Rb8#");
    app.expect_saved("learners/Ada.json", "\"games\":1");
}

/// How many moves the [`Held`] player may still make.
static ALLOWED: (Mutex<u32>, Condvar) = (Mutex::new(0), Condvar::new());

/// A player that does not answer until the test lets it.
struct Held(Box<dyn Player>);

impl Player for Held {
    fn choose(
        &mut self,
        game: &Game,
        limits: &Limits,
        on_progress: &mut dyn FnMut(&Report),
    ) -> Result<Report, PlayerError> {
        *ALLOWED
            .1
            .wait_while(ALLOWED.0.lock().unwrap(), |allowed| *allowed == 0)
            .unwrap() -= 1;
        self.0.choose(game, limits, on_progress)
    }
}

/// The opponent cannot answer until after the drag, so the drag can never be an ordinary move.
#[test]
fn a_premove_is_played_when_the_answer_comes_unless_premoves_are_off() {
    for (premoves, moves) in [(false, "e4 e6"), (true, "e4 e6 Nf3")] {
        let mut app = TestApp::launch(against("turochamp"));
        app.world().resource_mut::<UserSettings>().play.premoves = premoves;
        app.world()
            .resource_mut::<Play>()
            .live
            .set_builder(|spec| Box::new(Held(spec.build())));
        app.drag("e2", "e4");
        app.drag("g1", "f3");
        app.settle();
        assert_eq!(app.moves(), "e4");
        *ALLOWED.0.lock().unwrap() = 1;
        ALLOWED.1.notify_all();
        app.wait_until("the answer", |app| app.live().game().len() > 1);
        app.settle();
        assert_eq!(app.moves(), moves);
    }
}

#[test]
fn the_dialog_starts_a_timed_game() {
    let mut app = TestApp::launch(against("random"));
    app.click_through(&["New game", "3 + 2", "Start game"]);
    app.expect_saved("current.pgn", "[TimeControl \"180+2\"]");
    app.drag("e2", "e4");
    app.expect_saved("current.pgn", "[%clk 0:03:00.000]");
}

#[test]
fn changing_the_algorithm_keeps_the_settings_that_both_have() {
    let mut app = TestApp::launch(against("alphabeta:depth=2,eval=tuned"));
    let opponent = |app: &TestApp| app.live().seat(Color::Black).to_string();
    app.click_through(&["More", "Finish exchanges"]);
    assert_eq!(
        opponent(&app),
        "alphabeta:depth=2,eval=tuned,order=on,quiesce=on"
    );
    app.click_through(&["Alpha-beta. Algorithm*", "Minimax"]);
    assert_eq!(opponent(&app), "minimax:depth=2,eval=tuned");
}

#[test]
fn a_blunder_is_held_back_and_a_sound_move_is_not() {
    let mut app = TestApp::launch(game(samples::START, "f3 e5", ["human", "turochamp"]));
    app.click_through(&[
        "Settings",
        "Board and play…",
        "Warn me before a blunder",
        "Done",
    ]);
    app.drag("g2", "g4");
    app.expect_text("Careful! This allows mate in one");
    assert_eq!(app.moves(), "f3 e5");
    app.click("Choose another");
    app.drag("e2", "e4");
    app.wait_until("the move", |app| app.moves().starts_with("f3 e5 e4"));
}

#[test]
fn a_move_sounds_until_the_volume_is_turned_right_down() {
    let mut app = TestApp::launch(against("human"));
    let mut heard = app.get::<Messages<Sound>>().get_cursor();
    let mut play = |app: &mut TestApp, from, to| {
        heard.clear(app.get());
        app.drag(from, to);
        heard.read(app.get()).copied().collect::<Vec<_>>()
    };
    assert_eq!(play(&mut app, "e2", "e4"), [Sound::Move]);
    app.click_through(&["Settings", "Board and play…"]);
    app.click_along("How loud the sounds are", 0.5);
    app.expect_saved("settings.toml", "volume = 50");
    app.click_along("How loud the sounds are", 0.0);
    app.click("Done");
    assert_eq!(
        (play(&mut app, "e7", "e5"), app.moves()),
        (vec![], "e4 e5".into())
    );
}

#[test]
fn a_defence_against_a_proved_mate_is_answered_and_the_game_is_untouched() {
    let mut app = TestApp::launch(game("8/k1P5/2K5/8/8/8/8/8 w", "", ["human", "random"]));
    app.click_through(&["Analyse", "Find a mate", "Solve", "c8=R Try defences"]);
    app.drag("a7", "a6");
    app.wait_until("the mate", |app| {
        app.pieces().at(Square::A8) == Some((Color::White, Piece::Rook))
    });
    assert_eq!(app.moves(), "");
}

#[test]
fn the_move_lists_buttons_stay_under_the_pointer_while_the_cards_above_change() {
    let mut app = TestApp::launch(against("alphabeta"));
    app.resize([1920.0, 1080.0]);
    app.drag("e2", "e4");
    app.expect_text("scores");
    let button = app.find("Previous move*");
    app.harness.hover_at(button.center());
    app.settle();
    let top = app.find("Previous move*").top();
    for _ in 0..2 {
        app.press(Modifiers::NONE, Key::ArrowLeft);
        assert_eq!(app.find("Next move*").top(), top);
    }
}
