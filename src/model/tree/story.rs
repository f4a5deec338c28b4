//! What happened at a node of a recorded search, in sentences.

use super::Recording;
use super::recording::brief;
use crate::ai::search::Score;
use crate::ai::search::tree::{Bound, Shortcut, Tree, TreeNodeId, TreeStep, Visits};
use crate::chess::Color;
use crate::text::words;

/// Names the technique, and says what it means here. `side` is the side to move.
fn shortcut_reason(shortcut: Shortcut, side: Color) -> String {
    match shortcut {
        Shortcut::TableCutoff => tr!(tree_why_table).into(),
        Shortcut::ReverseFutility => tr!(tree_why_reverse_futility, side),
        Shortcut::NullMove => tr!(tree_why_null_move, side, other = !side),
        Shortcut::MultiCut => tr!(tree_why_multi_cut, side, other = !side),
        Shortcut::ForwardPruning => tr!(tree_why_forward_pruning, side),
        Shortcut::EndgameTable => tr!(tree_why_endgame_table).into(),
        Shortcut::Implausible => tr!(tree_why_implausible, side),
        Shortcut::Unvisited => tr!(tree_why_unvisited, side),
        Shortcut::Untried => tr!(tree_why_untried, side),
        Shortcut::Draw => tr!(tree_why_draw).into(),
    }
}

impl Recording {
    fn worth(&self, id: TreeNodeId) -> String {
        let Some(score) = self.tree.score(id).map(brief) else {
            return String::new();
        };
        match self.tree.bound(id) {
            Bound::Exact => score,
            Bound::Upper => tr!(tree_at_most, score),
            Bound::Lower => tr!(tree_at_least, score),
        }
    }

    fn story_of_visits(&self, id: TreeNodeId, Visits { prior, count }: Visits) -> String {
        let own = match id {
            Tree::ROOT => tr!(tree_visits_made, count),
            _ => tr!(
                tree_visits_got,
                name = self.name(id),
                prior = words::percentage(prior),
                count
            ),
        };
        let next = self
            .tree
            .children(id)
            .next()
            .and_then(|child| Some((child, self.tree.visits(child)?.count)));
        let below = match next {
            Some((child, most)) => tr!(tree_visits_went_on, most, name = self.name(child)),
            None => tr!(tree_visits_leaf, worth = self.worth(id)),
        };
        format!("{own} {below}")
    }

    /// A script may be wrong, so this tells what it did, and gives no reasons.
    fn story_of_script(&self, id: TreeNodeId) -> String {
        let tree = &self.tree;
        let tried = tree.children(id).count();
        let highest = tree.maximises(id);
        let worth = self.worth(id);
        let all_scored = tree.children(id).all(|child| tree.score(child).is_some());
        let mut sentences: Vec<String> = match (tree.score(id), tree.best_child(id)) {
            (None, _) => vec![tr!(tree_script_no_score).into()],
            _ if tree.is_leaf(id) => vec![tr!(tree_script_leaf, worth)],
            (_, Some(best)) if all_scored => {
                vec![tr!(
                    tree_script_took,
                    tried,
                    highest,
                    name = self.name(best),
                    worth
                )]
            }
            _ if all_scored => vec![
                tr!(tree_script_reported, tried, worth),
                tr!(tree_script_not_the_best, highest),
            ],
            _ => vec![tr!(tree_script_reported, tried, worth)],
        };
        if let Some(Score::Cp(cp)) = tree.score(id)
            && cp != 0
            && !highest
        {
            let number = words::typeset(&(-cp).to_string());
            sentences.push(tr!(tree_script_own_number, side = self.chooser(1), number));
        }
        let count = tree.pruned(id).len();
        if count > 0 {
            sentences.push(match tree.shortcut(id) {
                Some(_) => tr!(tree_script_untried, count),
                None => tr!(tree_script_cutoff, count),
            });
        }
        sentences.join(" ")
    }

    /// A heading and a few sentences on the node, as it stood at `step`.
    pub fn story(&self, id: TreeNodeId, step: TreeStep) -> (&'static str, String) {
        let tree = &self.tree;
        let ply = self.tree.ply(id);
        let side = self.chooser(ply);
        let other = !side;
        let highest = self.wants_highest(ply);
        if let Some(visits) = tree.visits(id) {
            return (tr!(tree_heading_visits), self.story_of_visits(id, visits));
        }
        if tree.is_scripted && tree.left_at(id) <= step {
            return (tr!(tree_heading_script), self.story_of_script(id));
        }
        if tree.left_at(id) > step {
            let wish = tr!(tree_wants, side, highest);
            let so_far = tree
                .best_child_at(id, step)
                .filter(|&best| tree.score(best).is_some())
                .map_or(tr!(tree_none_scored).into(), |best| {
                    tr!(
                        tree_best_so_far,
                        name = self.name(best),
                        worth = self.worth(best)
                    )
                });
            return (tr!(tree_heading_searching), format!("{wish} {so_far}"));
        }
        let worth = self.worth(id);
        let count = tree.pruned(id).len();
        let tried = tree.children(id).count();
        let best = tree
            .best_child(id)
            .map(|best| match self.chosen.get(ply + 1) {
                Some(&next) if self.chosen[ply] == id => next,
                _ => best,
            });
        if let (Some(Shortcut::Implausible), Some(best)) = (tree.shortcut(id), best) {
            let sentences = [
                tr!(tree_follows_plausible, side, tried, others = count),
                tr!(tree_best_plausible, highest, name = self.name(best), worth),
            ];
            return (tr!(tree_heading_score), sentences.join(" "));
        }
        if let Some(shortcut) = tree
            .shortcut(id)
            .filter(|&shortcut| shortcut != Shortcut::ForwardPruning || best.is_none())
        {
            let sentences = [shortcut_reason(shortcut, side), tr!(tree_counts_as, worth)];
            return (tr!(tree_heading_no_further), sentences.join(" "));
        }
        if let (Some(Shortcut::ForwardPruning), Some(best)) = (tree.shortcut(id), best) {
            let text = tr!(
                tree_left_out_on_a_guess,
                side,
                name = self.name(best),
                worth
            );
            return (tr!(tree_heading_cut), text);
        }
        if let (1.., Some(reply)) = (count, tree.children(id).last()) {
            let already = match tree.alternative(id) {
                Some(alternative) => tr!(
                    tree_already_has,
                    other,
                    line = self.line(alternative).join(" "),
                    worth = self.worth(alternative)
                ),
                None => tr!(tree_can_stop_earlier, other),
            };
            let refutation = tr!(
                tree_refuted,
                name = self.name(id),
                side,
                reply = self.name(reply),
                worth = self.worth(reply),
                count
            );
            return (tr!(tree_heading_cut), format!("{already} {refutation}"));
        }
        let text = match (best, self.game_at(id).outcome()) {
            (Some(best), _) => {
                let name = self.name(best);
                let choice = if tree.stand_pat(id) {
                    tr!(tree_takes_of_captures, side, highest, count = tried, name)
                } else {
                    tr!(tree_takes_of_moves, side, highest, count = tried, name)
                };
                [choice, tr!(tree_so_it_is_worth, worth)].join(" ")
            }
            _ if tree.is_cut_short(id) => tr!(tree_no_room, worth),
            (None, Some(outcome)) => tr!(tree_game_over, outcome = outcome.summary(), worth),
            _ if tree.bound(id) != Bound::Exact => {
                tr!(tree_enough_without_capture, side, worth, other)
            }
            _ if !tree.is_leaf(id) => tr!(tree_no_good_capture, side, worth),
            _ => tr!(tree_line_ends, worth),
        };
        (tr!(tree_heading_score), text)
    }
}
