//! The coach and the analysis tools of a game that the user plays. Each is polled by its owner, and stops when it
//! is dropped.

mod best_lines;
pub mod coach;
mod exercise;
mod mate_search;
mod people;
mod reviewer;
mod sideline;

pub use best_lines::BestLines;
pub use coach::Coach;
pub use exercise::Exercise;
pub use mate_search::MateSearch;
pub use people::PeoplesMoves;
pub use reviewer::Reviewer;
pub use sideline::Sideline;
