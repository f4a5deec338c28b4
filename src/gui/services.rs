//! What every tab can call on: the settings, the store, the file dialog, notices, and the other tabs.

use std::path::Path;

use super::files::FileChooser;
use crate::chess::{Color, Game};
use crate::ai::eval::{EvalChoice, TablesFile};
use crate::session::job::Waker;
use crate::session::learner::LearnerStore;
use crate::session::game::Seat;
use crate::session::player::{BuiltIn, PlayerSpec};
use crate::session::store::{Preferences, Store};
use crate::text::words;

pub struct Services {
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
    /// A learner has changed, so those that are seated must be read again.
    RefreshPlayers,
    TuringGames,
    /// Show the tree of this player's search in this game's last position.
    Tree(Game, BuiltIn),
    /// Go to Play, and start this game there.
    Play(Game, Box<[Seat; Color::NUM]>),
}

impl Services {
    /// Tells the user what went wrong, and what to do about it.
    pub fn complain(&mut self, cause: impl ToString, advice: &str) {
        let notice = format!("{}. {advice}", words::capitalised(&cause.to_string()));
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    /// Complains if the file cannot be used.
    pub fn read_tables(&mut self, path: &Path) -> Option<EvalChoice> {
        let read = TablesFile::read(path)
            .map_err(|error| self.complain(error, "Correct the file, and choose it again."));
        Some(EvalChoice::File(read.ok()?.into()))
    }

    pub fn shelf(&self) -> LearnerStore {
        LearnerStore(self.store.clone())
    }

    /// A learner with what it knows now, or an engine as it is set up now, if it is on the list just once.
    pub fn latest(&self, player: &PlayerSpec) -> Option<PlayerSpec> {
        if player.learner().is_some() {
            return player.up_to_date(&self.shelf()).ok();
        }
        let mut same = self.engines();
        same.retain(|listed| matches!((listed, player), (PlayerSpec::Engine(a), PlayerSpec::Engine(b)) if a.command == b.command));
        same.pop().filter(|_| same.is_empty())
    }

    pub fn engines(&self) -> Vec<PlayerSpec> {
        self.preferences
            .engines
            .iter()
            .filter_map(|spec| spec.parse().ok())
            .collect()
    }
}
