//! Making a set of tables from what was found, and saying what had to be guessed.

use std::array::from_fn;

use super::label::TableStage;
use super::sense::{self, RawSet, Scales};
use super::{Find, FirstRank, Onto, Overrides, TablesReading};
use crate::ai::eval::{Centipawns, Endings, LARGEST, TableSet, Tables};
use crate::chess::{Color, Piece, Square};
use crate::language::Argument;
use crate::text::words;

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

/// Lists things as in "a, b and c", if there are any.
fn listed(things: &[impl Argument]) -> Option<String> {
    (!things.is_empty()).then(|| words::list(things))
}

fn lacking(chosen: &Chosen, pieces: &[Piece]) -> Option<String> {
    let is_lacking = |piece: &Piece| chosen[0][*piece as usize].is_none();
    let lacking: Vec<Piece> = pieces.iter().copied().filter(is_lacking).collect();
    listed(&lacking)
}

fn whole(find: &Find, number: f64, scale: f64) -> Result<Centipawns, String> {
    let scaled = Some((number * scale).round()).filter(|scaled| scaled.abs() <= LARGEST.into());
    scaled.map(|scaled| scaled as Centipawns).ok_or_else(|| {
        tr!(
            evaluators_code_too_large,
            line = find.line,
            number = number.to_string(),
            largest = LARGEST
        )
    })
}

/// A table's numbers as White's.
fn squares(find: &Find) -> Result<[f64; Square::NUM], String> {
    if find.numbers.len() != Square::NUM {
        return Err(tr!(
            evaluators_code_wrong_numbers,
            line = find.line,
            name = format!("{:?}", find.label.text),
            count = find.numbers.len()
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
            notes.push(tr!(evaluators_code_includes_values).into());
        } else if !keeps_values && let Some(pieces) = lacking(values, &Piece::ALL[..5]) {
            notes.push(tr!(evaluators_code_no_values, pieces));
        }
        let scale = self.scales.of_grids;
        if scale > 1.0 {
            notes.push(tr!(
                evaluators_code_tables_multiplied,
                factor = words::decimal(scale, 0)
            ));
        } else if scale < 1.0 {
            notes.push(tr!(
                evaluators_code_tables_divided,
                factor = words::decimal(scale.recip(), 0)
            ));
        }
        let scale = self.scales.of_values;
        if scale > 1.0 {
            notes.push(tr!(
                evaluators_code_values_multiplied,
                factor = words::decimal(scale, 0)
            ));
        } else if scale < 1.0 {
            notes.push(tr!(
                evaluators_code_values_divided,
                factor = words::decimal(scale.recip(), 0)
            ));
        }
        if self.first_rank == FirstRank::First && overrides.first_rank.is_none() {
            notes.push(tr!(evaluators_code_turned_over).into());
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
            Some(find) => tr!(
                evaluators_code_at_name,
                line = find.line,
                name = format!("{:?}", find.label.text),
                cause
            ),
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
            return Err(tr!(evaluators_code_no_table).into());
        }
        ([only], Some(piece)) if only.label.piece.is_none() => {
            only.label.piece = Some(piece);
            notes.push(tr!(evaluators_code_lone_table, piece));
        }
        (all, _) if all.iter().all(|find| find.label.piece.is_none()) => {
            return Err(tr!(evaluators_code_no_piece, line = all[0].line));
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
            notes.push(tr!(evaluators_code_no_tables_kept, pieces));
        }
        (Some(pieces), None) => notes.push(tr!(evaluators_code_no_tables_blank, pieces)),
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
            tr!(
                evaluators_code_place,
                name = find.label.text,
                line = find.line
            )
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
            places.push(tr!(evaluators_code_more_places, count = more));
        }
        listed(&places)
    };
    let is_guessed = used.iter().any(|find| find.label.is_guessed);
    [
        is_guessed.then(|| tr!(evaluators_code_usual_order).into()),
        places(&used, |find| find.label.strange_words > 0)
            .map(|places| tr!(evaluators_code_strange_names, places)),
        places(&used, |find| find.label.color == Some(Color::Black))
            .map(|places| tr!(evaluators_code_blacks, places)),
        places(&unused, |find| {
            find.numbers.iter().any(|&number| number != 0.0)
        })
        .map(|places| tr!(evaluators_code_left_out, places)),
    ]
    .into_iter()
    .flatten()
    .collect()
}
