//! Checks recorded trees against the searches that produced them.

use proptest::prelude::*;

use super::*;
use crate::ai::algorithms::fixed_depth::{AlphaBeta, Minimax};
use crate::ai::algorithms::learner::LearnerSearch;
use crate::ai::algorithms::{self, Algorithm, AlgorithmExt, Setting};
use crate::ai::search::{Effort, Limits, Listeners, SearchTask};
use crate::ai::stop_flag::StopFlag;
use crate::chess::{Game, legal_moves, samples};

fn ids(tree: &Tree) -> std::ops::Range<TreeNodeId> {
    0..tree.nodes.len() as TreeNodeId
}

fn follow(tree: &Tree, line: &[Move]) -> TreeNodeId {
    line.iter().fold(Tree::ROOT, |id, &mv| {
        tree.children(id)
            .find(|&child| tree.mv(child) == Some(mv))
            .unwrap()
    })
}

#[test]
fn every_step_enters_or_leaves_the_node_found_for_it() {
    let (_, tree) = AlphaBeta::default()
        .record(&Game::default(), 0, &StopFlag::default())
        .unwrap();
    for step in 0..=tree.left_at(Tree::ROOT) {
        let id = tree.node_at(step);
        assert!(
            tree.entered_at(id) == step || tree.left_at(id) == step,
            "{step}"
        );
    }
}

#[test]
fn a_recording_out_of_memory_says_so_and_keeps_the_top_whole() {
    let game = &Game::default();
    let mut recorder = Recorder::within(100_000);
    let task = SearchTask {
        game,
        moves: &legal_moves(game.board()),
        limits: &Limits::default(),
        memory: &Default::default(),
        seed: 0,
    };
    let listeners = Listeners {
        recorder: Some(&mut recorder),
        on_progress: &mut |_| (),
    };
    let report = Minimax {
        depth: 4,
        ..Minimax::default()
    }
    .choose(task, listeners);
    let tree = recorder.into_tree();
    assert!(tree.cut_short && tree.nodes.len() < 4000 && report.nodes == 206_603);
    assert_eq!(
        (
            tree.score(Tree::ROOT),
            ids(&tree).filter(|&id| tree.ply(id) == 2).count()
        ),
        (report.score, 400)
    );
    assert!(ids(&tree).all(|id| tree.is_cut_short(id) == (tree.is_leaf(id) && tree.ply(id) < 4)));
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    #[test]
    fn recording_changes_no_result(game_seed: u64, plies in 0..150usize, seed: u64, quiesce: bool) {
        let game = samples::random_game(game_seed, plies);
        prop_assume!(game.outcome().is_none());
        for mut algorithm in algorithms::all() {
            // Under a node limit a recording holds the last complete iteration, so each search gets a depth.
            if algorithm.learner_name().is_some() {
                algorithm = Box::new(LearnerSearch { effort: Effort::Depth(3), ..LearnerSearch::default() });
            }
            for setting in algorithm.settings() {
                match setting {
                    Setting::Depth(depth) => *depth = 2,
                    Setting::Effort(effort) => *effort = Some(Effort::Depth(3)),
                    Setting::Switch { key: "quiesce", value, .. } => *value = quiesce,
                    _ => {}
                }
            }
            let has_tree = algorithm.tree_style().is_some();
            let plain = algorithm.search(&game, seed, &Limits::default()).unwrap();
            let (report, tree) = algorithm.record(&game, seed, &StopFlag::default()).unwrap();
            prop_assert_eq!((&report.pv, report.score, report.nodes), (&plain.pv, plain.score, plain.nodes));
            // A level may draw another move than its search's best, and a tree search's root has the mean of all its visits.
            let counts_visits = tree.visits(Tree::ROOT).is_some();
            prop_assert!(plain.chance.is_some() || counts_visits || !has_tree || tree.score(Tree::ROOT) == plain.score, "{:?}", algorithm.about().name);
            // A search with iterative deepening records only its last iteration.
            let is_whole = has_tree && !counts_visits && !tree.cut_short && !["modern", "casual", "learner"].contains(&algorithm.about().name);
            prop_assert!(!is_whole || u64::from(tree.descendants(Tree::ROOT)) == plain.nodes);
        }
    }

    #[test]
    fn alpha_betas_bounds_and_cuts_are_true_of_minimaxs_tree(game_seed: u64, plies in 0..150usize, order: bool) {
        let game = samples::random_game(game_seed, plies);
        prop_assume!(game.outcome().is_none());
        let pair: [&dyn Algorithm; 2] = [&Minimax { depth: 3, ..Minimax::default() }, &AlphaBeta { order, ..AlphaBeta::default() }];
        let [(_, full), (_, pruned)] = pair.map(|algorithm| algorithm.record(&game, 1, &StopFlag::default()).unwrap());
        for id in ids(&pruned) {
            let twin = follow(&full, &pruned.line(id));
let shown = pruned.node(id).score;
let truth = full.node(twin).score;
            let holds = match pruned.bound(id) {
                Bound::Exact => truth == shown,
                Bound::Upper => truth <= shown,
                Bound::Lower => truth >= shown,
            };
            prop_assert!(holds);
            prop_assert_eq!(pruned.children(id).count() + pruned.pruned(id).len(), full.children(twin).count());
            prop_assert!(pruned.pruned(id).is_empty() || pruned.alternative(id).is_some());
        }
    }
}
