//! Chess clocks.

use std::time::Duration;

use super::{Board, Color, Ending, Outcome, TimeControl, rules};

/// Both sides' time, indexed by colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clocks {
    pub remaining: [Duration; Color::NUM],
    pub increment: [Duration; Color::NUM],
    /// The number of moves until the mover's next period, in a game that has several.
    pub moves_to_go: Option<u32>,
    /// The time control, if it is known, with the number of moves that each side has made under it.
    pub schedule: Option<(TimeControl, [u32; Color::NUM])>,
}

impl Clocks {
    pub fn new(control: TimeControl) -> Self {
        Self::after(control, [0; 2], Color::White)
    }

    /// The clocks once each side has made this many moves. The caller sets the time that is left.
    pub fn after(control: TimeControl, moves_made: [u32; Color::NUM], mover: Color) -> Self {
        let periods = moves_made.map(|moves| control.period_after(moves));
        let (period, made) = periods[mover as usize];
        Self {
            remaining: [control.first().base; 2],
            increment: periods.map(|(period, _)| period.increment),
            moves_to_go: period.moves.map(|moves| moves - made),
            schedule: Some((control, moves_made)),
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
        if let Some((control, mut moves_made)) = self.schedule {
            moves_made[side as usize] += 1;
            let (period, made) = control.period_after(moves_made[side as usize]);
            if made == 0 {
                self.remaining[side as usize] += period.base;
            } else if period.is_sandglass {
                self.remaining[!side as usize] += spent;
            }
            *self = Self {
                remaining: self.remaining,
                ..Self::after(control, moves_made, !side)
            };
        }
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
    fn each_period_brings_its_own_time() {
        let left_after = |control: &str| {
            let mut clocks = Clocks::new(control.parse().unwrap());
            [(); 4].map(|()| {
                clocks
                    .charge(&Board::default(), Duration::from_secs(1))
                    .unwrap();
                clocks.remaining.map(|time| time.as_secs())
            })
        };
        assert_eq!(
            left_after("2/10:5+3").map(|[white, _]| white),
            [9, 13, 15, 17]
        );
        assert_eq!(left_after("2/10").map(|[white, _]| white), [9, 18, 17, 26]);
        assert_eq!(left_after("*10")[1], [8, 12]);
        assert_eq!(
            Clocks::after("40/10:20/5".parse().unwrap(), [45, 44], Color::Black).moves_to_go,
            Some(16)
        );
    }
}
