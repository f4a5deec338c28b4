//! A lecture on a small tree: its search as steps that can be shown one by one, and the ways to change the tree.

use std::collections::HashMap;

use crate::ai::search::small_tree::{Event, SmallTree, Spot};
use crate::language::Phrase;
use crate::text::words;

/// Each with its shape, and leaves that give cutoffs. The second has both kinds.
pub const TREES: [(&[usize], &[i32]); 3] = [
    (&[3, 3], &[4, 7, 5, 2, 8, 6, 9, 6, 3]),
    (&[2, 2, 2], &[3, 5, 6, 9, 1, 2, 8, 4]),
    (
        &[2, 2, 2, 2],
        &[4, 6, 3, 8, 7, 5, 9, 1, 2, 7, 1, 5, 6, 8, 3, 9],
    ),
];
pub const LEAF_SCORES: std::ops::RangeInclusive<i32> = -99..=99;

/// A line of the pseudocode. Those with a flag are MAX's if it is true, and otherwise MIN's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeLine {
    Heading,
    Leaf,
    Side(bool),
    Begin(bool),
    Loop(bool),
    Take(bool),
    Cut(bool),
    Narrow(bool),
    Return,
}

/// The pseudocode, as textbooks write it. Our own is the same search, folded into one half by negating the scores.
pub fn pseudocode(prunes: bool) -> Vec<(CodeLine, String)> {
    let bounds = if prunes { ", α, β" } else { "" };
    let mut lines = Vec::new();
    let mut add = |line: CodeLine, depth: usize, text: &str| {
        lines.push((line, "  ".repeat(depth) + text));
    };
    add(CodeLine::Heading, 0, &tr!(lecture_code_heading, bounds));
    add(CodeLine::Leaf, 1, tr!(lecture_code_leaf));
    for (max, side, start, pick, test, own) in [
        (true, tr!(lecture_code_if_max), "−∞", "max", "≥ β", "α"),
        (false, tr!(lecture_code_else), "+∞", "min", "≤ α", "β"),
    ] {
        add(CodeLine::Side(max), 1, side);
        add(CodeLine::Begin(max), 2, &tr!(lecture_code_begin, start));
        add(CodeLine::Loop(max), 2, tr!(lecture_code_loop));
        add(
            CodeLine::Take(max),
            3,
            &tr!(lecture_code_take, pick, bounds),
        );
        if prunes {
            add(CodeLine::Cut(max), 3, &tr!(lecture_code_cut, test));
            add(
                CodeLine::Narrow(max),
                3,
                &tr!(lecture_code_narrow, own, pick),
            );
        }
    }
    add(CodeLine::Return, 1, tr!(lecture_code_return));
    lines
}

/// What is known of a node that the search has reached.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Known {
    /// Alpha and beta.
    pub bounds: [f64; 2],
    pub best: Option<f64>,
    pub is_finished: bool,
    /// Whether anything below it was skipped.
    skips_some: bool,
    /// Alpha and beta as they were handed down.
    given: [f64; 2],
}

impl Known {
    /// What it is worth once it has finished with this score: "5", or "at most 5".
    fn worth(&self, value: f64) -> Phrase {
        let score = number(value);
        match self.skips_some {
            true if value <= self.given[0] => phrase!(tree_at_most, score),
            true if value >= self.given[1] => phrase!(tree_at_least, score),
            _ => phrase!(lecture_exactly, score),
        }
    }

    /// Its score, with ≤ or ≥ if that is all that the search knows.
    pub fn figure(&self, spot: Spot) -> String {
        let Some(best) = self.best else {
            return "?".into();
        };
        let sign = match self.is_finished {
            false if spot.maximises() => "≥",
            false => "≤",
            true if self.skips_some && best <= self.given[0] => "≤",
            true if self.skips_some && best >= self.given[1] => "≥",
            true => "",
        };
        // Until it has finished, a score outside its window says nothing sure of it.
        let is_sure = self.is_finished
            || !self.skips_some
            || (self.given[0] < best && best < self.given[1])
            || spot.maximises() == (best >= self.given[1]);
        if is_sure {
            format!("{sign}{}", number(best))
        } else {
            "?".into()
        }
    }
}

pub struct LectureStep {
    pub at: Spot,
    pub line: CodeLine,
    pub sentence: Phrase,
    /// What the class can be asked before the step is shown.
    pub question: Option<Phrase>,
    pub known: HashMap<Spot, Known>,
    /// The nodes that have been cut off, but not those below them.
    pub cut: Vec<Spot>,
}

pub fn number(value: f64) -> String {
    match value {
        f64::INFINITY => "+∞".into(),
        f64::NEG_INFINITY => "−∞".into(),
        _ => words::typeset(&value.to_string()),
    }
}

/// Inner nodes have letters, level by level.
pub fn letter(tree: &SmallTree, spot: Spot) -> char {
    let before: usize = (0..spot.level).map(|level| tree.width_at(level)).sum();
    // In a sentence, a node called I would read as the speaker.
    let mut letters = ('A'..='Z').filter(|&letter| letter != 'I');
    letters.nth(before + spot.index).unwrap_or('Z')
}

pub fn side(spot: Spot) -> &'static str {
    if spot.maximises() { "MAX" } else { "MIN" }
}

pub fn steps(tree: &SmallTree, prunes: bool) -> Vec<LectureStep> {
    let mut teller = Teller {
        tree,
        prunes,
        known: HashMap::new(),
        cut: Vec::new(),
        steps: Vec::new(),
    };
    let events = tree.search(Spot::ROOT, prunes);
    let mut events = events.iter().peekable();
    while let Some(event) = events.next() {
        match *event {
            Event::Enter(spot, bounds) => teller.enter(spot, bounds),
            Event::Return(spot, value) => {
                teller.finish(spot, value);
                let Some(parent) = tree.parent(spot) else {
                    continue;
                };
                teller.take(
                    parent,
                    spot,
                    value,
                    events.next_if_eq(&&Event::NewBest(parent)).is_some(),
                );
                match events.peek() {
                    _ if !prunes => {}
                    Some(Event::Cut(skipped)) => teller.cut_off(parent, skipped),
                    next => teller.go_on(parent, matches!(next, Some(Event::Enter(..)))),
                }
            }
            Event::NewBest(_) | Event::Cut(_) => {}
        }
    }
    teller.steps
}

/// Turns the search's events into steps.
struct Teller<'a> {
    tree: &'a SmallTree,
    prunes: bool,
    known: HashMap<Spot, Known>,
    cut: Vec<Spot>,
    steps: Vec<LectureStep>,
}

impl Teller<'_> {
    fn tell(&mut self, at: Spot, line: CodeLine, sentence: Phrase, question: Option<Phrase>) {
        self.steps.push(LectureStep {
            at,
            line,
            sentence,
            question,
            known: self.known.clone(),
            cut: self.cut.clone(),
        });
    }

    fn at(&mut self, spot: Spot) -> &mut Known {
        self.known
            .get_mut(&spot)
            .expect("the search enters a node before it does anything there")
    }

    fn enter(&mut self, spot: Spot, bounds: [f64; 2]) {
        self.known.insert(
            spot,
            Known {
                bounds,
                given: bounds,
                best: None,
                is_finished: false,
                skips_some: false,
            },
        );
        if self.tree.is_leaf(spot) {
            return;
        }
        let node = letter(self.tree, spot);
        let maximises = spot.maximises();
        let [alpha, beta] = bounds.map(number);
        let sentence = if self.prunes {
            phrase!(lecture_enter_with_bounds, node, maximises, alpha, beta)
        } else {
            phrase!(lecture_enter, node, maximises)
        };
        self.tell(spot, CodeLine::Begin(maximises), sentence, None);
    }

    fn finish(&mut self, spot: Spot, value: f64) {
        let known = self.at(spot);
        known.best = Some(value);
        known.is_finished = true;
        let worth = known.worth(value);
        if self.tree.is_leaf(spot) {
            return self.tell(spot, CodeLine::Leaf, phrase!(lecture_leaf, worth), None);
        }
        let sentence = if spot == Spot::ROOT {
            let read = self
                .known
                .keys()
                .filter(|&&spot| self.tree.is_leaf(spot))
                .count();
            phrase!(lecture_root, worth, read, leaves = self.tree.leaves.len())
        } else {
            phrase!(
                lecture_return,
                node = letter(self.tree, spot),
                worth,
                value = number(value)
            )
        };
        self.tell(spot, CodeLine::Return, sentence, None);
    }

    fn take(&mut self, parent: Spot, child: Spot, value: f64, is_best: bool) {
        let skips_some = self.at(child).skips_some;
        let node = letter(self.tree, parent);
        let known = self.at(parent);
        known.skips_some |= skips_some;
        let before = known.best;
        if is_best {
            known.best = Some(value);
        }
        let maximises = parent.maximises();
        let value = number(value);
        let sentence = match before.map(number) {
            None => phrase!(lecture_first_score, value, node),
            Some(before) if is_best => phrase!(lecture_new_best, value, maximises, before, node),
            Some(before) => phrase!(lecture_best_stays, value, maximises, before, node),
        };
        let question = phrase!(lecture_ask_best, node, value);
        self.tell(
            parent,
            CodeLine::Take(maximises),
            sentence,
            before.map(|_| question),
        );
    }

    fn cut_question(&self, spot: Spot) -> Phrase {
        phrase!(lecture_ask_cut, node = letter(self.tree, spot))
    }

    fn cut_off(&mut self, spot: Spot, skipped: &[Spot]) {
        self.cut.extend(skipped);
        let known = self.at(spot);
        known.skips_some |= !skipped.is_empty();
        let best = number(known.best.unwrap_or_default());
        let [alpha, beta] = known.bounds.map(number);
        let node = letter(self.tree, spot);
        let sentence = match spot.maximises() {
            maximises if skipped.is_empty() => {
                phrase!(lecture_nothing_to_skip, best, maximises, alpha, beta, node)
            }
            true => phrase!(lecture_beta_cutoff, best, beta, node),
            false => phrase!(lecture_alpha_cutoff, best, alpha, node),
        };
        self.tell(
            spot,
            CodeLine::Cut(spot.maximises()),
            sentence,
            (!skipped.is_empty()).then(|| self.cut_question(spot)),
        );
    }

    fn go_on(&mut self, spot: Spot, has_more_moves: bool) {
        let known = self.at(spot);
        let before = known.bounds;
        match (known.best, spot.maximises()) {
            (Some(best), true) => known.bounds[0] = before[0].max(best),
            (Some(best), false) => known.bounds[1] = before[1].min(best),
            (None, _) => {}
        }
        let bounds = known.bounds;
        let has_changed = bounds != before;
        let best = number(known.best.unwrap_or_default());
        let [alpha, beta] = bounds.map(number);
        let sentence = if spot.maximises() {
            phrase!(lecture_below_beta, best, alpha, beta, has_changed)
        } else {
            phrase!(lecture_above_alpha, best, alpha, beta, has_changed)
        };
        self.tell(
            spot,
            CodeLine::Narrow(spot.maximises()),
            sentence,
            has_more_moves.then(|| self.cut_question(spot)),
        );
    }
}

/// Makes two nodes of one level change places, with all that is below them.
pub fn swap(tree: &mut SmallTree, one: Spot, other: Spot) {
    for (one, other) in tree.leaves_of(one).zip(tree.leaves_of(other)) {
        tree.leaves.swap(one, other);
    }
}

/// Sorts the moves at and below a node, so that each side tries its best first, or else its worst.
pub fn order(tree: &mut SmallTree, spot: Spot, best_first: bool) {
    let mut children = tree.children(spot);
    for &child in &children {
        order(tree, child, best_first);
    }
    children.sort_by_key(|&child| match tree.search(child, false).last() {
        Some(&Event::Return(_, value)) if spot.maximises() == best_first => -value as i32,
        Some(&Event::Return(_, value)) => value as i32,
        _ => 0,
    });
    if !children.is_empty() {
        let sorted: Vec<i32> = children
            .iter()
            .flat_map(|&child| &tree.leaves[tree.leaves_of(child)])
            .copied()
            .collect();
        tree.leaves.splice(tree.leaves_of(spot), sorted);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn tree(index: usize) -> SmallTree {
        SmallTree {
            shape: TREES[index].0,
            leaves: TREES[index].1.into(),
        }
    }

    fn ending(tree: &SmallTree, prunes: bool) -> String {
        steps(tree, prunes).pop().unwrap().sentence.to_string()
    }

    #[test]
    fn a_cut_is_named_for_the_bound_that_it_passes() {
        let cuts: Vec<_> = steps(&tree(1), true)
            .into_iter()
            .filter(|step| matches!(step.line, CodeLine::Cut(_)))
            .collect();
        assert_eq!(cuts.len(), 2);
        assert!(
            cuts[0]
                .sentence
                .to_string()
                .starts_with("A beta cutoff: 6 ≥ β = 5.")
                && cuts[0].at.maximises()
        );
        assert!(
            cuts[1]
                .sentence
                .to_string()
                .starts_with("An alpha cutoff: 2 ≤ α = 5.")
                && !cuts[1].at.maximises()
        );
        assert_eq!(
            ending(&tree(1), true),
            "The root is worth 5. The search read 5 of the 8 leaves."
        );
    }

    #[test]
    fn the_best_order_reads_the_fewest_leaves_that_knuth_and_moore_prove() {
        let mut tree = SmallTree {
            leaves: (0..16).map(|index| index * 7 % 16).collect(),
            ..tree(2)
        };
        order(&mut tree, Spot::ROOT, true);
        assert!(ending(&tree, true).ends_with("read 7 of the 16 leaves."));
        assert!(ending(&tree, false).ends_with("read 16 of the 16 leaves."));
    }

    proptest! {
        #[test]
        fn every_figure_at_every_step_is_true_of_the_whole_tree(leaves in proptest::collection::vec(-4..4, 16)) {
            let tree = SmallTree { leaves, ..tree(2) };
            let truth = steps(&tree, false).pop().unwrap().known;
            for step in steps(&tree, true) {
                for (spot, known) in &step.known {
                    let exact = truth[spot].best.unwrap();
                    let figure = known.figure(*spot);
                    prop_assert!(match (figure.chars().next().unwrap(), known.best) {
                        ('?', _) => true,
                        ('≤', Some(best)) => exact <= best,
                        ('≥', Some(best)) => exact >= best,
                        (_, best) => best == Some(exact),
                    }, "{figure} for {exact}");
                }
            }
        }
    }
}
