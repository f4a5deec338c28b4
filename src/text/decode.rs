//! Reading text in whichever encoding it was saved.
//!
//! A byte order mark decides the encoding if there is one. Otherwise a game that is valid UTF-8 is read as that,
//! and `chardetng` guesses the encoding of the rest of the file. Every kind of line end becomes `\n`.

use std::io::{self, BufRead, Cursor, Read};
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::unpack;

const CHUNK_BYTES: u64 = 256 << 10;
/// Files of games are often joined from several sources, so the encoding may change where this stands.
const GAME_START: &[u8] = b"[Event ";

/// Reads a whole file, unpacking it if need be. The limit is on the unpacked size. It keeps a wrong file,
/// such as a disk image, from filling the memory.
pub fn read(path: &Path, most_megabytes: u64) -> io::Result<String> {
    let mut decoder = Decoder::new(unpack::open(path, unpack::ANYTHING)?);
    let mut text = String::new();
    let mut has_more = true;
    while has_more {
        has_more = decoder.read_more(&mut text)?;
        if decoder.bytes_read > most_megabytes << 20 {
            return Err(io::Error::new(
                io::ErrorKind::FileTooLarge,
                tr!(file_too_large, megabytes = most_megabytes),
            ));
        }
    }
    Ok(text)
}

/// Turns bytes into text a chunk at a time.
pub struct Decoder<R> {
    source: DecodeReaderBytes<R, Vec<u8>>,
    detector: EncodingDetector,
    /// The start of a word that the last chunk cut in two.
    held: Vec<u8>,
    /// The error that ended the last chunk. It waits until the text before it has been read.
    error: Option<io::Error>,
    after_return: bool,
    /// A UTF-16 file is counted by its size in UTF-8.
    pub bytes_read: u64,
}

impl<R: Read> Decoder<R> {
    pub fn new(source: R) -> Self {
        Self {
            source: DecodeReaderBytesBuilder::new()
                .utf8_passthru(true)
                .strip_bom(true)
                .build(source),
            detector: EncodingDetector::new(Iso2022JpDetection::Deny),
            held: Vec::new(),
            error: None,
            after_return: false,
            bytes_read: 0,
        }
    }

    /// Adds to `text`, and says whether there may be more.
    pub fn read_more(&mut self, text: &mut String) -> io::Result<bool> {
        if let Some(error) = self.error.take() {
            return Err(error);
        }
        let held_before = self.held.len();
        let mut chunk = self.source.by_ref().take(CHUNK_BYTES);
        self.error = chunk.read_to_end(&mut self.held).err();
        let count = (self.held.len() - held_before) as u64;
        self.bytes_read += count;
        let has_more = count == CHUNK_BYTES || self.error.is_some();
        let end = if has_more {
            last_boundary(&self.held)
        } else {
            self.held.len()
        };
        let start = text.len();
        push_decoded(&self.held[..end], &mut self.detector, text);
        self.held.drain(..end);
        let new = &text[start..];
        if self.after_return || new.contains('\r') || new.contains('\0') {
            // Without its zero bytes, UTF-16 that has no byte order mark still gives its plain text.
            let new = text.split_off(start).replace('\0', "");
            let rest = match new.strip_prefix('\n') {
                Some(rest) if self.after_return => rest,
                _ => &new,
            };
            text.push_str(&rest.replace("\r\n", "\n").replace('\r', "\n"));
            self.after_return = new.ends_with('\r');
        }
        Ok(has_more)
    }
}

/// Any text as UTF-8, for a library that reads bytes.
pub struct Utf8<R> {
    decoder: Decoder<R>,
    chunk: Cursor<String>,
    has_more: bool,
}

impl<R: Read> Utf8<R> {
    pub fn new(source: R) -> Self {
        Self {
            decoder: Decoder::new(source),
            chunk: Cursor::default(),
            has_more: true,
        }
    }
}

impl<R: Read> BufRead for Utf8<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        while self.has_more && self.chunk.fill_buf()?.is_empty() {
            self.chunk = Cursor::default();
            self.has_more = self.decoder.read_more(self.chunk.get_mut())?;
        }
        self.chunk.fill_buf()
    }

    fn consume(&mut self, count: usize) {
        self.chunk.consume(count);
    }
}

impl<R: Read> Read for Utf8<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.fill_buf()?;
        self.chunk.read(buffer)
    }
}

/// Where the last word starts. If it is all one word, this is where its last character starts.
fn last_boundary(bytes: &[u8]) -> usize {
    let after_space = bytes
        .iter()
        .rposition(u8::is_ascii_whitespace)
        .map(|at| at + 1);
    let starts_character = |byte: &u8| !(0x80..0xc0).contains(byte);
    let last_character = || {
        bytes
            .iter()
            .rposition(starts_character)
            .filter(|&at| at > 0)
    };
    after_space.or_else(last_character).unwrap_or(bytes.len())
}

fn push_decoded(bytes: &[u8], detector: &mut EncodingDetector, text: &mut String) {
    if let Ok(whole) = str::from_utf8(bytes) {
        return text.push_str(whole);
    }
    let starts = (1..bytes.len()).filter(|&at| bytes[at..].starts_with(GAME_START));
    let edges: Vec<usize> = [0].into_iter().chain(starts).chain([bytes.len()]).collect();
    let games = || edges.windows(2).map(|edges| &bytes[edges[0]..edges[1]]);
    for game in games().filter(|game| str::from_utf8(game).is_err()) {
        detector.feed(game, false);
    }
    let encoding = detector.guess(None, Utf8Detection::Deny);
    for game in games() {
        match str::from_utf8(game) {
            Ok(game) => text.push_str(game),
            Err(_) => text.push_str(&encoding.decode_without_bom_handling(game).0),
        }
    }
}

/// The lines of a list, each with its number, without blank ones and comments. One over 64 kB comes in parts.
pub fn entry_lines(mut text: impl BufRead) -> impl Iterator<Item = io::Result<(usize, String)>> {
    const LONGEST_LINE: u64 = 64 << 10;
    let mut has_failed = false;
    let mut number = 0;
    std::iter::from_fn(move || {
        while !has_failed {
            let mut line = Vec::new();
            number += 1;
            match text
                .by_ref()
                .take(LONGEST_LINE)
                .read_until(b'\n', &mut line)
            {
                Ok(0) => break,
                Ok(_) => match String::from_utf8_lossy(&line).trim() {
                    "" => {}
                    comment if comment.starts_with('#') => {}
                    entry => return Some(Ok((number, entry.into()))),
                },
                Err(error) => {
                    has_failed = true;
                    return Some(Err(io::Error::other(tr!(
                        file_at_line,
                        line = number,
                        cause = error.to_string()
                    ))));
                }
            }
        }
        None
    })
}

#[cfg(test)]
pub fn decode(bytes: Vec<u8>) -> String {
    io::read_to_string(Utf8::new(&bytes[..])).unwrap()
}

#[cfg(test)]
mod tests {
    use encoding_rs::{Encoding, GBK, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};

    use super::*;
    use crate::chess::pgn::Games;

    fn saved_as(encoding: &'static Encoding, text: &str) -> Vec<u8> {
        encoding.encode(text).0.into()
    }

    #[test]
    fn every_encoding_gives_the_same_text_wherever_a_chunk_ends() {
        for (padding, unit) in
            (0..14).flat_map(|padding| [(padding, "Renée♞\r\n𝄞\r"), (padding, "é♞𝄞")])
        {
            let text = "a".repeat(padding) + unit.repeat(40_000).as_str();
            let expected = text.replace("\r\n", "\n").replace('\r', "\n");
            let marked = format!("\u{feff}{text}");
            assert!(decode(marked.encode_utf16().flat_map(u16::to_be_bytes).collect()) == expected);
            assert!(decode(marked.encode_utf16().flat_map(u16::to_le_bytes).collect()) == expected);
            assert!(decode(marked.into()) == expected);
        }
    }

    #[test]
    fn a_file_one_byte_over_its_limit_is_refused() {
        let file = tempfile::NamedTempFile::new().unwrap();
        for (length, is_read) in [(1 << 20, true), ((1 << 20) + 1, false)] {
            std::fs::write(file.path(), " ".repeat(length)).unwrap();
            assert_eq!(read(file.path(), 1).is_ok(), is_read, "{length}");
        }
    }

    #[test]
    fn utf16_with_no_byte_order_mark_still_gives_its_moves() {
        let bytes = "1. e4 e5\r\n2. Nf3 *"
            .encode_utf16()
            .flat_map(u16::to_le_bytes);
        assert_eq!(decode(bytes.collect()), "1. e4 e5\n2. Nf3 *");
    }

    #[test]
    fn names_in_older_encodings_are_read() {
        for (encoding, text) in [
            (
                WINDOWS_1251,
                "[White \"Каспаров, Гарри\"]\n[Black \"Таль\"]\n",
            ),
            (
                WINDOWS_1252,
                "[White \"Müller, René\"]\n1. e4 {très calme} e5 ½–½\n",
            ),
            (WINDOWS_1252, "1. e4 e5 ½-½\n"),
            (WINDOWS_1252, "1. e4 e5 2. Nf3 2… Nc6\u{a0}3. Bb5 1–0\n"),
            (
                WINDOWS_1250,
                "[White \"Wojtaszek, Radosław\"]\n[Site \"Łódź\"]\n",
            ),
        ] {
            assert_eq!(decode(saved_as(encoding, text)), text);
        }
    }

    #[test]
    fn a_game_in_another_encoding_leaves_the_utf8_games_alone() {
        let old = "[Event \"?\"] 1. e4 {très bien} *\n";
        let new = "[Event \"René\"] 1. ♘f3 *\n";
        let joined = [new.into(), saved_as(WINDOWS_1252, old), new.into()].concat();
        assert_eq!(decode(joined), [new, old, new].concat());
    }

    #[test]
    fn a_word_that_happens_to_be_valid_utf8_is_read_as_the_rest_of_its_game_is() {
        let text = "[Event \"Чемпионат Украины\"] 1. e4 {Ні , так грати не можна} *";
        assert_eq!(decode(saved_as(WINDOWS_1251, text)), text);
    }

    #[test]
    fn a_file_that_mixes_encodings_gives_every_move() {
        let game = |name: &str, figurine: &str| {
            format!("[Event \"{name}\"]\n\n1. e4 {{{name}}} e5 2. {figurine}f3 *\n\n")
        };
        let parts = [
            game("Zoë", "♘").into_bytes(),
            saved_as(WINDOWS_1252, &game("René", "N")),
            saved_as(WINDOWS_1251, &game("Ботвинник", "N")),
            saved_as(SHIFT_JIS, &game("羽生善治さんの将棋", "N")),
            saved_as(GBK, &game("丁立人", "N")),
        ];
        for (first, second) in parts
            .iter()
            .flat_map(|first| parts.iter().map(move |second| (first, second)))
        {
            let file = [&first.repeat(20)[..], second].concat();
            let lengths: Vec<_> = Games::new(&file[..])
                .map(|game| game.ok().map(|game| game.tree.main_line().len()))
                .collect();
            assert_eq!(lengths, [Some(3); 21], "{}", decode(file.clone()));
        }
    }
}
