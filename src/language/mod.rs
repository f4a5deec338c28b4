//! The user's language, and the Fluent catalogues in `assets/languages` that hold every word of the window.
//!
//! Only the window chooses a language, so the commands and UCI speak English.

/// A message that is put into words only when it is shown: `phrase!(play_won, name = winner, moves)`.
/// The compiler checks the key and the arguments against the English catalogue.
macro_rules! phrase {
    (@argument $name:ident) => { $crate::language::Argument::to_value(&$name) };
    (@argument $name:ident $value:expr) => { $crate::language::Argument::to_value(&$value) };
    ($key:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let _ = $crate::language::messages::$key { $($name: ()),* };
        $crate::language::Phrase::new(
            stringify!($key),
            vec![$((stringify!($name), phrase!(@argument $name $($value)?))),*],
        )
    }};
}

/// A message in the user's language: a `&'static str` if it has no arguments, and otherwise a `String`.
macro_rules! tr {
    ($key:ident $(,)?) => {{
        let _ = $crate::language::messages::$key {};
        $crate::language::text(stringify!($key))
    }};
    ($($message:tt)+) => { phrase!($($message)+).to_string() };
}

mod catalogue;
mod functions;
mod key;
pub mod moves;
mod phrase;
#[cfg(test)]
mod placeables;
#[cfg(test)]
pub mod tests;
mod wording;

/// A struct for each English message, which the build script writes.
#[allow(dead_code, non_camel_case_types)]
pub mod messages {
    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::{Mutex, RwLock};

use i18n_embed::DesktopLanguageRequester;

use catalogue::Catalogue;
pub use functions::capitalised;
pub use key::MessageKey;
pub use phrase::{Argument, Phrase, Value};
pub use wording::Wording;

/// Each language's code and messages.
const SOURCES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/sources.rs"));

/// A language that has a folder of catalogues, known by the folder's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Language(&'static str);

/// How the window speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Speech {
    pub language: Language,
    /// Whether moves show pictures of the pieces in place of their letters.
    pub figurines: bool,
}

static CHOSEN: RwLock<Speech> = RwLock::new(Speech::ENGLISH);

thread_local! {
    static FOR_NOW: Cell<Option<Speech>> = const { Cell::new(None) };
}

impl Default for Language {
    fn default() -> Self {
        Self::ENGLISH
    }
}

impl Language {
    pub const ENGLISH: Self = Self("en");
    /// English with long, accented words, which shows up text that is cut short or is in no catalogue.
    #[cfg(test)]
    pub const PSEUDO: Self = Self("en-XA");

    pub fn all() -> impl Iterator<Item = Self> {
        SOURCES.iter().map(|&(code, _)| Self(code))
    }

    /// The language for a code such as `de` or `de-AT`, if there is one.
    pub fn with_code(wanted: &str) -> Option<Self> {
        let general = wanted.split('-').next().unwrap_or(wanted);
        let find = |code| Self::all().find(|language| language.0 == code);
        find(wanted).or_else(|| find(general))
    }

    /// The first of the system's languages that there are catalogues for.
    pub fn of_system() -> Self {
        DesktopLanguageRequester::requested_languages()
            .iter()
            .find_map(|wanted| Self::with_code(&wanted.to_string()))
            .unwrap_or(Self::ENGLISH)
    }

    pub fn code(self) -> &'static str {
        self.0
    }

    /// What it calls itself.
    pub fn name(self) -> &'static str {
        Speech::plain(self).speak(|| tr!(language_name))
    }
}

impl Speech {
    pub const ENGLISH: Self = Self::plain(Language::ENGLISH);

    pub const fn plain(language: Language) -> Self {
        Self {
            language,
            figurines: false,
        }
    }

    pub fn current() -> Self {
        let chosen = || CHOSEN.read().map_or(Self::ENGLISH, |chosen| *chosen);
        FOR_NOW.get().unwrap_or_else(chosen)
    }

    /// Makes it the speech of every thread. Tests share a process, so there it is only for this thread and its jobs.
    pub fn choose(self) {
        if cfg!(test) {
            FOR_NOW.set(Some(self));
        } else if let Ok(mut chosen) = CHOSEN.write() {
            *chosen = self;
        }
    }

    /// Runs `work` with this as the speech of this thread alone.
    pub fn speak<T>(self, work: impl FnOnce() -> T) -> T {
        let before = FOR_NOW.replace(Some(self));
        let result = work();
        FOR_NOW.set(before);
        result
    }
}

/// Runs `work` in English, for text that goes into a file.
pub fn in_english<T>(work: impl FnOnce() -> T) -> T {
    Speech::ENGLISH.speak(work)
}

/// Wraps work for another thread, so that it has this thread's own speech if there is one.
pub fn carried(work: impl FnOnce()) -> impl FnOnce() {
    let speech = FOR_NOW.get();
    move || {
        FOR_NOW.set(speech);
        work();
    }
}

/// The message with this key, which has no arguments. It is for keys that come from data; code uses `tr!`.
pub fn lookup(key: &str) -> Option<&'static str> {
    let own = Catalogue::of(Speech::current().language);
    own.text(key)
        .or_else(|| Catalogue::of(Language::ENGLISH).text(key))
}

/// What `tr!` calls once the compiler has checked the key.
pub fn text(key: &'static str) -> &'static str {
    lookup(key).unwrap_or(key)
}

/// The translation of a name that files keep in English, if a message whose key starts with `prefix` has that English.
pub fn from_english(prefix: &'static str, english: &str) -> Option<&'static str> {
    type KeysByText = HashMap<&'static str, &'static str>;
    static BY_PREFIX: Mutex<BTreeMap<&str, KeysByText>> = Mutex::new(BTreeMap::new());
    let index = || {
        let keys = Catalogue::of(Language::ENGLISH).keys();
        let keys: BTreeSet<_> = keys.filter(|key| key.starts_with(prefix)).collect();
        in_english(|| keys.into_iter().map(|key| (text(key), key)).collect())
    };
    let key = *BY_PREFIX
        .lock()
        .ok()?
        .entry(prefix)
        .or_insert_with(index)
        .get(english)?;
    lookup(key)
}
