//! The tables that were fitted to the levels' games.

use std::sync::LazyLock;

use super::{TableSet, Tables, parse_tables};

/// The ratings whose tables come with the program. `scripts/fit-tables` makes them.
pub const LEVELS_WITH_TABLES: [u16; 6] = [400, 800, 1200, 1600, 2000, 2400];

static LEVELS: LazyLock<[Tables; LEVELS_WITH_TABLES.len()]> = LazyLock::new(|| {
    [
        include_str!("../../../assets/tables/level-400.toml"),
        include_str!("../../../assets/tables/level-800.toml"),
        include_str!("../../../assets/tables/level-1200.toml"),
        include_str!("../../../assets/tables/level-1600.toml"),
        include_str!("../../../assets/tables/level-2000.toml"),
        include_str!("../../../assets/tables/level-2400.toml"),
    ]
    .map(|text| parse_tables(text).expect("the built-in tables are valid"))
});

/// The tables of the level with this rating, interpolated between the two around it.
pub fn level_tables(rating: u16) -> Tables {
    let above = LEVELS_WITH_TABLES
        .partition_point(|&known| known < rating)
        .clamp(1, LEVELS_WITH_TABLES.len() - 1);
    let [low, high] = [above - 1, above].map(|index| f32::from(LEVELS_WITH_TABLES[index]));
    let share = ((f32::from(rating) - low) / (high - low)).clamp(0.0, 1.0);
    let between = |lower: &TableSet, upper: &TableSet| {
        let mut set = if share < 0.5 {
            lower.clone()
        } else {
            upper.clone()
        };
        let ends = lower
            .grids
            .as_flattened()
            .as_flattened()
            .iter()
            .zip(upper.grids.as_flattened().as_flattened());
        for (cell, (&lower, &upper)) in set
            .grids
            .as_flattened_mut()
            .as_flattened_mut()
            .iter_mut()
            .zip(ends)
        {
            *cell = (lower as f32 + share * (upper - lower) as f32).round() as i32;
        }
        set
    };
    let lower = &LEVELS[above - 1];
    let upper = &LEVELS[above];
    Tables {
        opening: between(&lower.opening, &upper.opening),
        endgame: between(&lower.endgame, &upper.endgame),
        ..lower.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::eval::Phase;
    use crate::chess::{Color, Piece, Square};

    #[test]
    fn a_level_between_two_has_tables_between_theirs() {
        assert_eq!(level_tables(1200), LEVELS[2]);
        let [low, middle, high] = [2000, 2200, 2400]
            .map(|rating| level_tables(rating).map(Phase::OPENING, Color::White, Piece::Knight));
        assert_ne!(low, high);
        for square in Square::ALL {
            let [low, middle, high] = [&low, &middle, &high].map(|map| map.at(square).unwrap());
            assert!((low + high - 2 * middle).abs() <= 1, "{square}");
        }
    }
}
