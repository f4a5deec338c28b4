//! The clocks of a game in which each side may have its own time control, or none.

use std::time::Duration;

use crate::chess::{Board, Clocks, Color, Outcome, TimeControl};

/// For each side, a pair of clocks under its own control. Only its own clock of the pair counts.
pub struct Timekeeper([Option<Clocks>; Color::NUM]);

impl Timekeeper {
    pub fn new(controls: [Option<TimeControl>; Color::NUM]) -> Self {
        Self(controls.map(|control| control.map(Clocks::new)))
    }

    pub fn left(&self, side: Color) -> Option<Duration> {
        Some(self.0[side as usize]?.remaining[side as usize])
    }

    /// The clocks that a player is told of. An opponent with no clock is said to have the same time.
    pub fn seen_by(&self, mover: Color) -> Option<Clocks> {
        let (control, moves_made) = self.0[mover as usize]?.schedule?;
        let mut clocks = Clocks {
            remaining: [self.left(mover)?; 2],
            ..Clocks::after(control, moves_made, mover)
        };
        let other = !mover as usize;
        if let Some(theirs) = self.0[other] {
            (clocks.remaining[other], clocks.increment[other]) =
                (theirs.remaining[other], theirs.increment[other]);
        }
        Some(clocks)
    }

    /// Does what [`Clocks::charge`] does.
    pub fn charge(&mut self, board: &Board, spent: Duration) -> Result<(), Outcome> {
        let mover = board.side_to_move();
        let (Some(own), other) = (&mut self.0[mover as usize], !mover as usize) else {
            return Ok(());
        };
        // A sandglass gives the time that was spent to the opponent.
        own.remaining[other] = Duration::ZERO;
        own.charge(board, spent)?;
        let given = own.remaining[other];
        for theirs in self.0[other].iter_mut() {
            theirs.remaining[other] += given;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::samples;

    #[test]
    fn equal_controls_run_as_one_pair_of_clocks_does() {
        let game = samples::random_game(1, 9);
        for control in ["10+1", "2/10:5+3", "*10"] {
            let control: TimeControl = control.parse().unwrap();
            let mut keeper = Timekeeper::new([Some(control); 2]);
            let mut clocks = Clocks::new(control);
            for ((position, _), ms) in game.steps().zip((100..).step_by(70)) {
                let figures =
                    |clocks: Clocks| (clocks.remaining, clocks.increment, clocks.moves_to_go);
                assert_eq!(
                    keeper.seen_by(position.mover()).map(figures),
                    Some(figures(clocks))
                );
                keeper
                    .charge(position.board(), Duration::from_millis(ms))
                    .unwrap();
                clocks
                    .charge(position.board(), Duration::from_millis(ms))
                    .unwrap();
            }
        }
    }

    #[test]
    fn only_the_side_with_less_time_is_flagged() {
        let spend_two_seconds = |controls: [&str; 2]| {
            Timekeeper::new(controls.map(|control| control.parse().ok()))
                .charge(&Board::default(), Duration::from_secs(2))
        };
        assert!(spend_two_seconds(["1", "60"]).is_err());
        assert!(spend_two_seconds(["60", "1"]).is_ok() && spend_two_seconds(["none", "1"]).is_ok());
    }
}
