//! A heatmap as a picture that stands on its own.

use std::fmt::Write;

use super::heat_scale::{self, GUTTERS, Rgb};
use crate::chess::{BitBoard, File, Rank, Square};
use crate::eval::Heatmap;
use crate::words;

const SQUARE: usize = 80;
const LEFT: usize = 40;
const TOP: usize = 64;
const BOARD: usize = 8 * SQUARE;
const PAPER: Rgb = [0xff; 3];
const INK: Rgb = [0x1d, 0x20, 0x27];

fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn text(svg: &mut String, [x, y]: [usize; 2], size: usize, anchor: &str, color: Rgb, words: &str) {
    let words = words
        .replace(char::is_control, " ")
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;");
    _ = writeln!(
        svg,
        r#"<text x="{x}" y="{y}" font-size="{size}" text-anchor="{anchor}" fill="{}">{words}</text>"#,
        hex(color)
    );
}

fn rect(svg: &mut String, [x, y, width, height]: [usize; 4], radius: usize, fill: &str) {
    _ = writeln!(
        svg,
        r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="{fill}"/>"#
    );
}

/// With White at the bottom.
pub fn svg(map: &Heatmap, title: &str) -> String {
    let (width, height, scale) = (LEFT + BOARD + 96, TOP + BOARD + 40, map.scale());
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="Inter, sans-serif">"#
    ) + "\n";
    rect(&mut svg, [0, 0, width, height], 0, &hex(PAPER));
    text(&mut svg, [LEFT, 40], 20, "start", INK, title);
    for square in Square::ALL {
        let (x, y) = (
            LEFT + SQUARE * square.file() as usize,
            TOP + SQUARE * square.rank().flip() as usize,
        );
        rect(
            &mut svg,
            [x, y, SQUARE, SQUARE],
            0,
            &hex(GUTTERS[usize::from(BitBoard::DARK_SQUARES.has(square))]),
        );
        if let Some(value) = map.at(square) {
            let heat = value as f32 / scale as f32;
            rect(
                &mut svg,
                [x + 5, y + 5, SQUARE - 10, SQUARE - 10],
                6,
                &hex(heat_scale::color(heat)),
            );
            text(
                &mut svg,
                [x + SQUARE / 2, y + SQUARE / 2 + 6],
                18,
                "middle",
                heat_scale::ink(heat),
                &words::signed(value),
            );
        }
    }
    for (index, (file, rank)) in File::ALL
        .into_iter()
        .zip(Rank::ALL.into_iter().rev())
        .enumerate()
    {
        let along = index * SQUARE + SQUARE / 2;
        text(
            &mut svg,
            [LEFT + along, TOP + BOARD + 22],
            14,
            "middle",
            INK,
            &file.to_string(),
        );
        text(
            &mut svg,
            [LEFT - 14, TOP + along + 5],
            14,
            "middle",
            INK,
            &rank.to_string(),
        );
    }
    let stop = |step: i32| {
        format!(
            r#"<stop offset="{}%" stop-color="{}"/>"#,
            5 * step,
            hex(heat_scale::color(1.0 - step as f32 / 10.0))
        )
    };
    _ = writeln!(
        svg,
        r#"<linearGradient id="scale" x2="0" y2="1">{}</linearGradient>"#,
        (0..=20).map(stop).collect::<String>()
    );
    rect(
        &mut svg,
        [LEFT + BOARD + 16, TOP + 2 * SQUARE, 14, 4 * SQUARE],
        0,
        "url(#scale)",
    );
    for (value, y) in [
        (scale, 2 * SQUARE + 10),
        (0, 4 * SQUARE + 5),
        (-scale, 6 * SQUARE),
    ] {
        text(
            &mut svg,
            [LEFT + BOARD + 36, TOP + y],
            14,
            "start",
            INK,
            &words::signed(value),
        );
    }
    svg + "</svg>\n"
}
