//! A live game as PGN, and back.

use super::{LiveGame, Seat};
use crate::chess::pgn::Record;
use crate::chess::{Color, Game, names};
use crate::player::annotation;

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

impl LiveGame {
    /// Goes on from a game in anyone's file. Tags that name players are not obeyed.
    pub fn opened(record: Record, seats: [Seat; Color::NUM]) -> Self {
        let stated = record.stated_outcome();
        let by_the_rules = record.game.outcome();
        let explained = stated.as_ref().map(|outcome| outcome.winner)
            == by_the_rules.map(|outcome| outcome.winner);
        let declared = stated.filter(|_| !explained);
        Self {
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
        let seat = |tag| {
            record
                .tag(tag)
                .map(str::parse)
                .transpose()
                .map_err(|error| format!("in its {tag} tag, {error}"))
        };
        let seats = Seat::pair(seat(SEAT_TAGS[0])?, seat(SEAT_TAGS[1])?);
        let as_recorded =
            record.tag(AS_RECORDED_TAG).is_some() || record.tag(VERSION_TAG).is_none();
        Ok(Self {
            as_recorded,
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
        for (&ply, thought) in &self.thoughts {
            record.comments.insert(
                ply + 1,
                annotation(self.game().position_at(ply).mover(), &thought.report, None),
            );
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
