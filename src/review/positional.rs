//! The commonest faults of position. One is named only when the search finds a move bad and no tactic explains
//! it, and only if the best move does not share the fault and the reply makes use of it.

use super::Motif;
use super::captures::after;
use super::step::Step;
use crate::ai::eval::Phase;
use crate::chess::{
    BitBoard, Board, Capture, Castling, Color, File, Move, Piece, PlacedPiece, Rank, Square,
    piece_at, rules,
};
use crate::language::Phrase;

const OPENING_MOVES: u16 = 12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    LosesCastling,
    WeakensKing,
    DelaysCastling,
    EarlyQueen,
    KnightOnRim,
    ShutsIn(Piece),
    IdleKing,
    IdleCheck,
    GivesUpBishop,
    TradesQueens,
    WrongCapturer,
    HelpfulTrade,
}

pub fn is_endgame(board: &Board) -> bool {
    Phase::of(board).opening_share() < 0.3
}

fn minor_pieces_at_home(board: &Board) -> BitBoard {
    let side = board.side_to_move();
    let minors = board.pieces(Piece::Knight) | board.pieces(Piece::Bishop);
    minors & board.colors(side) & Rank::First.relative_to(side).bitboard()
}

pub fn distance_from_centre(square: Square) -> usize {
    [square.file() as usize, square.rank() as usize]
        .map(|line| (2 * line).abs_diff(7))
        .iter()
        .sum()
}

/// Counts a side's doubled and isolated pawns.
pub fn weak_pawns(board: &Board, side: Color) -> u32 {
    let pawns = board.colored_pieces(side, Piece::Pawn);
    let on_file = |file: File| {
        let count = (pawns & file.bitboard()).len();
        count.saturating_sub(1) + count * u32::from(pawns.is_disjoint(file.adjacent()))
    };
    File::ALL.into_iter().map(on_file).sum()
}

/// The empty squares that the piece on a square commands.
fn free_squares(board: &Board, square: Square) -> u32 {
    PlacedPiece::on(board, square).map_or(0, |placed| {
        (rules::attacks(placed.piece, placed.color, square, board.occupied()) - board.occupied())
            .len()
    })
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
        let walks_king = |mv: Move| mv.from == king && !castles(mv);
        let comes_to_centre =
            |mv: Move| mv.from == king && distance_from_centre(mv.to) < distance_from_centre(king);
        let next = after(board, &[mv]);
        let replies = Step::all(&next, &played[1..], 3);
        let is_chased = replies
            .first()
            .is_some_and(|step| step.threats().has(mv.to));
        let is_king_attacked = replies.iter().take(2).any(|step| {
            let zone = cozy_chess::get_king_moves(step.after.king(side));
            step.moved.piece != Piece::Pawn
                && rules::king_steps(step.moved.square, step.after.king(side)) <= 4
                && !rules::attacks(
                    step.moved.piece,
                    !side,
                    step.moved.square,
                    step.after.occupied(),
                )
                .is_disjoint(zone)
        });
        let is_taken_back =
            better.to != mv.to && played.get(1).is_some_and(|reply| reply.to == mv.to);
        let traded = if is_taken_back {
            board.piece_on(mv.to)
        } else {
            None
        };
        let reach = |board: &Board, square| {
            PlacedPiece::on(board, square).map_or(0, |placed| {
                rules::attacks(placed.piece, placed.color, square, board.occupied()).len()
            })
        };
        let improves_recapturer = replies.first().is_some_and(|step| {
            step.moved.piece != Piece::Pawn
                && step.moved.piece != Piece::King
                && reach(&step.after, mv.to) >= reach(board, step.line[0].from) + 4
        });
        let flaws = [
            (
                Self::WrongCapturer,
                !is_quiet && better.to == mv.to && better.from != mv.from,
            ),
            (
                Self::TradesQueens,
                piece == Piece::Queen && traded == Some(Piece::Queen),
            ),
            (
                Self::GivesUpBishop,
                piece == Piece::Bishop && traded == Some(Piece::Knight),
            ),
            (Self::HelpfulTrade, traded.is_some() && improves_recapturer),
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
                    && !matches!(mv.from.file(), File::D | File::E)
                    && is_king_attacked,
            ),
            (
                Self::DelaysCastling,
                castles(better)
                    && !played
                        .iter()
                        .take(5)
                        .any(|mv| mv.from == king && mv.to == better.to),
            ),
            (
                Self::EarlyQueen,
                is_opening
                    && piece == Piece::Queen
                    && better.from != mv.from
                    && minor_pieces_at_home(board).len() >= 2
                    && is_chased,
            ),
            (
                Self::KnightOnRim,
                piece == Piece::Knight
                    && is_quiet
                    && matches!(mv.to.file(), File::A | File::H)
                    && !matches!(better.to.file(), File::A | File::H),
            ),
            (
                Self::ShutsIn(piece),
                is_quiet
                    && matches!(piece, Piece::Bishop | Piece::Rook)
                    && better.from != mv.from
                    && free_squares(&next, mv.to) <= 3
                    && free_squares(board, mv.from) > free_squares(&next, mv.to),
            ),
            (
                Self::IdleKing,
                is_endgame(board) && comes_to_centre(better) && !comes_to_centre(mv),
            ),
            (
                Self::IdleCheck,
                is_quiet && rules::in_check(&next) && !rules::in_check(&after(board, &[better])),
            ),
        ];
        flaws
            .into_iter()
            .find_map(|(flaw, holds)| holds.then_some(flaw))
    }

    /// The weight that a plan needs to be the better reason.
    pub fn weight(self) -> u8 {
        match self {
            Self::LosesCastling | Self::EarlyQueen => 9,
            Self::WrongCapturer | Self::IdleKing | Self::IdleCheck => 4,
            _ => 6,
        }
    }

    pub fn motif(self) -> Motif {
        match self {
            Self::LosesCastling | Self::WeakensKing | Self::DelaysCastling => Motif::KingSafety,
            Self::EarlyQueen => Motif::Development,
            Self::KnightOnRim | Self::ShutsIn(_) => Motif::PassivePiece,
            Self::IdleKing => Motif::PassiveKing,
            Self::IdleCheck => Motif::Tempo,
            Self::GivesUpBishop | Self::TradesQueens | Self::WrongCapturer | Self::HelpfulTrade => {
                Motif::BadTrade
            }
        }
    }

    /// A sentence on the move that has it.
    pub fn said_of(self, subject: Phrase) -> Phrase {
        match self {
            Self::LosesCastling => phrase!(reason_loses_castling, subject),
            Self::WeakensKing => phrase!(reason_weakens_king, subject),
            Self::DelaysCastling => phrase!(reason_delays_castling, subject),
            Self::EarlyQueen => phrase!(reason_early_queen, subject),
            Self::KnightOnRim => phrase!(reason_knight_on_rim, subject),
            Self::ShutsIn(Piece::Bishop) => phrase!(reason_shuts_in_bishop, subject),
            Self::ShutsIn(_) => phrase!(reason_shuts_in_rook, subject),
            Self::GivesUpBishop => phrase!(reason_gives_up_bishop, subject),
            Self::TradesQueens => phrase!(reason_trades_queens_wrongly, subject),
            Self::WrongCapturer => phrase!(reason_wrong_capturer, subject),
            Self::HelpfulTrade => phrase!(reason_helpful_trade, subject),
            Self::IdleKing => phrase!(reason_idle_king, subject),
            Self::IdleCheck => phrase!(reason_idle_check, subject),
        }
    }
}
