//! Passing a screen reader's presses on to egui, which bevy_egui 0.42 does not do.

use std::time::Duration;

use bevy::a11y::{AccessibilityRequested, ActionRequest};
use bevy::prelude::*;
use bevy_egui::egui::Event;
use bevy_egui::{EguiInput, EguiPreUpdateSet};

use crate::gui::shell::Alarm;

/// Its requests do not wake the window, so while one is listening the window looks for them.
const TIME_BETWEEN_LOOKS: Duration = Duration::from_millis(200);

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        pass_on
            .after(EguiPreUpdateSet::ProcessInput)
            .before(EguiPreUpdateSet::BeginPass),
    );
}

fn pass_on(
    mut requests: MessageReader<ActionRequest>,
    mut inputs: Query<&mut EguiInput>,
    listening: Res<AccessibilityRequested>,
    alarm: Res<Alarm>,
) {
    for ActionRequest(request) in requests.read() {
        inputs.iter_mut().for_each(|mut input| {
            input
                .events
                .push(Event::AccessKitActionRequest(request.clone()))
        });
    }
    alarm.wake_in(listening.get().then_some(TIME_BETWEEN_LOOKS));
}
