//! A network as a file: a line that names the format, then every row as little-endian 16-bit numbers.
//! Version 1 has one block of neurons, version 2 has two, and version 3 has four.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::LazyLock;

use super::shape::{BLOCKS, FIRST_OUTPUT_ROW, HIDDEN, LARGEST_OUTPUT_WEIGHT, MAX_BLOCKS, ROWS};
use super::{Network, Row};
use crate::ai::simd::Instructions;
use crate::text::words::quoted;

const KIND: &[u8] = b"papermachine network ";

const fn length(blocks: usize) -> usize {
    KIND.len() + "1\n".len() + blocks * ROWS * size_of::<Row>()
}

fn built_in(bytes: &[u8]) -> Network {
    Network::from_bytes(bytes).expect("a built-in network is whole")
}

/// The built-in network, trained by `scripts/train-network`.
pub static NNUE: LazyLock<Network> = LazyLock::new(|| built_in(BUILT_IN));
pub(super) const BUILT_IN: &[u8] = include_bytes!("../../../../assets/network.nnue");
/// The levels' network. It never changes, since every model of people's moves was trained on its scores.
pub static SMALL_NNUE: LazyLock<Network> =
    LazyLock::new(|| built_in(include_bytes!("../../../../assets/small.nnue")));

/// The name of the built-in network run without AVX2, for comparing speeds.
pub const PLAIN_NAME: &str = "nnue-plain";

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum NetworkError {
    #[error("{}", tr!(evaluators_network_foreign))]
    Foreign,
    #[error("{}", tr!(evaluators_network_later))]
    Later,
    #[error("{}", tr!(evaluators_network_length, bytes = _0))]
    Length(usize),
    #[error("{}", tr!(evaluators_network_weight, largest = LARGEST_OUTPUT_WEIGHT))]
    Weight,
}

impl Network {
    pub fn to_bytes(&self) -> Vec<u8> {
        let rows = self.rows().iter();
        let weights = rows.flat_map(|row| row.0).flat_map(i16::to_le_bytes);
        let version = format!("{}\n", self.blocks.len().ilog2() + 1);
        [KIND, version.as_bytes()]
            .concat()
            .into_iter()
            .chain(weights)
            .collect()
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, NetworkError> {
        let versioned = bytes.strip_prefix(KIND).ok_or(NetworkError::Foreign)?;
        let (blocks, weights) = match versioned {
            [b'4'..=b'9', ..] | [b'1'..=b'9', b'0'..=b'9', ..] => return Err(NetworkError::Later),
            [version @ b'1'..=b'3', rest @ ..] => {
                let blocks = BLOCKS[usize::from(version - b'1')];
                let weights = rest.strip_prefix(b"\n");
                (blocks, weights.ok_or(NetworkError::Length(length(blocks)))?)
            }
            _ => return Err(NetworkError::Length(length(1))),
        };
        if bytes.len() != length(blocks) {
            return Err(NetworkError::Length(length(blocks)));
        }
        let rows = weights.as_chunks().0.as_chunks::<HIDDEN>().0.iter();
        let network = Self::new(&Vec::from_iter(
            rows.map(|row| Row(row.map(i16::from_le_bytes))),
        ));
        let allowed = -LARGEST_OUTPUT_WEIGHT..=LARGEST_OUTPUT_WEIGHT;
        let mut outputs = network
            .blocks
            .iter()
            .flat_map(|block| &block[FIRST_OUTPUT_ROW..])
            .flat_map(|row| &row.0);
        if outputs.all(|weight| allowed.contains(weight)) {
            Ok(network)
        } else {
            Err(NetworkError::Weight)
        }
    }
}

impl PartialEq for Network {
    fn eq(&self, other: &Self) -> bool {
        self.blocks == other.blocks
    }
}

impl Eq for Network {}

#[derive(Debug, PartialEq, Eq)]
pub struct NetworkFile {
    pub path: String,
    pub label: String,
    pub network: Network,
}

fn first_bytes(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(limit as u64)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

impl NetworkFile {
    /// Whether the path names a network file, going by its extension or by its first bytes.
    pub fn is_at(path: &Path) -> bool {
        path.extension()
            .is_some_and(|extension| extension == "nnue")
            || (path.is_file() && first_bytes(path, KIND.len()).is_ok_and(|start| start == KIND))
    }

    /// Reads a network file. An error message begins with the path.
    pub fn read(path: &Path) -> Result<Self, String> {
        let named = |error: &dyn std::fmt::Display| {
            tr!(
                evaluators_at_place,
                place = quoted(path),
                cause = error.to_string()
            )
        };
        let bytes = first_bytes(path, length(MAX_BLOCKS) + 1).map_err(|error| named(&error))?;
        Ok(Self {
            path: path.display().to_string(),
            label: path
                .file_stem()
                .unwrap_or_default()
                .to_string_lossy()
                .into(),
            network: Network::from_bytes(&bytes).map_err(|error| named(&error))?,
        })
    }

    pub fn plain() -> Self {
        let network = Network {
            instructions: Instructions::plain(),
            ..NNUE.clone()
        };
        Self {
            path: PLAIN_NAME.into(),
            label: PLAIN_NAME.into(),
            network,
        }
    }
}
