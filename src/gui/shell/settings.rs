//! The user's settings, which are saved whenever they change.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;

use super::{Layout, UserFiles};
use crate::session::store::{HeatMode, Preferences};

pub fn plugin(app: &mut App) {
    app.add_systems(Last, save);
}

#[derive(Resource, Deref, DerefMut)]
pub struct UserSettings {
    #[deref]
    chosen: Preferences,
    /// The settings as they were last handed to the saver.
    saved: Preferences,
    /// This window's settings as of its last write that worked. Only what differs from them is written.
    written: Arc<Mutex<Preferences>>,
    /// The command line's heatmap, which holds for this launch alone and is not saved.
    heatmap_flag: Option<HeatMode>,
}

impl UserSettings {
    pub(super) fn new(saved: Preferences, heatmap_flag: Option<HeatMode>) -> Self {
        let mut chosen = saved.clone();
        chosen.heatmap = heatmap_flag.unwrap_or(saved.heatmap);
        Self {
            chosen,
            written: Arc::new(saved.clone().into()),
            saved,
            heatmap_flag,
        }
    }
}

fn save(mut settings: ResMut<UserSettings>, layout: Res<Layout>, files: Res<UserFiles>) {
    let mut latest = settings.chosen.clone();
    latest.window = Some(
        [layout.window.x, layout.window.y].map(|length| (length * layout.zoom).round() as u16),
    );
    settings
        .heatmap_flag
        .take_if(|flag| *flag != latest.heatmap);
    if settings.heatmap_flag.is_some() {
        latest.heatmap = settings.saved.heatmap;
    }
    if latest != settings.saved {
        settings.saved = latest.clone();
        let (store, written) = (files.store.clone(), settings.written.clone());
        files.saver.keep_latest("settings", move || {
            let mut written = written.lock().unwrap_or_else(PoisonError::into_inner);
            store
                .change_preferences(&written, &latest)
                .inspect(|_| *written = latest.clone())
        });
    }
}
