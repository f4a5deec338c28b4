//! Placing a sprite on a square, in the right layer and on whole pixels.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2};

use super::BoardView;
use super::art::Art;
use crate::chess::Square;
use crate::gui::shell::Layout;

/// The drawing order, from back to front.
#[derive(Clone, Copy)]
pub enum Layer {
    Square,
    Hatch,
    Outline,
    Check,
    Star,
    Ring,
    Dot,
    Fading,
    Piece,
    Chip,
    Value,
    Sliding,
    Veil,
    ChoiceDisc,
    Choice,
    Dragged,
}

/// The resources that every drawing system needs.
#[derive(SystemParam)]
pub struct Canvas<'w> {
    pub view: Res<'w, BoardView>,
    pub layout: Res<'w, Layout>,
    pub art: Res<'w, Art>,
}

/// The components of a sprite entity that drawing sets.
pub type SpriteParts = (
    &'static mut Sprite,
    &'static mut Transform,
    &'static mut Visibility,
);

/// A picture the size of a square, and where it goes.
pub struct Look {
    pub image: Handle<Image>,
    pub color: Color,
    pub centre: Pos2,
    pub layer: Layer,
}

impl Canvas<'_> {
    /// Whether anything has changed since this system last ran. If not, its sprites are still right.
    pub fn is_changed(&self) -> bool {
        self.view.is_changed() || self.layout.is_changed() || self.art.is_changed()
    }

    pub fn look(&self, image: &Handle<Image>, color: Color, square: Square, layer: Layer) -> Look {
        Look {
            image: image.clone(),
            color,
            centre: self.view.frame.centre(square),
            layer,
        }
    }

    pub fn transform(&self, point: Pos2, layer: Layer) -> Transform {
        let from_centre = (point - self.layout.window / 2.0).to_vec2() * self.layout.zoom;
        Transform::from_xyz(from_centre.x, -from_centre.y, f32::from(layer as u8))
    }

    /// Applies `look` to a sprite, or hides the sprite if `look` is `None`.
    pub fn place(
        &self,
        (mut sprite, mut transform, mut visibility): (Mut<Sprite>, Mut<Transform>, Mut<Visibility>),
        look: Option<Look>,
    ) {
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
        let side = self.view.frame.square_size();
        let size = Some(Vec2::splat(side * self.layout.zoom));
        let half = egui::Vec2::splat(side / 2.0);
        if (&sprite.image, sprite.color, sprite.custom_size) != (&image, color, size) {
            sprite.image = image;
            sprite.color = color;
            sprite.custom_size = size;
        }
        transform.set_if_neq(self.transform(self.layout.on_pixel(centre - half) + half, layer));
    }
}
