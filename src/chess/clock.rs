//! Chess clocks with an increment.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use super::{Board, Color, Ending, Outcome, rules};

/// A base time and an increment, written in seconds: `10+0.1`, or `60` with no increment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    pub base: Duration,
    pub increment: Duration,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a time control; give seconds and an increment, such as 10+0.1")]
pub struct BadTimeControl(String);

impl FromStr for TimeControl {
    type Err = BadTimeControl;

    fn from_str(text: &str) -> Result<Self, BadTimeControl> {
        const LONGEST: f64 = 1e7;
        let seconds = |part: &str| {
            part.trim()
                .parse()
                .ok()
                .filter(|seconds| (0.0..=LONGEST).contains(seconds))
                .map(Duration::from_secs_f64)
        };
        let (base, increment) = text.split_once('+').unwrap_or((text, "0"));
        match (seconds(base), seconds(increment)) {
            (Some(base), Some(increment)) if !base.is_zero() => Ok(Self { base, increment }),
            _ => Err(BadTimeControl(text.into())),
        }
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}+{}",
            self.base.as_secs_f64(),
            self.increment.as_secs_f64()
        )
    }
}

/// Both sides' time, indexed by colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clocks {
    pub remaining: [Duration; Color::NUM],
    pub increment: [Duration; Color::NUM],
    /// The number of moves until the next time control, in a game that has several.
    pub moves_to_go: Option<u32>,
}

impl Clocks {
    pub fn new(control: TimeControl) -> Self {
        Self {
            remaining: [control.base; 2],
            increment: [control.increment; 2],
            moves_to_go: None,
        }
    }

    /// Takes `spent` off the mover's clock and adds the increment. If the time has run out, returns the
    /// outcome as an error: a loss, or a draw if the other side could never mate.
    pub fn charge(&mut self, board: &Board, spent: Duration) -> Result<(), Outcome> {
        let side = board.side_to_move();
        let Some(left) = self.remaining[side as usize].checked_sub(spent) else {
            self.remaining[side as usize] = Duration::ZERO;
            return Err(match rules::can_mate(board, !side) {
                true => Outcome::win(!side, Ending::Timeout),
                false => Outcome::draw(Ending::Timeout),
            });
        };
        self.remaining[side as usize] = left + self.increment[side as usize];
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_increment_comes_after_the_move_and_cannot_save_a_flag() {
        let mut clocks = Clocks::new("1+0.5".parse().unwrap());
        assert_eq!(
            clocks.charge(&Board::default(), Duration::from_millis(200)),
            Ok(())
        );
        assert_eq!(clocks.remaining.map(|time| time.as_millis()), [1300, 1000]);
        assert_eq!(
            clocks.charge(&Board::default(), Duration::from_millis(1301)),
            Err(Outcome::win(Color::Black, Ending::Timeout))
        );
    }

    #[test]
    fn only_sensible_time_controls_are_read() {
        assert_eq!("60".parse::<TimeControl>().unwrap().to_string(), "60+0");
        for text in [
            "", "0+1", "-1", "1+-1", "nan", "inf+1", "1e99", "1+2+3", "fast",
        ] {
            assert!(text.parse::<TimeControl>().is_err(), "{text}");
        }
    }
}
