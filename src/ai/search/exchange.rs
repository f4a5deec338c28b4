//! Static exchange evaluation (SEE): what a move wins or loses if both sides keep capturing on its square.

use crate::ai::eval::{Centipawns, material};
use crate::chess::{
    BitBoard, Board, Capture, Castling, Color, Move, Piece, PlacedPiece, Square, piece_at, rules,
    sliders,
};

/// Whether the mover comes out at least `threshold` ahead. Either side may stop at any time, each
/// takes with its cheapest piece, and pins are ignored.
#[inline(always)]
pub fn gains_at_least(board: &Board, mv: Move, threshold: Centipawns) -> bool {
    if Castling::of(board, mv).is_some() {
        return threshold <= 0;
    }
    let piece = piece_at(board, mv.from);
    let capture = Capture::of(board, mv);
    let promoted = mv
        .promotion
        .map_or(0, |to| material::value(to) - material::value(Piece::Pawn));
    let surplus =
        capture.map_or(0, |capture| material::value(capture.victim)) + promoted - threshold;
    if surplus < 0 {
        return false;
    }
    let if_recaptured = surplus - material::value(mv.promotion.unwrap_or(piece));
    let gone = mv.from.bitboard() | capture.map_or(mv.to, |capture| capture.square).bitboard();
    if_recaptured >= 0 || wins_exchange(board, mv, board.occupied() - gone, if_recaptured)
}

/// Whether the mover comes out ahead once the recaptures are played. `balance` is the last capturer's margin
/// over the threshold if its piece is captured in turn.
#[inline(always)]
fn wins_exchange(board: &Board, mv: Move, mut occupied: BitBoard, mut balance: Centipawns) -> bool {
    let queens = board.pieces(Piece::Queen);
    let diagonal = board.pieces(Piece::Bishop) | queens;
    let straight = board.pieces(Piece::Rook) | queens;
    let mut attackers = rules::attackers(board, mv.to, occupied);
    let mut side = !board.side_to_move();
    loop {
        let own = attackers & board.colors(side);
        if own.is_empty() {
            break;
        }
        let cheapest = Piece::ALL
            .into_iter()
            .find_map(|piece| Some((piece, (own & board.pieces(piece)).next_square()?)));
        let Some((piece, from)) = cheapest else { break };
        if piece == Piece::King && attackers != own {
            break;
        }
        occupied ^= from.bitboard();
        if matches!(piece, Piece::Pawn | Piece::Bishop | Piece::Queen) {
            attackers |= sliders::bishop(mv.to, occupied) & diagonal;
        }
        if matches!(piece, Piece::Rook | Piece::Queen) {
            attackers |= sliders::rook(mv.to, occupied) & straight;
        }
        attackers &= occupied;
        side = !side;
        balance = -balance - 1 - material::value(piece);
        if balance >= 0 {
            break;
        }
    }
    // The side that ran out of useful captures has lost the exchange.
    side != board.side_to_move()
}

/// What the owner of the piece on `square` loses if the other side starts to capture there, and each side takes with its
/// cheapest piece for as long as that pays. It is never negative, and it does not matter whose turn it is.
pub fn loss_on(board: &Board, square: Square) -> Centipawns {
    fn gain(
        board: &Board,
        square: Square,
        victim: Piece,
        taker: Color,
        occupied: BitBoard,
    ) -> Centipawns {
        let all = rules::attackers(board, square, occupied) & occupied;
        let own = all & board.colors(taker);
        let cheapest = Piece::ALL
            .into_iter()
            .find_map(|piece| Some((piece, (own & board.pieces(piece)).next_square()?)));
        match cheapest {
            Some((piece, from)) if piece != Piece::King || all == own => (material::value(victim)
                - gain(board, square, piece, !taker, occupied - from.bitboard()))
            .max(0),
            _ => 0,
        }
    }
    PlacedPiece::on(board, square).map_or(0, |placed| {
        gain(board, square, placed.piece, !placed.color, board.occupied())
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::{notation, samples};

    #[test]
    fn an_exchange_is_worth_what_best_play_on_the_square_leaves() {
        for (fen, text, worth) in [
            ("4k3/8/2p5/3p4/8/8/8/3QK3 w", "Qxd5", -800),
            ("3rk3/8/8/3p4/8/8/3R4/3RK3 w", "Rxd5", 100),
            ("3rk3/3r4/8/3p4/8/8/3R4/3RK3 w", "Rxd5", -400),
            ("8/8/4k3/3p4/8/8/3R4/3RK3 w", "Rxd5", 100),
            ("8/8/4k3/3p4/8/8/3R4/4K3 w", "Rxd5", -400),
            ("4k3/2p5/8/3pP3/8/8/8/4K3 w - d6", "exd6", 0),
            ("r3k3/2P5/8/8/8/8/8/4K3 w", "c8=Q", -100),
            ("4k3/8/2p5/8/8/2N5/8/3RK3 w", "Nd5", -200),
        ] {
            let game = samples::game(fen, "");
            let mv = notation::parse(game.board(), text).unwrap();
            assert_eq!(
                [worth, worth + 1].map(|threshold| gains_at_least(game.board(), mv, threshold)),
                [true, false],
                "{fen}"
            );
        }
    }
}
