//! What the list of games shows of each.

use std::path::Path;
use std::sync::Arc;

use crate::chess::pgn::{Bookmark, Games, PgnError, Record};
use crate::chess::{Color, Odds, names, opening_names};
use crate::game::ownership;
use crate::review::{Motif, kept};
use crate::text::words;

const LONGEST_NAME: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Won,
    Drawn,
    Lost,
    Unfinished,
    /// The result of a game in which the user played both sides, or neither.
    WonBy(Color),
    Unreadable,
}

#[derive(Clone, Debug)]
pub struct Summary {
    pub path: Arc<Path>,
    /// Where the game is, if its file has others too.
    pub bookmark: Option<Bookmark>,
    pub side: Option<Color>,
    pub fate: Fate,
    /// The opponent, or both players if the user was not one of them.
    pub opponent: String,
    pub opening: String,
    pub moves: usize,
    pub accuracy: Option<f64>,
    pub mistakes: Vec<Motif>,
    pub date: String,
    pub played_at: ([i32; 3], [i32; 3]),
    /// All that a search looks in, in lower case.
    words: String,
}

impl Fate {
    pub fn name(self) -> &'static str {
        match self {
            Self::Won => "Won",
            Self::Drawn => "Drawn",
            Self::Lost => "Lost",
            Self::Unfinished => "Unfinished",
            Self::WonBy(Color::White) => "White won",
            Self::WonBy(Color::Black) => "Black won",
            Self::Unreadable => "Damaged",
        }
    }
}

impl Summary {
    /// Sums up each game in a file. One that cannot be read is listed too, so that it is not lost from sight.
    pub fn of_file(path: &Path) -> Vec<Self> {
        let open = || std::fs::File::open(path).map(Games::new);
        let path: Arc<Path> = path.into();
        let mut games: Vec<Self> = open()
            .into_iter()
            .flatten()
            .map(|game| Self::of(path.clone(), game))
            .collect();
        if let (2.., Ok(mut again)) = (games.len(), open()) {
            for game in &mut games {
                game.bookmark = Some(
                    again
                        .next_header()
                        .and_then(Result::ok)
                        .unwrap_or_default()
                        .bookmark,
                );
            }
        }
        games
    }

    fn of(path: Arc<Path>, read: Result<Record, PgnError>) -> Self {
        let (is_whole, record) = match read {
            Ok(record) => (true, record),
            Err(PgnError::InGame { so_far, .. }) => (false, *so_far),
            Err(_) => (false, Record::default()),
        };
        let game = record.tree.main_line();
        let side = ownership::user_side(&record);
        let tag = |names: &[&str]| {
            let value = names
                .iter()
                .find_map(|name| record.tag(name).filter(|value| !value.starts_with('?')));
            value.map(|value| words::shortened(value, LONGEST_NAME).to_owned())
        };
        let name = |side| {
            tag(&[names::side(side)])
                .filter(|name| name != "Human")
                .unwrap_or(names::side(side).into())
        };
        let opening = opening_names::name(&game, game.len()).or(tag(&["Opening"]));
        let mut summary = Self {
            path,
            bookmark: None,
            side,
            fate: match record
                .stated_outcome()
                .or_else(|| game.outcome())
                .map(|outcome| outcome.winner)
            {
                _ if !is_whole => Fate::Unreadable,
                None => Fate::Unfinished,
                Some(None) => Fate::Drawn,
                Some(Some(winner)) if side.is_none() => Fate::WonBy(winner),
                Some(winner) if winner == side => Fate::Won,
                Some(_) => Fate::Lost,
            },
            opponent: side.map_or_else(|| Color::ALL.map(name).join(" – "), |side| name(!side)),
            opening: opening.unwrap_or_else(|| match Odds::of(game.start()) {
                Some(odds) => format!("{} odds", words::capitalised(names::piece(odds.piece))),
                None if game.start().is_chess960() => "Chess960".into(),
                None => String::new(),
            }),
            moves: game.len().div_ceil(2),
            accuracy: side.and_then(|side| kept::accuracy(&record, side)),
            mistakes: side
                .map(|side| kept::mistakes(&record, side))
                .unwrap_or_default(),
            date: words::known_date(&tag(&["Date", "UTCDate"]).unwrap_or_default()).into(),
            played_at: record.played_at(),
            words: String::new(),
        };
        let also = match summary.fate {
            Fate::Won => "win wins",
            Fate::Drawn => "draws drew",
            Fate::Lost => "losses",
            _ => "",
        };
        let Self {
            opponent,
            opening,
            moves,
            date,
            ..
        } = &summary;
        let parts = [
            summary.fate.name(),
            also,
            opponent,
            opening,
            date,
            &format!("{moves} moves"),
            &summary.accuracy_text(),
            side.map_or("", names::side),
        ];
        summary.words = format!(" {} ", parts.join(" ").to_lowercase());
        summary
    }

    pub fn accuracy_text(&self) -> String {
        self.accuracy
            .map(|accuracy| format!("{accuracy:.0}%"))
            .unwrap_or_default()
    }

    /// Whether it has every one of these lower-case words. A short number must match whole, or "20" would find
    /// every game of this century.
    pub fn mentions(&self, words: &[&str]) -> bool {
        words.iter().all(|word| match word.parse::<u16>() {
            Ok(..1000) => [' ', '%']
                .iter()
                .any(|end| self.words.contains(&format!(" {word}{end}"))),
            _ => self.words.contains(word),
        })
    }
}
