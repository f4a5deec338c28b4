//! A finished table, and its file. It stays in the file, in blocks that are read and unpacked when they are needed.

use std::cell::RefCell;
use std::io::{BufReader, Read, Seek, SeekFrom};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use flate2::bufread::{DeflateDecoder, DeflateEncoder};
use flate2::{Compression, Crc, CrcReader};

use super::Dtm;
use super::layout::{ROW_LENGTH, Signature};

const BLOCK_LENGTH: usize = 64 * ROW_LENGTH;

/// How many unpacked blocks a thread keeps, which come to 4 MB.
const KEPT_BLOCKS: usize = 512;

/// Every block has its own number, so that a thread can tell which one it has kept.
static BLOCKS_MADE: AtomicUsize = AtomicUsize::new(0);

type Unpacked = (usize, Vec<Dtm>);

thread_local! {
    /// The blocks that this thread has read lately, with their numbers. They go when the thread ends.
    static UNPACKED: RefCell<Vec<Option<Unpacked>>> = RefCell::new(vec![None; KEPT_BLOCKS]);
}

trait Source: Read + Seek + Send {}

impl<T: Read + Seek + Send> Source for T {}

pub struct Table {
    file: Mutex<Box<dyn Source>>,
    /// Where each block starts in the file, and its length there.
    blocks: Vec<(u64, u16)>,
    first_number: usize,
}

fn first_line(material: Signature) -> String {
    format!("papermachine endgame 2 {material}\n")
}

/// The file of a table that has these results.
pub fn file_of(material: Signature, results: &[Dtm]) -> Vec<u8> {
    let mut file = first_line(material).into_bytes();
    for block in results.chunks(BLOCK_LENGTH) {
        let bytes: Vec<u8> = block.iter().map(|result| result.0 as u8).collect();
        let mut packed = Vec::new();
        // Reading from memory cannot fail.
        _ = DeflateEncoder::new(&bytes[..], Compression::fast()).read_to_end(&mut packed);
        file.extend((packed.len() as u16).to_le_bytes());
        file.extend(packed);
    }
    let mut sum = Crc::new();
    sum.update(&file);
    file.extend(sum.sum().to_le_bytes());
    file
}

fn next_bytes(file: &mut impl Read, count: usize) -> Option<Vec<u8>> {
    let mut bytes = vec![0; count];
    file.read_exact(&mut bytes).ok().map(|()| bytes)
}

impl Table {
    /// Returns `None` if the file is damaged, or is not this material's.
    pub fn open(material: Signature, mut file: impl Read + Seek + Send + 'static) -> Option<Self> {
        let mut reader = CrcReader::new(BufReader::with_capacity(1 << 16, &mut file));
        let line = first_line(material);
        next_bytes(&mut reader, line.len()).filter(|start| start == line.as_bytes())?;
        let mut blocks = Vec::new();
        for _ in 0..material.rows() * ROW_LENGTH / BLOCK_LENGTH {
            let length = u16::from_le_bytes(*next_bytes(&mut reader, 2)?.first_chunk()?);
            blocks.push((reader.crc().amount().into(), length));
            next_bytes(&mut reader, length.into())?;
        }
        let sum = reader.crc().sum();
        next_bytes(&mut reader, 4).filter(|end| *end == sum.to_le_bytes())?;
        Some(Self {
            file: Mutex::new(Box::new(file)),
            first_number: BLOCKS_MADE.fetch_add(blocks.len(), Relaxed),
            blocks,
        })
    }

    /// Returns `None` if the file has been damaged since it was opened.
    fn unpack(&self, block: usize) -> Option<Vec<Dtm>> {
        let (start, length) = self.blocks[block];
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        file.seek(SeekFrom::Start(start)).ok()?;
        let packed = next_bytes(&mut *file, length.into())?;
        drop(file);
        let bytes = next_bytes(&mut DeflateDecoder::new(&packed[..]), BLOCK_LENGTH)?;
        Some(bytes.into_iter().map(|byte| Dtm(byte as i8)).collect())
    }

    pub fn get(&self, index: usize) -> Option<Dtm> {
        let block = index / BLOCK_LENGTH;
        let wanted = self.first_number + block;
        UNPACKED.with_borrow_mut(|kept| {
            let slot = &mut kept[wanted % KEPT_BLOCKS];
            if slot.as_ref().is_none_or(|&(number, _)| number != wanted) {
                *slot = Some((wanted, self.unpack(block)?));
            }
            Some(slot.as_ref()?.1[index % BLOCK_LENGTH])
        })
    }

    /// Returns `None` if the file has been damaged since it was opened.
    pub fn all_results(&self) -> Option<Vec<Dtm>> {
        let mut results = Vec::with_capacity(self.blocks.len() * BLOCK_LENGTH);
        for block in 0..self.blocks.len() {
            results.extend(self.unpack(block)?);
        }
        Some(results)
    }
}
