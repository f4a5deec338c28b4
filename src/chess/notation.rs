//! Moves as text: strict when written, tolerant when read.

use arrayvec::ArrayVec;

use super::{
    BitBoard, Board, Capture, Castling, File, Move, NULL_MOVE, Piece, Rank, Square, landing_square,
    piece_at, rules,
};

use crate::text::words;

/// The most bytes of a bad move that an error repeats.
const LONGEST_QUOTED: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    #[error("{}", tr!(move_unreadable, text = format!("{_0:?}")))]
    Unreadable(String),
    #[error("{}", tr!(move_illegal, text = _0))]
    Illegal(String),
    #[error("{}", tr!(move_ambiguous, text = _0))]
    Ambiguous(String),
    #[error("{}", tr!(move_no_promotion, text = _0))]
    NoPromotion(String),
}

impl MoveError {
    /// The same error, about another spelling of the move.
    pub fn about(self, text: &str) -> Self {
        let text = words::shortened(text, LONGEST_QUOTED).into();
        match self {
            Self::Unreadable(_) => Self::Unreadable(text),
            Self::Illegal(_) => Self::Illegal(text),
            Self::Ambiguous(_) => Self::Ambiguous(text),
            Self::NoPromotion(_) => Self::NoPromotion(text),
        }
    }
}

/// A legal move in standard algebraic notation.
pub fn san(board: &Board, mv: Move) -> String {
    if mv == NULL_MOVE || !board.occupied().has(mv.from) {
        return "--".into();
    }
    let mut text = String::new();
    push_san(&mut text, board, mv);
    let mut after = board.clone();
    after.play_unchecked(mv);
    text.extend(check_mark(&after));
    text
}

/// Adds a legal move in standard algebraic notation, but for its [`check_mark`].
pub(super) fn push_san(text: &mut String, board: &Board, mv: Move) {
    if mv == NULL_MOVE {
        return text.push_str("--");
    }
    if let Some(castling) = Castling::of(board, mv) {
        let is_short = castling.king_to.file() == File::G;
        return text.push_str(if is_short { "O-O" } else { "O-O-O" });
    }
    let letter = |piece: Piece| char::from(b"PNBRQK"[piece as usize]);
    let piece = piece_at(board, mv.from);
    let takes = Capture::of(board, mv).is_some();
    let mut file = takes;
    let mut rank = false;
    if piece != Piece::Pawn {
        text.push(letter(piece));
        let rivals: BitBoard = (origins(board, piece, mv.to) - mv.from.bitboard())
            .into_iter()
            .filter(|&from| board.is_legal(Move { from, ..mv }))
            .fold(BitBoard::EMPTY, |all, from| all | from.bitboard());
        rank = !rivals.is_disjoint(mv.from.file().bitboard());
        file = !rivals.is_empty() && (!rank || !rivals.is_disjoint(mv.from.rank().bitboard()));
    }
    if file {
        text.push(file_letter(mv.from));
    }
    if rank {
        text.push(rank_digit(mv.from));
    }
    if takes {
        text.push('x');
    }
    text.push(file_letter(mv.to));
    text.push(rank_digit(mv.to));
    if let Some(piece) = mv.promotion {
        text.extend(['=', letter(piece)]);
    }
}

/// The mark of the move that led to this board, if it gave check or mate.
#[inline]
pub(super) fn check_mark(after: &Board) -> Option<char> {
    rules::in_check(after).then(|| {
        if rules::has_legal_move(after) {
            '+'
        } else {
            '#'
        }
    })
}

#[inline]
fn file_letter(square: Square) -> char {
    char::from(b'a' + square.file() as u8)
}

#[inline]
fn rank_digit(square: Square) -> char {
    char::from(b'1' + square.rank() as u8)
}

/// The mover's pieces of this kind that attack a square. It must not be asked about pawns.
#[inline(always)]
fn origins(board: &Board, piece: Piece, to: Square) -> BitBoard {
    let mover = board.side_to_move();
    rules::attacks(piece, mover, to, board.occupied()) & board.colored_pieces(mover, piece)
}

/// A legal move in UCI notation, with castling as `e1g1`.
pub fn uci(board: &Board, mv: Move) -> String {
    uci960(
        board,
        Move {
            to: landing_square(board, mv),
            ..mv
        },
    )
}

/// A legal move in Chess960's UCI notation, where the king takes its rook to castle.
pub fn uci960(_: &Board, mv: Move) -> String {
    if mv == NULL_MOVE {
        return "0000".into();
    }
    let mut text = String::with_capacity(5);
    for square in [mv.from, mv.to] {
        text.extend([file_letter(square), rank_digit(square)]);
    }
    text.extend(mv.promotion.map(char::from));
    text
}

/// Each move of a line in the given notation, as far as the line is legal.
pub fn line(board: &Board, moves: &[Move], write: fn(&Board, Move) -> String) -> Vec<String> {
    let mut board = board.clone();
    let step = |&mv: &Move| {
        let text = board.is_legal(mv).then(|| write(&board, mv))?;
        board.play_unchecked(mv);
        Some(text)
    };
    moves.iter().map_while(step).collect()
}

/// The legal move that `text` means, in SAN, long algebraic or UCI notation.
pub fn parse(board: &Board, text: &str) -> Result<Move, MoveError> {
    let pattern = Pattern::read(text)
        .ok_or_else(|| MoveError::Unreadable(words::shortened(text, LONGEST_QUOTED).into()))?;
    let found = match pattern {
        Pattern::Castle { king_file } => {
            castling(board, |castling| castling.king_to.file() == king_file)
        }
        Pattern::Step(step) => step.find(board, text)?,
    };
    found.ok_or_else(|| MoveError::Illegal(text.into()))
}

/// The legal castling move that fits.
fn castling(board: &Board, fits: impl Fn(Castling) -> bool) -> Option<Move> {
    let from = board.king(board.side_to_move());
    let rights = board.castle_rights(board.side_to_move());
    let rooks = [rights.short, rights.long].into_iter().flatten();
    rooks
        .map(|file| Move {
            from,
            to: Square::new(file, from.rank()),
            promotion: None,
        })
        .find(|&mv| fits(Castling::between(from, mv.to)) && board.is_legal(mv))
}

/// What a written move says, before the position is consulted.
enum Pattern {
    Castle { king_file: File },
    Step(Step),
}

struct Step {
    piece: Option<Piece>,
    from_file: Option<File>,
    from_rank: Option<Rank>,
    to: Square,
    promotion: Option<Piece>,
}

impl Pattern {
    #[inline]
    fn read(text: &str) -> Option<Self> {
        let core = text.trim_end_matches(['+', '#', '!', '?']);
        let mut symbols = ArrayVec::<u8, 6>::new();
        for symbol in core.strip_suffix("e.p.").unwrap_or(core).chars() {
            let plain = match symbol {
                'x' => continue,
                'a'..='z' | 'A'..='Z' | '0'..='9' => symbol as u8,
                '♘' | '♞' => b'N',
                '♗' | '♝' => b'B',
                '♖' | '♜' => b'R',
                '♕' | '♛' => b'Q',
                '♔' | '♚' => b'K',
                _ if ":×-‐‑–—−=()/+♙♟\u{fe0e}\u{fe0f}".contains(symbol) => continue,
                _ => return None,
            };
            symbols.try_push(plain).ok()?;
        }
        if symbols.iter().all(|c| matches!(c, b'O' | b'o' | b'0')) {
            return match symbols.len() {
                2 => Some(Self::Castle { king_file: File::G }),
                3 => Some(Self::Castle { king_file: File::C }),
                _ => None,
            };
        }
        let mut rest = &symbols[..];
        let piece = piece_symbol(*rest.first()?);
        rest = &rest[usize::from(piece.is_some())..];
        let promotion = piece_symbol(rest.last()?.to_ascii_uppercase());
        rest = &rest[..rest.len() - usize::from(promotion.is_some())];
        let [origin @ .., to_file, to_rank] = rest else {
            return None;
        };
        let file = |letter: &u8| File::try_index(letter.wrapping_sub(b'a').into());
        let rank = |digit: &u8| Rank::try_index(digit.wrapping_sub(b'1').into());
        let from_file = origin.first().and_then(file);
        let from_rank = origin.last().and_then(rank);
        let understood = usize::from(from_file.is_some()) + usize::from(from_rank.is_some());
        (understood == origin.len()).then_some(Self::Step(Step {
            piece,
            from_file,
            from_rank,
            to: Square::new(file(to_file)?, rank(to_rank)?),
            promotion,
        }))
    }
}

impl Step {
    /// The legal move that it means, if there is one.
    #[inline]
    fn find(&self, board: &Board, text: &str) -> Result<Option<Move>, MoveError> {
        let Self { to, promotion, .. } = *self;
        let mover = board.side_to_move();
        let written = self.from_file.map_or(BitBoard::FULL, File::bitboard)
            & self.from_rank.map_or(BitBoard::FULL, Rank::bitboard);
        let is_whole = self.from_file.is_some() && self.from_rank.is_some();
        // With no letter, "g1f3" moves whatever stands there and "f3" moves a pawn.
        let movers = written
            & match self.piece {
                piece if is_whole => piece.map_or(BitBoard::FULL, |piece| board.pieces(piece)),
                // cozy-chess would take a king's move onto its own rook for castling.
                _ if board.colors(mover).has(to) => BitBoard::EMPTY,
                None | Some(Piece::Pawn) => {
                    board.colored_pieces(mover, Piece::Pawn)
                        & self.from_file.unwrap_or(to.file()).bitboard()
                }
                Some(piece) => origins(board, piece, to),
            };
        let legal = |promotion| {
            let moves = movers.into_iter().map(move |from| Move {
                from,
                to,
                promotion,
            });
            moves.filter(|&mv| board.is_legal(mv))
        };
        let mut fits = legal(promotion);
        match (fits.next(), fits.next()) {
            (Some(_), Some(_)) => Err(MoveError::Ambiguous(text.into())),
            (Some(mv), None) => Ok(Some(mv)),
            _ if promotion.is_some() => Ok(None),
            _ if legal(Some(Piece::Queen)).next().is_some() => {
                Err(MoveError::NoPromotion(text.into()))
            }
            // This comes last, since in Chess960 a king's plain step may end where castling would.
            _ if is_whole && movers.has(board.king(mover)) => {
                Ok(castling(board, |castling| castling.king_to == to))
            }
            _ => Ok(None),
        }
    }
}

#[inline]
fn piece_symbol(symbol: u8) -> Option<Piece> {
    match symbol {
        b'P' => Some(Piece::Pawn),
        b'N' => Some(Piece::Knight),
        b'B' => Some(Piece::Bishop),
        b'R' => Some(Piece::Rook),
        b'Q' => Some(Piece::Queen),
        b'K' => Some(Piece::King),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::chess::legal_moves;
    use crate::chess::samples;

    fn read(text: &str) -> String {
        let game = samples::game("r3k3/1P6/8/3pP3/8/5N2/8/RN2K2R w KQq d6 0 1", "");
        parse(game.board(), text).map_or_else(|e| e.to_string(), |mv| san(game.board(), mv))
    }

    #[test]
    fn every_common_spelling_is_read() {
        for (spellings, meaning) in [
            ("O-O 0-0 o-o e1g1 e1h1 0–0!", "O-O"),
            ("b8=Q b8Q b8=q b7b8q b7b8Q b8(Q)+", "b8=Q+"),
            ("bxa8=B b7a8b", "bxa8=B"),
            ("exd6 ed6 exd6e.p. e5d6 e5:d6", "exd6"),
            ("Nbd2 Nb1-d2 N1d2 ♘bd2 b1d2 Nbd2!?", "Nbd2"),
        ] {
            for text in spellings.split(' ') {
                assert_eq!(read(text), meaning, "{text}");
            }
        }
    }

    #[test]
    fn a_refusal_says_what_is_wrong() {
        assert_eq!(read("Nf9"), "\"Nf9\" is not a move");
        assert_eq!(read("b7b8k"), "b7b8k is not legal in this position");
        assert_eq!(read("d6"), "d6 is not legal in this position");
        assert_eq!(read("b8"), "b8 does not say what the pawn becomes");
        assert!(read("Nd2").contains("ambiguous"));
    }

    proptest! {
        #[test]
        fn san_agrees_with_cozy_chess(seed: u64, plies in 0..300usize) {
            let game = samples::random_game(seed, plies);
            for mv in legal_moves(game.board()) {
                prop_assert_eq!(san(game.board(), mv), cozy_chess::util::display_san_move(game.board(), mv).to_string());
            }
        }

        #[test]
        fn written_moves_are_read_back(seed: u64, plies in 0..200usize) {
            let game = samples::random_game(seed, plies);
            let board = game.board();
            for mv in legal_moves(board) {
                prop_assert_eq!(parse(board, &san(board, mv)), Ok(mv));
                prop_assert_eq!(parse(board, &uci(board, mv)), Ok(mv));
            }
        }

        #[test]
        fn any_text_gives_a_legal_move_or_an_error(text in "[a-hNBRQKO0-9x=+é-]{0,6}") {
            let board = Board::default();
            prop_assert!(parse(&board, &text).ok().is_none_or(|mv| board.is_legal(mv)));
        }
    }
}
