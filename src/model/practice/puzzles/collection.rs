//! The puzzles that there are to solve, and choosing the next one.

use std::collections::HashSet;
use std::sync::LazyLock;

use super::Puzzle;
use super::file::Puzzles;
use super::imported::Imported;
use crate::chess::Position;
use crate::model::practice::attempts::position_name;
use crate::review::Motif;

/// A puzzle is drawn from this many of those nearest to the wanted rating.
const NEAREST: usize = 12;
/// The wanted rating is this far from the user's. Most are a little easier, so that about two in three are solved.
const SPREAD: std::ops::RangeInclusive<i16> = -250..=50;

const FEW_PIECES: u32 = 12;

/// `scripts/mine_puzzles.py` makes the file.
pub static BUILT_IN: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    Puzzles::new(&include_bytes!("../../../../assets/puzzles.csv")[..])
        .into_iter()
        .flatten()
        .flatten()
        .collect()
});

/// The themes that can be chosen, each with its name.
pub const THEMES: [(Motif, &str); 11] = [
    (Motif::Fork, "Forks"),
    (Motif::Pin, "Pins"),
    (Motif::BackRankMate, "Back-rank mates"),
    (Motif::Mate, "Checkmates"),
    (Motif::HangingPiece, "Free pieces"),
    (Motif::Skewer, "Skewers"),
    (Motif::DiscoveredAttack, "Discovered attacks"),
    (Motif::TrappedPiece, "Trapped pieces"),
    (Motif::CapturingDefender, "Take the defender"),
    (Motif::Promotion, "Promotions"),
    (Motif::Material, "Combinations"),
];

pub fn theme_name(theme: Motif) -> Option<&'static str> {
    THEMES
        .iter()
        .find(|(known, _)| *known == theme)
        .map(|&(_, name)| name)
}

/// A position to stand for a theme: that of its built-in puzzle with few pieces. With no theme, it is the hardest.
pub fn example(theme: Option<Motif>) -> Position {
    let of_theme = BUILT_IN
        .iter()
        .filter(|puzzle| puzzle.main_theme() == theme);
    let clearest =
        of_theme.min_by_key(|puzzle| puzzle.position().board().occupied().len().max(FEW_PIECES));
    clearest
        .or(BUILT_IN.last())
        .map(Puzzle::position)
        .cloned()
        .unwrap_or_default()
}

/// Chooses a puzzle for a solver with that rating: an imported one if there is any, and one that they have `seen`
/// only if there is no other.
pub fn choose(
    imported: Option<&mut Imported>,
    theme: Option<Motif>,
    rating: u16,
    seen: &HashSet<String>,
) -> Option<Puzzle> {
    let wanted = rating.saturating_add_signed(fastrand::i16(SPREAD));
    let batch = imported
        .and_then(|imported| imported.batch(theme, wanted))
        .unwrap_or_default();
    let nearest = |puzzles: &[Puzzle], allows_seen: bool| {
        let mut suitable: Vec<&Puzzle> = puzzles
            .iter()
            .filter(|puzzle| theme.is_none_or(|theme| puzzle.themes.contains(&theme)))
            .collect();
        suitable.sort_by_key(|puzzle| puzzle.rating.abs_diff(wanted));
        let is_allowed =
            |puzzle: &&Puzzle| allows_seen || !seen.contains(&position_name(puzzle.position()));
        let near: Vec<&Puzzle> = suitable
            .into_iter()
            .filter(is_allowed)
            .take(NEAREST)
            .collect();
        fastrand::choice(near).cloned()
    };
    nearest(&batch, false)
        .or_else(|| nearest(&BUILT_IN, false))
        .or_else(|| nearest(&BUILT_IN, true))
}
