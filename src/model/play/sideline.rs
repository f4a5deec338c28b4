//! Moves that are played on the board during a review and are no part of the game: a line that the review
//! shows step by step, or the user's own idea.

use crate::chess::{Game, Move};
use crate::game::GameCursor;
use crate::jobs::{Query, Waker};
use crate::review::{Verdict, coach};

pub struct Sideline {
    pub board: GameCursor,
    /// The ply at which the line starts, and the game's moves up to there followed by the line.
    from: usize,
    shown: Vec<Move>,
    judging: Query<Game, Option<Verdict>>,
}

impl Sideline {
    /// Starts a line from the end of `game`, with none of it played yet.
    pub fn new(mut game: Game, line: &[Move]) -> Self {
        let from = game.len();
        _ = line.iter().try_for_each(|&mv| game.play(mv));
        let shown = game.moves().into();
        let mut board = GameCursor::new(game);
        board.view(from);
        Self {
            board,
            from,
            shown,
            judging: Query::default(),
        }
    }

    pub fn line(&self) -> &[Move] {
        &self.shown[self.from..]
    }

    /// The game up to the last move that the user has tried, and the verdict on that move once there is one.
    pub fn trial(&self) -> Option<(&Game, Option<&Verdict>)> {
        Some((
            self.judging.question()?,
            self.judging.answer().and_then(Option::as_ref),
        ))
    }

    /// Has any move judged that the user has made, or stepped to, outside the line.
    pub fn poll(&mut self, waker: &Waker) {
        let viewed = self.board.viewed_game();
        if self.shown.starts_with(viewed.moves()) {
            return self.judging.clear();
        }
        self.judging.ask("trial", &viewed, waker, |game, stop| {
            let &mv = game.moves().last()?;
            coach::judge(&game.up_to(game.len() - 1), mv, stop)
        });
    }
}
