//! A rating as a game's file gives it. chess.com's are on another scale than lichess's, which is ours.

use super::model::SiteOffsets;
use crate::chess::pgn::Record;
use crate::chess::{Color, names};

#[derive(Clone, Copy)]
pub struct SiteRating {
    pub number: f32,
    pub is_chess_com: bool,
}

impl SiteRating {
    pub fn in_record(record: &Record, side: Color) -> Option<Self> {
        let number = record
            .tag(&format!("{}Elo", names::side(side)))?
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
        })
    }

    pub fn on_lichess(self, offsets: SiteOffsets) -> f32 {
        if self.is_chess_com {
            offsets.on_lichess(self.number)
        } else {
            self.number
        }
    }
}
