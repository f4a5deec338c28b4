//! One-line explanations of why a move is refused, and of en passant.

use cozy_chess::get_between_rays;

use super::{
    BitBoard, Board, Capture, Castling, File, Move, MoveError, Piece, PlacedPiece, Rank, Square,
    notation, piece_at, rules,
};
use crate::language::{Phrase, moves};
use crate::text::words;

/// Explains a move played on `board` if it is an en passant capture. Other moves need no remark.
pub fn remark(board: &Board, mv: Move) -> Option<String> {
    let capture =
        Capture::of(board, mv).filter(|capture| board.is_legal(mv) && capture.square != mv.to)?;
    Some(tr!(
        rule_en_passant,
        jumped = capture.square,
        passed = mv.to
    ))
}

/// Explains why a piece cannot reach a square, leaving checks aside. `on` says what stands on each square.
pub fn reach_reason(
    on: impl Fn(Square) -> Option<PlacedPiece>,
    mover: PlacedPiece,
    to: Square,
) -> Phrase {
    let PlacedPiece {
        color,
        piece,
        square: from,
    } = mover;
    let steps = cozy_chess::get_pawn_quiets(from, color, BitBoard::EMPTY);
    let is_step = piece == Piece::Pawn && steps.has(to);
    let is_its_way = is_step || rules::attacks(piece, color, from, BitBoard::EMPTY).has(to);
    let between = get_between_rays(from, to).into_iter().filter_map(&on);
    let nearest = between
        .chain(on(to).filter(|placed| placed.color == color))
        .min_by_key(|placed| get_between_rays(from, placed.square).len());
    match nearest {
        Some(own) if is_its_way && own.color == color => {
            phrase!(rule_own_piece_in_way, piece = own.piece)
        }
        Some(other) if is_its_way => {
            phrase!(
                rule_piece_in_way,
                piece = other.piece,
                square = other.square
            )
        }
        _ if is_step => phrase!(rule_pawn_not_straight),
        _ if is_its_way && piece == Piece::Pawn => {
            phrase!(rule_pawn_diagonal)
        }
        _ => how_it_moves(piece),
    }
}

fn how_it_moves(piece: Piece) -> Phrase {
    match piece {
        Piece::Pawn => phrase!(rule_pawn),
        Piece::Knight => phrase!(rule_knight),
        Piece::Bishop => phrase!(rule_bishop),
        Piece::Rook => phrase!(rule_rook),
        Piece::Queen => phrase!(rule_queen),
        Piece::King => phrase!(rule_king),
    }
}

/// Explains why the mover's piece on `from` may not go to another square. Returns `None` if it may.
pub fn refusal(board: &Board, from: Square, to: Square) -> Option<String> {
    reason(board, from, to).map(String::from)
}

/// A [`refusal`] as a phrase. Its form `child` is for someone who cannot yet read the names of squares.
pub fn reason(board: &Board, from: Square, to: Square) -> Option<Phrase> {
    let placed =
        PlacedPiece::on(board, from).filter(|placed| placed.color == board.side_to_move())?;
    let own = board.colors(placed.color);
    let enemies = board.colors(!placed.color);
    let king = board.king(placed.color);
    let attacker_of = |square: Square| {
        (rules::attackers(board, square, board.occupied() - from.bitboard()) & enemies)
            .next_square()
    };
    let along_home_rank =
        from.rank() == Rank::First.relative_to(placed.color) && to.rank() == from.rank();
    let onto_own_rook = board.colored_pieces(placed.color, Piece::Rook).has(to);
    if placed.piece == Piece::King
        && along_home_rank
        && (onto_own_rook || (from.file() == File::E && matches!(to.file(), File::C | File::G)))
    {
        return castling_refusal(board, to.file() > from.file());
    }
    let reach = rules::attacks(placed.piece, placed.color, from, board.occupied());
    if placed.piece == Piece::Pawn {
        let jumped_over = rules::en_passant_target(board).filter(|&target| reach.has(target));
        if jumped_over.is_some_and(|target| to == Square::new(target.file(), from.rank())) {
            return Some(phrase!(rule_en_passant_square));
        }
        let passed = Square::new(to.file(), from.rank());
        let is_en_passant = reach.has(to)
            && from.rank() == Rank::Fifth.relative_to(placed.color)
            && !board.occupied().has(to)
            && board.colored_pieces(!placed.color, Piece::Pawn).has(passed);
        if is_en_passant && board.en_passant() != Some(to.file()) {
            return Some(phrase!(rule_en_passant_late));
        }
        if !is_en_passant
            && !(reach & enemies
                | cozy_chess::get_pawn_quiets(from, placed.color, board.occupied()))
            .has(to)
        {
            return Some(reach_reason(
                |square| PlacedPiece::on(board, square),
                placed,
                to,
            ));
        }
    } else if !(reach - own).has(to) {
        return Some(reach_reason(
            |square| PlacedPiece::on(board, square),
            placed,
            to,
        ));
    }
    if placed.piece == Piece::King {
        let square = attacker_of(to)?;
        return Some(phrase!(
            rule_into_check,
            piece = piece_at(board, square),
            square,
            to
        ));
    }
    if let Some(checker) = board.checkers().into_iter().find(|&checker| {
        !get_between_rays(checker, king).has(to)
            && Capture::of(
                board,
                Move {
                    from,
                    to,
                    promotion: None,
                },
            )
            .is_none_or(|capture| capture.square != checker)
    }) {
        return Some(phrase!(
            rule_in_check,
            piece = piece_at(board, checker),
            square = checker
        ));
    }
    let vacated = from.bitboard()
        | Capture::of(
            board,
            Move {
                from,
                to,
                promotion: None,
            },
        )
        .map_or(BitBoard::EMPTY, |capture| capture.square.bitboard());
    let pinner = (rules::attackers(board, king, (board.occupied() - vacated) | to.bitboard())
        & (enemies - to.bitboard()))
    .next_square()?;
    Some(phrase!(
        rule_pinned,
        piece = placed.piece,
        pinner = piece_at(board, pinner),
        square = pinner
    ))
}

/// Parses a move that a person typed, perhaps with no capital letter. An error says why it cannot be played.
pub fn read_typed(board: &Board, typed: &str) -> Result<Move, String> {
    let text = &moves::typed(typed);
    let parse = |text: &str| match notation::parse(board, text) {
        Ok(mv) if !board.is_legal(mv) => Err(MoveError::Illegal(text.into())),
        read => read,
    };
    let mv = parse(text)
        .or_else(|error| parse(&words::capitalised(text)).or(Err(error)))
        .map_err(|error| {
            refusal_of_text(board, text).unwrap_or(format!("{}.", error.about(typed.trim())))
        })?;
    if text.contains('x') && Capture::of(board, mv).is_none() {
        return Err(tr!(rule_nothing_to_capture, square = mv.to));
    }
    Ok(mv)
}

fn refusal_of_text(board: &Board, text: &str) -> Option<String> {
    let text = text.trim_end_matches(['+', '#']).replace(['x', '-'], "");
    if let castling @ ("OO" | "OOO") = text.to_uppercase().replace('0', "O").as_str() {
        return castling_refusal(board, castling == "OO").map(String::from);
    }
    let (origin, to) = text.split_at_checked(text.len().checked_sub(2)?)?;
    let to: Square = to.parse().ok()?;
    let fits = |placed: &PlacedPiece| {
        let place = placed.square.to_string();
        let after_letter =
            origin.strip_prefix(|letter: char| letter.eq_ignore_ascii_case(&placed.piece.into()));
        origin == place
            || after_letter.is_some_and(|hint| place.contains(hint))
            || (placed.piece == Piece::Pawn && place.starts_with(origin))
    };
    PlacedPiece::all(board)
        .filter(|placed| {
            fits(placed) && placed.color == board.side_to_move() && placed.square != to
        })
        .min_by_key(|placed| {
            // The piece that is meant is the one that comes nearest to having that move.
            let reaches = |occupied| match placed.piece {
                Piece::Pawn if origin.is_empty() => placed.square.file() == to.file(),
                piece => rules::attacks(piece, placed.color, placed.square, occupied).has(to),
            };
            [board.occupied(), BitBoard::EMPTY].map(|occupied| !reaches(occupied))
        })
        .and_then(|placed| refusal(board, placed.square, to))
}

fn castling_refusal(board: &Board, short: bool) -> Option<Phrase> {
    let side = board.side_to_move();
    let rights = board.castle_rights(board.side_to_move());
    let king = board.king(side);
    let Some(rook) =
        if short { rights.short } else { rights.long }.map(|file| Square::new(file, king.rank()))
    else {
        return Some(phrase!(rule_no_castling_right));
    };
    let Castling { king_to, rook_to } = Castling::between(king, rook);
    let path = |from: Square, to: Square| get_between_rays(from, to) | to.bitboard();
    let others = board.occupied() - king.bitboard() - rook.bitboard();
    let reason = if let Some(blocker) =
        ((path(king, king_to) | path(rook, rook_to)) & others).next_square()
    {
        phrase!(
            rule_castling_blocked,
            piece = piece_at(board, blocker),
            square = blocker
        )
    } else if rules::in_check(board) {
        phrase!(rule_castling_in_check)
    } else {
        let guard = |square| {
            Some((
                square,
                (rules::attackers(board, square, others) & board.colors(!side)).next_square()?,
            ))
        };
        let (square, guard) = path(king, king_to).into_iter().find_map(guard)?;
        phrase!(
            rule_castling_attacked,
            lands = square == king_to,
            square,
            piece = piece_at(board, guard),
            guard
        )
    };
    Some(reason)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::chess::{legal_moves, samples};

    #[test]
    fn each_refusal_names_its_cause() {
        for (fen, mv, cause) in [
            (samples::START, "f1c4", "Your own pawn is in the way."),
            (samples::START, "g1e2", "Your own pawn is in the way."),
            (samples::START, "g1g3", "A knight moves in an L"),
            (samples::START, "e2d3", "only to capture"),
            (samples::START, "e2e5", "or two from its starting row"),
            (
                "4k3/8/8/n7/8/4p3/4P3/R3K3 w -",
                "e2e3",
                "cannot capture straight ahead",
            ),
            (
                "4k3/8/8/n7/8/4p3/4P3/R3K3 w -",
                "a1a8",
                "The knight on a5 is in the way.",
            ),
            ("4k3/8/8/8/8/8/8/4K2R w -", "e1g1", "has moved"),
            (
                "4k3/8/8/8/8/8/8/RN2K3 w Q",
                "e1c1",
                "the knight on b1 is in the way",
            ),
            (
                "4kr2/8/8/8/8/8/8/4K2R w K",
                "e1h1",
                "cross f1, which the rook on f8 attacks",
            ),
            ("4r1k1/8/8/8/8/8/8/4K2R w K", "e1g1", "out of check"),
            (
                "4r1k1/8/8/8/8/8/8/4K2R w K",
                "h1h2",
                "in check from the rook on e8",
            ),
            (
                "4r1k1/8/8/8/8/8/8/4K2R w K",
                "e1e2",
                "the rook on e8 guards e2",
            ),
            (
                "4k3/8/8/b7/8/2N5/8/4K3 w -",
                "c3e4",
                "knight is pinned: moving it would expose your king to the bishop on a5",
            ),
            (
                "4k3/8/8/3pP3/8/8/8/4K3 w - -",
                "e5d6",
                "only on the move right after",
            ),
        ] {
            let mv: Move = mv.parse().unwrap();
            let said = refusal(samples::game(fen, "").board(), mv.from, mv.to).unwrap_or_default();
            assert!(said.contains(cause), "{fen} {mv}: {said}");
        }
        let pinned = samples::game("4k3/8/8/b2pP3/8/2N5/8/4K3 w -", "");
        let typed = ["Ne4", "nxd5+", "c3e4", "exd6", "0-0", "Qe4", "é", ""]
            .map(|text| refusal_of_text(pinned.board(), text).is_some());
        assert_eq!(typed, [true, true, true, true, true, false, false, false]);
        assert_eq!(
            refusal_of_text(&Board::default(), "Bc4").unwrap(),
            "Your own pawn is in the way."
        );
        let game = samples::game(samples::START, "e4 a6 e5 d5");
        assert!(
            remark(game.board(), "e5d6".parse().unwrap()).is_some()
                && remark(game.board(), "e5e6".parse().unwrap()).is_none()
        );
    }

    proptest! {
            #[test]
            fn every_illegal_move_has_a_reason(seed: u64, plies in 0..150usize) {
                let game = samples::random_game(seed, plies);
    let board = game.board();
    let legal = legal_moves(game.board());
                for from in board.colors(game.mover()) {
                    for to in !from.bitboard() {
                        let is_legal = |&mv: &Move| mv.from == from && [mv.to, crate::chess::landing_square(board, mv)].contains(&to);
                        let is_960_castling = from == board.king(game.mover()) && game.start().is_chess960();
                        prop_assert!(is_960_castling || legal.iter().any(is_legal) || refusal(board, from, to).is_some(), "{board} {from}{to}");
                    }
                }
            }

            #[test]
            fn a_legal_move_is_never_refused(seed: u64, plies in 0..150usize) {
                let game = samples::random_game(seed, plies);
                for mv in legal_moves(game.board()) {
                    prop_assert_eq!(refusal(game.board(), mv.from, mv.to), None);
                }
            }
        }

    #[test]
    fn a_typed_capture_of_nothing_is_refused() {
        assert_eq!(
            read_typed(&Board::default(), "Nxf3"),
            Err("There is nothing to capture on f3.".into())
        );
    }
}
