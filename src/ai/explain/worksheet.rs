//! An algorithm's working as a table, with a row for each move. It is plain text, so the window can
//! show any algorithm's worksheet without knowing what the figures mean.

use crate::chess::Move;
use crate::language::Wording;

#[derive(Clone, Debug)]
pub struct Worksheet {
    /// The heading of each column of figures. There is room for three.
    pub headings: Vec<Wording>,
    /// A sentence on how the figures decide the move.
    pub help: Wording,
    /// The move that the algorithm prefers comes first.
    pub rows: Vec<WorksheetRow>,
}

#[derive(Clone, Debug)]
pub struct WorksheetRow {
    /// The move, and then the play that the algorithm expects after it.
    pub pv: Vec<Move>,
    pub figures: Vec<Wording>,
    /// The row's explanation in words. It and the parts are shown when the row is clicked.
    pub story: Wording,
    pub parts: Vec<Part>,
}

/// One term that contributes to a row's figures.
#[derive(Clone, Debug)]
pub struct Part {
    pub name: Wording,
    pub figure: Wording,
    /// This is shown as a tooltip.
    pub detail: Wording,
    /// A part that makes no difference is greyed out.
    pub matters: bool,
}
