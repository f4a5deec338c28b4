//! The "Find a mate" tool. It proves a forced mate, and then answers any defence that the user tries.

use std::time::{Duration, Instant};

use crate::ai::search::solver::{self, Solution, SolverProgress};
use crate::chess::{Game, Move, Position};
use crate::game::GameCursor;
use crate::jobs::{Query, Waker};

const TIME_BETWEEN_REPORTS: Duration = Duration::from_millis(100);
/// The reply waits this long, so that the user sees the defending move first.
const REPLY_DELAY: Duration = Duration::from_millis(400);

enum SolverNews {
    Progress(SolverProgress),
    Done(Solution),
}

pub struct MateSearch {
    pub position: Position,
    /// The most moves that the mate may take.
    pub within: u8,
    search: Query<u8, SolverNews>,
    /// The board on which defences are being tried.
    pub board: Option<GameCursor>,
    /// The attacker's answer to the position after a defence.
    reply: Query<Position, Solution>,
}

impl MateSearch {
    pub fn new(position: &Position) -> Self {
        Self {
            position: position.clone(),
            within: 3,
            search: Query::default(),
            board: None,
            reply: Query::default(),
        }
    }

    /// How far the search has got, while it is running.
    pub fn progress(&self) -> Option<SolverProgress> {
        match self.search.answer() {
            Some(SolverNews::Progress(progress)) => Some(*progress),
            _ => self.search.is_running().then(SolverProgress::default),
        }
    }

    pub fn solution(&self) -> Option<&Solution> {
        match self.search.answer()? {
            SolverNews::Done(solution) => Some(solution),
            SolverNews::Progress(_) => None,
        }
    }

    pub fn start(&mut self, waker: &Waker) {
        let board = self.position.board().clone();
        self.search.clear();
        self.search
            .ask_with_drafts("mate", &self.within, waker, move |within, stop, draft| {
                let mut told = Instant::now();
                SolverNews::Done(solver::solve(&board, within, stop, None, &mut |progress| {
                    if told.elapsed() >= TIME_BETWEEN_REPORTS || progress.tried == 0 {
                        told = Instant::now();
                        draft(SolverNews::Progress(progress));
                    }
                }))
            });
    }

    /// Ends the search early, with what has been proved so far as its solution.
    pub fn cancel(&self) {
        self.search.hurry();
    }

    /// Plays `key`, the mate's first move, on a board where the user can try to defend.
    pub fn try_defences(&mut self, key: Move) {
        let mut game = Game::new(self.position.with_zero_halfmove_clock());
        _ = game.play(key);
        self.board = Some(GameCursor::new(game));
        self.reply.clear();
    }

    pub fn stop_trying(&mut self) {
        self.board = None;
        self.reply.clear();
    }

    /// Resets the search if `position` has changed, and collects the results of the background searches.
    pub fn follow(&mut self, position: &Position, waker: &Waker) {
        if *position != self.position {
            *self = Self {
                within: self.within,
                ..Self::new(position)
            };
        }
        self.search.poll();
        self.answer_defence(waker);
    }

    fn answer_defence(&mut self, waker: &Waker) {
        let length = self.solution().and_then(|solution| solution.mate);
        let Some((board, length)) = self.board.as_mut().zip(length) else {
            return;
        };
        let game = board.game();
        if game.mover() != self.position.mover() || game.outcome().is_some() {
            return self.reply.clear();
        }
        let moves_left = length.saturating_sub((game.len() / 2) as u8);
        self.reply
            .ask("mate", game.position(), waker, move |position, stop| {
                std::thread::sleep(REPLY_DELAY);
                solver::solve(position.board(), moves_left, stop, None, &mut |_| ())
            });
        if let Some(&key) = self
            .reply
            .answer()
            .and_then(|solution| solution.keys.first())
        {
            board.view(usize::MAX);
            board.play(key);
        }
    }
}
