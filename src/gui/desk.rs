//! All the window's state, and the systems that move it on and hand it to the board.

use std::time::Instant;

use bevy::prelude::*;

use super::board::{Gesture, Scene};
use super::layout::Layout;
use super::play::Play;
use super::wake::Alarm;
use super::{Launch, Step};
use crate::job::Waker;
use crate::live_game::Autosave;
use crate::store::{HeatMode, Preferences, Store};
use crate::words;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (advance.in_set(Step::Advance), compose.in_set(Step::Compose)),
    )
    .add_systems(Last, save.after(bevy::window::ExitSystems));
}

#[derive(Resource)]
pub struct Desk {
    pub play: Play,
    pub preferences: Preferences,
    /// Errors for the user to read and dismiss.
    pub notices: Vec<String>,
    saved_preferences: Preferences,
    /// The command line's choice, which holds for this launch alone and is not saved.
    heatmap_flag: Option<HeatMode>,
    autosave: Autosave,
}

impl Desk {
    pub fn open(store: Store, launch: Launch, waker: Waker) -> Self {
        let mut notices = Vec::new();
        let mut preferences = store.read_preferences().unwrap_or_else(|error| {
            notices.push(format!("{error}. The usual settings apply."));
            Preferences::default()
        });
        let saved_preferences = preferences.clone();
        preferences.heatmap = launch.heatmap.unwrap_or(preferences.heatmap);
        let (mut live, autosave) = Autosave::open(store, launch.setup, waker);
        live.pace = launch.pace.unwrap_or(live.pace);
        Self {
            play: Play::new(live),
            saved_preferences,
            heatmap_flag: launch.heatmap,
            preferences,
            notices,
            autosave,
        }
    }
}

fn advance(mut desk: ResMut<Desk>, mut gestures: MessageReader<Gesture>, alarm: Res<Alarm>) {
    let (desk, now) = (&mut *desk, Instant::now());
    for &gesture in gestures.read() {
        desk.play.gesture(gesture, now);
    }
    if let Some(wait) = desk.play.advance(now) {
        alarm.ring_in(wait);
    }
    for problem in desk.autosave.new_problems() {
        desk.notices
            .push(format!("{}. You can play on.", words::capitalised(problem)));
    }
}

fn compose(mut desk: ResMut<Desk>, layout: Res<Layout>, mut scene: ResMut<Scene>) {
    let Desk {
        play, preferences, ..
    } = &mut *desk;
    *scene = play.scene(layout.board, preferences);
}

/// Comes last, so that whatever the panels did in this frame is saved even if it is the final one.
fn save(mut desk: ResMut<Desk>, exits: MessageReader<AppExit>) {
    if !exits.is_empty() {
        desk.play.live.suspend();
    }
    let Desk {
        play,
        preferences,
        saved_preferences,
        heatmap_flag,
        autosave,
        ..
    } = &mut *desk;
    autosave.follow(&play.live);
    let mut chosen = preferences.clone();
    heatmap_flag.take_if(|flag| *flag != chosen.heatmap);
    if heatmap_flag.is_some() {
        chosen.heatmap = saved_preferences.heatmap;
    }
    if chosen != *saved_preferences {
        *saved_preferences = chosen.clone();
        autosave.save_preferences(chosen);
    }
}
