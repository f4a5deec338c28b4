//! A user's file of openings for a match.

use std::path::PathBuf;

use crate::chess::Game;
use crate::session::arena::openings;
use crate::session::job::{Pending, Waker};
use crate::session::store;

pub struct OpeningsFile {
    pub name: String,
    pub openings: Vec<Game>,
}

impl OpeningsFile {
    /// Reads the file in the background.
    pub fn load(path: PathBuf, waker: &Waker) -> Option<Pending<Result<Self, String>>> {
        Pending::start("openings", waker, move |_| {
            let name = path
                .file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .into_owned();
            let text = store::read_text(&path).map_err(|error| error.to_string())?;
            let openings = openings::parse(&text)
                .map_err(|error| format!("the openings in {name} cannot be used: {error}"))?;
            Ok(Self { name, openings })
        })
    }
}
