//! The one rule for a file that the user names as an output. A file of another kind is never written over,
//! and where replacing a file would lose games, the old file is kept beside the new one.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::files::{self, StoreError, write_error};
use crate::ai::eval::nnue::NetworkFile;
use crate::ai::eval::{TablesFile, as_code, parse_tables};
use crate::ai::people::model::Model;
use crate::chess::pgn::{self, Games};
use crate::text::unpack::Packing;
use crate::text::words::quoted;
use crate::text::{csv, decode};

/// How much of a file's start tells its kind.
const BYTES_EXAMINED: u64 = 256 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Games,
    /// Games that are added to the end of the file, which must then be in an encoding like ours.
    MoreGames,
    Tables,
    Network,
    Model,
    Picture,
    Standings,
    EngineLog,
    Script,
}

impl FileKind {
    fn name(self) -> &'static str {
        match self {
            Self::Games => tr!(store_kind_games),
            Self::MoreGames => tr!(store_kind_more_games),
            Self::Tables => tr!(store_kind_tables),
            Self::Network => tr!(store_kind_network),
            Self::Model => tr!(store_kind_model),
            Self::Picture => tr!(store_kind_picture),
            Self::Standings => tr!(store_kind_standings),
            Self::EngineLog => tr!(store_kind_log),
            Self::Script => tr!(store_kind_script),
        }
    }

    fn fits(self, path: &Path, start: &[u8]) -> bool {
        Packing::of(start).is_none()
            && match self {
                Self::Games => pgn::is_pgn(start),
                Self::MoreGames => pgn::is_pgn(start) && !start.contains(&0),
                Self::Tables => TablesFile::text(path)
                    .is_ok_and(|text| parse_tables(&text).is_ok() || as_code::is_only_ours(&text)),
                Self::EngineLog => start
                    .strip_prefix(b"game ")
                    .is_some_and(|rest| rest.first().is_some_and(u8::is_ascii_digit)),
                Self::Script => decode::read(path, 1).is_ok_and(|text| text.contains("fn choose")),
                Self::Network => NetworkFile::read(path).is_ok(),
                Self::Model => Model::read(path).is_ok(),
                Self::Standings => decode::read(path, 1).is_ok_and(|text| {
                    text.lines().next() == Some(&csv::STANDINGS_HEADING.join(","))
                }),
                Self::Picture => {
                    let text = String::from_utf8_lossy(start);
                    let is_svg = ["<svg", "<?xml"].iter().any(|mark| text.starts_with(mark));
                    start.starts_with(b"\x89PNG")
                        || start.starts_with(b"GIF8")
                        || (is_svg && text.contains("<svg"))
                }
            }
    }
}

pub struct Output {
    path: PathBuf,
    kind: FileKind,
}

impl Output {
    /// Checks the rule at once, so that a long run is not wasted.
    pub fn new(path: &Path, kind: FileKind) -> Result<Self, StoreError> {
        let output = Self {
            path: path.into(),
            kind,
        };
        output.check().map(|()| output)
    }

    fn check(&self) -> Result<(), StoreError> {
        let Self { path, kind } = self;
        let mut start = Vec::new();
        let read = match path.metadata() {
            Ok(about) if about.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
            Ok(about) if about.permissions().readonly() => {
                Err(io::Error::other(tr!(store_read_only)))
            }
            Ok(about) if about.is_file() => {
                File::open(path).and_then(|file| file.take(BYTES_EXAMINED).read_to_end(&mut start))
            }
            _ => Ok(0),
        };
        read.map_err(write_error(path))?;
        if start.trim_ascii().is_empty() || kind.fits(path, &start) {
            return Ok(());
        }
        Err(StoreError::OtherKind {
            path: path.clone(),
            kind: kind.name(),
        })
    }

    /// Opens the file to add to its end.
    pub fn append(&self) -> Result<File, StoreError> {
        let file = File::options().create(true).append(true).open(&self.path);
        file.map_err(write_error(&self.path))
    }

    /// Writes the file. If the old one had to be kept, returns a sentence that says where.
    pub fn write(&self, contents: impl AsRef<[u8]>) -> Result<Option<String>, StoreError> {
        let path = &self.path;
        let contents = contents.as_ref();
        self.check()?;
        // A device or a pipe, such as /dev/stdout, is written to and never replaced.
        if path.metadata().is_ok_and(|about| !about.is_file()) {
            return fs::write(path, contents)
                .map(|()| None)
                .map_err(write_error(path));
        }
        if self.kind != FileKind::Games || !would_lose_games(path, contents) {
            return files::replace(path, contents).map(|()| None);
        }
        let target = files::target(path);
        let kept = files::unused_name_beside(&target, "old");
        let swap = || {
            let new = files::draft(&target, contents)?;
            fs::rename(&target, &kept)?;
            Ok(new.persist(&target).map(drop)?)
        };
        swap().map_err(write_error(path))?;
        Ok(Some(tr!(
            store_old_file_kept,
            path = quoted(path),
            kept = quoted(&kept)
        )))
    }
}

/// Whether the file has a game that cannot be read, or one that `new` does not hold whole and in its turn.
fn would_lose_games(path: &Path, new: &[u8]) -> bool {
    let mut new = Games::new(new).flatten();
    File::open(path).is_ok_and(|old| {
        !Games::new(old).all(|old| old.is_ok_and(|old| new.any(|new| new.includes(&old))))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn write_games(path: &Path, text: &str) -> Result<Option<String>, StoreError> {
        Output::new(path, FileKind::Games)?.write(text)
    }

    #[test]
    fn the_old_file_is_kept_only_if_something_would_be_lost() {
        let new = "[White \"Ann\"] 1. e4 {very good} e5 (1... c5) 2. Nf3 *";
        for (old, is_kept) in [
            (new, false),
            ("1. e4 {good}", false),
            ("1. e4 {my own note}", true),
            ("1. e4 e5 (1... e6)", true),
            ("[White \"Bob\"] 1. e4", true),
            ("1. e4 * 1. d4 *", true),
            ("1. e4 * 1. e5 *", true),
        ] {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join("a.pgn");
            fs::write(&path, old).unwrap();
            assert_eq!(write_games(&path, new).unwrap().is_some(), is_kept, "{old}");
            let kept = fs::read_to_string(folder.path().join("a.old.pgn")).ok();
            assert_eq!(kept.as_deref(), is_kept.then_some(old));
            assert_eq!(fs::read_to_string(&path).unwrap(), new);
        }
    }

    #[cfg(unix)]
    #[test]
    fn a_link_stays_a_link_and_a_private_file_stays_private() {
        use std::os::unix::fs::PermissionsExt;
        let folder = tempfile::tempdir().unwrap();
        let [link, file] = ["link.pgn", "file.pgn"].map(|name| folder.path().join(name));
        std::os::unix::fs::symlink("file.pgn", &link).unwrap();
        write_games(&link, "1. e4 *").unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o600)).unwrap();
        for text in ["1. e4 e5 *", "1. d4 *"] {
            write_games(&link, text).unwrap();
            assert!(link.is_symlink());
            assert_eq!(fs::read_to_string(&file).unwrap(), text);
            assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);
        }
    }
}
