//! Looking for fonts in the background.

use crate::jobs::{Pending, Waker};
use crate::text::system_fonts::{SystemFont, SystemFonts};

/// Finds fonts that between them have as many of these letters as the system has.
pub fn start(letters: Vec<char>, waker: &Waker) -> Pending<Vec<SystemFont>> {
    Pending::start("fonts", waker, move |_| {
        let mut fonts = SystemFonts::default();
        for letter in letters {
            fonts.index_for(letter);
        }
        fonts.borrowed
    })
}
