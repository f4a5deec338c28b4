//! One move of a line that wins material, and the patterns that it may make. A pattern counts only if it stands
//! on the board and the line goes on to use it.

use cozy_chess::get_between_rays;

use super::captures::{self, after};
use super::pattern::Pattern;
use crate::ai::eval::{Centipawns, material};
use crate::ai::search::exchange;
use crate::chess::{
    BitBoard, Board, Capture, Color, Move, Piece, PlacedPiece, Square, legal_moves, notation, rules,
};

pub fn worth(piece: Piece) -> Centipawns {
    if piece == Piece::King {
        10_000
    } else {
        material::value(piece)
    }
}

/// One move of the winning side, with the rest of the line.
pub struct Step<'a> {
    pub before: Board,
    pub after: Board,
    side: Color,
    /// The piece that moved, on its new square.
    pub moved: PlacedPiece,
    pub line: &'a [Move],
}

/// A piece that attacks an enemy piece, with another enemy piece behind that one.
pub struct Ray {
    pub attacker: PlacedPiece,
    pub front: PlacedPiece,
    pub behind: PlacedPiece,
}

pub fn pieces(board: &Board, squares: BitBoard) -> impl Iterator<Item = PlacedPiece> {
    squares
        .into_iter()
        .filter_map(|square| PlacedPiece::on(board, square))
}

pub fn aim(board: &Board, placed: PlacedPiece, occupied: BitBoard) -> BitBoard {
    rules::attacks(placed.piece, placed.color, placed.square, occupied)
        & board.colors(!placed.color)
}

pub fn rays(board: &Board, side: Color) -> impl Iterator<Item = Ray> {
    pieces(board, board.colors(side)).flat_map(move |attacker| {
        pieces(board, aim(board, attacker, board.occupied())).filter_map(move |front| {
            let beyond = aim(board, attacker, board.occupied() ^ front.square.bitboard());
            let behind = pieces(board, beyond).find(|placed| {
                get_between_rays(attacker.square, placed.square).has(front.square)
            })?;
            Some(Ray {
                attacker,
                front,
                behind,
            })
        })
    })
}

impl<'a> Step<'a> {
    pub fn of(board: &Board, line: &'a [Move]) -> Option<Self> {
        let &mv = line.first().filter(|&&mv| board.is_legal(mv))?;
        let side = board.side_to_move();
        let after = after(board, &[mv]);
        let moved = PlacedPiece::on(&after, crate::chess::landing_square(board, mv))?;
        Some(Self {
            before: board.clone(),
            after,
            side,
            moved,
            line,
        })
    }

    /// Follows an enemy piece through the next two moves of each side. Returns the move that captures it, if
    /// one does. A piece that has fled does not count, unless it has captured or has stayed within `prison`.
    fn capture_of(&self, mut square: Square, prison: BitBoard) -> Option<Move> {
        let mut board = self.after.clone();
        for &mv in self.line[1..].iter().take(4) {
            if mv.to == square && board.side_to_move() == self.side {
                return Some(mv);
            } else if mv.from == square {
                square = Some(mv.to)
                    .filter(|&to| prison.has(to) || Capture::of(&board, mv).is_some())?;
            }
            board.try_play(mv).ok()?;
        }
        None
    }

    /// What the side has won after its second move, once the captures are played out.
    pub fn quick_gain(&self) -> Option<Centipawns> {
        let later = after(&self.before, self.line.get(..2)?);
        let &second = self.line.get(2)?;
        let won_so_far =
            material::lead(&later, self.side) - material::lead(&self.before, self.side);
        later
            .is_legal(second)
            .then(|| won_so_far + captures::gain(&later, second))
    }

    /// Whether an attack on the piece by `attacker` is a real threat.
    fn threatens(&self, attacker: Piece, target: PlacedPiece) -> bool {
        worth(target.piece) > worth(attacker)
            || captures::defenders(&self.after, target.square).is_empty()
    }

    pub fn plain_capture(&self, gain: Centipawns, owed: Centipawns) -> Option<Pattern> {
        let mv = self.line[0];
        let taker = self.before.piece_on(self.line[0].from)?;
        let victim = PlacedPiece::on(&self.before, Capture::of(&self.before, mv)?.square)?;
        let is_answered_in_kind = self.line.get(1).is_some_and(|&reply| {
            reply.to != mv.to
                && victim.piece != Piece::Pawn
                && captures::victims_value(&self.after, reply) >= worth(victim.piece)
        });
        if is_answered_in_kind && 2 * (gain + owed) < worth(victim.piece) {
            return None;
        }
        let is_free = (rules::attackers(&self.after, mv.to, self.after.occupied())
            & self.after.colors(!self.side))
        .is_empty();
        let margin = worth(victim.piece) - owed - if is_free { 0 } else { worth(taker) };
        // The capture must account for much of what the line wins, and the gain for much of the capture.
        let explains = margin > 0 && (margin >= 200 || 2 * margin > gain) && 3 * gain >= margin;
        if !is_free
            && margin <= 0
            && owed < worth(victim.piece)
            && exchange::gains_at_least(&self.before, mv, worth(victim.piece))
        {
            return Some(Pattern::Outnumbered(victim));
        }
        explains.then_some(if is_free {
            Pattern::Undefended(taker, victim)
        } else {
            Pattern::Outweighed(taker, victim)
        })
    }

    pub fn fork(&self) -> Option<Pattern> {
        let attacked =
            aim(&self.after, self.moved, self.after.occupied()) - self.after.pieces(Piece::Pawn);
        let targets: Vec<PlacedPiece> = pieces(&self.after, attacked)
            .filter(|&target| self.threatens(self.moved.piece, target))
            .collect();
        // Once the forking piece is taken, only the piece that took it can fall to the fork.
        let taker = self
            .line
            .get(1)
            .filter(|reply| reply.to == self.moved.square);
        let is_taken = |target: &&PlacedPiece| {
            self.capture_of(target.square, BitBoard::EMPTY)
                .filter(|_| taker.is_none_or(|reply| reply.from == target.square))
                .is_some_and(|mv| {
                    // A piece that takes the forking piece and is then recaptured must be worth more than it, and than
                    // what that has just taken.
                    mv.to != self.moved.square
                        || (worth(target.piece) > worth(self.moved.piece)
                            && captures::victims_value(&self.before, self.line[0])
                                < worth(target.piece))
                })
        };
        // A third piece may have to give itself up for a forking pawn.
        let costs_a_piece = self.moved.piece == Piece::Pawn
            && taker.is_some_and(|reply| self.after.piece_on(reply.from) != Some(Piece::Pawn))
            && self
                .line
                .get(2)
                .is_some_and(|next| next.to == self.moved.square);
        let taken = targets
            .iter()
            .find(|target| costs_a_piece || is_taken(target))?;
        let other = targets
            .iter()
            .filter(|&other| other != taken)
            .map(|other| other.piece)
            .max()?;
        Some(Pattern::Fork(
            other.max(taken.piece),
            other.min(taken.piece),
        ))
    }

    pub fn skewer(&self) -> Option<Pattern> {
        let is_skewer = |ray: &Ray| {
            ray.attacker == self.moved
                && worth(ray.front.piece) > worth(ray.behind.piece)
                && ray.behind.piece != Piece::Pawn
                && self
                    .line
                    .get(2)
                    .is_some_and(|mv| (mv.from, mv.to) == (ray.attacker.square, ray.behind.square))
        };
        rays(&self.after, self.side)
            .find(is_skewer)
            .map(|ray| Pattern::Skewer(ray.front.piece, ray.behind.piece))
    }

    /// A pin is used when the pinned piece is attacked and won, or when it dare not capture the piece that moved.
    pub fn pin(&self) -> Option<Pattern> {
        let to = self.moved.square;
        let is_used = |&Ray {
                           attacker,
                           front,
                           behind,
                       }: &Ray| {
            let is_attacked = aim(&self.after, self.moved, self.after.occupied()).has(front.square);
            let is_won = self
                .capture_of(
                    front.square,
                    get_between_rays(attacker.square, behind.square),
                )
                .is_some_and(|mv| mv.to != to || worth(front.piece) > worth(self.moved.piece));
            let is_idle_guard = attacker != self.moved
                && aim(&self.after, front, self.after.occupied()).has(to)
                && self
                    .line
                    .get(1)
                    .is_none_or(|reply| reply.from != front.square)
                && !get_between_rays(attacker.square, behind.square).has(to)
                && self.would_lose_to(front);
            worth(behind.piece) > worth(front.piece).max(worth(attacker.piece))
                && ((is_attacked && is_won && front.piece != Piece::Pawn) || is_idle_guard)
        };
        let ray = rays(&self.after, self.side)
            .filter(is_used)
            .max_by_key(|ray| ray.behind.piece)?;
        let was_there = rays(&self.before, self.side).any(|old| {
            (old.attacker, old.front, old.behind) == (ray.attacker, ray.front, ray.behind)
        });
        Some(if was_there {
            Pattern::Pinned(ray.front, ray.behind.piece)
        } else {
            Pattern::Pin(ray.front.piece, ray.behind.piece)
        })
    }

    /// Whether this enemy piece would gain by taking the piece that moved, or win back what that has just taken.
    fn would_lose_to(&self, guard: PlacedPiece) -> bool {
        worth(self.moved.piece) >= worth(guard.piece)
            || captures::defenders(&self.after, self.moved.square).is_empty()
    }

    pub fn discovered_attack(&self) -> Option<Pattern> {
        let others = self.after.colors(self.side) & self.before.colors(self.side);
        pieces(&self.after, others).find_map(|attacker| {
            let uncovered = aim(&self.after, attacker, self.after.occupied())
                - aim(&self.before, attacker, self.before.occupied());
            let is_used = |target: &PlacedPiece| match target.piece {
                Piece::King => true,
                Piece::Pawn => false,
                _ => {
                    self.threatens(attacker.piece, *target)
                        && self.capture_of(target.square, BitBoard::EMPTY).is_some()
                }
            };
            pieces(&self.after, uncovered)
                .find(is_used)
                .map(|target| Pattern::Discovered(target.piece))
        })
    }

    /// The move captures a piece that was guarding another, so that the other can now be won.
    pub fn defender_taken(&self) -> Option<Pattern> {
        let defender = Capture::of(&self.before, self.line[0])?.square;
        let is_exposed = |guarded: &PlacedPiece| {
            let attackers = rules::attackers(&self.after, guarded.square, self.after.occupied())
                & self.after.colors(self.side);
            guarded.piece != Piece::King
                && captures::defenders(&self.before, guarded.square) == defender.bitboard()
                && !(attackers - self.moved.square.bitboard()).is_empty()
        };
        let safe_before = self.after.colors(!self.side) - captures::targets(&self.before);
        pieces(&self.after, safe_before)
            .filter(is_exposed)
            .max_by_key(|guarded| guarded.piece)
            .map(Pattern::DefenderTaken)
    }

    /// The squares on which the side could win material if it moved again.
    pub fn threats(&self) -> BitBoard {
        self.after
            .null_move()
            .map_or(BitBoard::EMPTY, |passed| captures::targets(&passed))
    }

    /// A piece that this move attacks, which has no safe square and is then lost.
    pub fn trapped_piece(&self) -> Option<PlacedPiece> {
        if self
            .line
            .get(1)
            .is_some_and(|reply| reply.to == self.moved.square && !self.threats().has(reply.from))
        {
            return self.shut_in_piece();
        }
        let moves = legal_moves(&self.after);
        let is_trapped = |placed: &PlacedPiece| {
            let mut escapes = moves.iter().filter(|mv| mv.from == placed.square);
            placed.piece != Piece::Pawn
                && !self.after.pinned().has(placed.square)
                && self.capture_of(placed.square, BitBoard::FULL).is_some()
                && escapes.all(|&mv| !exchange::gains_at_least(&self.after, mv, 0))
        };
        pieces(
            &self.after,
            self.threats() - captures::targets(&self.before),
        )
        .find(is_trapped)
    }

    /// A piece whose last safe squares the move takes away, and which the reply gives up for what it can get.
    fn shut_in_piece(&self) -> Option<PlacedPiece> {
        let &[_, reply, answer, ..] = self.line else {
            return None;
        };
        let placed = PlacedPiece::on(&self.after, reply.from)?;
        let has_safe_move = |board: &Board| {
            legal_moves(board)
                .iter()
                .any(|&mv| mv.from == placed.square && exchange::gains_at_least(board, mv, 0))
        };
        (answer.to == reply.to
            && placed.piece != Piece::Pawn
            && !rules::in_check(&self.after)
            && !self.after.pinned().has(placed.square)
            && !has_safe_move(&self.after)
            && has_safe_move(&self.before.null_move()?))
        .then_some(placed)
    }

    /// The reply takes a defender away from a square, on which the next move wins what it could not before.
    pub fn deflection(&self) -> Option<Pattern> {
        let &[first, reply, strike, ..] = self.line else {
            return None;
        };
        let guard = PlacedPiece::on(&self.after, reply.from)?;
        let later = after(&self.after, &[reply]);
        let guards = |board: &Board, from: Square| {
            rules::attackers(board, strike.to, board.occupied() - strike.from.bitboard()).has(from)
        };
        let is_forced = reply.to == first.to
            || (guard.piece != Piece::King
                && (rules::in_check(&self.after) || self.threats().has(reply.from)));
        let wins = |board: &Board| {
            board.is_legal(strike)
                && (captures::gain(board, strike) > 0
                    || rules::is_checkmate(&after(board, &[strike])))
        };
        (is_forced
            && strike.to != reply.to
            && guards(&self.before, reply.from)
            && !guards(&later, reply.to)
            && wins(&later)
            && !wins(&self.before))
        .then_some(Pattern::Deflection(guard, strike.to))
    }

    /// The move is a check or a capture that puts off taking back on `owed`.
    pub fn in_between(&self, owed: Square) -> Option<Pattern> {
        let &[first, _, recapture, ..] = self.line else {
            return None;
        };
        let is_forcing = rules::in_check(&self.after) || Capture::of(&self.before, first).is_some();
        let could_at_once = legal_moves(&self.before).iter().any(|mv| mv.to == owed);
        (is_forcing && could_at_once && first.to != owed && recapture.to == owed)
            .then(|| Pattern::InBetween(self.san()))
    }

    /// Whether the move is a capture that is taken back at once.
    pub fn is_trade(&self) -> bool {
        Capture::of(&self.before, self.line[0]).is_some()
            && self
                .line
                .get(1)
                .is_some_and(|reply| reply.to == self.moved.square)
    }

    /// The mate in one that the move newly threatens.
    pub fn mate_threat(&self) -> Option<Move> {
        captures::mate_in_one(&self.after.null_move()?)
    }

    pub fn san(&self) -> String {
        notation::san(&self.before, self.line[0])
    }

    /// Each of the first few moves of the side that begins the line.
    pub fn all(board: &Board, line: &'a [Move], most: usize) -> Vec<Self> {
        let plies = (0..line.len()).step_by(2).take(most);
        plies
            .filter_map(|ply| Self::of(&after(board, &line[..ply]), &line[ply..]))
            .collect()
    }

    /// Two new threats that no one reply meets.
    pub fn double_attack(&self) -> Option<Pattern> {
        let threats = self.threats() - captures::targets(&self.before);
        let mv = self.line[0];
        let squares: Vec<Square> = threats.into_iter().collect();
        let remains =
            !(captures::targets(&after(&self.after, self.line.get(1..2)?)) & threats).is_empty();
        // A check hides the threats that were there before.
        if !remains || rules::in_check(&self.before) || captures::gain(&self.before, mv) < 0 {
            return None;
        }
        let &squares = squares.first_chunk()?;
        Some(Pattern::DoubleAttack(
            notation::san(&self.before, mv),
            squares,
        ))
    }
}
