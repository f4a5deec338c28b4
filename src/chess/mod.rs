//! What cozy-chess lacks: validated FEN, a game's history and outcome, tolerant SAN and PGN.

#[cfg(test)]
mod cases;
mod clock;
mod fen;
mod game;
pub mod historic;
mod moves;
pub mod names;
pub mod notation;
mod outcome;
mod perft;
pub mod pgn;
mod position;
mod rearrange;
pub mod rules;
#[cfg(test)]
pub mod samples;

pub use cozy_chess::{BitBoard, Board, Color, File, Move, Piece, Rank, Square};

pub use clock::{Clocks, TimeControl};
pub use fen::FenError;
pub use game::Game;
pub use moves::{
    Capture, Castling, MAX_MOVES, Man, MoveList, for_each_change, landing_square, legal_moves,
};
pub use notation::MoveError;
pub use outcome::{Ending, Outcome};
pub use perft::perft;
pub use position::Position;
