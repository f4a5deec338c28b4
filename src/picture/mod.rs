//! Pictures that need no window: the piece set, the heatmap colours, and rasterising SVG.

pub mod animation;
pub mod board;
pub mod chart;
pub mod diagram;
pub mod heat_layer;
pub mod heat_scale;
pub mod pieces;
pub mod portraits;
pub mod sheets;
mod svg;

use std::path::Path;
use std::sync::Mutex;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Font, FontData, FontKey, FontResolver, Options, Resolvers, Tree};

use crate::text::system_fonts::SystemFonts;
use crate::text::words::quoted;

pub const STAR: &str = include_str!("../../assets/star.svg");
pub const REGULAR_FONT: &[u8] = include_bytes!("../../assets/fonts/Inter-Regular.otf");
pub const BOLD_FONT: &[u8] = include_bytes!("../../assets/fonts/Inter-SemiBold.otf");

/// Renders a square SVG at `side` pixels, as RGBA with straight alpha. On failure the image is transparent.
pub fn rasterise(svg: &str, side: u32) -> Vec<u8> {
    let tree = Tree::from_str(svg, &Options::default(), &Resolvers::default());
    pixels_of(tree.ok().as_ref(), side)
}

fn pixels_of(tree: Option<&Tree>, side: u32) -> Vec<u8> {
    let (Some(tree), Some(mut pixmap)) = (tree, Pixmap::new(side, side)) else {
        return vec![0; (side * side * 4) as usize];
    };
    let scale = side as f32 / tree.size().width();
    resvg::render(
        tree,
        Transform::from_scale(scale, scale),
        &mut pixmap.as_mut(),
    );
    let colors = pixmap.pixels().iter().map(|pixel| pixel.demultiply());
    colors
        .flat_map(|color| [color.red(), color.green(), color.blue(), color.alpha()])
        .collect()
}

/// One white letter of the bold font, at the left of a square that is as high as a line of text.
pub struct Glyph {
    pub rgba: Vec<u8>,
    /// How many pixels the letter takes up along the line.
    pub advance: f32,
}

/// The side of a glyph's square in pixels, for a font of `size` pixels.
pub fn glyph_side(size: f32) -> u32 {
    (1.25 * size).ceil().max(1.0) as u32
}

pub fn glyph(letter: char, size: f32) -> Glyph {
    let side = glyph_side(size);
    let baseline = (0.96 * size).round();
    let code = u32::from(letter);
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{side}" height="{side}">
        <text y="{baseline}" font-size="{size}" fill="white">&#{code};</text></svg>"#
    );
    let tree = parse(&svg, BOLD_FONT).ok();
    let room = tree.as_ref().and_then(|tree| tree.root().bounding_box());
    Glyph {
        rgba: pixels_of(tree.as_ref(), side),
        advance: room.map_or(0.0, |room| room.width()),
    }
}

/// Encodes a picture as PNG or SVG, according to the path's extension.
pub fn encode(path: &Path, svg: &str) -> Result<Vec<u8>, String> {
    match path
        .extension()
        .unwrap_or_default()
        .to_ascii_lowercase()
        .to_str()
    {
        Some("svg") => Ok(svg.into()),
        Some("png") => render(svg)?.encode_png().map_err(|error| error.to_string()),
        _ => Err(tr!(picture_wrong_ending, path = quoted(path))),
    }
}

fn parse(svg: &str, font: &'static [u8]) -> Result<Tree, String> {
    let resolvers = Resolvers {
        font: &OurTypeface(Mutex::default(), font),
        ..Resolvers::default()
    };
    Tree::from_str(svg, &Options::default(), &resolvers)
        .map_err(|error| tr!(picture_not_drawn, cause = error.to_string()))
}

/// Renders an SVG at its own size, with its text in the built-in font.
fn render(svg: &str) -> Result<Pixmap, String> {
    let tree = parse(svg, REGULAR_FONT)?;
    let size = tree.size().to_int_size();
    let mut pixmap = Pixmap::new(size.width(), size.height()).ok_or(tr!(picture_too_large))?;
    resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());
    Ok(pixmap)
}

/// Answers every request for a font with one that is built in, which has key 0. Letters that it lacks come
/// from the system's fonts, which are kept here.
struct OurTypeface(Mutex<SystemFonts>, &'static [u8]);

impl FontResolver for OurTypeface {
    fn select_font(&self, _: &Font) -> Option<FontKey> {
        Some(FontKey(0))
    }

    fn select_fallback(&self, letter: char, _: &Font, used: &[FontKey]) -> Option<FontKey> {
        let index = self.0.lock().ok()?.index_for(letter)?;
        Some(FontKey(index as u64 + 1)).filter(|key| !used.contains(key))
    }

    fn load(&self, FontKey(key): FontKey) -> Option<FontData> {
        let Some(index) = (key as usize).checked_sub(1) else {
            return Some(FontData::new(self.1, 0));
        };
        let font = self.0.lock().ok()?.borrowed.get(index)?.clone();
        Some(FontData::new(font.file, font.index))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_letter_of_a_figure_has_ink_and_a_point_is_narrower_than_a_digit() {
        for letter in "0123456789+−.=×lost".chars() {
            let glyph = glyph(letter, 13.0);
            assert!(glyph.rgba.chunks(4).any(|pixel| pixel[3] > 128), "{letter}");
            assert!((3.0..10.0).contains(&glyph.advance), "{letter}");
        }
        assert!(glyph('.', 13.0).advance < 0.6 * glyph('0', 13.0).advance);
    }
}
