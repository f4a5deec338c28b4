//! The documents that are TOML files of entries, each of which is sound or not by itself.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Document;

/// An entry is a key above the first table, or a `[[table]]`. Every field must have a default.
pub trait Entries: Serialize + DeserializeOwned {
    const VERSION: u32;
    /// See [`Document::PREPEND`].
    const PREPEND: Option<fn(&mut Self, Self)> = None;
}

pub fn from_toml<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    toml::from_str(text).map_err(|error| error.message().replace(char::is_control, " "))
}

pub fn to_toml(version: u32, contents: &impl Serialize) -> Result<String, String> {
    let text = toml::to_string(contents).map_err(|error| error.to_string())?;
    let gap = if text.starts_with('[') { "\n" } else { "" };
    Ok(format!("version = {version}\n{gap}{text}"))
}

fn split(text: &str) -> Vec<String> {
    let mut entries: Vec<String> = Vec::new();
    let mut is_in_tables = false;
    for line in text.lines() {
        let starts_table = line.trim_start().starts_with("[[");
        let starts_key = !is_in_tables && line.starts_with(char::is_alphabetic);
        is_in_tables |= starts_table;
        match entries.last_mut() {
            Some(entry) if !starts_table && !starts_key => entry.extend([line, "\n"]),
            _ => entries.push(format!("{line}\n")),
        }
    }
    entries
}

impl<T: Entries> Document for T {
    const VERSION: u32 = <T as Entries>::VERSION;
    const PREPEND: Option<fn(&mut Self, Self)> = <T as Entries>::PREPEND;

    fn parse(text: &str) -> Result<Self, String> {
        from_toml(text)
    }

    fn write(&self) -> Result<String, String> {
        to_toml(<T as Entries>::VERSION, self)
    }

    fn salvage(text: &str) -> Option<(Self, Vec<String>)> {
        /// No file of ours has more keys than this above its tables.
        const MOST_KEYS: usize = 100;
        let mut sound = String::new();
        let mut bad = Vec::new();
        for (index, entry) in split(text).into_iter().enumerate() {
            // A key must also not repeat an earlier one.
            let is_sound = if entry.trim_start().starts_with("[[") {
                Self::parse(&entry).is_ok()
            } else {
                index < MOST_KEYS && Self::parse(&format!("{sound}{entry}")).is_ok()
            };
            if is_sound {
                sound += &entry;
            } else {
                bad.push(entry);
            }
        }
        sound
            .contains('=')
            .then(|| Some((Self::parse(&sound).ok()?, bad)))?
    }
}
