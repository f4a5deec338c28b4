//! `settings.toml`: the preferences for the window. Those about play are the first profile's, and each of the
//! others has its own in `play.toml`.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Entries, Store, StoreError, WithNews, document};
use crate::chess::Piece;
use crate::picture::pieces::PieceSet;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// A language's code. Without one, the window speaks the system's.
    pub language: Option<String>,
    /// Whether moves show pictures of the pieces in place of their letters.
    pub figurines: bool,
    pub theme: ThemeChoice,
    /// Width and height, in points.
    pub window: Option<[u16; 2]>,
    pub heatmap: HeatMode,
    /// Whether every square of a heatmap has its number, and not only the one pointed at.
    pub heatmap_values: bool,
    /// The user's own engines, as player specs.
    pub engines: Vec<String>,
    pub board: BoardColours,
    pub pieces: PieceSet,
    /// The size of the interface, in per cent.
    pub interface_scale: u16,
    pub reduced_motion: bool,
    pub sound: bool,
    /// How loud the sounds are, in per cent.
    pub volume: u8,
    #[serde(flatten)]
    pub play: PlayPreferences,
}

/// The preferences that belong to one profile.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PlayPreferences {
    /// Whether Play shows the AI's heatmap and reasons, in a game that is not rated.
    pub shows_thinking: bool,
    /// Whether Play shows the evaluation bar, which reveals who is winning.
    pub evaluation_bar: bool,
    pub auto_queen: bool,
    pub premoves: bool,
    /// Whether a blunder is held back until the user has seen why.
    pub blunder_warning: bool,
    /// Whether a coach speaks unasked, in a game that is not rated.
    pub coach: bool,
    /// Whether the levels take as long over a move as a person would.
    pub levels_take_time: bool,
    /// Whether the levels resign a lost game.
    pub levels_resign: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            language: None,
            figurines: false,
            theme: ThemeChoice::Dark,
            window: None,
            heatmap: HeatMode::Auto,
            heatmap_values: false,
            pieces: PieceSet::Classic,

            engines: Vec::new(),
            board: BoardColours::Wood,
            interface_scale: 100,
            reduced_motion: false,
            sound: true,
            volume: 100,
            play: PlayPreferences::default(),
        }
    }
}

impl Default for PlayPreferences {
    fn default() -> Self {
        Self {
            shows_thinking: true,
            evaluation_bar: false,
            auto_queen: false,
            premoves: true,
            blunder_warning: false,
            coach: false,
            levels_take_time: true,
            levels_resign: true,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ThemeChoice {
    Dark,
    Light,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum BoardColours {
    #[default]
    Wood,
    Green,
    Blue,
    Grey,
}

/// Which piece's heatmap the board shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum HeatMode {
    // `Auto` shows the piece that is picked up, or else the one that the AI last moved.
    Auto,
    Off,
    Lifted,
    Last,
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
}

impl HeatMode {
    const PICKED: [Self; Piece::NUM] = [
        Self::Pawn,
        Self::Knight,
        Self::Bishop,
        Self::Rook,
        Self::Queen,
        Self::King,
    ];

    pub fn picking(piece: Piece) -> Self {
        Self::PICKED[piece as usize]
    }

    pub fn picked(self) -> Option<Piece> {
        Piece::ALL
            .into_iter()
            .find(|&piece| Self::picking(piece) == self)
    }
}

impl Entries for Preferences {
    const VERSION: u32 = 1;
}

impl Entries for PlayPreferences {
    const VERSION: u32 = 1;
}

/// `own`, with only the changes that lead from `before` to `after`.
fn merged<T: Entries>(own: &T, before: &T, after: &T) -> Option<T> {
    let [own, before, after] = [own, before, after].map(toml::Table::try_from);
    let mut merged = own.ok()?;
    let before = before.ok()?;
    let after = after.ok()?;
    merged.retain(|key, _| after.contains_key(key) || !before.contains_key(key));
    merged.extend(
        after
            .into_iter()
            .filter(|(key, value)| before.get(key) != Some(value)),
    );
    merged.try_into().ok()
}

impl Preferences {
    fn within_limits(self) -> Self {
        Self {
            volume: self.volume.min(100),
            interface_scale: self.interface_scale.clamp(50, 300),
            ..self
        }
    }

    /// These preferences, with only the changes that lead from `before` to `after`.
    pub fn with_changes(&self, before: &Self, after: &Self) -> Option<Self> {
        // The engines that only another window knows come after ours, less any that it has removed.
        let is_kept =
            |engine: &&String| self.engines.contains(engine) || !before.engines.contains(engine);
        let is_theirs =
            |engine: &&String| !before.engines.contains(engine) && !after.engines.contains(engine);
        let engines = after
            .engines
            .iter()
            .filter(is_kept)
            .chain(self.engines.iter().filter(is_theirs));
        Some(Self {
            engines: engines.cloned().collect(),
            ..merged(self, before, after)?
        })
    }
}

impl Store {
    fn preferences_path(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    /// The file of a profile's preferences about play. The first profile has none.
    fn play_path(&self) -> Option<PathBuf> {
        (self.own != self.data).then(|| self.own.join("play.toml"))
    }

    /// Reads as much as can be had, and changes nothing on disk. It also says whether all is well with the files.
    /// If not, [`Self::open_preferences`] puts them right or says what is wrong.
    pub fn read_preferences(&self) -> (Preferences, bool) {
        let (mut preferences, mut is_whole) =
            document::read_or_default::<Preferences>(&self.preferences_path());
        match self.play_path() {
            Some(path) if path.exists() => {
                let (play, is_play_whole) = document::read_or_default(&path);
                preferences.play = play;
                is_whole &= is_play_whole;
            }
            Some(_) => is_whole = false,
            None => {}
        }
        (preferences.within_limits(), is_whole)
    }

    /// A profile that has no preferences of its own is given a copy of the first one's.
    pub fn open_preferences(&self) -> Result<WithNews<Preferences>, StoreError> {
        let (shared, mut news) = self.open::<Preferences>(&self.preferences_path())?;
        let mut preferences = shared.unwrap_or_default();
        if let Some(path) = self.play_path() {
            let (play, play_news) =
                self.update(&path, |own| own.unwrap_or(preferences.play.clone()))?;
            preferences.play = play;
            news = news.or(play_news);
        }
        Ok((preferences.within_limits(), news))
    }

    /// Saves what has changed from `before` to `after`, and keeps what other windows have changed meanwhile.
    pub fn change_preferences(
        &self,
        before: &Preferences,
        after: &Preferences,
    ) -> Result<Option<String>, StoreError> {
        let mut shared = after.clone();
        let mut news = None;
        if let Some(path) = self.play_path() {
            shared.play = before.play.clone();
            if after.play != before.play {
                let change = |own: Option<_>| {
                    own.and_then(|own| merged(&own, &before.play, &after.play))
                        .unwrap_or_else(|| after.play.clone())
                };
                news = self.update(&path, change)?.1;
            }
        }
        if shared != *before {
            let change = |saved: Option<Preferences>| {
                saved
                    .unwrap_or_default()
                    .with_changes(before, &shared)
                    .unwrap_or_else(|| shared.clone())
            };
            news = news.or(self.update(&self.preferences_path(), change)?.1);
        }
        Ok(news)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn preferences_come_back_and_missing_ones_take_their_defaults() {
        let home = tempfile::tempdir().unwrap();
        let store = Store::at(home.path().into());
        let chosen = Preferences {
            heatmap: HeatMode::Rook,
            ..store.read_preferences().0
        };
        store
            .change_preferences(&Preferences::default(), &chosen)
            .unwrap();
        assert_eq!(store.read_preferences().0, chosen);
        std::fs::write(
            store.preferences_path(),
            "\u{feff}version = 1\r\nheatmap = 'rook'\r\n",
        )
        .unwrap();
        assert_eq!(store.read_preferences().0, chosen);
    }

    #[test]
    fn two_windows_keep_each_others_changes() {
        let home = tempfile::tempdir().unwrap();
        let store = Store::at(home.path().into());
        let with = |engines: &[&str], theme| Preferences {
            engines: engines.iter().map(|&engine| engine.into()).collect(),
            theme,
            ..Preferences::default()
        };
        let start = with(&["a", "b"], ThemeChoice::Dark);
        store
            .change_preferences(&Preferences::default(), &start)
            .unwrap();
        for after in [
            with(&["b", "c"], ThemeChoice::Dark),
            with(&["a", "b2"], ThemeChoice::Light),
            with(&["a", "b"], ThemeChoice::Dark),
        ] {
            store.change_preferences(&start, &after).unwrap();
        }
        assert_eq!(
            store.read_preferences().0,
            with(&["b2", "c"], ThemeChoice::Light)
        );
    }

    #[test]
    fn preferences_about_play_belong_to_the_profile() {
        let home = tempfile::tempdir().unwrap();
        let parent = Store::at(home.path().into());
        let child = parent.of_profile(1);
        let change = |store: &Store, change: fn(&mut Preferences)| {
            let before = store.open_preferences().unwrap().0;
            let mut after = before.clone();
            change(&mut after);
            store.change_preferences(&before, &after).unwrap();
        };
        change(&parent, |own| own.play.auto_queen = true);
        change(&child, |own| {
            own.play.shows_thinking = false;
            own.volume = 7;
        });
        change(&parent, |own| own.play.evaluation_bar = true);
        let read = |store: &Store| {
            let Preferences { play, volume, .. } = store.read_preferences().0;
            (
                play.auto_queen,
                play.shows_thinking,
                play.evaluation_bar,
                volume,
            )
        };
        assert_eq!(
            [read(&parent), read(&child)],
            [(true, true, true, 7), (true, false, false, 7)]
        );
    }
}
