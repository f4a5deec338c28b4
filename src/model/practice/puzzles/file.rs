//! Files of puzzles, in the columns of lichess's own. `docs/reference/puzzles.md` describes them.

use std::io::{self, Read};

use super::{Puzzle, miner};
use crate::chess::{Game, NULL_MOVE, Position, notation};
use crate::review::Motif;
use crate::text::csv::Rows;
use crate::text::words;

pub const HEADER: &str = "FEN,Moves,Rating,Themes";
/// Where lichess puts those columns. Its older files have no header.
const LICHESS_COLUMNS: Columns = [Some(1), Some(2), Some(3), Some(7)];
/// A title or a note may stand above the header, within this many lines.
const MOST_TITLE_LINES: u64 = 10;
const MOST_MOVES: usize = 99;
const HIGHEST_RATING: u16 = 4000;

/// The places of the columns in [`HEADER`].
type Columns = [Option<usize>; 4];

#[derive(Debug, thiserror::Error)]
pub enum PuzzleFileError {
    /// One puzzle is faulty. Those after it can still be read.
    #[error("{0}")]
    Entry(String),
    #[error("{}", tr!(puzzles_no_columns))]
    NoColumns,
    #[error(transparent)]
    Unreadable(#[from] io::Error),
}

/// Reads one puzzle at a time, in memory that does not grow with the file.
pub struct CsvPuzzles<R> {
    rows: Rows<R>,
    columns: Option<Columns>,
    has_failed: bool,
}

impl<R: Read> CsvPuzzles<R> {
    pub fn new(source: R) -> io::Result<Self> {
        Ok(Self {
            rows: Rows::new(source)?,
            columns: None,
            has_failed: false,
        })
    }

    fn read(&mut self) -> Result<Option<Puzzle>, PuzzleFileError> {
        let mut has_title = false;
        while let Some((line, row)) = self.rows.next()? {
            if let Some(columns) = named_columns(&row) {
                self.columns = Some(columns);
            } else if row.iter().any(|field| !field.is_empty()) {
                let puzzle = parse(&row, self.columns.unwrap_or(LICHESS_COLUMNS));
                if self.columns.is_none() && puzzle.is_err() {
                    has_title = true;
                    if line > MOST_TITLE_LINES {
                        break;
                    } else {
                        continue;
                    }
                }
                self.columns.get_or_insert(LICHESS_COLUMNS);
                return puzzle.map(Some).map_err(|cause| {
                    PuzzleFileError::Entry(tr!(puzzles_fault_in_line, line, cause))
                });
            }
        }
        match has_title && self.columns.is_none() {
            true => Err(PuzzleFileError::NoColumns),
            false => Ok(None),
        }
    }
}

impl<R: Read> Iterator for CsvPuzzles<R> {
    type Item = Result<Puzzle, PuzzleFileError>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = (!self.has_failed).then(|| self.read().transpose())??;
        self.has_failed = !matches!(next, Ok(_) | Err(PuzzleFileError::Entry(_)));
        Some(next)
    }
}

/// The columns that a row names, if it is a header. A file that was joined from several has more than one.
fn named_columns(row: &[&str]) -> Option<Columns> {
    let place = |name: &str| {
        row.iter()
            .position(|field| field.eq_ignore_ascii_case(name))
    };
    Some([
        Some(place("FEN")?),
        Some(place("Moves")?),
        place("Rating"),
        place("Themes"),
    ])
}

fn parse(row: &[&str], columns: Columns) -> Result<Puzzle, String> {
    let [fen, moves, rating, themes] = columns.map(|place| {
        place
            .and_then(|place| row.get(place).copied())
            .unwrap_or_default()
    });
    let mut game = Game::new(
        Position::parse(fen, false)
            .map_err(|error| tr!(puzzles_bad_fen, cause = error.to_string()))?,
    );
    for text in moves.split_whitespace().take(MOST_MOVES + 1) {
        game.play_text(text).map_err(|error| error.to_string())?;
    }
    check_length(&game)?;
    // Lichess has many more themes than the review has motifs.
    let themes: Vec<Motif> = themes.split_whitespace().filter_map(Motif::named).collect();
    if rating.is_empty() {
        let own = miner::classify(game);
        return Ok(if themes.is_empty() {
            own
        } else {
            Puzzle { themes, ..own }
        });
    }
    let bad_rating = || {
        let text = words::shortened(rating, 20);
        tr!(
            puzzles_bad_rating,
            text = format!("{text:?}"),
            highest = HIGHEST_RATING
        )
    };
    let rating = rating
        .parse::<f32>()
        .ok()
        .filter(|rating| rating.fract() == 0.0 && (0.0..=HIGHEST_RATING.into()).contains(rating))
        .ok_or_else(bad_rating)? as u16;
    Ok(Puzzle {
        game,
        rating,
        themes,
    })
}

pub(super) fn check_length(game: &Game) -> Result<(), String> {
    match (1..=MOST_MOVES).contains(&game.len()) && !game.moves().contains(&NULL_MOVE) {
        true => Ok(()),
        false => Err(tr!(puzzles_bad_length, most = MOST_MOVES)),
    }
}

/// Writes a puzzle as a row under [`HEADER`]. No field can hold a comma or a quotation mark.
pub fn write(puzzle: &Puzzle, out: &mut impl io::Write) -> io::Result<()> {
    let start = puzzle.game.start();
    let moves = notation::line(start.board(), puzzle.game.moves(), start.uci());
    let themes: Vec<String> = puzzle.themes.iter().copied().map(Motif::name).collect();
    writeln!(
        out,
        "{start},{},{},{}",
        moves.join(" "),
        puzzle.rating,
        themes.join(" ")
    )
}
