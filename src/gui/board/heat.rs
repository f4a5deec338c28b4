//! The heatmap. Each square gets an opaque tile, so that a value has the same colour on light and dark
//! squares. The checker pattern shows between the tiles.

use std::time::Instant;

use bevy::prelude::*;
use bevy::sprite::Anchor;
use bevy::window::RequestRedraw;
use bevy_egui::egui::vec2;

use super::canvas::{Canvas, Layer, SpriteParts};
use super::{BoardView, HeatLayer};
use crate::chess::Square;
use crate::gui::shell::{Now, Step};
use crate::gui::theme::board::{HEAT_FADE, TILE_INSET, value_size};
use crate::picture::{self, heat_scale};

pub fn plugin(app: &mut App) {
    app.init_resource::<Fade>()
        .add_systems(Startup, spawn)
        .add_systems(
            Update,
            (
                fade.in_set(Step::Animate),
                (draw_tiles, draw_values).in_set(Step::Draw),
            ),
        );
}

#[derive(Component)]
enum Tile {
    Whole(Square),
    Chip(Square),
}

#[derive(Component)]
struct Value(Square);

fn spawn(mut commands: Commands, mut fonts: ResMut<Assets<Font>>) {
    let font = fonts.add(Font::from_bytes(picture::BOLD_FONT.to_vec()));
    for square in Square::ALL {
        commands.spawn((Tile::Whole(square), Sprite::default()));
        commands.spawn((Tile::Chip(square), Sprite::default()));
        let font = TextFont {
            font: font.clone().into(),
            ..default()
        };
        commands.spawn((Value(square), Text2d::default(), font, Anchor::TOP_RIGHT));
    }
}

/// The state of the heatmap at one moment of a fade.
#[derive(Clone, PartialEq)]
pub struct HeatFrame {
    /// How visible the heatmap is, from 0 (the plain board) to 1.
    pub presence: f32,
    /// Each square's heat from -1 to 1, and its tile's opacity.
    tiles: [Vec2; Square::NUM],
}

impl Default for HeatFrame {
    fn default() -> Self {
        Self {
            presence: 0.0,
            tiles: [Vec2::ZERO; Square::NUM],
        }
    }
}

impl HeatFrame {
    /// A tile that is disappearing keeps its colour from `before` while it fades out.
    fn of(layer: Option<&HeatLayer>, before: &Self) -> Self {
        let heat = |square| layer.and_then(|layer| layer.heat(square));
        let tile = |square| {
            heat(square).map_or(before.tiles[square as usize].with_y(0.0), |heat| {
                Vec2::new(heat, 1.0)
            })
        };
        Self {
            presence: f32::from(layer.is_some()),
            tiles: Square::ALL.map(tile),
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
    let wanted = HeatFrame::of(view.heat.as_ref(), &fade.to);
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
    let tiles =
        std::array::from_fn(|index| fade.from.tiles[index].lerp(fade.to.tiles[index], share));
    fade.now = HeatFrame {
        presence: fade.from.presence.lerp(fade.to.presence, share),
        tiles,
    };
    redraw.write(RequestRedraw);
}

fn draw_tiles(canvas: Canvas, fade: Res<Fade>, mut tiles: Query<(&Tile, SpriteParts)>) {
    if !canvas.is_changed() && !fade.is_changed() {
        return;
    }
    let view = &canvas.view;
    let has_long_value = |square| {
        view.heat
            .iter()
            .any(|layer| layer.labels[square as usize].is_some_and(|value| value.abs() >= 10))
    };
    for (tile, parts) in &mut tiles {
        let (square, image, layer, wanted) = match *tile {
            Tile::Whole(square) => (square, &canvas.art.tile, Layer::Tile, true),
            Tile::Chip(square) => (
                square,
                &canvas.art.chip,
                Layer::Chip,
                view.pieces.at(square).is_some() && has_long_value(square),
            ),
        };
        let [heat, opacity] = fade.now.tiles[square as usize].to_array();
        let color =
            Color::from(Srgba::from_u8_array_no_alpha(heat_scale::color(heat))).with_alpha(opacity);
        canvas.place(
            parts,
            (wanted && opacity > 0.0).then(|| canvas.look(image, color, square, layer)),
        );
    }
}

fn draw_values(
    canvas: Canvas,
    fade: Res<Fade>,
    mut values: Query<(
        &Value,
        &mut Text2d,
        &mut TextFont,
        &mut TextColor,
        &mut Transform,
    )>,
) {
    if !canvas.is_changed() && !fade.is_changed() {
        return;
    }
    let (frame, layer) = (canvas.view.frame, canvas.view.heat.as_ref());
    let size = FontSize::Px(value_size(frame.square_size()) * canvas.layout.zoom);
    let margin = frame.square_size() * TILE_INSET;
    for (&Value(square), mut text, mut font, mut color, mut transform) in &mut values {
        let label = layer
            .and_then(|layer| layer.text(square))
            .unwrap_or_default();
        // Bevy lays text out again after any write, so only real changes are written.
        if text.0 != label {
            text.0 = label;
        }
        if font.font_size != size {
            font.font_size = size;
        }
        let [heat, opacity] = fade.now.tiles[square as usize].to_array();
        color.set_if_neq(TextColor(
            Color::from(Srgba::from_u8_array_no_alpha(heat_scale::ink(heat))).with_alpha(opacity),
        ));
        let corner = frame.square_rect(square).right_top() + vec2(-1.6 * margin, 1.1 * margin);
        transform.set_if_neq(canvas.transform(canvas.layout.on_pixel(corner), Layer::Value));
    }
}
