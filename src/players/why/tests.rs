use proptest::prelude::*;

use super::*;
use crate::ai::eval::{Tables, TablesFile};
use crate::ai::explain::difference::Cause;
use crate::chess::{Color, Piece, PlacedPiece, Square, notation, samples};
use crate::players::CellChange;

fn decide(player: &PlayerSpec, game: &Game) -> Report {
    player
        .build()
        .choose(game, &Limits::default(), &mut |_| ())
        .unwrap()
}

fn compared(
    player: &PlayerSpec,
    game: &Game,
    rival: Option<&str>,
) -> (Comparison, Option<CellChange>) {
    let report = &decide(player, game);
    let stop = &StopFlag::default();
    let decision = Decision {
        player,
        game,
        report,
        stop,
    };
    let explanation = player.explain(game, report, stop).unwrap();
    let rival = rival.map(|text| notation::parse(game.board(), text).unwrap());
    let comparison = decision
        .compare(
            &explanation,
            rival.or(decision.runner_up(&explanation)).unwrap(),
        )
        .unwrap();
    let change = decision.cell_change(&comparison);
    (comparison, change)
}

fn with_tables(spec: &str, tables: Tables) -> PlayerSpec {
    let eval = EvalChoice::File(TablesFile::new("painted".as_ref(), tables).into());
    let player: PlayerSpec = spec.parse().unwrap();
    PlayerSpec::BuiltIn(player.built_in().unwrap().with_evaluator(eval).unwrap())
}

#[test]
fn a_move_that_keeps_a_knight_from_its_best_square_is_explained_by_that() {
    let mut tables = EvalChoice::Pst.tables().unwrap();
    for set in [&mut tables.opening, &mut tables.endgame] {
        for square in [Square::A3, Square::H3] {
            set.set_bonus(
                PlacedPiece {
                    color: Color::White,
                    piece: Piece::Knight,
                    square,
                },
                90,
            );
        }
    }
    let game = samples::game(samples::START, "e4 Nh6 Nf3");
    let (comparison, _) = compared(&with_tables("alphabeta:seed=1", tables), &game, Some("d6"));
    let sentence = comparison.sentence();
    assert!(
        sentence.contains("White’s knight on c3, not a3")
            && sentence.ends_with("lets it answer Na3 with Bxa3."),
        "{sentence}"
    );
}

#[test]
fn each_kind_of_reason_has_its_sentence() {
    let start = samples::START;
    for (player, fen, moves, rival, words) in [
        (
            "greedy:seed=1",
            start,
            "",
            None,
            "score the same, so it picked at random.",
        ),
        (
            "greedy:eval=pst",
            start,
            "e4 Nf6 Nc3",
            None,
            "it expects to win a pawn in the line that starts Nxe4.",
        ),
        (
            "greedy:eval=pst",
            start,
            "a3 Nf6 h3",
            Some("a6"),
            "The only difference is Black’s knight on c6, not b8.",
        ),
        (
            "minimax",
            start,
            "f3 e5 g4",
            Some("a6"),
            "Qh4# is checkmate, and a6 is not.",
        ),
        (
            "minimax",
            start,
            "f3 e5",
            Some("g4"),
            "avoids the mate in 1 that it sees after g4.",
        ),
        (
            "minimax",
            start,
            "e4 Nf6",
            Some("a3"),
            "it expects to lose a pawn in the line that starts a3 Nxe4.",
        ),
        (
            "alphabeta",
            start,
            "e4 Nf6 a4 Nxe4 Nf3",
            Some("d5"),
            "It stops looking just before White plays Kxf2.",
        ),
        (
            "alphabeta",
            "7k/8/8/8/8/8/R7/KR6 w",
            "",
            Some("Rbb2"),
            "forces mate in 2.",
        ),
        (
            "greedy",
            "7k/8/8/6Q1/8/8/8/K7 w",
            "",
            Some("Qg6"),
            "It expects Qg6 to end in a draw",
        ),
        (
            "turochamp",
            start,
            "",
            Some("a3"),
            "The biggest difference is the term “mobility”.",
        ),
        (
            "bernstein",
            start,
            "",
            Some("a3"),
            "more than a3 for White.",
        ),
    ] {
        let (comparison, _) = compared(&player.parse().unwrap(), &samples::game(fen, moves), rival);
        assert!(
            comparison.sentence().contains(words),
            "{player}: {}",
            comparison.sentence()
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(12))]

    #[test]
    fn the_differences_add_up_and_a_change_changes_the_move(seed: u64, plies in 0..120usize) {
        let game = samples::random_game(seed, plies);
        prop_assume!(game.outcome().is_none() && legal_moves(game.board()).len() > 1);
        let exhaustive = ["greedy:eval=turochamp", "minimax:eval=positional", "alphabeta", "alphabeta:depth=2,eval=tuned", "minimax:eval=shannon", "soma", "bernstein", "turochamp"];
        for spec in exhaustive.into_iter().chain(["modern:depth=3", "mcts:visits=50", "casual", "minimax:eval=nnue"]) {
            let player = spec.parse::<PlayerSpec>().unwrap().seeded(seed);
            let (comparison, change) = compared(&player, &game, None);
            let sum: i32 = comparison.differences.iter().map(|difference| difference.cp).sum();
            prop_assert_eq!(sum, comparison.gap().unwrap_or(0), "{}", spec);
            let is_all_shown = comparison.differences.iter().all(|difference| difference.cause != Cause::Beyond);
            prop_assert!(is_all_shown || !exhaustive.contains(&spec), "{}: {:?}", spec, comparison.differences);
            if let Some(change) = change {
                let tables = change.applied_to(player.evaluator().unwrap().tables().unwrap());
                prop_assert_eq!(decide(&with_tables(spec, tables), &game).best, comparison.rival.mv(), "{}", spec);
            }
        }
    }
}

#[test]
fn no_one_difference_is_said_to_decide_where_many_cancel_out() {
    let master: PlayerSpec = "modern:nodes=50000".parse().unwrap();
    let sentences = ["e4", "d4", "e4 e5 Nf3", "c4"].map(|moves| {
        compared(&master, &samples::game(samples::START, moves), None)
            .0
            .sentence()
    });
    assert!(
        sentences.iter().any(|it| it.contains("nearly cancel out")),
        "{sentences:?}"
    );
    let (plain, _) = compared(
        &master,
        &samples::game(samples::START, "e4 e5 Nf3 Qg5"),
        Some("a3"),
    );
    assert!(
        plain.sentence().contains("material"),
        "{}",
        plain.sentence()
    );
}
