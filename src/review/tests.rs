use super::*;
use crate::ai::stop_flag::StopFlag;
use crate::chess::samples::{self, START};
use crate::chess::{notation, pgn};
use crate::language::{Language, Speech};

fn reviewed(game: &Game) -> Review {
    let mut review = Review::new(game.clone());
    assess_game(
        game,
        &[],
        [USUAL_RATING; 2],
        &StopFlag::default(),
        |ply, assessment| review.add(ply, assessment),
    )
    .unwrap();
    review
}

/// The motif and the sentence for the last of the moves.
fn lesson(fen: &str, moves: &str) -> (Option<Motif>, String) {
    let game = samples::game(fen, moves);
    let before = game.up_to(game.len() - 1);
    let verdict = coach::judge(&before, game.moves()[before.len()], &StopFlag::default()).unwrap();
    assert!(verdict.fault.is_some(), "{fen} {moves}");
    (verdict.motif(), verdict.sentence(Voice::You))
}

const TO_MOVE_11: &str =
    "a3 e6 c4 Nf6 d4 a6 Nf3 Be7 g3 h6 Bf4 b5 Nbd2 bxc4 Nxc4 d5 Nce5 c6 Qb3 Nfd7 Nxc6";

#[test]
fn plain_faults_are_named_however_the_game_stands() {
    let lost = format!("{TO_MOVE_11} Nc5 Qxb8 Nd3+ exd3 O-O Nxe7+ Kh7 Qxa8 Qxe7 Rd1 Qg5");
    for (fen, moves, motif, sentence) in [
        (
            START,
            lost.as_str(),
            Motif::HangingPiece,
            "Your queen on g5 can be taken by the",
        ),
        (
            "6k1/5ppp/8/8/8/8/5PPP/R5K1 w",
            "h3",
            Motif::BackRankMate,
            "You missed mate in one, on the back rank.",
        ),
        (
            "6k1/5ppp/8/1n6/8/8/4QPPP/6K1 b",
            "h6 h3",
            Motif::HangingPiece,
            "You could take a free knight on b5.",
        ),
        (
            "6k1/5ppp/8/8/8/8/4QPPP/4RBK1 b",
            "Kh8",
            Motif::BackRankMate,
            "This allows mate in one, on the back rank.",
        ),
    ] {
        let found = lesson(fen, moves);
        assert!(
            found.0 == Some(motif) && found.1.starts_with(sentence),
            "{moves}: {found:?}"
        );
    }
    let missed_mate = reviewed(&samples::game("6k1/5ppp/8/8/8/8/5PPP/R5K1 w", "h3"));
    assert!(missed_mate.accuracy(Color::White).unwrap() < 70.0);
}

#[test]
fn a_queen_is_a_mistake_to_lose_however_the_game_stands() {
    let a_knight_down = "r1bqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq";
    for (fen, moves) in [
        (
            a_knight_down,
            "e4 d6 Nf3 c5 Bc4 e6 d4 cxd4 Bg5 Qb6 Qxd4 Qb4+ Nc3 Be7",
        ),
        (START, "e4 c6 Ba6 d5 Qh5 Nf6 Qxh7"),
    ] {
        let game = samples::game(fen, moves);
        let label = reviewed(&game).verdict(game.len() - 1).unwrap().label();
        assert!(label >= Some(Label::Mistake), "{moves}: {label:?}");
    }
}

#[test]
fn each_motif_has_one_plain_sentence() {
    let free_knight = format!("{TO_MOVE_11} Nc5");
    for (fen, moves, motif, sentence) in [
        (
            START,
            free_knight.as_str(),
            Motif::HangingPiece,
            "You needed to take back the knight on c6, with Nxc6.",
        ),
        (
            "6k1/1b3pp1/7p/p3p3/8/1P3P2/P2N2PP/6K1 b",
            "Kh7",
            Motif::DoubleAttack,
            "This ignores the threat of Nc4. That attacks a5 and e5 at once.",
        ),
        (
            START,
            "e4 e6 d4 d5 e5 c5 c3 Nc6 Nf3 Qb6 Bd3 cxd4 cxd4 Nxd4 Nxd4 Qxd4",
            Motif::DiscoveredAttack,
            "This allows a discovered attack on the queen, starting with Bb5+.",
        ),
        (
            "4k3/ppp2ppp/3b4/8/8/8/PPP2PPP/2B2K2 b",
            "Bxh2",
            Motif::TrappedPiece,
            "This gets the bishop on h2 trapped, starting with g3.",
        ),
        (
            "r4rk1/pp3ppp/5n2/3b2B1/8/1P3P2/P5PP/3R1RK1 b",
            "a6",
            Motif::CapturingDefender,
            "This ignores the threat of Bxf6. That takes the defender of the bishop on d5.",
        ),
        (
            START,
            "e4 e5 Ke2",
            Motif::KingSafety,
            "This gives up the right to castle.",
        ),
    ] {
        assert_eq!(
            lesson(fen, moves),
            (Some(motif), sentence.into()),
            "{moves}"
        );
    }
}

#[test]
fn a_queen_sacrifice_is_praised_and_a_recapture_is_not() {
    let opera = "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5+ Nbd7 O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7+ Nxd7 Qb8+ Nxb8 Rd8#";
    let review = reviewed(&samples::game(START, opera));
    let [recapture, sacrifice] = [9, 30].map(|ply| review.verdict(ply).unwrap());
    assert_eq!(
        [
            recapture.is_notable(),
            sacrifice.grade() == Some(Grade::Praised(Praise::Brilliant))
        ],
        [false, true]
    );
    assert!(sacrifice.found_by < Some(0.5));
    assert_eq!(
        review.verdict(31).unwrap().sentence(Voice::You),
        "It is too late to escape mate in one."
    );
    assert!(review.key_moments(&[Color::White]).contains(&30));
}

fn why(fen: &str, moves: &str, mv: &str) -> Option<String> {
    let game = samples::game(fen, moves);
    coach::judge(
        &game,
        notation::parse(game.board(), mv).unwrap(),
        &StopFlag::default(),
    )?
    .fault
    .map(|(_, reason)| reason.why())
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
    assert_eq!(
        why("7k/8/8/8/4K3/1p6/8/8 w", "", "Kf4").unwrap(),
        "lets a pawn promote"
    );
}

#[test]
fn a_fair_trade_is_no_fault() {
    assert_eq!(why(START, "e4 e5 Nf3 Nc6 Bb5 a6", "Bxc6"), None);
}

#[test]
fn the_coach_hints_warns_and_weighs_a_draw() {
    let stop = &StopFlag::default();
    let scholar = samples::game(START, "e4 e5 Bc4 Nc6 Qh5");
    assert_eq!(
        coach::threat(&scholar, stop).text.to_string(),
        "The threat is Qxf7#. That is checkmate."
    );
    assert!(
        coach::hint(&scholar, stop)
            .unwrap()
            .advice
            .text
            .to_string()
            .ends_with("meets the threat of Qxf7#.")
    );
    assert_eq!(coach::threat(&Game::default(), stop).mv, None);
    let opening = coach::hint(&samples::game(START, "e4 e5"), stop).unwrap();
    assert_eq!(
        opening.advice.text.to_string(),
        "Nf3 threatens the pawn on e5."
    );
    let hint = coach::hint(&samples::game(START, "e4 e5 Nf3 Qh4"), stop).unwrap();
    assert_eq!(
        [hint.idea, hint.advice.text].map(String::from),
        [
            "You can take something. Look at every capture.",
            "Nxh4 wins the queen on h4."
        ]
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
    let review = reviewed(&game);
    assert_eq!(
        (
            review.count(Color::Black, Grade::Faulted(Label::Blunder)),
            review.score(6)
        ),
        (1, Some(Score::Mate(1)))
    );
    assert!(review.accuracy(Color::White) > review.accuracy(Color::Black));
    review.annotate(&mut record);
    let text = record.to_string();
    assert!(
        text.replace('\n', " ")
            .contains("$4 {[%eval #1] Blunder: it allows mate in one. g6 was better. oops"),
        "{text}"
    );
    let mut again = pgn::read_first(&text).unwrap();
    let kept = Review::kept_in(&again).unwrap();
    assert_eq!(
        (kept.remark(5), kept.accuracy(Color::Black)),
        (review.remark(5), review.accuracy(Color::Black))
    );
    assert_eq!(again.tag("BlackMistakes"), Some("mate"));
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
        Achievement::of(&board, &assessment, None)
            .unwrap()
            .deed(phrase!(reason_subject_it))
            .to_string(),
        "It wins a queen."
    );
}

#[test]
fn a_rating_from_chess_com_is_put_on_our_scale() {
    let rating_at = |site: &str| {
        let text = format!("[Site \"{site}\"] [WhiteElo \"800\"] 1. e4 *");
        ratings_in(&crate::chess::pgn::read_first(&text).unwrap())[0].unwrap()
    };
    assert_eq!(rating_at("https://lichess.org/rBRo2im9"), 800);
    assert!((1000..1400).contains(&rating_at("Chess.com")));
}

#[test]
fn a_reason_is_the_cause_and_not_a_pattern_that_happens_to_fit() {
    for (fen, mv, words) in [
        (
            "7k/3Q4/1q6/4PP2/K7/6P1/7P/8 w",
            "Qf7",
            "allows a draw by stalemate",
        ),
        (
            "1q3k2/r2Q1ppp/2pn4/8/p1p5/P3RPP1/B6P/3R3K w",
            "Qxc6",
            "misses the capture of the knight on d6",
        ),
        (
            "rnbqkb1r/pppp1ppp/5n2/4p3/3PP3/5N2/PPP2PPP/RNBQKB1R b KQkq",
            "c6",
            "allows dxe5",
        ),
        (
            "rnbr2k1/p5pp/2p1P3/1p3pN1/2q5/2B1Q3/PPP2PPP/R4RK1 b",
            "Bxe6",
            "the bishop on e6",
        ),
        (
            "r2q1rk1/pp3ppp/2pp1nn1/4p3/4P3/1BPP1Q2/P1P2PPP/R1B1R2K w",
            "Ba3",
            "gets the bishop on b3 trapped",
        ),
        (
            "8/1r6/8/2p1p3/2k5/2P5/2K5/7R b",
            "Rb3",
            "the pawn ending is lost",
        ),
        (
            "8/8/4k1p1/3R3p/7r/4P2P/4K1P1/8 w",
            "Rd8",
            "misses Rd4, which trades into a pawn ending that is won",
        ),
    ] {
        let found = why(fen, "", mv);
        assert!(
            found.as_ref().is_some_and(|found| found.contains(words)),
            "{mv}: {found:?}"
        );
    }
}

#[test]
fn an_old_threat_and_a_missed_recapture_are_called_so() {
    for (moves, sentence) in [
        (
            "e4 e5 Nf3 Nc6 d4 d6 d5 h6",
            "Your knight on c6 was under attack, and can still be taken by the pawn.",
        ),
        (
            "e4 e5 Bc4 Nc6 Qh5 Nf6",
            "This allows mate in one, which was already threatened.",
        ),
        (
            "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 h6",
            "You needed to take back the bishop on c6, with dxc6.",
        ),
    ] {
        assert_eq!(lesson(START, moves).1, sentence);
    }
}

#[test]
fn a_fork_is_named_even_if_the_piece_goes_for_two_pawns() {
    let (motif, _) = lesson(START, "e3 e5 Bd3 d5 Qf3 Nf6 Nc3");
    assert_eq!(motif, Some(Motif::Fork));
}

#[test]
fn a_hint_keeps_what_is_threatened_or_says_that_it_does_not() {
    let game = samples::game("r1bqk1nr/ppp1ppb1/7p/3P2p1/1n6/4B1N1/PPP2PPP/R2QKBNR w", "");
    let stop = &StopFlag::default();
    let hint = coach::hint(&game, stop).unwrap().advice;
    let threat = coach::threat(&game, stop).mv.unwrap();
    let next = captures::after(game.board(), &[hint.mv.unwrap()]);
    let stands = next.is_legal(threat) && captures::gain(&next, threat) > 0;
    assert_eq!(
        stands,
        hint.text.to_string().contains("matters more than stopping"),
        "{}",
        hint.text
    );
}

#[test]
fn an_answer_is_accepted_only_if_a_deeper_search_finds_it_as_good() {
    let game = samples::game("6k1/5ppp/8/8/3n4/8/5PPP/3R1QK1 w", "");
    let is_as_good = |best: &str, own: &str| {
        let [best, own] = [best, own].map(|text| notation::parse(game.board(), text).unwrap());
        coach::judge_answer(&game, best, own, &StopFlag::default())
            .unwrap()
            .1
            == coach::Answer::AsGood
    };
    assert!(is_as_good("h3", "Rxd4") && !is_as_good("Rxd4", "Qe2"));

    // The game is lost either way, so dropping the knight too costs next to no winning chances.
    let lost = samples::game("r2q2k1/5ppp/8/3p4/8/2N5/5PPP/6K1 w", "");
    let [best, own] = ["Ne2", "Ne4"].map(|text| notation::parse(lost.board(), text).unwrap());
    let (_, answer) = coach::judge_answer(&lost, best, own, &StopFlag::default()).unwrap();
    assert_eq!(answer, coach::Answer::Worse);
}

#[test]
fn an_answer_whose_score_wavers_is_not_refused_at_the_first_look() {
    let game = samples::game("r3rk2/3q1ppp/2pn4/8/p1p5/P3BPPn/B5QP/2R1R2K w", "");
    let [best, own] = ["Qd2", "Bc5"].map(|text| notation::parse(game.board(), text).unwrap());
    let (_, answer) = coach::judge_answer(&game, best, own, &StopFlag::default()).unwrap();
    assert_ne!(answer, coach::Answer::Worse);
}

#[test]
fn the_answer_to_a_check_is_not_told_as_a_threat_that_was_ignored() {
    let [after_check, after_pass] =
        ["Rd8+", "h6"].map(|mv| lesson("k1r5/6pp/8/8/8/3Kn3/6PP/1R6 b", mv).1);
    assert_eq!(after_check, "Your knight on e3 can be taken by the king.");
    assert!(after_pass.contains("was under attack"), "{after_pass}");
}

#[test]
fn a_slow_fault_says_how_the_best_move_differs() {
    use super::contrast::Contrast;
    use crate::chess::{Piece, Square};
    let contrast = |fen: &str, played: &str, best: &str| {
        let game = samples::game(fen, played);
        let board = game.start().board();
        Contrast::of_reply(board, game.moves(), notation::parse(board, best).unwrap())
    };
    let pin = "r3k1nr/pp1q1ppp/3b4/3Qp3/P7/2P2P1b/BP1P1P1P/RNB1K2R b KQkq";
    assert_eq!(contrast(pin, "Nf6 Qb5", "a6"), Some(Contrast::Prevents));
    assert_eq!(contrast(pin, "Nf6 Qb5", "h6"), None);
    let knight = samples::game(
        "r2qk2r/ppp2ppp/4pn2/3pP3/1b6/2N1Pb1P/PPP2PP1/R2QKB1R w KQkq",
        "Qxf3 Ne4 Bd3",
    );
    let board = knight.start().board();
    assert_eq!(
        Contrast::of_answer(
            board,
            knight.moves(),
            notation::parse(board, "gxf3").unwrap()
        ),
        Some(Contrast::MetBy {
            reply: "Ne4".into(),
            answer: "fxe4".into()
        })
    );
    let outpost = "4k3/8/2n5/8/8/5N2/8/4K3 w";
    assert_eq!(
        contrast(outpost, "Nh4 Nd4", "Kf2"),
        Some(Contrast::Unguards(Piece::Knight, Square::D4))
    );
    let tension = "r4rk1/ppp2ppp/4p3/5P2/P1n5/2N5/1P3PPP/R2R2K1 w";
    assert_eq!(
        contrast(tension, "g4 exf5", "fxe6"),
        Some(Contrast::TakesItFirst(Piece::Pawn))
    );
}

#[test]
fn a_slow_fault_is_tested_in_a_side_line() {
    for (fen, mv, words) in [
        (
            "rnbqk2r/1p2bpp1/p2ppn1p/2p5/2B1P3/P1NP1N1P/1PP2PP1/R1BQK2R w KQkq",
            "Be3",
            "If the bishop moves away, d4 follows. That wins material with a fork of bishop and knight.",
        ),
        (
            "1k1r4/1p6/6R1/p1p2p1p/P1P2P2/6P1/1Pr1B2P/1R4K1 b",
            "Rdd2",
            "You could take a free bishop on e2.",
        ),
    ] {
        let game = samples::game(fen, "");
        let mv = notation::parse(game.board(), mv).unwrap();
        let verdict = coach::judge(&game, mv, &StopFlag::default()).unwrap();
        let told = verdict.explanation(Voice::You);
        assert!(told.ends_with(words), "{told}");
    }
}

#[test]
fn a_piece_in_front_of_a_passed_pawn_blocks_it() {
    let gain = |fen, moves| {
        let game = samples::game(fen, moves);
        Plan::first_gain(game.start().board(), game.moves())
    };
    let blocks = Some(Gain::Blockades(crate::chess::Square::D4));
    assert_eq!(gain("6k1/8/8/8/3p4/8/1N6/6K1 w", "Nd3 Kf7"), blocks);
    assert_ne!(gain("6k1/8/8/8/3p4/8/1N2P3/6K1 w", "Nd3 Kf7"), blocks);
}

#[test]
fn a_recapture_is_no_win_and_a_forker_that_is_taken_is_no_fork() {
    for (fen, mv, false_words) in [
        (
            "r1bqkb1r/Bppp1p1p/6pn/3BP3/P2Q4/5N2/1PP2PPP/R4RK1 b k",
            "c5",
            "wins the bishop",
        ),
        (
            "3q1rk1/3b2p1/2pb4/1p1n1p1p/p2P4/3Q1NP1/PP1BPP1P/2R1K2R w K",
            "e4",
            "fork",
        ),
    ] {
        let found = why(fen, "", mv).unwrap();
        assert!(!found.contains(false_words), "{mv}: {found}");
    }
}

#[test]
fn a_pawn_that_comes_with_an_attack_on_the_king_is_told_with_it() {
    let fen = "rn1qk2r/pp3ppp/2b1pn2/2bp4/8/PQP4P/1P2PPP1/RNB1KBNR w KQkq";
    assert_eq!(
        why(fen, "", "Bg5").unwrap(),
        "allows Bxf2+, which wins the pawn on f2 and stops the king from castling"
    );
    assert_eq!(
        lesson(fen, "Bg5").1,
        "This allows Bxf2+. That wins the pawn on f2. It also stops the king from castling."
    );
}

#[test]
fn a_new_queen_is_not_told_as_a_lost_one() {
    let found = why("6k1/6p1/p5b1/P7/1P3P2/8/2p4K/6R1 w", "", "b5").unwrap();
    assert!(!found.contains("a queen"), "{found}");
}

#[test]
fn a_review_reads_in_any_language_and_is_saved_in_english() {
    let speech = |code| Speech::plain(Language::with_code(code).unwrap());
    let game = samples::game(START, "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 h6");
    let review = speech("fr").speak(|| reviewed(&game));
    let (sentence, remark) = speech("de").speak(|| {
        let verdict = review.verdict(7).unwrap();
        (verdict.sentence(Voice::You), review.remark(7))
    });
    assert!(sentence.contains("den Läufer auf c6"), "{sentence}");
    assert_eq!(remark, review.remark(7));
}

#[test]
fn a_search_that_is_cut_off_claims_no_mate_that_another_move_avoids() {
    let game = samples::game("4kb1r/p2B1ppp/4qn2/4p1B1/4P3/1Q6/PPP2PPP/2KR4 b k", "");
    for nodes in (1000..30_000).step_by(250) {
        let chances = assessment::quick_chances(
            &Default::default(),
            &game,
            Color::Black,
            nodes,
            &StopFlag::default(),
        );
        assert!(chances > 0.0, "{nodes}");
    }
    let glance = Assessment::at_a_glance(&game, &StopFlag::default());
    assert_eq!(glance.line[0].to_string(), "e6d7");
}

#[test]
fn a_check_that_gains_nothing_is_called_so() {
    let fen = "2kr1b1r/pp5p/2p2pnn/4q1PQ/4P3/1BN5/PPP4P/R1B2RK1 b";
    assert_eq!(
        why(fen, "", "Qc5+").unwrap(),
        "gives a check that gains nothing"
    );
}

#[test]
fn a_move_that_only_puts_the_reply_off_is_not_said_to_stop_it() {
    let game = samples::game(
        "4rqk1/pp3ppp/2p1bn2/4N3/3P1P2/P1P5/3B2PP/4RQK1 w",
        "Re2 Qxa3",
    );
    let board = game.start().board();
    let best = notation::parse(board, "f5").unwrap();
    assert_eq!(
        contrast::Contrast::of_reply(board, game.moves(), best),
        None
    );
}

#[test]
fn a_hint_does_not_say_that_a_gambit_pawn_is_won() {
    let two_knights = samples::game(START, "e4 e5 Nf3 Nf6 Ng5 Nc6");
    let hint = coach::hint(&two_knights, &StopFlag::default()).unwrap();
    assert!(
        !hint.advice.text.to_string().contains("wins"),
        "{}",
        hint.advice.text
    );
}

#[test]
fn a_threat_that_only_a_search_shows_is_named_and_a_plain_one_stays_plain() {
    for (fen, mv, expected) in [
        (
            "r1b2rk1/2p2ppp/p2q4/8/1nPP4/8/PP3PPP/RNBQR1K1 b - - 0 14",
            "Bd7",
            "misses Bf5, which threatens to win a rook with Nc2",
        ),
        (
            "3r4/pp1rkpp1/7p/nP2P3/1R3B2/P4N2/1KP3PP/8 b",
            "a6",
            "allows Ra4, which threatens the knight on a5",
        ),
    ] {
        let review = reviewed(&samples::game(fen, mv));
        let (_, reason) = review.verdict(0).unwrap().fault.clone().unwrap();
        assert_eq!(reason.why(), expected);
    }
}
