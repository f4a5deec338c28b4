//! What the app starts from.

use std::path::PathBuf;
use std::time::Duration;

use bevy::prelude::{App, Resource};

use super::speech::SystemLanguage;
use super::{Alarm, Notices, UserFiles, UserProfiles, UserSettings};
use crate::game::Setup;
use crate::jobs::Waker;
use crate::language::Language;
use crate::store::profile_book::ProfileBook;
use crate::store::{HeatMode, Saver, Store};

/// What the command line asks for. Each plugin takes its own part while the app is being built.
#[derive(Resource, Default)]
pub struct Launch {
    pub setup: Setup,
    /// A file whose games are to be listed.
    pub list: Option<PathBuf>,
    /// Why the file that was asked for could not be opened.
    pub bad_file: Option<String>,
    pub heatmap: Option<HeatMode>,
    pub pace: Option<Duration>,
    /// The system's language.
    pub language: Language,
}

impl Launch {
    /// Inserts the resources that the plugins are built from.
    pub(in crate::gui) fn into_app(self, app: &mut App, store: Store, waker: Waker) {
        let mut notices = Notices::default();
        if let Some(cause) = &self.bad_file {
            notices.add(cause, tr!(window_file_left));
        }
        let saver = Saver::new(waker.clone());
        let book = ProfileBook::open(&store, &saver);
        let files = UserFiles {
            store: store.of_profile(book.profiles.current),
            saver,
        };
        app.insert_resource(UserProfiles(book))
            .insert_resource(UserSettings::read(&files, self.heatmap))
            .insert_resource(files)
            .insert_resource(Alarm::new(waker))
            .insert_resource(notices)
            .insert_resource(SystemLanguage(self.language))
            .insert_resource(self);
    }
}
