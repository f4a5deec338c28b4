//! The board's images. They are rasterised again whenever the square size or the piece set changes, so that they stay sharp.

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use super::BoardView;
use crate::chess::{self, Piece};
use crate::gui::shell::{Layout, Step};
use crate::gui::theme::board::{TILE_INSET, TILE_RADIUS, value_size};
use crate::picture;
use crate::picture::pieces::PieceSet;

/// The width of the background of a figure, in the figure's font size.
pub const PILL_WIDTH: f32 = 3.7;

pub fn plugin(app: &mut App) {
    app.init_resource::<Art>()
        .add_systems(Update, redraw.in_set(Step::Animate));
}

/// Every image except the pieces and the star is white, so that a sprite's colour can tint it.
#[derive(Resource, Default)]
pub struct Art {
    pixels: u32,
    piece_set: PieceSet,
    pieces: [[Handle<Image>; Piece::NUM]; chess::Color::NUM],
    pub star: Handle<Image>,
    pub solid: Handle<Image>,
    /// The background of a heatmap value, which keeps it readable where it overlaps a piece.
    pub chip: Handle<Image>,
    pub hatch: Handle<Image>,
    pub outline: Handle<Image>,
    pub dot: Handle<Image>,
    pub ring: Handle<Image>,
    pub glow: Handle<Image>,
    pub disc: Handle<Image>,
}

impl Art {
    pub fn piece(&self, (color, piece): (chess::Color, Piece)) -> &Handle<Image> {
        &self.pieces[color as usize][piece as usize]
    }
}

pub fn square_image(rgba: Vec<u8>) -> Image {
    let side = (rgba.len() as u32 / 4).isqrt();
    let size = Extent3d {
        width: side,
        height: side,
        depth_or_array_layers: 1,
    };
    Image::new(
        size,
        TextureDimension::D2,
        rgba,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    )
}

fn redraw(
    view: Res<BoardView>,
    layout: Res<Layout>,
    mut art: ResMut<Art>,
    mut images: ResMut<Assets<Image>>,
) {
    let pixels = (view.frame.square_size() * layout.pixels_per_point).round() as u32;
    if (pixels, view.piece_set) == (art.pixels, art.piece_set) || pixels == 0 {
        return;
    }
    let mut image = |svg: &str| images.add(square_image(picture::rasterise(svg, pixels)));
    let pieces = chess::Color::ALL
        .map(|color| Piece::ALL.map(|piece| image(view.piece_set.svg(color, piece))));
    let star = image(picture::STAR);
    let side = view.frame.square_size();
    let hatch = image(&format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}"><path stroke="white" {}/></svg>"#,
        picture::board::hatch_path(side)
    ));
    let mut shape = |body: &str| {
        image(&format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" fill="white">{body}</svg>"#
        ))
    };
    let inset = (TILE_INSET * pixels as f32).round() / pixels as f32 * 100.0;
    let rounded = |inset: f32, radius: f32, style: &str| {
        let side = 100.0 - 2.0 * inset;
        format!(
            r#"<rect x="{inset}" y="{inset}" width="{side}" height="{side}" rx="{radius}" {style}/>"#
        )
    };
    let text = value_size(view.frame.square_size()) / view.frame.square_size() * 100.0;
    let radius = TILE_RADIUS * 100.0;
    let stroke = format!(
        r#"fill="none" stroke="white" stroke-width="{}""#,
        0.6 * inset
    );
    *art = Art {
        pixels,
        piece_set: view.piece_set,
        pieces,
        star,
        hatch,
        solid: Handle::default(),
        chip: shape(&format!(
            r#"<rect x="{}" y="{inset}" width="{}" height="{}" rx="{}"/>"#,
            100.0 - inset - PILL_WIDTH * text,
            PILL_WIDTH * text,
            1.4 * text,
            0.7 * text
        )),
        outline: shape(&rounded(inset * 0.45, radius, &stroke)),
        dot: shape(r#"<circle cx="50" cy="50" r="14"/>"#),
        ring: shape(
            r#"<circle cx="50" cy="50" r="45" fill="none" stroke="white" stroke-width="8"/>"#,
        ),
        glow: shape(
            r#"<radialGradient id="g"><stop offset="0.45" stop-color="white"/>
            <stop offset="1" stop-color="white" stop-opacity="0"/></radialGradient>
            <circle cx="50" cy="50" r="64" fill="url(#g)"/>"#,
        ),
        disc: shape(&rounded(2.0, 16.0, "")),
    };
}
