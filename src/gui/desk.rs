//! All the window's state, and the systems that move it on and hand it to the board.

use std::time::Instant;

use bevy::prelude::*;
use bevy::window::ExitSystems;

use super::board::{Gesture, Scene};
use super::common::{Common, Request};
use super::engines::EngineDialog;
use super::layout::Layout;
use super::play::Play;
use super::wake::Alarm;
use super::watch::Watch;
use super::{Launch, Step};
use crate::job::Waker;
use crate::live_game::Autosave;
use crate::store::{HeatMode, Preferences, Store};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (advance.in_set(Step::Advance), compose.in_set(Step::Compose)),
    )
    .add_systems(Last, save.after(ExitSystems));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Play,
    Watch,
}

#[derive(Resource)]
pub struct Desk {
    pub tab: Tab,
    pub play: Play,
    pub watch: Watch,
    pub engine_dialog: Option<EngineDialog>,
    pub common: Common,
    saved_preferences: Preferences,
    /// The command line's choice, which holds for this launch alone and is not saved.
    heatmap_flag: Option<HeatMode>,
    autosave: Autosave,
}

impl Desk {
    pub fn open(store: Store, launch: Launch, waker: Waker) -> Self {
        let read = store.read_preferences();
        let saved_preferences = read.as_ref().cloned().unwrap_or_default();
        let mut preferences = saved_preferences.clone();
        preferences.heatmap = launch.heatmap.unwrap_or(preferences.heatmap);
        let (mut live, autosave) = Autosave::open(store.clone(), launch.setup, waker.clone());
        live.pace = launch.pace.unwrap_or(live.pace);
        let mut common = Common {
            preferences,
            store,
            waker,
            files: default(),
            notices: Vec::new(),
            requests: Vec::new(),
        };
        if let Err(error) = read {
            common.complain(error, "The usual settings apply.");
        }
        Self {
            tab: Tab::Play,
            play: Play::new(live),
            watch: Watch::default(),
            engine_dialog: None,
            common,
            saved_preferences,
            heatmap_flag: launch.heatmap,
            autosave,
        }
    }

    fn grant_requests(&mut self) {
        for request in std::mem::take(&mut self.common.requests) {
            match request {
                Request::ManageEngines => {
                    self.engine_dialog = Some(EngineDialog::new(&self.common))
                }
                Request::Play(game, seats) => {
                    self.play.begin(game, *seats);
                    self.tab = Tab::Play;
                }
            }
        }
    }
}

fn advance(mut desk: ResMut<Desk>, mut gestures: MessageReader<Gesture>, alarm: Res<Alarm>) {
    desk.grant_requests();
    let (
        Desk {
            tab,
            play,
            watch,
            common,
            autosave,
            ..
        },
        now,
    ) = (&mut *desk, Instant::now());
    for &gesture in gestures.read().filter(|_| *tab == Tab::Play) {
        play.gesture(gesture, now);
    }
    // Out of sight, an AI still answers a human, but two AIs wait.
    let mut waits = Vec::new();
    if *tab == Tab::Play || !play.live.is_between_ais() {
        waits.extend(play.advance(now));
    } else {
        play.live.suspend();
    }
    let playing =
        *tab == Tab::Play && play.live.outcome().is_none() && !play.live.game().is_empty();
    waits.extend(watch.advance(now, *tab == Tab::Watch, playing, common));
    waits.into_iter().for_each(|wait| alarm.ring_in(wait));
    for problem in autosave.new_problems() {
        common.complain(problem, "You can play on.");
    }
}

fn compose(mut desk: ResMut<Desk>, layout: Res<Layout>, mut scene: ResMut<Scene>) {
    let Desk {
        tab,
        play,
        watch,
        common,
        ..
    } = &mut *desk;
    *scene = match tab {
        Tab::Play => play.scene(layout.board, &common.preferences),
        Tab::Watch => watch.scene(layout.board, &common.preferences),
    };
}

/// Comes last, so that whatever the panels did in this frame is saved even if it is the final one.
fn save(mut desk: ResMut<Desk>, exits: MessageReader<AppExit>) {
    let Desk {
        play,
        common,
        saved_preferences,
        heatmap_flag,
        autosave,
        ..
    } = &mut *desk;
    if !exits.is_empty() {
        play.live.suspend();
    }
    autosave.follow(&play.live);
    let mut chosen = common.preferences.clone();
    heatmap_flag.take_if(|flag| *flag != chosen.heatmap);
    if heatmap_flag.is_some() {
        chosen.heatmap = saved_preferences.heatmap;
    }
    if chosen != *saved_preferences {
        *saved_preferences = chosen.clone();
        autosave.save_preferences(chosen);
    }
}
