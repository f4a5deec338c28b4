//! The colours of every heatmap, in both themes and in exported pictures. Orange and blue stay
//! apart under the common kinds of colour blindness.

pub type Rgb = [u8; 3];

const LOWEST: Rgb = [0xd6, 0x6a, 0x12];
const NEUTRAL: Rgb = [0xee, 0xee, 0xee];
const HIGHEST: Rgb = [0x22, 0x71, 0xbe];

/// A square that has no value, on a map that covers the board.
pub const BLANK: Rgb = [0xc4, 0xc7, 0xcd];
/// The width of a line of hatching, and the distance to the next along the square's edge, in points.
pub const HATCH_WIDTH: f32 = 0.7;
const HATCH_PITCH: f32 = 8.0;

/// The colour of `heat`, which runs from -1 to 1.
pub fn color(heat: f32) -> Rgb {
    let end = if heat < 0.0 { LOWEST } else { HIGHEST };
    // Most bonuses are small, and would barely show on a linear scale.
    let share = heat.abs().min(1.0).powf(0.8);
    [0, 1, 2]
        .map(|i| (f32::from(NEUTRAL[i]) * (1.0 - share) + f32::from(end[i]) * share).round() as u8)
}

/// A colour for text that can be read on `color(heat)`.
pub fn ink(heat: f32) -> Rgb {
    if heat > 0.8 {
        [0xff; 3]
    } else {
        [0x10, 0x12, 0x16]
    }
}

/// The heat to draw for a square, which is faint if little is known of that square.
pub(super) fn faded(heat: f32, is_seldom_seen: bool) -> f32 {
    if is_seldom_seen {
        0.15 * heat.clamp(-1.0, 1.0)
    } else {
        heat
    }
}

/// The colour of the hatching on a dark square. It is so thin and faint that the square keeps its colour.
pub fn hatch(fill: Rgb) -> Rgb {
    fill.map(|channel| (0.85 * f32::from(channel)).round() as u8)
}

/// The ends of each line of hatching in a square with this side, from its top left corner. A tiny square has none.
pub fn hatch_lines(side: f32) -> impl Iterator<Item = [[f32; 2]; 2]> {
    let count = (side / HATCH_PITCH).round() as u32;
    let lines = if count > 1 { 2 * count } else { 0 };
    (0..lines).map(move |line| {
        let along = (line as f32 + 0.5) * side / count as f32;
        let [near, far] = [(along - side).max(0.0), along.min(side)];
        [[near, far], [far, near]]
    })
}
