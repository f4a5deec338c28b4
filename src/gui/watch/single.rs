//! One game between two AIs, filed as a match of its own when it ends.

use std::time::{Duration, Instant};

use crate::session::arena::openings;
use crate::chess::{Color, Game};
use crate::gui::game::post_game::PostGame;
use crate::gui::services::Services;
use crate::session::game::{LiveGame, Seat};

pub struct Single {
    pub live: LiveGame,
    pub post_game: PostGame,
    filed: bool,
}

impl Single {
    pub fn start(seats: [Seat; Color::NUM], vary_opening: bool, services: &Services) -> Self {
        let opening = if vary_opening {
            openings::generate(&mut fastrand::Rng::new())
        } else {
            Game::default()
        };
        let mut live = LiveGame::new(opening, seats);
        live.set_waker(services.waker.clone());
        // The opening is shown move by move, like the rest.
        live.view(0);
        live.set_paused(false);
        Self {
            live,
            post_game: PostGame::default(),
            filed: false,
        }
    }

    pub fn advance(
        &mut self,
        now: Instant,
        pace: Duration,
        services: &mut Services,
    ) -> Option<Duration> {
        self.live.pace = pace;
        let wait = self.live.tick(now);
        self.post_game.follow(&self.live, services);
        if !self.filed && self.live.outcome().is_some() {
            self.filed = true;
            if let Err(error) = services.store.match_file().add(&self.live.to_record()) {
                services.complain(error, "The game was not saved.");
            }
        }
        wait
    }
}
