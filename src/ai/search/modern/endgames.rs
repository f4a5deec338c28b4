//! What the search takes from the endgame tables, and the one drawn ending that it knows beyond them.

use std::time::Duration;

use cozy_chess::get_king_moves;

use super::value::{DRAW, Value, mated_in};
use crate::ai::endgame::{self, Dtm, MOST_PIECES, Wait};
use crate::ai::search::{Limits, Report, Score, exchange};
use crate::chess::{BitBoard, Board, Color, File, Move, Piece, Rank, Square, legal_moves};

/// The tables are consulted only if the root has at most this many pieces. From further away they seldom decide
/// anything, and nearly all of them would have to be made.
const MOST_ROOT_PIECES: u32 = MOST_PIECES + 2;

/// With less than this on the clock, the game will be over before a table could be made.
const TIME_TROUBLE: Duration = Duration::from_secs(2);

/// Whether a position has few enough pieces for the tables that these limits allow.
#[inline]
pub fn is_consulted(board: &Board, limits: &Limits) -> bool {
    board.occupied().len() <= MOST_PIECES - u32::from(limits.small_tables_only)
}

/// Whether the move leaves the opponent nothing to win by a capture, beyond what the move takes itself.
fn keeps_its_pieces(board: &Board, mv: Move) -> bool {
    let mut next = board.clone();
    next.play_unchecked(mv);
    let can_win_more =
        |&reply: &Move| reply.to != mv.to && exchange::gains_at_least(&next, reply, 1);
    exchange::gains_at_least(board, mv, 0) && !legal_moves(&next).iter().any(can_win_more)
}

/// How one search uses the tables.
pub struct TableUse<'a> {
    /// How long a position within the tree waits for its table, if they are consulted there.
    pub wait: Option<Wait<'a>>,
    root_wait: Wait<'a>,
    limits: &'a Limits,
    /// The root's result, if the tables settle it.
    result: Option<Dtm>,
    pub moves: Vec<Move>,
}

impl<'a> TableUse<'a> {
    /// Analysis and a search against the clock use only the tables that are ready. Any other waits for them, so
    /// that its result does not depend on the cache.
    pub fn new(is_on: bool, board: &Board, moves: &[Move], limits: &'a Limits) -> Self {
        let is_hurried = limits.infinite || limits.clocks.is_some() || limits.move_time.is_some();
        let time_left = limits
            .clocks
            .map(|clocks| clocks.remaining[board.side_to_move() as usize]);
        let (wait, root_wait) = match time_left {
            Some(left) if left < TIME_TROUBLE => (Wait::InTimeTrouble, Wait::InTimeTrouble),
            _ if is_hurried => (Wait::Never, Wait::IfCached),
            _ => (Wait::Until(&limits.stop), Wait::Until(&limits.stop)),
        };
        let wait = (is_on && board.occupied().len() <= MOST_ROOT_PIECES).then_some(wait);
        let mut judged = if wait.is_some() && is_consulted(board, limits) {
            endgame::moves(board, root_wait).unwrap_or_default()
        } else {
            Vec::new()
        };
        judged.retain(|(mv, _)| moves.contains(mv));
        let best = judged.first().map(|&(_, result)| result);
        let mut plan = Self {
            wait,
            root_wait,
            limits,
            result: best.filter(|best| best.is_in_time(board)),
            moves: moves.into(),
        };
        if let Some(best) = best
            && limits.multi_pv <= 1
        {
            let keeps = |mv: &Move| {
                judged
                    .iter()
                    .any(|(other, result)| other == mv && result.result() == best.result())
            };
            plan.moves.retain(keeps);
            // To the tables all drawing moves are alike, even one that gives a piece away. An ordinary search
            // among them goes on setting the opponent problems.
            if plan.result == Some(Dtm::DRAW) {
                plan.wait = None;
                if plan.moves.iter().any(|&mv| keeps_its_pieces(board, mv)) {
                    plan.moves.retain(|&mv| keeps_its_pieces(board, mv));
                }
            }
        }
        plan
    }

    /// Whether one half-move of search gives every move its exact score.
    pub fn needs_no_depth(&self) -> bool {
        self.result.is_some() && self.wait.is_some()
    }

    /// Gives a known draw its score, and plays each mate out.
    pub fn complete(&self, board: &Board, mut report: Report) -> Report {
        if self.result == Some(Dtm::DRAW) && self.wait.is_none() {
            report.score = Some(Score::Cp(DRAW));
        }
        let ends_in_tables = |line: &[Move]| {
            let mut end = board.clone();
            for &mv in line {
                end.play_unchecked(mv);
            }
            is_consulted(&end, self.limits)
        };
        let others = report
            .others
            .iter_mut()
            .map(|other| (Some(other.score), &mut other.pv));
        for (score, line) in others.chain([(report.score, &mut report.pv)]) {
            if self.wait.is_some() && matches!(score, Some(Score::Mate(_))) && ends_in_tables(line)
            {
                endgame::extend_to_mate(board, line, self.root_wait);
            }
        }
        report
    }
}

/// The exact score for the side to move, `ply` half-moves from the root. A mate that the fifty-move rule might
/// stop is left to the search.
pub fn probe(board: &Board, ply: usize, wait: Wait) -> Option<Value> {
    let result = endgame::probe(board, wait).filter(|result| result.is_in_time(board))?;
    Some(result.plies().map_or(DRAW, |plies| {
        -(result.result() as Value) * mated_in(ply + usize::from(plies))
    }))
}

/// Whether `attacker` has only rook's pawns on one file, and no bishop that can drive the other king out of
/// their corner. That is a draw however many pawns there are.
#[inline]
pub fn has_wrong_bishop(board: &Board, attacker: Color) -> bool {
    let [pawns, bishops] =
        [Piece::Pawn, Piece::Bishop].map(|piece| board.colored_pieces(attacker, piece));
    let cannot_promote_on = |file: File| {
        let corner = Square::new(file, Rank::Eighth.relative_to(attacker));
        let colour = match BitBoard::DARK_SQUARES.has(corner) {
            true => BitBoard::DARK_SQUARES,
            false => BitBoard::LIGHT_SQUARES,
        };
        pawns.is_subset(file.bitboard())
            && bishops.is_disjoint(colour)
            && (get_king_moves(corner) | corner.bitboard()).has(board.king(!attacker))
    };
    board
        .colors(attacker)
        .is_subset(pawns | bishops | board.pieces(Piece::King))
        && [File::A, File::H].into_iter().any(cannot_promote_on)
}
