//! The systems that take the [`Desk`] through a frame.

use std::time::Instant;

use bevy::prelude::*;
use bevy::window::ExitSystems;
use bevy_egui::egui::vec2;

use super::board::{Gesture, BoardView};
use super::desk::Desk;
use super::layout::Layout;
use super::wake::Alarm;
use super::{Step, theme};

pub fn plugin(app: &mut App) {
    app.insert_resource(Layout::new(theme::SMALLEST_WINDOW.into(), 1.0))
        .add_systems(
            Update,
            (
                measure.in_set(Step::Measure),
                advance.in_set(Step::Advance),
                compose.in_set(Step::Compose),
            ),
        )
        .add_systems(Last, save.after(ExitSystems));
}

fn measure(window: Single<&Window>, desk: Res<Desk>, mut layout: ResMut<Layout>) {
    let wanted = f32::from(desk.services.preferences.interface_scale) / 100.0;
    layout.set_if_neq(Layout::zoomed(
        vec2(window.width(), window.height()),
        window.scale_factor(),
        wanted,
    ));
}

fn advance(
    mut desk: ResMut<Desk>,
    mut gestures: MessageReader<Gesture>,
    alarm: Res<Alarm>,
    view: Res<BoardView>,
) {
    let now = Instant::now();
    for &gesture in gestures.read() {
        desk.gesture(gesture, now);
    }
    if let Some(wait) = desk.advance(now, view.frame.orientation) {
        alarm.ring_in(wait);
    }
}

fn compose(mut desk: ResMut<Desk>, layout: Res<Layout>, mut view: ResMut<BoardView>) {
    *view = desk.view(&layout);
}

/// Comes last, so that whatever the panels did in this frame is saved even if it is the final one.
fn save(mut desk: ResMut<Desk>, exits: MessageReader<AppExit>, layout: Res<Layout>) {
    if !exits.is_empty() {
        desk.play.live.suspend();
    }
    desk.save_changes(&layout);
}
