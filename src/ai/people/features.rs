//! What the network is told about a position and about each legal move. Each fact picks one row of weights.
//! Squares are seen from the mover's end of the board. Any change here needs a new version of the model's file.

use super::lookahead::{Glance, Lookahead, MATE};
use crate::ai::eval::{Centipawns, Phase, material};
use crate::ai::search::exchange;
use crate::chess::{
    BitBoard, Board, Capture, Castling, Color, Game, Move, Piece, PlacedPiece, Square,
    landing_square, piece_at, rules,
};

pub const POSITION_ROWS: usize = 1800;
pub const MOVE_ROWS: usize = 9600;
/// A move's first two facts are its piece with the square that it goes to, and with the one that it leaves.
pub const SQUARE_ROWS: usize = 2 * Piece::NUM * Square::NUM;

const LONG_AGO: usize = 7;

/// The upper ends of the classes that a loss or a gain is sorted into, in centipawns.
const SIZES: [Centipawns; 19] = [
    0,
    4,
    9,
    15,
    22,
    30,
    40,
    52,
    66,
    85,
    110,
    140,
    180,
    240,
    320,
    450,
    700,
    1200,
    MATE / 2,
];

#[derive(Clone, Default)]
pub struct Features {
    pub position: Vec<u16>,
    rows: Vec<u16>,
    /// Where each move's rows end, in the order of the lookahead's glances.
    ends: Vec<usize>,
}

/// One of a number of cases.
#[derive(Clone, Copy)]
struct Case(usize, usize);

fn flag(holds: bool) -> Case {
    Case(holds.into(), 2)
}

fn count(number: impl TryInto<usize>, cases: usize) -> Case {
    Case(number.try_into().unwrap_or(0).min(cases - 1), cases)
}

fn kind(piece: Piece) -> Case {
    Case(piece as usize, Piece::NUM)
}

fn any_kind(piece: Option<Piece>) -> Case {
    Case(
        piece.map_or(Piece::NUM, |piece| piece as usize),
        Piece::NUM + 1,
    )
}

fn size(amount: Centipawns) -> Case {
    Case(SIZES.partition_point(|&end| end < amount), SIZES.len() + 1)
}

fn rough_size(amount: Centipawns) -> Case {
    count(size(amount).0.saturating_sub(6) / 2, 7)
}

fn gaps(from: Square, to: Square) -> [Case; 2] {
    let (files, ranks) = (
        (from.file() as usize).abs_diff(to.file() as usize),
        (from.rank() as usize).abs_diff(to.rank() as usize),
    );
    [Case(files, 8), Case(ranks, 8)]
}

fn distance(from: Square, to: Square) -> Case {
    let [files, ranks] = gaps(from, to);
    Case(files.0.max(ranks.0), 8)
}

/// Gives each fact a block of rows of its own, in the order that the facts are stated.
struct Facts<'a> {
    rows: &'a mut Vec<u16>,
    next: usize,
}

impl Facts<'_> {
    /// States a fact any number of times. `sizes` has the number of cases of each of its parts.
    #[inline(always)]
    fn each<const N: usize>(
        &mut self,
        sizes: [usize; N],
        facts: impl IntoIterator<Item = [Case; N]>,
    ) {
        for fact in facts {
            debug_assert_eq!(fact.map(|part| part.1), sizes);
            let index = fact
                .iter()
                .fold(0, |index, Case(case, cases)| index * cases + case);
            self.rows.push((self.next + index) as u16);
        }
        self.next += sizes.iter().product::<usize>();
    }

    #[inline(always)]
    fn one<const N: usize>(&mut self, fact: [Case; N]) {
        self.each(fact.map(|part| part.1), [fact]);
    }
}

fn attackers_of(board: &Board, square: Square, side: Color) -> BitBoard {
    rules::attackers(board, square, board.occupied()) & board.colors(side)
}

fn cheapest(board: &Board, pieces: BitBoard) -> Option<Piece> {
    Piece::ALL
        .into_iter()
        .find(|&piece| !(board.pieces(piece) & pieces).is_empty())
}

/// The side's pieces that are attacked and undefended, or attacked by a cheaper piece.
fn hanging(board: &Board, side: Color) -> BitBoard {
    let is_hanging = |&square: &Square| {
        let all = rules::attackers(board, square, board.occupied());
        cheapest(board, all & board.colors(!side)).is_some_and(|attacker| {
            (all & board.colors(side)).is_empty()
                || (attacker != Piece::King
                    && material::value(attacker) < material::value(piece_at(board, square)))
        })
    };
    (board.colors(side) - board.pieces(Piece::King))
        .iter()
        .filter(is_hanging)
        .collect()
}

/// One of the last few moves.
#[derive(Clone, Copy)]
struct Recent {
    from: Square,
    to: Square,
    piece: Piece,
    victim: Option<Piece>,
}

/// What all of a position's moves are compared with.
struct Scene<'a> {
    board: &'a Board,
    side: Color,
    lookahead: &'a Lookahead,
    /// The opponent's last move, and the mover's before it.
    recent: [Option<Recent>; 2],
    /// The two moves before those.
    earlier: [Option<Recent>; 2],
    /// How many moves ago each square's piece arrived, up to `LONG_AGO`.
    ages: [usize; Square::NUM],
    own_hanging: BitBoard,
    their_hanging: BitBoard,
    best_at_once: Centipawns,
    best_answered: Centipawns,
    earlier_keys: Vec<u64>,
}

impl Features {
    pub fn of(game: &Game, lookahead: &Lookahead) -> Self {
        let (board, side, glances) = (game.board(), game.mover(), &lookahead.glances);
        let recent = |back: usize| {
            let (before, mv) = (
                game.position_at(game.len().checked_sub(back)?).board(),
                game.moves()[game.len() - back],
            );
            before.is_legal(mv).then(|| Recent {
                from: mv.from,
                to: landing_square(before, mv),
                piece: piece_at(before, mv.from),
                victim: Capture::of(before, mv).map(|capture| capture.victim),
            })
        };
        let mut ages = [LONG_AGO; Square::NUM];
        for (back, moved) in (1..=2 * LONG_AGO)
            .rev()
            .filter_map(|back| Some((back, recent(back)?)))
        {
            ages[moved.to as usize] = (back - 1) / 2;
        }
        let scene = Scene {
            earlier: [3, 4].map(recent),
            ages,
            board,
            side,
            lookahead,
            recent: [1, 2].map(recent),
            own_hanging: hanging(board, side),
            their_hanging: hanging(board, !side),
            best_at_once: glances
                .iter()
                .map(|glance| glance.at_once)
                .max()
                .unwrap_or(0),
            best_answered: glances
                .iter()
                .filter_map(|glance| glance.answered)
                .max()
                .unwrap_or(0),
            earlier_keys: game.repeatable_keys(),
        };
        let mut features = Self {
            rows: Vec::with_capacity(40 * glances.len()),
            ..Self::default()
        };
        scene.describe_position(&mut Facts {
            rows: &mut features.position,
            next: 0,
        });
        for (place, glance) in glances.iter().enumerate() {
            let facts = &mut Facts {
                rows: &mut features.rows,
                next: 0,
            };
            scene.describe_move(glance, facts);
            scene.describe_contacts(glance, facts);
            scene.describe_scores(place, glance, facts);
            scene.describe_surroundings(glance, facts);
            assert!(facts.next <= MOVE_ROWS, "{}", facts.next);
            features.ends.push(features.rows.len());
        }
        features
    }

    /// The rows of each move.
    pub fn moves(&self) -> impl Iterator<Item = &[u16]> {
        let starts = [0].into_iter().chain(self.ends.iter().copied());
        starts
            .zip(&self.ends)
            .map(|(start, &end)| &self.rows[start..end])
    }
}

impl Scene<'_> {
    fn square(&self, square: Square) -> Case {
        Case(square.relative_to(self.side) as usize, Square::NUM)
    }

    fn describe_position(&self, facts: &mut Facts) {
        let (board, best) = (self.board, self.lookahead.best());
        let placed = |placed: PlacedPiece| {
            [
                flag(placed.color == self.side),
                kind(placed.piece),
                self.square(placed.square),
            ]
        };
        facts.each([2, 6, 64], PlacedPiece::all(board).map(placed));
        for recent in self.recent {
            facts.each(
                [6, 64],
                recent.map(|recent| [kind(recent.piece), self.square(recent.to)]),
            );
            facts.one([any_kind(recent.and_then(|recent| recent.victim))]);
        }
        facts.one([flag(best < 0), size(best.abs())]);
        facts.one([count(material::lead(board, self.side) / 100 + 12, 25)]);
        facts.one([size(self.lookahead.danger.0), flag(rules::in_check(board))]);
        facts.one([count(
            (Phase::of(board).opening_share() * 12.0) as usize,
            13,
        )]);
        facts.one([
            count((3 * board.fullmove_number().min(40)).isqrt(), 11),
            flag(self.side == Color::White),
        ]);
        for side in [self.side, !self.side] {
            let rights = board.castle_rights(side);
            facts.one([flag(rights.short.is_some()), flag(rights.long.is_some())]);
        }
        let second = self
            .lookahead
            .glances
            .get(1)
            .map_or(-MATE, |glance| glance.settled);
        facts.one([size(best - second)]);
        assert!(facts.next <= POSITION_ROWS, "{}", facts.next);
    }

    /// The move's own shape, and how it follows from the last two.
    fn describe_move(&self, &Glance { mv, ref after, .. }: &Glance, facts: &mut Facts) {
        let (board, side) = (self.board, self.side);
        let (piece, to) = (piece_at(board, mv.from), landing_square(board, mv));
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

    /// What attacks and defends the piece before and after the move, and what it attacks and defends.
    fn describe_contacts(&self, &Glance { mv, ref after, .. }: &Glance, facts: &mut Facts) {
        let (board, side) = (self.board, self.side);
        let (piece, to) = (piece_at(board, mv.from), landing_square(board, mv));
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
    fn describe_surroundings(&self, &Glance { mv, ref after, .. }: &Glance, facts: &mut Facts) {
        let (board, side) = (self.board, self.side);
        let (piece, to) = (piece_at(board, mv.from), landing_square(board, mv));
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

    /// What the searches say of the move, and how easy its refutation is to see.
    fn describe_scores(&self, place: usize, glance: &Glance, facts: &mut Facts) {
        let (lookahead, after) = (self.lookahead, &glance.after);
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
        let refutation = glance.capture.filter(|_| !rules::in_check(after));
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
