//! What is written on a tree's boxes, and the tree as a picture or an animation.

use std::sync::Arc;
use std::time::Duration;

use super::Recording;
use super::arrangement::{Item, OpenBranches, Placed, arrange, columns};
use crate::ai::search::techniques::Technique;
use crate::ai::search::tree::{Shortcut, Tree, TreeNodeId, TreeStep};
use crate::ai::stop_flag::StopFlag;
use crate::chess::PlacedPiece;
use crate::jobs::{Pending, Waker};
use crate::language::moves;
use crate::picture::animation::{Animation, Drawing, Gif};
use crate::picture::board::BoardDrawing;
use crate::picture::diagram::{Diagram, DiagramLabel, DiagramNode};
use crate::players::BuiltIn;
use crate::text::words;

const SLIDE: [usize; 2] = [960, 540];
const MOST_FRAMES: usize = 120;
const TIME_A_FRAME: Duration = Duration::from_millis(600);

/// The tag of a technique that prunes moves, and a shorter one for a list of several.
fn pruning_tags(technique: Technique) -> [&'static str; 2] {
    match technique {
        Technique::MateDistance => [
            tr!(tree_tag_mate_distance),
            tr!(tree_short_tag_mate_distance),
        ],
        Technique::Futility => [tr!(tree_tag_futility), tr!(tree_short_tag_futility)],
        Technique::LateMovePruning => [tr!(tree_tag_late_move), tr!(tree_short_tag_late_move)],
        Technique::SeePruning => [tr!(tree_tag_exchange), tr!(tree_short_tag_exchange)],
        Technique::DeltaPruning => [tr!(tree_tag_delta), tr!(tree_short_tag_delta)],
        _ => [technique.name(); 2],
    }
}

impl Recording {
    pub fn label(&self, item: Item, step: TreeStep) -> DiagramLabel {
        match item {
            Item::Node(id) => DiagramLabel {
                name: moves::shown(&self.name(id)),
                score: self.score_at(id, step),
                tag: self.node_tag(id, step),
            },
            Item::More(_, count) => DiagramLabel {
                name: tr!(tree_more, count),
                ..DiagramLabel::default()
            },
            Item::Cut(id) => {
                let (name, tag) = self.cut_words(id);
                DiagramLabel {
                    name,
                    tag,
                    ..DiagramLabel::default()
                }
            }
            Item::Unrecorded(_) => DiagramLabel {
                name: tr!(tree_not_recorded).into(),
                ..DiagramLabel::default()
            },
        }
    }

    fn node_tag(&self, id: TreeNodeId, step: TreeStep) -> String {
        let tree = &self.tree;
        let shortcut = match tree.shortcut(id).filter(|_| tree.left_at(id) <= step) {
            Some(Shortcut::TableCutoff) => Some(tr!(tree_tag_table)),
            Some(Shortcut::ReverseFutility) => Some(tr!(tree_tag_reverse_futility)),
            Some(Shortcut::NullMove) => Some(tr!(tree_tag_null_move)),
            Some(Shortcut::MultiCut) => Some(tr!(tree_tag_multi_cut)),
            Some(Shortcut::Draw) => Some(tr!(tree_tag_draw)),
            Some(Shortcut::EndgameTable) => Some(tr!(tree_tag_endgame_table)),
            Some(Shortcut::ForwardPruning) if tree.pruned(id).is_empty() => tree
                .pruners(id)
                .next()
                .map(|technique| pruning_tags(technique)[0]),
            _ => None,
        };
        match (tree.visits(id), shortcut, tree.reduction(id)) {
            (Some(visits), ..) if id == Tree::ROOT => tr!(tree_tag_visits, count = visits.count),
            (Some(visits), ..) => [
                tr!(tree_tag_visits, count = visits.count),
                tr!(tree_tag_prior, prior = words::percentage(visits.prior)),
            ]
            .join(" · "),
            (_, Some(tag), _) => tag.into(),
            (.., Some((Technique::Lmr, plies))) => tr!(tree_tag_late_reduction, plies),
            (.., Some((_, plies))) => tr!(tree_tag_iterative_reduction, plies),
            _ => String::new(),
        }
    }

    /// What became of a node's untried moves, and the technique that did it.
    fn cut_words(&self, id: TreeNodeId) -> (String, String) {
        let count = self.tree.pruned(id).len();
        let shortcut = self.tree.shortcut(id);
        let name = match shortcut {
            Some(Shortcut::Implausible) => tr!(tree_left_out, count),
            Some(Shortcut::Unvisited) => tr!(tree_not_visited, count),
            Some(Shortcut::Untried) => tr!(tree_not_tried, count),
            _ => tr!(tree_cut, count),
        };
        let tags: Vec<_> = self.tree.pruners(id).map(pruning_tags).collect();
        let tag: String = match shortcut {
            Some(Shortcut::Implausible) => tr!(tree_tag_not_plausible).into(),
            Some(Shortcut::Unvisited | Shortcut::Untried) => String::new(),
            Some(Shortcut::ForwardPruning) => match tags[..] {
                [] => tr!(tree_tag_forward_pruning).into(),
                [[whole, _]] => whole.into(),
                _ => Vec::from_iter(tags.iter().map(|&[_, short]| short)).join(", "),
            },
            _ if self.tree.maximises(id) => tr!(tree_tag_beta_cutoff).into(),
            _ => tr!(tree_tag_alpha_cutoff).into(),
        };
        (name, tag)
    }

    /// The chosen line is lit, or the line to `selected` while the search is still going on.
    pub fn svg(
        &self,
        title: &str,
        opened: &OpenBranches,
        selected: TreeNodeId,
        step: TreeStep,
        size: Option<[usize; 2]>,
    ) -> String {
        let lit: Vec<TreeNodeId> = if step == TreeStep::MAX {
            self.chosen.clone()
        } else {
            self.tree.ancestry(selected).collect()
        };
        let node = |Placed {
                        item,
                        centre,
                        parent_centre,
                    }| DiagramNode {
            centre,
            parent_centre,
            label: self.label(item, step),
            is_lit: matches!(item, Item::Node(id) if lit.contains(&id)),
            is_selected: item == Item::Node(selected),
            is_dashed: matches!(item, Item::Cut(_) | Item::Unrecorded(_)),
        };
        let placed = arrange(&self.tree, opened, selected, step);
        let game = self.game_at(selected);
        let mut board = BoardDrawing::new("");
        board.pieces = PlacedPiece::all(game.board()).collect();
        board.orientation = self.game.mover();
        let has_window = selected != Tree::ROOT
            && self.tree.window(selected) != [None; 2]
            && !self.tree.is_scripted;
        let diagram = Diagram {
            title,
            headings: (0..columns(&placed))
                .map(|ply| self.column_heading(ply))
                .collect(),
            nodes: placed.into_iter().map(node).collect(),
            board,
            captions: [
                if selected == Tree::ROOT {
                    tr!(tree_now).into()
                } else {
                    let line = self
                        .game
                        .position()
                        .numbered_line(&self.tree.line(selected));
                    tr!(tree_after, line)
                },
                if has_window {
                    self.window(selected)
                } else {
                    String::new()
                },
            ],
        };
        diagram.svg(size)
    }

    /// The steps of a replay from `first` on. Entering a leaf and scoring it count as one.
    fn steps_from(&self, first: TreeStep) -> impl Iterator<Item = TreeStep> {
        let enters_leaf = |step: TreeStep| {
            Some(self.tree.node_at(step))
                .is_some_and(|id| self.tree.is_leaf(id) && self.tree.entered_at(id) == step)
        };
        (first..self.tree.left_at(Tree::ROOT)).filter(move |&step| !enters_leaf(step))
    }
}

/// Draws a replay in the background: its steps from `first` on, as many as fit, and then the finished search. A Monte
/// Carlo tree search is run again for each frame, with ever more visits.
pub fn animate(
    recording: Arc<Recording>,
    player: BuiltIn,
    title: String,
    first: TreeStep,
    waker: &Waker,
) -> Pending<Drawing> {
    Pending::start_with_drafts("animation", waker, move |stop, draft| {
        Drawing::Done(replay(&recording, &player, &title, first, stop, |share| {
            draft(Drawing::Begun(share))
        }))
    })
}

fn replay(
    recording: &Recording,
    player: &BuiltIn,
    title: &str,
    first: TreeStep,
    stop: &StopFlag,
    tell: impl Fn(f32),
) -> Gif {
    let mut animation = Animation::new(SLIDE)?;
    let plies = player
        .algorithm
        .tree_style()
        .map_or(0, |style| style.open_plies);
    let finished = |recording: &Recording| {
        recording.svg(
            title,
            &OpenBranches::at_first(recording, plies),
            Tree::ROOT,
            TreeStep::MAX,
            Some(SLIDE),
        )
    };
    if let Some(visits) = recording.tree.visits(Tree::ROOT) {
        for count in std::iter::successors(Some(1u32), |count| Some(count + 1 + count / 8))
            .take_while(|&count| count < visits.count)
        {
            let mut fewer = player.clone();
            _ = fewer.set_option("visits", &count.to_string());
            let frame =
                Recording::of(recording.game.clone(), &fewer, stop).ok_or(tr!(tree_was_stopped))?;
            animation.add(&finished(&frame), TIME_A_FRAME)?;
            tell(count as f32 / visits.count as f32);
        }
    } else {
        let steps = Vec::from_iter(recording.steps_from(first).take(MOST_FRAMES));
        for (done, &step) in steps.iter().enumerate().take_while(|_| !stop.is_raised()) {
            tell(done as f32 / steps.len() as f32);
            animation.add(
                &recording.svg(
                    title,
                    &OpenBranches::default(),
                    recording.tree.node_at(step),
                    step,
                    Some(SLIDE),
                ),
                TIME_A_FRAME,
            )?;
        }
    }
    animation.add(&finished(recording), 8 * TIME_A_FRAME)?;
    animation.finish()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::samples;
    use crate::players::PlayerSpec;

    fn recorded(spec: &str) -> (Recording, BuiltIn) {
        let player = spec
            .parse::<PlayerSpec>()
            .unwrap()
            .built_in()
            .unwrap()
            .clone();
        (
            Recording::of(
                samples::game(samples::START, "e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5"),
                &player,
                &StopFlag::default(),
            )
            .unwrap(),
            player,
        )
    }

    #[test]
    fn every_cut_and_reduction_of_the_modern_search_names_its_technique() {
        let (recording, _) = recorded("modern:depth=9");
        let mut tags = std::collections::BTreeSet::new();
        for id in 0..=recording.tree.descendants(Tree::ROOT) {
            tags.insert(recording.label(Item::Node(id), TreeStep::MAX).tag);
            tags.extend(
                (!recording.tree.pruned(id).is_empty())
                    .then(|| recording.label(Item::Cut(id), TreeStep::MAX).tag),
            );
        }
        for expected in [
            "beta cutoff",
            "alpha cutoff",
            "null move pruning",
            "futility pruning",
            "late move pruning",
            "exchange pruning",
            "late move reduction −1",
            "transposition table",
        ] {
            assert!(tags.contains(expected), "{expected} is not in {tags:?}");
        }
        assert!(!tags.contains("forward pruning"));
    }

    #[test]
    fn a_replay_ends_on_the_finished_tree() {
        for (spec, extra_frames, words) in [
            ("minimax:depth=1", 2, "Now"),
            ("mcts:visits=5", 0, "5 visits"),
        ] {
            let (recording, player) = recorded(spec);
            let gif = replay(&recording, &player, spec, 0, &StopFlag::default(), drop).unwrap();
            let expected = extra_frames + recording.tree.descendants(Tree::ROOT) as usize;
            assert_eq!(
                gif::Decoder::new(&gif[..]).unwrap().into_iter().count(),
                expected
            );
            assert!(
                recording
                    .svg(
                        spec,
                        &OpenBranches::default(),
                        Tree::ROOT,
                        TreeStep::MAX,
                        None
                    )
                    .contains(words)
            );
        }
    }

    #[test]
    fn the_scores_are_the_movers_and_each_cut_is_named_for_its_bound() {
        let (recording, _) = recorded("alphabeta");
        assert_eq!(
            recording.score_at(Tree::ROOT, TreeStep::MAX),
            recording.report.score.unwrap().figure()
        );
        let tree = &recording.tree;
        for id in (1..=tree.descendants(Tree::ROOT)).filter(|&id| !tree.pruned(id).is_empty()) {
            let tag = recording.label(Item::Cut(id), TreeStep::MAX).tag;
            let score = recording.score_at(id, TreeStep::MAX);
            let window = recording.window(id);
            match tree.ply(id) {
                2 => assert!(
                    tag == "beta cutoff" && score.starts_with('≥') && !window.ends_with('∞')
                ),
                _ => assert!(
                    tag == "alpha cutoff" && score.starts_with('≤') && !window.contains("−∞")
                ),
            }
        }
        let cut = tree.children(Tree::ROOT).last().unwrap();
        let picture = recording.svg(
            "A title",
            &OpenBranches::default(),
            cut,
            TreeStep::MAX,
            None,
        );
        assert!(
            picture.contains("Black picks the highest") && picture.contains(&recording.window(cut))
        );
    }
}
