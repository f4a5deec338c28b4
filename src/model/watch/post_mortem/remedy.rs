//! Searching the turning point again: once deeper with the same evaluator, and once as deep with the network.

use std::cell::RefCell;
use std::collections::HashMap;
use std::time::Duration;

use crate::ai::algorithms::Setting;
use crate::ai::algorithms::fixed_depth::AlphaBeta;
use crate::ai::algorithms::modern::Modern;
use crate::ai::eval::EvalChoice;
use crate::ai::search::{Effort, Limits, Memory, Report};
use crate::ai::stop_flag::StopFlag;
use crate::chess::{Game, Move};
use crate::game::Thought;
use crate::language::Phrase;
use crate::players::PlayerSpec;
use crate::review::{Verdict, quick_chances};

/// How many half-moves deeper it tries, in turn.
const DEEPER: [u8; 4] = [1, 2, 3, 4];
/// No search of ours is let go on beyond about a second's work, or twice what the player used.
const NODES: u64 = 3_000_000;
const ENGINE_TIME: Duration = Duration::from_secs(2);
/// The search that judges whether another move would have held.
const JUDGING_NODES: u64 = 50_000;
/// A move holds if it loses no more points of winning chances than this, or a third of what the game's move lost.
const HOLDS: f64 = 5.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Remedy {
    Tried {
        depth: u8,
        mv: Move,
        saves: bool,
    },
    /// Why there is nothing to try, as a sentence.
    NotTried(Phrase),
}

impl Remedy {
    pub fn saves(&self) -> Option<bool> {
        match *self {
            Self::Tried { saves, .. } => Some(saves),
            Self::NotTried(_) => None,
        }
    }
}

pub(super) struct Retrial<'a> {
    game: &'a Game,
    thought: &'a Thought,
    verdict: &'a Verdict,
    stop: &'a StopFlag,
    /// The mover's winning chances after each move that has been judged.
    chances: RefCell<HashMap<Move, f64>>,
}

impl<'a> Retrial<'a> {
    pub fn new(
        game: &'a Game,
        thought: &'a Thought,
        verdict: &'a Verdict,
        stop: &'a StopFlag,
    ) -> Self {
        Self {
            game,
            thought,
            verdict,
            stop,
            chances: RefCell::default(),
        }
    }

    pub fn with_more_depth(&self, may_start_engines: bool) -> Remedy {
        let Thought { player, report, .. } = self.thought;
        let at_depth = |depth| match player {
            PlayerSpec::Engine(engine) => {
                let mut engine = engine.clone();
                engine.effort = Some(Effort::Depth(depth));
                may_start_engines.then_some(PlayerSpec::Engine(engine))
            }
            PlayerSpec::BuiltIn(_) => self.own_search(depth, player.evaluator()?),
        };
        let mut last = Remedy::NotTried(match player {
            PlayerSpec::Engine(_) if !may_start_engines => {
                phrase!(commentary_untried_engine_from_file)
            }
            PlayerSpec::BuiltIn(_) if player.evaluator().is_none() => {
                if report.nodes == 0 {
                    phrase!(commentary_untried_no_search)
                } else {
                    phrase!(commentary_untried_fixed_depth)
                }
            }
            _ => phrase!(commentary_untried_slow_depth),
        });
        for depth in DEEPER.map(|more| report.depth.saturating_add(more).min(Setting::MAX_DEPTH)) {
            match at_depth(depth).and_then(|player| self.attempt(&player, depth)) {
                Some(saved) if saved.saves() == Some(true) => return saved,
                Some(failed) => last = failed,
                None => break,
            }
        }
        last
    }

    pub fn with_the_network(&self) -> Remedy {
        let depth = self.thought.report.depth.max(1);
        match self.thought.player.evaluator() {
            None if self.thought.player.built_in().is_none() => {
                Remedy::NotTried(phrase!(commentary_untried_engine_evaluator))
            }
            None => Remedy::NotTried(phrase!(commentary_untried_no_evaluator)),
            Some(eval) if eval.is_built_in_network() => {
                Remedy::NotTried(phrase!(commentary_untried_has_network))
            }
            Some(_) => (self
                .own_search(depth, &EvalChoice::Nnue)
                .and_then(|player| self.attempt(&player, depth)))
            .unwrap_or(Remedy::NotTried(phrase!(commentary_untried_slow_network))),
        }
    }

    /// The player's kind of search, with this depth and evaluator. Minimax is replaced by alpha-beta, which gives
    /// the same scores sooner, and so is Turochamp's search, whose depth is fixed.
    fn own_search(&self, depth: u8, eval: &EvalChoice) -> Option<PlayerSpec> {
        let own = self.thought.player.built_in()?;
        let search = match own.algorithm.about().name {
            "greedy" | "minimax" | "alphabeta" | "turochamp" | "shannon" => {
                PlayerSpec::of(AlphaBeta {
                    depth,
                    eval: eval.clone(),
                    order: true,
                    quiesce: own.option("quiesce").map_or(
                        own.algorithm.about().name == "turochamp"
                            || own.option("type").is_some_and(|kind| kind == "b"),
                        |switch| switch == "on",
                    ),
                })
            }
            _ => {
                let mut modern = Modern::new(eval.clone(), 16);
                modern.options.effort = Some(Effort::Depth(depth));
                for setting in own.algorithm.clone().settings() {
                    if let Setting::Techniques(techniques) = setting {
                        modern.options.techniques = *techniques;
                    }
                }
                PlayerSpec::of(modern)
            }
        };
        Some(search.seeded(own.seed.unwrap_or(0)))
    }

    fn search(&self, player: &PlayerSpec, only_moves: Vec<Move>) -> Option<Report> {
        let limits = Limits {
            stop: self.stop.clone(),
            nodes: player
                .built_in()
                .map(|_| NODES.max(self.thought.report.nodes.saturating_mul(2).min(10 * NODES))),
            move_time: player.built_in().is_none().then_some(ENGINE_TIME),
            only_moves,
            ..Limits::default()
        };
        let mut player = player.build();
        player.prepare(self.stop).ok()?;
        player.choose(self.game, &limits, &mut |_| ()).ok()
    }

    /// Returns `None` if the search falls short of `depth`. A move saves the game only if the search prefers it to
    /// the game's move, since one that it picks among equals would be luck.
    fn attempt(&self, player: &PlayerSpec, depth: u8) -> Option<Remedy> {
        let played = self.thought.report.best;
        let report = self.search(player, Vec::new()).filter(|report| {
            report.depth >= depth || report.score.is_some_and(|score| score.rank().abs() > 1e6)
        })?;
        let is_preferred = || {
            let rank = |report: &Report| report.score.map(|score| score.rank());
            player.built_in().is_none()
                || self
                    .search(player, vec![played])
                    .is_some_and(|old| rank(&old) < rank(&report))
        };
        let saves = report.best != played && self.holds(report.best) && is_preferred();
        Some(Remedy::Tried {
            depth,
            mv: report.best,
            saves,
        })
    }

    fn holds(&self, mv: Move) -> bool {
        let chances = |mv: Move| {
            *self.chances.borrow_mut().entry(mv).or_insert_with(|| {
                let mut after = self.game.clone();
                _ = after.play(mv);
                quick_chances(
                    &Memory::default(),
                    &after,
                    self.game.mover(),
                    JUDGING_NODES,
                    self.stop,
                )
            })
        };
        self.verdict.best.first().is_some_and(|&best| {
            mv == best || chances(best) - chances(mv) <= HOLDS.max(self.verdict.loss / 3.0)
        })
    }
}
