//! Reading a text file, in whichever encoding it was saved.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// The limit keeps a wrong file, such as a disk image, from filling the memory.
pub fn read(path: &Path, most_megabytes: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take((most_megabytes << 20) + 1)
        .read_to_end(&mut bytes)?;
    if bytes.len() as u64 > most_megabytes << 20 {
        return Err(io::Error::other(format!(
            "it is larger than {most_megabytes} MB"
        )));
    }
    Ok(decode(bytes))
}

/// Decodes UTF-8, or UTF-16 with a byte order mark; anything else is Latin-1, as PGN has it.
pub fn decode(bytes: Vec<u8>) -> String {
    let utf16 = |units: &[u8], read: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = units.as_chunks().0.iter().copied().map(read).collect();
        String::from_utf16_lossy(&units)
    };
    match &bytes[..] {
        [0xff, 0xfe, units @ ..] => utf16(units, u16::from_le_bytes),
        [0xfe, 0xff, units @ ..] => utf16(units, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, text @ ..] => String::from_utf8_lossy(text).into_owned(),
        _ => String::from_utf8(bytes)
            .unwrap_or_else(|error| error.as_bytes().iter().copied().map(char::from).collect()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let units = || "\u{feff}René".encode_utf16();
        assert_eq!(decode(units().flat_map(u16::to_le_bytes).collect()), "René");
        assert_eq!(decode(units().flat_map(u16::to_be_bytes).collect()), "René");
        assert_eq!(decode("\u{feff}René".into()), "René");
        assert_eq!(decode(b"Ren\xe9".to_vec()), "René");
    }
}
