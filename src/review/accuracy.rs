//! Accuracy, by the method that lichess publishes, so that the figures compare.

/// A move's accuracy from 0 to 100, from the percentage points of winning chances that it lost. The last point
/// allows for the analysis being imperfect.
pub fn of_move(loss: f64) -> f64 {
    (103.1668 * (-0.04354 * loss).exp() - 3.1669 + 1.0).clamp(0.0, 100.0)
}

/// The weight of the move played at `ply`: the standard deviation of the winning chances around it, so that
/// moves count for more where the game swings. `chances` has a figure for each position.
pub fn weight(chances: &[f64], ply: usize) -> f64 {
    let size = ((chances.len() - 1) / 10).clamp(2, 8).min(chances.len());
    let window = &chances[(ply + 2).saturating_sub(size)..][..size];
    let mean = window.iter().sum::<f64>() / size as f64;
    let variance = window
        .iter()
        .map(|chance| (chance - mean).powi(2))
        .sum::<f64>()
        / size as f64;
    variance.sqrt().clamp(0.5, 12.0)
}

/// A side's accuracy, from its moves' accuracies and weights: half-way between their weighted mean and their
/// harmonic mean.
pub fn of_game(moves: &[(f64, f64)]) -> Option<f64> {
    let sum = |term: fn(f64, f64) -> f64| {
        moves
            .iter()
            .map(|&(accuracy, weight)| term(accuracy, weight))
            .sum::<f64>()
    };
    let weighted = sum(|accuracy, weight| accuracy * weight) / sum(|_, weight| weight);
    let harmonic = moves.len() as f64 / sum(|accuracy, _| accuracy.max(1.0).recip());
    (!moves.is_empty()).then(|| weighted.midpoint(harmonic))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_figures_are_those_worked_out_from_the_formulas() {
        assert_eq!(
            [0.0, 10.0, 100.0].map(|loss| of_move(loss).round()),
            [100.0, 65.0, 0.0]
        );
        assert_eq!(
            [0, 1, 2].map(|ply| weight(&[50.0, 50.0, 40.0, 90.0], ply)),
            [0.5, 5.0, 12.0]
        );
        // The weighted mean is 62.5, and the harmonic mean is 66.7.
        assert_eq!(
            of_game(&[(100.0, 1.0), (50.0, 3.0)]).map(f64::round),
            Some(65.0)
        );
    }
}
