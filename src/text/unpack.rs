//! Reading a download as it is unpacked. A file's first bytes say how it was packed, whatever its name.

use std::fs::File;
use std::io::{self, Cursor, PipeReader, Read, Write};
use std::path::Path;
use std::thread::{self, JoinHandle};

use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;
use zip::ZipArchive;
use zip::result::ZipError;

pub type Unpacked = Box<dyn Read>;

/// The endings of the files to read from a zip archive, in groups. The first group that it has any of is taken.
/// If it has none, every file is taken but its README and its licence.
pub type Wanted = &'static [&'static [&'static str]];

pub const GAMES: Wanted = &[&[".pgn"], &[".epd", ".fen"]];
pub const PUZZLES: Wanted = &[&[".csv", ".tsv"], &[".pgn"], &[".epd"]];
pub const ANYTHING: Wanted = &[];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Packing {
    Gzip,
    Zstd,
    Zip,
    /// A format that we only know by name.
    Other(&'static str),
}

impl Packing {
    /// Returns `None` for a file that is not packed.
    pub fn of(start: &[u8]) -> Option<Self> {
        Some(match start {
            [0x1f, 0x8b, ..] => Self::Gzip,
            [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => Self::Zstd,
            [b'P', b'K', 3 | 5, 4 | 6, ..] => Self::Zip,
            [b'B', b'Z', b'h', b'1'..=b'9', ..] => Self::Other("bzip2"),
            [0xfd, b'7', b'z', b'X', ..] => Self::Other("xz"),
            [b'7', b'z', 0xbc, 0xaf, ..] => Self::Other("7-Zip"),
            [b'R', b'a', b'r', b'!', ..] => Self::Other("RAR"),
            _ => return None,
        })
    }
}

/// Whether a file's name is that of a wanted kind, or of an archive that may hold one.
pub fn may_hold(path: &Path, wanted: Wanted) -> bool {
    let name = path.to_string_lossy().to_lowercase();
    let unpacked = name.trim_end_matches(".zst").trim_end_matches(".gz");
    name.ends_with(".zip")
        || wanted
            .concat()
            .iter()
            .any(|ending| unpacked.ends_with(ending))
}

pub fn open(path: &Path, wanted: Wanted) -> io::Result<Unpacked> {
    file(File::open(path)?, wanted)
}

/// Unpacks an open file. A clone of its handle can tell how far the reading has come.
pub fn file(file: File, wanted: Wanted) -> io::Result<Unpacked> {
    let handle = file.try_clone()?;
    unpack(file, handle.metadata()?.is_file().then_some(handle), wanted)
}

pub fn stream(source: impl Read + 'static, wanted: Wanted) -> io::Result<Unpacked> {
    unpack(source, None, wanted)
}

fn unpack(
    mut source: impl Read + 'static,
    seekable: Option<File>,
    wanted: Wanted,
) -> io::Result<Unpacked> {
    let mut start = Vec::new();
    source.by_ref().take(4).read_to_end(&mut start)?;
    let packing = Packing::of(&start);
    let mut source = Cursor::new(start).chain(source);
    let contents: Unpacked = match (packing, seekable) {
        (None, _) => return Ok(Box::new(source)),
        (Some(Packing::Gzip), _) => Box::new(MultiGzDecoder::new(source)),
        (Some(Packing::Zstd), _) => Box::new(zstd::Decoder::new(source)?),
        (Some(Packing::Zip), Some(file)) => Box::new(Unzipping::start(file, wanted)?),
        // A zip archive's list of contents is at its end.
        (Some(Packing::Zip), None) => {
            let mut copy = tempfile::tempfile()?;
            io::copy(&mut source, &mut copy)?;
            Box::new(Unzipping::start(copy, wanted)?)
        }
        (Some(Packing::Other(name)), _) => {
            return Err(io::Error::other(tr!(file_other_packing, name)));
        }
    };
    Ok(Box::new(Explained(contents)))
}

fn explained(error: io::Error) -> io::Error {
    let cause = error.to_string().replace(char::is_control, " ");
    io::Error::other(match error.kind() {
        io::ErrorKind::UnexpectedEof => tr!(file_packing_cut_short, cause),
        _ => tr!(file_packing_damaged, cause),
    })
}

/// Says that an error came from unpacking.
struct Explained(Unpacked);

impl Read for Explained {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).map_err(explained)
    }
}

/// The wanted files of a zip archive, one after another. The zip crate's reader borrows the archive, so it runs
/// on a thread of its own.
struct Unzipping {
    text: PipeReader,
    thread: Option<JoinHandle<io::Result<()>>>,
}

impl Unzipping {
    fn start(file: File, wanted: Wanted) -> io::Result<Self> {
        let mut archive = ZipArchive::new(file)
            .map_err(|error| match error {
                ZipError::InvalidArchive(_) => io::Error::new(io::ErrorKind::UnexpectedEof, error),
                _ => error.into(),
            })
            .map_err(explained)?;
        let (text, mut pipe) = io::pipe()?;
        let thread = thread::Builder::new().name("unzip".into()).spawn(move || {
            for index in members(&archive, wanted) {
                // Each member may have a byte order mark of its own.
                let mut member = DecodeReaderBytesBuilder::new()
                    .utf8_passthru(true)
                    .strip_bom(true)
                    .build(archive.by_index(index)?);
                io::copy(&mut member, &mut pipe)?;
                pipe.write_all(b"\n")?;
            }
            Ok(())
        })?;
        Ok(Self {
            text,
            thread: Some(thread),
        })
    }
}

impl Read for Unzipping {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.text.read(buffer)?;
        if count == 0
            && !buffer.is_empty()
            && let Some(thread) = self.thread.take()
        {
            thread.join().map_err(|_| io::ErrorKind::InvalidData)??;
        }
        Ok(count)
    }
}

fn members(archive: &ZipArchive<File>, wanted: Wanted) -> Vec<usize> {
    let with_name = |is_wanted: &dyn Fn(&str) -> bool| -> Vec<usize> {
        let paths = archive.file_names_raw().map(String::from_utf8_lossy);
        let indexed = paths.enumerate().filter(|(_, path)| {
            let name = path.rsplit('/').next().unwrap_or_default().to_lowercase();
            // macOS adds a hidden file beside each real one.
            !name.is_empty() && !name.starts_with('.') && is_wanted(&name)
        });
        indexed.map(|(index, _)| index).collect()
    };
    let is_notice = |name: &str| {
        ["readme", "licen", "copying"]
            .iter()
            .any(|start| name.starts_with(start))
    };
    wanted
        .iter()
        .map(|endings| with_name(&|name| endings.iter().any(|ending| name.ends_with(ending))))
        .find(|members| !members.is_empty())
        .unwrap_or_else(|| with_name(&|name| !is_notice(name)))
}

#[cfg(test)]
mod tests {
    use zip::CompressionMethod;
    use zip::write::SimpleFileOptions;

    use super::*;

    fn unpacked(bytes: &[u8]) -> io::Result<String> {
        io::read_to_string(stream(Cursor::new(bytes.to_vec()), GAMES)?)
    }

    fn gzip(text: &str) -> Vec<u8> {
        let mut packer = flate2::write::GzEncoder::new(Vec::new(), Default::default());
        packer.write_all(text.as_bytes()).unwrap();
        packer.finish().unwrap()
    }

    /// A frame to skip and then the text, as `pzstd` writes them.
    fn zstd(text: &str) -> Vec<u8> {
        let skipped = vec![0x50, 0x2a, 0x4d, 0x18, 2, 0, 0, 0, 7, 7];
        [skipped, zstd::encode_all(text.as_bytes(), 1).unwrap()].concat()
    }

    fn zip(members: &[(&str, &str)]) -> Vec<u8> {
        zip_with(CompressionMethod::Deflated, members)
    }

    fn zip_with(method: CompressionMethod, members: &[(&str, &str)]) -> Vec<u8> {
        let mut packer = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for (name, text) in members {
            packer
                .start_file(
                    name,
                    SimpleFileOptions::default().compression_method(method),
                )
                .unwrap();
            packer.write_all(text.as_bytes()).unwrap();
        }
        packer.finish().unwrap().into_inner()
    }

    #[test]
    fn every_part_of_a_packed_file_is_read() {
        for pack in [gzip, zstd] {
            assert_eq!(
                unpacked(&[pack("e4 * "), pack("d4")].concat()).unwrap(),
                "e4 * d4"
            );
        }
        let archive = zip(&[
            ("readme.txt", "Enjoy"),
            ("a.pgn", "e4 *"),
            ("__MACOSX/._a.pgn", "junk"),
            ("more/B.PGN", "\u{feff}d4"),
        ]);
        assert_eq!(unpacked(&archive).unwrap(), "e4 *\nd4\n");
    }

    #[test]
    fn a_download_that_was_cut_short_says_so() {
        let text = "1. e4 e5 2. Nf3 * ".repeat(100);
        for whole in [gzip(&text), zstd(&text), zip(&[("a.pgn", &text)])] {
            let error = unpacked(&whole[..whole.len() - 20]).unwrap_err();
            assert!(error.to_string().contains("may be incomplete"), "{error}");
        }
    }

    #[test]
    fn another_kind_of_archive_is_refused_by_name() {
        assert!(
            unpacked(b"BZh91AY")
                .unwrap_err()
                .to_string()
                .contains("bzip2")
        );
    }

    #[test]
    fn a_zip_archive_is_read_whatever_its_method() {
        use CompressionMethod::{Bzip2, Stored, Xz, Zstd};
        for method in [Stored, Bzip2, Zstd, Xz] {
            let archive = zip_with(method, &[("a.pgn", "e4 *")]);
            assert_eq!(unpacked(&archive).unwrap(), "e4 *\n", "{method}");
        }
    }

    #[test]
    fn a_readme_in_an_archive_is_passed_over() {
        for name in ["puzzles.csv", "puzzles.txt"] {
            let archive = Cursor::new(zip(&[("README.txt", "Enjoy"), (name, "rows")]));
            let text = io::read_to_string(stream(archive, PUZZLES).unwrap());
            assert_eq!(text.unwrap(), "rows\n");
        }
    }

    #[test]
    fn a_zstd_window_of_two_gigabytes_is_refused() {
        let frame = [0x28, 0xb5, 0x2f, 0xfd, 0, 21 << 3, 9, 0, 0, b'*'];
        let error = unpacked(&frame).unwrap_err().to_string();
        assert!(
            error.contains("too much memory") && !error.contains("incomplete"),
            "{error}"
        );
    }
}
