//! The mate solver, which proves the shortest forced mate or that there is none.
//!
//! Every legal move is searched for both sides, so quiet key moves, zugzwang and underpromotion cannot be
//! missed. Heuristics affect only the move order. As in composed problems, the fifty-move rule and the game's
//! earlier positions do not count.

use std::cmp::Reverse;
use std::time::Instant;

use arrayvec::ArrayVec;

use super::context::Stopped;
use super::ordering;
use crate::ai::stop_flag::StopFlag;
use crate::chess::{Board, MAX_MOVES, Move, legal_moves, rules};

/// The longest mate that may be asked for.
pub const MAX_MATE_LENGTH: u8 = 50;
const TABLE_BITS: u32 = 20;
const NODES_BETWEEN_CHECKS: u64 = 4096;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Solution {
    /// The length of the shortest forced mate.
    pub mate: Option<u8>,
    /// Every key (first move) that forces that mate. If the search is not complete, only those found so far.
    pub keys: Vec<Move>,
    /// Whether the search finished without being stopped.
    pub complete: bool,
    /// There is no mate in this many moves or fewer.
    pub ruled_out: u8,
    pub nodes: u64,
}

impl Solution {
    /// What was proved, in a sentence.
    pub fn summary(&self) -> String {
        let keys = self.keys.len();
        match (self.mate, self.complete) {
            (Some(moves), true) => tr!(search_solved, moves, keys),
            (Some(moves), false) => tr!(search_partly_solved, moves, keys),
            (None, true) => tr!(search_no_mate, moves = self.ruled_out),
            (None, false) => tr!(search_no_mate_so_far, moves = self.ruled_out),
        }
    }
}

/// The solver is looking for a mate in `moves`, and has tried `tried` first moves out of `of`.
#[derive(Clone, Copy, Debug, Default)]
pub struct SolverProgress {
    pub moves: u8,
    pub tried: usize,
    pub of: usize,
}

/// A transposition table entry for a position with the attacker to move.
#[derive(Clone, Copy, Default)]
struct TableEntry {
    key: u64,
    /// There is no mate in this many moves.
    ruled_out: u8,
    /// There is a mate within this many moves.
    proved: Option<u8>,
}

struct Prover<'a> {
    stop: &'a StopFlag,
    deadline: Option<Instant>,
    table: Vec<TableEntry>,
    /// The killer moves, indexed by the moves left: the last attack and the last defence that succeeded.
    attack_killers: Vec<Option<Move>>,
    defence_killers: Vec<Option<Move>>,
    nodes: u64,
}

/// Looks for a mate by the side to move in at most `within` moves.
pub fn solve(
    board: &Board,
    within: u8,
    stop: &StopFlag,
    deadline: Option<Instant>,
    on_progress: &mut dyn FnMut(SolverProgress),
) -> Solution {
    let killers = vec![None; usize::from(within) + 1];
    let table = vec![TableEntry::default(); 1 << TABLE_BITS.min(4 * u32::from(within))];
    let mut prover = Prover {
        stop,
        deadline,
        table,
        attack_killers: killers.clone(),
        defence_killers: killers,
        nodes: 0,
    };
    let mut solution = Solution::default();
    solution.complete = prover
        .deepen(board, within, &mut solution, on_progress)
        .is_ok();
    Solution {
        nodes: prover.nodes,
        ..solution
    }
}

impl Prover<'_> {
    fn deepen(
        &mut self,
        board: &Board,
        within: u8,
        solution: &mut Solution,
        on_progress: &mut dyn FnMut(SolverProgress),
    ) -> Result<(), Stopped> {
        let first_moves = legal_moves(board);
        for moves in 1..=within {
            for (tried, &mv) in first_moves.iter().enumerate() {
                on_progress(SolverProgress {
                    moves,
                    tried,
                    of: first_moves.len(),
                });
                let after = self.play(board, mv)?;
                if self.is_lost(&after, moves - 1)? {
                    solution.mate = Some(moves);
                    solution.keys.push(mv);
                }
            }
            if solution.mate.is_some() {
                break;
            }
            solution.ruled_out = moves;
        }
        Ok(())
    }

    #[inline]
    fn play(&mut self, board: &Board, mv: Move) -> Result<Board, Stopped> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_CHECKS)
            && (self.stop.is_raised()
                || self
                    .deadline
                    .is_some_and(|deadline| Instant::now() >= deadline))
        {
            return Err(Stopped);
        }
        let mut after = board.clone();
        after.play_unchecked(mv);
        Ok(after)
    }

    /// Whether the defender, to move, is mated now or within `moves` whatever it does.
    fn is_lost(&mut self, board: &Board, moves: u8) -> Result<bool, Stopped> {
        if moves == 0 {
            return Ok(rules::is_checkmate(board));
        }
        let mut replies = legal_moves(board);
        if replies.is_empty() {
            return Ok(rules::in_check(board));
        }
        let killer = self.defence_killers[usize::from(moves)];
        let checks = |mv: Move| {
            board
                .piece_on(mv.from)
                .is_some_and(|piece| rules::checks_directly(board, piece, mv))
        };
        replies.sort_by_cached_key(|&mv| {
            Reverse((Some(mv) == killer, checks(mv), ordering::mvv_lva(board, mv)))
        });
        for reply in replies {
            let after = self.play(board, reply)?;
            if !self.mates(&after, moves)? {
                self.defence_killers[usize::from(moves)] = Some(reply);
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether the attacker, to move, mates within `moves`.
    fn mates(&mut self, board: &Board, moves: u8) -> Result<bool, Stopped> {
        let key = board.hash();
        let index = board.hash() as usize & (self.table.len() - 1);
        let mut entry = Some(self.table[index])
            .filter(|entry| entry.key == key)
            .unwrap_or(TableEntry {
                key,
                ..TableEntry::default()
            });
        if entry.proved.is_some_and(|proved| proved <= moves) {
            return Ok(true);
        }
        if entry.ruled_out >= moves || !rules::can_mate(board, board.side_to_move()) {
            return Ok(false);
        }
        let mates = self.try_attacks(board, moves)?;
        if mates {
            entry.proved = Some(moves);
        } else {
            entry.ruled_out = moves;
        }
        self.table[index] = entry;
        Ok(mates)
    }

    /// Whether any move mates within `moves`. The killer is tried first, then the moves that leave the fewest
    /// replies.
    fn try_attacks(&mut self, board: &Board, moves: u8) -> Result<bool, Stopped> {
        let killer = self.attack_killers[usize::from(moves)];
        let mut attacks = ArrayVec::<(usize, Move), MAX_MOVES>::new();
        for mv in legal_moves(board) {
            let after = self.play(board, mv)?;
            if rules::is_checkmate(&after) {
                return Ok(true);
            }
            if moves > 1 {
                attacks.push((
                    if Some(mv) == killer {
                        0
                    } else {
                        legal_moves(&after).len()
                    },
                    mv,
                ));
            }
        }
        attacks.sort_unstable_by_key(|&(replies, _)| replies);
        for &(_, mv) in &attacks {
            let after = self.play(board, mv)?;
            if self.is_lost(&after, moves - 1)? {
                self.attack_killers[usize::from(moves)] = Some(mv);
                return Ok(true);
            }
        }
        Ok(false)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::ai::algorithms::{AlgorithmExt, fixed_depth::AlphaBeta};
    use crate::ai::search::{Limits, Score};
    use crate::chess::{notation, samples};

    fn solved(fen: &str, within: u8) -> (Option<u8>, Vec<String>) {
        let game = samples::game(fen, "");
        let solution = solve(
            game.board(),
            within,
            &StopFlag::default(),
            None,
            &mut |_| (),
        );
        assert!(solution.complete);
        let mut keys: Vec<_> = solution
            .keys
            .iter()
            .map(|&mv| notation::san(game.board(), mv))
            .collect();
        keys.sort();
        (solution.mate, keys)
    }

    #[test]
    fn it_finds_zugzwang_under_promotion_and_every_key() {
        assert_eq!(
            solved("kbK5/pp6/1P6/8/8/8/8/R7 w", 4),
            (Some(2), vec!["Ra6".into()])
        );
        assert_eq!(
            solved("8/k1P5/2K5/8/8/8/8/8 w", 3),
            (Some(2), vec!["c8=R".into()])
        );
        assert_eq!(
            solved("6k1/5ppp/8/8/8/8/8/RR2K3 w", 2),
            (Some(1), vec!["Ra8#".into(), "Rb8#".into()])
        );
    }

    #[test]
    fn stalemate_is_no_mate() {
        assert_eq!(solved("k7/P7/1K6/8/8/8/8/8 w", 5), (None, vec![]));
    }

    #[test]
    fn a_stopped_search_says_how_far_it_got() {
        let stop = StopFlag::default();
        stop.raise();
        let solution = solve(&Board::default(), MAX_MATE_LENGTH, &stop, None, &mut |_| ());
        assert_eq!(
            (solution.complete, solution.mate, solution.ruled_out),
            (false, None, 2)
        );
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(96))]

        #[test]
        fn it_agrees_with_a_full_search(seed: u64, plies in 40..200usize) {
            let game = crate::chess::Game::new(samples::random_game(seed, plies).position().clone());
            prop_assume!(game.outcome().is_none() && game.position().halfmove_clock() < 90);
            let mate = match (AlphaBeta { depth: 3, ..AlphaBeta::default() }).search(&game, 0, &Limits::default()).unwrap().score {
                Some(Score::Mate(moves @ 1..)) => Some(moves as u8),
                _ => None,
            };
            prop_assert_eq!(solve(game.board(), 2, &StopFlag::default(), None, &mut |_| ()).mate, mate);
        }
    }
}
