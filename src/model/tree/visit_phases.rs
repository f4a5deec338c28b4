//! The four phases of one visit of a Monte Carlo tree search, in words.

use crate::ai::search::tree::{VisitChoice, VisitLog};
use crate::chess::{Game, Move, notation};
use crate::text::words;

fn figure(value: f32) -> String {
    words::typeset(&format!("{value:+.2}"))
}

/// Says which term chose the visit's first move.
fn reason(game: &Game, first: &VisitChoice) -> String {
    let name = |mv| notation::san(game.board(), mv);
    let own = name(first.mv);
    if first.is_first {
        return tr!(
            tree_visit_first,
            own,
            prior = words::percentage(first.visits.prior)
        );
    }
    let mut sentences = vec![tr!(
        tree_visit_sum,
        own,
        value = figure(first.value),
        bonus = figure(first.bonus)
    )];
    let is_guess = first.visits.count == 0;
    match first.overruled {
        Some((other, value)) => {
            if is_guess {
                sentences.push(tr!(tree_visit_guess).into());
            }
            sentences.push(tr!(
                tree_visit_by_bonus,
                other = name(other),
                value = figure(value)
            ));
        }
        None if is_guess => sentences.push(tr!(tree_visit_unvisited).into()),
        None => sentences.push(tr!(tree_visit_by_value).into()),
    }
    sentences.join(" ")
}

/// Each phase's name, and what the visit did in it.
pub fn phases(game: &Game, log: &VisitLog) -> Option<[(&'static str, String); 4]> {
    let first = log.choices.first()?;
    let line: Vec<Move> = log.choices.iter().map(|choice| choice.mv).collect();
    let written = game.position().numbered_line(&line);
    let value = figure(log.value);
    let side = game.mover();
    let expansion = match log.choices.last()?.visits.count {
        0 => tr!(tree_visit_joins, line = written),
        _ => tr!(tree_visit_adds_nothing, line = written),
    };
    let evaluation = match (log.is_result, log.is_by_playout) {
        (true, _) => tr!(tree_visit_game_over, value, side),
        (_, true) => tr!(tree_visit_playout, value, side),
        _ => tr!(tree_visit_network, value, side),
    };
    let backup = tr!(
        tree_visit_mean,
        own = notation::san(game.board(), first.mv),
        mean = figure(log.mean_after),
        count = u64::from(first.visits.count) + 1
    );
    Some([
        (tr!(tree_phase_select), reason(game, first)),
        (tr!(tree_phase_expand), expansion),
        (tr!(tree_phase_evaluate), evaluation),
        (tr!(tree_phase_back_up), backup),
    ])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::algorithms::mcts::Mcts;
    use crate::chess::samples;

    #[test]
    fn a_noted_visit_is_the_one_that_the_search_makes_and_its_figures_add_up() {
        let game = samples::game(samples::START, "e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 d5 exd5 Nxd5");
        let [mut plain, mut noted] = [(); 2].map(|()| Mcts::default().begin(&game, 0));
        let mut reasons = String::new();
        for _ in 0..200 {
            plain.visit();
            noted.noted_visit();
            let log = noted.log.clone().unwrap();
            let first = log.choices[0];
            let before = first.visits.count as f32;
            assert!(
                (log.mean_after * (before + 1.0) - first.value * before - log.value).abs() < 1e-3
            );
            reasons += &phases(&game, &log).unwrap()[0].1;
        }
        assert_eq!(plain.branches(), noted.branches());
        assert!(reasons.contains("The bonus chose it") && reasons.contains("The value chose it"));
    }
}
