//! Finding puzzles in games: positions with exactly one good move at each of the solver's turns. The searches are
//! limited by nodes, so a game gives the same puzzles on any computer.

use super::{Puzzle, difficulty, mates};
use crate::ai::algorithms::{AlgorithmExt, modern::Modern};
use crate::ai::eval::{Centipawns, EvalChoice, material};
use crate::ai::search::{Candidate, Limits, Memory, Score, WinRate};
use crate::chess::{Board, Game, Move, NULL_MOVE, legal_moves, rules};
use crate::review::{Achievement, Assessment, Motif, captures};

/// How long a stage searches, and how far a score may fall short of the limits below and still pass it.
#[derive(Clone, Copy)]
struct Stage {
    nodes: u64,
    slack: f64,
}

/// Spotting a mistake, drafting a solution, and proving it.
const SCAN: Stage = Stage {
    nodes: 1_500,
    slack: 0.07,
};
const DRAFT: Stage = Stage {
    nodes: 8_000,
    slack: 0.03,
};
const PROOF: Stage = Stage {
    nodes: 80_000,
    slack: 0.0,
};
/// The scan and the draft for a large file. They take a fifth of the time, and miss the deepest tactics.
const QUICK: [Stage; 2] = [
    Stage {
        nodes: 200,
        slack: 0.1,
    },
    Stage {
        nodes: 600,
        slack: 0.03,
    },
];
/// The scan spends only this many nodes on a position that is decided.
const GLANCE_NODES: u64 = 100;
/// A good move expects at least this share of a game.
const WINNING: f64 = 0.8;
/// In a puzzle that is rated below `HARD` it expects this much, since a weaker player cannot tell a narrow win.
const CLEARLY_WINNING: f64 = 0.9;
const HARD: u16 = 1600;
/// Every other move must expect less than this, and at least `GAP` less than the good one.
const NOT_WINNING: f64 = 0.6;
const GAP: f64 = 0.25;
/// A game is won once a side expects this much.
const DECIDED: f64 = 0.9;
const MOST_TURNS: usize = 6;
/// The gain is plain once the solver has won this much, and is ahead.
const PLAIN_GAIN: Centipawns = 200;

/// The Master with a transposition table of its own, and a limit on each search.
struct Judge {
    memory: Memory,
    stage: Stage,
}

impl Judge {
    fn new(stage: Stage) -> Self {
        Self {
            memory: Memory::default(),
            stage,
        }
    }

    /// The best of `only_moves`, or of all the moves if that is empty.
    fn best(&self, game: &Game, only_moves: Vec<Move>) -> Option<Candidate> {
        self.search(game, only_moves, self.stage.nodes)
    }

    fn search(&self, game: &Game, only_moves: Vec<Move>, nodes: u64) -> Option<Candidate> {
        let master = Modern {
            normalises: false,
            ..Modern::new(EvalChoice::Nnue, 1 + (self.stage.nodes / 50_000) as u32)
        };
        let limits = Limits {
            soft_nodes: Some(nodes),
            nodes: Some(2 * nodes),
            only_moves,
            ..Limits::default()
        };
        let report = master.search_with_memory(&self.memory, game, 0, &limits, &mut |_| ())?;
        report.candidates().into_iter().next()
    }

    /// Whether `best` wins, and no other move does. Any number of mates count as one move.
    fn is_only_good_move(&self, game: &Game, best: &Candidate) -> bool {
        let own = expectation(game, best);
        let slack = self.stage.slack;
        let mut others = legal_moves(game.board()).to_vec();
        others.retain(|&mv| mv != best.pv[0] && !mates(game.position(), mv));
        let falls_short =
            |next: Candidate| expectation(game, &next) - slack < NOT_WINNING.min(own - GAP);
        if own + slack < WINNING || others.is_empty() {
            return own + slack >= WINNING;
        }
        // Most winning positions have many ways to win, which a glance shows.
        let glance = self.search(game, others.clone(), self.stage.nodes / 16);
        glance.is_some_and(|next| expectation(game, &next) < DECIDED)
            && self.best(game, others).is_some_and(falls_short)
    }

    /// Plays on from the end of `game` until the point has been played. Returns the game with the solution, and the best
    /// line at each of the solver's turns.
    fn solve(&self, mut game: Game) -> Option<(Game, Vec<Candidate>)> {
        let mut bests = Vec::new();
        let solver = game.mover();
        let start = material::lead(game.board(), solver);
        let has_won = |board: &Board| {
            let lead = material::lead(board, solver);
            lead >= start + PLAIN_GAIN && lead > 0
        };
        for turns_left in (1..=MOST_TURNS as i32).rev() {
            let best = self.best(&game, Vec::new())?;
            if expectation(&game, &best) + self.stage.slack < WINNING {
                return None;
            }
            bests.push(best.clone());
            let is_mating = matches!(best.score, Score::Mate(moves) if moves <= turns_left);
            game.play(best.pv[0]).ok()?;
            if rules::is_checkmate(game.board()) {
                return Some((game, bests));
            }
            let reply = match best.pv.get(1) {
                Some(&reply) => reply,
                None => self.best(&game, Vec::new())?.pv[0],
            };
            // The point has been played once the material is taken, and the reply does not take it back.
            if !is_mating
                && has_won(game.board())
                && has_won(&captures::after(game.board(), &[reply]))
            {
                return Some((game, bests));
            }
            game.play(reply).ok()?;
        }
        None
    }

    fn puzzle(&self, lead_in: Game, min_moves: usize) -> Option<Puzzle> {
        let first = lead_in.len();
        let (game, bests) = self.solve(lead_in)?;
        // The last move is the likeliest to have a rival, so it is tested first.
        let mut turns = bests.iter().enumerate().rev();
        if bests.len() < min_moves
            || !turns
                .all(|(turn, best)| self.is_only_good_move(&game.up_to(first + 2 * turn), best))
        {
            return None;
        }
        let line = [&game.moves()[first..game.len() - 1], &bests.last()?.pv].concat();
        let mut puzzle = rated(game, line);
        if puzzle.themes.is_empty() {
            puzzle.themes.push(Motif::Material);
        }
        let is_clear = |(ply, best): (usize, &Candidate)| {
            expectation(&puzzle.game.up_to(ply), best) + self.stage.slack >= CLEARLY_WINNING
        };
        (puzzle.rating >= HARD || puzzle.turns().zip(&bests).all(is_clear)).then_some(puzzle)
    }
}

/// `line` is the best play that begins with the solution.
fn rated(game: Game, line: Vec<Move>) -> Puzzle {
    let mut puzzle = Puzzle {
        game,
        rating: 0,
        themes: Vec::new(),
    };
    puzzle.themes = themes(&puzzle, line);
    puzzle.rating = difficulty::rating(&puzzle, difficulty::chance(&puzzle));
    puzzle
}

/// Gives a rating and themes to someone else's puzzle, whose solver moves last.
pub fn classify(game: Game) -> Puzzle {
    let sequel = Judge::new(DRAFT).best(&game, Vec::new());
    let first = usize::from(game.len().is_multiple_of(2));
    let mut line = game.moves()[first..].to_vec();
    line.extend(sequel.into_iter().flat_map(|best| best.pv));
    rated(game, line)
}

fn expectation(game: &Game, candidate: &Candidate) -> f64 {
    WinRate::of(game.board()).expectation(candidate.score)
}

/// The motif that the review would name, and any others that plainly apply.
fn themes(puzzle: &Puzzle, line: Vec<Move>) -> Vec<Motif> {
    let score = match puzzle.is_mate() {
        true => Score::Mate(puzzle.turns().count() as i32),
        false => Score::Cp(0),
    };
    let achievement = Achievement::of(
        puzzle.position().board(),
        &Assessment {
            score,
            line,
            people: None,
        },
        None,
    );

    let promotes = puzzle
        .turns()
        .any(|ply| puzzle.game.moves()[ply].promotion.is_some());
    let mut themes = Vec::from_iter(achievement.map(|it| it.motif()));
    themes.extend(puzzle.is_mate().then_some(Motif::Mate));
    themes.extend(promotes.then_some(Motif::Promotion));
    themes.sort();
    themes.dedup();
    themes
}

/// The plies at which the side to move seems to have one way to win, each with whether it has just been handed that.
fn single_wins(game: &Game, scan: Stage) -> Vec<(usize, bool)> {
    let judge = Judge::new(scan);
    let best_at = |ply| {
        let so_far = game.up_to(ply);
        let glance = judge.search(&so_far, Vec::new(), GLANCE_NODES)?;
        match (expectation(&so_far, &glance) - 0.5).abs() + 0.5 < DECIDED {
            true => judge.best(&so_far, Vec::new()),
            false => Some(glance),
        }
    };
    // The last position comes first, so that each search gains from those of the later ones.
    let mut bests: Vec<_> = (0..=game.len()).rev().map(best_at).collect();
    bests.reverse();
    let has_one_win = |&ply: &usize| {
        let best = bests[ply].as_ref();
        best.is_some_and(|best| judge.is_only_good_move(&game.up_to(ply), best))
    };
    let follows_a_mistake = |ply: usize| {
        let theirs = ply.checked_sub(1).and_then(|before| bests[before].as_ref());
        theirs.is_none_or(|theirs| 1.0 - expectation(&game.up_to(ply - 1), theirs) < DECIDED)
    };
    (0..=game.len())
        .filter(has_one_win)
        .map(|ply| (ply, follows_a_mistake(ply)))
        .collect()
}

/// Which puzzles to keep. The others are dropped before the costly proof.
#[derive(Clone, Copy, Default)]
pub struct Wanted {
    pub min_rating: u16,
    /// The solver's moves.
    pub min_moves: usize,
    /// Whether those that a shallow search shows are enough.
    pub is_quick: bool,
}

impl Wanted {
    pub fn includes(self, puzzle: &Puzzle) -> bool {
        puzzle.rating >= self.min_rating && puzzle.turns().count() >= self.min_moves
    }
}

/// A puzzle keeps no more of the game than the move that led to it, so no earlier repetition may count.
fn lead_in(game: &Game, ply: usize) -> Option<Game> {
    let mut lead_in = Game::new(game.position_at(ply).clone());
    if let Some((before, mv)) = game.step_to(ply).filter(|&(_, mv)| mv != NULL_MOVE) {
        lead_in = Game::new(before.clone());
        lead_in.play(mv).ok()?;
    }
    (lead_in.outcome().is_none() && legal_moves(lead_in.board()).len() > 1).then_some(lead_in)
}

/// The wanted puzzles in a game. No two of them share a move of the solver's.
pub fn mine(game: &Game, wanted: Wanted) -> Vec<Puzzle> {
    let mut puzzles: Vec<Puzzle> = Vec::new();
    let [scan, draft] = if wanted.is_quick {
        QUICK
    } else {
        [SCAN, DRAFT]
    };
    for (ply, follows_a_mistake) in single_wins(game, scan) {
        let Some(lead_in) = lead_in(game, ply) else {
            continue;
        };
        // If the game was won already, one move that keeps it so is most often a mere recapture.
        let min_moves = wanted.min_moves.max(if follows_a_mistake { 1 } else { 2 });
        let is_new = |puzzle: &Puzzle| {
            let first = puzzle.solution()[0];
            puzzles
                .iter()
                .all(|earlier| !earlier.solution().contains(&first))
        };
        let search = |stage| {
            let puzzle = Judge::new(stage).puzzle(lead_in.clone(), min_moves)?;
            (wanted.includes(&puzzle) && is_new(&puzzle)).then_some(puzzle)
        };
        let proved = search(draft).and_then(|_| search(PROOF));
        puzzles.extend(proved);
    }
    puzzles
}
