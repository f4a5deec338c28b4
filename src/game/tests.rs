//! Live games against real AI threads, with the `ui` cases of `tests/data/cases.json`.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::*;
use crate::ai::search::{Limits, Report};
use crate::chess::{legal_moves, notation, samples};
use crate::deadline::Deadline;
use crate::players::{Player, PlayerError};

/// A player that would search for hours.
const SLOW: &str = "minimax:depth=8";

fn live(white: &str, black: &str) -> LiveGame {
    let mut live = LiveGame::new(
        Game::default(),
        [white, black].map(|seat| seat.parse().unwrap()),
    );
    live.pace = Duration::ZERO;
    live
}

fn play(live: &mut LiveGame, text: &str) -> bool {
    let played = live.play(
        notation::parse(live.game().board(), text).unwrap(),
        Instant::now(),
    );
    live.tick(Instant::now());
    played
}

/// Ticks with the time frozen at `now` until `done` holds.
fn tick_at_until(live: &mut LiveGame, now: Instant, done: impl Fn(&LiveGame) -> bool) {
    let deadline = Deadline::start();
    while !done(live) {
        live.tick(now);
        deadline.pause();
    }
}

fn tick_until(live: &mut LiveGame, done: impl Fn(&LiveGame) -> bool) {
    tick_at_until(live, Instant::now(), done);
}

type Choice = fn(&Game, &Limits) -> Move;

struct Scripted(Choice);

impl Player for Scripted {
    fn choose(
        &mut self,
        game: &Game,
        limits: &Limits,
        _: &mut dyn FnMut(&Report),
    ) -> Result<Report, PlayerError> {
        Ok(Report::unscored(self.0(game, limits)))
    }
}

#[test]
fn a_move_gets_an_answer_with_its_search() {
    let mut live = live("human", "greedy:eval=pst");
    assert!(play(&mut live, "e4"));
    tick_until(&mut live, LiveGame::awaits_human);
    let (ply, thought) = live.last_thought().unwrap();

    assert_eq!((ply, thought.report.best), (1, live.game().moves()[1]));
}

#[test]
fn a_human_cannot_move_for_the_ai() {
    let mut against_ai = live("human", SLOW);
    assert!(play(&mut against_ai, "e4") && !play(&mut against_ai, "e5"));
}

#[test]
fn the_answer_to_a_move_taken_back_is_never_played() {
    let mut live = live("human", "random");
    // It answers g4 only once it has been stopped, with a move that is just as legal after d4.
    live.thinking.build = |_| {
        Box::new(Scripted(|game, limits| {
            let stale = game.moves()[0].to_string() == "g2g4";
            while stale && !limits.stop.is_raised() {
                std::thread::yield_now();
            }
            if stale { "a7a6" } else { "h7h6" }.parse().unwrap()
        }))
    };
    play(&mut live, "g4");
    live.take_back();
    play(&mut live, "d4");
    tick_until(&mut live, LiveGame::awaits_human);
    assert_eq!(live.game(), &samples::game(samples::START, "d4 h6"));
}

#[test]
fn ten_new_games_leave_one_move_and_no_search() {
    static RUNNING: AtomicUsize = AtomicUsize::new(0);
    static STARTED: AtomicUsize = AtomicUsize::new(0);
    let mut live = live("random", "human");
    live.thinking.build = |_| {
        Box::new(Scripted(|game, limits| {
            RUNNING.fetch_add(1, Ordering::SeqCst);
            let is_last = STARTED.fetch_add(1, Ordering::SeqCst) == 9;
            while !is_last && !limits.stop.is_raised() {
                std::thread::yield_now();
            }
            RUNNING.fetch_sub(1, Ordering::SeqCst);
            legal_moves(game.board())[0]
        }))
    };
    for count in 1..=10 {
        live.restart(Game::default());
        tick_until(&mut live, |_| STARTED.load(Ordering::SeqCst) == count);
    }
    tick_until(&mut live, |live| {
        live.awaits_human() && RUNNING.load(Ordering::SeqCst) == 0
    });
    assert_eq!(
        (live.game().len(), live.game().board().occupied().len()),
        (1, 32)
    );
}

#[test]
fn a_changed_opponent_replaces_a_deep_search() {
    let mut live = live("human", SLOW);
    play(&mut live, "e4");
    tick_until(&mut live, |live| live.progress().is_some());
    live.set_seat(Color::Black, "turochamp".parse().unwrap());
    tick_until(&mut live, LiveGame::awaits_human);
    assert_eq!(live.game(), &samples::game(samples::START, "e4 e6"));
}

#[test]
fn a_panic_is_reported_and_the_game_goes_on_afterwards() {
    let mut live = live("human", "random");
    live.thinking.build = |_| Box::new(Scripted(|_, _| panic!("out of pencils")));
    play(&mut live, "e4");
    tick_until(&mut live, |live| live.fault().is_some());
    assert!(
        live.fault()
            .unwrap()
            .starts_with("Coin flipper stopped with an error: out of pencils.")
    );
    assert_eq!(live.game().len(), 1);
    live.thinking.build = crate::players::PlayerSpec::build;
    live.retry();
    tick_until(&mut live, |live| live.game().len() == 2);
}

#[test]
fn take_back_returns_to_the_humans_turn() {
    let mut live = live("random", "human");
    tick_until(&mut live, LiveGame::awaits_human);
    assert!(!live.can_take_back());
    play(&mut live, "a6");
    tick_until(&mut live, LiveGame::awaits_human);
    live.resign();
    assert_eq!(
        live.outcome().unwrap().summary(),
        "White wins by resignation"
    );
    live.take_back();
    assert_eq!((live.game().len(), live.outcome()), (3, None));
    live.take_back();
    assert_eq!((live.game().len(), live.thought(2)), (1, None));
}

#[test]
fn only_a_whole_game_against_one_opponent_is_rated() {
    let mut live = live("human", "casual:elo=800");
    play(&mut live, "e4");
    tick_until(&mut live, LiveGame::awaits_human);
    live.resign();
    assert_eq!(live.rated_result(), None);
    live.set_rated(true);
    assert_eq!(
        live.rated_result()
            .map(|result| (result.rating, result.points)),
        Some((800, 0.0))
    );
    live.set_seat(Color::Black, "casual:elo=2400".parse().unwrap());
    assert_eq!(live.rated_result(), None);
}

#[test]
fn taking_back_castling_restores_the_right() {
    let fen = "4k3/8/8/8/8/8/8/4K2R w K - 0 1";
    let mut live = live("human", SLOW);
    live.restart(samples::game(fen, ""));
    play(&mut live, "O-O");
    live.take_back();
    assert_eq!(live.game().position().to_string(), fen);
    assert!(play(&mut live, "O-O"));
}

#[test]
fn a_quick_reply_is_held_back_until_it_is_due() {
    let mut live = live("human", "random");
    let now = Instant::now();
    live.pace = DEFAULT_PACE;
    live.play("e2e4".parse().unwrap(), now);
    tick_at_until(&mut live, now, |live| live.thinking.has_answer());
    assert_eq!((live.tick(now), live.game().len()), (Some(REPLY_DELAY), 1));
    assert_eq!((live.tick(now + REPLY_DELAY), live.game().len()), (None, 2));
}

#[test]
fn two_ais_pause_step_and_finish() {
    let mut live = live("greedy:seed=1", "random:seed=1");
    live.set_paused(true);
    for length in [1, 2] {
        tick_until(&mut live, |live| live.thinking.has_answer());
        live.tick(Instant::now());
        assert_eq!(live.game().len(), length - 1);
        live.step();
        tick_until(&mut live, |live| live.game().len() == length);
    }
    live.set_paused(false);
    tick_until(&mut live, |live| live.outcome().is_some());
    assert!(!live.thinking.is_asking());
}

#[test]
fn a_rewound_game_is_replayed_at_the_pace_before_it_goes_on() {
    let mut live = live(SLOW, SLOW);
    let now = Instant::now();
    live.restart(samples::game(samples::START, "e4 e5"));
    live.pace = DEFAULT_PACE;
    live.view(0);
    live.tick(now);
    assert!(live.is_paused() && live.viewed_ply() == 0);
    live.set_paused(false);
    let shown = [now, now, now + DEFAULT_PACE].map(|now| (live.tick(now), live.viewed_ply()).1);
    assert_eq!(shown, [1, 1, 2]);
}

#[test]
fn a_relayed_game_shows_the_logs_moves_and_then_its_result() {
    let log = crate::players::SharedLog::new(
        [SLOW; 2].map(|spec| spec.parse().unwrap()),
        samples::game(samples::START, "e4"),
    );
    let mut live = LiveGame::relaying(log.clone());
    log.lock()
        .moves
        .extend(["e7e5", "g1f3"].map(|mv| (Report::unscored(mv.parse().unwrap()), None)));
    live.catch_up();
    assert_eq!(
        (live.game(), live.outcome()),
        (&samples::game(samples::START, "e4 e5 Nf3"), None)
    );
    log.lock().outcome = Some(Outcome::win(Color::White, Ending::Timeout));
    tick_until(&mut live, |live| {
        live.outcome()
            .is_some_and(|outcome| outcome.ending == Ending::Timeout)
    });
}

#[test]
fn a_missing_engine_forfeits_with_the_reason() {
    let mut live = live("uci:cmd=/no/such/engine", "human");
    tick_until(&mut live, |live| live.outcome().is_some());
    let resumed = LiveGame::resumed(live.to_record());
    assert!(
        resumed
            .outcome()
            .unwrap()
            .explanation()
            .starts_with("White forfeits: the engine \"/no/such/engine\" could not be started")
    );
}

#[test]
fn a_resumed_game_knows_who_thought_what() {
    let mut live = live("human", "alphabeta:depth=2");
    for (mv, next) in [("e4", "turochamp"), ("a3", "random")] {
        play(&mut live, mv);
        tick_until(&mut live, LiveGame::awaits_human);
        live.set_seat(Color::Black, next.parse().unwrap());
    }
    let resumed =
        LiveGame::resumed(crate::chess::pgn::read_first(&live.to_record().to_string()).unwrap());
    let gist = |live: &LiveGame, ply| {
        live.thought(ply)
            .map(|thought| (thought.player.clone(), thought.report.nodes))
    };
    assert!(gist(&live, 1).is_some() && gist(&live, 3).is_some());
    assert!((0..4).all(|ply| gist(&live, ply) == gist(&resumed, ply)));
}

#[test]
fn a_game_outlives_a_player_that_cannot_be_loaded() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("gone.toml");
    let mut record =
        crate::chess::pgn::read_first("[PaperMachineFormat \"1\"][Black \"Mine\"] 1. e4 *")
            .unwrap();
    let spec = format!("greedy:eval={}", path.display());
    record.set_tag("BlackPlayer", &spec);
    let mut live = LiveGame::resumed(record);
    live.tick(Instant::now());
    assert!(live.game().len() == 1 && live.fault().unwrap().contains("gone.toml"));
    let saved = live.to_record();
    assert_eq!(
        [saved.tag("Black"), saved.tag("BlackPlayer")],
        [Some("Mine"), Some(&spec)]
    );

    let tables = crate::ai::eval::EvalChoice::Pst.tables().unwrap();
    std::fs::write(path, tables.to_string()).unwrap();
    live.retry();
    tick_until(&mut live, |live| live.game().len() == 2);
}

#[test]
fn a_saved_depth_that_is_now_too_great_is_lowered() {
    assert_eq!(
        Seat::saved("modern:depth=200", ""),
        "modern:depth=64".parse().unwrap()
    );
}

#[test]
fn a_new_player_does_not_take_over_a_finished_game() {
    let mut live = LiveGame::new(Game::default(), [Seat::Human, "random".parse().unwrap()]);
    live.resign();
    live.set_seat(Color::Black, "turochamp".parse().unwrap());
    live.swap_seats();
    let names = |live: &LiveGame| {
        (
            live.side_name(Color::Black),
            live.to_record().tag("Black").unwrap().to_owned(),
        )
    };
    assert_eq!(names(&live), ("Coin flipper".into(), "Coin flipper".into()));
    live.restart(Game::default());
    assert_eq!(names(&live), ("You".into(), "Human".into()));
}

#[test]
fn a_game_is_rated_once_however_it_is_brought_back() {
    let home = tempfile::tempdir().unwrap();
    let store = crate::store::Store::at(home.path().into());
    let resign = |live: &mut LiveGame| {
        let mut post_game = PostGame::default();
        let saver = crate::store::Saver::new(Waker::default());
        post_game.poll(live, &store, &saver, &Waker::default());
        live.resign();
        post_game.poll(live, &store, &saver, &Waker::default());
        drop(saver);
        assert_eq!(store.read_results().unwrap().game.len(), 1);
    };
    let mut live = LiveGame::new(Game::default(), [Seat::Human, "random".parse().unwrap()]);
    live.pace = Duration::ZERO;
    live.set_rated(true);
    play_here(&mut live, "e4");
    tick_until(&mut live, |live| live.game().len() == 2);
    let unfinished = live.to_record();
    resign(&mut live);
    live.take_back();
    resign(&mut LiveGame::resumed(live.to_record()));
    live.open(unfinished);
    live.take_seats();
    resign(&mut live);
}

fn play_here(live: &mut LiveGame, text: &str) {
    assert!(live.play(
        notation::parse(live.viewed_position().board(), text).unwrap(),
        Instant::now()
    ));
}

fn movetext(live: &LiveGame) -> String {
    live.to_record()
        .to_string()
        .split_once("\n\n")
        .unwrap()
        .1
        .trim()
        .into()
}

#[test]
fn a_different_move_in_the_past_starts_a_variation_that_is_resumed() {
    let mut live = live("human", "human");
    live.restart(samples::game(samples::START, "e4 e5 Nf3"));
    live.view(0);
    for text in ["e4", "c5", "c3"].iter() {
        play_here(&mut live, text);
    }
    assert_eq!(movetext(&live), "1. e4 e5 (1... c5 2. c3) 2. Nf3 *");
    let mut resumed =
        LiveGame::resumed(crate::chess::pgn::read_first(&live.to_record().to_string()).unwrap());
    assert_eq!(resumed.game(), live.game());
    resumed.return_to_main_line();
    assert_eq!(
        (
            resumed.game().len(),
            resumed.viewed_ply(),
            resumed.is_on_main_line()
        ),
        (3, 2, true)
    );
    live.resign();
    assert_eq!(movetext(&live), "1. e4 c5 (1... e5 2. Nf3) 2. c3 1-0");
}

#[test]
fn taking_back_spares_the_moves_that_another_line_needs() {
    let mut live = live("human", "human");
    live.open(crate::chess::pgn::read_first("1. e4 e5 (1... c5) *").unwrap());
    live.take_seats();
    for _ in 0..2 {
        live.take_back();
    }
    assert_eq!(
        (movetext(&live), live.game().len()),
        ("1. e4 c5 *".into(), 0)
    );
}

#[test]
fn in_a_studied_game_no_ai_moves_and_the_result_stands() {
    let mut live = live("human", "random");
    live.open(crate::chess::pgn::read_first("1. e4 {best by test} 0-1").unwrap());
    live.view(0);
    play_here(&mut live, "d4");
    live.tick(Instant::now());
    assert!(live.awaits_human() && !live.thinking.is_asking() && live.outcome().is_none());
    assert_eq!(movetext(&live), "1. e4 {best by test} (1. d4) 0-1");
}
