//! The review of a live game, filled in as the results come.

use super::Exercise;
use crate::chess::Color;
use crate::session::game::LiveGame;
use crate::session::job::{Job, Waker};
use crate::session::problems::Problems;
use crate::session::review::{self, Assessment, Label, Review};

pub struct Reviewer {
    pub review: Review,
    serial: u64,
    job: Job<(usize, Assessment)>,
    /// The sides whose mistakes the user steps through. In the user's game against an AI, it is only theirs.
    sides: Vec<Color>,
    pub exercise: Option<Exercise>,
}

impl Reviewer {
    pub fn start(live: &LiveGame, waker: &Waker) -> Self {
        let game = live.game().clone();
        let job = Job::spawn("review", waker.clone(), move |outbox| {
            review::assess_game(&game, &outbox.stop, |ply, found| outbox.send((ply, found)))
        });
        let human = live.lone_human().filter(|_| !live.is_studying());
        Self {
            review: Review::new(live.game().clone()),
            serial: live.serial(),
            job,
            sides: human.map_or(Color::ALL.into(), |side| vec![side]),
            exercise: None,
        }
    }

    /// Whether this is a review of `live`. It still is if moves have been added since it began.
    pub fn is_of(&self, live: &LiveGame) -> bool {
        live.serial() == self.serial && live.game().moves().starts_with(self.review.game.moves())
    }

    pub fn poll(&mut self, waker: &Waker, problems: &mut Problems) {
        for message in self.job.messages() {
            match message {
                Ok((ply, assessment)) => self.review.add(ply, assessment),
                Err(crash) => problems.add(
                    format!("the review stopped: {crash}"),
                    "Close it, and try again.",
                ),
            }
        }
        if let Some(exercise) = &mut self.exercise {
            exercise.poll(waker);
        }
    }

    /// Returns the ply of the first move at or after `ply` that is at least as bad as `least`.
    pub fn next_fault(&self, ply: usize, least: Label) -> Option<usize> {
        let verdicts = self
            .sides
            .iter()
            .flat_map(|&side| self.review.verdicts_on(side));
        verdicts
            .filter(|&(at, verdict)| at >= ply && verdict.label() >= Some(least))
            .map(|(at, _)| at)
            .min()
    }
}
