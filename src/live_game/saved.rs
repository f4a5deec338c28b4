//! A live game as PGN, and back.

use std::collections::BTreeMap;

use super::{LiveGame, Seat, Thought};
use crate::chess::pgn::Record;
use crate::chess::{Color, Game, names};
use crate::player::{PlayerSpec, annotation};

/// The tag that holds the version of our additions to PGN.
const VERSION_TAG: &str = "PaperMachineFormat";
const FORMAT_VERSION: u32 = 1;
/// The tags that hold each side's seat, as `--white` and `--black` take it.
const SEAT_TAGS: [&str; Color::NUM] = ["WhitePlayer", "BlackPlayer"];
/// Present while `White` and `Black` are the people that an opened file named.
const AS_RECORDED_TAG: &str = "AsRecorded";

pub fn begun_now(game: Game) -> Record {
    let mut record = Record::new(game);
    record.set_tag("Event", "Paper Machine game");
    record.stamp_now();
    record
}

/// What the comments say that the AIs thought. Nothing here ever starts an engine.
fn recall_thoughts(record: &Record) -> BTreeMap<usize, Thought> {
    let mut players = SEAT_TAGS.map(|tag| record.tag(tag)?.parse::<PlayerSpec>().ok());
    let mut game = Game::new(record.game.start().clone());
    let mut thoughts = BTreeMap::new();
    for (ply, (position, mv)) in record.game.steps().enumerate() {
        let (comment, player) = (
            record.comments.get(&(ply + 1)).map_or("", String::as_str),
            &mut players[position.mover() as usize],
        );
        if let Some(named) = annotation::read_player(comment) {
            *player = named.parse().ok();
        }
        if let Some((player, report)) =
            player
                .as_ref()
                .zip(annotation::read(comment, position.mover(), mv))
        {
            thoughts.insert(ply, Thought::new(player, &game, report));
        }
        _ = game.play(mv);
    }
    thoughts
}

impl LiveGame {
    /// Keeps what an AI thought of the move just played, and notes it in the record.
    pub(super) fn remember(&mut self, thought: Thought) {
        let (ply, mover) = (self.game().len() - 1, !self.game().mover());
        let earlier = self
            .thoughts
            .iter()
            .rev()
            .find(|(earlier, _)| (ply - **earlier).is_multiple_of(2));
        let newcomer = earlier.is_none_or(|(_, earlier)| earlier.player != thought.player);
        let comment = annotation::write(
            mover,
            &thought.report,
            None,
            newcomer.then_some(&thought.player),
        );
        self.record.comments.insert(ply + 1, comment);
        self.thoughts.insert(ply, thought);
    }

    /// Goes on from a game in anyone's file. Tags that name players are not obeyed.
    pub fn opened(record: Record, seats: [Seat; Color::NUM]) -> Self {
        let stated = record.stated_outcome();
        let by_the_rules = record.game.outcome();
        let explained = stated.as_ref().map(|outcome| outcome.winner)
            == by_the_rules.map(|outcome| outcome.winner);
        let declared = stated.filter(|_| !explained);
        Self {
            thoughts: recall_thoughts(&record),
            record,
            declared,
            as_recorded: true,
            ..Self::new(Game::default(), seats)
        }
    }

    /// Goes on from our own saved game, with the same players.
    pub fn resumed(record: Record) -> Result<Self, String> {
        if record.tag(VERSION_TAG).is_some_and(|version| {
            !version
                .parse()
                .is_ok_and(|version: u32| version <= FORMAT_VERSION)
        }) {
            return Err("a later version of Paper Machine wrote it".into());
        }
        // A player can become unusable, as when its tables file is moved; the game is still good.
        let seats = SEAT_TAGS.map(|tag| record.tag(tag).map(str::parse::<Seat>));
        let fault = seats
            .iter()
            .flatten()
            .find_map(|seat| seat.as_ref().err())
            .map(|error| {
                format!("A saved player cannot be used: {error}. Another has taken its place.")
            });
        let [white, black] = seats.map(|seat| seat?.ok());
        let seats = Seat::pair(white, black);
        let as_recorded =
            record.tag(AS_RECORDED_TAG).is_some() || record.tag(VERSION_TAG).is_none();
        Ok(Self {
            as_recorded,
            fault,
            ..Self::opened(record, seats)
        })
    }

    pub fn to_record(&self) -> Record {
        let mut record = self.record.clone();
        record.set_tag(VERSION_TAG, FORMAT_VERSION.to_string());
        for (side, tag) in Color::ALL.into_iter().zip(SEAT_TAGS) {
            record.set_tag(tag, self.seat(side).to_string());
            if !self.as_recorded {
                let name = self
                    .seat(side)
                    .ai()
                    .map_or("Human".into(), |player| player.name());
                record.set_tag(names::side(side), name);
            }
        }
        if self.as_recorded {
            record.set_tag(AS_RECORDED_TAG, "1");
        } else {
            record.remove_tag(AS_RECORDED_TAG);
        }
        record.set_outcome(self.outcome().as_ref());
        record
    }
}
