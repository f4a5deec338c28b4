//! Endgame knowledge that piece-square tables cannot express.

use super::{Centipawns, Term, bare_king, leader, material, sign};
use crate::chess::{BitBoard, Board, Color, Piece, Square};

const PER_STEP_TO_CORNER: Centipawns = 40;
/// A bonus for facing a bare king, so that trading down to one pays however the tables value the pieces left.
const CERTAIN_WIN: Centipawns = 300;
/// A lead that cannot win is divided by this. What remains is enough to keep the engine trying.
const DRAWISH: Centipawns = 16;

/// How much an evaluator knows of endings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Endings {
    Nothing,
    /// It drives a bare king to the edge.
    BareKing,
    /// It also drives that king to the bishop's corner, and knows which material cannot win.
    All,
}

impl Endings {
    /// Returns `score`, which is from White's view, with this knowledge added.
    #[inline(always)]
    pub fn adjust(self, score: Centipawns, board: &Board) -> Centipawns {
        if a_side_has_no_pawn(board) {
            self.adjust_without_pawns(score, board)
        } else {
            score
        }
    }

    fn adjust_without_pawns(self, score: Centipawns, board: &Board) -> Centipawns {
        match self {
            Self::Nothing => score,
            Self::BareKing => score + bare_king::score(board),
            Self::All => {
                let adjusted =
                    score + bare_king::score(board) + mating_force(board) + bishops_corner(board);
                adjusted + cannot_win(adjusted, board)
            }
        }
    }

    /// The terms that [`Self::adjust`] adds to `score`.
    pub fn terms(self, score: Centipawns, board: &Board) -> Vec<Term> {
        let mut terms = Vec::new();
        if self != Self::Nothing {
            terms.push(bare_king::term(board));
        }
        if self == Self::All {
            let mut running = score + terms[0].cp();
            let mut add = |name, worth: &dyn Fn(Centipawns) -> Centipawns| {
                let cp = worth(running);
                running += cp;
                terms.push(Term::on_king(name, board, !leader(running), cp));
            };
            add("mating_force", &|_| mating_force(board));
            add("bishops_corner", &|_| bishops_corner(board));
            add("cannot_win", &|score| cannot_win(score, board));
        }
        terms
    }
}

/// The rules for endings apply only when this is true.
#[inline(always)]
pub(super) fn a_side_has_no_pawn(board: &Board) -> bool {
    let [white, black] = Color::ALL.map(|side| board.colored_pieces(side, Piece::Pawn).is_empty());
    white | black
}

fn mating_force(board: &Board) -> Centipawns {
    bare_king::bare_side(board).map_or(0, |bare| sign(!bare) * CERTAIN_WIN)
}

fn bishops_corner(board: &Board) -> Centipawns {
    way_to_bishops_corner(board).map_or(0, |(attacker, steps)| {
        sign(attacker) * PER_STEP_TO_CORNER * steps
    })
}

/// Bishop and knight can force mate only in a corner of the bishop's colour. In that ending, returns the
/// attacking side and the bare king's distance, up to 7, from the long diagonal that joins the wrong corners.
fn way_to_bishops_corner(board: &Board) -> Option<(Color, i32)> {
    let bishops = board.pieces(Piece::Bishop);
    let knights = board.pieces(Piece::Knight);
    if board.occupied().len() != 4 || bishops.len() != 1 || knights.len() != 1 {
        return None;
    }
    let bare = bare_king::bare_side(board)?;
    let king = board.king(bare);
    let king: Square = if bishops.is_subset(BitBoard::DARK_SQUARES) {
        king
    } else {
        king.flip_file()
    };
    Some((!bare, (7 - king.file() as i32 - king.rank() as i32).abs()))
}

/// Returns the correction that scales down a drawish `score`. Without pawns it takes more than a minor
/// piece's lead to win, and two knights cannot force mate.
pub(super) fn cannot_win(score: Centipawns, board: &Board) -> Centipawns {
    let leader = leader(score);
    let force = |side| {
        let worth =
            |piece| material::value(piece) * board.colored_pieces(side, piece).len() as Centipawns;
        [Piece::Knight, Piece::Bishop, Piece::Rook, Piece::Queen]
            .map(worth)
            .iter()
            .sum::<Centipawns>()
    };
    let pieces = board.colors(leader) - board.pieces(Piece::King);
    let is_drawish = pieces.is_disjoint(board.pieces(Piece::Pawn))
        && (force(leader) - force(!leader) <= material::value(Piece::Bishop)
            || (pieces.len() == 2 && pieces.is_subset(board.pieces(Piece::Knight))));
    if is_drawish {
        score / DRAWISH - score
    } else {
        0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::samples;

    fn adjusted(fen: &str) -> Centipawns {
        Endings::All.adjust(320, samples::game(fen, "").board())
    }

    #[test]
    fn a_lead_that_cannot_win_counts_for_little() {
        for fen in [
            "7k/7p/8/8/8/8/8/KB6 w",
            "6bk/8/8/8/8/8/8/KR6 w",
            "7k/8/8/8/8/8/8/KNN5 w",
            "6rk/8/8/8/8/8/8/KRN5 w",
        ] {
            assert!(adjusted(fen) < 100, "{fen}");
        }
        assert_eq!(adjusted("6rk/8/8/8/8/8/8/KQ6 w"), 320);
    }

    #[test]
    fn the_king_is_driven_to_the_corner_that_the_bishop_can_reach() {
        assert!(adjusted("7k/8/8/8/8/8/8/2BNK3 w") > adjusted("k7/8/8/8/8/8/8/2BNK3 w") + 200);
        assert!(adjusted("k7/8/8/8/8/8/8/3NKB2 w") > adjusted("7k/8/8/8/8/8/8/3NKB2 w") + 200);
    }
}
