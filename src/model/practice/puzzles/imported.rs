//! The puzzles that the user has imported. They are kept in a zip archive of small CSV files, each of one rating
//! band and one theme, so that a puzzle is drawn from millions by unpacking a few hundred.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufReader, BufWriter, Seek, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::file::{self, CsvPuzzles, PuzzleFileError};
use super::{Puzzle, any_file};
use crate::ai::stop_flag::StopFlag;
use crate::review::Motif;
use crate::store::Store;
use crate::text::unpack;
use crate::text::words::quoted;

const BAND: u16 = 100;
const PUZZLES_IN_A_MEMBER: usize = 500;
const BETWEEN_REPORTS: Duration = Duration::from_millis(100);
const NO_THEME: &str = "other";
/// The archive's comment.
const FORMAT: &str = "papermachine puzzles 1";

/// A file in the archive, which is named `BAND/THEME/SERIAL-COUNT.csv`.
struct Member {
    index: usize,
    band: u16,
    theme: Option<Motif>,
    count: u64,
}

impl Member {
    fn named(index: usize, name: &str) -> Option<Self> {
        let [band, theme, _, count, _] = name.split(['/', '-', '.']).collect::<Vec<_>>()[..] else {
            return None;
        };
        Some(Self {
            index,
            band: band.parse().ok()?,
            theme: Motif::named(theme),
            count: count.parse::<u16>().ok()?.into(),
        })
    }
}

pub struct Imported {
    archive: ZipArchive<BufReader<File>>,
    members: Vec<Member>,
}

impl Imported {
    /// Returns `None` if no puzzles have been imported.
    pub fn open(store: &Store) -> Result<Option<Self>, String> {
        let path = store.imported_puzzles_path();
        let open = || -> io::Result<Self> {
            let archive = ZipArchive::new(BufReader::new(File::open(&path)?))?;
            if archive.comment() != FORMAT.as_bytes() {
                return Err(io::Error::other(tr!(puzzles_other_version)));
            }
            let names = archive
                .file_names_raw()
                .map(String::from_utf8_lossy)
                .enumerate();
            let members = names
                .filter_map(|(index, name)| Member::named(index, &name))
                .collect();
            Ok(Self { archive, members })
        };
        path.exists()
            .then(open)
            .transpose()
            .map_err(|cause| tr!(puzzles_cannot_open, path = quoted(&path), cause))
    }

    pub fn count(&self) -> u64 {
        self.members.iter().map(|member| member.count).sum()
    }

    /// The puzzles of a theme, a few hundred at a time. `misfit` says how ill a band's middle and a theme suit, and
    /// the best come first.
    pub fn batches(
        &mut self,
        theme: Option<Motif>,
        misfit: impl Fn(u16, Option<Motif>) -> u16,
    ) -> impl Iterator<Item = Vec<Puzzle>> {
        let mut suitable: Vec<&Member> = self
            .members
            .iter()
            .filter(|member| theme.is_none() || member.theme == theme)
            .collect();
        fastrand::shuffle(&mut suitable);
        suitable.sort_by_key(|member| misfit(member.band.saturating_add(BAND / 2), member.theme));
        suitable.into_iter().filter_map(|member| {
            let rows = CsvPuzzles::new(self.archive.by_index(member.index).ok()?).ok()?;
            Some(rows.take(PUZZLES_IN_A_MEMBER).flatten().collect())
        })
    }
}

/// What an import did.
#[derive(Debug, Default)]
pub struct PuzzleImport {
    pub puzzles: u64,
    pub bad_rows: u64,
    pub first_fault: Option<String>,
}

impl PuzzleImport {
    /// It in a sentence or two.
    pub fn news(&self) -> String {
        let news = tr!(puzzles_imported, count = self.puzzles);
        match &self.first_fault {
            Some(fault) => {
                let left_out = tr!(puzzles_left_out, count = self.bad_rows, fault);
                format!("{news} {left_out}")
            }
            None => news,
        }
    }
}

/// Sorts puzzles into the members of a new archive.
struct Writer<'a> {
    archive: ZipWriter<BufWriter<&'a File>>,
    /// The rows of each band and theme that are still to be written, with their number.
    waiting: BTreeMap<(u16, Option<Motif>), (Vec<u8>, usize)>,
    members: usize,
}

impl Writer<'_> {
    fn add(&mut self, puzzle: &Puzzle) -> io::Result<()> {
        let kind = (puzzle.rating / BAND * BAND, puzzle.main_theme());
        let (rows, count) = self.waiting.entry(kind).or_default();
        file::write(puzzle, rows)?;
        *count += 1;
        if *count == PUZZLES_IN_A_MEMBER {
            self.write_member(kind)
        } else {
            Ok(())
        }
    }

    fn write_member(&mut self, kind: (u16, Option<Motif>)) -> io::Result<()> {
        let (rows, count) = self.waiting.remove(&kind).unwrap_or_default();
        let band = kind.0;
        let theme = kind.1.map_or(NO_THEME.into(), Motif::name);
        self.members += 1;
        self.archive.start_file(
            format!("{band}/{theme}/{}-{count}.csv", self.members),
            SimpleFileOptions::default().compression_level(Some(2)),
        )?;
        writeln!(self.archive, "{}", file::HEADER)?;
        self.archive.write_all(&rows)
    }

    fn finish(mut self) -> io::Result<()> {
        while let Some(&kind) = self.waiting.keys().next() {
            self.write_member(kind)?;
        }
        self.archive.set_comment(FORMAT)?;
        self.archive.finish()?.flush()
    }
}

/// Replaces the imported puzzles with those of a file. `tell` is called with the share of it that has been read.
/// If this fails or is stopped, the earlier ones stay.
pub fn import(
    path: &Path,
    store: &Store,
    stop: &StopFlag,
    tell: impl Fn(f32),
) -> Result<PuzzleImport, String> {
    let write = |draft: &File| {
        let mut source = File::open(path)?;
        let size = source.metadata()?.len().max(1);
        let mut import = PuzzleImport::default();
        let mut reported = Instant::now();
        let mut writer = Writer {
            archive: ZipWriter::new(BufWriter::new(draft)),
            waiting: BTreeMap::new(),
            members: 0,
        };
        for row in any_file::read(unpack::file(source.try_clone()?, unpack::PUZZLES)?)? {
            match row {
                _ if stop.is_raised() => return Err(io::Error::other(tr!(puzzles_import_stopped))),
                Ok(puzzle) => {
                    writer.add(&puzzle)?;
                    import.puzzles += 1;
                }
                Err(fault @ PuzzleFileError::Entry(_)) => {
                    import.first_fault.get_or_insert(fault.to_string());
                    import.bad_rows += 1;
                }
                Err(error) => return Err(io::Error::other(error)),
            }
            if reported.elapsed() > BETWEEN_REPORTS {
                reported = Instant::now();
                tell(
                    source
                        .stream_position()
                        .map_or(0.0, |read| read as f32 / size as f32),
                );
            }
        }
        match import.puzzles {
            0 => Err(io::Error::other(
                import
                    .first_fault
                    .unwrap_or(tr!(puzzles_none_in_file).into()),
            )),
            _ => writer.finish().map(|()| import),
        }
    };
    store.replace_imported_puzzles(write).map_err(|cause| {
        tr!(
            puzzles_cannot_import,
            path = quoted(path),
            cause = cause.to_string()
        )
    })
}
