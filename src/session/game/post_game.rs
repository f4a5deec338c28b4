//! What follows the end of a game: the learners learn from it, and the user's result is rated.

use super::LiveGame;
use crate::chess::Color;
use crate::session::job::{Pending, Waker};
use crate::session::learner::{Change, LearnerStore};
use crate::session::player::{self, rating::Standing};
use crate::session::problems::Problems;
use crate::session::store::{GameResult, Store};

#[derive(Default)]
pub struct PostGame {
    /// The serial of the game last seen, and whether its end has been handled. A game that ends again
    /// after a take back is not counted again.
    seen: Option<(u64, bool)>,
    learning: Option<Pending<Result<Vec<Change>, String>>>,
    rating: Option<Pending<Result<Vec<GameResult>, String>>>,
    /// What each learner learned from the game.
    pub lessons: Vec<Change>,
    /// The user's rating after the game, if it was rated.
    pub standing: Option<Standing>,
}

impl PostGame {
    /// Starts the work when the game ends, and collects its results. Returns whether a learner has changed.
    pub fn poll(
        &mut self,
        live: &LiveGame,
        store: &Store,
        waker: &Waker,
        problems: &mut Problems,
    ) -> bool {
        let (serial, is_over) = (
            live.serial(),
            live.outcome().is_some() && !live.is_studying(),
        );
        match self.seen {
            Some((seen, false)) if seen == serial && is_over => {
                self.seen = Some((serial, true));
                self.start(live, store, waker);
            }
            Some((seen, _)) if seen == serial => {}
            _ => {
                (self.seen, self.lessons, self.standing) =
                    (Some((serial, is_over)), Vec::new(), None)
            }
        }
        if let Some(results) = Pending::take_result(&mut self.rating).and_then(|results| {
            problems.check(results, "This result does not count towards your rating.")
        }) {
            self.standing = Standing::of(&results).filter(|_| is_over);
        }
        let lessons = Pending::take_result(&mut self.learning)
            .and_then(|lessons| problems.check(lessons, "Nothing was learned from this game."));
        lessons
            .map(|lessons| self.lessons = if is_over { lessons } else { Vec::new() })
            .is_some()
    }

    /// Waits for the last game's lesson and result to be saved.
    pub fn finish(&self) {
        self.learning.iter().for_each(Pending::wait);
        self.rating.iter().for_each(Pending::wait);
    }

    fn start(&mut self, live: &LiveGame, store: &Store, waker: &Waker) {
        let Some(outcome) = live.outcome() else {
            return;
        };
        if let Some(result) = live.rated_result() {
            let store = store.clone();
            self.rating = Pending::start("result", waker, move |_| {
                store.add_result(result).map_err(|error| error.to_string())
            });
        }
        let players = Color::ALL.map(|side| live.seat(side).ai().cloned());
        if players
            .iter()
            .flatten()
            .any(|player| player.learner().is_some())
        {
            let (learners, game) = (LearnerStore(store.clone()), live.game().clone());
            self.learning = Pending::start("learning", waker, move |_| {
                let players = players.each_ref().map(Option::as_ref);
                player::teach(&learners, players, &game, &outcome)
                    .map_err(|error| error.to_string())
            });
        }
    }
}
