use std::collections::HashSet;

use fastrand::Rng;

use super::opponent::{Response, respond};
use super::setup::DrillSetup;
use super::*;
use crate::ai::endgame::{self, Wait};
use crate::ai::stop_flag::StopFlag;
use crate::chess::{Game, notation, samples};
use crate::jobs::Waker;
use crate::model::practice::attempts::{Attempt, Solved};
use crate::model::practice::task::{Scene, Task, TaskPhase};
use crate::model::practice::tests::settle;

#[test]
fn each_ending_gives_fresh_positions_that_perfect_play_finishes_within_par() {
    let stop = StopFlag::default();
    let mut rng = Rng::with_seed(1);
    let wait = Wait::Until(&stop);
    for ending in &ENDINGS {
        let mut positions = HashSet::new();
        for _ in 0..5 {
            let DrillSetup { position, par, .. } =
                DrillSetup::draw(ending, &mut rng, wait).expect(ending.name);
            positions.insert(position.to_string());
            let mut game = Game::new(position);
            while !ending.goal.is_reached(game.board(), 0) {
                game.play(endgame::moves(game.board(), wait).unwrap()[0].0)
                    .unwrap();
                match respond(&game, ending.goal, wait).unwrap() {
                    Response::Reply(reply) => game.play(reply).unwrap(),
                    Response::Reached => break,
                    thrown => panic!("{}: {thrown:?}", game.position()),
                }
            }
            assert!(opponent::moves_made(&game) <= par, "{}", game.start());
            assert!(ending.goal != DrillGoal::Mate || rules::is_checkmate(game.board()));
        }
        assert!(positions.len() >= 4, "{}", ending.name);
        assert!(
            (2..=3).contains(&(ending.idea)().matches('.').count()),
            "{}",
            ending.name
        );
    }
}

#[test]
fn a_move_that_throws_the_result_away_is_caught_with_its_reason() {
    for (fen, goal, tried, reply, reason) in [
        (
            "k7/8/1K6/8/8/8/8/2Q5 w",
            DrillGoal::Mate,
            "Qc7",
            "",
            "That is stalemate",
        ),
        (
            "1k6/8/8/1K6/8/8/8/7Q w",
            DrillGoal::Mate,
            "Qb7+",
            "Kxb7",
            "Black takes your queen",
        ),
        (
            "8/8/8/3k4/8/8/8/R3K3 w - - 90 80",
            DrillGoal::Mate,
            "Ra4",
            "",
            "Now you cannot mate within fifty moves",
        ),
        (
            "8/4k3/8/8/4K3/4P3/8/8 w",
            DrillGoal::Promote,
            "Kd4",
            "Kd6",
            "Black’s king takes the opposition, and now it is only a draw.",
        ),
        (
            "8/8/8/8/8/3kp3/8/4K3 w",
            DrillGoal::Hold,
            "Kf1",
            "Kd2",
            "Black plays Kd2, and you can no longer stop the pawn.",
        ),
        (
            "8/8/8/8/3k4/4p3/4K3/8 w",
            DrillGoal::Hold,
            "Kd1",
            "Kd3",
            "Black’s king takes the opposition",
        ),
    ] {
        let game = samples::game(fen, tried);
        let response = respond(&game, goal, Wait::Until(&StopFlag::default()));
        let Some(Response::Thrown(line, text)) = response else {
            panic!("{fen} {tried}: {response:?}");
        };
        let san = notation::line(game.board(), &line, notation::san).join(" ");
        assert_eq!(
            goal == DrillGoal::Hold,
            san.contains("=Q"),
            "a lost game is played on to the promotion"
        );
        assert!(
            san.starts_with(reply) && text.starts_with(reason),
            "{fen}: {san} {text}"
        );
    }
}

#[test]
fn a_drill_counts_a_thrown_move_once_and_goes_on_to_the_end() {
    let waker = Waker::default();
    let stop = StopFlag::default();
    let mut drill = Drill::new(
        ENDINGS
            .iter()
            .find(|ending| ending.goal == DrillGoal::Promote)
            .unwrap(),
        &waker,
    );
    let moves = |drill: &mut Drill| match settle(drill).scene() {
        Scene::Game(game) => endgame::moves(game.board(), Wait::Until(&stop)).unwrap(),
        Scene::Loose { .. } => panic!("there is no position"),
    };
    let first = moves(&mut drill);
    drill.play(first[first.len() - 1].0, &waker);
    assert_eq!(settle(&mut drill).phase(), TaskPhase::Wrong);
    assert!(matches!(
        drill.take_attempt(),
        Some(Attempt::Endgame {
            solved: Solved::Failed,
            ..
        })
    ));
    drill.show_why();
    assert!(drill.has_heatmap() && moves(&mut drill) == first);
    while settle(&mut drill).phase() == TaskPhase::Asking {
        let best = moves(&mut drill)[0].0;
        drill.play(best, &waker);
    }
    assert_eq!(
        (drill.phase(), Some(drill.moves_made())),
        (TaskPhase::Done, drill.targets.map(|(perfect, _)| perfect))
    );
    assert_eq!(drill.take_attempt(), None);
}
