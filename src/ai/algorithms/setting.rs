//! A mutable reference to one of an algorithm's settings, for the player spec parser and the GUI's controls.

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::ai::eval::EvalChoice;
use crate::ai::people::model::ModelFile;
use crate::ai::script::PlayerScript;
use crate::ai::search::Effort;
use crate::ai::search::techniques::{TECHNIQUES, Techniques};

#[derive(Debug, PartialEq)]
pub enum Setting<'a> {
    /// Half-moves to look ahead, from 1 to [`Setting::MAX_DEPTH`].
    Depth(&'a mut u8),
    Evaluator(&'a mut EvalChoice),
    /// A limit on each move, in depth, nodes or time.
    Effort(&'a mut Option<Effort>),
    /// A model of people's moves, in place of the built-in one. Only a spec can set it.
    Model(&'a mut Option<ModelFile>),
    /// The script that a player is written in.
    Script(&'a mut Option<Arc<PlayerScript>>),
    /// The name of a learner's file.
    LearnerName(&'a mut String),
    /// It is `on` or `off` in a spec, and a check box in the window.
    Switch {
        key: &'static str,
        label: &'static str,
        tip: &'static str,
        /// The words that the player's description uses for the current value, if it is not the usual one.
        phrase: Option<&'static str>,
        value: &'a mut bool,
    },
    /// The modern search's techniques. A spec lists only those that are off.
    Techniques(&'a mut Techniques),
    /// One of a few kinds. Each has its word in a spec, its label in the window, and its words within a sentence.
    Choice {
        key: &'static str,
        kinds: Vec<[&'static str; 3]>,
        tip: &'static str,
        value: &'a mut usize,
    },
    /// The visits of a Monte Carlo tree search.
    Visits(&'a mut u32),
    /// A whole number, which only a spec can set.
    Number {
        key: &'static str,
        range: RangeInclusive<u32>,
        phrase: Option<String>,
        value: &'a mut u32,
    },
}

impl Setting<'_> {
    /// This is far deeper than a middlegame search can finish.
    pub const MAX_DEPTH: u8 = 64;

    /// A tree of this many visits takes some hundreds of megabytes.
    pub const MAX_VISITS: u32 = 1_000_000;

    /// The keys that set it in a player spec.
    pub fn keys(&self) -> Vec<&'static str> {
        match self {
            Self::Depth(_) => vec!["depth"],
            Self::Evaluator(_) => vec!["eval"],
            Self::Effort(_) => Effort::KEYS.into(),
            Self::Model(_) => vec!["model"],
            Self::Script(_) => vec!["file"],
            Self::LearnerName(_) => vec!["name"],
            Self::Techniques(_) => TECHNIQUES.iter().map(|&(_, key)| key).collect(),
            Self::Visits(_) => vec!["visits"],
            Self::Switch { key, .. } | Self::Number { key, .. } | Self::Choice { key, .. } => {
                vec![key]
            }
        }
    }

    /// Returns the words for this setting in the player's description, such as "depth 3".
    pub fn phrase(&self) -> Option<String> {
        match self {
            Self::Depth(depth) => Some(tr!(stored_player_depth, depth)),
            Self::Evaluator(eval) => Some(eval.phrase()),
            Self::Effort(effort) => effort.map(|effort| effort.to_string()),
            Self::Script(script) => script.as_ref().map(|script| script.name()),
            Self::Model(_) | Self::LearnerName(_) => None,
            Self::Techniques(techniques) => match techniques.switched_off().collect::<Vec<_>>()[..]
            {
                [] => None,
                [(technique, _)] => Some(technique.absence().into()),
                ref several => Some(tr!(stored_player_techniques_off, count = several.len())),
            },
            Self::Switch { phrase, .. } => phrase.map(String::from),
            Self::Number { phrase, .. } => phrase.clone(),
            Self::Choice { kinds, value, .. } => Some(kinds[**value][2].into()),
            Self::Visits(visits) => Some(tr!(stored_player_visits, visits)),
        }
    }

    /// Copies the value of another algorithm's setting, if both have the same keys.
    pub fn copy_from(&mut self, other: &Setting) {
        if self.keys() != other.keys() {
            return;
        }
        match (self, other) {
            (Self::Depth(to), Setting::Depth(from)) => **to = **from,
            (Self::Evaluator(to), Setting::Evaluator(from)) => to.clone_from(from),
            (Self::Effort(to), Setting::Effort(from)) => **to = **from,
            (Self::LearnerName(to), Setting::LearnerName(from)) => to.clone_from(from),
            (Self::Switch { value: to, .. }, Setting::Switch { value: from, .. }) => **to = **from,
            (
                Self::Number {
                    value: to, range, ..
                },
                Setting::Number { value: from, .. },
            ) => {
                **to = (**from).clamp(*range.start(), *range.end());
            }
            _ => {}
        }
    }
}
