//! The puzzles that there are to solve, and choosing the next one.

use std::sync::LazyLock;

use super::Puzzle;
use super::file::CsvPuzzles;
use super::imported::Imported;
use crate::chess::Position;
use crate::language::Phrase;
use crate::model::practice::attempts::{Positions, position_name};
use crate::review::Motif;

/// A puzzle is drawn from this many of those nearest to the wanted rating.
const NEAREST: usize = 12;
/// The wanted rating is this far from the user's. Most are a little easier, so that about two in three are solved.
const SPREAD: std::ops::RangeInclusive<i16> = -250..=50;

/// A theme that has just been met counts as if its puzzles were this much further from the wanted rating.
const REPEATED_THEME: u16 = 300;

const FEW_PIECES: u32 = 12;

/// `scripts/mine_puzzles.py` makes the file.
pub static BUILT_IN: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    CsvPuzzles::new(&include_bytes!("../../../../assets/puzzles.csv")[..])
        .into_iter()
        .flatten()
        .flatten()
        .collect()
});

/// The themes that can be chosen.
pub const THEMES: [Motif; 11] = [
    Motif::Fork,
    Motif::Pin,
    Motif::BackRankMate,
    Motif::Mate,
    Motif::HangingPiece,
    Motif::Skewer,
    Motif::DiscoveredAttack,
    Motif::TrappedPiece,
    Motif::CapturingDefender,
    Motif::Promotion,
    Motif::Material,
];

/// Only the [`THEMES`] have names.
pub fn theme_name(theme: Motif) -> Option<Phrase> {
    Some(match theme {
        Motif::Fork => phrase!(puzzles_fork),
        Motif::Pin => phrase!(puzzles_pin),
        Motif::BackRankMate => phrase!(puzzles_back_rank_mate),
        Motif::Mate => phrase!(puzzles_mate),
        Motif::HangingPiece => phrase!(puzzles_hanging_piece),
        Motif::Skewer => phrase!(puzzles_skewer),
        Motif::DiscoveredAttack => phrase!(puzzles_discovered_attack),
        Motif::TrappedPiece => phrase!(puzzles_trapped_piece),
        Motif::CapturingDefender => phrase!(puzzles_capturing_defender),
        Motif::Promotion => phrase!(puzzles_promotion),
        Motif::Material => phrase!(puzzles_combination),
        _ => return None,
    })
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

/// What the next puzzle should be like.
pub struct Wish<'a> {
    pub theme: Option<Motif>,
    /// The solver's rating.
    pub rating: u16,
    pub seen: &'a Positions,
    /// The main themes of the last few puzzles, which are avoided so that a sitting has a mixture.
    pub recent: &'a [Option<Motif>],
}

/// Chooses an imported puzzle while there is a new one, then a built-in one, and one that has been seen only if there is no other.
pub fn choose(imported: Option<&mut Imported>, wish: &Wish) -> Option<Puzzle> {
    let wanted = wish.rating.saturating_add_signed(fastrand::i16(SPREAD));
    let misfit = |rating: u16, theme: Option<Motif>| {
        let is_repeat = wish.theme.is_none() && wish.recent.contains(&theme);
        rating
            .abs_diff(wanted)
            .saturating_add(REPEATED_THEME * u16::from(is_repeat))
    };
    let nearest = |puzzles: &[Puzzle], allows_seen: bool| {
        let mut suitable: Vec<&Puzzle> = puzzles
            .iter()
            .filter(|puzzle| {
                wish.theme
                    .is_none_or(|theme| puzzle.themes.contains(&theme))
            })
            .collect();
        suitable.sort_by_cached_key(|puzzle| misfit(puzzle.rating, puzzle.main_theme()));
        let is_allowed = |puzzle: &&Puzzle| {
            allows_seen || !wish.seen.contains(&position_name(puzzle.position()))
        };
        let near: Vec<&Puzzle> = suitable
            .into_iter()
            .filter(is_allowed)
            .take(NEAREST)
            .collect();
        fastrand::choice(near).cloned()
    };
    imported
        .and_then(|imported| {
            imported
                .batches(wish.theme, misfit)
                .find_map(|batch| nearest(&batch, false))
        })
        .or_else(|| nearest(&BUILT_IN, false))
        .or_else(|| nearest(&BUILT_IN, true))
}
