//! What a new leaf is worth to its side to move, from -1 (lost) to 1 (won).

use fastrand::Rng;

use crate::ai::eval::nnue::{NNUE, Network};
use crate::ai::eval::{Centipawns, Evaluator, sign};
use crate::ai::search::{exchange, ordering};
use crate::chess::{Board, MoveList, legal_moves, rules};

pub type State = <Network as Evaluator>::State;

/// The lead, in the network's centipawns, that is worth a half. The curve flattens slowly, so that a won game can
/// still be made more won.
const HALF_WON: f32 = 300.0;
pub const MOST_CAPTURES: usize = 8;
const LONGEST_PLAYOUT: usize = 200;
const MATED: Centipawns = -20_000;

pub fn to_centipawns(value: f32) -> Centipawns {
    (HALF_WON * value / (1.0 - value.abs()).max(0.03)).round() as Centipawns
}

/// The network knows only quiet positions, so the captures are played out first. `states` starts with the leaf's.
pub fn by_network(board: &Board, states: &mut [State]) -> f32 {
    let lead = quiesce(board, &mut states[..=MOST_CAPTURES], MATED, -MATED) as f32;
    lead / (lead.abs() + HALF_WON)
}

fn quiesce(
    board: &Board,
    states: &mut [State],
    mut alpha: Centipawns,
    beta: Centipawns,
) -> Centipawns {
    let Some((state, deeper)) = states.split_first_mut() else {
        return 0;
    };
    let must_evade = rules::in_check(board) && !deeper.is_empty();
    let mut best = if must_evade {
        MATED
    } else {
        sign(board.side_to_move()) * NNUE.score(state, board)
    };
    if best >= beta || deeper.is_empty() {
        return best;
    }
    let mut moves = MoveList::new();
    board.generate_moves(|mut own| {
        if !must_evade {
            own.to &= board.colors(!board.side_to_move());
        }
        moves.extend(
            own.into_iter()
                .filter(|&mv| must_evade || exchange::gains_at_least(board, mv, 0)),
        );
        false
    });
    ordering::sort(board, &mut moves);
    for mv in moves {
        alpha = alpha.max(best);
        let mut next = board.clone();
        next.play_unchecked(mv);
        NNUE.advance(state, board, mv, &mut deeper[0]);
        best = best.max(-quiesce(&next, deeper, -beta, -alpha));
        if best >= beta {
            break;
        }
    }
    best
}

/// Plays random moves to the end of the game. One that is too long counts as a draw.
pub fn by_playout(board: &Board, rng: &mut Rng) -> f32 {
    let side = board.side_to_move();
    let mut board = board.clone();
    for _ in 0..LONGEST_PLAYOUT {
        match rng.choice(legal_moves(&board)) {
            Some(mv) => board.play_unchecked(mv),
            None if rules::in_check(&board) => {
                return if board.side_to_move() == side {
                    -1.0
                } else {
                    1.0
                };
            }
            None => break,
        }
    }
    0.0
}
