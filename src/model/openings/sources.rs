//! Adding many lines at once: from a file, or from the user's own games.

use std::collections::{HashMap, HashSet, VecDeque};
use std::path::Path;
use std::sync::Arc;

use super::Repertoires;
use crate::ai::search::Memory;
use crate::ai::stop_flag::StopFlag;
use crate::chess::pgn::Record;
use crate::chess::rules::repetition_key;
use crate::chess::{Color, Game, Move, NULL_MOVE, Position, Repertoire, names};
use crate::model::library::Source;
use crate::review::quick_chances;

/// More than this is an archive of games, and nothing that a person could learn.
const MOST_MOVES: usize = 20_000;
/// Lines are taken from the user's games up to this many half-moves.
pub const PLIES_OF_HABIT: usize = 16;
/// A move is a habit once it has been played twice, and in one of this many games.
const GAMES_FOR_A_HABIT: usize = 100;
/// Only this many of the latest games count, and of the user's own moves in a position only the latest few.
pub const LATEST_GAMES: usize = 300;
const LATEST_CHOICES: usize = 10;
/// A habit that loses this many points of winning chances is not worth keeping.
const BAD_HABIT: f64 = 10.0;
const NODES: u64 = 30_000;

pub struct Addition {
    pub before: Repertoires,
    pub after: Repertoires,
    pub news: String,
}

/// A sentence for each repertoire that has grown.
fn growth(before: &Repertoires, after: &Repertoires) -> Vec<String> {
    let grown = before
        .iter()
        .zip(after)
        .filter(|(old, new)| new.len() > old.len());
    let sentence = |(old, new): (&Arc<Repertoire>, &Arc<Repertoire>)| {
        tr!(
            openings_added,
            moves = new.len() - old.len(),
            side = new.side
        )
    };
    grown.map(sentence).collect()
}

/// The side that a study's chapter is seen from.
fn orientation(record: &Record) -> Option<Color> {
    let tag = record.tag("Orientation")?;
    Color::ALL
        .into_iter()
        .find(|&side| tag.eq_ignore_ascii_case(names::side_tag(side)))
}

pub fn from_file(
    path: &Path,
    side: Color,
    before: Repertoires,
    stop: &StopFlag,
) -> Result<Addition, String> {
    let source = Source::File(path.into());
    let (games, _) = source.open().map_err(|error| error.to_string())?;
    let mut after = before.clone();
    let mut starts = Vec::new();
    for game in games.take_while(|_| !stop.is_raised()) {
        let record = game.map_err(|error| error.to_string())?;
        let side = orientation(&record).unwrap_or(side);
        let repertoire = Arc::make_mut(&mut after[side as usize]);
        if !record.tree.start().is_chess960() {
            repertoire.add_tree(&record.tree);
        }
        if repertoire.len() > MOST_MOVES {
            return Err(tr!(openings_too_many_moves, most = MOST_MOVES));
        }
        if !record.tree.main_line().is_empty() {
            starts.push((side, record.tree.start().clone()));
        }
    }
    if starts.is_empty() {
        return Err(tr!(openings_no_moves).into());
    }
    for repertoire in &mut after {
        Arc::make_mut(repertoire).drop_unreachable();
    }
    let mut news = growth(&before, &after);
    let is_stray = |(side, start): &&(Color, Position)| {
        start.is_chess960() || after[*side as usize].at(start.board()).is_empty()
    };
    match starts.iter().filter(is_stray).count() {
        0 if news.is_empty() => news.push(tr!(openings_had_all, side = starts[0].0)),
        0 => {}
        chapters => news.push(tr!(openings_left_out_chapters, chapters)),
    }
    Ok(Addition {
        before,
        after,
        news: news.join(" "),
    })
}

/// The moves that were played often in each position, the commonest first. The games come newest first.
fn habits(games: &[Game], side: Color) -> HashMap<u64, Vec<(Move, usize)>> {
    let mut habits = HashMap::<u64, Vec<(Move, usize)>>::new();
    for (position, mv) in games
        .iter()
        .flat_map(|game| game.steps().take(PLIES_OF_HABIT))
    {
        let moves = habits.entry(repetition_key(position.board())).or_default();
        if position.mover() == side
            && moves.iter().map(|(_, count)| count).sum::<usize>() == LATEST_CHOICES
        {
            continue;
        }
        match moves.iter_mut().find(|(known, _)| *known == mv) {
            Some((_, count)) => *count += 1,
            None => moves.push((mv, 1)),
        }
    }
    let least = (games.len() / GAMES_FOR_A_HABIT).max(2);
    for moves in habits.values_mut() {
        moves.retain(|&(mv, count)| count >= least && mv != NULL_MOVE);
        moves.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    }
    habits
}

fn after(game: &Game, mv: Move) -> Game {
    let mut next = game.clone();
    _ = next.play(mv);
    next
}

/// Adds the user's commonest sound move wherever they have no answer yet, with the replies that they often meet.
pub fn from_games(games: &[Game], side: Color, before: Repertoires, stop: &StopFlag) -> Addition {
    let habits = habits(games, side);
    let usual = |game: &Game| -> Vec<Move> {
        let moves = habits.get(&repetition_key(game.board()));
        moves.into_iter().flatten().map(|&(mv, _)| mv).collect()
    };
    let chances = |game: &Game| quick_chances(&Memory::default(), game, side, NODES, stop);
    let mut repertoire = Repertoire::clone(&before[side as usize]);
    let mut unsound = Vec::new();
    let mut seen = HashSet::new();
    let mut waiting = VecDeque::from([Game::default()]);
    while !stop.is_raised()
        && let Some(game) = waiting.pop_front()
    {
        if !seen.insert(repetition_key(game.board())) {
            continue;
        }
        if game.mover() != side {
            waiting.extend(usual(&game).into_iter().map(|reply| after(&game, reply)));
            continue;
        }
        if repertoire.at(game.board()).is_empty() {
            for next in usual(&game).into_iter().map(|mv| after(&game, mv)) {
                if chances(&next) > chances(&game) - BAD_HABIT {
                    repertoire.add_line(&next);
                    break;
                }
                unsound.push(next);
            }
        }
        waiting.extend(
            repertoire
                .at(game.board())
                .iter()
                .map(|branch| after(&game, branch.mv)),
        );
    }
    let mut after = before.clone();
    after[side as usize] = repertoire.into();
    let mut news = growth(&before, &after);
    if news.is_empty() {
        news.push(tr!(openings_no_new_habits, side));
    }
    if let Some(game) = unsound.first() {
        let line = game.start().numbered_line(game.moves());
        news.push(tr!(openings_unsound_habit, line));
    }
    Addition {
        before,
        after,
        news: news.join(" "),
    }
}
