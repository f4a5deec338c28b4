//! The few SVG elements that our pictures are made of.

use std::fmt::{Display, Write};

use super::heat_scale::Rgb;

pub const PAPER: Rgb = [0xff; 3];
pub const INK: Rgb = [0x1d, 0x20, 0x27];
pub const MUTED: Rgb = [0x5f, 0x66, 0x73];
pub const ACCENT: Rgb = [0x1f, 0x6c, 0xb8];

/// The elements that are within one rectangle of a picture.
pub struct Part {
    /// Its left, top, width and height.
    pub area: [usize; 4],
    pub elements: String,
}

/// A picture of that part alone.
pub fn of_part(Part { area, elements }: &Part) -> String {
    begin_at(*area, PAPER) + elements.as_str() + "</svg>\n"
}

/// Draws a whole picture that [`begin`] started within a rectangle of another.
pub fn inset(svg: &mut String, picture: &str, [x, y, width, height]: [f32; 4]) {
    if let Some((_, rest)) = picture.split_once(" viewBox") {
        _ = write!(
            svg,
            r#"<svg x="{x}" y="{y}" width="{width}" height="{height}" viewBox{rest}"#
        );
    }
}

pub fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// The start of a picture, with its background.
pub fn begin(width: usize, height: usize, paper: Rgb) -> String {
    begin_at([0, 0, width, height], paper)
}

fn begin_at(area @ [x, y, width, height]: [usize; 4], paper: Rgb) -> String {
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="{x} {y} {width} {height}" font-family="Inter, sans-serif">"#
    ) + "\n";
    rect(&mut svg, area, 0, &hex(paper));
    svg
}

pub fn text(
    svg: &mut String,
    [x, y]: [impl Display; 2],
    size: usize,
    anchor: &str,
    color: Rgb,
    words: &str,
) {
    let words = words
        .replace(
            |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'),
            " ",
        )
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;");
    _ = writeln!(
        svg,
        r#"<text x="{x:.1}" y="{y:.1}" font-size="{size}" text-anchor="{anchor}" fill="{}">{words}</text>"#,
        hex(color)
    );
}

pub fn rect(svg: &mut String, [x, y, width, height]: [usize; 4], radius: usize, fill: &str) {
    _ = writeln!(
        svg,
        r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="{fill}"/>"#
    );
}

/// A line through the points. `style` holds its attributes.
pub fn polyline(svg: &mut String, points: impl IntoIterator<Item = [f64; 2]>, style: &str) {
    let points: Vec<String> = points
        .into_iter()
        .map(|[x, y]| format!("{x:.1},{y:.1}"))
        .collect();
    _ = writeln!(svg, r#"<polyline points="{}" {style}/>"#, points.join(" "));
}

/// The size of type, up to `largest`, in which the words are likely to fit `width`.
pub fn size_to_fit(words: &str, width: usize, largest: usize) -> usize {
    (width * 9 / 5 / words.chars().count().max(1)).clamp(largest / 2, largest)
}
