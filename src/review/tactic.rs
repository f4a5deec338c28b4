//! Finding the pattern by which a line of best play wins material. A pattern counts only if it stands on the
//! board and the line goes on to use it.

use cozy_chess::get_between_rays;

use super::captures::{self, after};
use super::pattern::Pattern;
use crate::ai::eval::{Centipawns, material};
use crate::ai::explain::trade::{self, Trade};
use crate::chess::{
    BitBoard, Board, Capture, Color, Move, Piece, PlacedPiece, Square, legal_moves, notation, rules,
};

/// A pattern is looked for in this many of the winning side's moves.
const MOVES_EXAMINED: usize = 3;

/// The material that changes hands in a line, up to where it becomes quiet.
pub fn outcome(board: &Board, line: &[Move]) -> Trade {
    Trade::between(board, &after(board, trade::until_quiet(board, line)))
}

fn worth(piece: Piece) -> Centipawns {
    if piece == Piece::King {
        10_000
    } else {
        material::value(piece)
    }
}

/// Returns the pattern by which the line wins material for the side that begins it. If the line's first move
/// is a recapture, `owed` is what that side has just lost on the square.
pub fn find(board: &Board, line: &[Move], owed: Centipawns) -> Option<Pattern> {
    let first = Step::of(board, line)?;
    let line = trade::until_quiet(board, line);
    let trade = outcome(board, line);
    // A piece that is won at once counts even if the line later gives material back, as for a pawn that queens.
    let gain = (trade.gain - owed).max(
        first
            .quick_gain()
            .filter(|gain| gain - owed >= 200)
            .map_or(0, |gain| gain - owed),
    );
    if gain <= 0 {
        if owed != 0 {
            return None;
        }
        return first.double_attack();
    }
    let plain = first.plain_capture(gain, owed);
    if matches!(plain, Some(Pattern::Undefended(_, taken)) if taken.piece != Piece::Pawn) {
        return plain;
    }
    let steps: Vec<Step> = (0..line.len())
        .step_by(2)
        .take(MOVES_EXAMINED)
        .filter_map(|ply| Step::of(&after(board, &line[..ply]), &first.line[ply..]))
        .collect();
    let promotes =
        line.iter().step_by(2).any(|mv| mv.promotion.is_some()) && trade.won.contains("queen");
    let aimed = |step: &Step| {
        step.pin()
            .filter(|pin| matches!(pin, Pattern::Pin(_, Piece::King)))
            .or_else(|| step.fork())
            .or_else(|| step.skewer())
            .or_else(|| step.pin())
            .or_else(|| step.discovered_attack())
    };
    aimed(&first)
        .or_else(|| {
            if gain >= material::value(Piece::Rook) {
                plain.clone()
            } else {
                None
            }
        })
        .or_else(|| steps[1..].iter().find_map(aimed))
        .or(promotes.then_some(Pattern::Promotion))
        .or(plain)
        .or_else(|| first.defender_taken())
        .or_else(|| {
            if gain > material::value(Piece::Pawn) {
                steps
                    .iter()
                    .take(2)
                    .find_map(|step| step.trapped_piece(board))
            } else {
                None
            }
        })
        .or_else(|| first.double_attack())
        .or_else(|| (trade.gain > owed).then(|| Pattern::Gain(trade.describe())))
}

/// One move of the winning side, with the rest of the line.
struct Step<'a> {
    before: Board,
    after: Board,
    side: Color,
    /// The piece that moved, on its new square.
    moved: PlacedPiece,
    line: &'a [Move],
}

/// A piece that attacks an enemy piece, with another enemy piece behind that one.
struct Ray {
    attacker: PlacedPiece,
    front: PlacedPiece,
    behind: PlacedPiece,
}

fn pieces(board: &Board, squares: BitBoard) -> impl Iterator<Item = PlacedPiece> {
    squares
        .into_iter()
        .filter_map(|square| PlacedPiece::on(board, square))
}

fn aim(board: &Board, placed: PlacedPiece, occupied: BitBoard) -> BitBoard {
    rules::attacks(placed.piece, placed.color, placed.square, occupied)
        & board.colors(!placed.color)
}

fn rays(board: &Board, side: Color) -> impl Iterator<Item = Ray> {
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
    fn of(board: &Board, line: &'a [Move]) -> Option<Self> {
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
    fn quick_gain(&self) -> Option<Centipawns> {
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

    fn plain_capture(&self, gain: Centipawns, owed: Centipawns) -> Option<Pattern> {
        let mv = self.line[0];
        let taker = self.before.piece_on(self.line[0].from)?;
        let victim = PlacedPiece::on(&self.before, Capture::of(&self.before, mv)?.square)?;
        let is_free = (rules::attackers(&self.after, mv.to, self.after.occupied())
            & self.after.colors(!self.side))
        .is_empty();
        let margin = worth(victim.piece) - owed - if is_free { 0 } else { worth(taker) };
        // The capture must account for much of what the line wins, and the gain for much of the capture.
        let explains = margin > 0 && (margin >= 200 || 2 * margin > gain) && 3 * gain >= margin;
        explains.then_some(if is_free {
            Pattern::Undefended(taker, victim)
        } else {
            Pattern::Outweighed(taker, victim)
        })
    }

    fn fork(&self) -> Option<Pattern> {
        let attacked =
            aim(&self.after, self.moved, self.after.occupied()) - self.after.pieces(Piece::Pawn);
        let targets: Vec<PlacedPiece> = pieces(&self.after, attacked)
            .filter(|&target| self.threatens(self.moved.piece, target))
            .collect();
        let is_taken = |target: &&PlacedPiece| {
            self.capture_of(target.square, BitBoard::EMPTY)
                .is_some_and(|mv| {
                    // A piece that takes the forking piece and is then recaptured must be worth more than it.
                    mv.to != self.moved.square || worth(target.piece) > worth(self.moved.piece)
                })
        };
        let taken = targets.iter().find(is_taken)?;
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

    fn skewer(&self) -> Option<Pattern> {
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
    fn pin(&self) -> Option<Pattern> {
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
        Some(Pattern::Pin(ray.front.piece, ray.behind.piece))
    }

    /// Whether this enemy piece would gain by taking the piece that moved, or win back what that has just taken.
    fn would_lose_to(&self, guard: PlacedPiece) -> bool {
        worth(self.moved.piece) >= worth(guard.piece)
            || captures::defenders(&self.after, self.moved.square).is_empty()
    }

    fn discovered_attack(&self) -> Option<Pattern> {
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
    fn defender_taken(&self) -> Option<Pattern> {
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
    fn threats(&self) -> BitBoard {
        self.after
            .null_move()
            .map_or(BitBoard::EMPTY, |passed| captures::targets(&passed))
    }

    /// Only a piece that stands where it did on `start` counts.
    fn trapped_piece(&self, start: &Board) -> Option<Pattern> {
        let moves = legal_moves(&self.after);
        let is_trapped = |placed: &PlacedPiece| {
            let mut escapes = moves.iter().filter(|mv| mv.from == placed.square);
            placed.piece != Piece::Pawn
                && PlacedPiece::on(start, placed.square) == Some(*placed)
                && !self.after.pinned().has(placed.square)
                && escapes.all(|&mv| captures::gain(&self.after, mv) < 0)
        };
        pieces(&self.after, self.threats())
            .find(is_trapped)
            .map(Pattern::Trapped)
    }

    /// Two new threats that no one reply meets.
    fn double_attack(&self) -> Option<Pattern> {
        let threats = self.threats() - captures::targets(&self.before);
        let mv = self.line[0];
        let squares: Vec<Square> = threats.into_iter().collect();
        let remains =
            !(captures::targets(&after(&self.after, self.line.get(1..2)?)) & threats).is_empty();
        if !remains || captures::gain(&self.before, mv) < 0 {
            return None;
        }
        let &squares = squares.first_chunk()?;
        Some(Pattern::DoubleAttack(
            notation::san(&self.before, mv),
            squares,
        ))
    }
}

/// Whether the line ends in a mate along the back rank, with the king shut in by its own pieces.
pub fn ends_in_back_rank_mate(board: &Board, line: &[Move]) -> bool {
    let end = after(board, line);
    let side = end.side_to_move();
    let king = end.king(end.side_to_move());
    let ahead = cozy_chess::get_king_moves(king) - king.rank().bitboard();
    rules::is_checkmate(&end)
        && king.rank().relative_to(side) == crate::chess::Rank::First
        && !(end.checkers() & king.rank().bitboard()).is_empty()
        && (ahead & end.colors(side)).len() + 1 >= ahead.len().max(3)
}
