//! The user's folders, and the thread that writes to them.

use bevy::prelude::*;

use super::{Notices, Step};
use crate::session::job::Waker;
use crate::session::learner::LearnerStore;
use crate::session::store::{Saver, Store};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, report_failures.in_set(Step::Advance));
}

#[derive(Resource)]
pub struct UserFiles {
    pub store: Store,
    pub saver: Saver,
}

impl UserFiles {
    pub(super) fn new(store: Store, waker: Waker) -> Self {
        Self {
            store,
            saver: Saver::new(waker),
        }
    }

    pub fn learners(&self) -> LearnerStore {
        LearnerStore(self.store.clone())
    }
}

fn report_failures(files: Res<UserFiles>, mut notices: ResMut<Notices>) {
    files.saver.poll(&mut notices);
}
