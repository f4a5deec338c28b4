//! The facts about what the searches say of a move, and how easy its refutation is to see.

use super::Scene;
use super::facts::{Facts, count, distance, flag, kind, rough_size, size};
use crate::ai::people::lookahead::{Glance, MATE};
use crate::chess::{piece_at, rules};

impl Scene<'_> {
    pub(super) fn describe_scores(&self, place: usize, glance: &Glance, facts: &mut Facts) {
        let lookahead = self.lookahead;
        let after = &glance.after;
        let loss = lookahead.best() - glance.settled;
        facts.one([
            size(loss),
            flag(glance.capture.is_some()),
            flag(self.board.occupied().len() > after.occupied().len()),
        ]);
        facts.one([count(place, 16), flag(glance.settled == MATE)]);
        facts.one([size(self.best_at_once - glance.at_once)]);
        facts.each(
            [20],
            glance
                .answered
                .map(|answered| [size(self.best_answered - answered)]),
        );
        facts.each(
            [7],
            glance
                .answered
                .map(|answered| [rough_size(glance.settled - answered)]),
        );
        facts.one([size(glance.threat), flag(loss > 100)]);
        let refutation = if !rules::in_check(after) {
            glance.capture
        } else {
            None
        };
        facts.each(
            [6, 8, 7],
            refutation.map(|reply| {
                [
                    kind(piece_at(after, reply.from)),
                    distance(reply.from, reply.to),
                    rough_size(loss),
                ]
            }),
        );
        facts.each(
            [2, 2, 2, 2, 7],
            refutation.map(|reply| {
                let is_backward = reply.to.rank().relative_to(self.side)
                    > reply.from.rank().relative_to(self.side);
                let by_last_mover = self.recent[0].is_some_and(|last| last.to == reply.from);
                [
                    flag(reply.to == glance.mv.to),
                    flag(Some(reply) == lookahead.danger.1),
                    flag(is_backward),
                    flag(by_last_mover),
                    rough_size(loss),
                ]
            }),
        );
        let replies = rules::in_check(after).then(|| crate::chess::legal_moves(after).len());
        facts.each(
            [5, 7],
            replies.map(|replies| [count(replies, 5), rough_size(loss)]),
        );
    }
}
