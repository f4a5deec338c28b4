//! A tree of moves in reading order: the main line, with each variation after the move that it replaces.

use super::move_tree::NodeId;
use super::{Color, MoveTree, NULL_MOVE, Position, notation};

#[derive(Clone, Debug, PartialEq)]
pub struct OutlineEntry {
    pub node: NodeId,
    pub san: String,
    pub number: u16,
    pub mover: Color,
    /// How many half-moves come before it.
    pub ply: usize,
    /// How many variations deep it is, which is zero on the main line.
    pub depth: usize,
    pub starts_variation: bool,
}

pub fn of(tree: &MoveTree) -> Vec<OutlineEntry> {
    enum Task {
        /// Lists one move.
        Write(NodeId, bool),
        /// Lists what follows a move.
        Continue(NodeId),
    }
    let mut entries = Vec::new();
    let mut tasks: Vec<(Task, Position, usize, usize)> =
        vec![(Task::Continue(MoveTree::ROOT), tree.start().clone(), 0, 0)];
    while let Some((task, position, ply, depth)) = tasks.pop() {
        match task {
            Task::Write(node, starts_variation) => {
                let mv = tree.node(node).mv;
                let board = position.board();
                let san = if mv == NULL_MOVE {
                    "--".into()
                } else {
                    notation::san(board, mv)
                };
                entries.push(OutlineEntry {
                    node,
                    san,
                    number: board.fullmove_number(),
                    mover: position.mover(),
                    ply,
                    depth,
                    starts_variation,
                });
            }
            Task::Continue(parent) => {
                let children: Vec<NodeId> = tree.children(parent).collect();
                let go_on = |child, depth| {
                    Some((
                        Task::Continue(child),
                        position.after(tree.node(child).mv)?,
                        ply + 1,
                        depth,
                    ))
                };
                // The stack is last in, first out, so everything is pushed in reverse.
                tasks.extend(children.first().and_then(|&main| go_on(main, depth)));
                for &other in children.iter().skip(1).rev() {
                    tasks.extend(go_on(other, depth + 1));
                    tasks.push((Task::Write(other, true), position.clone(), ply, depth + 1));
                }
                tasks.extend(
                    children
                        .first()
                        .map(|&main| (Task::Write(main, false), position, ply, depth)),
                );
            }
        }
    }
    entries
}

#[cfg(test)]
mod tests {
    use crate::chess::pgn::read_first;

    #[test]
    fn a_variation_follows_the_move_that_it_replaces() {
        let record = read_first("1. e4 e5 (1... c5 2. Nf3 (2. c3) d6) (1... e6) 2. Nf3 *").unwrap();
        let listed: Vec<_> = super::of(&record.tree)
            .iter()
            .map(|entry| format!("{}{}", entry.depth, entry.san))
            .collect();
        assert_eq!(listed.join(" "), "0e4 0e5 1c5 1Nf3 2c3 1d6 1e6 0Nf3");
    }
}
