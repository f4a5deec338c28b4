//! A game's moves and every position that they led to.

use super::{Board, Castling, Color, Ending, Move, MoveError, Outcome, Position, notation, rules};

/// A starting position and legal moves from it. A *ply* here counts half-moves from that start.
///
/// It accepts moves after a draw by repetition or the fifty-move rule, since recorded games contain them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// There is one more position than there are moves.
    positions: Vec<Position>,
    moves: Vec<Move>,
}

impl Default for Game {
    fn default() -> Self {
        Self::new(Position::default())
    }
}

impl Game {
    pub fn new(start: Position) -> Self {
        Self {
            positions: vec![start],
            moves: Vec::new(),
        }
    }

    /// The number of half-moves played.
    pub fn len(&self) -> usize {
        self.moves.len()
    }

    pub fn is_empty(&self) -> bool {
        self.moves.is_empty()
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn start(&self) -> &Position {
        &self.positions[0]
    }

    /// Returns the position after `ply` half-moves, or the last position if the game is shorter.
    pub fn position_at(&self, ply: usize) -> &Position {
        &self.positions[ply.min(self.len())]
    }

    pub fn position(&self) -> &Position {
        self.position_at(self.len())
    }

    pub fn board(&self) -> &Board {
        self.position().board()
    }

    pub fn mover(&self) -> Color {
        self.position().mover()
    }

    /// Each move with the position that it was played in.
    pub fn steps(&self) -> impl Iterator<Item = (&Position, Move)> {
        self.positions.iter().zip(self.moves.iter().copied())
    }

    /// The move that led to the position after `ply` half-moves, with the position that it was played in.
    pub fn step_to(&self, ply: usize) -> Option<(&Position, Move)> {
        let before = ply.min(self.len()).checked_sub(1)?;
        Some((&self.positions[before], self.moves[before]))
    }

    pub fn play(&mut self, mv: Move) -> Result<(), MoveError> {
        let next = self
            .position()
            .after(mv)
            .ok_or_else(|| MoveError::Illegal(mv.to_string()))?;
        self.positions.push(next);
        self.moves.push(mv);
        Ok(())
    }

    /// Plays a move written in SAN or UCI notation.
    pub fn play_text(&mut self, text: &str) -> Result<(), MoveError> {
        let mv = notation::parse(self.board(), text)?;
        let mut next = self.position().clone();
        next.play_legal(mv);
        self.positions.push(next);
        self.moves.push(mv);
        Ok(())
    }

    /// Forgets every move after the first `ply`.
    pub fn truncate(&mut self, ply: usize) {
        self.moves.truncate(ply);
        self.positions.truncate(self.moves.len() + 1);
    }

    /// The game as it stood after `ply` half-moves.
    pub fn up_to(&self, ply: usize) -> Self {
        let ply = ply.min(self.len());
        Self {
            positions: self.positions[..=ply].to_vec(),
            moves: self.moves[..ply].to_vec(),
        }
    }

    /// A number for its start and its moves. It is kept in users' files, so it must never change.
    pub fn checksum(&self) -> u32 {
        let mut sum = flate2::Crc::new();
        sum.update(self.start().to_string().as_bytes());
        for mv in &self.moves {
            sum.update(mv.to_string().as_bytes());
        }
        sum.sum()
    }

    /// Whether each side has castled in these moves, indexed by colour.
    pub fn castled(&self) -> [bool; Color::NUM] {
        Color::ALL.map(|color| {
            self.steps().any(|(at, mv)| {
                at.mover() == color
                    && mv != super::NULL_MOVE
                    && Castling::of(at.board(), mv).is_some()
            })
        })
    }

    /// Repetition keys since the last capture or pawn move, oldest first, ending with this position's.
    pub fn repeatable_keys(&self) -> Vec<u64> {
        let reversible = self.position().halfmove_clock() as usize;
        let first = self.len().saturating_sub(reversible);
        self.positions[first..]
            .iter()
            .map(|at| rules::repetition_key(at.board()))
            .collect()
    }

    /// Returns how many times the present position has occurred, counting this time.
    pub fn occurrences(&self) -> usize {
        let key = rules::repetition_key(self.board());
        self.repeatable_keys()
            .into_iter()
            .filter(|&earlier| earlier == key)
            .count()
    }

    /// Returns the outcome, if the rules end the game here. Mate takes precedence over the fifty-move rule.
    pub fn outcome(&self) -> Option<Outcome> {
        let board = self.board();
        if rules::is_checkmate(board) {
            return Some(Outcome::win(!self.mover(), Ending::Checkmate));
        }
        let ending = if !rules::has_legal_move(board) {
            Ending::Stalemate
        } else if rules::insufficient_material(board) {
            Ending::InsufficientMaterial
        } else if self.occurrences() >= 3 {
            Ending::ThreefoldRepetition
        } else if self.position().halfmove_clock() >= rules::FIFTY_MOVES {
            Ending::FiftyMoves
        } else {
            return None;
        };
        Some(Outcome::draw(ending))
    }
}
