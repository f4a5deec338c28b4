//! Draws a board, with its heatmap and its pieces, as a standalone SVG picture.

use std::fmt::Write;

use super::heat_scale::{self, GUTTERS, Rgb};
use super::pieces::PieceSet;
use super::svg::{self, INK, PAPER, hex, rect, size_to_fit, text};
use crate::ai::eval::{Centipawns, Heatmap};
use crate::chess::{BitBoard, Color, File, PlacedPiece, Rank, Square};
use crate::text::words;

const SQUARE: usize = 80;
const LEFT: usize = 40;
const TOP: usize = 64;
const BOARD: usize = 8 * SQUARE;

const LAST_MOVE: &str = "#f5c51880";

#[derive(Clone)]
pub struct BoardDrawing {
    pub title: String,
    /// A few words on the right of the title, such as the last move.
    pub aside: String,
    /// What the heatmap shows.
    pub caption: String,
    pub last_move: BitBoard,
    /// Whether each square of the heatmap has its value written on it.
    pub has_figures: bool,
    /// The side at the bottom.
    pub orientation: Color,
    /// The squares' colours: light, then dark.
    pub checker: [Rgb; 2],
    pub pieces: Vec<PlacedPiece>,
    pub piece_set: PieceSet,
    /// Each square's value, and the value at the ends of the scale.
    pub heat: Option<([Option<Centipawns>; Square::NUM], Centipawns)>,
    /// The squares whose colour is faint.
    pub faded: BitBoard,
}

impl BoardDrawing {
    /// Makes an empty board, with White at the bottom.
    pub fn new(title: &str) -> Self {
        Self {
            title: title.into(),
            aside: String::new(),
            caption: String::new(),
            last_move: BitBoard::EMPTY,
            has_figures: true,
            orientation: Color::White,
            checker: GUTTERS,
            pieces: Vec::new(),
            piece_set: PieceSet::default(),
            heat: None,
            faded: BitBoard::EMPTY,
        }
    }

    pub fn set_map(&mut self, map: &Heatmap, scale: Centipawns) {
        self.heat = Some((Square::ALL.map(|square| map.safe_at(square)), scale));
        self.faded = map.seldom_seen;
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

pub fn svg(drawing: &BoardDrawing) -> String {
    let width = LEFT + BOARD + if drawing.heat.is_some() { 96 } else { LEFT };
    let height = TOP + BOARD + if drawing.caption.is_empty() { 40 } else { 72 };
    let mut svg = svg::begin(width, height, PAPER);
    let room = BOARD - if drawing.has_figures { 0 } else { 120 };
    text(
        &mut svg,
        [LEFT, 40],
        size_to_fit(&drawing.title, room, 20),
        "start",
        INK,
        &drawing.title,
    );
    text(&mut svg, [LEFT + BOARD, 40], 16, "end", INK, &drawing.aside);
    text(
        &mut svg,
        [LEFT, TOP + BOARD + 52],
        size_to_fit(&drawing.caption, BOARD + 80, 16),
        "start",
        INK,
        &drawing.caption,
    );
    for square in Square::ALL {
        let [x, y] = drawing.corner(square);
        rect(
            &mut svg,
            [x, y, SQUARE, SQUARE],
            0,
            &hex(drawing.checker[usize::from(BitBoard::DARK_SQUARES.has(square))]),
        );
        let value = drawing.heat.and_then(|(values, scale)| {
            values[square as usize].map(|value| {
                (
                    value,
                    heat_scale::faded(value as f32 / scale as f32, drawing.faded.has(square)),
                )
            })
        });
        if let Some((_, heat)) = value {
            rect(
                &mut svg,
                [x + 5, y + 5, SQUARE - 10, SQUARE - 10],
                6,
                &hex(heat_scale::color(heat)),
            );
        }
        if drawing.last_move.has(square) {
            rect(&mut svg, [x, y, SQUARE, SQUARE], 0, LAST_MOVE);
        }
        let value = if drawing.has_figures { value } else { None };
        for placed in drawing
            .pieces
            .iter()
            .filter(|placed| placed.square == square)
        {
            // On a square that shows a value, the piece is drawn smaller, to leave the corner free for it.
            let inset = if value.is_some() { 12 } else { 0 };
            let place = format!(
                r#"<svg x="{}" y="{}" width="{2}" height="{2}" "#,
                x + inset / 2,
                y + inset,
                SQUARE - inset
            );
            svg += &drawing
                .piece_set
                .svg(placed.color, placed.piece)
                .replacen("<svg ", &place, 1);
        }
        if let Some((value, heat)) = value {
            let (at, size, anchor) = if drawing.pieces.is_empty() {
                ([x + SQUARE / 2, y + SQUARE / 2 + 6], 18, "middle")
            } else {
                ([x + SQUARE - 8, y + 17], 12, "end")
            };
            text(
                &mut svg,
                at,
                size,
                anchor,
                heat_scale::ink(heat),
                &words::signed(value),
            );
        }
    }
    for (file, rank) in File::ALL.into_iter().zip(Rank::ALL) {
        let [x, y] = drawing.corner(Square::new(file, rank));
        text(
            &mut svg,
            [x + SQUARE / 2, TOP + BOARD + 22],
            14,
            "middle",
            INK,
            &file.to_string(),
        );
        text(
            &mut svg,
            [LEFT - 14, y + SQUARE / 2 + 5],
            14,
            "middle",
            INK,
            &rank.to_string(),
        );
    }
    if let Some((_, scale)) = drawing.heat {
        legend(&mut svg, scale);
    }
    svg + "</svg>\n"
}

fn legend(svg: &mut String, scale: Centipawns) {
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
    for (value, y) in [
        (scale, 2 * SQUARE + 10),
        (0, 4 * SQUARE + 5),
        (-scale, 6 * SQUARE),
    ] {
        text(
            svg,
            [LEFT + BOARD + 36, TOP + y],
            14,
            "start",
            INK,
            &words::signed(value),
        );
    }
}
