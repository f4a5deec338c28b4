//! The options that a host can set with `setoption`.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use crate::ai::algorithms::casual::level::RATINGS;
use crate::ai::algorithms::modern::Modern;
use crate::ai::search::modern::Options;
use crate::players::{BuiltIn, PlayerSpec};

const MULTI_PV: RangeInclusive<usize> = 1..=256;
const OVERHEAD_MILLIS: RangeInclusive<u64> = 0..=60_000;
/// Each move passes through two pipes and three threads, any of which may wait its turn on a busy computer.
const DEFAULT_OVERHEAD_MILLIS: u64 = 30;
const DEFAULT_ELO: u16 = 1600;

/// The options that apply to each search, whoever the player is.
#[derive(Clone, Copy)]
pub struct SearchOptions {
    pub multi_pv: usize,
    /// The time that a move takes to reach the host, which is kept in hand on the clock.
    pub move_overhead: Duration,
    /// Whether `bestmove` also names the reply that it expects.
    pub ponder: bool,
    /// Whether `info` gives the chances of a win, a draw and a loss, for a player that knows them.
    pub show_wdl: bool,
}

pub struct EngineOptions {
    pub search: SearchOptions,
    pub chess960: bool,
    spec: PlayerSpec,
    /// The values given to `Hash` and `Threads`, which hold for any player that has them.
    resources: BTreeMap<String, String>,
    limit_strength: bool,
    elo: u16,
}

/// What setting an option changed.
pub enum Changed {
    Player,
    Search,
    /// There is no such option.
    Nothing,
}

impl EngineOptions {
    pub fn new(spec: PlayerSpec) -> Self {
        Self {
            search: SearchOptions {
                multi_pv: 1,
                move_overhead: Duration::from_millis(DEFAULT_OVERHEAD_MILLIS),
                ponder: false,
                show_wdl: false,
            },
            chess960: false,
            spec,
            resources: BTreeMap::new(),
            limit_strength: false,
            elo: DEFAULT_ELO,
        }
    }

    /// Each option, as it follows `option name` in the answer to `uci`.
    pub fn declarations(&self) -> Vec<String> {
        let resource = |name: &str, default: u32, max: u32| {
            let own = self
                .spec
                .built_in()
                .and_then(|own| own.option(&name.to_lowercase()));
            spin(name, own.unwrap_or_else(|| default.to_string()), 1..=max)
        };
        let check = |name| format!("{name} type check default false");
        vec![
            format!("Player type string default {}", self.spec),
            resource("Hash", Options::DEFAULT.hash, Options::MAX_HASH),
            resource("Threads", Options::DEFAULT.threads, Options::MAX_THREADS),
            spin("MultiPV", 1, MULTI_PV),
            spin("Move Overhead", DEFAULT_OVERHEAD_MILLIS, OVERHEAD_MILLIS),
            check("Ponder"),
            check("UCI_Chess960"),
            check("UCI_LimitStrength"),
            spin("UCI_Elo", DEFAULT_ELO, RATINGS),
            check("UCI_ShowWDL"),
        ]
    }

    pub fn set(&mut self, name: &str, value: &str) -> Result<Changed, String> {
        let key = name.to_ascii_lowercase();
        let is_on = value.eq_ignore_ascii_case("true");
        let player_before = self.player();
        match key.as_str() {
            "multipv" => self.search.multi_pv = number("MultiPV", value, MULTI_PV)?,
            "move overhead" => {
                let millis = number("Move Overhead", value, OVERHEAD_MILLIS)?;
                self.search.move_overhead = Duration::from_millis(millis);
            }
            "ponder" => self.search.ponder = is_on,
            "uci_showwdl" => self.search.show_wdl = is_on,
            "uci_chess960" => self.chess960 = is_on,
            "uci_limitstrength" => self.limit_strength = is_on,
            "uci_elo" => self.elo = number("UCI_Elo", value, RATINGS)?,
            "player" => {
                self.spec = value
                    .parse::<PlayerSpec>()
                    .map_err(|error| error.to_string())?;
                return Ok(Changed::Player);
            }
            "hash" | "threads" => {
                BuiltIn::new(Modern::default())
                    .set_option(name, value)
                    .map_err(|error| error.to_string())?;
                self.resources.insert(key, value.into());
            }
            _ => return Ok(Changed::Nothing),
        }
        Ok(if self.player() == player_before {
            Changed::Search
        } else {
            Changed::Player
        })
    }

    /// The player that these options add up to.
    pub fn player(&self) -> PlayerSpec {
        let mut spec = if self.limit_strength {
            PlayerSpec::level(self.elo)
        } else {
            self.spec.clone()
        };
        if let PlayerSpec::BuiltIn(own) = &mut spec {
            for (key, value) in &self.resources {
                _ = own.set_option(key, value);
            }
        }
        spec
    }
}

fn spin<T: Display>(name: &str, default: impl Display, range: RangeInclusive<T>) -> String {
    let (min, max) = range.into_inner();
    format!("{name} type spin default {default} min {min} max {max}")
}

fn number<T>(name: &str, value: &str, range: RangeInclusive<T>) -> Result<T, String>
where
    T: Display + FromStr + PartialOrd,
{
    let min = range.start();
    let max = range.end();
    value
        .parse()
        .ok()
        .filter(|number| range.contains(number))
        .ok_or_else(|| format!("{name} must be a whole number from {min} to {max}, not {value:?}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_elo_counts_only_while_strength_is_limited() {
        let mut options = EngineOptions::new("turochamp".parse().unwrap());
        for (name, value, player) in [
            ("UCI_Elo", "900", "turochamp"),
            ("UCI_LimitStrength", "true", "casual:elo=900"),
            ("uci_elo", "2400", "casual:elo=2400"),
            ("UCI_LimitStrength", "false", "turochamp"),
        ] {
            assert!(options.set(name, value).is_ok());
            assert_eq!(options.player().to_string(), player);
        }
        assert_eq!(
            options.set("UCI_Elo", "2401").err().unwrap(),
            "UCI_Elo must be a whole number from 400 to 2400, not \"2401\""
        );
    }
}
