//! Taking in a file of the user's games from a chess site.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::path::Path;

use crate::ai::stop_flag::StopFlag;
use crate::chess::pgn::{PgnError, Record};
use crate::chess::{Color, names};
use crate::session::game::ownership;
use crate::session::library::Source;
use crate::session::store::Store;
use crate::text::words;

/// A larger file is a whole site's games, and not one person's.
const MOST_GAMES: usize = 100_000;
const NAMES_OFFERED: usize = 5;

/// The names that appear most in a file, each with its number of games.
pub fn likely_names(path: &Path, stop: &StopFlag) -> Result<Vec<(String, u64)>, String> {
    let (source, mut counts) = (Source::File(path.into()), HashMap::<String, u64>::new());
    let (mut games, _) = source.open().map_err(|error| error.to_string())?;
    for (index, header) in std::iter::from_fn(|| games.next_header())
        .take_while(|_| !stop.is_raised())
        .enumerate()
    {
        if index == MOST_GAMES {
            return Err(format!(
                "it has more than {} games, which is too many to import",
                words::count(MOST_GAMES as u64)
            ));
        }
        for name in header.map_err(|error| error.to_string())?.fields()[..Color::NUM]
            .iter()
            .filter(|name| !name.is_empty())
        {
            *counts.entry((*name).into()).or_default() += 1;
        }
    }
    let mut names: Vec<_> = counts.into_iter().collect();
    names.sort_by_key(|(name, count)| (Reverse(*count), name.clone()));
    names.truncate(NAMES_OFFERED);
    Some(names)
        .filter(|names| !names.is_empty())
        .ok_or("it has no game that names its players".into())
}

/// A number that is the same whenever the same game is imported.
fn game_id(record: &Record) -> u32 {
    let mut sum = flate2::Crc::new();
    for tag in [
        "White",
        "Black",
        "Date",
        "Round",
        "UTCTime",
        "StartTime",
        "EndTime",
    ] {
        sum.update(record.tag(tag).unwrap_or_default().as_bytes());
    }
    record
        .tree
        .main_line()
        .moves()
        .iter()
        .for_each(|mv| sum.update(mv.to_string().as_bytes()));
    sum.sum()
}

/// Imports the games that `name` played, and calls `tell` with how many of them have been done. Returns what
/// happened, in a sentence or two.
pub fn import(
    path: &Path,
    name: &str,
    store: &Store,
    stop: &StopFlag,
    tell: impl Fn(u64),
) -> Result<String, String> {
    let (source, [mut added, mut known, mut others], mut faults) =
        (Source::File(path.into()), [0; 3], Vec::new());
    let (games, _) = source.open().map_err(|error| error.to_string())?;
    for game in games.take(MOST_GAMES).take_while(|_| !stop.is_raised()) {
        let mut record = match game {
            Ok(record) => record,
            Err(fault @ PgnError::InGame { .. }) => {
                faults.push(fault.to_string());
                continue;
            }
            Err(error) => return Err(error.to_string()),
        };
        let is_theirs = |&side: &Color| {
            record
                .tag(names::side(side))
                .is_some_and(|player| caseless::default_caseless_match_str(player, name))
        };
        let Some(side) = Color::ALL.into_iter().find(is_theirs) else {
            others += 1;
            continue;
        };
        let date: String = record
            .tag("Date")
            .unwrap_or_default()
            .chars()
            .filter(char::is_ascii_digit)
            .take(8)
            .collect();
        ownership::set_user_side(&mut record, side);
        record.set_tag(
            Store::GAME_ID_TAG,
            format!("{date}{:010}", game_id(&record)),
        );
        *if store
            .import_game(&record)
            .map_err(|error| error.to_string())?
        {
            &mut added
        } else {
            &mut known
        } += 1;
        tell(added + known);
    }
    let mut news = format!("Imported {}.", words::counted(added, "game"));
    for (count, fate) in [
        (known, "that you had already"),
        (others, "between other people"),
        (faults.len() as u64, "that could not be read"),
    ] {
        news.extend(
            (count > 0).then(|| format!(" Left out {} {fate}.", words::counted(count, "game"))),
        );
    }
    Ok(faults.first().map_or(news.clone(), |fault| {
        format!("{news} The first was {fault}.")
    }))
}
