//! The players in order of rating: from a tournament, or from any games in PGN.

use std::collections::{BTreeMap, HashMap};
use std::io::Read;

use unicode_normalization::UnicodeNormalization;

use super::ratings::{self, Meeting, Rating};
use crate::chess::pgn::{Games, PgnError, Tagged, results};
use crate::chess::{Color, Outcome};
use crate::text::{csv, words};

const BYES: [&str; 9] = [
    "bye",
    "halfbye",
    "halfpointbye",
    "fullpointbye",
    "spielfrei",
    "freilos",
    "exempt",
    "descansa",
    "libre",
];

#[derive(Clone, Debug)]
pub struct LeagueRow {
    /// The player's index among the names that the table was made from.
    pub player: usize,
    pub name: String,
    pub games: u64,
    pub points: f64,
    pub rating: Rating,
}

/// Returns a row for each name, the best first. Those with no games come last.
pub fn rank(names: &[String], meetings: &[Meeting]) -> Vec<LeagueRow> {
    let row = |(player, (name, rating)): (usize, (&String, Rating))| LeagueRow {
        player,
        name: name.clone(),
        games: 0,
        points: 0.0,
        rating,
    };
    let mut rows: Vec<LeagueRow> = names
        .iter()
        .zip(ratings::fit(names.len(), meetings))
        .enumerate()
        .map(row)
        .collect();
    for &(pair, [wins, draws, losses]) in meetings {
        for (player, won) in pair.into_iter().zip([wins, losses]) {
            rows[player].games += u64::from(wins) + u64::from(draws) + u64::from(losses);
            rows[player].points += f64::from(won) + f64::from(draws) / 2.0;
        }
    }
    rows.sort_by_key(|row| (row.games == 0, -(row.rating.elo * 1000.0).round() as i64));
    rows
}

pub fn to_csv(rows: &[LeagueRow]) -> Vec<u8> {
    let fields = |row: &LeagueRow| {
        [
            csv::as_text(&row.name),
            row.games.to_string(),
            row.points.to_string(),
            (row.rating.elo.round() as i64).to_string(),
            format!("{:.0}", row.rating.error),
        ]
    };
    csv::write(csv::STANDINGS_HEADING, rows.iter().map(fields))
}

/// A sentence for when no chain of games links some of the players to the others.
pub fn on_groups(rows: &[LeagueRow]) -> Option<String> {
    let groups = 1 + rows.iter().filter_map(|row| row.rating.group).max()?;
    (groups > 1).then(|| format!("The players are in {groups} groups that never met, so ratings compare only within a group."))
}

/// Whether a name is what pairing programs write where there is no opponent.
fn is_bye(name: &str) -> bool {
    let letters = words::name_key(name).replace(|c: char| !c.is_alphabetic(), "");
    BYES.contains(&letters.as_str())
}

/// The results of any number of games, by the players' names.
#[derive(Default)]
pub struct Scorebook {
    /// The indices of the names, by their keys.
    indices: HashMap<String, usize>,
    names: Vec<String>,
    results: BTreeMap<[usize; 2], [u32; 3]>,
    /// How many games were left out, for each reason.
    pub left_out: BTreeMap<&'static str, u64>,
}

impl Scorebook {
    /// Adds every game that has a result and two names. Its moves are not checked. Returns how many games there were.
    pub fn read(&mut self, mut games: Games<impl Read>) -> Result<u64, PgnError> {
        let mut count = 0;
        while let Some(game) = games
            .next_tags(["White", "Black", "Termination"])
            .transpose()?
        {
            count += 1;
            if let Err(reason) = self.add(game) {
                *self.left_out.entry(reason).or_default() += 1;
            }
        }
        Ok(count)
    }

    fn add(&mut self, game: Tagged<3>) -> Result<(), &'static str> {
        let [white, black, termination] = game.tags;
        let names = [white, black];
        if !game.has_moves && names.iter().any(|name| is_bye(name)) {
            return Err("a bye");
        }
        if termination.eq_ignore_ascii_case(results::UNPLAYED)
            || results::BY_DEFAULT
                .iter()
                .any(|(written, _)| *written == game.result)
        {
            return Err("a win by default");
        }
        if results::is_penalty(game.result) {
            return Err("a penalty for a result");
        }
        let outcome = Outcome::recorded(game.result).ok_or("no result")?;
        if names.iter().any(|name| name.is_empty() || name == "?") {
            return Err("a name missing");
        }
        let [white, black] = names.map(|name| (words::name_key(&name), name));
        if white.0 == black.0 {
            return Err("the same name on both sides");
        }
        let [white, black] = [white, black].map(|(key, name)| {
            *self.indices.entry(key).or_insert_with(|| {
                self.names.push(name.nfc().collect());
                self.names.len() - 1
            })
        });
        let first = if white < black {
            Color::White
        } else {
            Color::Black
        };
        let column = outcome
            .winner
            .map_or(1, |winner| if winner == first { 0 } else { 2 });
        self.results
            .entry([white.min(black), white.max(black)])
            .or_default()[column] += 1;
        Ok(())
    }

    pub fn table(&self) -> Vec<LeagueRow> {
        rank(
            &self.names,
            &self.results.clone().into_iter().collect::<Vec<_>>(),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn book(text: &str) -> Scorebook {
        let mut book = Scorebook::default();
        book.read(Games::new(text.as_bytes())).unwrap();
        book
    }

    fn games_by_name(book: &Scorebook) -> Vec<(String, u64)> {
        book.table()
            .into_iter()
            .map(|row| (row.name, row.games))
            .collect()
    }

    #[test]
    fn a_name_is_one_player_however_it_is_typed() {
        let book = book(
            "[White \"Lee, Zoe\u{308}\"] [Black \"Bob\"] 1-0 [White \"LEE,ZOË\"] [Black \"Bob\"] 1-0 \
             [White \"Lee,\u{a0} Zoë\"] [Black \"Bob\"] 1-0",
        );
        assert_eq!(
            games_by_name(&book),
            [("Lee, Zoë".into(), 3), ("Bob".into(), 3)]
        );
    }

    #[test]
    fn a_game_that_was_not_played_rates_nobody() {
        let book = book(
            "[White \"Ann\"] [Black \"BYE\"] 1-0 [White \"(bye)\"] [Black \"Cy\"] 0-1 [White \"Cy\"] [Black \"Ann\"] +:- \
             [White \"Cy\"] [Black \"Ann\"] e4 1/2-0 [White \"Ann\"] [Black \"Bye\"] e4 1-0",
        );
        assert_eq!(games_by_name(&book), [("Ann".into(), 1), ("Bye".into(), 1)]);
        assert_eq!(book.left_out.values().sum::<u64>(), 4);
    }
}
