//! A finished table, and its file. It stays compressed in memory, in blocks that are unpacked when they are read.

use std::cell::RefCell;
use std::io::{self, Read, Write};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use flate2::Compression;
use flate2::bufread::{DeflateDecoder, DeflateEncoder};
use flate2::{read::GzDecoder, write::GzEncoder};

use super::Dtm;
use super::layout::{ROW_LENGTH, Signature};

const BLOCK_LENGTH: usize = 64 * ROW_LENGTH;

/// How many unpacked blocks a thread keeps, which come to 8 MB.
const KEPT_BLOCKS: usize = 1024;

/// Every block has its own number, so that a thread can tell which one it has kept.
static BLOCKS_MADE: AtomicUsize = AtomicUsize::new(0);

type Unpacked = (usize, Vec<Dtm>);

thread_local! {
    /// The blocks that this thread has read lately, with their numbers. They go when the thread ends.
    static UNPACKED: RefCell<Vec<Option<Unpacked>>> = RefCell::new(vec![None; KEPT_BLOCKS]);
}

struct Block {
    number: usize,
    packed: Vec<u8>,
}

impl Block {
    fn new(packed: Vec<u8>) -> Self {
        Self {
            number: BLOCKS_MADE.fetch_add(1, Relaxed),
            packed,
        }
    }

    fn unpack(&self) -> Vec<Dtm> {
        let mut bytes = vec![0; BLOCK_LENGTH];
        // The file's checksum has vouched for the block.
        _ = DeflateDecoder::new(&self.packed[..]).read_exact(&mut bytes);
        bytes.into_iter().map(|byte| Dtm(byte as i8)).collect()
    }
}

pub struct Table {
    material: Signature,
    blocks: Vec<Block>,
}

fn first_line(material: Signature) -> String {
    format!("papermachine endgame 1 {material}\n")
}

impl Table {
    pub fn new(material: Signature, results: &[Dtm]) -> Self {
        let pack = |results: &[Dtm]| {
            let bytes: Vec<u8> = results.iter().map(|result| result.0 as u8).collect();
            let mut packed = Vec::new();
            // Reading from memory cannot fail.
            _ = DeflateEncoder::new(&bytes[..], Compression::fast()).read_to_end(&mut packed);
            packed.shrink_to_fit();
            Block::new(packed)
        };
        Self {
            material,
            blocks: results.chunks(BLOCK_LENGTH).map(pack).collect(),
        }
    }

    pub fn get(&self, index: usize) -> Dtm {
        let block = &self.blocks[index / BLOCK_LENGTH];
        UNPACKED.with_borrow_mut(|kept| {
            let slot = &mut kept[block.number % KEPT_BLOCKS];
            slot.take_if(|(number, _)| *number != block.number);
            slot.get_or_insert_with(|| (block.number, block.unpack())).1[index % BLOCK_LENGTH]
        })
    }

    pub fn all_results(&self) -> Vec<Dtm> {
        self.blocks.iter().flat_map(Block::unpack).collect()
    }

    /// The gzip wrapper compresses nothing, and is there for its checksum.
    pub fn write(&self, file: impl Write) -> io::Result<()> {
        let mut file = GzEncoder::new(file, Compression::none());
        file.write_all(first_line(self.material).as_bytes())?;
        for Block { packed, .. } in &self.blocks {
            file.write_all(&(packed.len() as u16).to_le_bytes())?;
            file.write_all(packed)?;
        }
        file.finish().map(drop)
    }

    /// Returns `None` if the file is damaged, or is not this material's.
    pub fn read(material: Signature, file: impl Read) -> Option<Self> {
        let length = material.rows() * ROW_LENGTH;
        let mut bytes = Vec::new();
        GzDecoder::new(file)
            .take(2 * length as u64)
            .read_to_end(&mut bytes)
            .ok()?;
        let mut rest = bytes.strip_prefix(first_line(material).as_bytes())?;
        let next_block = |_| {
            let size = u16::from_le_bytes(*rest.split_off(..2)?.first_chunk()?);
            Some(Block::new(rest.split_off(..usize::from(size))?.into()))
        };
        let blocks = (0..length / BLOCK_LENGTH)
            .map(next_block)
            .collect::<Option<_>>()?;
        rest.is_empty().then_some(Self { material, blocks })
    }
}
