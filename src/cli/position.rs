//! The flags that give a position.

use super::outcome::CommandResult;
use crate::chess::{Game, Position};

#[derive(clap::Args)]
pub struct PositionArguments {
    /// The position to start from [default: the opening position]
    #[arg(long)]
    fen: Option<String>,
    /// Moves to play from there, in UCI or algebraic notation: "e2e4 e7e5"
    #[arg(long)]
    moves: Option<String>,
    /// Use Chess960's castling, and write it as the king taking its rook
    #[arg(long)]
    pub chess960: bool,
}

impl PositionArguments {
    pub fn is_given(&self) -> bool {
        self.fen.is_some() || self.moves.is_some()
    }

    pub fn game(&self) -> CommandResult<Game> {
        let start = self
            .fen
            .as_deref()
            .map(|fen| Position::parse(fen, self.chess960))
            .transpose();
        let mut game = Game::new(
            start
                .map_err(|error| format!("bad FEN: {error}"))?
                .unwrap_or(Position::start(self.chess960)),
        );
        for text in self.moves.iter().flat_map(|moves| moves.split_whitespace()) {
            let number = game.len() + 1;
            game.play_text(text)
                .map_err(|error| format!("move {number} of --moves: {error}"))?;
        }
        Ok(game)
    }
}
