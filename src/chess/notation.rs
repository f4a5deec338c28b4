//! Moves as text: strict when written, tolerant when read.

use arrayvec::ArrayVec;

use super::{
    BitBoard, Board, Capture, Castling, File, Move, MoveList, NULL_MOVE, Piece, Rank, Square,
    landing_square, rules,
};

use crate::text::words;

/// The most bytes of a bad move that an error repeats.
const LONGEST_QUOTED: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    #[error("{0:?} is not a move")]
    Unreadable(String),
    #[error("{0} is not legal in this position")]
    Illegal(String),
    #[error("{0} is ambiguous: more than one piece can go there")]
    Ambiguous(String),
    #[error("{0} does not say what the pawn becomes")]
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
    let mut text = String::new();
    push_san(&mut text, board, mv);
    text
}

pub fn push_san(text: &mut String, board: &Board, mv: Move) {
    if mv == NULL_MOVE {
        return text.push_str("--");
    }
    let Some(piece) = board.piece_on(mv.from) else {
        return text.push_str("--");
    };
    let letter = |piece| char::from(piece).to_ascii_uppercase();
    if let Some(castling) = Castling::of(board, mv) {
        text.push_str(if castling.king_to.file() == File::G {
            "O-O"
        } else {
            "O-O-O"
        });
    } else {
        let takes = Capture::of(board, mv).is_some();
        let mut file = takes;
        let mut rank = false;
        if piece != Piece::Pawn {
            text.push(letter(piece));
            let twins = rules::attacks(piece, board.side_to_move(), mv.to, board.occupied())
                & board.colored_pieces(board.side_to_move(), piece);
            let rivals = || {
                twins
                    .iter()
                    .filter(|&from| from != mv.from && board.is_legal(Move { from, ..mv }))
            };
            rank = rivals().any(|rival| rival.file() == mv.from.file());
            file = rivals().any(|rival| !rank || rival.rank() == mv.from.rank());
        }
        let origin = [
            (file, mv.from.file().into()),
            (rank, mv.from.rank().into()),
            (takes, 'x'),
        ];
        text.extend(
            origin
                .into_iter()
                .filter_map(|(wanted, symbol): (bool, char)| wanted.then_some(symbol)),
        );
        text.extend([char::from(mv.to.file()), mv.to.rank().into()]);
        text.extend(
            mv.promotion
                .into_iter()
                .flat_map(|piece| ['=', letter(piece)]),
        );
    }
    let mut after = board.clone();
    after.play_unchecked(mv);
    if rules::in_check(&after) {
        text.push(if rules::has_legal_move(&after) {
            '+'
        } else {
            '#'
        });
    }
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
        "0000".into()
    } else {
        mv.to_string()
    }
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
    let mut fits = MoveList::new();
    let (movers, targets) = pattern.masks(board);
    board.generate_moves_for(movers, |mut moves| {
        moves.to &= targets;
        fits.extend(moves.into_iter().filter(|&mv| pattern.fits(board, mv)));
        false
    });
    // In Chess960 a king's plain step may end where castling would.
    if fits.len() > 1 {
        fits.retain(|&mut mv| Castling::of(board, mv).is_none());
    }
    let promotion = match pattern {
        Pattern::Step { promotion, .. } => promotion,
        Pattern::Castle { .. } => None,
    };
    if promotion.is_none() && fits.iter().any(|mv| mv.promotion.is_some()) {
        return Err(MoveError::NoPromotion(text.into()));
    }
    fits.retain(|mv| mv.promotion == promotion);
    match fits[..] {
        [] => Err(MoveError::Illegal(text.into())),
        [mv] => Ok(mv),
        _ => Err(MoveError::Ambiguous(text.into())),
    }
}

/// What a written move says, before the position is consulted.
enum Pattern {
    Castle {
        king_file: File,
    },
    Step {
        piece: Option<Piece>,
        from_file: Option<File>,
        from_rank: Option<Rank>,
        to: Square,
        promotion: Option<Piece>,
    },
}

impl Pattern {
    fn read(text: &str) -> Option<Self> {
        let core = text
            .trim_end_matches(['+', '#', '!', '?'])
            .trim_end_matches("e.p.");
        let is_filler = |c: &char| {
            *c == 'x'
                || (!c.is_ascii_alphanumeric() && ":×-‐‑–—−=()/+♙♟\u{fe0e}\u{fe0f}".contains(*c))
        };
        let mut symbols = ArrayVec::<char, 6>::new();
        core.chars()
            .filter(|c| !is_filler(c))
            .try_for_each(|c| symbols.try_push(c).ok())?;
        if symbols.iter().all(|c| matches!(c, 'O' | 'o' | '0')) {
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
        let [origin @ .., file, rank] = rest else {
            return None;
        };
        let to = Square::new(File::try_from(*file).ok()?, Rank::try_from(*rank).ok()?);
        let from_file = origin.first().and_then(|&c| File::try_from(c).ok());
        let from_rank = origin.last().and_then(|&c| Rank::try_from(c).ok());
        let understood = usize::from(from_file.is_some()) + usize::from(from_rank.is_some());
        (understood == origin.len()).then_some(Self::Step {
            piece,
            from_file,
            from_rank,
            to,
            promotion,
        })
    }

    /// Returns masks of the origin and target squares that could match, to narrow move generation. cozy-chess
    /// gives the rook's square as the target of castling.
    fn masks(&self, board: &Board) -> (BitBoard, BitBoard) {
        let own_rooks = board.colored_pieces(board.side_to_move(), Piece::Rook);
        match *self {
            Self::Castle { .. } => (board.pieces(Piece::King), own_rooks),
            Self::Step {
                from_file: Some(file),
                from_rank: Some(rank),
                to,
                ..
            } => (
                Square::new(file, rank).bitboard(),
                to.bitboard() | own_rooks,
            ),
            Self::Step { piece, to, .. } => {
                (board.pieces(piece.unwrap_or(Piece::Pawn)), to.bitboard())
            }
        }
    }

    fn fits(&self, board: &Board, mv: Move) -> bool {
        let castling = Castling::of(board, mv);
        match *self {
            Self::Castle { king_file } => castling.is_some_and(|c| c.king_to.file() == king_file),
            Self::Step {
                piece,
                from_file,
                from_rank,
                to,
                ..
            } => {
                let whole_origin = from_file.is_some() && from_rank.is_some();
                let arrives = match castling {
                    Some(castling) => whole_origin && (to == castling.king_to || to == mv.to),
                    None => to == mv.to,
                };
                // With no letter, "g1f3" moves whatever stands there and "f3" moves a pawn.
                let piece = piece.or((!whole_origin).then_some(Piece::Pawn));
                let from_file = from_file.or((piece == Some(Piece::Pawn)).then_some(to.file()));
                arrives
                    && piece.is_none_or(|piece| board.pieces(piece).has(mv.from))
                    && from_file.is_none_or(|file| file == mv.from.file())
                    && from_rank.is_none_or(|rank| rank == mv.from.rank())
            }
        }
    }
}

fn piece_symbol(symbol: char) -> Option<Piece> {
    match symbol {
        'P' => Some(Piece::Pawn),
        'N' | '♘' | '♞' => Some(Piece::Knight),
        'B' | '♗' | '♝' => Some(Piece::Bishop),
        'R' | '♖' | '♜' => Some(Piece::Rook),
        'Q' | '♕' | '♛' => Some(Piece::Queen),
        'K' | '♔' | '♚' => Some(Piece::King),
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
