//! What bevy_egui 0.42 leaves undone for screen readers: passing their presses on to egui, and
//! describing the controls only while one is listening.

use std::time::Duration;

use bevy::a11y::{AccessibilityRequested, ActionRequest};
use bevy::prelude::*;
use bevy_egui::egui::Event;
use bevy_egui::{EguiContext, EguiInput, EguiPreUpdateSet};

use crate::gui::shell::Alarm;

/// Its requests do not wake the window, so while one is listening the window looks for them.
const TIME_BETWEEN_LOOKS: Duration = Duration::from_millis(200);

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (pass_on, describe_on_request)
            .after(EguiPreUpdateSet::ProcessInput)
            .before(EguiPreUpdateSet::BeginPass),
    );
}

/// Building the accessibility tree is a good share of egui's work in a frame.
fn describe_on_request(
    listening: Res<AccessibilityRequested>,
    mut contexts: Query<&mut EguiContext>,
) {
    for mut context in &mut contexts {
        if listening.get() {
            context.get_mut().enable_accesskit();
        } else {
            context.get_mut().disable_accesskit();
        }
    }
}

fn pass_on(
    mut requests: MessageReader<ActionRequest>,
    mut inputs: Query<&mut EguiInput>,
    listening: Res<AccessibilityRequested>,
    alarm: Res<Alarm>,
) {
    for ActionRequest(request) in requests.read() {
        for mut input in inputs.iter_mut() {
            input
                .events
                .push(Event::AccessKitActionRequest(request.clone()))
        }
    }
    alarm.wake_in(listening.get().then_some(TIME_BETWEEN_LOOKS));
}
