//! A file that is there only while the window starts. If the next launch finds it, the last one failed, and
//! the saved game may be the cause.

use std::fs;
use std::path::PathBuf;

/// A launch that vanished may just have been killed. A saved game of up to this many bytes cannot have used up
/// the memory, so it gets a second chance.
const HARMLESS_SIZE: u64 = 256 << 10;

/// Dropping it says that the launch went well, unless that happens in a panic.
pub struct LaunchMark {
    path: PathBuf,
    /// Whether the saved game is being read or drawn, so that a panic now is laid to it.
    pub is_at_risk: bool,
}

impl LaunchMark {
    /// Marks the launch that opens this saved game. Returns `None` if the game has stopped a launch before.
    pub(super) fn set(game: &std::path::Path) -> Option<Self> {
        let path = game.with_extension("launching");
        let Ok(size) = game.metadata().map(|about| about.len()) else {
            return Some(Self {
                path,
                is_at_risk: false,
            });
        };
        // The mark's length says whether to give up, since a full disk can still set a length.
        let last = path.metadata().ok();
        if last.as_ref().is_some_and(|last| last.len() > 0) {
            _ = fs::remove_file(&path);
            return None;
        }
        let mark = Self {
            path,
            is_at_risk: true,
        };
        mark.write(last.is_some() || size > HARMLESS_SIZE);
        Some(mark)
    }

    fn write(&self, is_last_chance: bool) {
        _ = fs::File::create(&self.path).and_then(|file| file.set_len(is_last_chance.into()));
    }
}

impl Drop for LaunchMark {
    fn drop(&mut self) {
        if self.is_at_risk && std::thread::panicking() {
            self.write(true);
        } else {
            _ = fs::remove_file(&self.path);
        }
    }
}
