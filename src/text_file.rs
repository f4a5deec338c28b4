//! Reading a text file, in whichever encoding it was saved.
//!
//! UTF-16 is known by its byte order mark or its zero bytes. Anything else is UTF-8, in which each
//! byte that does not fit is taken as Windows-1252, so a file joined from both kinds reads whole.
//! Every kind of line end becomes `\n`.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

const CHUNK_BYTES: u64 = 256 << 10;
/// Windows-1252 from 0x80 to 0x9f, where it differs from Latin-1.
const WINDOWS_SIGNS: &str = "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";

/// The limit keeps a wrong file, such as a disk image, from filling the memory.
pub fn read(path: &Path, most_megabytes: u64) -> io::Result<String> {
    let (mut decoder, mut text) = (Decoder::new(File::open(path)?), String::new());
    while decoder.read_more(&mut text)? {
        if decoder.bytes_read > most_megabytes << 20 {
            return Err(io::Error::other(format!(
                "it is larger than {most_megabytes} MB"
            )));
        }
    }
    Ok(text)
}

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

/// Turns bytes into text a chunk at a time.
pub struct Decoder<R> {
    source: R,
    encoding: Option<Encoding>,
    /// The start of a character that the last chunk cut in two.
    held: Vec<u8>,
    after_return: bool,
    pub bytes_read: u64,
}

impl<R: Read> Decoder<R> {
    pub fn new(source: R) -> Self {
        Self {
            source,
            encoding: None,
            held: Vec::new(),
            after_return: false,
            bytes_read: 0,
        }
    }

    /// Adds to `text`, and says whether there may be more.
    pub fn read_more(&mut self, text: &mut String) -> io::Result<bool> {
        let count = self
            .source
            .by_ref()
            .take(CHUNK_BYTES)
            .read_to_end(&mut self.held)? as u64;
        let (has_more, start) = (count == CHUNK_BYTES, text.len());
        self.bytes_read += count;
        let encoding = *self.encoding.get_or_insert_with(|| {
            let (encoding, mark) = match self.held[..] {
                [0xff, 0xfe, ..] => (Encoding::Utf16(u16::from_le_bytes), 2),
                [0xfe, 0xff, ..] => (Encoding::Utf16(u16::from_be_bytes), 2),
                [0xef, 0xbb, 0xbf, ..] => (Encoding::Utf8, 3),
                [1..=255, 0, 1..=255, 0, ..] => (Encoding::Utf16(u16::from_le_bytes), 0),
                [0, 1..=255, 0, 1..=255, ..] => (Encoding::Utf16(u16::from_be_bytes), 0),
                _ => (Encoding::Utf8, 0),
            };
            self.held.drain(..mark);
            encoding
        });
        let used = match encoding {
            Encoding::Utf8 => push_utf8(&self.held, has_more, text),
            Encoding::Utf16(unit) => push_utf16(&self.held, unit, has_more, text),
        };
        self.held.drain(..used);
        if self.after_return || text[start..].contains('\r') {
            let new = text.split_off(start);
            let rest = new
                .strip_prefix('\n')
                .filter(|_| self.after_return)
                .unwrap_or(&new);
            text.push_str(&rest.replace("\r\n", "\n").replace('\r', "\n"));
            self.after_return = new.ends_with('\r');
        }
        Ok(has_more)
    }
}

/// Returns how many bytes it used.
fn push_utf8(bytes: &[u8], has_more: bool, text: &mut String) -> usize {
    let last_lead = (bytes.len().saturating_sub(3)..bytes.len()).rfind(|&at| bytes[at] >= 0xc0);
    let whole = &bytes[..last_lead.filter(|_| has_more).unwrap_or(bytes.len())];
    if let Ok(valid) = str::from_utf8(whole) {
        text.push_str(valid);
        return whole.len();
    }
    for chunk in whole.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(|&byte| {
            WINDOWS_SIGNS
                .chars()
                .nth(usize::from(byte - 0x80))
                .unwrap_or(byte.into())
        }));
    }
    whole.len()
}

fn push_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16, has_more: bool, text: &mut String) -> usize {
    let mut units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
    units.pop_if(|last| has_more && (0xd800..0xdc00).contains(last));
    text.push_str(&String::from_utf16_lossy(&units));
    2 * units.len()
}

#[cfg(test)]
pub fn decode(bytes: Vec<u8>) -> String {
    let (mut decoder, mut text) = (Decoder::new(&bytes[..]), String::new());
    while decoder.read_more(&mut text).unwrap() {}
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text_wherever_a_chunk_ends() {
        for padding in 0..14 {
            let text = "a".repeat(padding) + &"Renée♞\r\n𝄞\r".repeat(40_000);
            let (expected, marked) = (
                text.replace("\r\n", "\n").replace('\r', "\n"),
                format!("\u{feff}{text}"),
            );
            assert!(decode(marked.encode_utf16().flat_map(u16::to_be_bytes).collect()) == expected);
            assert!(decode(text.encode_utf16().flat_map(u16::to_le_bytes).collect()) == expected);
            assert!(decode(marked.into()) == expected);
        }
    }

    #[test]
    fn stray_bytes_are_windows_1252() {
        assert_eq!(
            decode(b"Ren\xe9 \xbd\x96\xbd \x9f Ren\xc3\xa9".to_vec()),
            "René ½–½ Ÿ René"
        );
    }
}
