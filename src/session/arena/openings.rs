//! The positions that games start from: generated, or read from a file.

use fastrand::Rng;

use crate::ai::algorithms::{AlgorithmExt, fixed_depth::AlphaBeta};
use crate::ai::eval::{Centipawns, EvalChoice};
use crate::ai::search::Limits;
use crate::chess::{Game, Position, legal_moves, pgn};

const PLIES: usize = 8;
/// How far below the best move an opening move may score.
const TOLERANCE: Centipawns = 35;
/// How far from zero the opening's final position may score.
const LEVEL: Centipawns = 60;

/// Generates four moves a side, each picked at random from those that a shallow search finds reasonable.
pub fn generate(rng: &mut Rng) -> Game {
    loop {
        let mut game = Game::default();
        while game.len() < PLIES && add_reasonable_move(&mut game, rng) {}
        if game.len() == PLIES
            && game.outcome().is_none()
            && judge(&game, 2, Limits::default()).abs() <= LEVEL
        {
            return game;
        }
    }
}

fn add_reasonable_move(game: &mut Game, rng: &mut Rng) -> bool {
    let floor = judge(game, 1, Limits::default()) - TOLERANCE;
    let mut moves = legal_moves(game.board());
    rng.shuffle(&mut moves);
    let reasonable = moves.into_iter().find(|&mv| {
        judge(
            game,
            1,
            Limits {
                only_moves: vec![mv],
                ..Limits::default()
            },
        ) >= floor
    });
    reasonable.is_some_and(|mv| game.play(mv).is_ok())
}

fn judge(game: &Game, depth: u8, limits: Limits) -> Centipawns {
    let report = AlphaBeta {
        depth,
        eval: EvalChoice::Pst,
        order: true,
        quiesce: true,
    }
    .search(game, 0, &limits);
    report
        .and_then(|report| report.score)
        .map_or(0, |score| score.lead(game.board()))
}

/// Reads a position from each line of EPD or FEN, or a game's main line from each game of PGN.
pub fn parse(text: &str) -> Result<Vec<Game>, String> {
    let lines = || {
        let numbered = (1..).zip(
            text.split('\n')
                .flat_map(|line| line.trim_end_matches('\r').split('\r')),
        );
        numbered
            .map(|(number, line)| (number, line.trim()))
            .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
    };
    let starts_with_placement = |line: &str| {
        line.split_whitespace()
            .next()
            .is_some_and(|word| word.matches('/').count() >= 5 && !word.contains(':'))
    };
    let openings: Vec<Game> =
        if lines().any(|(_, line)| starts_with_placement(line)) && !text.contains("[Event") {
            let read = |(number, line): (usize, &str)| {
                line.parse::<Position>()
                    .map(Game::new)
                    .map_err(|error| format!("line {number} is not a position: {error}"))
            };
            lines().map(read).collect::<Result<_, _>>()?
        } else {
            pgn::Games::new(text.as_bytes())
                .map(|record| record.map(|record| record.tree.main_line()))
                .collect::<Result<_, _>>()
                .map_err(|error| error.to_string())?
        };
    match (1..)
        .zip(&openings)
        .find_map(|(number, game)| Some((number, game.outcome()?)))
    {
        Some((number, outcome)) => Err(format!(
            "opening {number} is already over: {}",
            outcome.summary()
        )),
        None if openings.is_empty() => Err("it holds no opening".into()),
        None => Ok(openings),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn epd_and_pgn_are_told_apart() {
        let lengths = |text| {
            parse(text)
                .unwrap()
                .iter()
                .map(Game::len)
                .collect::<Vec<_>>()
        };
        assert_eq!(
            lengths(
                "# two\r\n4k3/8/8/8/8/8/4P3/4K3 w - - id \"a\";\r\n\r\n4k3/8/8/8/8/8/4P3/4K3 b – – 0 9"
            ),
            [0, 0]
        );
        assert_eq!(
            lengths("[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\"]\n1. e4 1/2-1/2\n1. d4 d5 *"),
            [1, 2]
        );
    }

    #[test]
    fn a_bad_file_is_refused_with_its_place() {
        let error = |text| parse(text).unwrap_err();
        assert!(
            error("4k3/8/8/8/8/8/4P3/4K3 w\n\n4k3/8/8/8/8/8/4K3 w")
                .starts_with("line 3 is not a position: it has 7 ranks")
        );
        assert_eq!(
            error("e4 * f3 e5 g4 Qh4 0-1"),
            "opening 2 is already over: Black wins by checkmate"
        );
        assert_eq!(error("\n"), "it holds no opening");
    }
}
