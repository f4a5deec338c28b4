//! The facts about a move's own shape, and how it follows from the last two.

use super::Scene;
use super::facts::{Facts, any_kind, count, distance, flag, gaps, kind};
use crate::ai::people::lookahead::Glance;
use crate::ai::search::exchange;
use crate::chess::{BitBoard, Capture, Castling, Move, Piece, landing_square, piece_at, rules};

impl Scene<'_> {
    pub(super) fn describe_move(&self, &Glance { mv, ref after, .. }: &Glance, facts: &mut Facts) {
        let board = self.board;
        let side = self.side;
        let piece = piece_at(board, mv.from);
        let to = landing_square(board, mv);
        let victim = Capture::of(board, mv).map(|capture| capture.victim);
        let advance = |mv: Move| {
            mv.to.rank().relative_to(side) as i32 - mv.from.rank().relative_to(side) as i32
        };
        facts.one([kind(piece), self.square(to)]);
        facts.one([kind(piece), self.square(mv.from)]);
        facts.one([
            kind(piece),
            gaps(mv.from, to)[0],
            count(advance(mv) + 7, 15),
        ]);
        facts.one([
            any_kind(mv.promotion),
            flag(Castling::of(board, mv).is_some()),
        ]);
        let thresholds = [-450, -250, -50, 50, 150, 350];
        let exchange = thresholds
            .into_iter()
            .take_while(|&least| exchange::gains_at_least(board, mv, least))
            .count();
        facts.one([kind(piece), any_kind(victim), count(exchange, 7)]);
        let checkers = after.checkers();
        facts.one([
            kind(piece),
            flag(checkers.has(to)),
            flag(!(checkers - to.bitboard()).is_empty()),
            flag(exchange >= 3),
        ]);
        for king in [board.king(side), board.king(!side)] {
            let [files, ranks] = gaps(to, king);
            facts.one([kind(piece), files, ranks]);
        }
        let [theirs, own] = self.recent;
        facts.each(
            [8, 8, 2, 2],
            theirs.map(|last| {
                [
                    distance(to, last.to),
                    distance(mv.from, last.to),
                    flag(last.victim.is_some()),
                    flag(victim.is_some()),
                ]
            }),
        );
        facts.each(
            [6, 2, 2, 2, 2],
            theirs.map(|last| {
                let was_attacked =
                    rules::attacks(last.piece, !side, last.to, board.occupied()).has(mv.from);
                let attacks_it = rules::attacks(piece, side, to, after.occupied()).has(last.to);
                [
                    kind(piece),
                    flag(was_attacked),
                    flag(attacks_it),
                    flag(to == last.from),
                    flag(last.piece == Piece::Pawn),
                ]
            }),
        );
        facts.each(
            [6, 2, 2, 8],
            own.map(|last| {
                [
                    kind(piece),
                    flag(mv.from == last.to),
                    flag(to == last.from),
                    distance(to, last.to),
                ]
            }),
        );
        facts.each(
            [6, 6, 2],
            own.map(|last| {
                let was_in_the_way =
                    cozy_chess::get_between_rays(mv.from, to).has(last.from) || to == last.from;
                [kind(piece), kind(last.piece), flag(was_in_the_way)]
            }),
        );
        let key = rules::repetition_key(after);
        let repeats = self
            .earlier_keys
            .iter()
            .filter(|&&earlier| earlier == key)
            .count();
        facts.one([
            count(repeats, 3),
            count((self.lookahead.best() + 250) / 100, 5),
        ]);
        let pawns_on = |color, squares: BitBoard| {
            !(after.colored_pieces(color, Piece::Pawn) & squares).is_empty()
        };
        let ahead: BitBoard = (to.file().bitboard() | to.file().adjacent())
            .iter()
            .filter(|&square| {
                advance(Move {
                    from: to,
                    to: square,
                    promotion: None,
                }) > 0
            })
            .collect();
        let on_file = to.file().bitboard() - to.bitboard();
        facts.one([
            kind(piece),
            flag(pawns_on(!side, ahead)),
            flag(pawns_on(side, on_file)),
            flag(pawns_on(!side, on_file)),
            count(to.rank().relative_to(side) as usize / 2, 4),
        ]);
    }
}
