//! What follows the end of a game: the learners learn from it, and the user's result is rated.

use crossbeam_channel::{Receiver, Sender};

use super::LiveGame;
use crate::chess::Color;
use crate::jobs::Waker;
use crate::players;
use crate::players::learner::{Change, LearnerStore};
use crate::players::user_rating::UserRating;
use crate::store::{Saver, Store};

enum Answer {
    Rated(UserRating),
    Learned(Box<Change>),
}

/// What the saver has done, with the serial of the game.
type Reply = (u64, Answer);

pub struct PostGame {
    /// The serial of the game last seen, and whether its end has been handled. A game that ends again
    /// after a take back is not counted again.
    seen: Option<(u64, bool)>,
    answers: (Sender<Reply>, Receiver<Reply>),
    /// What each learner learned from the game.
    pub lessons: Vec<Change>,
    /// The user's rating after the game, if it was rated.
    pub standing: Option<UserRating>,
}

impl Default for PostGame {
    fn default() -> Self {
        Self {
            seen: None,
            answers: crossbeam_channel::unbounded(),
            lessons: Vec::new(),
            standing: None,
        }
    }
}

impl PostGame {
    /// Starts the work when the game ends, and collects its results. Returns whether a learner has changed.
    pub fn poll(&mut self, live: &LiveGame, store: &Store, saver: &Saver, waker: &Waker) -> bool {
        let serial = live.serial();
        let is_over = live.outcome().is_some() && !live.is_studying();
        match self.seen {
            Some((seen, false)) if seen == serial && is_over => {
                self.seen = Some((serial, true));
                self.start(live, store, saver, waker);
            }
            Some((seen, _)) if seen == serial => {}
            _ => {
                self.seen = Some((serial, is_over || live.has_ended_before()));
                self.lessons = Vec::new();
                self.standing = None;
            }
        }
        let mut has_learned = false;
        for (game, answer) in self.answers.1.try_iter() {
            has_learned |= matches!(answer, Answer::Learned(_));
            match answer {
                _ if game != serial || !is_over => {}
                Answer::Rated(standing) => self.standing = Some(standing),
                Answer::Learned(change) => self.lessons.push(*change),
            }
        }
        has_learned
    }

    fn start(&self, live: &LiveGame, store: &Store, saver: &Saver, waker: &Waker) {
        let Some(outcome) = live.outcome() else {
            return;
        };
        let answers = self.answers.0.clone();
        let serial = live.serial();
        let waker = waker.clone();
        let answer = move |answer| {
            _ = answers.send((serial, answer));
            waker.wake();
        };
        if let Some(result) = live.rated_result() {
            let answer = answer.clone();
            saver.keep(UserRating::QUEUE, store, move |store| {
                store.add_result(result.clone()).map(|(results, news)| {
                    answer(Answer::Rated(UserRating::of(&results)));
                    news
                })
            });
        }
        let players = Color::ALL.map(|side| live.seat(side).ai());
        for (name, sides) in players::pupils(players, &outcome) {
            let game = live.game().clone();
            let answer = answer.clone();
            saver.keep("learners", store, move |store| {
                let change =
                    LearnerStore(store.clone()).teach(&name, &game, outcome.winner, &sides);
                change.map(|change| answer(Answer::Learned(change.into())))
            });
        }
    }
}
