//! The chance of each legal move at one rating: the model's, corrected by a short search of the likeliest moves.

use std::rc::Rc;
use std::time::Duration;

use super::level::Level;
use crate::ai::eval::EvalChoice;

use crate::ai::people::lookahead::{Glance, Lookahead, MATE};
use crate::ai::people::model::Model;
use crate::ai::people::network::softmax;
use crate::ai::people::timing::{self, Clock};
use crate::ai::search::modern::{ModernSearch, Options};
use crate::ai::search::{Candidate, Limits, Listeners, Memory, Report, Score, SearchTask};
use crate::chess::{Game, Move, rules};

/// The search checks at most this many moves, each with at least this chance, and the one that looks best.
const CHECKED: (usize, f32) = (6, 0.015);
/// The search's hard limit, which keeps a move well within a tenth of a second.
const MAX_NODES: u64 = 60_000;
/// What a move that was not checked is taken to lose, beyond what a glance shows.
const UNCHECKED_LOSS: f32 = 0.04;
const SEES_MATE_IN_ONE_FROM: u16 = 800;
/// From this rating it knows how to mate a bare king, so it plays the search's move there.
const MATES_A_BARE_KING_FROM: u16 = 1200;
const BARE_KING_NODES: u64 = 20_000;
/// Its searches are short, so a small transposition table is enough.
const OPTIONS: Options = Options {
    hash: 1,
    ..Options::FOR_LEARNING
};

// Each search starts from nothing, but it is so short that a new table would cost as much again.
thread_local!(static MEMORY: Rc<Memory> = Rc::default());

#[derive(Clone, Debug)]
pub struct Choice {
    pub chance: f32,
    /// The move's score and line: the search's, or a glance's if the move was not checked.
    pub candidate: Candidate,
    /// The model's own chance, and the share of a game that the move seems to lose.
    pub uncorrected: f32,
    pub loss: f32,
    /// Its place among the lookahead's glances.
    place: usize,
}

impl Choice {
    pub fn mv(&self) -> Move {
        self.candidate.pv[0]
    }
}

pub struct Prediction {
    /// The likeliest move comes first.
    pub choices: Vec<Choice>,
    pub search: Report,
    rating: u16,
    lookahead: Lookahead,
    uncorrected: Vec<f32>,
}

/// The points that a score is worth. The small linear part still tells moves apart once the game is decided.
fn points(score: Score) -> f32 {
    let cp = match score {
        Score::Mate(moves) => moves.signum() * (MATE - 100 * moves.abs().min(20)),
        Score::Cp(cp) => cp.clamp(-MATE / 2, MATE / 2),
        Score::Ratio(_) => 0,
    } as f32;
    1.0 / (1.0 + (-0.008 * cp).exp()) + 0.00005 * cp
}

fn at_a_glance(glance: &Glance) -> Candidate {
    let score = match glance.settled {
        _ if rules::is_checkmate(&glance.after) => Score::Mate(1),
        cp => Score::Cp(cp.clamp(-MATE / 2, MATE / 2)),
    };
    Candidate {
        score,
        pv: [glance.mv].into_iter().chain(glance.capture).collect(),
    }
}

impl Prediction {
    /// It does not depend on the task's seed, or on the order of its moves.
    pub fn new(model: &Model, rating: u16, task: SearchTask, listeners: Listeners) -> Self {
        let game = task.game;
        let level = Level::of(rating, model);
        let lookahead = Lookahead::of(task.game);
        let uncorrected = model.chances(game, &lookahead, rating.into());
        let choice = |(place, glance): (usize, &Glance)| Choice {
            chance: 0.0,
            candidate: at_a_glance(glance),
            uncorrected: uncorrected[place],
            loss: 0.0,
            place,
        };
        let mut choices: Vec<Choice> = lookahead.glances.iter().enumerate().map(choice).collect();
        choices.retain(|choice| task.moves.contains(&choice.mv()));
        let looks_best = choices[0].mv();
        let best_at_a_glance = points(choices[0].candidate.score);
        choices.sort_by(|a, b| b.uncorrected.total_cmp(&a.uncorrected));

        let is_mopping_up =
            rating >= MATES_A_BARE_KING_FROM && game.board().colors(!game.mover()).len() == 1;
        let is_checked = |(rank, choice): &(usize, &Choice)| {
            is_mopping_up
                || (*rank < CHECKED.0 && choice.uncorrected >= CHECKED.1)
                || choice.mv() == looks_best
        };
        let moves: Vec<Move> = choices
            .iter()
            .enumerate()
            .filter(is_checked)
            .map(|(_, choice)| choice.mv())
            .collect();
        let limits = &Limits {
            soft_nodes: Some(if is_mopping_up {
                BARE_KING_NODES
            } else {
                level.nodes as u64
            }),
            nodes: Some(
                task.limits
                    .nodes
                    .map_or(MAX_NODES, |nodes| nodes.min(MAX_NODES)),
            ),
            multi_pv: if is_mopping_up { 1 } else { moves.len() },
            ..task.limits.clone()
        };
        let memory = MEMORY.with(Rc::clone);
        memory.clear();
        let task = SearchTask {
            moves: &moves,
            memory: &memory,
            limits,
            ..task
        };
        // What the search likes best so far is not what the level will play, so its progress is not passed on.
        let listeners = Listeners {
            recorder: listeners.recorder,
            on_progress: &mut |_| (),
        };
        let search = EvalChoice::SmallNnue.apply(ModernSearch::new(task, listeners, OPTIONS));

        let checked = search.candidates();
        let best = checked
            .iter()
            .map(|candidate| points(candidate.score))
            .fold(f32::MIN, f32::max);
        for choice in &mut choices {
            choice.loss = best_at_a_glance - points(choice.candidate.score) + UNCHECKED_LOSS;
            if let Some(candidate) = checked
                .iter()
                .find(|candidate| candidate.pv[0] == choice.mv())
            {
                (choice.candidate, choice.loss) =
                    (candidate.clone(), best - points(candidate.score));
            }
        }
        let mates = |choice: &Choice| choice.candidate.score == Score::Mate(1);
        let must_mate = rating >= SEES_MATE_IN_ONE_FROM && choices.iter().any(mates);
        let weight = |choice: &Choice| match is_mopping_up {
            true if choice.mv() != search.best => f32::MIN,
            false if must_mate && !mates(choice) => f32::MIN,
            _ => level.sharpness * choice.uncorrected.ln() - level.care * choice.loss,
        };
        let mut chances: Vec<f32> = choices.iter().map(weight).collect();
        softmax(&mut chances);
        for (choice, chance) in choices.iter_mut().zip(chances) {
            choice.chance = chance;
        }
        choices.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        Self {
            choices,
            search,
            rating,
            lookahead,
            uncorrected,
        }
    }

    /// The choice that a number from 0 to 1 falls on.
    pub fn draw(&self, mut lot: f32) -> &Choice {
        let is_drawn = |choice: &&Choice| {
            lot -= choice.chance;
            lot < 0.0
        };
        self.choices
            .iter()
            .find(is_drawn)
            .unwrap_or(&self.choices[0])
    }

    /// How long a person would take over this choice. `whim` is from 0 to 1, and varies that as people do.
    pub fn thinking_time(
        &self,
        model: &Model,
        game: &Game,
        choice: &Choice,
        clock: Clock,
        whim: f32,
    ) -> Duration {
        let clues = timing::clues(
            game,
            &self.lookahead,
            &self.uncorrected,
            choice.place,
            self.rating.into(),
            clock,
        );
        let usual: f32 = clues
            .iter()
            .zip(model.timing)
            .map(|(clue, weight)| clue * weight)
            .sum();
        timing::from_logarithm(usual + whim - 0.5)
    }
}
