//! Keeping the window in the language that the settings ask for.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::UserSettings;
use crate::language::{Language, Speech};
use crate::store::Preferences;

pub fn plugin(app: &mut App) {
    app.add_systems(Last, follow_settings);
}

/// The language that is spoken unless the settings name another.
#[derive(Resource, Clone, Copy)]
pub struct SystemLanguage(pub Language);

impl SystemLanguage {
    pub fn speech(self, preferences: &Preferences) -> Speech {
        let chosen = preferences
            .language
            .as_deref()
            .and_then(Language::with_code);
        Speech {
            language: chosen.unwrap_or(self.0),
            figurines: preferences.figurines,
        }
    }
}

fn follow_settings(
    settings: Res<UserSettings>,
    system: Res<SystemLanguage>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let wanted = system.speech(&settings);
    if wanted != Speech::current() {
        wanted.choose();
        redraw.write(RequestRedraw);
    }
}
