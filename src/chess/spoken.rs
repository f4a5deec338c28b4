//! Moves and boards in words that a screen reader can say.

use super::{Board, Capture, Castling, Color, Move, NULL_MOVE, Piece, PlacedPiece, names, rules};

/// Describes a move: "White knight from g1 takes pawn on e5, check".
pub fn describe_move(board: &Board, mv: Move) -> String {
    let side = names::side(board.side_to_move());
    let mut after = board.clone();
    let Some(piece) = board
        .piece_on(mv.from)
        .filter(|_| mv != NULL_MOVE && after.try_play(mv).is_ok())
    else {
        return format!("{side} passes");
    };
    let what = match (Castling::of(board, mv), Capture::of(board, mv)) {
        (Some(_), _) => format!(
            "castles {}",
            if mv.to.file() > mv.from.file() {
                "kingside"
            } else {
                "queenside"
            }
        ),
        (_, Some(capture)) => format!(
            "{} from {} takes {} on {}",
            names::piece(piece),
            mv.from,
            names::piece(capture.victim),
            capture.square
        ),
        _ => format!("{} from {} to {}", names::piece(piece), mv.from, mv.to),
    };
    let promotion = mv
        .promotion
        .map(|piece| format!(", becomes a {}", names::piece(piece)))
        .unwrap_or_default();
    let check = if rules::is_checkmate(&after) {
        ", checkmate"
    } else if rules::in_check(&after) {
        ", check"
    } else {
        ""
    };
    format!("{side} {what}{promotion}{check}")
}

/// Describes a board: "White: king e1, pawn a2. Black: king e8. White to move."
pub fn describe_board(board: &Board) -> String {
    let [white, black] = Color::ALL.map(|side| {
        let pieces = Piece::ALL.into_iter().rev().flat_map(|piece| {
            PlacedPiece::all(board)
                .filter(move |placed| (placed.color, placed.piece) == (side, piece))
        });
        pieces
            .map(|placed| format!("{} {}", names::piece(placed.piece), placed.square))
            .collect::<Vec<_>>()
            .join(", ")
    });
    format!(
        "White: {white}. Black: {black}. {} to move.",
        names::side(board.side_to_move())
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::samples;

    #[test]
    fn a_move_and_a_board_are_said_in_full() {
        let game = samples::game("1n2k3/P7/8/8/8/8/8/4K3 w", "");
        assert_eq!(
            describe_move(game.board(), "a7b8q".parse().unwrap()),
            "White pawn from a7 takes knight on b8, becomes a queen, check"
        );
        assert_eq!(
            describe_board(game.board()),
            "White: king e1, pawn a7. Black: king e8, knight b8. White to move."
        );
    }
}
