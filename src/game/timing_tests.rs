//! Tests of the clocks, in simulated time.

use super::*;
use crate::chess::{notation, pgn, samples};
use crate::deadline::Deadline;

fn timed(fen: &str) -> (LiveGame, impl Fn(u64) -> Instant + use<>) {
    let mut live = LiveGame::new(samples::game(fen, ""), [Seat::Human, Seat::Human]);
    live.set_time_control("60+2".parse().ok());
    let start = Instant::now();
    (live, move |seconds| start + Duration::from_secs(seconds))
}

fn play(live: &mut LiveGame, text: &str, now: Instant) -> bool {
    let played = live.play(notation::parse(live.game().board(), text).unwrap(), now);
    live.tick(now);
    played
}

fn seconds(live: &LiveGame) -> [u64; 2] {
    live.clocks().unwrap().remaining.map(|left| left.as_secs())
}

#[test]
fn the_clocks_run_pause_go_back_and_are_resumed() {
    let (mut live, at) = timed(samples::START);
    for (text, time) in [("e4", 100), ("e5", 200), ("Nf3", 210)] {
        assert!(play(&mut live, text, at(time)));
    }
    live.set_paused(true);
    live.tick(at(215));
    assert_eq!((live.tick(at(900)), seconds(&live)), (None, [52, 55]));
    assert!(!play(&mut live, "Nc6", at(900)));
    live.set_paused(false);
    live.tick(at(900));
    assert!(play(&mut live, "Nc6", at(901)));
    let resumed = LiveGame::resumed(pgn::read_first(&live.to_record().to_string()).unwrap());
    assert_eq!((seconds(&resumed), resumed.is_paused()), ([52, 56], true));
    live.take_back();
    assert_eq!(seconds(&live), [52, 60]);
}

#[test]
fn a_move_after_the_flag_is_too_late_and_a_bare_king_only_draws() {
    for (fen, winner) in [
        ("4k3/p7/8/8/8/8/P7/4K3 w", Some(Color::Black)),
        ("4k3/8/8/8/8/8/P7/4K3 w", None),
    ] {
        let (mut live, at) = timed(fen);
        assert!(
            play(&mut live, "Kd1", at(0))
                && play(&mut live, "Kd8", at(0))
                && !play(&mut live, "a3", at(61))
        );
        let outcome = live.outcome().unwrap();
        assert_eq!(
            (outcome.winner, outcome.ending, seconds(&live)),
            (winner, Ending::Timeout, [0, 60])
        );
    }
}

#[test]
fn an_agreed_draw_is_saved_as_one() {
    let (mut live, at) = timed(samples::START);
    play(&mut live, "e4", at(0));
    live.agree_draw();
    assert_eq!(
        LiveGame::resumed(live.to_record()).outcome(),
        Some(Outcome::draw(Ending::Agreement))
    );
}

#[test]
fn replaying_a_move_refunds_nothing_and_a_finished_game_cannot_be_lost_on_time() {
    let (mut live, at) = timed(samples::START);
    for text in ["f3", "e5", "g4"] {
        play(&mut live, text, at(0));
    }
    live.view(0);
    assert!(live.play("f2f3".parse().unwrap(), at(50)));
    live.view(3);
    assert!(play(&mut live, "Qh4", at(50)));
    assert_eq!(seconds(&live), [62, 12]);
    live.view(2);
    assert!(live.play("e2e4".parse().unwrap(), at(50)));
    for time in [51, 500] {
        _ = live.tick(at(time));
    }
    assert_eq!(
        (live.outcome(), live.to_record().tag("Result")),
        (None, Some("0-1"))
    );
}

#[test]
fn an_ai_is_charged_only_until_it_answered() {
    let game = samples::game(samples::START, "e4 e5");
    let mut live = LiveGame::new(game, ["random".parse().unwrap(), Seat::Human]);
    live.set_time_control("600".parse().ok());
    // The window asks for the move, starts the clock, and is then held up for an hour.
    live.thinking
        .ask(&"random".parse().unwrap(), &live.cursor.game, None);
    let start = Instant::now();
    live.run_clock(start);
    let deadline = Deadline::start();
    while !live.thinking.has_answer() {
        assert!(live.thinking.receive(&live.cursor.game).is_ok());
        deadline.pause();
    }
    live.tick(start + Duration::from_secs(3600));
    assert_eq!((live.game().len(), live.outcome()), (3, None));
}
