//! The facts about the pieces that a move attacks, defends, uncovers or stands beside.

use super::facts::{Case, Facts, any_kind, count, distance, flag, kind};
use super::{LONG_AGO, Scene, attackers_of, cheapest, hanging};
use crate::ai::eval::material;
use crate::ai::people::lookahead::Glance;
use crate::chess::{BitBoard, Capture, Piece, Square, landing_square, piece_at, rules};

impl Scene<'_> {
    /// What attacks and defends the piece before and after the move, and what it attacks and defends.
    pub(super) fn describe_contacts(
        &self,
        &Glance { mv, ref after, .. }: &Glance,
        facts: &mut Facts,
    ) {
        let board = self.board;
        let side = self.side;
        let piece = piece_at(board, mv.from);
        let to = landing_square(board, mv);
        let enemies = attackers_of(board, mv.from, !side);
        facts.one([
            kind(piece),
            any_kind(cheapest(board, enemies)),
            count(attackers_of(board, mv.from, side).len(), 3),
        ]);
        let [friends, enemies] = [side, !side].map(|color| attackers_of(after, to, color));
        facts.one([
            kind(piece),
            any_kind(cheapest(after, enemies)),
            any_kind(cheapest(after, friends)),
        ]);
        facts.one([
            count(friends.len(), 4),
            count(enemies.len(), 4),
            flag(board.occupied().has(to)),
            flag(piece == Piece::Pawn),
        ]);
        let [old_reach, reach] = [(mv.from, board), (to, after)]
            .map(|(square, board)| rules::attacks(piece, side, square, board.occupied()));
        let freedom = |reach: BitBoard| count((reach - after.colors(side)).len().div_ceil(2), 7);
        facts.one([kind(piece), freedom(old_reach), freedom(reach)]);
        let around_king = rules::attacks(Piece::King, side, board.king(!side), BitBoard::EMPTY);
        facts.one([
            kind(piece),
            count((old_reach & around_king).len(), 3),
            count((reach & around_king).len(), 4),
        ]);
        let [own_hanging, their_hanging] = [side, !side].map(|color| hanging(after, color));
        facts.each(
            [6, 6, 2, 2],
            (reach & after.colors(!side)).iter().map(|target| {
                [
                    kind(piece),
                    kind(piece_at(after, target)),
                    flag(their_hanging.has(target)),
                    flag(old_reach.has(target)),
                ]
            }),
        );
        // These are the pieces that it would attack but for one in between, as in a pin or a battery.
        let behind = rules::attacks(piece, side, to, after.occupied() - reach) - reach;
        facts.each(
            [6, 6, 2],
            (behind & after.colors(!side)).iter().map(|target| {
                let between = cozy_chess::get_between_rays(to, target);
                [
                    kind(piece),
                    kind(piece_at(after, target)),
                    flag((between & after.colors(side)).is_empty()),
                ]
            }),
        );
        facts.each(
            [6, 6, 2],
            ((reach - old_reach) & after.colors(side))
                .iter()
                .filter(|&friend| !attackers_of(after, friend, !side).is_empty())
                .map(|friend| {
                    [
                        kind(piece),
                        kind(piece_at(after, friend)),
                        flag(self.own_hanging.has(friend)),
                    ]
                }),
        );
        facts.each(
            [6, 2, 2, 2],
            own_hanging.iter().map(|square| {
                [
                    kind(piece_at(after, square)),
                    flag(self.own_hanging.has(square)),
                    flag(square == to),
                    flag(old_reach.has(square)),
                ]
            }),
        );
        facts.each(
            [6, 2],
            (self.own_hanging - own_hanging)
                .iter()
                .map(|square| [kind(piece_at(board, square)), flag(square == mv.from)]),
        );
        facts.each(
            [6, 2],
            (their_hanging - self.their_hanging)
                .iter()
                .map(|square| [kind(piece_at(after, square)), flag(reach.has(square))]),
        );
    }

    /// What stands around the piece's new square, what the move uncovers, and how it fits a longer plan.
    pub(super) fn describe_surroundings(
        &self,
        &Glance { mv, ref after, .. }: &Glance,
        facts: &mut Facts,
    ) {
        let board = self.board;
        let side = self.side;
        let piece = piece_at(board, mv.from);
        let to = landing_square(board, mv);
        let neighbours = cozy_chess::get_king_moves(to) & after.occupied();
        facts.each(
            [6, 2, 3, 2, 6],
            neighbours.iter().map(|square| {
                let rank = square.rank().relative_to(side) as usize + 1
                    - to.rank().relative_to(side) as usize;
                [
                    kind(piece),
                    flag(square.file() == to.file()),
                    Case(rank, 3),
                    flag(after.colors(side).has(square)),
                    kind(piece_at(after, square)),
                ]
            }),
        );
        let age = |square: Square| Case(self.ages[square as usize], LONG_AGO + 1);
        let is_capture = flag(board.colors(!side).has(to));
        facts.one([
            kind(piece),
            age(mv.from),
            flag(self.own_hanging.has(mv.from)),
        ]);
        facts.each(
            [6, 8, 2],
            board.colors(!side).has(to).then(|| {
                [
                    kind(piece_at(board, to)),
                    age(to),
                    flag(self.their_hanging.has(to)),
                ]
            }),
        );
        let reach = rules::attacks(piece, side, to, after.occupied());
        let newest = |pieces: BitBoard| {
            pieces
                .iter()
                .min_by_key(|&square| self.ages[square as usize])
        };
        facts.each(
            [6, 8],
            newest(reach & after.colors(!side)).map(|target| [kind(piece), age(target)]),
        );
        facts.each(
            [6, 8],
            newest(attackers_of(board, mv.from, !side))
                .map(|attacker| [kind(piece), age(attacker)]),
        );
        for moved in self.earlier {
            facts.each(
                [8, 2, 2],
                moved.map(|moved| {
                    [
                        distance(to, moved.to),
                        flag(to == moved.from),
                        flag(reach.has(moved.to)),
                    ]
                }),
            );
        }
        // The mover's last move may have prepared this one, by guarding its square or by aiming at the same piece.
        facts.each(
            [6, 6, 2, 2, 2],
            self.recent[1]
                .filter(|last| last.to != mv.from)
                .map(|last| {
                    let prepared = rules::attacks(last.piece, side, last.to, after.occupied());
                    [
                        kind(piece),
                        kind(last.piece),
                        flag(prepared.has(to)),
                        flag(!(prepared & reach & after.colors(!side)).is_empty()),
                        is_capture,
                    ]
                }),
        );
        facts.each(
            [6, 64],
            self.recent[1]
                .filter(|last| last.to == mv.from)
                .map(|_| [kind(piece), self.square(to)]),
        );
        let sliders = attackers_of(board, mv.from, side)
            - board.pieces(Piece::Pawn)
            - board.pieces(Piece::Knight)
            - board.pieces(Piece::King);
        facts.each(
            [6, 6, 4, 2],
            sliders.iter().map(|square| {
                let slider = piece_at(board, square);
                let [old, new] = [board, after]
                    .map(|board| rules::attacks(slider, side, square, board.occupied()));
                [
                    kind(piece),
                    kind(slider),
                    count((new - old).len().div_ceil(2), 4),
                    flag(!((new - old) & after.colors(!side)).is_empty()),
                ]
            }),
        );
        let victim = Capture::of(board, mv).map(|capture| capture.victim);
        facts.each(
            [6, 6, 7],
            victim.map(|victim| {
                [
                    kind(piece),
                    kind(victim),
                    count((material::lead(board, side) + 700) / 200, 7),
                ]
            }),
        );
        let escapes = cozy_chess::get_king_moves(after.king(!side)) - after.colors(!side);
        let free = escapes
            .iter()
            .filter(|&square| attackers_of(after, square, side).is_empty())
            .count();
        facts.one([
            kind(piece),
            count(free, 5),
            flag(rules::in_check(after)),
            flag(!(reach & escapes).is_empty()),
        ]);
    }
}
