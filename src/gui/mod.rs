//! The window: it draws state and turns input into intents. No chess rules and no searching.

mod assistive;
mod board;
mod chrome;
mod desk;
#[cfg(test)]
mod endurance;
mod engines;
mod errand;
mod exchange;
mod files;
mod frame;
mod frame_log;
mod game;
mod announcer;
mod layout;
mod library;
mod modifiers;
mod play;
mod position_editor;
mod services;
mod sheets;
mod startup;
mod studio;
mod theme;
mod top_bar;
mod tour;
mod tree;
mod turing_games;
mod wake;
mod watch;
mod why;
mod widgets;

use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::window::WindowResizeConstraints;
use bevy_egui::EguiPlugin;

pub use desk::Launch;

use crate::session::store::Store;

/// The steps of a frame, in order. The panels are drawn after them all, and what they change
/// reaches the board in the next frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Step {
    Measure,
    ReadPointer,
    Advance,
    Compose,
    Prepare,
    Draw,
}

pub fn run(launch: Launch) -> Result<(), String> {
    let store = Store::locate().map_err(|error| error.to_string())?;
    let preferences = store.read_preferences();
    let size = preferences
        .as_ref()
        .ok()
        .and_then(|preferences| preferences.window);
    startup::explaining_failure(|| {
        let mut app = App::new();
        let steps = (
            Step::Measure,
            Step::ReadPointer,
            Step::Advance,
            Step::Compose,
            Step::Prepare,
            Step::Draw,
        );
        app.add_plugins((engine(size), EguiPlugin::default()))
            .configure_sets(Update, steps.chain());
        app.add_plugins((
            startup::plugin,
            wake::plugin,
            modifiers::plugin,
            assistive::plugin,
            board::plugin,
            frame::plugin,
            frame_log::plugin,
            exchange::plugin,
            chrome::plugin,
        ));
        let waker = app.world().resource::<wake::Alarm>().waker();
        app.insert_resource(desk::Desk::open(store, preferences, launch, waker));
        app.run()
    })
}

fn engine(size: Option<[u16; 2]>) -> impl PluginGroup {
    let [min_width, min_height] = theme::SMALLEST_WINDOW;
    let fit =
        |length: u16, least: f32| u32::from(length).clamp(least as u32, theme::LARGEST_WINDOW);
    let window = Window {
        title: "Paper Machine".into(),
        name: Some("papermachine".into()),
        resolution: size
            .map_or(theme::FIRST_WINDOW, |[width, height]| {
                (fit(width, min_width), fit(height, min_height))
            })
            .into(),
        resize_constraints: WindowResizeConstraints {
            min_width,
            min_height,
            ..default()
        },
        ..default()
    };
    DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            ..default()
        })
        .set(LogPlugin {
            level: Level::ERROR,
            // It complains whenever a desktop has no preferred colour scheme.
            filter: "sctk_adwaita=off".into(),
            ..default()
        })
        // A window that sleeps between frames must show each one whole, and at once.
        .set(RenderPlugin {
            synchronous_pipeline_compilation: true,
            ..default()
        })
        .disable::<TerminalCtrlCHandlerPlugin>()
}
