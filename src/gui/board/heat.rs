//! The cross-fade from one heatmap to the next.

use std::time::Instant;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::BoardView;
use crate::chess::Square;
use crate::gui::shell::{Now, Step};
use crate::gui::theme::board::HEAT_FADE;
use crate::gui::theme::from_rgb;
use crate::picture::heat_layer::HeatLayer;
use bevy_egui::egui::Color32;

pub fn plugin(app: &mut App) {
    app.init_resource::<Fade>()
        .add_systems(Update, fade.in_set(Step::Animate));
}

/// The heatmap at one moment of a fade: each square's colour, and how far that hides the board, from 0 to 1.
#[derive(Clone, PartialEq)]
pub struct HeatFrame(pub [(Color32, f32); Square::NUM]);

impl Default for HeatFrame {
    fn default() -> Self {
        Self::of(None)
    }
}

impl HeatFrame {
    fn of(layer: Option<&HeatLayer>) -> Self {
        Self(
            Square::ALL.map(|square| match layer.and_then(|layer| layer.color(square)) {
                Some(color) => (from_rgb(color), 1.0),
                None => (Color32::WHITE, 0.0),
            }),
        )
    }
}

#[derive(Resource, Default)]
pub struct Fade {
    from: HeatFrame,
    to: HeatFrame,
    pub now: HeatFrame,
    began: Option<Instant>,
}

fn fade(
    view: Res<BoardView>,
    now: Res<Now>,
    mut fade: ResMut<Fade>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let wanted = HeatFrame::of(view.heat.as_ref());
    if wanted != fade.to {
        *fade = Fade {
            from: fade.now.clone(),
            to: wanted,
            now: fade.now.clone(),
            began: (!view.reduced_motion).then_some(now.0),
        };
    }
    let share = fade
        .began
        .map_or(1.0, |began| (now.0 - began).div_duration_f32(HEAT_FADE));
    if share >= 1.0 {
        if fade.now != fade.to {
            fade.now = fade.to.clone();
        }
        return;
    }
    fade.now = HeatFrame(std::array::from_fn(|index| {
        let (before, cover_before) = fade.from.0[index];
        let (after, cover_after) = fade.to.0[index];
        let cover = cover_before.lerp(cover_after, share);
        // A square that is coming or going keeps the one colour that it has.
        (
            before.lerp_to_gamma(after, share * cover_after / cover.max(f32::EPSILON)),
            cover,
        )
    }));
    redraw.write(RequestRedraw);
}
