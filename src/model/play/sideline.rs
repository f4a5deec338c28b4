//! Moves that are played on the board during a review and are no part of the game: a line that the review
//! shows step by step, or the user's own idea.

use crate::chess::{Game, Move};
use crate::game::{LiveGame, Seat};
use crate::jobs::{Pending, Waker};
use crate::review::{Verdict, coach};

pub struct Sideline {
    pub board: LiveGame,
    /// The game up to the last move that the user has tried, and the verdict on that move once there is one.
    pub trial: Option<(Game, Option<Verdict>)>,
    /// The ply at which the line starts, and the game's moves up to there followed by the line.
    from: usize,
    shown: Vec<Move>,
    judging: Option<Pending<Option<Verdict>>>,
}

impl Sideline {
    /// Starts a line from the end of `game`, with none of it played yet.
    pub fn new(mut game: Game, line: &[Move]) -> Self {
        let from = game.len();
        _ = line.iter().try_for_each(|&mv| game.play(mv));
        let mut board = LiveGame::new(game.clone(), [Seat::Human, Seat::Human]);
        board.view(from);
        Self {
            board,
            trial: None,
            from,
            shown: game.moves().into(),
            judging: None,
        }
    }

    pub fn line(&self) -> &[Move] {
        &self.shown[self.from..]
    }

    /// Has any move judged that the user has made, or stepped to, outside the line.
    pub fn poll(&mut self, waker: &Waker) {
        let viewed =
            Some(self.board.viewed_game()).filter(|viewed| !self.shown.starts_with(viewed.moves()));
        if viewed.as_ref() != self.trial.as_ref().map(|(game, _)| game) {
            self.judging = viewed.as_ref().and_then(|game| {
                let (before, mv) = (game.up_to(game.len() - 1), *game.moves().last()?);
                Pending::start("trial", waker, move |stop| coach::judge(&before, mv, stop))
            });
            self.trial = viewed.map(|game| (game, None));
        }
        if let (Some(Ok(judged)), Some((_, verdict))) =
            (Pending::take(&mut self.judging), &mut self.trial)
        {
            *verdict = judged;
        }
    }
}
