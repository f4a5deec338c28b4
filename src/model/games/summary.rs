//! What is known of each of the user's games without opening its file.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::ai::people::site_rating::{SiteRating, Speed, base_and_increment};
use crate::chess::pgn::{Bookmark, Games, PgnError, Record};
use crate::chess::rules::repetition_key;
use crate::chess::{Color, Game, Move, Odds, Piece, Position, Square, names, opening_names};
use crate::game::ownership;
use crate::language::in_english;
use crate::model::library::Source;
use crate::players::rating::score_of;
use crate::review::kept;
use crate::review::peers::{self, Comparison, Topic};
use crate::text::words;

const LONGEST_NAME: usize = 100;
const BETWEEN_PLAYERS: &str = " – ";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fate {
    Won,
    Drawn,
    Lost,
    Unfinished,
    /// The results of a game in which the user played both sides, or neither.
    WhiteWon,
    BlackWon,
    Unreadable,
}

/// It is saved in the index, so its texts are in English.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Summary {
    #[serde(skip)]
    pub path: PathBuf,
    /// Where the game is, if its file has others too.
    pub bookmark: Option<Bookmark>,
    /// It is the same for the same moves, side and rating.
    pub id: u64,
    #[serde(with = "side")]
    pub side: Option<Color>,
    pub fate: Fate,
    /// The opponent, or both players if the user was not one of them.
    pub opponent: String,
    /// The user's and the opponent's, as the file gives them.
    pub ratings: [Option<u16>; 2],
    /// The level that plays as the user's rating says that they did.
    pub level: Option<u16>,
    pub speed: Option<Speed>,
    pub opening: String,
    /// Whether the opening's name is one of ours, and so begins with its ECO code.
    pub(super) is_named: bool,
    /// The first position, unless it is the usual one, and whether it is one of Chess960.
    pub(super) start: Option<(String, bool)>,
    pub(super) line: Vec<u16>,
    pub accuracy: Option<f64>,
    pub is_reviewed: bool,
    #[serde(skip)]
    pub comparison: Option<Arc<Comparison>>,
    pub date: String,
    pub played_at: ([i32; 3], [i32; 3]),
    /// What a search looks in, in lower case.
    pub(super) words: String,
}

mod side {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::Color;

    pub fn serialize<S: Serializer>(
        side: &Option<Color>,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        side.map(|side| side as usize).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Option<Color>, D::Error> {
        Ok(Option::deserialize(deserializer)?.and_then(Color::try_index))
    }
}

fn packed(mv: &Move) -> u16 {
    mv.from as u16 | (mv.to as u16) << 6 | mv.promotion.map_or(0, |piece| piece as u16) << 12
}

fn unpacked(&bits: &u16) -> Move {
    let square = |shift: u16| Square::index(usize::from(bits >> shift) % Square::NUM);
    let promotion = Piece::try_index(usize::from(bits >> 12)).filter(|&piece| piece != Piece::Pawn);
    Move {
        from: square(0),
        to: square(6),
        promotion,
    }
}

/// A player's name, or the side that stands for a missing one, as the user reads it.
pub(super) fn shown_player(name: &str) -> String {
    let side = Color::ALL
        .into_iter()
        .find(|&side| names::side_tag(side) == name);
    side.map_or_else(
        || words::player(name),
        |side| names::side_label(side).into(),
    )
}

impl Fate {
    pub fn name(self) -> &'static str {
        match self {
            Self::Won => tr!(games_fate_won),
            Self::Drawn => tr!(games_fate_drawn),
            Self::Lost => tr!(games_fate_lost),
            Self::Unfinished => tr!(games_fate_unfinished),
            Self::WhiteWon => tr!(games_fate_white_won),
            Self::BlackWon => tr!(games_fate_black_won),
            Self::Unreadable => tr!(games_fate_damaged),
        }
    }
}

impl Summary {
    /// Sums up each game in a file. One that cannot be read is listed too, so that it is not lost from sight.
    pub fn of_file(path: &Path) -> Vec<Self> {
        let open = || std::fs::File::open(path).map(Games::new);
        let mut games: Vec<Self> = open()
            .into_iter()
            .flatten()
            .map(|game| Self {
                path: path.into(),
                ..Self::of_read(game)
            })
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

    fn of_read(read: Result<Record, PgnError>) -> Self {
        match read {
            Ok(record) => Self::of(&record),
            Err(PgnError::InGame { so_far, .. }) => Self::new(&so_far, false),
            Err(_) => Self::new(&Record::default(), false),
        }
    }

    pub fn of(record: &Record) -> Self {
        Self::new(record, true)
    }

    fn new(record: &Record, is_whole: bool) -> Self {
        in_english(|| Self::worded(record, is_whole))
    }

    fn worded(record: &Record, is_whole: bool) -> Self {
        let game = record.tree.main_line();
        let side = ownership::user_side(record);
        let tag = |names: &[&str]| {
            let value = names
                .iter()
                .find_map(|name| record.tag(name).filter(|value| !value.starts_with('?')));
            value.map(|value| words::shortened(value, LONGEST_NAME).to_owned())
        };
        let name = |side| {
            tag(&[names::side_tag(side)])
                .filter(|name| name != "Human")
                .unwrap_or(names::side_tag(side).into())
        };
        let named = opening_names::name(&game, game.len());
        let is_usual = game.start() == &Position::default();
        let level = side.and_then(|side| peers::level_in(record, side));
        let rating = |side: Option<Color>| Some(SiteRating::in_record(record, side?)?.number());
        let mut summary = Self {
            path: PathBuf::new(),
            bookmark: None,
            id: u64::from(game.checksum()) << 32
                | u64::from(level.unwrap_or(0)) << 1
                | u64::from(side == Some(Color::Black)),
            ratings: [side, side.map(|side| !side)].map(rating),
            level,
            speed: base_and_increment(record).map(|_| Speed::of(record)),
            is_named: named.is_some() && is_usual,
            start: (!is_usual).then(|| (game.start().to_string(), game.start().is_chess960())),
            line: game.moves().iter().map(packed).collect(),
            is_reviewed: kept::is_in(record),
            comparison: None,
            side,
            fate: match record
                .stated_outcome()
                .or_else(|| game.outcome())
                .map(|outcome| outcome.winner)
            {
                _ if !is_whole => Fate::Unreadable,
                None => Fate::Unfinished,
                Some(None) => Fate::Drawn,
                Some(Some(winner)) if side.is_none() => {
                    [Fate::WhiteWon, Fate::BlackWon][winner as usize]
                }
                Some(winner) if winner == side => Fate::Won,
                Some(_) => Fate::Lost,
            },
            opponent: side.map_or_else(
                || Color::ALL.map(name).join(BETWEEN_PLAYERS),
                |side| name(!side),
            ),
            opening: named
                .or(tag(&["Opening"]))
                .unwrap_or_else(|| match Odds::of(game.start()) {
                    Some(odds) => {
                        format!("{} odds", words::capitalised(names::piece_key(odds.piece)))
                    }
                    None if game.start().is_chess960() => "Chess960".into(),
                    None => String::new(),
                }),
            accuracy: side.and_then(|side| kept::accuracy(record, side)),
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
        let [own, theirs] = summary
            .ratings
            .map(|rating| rating.map(|rating| rating.to_string()).unwrap_or_default());
        let parts = [
            summary.fate.name(),
            also,
            &summary.opponent,
            &summary.opening,
            &summary.opening.replace("Defense", "Defence"),
            &summary.date,
            &summary.date.replace('.', "-"),
            &format!("{} moves", summary.moves()),
            &summary.accuracy_text(),
            side.map_or("", names::side_tag),
            summary.speed.map_or("", Speed::name),
            &own,
            &theirs,
        ];
        summary.words = format!(" {} ", parts.join(" ").to_lowercase());
        summary
    }

    /// That of its game.
    pub fn checksum(&self) -> u32 {
        (self.id >> 32) as u32
    }

    pub fn plies(&self) -> usize {
        self.line.len()
    }

    pub fn moves(&self) -> usize {
        self.plies().div_ceil(2)
    }

    /// Reads the whole game from its file.
    pub fn record(&self) -> Result<Record, String> {
        let read = Source::File(self.path.clone()).game_at(self.bookmark.unwrap_or_default());
        read.map_err(|error| tr!(games_cannot_open, cause = error.to_string()))
    }

    fn start(&self) -> Position {
        let parsed = self
            .start
            .as_ref()
            .and_then(|(fen, chess960)| Position::parse(fen, *chess960).ok());
        parsed.unwrap_or_default()
    }

    pub fn has_usual_start(&self) -> bool {
        self.start.is_none()
    }

    pub fn first_plies(&self, plies: usize) -> Game {
        let mut game = Game::new(self.start());
        _ = self
            .line
            .iter()
            .take(plies)
            .try_for_each(|bits| game.play(unpacked(bits)));
        game
    }

    /// If the game reaches the position with this key, returns any move that was first played there. It gives up once
    /// fewer than `pieces` are left.
    pub fn visit(&self, key: u64, pieces: u32) -> Option<Option<Move>> {
        let mut board = self.start().board().clone();
        let mut moves = self.line.iter().map(unpacked);
        while board.occupied().len() >= pieces {
            if repetition_key(&board) == key {
                return Some(moves.next());
            }
            board.try_play(moves.next()?).ok()?;
        }
        None
    }

    pub fn shown_opponent(&self) -> String {
        match self.side {
            Some(_) => shown_player(&self.opponent),
            None => Vec::from_iter(self.opponent.split(BETWEEN_PLAYERS).map(shown_player))
                .join(BETWEEN_PLAYERS),
        }
    }

    /// The opening without its ECO code.
    pub fn opening_name(&self) -> &str {
        match self.opening.get("A00 ".len()..) {
            Some(name) if self.is_named => name,
            _ => &self.opening,
        }
    }

    /// The family of its opening, such as "Sicilian Defense".
    pub fn family(&self) -> Option<&str> {
        if !self.is_named {
            return None;
        }
        self.opening_name().split([':', ',']).next()
    }

    /// The user's points, if it is a finished game of theirs.
    pub fn points(&self) -> Option<f64> {
        match (self.side?, self.fate) {
            (_, Fate::Won) => Some(1.0),
            (_, Fate::Drawn) => Some(0.5),
            (_, Fate::Lost) => Some(0.0),
            _ => None,
        }
    }

    /// The same, less what the two ratings foretold.
    pub fn points_beyond_ratings(&self) -> Option<f64> {
        let lead = match self.ratings {
            [Some(own), Some(theirs)] => f64::from(own) - f64::from(theirs),
            _ => 0.0,
        };
        Some(self.points()? - score_of(lead))
    }

    /// The ply of the user's costliest mistake on a topic.
    pub fn worst_ply(&self, topic: Topic) -> Option<usize> {
        Some(self.comparison.as_ref()?[topic].worst? as usize)
    }

    pub fn accuracy_text(&self) -> String {
        self.accuracy
            .map(|accuracy| tr!(per_cent, figure = words::decimal(accuracy, 0)))
            .unwrap_or_default()
    }

    /// Whether each of these lower-case words is among its own or those `shown` for it. A short number must match
    /// whole, or "20" would find every game of this century.
    pub fn mentions(&self, words: &[&str], shown: &str) -> bool {
        let has = |text: &str| self.words.contains(text) || shown.contains(text);
        words.iter().all(|word| match word.parse::<u16>() {
            Ok(..1000) => [' ', '%'].iter().any(|end| has(&format!(" {word}{end}"))),
            _ => has(word),
        })
    }
}
