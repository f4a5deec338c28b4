//! The commonest faults of position. One is named only when the search finds a move bad and no tactic explains
//! it, and only if the best move does not share the fault.

use super::Motif;
use super::captures::after;
use crate::ai::eval::Phase;
use crate::chess::{
    BitBoard, Board, Capture, Castling, Color, File, Move, Piece, Rank, Square, piece_at, rules,
};

const OPENING_MOVES: u16 = 12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    LosesCastling,
    WeakensKing,
    DelaysCastling,
    EarlyQueen,
    SlowDevelopment,
    WeakPawns,
    BadTrade,
    KnightOnRim,
    Retreat,
    IdleKing,
    IgnoresCentre,
}

fn is_endgame(board: &Board) -> bool {
    Phase::of(board).opening_share() < 0.3
}

fn minor_pieces_at_home(board: &Board) -> BitBoard {
    let side = board.side_to_move();
    let minors = board.pieces(Piece::Knight) | board.pieces(Piece::Bishop);
    minors & board.colors(side) & Rank::First.relative_to(side).bitboard()
}

fn distance_from_centre(square: Square) -> usize {
    [square.file() as usize, square.rank() as usize]
        .map(|line| (2 * line).abs_diff(7))
        .iter()
        .sum()
}

/// Counts a side's doubled and isolated pawns.
fn weak_pawns(board: &Board, side: Color) -> u32 {
    let pawns = board.colored_pieces(side, Piece::Pawn);
    let on_file = |file: File| {
        let count = (pawns & file.bitboard()).len();
        count.saturating_sub(1) + count * u32::from(pawns.is_disjoint(file.adjacent()))
    };
    File::ALL.into_iter().map(on_file).sum()
}

/// The idea behind a quiet best move.
pub fn idea(board: &Board, mv: Move) -> Motif {
    let is_central = matches!(mv.to.file(), File::C | File::D | File::E)
        && matches!(mv.to.rank(), Rank::Fourth | Rank::Fifth);
    match piece_at(board, mv.from) {
        _ if Capture::of(board, mv).is_some() => Motif::BadTrade,
        Piece::King if is_endgame(board) => Motif::PassiveKing,
        Piece::King => Motif::KingSafety,
        Piece::Pawn if is_central && !is_endgame(board) => Motif::Centre,
        Piece::Pawn => Motif::PawnStructure,
        _ if minor_pieces_at_home(board).has(mv.from) && !is_endgame(board) => Motif::Development,
        _ => Motif::PassivePiece,
    }
}

impl Flaw {
    /// `played` and `best` are lines of play from the board, and neither is empty.
    pub fn find(board: &Board, played: &[Move], best: &[Move]) -> Option<Self> {
        let side = board.side_to_move();
        let mv = played[0];
        let better = best[0];
        let piece = piece_at(board, mv.from);
        let king = board.king(side);
        let rights = board.castle_rights(side);
        let is_opening = board.fullmove_number() <= OPENING_MOVES && !is_endgame(board);
        let has_queen_to_fear = !board.colored_pieces(!side, Piece::Queen).is_empty();
        let is_quiet = Capture::of(board, mv).is_none();
        let castles = |mv| Castling::of(board, mv).is_some();
        let shelter =
            rules::attacks(Piece::King, side, king, BitBoard::EMPTY) & board.pieces(Piece::Pawn);
        let weaknesses =
            |line: &[Move]| weak_pawns(&after(board, &line[..line.len().min(3)]), side);
        let wanted = idea(board, better);
        let is_alike = idea(board, mv) == idea(board, better);
        let walks_king = |mv: Move| mv.from == king && !castles(mv);
        let comes_to_centre =
            |mv: Move| mv.from == king && distance_from_centre(mv.to) < distance_from_centre(king);
        let flaws = [
            (
                Self::LosesCastling,
                walks_king(mv)
                    && !walks_king(better)
                    && has_queen_to_fear
                    && rights.short.or(rights.long).is_some(),
            ),
            (
                Self::WeakensKing,
                shelter.has(mv.from)
                    && !shelter.has(better.from)
                    && has_queen_to_fear
                    && !matches!(mv.from.file(), File::D | File::E),
            ),
            (Self::DelaysCastling, castles(better) && !castles(mv)),
            (
                Self::EarlyQueen,
                is_opening
                    && is_quiet
                    && piece == Piece::Queen
                    && better.from != mv.from
                    && mv.from.rank() == Rank::First.relative_to(side)
                    && minor_pieces_at_home(board).len() >= 3,
            ),
            (
                Self::WeakPawns,
                weaknesses(played) > weaknesses(best).max(weak_pawns(board, side)),
            ),
            (
                Self::BadTrade,
                !is_quiet
                    && better.to != mv.to
                    && played.get(1).is_some_and(|reply| reply.to == mv.to),
            ),
            (
                Self::KnightOnRim,
                piece == Piece::Knight && is_quiet && matches!(mv.to.file(), File::A | File::H),
            ),
            (
                Self::SlowDevelopment,
                is_opening && wanted == Motif::Development && !is_alike && !castles(mv),
            ),
            (
                Self::IdleKing,
                is_endgame(board) && comes_to_centre(better) && !comes_to_centre(mv),
            ),
            (Self::IgnoresCentre, wanted == Motif::Centre && !is_alike),
            (
                Self::Retreat,
                is_quiet
                    && piece != Piece::King
                    && !is_endgame(board)
                    && mv.to.rank().relative_to(side)
                        < mv.from.rank().relative_to(side).min(Rank::Third)
                    && better.from != mv.from,
            ),
        ];
        flaws
            .into_iter()
            .find_map(|(flaw, holds)| holds.then_some(flaw))
    }

    pub fn motif(self) -> Motif {
        match self {
            Self::LosesCastling | Self::WeakensKing | Self::DelaysCastling => Motif::KingSafety,
            Self::EarlyQueen | Self::SlowDevelopment => Motif::Development,
            Self::WeakPawns => Motif::PawnStructure,
            Self::BadTrade => Motif::BadTrade,
            Self::KnightOnRim | Self::Retreat => Motif::PassivePiece,
            Self::IdleKing => Motif::PassiveKing,
            Self::IgnoresCentre => Motif::Centre,
        }
    }

    /// The rest of a sentence that begins with the move.
    pub fn why(self) -> &'static str {
        match self {
            Self::LosesCastling => "gives up the right to castle",
            Self::WeakensKing => "weakens the pawns that shelter the king",
            Self::DelaysCastling => "leaves the king in the middle, when it was time to castle",
            Self::EarlyQueen => "brings the queen out before the other pieces",
            Self::SlowDevelopment => "loses time, when another piece needed to come out",
            Self::WeakPawns => "leads to doubled or isolated pawns, which are hard to defend",
            Self::BadTrade => "makes a trade that helps the other side",
            Self::KnightOnRim => "puts the knight on the edge, where it has few squares",
            Self::Retreat => "pulls a piece back to where it does less",
            Self::IdleKing => "leaves the king out of play, when it should head for the centre",
            Self::IgnoresCentre => "misses the chance to fight for the centre with a pawn",
        }
    }
}
