//! El Ajedrecista, Leonardo Torres Quevedo's automaton of 1912. It mates with king and rook against king by six rules,
//! and never looks ahead.

use super::{About, Algorithm};
use crate::ai::explain::{Explanation, PlayedMove};
use crate::ai::search::{Listeners, Report, SearchTask};
use crate::chess::{Board, Game, Move, Piece, Square};
use crate::language::Phrase;

fn six_rules() -> [Phrase; 6] {
    [
        phrase!(why_torres_wing),
        phrase!(why_torres_rook_nearer),
        phrase!(why_torres_king_nearer),
        phrase!(why_torres_wait),
        phrase!(why_torres_across),
        phrase!(why_torres_check),
    ]
}

#[derive(Clone, Debug, PartialEq)]
pub struct Torres;

/// Returns the index of the first rule that applies, and its move. Returns `None` outside the machine's own ending.
fn decide(board: &Board) -> Option<(usize, Move)> {
    let side = board.side_to_move();
    if board.occupied().len() != 3 {
        return None;
    }
    let rook = board.colored_pieces(side, Piece::Rook).next_square()?;
    let king = board.king(side);
    let lone = board.king(!side);
    let file = |square: Square| square.file() as i8;
    let rank = |square: Square| square.rank() as i8;
    // The original drives the lone king down the board. Ours goes whichever way the rook has fenced it.
    let forward = (rank(lone) - rank(rook)).signum();
    let [from_rook, from_king] = [rook, king].map(|square| forward * (rank(lone) - rank(square)));
    let wing = |square| match file(square) {
        0..=2 => -1,
        3..=4 => 0,
        _ => 1,
    };
    if from_rook == 0 || from_king <= from_rook || (2..=5).contains(&file(rook)) {
        return None;
    }
    let across = file(lone) - file(king);
    let (rule, from, files, ranks) = match across {
        _ if wing(lone) == wing(rook) => {
            (0, rook, if wing(rook) < 0 { 7 } else { 0 } - file(rook), 0)
        }
        _ if from_rook > 1 => (1, rook, 0, forward),
        _ if from_king > 2 => (2, king, 0, forward),
        _ if across % 2 != 0 => (3, rook, (file(rook) ^ 1) - file(rook), 0),
        0 => (5, rook, 0, forward),
        _ => (4, king, across.signum(), 0),
    };
    let mv = Move {
        from,
        to: from.try_offset(files, ranks)?,
        promotion: None,
    };
    board.is_legal(mv).then_some((rule, mv))
}

impl Algorithm for Torres {
    fn about(&self) -> About {
        About {
            name: "torres",
            label: tr!(stored_player_name_torres),
            phrase: tr!(players_torres_phrase),
            summary: tr!(players_torres_summary),
        }
    }

    fn choose(&self, task: SearchTask, _: Listeners) -> Report {
        let own = decide(task.game.board())
            .map(|(_, mv)| mv)
            .filter(|mv| task.moves.contains(mv));
        Report::unscored(own.unwrap_or(task.moves[0]))
    }

    fn explain(&self, played: &PlayedMove) -> Option<Explanation> {
        let fired = decide(played.game.board())
            .filter(|&(_, mv)| mv == played.report.best)
            .map(|(rule, _)| rule);
        let sentence = match fired {
            Some(rule) => phrase!(why_torres_rule, rule = rule + 1),
            None => phrase!(why_torres_no_rule),
        };
        Some(Explanation {
            rules: (0..)
                .zip(six_rules())
                .map(|(index, rule)| (rule, fired == Some(index)))
                .collect(),
            ..Explanation::new(sentence)
        })
    }

    fn refusal(&self, game: &Game) -> Option<Phrase> {
        decide(game.board())
            .is_none()
            .then(|| phrase!(players_torres_refusal))
    }

    fn our_choices(&self) -> Option<&'static str> {
        Some(tr!(players_torres_choices))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::chess::{legal_moves, rules, samples};

    /// The most moves that it needs against any defence, with no fifty-move rule. It panics if one escapes.
    fn longest(board: &Board, known: &mut HashMap<u64, Option<u32>>) -> u32 {
        if let Some(moves) = known.get(&board.hash()) {
            return moves.expect("the lone king has found a way round in a circle");
        }
        known.insert(board.hash(), None);
        let mut after = board.clone();
        after.play(decide(board).expect("no rule gives a legal move").1);
        after.set_halfmove_clock(0);
        let replies = legal_moves(&after).into_iter().map(|reply| {
            let mut next = after.clone();
            next.play(reply);
            longest(&next, known)
        });
        let moves = 1 + replies.max().unwrap_or_else(|| {
            assert!(rules::in_check(&after), "stalemate in {after}");
            0
        });
        known.insert(board.hash(), Some(moves));
        moves
    }

    #[test]
    fn it_mates_against_every_defence_from_each_of_its_42_starts() {
        let mut known = HashMap::new();
        let mut lengths = HashMap::new();
        for square in Square::ALL
            .into_iter()
            .filter(|square| (square.rank() as u8) < 6 && square.file() as u8 != 1)
        {
            let mut ranks = vec!["8".to_owned(); 6];
            ranks[5 - square.rank() as usize] =
                format!("{}k{}", square.file() as u8, 7 - square.file() as u8).replace('0', "");
            let game = samples::game(&format!("K7/1R6/{} w", ranks.join("/")), "");
            lengths.insert(square, longest(game.board(), &mut known));
        }
        assert_eq!(
            (lengths.len(), lengths[&Square::H1], lengths[&Square::D6]),
            (42, 42, 66)
        );
        assert_eq!(
            longest(
                samples::game("7K/8/8/8/8/8/1r6/k7 b", "").board(),
                &mut known
            ),
            42
        );
    }

    #[test]
    fn it_refuses_any_other_position() {
        let refuses = |fen| Torres.refusal(&samples::game(fen, "")).is_some();
        assert!(!refuses("K7/1R6/8/8/8/8/8/7k w - - 0 1"));
        assert!(
            [
                samples::START,
                "K7/Q7/8/8/8/8/8/7k w",
                "K7/3R4/8/8/8/8/8/7k w",
                "R7/K7/8/8/8/8/8/7k w",
                "K7/1R6/8/8/8/8/8/7k b"
            ]
            .into_iter()
            .all(refuses)
        );
    }
}
