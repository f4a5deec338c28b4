//! Which side of a saved game was the user's, and who the opponent was.

use super::{LiveGame, Mode, Seat};
use crate::chess::pgn::Record;
use crate::chess::{Color, names};
use crate::players::PlayerSpec;

/// The tags that hold each side's seat, as `--white` and `--black` take it.
pub(super) const SEAT_TAGS: [&str; Color::NUM] = ["WhitePlayer", "BlackPlayer"];

/// The tag that is present while an opened game is being studied.
pub(super) const AS_RECORDED_TAG: &str = "AsRecorded";

/// These tags remember the user's side and the opponent while a game is studied, and other players are seated.
/// The opponent's takes effect only through [`LiveGame::resume`].
pub(super) const USER_SIDE_TAG: &str = "UserSide";
pub(super) const OPPONENT_TAG: &str = "OpponentPlayer";

/// The seats of those who played the game, if this program recorded them.
fn seats_in(record: &Record) -> Option<[&str; Color::NUM]> {
    let [white, black] = SEAT_TAGS.map(|tag| record.tag(tag));
    if record.tag(AS_RECORDED_TAG).is_some() {
        return None;
    }
    Some([white?, black?])
}

/// The side that the user played, if they played just one.
pub fn user_side(record: &Record) -> Option<Color> {
    Color::ALL.into_iter().find(|&side| match seats_in(record) {
        Some(seats) => seats[side as usize] == "human" && seats[!side as usize] != "human",
        None => record.tag(USER_SIDE_TAG) == Some(names::side_tag(side)),
    })
}

/// The game's seats are forgotten. A level that played this side leaves its rating behind.
pub fn set_user_side(record: &mut Record, side: Color) {
    let rating_tag = format!("{}Elo", names::side_tag(side));
    let seat = record
        .tag(SEAT_TAGS[side as usize])
        .and_then(PlayerSpec::self_contained);
    if let (Some(level), None) = (
        seat.and_then(|seat| seat.as_level()),
        record.tag(&rating_tag),
    ) {
        record.set_tag(&rating_tag, level.to_string());
    }
    for tag in SEAT_TAGS {
        record.set_or_remove_tag(tag, None);
    }
    record.set_tag(USER_SIDE_TAG, names::side_tag(side));
}

/// Notes who played a game that is about to be studied.
pub(super) fn remember_players(record: &mut Record) {
    if let Some((seats, side)) = seats_in(record).zip(user_side(record)) {
        record.set_tag(OPPONENT_TAG, seats[!side as usize].to_owned());
        set_user_side(record, side);
    }
}

impl LiveGame {
    /// The user's side: in an opened game the one that they played then, and otherwise the one that they play.
    pub fn user_side(&self) -> Option<Color> {
        match self.is_studying() {
            true => user_side(&self.cursor.record),
            false => Color::ALL
                .into_iter()
                .find(|&side| self.player(side).is_human() && !self.player(!side).is_human()),
        }
    }

    /// The side that an opened game is seen from: the user's, or the one that bears their name.
    pub fn home_side(&self) -> Color {
        let is_theirs = |side| {
            self.recorded_name(side)
                .is_some_and(|name| name == "Human" || name == self.user_name)
        };
        let by_name = Color::ALL.into_iter().find(|&side| is_theirs(side));
        self.user_side().or(by_name).unwrap_or(Color::White)
    }

    /// The opponent's spec, if this is the user's own unfinished game, opened for study.
    pub fn waiting_opponent(&self) -> Option<&str> {
        let is_unfinished = || {
            self.cursor.record.stated_outcome().is_none()
                && self.cursor.record.tree.main_line().outcome().is_none()
        };
        if !self.is_studying() || self.user_side().is_none() || !is_unfinished() {
            return None;
        }
        self.cursor.record.tag(OPPONENT_TAG)
    }

    /// Whether the waiting opponent can be seated without asking: it runs no program and reads no file.
    pub fn can_resume_unasked(&self) -> bool {
        self.waiting_opponent()
            .and_then(PlayerSpec::self_contained)
            .is_some()
    }

    /// Goes on with an opened game against its own opponent, on its own clock. It is no longer rated.
    pub fn resume(&mut self) {
        let Some((spec, side)) = self.waiting_opponent().zip(self.user_side()) else {
            return;
        };
        let opponent = Seat::saved(spec, self.tag(names::side_tag(!side)).unwrap_or_default());
        self.set_seat(side, Seat::Human);
        self.set_seat(!side, opponent);
        self.return_to_main_line();
        self.end_study();
        self.cursor.viewing = None;
        self.paused = self.is_timed();
        self.changed();
    }

    /// Opens a game from the user's own folder. An unfinished one goes on if its opponent can be seated unasked.
    /// If it was rated it still is, since it has not been studied.
    pub fn open_own(&mut self, record: Record) {
        let is_unstudied = seats_in(&record).is_some();
        self.open(record);
        let stays_rated = is_unstudied && self.was_left_while_rated();
        if self.can_resume_unasked() {
            self.resume();
            self.set_rated(stays_rated);
        }
    }

    /// A finished rated game is studied before a variation is tried, so that none can become its result.
    pub(super) fn study_if_rated(&mut self) {
        if self.is_rated() {
            self.cursor.record = self.to_record();
            remember_players(&mut self.cursor.record);
            self.mode = Mode::Studying;
        }
    }

    pub(super) fn end_study(&mut self) {
        if self.is_studying() {
            self.mode = Mode::Playing;
            for tag in [USER_SIDE_TAG, OPPONENT_TAG] {
                self.cursor.record.set_or_remove_tag(tag, None);
            }
            // An opened game could be played on again and again.
            self.set_rated(false);
        }
    }
}
