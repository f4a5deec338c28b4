use proptest::prelude::*;

use super::*;
use crate::ai::algorithms::{AlgorithmExt, modern::Modern};
use crate::ai::eval::EvalChoice;
use crate::ai::search::techniques::TECHNIQUES;
use crate::ai::search::tree::Tree;
use crate::ai::search::{Limits, Score};
use crate::ai::stop_flag::StopFlag;
use crate::chess::{Game, notation, samples};

fn with(effort: Effort) -> Modern {
    Modern {
        options: Options {
            effort: Some(effort),
            hash: 1,
            ..Options::DEFAULT
        },
        ..Modern::default()
    }
}

fn search(game: &Game, player: &Modern, limits: &Limits) -> Report {
    player.search(game, 1, limits).unwrap()
}

fn answer(fen: &str, moves: &str) -> (String, Score) {
    let game = samples::game(fen, moves);
    let report = search(&game, &with(Effort::Nodes(400_000)), &Limits::default());
    (
        notation::san(game.board(), report.best),
        report.score.unwrap(),
    )
}

#[test]
fn a_long_search_finds_a_mate_behind_two_sacrifices_when_far_ahead() {
    let game = samples::game("3r3k/3r1P1p/pp1Nn3/2pp4/7Q/6R1/Pq4PP/5RK1 w", "");
    let report = search(&game, &with(Effort::Nodes(450_000)), &Limits::default());
    assert!(matches!(report.score, Some(Score::Mate(4..))));
}

#[test]
fn it_prefers_a_smothered_mate_to_a_longer_one_whatever_the_seed() {
    let game = samples::game("4r2k/6pp/8/6N1/2Q5/8/8/6K1 w", "");
    for seed in 0..20 {
        let report = with(Effort::Nodes(400_000))
            .search(&game, seed, &Limits::default())
            .unwrap();
        assert_eq!(notation::san(game.board(), report.best), "Nf7+");
        assert_eq!(report.score, Some(Score::Mate(4)), "seed {seed}");
    }
}

#[test]
fn it_finds_an_under_promotion() {
    assert_eq!(
        answer("8/k1P5/2K5/8/8/8/8/8 w", ""),
        ("c8=R".into(), Score::Mate(2))
    );
}

#[test]
fn the_table_lets_it_see_through_a_blocked_pawn_ending() {
    assert_eq!(answer("8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w", "").0, "Kb1");
}

#[test]
fn it_knows_repetition_and_the_fifty_move_rule() {
    assert_eq!(
        answer("6k1/8/8/8/8/8/q7/4K1N1 b", "Kh8 Nf3 Kg8 Ng1 Kh8 Nf3 Kg8"),
        ("Ng1".into(), Score::Cp(0))
    );
    assert_eq!(
        answer("8/8/3k4/8/8/8/1R6/4K3 w - - 98 90", "").1,
        Score::Cp(0)
    );
    assert_eq!(
        answer("6k1/8/6K1/8/8/8/8/R7 w - - 99 90", "").1,
        Score::Mate(1)
    );
    assert!(answer("8/8/3k4/8/8/7P/1R6/4K3 w - - 99 90", "").0 == "h4");
}

#[test]
fn it_plays_perfectly_with_four_pieces_and_sees_them_coming() {
    assert_eq!(answer("7k/8/8/5K1P/4B3/8/8/8 w", "").1, Score::Cp(0));
    let game = samples::game("8/8/8/3k4/8/8/8/KBN5 w", "");
    let report = search(&game, &with(Effort::Depth(2)), &Limits::default());
    let mut end = game.clone();
    for &mv in report.pv.iter() {
        end.play(mv).unwrap();
    }
    assert!(report.pv.len() > 50 && crate::chess::rules::is_checkmate(end.board()));
    assert_eq!(
        report.score,
        Some(Score::mate(true, report.pv.len() as i32))
    );
    assert!(matches!(
        answer("8/8/8/3k4/8/8/p7/KBN5 w", "").1,
        Score::Mate(20..)
    ));
}

#[test]
fn in_a_drawn_ending_it_keeps_its_pieces() {
    for seed in 0..20 {
        let game = samples::game("8/8/3kb3/8/8/8/1R6/4K3 w", "");
        let report = with(Effort::Depth(4))
            .search(&game, seed, &Limits::default())
            .unwrap();
        assert!(!["b2b3", "b2a2"].contains(&report.best.to_string().as_str()));
        assert_eq!(report.score, Some(Score::Cp(0)));
    }
}

#[test]
fn the_wrong_bishop_cannot_win_with_any_number_of_rooks_pawns() {
    let score = |fen| {
        search(
            &samples::game(fen, ""),
            &with(Effort::Depth(6)),
            &Limits::default(),
        )
        .score
        .unwrap()
    };
    assert_eq!(score("7k/8/8/5K1P/4B2P/7P/7P/8 w"), Score::Cp(0));
    assert_eq!(
        score("8/p7/p7/p3b3/p1k5/8/8/1K6 w - -").rank().signum(),
        -1.0
    );
    assert_eq!(score("8/p7/p7/p2b4/p1k5/8/8/1K6 w - -"), Score::Cp(0));
}

#[test]
fn switching_off_any_technique_changes_the_search() {
    let sample = |techniques| {
        let mut player = with(Effort::Depth(9));
        player.options.techniques = techniques;
        let fens = [
            "r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R2QKB1R w KQ",
            "4r2k/6pp/7N/8/2Q5/8/8/6K1 w",
            "8/8/8/3k4/8/8/8/KR6 w",
        ];
        fens.map(|fen| search(&samples::game(fen, ""), &player, &Limits::default()).nodes)
    };
    let usual = sample(Techniques::ALL);
    for &(technique, key, ..) in TECHNIQUES
        .iter()
        .filter(|described| described.0 != Technique::TimeScaling)
    {
        assert_ne!(
            sample(Techniques::ALL.with(technique, false)),
            usual,
            "{key}"
        );
    }
}

#[test]
fn a_search_that_stops_after_a_fail_high_keeps_its_line() {
    let game = samples::game("r3rk2/3q1ppp/2pn4/8/p1p5/P3BPPn/B5QP/2R1R2K w", "");
    let limits = Limits {
        only_moves: vec![notation::parse(game.board(), "Bc5").unwrap()],
        ..Limits::default()
    };
    for nodes in (2_000..40_000).step_by(1_000) {
        let report = search(&game, &with(Effort::Nodes(nodes)), &limits);
        assert!(report.pv.len() > 1, "{nodes} nodes");
    }
}

#[test]
fn threads_agree_on_a_forced_mate() {
    let game = samples::game("4r2k/6pp/8/6N1/2Q5/8/8/6K1 w", "");
    // What a fixed depth finds depends on how the threads interleave, so this runs until the mate is proved.
    let mut player = with(Effort::Nodes(50_000_000));
    player.options.threads = 3;
    let report = search(&game, &player, &Limits::default());
    assert_eq!(report.score, Some(Score::Mate(4)));
}

#[test]
fn the_recorded_tree_holds_every_first_move_and_the_answer() {
    let game = Game::default();
    let settings = with(Effort::Depth(7));
    let (report, tree) = settings.record(&game, 1, &StopFlag::default()).unwrap();
    let plain = search(&game, &settings, &Limits::default());
    assert_eq!((report.pv, report.nodes), (plain.pv, plain.nodes));
    assert_eq!(
        (tree.children(Tree::ROOT).count(), tree.score(Tree::ROOT)),
        (20, plain.score)
    );
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn its_lines_are_legal_distinct_in_order_and_repeatable(
        seed: u64,
        plies in 0..250usize,
        lines in 1..5usize,
        nodes in 1..20_000u64,
        eval in proptest::sample::select(EvalChoice::BUILT_IN),
    ) {
        let game = samples::random_game(seed, plies);
        prop_assume!(game.outcome().is_none());
let settings = Modern { eval, ..with(Effort::Nodes(nodes)) };
let limits = Limits { multi_pv: lines, ..Limits::default() };
        let report = search(&game, &settings, &limits);
        let candidates = report.candidates();
        prop_assert!(report.nodes <= nodes && game.board().is_legal(report.best));
        prop_assert_eq!(&search(&game, &settings, &limits).candidates(), &candidates);
        for candidate in &candidates {
            prop_assert_eq!(notation::line(game.board(), &candidate.pv, notation::uci).len(), candidate.pv.len());
        }
        prop_assert!(candidates.windows(2).all(|pair| pair[0].score.rank() >= pair[1].score.rank() && pair[0].pv[0] != pair[1].pv[0]));
    }
}
