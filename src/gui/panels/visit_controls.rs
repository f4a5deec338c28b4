//! The controls that take a Monte Carlo tree search through its visits.

use bevy_egui::egui::{Align, Layout, Ui};

use crate::gui::theme::GAP;
use crate::gui::widgets::{self, Button};

pub const MOST: u32 = 10_000;

/// The visits in a running search's next frame, unless it has reached the end.
pub fn next(visits: u32) -> Option<u32> {
    (visits < MOST).then(|| (visits + 1 + visits / 10).min(MOST))
}

/// Returns the number of visits to go to. The slider's scale is logarithmic.
pub fn show(ui: &mut Ui, visits: u32, is_running: &mut bool) -> Option<u32> {
    let controls = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = GAP / 2.0;
        let run = Button::new(
            if *is_running {
                tr!(common_pause)
            } else {
                tr!(tree_run)
            },
            tr!(tree_run_tip),
        )
        .width(8.0 * GAP)
        .clicked(ui);
        let step = Button::new(tr!(tree_step), tr!(tree_visit_tip))
            .width(8.0 * GAP)
            .clicked(ui);
        let share = widgets::slider(
            ui,
            (visits as f32).ln() / (MOST as f32).ln(),
            tr!(tree_visits_slider),
        );
        let chosen = share
            .map(|share| (MOST as f32).powf(share).round() as u32)
            .or(step.then_some(visits + 1));
        *is_running = (*is_running ^ run) && chosen.is_none();
        chosen.or((run && *is_running && visits >= 800).then_some(1))
    };
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), controls)
            .inner
    })
    .inner
}
