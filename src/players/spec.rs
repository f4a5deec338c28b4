//! A player as text: `NAME` or `NAME:key=value,key=value`.

use super::engine::transcript::{Listener, Transcript};
use std::fmt;

use super::engine::{Engine, EngineSpec};
use super::learner::{self, LearnerError, LearnerStore};
use super::{BuiltIn, Opponent, Player};
use crate::ai::algorithms::casual::{Casual, level};
use crate::ai::algorithms::learner::{DEFAULT_NAME, LearnerSearch};
use crate::ai::algorithms::{self, Algorithm};
use crate::ai::eval::{EvalChoice, EvalError};
use crate::ai::explain::{Caveat, Explanation};
use crate::ai::search::{Effort, Report};
use crate::ai::stop_flag::StopFlag;
use crate::chess::{Board, Game};
use crate::language::{Phrase, in_english};

#[derive(Clone, Debug, PartialEq)]
pub enum PlayerSpec {
    BuiltIn(BuiltIn),
    Engine(EngineSpec),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SpecError {
    #[error("{}", tr!(players_spec_unknown_player, name = format!("{_0:?}"), known = player_names()))]
    UnknownPlayer(String),
    #[error("{}", tr!(players_spec_unknown_option, player, key = format!("{key:?}"), known))]
    UnknownOption {
        player: &'static str,
        key: String,
        known: String,
    },
    #[error("{}", tr!(players_spec_no_value, key = format!("{_0:?}")))]
    NoValue(String),
    #[error("{}", tr!(players_spec_repeated, key = format!("{_0:?}")))]
    Repeated(String),
    #[error("{}", tr!(players_spec_bad_value, key, wanted, value = format!("{value:?}")))]
    BadValue {
        key: String,
        value: String,
        wanted: Phrase,
    },
    #[error("{}", tr!(players_spec_no_command))]
    NoCommand,
    #[error("{}", tr!(players_spec_two_limits))]
    TwoLimits,
    #[error("{}", tr!(players_spec_not_one_line, key = format!("{_0:?}")))]
    NotOneLine(String),
    #[error(transparent)]
    Evaluator(#[from] EvalError),
    #[error("{0}")]
    File(String),
    #[error(transparent)]
    Learner(#[from] LearnerError),
}

fn player_names() -> String {
    algorithms::all()
        .iter()
        .map(|algorithm| algorithm.about().name)
        .chain([EngineSpec::NAME])
        .collect::<Vec<_>>()
        .join(", ")
}

impl PlayerSpec {
    pub fn of(algorithm: impl Algorithm) -> Self {
        Self::BuiltIn(BuiltIn::new(algorithm))
    }

    /// Explains the move in `report`, which this player made in `game`. Returns `None` if it is stopped first.
    pub fn explain(&self, game: &Game, report: &Report, stop: &StopFlag) -> Option<Explanation> {
        match self {
            Self::BuiltIn(built_in) => built_in.explain(game, report, stop),
            Self::Engine(_) => {
                let mut explanation = Explanation::from_report(game, report);
                if let Some(shortfall) = self.shortfall(game.board(), report) {
                    explanation.caveats.push(Caveat::StoppedShort(shortfall));
                }
                Some(explanation)
            }
        }
    }

    /// Its own limit, if this is an outside engine that made the move in `report` far short of that.
    pub fn shortfall(&self, board: &Board, report: &Report) -> Option<Effort> {
        match self {
            Self::BuiltIn(_) => None,
            Self::Engine(engine) => engine.shortfall(board, report),
        }
    }

    /// Builds a player for one game.
    pub fn build(&self) -> Box<dyn Player> {
        match self {
            Self::BuiltIn(built_in) => Box::new(built_in.build()),
            Self::Engine(engine) => Box::new(Engine::new(engine.clone())),
        }
    }

    /// The same player with this seed, unless it has its own. Its searches can then be run again.
    pub fn seeded(&self, seed: u64) -> Self {
        match self {
            Self::BuiltIn(built_in) => Self::BuiltIn(BuiltIn {
                seed: built_in.seed.or(Some(seed)),
                ..built_in.clone()
            }),
            Self::Engine(_) => self.clone(),
        }
    }

    /// The same player, with its lines going into the transcript under this name if it is an outside engine.
    pub fn overheard(mut self, transcript: &Transcript, name: &str) -> Self {
        if let Self::Engine(engine) = &mut self {
            engine.listener = Listener::new(transcript, name);
        }
        self
    }

    /// The same player with no seed, so that it breaks ties afresh in each game.
    pub fn unseeded(mut self) -> Self {
        if let Self::BuiltIn(built_in) = &mut self {
            built_in.seed = None;
        }
        self
    }

    pub fn built_in(&self) -> Option<&BuiltIn> {
        match self {
            Self::BuiltIn(built_in) => Some(built_in),
            Self::Engine(_) => None,
        }
    }

    /// The learner's name, if this player is a learner.
    pub fn learner(&self) -> Option<&str> {
        self.built_in()?.algorithm.learner_name()
    }

    /// Returns this player with a learner's latest state read from the store. Any other player is unchanged.
    pub fn up_to_date(&self, learners: &LearnerStore) -> Result<Self, LearnerError> {
        Ok(match self.learner() {
            Some(name) => self.with_learner(&learners.read(name)?),
            None => self.clone(),
        })
    }

    /// Returns this learner's spec with what `learner` knows.
    pub fn with_learner(&self, learner: &learner::Learner) -> Self {
        let mut spec = self.clone();
        if let Self::BuiltIn(own) = &mut spec {
            own.algorithm = Box::new(learner.algorithm());
        }
        spec
    }

    /// Returns the spec of the learner with this name, without loading what it has learned.
    pub fn learner_called(name: &str) -> Self {
        Self::of(LearnerSearch {
            name: name.into(),
            ..LearnerSearch::default()
        })
    }

    pub fn level(rating: u16) -> Self {
        Self::of(Casual::rated(rating))
    }

    /// Its rating, if it is one of the levels.
    pub fn as_level(&self) -> Option<u16> {
        self.built_in()?.algorithm.level()
    }

    /// The name that its spec gives it with `name=`.
    pub fn given_name(&self) -> Option<&str> {
        match self {
            Self::BuiltIn(own) => own
                .name
                .as_deref()
                .or(self.learner().filter(|&name| name != DEFAULT_NAME)),
            Self::Engine(engine) => engine.name.as_deref(),
        }
    }

    /// The name that it was given, or a named opponent's, or else one that is made from its settings. It is in
    /// English, as files have it, and the window shows it through `words::player`.
    pub fn name(&self) -> String {
        match self {
            Self::BuiltIn(own) => own
                .name
                .clone()
                .or_else(|| own.algorithm.title())
                .unwrap_or_else(|| {
                    Opponent::matching(self).map_or_else(
                        || own.name_from_settings(),
                        |named| named.short_name().into(),
                    )
                }),
            Self::Engine(engine) => engine.name(),
        }
    }

    /// Whether its name already says how it plays.
    pub fn is_named_by_its_settings(&self) -> bool {
        self.built_in()
            .is_some_and(|own| own.name_from_settings() == self.name())
    }

    pub fn technical_name(&self) -> String {
        match self {
            Self::BuiltIn(built_in) => built_in.technical_name(),
            Self::Engine(engine) => match engine.effort {
                Some(effort) => format!("{}, {effort}", tr!(engines_uci)),
                None => tr!(engines_uci).into(),
            },
        }
    }

    /// The algorithm and its depth alone, such as "alpha-beta 3".
    pub fn method(&self) -> String {
        let Some(own) = self.built_in() else {
            return self.technical_name();
        };
        let phrase = own.algorithm.about().phrase;
        own.option("depth").map_or(phrase.into(), |depth| {
            tr!(stored_player_with_number, name = phrase, number = depth)
        })
    }

    /// The technical name, without its first part if that only repeats the player's name.
    pub fn subtitle(&self) -> String {
        match self.built_in() {
            Some(own)
                if in_english(|| own.algorithm.about().phrase)
                    .eq_ignore_ascii_case(&self.name())
                    && !own.setting_phrases().is_empty() =>
            {
                own.setting_phrases().join(", ")
            }
            _ => self.technical_name(),
        }
    }

    /// One line on how it plays.
    pub fn about(&self) -> &'static str {
        if let Some(rating) = self.as_level() {
            return level::character(rating);
        }
        match (Opponent::matching(self), self) {
            (Some(opponent), _) => opponent.about(),
            (None, Self::BuiltIn(built_in)) => built_in.algorithm.about().summary,
            (None, Self::Engine(_)) => tr!(engines_about),
        }
    }

    pub fn evaluator(&self) -> Option<&EvalChoice> {
        self.built_in()?.algorithm.evaluator()
    }
}

impl fmt::Display for PlayerSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BuiltIn(built_in) => built_in.fmt(f),
            Self::Engine(engine) => engine.fmt(f),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_changed_opponent_has_a_changed_name() {
        for (spec, name) in [
            ("alphabeta:seed=3", "Table reader"),
            ("alphabeta:quiesce=on", "Alpha-beta 3, quiescence"),
            ("alphabeta:eval=tuned,depth=4", "Alpha-beta 4, tuned tables"),
            ("modern:depth=2", "Modern, depth 2"),
            ("casual:name=Ann,, the first", "Ann, the first"),
            ("random:name=Dice", "Dice"),
        ] {
            let player = untaught(spec).unwrap();
            assert_eq!(player.name(), name);
            assert_eq!(untaught(&player.to_string()), Ok(player));
        }
    }

    #[test]
    fn a_name_is_english_in_any_language_until_it_is_shown() {
        use crate::language::{Language, Speech};
        use crate::text::words;

        let made = [
            "alphabeta:depth=4,eval=tuned,order=off,quiesce=on",
            "modern:nodes=5000,threads=2,null_move=off",
            "modern:ms=100,lmr=off,pvs=off",
            "modern:depth=2",
            "mcts:visits=1,playouts=on",
            "shannon:depth=2,type=b",
            "script:file=greedy",
            "casual:elo=1400",
        ];
        let listed = crate::players::listed_players().into_iter();
        let players = made.map(|spec| untaught(spec).unwrap()).into_iter();
        for player in players.chain(listed.map(|(_, player)| player)) {
            let name = player.name();
            assert_eq!(words::player(&name), name);
            Speech::plain(Language::PSEUDO).speak(|| {
                assert_eq!(player.name(), name);
                let shown = words::player(&name);
                assert!(!shown.contains(['a', 'e', 'i', 'o', 'u']), "{shown}");
            });
        }
    }

    #[test]
    fn the_defaults_are_the_documented_ones() {
        for full in [
            "random",
            "greedy:eval=material",
            "minimax:depth=2,eval=pst",
            "alphabeta:depth=3,eval=pst,order=on,quiesce=off",
            "turochamp",
        ] {
            let name = full.split(':').next().unwrap();
            assert_eq!(name.parse::<PlayerSpec>().unwrap().to_string(), full);
        }
    }

    #[test]
    fn a_spec_that_names_a_program_or_a_file_is_not_self_contained() {
        let specs = [
            "casual:elo=800",
            "modern:Eval=PST",
            "modern:EVAL=assets/tuned.toml",
            "casual:model=assets/people.model",
            "uci:cmd=stockfish",
        ];
        assert_eq!(
            specs.map(|spec| PlayerSpec::self_contained(spec).is_some()),
            [true, true, false, false, false]
        );
    }

    #[test]
    fn a_bad_spec_is_refused_with_its_cause() {
        for (text, cause) in [
            (
                "deepblue",
                "\"deepblue\" is not a player; choose from random, greedy",
            ),
            (
                "minimax:depth=0",
                "depth must be a whole number from 1 to 64, not \"0\"",
            ),
            (
                "modern:depth=65",
                "depth must be a whole number from 1 to 64",
            ),
            ("minimax:depth=999", "depth must be a whole number"),
            ("minimax:depth", "\"depth\" has no value"),
            ("minimax:depth=1,depth=2", "\"depth\" is given twice"),
            (
                "minimax:order=on",
                "minimax has no option \"order\"; it takes depth, eval, name, seed",
            ),
            (
                "alphabeta:order=maybe",
                "order must be on or off, not \"maybe\"",
            ),
            ("greedy:eval=luck", "\"luck\" is not an evaluator"),
            ("uci:depth=1", "uci needs the engine's file"),
            ("uci:cmd=a,depth=1,ms=1", "only one of depth, nodes and ms"),
            ("uci:cmd=a,option.Hash=1\nquit", "line break"),
            ("random:seed=-1", "seed must be a whole number"),
        ] {
            let message = text.parse::<PlayerSpec>().unwrap_err().to_string();
            assert!(message.contains(cause), "{text}: {message}");
        }
    }

    proptest! {
        #[test]
        fn what_parses_is_written_so_that_it_parses_again(
            text in "(alphabeta:|greedy:|uci:cmd=a b,|x:)((depth|eval|seed|order|name|option.é|)(=|)(3|pst|off|,|)(,| ,)){0,3}",
        ) {
            if let Ok(spec) = text.parse::<PlayerSpec>() {
                prop_assert_eq!(spec.to_string().parse(), Ok(spec));
            }
        }
    }

    fn untaught(text: &str) -> Result<PlayerSpec, SpecError> {
        text.parse::<crate::players::WrittenSpec>()?
            .resolve_untaught()
    }
}
