//! The board, as Bevy entities. The tab in view describes it in a [`BoardView`], and hears of the
//! pointer through [`Gesture`]s; nothing here knows whose game it is.

pub mod arrows;
mod art;
mod chooser;
mod heat;
mod marks;
mod motion;
mod pieces;
mod pointer;
pub mod rim;
mod view;

use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Color32, Pos2};

#[cfg(test)]
pub use pieces::Easel;
pub use pointer::{Gesture, Pointer};
pub use view::{HeatLayer, Placement, BoardView};

use super::layout::Layout;
use crate::chess::Square;

pub fn plugin(app: &mut App) {
    app.init_resource::<BoardView>()
        .add_plugins((
            art::plugin,
            pointer::plugin,
            heat::plugin,
            marks::plugin,
            pieces::plugin,
            chooser::plugin,
        ))
        .add_systems(Startup, |mut commands: Commands| {
            commands.spawn((
                Camera2d,
                Msaa::Off,
                Tonemapping::None,
                DebandDither::Disabled,
            ));
        });
}

/// What lies over what, from the bottom up.
#[derive(Clone, Copy)]
enum Layer {
    Square,
    Tile,
    Outline,
    Check,
    Ring,
    Dot,
    Leaving,
    Piece,
    Chip,
    Value,
    Sliding,
    Veil,
    ChoiceDisc,
    Choice,
    Dragged,
}

/// What every drawing system needs.
#[derive(SystemParam)]
struct Canvas<'w> {
    view: Res<'w, BoardView>,
    layout: Res<'w, Layout>,
    art: Res<'w, art::Art>,
}

/// The parts of a sprite entity that drawing sets.
type Stamp<'a> = (Mut<'a, Sprite>, Mut<'a, Transform>, Mut<'a, Visibility>);
type StampQuery = (
    &'static mut Sprite,
    &'static mut Transform,
    &'static mut Visibility,
);

/// A picture the size of a square, and where it goes.
struct Look {
    image: Handle<Image>,
    color: Color,
    centre: Pos2,
    layer: Layer,
}

impl Canvas<'_> {
    fn look(&self, image: &Handle<Image>, color: Color, square: Square, layer: Layer) -> Look {
        Look {
            image: image.clone(),
            color,
            centre: self.view.frame.centre(square),
            layer,
        }
    }

    fn transform(&self, point: Pos2, layer: Layer) -> Transform {
        let from_centre = (point - self.layout.window / 2.0).to_vec2() * self.layout.zoom;
        Transform::from_xyz(from_centre.x, -from_centre.y, f32::from(layer as u8))
    }

    /// Gives a sprite its look, with its pixels on the screen's, or hides it.
    fn stamp(&self, (mut sprite, mut transform, mut visibility): Stamp, look: Option<Look>) {
        visibility.set_if_neq(if look.is_some() {
            Visibility::Visible
        } else {
            Visibility::Hidden
        });
        let Some(Look {
            image,
            color,
            centre,
            layer,
        }) = look
        else {
            return;
        };
        let size = self.view.frame.square_size();
        let half = bevy_egui::egui::Vec2::splat(size / 2.0);
        (sprite.image, sprite.color, sprite.custom_size) =
            (image, color, Some(Vec2::splat(size * self.layout.zoom)));
        transform.set_if_neq(self.transform(self.layout.on_pixel(centre - half) + half, layer));
    }
}

pub fn paint(color: Color32) -> Color {
    Color::srgb_u8(color.r(), color.g(), color.b())
}
