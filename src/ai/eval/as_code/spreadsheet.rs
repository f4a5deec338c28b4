//! Finding tables in CSV, or in rows of numbers with only spaces between them.

use super::Find;
use super::label::TableLabel;
use crate::chess::{Piece, Square};
use crate::text::csv::Rows;

/// A row's name, which is all its words but the letters of a heading such as `a,b,c`, and its numbers.
fn split(fields: &[&str]) -> (TableLabel, Vec<f64>) {
    let mut words = Vec::new();
    let mut numbers = Vec::new();
    for item in fields.iter().flat_map(|field| field.split_whitespace()) {
        // Where semicolons part the fields, a comma is the decimal point.
        match item.trim_end_matches(',').replace(',', ".").parse::<f64>() {
            Ok(number) if number.is_finite() => numbers.push(number),
            _ => words.push(item),
        }
    }
    words.retain(|word| {
        word.len() > 1
            || !numbers.is_empty()
            || fields.iter().filter(|field| !field.is_empty()).count() == 1
    });
    (TableLabel::of(&words.join(" ")), numbers)
}

pub fn finds(text: &str) -> Vec<Find> {
    let Ok(mut rows) = Rows::new(text.as_bytes()) else {
        return Vec::new();
    };
    let mut finds = Vec::new();
    let mut heading = TableLabel::default();
    // The rows of the table that is being read, each with its rank if it is given.
    let mut table: Vec<(Option<f64>, Vec<f64>)> = Vec::new();
    while let Ok(Some((line, fields))) = rows.next() {
        let (label, numbers) = split(&fields);
        let is_new =
            (label.piece, label.stage) != (heading.piece, heading.stage) && label.says_anything();
        if is_new {
            finish(&mut table, &heading, line as usize - 1, &mut finds);
            heading = label.clone();
        }
        let mut add = |numbers: &[f64]| {
            finds.push(Find {
                label: heading.clone(),
                line: line as usize,
                numbers: numbers.into(),
            })
        };
        let is_rank = |number: f64| (1.0..=8.0).contains(&number);
        match numbers[..] {
            [value] if heading.piece.is_some() && label.says_anything() => add(&[value]),
            [value, rank, ref row @ ..] if row.len() == 8 && is_rank(rank) => {
                add(&[value]);
                table.push((Some(rank), row.into()));
            }
            [rank, ref row @ ..] if row.len() == 8 && is_rank(rank) => {
                table.push((Some(rank), row.into()))
            }
            [value, ref all @ ..] if all.len() == Square::NUM => {
                [&[value], all].into_iter().for_each(add)
            }
            _ if numbers.len() == Square::NUM => add(&numbers),
            _ if (7..=9).contains(&numbers.len()) && label.strange_words == 0 => {
                table.push((None, numbers))
            }
            _ => {}
        }
        if table.len() == 8 {
            finish(&mut table, &heading, line as usize, &mut finds);
        }
    }
    finish(&mut table, &heading, text.lines().count(), &mut finds);
    if finds.len() == Piece::NUM && finds.iter().all(|find| find.label.piece.is_none()) {
        for (Find { label, .. }, piece) in finds.iter_mut().zip(Piece::ALL) {
            label.piece = Some(piece);
            label.is_guessed = true;
        }
    }
    finds
}

fn finish(
    table: &mut Vec<(Option<f64>, Vec<f64>)>,
    label: &TableLabel,
    last_line: usize,
    finds: &mut Vec<Find>,
) {
    let mut rows = std::mem::take(table);
    if rows.len() == 8 || (rows.len() > 1 && label.piece.is_some()) {
        rows.sort_by(|a, b| b.0.unwrap_or(0.0).total_cmp(&a.0.unwrap_or(0.0)));
        let line = (last_line + 1).saturating_sub(rows.len());
        finds.push(Find {
            label: label.clone(),
            line,
            numbers: rows.into_iter().flat_map(|(_, row)| row).collect(),
        });
    }
}
