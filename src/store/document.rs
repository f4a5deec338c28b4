//! Reading and changing a versioned file of our own. One that cannot be opened meets one of three fates:
//!
//! - **Unreadable**, as with no permission or no free file handle: it stays, and the caller tries again.
//! - **Newer**: it stays, and is never written to.
//! - **Corrupt**: it is set aside as `NAME.damaged.EXT`. If only some entries are, only those are.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::Store;
use super::files::{self, StoreError};
use crate::text::words::quoted;
use crate::text::{decode, version};

const MOST_MEGABYTES: u64 = 256;
const DAMAGED: &str = "damaged";

pub trait Document: Sized {
    const VERSION: u32;
    /// For a file that only grows, puts the contents of an earlier one before its own.
    const PREPEND: Option<fn(&mut Self, Self)> = None;

    fn version_of(text: &str) -> Option<u32> {
        version::in_toml(text)
    }

    fn parse(text: &str) -> Result<Self, String>;

    fn write(&self) -> Result<String, String>;

    /// What can be had from a text that does not parse, with the entries that had to be left out.
    fn salvage(_text: &str) -> Option<(Self, Vec<String>)> {
        None
    }
}

/// What a file holds, with whatever had been wrongly set aside from it.
pub struct Reading<D> {
    /// It is `None` if there is no file.
    pub contents: Option<D>,
    bad_entries: Vec<String>,
    /// The files whose contents have come back, each with the entries that stay in it.
    restored: Vec<(PathBuf, Vec<String>)>,
}

impl<D> Reading<D> {
    const MISSING: Self = Self {
        contents: None,
        bad_entries: Vec::new(),
        restored: Vec::new(),
    };

    /// Whether the files on disk are as they should be. If not, [`Store::open`] puts them right.
    pub fn is_tidy(&self) -> bool {
        self.bad_entries.is_empty() && self.restored.is_empty()
    }
}

/// A value, with any news that the user should read.
pub type WithNews<T> = (T, Option<String>);

/// The text of a file, if it is there.
pub(super) fn text(path: &Path) -> Result<Option<String>, StoreError> {
    use io::ErrorKind::{NotADirectory, NotFound};
    let path = path.to_owned();
    match decode::read(&path, MOST_MEGABYTES) {
        Ok(text) => Ok(Some(text)),
        Err(error) if matches!(error.kind(), NotFound | NotADirectory) => Ok(None),
        Err(cause) if cause.raw_os_error().is_some() => Err(StoreError::Unreadable { path, cause }),
        Err(cause) => Err(StoreError::Corrupt {
            path,
            cause: cause.to_string(),
        }),
    }
}

fn read_one<D: Document>(path: &Path) -> Result<Reading<D>, StoreError> {
    let Some(text) = text(path)? else {
        return Ok(Reading::MISSING);
    };
    let path = path.to_owned();
    if version::check(D::version_of(&text), D::VERSION).is_err() {
        return Err(StoreError::Newer(path));
    }
    let (contents, bad_entries) = match D::parse(&text) {
        Ok(whole) => (whole, Vec::new()),
        Err(cause) => D::salvage(&text).ok_or(StoreError::Corrupt { path, cause })?,
    };
    Ok(Reading {
        contents: Some(contents),
        bad_entries,
        restored: Vec::new(),
    })
}

/// The files that were set aside, as an earlier release did with any that it could not read, and that have good entries.
/// Each comes with those, and with its bad ones. The latest is first.
fn restorable<D: Document>(
    path: &Path,
) -> impl Iterator<Item = (PathBuf, D, Vec<String>)> + use<D> {
    let is_blank = |found: &D| D::parse("").is_ok_and(|blank| blank.write() == found.write());
    files::named_beside(path, DAMAGED)
        .into_iter()
        .rev()
        .filter_map(move |earlier| {
            let reading = read_one::<D>(&earlier).ok()?;
            let found = reading.contents.filter(|found| !is_blank(found))?;
            Some((earlier, found, reading.bad_entries))
        })
}

pub(super) fn has_any_to_restore<D: Document>(path: &Path) -> bool {
    restorable::<D>(path).next().is_some()
}

fn with_restored<D: Document>(path: &Path, mut reading: Reading<D>) -> Reading<D> {
    let Some(prepend) = D::PREPEND else {
        return reading;
    };
    for (earlier, found, bad_entries) in restorable(path) {
        match &mut reading.contents {
            Some(later) => prepend(later, found),
            None => reading.contents = Some(found),
        }
        reading.restored.push((earlier, bad_entries));
    }
    reading
}

/// Reads a file, and changes nothing on disk.
pub(super) fn read<D: Document>(path: &Path) -> Result<Reading<D>, StoreError> {
    Ok(with_restored(path, read_one(path)?))
}

/// As much of a file as can be read now, and whether all is well with it.
pub(super) fn read_or_default<D: Document + Default>(path: &Path) -> (D, bool) {
    match read(path) {
        Ok(reading) => {
            let is_tidy = reading.is_tidy();
            (reading.contents.unwrap_or_default(), is_tidy)
        }
        Err(_) => (D::default(), false),
    }
}

/// Moves a corrupt file out of the way, so that the next save does not destroy it. Returns the news of that.
pub(super) fn set_aside(path: &Path, cause: &str) -> Result<String, StoreError> {
    let kept = files::unused_name_beside(path, DAMAGED);
    fs::rename(path, &kept).map_err(files::write_error(&kept))?;
    Ok(tr!(
        store_set_aside,
        cause,
        name = path.file_name().unwrap_or_default().to_string_lossy(),
        kept = quoted(&kept)
    ))
}

pub(super) fn write(path: &Path, document: &impl Document) -> Result<(), StoreError> {
    let text = document
        .write()
        .map_err(io::Error::other)
        .map_err(files::write_error(path))?;
    files::replace(path, text)
}

impl Store {
    /// Reads a file, sets aside what is corrupt in it, and brings back what was wrongly set aside.
    pub(super) fn open<D: Document>(&self, path: &Path) -> Result<WithNews<Option<D>>, StoreError> {
        match read(path) {
            Ok(reading) if reading.is_tidy() => Ok((reading.contents, None)),
            Ok(_) | Err(StoreError::Corrupt { .. }) => {
                let _lock = files::lock(&path.with_extension("lock"))?;
                self.rewrite(path, |contents| contents)
            }
            Err(error) => Err(error),
        }
    }

    /// Changes a file that other windows share. It is read and written under a lock, so `change` starts from what
    /// it holds then, or from `None` if it is missing or corrupt.
    pub(super) fn update<D: Document>(
        &self,
        path: &Path,
        change: impl FnOnce(Option<D>) -> D,
    ) -> Result<WithNews<D>, StoreError> {
        let _lock = files::lock(&path.with_extension("lock"))?;
        let (changed, news) = self.rewrite(path, |contents| Some(change(contents)))?;
        Ok((changed.expect("a change always gives contents"), news))
    }

    fn rewrite<D: Document>(
        &self,
        path: &Path,
        change: impl FnOnce(Option<D>) -> Option<D>,
    ) -> Result<WithNews<Option<D>>, StoreError> {
        let mut news = Vec::new();
        let reading = match read::<D>(path) {
            Err(StoreError::Corrupt { cause, .. }) => {
                news.push(set_aside(path, &cause)?);
                with_restored(path, Reading::MISSING)
            }
            reading => reading?,
        };
        let original = || read(&self.original_of(path)?).ok()?.contents;
        let contents = change(reading.contents.or_else(original));
        // Whatever moves is written to its new place before it leaves its old one.
        let kept = files::unused_name_beside(path, DAMAGED);
        if !reading.bad_entries.is_empty() {
            files::replace(&kept, reading.bad_entries.concat())?;
            news.push(tr!(
                store_parts_set_aside,
                parts = reading.bad_entries.len(),
                name = path.file_name().unwrap_or_default().to_string_lossy(),
                kept = quoted(&kept)
            ));
        }
        if let Some(contents) = &contents {
            write(path, contents).inspect_err(|_| _ = fs::remove_file(&kept))?;
        }
        for (earlier, bad_entries) in reading.restored {
            // The change has been made, so it must not be tried again if this fails.
            _ = fs::remove_file(&earlier);
            if !bad_entries.is_empty() {
                _ = files::replace(&earlier, bad_entries.concat());
            }
            news.push(tr!(store_restored, path = quoted(&earlier)));
        }
        Ok((contents, (!news.is_empty()).then(|| news.join("; "))))
    }
}

/// Puts earlier entries before later ones, unless someone has copied them back by hand already.
pub fn prepend<T: PartialEq>(later: &mut Vec<T>, earlier: Vec<T>) {
    /// Fewer entries than this may well be the same by chance.
    const TELLING: usize = 3;
    if earlier.len() < TELLING || !later.starts_with(&earlier) {
        later.splice(..0, earlier);
    }
}
