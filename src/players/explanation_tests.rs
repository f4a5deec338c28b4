//! What the players say about their moves.

use proptest::prelude::*;

use super::{Opponent, PlayerSpec};
use crate::ai::algorithms::AlgorithmExt;
use crate::ai::explain::Explanation;
use crate::ai::search::{Limits, Report};
use crate::ai::stop_flag::StopFlag;
use crate::chess::{Game, samples};

fn explained(player: &PlayerSpec, game: &Game) -> (Report, Explanation) {
    let report = player
        .build()
        .choose(game, &Limits::default(), &mut |_| ())
        .unwrap();
    let explanation = player.explain(game, &report, &StopFlag::default()).unwrap();
    (report, explanation)
}

#[test]
fn the_networks_reason_is_never_another_pieces_square() {
    let player: PlayerSpec = "modern:depth=3,seed=1".parse().unwrap();
    let mut game = Game::default();
    let mut about_the_piece = 0;
    for _ in 0..20 {
        let (report, Explanation { sentence, .. }) = explained(&player, &game);
        assert!(
            !sentence.contains("squares") && !sentence.contains("teamwork"),
            "{sentence}"
        );
        about_the_piece += usize::from(sentence.contains(&format!("leaving {}", report.best.from)));
        game.play(report.best).unwrap();
    }
    assert!(about_the_piece > 3);
}

#[test]
fn a_search_is_recorded_as_it_was_played() {
    let game = samples::game(samples::START, "e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5");
    let player: PlayerSpec = "modern:ms=3600000,seed=1".parse().unwrap();
    let limits = Limits {
        depth: Some(8),
        ..Limits::default()
    };
    let played = player.build().choose(&game, &limits, &mut |_| ()).unwrap();
    let repeated = player.built_in().unwrap().as_searched(&played);
    let (again, _) = repeated
        .algorithm
        .record(&game, 1, &StopFlag::default())
        .unwrap();

    assert_eq!((again.nodes, again.pv), (played.nodes, played.pv));
}

#[test]
fn the_sentence_gives_the_real_reason() {
    let start = samples::START;
    for (player, fen, moves, sentence) in [
        (
            "random:seed=1",
            start,
            "",
            "It picked at random among its 20 legal moves.",
        ),
        (
            "greedy:seed=1",
            start,
            "",
            "It picked at random among 20 moves that score the same.",
        ),
        (
            "greedy:eval=pst",
            start,
            "e4 Nf6 Nc3",
            "It expects to win a pawn.",
        ),
        (
            "greedy:eval=pst",
            start,
            "a3 Nf6 h3",
            "The knight gains 0.50 by leaving b8 for c6.",
        ),
        (
            "minimax",
            "r1bq1rk1/ppp2ppp/2n1pn2/3p4/1b1P4/P1NBPN2/1PPB1PPP/R2Q1RK1 b",
            "",
            "It expects to trade a bishop for a knight, after Bxc3",
        ),
        ("minimax", start, "f3 e5 g4", "It is checkmate."),
        (
            "alphabeta",
            "7k/8/8/8/8/8/R7/KR6 w",
            "",
            "It forces mate in 2.",
        ),
        (
            "minimax:eval=material",
            "q3k3/8/8/8/8/8/8/K7 w",
            "",
            "It picked at random among 2 moves that score the same.",
        ),
        (
            "alphabeta:eval=material",
            "r3k3/8/8/3N4/8/8/7P/4K3 w",
            "",
            "It expects to win a rook, after Nc7+",
        ),
        (
            "turochamp",
            start,
            "",
            "20 moves keep the best material ratio, 1.00, and of those e3 leaves the most position-play",
        ),
    ] {
        let game = samples::game(fen, moves);
        let written = explained(&player.parse().unwrap(), &game).1.text();
        assert!(written.starts_with(sentence), "{player}: {written}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(24))]

    #[test]
    fn the_move_played_heads_the_candidates_with_the_score_it_had(seed: u64, plies in 0..200usize) {
        let game = samples::random_game(seed, plies);
        prop_assume!(game.outcome().is_none());
        for opponent in Opponent::quick().filter(|opponent| opponent.spec.evaluator().is_some()) {
            let (report, explanation) = explained(&opponent.spec, &game);
            prop_assert_eq!((explanation.candidates[0].pv[0], Some(explanation.candidates[0].score)), (report.best, report.score));
            prop_assert!(explanation.worksheet.is_none_or(|sheet| sheet.rows[0].pv[0] == report.best));
        }
    }
}

#[test]
fn every_named_opponent_keeps_to_a_budget_among_eighteen_queens() {
    let game = crate::chess::samples::game(
        "rnbqkbnr/qqqqqqqq/8/8/8/8/QQQQQQQQ/RNBQKBNR w KQkq - 0 1",
        "",
    );
    let others =
        ["alphabeta:depth=1,quiesce=on", "casual:elo=2400"].map(|spec| spec.parse().unwrap());
    let named = super::OPPONENTS
        .iter()
        .map(|opponent| opponent.spec.clone());
    // The Master goes by time, and so needs no budget.
    for spec in named.filter(|spec| spec.name() != "Master").chain(others) {
        let report = spec
            .build()
            .choose(&game, &Default::default(), &mut |_| ())
            .unwrap();
        assert!(report.nodes < 2_000_000, "{spec}: {}", report.nodes);
        assert!(report.score.is_some() || !report.over_budget, "{spec}");
    }
}
