//! A rating as a game's file gives it. Ours are lichess's, at rapid chess. The same number stands for other play on
//! chess.com, and at other speeds.

use crate::chess::pgn::Record;
use crate::chess::{Color, TimeControl, names};

/// lichess's classes of game, by the seconds that a side has for 40 moves.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
pub enum Speed {
    Bullet,
    Blitz,
    Rapid,
    Classical,
}

impl Speed {
    pub fn name(self) -> &'static str {
        match self {
            Self::Bullet => tr!(players_speed_bullet),
            Self::Blitz => tr!(players_speed_blitz),
            Self::Rapid => tr!(players_speed_rapid),
            Self::Classical => tr!(players_speed_classical),
        }
    }

    /// A game that does not say is taken for rapid.
    pub fn of(record: &Record) -> Self {
        let seconds = base_and_increment(record).map(|[base, increment]| base + 40.0 * increment);
        match seconds {
            Some(..180.0) => Self::Bullet,
            Some(..480.0) => Self::Blitz,
            Some(..1500.0) | None => Self::Rapid,
            Some(_) => Self::Classical,
        }
    }
}

/// In seconds, if the game has one period.
pub fn base_and_increment(record: &Record) -> Option<[f32; 2]> {
    let period = record
        .tag("TimeControl")?
        .parse::<TimeControl>()
        .ok()?
        .first();
    let seconds = [period.base, period.increment].map(|time| time.as_secs_f32());
    period.moves.is_none().then_some(seconds)
}

/// What a rating must gain to be one of ours.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct RatingOffsets {
    /// For a rating on chess.com, at each of [`Self::CHESS_COM_RATINGS`].
    pub chess_com: [f32; 2],
    /// For a game of blitz, and for a classical one.
    pub speeds: [f32; 2],
}

impl RatingOffsets {
    pub const CHESS_COM_RATINGS: [f32; 2] = [800.0, 1800.0];

    /// How much each of chess.com's offsets counts for a rating there.
    fn chess_com_shares(rating: f32) -> [f32; 2] {
        let [low, high] = Self::CHESS_COM_RATINGS;
        let upper = (rating - low) / (high - low);
        [1.0 - upper, upper]
    }

    /// A rating on chess.com as one on lichess.
    pub fn on_lichess(self, rating: f32) -> f32 {
        let shares = Self::chess_com_shares(rating);
        rating + shares[0] * self.chess_com[0] + shares[1] * self.chess_com[1]
    }
}

#[derive(Clone, Copy)]
pub struct SiteRating {
    number: f32,
    is_chess_com: bool,
    speed: Speed,
}

impl SiteRating {
    pub fn in_record(record: &Record, side: Color) -> Option<Self> {
        let number = record
            .tag(&format!("{}Elo", names::side_tag(side)))?
            .trim()
            .parse()
            .ok()?;
        let names_chess_com = |tag| {
            record
                .tag(tag)
                .is_some_and(|text| text.to_lowercase().contains("chess.com"))
        };
        (1.0..4000.0).contains(&number).then(|| Self {
            number,
            is_chess_com: ["Site", "Link"].into_iter().any(names_chess_com),
            speed: Speed::of(record),
        })
    }

    /// The rating as the file gives it.
    pub fn number(self) -> u16 {
        self.number as u16
    }

    pub fn on_lichess(self, offsets: RatingOffsets) -> f32 {
        if self.is_chess_com {
            offsets.on_lichess(self.number)
        } else {
            self.number
        }
    }

    /// The level that plays as this player does at the game's speed.
    pub fn as_level(self, offsets: RatingOffsets) -> f32 {
        let [blitz, classical] = self.shares().speeds;
        self.on_lichess(offsets) + blitz * offsets.speeds[0] + classical * offsets.speeds[1]
    }

    /// How much each offset counts for this rating.
    pub fn shares(self) -> RatingOffsets {
        let site = f32::from(self.is_chess_com);
        RatingOffsets {
            chess_com: RatingOffsets::chess_com_shares(self.number).map(|share| site * share),
            speeds: [self.speed == Speed::Blitz, self.speed == Speed::Classical].map(f32::from),
        }
    }
}
