//! A model's file. `docs/reference/levels.md` describes the format.

use std::io::Read;
use std::path::Path;

use super::model::{Model, Networks, ONE_LOOK_LAYOUT};
use super::network::{Layout, Network, PackedNetwork, PackedRow};
use super::opening_memory::{Entry, OpeningMemory};
use super::site_rating::RatingOffsets;
use super::timing::CLUES;
use super::two_looks::{NARROW_LAYOUT, TwoLooks, WIDE_LAYOUT};
use crate::text::words::quoted;

const VERSION_1: &[u8] = b"papermachine people 1\n";
const VERSION_2: &[u8] = b"papermachine people 2\n";
/// No model is nearly this large, packed or not.
const MOST_BYTES: u64 = 64 << 20;
/// No trained number comes near this, and no sum of such numbers overflows.
const LARGEST: f32 = 10_000.0;
const COMPRESSION: i32 = 12;

/// What is left of a file.
struct Unread<'a>(&'a [u8]);

impl Unread<'_> {
    fn bytes<const N: usize>(&mut self) -> Option<[u8; N]> {
        let (first, rest) = self.0.split_first_chunk()?;
        self.0 = rest;
        Some(*first)
    }

    fn numbers<const N: usize>(&mut self) -> Option<[f32; N]> {
        let mut numbers = [0.0; N];
        for number in &mut numbers {
            *number = f32::from_le_bytes(self.bytes()?);
        }
        let is_sane = numbers.iter().all(|number| number.abs() < LARGEST);
        is_sane.then_some(numbers)
    }

    fn count(&mut self) -> Option<u32> {
        self.bytes().map(u32::from_le_bytes)
    }

    fn network<const WIDTH: usize>(&mut self, layout: Layout) -> Option<PackedNetwork<WIDTH>> {
        let row = |_| {
            let [scale] = self.numbers()?;
            let steps = self.bytes()?.map(u8::cast_signed);
            Some(PackedRow { scale, steps })
        };
        let rows = (0..layout.rows).map(row).collect::<Option<_>>()?;
        Some(Network { layout, rows })
    }

    fn openings(&mut self) -> Option<OpeningMemory> {
        let length = self.count()?;
        let entry = |_| {
            Some(Entry {
                position: self.count()?,
                squares: self.bytes()?,
                counts: [self.count()?, self.count()?],
            })
        };
        (0..length)
            .map(entry)
            .collect::<Option<_>>()
            .map(OpeningMemory)
    }

    fn version_1(mut self) -> Option<Model> {
        let model = Model {
            offsets: RatingOffsets {
                chess_com: self.numbers()?,
                ..RatingOffsets::default()
            },
            timing: self.numbers()?,
            networks: Networks::OneLook(self.network(ONE_LOOK_LAYOUT)?),
        };
        self.0.is_empty().then_some(model)
    }

    fn version_2(mut self) -> Option<Model> {
        let model = Model {
            offsets: RatingOffsets {
                chess_com: self.numbers()?,
                speeds: self.numbers()?,
            },
            timing: self.numbers()?,
            networks: Networks::TwoLooks(TwoLooks {
                narrow: self.network(NARROW_LAYOUT)?,
                wide: self.network(WIDE_LAYOUT)?,
                openings: self.openings()?,
            }),
        };
        self.0.is_empty().then_some(model)
    }
}

fn read_to_limit(source: impl Read) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MOST_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}

impl Model {
    pub fn read(path: &Path) -> Result<Self, String> {
        let bytes = std::fs::File::open(path)
            .and_then(read_to_limit)
            .map_err(|error| tr!(players_model_unreadable, path = quoted(path), cause = error))?;
        Self::from_bytes(&bytes).ok_or_else(|| tr!(players_model_damaged, path = quoted(path)))
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        if let Some(body) = bytes.strip_prefix(VERSION_1) {
            return Unread(body).version_1();
        }
        let packed = zstd::Decoder::new(bytes.strip_prefix(VERSION_2)?);
        Unread(&packed.and_then(read_to_limit).ok()?).version_2()
    }
}

fn write_network<const WIDTH: usize>(network: &PackedNetwork<WIDTH>, body: &mut Vec<u8>) {
    for row in &network.rows {
        body.extend(row.scale.to_le_bytes());
        body.extend(row.steps.map(i8::cast_unsigned));
    }
}

impl TwoLooks {
    /// The file of the model that has these networks.
    pub fn to_file(
        &self,
        offsets: RatingOffsets,
        timing: [f32; CLUES],
    ) -> std::io::Result<Vec<u8>> {
        let numbers = [&offsets.chess_com[..], &offsets.speeds, &timing].concat();
        let mut body: Vec<u8> = numbers.into_iter().flat_map(f32::to_le_bytes).collect();
        write_network(&self.narrow, &mut body);
        write_network(&self.wide, &mut body);
        body.extend((self.openings.0.len() as u32).to_le_bytes());
        for entry in &self.openings.0 {
            body.extend(entry.position.to_le_bytes());
            body.extend(entry.squares);
            body.extend(entry.counts.into_iter().flat_map(u32::to_le_bytes));
        }
        let mut encoder = zstd::Encoder::new(VERSION_2.to_vec(), COMPRESSION)?;
        encoder.include_checksum(true)?;
        std::io::copy(&mut body.as_slice(), &mut encoder)?;
        encoder.finish()
    }
}
