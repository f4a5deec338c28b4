//! Stands between the Play board and its AIs, and knows which searches are still wanted.

use std::sync::Mutex;
use std::time::Duration;

use crate::ai::search::{Limits, Report};
use crate::ai::stop_flag::StopFlag;
use crate::chess::Game;
use crate::players::{Player, PlayerError, PlayerSpec};

#[derive(Clone)]
pub struct WitnessedSearch {
    pub game: Game,
    pub player: PlayerSpec,
    pub stop: StopFlag,
    pub is_running: bool,
}

/// A search's place here is its answer's count of nodes.
static SEARCHES: Mutex<Vec<WitnessedSearch>> = Mutex::new(Vec::new());

pub fn with_searches<T>(look: impl FnOnce(&mut Vec<WitnessedSearch>) -> T) -> T {
    look(&mut SEARCHES.lock().unwrap())
}

pub fn build(spec: &PlayerSpec) -> Box<dyn Player> {
    Box::new(Witnessed(spec.clone(), spec.build()))
}

struct Witnessed(PlayerSpec, Box<dyn Player>);

impl Player for Witnessed {
    fn choose(
        &mut self,
        game: &Game,
        limits: &Limits,
        on_progress: &mut dyn FnMut(&Report),
    ) -> Result<Report, PlayerError> {
        let search = WitnessedSearch {
            game: game.clone(),
            player: self.0.clone(),
            stop: limits.stop.clone(),
            is_running: true,
        };
        let number = with_searches(|searches| {
            searches.push(search);
            searches.len() - 1
        });
        let answer = self.1.choose(game, limits, on_progress);
        // Even a stopped search answers, and some answer a few frames late.
        std::thread::sleep(Duration::from_millis(number as u64 % 4 * 2));
        with_searches(|searches| searches[number].is_running = false);
        Ok(Report {
            nodes: number as u64,
            ..answer?
        })
    }
}
