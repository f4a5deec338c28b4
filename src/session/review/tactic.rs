//! Naming what a line of best play achieves. A pattern counts only if it stands on the board and the
//! line goes on to win material by it.

use std::cmp::Ordering;

use cozy_chess::get_between_rays;

use crate::ai::eval::material;
use crate::ai::explain::trade::{self, Trade};
use crate::ai::search::exchange;
use crate::chess::{BitBoard, Board, Capture, Move, Piece, PlacedPiece, Square, names, rules};

#[derive(Clone, Debug, PartialEq)]
pub enum Pattern {
    /// The first move captures this piece, and there is no recapture.
    Undefended(PlacedPiece),
    /// The first move takes this piece with one that is worth less.
    Outweighed(Piece, PlacedPiece),
    Fork(Piece, Piece),
    /// The piece in front, and the one behind it.
    Pin(Piece, Piece),
    Skewer(Piece, Piece),
}

/// A line that wins material for the side that begins it.
#[derive(Clone, Debug, PartialEq)]
pub struct Tactic {
    pub trade: Trade,
    /// Whether the gain comes mainly from a promotion.
    pub promotes: bool,
    pub pattern: Option<Pattern>,
}

pub fn after(board: &Board, moves: &[Move]) -> Board {
    let mut board = board.clone();
    _ = moves.iter().try_for_each(|&mv| board.try_play(mv));
    board
}

/// The material that changes hands in a line, up to where it becomes quiet.
pub fn outcome(board: &Board, line: &[Move]) -> Trade {
    Trade::between(board, &after(board, trade::until_quiet(board, line)))
}

fn worth(piece: Piece) -> i32 {
    if piece == Piece::King {
        i32::MAX
    } else {
        material::value(piece)
    }
}

impl Tactic {
    pub fn of(board: &Board, line: &[Move]) -> Option<Self> {
        let trade = Some(outcome(board, line)).filter(|trade| trade.gain > 0)?;
        let pattern = plain_capture(board, *line.first()?, &trade)
            .or_else(|| double_attack(board, line, &trade));
        let promotes = trade::until_quiet(board, line).iter().step_by(2).any(|mv| {
            mv.promotion
                .is_some_and(|piece| trade.won.contains(names::piece(piece)))
        });
        Some(Self {
            trade,
            promotes,
            pattern: pattern.filter(|_| !promotes),
        })
    }

    /// Describes the gain, such as "wins a rook for a knight".
    pub fn gain(&self) -> String {
        if self.promotes {
            "promotes a pawn".into()
        } else {
            format!("wins {}", self.trade.describe())
        }
    }
}

fn plain_capture(board: &Board, mv: Move, trade: &Trade) -> Option<Pattern> {
    let (victim, taker) = (
        PlacedPiece::on(board, Capture::of(board, mv)?.square)?,
        board.piece_on(mv.from)?,
    );
    let next = after(board, &[mv]);
    let defenders = rules::attackers(&next, mv.to, next.occupied()) & next.colors(victim.color);
    let margin = worth(victim.piece)
        - if defenders.is_empty() {
            0
        } else {
            worth(taker)
        };
    // The capture must account for most of what the line wins, and the gain for most of the capture.
    let explains = margin > 0 && 2 * margin > trade.gain && 2 * trade.gain > margin;
    explains.then_some(if defenders.is_empty() {
        Pattern::Undefended(victim)
    } else {
        Pattern::Outweighed(taker, victim)
    })
}

/// Finds a fork, pin or skewer: the first move aims at two pieces, and the same side's next move wins one.
fn double_attack(board: &Board, line: &[Move], trade: &Trade) -> Option<Pattern> {
    let &[mv, reply, follow_up, ..] = line else {
        return None;
    };
    let (next, later) = (after(board, &[mv]), after(board, &line[..2]));
    if !board.is_legal(mv)
        || !later.is_legal(follow_up)
        || !exchange::gains_at_least(&later, follow_up, trade.gain / 2)
    {
        return None;
    }
    let attacker =
        PlacedPiece::on(&next, mv.to).filter(|placed| placed.color == board.side_to_move())?;
    let capture = Capture::of(&later, follow_up)?;
    // A trapped piece may capture its attacker and be recaptured on that square (a desperado).
    let is_desperado = reply.to == mv.to
        && capture.square == mv.to
        && worth(capture.victim) > worth(attacker.piece);
    let stood_on = if is_desperado {
        reply.from
    } else {
        capture.square
    };
    let taken = PlacedPiece::on(&next, stood_on).filter(|placed| placed.piece == capture.victim)?;
    let aim = |occupied: BitBoard| {
        rules::attacks(attacker.piece, attacker.color, mv.to, occupied)
            & next.colors(!attacker.color)
    };
    let pieces = |squares: BitBoard| {
        squares
            .into_iter()
            .filter_map(|square| PlacedPiece::on(&next, square))
    };
    let is_loose = |square: Square| {
        rules::attackers(&next, square, next.occupied()).is_disjoint(next.colors(!attacker.color))
    };
    let (targets, takes_itself) = (aim(next.occupied()), follow_up.from == mv.to);
    let others = pieces(targets).filter(|&placed| {
        placed != taken && (worth(placed.piece) > worth(attacker.piece) || is_loose(placed.square))
    });
    if let Some(other) = others
        .max_by_key(|placed| worth(placed.piece))
        .filter(|_| takes_itself && targets.has(taken.square))
    {
        return Some(Pattern::Fork(
            other.piece.max(taken.piece),
            other.piece.min(taken.piece),
        ));
    }
    pieces(targets).find_map(|front| {
        let behind = pieces(aim(next.occupied() ^ front.square.bitboard()))
            .find(|placed| get_between_rays(mv.to, placed.square).has(front.square))?;
        match worth(front.piece).cmp(&worth(behind.piece)) {
            Ordering::Less if taken == front => Some(Pattern::Pin(front.piece, behind.piece)),
            Ordering::Greater if taken == behind && takes_itself => {
                Some(Pattern::Skewer(front.piece, behind.piece))
            }
            _ => None,
        }
    })
}

/// Names a piece and its square, such as "the knight on c6".
pub fn name(placed: PlacedPiece) -> String {
    format!("the {} on {}", names::piece(placed.piece), placed.square)
}

impl Pattern {
    /// Names the pattern, such as "a fork of king and rook".
    pub fn noun(&self) -> String {
        let piece = |piece: &Piece| names::piece(*piece);
        match self {
            Self::Undefended(placed) => format!(
                "the capture of the undefended {} on {}",
                piece(&placed.piece),
                placed.square
            ),
            Self::Outweighed(taker, placed) => {
                format!("the capture of {} by a {}", name(*placed), piece(taker))
            }
            Self::Fork(one, other) if one == other => format!("a fork of two {}s", piece(one)),
            Self::Fork(one, other) => format!("a fork of {} and {}", piece(one), piece(other)),
            Self::Pin(front, behind) => {
                format!("a pin of the {} to the {}", piece(front), piece(behind))
            }
            Self::Skewer(front, behind) => {
                format!("a skewer of {} and {}", piece(front), piece(behind))
            }
        }
    }
}
