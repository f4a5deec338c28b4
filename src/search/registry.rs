//! The list of algorithms, which the panel, `--help` and player specs all read.

use std::borrow::Cow;
use std::sync::Arc;

use super::tree::{Recorder, Tree};
use super::walk::{Stopped, Walk};
use super::{
    Effort, Limits, Memory, Regrets, Report, alphabeta, casual, greedy, learner, minimax, modern,
    random, turochamp,
};
use crate::chess::{Game, Move, MoveList, legal_moves};
use crate::eval::EvalChoice;
use crate::stop_flag::StopFlag;

pub static ALGORITHMS: &[Algorithm] = &[
    random::RANDOM,
    greedy::GREEDY,
    minimax::MINIMAX,
    alphabeta::ALPHA_BETA,
    turochamp::TUROCHAMP,
    modern::MODERN,
    casual::CASUAL,
    learner::LEARNER,
];

/// Far more than can be finished in a middlegame.
pub const MAX_DEPTH: u8 = 64;
pub const MOST_THREADS: u8 = 128;
pub const MOST_HASH: u32 = 8192;

#[derive(Debug)]
pub struct Algorithm {
    /// What commands and player specs call it.
    pub name: &'static str,
    /// What the window calls it.
    pub label: &'static str,
    /// What it is called within a sentence.
    pub phrase: &'static str,
    pub about: &'static str,
    /// Whether it scores positions, with the evaluator in its settings.
    pub judges: bool,
    /// The settings that a user may change.
    pub knobs: &'static [Knob],
    pub defaults: Settings,
    pub(super) run: Run<()>,
    /// The same function, compiled with an observer.
    pub(super) record: Run<Recorder>,
}

type Run<O> = fn(&Task, &mut Walk<O>) -> Result<(), Stopped>;

/// Names a field of [`Settings`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Knob {
    Depth,
    Eval,
    Order,
    Quiesce,
    Effort,
    Threads,
    Hash,
    Elo,
    Name,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// Half-moves to look ahead, from 1 to [`MAX_DEPTH`].
    pub depth: u8,
    pub eval: EvalChoice,
    /// Try captures first.
    pub order: bool,
    /// Play out captures past the depth.
    pub quiesce: bool,
    /// Its own limit on each move. Without one it goes by the clock.
    pub effort: Option<Effort>,
    /// Prune warily whatever the limits, so as to repeat a search that did.
    pub wary: bool,
    pub threads: u8,
    /// The size of the transposition table, in megabytes.
    pub hash: u32,
    /// A level's rating.
    pub elo: u16,
    /// Which learner it is.
    pub name: Cow<'static, str>,
    pub regrets: Option<Arc<Regrets>>,
}

impl Settings {
    /// For an algorithm that reads none of them.
    pub const BASE: Self = Self {
        depth: 1,
        eval: EvalChoice::Material,
        order: false,
        quiesce: false,
        effort: None,
        wary: false,
        threads: 1,
        hash: 16,
        elo: 1200,
        name: Cow::Borrowed("default"),
        regrets: None,
    };
}

/// A position to choose a move in.
pub(super) struct Task<'a> {
    pub game: &'a Game,
    /// Every legal move, in the order of the lots that break ties.
    pub moves: &'a [Move],
    pub settings: &'a Settings,
    pub memory: &'a Memory,
    pub seed: u64,
}

impl Algorithm {
    /// `None` if there is no legal move. The same seed and position draw the same lots.
    pub fn search(
        &self,
        game: &Game,
        settings: &Settings,
        seed: u64,
        limits: &Limits,
        on_progress: &mut dyn FnMut(&Report),
    ) -> Option<Report> {
        self.search_remembering(
            &Memory::default(),
            game,
            settings,
            seed,
            limits,
            on_progress,
        )
    }

    /// The same, for a player that carries what it finds from one move to the next.
    pub fn search_remembering(
        &self,
        memory: &Memory,
        game: &Game,
        settings: &Settings,
        seed: u64,
        limits: &Limits,
        on_progress: &mut dyn FnMut(&Report),
    ) -> Option<Report> {
        let moves = draw_lots(game, seed, limits);
        let walk = Walk::new(*moves.first()?, game.mover(), (), limits, on_progress);
        Some(
            finish(
                self.run,
                &Task {
                    game,
                    moves: &moves,
                    settings,
                    memory,
                    seed,
                },
                walk,
            )
            .0,
        )
    }

    /// The same search, with its tree. Only `stop` can end it early.
    pub fn record(
        &self,
        game: &Game,
        settings: &Settings,
        seed: u64,
        stop: &StopFlag,
    ) -> Option<(Report, Tree)> {
        let (limits, ignore) = (
            Limits {
                stop: stop.clone(),
                ..Limits::default()
            },
            &mut |_: &Report| (),
        );
        let moves = draw_lots(game, seed, &limits);
        let walk = Walk::new(
            *moves.first()?,
            game.mover(),
            Recorder::default(),
            &limits,
            ignore,
        );
        let (report, recorder) = finish(
            self.record,
            &Task {
                game,
                moves: &moves,
                settings,
                memory: &Memory::default(),
                seed,
            },
            walk,
        );
        (!stop.is_raised()).then(|| (report, recorder.into_tree()))
    }
}

fn draw_lots(game: &Game, seed: u64, limits: &Limits) -> MoveList {
    let board = game.board();
    let mut moves = legal_moves(board);
    // The move number keeps a seeded player from going round the same loop for ever.
    let lots =
        fastrand::Rng::with_seed(seed).u64(..) ^ board.hash() ^ u64::from(board.fullmove_number());
    fastrand::Rng::with_seed(lots).shuffle(&mut moves);
    if moves.iter().any(|mv| limits.only_moves.contains(mv)) {
        moves.retain(|mv| limits.only_moves.contains(mv));
    }
    moves
}

fn finish<O>(run: Run<O>, task: &Task, mut walk: Walk<O>) -> (Report, O) {
    // Stopped or finished, the walk holds the best answer so far.
    let (Ok(()) | Err(Stopped)) = run(task, &mut walk);
    walk.finish()
}

impl PartialEq for Algorithm {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}
