//! A file of self-play games, which grows a batch at a time, so that a stopped run can resume.
//!
//! After a header line that records the settings, each line is a game: its result, its first position, and
//! each move with the search's score for White, as in `1-0;FEN;e2e4=31 e7e5=28`.

use std::fmt::Write as _;
use std::fs::{File, TryLockError};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::Path;

use fastrand::Rng;

use super::self_play::{self, SelfPlayGame, Turn};
use crate::ai::eval::EvalChoice;
use crate::ai::stop_flag::StopFlag;
use crate::ai::threads;
use crate::chess::{Color, Game, Move, Position};

const HEADER: &str = "papermachine self-play 1";
/// The number of games between writes. A killed run loses at most a few seconds' work.
const BATCH: u64 = 256;
/// The limit on a line's length in bytes, which is many times what the longest game needs.
const LONGEST_LINE: u64 = 1 << 16;
const RESULTS: [(&str, Option<Color>); 3] = [
    ("1-0", Some(Color::White)),
    ("0-1", Some(Color::Black)),
    ("1/2-1/2", None),
];

/// The settings that determine a file's games.
pub struct SelfPlaySettings {
    pub eval: EvalChoice,
    pub nodes: u64,
    pub seed: u64,
    pub openings: Option<Openings>,
}

/// Where the games start, if not from random moves.
pub struct Openings {
    pub file_name: String,
    pub draw: Box<dyn Fn(&mut Rng) -> Game + Sync>,
}

impl SelfPlaySettings {
    fn header(&self) -> String {
        let mut header = format!(
            "{HEADER} --eval {:?} --nodes {} --seed {}",
            self.eval.name(),
            self.nodes,
            self.seed
        );
        if let Some(openings) = &self.openings {
            _ = write!(header, " --openings {:?}", openings.file_name);
        }
        header
    }

    fn play(&self, number: u64) -> SelfPlayGame {
        let seed = Rng::with_seed(self.seed).u64(..).wrapping_add(number);
        match &self.openings {
            Some(openings) => {
                self_play::play_from_opening(&self.eval, self.nodes, seed, &openings.draw)
            }
            None => self_play::play(&self.eval, self.nodes, seed),
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum GamesFileError {
    #[error("{0}")]
    Io(#[from] io::Error),
    #[error("it is not a file of self-play games that this version can read")]
    Foreign,
    #[error("it was begun with other flags ({0}); give those, or another file")]
    OtherRecipe(String),
    #[error("another program is writing to it")]
    Busy,
    #[error("line {0} is not a game")]
    BadLine(u64),
}

pub struct GamesFile<'a> {
    file: File,
    settings: &'a SelfPlaySettings,
    pub games: u64,
}

impl<'a> GamesFile<'a> {
    /// Creates the file, or opens it to append more games. A truncated last line is removed.
    pub fn open(path: &Path, settings: &'a SelfPlaySettings) -> Result<Self, GamesFileError> {
        let mut file = File::options()
            .read(true)
            .append(true)
            .create(true)
            .open(path)?;
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(GamesFileError::Busy);
        }
        if file.metadata()?.len() == 0 {
            file.write_all(format!("{}\n", settings.header()).as_bytes())?;
            file.seek(SeekFrom::Start(0))?;
        }
        let (mut lines, header) = Lines::after_header(&file)?;
        if header != settings.header() {
            return Err(GamesFileError::OtherRecipe(
                header[HEADER.len()..].trim().into(),
            ));
        }
        let mut games = 0;
        while lines.next()?.is_some() {
            games += 1;
        }
        let length = lines.bytes;
        let is_cut = lines.is_cut;
        if is_cut {
            File::options().write(true).open(path)?.set_len(length)?;
        }
        Ok(Self {
            file,
            settings,
            games,
        })
    }

    /// Plays until the file holds `games` games. They are the same however often the run is stopped, and on
    /// any number of cores.
    pub fn fill(
        &mut self,
        games: u64,
        stop: &StopFlag,
        on_game: &(dyn Fn() + Sync),
    ) -> io::Result<()> {
        while self.games < games && !stop.is_raised() {
            let lines =
                threads::on_all_cores(self.games..games.min(self.games + BATCH), stop, |number| {
                    let played = self.settings.play(number);
                    on_game();
                    line(&played)
                });
            self.file.write_all(lines.concat().as_bytes())?;
            self.games += lines.len() as u64;
        }
        Ok(())
    }
}

/// Calls `on_game` for each complete game in the file, which may still be growing. Returns whether the last
/// line was truncated, and so left out.
pub fn read(path: &Path, mut on_game: impl FnMut(SelfPlayGame)) -> Result<bool, GamesFileError> {
    let (mut lines, _) = Lines::after_header(File::open(path)?)?;
    while let Some(line) = lines.next()? {
        on_game(parse(&line).ok_or(GamesFileError::BadLine(lines.count))?);
    }
    Ok(lines.is_cut)
}

fn line(played: &SelfPlayGame) -> String {
    let result = RESULTS.iter().find(|(_, winner)| *winner == played.winner);
    let mut line = result.map_or("", |(text, _)| text).to_owned();
    for (index, turn) in played.turns.iter().enumerate() {
        _ = match index {
            0 => write!(line, ";{};", turn.board),
            _ => write!(line, " "),
        };
        _ = write!(line, "{}={}", turn.best, turn.lead);
    }
    line + "\n"
}

fn parse(line: &str) -> Option<SelfPlayGame> {
    let mut fields = line.splitn(3, ';');
    let result = fields.next()?;
    let &(_, winner) = RESULTS.iter().find(|(text, _)| *text == result)?;
    let mut turns = Vec::new();
    // A game that ended during its random opening has a result but no position or moves.
    if let Some(fen) = fields.next() {
        let mut board = Position::parse(fen, false).ok()?.board().clone();
        for turn in fields.next()?.split_whitespace() {
            let (mv, lead) = turn.split_once('=')?;
            let mv = mv.parse::<Move>().ok().filter(|&mv| board.is_legal(mv))?;
            turns.push(Turn::scored(&board, mv, lead.parse().ok()?));
            board.play_unchecked(mv);
        }
    }
    Some(SelfPlayGame { turns, winner })
}

/// Reads the complete lines of a file, skipping blank ones.
struct Lines<R> {
    reader: BufReader<R>,
    count: u64,
    bytes: u64,
    is_cut: bool,
}

impl<R: Read> Lines<R> {
    fn after_header(file: R) -> Result<(Self, String), GamesFileError> {
        let mut lines = Self {
            reader: BufReader::new(file),
            count: 0,
            bytes: 0,
            is_cut: false,
        };
        match lines.next() {
            Ok(Some(header)) if header.starts_with(&format!("{HEADER} ")) => Ok((lines, header)),
            Err(error @ GamesFileError::Io(_)) => Err(error),
            _ => Err(GamesFileError::Foreign),
        }
    }

    fn next(&mut self) -> Result<Option<String>, GamesFileError> {
        loop {
            let mut line = Vec::new();
            let length = (&mut self.reader)
                .take(LONGEST_LINE)
                .read_until(b'\n', &mut line)? as u64;
            if length == LONGEST_LINE {
                return Err(GamesFileError::BadLine(self.count + 1));
            }
            if !line.ends_with(b"\n") {
                self.is_cut = length > 0;
                return Ok(None);
            }
            self.count += 1;
            self.bytes += length;
            let text = String::from_utf8_lossy(&line);
            let text = text.trim_start_matches('\u{feff}').trim();
            if !text.is_empty() {
                return Ok(Some(text.into()));
            }
        }
    }
}
