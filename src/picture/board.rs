//! Draws a board, with its heatmap and its pieces, as a standalone SVG picture.

use std::fmt::Write;

use super::heat_layer::HeatLayer;
use super::heat_scale::{self, Rgb};
use super::pieces::PieceSet;
use super::svg::{self, INK, PAPER, Part, hex, rect, size_to_fit, text};
use crate::chess::{BitBoard, Color, File, PlacedPiece, Rank, Square};

const SQUARE: usize = 80;
const LEFT: usize = 40;
const TOP: usize = 64;
const BOARD: usize = 8 * SQUARE;
/// The room for the words on the right of the title.
const ASIDE: usize = 120;

const LAST_MOVE: &str = "#f5c518";
const CHECK: &str = "#e8231a";
/// The colours of the light and the dark squares.
pub const WOOD: [Rgb; 2] = [[0xeb, 0xe0, 0xc8], [0xab, 0x8b, 0x68]];

#[derive(Clone)]
pub struct BoardDrawing {
    pub title: String,
    /// A few words on the right of the title, such as the last move.
    pub aside: String,
    /// What the heatmap shows.
    pub caption: String,
    pub last_move: BitBoard,
    /// The square of a king that is in check.
    pub check: Option<Square>,
    /// The side at the bottom.
    pub orientation: Color,
    /// The squares' colours: light, then dark.
    pub checker: [Rgb; 2],
    pub pieces: Vec<PlacedPiece>,
    pub piece_set: PieceSet,
    pub heat: Option<HeatLayer>,
}

impl BoardDrawing {
    /// Makes an empty board, with White at the bottom.
    pub fn new(title: &str) -> Self {
        Self {
            title: title.into(),
            aside: String::new(),
            caption: String::new(),
            last_move: BitBoard::EMPTY,
            check: None,
            orientation: Color::White,
            checker: WOOD,
            pieces: Vec::new(),
            piece_set: PieceSet::default(),
            heat: None,
        }
    }

    /// The picture's width and height.
    pub fn size(&self) -> [usize; 2] {
        size(self.heat.is_some(), !self.caption.is_empty())
    }

    fn corner(&self, square: Square) -> [usize; 2] {
        let square = if self.orientation == Color::White {
            square
        } else {
            square.flip_file().flip_rank()
        };
        [
            LEFT + SQUARE * square.file() as usize,
            TOP + SQUARE * square.rank().flip() as usize,
        ]
    }
}

/// The width and height of a picture that has room for these.
pub fn size(legend: bool, caption: bool) -> [usize; 2] {
    [
        LEFT + BOARD + if legend { 96 } else { LEFT },
        TOP + BOARD + if caption { 72 } else { 40 },
    ]
}

pub fn svg(drawing: &BoardDrawing) -> String {
    let size @ [width, height] = drawing.size();
    let mut svg = svg::begin(width, height, PAPER);
    svg.extend(parts(drawing, size).into_iter().map(|part| part.elements));
    svg + "</svg>\n"
}

/// The margins and the squares, which together fill a picture of this size.
pub fn parts(drawing: &BoardDrawing, [width, height]: [usize; 2]) -> Vec<Part> {
    let [right, bottom] = [LEFT + BOARD, TOP + BOARD];
    let [
        mut title,
        mut aside,
        mut ranks,
        mut scale,
        mut files,
        mut caption,
    ] = [const { String::new() }; 6];
    let room = BOARD - if drawing.aside.is_empty() { 0 } else { ASIDE };
    text(
        &mut title,
        [LEFT, 40],
        size_to_fit(&drawing.title, room, 20),
        "start",
        INK,
        &drawing.title,
    );
    text(&mut aside, [right, 40], 16, "end", INK, &drawing.aside);
    let size = size_to_fit(&drawing.caption, BOARD + 80, 16);
    text(
        &mut caption,
        [LEFT, bottom + 52],
        size,
        "start",
        INK,
        &drawing.caption,
    );
    for (file, rank) in File::ALL.into_iter().zip(Rank::ALL) {
        let [x, y] = drawing.corner(Square::new(file, rank));
        text(
            &mut files,
            [x + SQUARE / 2, bottom + 22],
            14,
            "middle",
            INK,
            &file.to_string(),
        );
        text(
            &mut ranks,
            [LEFT - 14, y + SQUARE / 2 + 5],
            14,
            "middle",
            INK,
            &rank.to_string(),
        );
    }
    if let Some(layer) = &drawing.heat {
        legend(&mut scale, layer);
    }
    let margins = [
        ([0, 0, right - ASIDE, TOP], title),
        ([right - ASIDE, 0, width + ASIDE - right, TOP], aside),
        ([0, TOP, LEFT, BOARD], ranks),
        ([right, TOP, width - right, BOARD], scale),
        ([0, bottom, width, 30], files),
        ([0, bottom + 30, width, height - bottom - 30], caption),
    ];
    let squares = Square::ALL.map(|square| {
        let [x, y] = drawing.corner(square);
        let mut elements = String::new();
        draw_square(&mut elements, drawing, square);
        ([x, y, SQUARE, SQUARE], elements)
    });
    margins
        .into_iter()
        .chain(squares)
        .map(|(area, elements)| Part { area, elements })
        .collect()
}

fn draw_square(svg: &mut String, drawing: &BoardDrawing, square: Square) {
    let [x, y] = drawing.corner(square);
    let heat = drawing.heat.as_ref();
    let color = heat.and_then(|layer| layer.color(square));
    match color {
        Some(color) => heat_square(svg, [x, y, SQUARE], square, color),
        None => rect(
            svg,
            [x, y, SQUARE, SQUARE],
            0,
            &hex(drawing.checker[usize::from(BitBoard::DARK_SQUARES.has(square))]),
        ),
    }
    if drawing.last_move.has(square) {
        let style = match color {
            Some(_) => format!(r#"fill="none" stroke="{LAST_MOVE}" stroke-width="3""#),
            None => format!(r#"fill="{LAST_MOVE}" fill-opacity="0.5""#),
        };
        let inset = if color.is_some() { 2 } else { 0 };
        _ = writeln!(
            svg,
            r#"<rect x="{}" y="{}" width="{2}" height="{2}" {style}/>"#,
            x + inset,
            y + inset,
            SQUARE - 2 * inset
        );
    }
    if drawing.check == Some(square) {
        let radius = SQUARE / 2;
        _ = writeln!(
            svg,
            r#"<circle cx="{}" cy="{}" r="{radius}" fill="{CHECK}" fill-opacity="0.7"/>"#,
            x + radius,
            y + radius
        );
    }
    let figure = heat.and_then(|layer| Some((layer.text(square, None)?, layer.ink(square))));
    if let Some(placed) = drawing.pieces.iter().find(|placed| placed.square == square) {
        // On a square that shows a value, the piece is drawn smaller, to leave the corner free for it.
        let inset = if figure.is_some() { 12 } else { 0 };
        let place = format!(
            r#"<svg x="{}" y="{}" width="{2}" height="{2}" "#,
            x + inset / 2,
            y + inset,
            SQUARE - inset
        );
        *svg += &drawing
            .piece_set
            .svg(placed.color, placed.piece)
            .replacen("<svg ", &place, 1);
    }
    match figure {
        Some((figure, ink)) if drawing.pieces.is_empty() => text(
            svg,
            [x + SQUARE / 2, y + SQUARE / 2 + 6],
            18,
            "middle",
            ink,
            &figure,
        ),
        Some((figure, ink)) => text(svg, [x + SQUARE - 6, y + 16], 12, "end", ink, &figure),
        None => {}
    }
}

/// Draws one square of a heatmap, hatched if it is a dark one.
pub(super) fn heat_square(svg: &mut String, [x, y, side]: [usize; 3], square: Square, color: Rgb) {
    rect(svg, [x, y, side, side], 0, &hex(color));
    if BitBoard::DARK_SQUARES.has(square) {
        _ = writeln!(
            svg,
            r#"<path transform="translate({x} {y})" stroke="{}" {}/>"#,
            hex(heat_scale::hatch(color)),
            hatch_path(side as f32)
        );
    }
}

/// A white square with its hatching, to be tinted.
pub fn hatched_square(side: f32) -> String {
    let stroke = hex(heat_scale::hatch([0xff; 3]));
    let lines = hatch_path(side);
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}"><rect width="{side}" height="{side}" fill="white"/><path stroke="{stroke}" {lines}/></svg>"#
    )
}

/// The attributes of an SVG path that hatches a square with this side.
pub fn hatch_path(side: f32) -> String {
    let lines: String = heat_scale::hatch_lines(side)
        .map(|[[x, y], [to_x, to_y]]| format!("M{x:.1} {y:.1}L{to_x:.1} {to_y:.1}"))
        .collect();
    format!(r#"d="{lines}" stroke-width="{}""#, heat_scale::HATCH_WIDTH)
}

fn legend(svg: &mut String, layer: &HeatLayer) {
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
        svg,
        [LEFT + BOARD + 16, TOP + 2 * SQUARE, 14, 4 * SQUARE],
        0,
        "url(#scale)",
    );
    for (mark, y) in layer
        .legend()
        .iter()
        .zip([2 * SQUARE + 10, 4 * SQUARE + 5, 6 * SQUARE])
    {
        text(svg, [LEFT + BOARD + 36, TOP + y], 14, "start", INK, mark);
    }
}
