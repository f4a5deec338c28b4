//! `uci:cmd=PATH,…`: which engine, with which options, thinking how hard.

use std::fmt;
use std::path::Path;
use std::time::Duration;

use crate::player::SpecError;
use crate::player::options::{self, Setting};
use crate::search::Limits;
use crate::words;

const OPTION_PREFIX: &str = "option.";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct EngineSpec {
    /// One program's path or name. It is never given to a shell, so it can hold no arguments.
    pub command: String,
    pub name: Option<String>,
    pub options: Vec<(String, String)>,
    pub effort: Option<Effort>,
}

/// A limit on each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    Depth(u8),
    Nodes(u64),
    Millis(u64),
}

impl Effort {
    /// When there is no other limit and no clock.
    pub const USUAL: Self = Self::Millis(500);
    pub const MOST_MILLIS: u64 = 86_400_000;
}

impl fmt::Display for Effort {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Depth(depth) => write!(f, "depth {depth}"),
            Self::Nodes(nodes) => write!(f, "{} a move", words::counted(nodes, "position")),
            Self::Millis(ms) => write!(f, "{} ms a move", words::count(ms)),
        }
    }
}

impl EngineSpec {
    pub const NAME: &str = "uci";

    pub(in crate::player) fn from_settings(settings: Vec<Setting>) -> Result<Self, SpecError> {
        let mut spec = Self::default();
        for setting in settings {
            // A line break would begin a command of its own.
            if format!("{}{}", setting.key, setting.value).contains(char::is_control) {
                return Err(SpecError::NotOneLine(setting.key));
            }
            let mut effort = None;
            match setting.key.to_ascii_lowercase().as_str() {
                "cmd" => spec.command = setting.value,
                "name" => spec.name = Some(setting.value).filter(|name| !name.is_empty()),
                "depth" => effort = Some(Effort::Depth(setting.number(1..=u8::MAX)?)),
                "nodes" => effort = Some(Effort::Nodes(setting.number(1..=u64::MAX)?)),
                "ms" => effort = Some(Effort::Millis(setting.number(1..=Effort::MOST_MILLIS)?)),
                key if key.starts_with(OPTION_PREFIX) => spec
                    .options
                    .push((setting.key[OPTION_PREFIX.len()..].into(), setting.value)),
                _ => {
                    let known = "cmd, name, option.NAME, depth, nodes, ms".into();
                    return Err(SpecError::UnknownOption {
                        player: Self::NAME,
                        key: setting.key,
                        known,
                    });
                }
            }
            if effort.is_some_and(|effort| spec.effort.replace(effort).is_some()) {
                return Err(SpecError::TwoLimits);
            }
        }
        if spec.command.is_empty() {
            Err(SpecError::NoCommand)
        } else {
            Ok(spec)
        }
    }

    pub fn name(&self) -> String {
        let file = || {
            Path::new(&self.command)
                .file_stem()
                .map_or("Engine".into(), |stem| {
                    words::capitalised(&stem.to_string_lossy())
                })
        };
        self.name.clone().unwrap_or_else(file)
    }

    pub fn option(&self, name: &str) -> Option<&str> {
        self.options
            .iter()
            .find(|(option, _)| option.eq_ignore_ascii_case(name))
            .map(|(_, value)| value.as_str())
    }

    /// The limits with this engine's own added.
    pub(super) fn narrow(&self, given: &Limits) -> Limits {
        fn least<T: Ord>(limit: &mut Option<T>, own: T) {
            *limit = limit.take().into_iter().chain([own]).min();
        }
        let mut limits = given.clone();
        let unlimited = given.clocks.is_none()
            && given.move_time.is_none()
            && given.depth.is_none()
            && given.nodes.is_none();
        match self.effort.or(unlimited.then_some(Effort::USUAL)) {
            Some(Effort::Depth(depth)) => least(&mut limits.depth, depth),
            Some(Effort::Nodes(nodes)) => least(&mut limits.nodes, nodes),
            Some(Effort::Millis(ms)) => least(&mut limits.move_time, Duration::from_millis(ms)),
            None => {}
        }
        limits
    }
}

impl fmt::Display for EngineSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut settings = vec![Setting::new("cmd", &self.command)];
        settings.extend(self.name.iter().map(|name| Setting::new("name", name)));
        settings.extend(self.effort.map(|effort| match effort {
            Effort::Depth(depth) => Setting::new("depth", depth),
            Effort::Nodes(nodes) => Setting::new("nodes", nodes),
            Effort::Millis(ms) => Setting::new("ms", ms),
        }));
        settings.extend(
            self.options
                .iter()
                .map(|(name, value)| Setting::new(&format!("{OPTION_PREFIX}{name}"), value)),
        );
        options::write(f, Self::NAME, &settings)
    }
}
