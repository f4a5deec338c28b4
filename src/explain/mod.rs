//! Why an AI made a move, from its own search and evaluator.

pub mod comparison;
mod sentence;
pub mod tour;
pub mod trade;
pub mod worksheet;

use crate::chess::{Game, Move, legal_moves};
use crate::eval::Term;
use crate::player::{BuiltIn, PlayerSpec};
pub use crate::search::Candidate;
use crate::search::turochamp::TUROCHAMP;
use crate::search::{Limits, Report};
use crate::stop_flag::StopFlag;
use worksheet::Worksheet;

/// How many other moves of a selective search are scored.
const RIVALS: usize = 4;

#[derive(Clone, Debug)]
pub struct Explanation {
    pub sentence: String,
    /// Best first; the move played leads its equals. An outside engine gives only that one.
    pub candidates: Vec<Candidate>,
    /// Each term before and after the move.
    pub terms: Vec<[Term; 2]>,
    pub worksheet: Option<Worksheet>,
}

/// Explains the move in `report`, which `player` made in `game`. `None` if it is stopped first.
///
/// A search proves only that its other moves are no better, so each is searched again on its own to
/// find out by how much.
pub fn explain(
    player: &PlayerSpec,
    game: &Game,
    report: &Report,
    stop: &StopFlag,
) -> Option<Explanation> {
    let mut after = game.clone();
    after.play(report.best).ok()?;
    let terms = player.evaluator().map(|eval| {
        eval.explain(game)
            .into_iter()
            .zip(eval.explain(&after))
            .map(Into::into)
            .collect()
    });
    let searcher = player
        .built_in()
        .filter(|_| report.score.is_some())
        .map(|built_in| built_in.as_searched(report));
    let candidates = match &searcher {
        Some(searcher) if searcher.is_selective() => with_rivals(searcher, game, report, stop)?,
        Some(searcher) => {
            let mut candidates = score_every_move(searcher, game, stop)?;
            let is_played = |candidate: &Candidate| candidate.line[0] == report.best;
            candidates.sort_by(|a, b| {
                b.score
                    .rank()
                    .total_cmp(&a.score.rank())
                    .then(is_played(b).cmp(&is_played(a)))
            });
            candidates
        }
        None => report.candidates(),
    };
    let worksheet = searcher
        .filter(|searcher| *searcher.algorithm == TUROCHAMP)
        .map(|_| Worksheet::new(game, &candidates));
    let sentence = sentence::write(player, game, report.best, &candidates, worksheet.as_ref());
    Some(Explanation {
        sentence,
        candidates,
        terms: terms.unwrap_or_default(),
        worksheet,
    })
}

/// The move played as its search scored it, then the best of the rest from a search as deep. That
/// search prunes differently, so it may put one of them a little higher.
fn with_rivals(
    searcher: &BuiltIn,
    game: &Game,
    report: &Report,
    stop: &StopFlag,
) -> Option<Vec<Candidate>> {
    let mut candidates = report.candidates();
    candidates.truncate(1);
    let only_moves: Vec<Move> = legal_moves(game.board())
        .into_iter()
        .filter(|&mv| mv != report.best)
        .collect();
    if !only_moves.is_empty() {
        let nodes = Some(report.nodes.max(10_000).saturating_mul(2));
        let limits = Limits {
            stop: stop.clone(),
            only_moves,
            lines: RIVALS,
            depth: Some(report.depth.max(1)),
            nodes,
            ..Limits::default()
        };
        candidates.extend(
            searcher
                .algorithm
                .search(
                    game,
                    &searcher.settings,
                    searcher.seed.unwrap_or(0),
                    &limits,
                    &mut |_| (),
                )?
                .candidates(),
        );
    }
    (!stop.is_raised()).then_some(candidates)
}

fn score_every_move(searcher: &BuiltIn, game: &Game, stop: &StopFlag) -> Option<Vec<Candidate>> {
    let score = |mv| {
        let limits = Limits {
            stop: stop.clone(),
            only_moves: vec![mv],
            ..Limits::default()
        };
        let report = searcher.algorithm.search(
            game,
            &searcher.settings,
            searcher.seed.unwrap_or(0),
            &limits,
            &mut |_| (),
        )?;
        Some(Candidate {
            score: report.score?,
            line: report.line,
        })
    };
    legal_moves(game.board()).into_iter().map(score).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::chess::samples;
    use crate::player::OPPONENTS;

    fn explained(player: &PlayerSpec, game: &Game) -> (Report, Explanation) {
        let report = player
            .hire()
            .choose(game, &Limits::default(), &mut |_| ())
            .unwrap();
        let explanation = explain(player, game, &report, &StopFlag::default()).unwrap();
        (report, explanation)
    }

    #[test]
    fn the_networks_reason_is_never_another_mans_square() {
        let player: PlayerSpec = "modern:depth=3,seed=1".parse().unwrap();
        let (mut game, mut about_the_man) = (Game::default(), 0);
        for _ in 0..20 {
            let (report, Explanation { sentence, .. }) = explained(&player, &game);
            assert!(
                !sentence.contains("squares") && !sentence.contains("teamwork"),
                "{sentence}"
            );
            about_the_man +=
                usize::from(sentence.contains(&format!("leaving {}", report.best.from)));
            game.play(report.best).unwrap();
        }
        assert!(about_the_man > 3);
    }

    #[test]
    fn a_search_is_recorded_as_warily_as_it_was_played() {
        let game = samples::game(samples::START, "e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5");
        let player: PlayerSpec = "modern:ms=3600000,seed=1".parse().unwrap();
        let limits = Limits {
            depth: Some(8),
            ..Limits::default()
        };
        let played = player.hire().choose(&game, &limits, &mut |_| ()).unwrap();
        let BuiltIn {
            algorithm,
            settings,
            ..
        } = player.built_in().unwrap().as_searched(&played);
        let (again, _) = algorithm
            .record(&game, &settings, 1, &StopFlag::default())
            .unwrap();
        assert!(played.wary);
        assert_eq!((again.nodes, again.line), (played.nodes, played.line));
    }

    #[test]
    fn the_sentence_gives_the_real_reason() {
        let start = samples::START;
        for (player, fen, moves, sentence) in [
            (
                "random:seed=1",
                start,
                "",
                "It drew lots among its 20 legal moves.",
            ),
            (
                "greedy:seed=1",
                start,
                "",
                "It drew lots among 20 moves that score the same.",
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
                "It drew lots among 2 moves that score the same.",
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
            let written = explained(&player.parse().unwrap(), &game).1.sentence;
            assert!(written.starts_with(sentence), "{player}: {written}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(24))]

        #[test]
        fn the_move_played_heads_the_candidates_with_the_score_it_had(seed: u64, plies in 0..200usize) {
            let game = samples::random_game(seed, plies);
            prop_assume!(game.outcome().is_none());
            for opponent in &OPPONENTS[1..6] {
                let (report, explanation) = explained(&opponent.spec, &game);
                prop_assert_eq!((explanation.candidates[0].line[0], Some(explanation.candidates[0].score)), (report.best, report.score));
                prop_assert!(explanation.worksheet.is_none_or(|sheet| sheet.rows[0].mv() == report.best));
            }
        }
    }
}
