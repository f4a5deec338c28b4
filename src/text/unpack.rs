//! Reading a download as it is unpacked. A file's first bytes say how it was packed, whatever its name.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read, Seek, SeekFrom};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::{DeflateDecoder, MultiGzDecoder};
use ruzstd::decoding::errors::{FrameDecoderError, ReadFrameHeaderError};
use ruzstd::decoding::{BlockDecodingStrategy, FrameDecoder};
use zip::{CompressionMethod, ZipArchive};

pub type Unpacked = Box<dyn Read>;

/// The endings of the files that are read from a zip archive. The first kind that it holds is taken.
const WANTED_FROM_ZIP: [&[&str]; 3] = [&[".pgn"], &[".epd", ".fen"], &[""]];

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

pub fn open(path: &Path) -> io::Result<Unpacked> {
    file(File::open(path)?)
}

/// Unpacks an open file. A clone of its handle can tell how far the reading has come.
pub fn file(file: File) -> io::Result<Unpacked> {
    let handle = file.try_clone()?;
    unpack(file, handle.metadata()?.is_file().then_some(handle))
}

pub fn stream(source: impl Read + 'static) -> io::Result<Unpacked> {
    unpack(source, None)
}

fn unpack(mut source: impl Read + 'static, seekable: Option<File>) -> io::Result<Unpacked> {
    let mut start = Vec::new();
    source.by_ref().take(4).read_to_end(&mut start)?;
    let packing = Packing::of(&start);
    let mut source = Cursor::new(start).chain(source);
    let contents: Unpacked = match (packing, seekable) {
        (None, _) => return Ok(Box::new(source)),
        (Some(Packing::Gzip), _) => Box::new(MultiGzDecoder::new(source)),
        (Some(Packing::Zstd), _) => Box::new(ZstdFrames {
            source: BufReader::new(source),
            frame: FrameDecoder::new(),
        }),
        (Some(Packing::Zip), Some(file)) => Box::new(ZipMembers::of(file).map_err(damaged)?),
        // A zip archive's list of contents is at its end.
        (Some(Packing::Zip), None) => {
            let mut copy = tempfile::tempfile()?;
            io::copy(&mut source, &mut copy)?;
            Box::new(ZipMembers::of(copy).map_err(damaged)?)
        }
        (Some(Packing::Other(name)), _) => {
            return Err(io::Error::other(format!(
                "it is compressed with {name}; unpack it first, or use a .zst, .gz or .zip file"
            )));
        }
    };
    Ok(Box::new(Explained(contents)))
}

fn damaged(cause: io::Error) -> io::Error {
    let cause = cause.to_string().replace(char::is_control, " ");
    io::Error::other(format!(
        "it is compressed, and cannot be unpacked to its end ({cause}); the download may be incomplete"
    ))
}

/// Says that an error came from unpacking.
struct Explained(Unpacked);

impl Read for Explained {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).map_err(damaged)
    }
}

/// ruzstd reads one frame, and lichess's files have thousands, with frames to skip between them.
struct ZstdFrames<R> {
    source: R,
    frame: FrameDecoder,
}

impl<R: BufRead> Read for ZstdFrames<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Self { source, frame } = self;
        while frame.can_collect() == 0 {
            if !frame.is_finished() {
                frame
                    .decode_blocks(&mut *source, BlockDecodingStrategy::UptoBlocks(1))
                    .map_err(io::Error::other)?;
                continue;
            }
            let stated = frame.get_checksum_from_data();
            if stated.is_some() && stated != frame.get_calculated_checksum() {
                return Err(io::Error::other("its checksum is wrong"));
            }
            if source.fill_buf()?.is_empty() {
                return Ok(0);
            }
            match frame.reset(&mut *source) {
                Err(FrameDecoderError::ReadFrameHeaderError(ReadFrameHeaderError::SkipFrame {
                    length,
                    ..
                })) => _ = io::copy(&mut source.take(length.into()), &mut io::sink())?,
                begun => begun.map_err(io::Error::other)?,
            }
        }
        frame.read(buffer)
    }
}

/// The wanted files of a zip archive, one after another.
struct ZipMembers {
    archive: ZipArchive<File>,
    file: File,
    waiting: std::vec::IntoIter<usize>,
    member: Unpacked,
}

impl ZipMembers {
    fn of(file: File) -> io::Result<Self> {
        let archive = ZipArchive::new(file.try_clone()?)?;
        let names: Vec<String> = archive
            .file_names_raw()
            .map(|name| String::from_utf8_lossy(name).to_lowercase())
            .collect();
        let of_kind = |endings: &[&str]| -> Vec<usize> {
            let is_wanted = |name: &str| {
                endings.iter().any(|ending| name.ends_with(ending))
                    && !name.starts_with("__macosx/")
            };
            (0..names.len())
                .filter(|&index| is_wanted(&names[index]))
                .collect()
        };
        let mut kinds = WANTED_FROM_ZIP.into_iter().map(of_kind);
        let wanted = kinds.find(|members| !members.is_empty());
        Ok(Self {
            archive,
            file,
            waiting: wanted.unwrap_or_default().into_iter(),
            member: Box::new(io::empty()),
        })
    }

    /// The zip crate's own reader borrows the archive, so it could not be kept between reads.
    fn open(&mut self, index: usize) -> io::Result<Unpacked> {
        let member = self.archive.by_index(index)?;
        let (start, length) = (member.data_start(), member.compressed_size());
        let (method, checksum) = (member.compression(), member.crc32());
        self.file.seek(SeekFrom::Start(start.unwrap_or(0)))?;
        let packed = self.file.try_clone()?.take(length);
        let bytes: Unpacked = match method {
            CompressionMethod::Stored => Box::new(packed),
            _ => Box::new(DeflateDecoder::new(packed)),
        };
        // Each member may have a byte order mark of its own.
        let text = DecodeReaderBytesBuilder::new()
            .utf8_passthru(true)
            .strip_bom(true)
            .build(Checked(flate2::CrcReader::new(bytes), checksum));
        Ok(Box::new(text.chain(&b"\n"[..])))
    }
}

impl Read for ZipMembers {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let count = self.member.read(buffer)?;
            if count > 0 || buffer.is_empty() {
                return Ok(count);
            }
            match self.waiting.next() {
                Some(index) => self.member = self.open(index)?,
                None => return Ok(0),
            }
        }
    }
}

/// Fails at its end unless what was read has this checksum.
struct Checked(flate2::CrcReader<Unpacked>, u32);

impl Read for Checked {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.0.read(buffer)? {
            0 if !buffer.is_empty() && self.0.crc().sum() != self.1 => {
                Err(io::Error::other("its checksum is wrong"))
            }
            count => Ok(count),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use ruzstd::encoding::{CompressionLevel, compress_to_vec};
    use zip::write::SimpleFileOptions;

    use super::*;

    fn unpacked(bytes: &[u8]) -> io::Result<String> {
        io::read_to_string(stream(Cursor::new(bytes.to_vec()))?)
    }

    fn gzip(text: &str) -> Vec<u8> {
        let mut packer = flate2::write::GzEncoder::new(Vec::new(), Default::default());
        packer.write_all(text.as_bytes()).unwrap();
        packer.finish().unwrap()
    }

    /// A frame to skip and then the text, as `pzstd` writes them.
    fn zstd(text: &str) -> Vec<u8> {
        let skipped = vec![0x50, 0x2a, 0x4d, 0x18, 2, 0, 0, 0, 7, 7];
        [
            skipped,
            compress_to_vec(text.as_bytes(), CompressionLevel::Fastest),
        ]
        .concat()
    }

    fn zip(members: &[(&str, &str)]) -> Vec<u8> {
        let mut packer = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for (name, text) in members {
            packer
                .start_file(name, SimpleFileOptions::default())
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
}
