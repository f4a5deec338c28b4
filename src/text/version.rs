//! The version that a saved file carries. A file from a later release is never opened, so it is never written over.

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", tr!(file_newer_version, version = _0))]
pub struct Newer(pub u32);

/// A file that gives no version is taken for one of ours.
pub fn check(found: Option<u32>, latest_known: u32) -> Result<(), Newer> {
    match found {
        Some(found) if found > latest_known => Err(Newer(found)),
        _ => Ok(()),
    }
}

/// The key `version` above the first table. Only its own line is read, since the rest may be beyond us.
pub fn in_toml(text: &str) -> Option<u32> {
    #[derive(serde::Deserialize)]
    struct Line {
        version: u32,
    }
    let lines = text.lines().map(str::trim_start);
    lines
        .take_while(|line| !line.starts_with('['))
        .find_map(|line| Some(toml::from_str::<Line>(line).ok()?.version))
}
