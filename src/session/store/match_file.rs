//! A PGN file that games are added to as they finish.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::Store;
use super::files::{StoreError, numbered, write_error};
use crate::chess::pgn::Record;

pub struct MatchFile {
    path: PathBuf,
    /// The open file. A new match's file is not created until its first game, so that none is left empty.
    file: Option<File>,
}

impl Store {
    /// A new file in `matches`, named for the present time.
    pub fn match_file(&self) -> MatchFile {
        let name = jiff::ZonedDateTime::now()
            .strftime("%Y%m%d-%H%M%S.pgn")
            .to_string();
        MatchFile {
            path: self.data.join("matches").join(name),
            file: None,
        }
    }
}

impl MatchFile {
    /// Opens a file for appending, so that whatever it holds is kept.
    pub fn at(path: &Path) -> Result<Self, StoreError> {
        let open = || {
            let mut file = File::options().create(true).append(true).open(path)?;
            if file.metadata()?.len() > 0 {
                file.write_all(b"\n")?;
            }
            Ok(file)
        };
        Ok(Self {
            path: path.into(),
            file: Some(open().map_err(write_error(path))?),
        })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Appends a game in a single write, so that a killed program leaves only whole games.
    pub fn add(&mut self, record: &Record) -> Result<(), StoreError> {
        let text = record.to_string();
        self.file()
            .and_then(|file| file.write_all(text.as_bytes()))
            .map_err(write_error(&self.path))
    }

    fn file(&mut self) -> io::Result<&mut File> {
        if self.file.is_none() {
            self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
            self.path = numbered(self.path.clone())
                .find(|path| !path.exists())
                .unwrap_or_default();
            self.file = Some(File::create_new(&self.path)?);
        }
        self.file.as_mut().ok_or(io::ErrorKind::NotFound.into())
    }
}
