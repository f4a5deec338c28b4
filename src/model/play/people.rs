//! What people of a chosen rating would play in the displayed position.

use crate::ai::algorithms::casual::{Casual, Choice};
use crate::chess::Game;
use crate::jobs::{Pending, Waker};

pub struct PeoplesMoves {
    pub rating: u16,
    /// The question that was last put, and its job until that has answered.
    asked: Option<(Game, u16)>,
    job: Option<Pending<Vec<Choice>>>,
    /// The moves, the likeliest first. They stay while only the rating changes, so that the list does not blink.
    choices: Option<Vec<Choice>>,
}

impl PeoplesMoves {
    pub fn new(rating: u16) -> Self {
        Self {
            rating,
            asked: None,
            job: None,
            choices: None,
        }
    }

    pub fn follow(&mut self, game: Game, waker: &Waker) {
        if self.asked.as_ref().is_none_or(|(asked, _)| *asked != game) {
            (self.choices, self.job, self.asked) = (None, None, None);
        }
        if let Some(choices) = Pending::take(&mut self.job) {
            self.choices = choices.ok();
        }
        if self.job.is_none()
            && self
                .asked
                .as_ref()
                .is_none_or(|&(_, rating)| rating != self.rating)
        {
            let level = Casual::rated(self.rating);
            self.asked = Some((game.clone(), self.rating));
            self.job = Pending::start("people", waker, move |stop| {
                level
                    .predict(&game, stop)
                    .map(|prediction| prediction.choices)
                    .unwrap_or_default()
            });
        }
    }

    pub fn result(&self) -> Option<(&Game, &[Choice])> {
        Some((&self.asked.as_ref()?.0, self.choices.as_ref()?))
    }
}
