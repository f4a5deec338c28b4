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
fn a_player_that_does_not_go_by_score_alone_gives_its_own_reason() {
    for (player, sentence) in [
        (
            "random:seed=1",
            "It picked at random among its 20 legal moves.",
        ),
        (
            "turochamp",
            "20 moves keep the best material ratio, 1.000, and of those e3 leaves the most position-play",
        ),
    ] {
        let written = explained(&player.parse().unwrap(), &Game::default())
            .1
            .text(None);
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
