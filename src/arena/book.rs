//! A user's file of openings: a position on each line of EPD or FEN, or the main line of each game of PGN.

use std::io::{BufRead, Read};
use std::path::{Path, PathBuf};

use fastrand::Rng;

use crate::ai::stop_flag::StopFlag;
use crate::chess::pgn::Games;
use crate::chess::{Game, Move, Position};
use crate::jobs::{Pending, Waker};
use crate::text::decode::{self, Utf8};
use crate::text::{unpack, words};

/// Of a file with more openings than this, a random sample is kept.
const MOST_OPENINGS: usize = 200_000;

/// A file that starts with this many entries of which none can serve is of another kind.
const MOST_MISSES_AT_START: u64 = 10_000;

/// A game's start and moves, without the positions between them, which take far more memory.
#[derive(Clone, Debug)]
pub struct Opening {
    start: Position,
    moves: Box<[Move]>,
}

impl Opening {
    pub fn of(game: &Game) -> Self {
        Self {
            start: game.start().clone(),
            moves: game.moves().into(),
        }
    }

    pub fn game(&self) -> Game {
        let mut game = Game::new(self.start.clone());
        for &mv in &self.moves {
            // They were legal in the game that they came from.
            _ = game.play(mv);
        }
        game
    }
}

#[derive(Debug, Default)]
pub struct Book {
    /// The name of its file.
    pub name: String,
    pub openings: Vec<Opening>,
    skipped: u64,
    first_fault: Option<String>,
}

impl Book {
    pub fn read(path: &Path, seed: u64, stop: &StopFlag) -> Result<Self, String> {
        unpack::open(path, unpack::GAMES)
            .map_err(|error| error.to_string())
            .and_then(|source| Self::of(source, seed, stop))
            .map(|book| Self {
                name: path
                    .file_name()
                    .unwrap_or_default()
                    .to_string_lossy()
                    .into(),
                ..book
            })
            .map_err(|cause| tr!(watch_bad_openings, path = words::quoted(path), cause))
    }

    /// Reads the file in the background.
    pub fn load(path: PathBuf, waker: &Waker) -> Pending<Result<Self, String>> {
        Pending::start("openings", waker, move |stop| {
            Self::read(&path, fastrand::u64(..), stop)
        })
    }

    pub fn of(source: impl Read, seed: u64, stop: &StopFlag) -> Result<Self, String> {
        let mut text = Utf8::new(source);
        let start = text.fill_buf().map_err(|error| error.to_string())?;
        let entries: Box<dyn Iterator<Item = _>> = if is_epd(&String::from_utf8_lossy(start)) {
            Box::new(positions(text))
        } else {
            Box::new(games(text))
        };
        let mut book = Self::default();
        let mut rng = Rng::with_seed(seed);
        let mut usable = 0;
        for entry in entries.take_while(|_| !stop.is_raised()) {
            match entry {
                Ok(game) => {
                    usable += 1;
                    if usable <= MOST_OPENINGS {
                        book.openings.push(Opening::of(&game));
                    } else if let Some(replaced) = book.openings.get_mut(rng.usize(..usable)) {
                        *replaced = Opening::of(&game);
                    }
                }
                Err(_) if usable == 0 && book.skipped == MOST_MISSES_AT_START => break,
                Err(fault) => {
                    book.skipped += 1;
                    book.first_fault.get_or_insert(fault);
                }
            }
        }
        match book.first_fault {
            Some(fault) if usable == 0 => Err(fault),
            None if usable == 0 => Err(tr!(watch_no_opening).into()),
            _ => Ok(book),
        }
    }

    /// Says what was skipped, if anything was.
    pub fn news(&self) -> Option<String> {
        let first = self.first_fault.as_ref()?;
        Some(tr!(watch_skipped_openings, count = self.skipped, first))
    }
}

fn is_epd(start: &str) -> bool {
    let is_placement = |word: &str| word.matches('/').count() >= 5 && !word.contains([':', '[']);
    let mut first_words = start
        .lines()
        .filter_map(|line| line.split_whitespace().next());
    first_words.any(is_placement) && !start.contains("[Event")
}

/// `fault` is given the summary of how the game ended, if it has.
fn unfinished(game: Game, fault: impl FnOnce(String) -> String) -> Result<Game, String> {
    match game.outcome() {
        Some(outcome) => Err(fault(outcome.summary())),
        None => Ok(game),
    }
}

fn games(text: impl Read) -> impl Iterator<Item = Result<Game, String>> {
    (1_usize..).zip(Games::new(text)).map(|(number, record)| {
        let record = record.map_err(|error| error.to_string())?;
        unfinished(record.tree.main_line(), |outcome| {
            tr!(watch_game_is_over, number, outcome)
        })
    })
}

fn positions(text: impl BufRead) -> impl Iterator<Item = Result<Game, String>> {
    decode::entry_lines(text).map(|line| {
        let (number, line) = line.map_err(|error| error.to_string())?;
        match line.parse::<Position>() {
            Ok(position) => unfinished(Game::new(position), |outcome| {
                tr!(watch_line_is_over, number, outcome)
            }),
            Err(error) => Err(tr!(watch_not_a_position, number, cause = error.to_string())),
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn book(text: &str) -> Result<Book, String> {
        Book::of(text.as_bytes(), 1, &StopFlag::default())
    }

    fn lengths(book: &Book) -> Vec<usize> {
        book.openings
            .iter()
            .map(|opening| opening.game().len())
            .collect()
    }

    #[test]
    fn epd_and_pgn_are_told_apart() {
        let epd =
            "# two\r\n4k3/8/8/8/8/8/4P3/4K3 w - - id \"a\";\r\n\r\n4k3/8/8/8/8/8/4P3/4K3 b – – 0 9";
        assert_eq!(lengths(&book(epd).unwrap()), [0, 0]);
        let pgn = "[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\"]\n1. e4 1/2-1/2\n1. d4 d5 *";
        assert_eq!(lengths(&book(pgn).unwrap()), [1, 2]);
    }

    #[test]
    fn what_cannot_serve_is_skipped_and_named() {
        let games = book("e4 * f3 e5 g4 Qh4 0-1 e5 * d4 d5 *").unwrap();
        assert_eq!(lengths(&games), [1, 2]);
        assert_eq!(
            games.news().unwrap(),
            "skipped 2 openings that cannot be played from; the first is game 2, which is already over: Black wins by checkmate"
        );
        let positions = book("4k3/8/8/8/8/8/4P3/4K3 w\n\n4k3/8/8/8/8/8/4K3 w").unwrap();
        assert!(
            positions
                .news()
                .unwrap()
                .contains("line 3, which is not a position: it has 7 ranks")
        );
    }

    #[test]
    fn a_file_with_nothing_to_play_is_refused() {
        assert_eq!(book("\n").unwrap_err(), "it holds no opening");
        assert!(book("e5 *").unwrap_err().contains("e5 is not legal"));
    }
}
