//! Quick games of the modern search against itself, on all cores.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;

use fastrand::Rng;

use crate::arena::cores;
use crate::chess::{Board, Capture, Color, Game, legal_moves, rules};
use crate::eval::{Centipawns, EvalChoice, sign};
use crate::job;
use crate::search::{Limits, MODERN, Memory, Settings};
use crate::stop_flag::StopFlag;

/// Games open with moves by lot, so that the men are seen on bad squares as well as good ones.
const RANDOM_PLIES: std::ops::RangeInclusive<usize> = 6..=9;
const LOPSIDED_OPENING: Centipawns = 400;
const DECISIVE: Centipawns = 1200;
const PLIES_DECISIVE: usize = 4;
const MOST_PLIES: usize = 320;
/// Half-moves without a capture or a pawn move after which a game is given up as drawn.
const STALLED: u32 = 40;

/// One searched position.
pub struct Turn {
    pub board: Board,
    /// The search's score, from White's view.
    pub lead: Centipawns,
    /// Whether the best move was no capture or answer to check, so an evaluator could have judged it.
    pub is_quiet: bool,
}

pub struct Played {
    pub turns: Vec<Turn>,
    /// White's share of the point.
    pub result: f32,
}

/// The same seed gives the same game. Each move's search ends at the first depth that passes `nodes`.
pub fn play(eval: &EvalChoice, nodes: u64, seed: u64) -> Played {
    let rng = &mut Rng::with_seed(seed);
    loop {
        let mut game = Game::default();
        for _ in 0..rng.usize(RANDOM_PLIES) {
            _ = rng
                .choice(legal_moves(game.board()))
                .map(|mv| game.play(mv));
        }
        if let Some(played) = play_from(game, eval, nodes, rng.u64(..)) {
            return played;
        }
    }
}

/// `None` if the opening has already decided the game.
fn play_from(mut game: Game, eval: &EvalChoice, nodes: u64, seed: u64) -> Option<Played> {
    let settings = Settings {
        eval: eval.clone(),
        hash: 1,
        ..MODERN.defaults
    };
    let limits = Limits {
        enough_nodes: Some(nodes),
        nodes: Some(8 * nodes),
        ..Limits::default()
    };
    let (memory, mut turns) = (Memory::default(), Vec::<Turn>::new());
    let winner = loop {
        if let Some(outcome) = game.outcome() {
            break outcome.winner;
        }
        let board = game.board();
        let report =
            MODERN.search_remembering(&memory, &game, &settings, seed, &limits, &mut |_| ())?;
        let lead = sign(game.mover()) * report.score?.lead(board);
        if turns.is_empty() && lead.abs() > LOPSIDED_OPENING {
            return None;
        }
        let is_quiet = !rules::in_check(board)
            && Capture::of(board, report.best).is_none()
            && report.best.promotion.is_none();
        turns.push(Turn {
            board: board.clone(),
            lead,
            is_quiet,
        });
        let is_winning = |&side: &Color| {
            turns
                .iter()
                .rev()
                .take(PLIES_DECISIVE)
                .all(|turn| sign(side) * turn.lead >= DECISIVE)
        };
        let leader = Color::ALL.into_iter().find(is_winning);
        if leader.is_some()
            || game.len() >= MOST_PLIES
            || game.position().halfmove_clock() >= STALLED
        {
            break leader;
        }
        game.play(report.best).ok()?;
    };
    Some(Played {
        turns,
        result: winner.map_or(0.5, |side| f32::from(side == Color::White)),
    })
}

/// Runs `work` on every number in `numbers`, on all cores, and gives the results in order. If it is
/// stopped they are the first so many.
pub fn on_all_cores<T: Send>(
    numbers: std::ops::Range<u64>,
    stop: &StopFlag,
    work: impl Fn(u64) -> T + Sync,
) -> Vec<T> {
    let next = AtomicU64::new(numbers.start);
    let share = || {
        let taken = std::iter::from_fn(|| (!stop.is_raised()).then(|| next.fetch_add(1, Relaxed)));
        taken
            .take_while(|number| numbers.contains(number))
            .map(|number| (number, work(number)))
            .collect::<Vec<_>>()
    };
    let mut results = thread::scope(|scope| {
        let helpers: Vec<_> = (1..cores())
            .filter_map(|_| job::thread("self-play").spawn_scoped(scope, share).ok())
            .collect();
        let mut results = share();
        for helper in helpers {
            results.extend(
                helper
                    .join()
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            );
        }
        results
    });
    results.sort_by_key(|&(number, _)| number);
    results.into_iter().map(|(_, result)| result).collect()
}
