//! A match or tournament as it stands: its plan, its games so far and its table. It can be read back from its file.

use crate::game::LiveGame;
use std::collections::{HashMap, HashSet};
use std::path::Path;

use super::saved_plan::{SavedEntrant, SavedPlan};
use crate::arena::league_table::LeagueRow;
use crate::arena::{Draw, GameResult, SprtVerdict, Standings};
use crate::chess::pgn::{Bookmark, PgnError, Record, Tagged};
use crate::chess::{Color, Ending, Outcome};
use crate::model::library::Source;
use crate::players::{MOST_ENTRANTS, PlayerSpec, WrittenSpec};
use crate::store::MatchFile;
use crate::text::words;

const TAGS: [&str; 12] = [
    "White",
    "Black",
    "WhitePlayer",
    "BlackPlayer",
    "WhiteTimeControl",
    "BlackTimeControl",
    "TimeControl",
    "Round",
    "Ending",
    "Fault",
    "Date",
    "Time",
];

/// Where an event comes from, which decides how far its file is trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// It has been played since it was opened, so its engines may be started.
    Played,
    Saved,
    /// It is any file that the user chose. It is never added to, and nothing that it names is read or run.
    Outside,
}

impl Origin {
    pub(super) fn replay(self, record: Record) -> LiveGame {
        match self {
            Self::Outside => LiveGame::replaying_outside(record),
            _ => LiveGame::replaying(record),
        }
    }
}

#[derive(Clone)]
pub struct EventGame {
    pub result: GameResult,
    /// Its place in the file. A game that has been played since the file was read is found by its number.
    pub bookmark: Option<Bookmark>,
}

impl EventGame {
    pub fn read(&self, path: &Path) -> Result<Record, PgnError> {
        let source = Source::File(path.into());
        let mut bookmark = self.bookmark;
        if bookmark.is_none() {
            let (mut games, _) = source.open()?;
            let number = self.result.number.to_string();
            while let Some(game) = games.next_tags(["Round"]).transpose()? {
                bookmark = (game.tags[0] == number)
                    .then_some(game.bookmark)
                    .or(bookmark);
            }
        }
        source.game_at(bookmark.ok_or(PgnError::NoGame)?)
    }
}

pub struct EventRecord {
    pub(super) plan: SavedPlan,
    /// Why the plan beside the games could not be used, if it could not.
    pub(super) plan_problem: Option<String>,
    /// Whether it is a file that the user chose, and not one of our events.
    pub is_outside: bool,
    /// The PGN date and the time at which its first game began, if it was read from a file.
    pub began: [String; 2],
    /// The finished games, in the order of their numbers.
    pub games: Vec<EventGame>,
    pub standings: Standings,
    /// The entrants, the best first.
    pub table: Vec<LeagueRow>,
    /// Each entrant's rating in the menus, if it has one.
    known_ratings: Vec<Option<u16>>,
}

/// A finished game as its tags describe it.
struct Filed {
    bookmark: Bookmark,
    number: Option<u64>,
    players: [SavedEntrant; Color::NUM],
    outcome: Outcome,
    began: [String; 2],
}

impl Filed {
    fn of(
        Tagged {
            bookmark,
            result,
            tags,
            ..
        }: Tagged<{ TAGS.len() }>,
    ) -> Option<Self> {
        let [
            white,
            black,
            white_spec,
            black_spec,
            white_clock,
            black_clock,
            clock,
            round,
            ending,
            fault,
            date,
            time,
        ] = tags;
        let entrant = |name, player, own_clock: String| SavedEntrant {
            name,
            player,
            clock: [own_clock, clock.clone()]
                .into_iter()
                .find(|clock| !clock.is_empty())
                .filter(|clock| clock != "-"),
            checksum: None,
        };
        let black = if black == white {
            format!("{black} (2)")
        } else {
            black
        };
        Some(Self {
            bookmark,
            number: round.parse().ok(),
            outcome: Outcome {
                ending: Ending::labelled(&ending).unwrap_or(Ending::Recorded),
                fault: Some(fault).filter(|fault| !fault.is_empty()),
                ..Outcome::recorded(result)?
            },
            players: [
                entrant(white, white_spec, white_clock),
                entrant(black, black_spec, black_clock),
            ],
            began: [date, time.get(..5).unwrap_or_default().into()],
        })
    }

    fn sides(&self, indices: &HashMap<String, usize>) -> Option<[usize; Color::NUM]> {
        let [white, black] = self
            .players
            .each_ref()
            .map(|player| indices.get(&player.name).copied());
        Some([white?, black?])
    }
}

fn indices(entrants: &[SavedEntrant]) -> HashMap<String, usize> {
    entrants
        .iter()
        .map(|entrant| entrant.name.clone())
        .zip(0..)
        .collect()
}

/// The shortest round robin that has all these games, for a file that has no plan beside it.
fn plan_behind(filed: &[Filed]) -> Result<SavedPlan, String> {
    let mut in_order = filed.iter().collect::<Vec<_>>();
    let mut seen = HashSet::new();
    let mut entrants = Vec::new();
    in_order.sort_by_key(|game| game.number);
    for entrant in in_order
        .iter()
        .flat_map(|game| &game.players)
        .filter(|entrant| seen.insert(&entrant.name))
    {
        if entrants.len() == MOST_ENTRANTS {
            return Err(tr!(watch_too_many_players, most = MOST_ENTRANTS));
        }
        let unseeded = entrant
            .player
            .parse()
            .map(|written: WrittenSpec| written.unseeded());
        entrants.push(SavedEntrant {
            player: unseeded.unwrap_or_else(|_| entrant.player.clone()),
            ..entrant.clone()
        });
    }
    let indices = indices(&entrants);
    let mut counts = HashMap::<_, u32>::new();
    for sides in filed.iter().filter_map(|game| game.sides(&indices)) {
        *counts.entry(sides).or_default() += 1;
    }
    let games_per_pair = if filed.len() == 1 {
        1
    } else {
        2 * counts.into_values().max().unwrap_or(0)
    };
    Ok(SavedPlan::round_robin(entrants, games_per_pair))
}

/// Gives each game its place in the plan: the one that its tags name, or else the first free one with its sides.
/// Returns `None` if a game has no place.
fn placed(filed: &[Filed], plan: &SavedPlan) -> Option<Vec<EventGame>> {
    let schedule = plan.schedule();
    let indices = indices(&plan.entrants);
    let mut taken = HashSet::new();
    let sides: Vec<_> = filed
        .iter()
        .map(|game| game.sides(&indices))
        .collect::<Option<_>>()?;
    let mut claim = |number: u64, sides| {
        let (round, _) = schedule
            .game(number)
            .filter(|&(_, own)| own == sides && taken.insert(number))?;
        Some((number, round))
    };
    let named: Vec<_> = filed
        .iter()
        .zip(&sides)
        .map(|(game, &sides)| claim(game.number?, sides))
        .collect();
    let mut untried = HashMap::new();
    let mut games = Vec::new();
    for ((game, sides), place) in filed.iter().zip(sides).zip(named) {
        let numbers = untried.entry(sides).or_insert(1..=schedule.total_games());
        let (number, round) = place.or_else(|| numbers.find_map(|number| claim(number, sides)))?;
        let result = GameResult {
            number,
            round,
            sides,
            outcome: game.outcome.clone(),
        };
        games.push(EventGame {
            result,
            bookmark: Some(game.bookmark),
        });
    }
    Some(games)
}

impl EventRecord {
    pub(super) fn new(plan: SavedPlan) -> Self {
        let rating = |entrant: &SavedEntrant| match entrant.clock {
            None => PlayerSpec::self_contained(&entrant.player)?.rating(),
            Some(_) => None,
        };
        let mut event = Self {
            known_ratings: plan.entrants.iter().map(rating).collect(),
            standings: Standings::new(plan.names()),
            plan,
            plan_problem: None,
            is_outside: false,
            began: Default::default(),
            games: Vec::new(),
            table: Vec::new(),
        };
        event.add([]);
        event
    }

    pub fn read(path: &Path) -> Result<Self, String> {
        Self::read_with(
            path,
            MatchFile::read_plan(path).map_err(|error| error.to_string()),
        )
    }

    /// Reads any file of games, as an event that is over.
    pub(super) fn read_outside(path: &Path) -> Result<Self, String> {
        Ok(Self {
            is_outside: true,
            ..Self::read_with(path, Ok(None))?
        })
    }

    fn read_with(path: &Path, saved: Result<Option<SavedPlan>, String>) -> Result<Self, String> {
        let list = || -> Result<Vec<Filed>, PgnError> {
            let source = Source::File(path.into());
            let (mut games, _) = source.open()?;
            std::iter::from_fn(|| games.next_tags(TAGS))
                .filter_map(|game| game.map(Filed::of).transpose())
                .collect()
        };
        let mut filed = list().map_err(|error| error.to_string())?;
        if let Ok(Some(_)) = saved {
            // An earlier release let two windows play the same games of one event.
            let mut seen = HashSet::new();
            filed.retain(|game| {
                game.number.is_none()
                    || seen.insert((
                        game.number,
                        game.players.each_ref().map(|player| player.name.clone()),
                    ))
            });
        }
        let began = filed
            .iter()
            .map(|game| game.began.clone())
            .min()
            .ok_or(tr!(watch_no_finished_game))?;
        let with_games = |plan| Some((placed(&filed, &plan)?, plan));
        let planned = saved.and_then(|plan| {
            plan.map(|plan| with_games(plan).ok_or(tr!(watch_games_do_not_fit).into()))
                .transpose()
        });
        let plan_problem = planned.as_ref().err().cloned();
        let (games, plan) = match planned {
            Ok(Some(planned)) => planned,
            _ => with_games(plan_behind(&filed)?).ok_or(tr!(watch_games_fit_nothing))?,
        };
        let mut event = Self {
            began,
            plan_problem,
            ..Self::new(plan)
        };
        event.add(games);
        Ok(event)
    }

    /// Adds results, and fits the ratings again.
    pub(super) fn add(&mut self, games: impl IntoIterator<Item = EventGame>) {
        for game in games {
            self.standings
                .add(game.result.sides, game.result.round, &game.result.outcome);
            let place = self
                .games
                .partition_point(|earlier| earlier.result.number <= game.result.number);
            self.games.insert(place, game);
        }
        self.table = self.standings.table();
        let above_fit =
            |row: &LeagueRow| Some(f64::from(self.known_ratings[row.player]?) - row.rating.elo);
        let gaps: Vec<f64> = self
            .table
            .iter()
            .filter(|row| row.games > 0)
            .filter_map(above_fit)
            .collect();
        let shift = gaps.iter().sum::<f64>() / gaps.len().max(1) as f64;
        for row in &mut self.table {
            row.rating.elo += shift;
        }
    }

    /// Whether the ratings are on the menus' scale. If no entrant has a rating there, their average is zero.
    pub fn is_on_usual_scale(&self) -> bool {
        self.table
            .iter()
            .any(|row| row.games > 0 && self.known_ratings[row.player].is_some())
    }

    pub fn names(&self) -> &[String] {
        &self.standings.names
    }

    /// An entrant's name as the user reads it.
    pub fn shown_name(&self, entrant: usize) -> String {
        words::player(&self.names()[entrant])
    }

    pub fn is_match(&self) -> bool {
        self.names().len() == 2
    }

    pub fn total_games(&self) -> u64 {
        self.plan.schedule().total_games()
    }

    /// The round that is being played and the number of rounds, in a round robin. In each, everyone has one opponent.
    pub fn round(&self) -> Option<[u64; 2]> {
        let each = self.names().len() as u64 / 2 * u64::from(self.plan.games_per_pair.min(2));
        let has_rounds =
            !self.is_match() && !self.plan.gauntlet && self.plan.draw == Draw::InRounds && each > 0;
        has_rounds.then(|| {
            [
                self.games.len() as u64 / each + 1,
                self.total_games().div_ceil(each),
            ]
        })
    }

    /// The answer of the test that ends a match early, once it has one.
    pub fn verdict(&self) -> Option<SprtVerdict> {
        self.plan.sprt()?.verdict(&self.standings.between(0, 1))
    }

    pub fn may_end_early(&self) -> bool {
        self.plan.sprt().is_some()
    }

    pub fn is_complete(&self) -> bool {
        self.is_outside || self.games.len() as u64 >= self.total_games() || self.verdict().is_some()
    }

    /// How far it has got, such as "12 of 100 games".
    pub fn progress(&self) -> String {
        let played = self.games.len();
        match self.is_complete() {
            true => tr!(watch_game_count, count = played),
            false => tr!(watch_games_of_total, played, total = self.total_games()),
        }
    }

    /// What a match's games so far say of its two players, with the figures that `match` prints.
    pub fn head_to_head(&self) -> String {
        let first = self.standings.between(0, 1);
        if first.games() == 1 {
            return tr!(watch_one_game_says_little).into();
        }
        let leader = usize::from(first.points() < first.reversed().points());
        let Some(lead) = self.standings.between(leader, 1 - leader).elo() else {
            return tr!(watch_none_ended).into();
        };
        let name = self.shown_name(leader);
        let elo = words::decimal(lead.estimate, 0);
        let error = words::decimal(lead.error(), 0);
        let is_clear = self.verdict().is_some() || lead.is_stronger().is_some();
        match (is_clear, lead.low, lead.high) {
            (true, Some(low @ 0.0..), None) => {
                tr!(
                    watch_stronger_by_at_least,
                    name,
                    elo = words::decimal(low, 0)
                )
            }
            (_, _, None) => tr!(watch_won_every_game, name),
            (true, ..) => tr!(watch_stronger_by, name, elo, error),
            (false, ..) => tr!(watch_too_close, elo, error),
        }
    }

    pub fn title(&self) -> String {
        let entrants = self.names().len();
        let names = Vec::from_iter((0..entrants.min(3)).map(|entrant| self.shown_name(entrant)));
        match &names[..] {
            [first, second] => format!("{first} – {second}"),
            [first, ..] if self.plan.gauntlet => {
                tr!(watch_gauntlet_title, first, others = entrants - 1)
            }
            [first, second, _] if entrants > 3 => {
                tr!(watch_tournament_title, first, second, others = entrants - 2)
            }
            few => words::list(few),
        }
    }
}
