//! The figures that a heatmap writes on its squares. Each letter is a sprite, so that a dragged piece can pass over
//! it. Bevy's own text would add megabytes to the program for these few letters.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::egui::{self, vec2};

use super::Pointer;
use super::art::{PILL_WIDTH, square_image};
use super::canvas::{Canvas, Layer, SpriteParts};
use super::view::BoardView;
use crate::chess::Square;
use crate::gui::shell::Step;
use crate::gui::theme::board::{ON_PILL, PILLS, TILE_INSET, value_size};
use crate::gui::theme::{from_rgb, to_bevy};
use crate::picture;
use bevy_egui::egui::Color32;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn)
        .add_systems(Update, (draw_chips, draw_letters).in_set(Step::Draw));
}

/// The background of a square's figure.
#[derive(Component)]
struct Chip(Square);

fn spawn(mut commands: Commands) {
    commands.spawn_batch(Square::ALL.map(|square| (Chip(square), Sprite::default())));
}

fn draw_chips(canvas: Canvas, pointer: Res<Pointer>, mut chips: Query<(&Chip, SpriteParts)>) {
    if !canvas.is_changed() && !pointer.is_changed() {
        return;
    }
    for (&Chip(square), parts) in &mut chips {
        let fill = pill(&canvas.view, square, pointer.square);
        canvas.place(
            parts,
            fill.map(|fill| {
                let mut look = canvas.look(&canvas.art.chip, to_bevy(fill), square, Layer::Chip);
                look.centre.y += lowering(&canvas.view, square);
                look
            }),
        );
    }
}

/// The background of a square's figure, if that needs one to stand out or to be read over a piece.
fn pill(view: &BoardView, square: Square, pointed: Option<Square>) -> Option<Color32> {
    let layer = view.heat.as_ref()?;
    layer.text(square, pointed)?;
    let sign = layer.values[square as usize].unwrap_or(0).signum();
    (view.pieces.at(square).is_some()
        || !(layer.labels_all || layer.unsafe_squares.has(square))
        || layer.marked.has(square))
    .then(|| PILLS[(sign + 1) as usize])
}

/// How far below the top of its square a figure goes. Over a piece it covers the foot, and leaves the head to be seen.
fn lowering(view: &BoardView, square: Square) -> f32 {
    let side = view.frame.square_size();
    match view.pieces.at(square) {
        Some(_) => (side * (1.0 - 1.5 * TILE_INSET) - 1.4 * value_size(side)).round(),
        None => 0.0,
    }
}

#[derive(Component)]
struct Letter;

/// The letters that have been rasterised at the present size.
#[derive(Default)]
struct Glyphs {
    /// The font's size, in pixels.
    size: f32,
    /// Each letter's image, and how many pixels it takes up along the line.
    drawn: HashMap<char, (Handle<Image>, f32)>,
}

impl Glyphs {
    fn get(&mut self, letter: char, images: &mut Assets<Image>) -> (Handle<Image>, f32) {
        let draw = || {
            let glyph = picture::glyph(letter, self.size);
            (images.add(square_image(glyph.rgba)), glyph.advance)
        };
        self.drawn.entry(letter).or_insert_with(draw).clone()
    }
}

fn draw_letters(
    mut commands: Commands,
    canvas: Canvas,
    pointer: Res<Pointer>,
    mut glyphs: Local<Glyphs>,
    mut images: ResMut<Assets<Image>>,
    mut sprites: Query<(Entity, &mut Sprite, &mut Transform), With<Letter>>,
) {
    if !canvas.is_changed() && !pointer.is_changed() {
        return;
    }
    let frame = canvas.view.frame;
    let layout = &canvas.layout;
    let size = value_size(frame.square_size()) * layout.pixels_per_point;
    if size != glyphs.size {
        *glyphs = Glyphs { size, ..default() };
    }
    let side = picture::glyph_side(size) as f32 / layout.pixels_per_point;
    let margin = frame.square_size() * TILE_INSET;
    let mut sprites = sprites.iter_mut();
    for square in Square::ALL {
        let layer = canvas.view.heat.as_ref();
        let label = layer.and_then(|layer| layer.text(square, pointer.square));
        let (Some(layer), Some(label)) = (layer, label) else {
            continue;
        };
        let mut pen = frame.square_rect(square).right_top() + vec2(-1.6 * margin, margin + 1.0);
        let mut ink = from_rgb(layer.ink(square));
        if pill(&canvas.view, square, pointer.square).is_some() {
            let width: f32 = label
                .chars()
                .map(|letter| glyphs.get(letter, &mut images).1.round())
                .sum();
            pen.x = frame.square_rect(square).right()
                - margin
                - (PILL_WIDTH * size - width) / layout.pixels_per_point / 2.0;
            pen.y += lowering(&canvas.view, square);
            ink = ON_PILL;
        }
        for letter in label.chars().rev() {
            let (image, advance) = glyphs.get(letter, &mut images);
            pen.x -= advance.round() / layout.pixels_per_point;
            let centre = layout.on_pixel(pen) + egui::Vec2::splat(side / 2.0);
            let place = canvas.transform(centre, Layer::Value);
            let wanted = Sprite {
                image,
                color: to_bevy(ink),
                custom_size: Some(Vec2::splat(side * layout.zoom)),
                ..default()
            };
            let Some((_, mut sprite, mut transform)) = sprites.next() else {
                commands.spawn((Letter, wanted, place));
                continue;
            };
            if (&sprite.image, sprite.color, sprite.custom_size)
                != (&wanted.image, wanted.color, wanted.custom_size)
            {
                *sprite = wanted;
            }
            transform.set_if_neq(place);
        }
    }
    for (spare, ..) in sprites {
        commands.entity(spare).despawn();
    }
}
