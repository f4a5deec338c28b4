//! Writing a review into its game's record. The record's existing annotations are kept.

use super::Review;
use crate::ai::eval::sign;
use crate::ai::explain::trade;
use crate::ai::search::Score;
use crate::chess::pgn::{Record, glyphs};
use crate::chess::{Color, MoveTree, names, notation};

impl Review {
    /// Returns the remark on a bad move, such as "Blunder: it misses mate in two. Qh5 was better."
    pub fn remark(&self, ply: usize) -> Option<String> {
        let verdict = self.verdict(ply)?;
        let ((label, why), &best) = verdict.fault.as_ref().zip(verdict.best.first())?;
        Some(format!(
            "{}: it {why}. {} was better.",
            label.name(),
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
        for side in Color::ALL {
            let accuracy = self.accuracy(side).map(|accuracy| format!("{accuracy:.1}"));
            record.set_or_remove_tag(
                &format!("{}Accuracy", names::side(side)),
                accuracy.as_deref(),
            );
        }
        let tree = &mut record.tree;
        for (ply, id) in tree
            .line_after(MoveTree::ROOT)
            .collect::<Vec<_>>()
            .into_iter()
            .enumerate()
        {
            let node = tree.node_mut(id);
            let score = self
                .eval_command(ply + 1)
                .filter(|_| !node.comment.contains("[%eval "));
            let remark = self.remark(ply).filter(|remark| {
                !node
                    .comment
                    .split_whitespace()
                    .collect::<Vec<_>>()
                    .join(" ")
                    .contains(remark)
            });
            node.comment = [score, Some(node.comment.clone()), remark]
                .into_iter()
                .flatten()
                .filter(|part| !part.is_empty())
                .collect::<Vec<_>>()
                .join(" ");
            let Some((verdict, label)) = self
                .verdict(ply)
                .and_then(|verdict| Some((verdict, verdict.label()?)))
            else {
                continue;
            };
            // The first six glyphs all judge the move, and a move takes only one.
            if !node.glyphs.iter().any(|glyph| (1..=6).contains(glyph)) {
                node.glyphs.extend(glyphs::number(label.mark()));
            }
            let line = trade::until_quiet(self.game.position_at(ply).board(), &verdict.best);
            line.iter().fold(tree.parent(id), |parent, &mv| {
                tree.child_with(parent, mv)
                    .unwrap_or_else(|| tree.add(parent, mv))
            });
        }
    }

    fn eval_command(&self, ply: usize) -> Option<String> {
        let view = sign(self.game.position_at(ply).mover());
        match self.assessments.get(ply)?.as_ref()?.score {
            Score::Cp(cp) => Some(format!("[%eval {:.2}]", f64::from(view * cp) / 100.0)),
            Score::Mate(moves) if moves != 0 => Some(format!("[%eval #{}]", view * moves)),
            _ => None,
        }
    }
}
