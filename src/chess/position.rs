//! A validated position.

use std::sync::LazyLock;

use super::{Board, Color, Move, NULL_MOVE, notation, rules};

/// A board that is safe to search, with a fifty-move counter that goes past cozy-chess's 100.
///
/// Parse one from FEN; `Display` writes FEN.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(super) board: Board,
    pub(super) halfmove_clock: u32,
    pub(super) chess960: bool,
}

impl Default for Position {
    fn default() -> Self {
        // Building a board takes far longer than copying one.
        static START: LazyLock<Board> = LazyLock::new(Board::default);
        Self {
            board: START.clone(),
            halfmove_clock: 0,
            chess960: false,
        }
    }
}

impl Position {
    /// Returns the standard starting position, under ordinary or Chess960 rules.
    pub fn start(chess960: bool) -> Self {
        Self {
            chess960,
            ..Self::default()
        }
    }

    /// Returns one of Chess960's starting positions, by its standard (Scharnagl) number.
    pub fn chess960(number: u32) -> Self {
        Self {
            board: Board::chess960_startpos(number % 960),
            ..Self::start(true)
        }
    }

    /// Returns the standard starting position, or a random Chess960 one.
    pub fn first(chess960: bool) -> Self {
        if chess960 {
            Self::chess960(fastrand::u32(..))
        } else {
            Self::default()
        }
    }

    /// Returns this position with the halfmove clock at zero, as in a composed problem.
    pub fn with_zero_halfmove_clock(&self) -> Self {
        let mut board = self.board.clone();
        board.set_halfmove_clock(0);
        Self {
            board,
            halfmove_clock: 0,
            ..*self
        }
    }

    pub fn is_chess960(&self) -> bool {
        self.chess960
    }

    /// Returns the function that writes this game's moves in UCI notation. Castling differs in Chess960.
    pub fn uci(&self) -> fn(&Board, Move) -> String {
        if self.chess960 {
            notation::uci960
        } else {
            notation::uci
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn mover(&self) -> Color {
        self.board.side_to_move()
    }

    /// Half-moves since the last capture or pawn move.
    pub fn halfmove_clock(&self) -> u32 {
        self.halfmove_clock
    }

    /// Returns the move number as PGN writes it: "12." before White's move and "12..." before Black's.
    pub fn move_number_label(&self) -> String {
        let dots = if self.mover() == Color::White {
            "."
        } else {
            "..."
        };
        format!("{}{dots}", self.board.fullmove_number())
    }

    /// Formats as much of a line as is legal, for display: "3… Nc6 4. Bb5 a6".
    pub fn numbered_line(&self, line: &[Move]) -> String {
        let mut position = self.clone();
        let mut parts = Vec::new();
        for &mv in line {
            let Some(next) = position.after(mv) else {
                break;
            };
            let has_number = parts.is_empty() || position.mover() == Color::White;
            parts.push(if has_number {
                position.numbered(mv)
            } else {
                notation::san(position.board(), mv)
            });
            position = next;
        }
        parts.join(" ")
    }

    /// Formats a move with its number, for display: "3… Nc6".
    pub fn numbered(&self, mv: Move) -> String {
        format!(
            "{} {}",
            self.move_number_label().replace("...", "…"),
            notation::san(&self.board, mv)
        )
    }

    /// The position after `mv`, if it is legal.
    pub fn after(&self, mv: Move) -> Option<Self> {
        let is_legal = match mv {
            NULL_MOVE => !rules::in_check(&self.board),
            _ => self.board.is_legal(mv),
        };
        is_legal.then(|| {
            let mut after = self.clone();
            after.play_legal(mv);
            after
        })
    }

    /// Plays a move that is known to be legal.
    #[inline]
    pub(super) fn play_legal(&mut self, mv: Move) {
        if mv != NULL_MOVE {
            self.board.play_unchecked(mv);
        } else if let Some(passed) = self.board.null_move() {
            self.board = passed;
        }
        self.halfmove_clock = match self.board.halfmove_clock() {
            0 => 0,
            _ => self.halfmove_clock.saturating_add(1),
        };
    }
}
