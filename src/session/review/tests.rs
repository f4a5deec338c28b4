use std::sync::Mutex;

use super::*;
use crate::ai::stop_flag::StopFlag;
use crate::chess::samples::{self, START};
use crate::chess::{notation, pgn};

fn why(fen: &str, moves: &str, mv: &str) -> Option<String> {
    let game = samples::game(fen, moves);
    coach::judge(
        &game,
        notation::parse(game.board(), mv).unwrap(),
        &StopFlag::default(),
    )?
    .fault
    .map(|(_, why)| why)
}

#[test]
fn each_reason_is_true_on_the_board() {
    for (fen, moves, mv, reason) in [
        (START, "e4 e5 Bc4 Nc6 Qh5", "Nf6", "allows mate in one"),
        (
            "r5k1/5ppp/8/8/8/8/q3RPPP/4R1K1 w",
            "",
            "h3",
            "misses mate in two",
        ),
        (
            START,
            "e4 e5 Nf3 Nc6",
            "Ng5",
            "leaves the knight on g5 undefended",
        ),
        (
            START,
            "e4 e5 Nf3 Nc6 d4 d6 d5",
            "a6",
            "lets a pawn take the knight on c6",
        ),
        (
            "r3k3/pp3ppp/8/3N4/8/8/PP3PPP/4K3 b",
            "",
            "h6",
            "allows a fork of king and rook",
        ),
        (
            "r3k3/pp3ppp/8/3N4/8/8/PP3PPP/4K3 w",
            "",
            "h3",
            "misses a fork of king and rook",
        ),
        (
            "4k3/5ppp/3q4/8/8/8/5PPP/R4RK1 b",
            "",
            "Qe6",
            "allows a pin of the queen to the king",
        ),
        (
            "8/8/8/4k2q/8/8/5PP1/R5K1 b",
            "",
            "Kd5",
            "allows a skewer of king and queen",
        ),
        ("7k/8/5K2/8/8/8/8/6Q1 w", "", "Qg6", "gives stalemate"),
    ] {
        assert_eq!(
            why(fen, moves, mv).as_deref(),
            Some(reason),
            "{fen} {moves} {mv}"
        );
    }
    assert_eq!(why(START, "e4 e5", "Nf3"), None);
    assert!(
        why("7k/8/8/8/4K3/1p6/8/8 w", "", "Kf4")
            .unwrap()
            .starts_with("lets a pawn promote, after b2")
    );
}

#[test]
fn a_fair_trade_is_no_fault() {
    assert_eq!(why(START, "e4 e5 Nf3 Nc6 Bb5 a6", "Bxc6"), None);
}

#[test]
fn the_coach_hints_warns_and_weighs_a_draw() {
    let (stop, scholar) = (
        &StopFlag::default(),
        samples::game(START, "e4 e5 Bc4 Nc6 Qh5"),
    );
    assert_eq!(
        coach::threat(&scholar, stop).text,
        "The threat is Qxf7#, which is checkmate."
    );
    assert!(
        coach::hint(&scholar, stop)
            .text
            .ends_with("meets the threat of Qxf7#.")
    );
    assert_eq!(coach::threat(&Game::default(), stop).mv, None);
    assert_eq!(
        coach::hint(&samples::game(START, "e4 e5 Nf3 Qh4"), stop).text,
        "Nxh4 wins the queen on h4."
    );
    let ahead = samples::game(START, "e4 e5 Nf3 Qh4 Nxh4");
    assert_eq!(
        Color::ALL.map(|side| coach::consider_draw(&ahead, side, stop).is_ok()),
        [false, true]
    );
    assert!(coach::consider_draw(&Game::default(), Color::Black, stop).is_err());
}

#[test]
fn a_review_is_written_once_beside_what_was_there() {
    let mut record = pgn::read_first("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 {oops} 4. Qxf7# 1-0").unwrap();
    let game = record.tree.main_line();
    let review = Mutex::new(Review::new(game.clone()));
    assess_game(&game, &StopFlag::default(), |ply, assessment| {
        review.lock().unwrap().add(ply, assessment)
    });
    let review = review.into_inner().unwrap();
    assert_eq!(
        (
            review.count(Color::Black, Label::Blunder),
            review.chances(7)
        ),
        (1, Some(100.0))
    );
    assert!(review.accuracy(Color::White) > review.accuracy(Color::Black));
    review.annotate(&mut record);
    let text = record.to_string();
    assert!(
        text.replace('\n', " ")
            .contains("$4 {[%eval #1] oops Blunder: it allows mate in one."),
        "{text}"
    );
    let mut again = pgn::read_first(&text).unwrap();
    review.annotate(&mut again);
    assert_eq!((again.to_string(), again.tree.main_line()), (text, game));
}

#[test]
fn a_threat_names_its_move_once() {
    let crowded = "rnbqkbnr/qqqqqqqq/8/8/8/8/QQQQQQQQ/RNBQKBNR w KQkq";
    let board = samples::game(crowded, "").board().clone();
    let line = vec![crate::chess::notation::parse(&board, "h2h7").unwrap()];
    let assessment = Assessment {
        line,
        ..Assessment::of(&Game::default(), &StopFlag::default())
    };
    assert_eq!(
        super::reason::achievement(&board, &assessment).unwrap(),
        "wins a queen"
    );
}
