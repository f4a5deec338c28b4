//! Reading the games of a file one by one, in memory that does not grow with it.

mod all_cores;

use std::io::Read;

use super::draft::Draft;
use super::error::PgnError;
use super::tokenizer::Token;
use super::{Record, extent, reading, results, web_page};
use crate::chess::fen_address;
use crate::text::decode::Decoder;
use crate::text::words;

const MAX_MEGABYTES_A_GAME: usize = 16;
const MAX_BYTES_A_GAME: usize = MAX_MEGABYTES_A_GAME << 20;
/// How far the text is read past a game of the greatest length, to see that it has ended.
const LOOK_AHEAD: usize = 4096;
/// The most bytes of a tag that a list keeps.
const LONGEST_FIELD: usize = 200;
/// How many bytes of its first moves a list keeps of a game that names no player.
const FIRST_MOVES: usize = 32;

/// Whether this is the start of a PGN file, and not of a web page or any other kind of file.
pub fn is_pgn(start: &[u8]) -> bool {
    let mut games = Games::new(start);
    let has_game = match games.next() {
        Some(Ok(record)) => !record.tags().is_empty() || !record.tree.main_line().is_empty(),
        Some(Err(PgnError::InGame { so_far, .. })) => {
            !so_far.tags().is_empty() || so_far.tree.main_line().len() > 1
        }
        Some(Err(_)) => false,
        None => start.trim_ascii().is_empty(),
    };
    has_game && !games.is_page
}

/// The first game of a text.
pub fn read_first(text: &str) -> Result<Record, PgnError> {
    Games::new(text.as_bytes())
        .next()
        .unwrap_or(Err(PgnError::NoGame))
}

/// The place just before a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Bookmark {
    /// The byte offset in the decoded text.
    offset: u64,
    lines_before: usize,
    pub games_before: usize,
}

impl Bookmark {
    fn after(self, text: &str, games: usize) -> Self {
        Self {
            offset: self.offset + text.len() as u64,
            lines_before: self.lines_before + count_lines(text),
            games_before: self.games_before + games,
        }
    }
}

/// What a list shows of a game.
#[derive(Clone, Debug, Default)]
pub struct Header {
    pub bookmark: Bookmark,
    /// White, Black, the result, the event, the date and the opening, separated by tabs.
    fields: Box<str>,
}

impl Header {
    const TAGS: [&str; 6] = ["White", "Black", "Result", "Event", "Date", "Opening"];

    /// Returns White, Black, the result, the event, the date and the opening. An unknown one is empty. If a
    /// game names neither its players nor its opening, its first moves stand for the opening.
    pub fn fields(&self) -> [&str; 6] {
        let mut fields = self.fields.split('\t');
        Self::TAGS.map(|_| fields.next().unwrap_or_default())
    }

    /// Whether it holds every one of these lower-case words.
    pub fn mentions(&self, words: &[&str]) -> bool {
        let text = self.fields.to_lowercase();
        words.iter().all(|word| text.contains(word))
    }
}

/// A game's place, its result as PGN writes it, and some of its tags.
pub struct Tagged<const N: usize> {
    pub bookmark: Bookmark,
    pub result: &'static str,
    pub has_moves: bool,
    pub tags: [String; N],
}

impl<const N: usize> Default for Tagged<N> {
    fn default() -> Self {
        Self {
            bookmark: Bookmark::default(),
            result: "*",
            has_moves: false,
            tags: [const { String::new() }; N],
        }
    }
}

/// Yields each game. A bad game does not stop the ones after it.
pub struct Games<R> {
    decoder: Decoder<R>,
    /// Whether the text is a web page, whose games have been taken out of it.
    is_page: bool,
    buffer: String,
    /// How much of the buffer has been read.
    used: usize,
    has_more: bool,
    /// Why the text ended early. It is given once the whole games before that place have been read.
    cut_short: Option<std::io::Error>,
    place: Bookmark,
}

fn count_lines(text: &str) -> usize {
    memchr::memchr_iter(b'\n', text.as_bytes()).count()
}

impl<R: Read> Games<R> {
    pub fn new(source: R) -> Self {
        Self {
            decoder: Decoder::new(source),
            is_page: false,
            buffer: String::new(),
            used: 0,
            has_more: true,
            cut_short: None,
            place: Bookmark::default(),
        }
    }

    /// Skips to a bookmark from an earlier reading of the same file.
    pub fn skip_to(&mut self, bookmark: Bookmark) -> Result<(), PgnError> {
        while self.has_more
            && self.place.offset + ((self.buffer.len() - self.used) as u64) < bookmark.offset
        {
            self.place.offset += (self.buffer.len() - self.used) as u64;
            self.used = self.buffer.len();
            self.refill()?;
        }
        self.used = self
            .buffer
            .floor_char_boundary(self.used + (bookmark.offset - self.place.offset) as usize);
        self.place = bookmark;
        Ok(())
    }

    /// Reads more text, at least doubling the unread part, so that a long game is not parsed over and over.
    fn refill(&mut self) -> Result<(), PgnError> {
        self.buffer.drain(..std::mem::take(&mut self.used));
        let unread = self.buffer.len();
        let read_before = self.decoder.bytes_read;
        if unread > MAX_BYTES_A_GAME + LOOK_AHEAD {
            return Err(self.too_long());
        }
        self.read_past((2 * unread).min(MAX_BYTES_A_GAME + LOOK_AHEAD))?;
        if read_before > 0 {
            return Ok(());
        }
        if fen_address::is_link(&self.buffer) {
            return Err(PgnError::Link);
        }
        self.is_page = web_page::is_page(&self.buffer);
        if self.is_page {
            self.read_past(MAX_BYTES_A_GAME)?;
            if self.buffer.len() > MAX_BYTES_A_GAME {
                return Err(PgnError::LongPage(MAX_MEGABYTES_A_GAME));
            }
            self.buffer = web_page::games_of(&self.buffer);
        }
        Ok(())
    }

    /// Reads until the buffer is longer than `length`, or the text has ended.
    fn read_past(&mut self, length: usize) -> Result<(), PgnError> {
        // Zero bytes add nothing to the text, and a small archive can hold gigabytes of them.
        let limit = self.decoder.bytes_read + 2 * MAX_BYTES_A_GAME as u64;
        while self.has_more && self.buffer.len() <= length {
            if self.decoder.bytes_read > limit {
                return Err(self.too_long());
            }
            match self.decoder.read_more(&mut self.buffer) {
                Ok(has_more) => self.has_more = has_more,
                Err(error) => {
                    self.has_more = false;
                    self.cut_short = Some(error);
                }
            }
        }
        Ok(())
    }

    fn too_long(&self) -> PgnError {
        PgnError::TooLong {
            game: self.place.games_before + 1,
            line: self.place.lines_before + 1,
            megabytes: MAX_MEGABYTES_A_GAME,
        }
    }

    /// Folds the next game's tokens into a fresh `S` with `take`. Then calls `finish` with that state, the
    /// game's text and its bookmark.
    fn read_next<S: Default, T>(
        &mut self,
        take: impl Fn(&mut S, usize, Token),
        finish: impl Fn(S, &str, Bookmark) -> T,
    ) -> Option<Result<T, PgnError>> {
        loop {
            let text = &self.buffer[self.used..];
            let mut state = S::default();
            let extent = extent::walk(text, |at, token| take(&mut state, at, token));
            if extent.end == text.len()
                && let Some(error) = self.cut_short.take()
            {
                self.used = self.buffer.len();
                return Some(Err(error.into()));
            }
            if !(extent.is_provisional && self.has_more) {
                let text = &text[..extent.end];
                let before = self.place;
                let too_long = (text.len() > MAX_BYTES_A_GAME).then(|| self.too_long());
                self.used += text.len();
                self.place = before.after(text, 1);
                return extent
                    .start
                    .map(|_| too_long.map_or_else(|| Ok(finish(state, text, before)), Err));
            }
            if let Err(error) = self.refill() {
                self.buffer = String::new();
                self.used = 0;
                self.has_more = false;
                return Some(Err(error));
            }
        }
    }

    /// Reads only the next game's result and these of its tags, whole. A tag that is missing is empty.
    pub fn next_tags<const N: usize>(
        &mut self,
        names: [&str; N],
    ) -> Option<Result<Tagged<N>, PgnError>> {
        let take = |game: &mut Tagged<N>, _, token: Token| match token {
            Token::Tag {
                name: "Result",
                value,
            } => game.result = results::in_tag(&value),
            Token::Tag { name, value } => {
                if let Some(index) = names.iter().position(|&wanted| wanted == name) {
                    game.tags[index] = value.trim().into();
                }
            }
            Token::Result(result) if game.result == "*" => game.result = result,
            Token::Word(_) => game.has_moves = true,
            _ => {}
        };
        self.read_next(take, |game, _, bookmark| Tagged { bookmark, ..game })
    }

    /// Reads only the next game's tags and result, which is many times quicker than checking its moves.
    pub fn next_header(&mut self) -> Option<Result<Header, PgnError>> {
        let take = |(fields, moves): &mut ([String; 6], String), _, token: Token| match token {
            Token::Word(word) if fields[0].is_empty() && moves.len() < FIRST_MOVES => {
                moves.extend([words::shortened(word, FIRST_MOVES), " "])
            }
            Token::Tag { name, value } if value.contains(|c| c != '?' && c != '.') => {
                let index = Header::TAGS.iter().position(|&tag| tag == name);
                if let Some(index) = index {
                    fields[index] = words::shortened(&value, LONGEST_FIELD).replace('\t', " ")
                }
            }
            Token::Result(result) if fields[2].is_empty() => fields[2] = result.into(),
            _ => {}
        };
        self.read_next(take, |(mut fields, moves), _, bookmark| {
            if fields[1].is_empty() && fields[5].is_empty() {
                fields[5] = moves.trim_end().into();
            }
            Header {
                bookmark,
                fields: fields.join("\t").into(),
            }
        })
    }
}

impl<R: Read> Iterator for Games<R> {
    type Item = Result<Record, PgnError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read_next(Draft::take, finish).map(Result::flatten)
    }
}

fn finish(draft: Draft, text: &str, before: Bookmark) -> Result<Record, PgnError> {
    match reading::choose(draft, text) {
        (record, None) => Ok(record),
        (record, Some((at, fault))) => Err(PgnError::InGame {
            game: before.games_before + 1,
            line: before.lines_before + count_lines(&text[..at]) + 1,
            fault,
            so_far: record.into(),
        }),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    use crate::chess::pgn::reading_tests::read;

    #[test]
    fn a_bad_game_is_located_and_the_next_still_opens() {
        assert_eq!(
            read("1. e4 *\r[Event \"b\"]\r\n1. e4 e5\n2. Nf9 Nc6 1-0\n1. d4 d5"),
            [
                "1. e4 *",
                "game 2, line 4: at move 2, \"Nf9\" is not a move",
                "1. d4 d5 *"
            ]
        );
        let Err(PgnError::InGame { so_far, .. }) = read_first("e4 e5 Ke3") else {
            panic!()
        };
        assert_eq!(so_far.tree.main_line().len(), 2);
    }

    #[test]
    fn games_need_neither_moves_nor_a_result() {
        assert_eq!(
            read("[Event \"a\"]\n\n  [Event \"b\"]\n\n [Site \"c\"] e4 [Event \"c\"]"),
            ["*", "1. e4 *", "*"]
        );
        assert!(matches!(
            read_first(" {only a remark} \n"),
            Err(PgnError::NoGame)
        ));
    }

    #[test]
    fn nothing_that_people_write_is_dropped() {
        for (text, written) in [
            (
                "My best games, 1-0\n\n[Event \"a\"] e4",
                "{My best games, 1-0} 1. e4 *",
            ),
            (
                "% made by hand\n1. e4!? ; good\n1… e7–e5?? ± 2. ♘f3 $14 N ½–½ {agreed}",
                "{made by hand} 1. e4 $5 {good} 1... e5 $4 $16 2. Nf3 $14 $146 {agreed} 1/2-1/2",
            ),
            (
                "e4 d5 e5 f5 exf6 e.p. ({or} Bb5+!! c6 (Nd7 --) 0-1) (=) Nxf6+-",
                "1. e4 d5 2. e5 f5 3. exf6 {=} ({or} 3. Bb5+ $3 c6 {0-1} (3... Nd7 4. --)) 3... Nxf6 $18 *",
            ),
            ("e2e4 0000 d2d4 *\n; the end", "1. e4 -- 2. d4 {the end} *"),
        ] {
            assert_eq!(read(text), [written]);
        }
    }

    #[test]
    fn what_never_closes_is_an_error_that_spares_the_next_game() {
        assert_eq!(
            read("e4\n{oh\n[Event \"b\"] d4 {fine} *"),
            [
                "game 1, line 2: a comment opens with { and never closes",
                "1. d4 {fine} *"
            ]
        );
        assert_eq!(
            read("e4 (d4\n(c4) *\n[Event \"b\"] d4"),
            [
                "game 1, line 1: a variation opens with ( and never closes",
                "1. d4 *"
            ]
        );
    }

    #[test]
    fn another_variant_is_refused_by_name() {
        assert!(read("[Variant \"Antichess\"] e3 *")[0].contains("\"Antichess\" is not supported"));
    }

    #[test]
    fn the_limits_refuse_clearly_and_what_is_within_them_uses_no_stack() {
        let nested = |depth| format!("e4 {}{} e5", "(d4 ".repeat(depth), ")".repeat(depth));
        assert!(read(&nested(999))[0].ends_with("1... e5 *"));
        assert!(read(&nested(200_000))[0].contains("more than 1000 variations"));
        assert!(read(&"Nf3 Nf6 Ng1 Ng8 ".repeat(49_000))[0].ends_with("Ng8 *"));
        assert!(read(&"Nf3 Nf6 Ng1 Ng8 ".repeat(51_000))[0].contains("more than 200000 moves"));
        assert!(read(&format!("e4 {{{}", " ".repeat(40 << 20)))[0].contains("longer than 16 MB"));
        assert!(read(&"\0".repeat(40 << 20))[0].contains("longer than 16 MB"));
        let game_of = |bytes: usize| {
            format!(
                "e4 {{{}}} * {}",
                " ".repeat(bytes - 7),
                "d4 * ".repeat(2000)
            )
        };
        assert_eq!(read(&game_of(16 << 20))[..2], ["1. e4 *", "1. d4 *"]);
        assert!(read(&game_of((16 << 20) + 1))[0].contains("longer than 16 MB"));
    }

    #[test]
    fn a_bookmark_finds_its_game_and_line_in_a_long_file() {
        let text = "Title\n[White \"é\"]\n\n1. e4 {a\nb} e5 1-0\n\n".repeat(30_000)
            + "[White \"last\"]\n1. e5 *";
        let mut games = Games::new(text.as_bytes());
        let headers: Vec<Header> = std::iter::from_fn(|| games.next_header())
            .map(Result::unwrap)
            .collect();
        assert_eq!(
            (
                headers.len(),
                headers[29_999].fields()[0],
                headers[7].fields()[2]
            ),
            (30_001, "é", "1-0")
        );
        let mut games = Games::new(text.as_bytes());
        games.skip_to(headers[30_000].bookmark).unwrap();
        assert!(
            games
                .next()
                .unwrap()
                .unwrap_err()
                .to_string()
                .starts_with("game 30001, line 180002:")
        );
    }

    #[test]
    fn half_a_download_gives_every_game_in_it_and_then_says_so() {
        let text: String = (0..40_000)
            .map(|round| format!("[Round \"{round}\"]\n\n1. e4 e5 1-0\n\n"))
            .collect();
        let mut packed = zstd::encode_all(text.as_bytes(), 19).unwrap();
        packed.truncate(packed.len() / 2);
        let mut readable = Vec::new();
        _ = zstd::Decoder::new(&packed[..])
            .unwrap()
            .read_to_end(&mut readable);
        let whole_games = String::from_utf8(readable)
            .unwrap()
            .matches("1-0\n")
            .count();
        let source = crate::text::unpack::stream(std::io::Cursor::new(packed), &[]).unwrap();
        let mut games: Vec<_> = Games::new(source).collect();
        assert!(
            games
                .pop()
                .unwrap()
                .unwrap_err()
                .to_string()
                .contains("may be incomplete")
        );
        assert!(whole_games > 10_000 && games.iter().all(Result::is_ok));
        assert_eq!(games.len(), whole_games);
    }

    proptest! {
        #[test]
        fn any_text_is_read_to_its_end(text in r#"([\[\]{}()"\\;%$*.…é!\r\n 1-]|e4|FEN|Event|\[A "b"\]){0,40}"#) {
            prop_assert!(read(&text).len() <= text.len());
        }
    }

    #[test]
    fn a_game_of_tags_alone_is_not_part_of_the_next() {
        let text = "[White \"a\"]\n[Result \"+/-\"]\n\n[White \"b\"]\n\n[Black \"c\"]\n\n1. e4 1-0";
        for text in [text.to_owned(), text.replace('\n', "\r\n")] {
            let games: Vec<_> = Games::new(text.as_bytes()).map(Result::unwrap).collect();
            let whites: Vec<_> = games
                .iter()
                .map(|game| (game.tag("White"), game.tag("Termination")))
                .collect();
            assert_eq!(whites, [(Some("a"), Some("unplayed")), (Some("b"), None)]);
        }
    }
}
