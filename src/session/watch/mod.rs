//! Games between AIs, played at a pace that a viewer can follow.

mod contest;
mod exhibition;
mod openings_file;

pub use contest::Contest;
pub use exhibition::Exhibition;
pub use openings_file::OpeningsFile;
