use super::sample::Sample;
use super::*;
use crate::ai::eval::nnue::shape::{BIAS_ROW, HIDDEN, MAX_BLOCKS, ROWS, output_rows};
use crate::ai::eval::{EvalChoice, Evaluator, Term, fit};
use crate::chess::{Game, samples};

fn games() -> impl Iterator<Item = Game> {
    (0..3000).map(|seed| samples::random_game(seed, 10 + seed as usize % 50))
}

/// Returns random positions, labelled with the classic tables' scores.
fn labelled() -> Samples {
    let label = |game: Game| {
        let lead: i32 = EvalChoice::Pst.explain(&game).iter().map(Term::cp).sum();
        Sample::new(game.board(), fit::expectation(lead as f32))
    };
    let mut training: Vec<_> = games().filter_map(label).collect();
    Samples {
        held_out: training.split_off(2700),
        training,
        truncated_files: Vec::new(),
    }
}

fn trained(mut training: Training, epochs: u32) -> Training {
    for _ in 0..epochs {
        training = training.train_epoch(&StopFlag::default(), || ()).unwrap();
    }
    training
}

#[test]
fn it_generalises_to_held_out_games_and_survives_quantisation() {
    let samples = labelled();
    let fresh = Training::new(
        &samples,
        Hyperparameters {
            blocks: 2,
            epochs: 200,
            rate: 0.003,
            decay: 1.0,
            seed: 1,
        },
        None,
    );
    let at_first = fresh.held_out_error().unwrap();
    let training = trained(fresh, 200);
    let at_last = training.held_out_error().unwrap();
    assert!(at_last < at_first / 3.0, "{at_first} to {at_last}");

    let network = training.network();
    let weights = training.optimiser.weights();
    for game in games().take(200) {
        let lead = network.score(&network.state(&game), game.board());
        let rounded = Sample::new(game.board(), fit::expectation(lead as f32)).unwrap();
        let gap = gradient::error(&weights, &[rounded]).sqrt();
        assert!(gap < 0.03, "{gap} at {}", game.position());
    }
}

#[test]
fn the_gradient_matches_finite_differences() {
    let samples = &labelled().training[..1];
    let weights = Optimiser::new(MAX_BLOCKS, &[], &mut Rng::with_seed(1)).weights();
    let mut grads = Vec::new();
    Pass::default().gradient(&weights, samples, &mut grads);
    let (rows, pieces) = samples[0].rows();
    for row in [
        usize::from(rows[0][3]),
        ROWS + usize::from(rows[1][20]),
        BIAS_ROW,
        output_rows(pieces as u32)[0],
        ROWS + output_rows(pieces as u32)[1],
    ] {
        let steepest = (0..HIDDEN)
            .max_by(|&a, &b| grads[row][a].abs().total_cmp(&grads[row][b].abs()))
            .unwrap();
        let [less, more] = [-0.01, 0.01].map(|step| {
            let mut weights = weights.clone();
            weights[row][steepest] += step;
            gradient::error(&weights, samples) / 2.0
        });
        let ratio = (more - less) / 0.02 / f64::from(grads[row][steepest]);
        assert!((ratio - 1.0).abs() < 0.05, "row {row}: {ratio}");
    }
}

#[test]
fn a_resumed_run_ends_with_the_same_weights() {
    let samples = labelled();
    let fresh = |seed| {
        Training::new(
            &samples,
            Hyperparameters {
                blocks: 2,
                epochs: 4,
                rate: 0.003,
                decay: 1.0,
                seed,
            },
            None,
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

#[test]
fn a_wider_network_begins_with_what_the_earlier_one_knew() {
    let samples = labelled();
    let flags = |blocks| Hyperparameters {
        blocks,
        epochs: 100,
        rate: 0.003,
        decay: 1.0,
        seed: 1,
    };
    let narrow = trained(Training::new(&samples, flags(1), None), 100);
    let fresh = Training::new(&samples, flags(MAX_BLOCKS), None);
    let wide = Training::new(&samples, flags(MAX_BLOCKS), Some(&narrow.network()));
    let [known, blank, kept] =
        [&narrow, &fresh, &wide].map(|training| training.held_out_error().unwrap());
    assert!(kept < known.midpoint(blank), "{known} {blank} {kept}");
    assert_eq!(wide.network().rows()[..ROWS], *narrow.network().rows());
    assert!(fresh.resumed(&wide.checkpoint()).is_none());
}
