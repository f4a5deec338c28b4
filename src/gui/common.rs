//! What every tab can reach.

use super::files::FileChooser;
use crate::chess::{Color, Game};
use crate::job::Waker;
use crate::live_game::Seat;
use crate::player::PlayerSpec;
use crate::store::{Preferences, Store};
use crate::words;

pub struct Common {
    pub preferences: Preferences,
    pub store: Store,
    pub waker: Waker,
    pub files: FileChooser,
    /// Errors for the user to read and dismiss.
    pub notices: Vec<String>,
    pub requests: Vec<Request>,
}

/// Something that one part of the window asks of another.
pub enum Request {
    ManageEngines,
    /// Go to Play, and start this game there.
    Play(Game, Box<[Seat; Color::NUM]>),
}

impl Common {
    /// Tells the user what went wrong, and what to do about it.
    pub fn complain(&mut self, cause: impl ToString, advice: &str) {
        let notice = format!("{}. {advice}", words::capitalised(&cause.to_string()));
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    pub fn engines(&self) -> Vec<PlayerSpec> {
        self.preferences
            .engines
            .iter()
            .filter_map(|spec| spec.parse().ok())
            .collect()
    }
}
