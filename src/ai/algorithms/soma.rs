//! SOMA, John Maynard Smith's paper machine of 1961. It looks one half-move ahead, and adds up material, squares
//! attacked and threats. Its points are tenths of a pawn.

use super::{About, Algorithm};
use crate::ai::eval::{Term, material, sign};
use crate::ai::explain::worksheet::{Part, Worksheet, WorksheetRow};
use crate::ai::explain::{Comparison, ExpectedLine, Explanation, PlayedMove, TieBreak};
use crate::ai::search::{Candidate, Listeners, Report, Score, SearchTask, exchange};
use crate::chess::{BitBoard, Board, Color, Game, Move, Piece, legal_moves, piece_at, rules};
use crate::language::{Phrase, Wording};
use crate::text::words;

const KING: i32 = 1000;
/// What a threat counts for, unless it is the one that will be carried out.
const THREAT: i32 = 5;
const CENTRE: BitBoard = BitBoard(0x0000_0018_1800_0000);

/// The name and the rule of each part of a move's sum.
fn described_parts() -> [[Phrase; 2]; 4] {
    [
        [phrase!(why_soma_material), phrase!(why_soma_material_rule)],
        [phrase!(why_soma_squares), phrase!(why_soma_squares_rule)],
        [phrase!(why_soma_danger), phrase!(why_soma_danger_rule)],
        [phrase!(why_soma_threats), phrase!(why_soma_threats_rule)],
    ]
}

#[derive(Clone, Debug, PartialEq)]
pub struct Soma;

fn squares(board: &Board, side: Color) -> i32 {
    let beside_king = rules::attacks(Piece::King, !side, board.king(!side), BitBoard::EMPTY);
    let worth = |from| {
        let attacked = rules::attacks(piece_at(board, from), side, from, board.occupied());
        attacked.len()
            + ((attacked & CENTRE) - beside_king).len()
            + 2 * (attacked & beside_king).len()
    };
    board.colors(side).iter().map(worth).sum::<u32>() as i32
}

/// The swap-off value of each of a side's pieces that has one, the highest first.
fn swap_offs(board: &Board, side: Color) -> Vec<i32> {
    let swap_off = |square| match piece_at(board, square) {
        Piece::King if side == board.side_to_move() && rules::in_check(board) => KING,
        _ => exchange::loss_on(board, square) / 10,
    };
    let mut values: Vec<i32> = board
        .colors(side)
        .iter()
        .map(swap_off)
        .filter(|&value| value > 0)
        .collect();
    values.sort_by(|a, b| b.cmp(a));
    values
}

/// A move's figure for each of the [`described_parts`].
fn parts(board: &Board, mv: Move) -> [i32; 4] {
    let side = board.side_to_move();
    let mut after = board.clone();
    after.play_unchecked(mv);
    let others = |values: &[i32]| THREAT * (values.len() as i32 - 1);
    let own = swap_offs(&after, side);
    let theirs = swap_offs(&after, !side);
    [
        (material::lead(&after, side) - material::lead(board, side)) / 10
            + KING * i32::from(rules::is_checkmate(&after)),
        squares(&after, side) - squares(board, side),
        own.first().map_or(0, |highest| -highest - others(&own)),
        theirs
            .get(1)
            .map_or(THREAT * theirs.len() as i32, |second| {
                second + others(&theirs)
            }),
    ]
}

fn sum(board: &Board, mv: Move) -> i32 {
    parts(board, mv).into_iter().sum()
}

impl Algorithm for Soma {
    fn about(&self) -> About {
        About {
            name: "soma",
            label: tr!(stored_player_name_soma),
            phrase: tr!(players_soma_phrase),
            summary: tr!(players_soma_summary),
        }
    }

    fn choose(&self, task: SearchTask, _: Listeners) -> Report {
        let board = task.game.board();
        let allowed = if task.limits.stop.is_raised() {
            0
        } else {
            task.limits.nodes.unwrap_or(u64::MAX)
        };
        let tried = &task.moves[..allowed.min(task.moves.len() as u64) as usize];
        // The moves are already shuffled, which is its coin.
        let Some((best, points)) = tried
            .iter()
            .rev()
            .map(|&mv| (mv, sum(board, mv)))
            .max_by_key(|&(_, points)| points)
        else {
            return Report::unscored(task.moves[0]);
        };
        let lead = material::lead(board, board.side_to_move()) + 10 * points;
        Report {
            score: Some(if points > KING / 2 {
                Score::Mate(1)
            } else {
                Score::Cp(lead)
            }),
            depth: 1,
            nodes: tried.len() as u64,
            leaves: tried.len() as u64,
            ..Report::unscored(best)
        }
    }

    fn explain(&self, played: &PlayedMove) -> Option<Explanation> {
        let board = played.game.board();
        let best = played.report.best;
        let mut moves = legal_moves(board);
        moves.sort_by_cached_key(|&mv| (-sum(board, mv), mv != best));
        let figure = |points: i32| Wording::new(move || words::signed(points));
        let row = |&mv: &Move| {
            let part = |([name, detail], points): ([Phrase; 2], i32)| Part {
                name: name.into(),
                figure: figure(points),
                detail: detail.into(),
                matters: points != 0,
            };
            WorksheetRow {
                pv: vec![mv],
                figures: vec![figure(sum(board, mv))],
                story: phrase!(why_soma_points).into(),
                parts: described_parts()
                    .into_iter()
                    .zip(parts(board, mv))
                    .map(part)
                    .collect(),
            }
        };
        let points = sum(board, best);
        let sentence = match moves.iter().filter(|&&mv| sum(board, mv) == points).count() {
            1 => phrase!(why_soma_highest, sum = words::signed(points)),
            equals => phrase!(why_soma_tie, sum = words::signed(points), equals),
        };
        Some(Explanation {
            worksheet: Some(Worksheet {
                headings: vec![phrase!(why_soma_sum).into()],
                help: phrase!(why_soma_help).into(),
                rows: moves.iter().map(row).collect(),
            }),
            ..Explanation::new(played.obvious_reason().unwrap_or_else(|| sentence.into()))
        })
    }

    fn compare(&self, game: &Game, candidates: [Candidate; 2]) -> Comparison {
        let board = game.board();
        let side = game.mover();
        let line = |candidate: Candidate| {
            let mut cps = parts(board, candidate.pv[0]).map(|points| 10 * points);
            cps[0] += material::lead(board, side);
            let names = [
                "material",
                "squares_attacked",
                "pieces_in_danger",
                "threats",
            ];
            ExpectedLine::new(game, candidate, |end| {
                names
                    .into_iter()
                    .zip(cps)
                    .map(|(name, cp)| Term::on_king(name, end.board(), side, sign(side) * cp))
                    .collect()
            })
        };
        Comparison::new(game, candidates.map(line))
    }

    fn tie_break(&self) -> TieBreak {
        TieBreak::Random
    }

    fn our_choices(&self) -> Option<&'static str> {
        Some(tr!(players_soma_choices))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::{historic, notation};

    fn best_moves(board: &Board) -> Vec<String> {
        let moves = legal_moves(board);
        let highest = legal_moves(board).iter().map(|&mv| sum(board, mv)).max();
        let mut best: Vec<String> = moves
            .iter()
            .filter(|&&mv| Some(sum(board, mv)) == highest)
            .map(|&mv| notation::san(board, mv))
            .collect();
        best.sort();
        best
    }

    #[test]
    fn it_agrees_with_the_article_of_1961() {
        let game = historic::landmark("SOMA").unwrap().tree.main_line();
        assert_eq!(
            best_moves(game.start().board()),
            ["Nc3", "Nf3", "d4", "e3", "e4"]
        );
        assert_eq!(sum(game.start().board(), game.moves()[0]), 8);
        assert_eq!(best_moves(game.position_at(45).board()), ["Bh2+"]);
        let differs = |(_, (at, mv)): &(usize, (&crate::chess::Position, Move))| {
            !best_moves(at.board()).contains(&notation::san(at.board(), *mv))
        };
        let others: Vec<usize> = (1..)
            .zip(game.steps().step_by(2))
            .filter(differs)
            .map(|(number, _)| number)
            .collect();
        assert_eq!(others, [2, 3, 7, 11, 12, 24, 27]);
    }
}
