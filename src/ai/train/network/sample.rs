//! The positions that a network learns from, packed so that tens of millions fit in memory.

use std::path::PathBuf;

use crate::ai::eval::nnue::Network;
use crate::ai::eval::nnue::shape::Perspective;
use crate::ai::eval::{material, sign};
use crate::ai::stop_flag::StopFlag;
use crate::ai::threads;
use crate::ai::train::games_file;
use crate::chess::{BitBoard, Board, Color, Piece, PlacedPiece, Square};
use crate::text::words::quoted;

/// One game in this many is held out for validation.
const HELD_OUT: usize = 50;
pub const MAX_PIECES: usize = 32;

/// A quiet position, with ranks and colours flipped if need be so that White is to move.
#[derive(Clone, Copy)]
pub struct Sample {
    occupied: BitBoard,
    /// Four bits for each piece, in the order of the squares.
    pieces: [u8; MAX_PIECES / 2],
    kings: [Square; Color::NUM],
    pub material: i16,
    /// The result for White, from 0 to 1, that the network should predict.
    pub target: f32,
}

impl Sample {
    pub fn new(board: &Board, target: f32) -> Option<Self> {
        if !Network::judges(board) || board.occupied().len() as usize > MAX_PIECES {
            return None;
        }
        let mover = board.side_to_move();
        let is_flipped = mover == Color::Black;
        let occupied = if is_flipped {
            board.occupied().flip_ranks()
        } else {
            board.occupied()
        };
        let mut pieces = [0; MAX_PIECES / 2];
        let mut lead = 0;
        for (index, square) in occupied.iter().enumerate() {
            let placed = PlacedPiece::on(board, square.relative_to(mover))?;
            pieces[index / 2] |=
                (placed.piece as u8 | u8::from(placed.color != mover) << 3) << (index % 2 * 4);
            lead += sign(mover) * sign(placed.color) * material::value(placed.piece);
        }
        Some(Self {
            occupied,
            pieces,
            kings: [mover, !mover].map(|side| board.king(side).relative_to(mover)),
            material: lead as i16,
            target: if is_flipped { 1.0 - target } else { target },
        })
    }

    /// Returns the active input features from the mover's perspective and from the opponent's, and their
    /// number.
    #[inline(always)]
    pub fn rows(&self) -> ([[u16; MAX_PIECES]; Color::NUM], usize) {
        let views = Color::ALL.map(|side| Perspective::new(side, self.kings[side as usize]));
        let mut rows = [[0; MAX_PIECES]; Color::NUM];
        for (index, square) in self.occupied.iter().enumerate() {
            let code = usize::from(self.pieces[index / 2] >> (index % 2 * 4));
            let placed = PlacedPiece {
                color: Color::index(code >> 3 & 1),
                piece: Piece::try_index(code & 7).unwrap_or(Piece::King),
                square,
            };
            for (rows, view) in rows.iter_mut().zip(views) {
                rows[index] = view.row(placed) as u16;
            }
        }
        (rows, self.occupied.len() as usize)
    }
}

#[derive(Default)]
pub struct Samples {
    pub training: Vec<Sample>,
    pub held_out: Vec<Sample>,
    /// The files whose last game was cut short.
    pub truncated_files: Vec<PathBuf>,
}

impl Samples {
    /// Reads the samples from files of self-play games. `lambda` is the part of a position's target that comes from the
    /// next position's target, and not from its own search score. An error message begins with the file's path.
    pub fn read(
        paths: &[PathBuf],
        lambda: f32,
        on_game: &(dyn Fn() + Sync),
    ) -> Result<Self, String> {
        let read_one = |number| {
            let path = &paths[number as usize];
            let mut samples = Self::default();
            let mut games = 0;
            let read = games_file::read(path, |played| {
                games += 1;
                let list = if games % HELD_OUT == 0 {
                    &mut samples.held_out
                } else {
                    &mut samples.training
                };
                list.extend(
                    played
                        .targets(lambda)
                        .filter_map(|(board, target)| Sample::new(board, target)),
                );
                on_game();
            });
            read.map(|is_cut| Self {
                truncated_files: Vec::from_iter(is_cut.then(|| path.clone())),
                ..samples
            })
            .map_err(|error| format!("{}: {error}", quoted(path)))
        };
        let mut all = Self::default();
        for samples in threads::on_all_cores(0..paths.len() as u64, &StopFlag::default(), read_one)
        {
            let Self {
                training,
                held_out,
                truncated_files,
            } = samples?;
            all.truncated_files.extend(truncated_files);
            all.training.extend(training);
            all.held_out.extend(held_out);
        }
        Ok(all)
    }

    /// Returns a hash of the training samples, which almost certainly differs for other games.
    pub fn fingerprint(&self) -> u64 {
        self.training
            .iter()
            .fold(self.training.len() as u64, |hash, sample| {
                mix(hash, sample.occupied.0 ^ u64::from(sample.target.to_bits()))
            })
    }
}

/// One step of a fingerprint.
pub(super) fn mix(hash: u64, value: u64) -> u64 {
    (hash ^ value)
        .wrapping_mul(0x9e37_79b9_7f4a_7c15)
        .rotate_left(23)
}
