//! One game between two AIs, which is saved as a match of its own when it ends.

use std::time::{Duration, Instant};

use crate::chess::{Color, Game};
use crate::session::arena::openings;
use crate::session::game::{LiveGame, PostGame, Seat};
use crate::session::job::Waker;
use crate::session::store::{Saver, Store};

pub struct Exhibition {
    pub live: LiveGame,
    pub post_game: PostGame,
    is_saved: bool,
}

impl Exhibition {
    pub fn start(seats: [Seat; Color::NUM], vary_opening: bool, waker: &Waker) -> Self {
        let opening = if vary_opening {
            openings::generate(&mut fastrand::Rng::new())
        } else {
            Game::default()
        };
        let mut live = LiveGame::new(opening, seats);
        live.set_waker(waker.clone());
        // The opening is shown move by move, like the rest.
        live.view(0);
        live.set_paused(false);
        Self {
            live,
            post_game: PostGame::default(),
            is_saved: false,
        }
    }

    /// Advances the game, and saves it when it ends. Returns how soon to call again, if a call is
    /// needed even when the waker does not fire.
    pub fn tick(
        &mut self,
        now: Instant,
        pace: Duration,
        store: &Store,
        saver: &Saver,
    ) -> Option<Duration> {
        self.live.pace = pace;
        let wait = self.live.tick(now);
        if !self.is_saved && self.live.outcome().is_some() {
            self.is_saved = true;
            let file = store.match_file();
            file.add(&self.live.to_record());
            saver.keep("matches", move || file.save());
        }
        wait
    }
}
