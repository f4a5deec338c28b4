//! The pace of a game between two AIs: the time between moves, pausing and stepping.

use std::time::Duration;

use bevy_egui::egui::Ui;

use crate::game::LiveGame;
use crate::gui::theme::{Face, GAP};
use crate::gui::widgets::{self, Button};
use crate::text::words;

/// The slider's stops, in milliseconds per move, from slowest to fastest.
const STOPS_MS: [u64; 11] = [5000, 3000, 2000, 1500, 1000, 800, 600, 400, 250, 100, 0];

fn in_words(pace: Duration) -> String {
    if pace.is_zero() {
        tr!(board_pace_flat_out).into()
    } else {
        let seconds = words::typeset(&pace.as_secs_f32().to_string());
        tr!(board_pace, seconds)
    }
}

pub fn slider(ui: &mut Ui, pace: &mut Duration) {
    let last = (STOPS_MS.len() - 1) as f32;
    let text = in_words(*pace);
    let widest = STOPS_MS
        .into_iter()
        .map(|ms| widgets::text_width(ui, &in_words(Duration::from_millis(ms)), Face::Small))
        .fold(0.0, f32::max);
    let stop = STOPS_MS
        .iter()
        .position(|&ms| Duration::from_millis(ms) <= *pace)
        .unwrap_or(0);
    if let Some(share) = widgets::labelled_slider(
        ui,
        &text,
        widest + GAP / 2.0,
        stop as f32 / last,
        tr!(board_pace_tip),
    ) {
        *pace = Duration::from_millis(STOPS_MS[(share * last).round() as usize]);
    }
}

fn has_more(live: &LiveGame) -> bool {
    live.is_viewing_past() || live.outcome().is_none()
}

pub fn pause_button(ui: &mut Ui, live: &mut LiveGame) {
    let text = if live.is_paused() && has_more(live) {
        tr!(board_resume)
    } else {
        tr!(common_pause)
    };
    if Button::new(text, tr!(board_pause_tip))
        .accented(true)
        .enabled(has_more(live))
        .clicked(ui)
    {
        live.set_paused(!live.is_paused());
    }
}

pub fn step_button(ui: &mut Ui, live: &mut LiveGame) {
    if Button::new(tr!(board_step), tr!(board_step_tip))
        .enabled(has_more(live))
        .clicked(ui)
    {
        live.step();
    }
}
