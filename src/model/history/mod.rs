//! History's chapters, and the searches behind their exhibits.

pub mod chapters;
mod comparison;
mod historic_game;

mod visit_counter;

pub use comparison::{Comparison, Rival};
pub use historic_game::HistoricGame;

pub use visit_counter::VisitCounter;
