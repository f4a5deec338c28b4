//! The pace of a game between two AIs: the time between moves, pausing and stepping.

use std::time::Duration;

use bevy_egui::egui::Ui;

use crate::game::LiveGame;
use crate::gui::theme::GAP;
use crate::gui::widgets::{self, Button};

/// The slider's stops, in milliseconds per move, from slowest to fastest.
const STOPS_MS: [u64; 11] = [5000, 3000, 2000, 1500, 1000, 800, 600, 400, 250, 100, 0];

pub fn slider(ui: &mut Ui, pace: &mut Duration) {
    let last = (STOPS_MS.len() - 1) as f32;
    let text = if pace.is_zero() {
        "Pace: flat out".into()
    } else {
        format!("Pace: {} s a move", pace.as_secs_f32())
    };
    let stop = STOPS_MS
        .iter()
        .position(|&ms| Duration::from_millis(ms) <= *pace)
        .unwrap_or(0);
    if let Some(share) = widgets::labelled_slider(
        ui,
        &text,
        15.5 * GAP,
        stop as f32 / last,
        "From slow to flat out",
    ) {
        *pace = Duration::from_millis(STOPS_MS[(share * last).round() as usize]);
    }
}

fn has_more(live: &LiveGame) -> bool {
    live.is_viewing_past() || live.outcome().is_none()
}

pub fn pause_button(ui: &mut Ui, live: &mut LiveGame) {
    let text = if live.is_paused() && has_more(live) {
        "Resume"
    } else {
        "Pause"
    };
    if Button::new(text, "Pause or resume the game (Space)")
        .accented(true)
        .enabled(has_more(live))
        .clicked(ui)
    {
        live.set_paused(!live.is_paused());
    }
}

pub fn step_button(ui: &mut Ui, live: &mut LiveGame) {
    if Button::new("Step", "Show one more move, then pause")
        .enabled(has_more(live))
        .clicked(ui)
    {
        live.step();
    }
}
