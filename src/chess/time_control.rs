//! Time controls, as PGN's `TimeControl` tag writes them.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use crate::text::words;

const MAX_PERIODS: usize = 4;

/// A stage of a game with its own allowance of time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Period {
    /// How many moves it lasts, or `None` for the rest of the game.
    pub moves: Option<u32>,
    pub base: Duration,
    pub increment: Duration,
    /// Whether the time that one side uses goes to the other, as in a sandglass.
    pub is_sandglass: bool,
}

/// Periods in seconds, joined by colons: `300`, `10+0.1`, `40/7200:3600` or the sandglass `*180`. A last
/// period with a number of moves is repeated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    periods: [Period; MAX_PERIODS],
    count: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", tr!(time_control_bad, text = format!("{_0:?}")))]
pub struct BadTimeControl(String);

impl TimeControl {
    /// One period for the whole game.
    pub fn new(base: Duration, increment: Duration) -> Self {
        let period = Period {
            base,
            increment,
            ..Period::default()
        };
        Self {
            periods: [period; MAX_PERIODS],
            count: 1,
        }
    }

    pub fn first(&self) -> Period {
        self.periods[0]
    }

    fn periods(&self) -> &[Period] {
        &self.periods[..self.count]
    }

    /// The period of a side that has made this many moves, and how many of them were in that period.
    pub fn period_after(&self, mut moves_made: u32) -> (Period, u32) {
        for period in &self.periods()[..self.count - 1] {
            match period.moves.and_then(|moves| moves_made.checked_sub(moves)) {
                Some(later) => moves_made = later,
                None => return (*period, moves_made),
            }
        }
        let last = self.periods[self.count - 1];
        (
            last,
            last.moves.map_or(moves_made, |moves| moves_made % moves),
        )
    }

    /// Says it as a player would: "40 moves in 2 h, then 15 min + 30 s a move".
    pub fn in_words(&self) -> String {
        let time = |time: Duration| {
            let seconds = time.as_secs_f64();
            let whole =
                |length: f64| (seconds % length == 0.0).then_some((seconds / length) as u64);
            match [86_400.0, 3600.0, 60.0].map(whole) {
                [Some(days), ..] => tr!(time_control_days, days),
                [_, Some(hours), _] => tr!(time_control_hours, hours),
                [.., Some(minutes)] => tr!(time_control_minutes, minutes),
                _ => tr!(seconds, seconds = words::typeset(&seconds.to_string())),
            }
        };
        let describe = |period: &Period| {
            let base = match (period.moves, time(period.base)) {
                (Some(moves), time) => tr!(time_control_moves_in, moves, time),
                (None, time) if period.is_sandglass => tr!(time_control_sandglass, time),
                (None, time) => time,
            };
            match period.increment {
                Duration::ZERO => base,
                increment => tr!(time_control_increment, base, time = time(increment)),
            }
        };
        let periods = self.periods().iter().map(describe);
        periods
            .reduce(|first, next| tr!(time_control_then, first, next))
            .unwrap_or_default()
    }
}

fn read_period(text: &str) -> Option<Period> {
    const LONGEST: f64 = 1e7;
    let seconds = |part: &str| {
        let seconds = part
            .trim()
            .parse()
            .ok()
            .filter(|seconds| (0.0..=LONGEST).contains(seconds));
        seconds.map(Duration::from_secs_f64)
    };
    let (moves, time) = match text.split_once('/') {
        Some((moves, time)) => (
            Some(moves.trim().parse().ok().filter(|&moves| moves > 0)?),
            time,
        ),
        None => (None, text.trim()),
    };
    let sandglass = if moves.is_none() {
        time.strip_prefix('*')
    } else {
        None
    };
    let time = sandglass.unwrap_or(time);
    let (base, increment) = time.split_once('+').unwrap_or((time, "0"));
    Some(Period {
        moves,
        base: seconds(base).filter(|base| !base.is_zero())?,
        increment: seconds(increment)?,
        is_sandglass: sandglass.is_some(),
    })
}

impl FromStr for TimeControl {
    type Err = BadTimeControl;

    fn from_str(text: &str) -> Result<Self, BadTimeControl> {
        let periods: Option<Vec<Period>> = text.splitn(MAX_PERIODS, ':').map(read_period).collect();
        match periods.as_deref() {
            Some(all @ [earlier @ .., last])
                if earlier.iter().all(|period| period.moves.is_some()) =>
            {
                Ok(Self {
                    periods: std::array::from_fn(|index| *all.get(index).unwrap_or(last)),
                    count: all.len(),
                })
            }
            _ => Err(BadTimeControl(text.into())),
        }
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, period) in self.periods().iter().enumerate() {
            f.write_str(if index > 0 { ":" } else { "" })?;
            period
                .moves
                .iter()
                .try_for_each(|moves| write!(f, "{moves}/"))?;
            f.write_str(if period.is_sandglass { "*" } else { "" })?;
            write!(f, "{}", period.base.as_secs_f64())?;
            let is_plain = index == 0 && period.moves.is_none() && !period.is_sandglass;
            if is_plain || !period.increment.is_zero() {
                write!(f, "+{}", period.increment.as_secs_f64())?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_standard_form_is_read_and_written_back() {
        for (text, words) in [
            ("60+0", "1 min"),
            ("10+0.1", "10 s + 0.1 s a move"),
            ("40/9000", "40 moves in 150 min"),
            ("40/7200:3600", "40 moves in 2 h, then 1 h"),
            (
                "40/5400+30:20/1800:900+30",
                "40 moves in 90 min + 30 s a move, then 20 moves in 30 min, then 15 min + 30 s a move",
            ),
            ("1/259200", "3 d a move"),
            ("*180", "a sandglass of 3 min"),
        ] {
            let control: TimeControl = text.parse().unwrap();
            assert_eq!(
                (control.to_string(), control.in_words()),
                (text.into(), words.into())
            );
        }
    }

    #[test]
    fn only_sensible_time_controls_are_read() {
        assert_eq!("60".parse::<TimeControl>().unwrap().to_string(), "60+0");
        for text in [
            "", "0+1", "-1", "1+-1", "nan", "inf+1", "1e99", "1+2+3", "fast", "-", "?", "0/60",
            "5:00", "40/",
        ] {
            assert!(text.parse::<TimeControl>().is_err(), "{text}");
        }
    }
}
