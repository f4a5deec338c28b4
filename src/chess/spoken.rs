//! Moves and boards in words that a screen reader can say.

use super::{
    Board, Capture, Castling, Color, Move, NULL_MOVE, Piece, PlacedPiece, piece_at, rules,
};

/// Describes a move: "White knight from g1 takes pawn on e5, check".
pub fn describe_move(board: &Board, mv: Move) -> String {
    let side = board.side_to_move();
    let mut after = board.clone();
    if mv == NULL_MOVE || after.try_play(mv).is_err() {
        return tr!(spoken_pass, side);
    }
    let piece = piece_at(board, mv.from);
    let mut facts = vec![match (Castling::of(board, mv), Capture::of(board, mv)) {
        (Some(_), _) => tr!(
            spoken_castling,
            side,
            kingside = mv.to.file() > mv.from.file()
        ),
        (_, Some(capture)) => tr!(
            spoken_capture,
            side,
            piece,
            from = mv.from,
            victim = capture.victim,
            square = capture.square
        ),
        _ => tr!(spoken_move, side, piece, from = mv.from, to = mv.to),
    }];
    facts.extend(mv.promotion.map(|piece| tr!(spoken_promotion, piece)));
    if rules::in_check(&after) {
        facts.push(tr!(spoken_check, mate = rules::is_checkmate(&after)));
    }
    facts.join(", ")
}

/// Describes a board: "White: king e1, pawn a2. Black: king e8. White to move."
pub fn describe_board(board: &Board) -> String {
    let [white, black] = Color::ALL.map(|side| {
        let pieces = Piece::ALL.into_iter().rev().flat_map(|piece| {
            PlacedPiece::all(board)
                .filter(move |placed| (placed.color, placed.piece) == (side, piece))
        });
        pieces
            .map(|placed| tr!(spoken_piece, piece = placed.piece, square = placed.square))
            .collect::<Vec<_>>()
            .join(", ")
    });
    tr!(spoken_board, white, black, mover = board.side_to_move())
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
