//! Retrograde analysis: mark the mates, then the positions one half-move from them, and so on until nothing
//! changes. What is left is drawn.
//!
//! A set of positions is a bitboard of the black king's squares for each row, so that 64 positions are
//! handled at once. The pawns are held still: each placing of them is a slice of the table, and the slices in
//! which they have come furthest are solved first.

use std::cmp::{Ordering, Reverse};
use std::ops::Range;

use cozy_chess::{get_between_rays, get_king_moves};

use super::Dtm;
use super::exits::{self, Known, occupied};
use super::layout::{FLIP_FILES, FLIP_RANKS, Lineup, ROW_LENGTH, Signature, row_number};
use crate::chess::{BitBoard, Color, File, Piece, PlacedPiece, Square, rules};

/// What a table counts the half-moves to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Metric {
    /// Distance to mate (DTM).
    Mate,
    /// Distance to zeroing (DTZ): to mate, or to a capture or a pawn move that keeps the result. Those set the
    /// fifty-move counter to zero.
    ///
    /// A loss must be an even number of half-moves away, so the loser's own zeroing move cannot count as one. It
    /// counts as two if the loser moves when the counter is even, and as none if it is odd. Either way the move is
    /// in time just if the counter and the distance add up to 100 or less.
    Zeroing { loser_moves_at_even: bool },
}

impl Metric {
    /// The result of a capture or a pawn move, from its distance to mate.
    fn of_exit(self, to_mate: Dtm) -> Dtm {
        match (self, to_mate.result()) {
            (Self::Mate, _) | (_, Ordering::Equal) => to_mate,
            (_, Ordering::Greater) => Dtm::mate_after(1),
            (
                Self::Zeroing {
                    loser_moves_at_even,
                },
                Ordering::Less,
            ) => Dtm::mate_after(2 * u8::from(loser_moves_at_even)),
        }
    }
}

/// Works out a table. `mates_of` gives the distances to mate of the materials that it can turn into and, for
/// the distance to zeroing, its own.
pub fn solve(
    material: Signature,
    metric: Metric,
    mates_of: impl Fn(Signature) -> Vec<Dtm>,
) -> Vec<Dtm> {
    let mut known = vec![Vec::new(); Signature::COUNT];
    for successor in material.successors() {
        known[successor.number()] = mates_of(successor);
    }
    let blank = vec![Dtm::ILLEGAL; material.rows() * ROW_LENGTH];
    let span = |rows: Range<usize>| rows.start * ROW_LENGTH..rows.end * ROW_LENGTH;
    if metric == Metric::Mate {
        // A pawn's move leads to a slice of this same table, which has been solved already.
        known[material.number()] = blank;
        for rows in slices(material) {
            let slice = Slice::new(material, metric, rows.clone(), &known);
            slice.solve(&mut known[material.number()][span(rows)]);
        }
        return known.swap_remove(material.number());
    }
    known[material.number()] = mates_of(material);
    let mut results = blank;
    for rows in slices(material) {
        Slice::new(material, metric, rows.clone(), &known).solve(&mut results[span(rows)]);
    }
    results
}

fn slices(material: Signature) -> Vec<Range<usize>> {
    let pawns = |number| {
        material
            .row(number)
            .into_iter()
            .filter(|placed| placed.piece == Piece::Pawn)
    };
    let length = match pawns(0).count() {
        0 => material.rows(),
        1 => material.rows_per_first_square(),
        _ => Square::NUM,
    };
    let advance = |start| {
        pawns(start)
            .map(|pawn| pawn.square.rank().relative_to(pawn.color) as usize)
            .sum::<usize>()
    };
    let mut starts: Vec<usize> = (0..material.rows()).step_by(length).collect();
    starts.sort_by_key(|&start| Reverse(advance(start)));
    starts
        .into_iter()
        .map(|start| start..start + length)
        .collect()
}

/// The black king's squares that make a legal position, with White to move and with Black to move.
fn legal_kings(row: &Lineup) -> [BitBoard; Color::NUM] {
    let occupied = occupied(row);
    let white_king = row[row.len() - 1].square;
    let can_stand = |placed: &PlacedPiece| rules::can_stand(placed.piece, placed.square);
    if occupied.len() as usize != row.len() || !row.iter().all(can_stand) {
        return [BitBoard::EMPTY; Color::NUM];
    }
    let [mut white_moves, mut black_moves] = [!occupied - get_king_moves(white_king); Color::NUM];
    for placed in row {
        let attacks = rules::attacks(placed.piece, placed.color, placed.square, occupied);
        match placed.color {
            Color::White => white_moves -= attacks,
            Color::Black if attacks.has(white_king) => {
                black_moves &= get_between_rays(placed.square, white_king)
            }
            Color::Black => {}
        }
    }
    [white_moves, black_moves]
}

fn mirrored(squares: BitBoard, flip: usize) -> BitBoard {
    let squares = if flip & FLIP_FILES == 0 {
        squares
    } else {
        squares.flip_files()
    };
    if flip & FLIP_RANKS == 0 {
        squares
    } else {
        squares.flip_ranks()
    }
}

/// The squares that are one king's move from any of these.
fn king_steps(squares: BitBoard) -> BitBoard {
    let beside = (squares - File::H.bitboard()).0 << 1 | (squares - File::A.bitboard()).0 >> 1;
    let rank = beside | squares.0;
    BitBoard(beside | rank << 8 | rank >> 8)
}

/// Some positions of one row, which is counted from the slice's start.
#[derive(Clone, Copy)]
struct Positions {
    row: u32,
    mover: Color,
    kings: BitBoard,
}

/// A set of positions, by the side to move and the row.
type Set = [Vec<BitBoard>; Color::NUM];

struct Slice {
    material: Signature,
    rows: Range<usize>,
    undecided: Set,
    /// The legal positions that are not yet known to be wins for the side to move.
    not_won: Set,
    /// The positions that cannot be lost yet, because a capture or a pawn move holds out for longer.
    held: Set,
    /// The positions to look at for the next distance.
    candidates: Set,
    /// The positions whose best capture or pawn move leads to mate, by the half-moves that this takes.
    exits: Vec<Vec<Positions>>,
}

impl Slice {
    fn new(material: Signature, metric: Metric, rows: Range<usize>, known: &Known) -> Self {
        let empty = || Color::ALL.map(|_| vec![BitBoard::EMPTY; rows.len()]);
        let mut legal = empty();
        let mut held = empty();
        let mut in_check = empty();
        let mut mating_exits: Vec<Vec<Positions>> = Vec::new();
        for (row, number) in rows.clone().enumerate() {
            let pieces = material.row(number);
            let kings = legal_kings(&pieces);
            for mover in Color::ALL
                .into_iter()
                .filter(|&mover| !kings[mover as usize].is_empty())
            {
                let side = mover as usize;
                (legal[side][row], in_check[side][row]) =
                    (kings[side], kings[side] - kings[1 - side]);
                let best = exits::best(known, &pieces, mover, kings[side]);
                for king in kings[side]
                    .iter()
                    .filter(|&king| best[king as usize] != Dtm::ILLEGAL)
                {
                    held[side][row] |= king.bitboard();
                    let Some(plies) = metric.of_exit(best[king as usize]).plies().map(usize::from)
                    else {
                        continue;
                    };
                    mating_exits.resize_with(mating_exits.len().max(plies + 1), Vec::new);
                    let row = row as u32;
                    let kings = king.bitboard();
                    match mating_exits[plies].last_mut() {
                        Some(last) if (last.row, last.mover) == (row, mover) => last.kings |= kings,
                        _ => mating_exits[plies].push(Positions { row, mover, kings }),
                    }
                }
            }
        }
        Self {
            material,
            rows,
            undecided: legal.clone(),
            not_won: legal,
            held,
            candidates: in_check,
            exits: mating_exits,
        }
    }

    fn solve(mut self, results: &mut [Dtm]) {
        let mut write = |Positions { row, mover, kings }, result| {
            let start = row as usize * ROW_LENGTH + mover as usize * Square::NUM;
            for king in kings.iter() {
                results[start + king as usize] = result;
            }
        };
        for plies in 0.. {
            let decided = self.decide(plies);
            if decided.is_empty() && plies >= self.exits.len() {
                break;
            }
            for positions in decided {
                write(positions, Dtm::mate_after(plies as u8));
                self.mark_predecessors(positions);
            }
        }
        for mover in Color::ALL {
            for (row, &kings) in (0..).zip(&self.undecided[mover as usize]) {
                write(Positions { row, mover, kings }, Dtm::DRAW);
            }
        }
    }

    /// Finds the positions that are this far from mate. At an odd distance every candidate is a win, since it
    /// has a move to a loss. At an even one, a candidate is a loss if all its moves lead to wins.
    fn decide(&mut self, plies: usize) -> Vec<Positions> {
        for exit in self.exits.get(plies).into_iter().flatten() {
            self.candidates[exit.mover as usize][exit.row as usize] |= exit.kings;
            self.held[exit.mover as usize][exit.row as usize] -= exit.kings;
        }
        let mut decided = Vec::new();
        for (side, mover) in Color::ALL.into_iter().enumerate() {
            for row in 0..self.rows.len() {
                let mut kings =
                    std::mem::take(&mut self.candidates[side][row]) & self.undecided[side][row];
                if plies % 2 == 1 {
                    self.not_won[side][row] -= kings;
                } else if !kings.is_empty() {
                    kings = self.without_escape(row, mover, kings - self.held[side][row]);
                }
                if !kings.is_empty() {
                    self.undecided[side][row] -= kings;
                    decided.push(Positions {
                        row: row as u32,
                        mover,
                        kings,
                    });
                }
            }
        }
        decided
    }

    /// Those of the positions in which every quiet move lets the opponent win.
    fn without_escape(&self, row: usize, mover: Color, mut kings: BitBoard) -> BitBoard {
        let not_won = &self.not_won[!mover as usize];
        if mover == Color::Black {
            kings -= king_steps(not_won[row]);
        }
        if !kings.is_empty() {
            for_each_step(self.material, &self.rows, row, mover, |next, flip, path| {
                kings -= mirrored(not_won[next], flip) - path;
            });
        }
        kings
    }

    fn mark_predecessors(&mut self, Positions { row, mover, kings }: Positions) {
        let row = row as usize;
        let candidates = &mut self.candidates[!mover as usize];
        if mover == Color::White {
            candidates[row] |= king_steps(kings);
        }
        for_each_step(
            self.material,
            &self.rows,
            row,
            !mover,
            |previous, flip, path| {
                candidates[previous] |= mirrored(kings - path, flip);
            },
        );
    }
}

/// Visits the quiet moves of a side's pieces, but for its pawns and the black king. Each can be made backwards
/// too. `visit` gets the row that it leads to, how that is mirrored, and the squares that it passes over.
#[inline(always)]
fn for_each_step(
    material: Signature,
    slice: &Range<usize>,
    row: usize,
    side: Color,
    mut visit: impl FnMut(usize, usize, BitBoard),
) {
    let mut pieces = material.row(slice.start + row);
    let occupied = occupied(&pieces);
    for index in 0..pieces.len() {
        let PlacedPiece {
            color,
            piece,
            square: from,
        } = pieces[index];
        if color == side && piece != Piece::Pawn {
            for to in rules::attacks(piece, side, from, occupied) - occupied {
                pieces[index].square = to;
                let (number, flip) = row_number(&pieces);
                visit(number - slice.start, flip, get_between_rays(from, to));
            }
            pieces[index].square = from;
        }
    }
}
