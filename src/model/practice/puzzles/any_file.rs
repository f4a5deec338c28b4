//! A user's file of puzzles, which may be CSV, PGN or EPD. `docs/reference/puzzles.md` says how each is read.

use std::io::{self, Cursor, Read};

use super::file::{CsvPuzzles, PuzzleFileError, check_length};
use super::{Puzzle, miner};
use crate::chess::pgn::{Games, PgnError, Record};
use crate::chess::{Color, Epd, Game, rules};
use crate::text::decode::{self, Utf8};

/// The kind of a file is told from this many of its first bytes.
const START: u64 = 16 << 10;

pub type Entries<'a> = Box<dyn Iterator<Item = Result<Puzzle, PuzzleFileError>> + 'a>;

pub fn read<'a>(mut source: impl Read + 'a) -> io::Result<Entries<'a>> {
    let mut start = Vec::new();
    source.by_ref().take(START).read_to_end(&mut start)?;
    let text = io::read_to_string(Utf8::new(&start[..]))?.to_lowercase();
    let whole = Cursor::new(start).chain(source);
    let has_answer = |line: &str| {
        line.contains('/')
            && ["bm", "pv"]
                .iter()
                .any(|name| Epd(line).text(name).is_some())
    };
    Ok(
        if ["[fen ", "[event "].iter().any(|tag| text.contains(tag)) {
            Box::new(
                (1..)
                    .zip(Games::new(whole))
                    .map(|(number, record)| of_record(number, record)),
            )
        } else if text.split(['\n', '\r']).any(has_answer) {
            Box::new(decode::entry_lines(Utf8::new(whole)).map(|line| {
                let (number, line) = line?;
                of_epd(&line).map_err(|cause| {
                    PuzzleFileError::Entry(tr!(puzzles_fault_in_line, line = number, cause))
                })
            }))
        } else {
            Box::new(CsvPuzzles::new(whole)?)
        },
    )
}

fn of_record(number: usize, record: Result<Record, PgnError>) -> Result<Puzzle, PuzzleFileError> {
    let record = record.map_err(|error| match error {
        PgnError::InGame { .. } => PuzzleFileError::Entry(error.to_string()),
        _ => io::Error::other(error.to_string()).into(),
    })?;
    let fault = |cause: String| PuzzleFileError::Entry(tr!(puzzles_fault_in_game, number, cause));
    if record.tag("FEN").is_none() {
        return Err(fault(tr!(puzzles_whole_game).into()));
    }
    let mut game = record.tree.main_line();
    check_length(&game).map_err(fault)?;
    // A line that ends with the other side's move has an idle last reply, unless that side is the winner.
    let other = !game.start().mover();
    let its_win = if other == Color::White { "1-0" } else { "0-1" };
    let other_solves = rules::is_checkmate(game.board()) || record.tag("Result") == Some(its_win);
    if game.len().is_multiple_of(2) && !other_solves {
        game.truncate(game.len() - 1);
    }
    Ok(miner::classify(game))
}

fn of_epd(line: &str) -> Result<Puzzle, String> {
    let position = Epd(line)
        .position()
        .map_err(|error| tr!(puzzles_bad_position, cause = error.to_string()))?;
    let play = |moves: &[&str]| {
        let mut game = Game::new(position.clone());
        for text in moves {
            game.play_text(text).map_err(|error| error.to_string())?;
        }
        check_length(&game).map(|()| game)
    };
    let best = Epd(line)
        .operands("bm")
        .filter(|moves| !moves.is_empty())
        .map(|moves| play(&moves[..1]));
    let whole = Epd(line).operands("pv").map(|moves| play(&moves));
    let mut game = match (best.transpose()?, whole.transpose()?) {
        (Some(best), Some(whole)) if best.moves()[0] == whole.moves()[0] => whole,
        (Some(game), _) | (None, Some(game)) => game,
        (None, None) => return Err(tr!(puzzles_no_answer).into()),
    };
    game.truncate(game.len() - usize::from(game.len().is_multiple_of(2)));
    Ok(miner::classify(game))
}
