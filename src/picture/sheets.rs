//! A worksheet, and a set of six tables, as pictures for a slide.

use super::heat_layer::{HeatLayer, Unit};
use super::svg::{self, ACCENT, INK, MUTED, PAPER, polyline, text};
use crate::ai::eval::{Centipawns, Heatmap};
use crate::ai::explain::worksheet::Worksheet;
use crate::chess::{Board, Square, notation};
use crate::language::moves;

/// Every row with its figures, and with its parts if all the rows have the same ones.
pub fn worksheet(title: &str, board: &Board, sheet: &Worksheet) -> String {
    const ROW: usize = 26;
    const COLUMN: usize = 130;
    let names = |row: &crate::ai::explain::worksheet::WorksheetRow| {
        row.parts
            .iter()
            .map(|part| part.name.to_string())
            .collect::<Vec<_>>()
    };
    let parts = sheet
        .rows
        .first()
        .map(names)
        .filter(|first| sheet.rows.iter().all(|row| names(row) == *first))
        .unwrap_or_default();
    let width = (144 + COLUMN * (sheet.headings.len() + parts.len())).max(800);
    let picture = &mut svg::begin(width, 144 + ROW * sheet.rows.len(), PAPER);
    text(
        picture,
        [24, 38],
        svg::size_to_fit(title, width - 48, 20),
        "start",
        INK,
        title,
    );
    let help = sheet.help.to_string();
    text(
        picture,
        [24, 64],
        svg::size_to_fit(&help, width - 48, 14),
        "start",
        MUTED,
        &help,
    );
    let mut line = |y: usize, color, name: &str, cells: &mut dyn Iterator<Item = String>| {
        text(picture, [24, y], 15, "start", color, name);
        for (column, cell) in (1..).zip(cells) {
            text(picture, [120 + COLUMN * column, y], 15, "end", color, &cell)
        }
        polyline(
            picture,
            [24, width - 24].map(|x| [x as f64, y as f64 + 8.0]),
            r##"stroke="#e4e4e4""##,
        );
    };
    line(
        104,
        MUTED,
        tr!(picture_move_column),
        &mut sheet
            .headings
            .iter()
            .map(ToString::to_string)
            .chain(parts.iter().cloned()),
    );
    for (place, row) in (1..).zip(&sheet.rows) {
        let cells = row
            .figures
            .iter()
            .chain(row.parts.iter().take(parts.len()).map(|part| &part.figure));
        line(
            104 + ROW * place,
            if place == 1 { ACCENT } else { INK },
            &moves::shown(&notation::san(board, row.pv[0])),
            &mut cells.map(ToString::to_string),
        );
    }
    format!("{picture}</svg>\n")
}

/// The maps in two rows, on one scale.
pub fn tables(title: &str, maps: &[Heatmap; 6], scale: Centipawns) -> String {
    const SQUARE: usize = 44;
    const PITCH: [usize; 2] = [8 * SQUARE + 40, 8 * SQUARE + 56];
    let width = 24 + 3 * PITCH[0];

    let picture = &mut svg::begin(width, 104 + 2 * PITCH[1], PAPER);
    text(
        picture,
        [32, 42],
        svg::size_to_fit(title, width - 64, 24),
        "start",
        INK,
        title,
    );
    text(
        picture,
        [32, 68],
        15,
        "start",
        MUTED,
        tr!(picture_tables_key),
    );
    for (index, map) in maps.iter().enumerate() {
        let left = 32 + index % 3 * PITCH[0];
        let top = 124 + index / 3 * PITCH[1];
        text(
            picture,
            [left, top - 10],
            18,
            "start",
            INK,
            &tr!(picture_table_title, side = map.color, piece = map.piece),
        );
        let layer = HeatLayer {
            unit: Unit::Entries,
            ..HeatLayer::of(map, scale)
        };
        for square in Square::ALL {
            let x = left + SQUARE * square.file() as usize;
            let y = top + SQUARE * square.rank().flip() as usize;
            super::board::heat_square(
                picture,
                [x, y, SQUARE],
                square,
                layer.color(square).unwrap_or_default(),
            );
            if let Some(figure) = layer.text(square, None) {
                text(
                    picture,
                    [x + SQUARE / 2, y + SQUARE / 2 + 5],
                    13,
                    "middle",
                    layer.ink(square),
                    &figure,
                );
            }
        }
    }
    format!("{picture}</svg>\n")
}
