//! The user's folders, and the thread that writes to them.

use bevy::prelude::*;

use super::quitting::Quitting;
use super::{Notices, Step};

use crate::players::learner::{Learner, LearnerStore};
use crate::store::{Saver, Store};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, report_failures.in_set(Step::Advance));
}

#[derive(Resource, Clone)]
pub struct UserFiles {
    pub store: Store,
    pub saver: Saver,
}

impl UserFiles {
    pub fn learners(&self) -> LearnerStore {
        LearnerStore(self.store.clone())
    }

    /// Reads a learner. If its file is damaged, the saver sets it aside and gives a notice with `advice`.
    pub fn learner(&self, name: &str, advice: &'static str) -> Option<Learner> {
        let learners = self.learners();
        let name = name.to_owned();
        let learner = learners.peek(&name).ok();
        if learner.is_none() {
            self.saver
                .save(advice, move || learners.read(&name).map(drop));
        }
        learner
    }
}

fn report_failures(
    files: Res<UserFiles>,
    mut notices: ResMut<Notices>,
    mut quitting: ResMut<Quitting>,
) {
    if files.saver.poll(&mut notices) {
        // The window stays open, so that the user can read what was not saved.
        quitting.cancel();
    }
}
