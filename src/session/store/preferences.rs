//! `settings.toml`: the user's preferences for the window.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::Store;
use super::files::{self, StoreError};
use crate::chess::Piece;
use crate::picture::pieces::PieceSet;

const FORMAT_VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    version: u32,
    pub theme: ThemeChoice,
    /// Width and height, in points.
    pub window: Option<[u16; 2]>,
    /// Whether Play shows the AI's heatmap and reasons, in a game that is not rated.
    pub shows_thinking: bool,
    pub heatmap: HeatMode,
    /// The strength of the heatmap's colours, in per cent.
    pub heatmap_strength: u8,
    /// Whether every square of a heatmap has its number, and not only the one pointed at.
    pub heatmap_values: bool,
    /// Whether Play shows the evaluation bar, which reveals who is winning.
    pub evaluation_bar: bool,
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
    pub auto_queen: bool,
    pub premoves: bool,
    /// Whether a blunder is held back until the user has seen why.
    pub blunder_warning: bool,
    /// Whether the levels take as long over a move as a person would.
    pub levels_take_time: bool,
    /// Whether the levels resign a lost game.
    pub levels_resign: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            version: FORMAT_VERSION,
            theme: ThemeChoice::Dark,
            window: None,
            heatmap: HeatMode::Auto,
            heatmap_strength: 70,
            heatmap_values: false,
            shows_thinking: true,
            pieces: PieceSet::Classic,
            evaluation_bar: false,
            engines: Vec::new(),
            board: BoardColours::Wood,
            interface_scale: 100,
            reduced_motion: false,
            sound: true,
            volume: 100,
            auto_queen: false,
            premoves: true,
            blunder_warning: false,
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

fn parse(text: &str) -> Result<Preferences, String> {
    let mut read: Preferences = toml::from_str(text).map_err(|error| error.message().to_owned())?;
    if read.version > FORMAT_VERSION {
        return Err("a later version of Paper Machine wrote it".into());
    }
    read.heatmap_strength = read.heatmap_strength.min(100);
    read.volume = read.volume.min(100);
    read.interface_scale = read.interface_scale.clamp(50, 300);
    Ok(read)
}

impl Preferences {
    /// These preferences, with only the changes that lead from `before` to `after`.
    fn with_changes(&self, before: &Self, after: &Self) -> Option<Self> {
        let [own, old, new] = [self, before, after].map(toml::Table::try_from);
        let (mut merged, old) = (own.ok()?, old.ok()?);
        merged.extend(
            new.ok()?
                .into_iter()
                .filter(|(key, value)| old.get(key) != Some(value)),
        );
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
            ..merged.try_into().ok()?
        })
    }
}

impl Store {
    fn preferences_path(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub fn read_preferences(&self) -> Result<Preferences, StoreError> {
        Ok(files::load(&self.preferences_path(), parse)?.unwrap_or_default())
    }

    /// Saves what has changed from `before` to `after`, and keeps what other windows have changed meanwhile.
    pub fn change_preferences(
        &self,
        before: &Preferences,
        after: &Preferences,
    ) -> Result<Option<String>, StoreError> {
        let change = |saved: Option<Preferences>| {
            saved
                .and_then(|saved| saved.with_changes(before, after))
                .unwrap_or_else(|| after.clone())
        };
        Ok(files::update(&self.preferences_path(), parse, change, toml::to_string)?.1)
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
            ..store.read_preferences().unwrap()
        };
        store
            .change_preferences(&Preferences::default(), &chosen)
            .unwrap();
        assert_eq!(store.read_preferences().unwrap(), chosen);
        std::fs::write(
            store.preferences_path(),
            "\u{feff}version = 1\r\nheatmap = 'rook'\r\n",
        )
        .unwrap();
        assert_eq!(store.read_preferences().unwrap(), chosen);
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
        for after in [
            with(&["b", "c"], ThemeChoice::Dark),
            with(&["a", "b2"], ThemeChoice::Light),
            with(&["a", "b"], ThemeChoice::Dark),
        ] {
            store.change_preferences(&start, &after).unwrap();
        }
        assert_eq!(
            store.read_preferences().unwrap(),
            with(&["b2", "c"], ThemeChoice::Light)
        );
    }

    #[test]
    fn a_later_versions_file_is_set_aside() {
        let home = tempfile::tempdir().unwrap();
        let store = Store::at(home.path().into());
        std::fs::write(store.preferences_path(), "version = 2").unwrap();
        assert!(
            store
                .read_preferences()
                .unwrap_err()
                .to_string()
                .contains("later version")
        );
        assert!(home.path().join("settings.damaged.toml").exists());
    }
}
