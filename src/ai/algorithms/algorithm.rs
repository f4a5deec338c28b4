//! What an algorithm must provide, and the ways to run one.

use std::any::Any;
use std::fmt::Debug;

use super::Setting;
use crate::ai::eval::EvalChoice;
use crate::ai::explain::{Comparison, Explanation, PlayedMove, TieBreak};
use crate::ai::search::tree::{Recorder, Tree};
use crate::ai::search::{Candidate, Limits, Listeners, Memory, Report, SearchTask, shuffled_moves};
use crate::ai::stop_flag::StopFlag;
use crate::chess::{Game, Move};
use crate::language::Phrase;

/// A way of choosing moves, together with its settings. Only the first three methods are required.
pub trait Algorithm: Boxable + Debug + Send + Sync {
    fn about(&self) -> About;

    /// Chooses one of the task's moves.
    fn choose(&self, task: SearchTask, listeners: Listeners) -> Report;

    /// Says why it made a move. Returns `None` if it is stopped first.
    fn explain(&self, played: &PlayedMove) -> Option<Explanation>;

    /// Compares the move that it played with a rival. The first candidate is the one played.
    fn compare(&self, game: &Game, candidates: [Candidate; 2]) -> Comparison {
        Comparison::by_evaluator(
            self.evaluator().unwrap_or(&EvalChoice::Material),
            1.0,
            game,
            candidates,
        )
    }

    fn tie_break(&self) -> TieBreak {
        TieBreak::Unknown
    }

    /// Whether its rules keep it from ever searching this move.
    fn passes_over(&self, _game: &Game, _mv: Move) -> bool {
        false
    }

    /// The fields that a user may change, in the order that a player spec lists them.
    fn settings(&mut self) -> Vec<Setting<'_>> {
        Vec::new()
    }

    /// The evaluator that it scores positions with. The heatmaps are drawn from it.
    fn evaluator(&self) -> Option<&EvalChoice> {
        None
    }

    /// How its tree is shown, if it records one.
    fn tree_style(&self) -> Option<TreeStyle> {
        None
    }

    /// Why it cannot play in this position, if it cannot. It is then not asked to choose.
    fn refusal(&self, _game: &Game) -> Option<Phrase> {
        None
    }

    /// For a copy of a historic machine, what we chose where its sources are silent, or how ours differs.
    fn our_choices(&self) -> Option<&'static str> {
        None
    }

    /// Allocates what its searches will need, before the clock starts.
    fn prepare(&self, _memory: &Memory) {}

    /// Changes its settings so that a search with no clock repeats the one that gave `report`.
    fn limit_to(&mut self, _report: &Report) {}

    /// The player's name in English, if its settings decide that.
    fn title(&self) -> Option<String> {
        None
    }

    /// The rating that it has been set to play at, if it has such a setting.
    fn level(&self) -> Option<u16> {
        None
    }

    /// The name under which it keeps what it learns, if it learns from its games.
    fn learner_name(&self) -> Option<&str> {
        None
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct About {
    /// Its name in commands and player specs.
    pub name: &'static str,
    /// Its name in the GUI.
    pub label: &'static str,
    /// Its name when used inside a sentence.
    pub phrase: &'static str,
    /// One sentence on how it plays.
    pub summary: &'static str,
}

pub struct TreeStyle {
    /// Whether alpha and beta mean anything at its nodes.
    pub shows_window: bool,
    /// How many half-moves of the chosen line are unfolded at first.
    pub open_plies: usize,
    /// Other searches to compare it with, each with a name, the slowest first.
    pub rivals: Vec<(&'static str, Box<dyn Algorithm>)>,
    /// What a reader should know about this tree or its rivals.
    pub note: Option<&'static str>,
}

/// The ways to run any algorithm. Each returns `None` if there is no legal move.
pub trait AlgorithmExt: Algorithm {
    /// The same seed and position always break ties in the same way.
    fn search(&self, game: &Game, seed: u64, limits: &Limits) -> Option<Report> {
        self.search_with_memory(&Memory::default(), game, seed, limits, &mut |_| ())
    }

    /// Searches as a player does in a game, keeping what it finds from one move to the next.
    fn search_with_memory(
        &self,
        memory: &Memory,
        game: &Game,
        seed: u64,
        limits: &Limits,
        on_progress: &mut dyn FnMut(&Report),
    ) -> Option<Report> {
        let limits = &Limits {
            has_slow_evaluator: self.evaluator().is_some_and(EvalChoice::has_scripts),
            ..limits.clone()
        };
        let moves = &shuffled_moves(game, seed, limits);
        let task = SearchTask {
            game,
            moves,
            limits,
            memory,
            seed,
        };
        (!moves.is_empty()).then(|| {
            self.choose(
                task,
                Listeners {
                    recorder: None,
                    on_progress,
                },
            )
        })
    }

    /// Runs the same search and records its tree. It also returns `None` if it is stopped.
    fn record(&self, game: &Game, seed: u64, stop: &StopFlag) -> Option<(Report, Tree)> {
        let limits = &Limits {
            stop: stop.clone(),
            has_slow_evaluator: self.evaluator().is_some_and(EvalChoice::has_scripts),
            ..Limits::default()
        };
        let moves = &shuffled_moves(game, seed, limits);
        let memory = &Memory::default();
        let mut recorder = Recorder::default();
        let listeners = Listeners {
            recorder: Some(&mut recorder),
            on_progress: &mut |_| (),
        };
        let task = SearchTask {
            game,
            moves,
            limits,
            memory,
            seed,
        };
        let report = (!moves.is_empty()).then(|| self.choose(task, listeners))?;
        (!stop.is_raised()).then(|| (report, recorder.into_tree()))
    }
}

impl<A: Algorithm + ?Sized> AlgorithmExt for A {}

/// Lets a boxed algorithm be cloned and compared. Deriving `Clone` and `PartialEq` provides it.
pub trait Boxable: Any {
    fn boxed(&self) -> Box<dyn Algorithm>;
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<A: Algorithm + Clone + PartialEq> Boxable for A {
    fn boxed(&self) -> Box<dyn Algorithm> {
        Box::new(self.clone())
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

impl Clone for Box<dyn Algorithm> {
    fn clone(&self) -> Self {
        self.boxed()
    }
}

impl PartialEq for dyn Algorithm {
    fn eq(&self, other: &Self) -> bool {
        self.equals(other)
    }
}
