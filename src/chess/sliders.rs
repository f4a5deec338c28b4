//! The attacks of bishops and rooks, by kindergarten bitboards. The tables take 10 KB, and so stay in the
//! processor's first cache, which cozy-chess's magic tables do not.

use cozy_chess::{get_bishop_moves_const, get_rook_moves_const};

use super::{BitBoard, File, Rank, Square};

const FILE_A: u64 = File::A.bitboard().0;
/// Multiplying by one of these gathers the six inner squares of a line into the top six bits.
const GATHER_ACROSS: u64 = File::B.bitboard().0;
const GATHER_FILE_A: u64 = 0x0080_4020_1008_0400;
const PATTERNS: usize = 64;

struct Tables {
    /// The diagonal and the anti-diagonal through each square.
    diagonals: [[u64; 2]; Square::NUM],
    /// By the slider's file and the line's pattern of pieces: the whole of each file that it reaches.
    across: [[u64; PATTERNS]; File::NUM],
    /// By the slider's rank and the pattern: the squares that it reaches on the a-file.
    along_file_a: [[u64; PATTERNS]; Rank::NUM],
}

static TABLES: Tables = {
    let mut tables = Tables {
        diagonals: [[0; 2]; Square::NUM],
        across: [[0; PATTERNS]; File::NUM],
        along_file_a: [[0; PATTERNS]; Rank::NUM],
    };
    let mut index = 0;
    while index < Square::NUM {
        let square = Square::index_const(index);
        let file = File::index_const(index % 8);
        let rank = Rank::index_const(index / 8);
        let reach = get_bishop_moves_const(square, BitBoard::EMPTY).0;
        let above = u64::MAX << index;
        let to_the_right = (u8::MAX << file as u8) as u64 * FILE_A;
        tables.diagonals[index] = [
            reach & !(above ^ to_the_right),
            reach & (above ^ to_the_right),
        ];
        let mut pattern = 0;
        // The squares of the long diagonal cover every file and every rank.
        while file as u8 == rank as u8 && pattern < PATTERNS as u64 {
            let on_rank =
                get_rook_moves_const(Square::new(file, Rank::First), BitBoard(pattern << 1));
            tables.across[file as usize][pattern as usize] = (on_rank.0 & 0xff) * FILE_A;
            let mut pieces = 0;
            let mut bit = 0;
            while bit < 6 {
                pieces |= (pattern >> bit & 1) << (8 * (bit + 1));
                bit += 1;
            }
            let on_file = get_rook_moves_const(Square::new(File::A, rank), BitBoard(pieces));
            tables.along_file_a[rank as usize][gather(pieces, GATHER_FILE_A)] = on_file.0 & FILE_A;
            pattern += 1;
        }
        index += 1;
    }
    tables
};

#[inline(always)]
const fn gather(pieces: u64, multiplier: u64) -> usize {
    (pieces.wrapping_mul(multiplier) >> 58) as usize
}

/// The attacks along a line that has one square on each file.
#[inline(always)]
fn across(from: Square, line: u64, occupied: BitBoard) -> u64 {
    line & TABLES.across[from as usize % 8][gather(occupied.0 & line, GATHER_ACROSS)]
}

#[inline(always)]
pub fn bishop(from: Square, occupied: BitBoard) -> BitBoard {
    let [rising, falling] = TABLES.diagonals[from as usize];
    BitBoard(across(from, rising, occupied) | across(from, falling, occupied))
}

#[inline(always)]
pub fn rook(from: Square, occupied: BitBoard) -> BitBoard {
    let file = from as usize % 8;
    let rank = from as usize / 8;
    let on_file = TABLES.along_file_a[rank][gather(occupied.0 >> file & FILE_A, GATHER_FILE_A)];
    BitBoard(on_file << file | across(from, 0xff << (8 * rank), occupied))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn the_attacks_are_those_of_cozy_chess(some: u64, others: u64) {
            for (from, occupied) in Square::ALL.into_iter().flat_map(|from| [(from, some), (from, some & others)]) {
                let occupied = BitBoard(occupied);
                prop_assert_eq!(bishop(from, occupied), cozy_chess::get_bishop_moves(from, occupied));
                prop_assert_eq!(rook(from, occupied), cozy_chess::get_rook_moves(from, occupied));
            }
        }
    }
}
