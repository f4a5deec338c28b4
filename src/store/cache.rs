//! What has been worked out from a profile's files. It can always be worked out again, so an entry that cannot be
//! read is skipped, and a write that fails is forgotten.
//!
//! A file is a series of entries, each of which is its length, its CRC-32 and its bytes as `postcard` writes them.

use std::fs;
use std::io::Write;
use std::marker::PhantomData;
use std::path::PathBuf;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Store, files};

pub struct Cache<T> {
    path: PathBuf,
    entry: PhantomData<T>,
}

impl Store {
    /// The name must change whenever the entries change in form or in meaning.
    pub fn cache<T>(&self, name: &str) -> Cache<T> {
        let profile = self.own.strip_prefix(&self.data).unwrap_or("".as_ref());
        Cache {
            path: self.cache.join(profile).join(name),
            entry: PhantomData,
        }
    }
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    let mut sum = flate2::Crc::new();
    sum.update(bytes);
    sum.sum().to_le_bytes()
}

fn all_framed(entries: impl IntoIterator<Item: Serialize>) -> Vec<u8> {
    let mut file = Vec::new();
    for bytes in entries
        .into_iter()
        .filter_map(|entry| postcard::to_stdvec(&entry).ok())
    {
        file.extend((bytes.len() as u32).to_le_bytes());
        file.extend(checksum(&bytes));
        file.extend(bytes);
    }
    file
}

/// Takes the first entry off the bytes, if it is whole.
fn take_entry<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    let (length, rest) = bytes.split_first_chunk()?;
    let (sum, rest) = rest.split_first_chunk()?;
    let (entry, rest) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
    (checksum(entry) == *sum).then(|| {
        *bytes = rest;
        entry
    })
}

impl<T: Serialize + DeserializeOwned> Cache<T> {
    pub fn read(&self) -> Vec<T> {
        let file = fs::read(&self.path).unwrap_or_default();
        let mut rest = &file[..];
        let entries = std::iter::from_fn(|| take_entry(&mut rest));
        let read = entries
            .filter_map(|entry| postcard::from_bytes(entry).ok())
            .collect();
        if !rest.is_empty() {
            // Whatever was added after the damage could never be reached.
            let damaged = fs::File::options().write(true).open(&self.path);
            _ = damaged.and_then(|damaged| damaged.set_len((file.len() - rest.len()) as u64));
        }
        read
    }

    pub fn replace<'a>(&self, entries: impl IntoIterator<Item = &'a T>)
    where
        T: 'a,
    {
        _ = files::replace(&self.path, all_framed(entries));
    }

    pub fn add<'a>(&self, entries: impl IntoIterator<Item = &'a T>)
    where
        T: 'a,
    {
        let bytes = all_framed(entries);
        if !bytes.is_empty() {
            _ = self.path.parent().map(fs::create_dir_all);
            let file = fs::File::options()
                .create(true)
                .append(true)
                .open(&self.path);
            _ = file.and_then(|mut file| file.write_all(&bytes));
        }
    }
}
