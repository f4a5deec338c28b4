//! Writing a review into its game's record as other programs read it: scores, marks, remarks and the better
//! lines. The record's existing annotations are kept.

use super::{Grade, Review};
use crate::ai::explain::trade;
use crate::ai::search::Score;
use crate::chess::notation;
use crate::chess::pgn::{Record, glyphs};
use crate::language::in_english;

impl Review {
    /// The remark that files have on a bad move, such as "Blunder: it misses mate in two. Qh5 was better."
    pub fn remark(&self, ply: usize) -> Option<String> {
        let verdict = self.verdict(ply)?;
        let ((label, reason), &best) = verdict.fault.as_ref().zip(verdict.best.first())?;
        Some(format!(
            "{}: it {}. {} was better.",
            in_english(|| Grade::Faulted(*label).name()),
            reason.why(),
            notation::san(self.game.position_at(ply).board(), best)
        ))
    }

    /// Adds the review to `record`, which must have the reviewed game as its main line.
    pub fn annotate(&self, record: &mut Record) {
        record.set_tag(
            "Annotator",
            record
                .tag("Annotator")
                .unwrap_or("Paper Machine")
                .to_owned(),
        );
        let tree = &mut record.tree;
        for (ply, &id) in tree.main_nodes()[1..].iter().enumerate() {
            let node = tree.node_mut(id);
            let score = if !node.comment.contains("[%eval ") {
                self.eval_command(ply + 1)
            } else {
                None
            };
            let words = node
                .comment
                .split_whitespace()
                .collect::<Vec<_>>()
                .join(" ");
            let remark = self.remark(ply).filter(|remark| !words.contains(remark));
            let parts = [score, remark, Some(node.comment.clone())]
                .into_iter()
                .flatten();
            node.comment = parts
                .filter(|part| !part.is_empty())
                .collect::<Vec<_>>()
                .join(" ");
            let Some(verdict) = self.verdict(ply) else {
                continue;
            };
            if glyphs::judgement(&node.glyphs).is_none() {
                node.glyphs.extend(
                    verdict
                        .grade()
                        .and_then(|grade| glyphs::number(grade.mark())),
                );
            }
            if verdict.fault.is_some() {
                let line = trade::until_quiet(self.game.position_at(ply).board(), &verdict.best);
                line.iter().fold(tree.parent(id), |parent, &mv| {
                    tree.child_with(parent, mv)
                        .unwrap_or_else(|| tree.add(parent, mv))
                });
            }
        }
        self.keep_in(record);
    }

    fn eval_command(&self, ply: usize) -> Option<String> {
        match self.score(ply)? {
            Score::Cp(cp) => Some(format!("[%eval {:.2}]", f64::from(cp) / 100.0)),
            Score::Mate(moves) if moves != 0 => Some(format!("[%eval #{moves}]")),
            _ => None,
        }
    }
}
