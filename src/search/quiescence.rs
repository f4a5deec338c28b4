//! Quiescence: play out the captures before scoring, so that no line ends in the middle of a trade.

use super::explorer::{Explorer, Node};
use super::observer::Observer;
use super::ordering;
use super::score::{Score, Window};
use super::walk::{MAX_PLY, Stopped};
use crate::chess::{Capture, Piece, legal_moves, rules};
use crate::eval::Evaluator;

pub fn quiesce<E: Evaluator>(
    explorer: &mut Explorer<E, impl Observer>,
    node: &Node<E>,
    mut window: Window,
) -> Result<Score, Stopped> {
    if let Some(score) = explorer.game_over(node) {
        return Ok(score);
    }
    if node.ply == MAX_PLY {
        return Ok(explorer.leaf(node));
    }
    // Nobody has to capture, so the position's own score is a floor; but a check must be answered.
    let in_check = rules::in_check(&node.board);
    let mut best = if in_check {
        Score::WORST
    } else {
        explorer.evaluate(node)
    };
    if !in_check {
        explorer.walk.observer.may_stop(best, best >= window.beta);
    }
    if best >= window.beta {
        return Ok(explorer.walk.leaf(best));
    }
    let mut moves = legal_moves(&node.board);
    if !in_check {
        moves.retain(|&mut mv| {
            mv.promotion == Some(Piece::Queen) || Capture::of(&node.board, mv).is_some()
        });
    }
    if moves.is_empty() {
        return Ok(explorer.walk.leaf(best));
    }
    // Always ordered: in any other order, a middlegame's captures can take minutes to play out.
    ordering::sort(&node.board, &mut moves);
    for (index, &mv) in moves.iter().enumerate() {
        window.alpha = window.alpha.max(best);
        let score = explorer.try_move(node, mv, window, |explorer, child| {
            quiesce(explorer, child, -window)
        })?;
        if score > best {
            best = score;
            explorer.walk.keep(node.ply, mv);
        }
        if best >= window.beta {
            explorer.walk.observer.cut(&moves[index + 1..]);
            break;
        }
    }
    Ok(best)
}
