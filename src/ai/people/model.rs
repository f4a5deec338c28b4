//! A trained model, and its file. `docs/reference/levels.md` describes the format.

use std::io::Read;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use super::network::{PolicyRow, ROWS, WIDTH};
use super::timing::CLUES;
use crate::text::words::quoted;

const MAGIC: &[u8] = b"papermachine people 1\n";
/// A row is saved as its scale and a byte for each weight.
const ROW_BYTES: usize = 4 + WIDTH;
const FILE_BYTES: usize = MAGIC.len() + 4 * (2 + CLUES) + ROWS * ROW_BYTES;
/// No trained number comes near this, and no sum of such numbers overflows.
const LARGEST: f32 = 10_000.0;

/// The model that is built in. `scripts/train-levels` makes its file.
pub static PEOPLE: LazyLock<Arc<Model>> = LazyLock::new(|| {
    Model::from_bytes(include_bytes!("../../../assets/people.model"))
        .unwrap_or_default()
        .into()
});

#[derive(Clone, PartialEq)]
pub struct Model {
    pub rows: Vec<PolicyRow>,
    pub timing: [f32; CLUES],
    pub offsets: SiteOffsets,
}

/// A user's model, with the file that it came from.
#[derive(Clone, Debug, PartialEq)]
pub struct ModelFile {
    /// The path is absolute, so that a saved player finds the same file from any folder.
    pub path: String,
    pub model: Arc<Model>,
}

impl ModelFile {
    pub fn read(path: &Path) -> Result<Self, String> {
        let absolute = std::path::absolute(path).unwrap_or_else(|_| path.into());
        Ok(Self {
            path: absolute.to_string_lossy().into(),
            model: Model::read(path)?.into(),
        })
    }
}

/// What a rating on chess.com must gain to be one on lichess, at each of [`Self::RATINGS`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SiteOffsets(pub [f32; 2]);

impl SiteOffsets {
    pub const RATINGS: [f32; 2] = [800.0, 1800.0];

    /// How much each offset counts for a rating on chess.com.
    pub fn shares(rating: f32) -> [f32; 2] {
        let upper = (rating - Self::RATINGS[0]) / (Self::RATINGS[1] - Self::RATINGS[0]);
        [1.0 - upper, upper]
    }

    pub fn on_lichess(self, rating: f32) -> f32 {
        let shares = Self::shares(rating);
        rating + shares[0] * self.0[0] + shares[1] * self.0[1]
    }
}

impl Default for Model {
    fn default() -> Self {
        Self {
            rows: vec![[0.0; WIDTH]; ROWS],
            timing: [0.0; CLUES],
            offsets: SiteOffsets::default(),
        }
    }
}

impl std::fmt::Debug for Model {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Model").finish_non_exhaustive()
    }
}

impl Model {
    pub fn read(path: &Path) -> Result<Self, String> {
        let mut bytes = Vec::new();
        std::fs::File::open(path)
            .and_then(|file| file.take(FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| format!("cannot read the model in {}: {error}", quoted(path)))?;
        Self::from_bytes(&bytes).ok_or(format!(
            "{} is damaged, or is not a model that this version's train-levels wrote",
            quoted(path)
        ))
    }

    fn from_bytes(bytes: &[u8]) -> Option<Self> {
        if bytes.len() != FILE_BYTES {
            return None;
        }
        let body = bytes.strip_prefix(MAGIC)?;
        let (head, rows) = body.split_at(4 * (2 + CLUES));
        let number = |bytes: &[u8]| {
            Some(f32::from_le_bytes(*bytes.first_chunk()?)).filter(|number| number.abs() < LARGEST)
        };
        let numbers: Vec<f32> = head.chunks(4).map(number).collect::<Option<_>>()?;
        let row = |bytes: &[u8]| {
            let scale = number(bytes)?;
            Some(std::array::from_fn(|index| {
                scale * f32::from(bytes[4 + index].cast_signed())
            }))
        };
        Some(Self {
            rows: rows.chunks(ROW_BYTES).map(row).collect::<Option<_>>()?,
            offsets: SiteOffsets(*numbers.first_chunk()?),
            timing: *numbers.last_chunk()?,
        })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = MAGIC.to_vec();
        bytes.extend(
            self.offsets
                .0
                .iter()
                .chain(&self.timing)
                .flat_map(|number| number.to_le_bytes()),
        );
        for row in &self.rows {
            let scale = row
                .iter()
                .fold(1e-9, |largest: f32, weight| largest.max(weight.abs()))
                / 127.0;
            bytes.extend(scale.to_le_bytes());
            bytes.extend(row.map(|weight| ((weight / scale).round() as i8).cast_unsigned()));
        }
        bytes
    }
}
