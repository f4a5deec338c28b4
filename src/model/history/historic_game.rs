//! One of Turochamp's historic games, with its rules worked out again for each of its moves.

use crate::ai::algorithms::turochamp::Calculation;
use crate::ai::explain::worksheet::Worksheet;
use crate::chess::pgn::Record;
use crate::chess::{Game, MoveTree, historic, notation};
use crate::jobs::{Query, Waker};

/// One of the machine's turns.
pub struct HistoricTurn {
    pub worksheet: Worksheet,
    /// How the move that was played compares with the one that the rules choose.
    pub verdict: String,
    /// The move that the rules choose, if it is not the one that was played.
    pub difference: Option<String>,
}

pub struct HistoricGame {
    pub record: Record,
    pub game: Game,
    /// One turn for each of White's moves.
    turns: Query<Game, Vec<HistoricTurn>>,
}

impl HistoricGame {
    /// `index` is the game's place in [`historic::descriptions`].
    pub fn new(index: usize) -> Self {
        let record = historic::games().into_iter().nth(index).unwrap_or_default();
        Self {
            game: record.tree.main_line(),
            record,
            turns: Query::default(),
        }
    }

    pub fn turns(&self) -> &[HistoricTurn] {
        self.turns.answer().map_or(&[], Vec::as_slice)
    }

    /// Returns Turochamp's turn at this ply, or `None` if Black is to move.
    pub fn turn(&self, ply: usize) -> Option<&HistoricTurn> {
        if !ply.is_multiple_of(2) {
            return None;
        }
        self.turns().get(ply / 2)
    }

    /// The position-play value that Turing himself wrote down for the move at `ply`.
    pub fn turings_figure(&self, ply: usize) -> Option<&str> {
        let tree = &self.record.tree;
        let comment = &tree.node(tree.line_after(MoveTree::ROOT).nth(ply)?).comment;
        (!comment.is_empty()).then(|| comment.trim_end_matches('*'))
    }

    /// Starts computing the turns on the first call, and collects them once they are ready.
    pub fn poll(&mut self, waker: &Waker) {
        self.turns
            .ask("worksheets", &self.game, waker, |game, stop| {
                let turn = |ply| {
                    let before = game.up_to(ply);
                    let played = game.moves()[ply];
                    let calculation = Calculation::work_out(&before, stop)?;
                    let worksheet = calculation.worksheet();
                    let chosen = worksheet.rows.first()?.pv[0];
                    let difference =
                        (chosen != played).then(|| notation::san(before.board(), chosen));
                    Some(HistoricTurn {
                        worksheet,
                        verdict: calculation.judge(played),
                        difference,
                    })
                };
                (0..game.len()).step_by(2).map_while(turn).collect()
            });
    }
}
