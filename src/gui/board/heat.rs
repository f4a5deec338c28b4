//! The heatmap: how far it has faded in, which decides the squares' tints, and its figures.

use std::time::Instant;

use bevy::prelude::*;
use bevy::sprite::Anchor;
use bevy::window::RequestRedraw;
use bevy_egui::egui::vec2;

use super::canvas::{Canvas, Layer, SpriteParts};
use super::{BoardView, HeatLayer, Pointer};
use crate::chess::Square;
use crate::gui::shell::{Now, Step};
use crate::gui::theme::board::{FIGURE, HEAT_FADE, TILE_INSET, value_size};
use crate::gui::theme::to_bevy;
use crate::picture;

pub fn plugin(app: &mut App) {
    app.init_resource::<Fade>()
        .add_systems(Startup, spawn)
        .add_systems(
            Update,
            (
                fade.in_set(Step::Animate),
                (draw_chips, draw_values).in_set(Step::Draw),
            ),
        );
}

/// The background of a square's figure.
#[derive(Component)]
struct Chip(Square);

#[derive(Component)]
struct Value(Square);

fn spawn(mut commands: Commands, mut fonts: ResMut<Assets<Font>>) {
    let font = fonts.add(Font::from_bytes(picture::BOLD_FONT.to_vec()));
    for square in Square::ALL {
        commands.spawn((Chip(square), Sprite::default()));
        let font = TextFont {
            font: font.clone().into(),
            ..default()
        };
        commands.spawn((
            Value(square),
            Text2d::default(),
            font,
            TextColor(to_bevy(FIGURE[1])),
            Anchor::TOP_RIGHT,
        ));
    }
}

/// The state of the heatmap at one moment of a fade.
#[derive(Clone, PartialEq)]
pub struct HeatFrame {
    /// How visible the heatmap is, from 0 (the plain board) to 1.
    pub presence: f32,
    /// Each square's heat, from -1 to 1.
    pub heats: [f32; Square::NUM],
}

impl Default for HeatFrame {
    fn default() -> Self {
        Self::of(None)
    }
}

impl HeatFrame {
    fn of(layer: Option<&HeatLayer>) -> Self {
        Self {
            presence: f32::from(layer.is_some()),
            heats: Square::ALL
                .map(|square| layer.and_then(|layer| layer.heat(square)).unwrap_or(0.0)),
        }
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
    let heats =
        std::array::from_fn(|index| fade.from.heats[index].lerp(fade.to.heats[index], share));
    fade.now = HeatFrame {
        presence: fade.from.presence.lerp(fade.to.presence, share),
        heats,
    };
    redraw.write(RequestRedraw);
}

fn draw_chips(canvas: Canvas, pointer: Res<Pointer>, mut chips: Query<(&Chip, SpriteParts)>) {
    if !canvas.is_changed() && !pointer.is_changed() {
        return;
    }
    for (&Chip(square), parts) in &mut chips {
        let is_wanted = canvas.view.heat.as_ref().is_some_and(|layer| {
            layer.text(square, pointer.square).is_some()
                && (canvas.view.pieces.at(square).is_some() || !layer.labels_all)
        });
        canvas.place(
            parts,
            is_wanted
                .then(|| canvas.look(&canvas.art.chip, to_bevy(FIGURE[0]), square, Layer::Chip)),
        );
    }
}

fn draw_values(
    canvas: Canvas,
    pointer: Res<Pointer>,
    mut values: Query<(&Value, &mut Text2d, &mut TextFont, &mut Transform)>,
) {
    if !canvas.is_changed() && !pointer.is_changed() {
        return;
    }
    let (frame, layer) = (canvas.view.frame, canvas.view.heat.as_ref());
    let size = FontSize::Px(value_size(frame.square_size()) * canvas.layout.zoom);
    let margin = frame.square_size() * TILE_INSET;
    for (&Value(square), mut text, mut font, mut transform) in &mut values {
        let label = layer
            .and_then(|layer| layer.text(square, pointer.square))
            .unwrap_or_default();
        // Bevy lays text out again after any write, so only real changes are written.
        if text.0 != label {
            text.0 = label;
        }
        if font.font_size != size {
            font.font_size = size;
        }
        let corner = frame.square_rect(square).right_top() + vec2(-1.6 * margin, 1.1 * margin);
        transform.set_if_neq(canvas.transform(canvas.layout.on_pixel(corner), Layer::Value));
    }
}
