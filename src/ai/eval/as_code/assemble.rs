//! Making a set of tables from what was found, and saying what had to be guessed.

use std::array::from_fn;

use super::label::TableStage;
use super::sense::{self, RawSet, Scales};
use super::{Find, FirstRank, Onto, Overrides, TablesReading};
use crate::ai::eval::{Centipawns, Endings, LARGEST, TableSet, Tables};
use crate::chess::{Color, Piece, Square, names};

const STAGES: [TableStage; 2] = [TableStage::Opening, TableStage::Endgame];
const UNSCALED: Scales = Scales {
    of_grids: 1.0,
    of_values: 1.0,
};

/// The find that serves for each stage and piece.
type Chosen<'a> = [[Option<&'a Find>; Piece::NUM]; 2];

/// Prefers a plain name, White's table, the very stage, and then the first.
fn choose(finds: &[Find], wants_value: bool) -> Chosen<'_> {
    let best = |stage: TableStage, piece| {
        let own = finds
            .iter()
            .filter(|find| find.is_value() == wants_value && find.label.piece == Some(piece));
        own.min_by_key(|Find { label, .. }| {
            let distance = label
                .stage
                .map_or(1, |own| if own == stage { 0 } else { 2 });
            (
                label.strange_words > 0,
                label.color == Some(Color::Black),
                distance,
                label.strange_words,
            )
        })
    };
    STAGES.map(|stage| Piece::ALL.map(|piece| best(stage, piece)))
}

/// Lists things as in "a, b and c".
fn listed<T: AsRef<str>>(items: impl IntoIterator<Item = T>) -> Option<String> {
    let items: Vec<String> = items.into_iter().map(|item| item.as_ref().into()).collect();
    let (last, others) = items.split_last()?;
    Some(if others.is_empty() {
        last.clone()
    } else {
        format!("{} and {last}", others.join(", "))
    })
}

fn lacking(chosen: &Chosen, pieces: &[Piece]) -> Option<String> {
    listed(
        pieces
            .iter()
            .filter(|&&piece| chosen[0][piece as usize].is_none())
            .map(|&piece| names::piece(piece)),
    )
}

fn whole(find: &Find, number: f64, scale: f64) -> Result<Centipawns, String> {
    let scaled = Some((number * scale).round()).filter(|scaled| scaled.abs() <= LARGEST.into());
    scaled.map(|scaled| scaled as Centipawns).ok_or_else(|| {
        format!(
            "line {}: {number} is not from -{LARGEST} to {LARGEST} hundredths of a pawn",
            find.line
        )
    })
}

/// A table's numbers as White's.
fn squares(find: &Find) -> Result<[f64; Square::NUM], String> {
    if find.numbers.len() != Square::NUM {
        return Err(format!(
            "line {}: the table {:?} has {} numbers, not 64",
            find.line,
            find.label.text,
            find.numbers.len()
        ));
    }
    let flip = if find.label.color == Some(Color::Black) {
        0b111_000
    } else {
        0
    };
    Ok(from_fn(|index| find.numbers[index ^ flip]))
}

fn raw_set(
    grids: &[Option<&Find>; Piece::NUM],
    values: &[Option<&Find>; Piece::NUM],
) -> Result<RawSet, String> {
    let mut set = RawSet {
        values: values.map(|find| Some(find?.numbers[0])),
        ..RawSet::default()
    };
    for (own, find) in set.grids.iter_mut().zip(grids) {
        *own = find.map(squares).transpose()?;
    }
    Ok(set)
}

/// How the numbers are to be taken.
#[derive(Clone, Copy)]
struct Interpretation {
    first_rank: FirstRank,
    scales: Scales,
    includes_values: bool,
}

impl Interpretation {
    fn table_set(
        self,
        raw: &RawSet,
        grids: &[Option<&Find>; Piece::NUM],
        values: &[Option<&Find>; Piece::NUM],
    ) -> Result<TableSet, String> {
        /// A king's table that includes its value has some thousands added, which change no score.
        const ROUND_NUMBER: f64 = 1000.0;
        let mut set = TableSet::BLANK;
        for (index, piece) in Piece::ALL.into_iter().enumerate() {
            if let Some((find, numbers)) = grids[index].zip(raw.grids[index]) {
                let offset = match raw.level(piece) {
                    Some(level) if self.includes_values && piece == Piece::King => {
                        (level / ROUND_NUMBER).round() * ROUND_NUMBER
                    }
                    _ => 0.0,
                };
                for (cell, number) in set.grids[index].as_flattened_mut().iter_mut().zip(numbers) {
                    *cell = whole(find, number - offset, self.scales.of_grids)?;
                }
                if self.first_rank == FirstRank::First {
                    set.grids[index].reverse();
                }
            }
            match values[index].map(|find| whole(find, find.numbers[0], self.scales.of_values)) {
                // Each side has one king, so its value changes no score.
                Some(value) if piece == Piece::King => set.values[index] = value.unwrap_or(0),
                _ if self.includes_values && grids[index].is_some() => set.values[index] = 0,
                Some(value) => set.values[index] = value?,
                None => {}
            }
        }
        Ok(set)
    }

    fn notes(self, values: &Chosen, overrides: Overrides, keeps_values: bool) -> Vec<String> {
        let mut notes = Vec::new();
        if self.includes_values {
            notes.push(
                "The tables already include the pieces’ values, so none was added to them.".into(),
            );
        } else if !keeps_values && let Some(pieces) = lacking(values, &Piece::ALL[..5]) {
            notes.push(format!(
                "There is no value for the {pieces}, so the usual is used."
            ));
        }
        for (scale, what) in [
            (self.scales.of_grids, "tables"),
            (self.scales.of_values, "values"),
        ] {
            if scale > 1.0 {
                notes.push(format!(
                    "The {what} were multiplied by {scale}, to make them hundredths of a pawn."
                ));
            } else if scale < 1.0 {
                notes.push(format!(
                    "The {what} were divided by {}, to make them hundredths of a pawn.",
                    scale.recip()
                ));
            }
        }
        if self.first_rank == FirstRank::First && overrides.first_rank.is_none() {
            notes.push("The tables were turned over, since they make sense only if they begin with rank 1.".into());
        }
        notes
    }
}

/// Fails with the line that makes a piece worth what nobody could have meant.
fn check_worths(
    set: &TableSet,
    grids: &[Option<&Find>; Piece::NUM],
    values: &[Option<&Find>; Piece::NUM],
) -> Result<(), String> {
    let worth = |index: usize| match set.values[index] {
        0 => {
            f64::from(
                set.grids[index][1..7]
                    .as_flattened()
                    .iter()
                    .sum::<Centipawns>(),
            ) / 48.0
        }
        value => value.into(),
    };
    sense::check_worths(from_fn(worth)).map_err(|(piece, cause)| {
        match values[piece as usize].or(grids[piece as usize]) {
            Some(find) => format!("line {}, {:?}: {cause}", find.line, find.label.text),
            None => cause,
        }
    })
}

pub fn tables(
    mut finds: Vec<Find>,
    overrides: Overrides,
    onto: Option<Onto>,
) -> Result<TablesReading, String> {
    let mut notes = Vec::new();
    let mut found: Vec<&mut Find> = finds.iter_mut().filter(|find| !find.is_value()).collect();
    match (&mut found[..], onto.map(|onto| onto.piece)) {
        ([], _) => {
            return Err(
                "there is no table in it: no list of 64 numbers, no 8 rows of 8, and no half or padded board".into(),
            );
        }
        ([only], Some(piece)) if only.label.piece.is_none() => {
            only.label.piece = Some(piece);
            notes.push(format!(
                "Its one table has no name, so it was taken for the {}’s.",
                names::piece(piece)
            ));
        }
        (all, _) if all.iter().all(|find| find.label.piece.is_none()) => {
            return Err(format!(
                "line {}: the table does not say which piece it is for; give it a name such as knight_table",
                all[0].line
            ));
        }
        _ => {}
    }
    let grids = choose(&finds, false);
    let values = choose(&finds, true);
    let raw = [
        raw_set(&grids[0], &values[0])?,
        raw_set(&grids[1], &values[1])?,
    ];
    let scales = if overrides.keeps_numbers {
        UNSCALED
    } else {
        raw[0].scales()
    };
    let likely_rank = if sense::is_upside_down(&raw, scales.of_grids) {
        FirstRank::First
    } else {
        FirstRank::Eighth
    };
    let has_no_values = values[0][..5].iter().all(Option::is_none);
    let interpretation = Interpretation {
        first_rank: overrides.first_rank.unwrap_or(likely_rank),
        scales,
        includes_values: (has_no_values || !overrides.keeps_numbers)
            && raw[0].includes_values(scales.of_grids),
    };
    let [opening, endgame] = [0, 1].map(|stage| {
        let set = interpretation.table_set(&raw[stage], &grids[stage], &values[stage])?;
        if !overrides.keeps_numbers {
            check_worths(&set, &grids[stage], &values[stage])?;
        }
        Ok::<_, String>(set)
    });
    let mut tables = Tables {
        opening: opening?,
        endgame: endgame?,
        endings: Endings::Nothing,
        terms: Vec::new(),
    };
    let missing = lacking(&grids, &Piece::ALL);
    let base = missing.as_ref().and(onto.and_then(|onto| onto.tables));
    match (missing, base) {
        (Some(pieces), Some(base)) => {
            tables = laid_over(
                base,
                &tables,
                &grids,
                &values,
                interpretation.includes_values,
            );
            notes.push(format!(
                "There is no table for the {pieces}, so nothing changes there."
            ));
        }
        (Some(pieces), None) => notes.push(format!(
            "There is no table for the {pieces}, so every square counts 0 there."
        )),
        (None, _) => {}
    }
    notes.extend(interpretation.notes(&values, overrides, base.is_some()));
    notes.extend(on_guesses(&finds, &grids));
    Ok(TablesReading {
        tables,
        is_partial: base.is_some(),
        notes,
        first_rank: interpretation.first_rank,
        is_scaled: scales.of_grids != 1.0 || scales.of_values != 1.0,
    })
}

/// `base`, with the tables and values that were found. One that names a stage leaves the other stage alone.
fn laid_over(
    base: &Tables,
    found: &Tables,
    grids: &Chosen,
    values: &Chosen,
    includes_values: bool,
) -> Tables {
    let mut tables = base.clone();
    let sets = [
        (&mut tables.opening, &found.opening),
        (&mut tables.endgame, &found.endgame),
    ];
    for (index, (set, found)) in sets.into_iter().enumerate() {
        let is_for_it = |find: Option<&Find>| {
            find.is_some_and(|find| find.label.stage.is_none_or(|stage| stage == STAGES[index]))
        };
        for piece in 0..Piece::NUM {
            let has_grid = is_for_it(grids[index][piece]);
            if has_grid {
                set.grids[piece] = found.grids[piece];
                set.seldom_seen[piece] = found.seldom_seen[piece];
            }
            if is_for_it(values[index][piece]) || (has_grid && includes_values) {
                set.values[piece] = found.values[piece];
            }
        }
    }
    tables
}

/// Notes on the tables that were taken on weak grounds, and on those that were left out.
fn on_guesses(finds: &[Find], grids: &Chosen) -> Vec<String> {
    let is_used = |find: &&Find| {
        grids
            .iter()
            .flatten()
            .flatten()
            .any(|used| std::ptr::eq(*used, *find))
    };
    let (used, unused): (Vec<&Find>, Vec<&Find>) = finds
        .iter()
        .filter(|find| !find.is_value())
        .partition(is_used);
    let places = |finds: &[&Find], is_meant: fn(&Find) -> bool| {
        let place = |find: &&Find| {
            format!("{} (line {})", find.label.text, find.line)
                .trim_start()
                .to_owned()
        };
        let mut places: Vec<String> = finds
            .iter()
            .filter(|find| is_meant(find))
            .map(place)
            .collect();
        if places.len() > 4 {
            let more = places.drain(3..).len();
            places.push(format!("{more} more"));
        }
        listed(places)
    };
    let is_guessed = used.iter().any(|find| find.label.is_guessed);
    [
        is_guessed.then(|| "Tables with no names were taken in the usual order: from pawn to king, or the reverse if the pawn’s is plainly last, and the opening before the endgame.".into()),
        places(&used, |find| find.label.strange_words > 0).map(|places| format!("Taken for want of a plainer name: {places}.")),
        places(&used, |find| find.label.color == Some(Color::Black)).map(|places| format!("Turned over, as they are Black’s: {places}.")),
        places(&unused, |find| find.numbers.iter().any(|&number| number != 0.0)).map(|places| format!("Left out: {places}.")),
    ]
    .into_iter()
    .flatten()
    .collect()
}
