//! Converting a live game to and from PGN.

use std::collections::BTreeMap;

use super::ownership::{AS_RECORDED_TAG, SEAT_TAGS};
use super::{LiveGame, Mode, Seat, Thought, ownership};
use crate::chess::pgn::{Record, comment_commands};
use crate::chess::{Color, Game, MoveTree, names};
use crate::players::{PlayerSpec, annotation, other_programs};
use crate::review::Review;
use crate::store::{Document, FORMAT_TAG, Profiles, RatedResult, SavedGame, Store};

/// The tag that records the current line, if it is not the main line. It holds the line's length, and
/// then `ply:choice` for each ply at which the line takes a variation.
const LINE_TAG: &str = "CurrentLine";

/// The tag of a game that has ended once. If it ends again after a take back, that does not count.
const ENDED_TAG: &str = "HasEnded";
/// The tag of a game that the user chose to have rated.
const RATED_TAG: &str = "RatedGame";
/// A game counts once each side has moved.
const FEWEST_RATED_PLIES: usize = 2;

pub fn begun_now(game: &Game) -> Record {
    let mut record = Record::new(game);
    record.set_tag("Event", "Paper Machine game");
    record.stamp_now();
    record
}

/// Games were once imported with their number in `GameId`, which lichess and ChessBase use for their own.
fn rename_import_tag(record: &mut Record) {
    const EARLIER_TAG: &str = "GameId";
    let is_ours =
        record.tag(ownership::USER_SIDE_TAG).is_some() && record.tag(Store::IMPORT_TAG).is_none();
    if is_ours
        && let Some(id) = record
            .tag(EARLIER_TAG)
            .filter(|id| id.len() >= 10 && id.parse::<u64>().is_ok())
    {
        record.set_tag(Store::IMPORT_TAG, id.to_owned());
        record.set_or_remove_tag(EARLIER_TAG, None);
    }
}

impl LiveGame {
    /// Rebuilds the AIs' search results from the comments along the line. It never starts an engine.
    pub(super) fn recall_thoughts(&self) -> BTreeMap<usize, Thought> {
        let read = |spec: &str| Seat::saved(spec, "").ai().cloned();
        let mut players = SEAT_TAGS.map(|tag| read(self.cursor.record.tag(tag)?));
        let mut game = Game::new(self.cursor.game.start().clone());
        let mut thoughts = BTreeMap::new();
        for (ply, (position, mv)) in self.cursor.game.steps().enumerate() {
            let comment = &self.notes(ply + 1).comment;
            let player = &mut players[position.mover() as usize];
            if let Some(named) = annotation::read_player(comment) {
                *player = read(&named);
            }
            let report = if position.board().is_legal(mv) {
                annotation::read(comment, position.board(), mv)
            } else {
                None
            };
            if let Some((player, report)) = player.as_ref().zip(report) {
                thoughts.insert(ply, Thought::new(player, report));
            }
            _ = game.play(mv);
        }
        thoughts
    }

    /// Stores the search result of the AI's move at `ply`, and writes it into that move's comment.
    pub(super) fn remember(&mut self, ply: usize, thought: Thought) {
        let earlier = self
            .thoughts
            .range(..ply)
            .rev()
            .find(|(earlier, _)| (ply - **earlier).is_multiple_of(2));
        let is_new_player = earlier.is_none_or(|(_, earlier)| earlier.player != thought.player);
        let comment = annotation::write(
            self.cursor.game.position_at(ply).mover(),
            &thought.report,
            comment_commands::read_clock(&self.notes(ply + 1).comment),
            is_new_player.then_some(&thought.player),
        );
        let node = self.node_at(ply + 1);
        let note = &mut self.cursor.record.tree.node_mut(node).comment;
        *note = format!("{comment} {}", annotation::prose(note))
            .trim_end()
            .into();
        self.thoughts.insert(ply, thought);
    }

    /// Replaces this game with one from any PGN file, for study. The record's tags do not choose the players.
    pub fn open(&mut self, mut record: Record) {
        ownership::remember_players(&mut record);
        self.load(record);
    }

    fn load(&mut self, mut record: Record) {
        rename_import_tag(&mut record);
        self.restart(Game::default());
        let stated = record.stated_outcome();
        let main = record.tree.line_after(MoveTree::ROOT).collect();
        self.cursor.record = record;
        self.follow_line(main);
        let explained = stated.as_ref().map(|outcome| outcome.winner)
            == self.cursor.game.outcome().map(|outcome| outcome.winner);
        self.declared = if explained { None } else { stated };
        self.mode = Mode::Studying;
    }

    /// Resumes a game that this program saved, with the same players.
    pub fn resumed(record: Record) -> Self {
        let [white, black] = Color::ALL.map(|side| {
            let name = record
                .tag(names::side_tag(side))
                .unwrap_or(names::side_tag(side));
            Some(Seat::saved(record.tag(SEAT_TAGS[side as usize])?, name))
        });
        let mut live = Self::new(Game::default(), Seat::pair(white, black));
        live.load(record);
        if live.cursor.record.tag(AS_RECORDED_TAG).is_none()
            && live.cursor.record.tag(FORMAT_TAG).is_some()
        {
            live.mode = Mode::Playing;
        }
        live.resume_line();
        live.paused = live.is_timed() && !live.cursor.game.is_empty();
        live.note_end();
        live
    }

    /// Opens a finished game between two AIs, to be watched again. Neither is asked for a move.
    pub fn replaying(record: Record) -> Self {
        let names = Color::ALL.map(|side| {
            record
                .tag(names::side_tag(side))
                .unwrap_or(names::side_tag(side))
                .to_owned()
        });
        let seats = [0, 1].map(|side| {
            Seat::saved(
                record.tag(SEAT_TAGS[side]).unwrap_or_default(),
                &names[side],
            )
        });
        let mut live = Self::new(Game::default(), seats);
        live.load(record);
        live.entrant_names = Some(names);
        if live.outcome().is_some() {
            live.mode = Mode::Playing;
        }
        live
    }

    /// Like [`Self::replaying`], for anyone's file. Only players that need no file or program are seated, and other
    /// programs' scores are read from its comments.
    pub fn replaying_outside(mut record: Record) -> Self {
        for tag in SEAT_TAGS {
            if record
                .tag(tag)
                .and_then(PlayerSpec::self_contained)
                .is_none()
            {
                record.set_or_remove_tag(tag, None);
            }
        }
        let game = record.tree.main_line();
        let nodes = record.tree.main_nodes().split_off(1);
        let given = record.given_plies();
        record.set_given_plies(given);
        let reports = other_programs::reports(
            &game,
            nodes
                .iter()
                .map(|&node| record.tree.node(node).comment.as_str()),
        );
        let mut thoughts = BTreeMap::new();
        for (ply, ((position, mv), (node, report))) in
            game.steps().zip(nodes.into_iter().zip(reports)).enumerate()
        {
            let comment = &mut record.tree.node_mut(node).comment;
            comment_commands::set_command(comment, "player", None);
            let ours = annotation::read(comment, position.board(), mv);
            if ply < given {
                comment.clear();
            } else if let (None, Some(report)) = (&ours, &report) {
                *comment = annotation::write(
                    position.mover(),
                    report,
                    comment_commands::read_clock(comment),
                    None,
                );
            }
            // An engine with no program stands for whichever played.
            thoughts.extend(ours.or(report).map(|report| {
                (
                    ply,
                    Thought::new(&PlayerSpec::Engine(Default::default()), report),
                )
            }));
        }
        let mut live = Self::replaying(record);
        thoughts.append(&mut live.thoughts);
        live.thoughts = thoughts;
        live
    }

    /// Records that the game has ended, if it has, and who had played it then.
    pub(super) fn note_end(&mut self) {
        if self.outcome().is_some() && !self.is_studying() {
            self.cursor.record.set_tag(ENDED_TAG, "1");
            self.seats.note_end();
        } else if self.is_on_main_line() {
            self.seats.finishers = None;
        }
    }

    pub(super) fn has_ended_before(&self) -> bool {
        self.cursor.record.tag(ENDED_TAG).is_some()
    }

    /// Whether this is a rated game, whose moves can never be taken back.
    pub fn is_rated(&self) -> bool {
        !self.is_studying() && self.cursor.record.tag(RATED_TAG).is_some()
    }

    /// Whether the user must do without any help, as they must until a rated game has ended.
    pub fn forbids_help(&self) -> bool {
        self.is_rated() && self.outcome().is_none()
    }

    /// Whether this is a rated game that has gone far enough to count, so that leaving it would lose it.
    pub fn is_rating_at_stake(&self) -> bool {
        self.forbids_help() && self.cursor.game.len() >= FEWEST_RATED_PLIES
    }

    /// Whether it is an opened game that was rated, and has not ended.
    pub(super) fn was_left_while_rated(&self) -> bool {
        self.cursor.record.tag(RATED_TAG).is_some() && !self.has_ended_before()
    }

    /// Decides whether a game that has just been started is rated.
    pub fn set_rated(&mut self, is_rated: bool) {
        self.cursor
            .record
            .set_or_remove_tag(RATED_TAG, is_rated.then_some("1"));
        self.cursor.revision = super::new_revision();
    }

    fn resume_line(&mut self) {
        let mut words = self
            .cursor
            .record
            .tag(LINE_TAG)
            .unwrap_or_default()
            .split(' ');
        let Some(length) = words.next().and_then(|length| length.parse::<usize>().ok()) else {
            return;
        };
        let turn = |word: &str| {
            word.split_once(':')
                .and_then(|(ply, choice)| Some((ply.parse().ok()?, choice.parse().ok()?)))
        };
        let (turns, mut node): (BTreeMap<usize, usize>, _) =
            (words.filter_map(turn).collect(), MoveTree::ROOT);
        let step = |ply| {
            self.cursor
                .record
                .tree
                .children(node)
                .nth(turns.get(&ply).copied().unwrap_or(0))
                .inspect(|&next| node = next)
        };
        let line = (0..length).map_while(step).collect();
        self.follow_line(line);
    }

    pub fn to_record(&self) -> Record {
        let mut record = self.cursor.record.clone();
        record.set_tag(FORMAT_TAG, SavedGame::VERSION.to_string());
        for (side, tag) in Color::ALL.into_iter().zip(SEAT_TAGS) {
            let seat = self.seats.finisher(side);
            record.set_tag(tag, seat.to_string());
            if !self.is_studying() {
                let has_name =
                    self.user_side() == Some(side) && self.user_name != Profiles::UNNAMED;
                record.set_tag(
                    names::side_tag(side),
                    if has_name {
                        self.user_name.clone()
                    } else {
                        self.entrant_name(side).unwrap_or_else(|| seat.name())
                    },
                );
            }
        }
        let turn = |ply| {
            self.cursor
                .record
                .tree
                .children(self.node_at(ply))
                .position(|child| child == self.cursor.line[ply])
                .filter(|&choice| choice > 0)
        };
        let line = || {
            (0..self.cursor.line.len()).fold(self.cursor.line.len().to_string(), |text, ply| {
                turn(ply).map_or(text.clone(), |choice| format!("{text} {ply}:{choice}"))
            })
        };
        record.set_or_remove_tag(LINE_TAG, (!self.is_on_main_line()).then(line).as_deref());
        record.set_or_remove_tag(AS_RECORDED_TAG, self.is_studying().then_some("1"));
        if !self.is_studying() {
            record.set_outcome(
                self.declared
                    .clone()
                    .or_else(|| self.cursor.record.tree.main_line().outcome())
                    .as_ref(),
            );
        }
        record
    }

    /// Returns the finished game as one of the user's results, if it is rated and was played from a starting
    /// position against one rated opponent throughout.
    pub fn rated_result(&self) -> Option<RatedResult> {
        let human = self.lone_human()?;
        let outcome = self.outcome()?;
        let opponent = self.seat(!human).ai()?;
        let start = self.cursor.game.start();
        let is_whole = start.board().occupied().len() == 32
            && start.board().fullmove_number() == 1
            && self.cursor.game.len() >= FEWEST_RATED_PLIES
            && self.is_rated();
        let mut its_turns = (0..self.cursor.game.len())
            .filter(|&ply| self.cursor.game.position_at(ply).mover() != human);
        let is_its_own = its_turns.all(|ply| {
            self.thought(ply)
                .is_some_and(|thought| thought.player.rating() == opponent.rating())
        });
        Some(RatedResult {
            date: self.tag("Date").unwrap_or_default().into(),
            opponent: opponent.to_string(),
            rating: opponent.rating().filter(|_| is_whole && is_its_own)?,
            points: outcome
                .winner
                .map_or(0.5, |winner| f64::from(winner == human)),
        })
    }
}

/// Returns a saved game as it is given to other programs, without the tags that only we read. A review that
/// has been kept is written out, for them to show.
pub fn for_export(mut record: Record) -> Record {
    for tag in [
        FORMAT_TAG,
        AS_RECORDED_TAG,
        LINE_TAG,
        ENDED_TAG,
        RATED_TAG,
        ownership::USER_SIDE_TAG,
        ownership::OPPONENT_TAG,
        Store::IMPORT_TAG,
        SEAT_TAGS[0],
        SEAT_TAGS[1],
    ] {
        record.set_or_remove_tag(tag, None);
    }
    if let Some(review) = Review::kept_in(&record) {
        review.annotate(&mut record);
    }
    record
}
