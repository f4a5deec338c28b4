//! A network as a file: a line that names the format, then every row as little-endian 16-bit numbers.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::LazyLock;

use super::shape::{FIRST_OUTPUT_ROW, HIDDEN, LARGEST_OUTPUT_WEIGHT, ROWS};
use super::{Network, Row};
use crate::ai::simd::Instructions;

const KIND: &[u8] = b"papermachine network ";
const VERSION: &[u8] = b"1\n";
const LENGTH: usize = KIND.len() + VERSION.len() + 2 * ROWS * HIDDEN;

/// The built-in network, trained by `scripts/train-network`.
pub static NNUE: LazyLock<Network> = LazyLock::new(|| {
    Network::from_bytes(BUILT_IN).unwrap_or_else(|_| Network::new(|_| super::ZERO_ROW))
});
pub(super) const BUILT_IN: &[u8] = include_bytes!("../../../../assets/network.nnue");

/// The name of the built-in network run without AVX2, for comparing speeds.
pub const PLAIN_NAME: &str = "nnue-plain";

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum NetworkError {
    #[error("it is not a network that Paper Machine trained")]
    Foreign,
    #[error("the network is from a later version of Paper Machine")]
    Later,
    #[error("the network is damaged: it is not {LENGTH} bytes long")]
    Length,
    #[error("the network is damaged: an output weight is beyond {LARGEST_OUTPUT_WEIGHT}")]
    Weight,
}

impl Network {
    pub fn to_bytes(&self) -> Vec<u8> {
        let weights = self
            .rows
            .iter()
            .flat_map(|row| row.0)
            .flat_map(i16::to_le_bytes);
        [KIND, VERSION]
            .concat()
            .into_iter()
            .chain(weights)
            .collect()
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, NetworkError> {
        let versioned = bytes.strip_prefix(KIND).ok_or(NetworkError::Foreign)?;
        let Some(weights) = versioned.strip_prefix(VERSION) else {
            let is_later = matches!(versioned, [b'2'..=b'9', ..]);
            return Err(if is_later {
                NetworkError::Later
            } else {
                NetworkError::Length
            });
        };
        if bytes.len() != LENGTH {
            return Err(NetworkError::Length);
        }
        let (weights, _) = weights.as_chunks();
        let network = Self::new(|row| {
            Row(std::array::from_fn(|index| {
                i16::from_le_bytes(weights[row * HIDDEN + index])
            }))
        });
        let allowed = -LARGEST_OUTPUT_WEIGHT..=LARGEST_OUTPUT_WEIGHT;
        let mut outputs = network.rows[FIRST_OUTPUT_ROW..]
            .iter()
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
        self.rows == other.rows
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
        let named = |error: &dyn std::fmt::Display| format!("{path:?}: {error}");
        let bytes = first_bytes(path, LENGTH + 1).map_err(|error| named(&error))?;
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
