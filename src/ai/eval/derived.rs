//! A heatmap for an evaluator that has no tables, found by trying the piece on every free square.

use super::{Centipawns, Evaluator, Heatmap, material, sign};
use crate::chess::{
    BitBoard, Board, Color, Game, Piece, PlacedPiece, Position, Square, piece_at, rules,
};

/// `from` is where the piece stands now; with `None`, an extra piece is added to the board. The mean of the
/// squares where it is safe is subtracted from the map, so that the piece's material value drops out.
pub fn heatmap<E: Evaluator>(
    evaluator: &E,
    position: &Position,
    color: Color,
    piece: Piece,
    from: Option<Square>,
) -> Heatmap {
    let mut lost = BitBoard::EMPTY;
    let mut scores = Heatmap::from_fn(color, piece, |square| {
        let game = Game::new(position.with_piece_moved(
            from,
            PlacedPiece {
                color,
                piece,
                square,
            },
        )?);
        if is_lost(
            game.board(),
            PlacedPiece {
                color,
                piece,
                square,
            },
        ) {
            lost |= square.bitboard();
        }
        Some(sign(color) * evaluator.score(&evaluator.state(&game), game.board()))
    });
    scores.lost = lost;
    let known: Vec<Centipawns> = Square::ALL
        .into_iter()
        .filter_map(|square| scores.safe_at(square))
        .collect();
    let mean = (f64::from(known.iter().sum::<Centipawns>()) / known.len().max(1) as f64).round()
        as Centipawns;
    let mut map = Heatmap::from_fn(color, piece, |square| Some(scores.at(square)? - mean));
    map.derived = true;
    map.lost = lost;
    map
}

/// Whether a cheaper piece can take it, or any can while it has no defender.
fn is_lost(
    board: &Board,
    PlacedPiece {
        color,
        piece,
        square,
    }: PlacedPiece,
) -> bool {
    let all = rules::attackers(board, square, board.occupied());
    let attackers = all & board.colors(!color);
    let is_defended = !(all & board.colors(color)).is_empty();
    attackers
        .into_iter()
        .map(|from| piece_at(board, from))
        .any(|attacker| {
            !is_defended
                || (attacker != Piece::King && material::value(attacker) < material::value(piece))
        })
}

#[cfg(test)]
mod tests {
    use super::Square::*;
    use super::*;
    use crate::ai::eval::EvalChoice;
    use crate::ai::eval::pst::Pst;
    use crate::ai::eval::turochamp::TuringsRules;
    use crate::chess::samples;

    fn position(fen: &str) -> Position {
        samples::game(fen, "").position().clone()
    }

    #[test]
    fn deriving_from_tables_gives_the_tables_back_less_their_mean() {
        let start = Position::default();
        let derived = heatmap(&Pst, &start, Color::Black, Piece::Knight, Some(B8));
        let table = EvalChoice::Pst.heatmap(&start, Color::Black, Piece::Knight);
        let offsets: Vec<_> = Square::ALL
            .iter()
            .filter_map(|&square| Some(derived.at(square)? - table.at(square)?))
            .collect();
        assert!(offsets.len() == 33 && offsets.iter().all(|&offset| offset == offsets[0]));
        assert!(
            Square::ALL
                .iter()
                .filter_map(|&square| derived.safe_at(square))
                .sum::<i32>()
                .abs()
                <= 16
        );
    }

    #[test]
    fn a_square_where_the_piece_would_be_taken_is_marked_and_left_out_of_the_scale() {
        let map = EvalChoice::Nnue.heatmap(&Position::default(), Color::White, Piece::Knight);
        assert_eq!(map.lost, crate::chess::Rank::Sixth.bitboard());
        assert!(map.at(B6).is_some() && map.safe_at(B6).is_none());
    }

    #[test]
    fn a_missing_piece_is_added_and_may_give_check() {
        let map = EvalChoice::Turochamp.heatmap(
            &position("4k3/8/8/8/8/8/8/4K3 w"),
            Color::White,
            Piece::Queen,
        );
        assert!(
            map.derived && map.at(E8).is_none() && map.at(E4) > map.at(A1) && map.scale() < 200
        );
    }

    #[test]
    fn a_king_gets_only_the_squares_where_it_may_stand() {
        let map = heatmap(
            &TuringsRules,
            &position("r3k3/8/8/8/8/8/8/4K2R w K"),
            Color::White,
            Piece::King,
            Some(E1),
        );
        assert_eq!(
            [A4, E7, H1, E1, D4].map(|square| map.at(square).is_some()),
            [false, false, false, true, true]
        );
    }
}
