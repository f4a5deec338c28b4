//! Tables as a TOML file that a person can read and edit. `docs/using/tables.md` describes the format.

use std::fmt;
use std::path::Path;

use toml::{Table, Value};

use super::as_code::{self, FirstRank, Overrides};
use super::table_set::{Grid, LARGEST};
use super::{Centipawns, Endings, PHASED, TableSet, Tables, weighted};
use crate::chess::{BitBoard, Piece, Square, names};
use crate::text::words::quoted;
use crate::text::{self, decode, version, words};

/// Version 2 added terms, and the squares that a fit has seldom seen. A set that has neither is written as version 1, which every release reads.
const FORMAT_VERSION: i64 = 2;
const HEADING: &str = "# Piece-square tables for Paper Machine, in hundredths of a pawn.";
const MAX_MEGABYTES: u64 = 1;
const PIECE_KEYS: [&str; 6] = [
    "value",
    "squares",
    "endgame_value",
    "endgame_squares",
    "seldom_seen",
    "endgame_seldom_seen",
];

/// Tables with the file that they came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TablesFile {
    /// The path is absolute, so that a saved player finds the same file from any folder.
    pub path: String,
    pub label: String,
    pub tables: Tables,
    /// What was missing or guessed, if the file is another program's code.
    pub notes: Vec<String>,
}

impl TablesFile {
    /// Makes a label from a file's name: `my-tables.toml` gives "My tables".
    pub fn label_for(path: &Path) -> String {
        words::capitalised(
            &path
                .file_stem()
                .unwrap_or_default()
                .to_string_lossy()
                .replace(['-', '_'], " "),
        )
    }

    /// A label as the user reads it. One that the program gave, such as "My tables 2", is translated.
    pub fn shown_label(label: &str) -> String {
        text::names::tables(label)
    }

    pub fn new(path: &Path, tables: Tables) -> Self {
        let label = Self::label_for(path);
        Self {
            path: std::path::absolute(path)
                .as_deref()
                .unwrap_or(path)
                .to_string_lossy()
                .into(),
            label,
            tables,
            notes: Vec::new(),
        }
    }

    pub fn read(path: &Path) -> Result<Self, String> {
        Self::read_from(path, Overrides::default())
    }

    /// Reads one of our own files, or finds the tables in any other.
    pub fn read_from(path: &Path, overrides: Overrides) -> Result<Self, String> {
        let text = Self::text(path)?;
        let reading = match Self::is_own_format(&text) {
            true => parse(&text).map(|mut tables| {
                if overrides.first_rank == Some(FirstRank::First) {
                    let grids = tables
                        .opening
                        .grids
                        .iter_mut()
                        .chain(&mut tables.endgame.grids);
                    for grid in grids {
                        grid.reverse();
                    }
                }
                (tables, Vec::new())
            }),
            false => {
                as_code::read(&text, overrides, None).map(|reading| (reading.tables, reading.notes))
            }
        };
        let (tables, notes) = reading
            .map_err(|cause| tr!(evaluators_file_has_mistake, path = quoted(path), cause))?;
        Ok(Self {
            notes,
            ..Self::new(path, tables)
        })
    }

    pub fn text(path: &Path) -> Result<String, String> {
        decode::read(path, MAX_MEGABYTES).map_err(|error| {
            tr!(
                evaluators_cannot_read,
                path = quoted(path),
                cause = error.to_string()
            )
        })
    }

    /// Whether a text is meant for a tables file of ours, even if it has a mistake.
    pub fn is_own_format(text: &str) -> bool {
        let is_section = |line: &str| {
            Piece::ALL.iter().any(|&piece| {
                line.trim()
                    .starts_with(&format!("[{}]", names::piece_key(piece)))
                    && !line.contains('=')
            })
        };
        parse(text).is_ok()
            || text.starts_with(HEADING)
            || text
                .lines()
                .any(|line| is_section(line) || line.starts_with("[[term]]"))
    }
}

pub fn parse(text: &str) -> Result<Tables, String> {
    parse_over(text, None)
}

/// Reads a text that may have only some of the pieces. The others are as in `tables`.
pub fn parse_onto(text: &str, tables: Tables) -> Result<Tables, String> {
    parse_over(text, Some(tables))
}

fn parse_over(text: &str, below: Option<Tables>) -> Result<Tables, String> {
    // Word processors and old editors change minus signs, spaces and line ends, so change them back. A file that is sound
    // as it is may have such characters in a script's comments, and those are left alone.
    let mended = text
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace(['−', '–', '—', '‐', '‑'], "-")
        .replace(['\u{a0}', '\u{feff}', '\u{200b}', '\u{1a}'], " ");
    version::check(version::in_toml(&mended), FORMAT_VERSION as u32)
        .map_err(|newer| newer.to_string())?;
    let file: Table = text
        .parse()
        .or_else(|_| mended.parse())
        .map_err(|error| syntax_error(&mended, &error))?;
    if !matches!(
        file.get("version"),
        None | Some(Value::Integer(1..=FORMAT_VERSION))
    ) {
        return Err(tr!(evaluators_bad_version, latest = FORMAT_VERSION));
    }
    refuse_unknown(
        &file,
        &[
            &["version", "bare_king", "endings", "base", "term"],
            &Piece::ALL.map(names::piece_key)[..],
        ]
        .concat(),
    )?;
    let switch = |key: &str| {
        file.get(key)
            .map_or(Some(false), Value::as_bool)
            .ok_or_else(|| tr!(evaluators_bad_switch, key))
    };
    let endings = match (switch("bare_king")?, switch("endings")?) {
        (_, true) => Endings::All,
        (true, false) => Endings::BareKing,
        (false, false) => Endings::Nothing,
    };
    let may_lack_pieces = file.contains_key("base") || below.is_some();
    let base = match file.get("base").map(Value::as_str) {
        None if let Some(below) = below => below,
        None | Some(Some("material")) => Tables::plain(TableSet::BLANK),
        Some(Some("pst")) => Tables::plain(PHASED.opening.clone()),
        Some(Some("phased")) => PHASED.clone(),
        Some(_) => return Err(tr!(evaluators_bad_base).into()),
    };
    let has_endings = file.contains_key("bare_king") || file.contains_key("endings");
    let mut tables = Tables {
        endings: if has_endings { endings } else { base.endings },
        terms: file
            .get("term")
            .map_or(Ok(base.terms.clone()), weighted::file::read)?,
        ..base
    };
    for piece in Piece::ALL {
        let name = names::piece_key(piece);
        if may_lack_pieces && !file.contains_key(name) {
            continue;
        }
        let section = file
            .get(name)
            .and_then(Value::as_table)
            .ok_or_else(|| tr!(evaluators_no_section, section = name))?;
        read_piece(section, piece, &mut tables)
            .map_err(|cause| tr!(evaluators_in_section, section = name, cause))?;
    }
    Ok(tables)
}

fn refuse_unknown(table: &Table, known: &[&str]) -> Result<(), String> {
    table
        .keys()
        .find(|key| !known.contains(&key.as_str()))
        .map_or(Ok(()), |key| {
            Err(tr!(
                evaluators_unknown_key,
                key = format!("{key:?}"),
                known = known.join(", ")
            ))
        })
}

fn read_piece(section: &Table, piece: Piece, tables: &mut Tables) -> Result<(), String> {
    refuse_unknown(section, &PIECE_KEYS)?;
    let value = |key: &str| {
        section
            .get(key)
            .map(|value| number(value).map_err(|cause| at_place(key, &cause)))
            .transpose()
    };
    let squares = |key: &str| section.get(key).map(|rows| grid(key, rows)).transpose();
    let opening = &mut tables.opening;
    let endgame = &mut tables.endgame;
    let index = piece as usize;
    opening.values[index] = value("value")?
        .or((piece == Piece::King).then_some(0))
        .ok_or_else(|| tr!(evaluators_missing_key, key = "value"))?;
    opening.grids[index] =
        squares("squares")?.ok_or_else(|| tr!(evaluators_missing_key, key = "squares"))?;
    endgame.values[index] = value("endgame_value")?.unwrap_or(opening.values[index]);
    endgame.grids[index] = squares("endgame_squares")?.unwrap_or(opening.grids[index]);
    for (set, key) in [(opening, "seldom_seen"), (endgame, "endgame_seldom_seen")] {
        let named = section
            .get(key)
            .map_or(Some(BitBoard::EMPTY), named_squares);
        set.seldom_seen[index] = named.ok_or_else(|| tr!(evaluators_bad_squares, key))?;
    }
    Ok(())
}

fn named_squares(value: &Value) -> Option<BitBoard> {
    value
        .as_str()?
        .split_whitespace()
        .map(|name| name.parse::<Square>().ok())
        .collect()
}

fn row_name(row: usize) -> String {
    if row < 8 {
        tr!(evaluators_row_and_rank, row = row + 1, rank = 8 - row)
    } else {
        tr!(evaluators_row, row = row + 1)
    }
}

fn at_place(place: &str, cause: &str) -> String {
    tr!(evaluators_at_place, place, cause)
}

/// Reads 8 rows of 8 numbers, or 64 in one list. An error starts with the key's name.
fn grid(key: &str, rows: &Value) -> Result<Grid, String> {
    let wrong_count = |count: usize, wanted: usize| tr!(evaluators_wrong_numbers, count, wanted);
    let rows = rows
        .as_array()
        .ok_or_else(|| at_place(key, tr!(evaluators_not_rows)))?;
    if !rows.iter().any(Value::is_array) && rows.len() > 8 {
        let numbers: Vec<Centipawns> = rows
            .iter()
            .map(number)
            .collect::<Result<_, _>>()
            .map_err(|cause| at_place(key, &cause))?;
        let (rows, rest) = numbers.as_chunks();
        let grid = if rest.is_empty() {
            Grid::try_from(rows).ok()
        } else {
            None
        };
        return grid.ok_or_else(|| at_place(key, &wrong_count(numbers.len(), Square::NUM)));
    }
    let read_row = |(index, row): (usize, &Value)| {
        let cells = row
            .as_array()
            .ok_or_else(|| tr!(evaluators_not_numbers).into());
        let numbers =
            cells.and_then(|cells| cells.iter().map(number).collect::<Result<Vec<_>, String>>());
        let eight = numbers.and_then(|numbers| {
            numbers
                .try_into()
                .map_err(|numbers: Vec<_>| wrong_count(numbers.len(), 8))
        });
        eight.map_err(|cause| at_place(&format!("{key}, {}", row_name(index)), &cause))
    };
    let rows: Vec<[Centipawns; 8]> = rows
        .iter()
        .enumerate()
        .map(read_row)
        .collect::<Result<_, _>>()?;
    rows.try_into()
        .map_err(|rows: Vec<_>| at_place(key, &tr!(evaluators_wrong_rows, count = rows.len())))
}

fn number(value: &Value) -> Result<Centipawns, String> {
    let number = value
        .as_integer()
        .map(|whole| whole as f64)
        .or(value.as_float());
    let fits = number.filter(|number| number.fract() == 0.0 && number.abs() <= LARGEST.into());
    let shown = || {
        value
            .to_string()
            .replace(char::is_control, " ")
            .chars()
            .take(40)
            .collect::<String>()
    };
    fits.map(|number| number as Centipawns)
        .ok_or_else(|| tr!(evaluators_bad_number, found = shown(), largest = LARGEST))
}

/// Describes a TOML syntax error, naming the piece and row that the parser had reached, and the line.
fn syntax_error(text: &str, error: &toml::de::Error) -> String {
    let before = error
        .span()
        .and_then(|span| text.get(..span.start))
        .unwrap_or(text);
    let mut piece = None;
    let mut rows = 0;
    for line in before
        .lines()
        .map(|line| line.split('#').next().unwrap_or_default().trim())
    {
        match Piece::ALL
            .map(names::piece_key)
            .into_iter()
            .find(|name| line == format!("[{name}]"))
        {
            Some(name) => (piece, rows) = (Some(name), 0),
            None if line.contains('=') => rows = line.matches('[').count().saturating_sub(1),
            None => rows += line.matches('[').count(),
        }
    }
    let place = piece
        .map(String::from)
        .into_iter()
        .chain(rows.checked_sub(1).map(row_name))
        .chain([tr!(
            evaluators_line,
            line = before.matches('\n').count() + 1
        )]);
    at_place(
        &place.collect::<Vec<_>>().join(", "),
        &error.message().replace('\n', "; "),
    )
}

/// Writes the text of a tables file.
impl fmt::Display for Tables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADING}")?;
        writeln!(
            f,
            "# Each grid is White's: rank 8 on top, file a on the left. Black reads it upside down."
        )?;
        writeln!(
            f,
            "version = {}",
            if self.terms.is_empty()
                && [&self.opening, &self.endgame]
                    .iter()
                    .all(|set| set.seldom_seen == TableSet::BLANK.seldom_seen)
            {
                1
            } else {
                FORMAT_VERSION
            }
        )?;
        match self.endings {
            Endings::Nothing => {}
            Endings::BareKing => writeln!(f, "bare_king = true")?,
            Endings::All => writeln!(f, "endings = true")?,
        }
        self.terms
            .iter()
            .try_for_each(|term| write!(f, "\n{term}"))?;
        for piece in Piece::ALL {
            writeln!(f, "\n[{}]", names::piece_key(piece))?;
            let entry = |set: &TableSet| (set.value(piece), set.grids[piece as usize]);
            let opening = entry(&self.opening);
            let endgame = entry(&self.endgame);
            for (prefix, (value, grid)) in [("", opening)]
                .into_iter()
                .chain((endgame != opening).then_some(("endgame_", endgame)))
            {
                writeln!(f, "{prefix}value = {value}\n{prefix}squares = [")?;
                for (row, rank) in grid.iter().zip((1..=8).rev()) {
                    writeln!(
                        f,
                        "    [{}], # {rank}",
                        row.map(|cell| format!("{cell:4}")).join(",")
                    )?;
                }
                writeln!(f, "]")?;
            }
            for (prefix, set) in [("", &self.opening), ("endgame_", &self.endgame)] {
                let squares: Vec<String> = set.seldom_seen[piece as usize]
                    .iter()
                    .map(|square| square.to_string())
                    .collect();
                if !squares.is_empty() {
                    writeln!(f, "{prefix}seldom_seen = \"{}\"", squares.join(" "))?;
                }
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const KNIGHT_ROW: &str = "[ -30,   0,  10,  15,  15,  10,   0, -30]";

    #[test]
    fn tables_survive_a_round_trip_and_a_windows_editor() {
        let text = PHASED.to_string();
        assert_eq!(parse(&text).as_ref(), Ok(&PHASED));
        let utf16 = format!("\u{feff}{}", text.replace('\n', "\r\n").replace("-3", "–3"))
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        assert_eq!(parse(&decode::decode(utf16)).as_ref(), Ok(&PHASED));
    }

    #[test]
    fn seldom_seen_squares_are_kept_and_change_no_score() {
        let mut marked = PHASED.clone();
        marked.endgame.seldom_seen[Piece::King as usize] = Square::H8.bitboard();
        let text = marked.to_string();
        assert!(text.contains("version = 2") && text.contains("endgame_seldom_seen = \"h8\""));
        assert_eq!(parse(&text), Ok(marked));
        assert!(
            parse(&text.replace("h8", "h9"))
                .unwrap_err()
                .starts_with("king, endgame_seldom_seen must name")
        );
    }

    #[test]
    fn a_table_may_be_one_flat_list() {
        let flat = PHASED
            .to_string()
            .replace("    [", "")
            .replace("], #", ", #");
        assert_eq!(parse(&flat).as_ref(), Ok(&PHASED));
        assert_eq!(
            parse(&flat.replacen("0,", "", 1)),
            Err("pawn, squares: it has 63 numbers, not 64".into())
        );
    }

    #[test]
    fn a_mistake_is_reported_with_its_piece_and_row() {
        for (from, to, message) in [
            (
                KNIGHT_ROW,
                "[1, 2, 3]",
                "knight, squares, row 3 (rank 6): it has 3 numbers, not 8",
            ),
            (
                KNIGHT_ROW,
                "[1, 2, 3, 4, 5, 6, 7, 2147483647]",
                "knight, squares, row 3 (rank 6): 2147483647 is not a whole number",
            ),
            (
                KNIGHT_ROW,
                "[1, 2, 3, 4, 5, 6, 7, 0.5]",
                "knight, squares, row 3 (rank 6): 0.5 is not a whole number",
            ),
            (
                KNIGHT_ROW,
                "[1, 2, 3, 4, 5, 6, 7, ten]",
                "knight, row 3 (rank 6), line 35:",
            ),
            (
                KNIGHT_ROW,
                "[1, 2, 3, 4, 5, 6, 7, 99999999999999999999]",
                "knight, row 3 (rank 6), line 35:",
            ),
            (
                "endgame_value = 115",
                "endgame_vaule = 115",
                "pawn, \"endgame_vaule\" is not one of",
            ),
            ("value = 500", "", "rook, value is missing"),
            ("[queen]", "[qeen]", "\"qeen\" is not one of"),
            ("version = 1", "version = 3", "its version is 3"),
        ] {
            let error = parse(&PHASED.to_string().replacen(from, to, 1)).unwrap_err();
            assert!(error.starts_with(message), "{error}");
        }
    }

    proptest! {
        #[test]
        fn a_damaged_file_gives_tables_or_one_line(at in 0..5000usize, cut in 0..40usize, junk in "[\\[\\]=,#\"é\n9-]{0,4}") {
            let mut text = PHASED.to_string();
            text.replace_range(at..at + cut, &junk);
            prop_assert!(parse(&text).err().is_none_or(|error| !error.contains('\n')));
        }
    }
}
