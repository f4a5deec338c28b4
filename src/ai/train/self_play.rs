//! Quick games of the modern search against itself, on all cores.

use fastrand::Rng;

use crate::ai::algorithms::{AlgorithmExt, modern::Modern};
use crate::ai::eval::fit::{self, Example};
use crate::ai::eval::{Centipawns, EvalChoice, sign};
use crate::ai::search::modern::Options;
use crate::ai::search::{Limits, Memory, Report};
use crate::chess::{Board, Capture, Color, Game, Move, legal_moves, rules};

/// Games open with random moves, so that the pieces are seen on bad squares as well as good ones.
const RANDOM_PLIES: std::ops::RangeInclusive<usize> = 6..=9;
/// A given opening is already varied, and gets fewer.
const RANDOM_PLIES_AFTER_OPENING: std::ops::RangeInclusive<usize> = 0..=1;
/// After this many openings that are already decided, a game starts from random moves.
const OPENINGS_TRIED: usize = 100;
const LOPSIDED_OPENING: Centipawns = 400;
/// A game is adjudicated a win once a side has led by this much for [`PLIES_DECISIVE`] half-moves.
const DECISIVE: Centipawns = 1200;
const PLIES_DECISIVE: usize = 4;
const MAX_PLIES: usize = 320;
/// A game is adjudicated a draw after this many half-moves without a capture or a pawn move.
const STALLED: u32 = 40;

/// One searched position.
pub struct Turn {
    pub board: Board,
    pub best: Move,
    /// The search's score, from White's view.
    pub lead: Centipawns,
    /// Whether a static evaluation suits the position: it is not check, and the best move is no capture or
    /// promotion.
    pub is_quiet: bool,
}

impl Turn {
    pub fn new(board: &Board, report: &Report) -> Option<Self> {
        let lead = sign(board.side_to_move()) * report.score?.lead(board);
        Some(Self::scored(board, report.best, lead))
    }

    pub fn scored(board: &Board, best: Move, lead: Centipawns) -> Self {
        let is_quiet = !rules::in_check(board)
            && Capture::of(board, best).is_none()
            && best.promotion.is_none();
        Self {
            board: board.clone(),
            best,
            lead,
            is_quiet,
        }
    }
}

pub struct SelfPlayGame {
    pub turns: Vec<Turn>,
    pub winner: Option<Color>,
}

impl SelfPlayGame {
    /// Returns the quiet positions, each with its TD(λ) target: an expected result for White, from 0 to 1.
    pub fn targets(&self, lambda: f32) -> impl Iterator<Item = (&Board, f32)> {
        let expectations: Vec<_> = self
            .turns
            .iter()
            .map(|turn| fit::expectation(turn.lead as f32))
            .collect();
        let result = self
            .winner
            .map_or(0.5, |side| f32::from(side == Color::White));
        let labelled = self
            .turns
            .iter()
            .zip(fit::td_targets(&expectations, result, lambda));
        labelled
            .filter(|(turn, _)| turn.is_quiet)
            .map(|(turn, target)| (&turn.board, target))
    }

    pub fn examples(&self, lambda: f32) -> Vec<Example> {
        self.targets(lambda)
            .filter_map(|(board, target)| Example::new(board, target))
            .collect()
    }
}

/// Plays one game, which the seed decides. Each search stops after the first depth that exceeds `nodes`.
pub fn play(eval: &EvalChoice, nodes: u64, seed: u64) -> SelfPlayGame {
    let rng = &mut Rng::with_seed(seed);
    loop {
        let game = with_random_moves(Game::default(), rng.usize(RANDOM_PLIES), rng);
        if let Some(played) = play_from(game, eval, nodes, rng.u64(..)) {
            return played;
        }
    }
}

/// The same, from an opening that `draw` gives.
pub fn play_from_opening(
    eval: &EvalChoice,
    nodes: u64,
    seed: u64,
    draw: impl Fn(&mut Rng) -> Game,
) -> SelfPlayGame {
    let rng = &mut Rng::with_seed(seed);
    (0..OPENINGS_TRIED)
        .find_map(|_| {
            let game = with_random_moves(draw(rng), rng.usize(RANDOM_PLIES_AFTER_OPENING), rng);
            play_from(game, eval, nodes, rng.u64(..))
        })
        .unwrap_or_else(|| play(eval, nodes, seed))
}

fn with_random_moves(mut game: Game, plies: usize, rng: &mut Rng) -> Game {
    for _ in 0..plies {
        _ = rng
            .choice(legal_moves(game.board()))
            .map(|mv| game.play(mv));
    }
    game
}

/// Plays the game out. Returns `None` if the opening has already decided it.
fn play_from(mut game: Game, eval: &EvalChoice, nodes: u64, seed: u64) -> Option<SelfPlayGame> {
    let player = Modern {
        eval: eval.clone(),
        options: Options {
            hash: 1,
            ..Options::FOR_LEARNING
        },
        normalises: false,
    };
    let limits = Limits {
        soft_nodes: Some(nodes),
        nodes: Some(8 * nodes),
        ..Limits::default()
    };
    let memory = Memory::default();
    let mut turns = Vec::<Turn>::new();
    let winner = loop {
        if let Some(outcome) = game.outcome() {
            break outcome.winner;
        }
        let board = game.board();
        let report = player.search_with_memory(&memory, &game, seed, &limits, &mut |_| ())?;
        let turn = Turn::new(board, &report)?;
        if turns.is_empty() && turn.lead.abs() > LOPSIDED_OPENING {
            return None;
        }
        turns.push(turn);
        let is_winning = |&side: &Color| {
            turns
                .iter()
                .rev()
                .take(PLIES_DECISIVE)
                .all(|turn| sign(side) * turn.lead >= DECISIVE)
        };
        let leader = Color::ALL.into_iter().find(is_winning);
        if leader.is_some()
            || game.len() >= MAX_PLIES
            || game.position().halfmove_clock() >= STALLED
        {
            break leader;
        }
        game.play(report.best).ok()?;
    };
    Some(SelfPlayGame { turns, winner })
}
