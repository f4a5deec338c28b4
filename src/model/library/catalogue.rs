//! Listing the games of a file or a pasted text, on a job's thread.

use std::fs::File;
use std::io::{Read, Seek};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::chess::Position;
use crate::chess::pgn::{Bookmark, Games, Header, PgnError, Record};
use crate::jobs::Outbox;
use crate::text::{decode, unpack};

const TIME_BETWEEN_BATCHES: Duration = Duration::from_millis(400);
/// The most games that are listed. A list of this many takes about a gigabyte of memory.
const MAX_GAMES: usize = 5_000_000;

#[derive(Clone)]
pub enum Source {
    File(PathBuf),
    Pasted(Arc<str>),
}

pub enum CatalogueMessage {
    /// More games, and the share of the source that has been read.
    Games(Vec<Header>, f32),
    /// The source is one position and no game.
    Position(Position),
    Problem(String),
    Done,
}

impl Source {
    /// Returns the games and, for a file, a handle that shares the reader's place in it.
    pub fn open(&self) -> Result<(Games<impl Read>, Option<File>), PgnError> {
        let (source, file): (Box<dyn Read>, _) = match self {
            Self::File(path) => {
                let file = File::open(path)?;
                (unpack::file(file.try_clone()?, unpack::GAMES)?, Some(file))
            }
            Self::Pasted(text) => (Box::new(text.as_bytes()), None),
        };
        Ok((Games::new(source), file))
    }

    pub fn game_at(&self, bookmark: Bookmark) -> Result<Record, PgnError> {
        let (mut games, _) = self.open()?;
        games.skip_to(bookmark)?;
        games.next().unwrap_or(Err(PgnError::NoGame))
    }

    /// Parses the text as a position. Returns `None` unless it looks like a single FEN or EPD line.
    fn position(&self) -> Option<Result<Position, String>> {
        let text = match self {
            Self::File(path) => decode::read(path, 1).ok()?,
            Self::Pasted(text) => text.to_string(),
        };
        let text = text
            .trim()
            .trim_start_matches("FEN:")
            .trim_start_matches("fen:")
            .trim_start_matches("position fen");
        let placement = text.split_whitespace().next()?;
        let is_fen = placement.matches('/').count() >= 4 && !placement.contains(['[', '{', ':']);
        (is_fen || crate::chess::fen_address::is_address(text)).then(|| {
            text.parse::<Position>()
                .map_err(|error| tr!(games_library_not_a_position, cause = error.to_string()))
        })
    }
}

fn share_read(mut file: &File) -> Option<f32> {
    Some(file.stream_position().ok()? as f32 / file.metadata().ok()?.len().max(1) as f32)
}

pub fn scan(source: &Source, outbox: &Outbox<CatalogueMessage>) {
    if let Some(position) = source.position() {
        outbox.send(position.map_or_else(CatalogueMessage::Problem, CatalogueMessage::Position));
        return outbox.send(CatalogueMessage::Done);
    }
    let mut batch = Vec::new();
    let mut sent_at = Instant::now();
    let mut listed = 0;
    let mut list = || -> Result<(), String> {
        let (mut games, file) = source.open().map_err(|error| error.to_string())?;
        while let Some(header) = games.next_header()
            && !outbox.stop.is_raised()
        {
            listed += 1;
            if listed > MAX_GAMES {
                return Err(tr!(games_library_cut_short, most = MAX_GAMES));
            }
            batch.push(header.map_err(|error| error.to_string())?);
            if sent_at.elapsed() > TIME_BETWEEN_BATCHES {
                let share = file.as_ref().and_then(share_read).unwrap_or(0.0);
                outbox.send_progress(CatalogueMessage::Games(std::mem::take(&mut batch), share));
                sent_at = Instant::now();
            }
        }
        Ok(())
    };
    list().unwrap_or_else(|problem| outbox.send(CatalogueMessage::Problem(problem)));
    outbox.send(CatalogueMessage::Games(batch, 1.0));
    outbox.send(CatalogueMessage::Done);
}
