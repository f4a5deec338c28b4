//! The built-in terms. They are all measured in one pass, since they share the pieces' attacks.

use super::Counted;
use crate::ai::eval::Centipawns;
use crate::chess::{BitBoard, Board, Color, File, Piece, Square, rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    KnightMobility,
    BishopMobility,
    RookMobility,
    QueenMobility,
    PassedPawn,
    DoubledPawn,
    IsolatedPawn,
    BackwardPawn,
    BishopPair,
    RookOnOpenFile,
    KingShelter,
    KingAttack,
    CentreControl,
    Tempo,
}

use Feature::*;

const COUNT: usize = Tempo as usize + 1;

/// Each one's name and usual weights.
const ABOUT: [(Feature, &str, [Centipawns; 2]); COUNT] = [
    (KnightMobility, "knight_mobility", [4, 4]),
    (BishopMobility, "bishop_mobility", [4, 4]),
    (RookMobility, "rook_mobility", [2, 4]),
    (QueenMobility, "queen_mobility", [1, 2]),
    (PassedPawn, "passed_pawn", [10, 40]),
    (DoubledPawn, "doubled_pawn", [-10, -20]),
    (IsolatedPawn, "isolated_pawn", [-12, -12]),
    (BackwardPawn, "backward_pawn", [-8, -8]),
    (BishopPair, "bishop_pair", [30, 45]),
    (RookOnOpenFile, "rook_on_open_file", [25, 10]),
    (KingShelter, "king_shelter", [12, 0]),
    (KingAttack, "king_attack", [8, 0]),
    (CentreControl, "centre_control", [4, 0]),
    (Tempo, "tempo", [10, 5]),
];

const CENTRE: BitBoard = BitBoard(0x0000_0018_1800_0000);

impl Feature {
    pub fn all() -> impl Iterator<Item = Self> {
        ABOUT.iter().map(|about| about.0)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|feature| feature.name() == name)
    }

    pub fn name(self) -> &'static str {
        ABOUT[self as usize].1
    }

    pub fn meaning(self) -> &'static str {
        match self {
            KnightMobility => tr!(terms_knight_mobility_meaning),
            BishopMobility => tr!(terms_bishop_mobility_meaning),
            RookMobility => tr!(terms_rook_mobility_meaning),
            QueenMobility => tr!(terms_queen_mobility_meaning),
            PassedPawn => tr!(terms_passed_pawn_meaning),
            DoubledPawn => tr!(terms_doubled_pawn_meaning),
            IsolatedPawn => tr!(terms_isolated_pawn_meaning),
            BackwardPawn => tr!(terms_backward_pawn_meaning),
            BishopPair => tr!(terms_bishop_pair_meaning),
            RookOnOpenFile => tr!(terms_rook_on_open_file_meaning),
            KingShelter => tr!(terms_king_shelter_meaning),
            KingAttack => tr!(terms_king_attack_meaning),
            CentreControl => tr!(terms_centre_control_meaning),
            Tempo => tr!(terms_tempo_meaning),
        }
    }

    pub(super) fn usual_weights(self) -> [Centipawns; 2] {
        ABOUT[self as usize].2
    }

    pub fn counted(self, board: &Board, side: Color) -> Vec<Counted> {
        let mut list = List {
            feature: self,
            side,
            counted: Vec::new(),
        };
        measure(board, side, &mut list);
        list.counted
    }
}

/// A side's doubled, isolated and backward pawns.
pub fn weak_pawns(board: &Board, side: Color) -> [BitBoard; 3] {
    struct Weak([BitBoard; 3]);
    impl Tally for Weak {
        #[inline(always)]
        fn pieces(&mut self, feature: Feature, pieces: BitBoard) {
            if let Some(index) = [DoubledPawn, IsolatedPawn, BackwardPawn]
                .iter()
                .position(|&weak| weak == feature)
            {
                self.0[index] = pieces;
            }
        }

        #[inline(always)]
        fn squares(&mut self, _: Feature, _: Square, _: BitBoard) {}
    }
    let mut weak = Weak([BitBoard::EMPTY; 3]);
    measure(board, side, &mut weak);
    weak.0
}

/// What is told of each thing that is counted.
trait Tally {
    /// Each of these pieces counts once.
    fn pieces(&mut self, feature: Feature, pieces: BitBoard);
    /// The piece on `from` counts once for each of these squares.
    fn squares(&mut self, feature: Feature, from: Square, squares: BitBoard);
}

impl Tally for [i32; COUNT] {
    #[inline(always)]
    fn pieces(&mut self, feature: Feature, pieces: BitBoard) {
        self[feature as usize] += pieces.len() as i32;
    }

    #[inline(always)]
    fn squares(&mut self, feature: Feature, _: Square, squares: BitBoard) {
        self.pieces(feature, squares);
    }
}

struct List {
    feature: Feature,
    side: Color,
    counted: Vec<Counted>,
}

impl Tally for List {
    fn pieces(&mut self, feature: Feature, pieces: BitBoard) {
        if feature == self.feature {
            for square in pieces.into_iter() {
                let lit = match feature {
                    PassedPawn => ahead(square.bitboard(), self.side),
                    RookOnOpenFile | DoubledPawn => square.file().bitboard(),
                    IsolatedPawn => square.file().adjacent(),
                    _ => BitBoard::EMPTY,
                };
                self.counted.push(Counted {
                    square,
                    count: 1,
                    lit,
                });
            }
        }
    }

    fn squares(&mut self, feature: Feature, square: Square, lit: BitBoard) {
        if feature == self.feature && !lit.is_empty() {
            self.counted.push(Counted {
                square,
                count: lit.len() as i32,
                lit,
            });
        }
    }
}

#[inline(always)]
fn forward(squares: BitBoard, side: Color, ranks: u32) -> BitBoard {
    BitBoard(if side == Color::White {
        squares.0 << (8 * ranks)
    } else {
        squares.0 >> (8 * ranks)
    })
}

/// The squares in front of these, to the end of the board.
#[inline(always)]
fn ahead(squares: BitBoard, side: Color) -> BitBoard {
    [1, 2, 4]
        .into_iter()
        .fold(forward(squares, side, 1), |all, ranks| {
            all | forward(all, side, ranks)
        })
}

#[inline(always)]
fn beside(squares: BitBoard) -> BitBoard {
    BitBoard((squares - File::A.bitboard()).0 >> 1 | (squares - File::H.bitboard()).0 << 1)
}

#[inline(always)]
fn files_of(squares: BitBoard) -> BitBoard {
    squares | ahead(squares, Color::White) | ahead(squares, Color::Black)
}

#[inline(always)]
fn measure(board: &Board, side: Color, tally: &mut impl Tally) {
    let own = |piece| board.colored_pieces(side, piece);
    let pawns = own(Piece::Pawn);
    let their_pawns = board.colored_pieces(!side, Piece::Pawn);
    let king = board.king(side);
    let guarded = beside(forward(their_pawns, !side, 1));
    let their_way = ahead(their_pawns, !side);
    let free = !(board.colors(side) | guarded);
    let near_their_king = cozy_chess::get_king_moves(board.king(!side));
    for (piece, mobility) in [
        (Piece::Knight, KnightMobility),
        (Piece::Bishop, BishopMobility),
        (Piece::Rook, RookMobility),
        (Piece::Queen, QueenMobility),
    ] {
        for from in own(piece) {
            let attacks = rules::attacks(piece, side, from, board.occupied());
            tally.squares(mobility, from, attacks & free);
            tally.squares(KingAttack, from, attacks & near_their_king);
            tally.squares(CentreControl, from, attacks & CENTRE);
        }
    }
    for from in pawns & beside(forward(CENTRE, !side, 1)) {
        tally.squares(
            CentreControl,
            from,
            cozy_chess::get_pawn_attacks(from, side) & CENTRE,
        );
    }
    let doubled = pawns & ahead(pawns, !side);
    let isolated = pawns - beside(files_of(pawns));
    tally.pieces(PassedPawn, pawns - their_way - beside(their_way) - doubled);
    tally.pieces(DoubledPawn, doubled);
    tally.pieces(IsolatedPawn, isolated);
    tally.pieces(
        BackwardPawn,
        (pawns & forward(guarded, !side, 1)) - beside(pawns | ahead(pawns, side)) - isolated,
    );
    tally.pieces(
        RookOnOpenFile,
        own(Piece::Rook) - files_of(pawns | their_pawns),
    );
    let bishops = own(Piece::Bishop);
    let front = king.bitboard() | beside(king.bitboard());
    if let (Some(light), Some(dark)) = (
        (bishops & BitBoard::LIGHT_SQUARES).next_square(),
        (bishops & BitBoard::DARK_SQUARES).next_square(),
    ) {
        tally.squares(BishopPair, light, dark.bitboard());
    }
    tally.squares(
        KingShelter,
        king,
        pawns & (forward(front, side, 1) | forward(front, side, 2)),
    );
    if board.side_to_move() == side {
        tally.pieces(Tempo, king.bitboard());
    }
}

/// For each feature, White's count less Black's.
#[inline]
pub(super) fn leads(board: &Board) -> [i32; COUNT] {
    let mut white = [0; COUNT];
    let mut black = [0; COUNT];
    measure(board, Color::White, &mut white);
    measure(board, Color::Black, &mut black);
    std::array::from_fn(|feature| white[feature] - black[feature])
}
