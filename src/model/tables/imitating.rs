//! Finding anyone's tables: gathering their moves from a file, from the user's games or from quick games, and fitting.

use std::time::Duration;

use crate::ai::search::Limits;
use crate::ai::stop_flag::StopFlag;
use crate::ai::threads;
use crate::ai::train::imitation::{Imitation, QuietChoices};
use crate::arena::openings;
use crate::chess::pgn::Record;
use crate::chess::{Color, Game, MoveTree, names};
use crate::game::ownership;
use crate::jobs::{Query, Waker};
use crate::model::library::Source;
use crate::players::{PlayerSpec, annotation};
use crate::store::Store;
use crate::text::words;

pub const QUICK_GAMES: u64 = 200;
const GAMES_IN_A_ROUND: u64 = 10;
/// Later moves are mostly those of a decided ending.
const LONGEST_QUICK_GAME: usize = 160;
const QUICK_MOVE: Duration = Duration::from_millis(10);

/// The sides that the player of this name has in a game.
pub fn sides_of(name: &str, record: &Record) -> Vec<Color> {
    let wanted = words::name_key(name);
    let is_theirs = |&side: &Color| {
        record
            .tag(names::side_tag(side))
            .is_some_and(|own| words::name_key(own) == wanted)
    };
    Color::ALL.into_iter().filter(is_theirs).collect()
}

/// Adds a game. In one of our matches the first moves were given to the players, and have no note of a search.
pub fn add_record(choices: &mut QuietChoices, record: &Record, sides: &[Color]) {
    let game = record.tree.main_line();
    let is_searched = |(node, (position, mv)): (_, (&crate::chess::Position, _))| {
        annotation::read(&record.tree.node(node).comment, position.board(), mv).is_some()
    };
    let first_ply = match record.tag("Event") {
        Some("Paper Machine match") => record
            .tree
            .line_after(MoveTree::ROOT)
            .zip(game.steps())
            .position(is_searched)
            .unwrap_or(0),
        _ => 0,
    };
    choices.add(&game, sides, first_ply);
}

/// Whose moves the tables are fitted to.
#[derive(Clone, PartialEq)]
pub enum Imitated {
    /// The user, who has this name.
    User(String),
    Player(PlayerSpec),
}

impl Imitated {
    /// The name of the file that is made, which is in English.
    pub fn set_name(&self) -> String {
        match self {
            Self::User(name) if name == crate::store::Profiles::UNNAMED => "Your own fitted".into(),
            Self::User(name) => format!("{name} fitted"),
            Self::Player(player) => format!("{} fitted", player.name()),
        }
    }
}

pub enum ImitationNews {
    /// This many games have been gathered.
    Games(u64),
    Done(Box<Result<Imitation, String>>),
}

/// Hurrying it fits the games so far.
pub type Imitating = Query<Imitated, ImitationNews>;

pub fn start(imitated: Imitated, store: Store, waker: &Waker) -> Imitating {
    let mut imitating = Imitating::default();
    imitating.ask_with_drafts(
        "fitting tables",
        &imitated,
        waker,
        move |imitated, stop, draft| {
            let tell = |games| draft(ImitationNews::Games(games));
            let choices = match &imitated {
                Imitated::User(_) => Ok(users_choices(&store, stop)),
                Imitated::Player(player) => quick_games(player, stop, tell),
            };
            ImitationNews::Done(
                choices
                    .and_then(|choices| Imitation::of(&choices, &StopFlag::default()))
                    .into(),
            )
        },
    );
    imitating
}

fn users_choices(store: &Store, stop: &StopFlag) -> QuietChoices {
    let mut choices = QuietChoices::default();
    for path in store.games_files() {
        let source = Source::File(path);
        let Ok((games, _)) = source.open() else {
            continue;
        };
        for record in games.flatten() {
            if stop.is_raised() || choices.is_full() {
                return choices;
            }
            if let Some(side) = ownership::user_side(&record) {
                add_record(&mut choices, &record, &[side]);
            }
        }
    }
    choices
}

fn quick_games(
    player: &PlayerSpec,
    stop: &StopFlag,
    tell: impl Fn(u64),
) -> Result<QuietChoices, String> {
    let mut choices = QuietChoices::default();
    let cores = threads::cores() as u64;
    while choices.games < QUICK_GAMES && !stop.is_raised() {
        let games_each = GAMES_IN_A_ROUND.div_ceil(cores);
        for played in
            threads::on_all_cores(0..cores, stop, |_| play_itself(player, games_each, stop))
        {
            for (game, first_ply) in played? {
                choices.add(&game, &Color::ALL, first_ply);
            }
        }
        tell(choices.games);
    }
    Ok(choices)
}

/// Returns each game, with the length of the opening that it was given.
fn play_itself(
    spec: &PlayerSpec,
    count: u64,
    stop: &StopFlag,
) -> Result<Vec<(Game, usize)>, String> {
    let mut player = spec.build();
    // A level's search is short already, and cutting it would change how it plays.
    let limits = Limits {
        stop: stop.clone(),
        move_time: spec.as_level().is_none().then_some(QUICK_MOVE),
        ..Limits::default()
    };
    let mut games = Vec::new();
    for _ in 0..count {
        let mut game = openings::any();
        let first_ply = game.len();
        while game.outcome().is_none() && game.len() < LONGEST_QUICK_GAME {
            let answer = player.choose(&game, &limits, &mut |_| ());
            if stop.is_raised() {
                return Ok(games);
            }
            let report = answer.map_err(|error| {
                tr!(
                    tables_fit_could_not_play,
                    player = words::player(&spec.name()),
                    cause = error.to_string()
                )
            })?;
            game.play(report.best).map_err(|error| error.to_string())?;
        }
        games.push((game, first_ply));
    }
    Ok(games)
}
