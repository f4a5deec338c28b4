//! The user's own mistakes, as exercises. They are kept in `mistakes.toml`.

mod background_review;
mod schedule;

pub use background_review::{BackgroundReview, Found};
pub use schedule::RepeatSchedule;

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::attempts::position_name;
use crate::chess::pgn::Record;
use crate::chess::{Color, Game, NULL_MOVE, Piece, Position, names, notation};
use crate::language::Phrase;
use crate::review::{
    Achievement, Assessment, Label, Motif, Pattern, Reason, Review, Verdict, kept,
};
use crate::store::{Entries, PracticeFile};
use crate::text::words;

/// There is nothing to learn from a position in which even the best move has under these chances, in per cent.
const HOPELESS: f64 = 5.0;
const LONGEST_NAME: usize = 100;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Mistakes {
    /// A checksum of each game that has been reviewed.
    pub reviewed: Vec<u32>,
    pub mistake: Vec<Mistake>,
}

impl Entries for Mistakes {
    const VERSION: u32 = 1;
    const PREPEND: Option<fn(&mut Self, Self)> = Some(Self::prepend);
}

impl PracticeFile for Mistakes {
    const NAME: &str = "mistakes.toml";
}

impl Mistakes {
    /// Adds what a game's review has found.
    pub fn add(&mut self, found: &Found) {
        self.extend(&[found.game], &found.mistakes);
    }

    pub fn prepend(&mut self, earlier: Self) {
        let later = std::mem::replace(self, earlier);
        self.extend(&later.reviewed, &later.mistake);
    }

    /// A game or a position is kept only once.
    fn extend(&mut self, reviewed: &[u32], mistakes: &[Mistake]) {
        for game in reviewed {
            if !self.reviewed.contains(game) {
                self.reviewed.push(*game);
            }
        }
        for new in mistakes {
            if self.mistake.iter().all(|known| known.name != new.name) {
                self.mistake.push(new.clone());
            }
        }
    }

    /// Drops what was found in games whose other side has turned out to be the user's, so that they are reviewed again.
    pub fn forget(&mut self, games: &[Record]) {
        for record in games {
            let game = record.tree.main_line();
            self.reviewed.retain(|&known| known != game.checksum());
            let names: Vec<String> = game
                .steps()
                .map(|(position, _)| position_name(position))
                .collect();
            let date = record.tag("Date").unwrap_or_default();
            self.mistake
                .retain(|mistake| mistake.date != date || !names.contains(&mistake.name));
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Saved", into = "Saved")]
pub struct Mistake {
    /// What its attempts know it by.
    pub name: String,
    /// The opponent's move before it, if there was one, and then the mistake.
    pub game: Game,
    pub before: Assessment,
    after: Assessment,
    pub opponent: String,
    /// The game's date, as PGN writes it.
    pub date: String,
    title: OnceLock<Phrase>,
}

impl Mistake {
    /// The clear mistakes of one side in a reviewed game. Missing the same move again and again is one mistake.
    pub fn all_in(record: &Record, review: &Review, side: Color) -> Vec<Self> {
        let at = |ply: usize| {
            Self::in_game(record, review, ply)
                .filter(|mistake| mistake.before.chances(mistake.position().board()) >= HOPELESS)
        };
        let mut clear: Vec<_> = review
            .verdicts_on(side)
            .filter(|(_, verdict)| is_clear(verdict))
            .collect();
        clear.dedup_by_key(|(_, verdict)| verdict.best.first().copied());
        clear.into_iter().filter_map(|(ply, _)| at(ply)).collect()
    }

    /// Like [`Self::at`], with the opponent and the date of the review's game.
    pub fn in_game(record: &Record, review: &Review, ply: usize) -> Option<Self> {
        let tag =
            |name| words::shortened(record.tag(name).unwrap_or_default(), LONGEST_NAME).to_owned();
        Some(Self {
            opponent: tag(names::side_tag(!review.game.position_at(ply).mover())),
            date: tag("Date"),
            ..Self::at(review, ply)?
        })
    }

    /// The move at `ply`, if it has been reviewed. It has no opponent and no date.
    pub fn at(review: &Review, ply: usize) -> Option<Self> {
        let lead_in = review.game.step_to(ply).filter(|&(_, mv)| mv != NULL_MOVE);
        let first = ply - usize::from(lead_in.is_some());
        let mut game = Game::new(review.game.position_at(first).clone());
        for &mv in review.game.moves().get(first..=ply)? {
            game.play(mv).ok()?;
        }
        let before = review
            .assessment(ply)
            .filter(|before| !before.line.is_empty())?;
        Some(Self {
            name: position_name(review.game.position_at(ply)),
            game,
            before: before.clone(),
            after: review.assessment(ply + 1)?.clone(),
            opponent: String::new(),
            date: String::new(),
            title: OnceLock::new(),
        })
    }

    /// The ply of the mistake in its `game`.
    pub fn ply(&self) -> usize {
        self.game.len() - 1
    }

    pub fn position(&self) -> &Position {
        self.game.position_at(self.ply())
    }

    /// A review that has the verdict on this one move.
    pub fn review(&self) -> Review {
        let mut review = Review::new(self.game.clone());
        review.add(self.ply(), self.before.clone());
        review.add(self.ply() + 1, self.after.clone());
        review
    }

    /// A few words to know it by, which do not give the answer away.
    pub fn title(&self) -> String {
        self.title.get_or_init(|| self.find_title()).to_string()
    }

    fn find_title(&self) -> Phrase {
        use Achievement::{Mate, Material};
        use Pattern::{Outweighed, Trapped, Undefended};
        let fault = self
            .review()
            .verdict(self.ply())
            .and_then(|verdict| verdict.fault.clone());
        let reason = fault.map(|(_, reason)| reason);
        match reason.as_ref().and_then(Reason::punishment) {
            Some(Material(Undefended(_, lost) | Outweighed(_, lost) | Trapped(lost))) => {
                return phrase!(practise_mind_piece, piece = lost.piece);
            }
            Some(Mate { .. }) => return phrase!(practise_mind_piece, piece = Piece::King),
            Some(Material(_)) => return phrase!(practise_mind_trap),
            Some(_) => return phrase!(practise_avoid_draw),
            None => {}
        }
        match reason {
            Some(Reason::Misses(Mate { .. })) => phrase!(practise_missed_mate),
            Some(
                Reason::Misses(Material(Undefended(..) | Outweighed(..)))
                | Reason::MissesRecapture(_),
            ) => phrase!(practise_missed_capture),
            Some(Reason::Misses(_)) => phrase!(practise_missed_trick),
            Some(Reason::Stalemate | Reason::Draw) => phrase!(practise_avoid_draw),
            _ => phrase!(practise_better_plan),
        }
    }
}

/// A mistake is clear if it has a tactical reason with a name of its own. For a blunder, any reason will do.
fn is_clear(verdict: &Verdict) -> bool {
    match &verdict.fault {
        None | Some((Label::Inaccuracy, _)) => false,
        Some((Label::Blunder, reason)) => reason.motif().is_some(),
        Some((_, reason)) => !reason.is_positional() && reason.motif() != Some(Motif::Material),
    }
}

#[derive(Serialize, Deserialize)]
struct Saved {
    fen: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    chess960: bool,
    moves: String,
    before: String,
    after: String,
    opponent: String,
    date: String,
}

impl From<Mistake> for Saved {
    fn from(mistake: Mistake) -> Self {
        let start = mistake.game.start();
        Self {
            fen: start.to_string(),
            chess960: start.is_chess960(),
            moves: notation::line(start.board(), mistake.game.moves(), notation::san).join(" "),
            before: kept::write(&mistake.before),
            after: kept::write(&mistake.after),
            opponent: mistake.opponent,
            date: mistake.date,
        }
    }
}

impl TryFrom<Saved> for Mistake {
    type Error = String;

    fn try_from(saved: Saved) -> Result<Self, String> {
        let mut game = Game::new(
            Position::parse(&saved.fen, saved.chess960).map_err(|error| error.to_string())?,
        );
        for text in saved.moves.split_whitespace() {
            game.play_text(text).map_err(|error| error.to_string())?;
        }
        let has_no_pass = !game.moves().contains(&NULL_MOVE);
        let (position, _) = game
            .step_to(game.len())
            .filter(|_| has_no_pass)
            .ok_or(tr!(practise_mistake_without_move))?;
        let before = kept::read(&saved.before, position).filter(|before| !before.line.is_empty());
        Ok(Self {
            name: position_name(position),
            before: before.ok_or(tr!(practise_mistake_without_better_move))?,
            after: kept::read(&saved.after, game.position())
                .ok_or(tr!(practise_mistake_without_refutation))?,
            game,
            opponent: saved.opponent,
            date: saved.date,
            title: OnceLock::new(),
        })
    }
}
