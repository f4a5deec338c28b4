use super::sample::Sample;
use super::*;
use crate::ai::eval::nnue::shape::{BIAS_ROW, HIDDEN, output_rows};
use crate::ai::eval::{EvalChoice, Evaluator, Term, fit};
use crate::chess::{Game, samples};

fn games() -> impl Iterator<Item = Game> {
    (0..3000).map(|seed| samples::random_game(seed, 10 + seed as usize % 50))
}

/// Random positions, with the classic tables as the teacher.
fn lessons() -> Samples {
    let lesson = |game: Game| {
        let lead: i32 = EvalChoice::Pst.explain(&game).iter().map(Term::cp).sum();
        Sample::new(game.board(), fit::expectation(lead as f32))
    };
    let mut training: Vec<_> = games().filter_map(lesson).collect();
    Samples {
        held_out: training.split_off(2700),
        training,
        cut_files: Vec::new(),
    }
}

fn trained(mut training: Training, epochs: u32) -> Training {
    for _ in 0..epochs {
        training = training
            .after_an_epoch(&StopFlag::default(), || ())
            .unwrap();
    }
    training
}

#[test]
fn it_learns_what_holds_for_other_games_and_rounding_keeps_that() {
    let samples = lessons();
    let fresh = Training::new(
        &samples,
        Recipe {
            epochs: 200,
            decay: 1.0,
            seed: 1,
        },
    );
    let at_first = fresh.held_out_error().unwrap();
    let training = trained(fresh, 200);
    let at_last = training.held_out_error().unwrap();
    assert!(at_last < at_first / 3.0, "{at_first} to {at_last}");

    let (network, weights) = (training.network(), training.optimiser.weights());
    for game in games().take(200) {
        let lead = network.score(&network.state(&game), game.board());
        let rounded = Sample::new(game.board(), fit::expectation(lead as f32)).unwrap();
        let gap = gradient::error(&weights, &[rounded]).sqrt();
        assert!(gap < 0.03, "{gap} at {}", game.position());
    }
}

#[test]
fn slopes_match_the_change_in_the_error() {
    let samples = &lessons().training[..1];
    let weights = Optimiser::new(&mut Rng::with_seed(1)).weights();
    let (slopes, (rows, pieces)) = (gradient::slopes(&weights, samples), samples[0].rows());
    for row in [
        usize::from(rows[0][3]),
        usize::from(rows[1][20]),
        BIAS_ROW,
        output_rows(pieces as u32)[1],
    ] {
        let steepest = (0..HIDDEN)
            .max_by(|&a, &b| slopes[row][a].abs().total_cmp(&slopes[row][b].abs()))
            .unwrap();
        let [less, more] = [-0.01, 0.01].map(|step| {
            let mut weights = weights.clone();
            weights[row][steepest] += step;
            gradient::error(&weights, samples) / 2.0
        });
        let ratio = (more - less) / 0.02 / f64::from(slopes[row][steepest]);
        assert!((ratio - 1.0).abs() < 0.05, "row {row}: {ratio}");
    }
}

#[test]
fn a_run_that_is_taken_up_again_ends_with_the_same_weights() {
    let samples = lessons();
    let fresh = |seed| {
        Training::new(
            &samples,
            Recipe {
                epochs: 4,
                decay: 1.0,
                seed,
            },
        )
    };
    let checkpoint = trained(fresh(1), 1).checkpoint();
    let resumed = trained(fresh(1).resumed(&checkpoint).unwrap(), 3);
    assert!(resumed.optimiser == trained(fresh(1), 4).optimiser);
    assert!(resumed.optimiser != trained(fresh(2), 4).optimiser);
    assert!(fresh(2).resumed(&checkpoint).is_none());
    assert!(
        fresh(1)
            .resumed(&checkpoint[..checkpoint.len() - 4])
            .is_none()
    );
}
