//! A file of entries that only grows. An entry is added at its end, and what the entries add up to is cached, so that
//! neither saving nor opening takes longer as it grows.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::PathBuf;

use flate2::{Crc, CrcReader};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::files::{self, StoreError};
use super::{Cache, Document, Entries, PracticeFile, Store, WithNews, document, entries};
use crate::text::version;

const ENTRY_START: &str = "\n[[";
/// The keys above the first entry are within this many bytes.
const HEAD: u64 = 4096;
/// Entries are parsed about this many bytes at a time, since parsing takes thirty times the text's size in memory.
const PART: usize = 64 << 10;
/// This many bytes take a frame or two to parse.
const QUICKLY_PARSED: u64 = 512 << 10;

/// The entries of every earlier version must be sound in the present one.
pub trait Journal: PracticeFile {
    /// What the entries add up to.
    type Digest: Default + Clone + Serialize + DeserializeOwned;
    /// The name of the digest's [`Cache`].
    const DIGEST: &str;

    /// Adds these entries, which come after those that are in the digest.
    fn add_to(self, digest: &mut Self::Digest);
}

/// The digest of the file's first bytes.
#[derive(Default, Serialize, Deserialize)]
struct Cached<D> {
    bytes: u64,
    checksum: u32,
    digest: D,
}

/// A digest of the whole file, and how many bytes had to be parsed for it.
struct Digested<D>(Cached<D>, u64);

impl Store {
    fn path_of<J: Journal>(&self) -> PathBuf {
        self.own.join(J::NAME)
    }

    fn digest_cache<J: Journal>(&self) -> Cache<Cached<J::Digest>> {
        self.cache(J::DIGEST)
    }

    /// Returns `None` unless the file is as we write it, and at most `most` bytes have been added since it was cached.
    fn digest<J: Journal>(&self, most: u64) -> Option<Digested<J::Digest>> {
        let path = self.path_of::<J>();
        let open =
            || File::open(&path).map(|file| CrcReader::new(BufReader::with_capacity(PART, file)));
        let mut file = match open() {
            _ if document::has_any_to_restore::<J>(&path) => return None,
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                return Some(Digested(Cached::default(), 0));
            }
            opened => opened.ok()?,
        };
        let mut cached = self.digest_cache::<J>().read().pop().unwrap_or_default();
        let skipped = io::copy(&mut file.by_ref().take(cached.bytes), &mut io::sink()).ok()?;
        if (skipped, file.crc().sum()) != (cached.bytes, cached.checksum) {
            (cached, file) = (Cached::default(), open().ok()?);
        }
        let known = cached.bytes;
        if path.metadata().ok()?.len().saturating_sub(known) > most {
            return None;
        }
        let mut part = String::new();
        loop {
            let line_start = part.len();
            let length = file.by_ref().take(PART as u64).read_line(&mut part).ok()?;
            if length == 0 || (line_start > PART && part[line_start..].starts_with("[[")) {
                let text: String = part.drain(..line_start).collect();
                // Only the start of the file may have keys of its own. Any others belong to an entry before them.
                let is_in_order =
                    cached.bytes == 0 || text.trim().is_empty() || text.trim().starts_with("[[");
                version::check(J::version_of(&text), <J as Entries>::VERSION).ok()?;
                if !is_in_order {
                    return None;
                }
                J::parse(&text).ok()?.add_to(&mut cached.digest);
                cached.bytes += text.len() as u64;
            }
            if length == 0 {
                cached.checksum = Crc::sum(file.crc());
                let parsed = cached.bytes - known;
                return Some(Digested(cached, parsed));
            }
        }
    }

    /// The digest, if it can be had at once and all is well with the file, and whether its cache is due to be renewed.
    /// [`Self::open_journal`] sees to the rest.
    pub fn read_journal<J: Journal>(&self) -> Option<(J::Digest, bool)> {
        let Digested(whole, parsed) = self.digest::<J>(QUICKLY_PARSED)?;
        Some((whole.digest, parsed > PART as u64))
    }

    /// Puts the file right if it needs that, and renews the cache.
    pub fn open_journal<J: Journal>(&self) -> Result<WithNews<J::Digest>, StoreError> {
        if let Some(Digested(whole, _)) = self.digest::<J>(u64::MAX) {
            self.digest_cache::<J>().replace([&whole]);
            return Ok((whole.digest, None));
        }
        let (contents, news) = self.open_practice::<J>()?;
        let mut digest = J::Digest::default();
        contents.add_to(&mut digest);
        Ok((digest, news))
    }

    /// Adds one entry, which `add` puts after any others. Returns any news of the file.
    pub fn add_to_journal<J: Journal>(
        &self,
        add: impl Fn(&mut J),
    ) -> Result<Option<String>, StoreError> {
        let path = self.path_of::<J>();
        let lock = files::lock(&path.with_extension("lock"))?;
        let mut start = Vec::new();
        _ = File::open(&path).and_then(|file| file.take(HEAD).read_to_end(&mut start));
        let start = start.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        let head = start.split_once(ENTRY_START).map(|(head, _)| head);
        let Some((head, Ok(keys), Some(version))) =
            head.map(|head| (head, J::parse(head), J::version_of(head)))
        else {
            drop(lock);
            return self.change_practice(add);
        };
        let present = <J as Entries>::VERSION;
        version::check(Some(version), present).map_err(|_| StoreError::Newer(path.clone()))?;
        let mut new = J::default();
        add(&mut new);
        let append = || {
            let text = entries::to_toml(present, &new).map_err(io::Error::other)?;
            let entry = &text[text.find(ENTRY_START).unwrap_or(text.len())..];
            if version < present {
                let keys = keys.write().map_err(io::Error::other)?;
                let entries = fs::read(&path)?.split_off(head.len());
                let whole = [keys.as_bytes(), &entries, entry.as_bytes()].concat();
                return files::replace(&path, whole).map_err(io::Error::other);
            }
            let mut file = File::options().append(true).open(&path)?;
            let length = file.metadata()?.len();
            let added = file
                .write_all(entry.as_bytes())
                .and_then(|()| file.sync_data());
            // Windows cannot shorten a file that is open only for appending.
            added.inspect_err(|_| {
                _ = File::options()
                    .write(true)
                    .open(&path)
                    .and_then(|file| file.set_len(length))
            })
        };
        append().map(|()| None).map_err(files::write_error(&path))
    }
}
