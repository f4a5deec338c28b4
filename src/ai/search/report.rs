//! What a search found.

use std::fmt;
use std::time::Duration;

use super::WinRate;
use crate::ai::eval::{Centipawns, turochamp};
use crate::chess::{Board, Color, Move};
use crate::text::words;

/// A score in the form that is shown to users.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Score {
    Cp(Centipawns),
    /// Moves until mate; negative for the side that is mated.
    Mate(i32),
    /// Turochamp's own material divided by its opponent's.
    Ratio(f64),
}

impl Score {
    /// Returns the mover's lead in centipawns, so that different kinds of score can be compared. A ratio is
    /// converted using the opponent's material on `board`, and a mate counts as a hundred pawns.
    pub fn lead(self, board: &Board) -> Centipawns {
        match self {
            Self::Cp(cp) => cp,
            Self::Mate(moves) => {
                if moves > 0 {
                    10_000
                } else {
                    -10_000
                }
            }
            Self::Ratio(ratio) => {
                let theirs = turochamp::material(board, !board.side_to_move()).max(5);
                ((ratio - 1.0) * f64::from(10 * theirs)).round() as Centipawns
            }
        }
    }

    /// The mover's winning chances in per cent, for a score on any evaluator's scale. A pawn is 60%, as the Master's is.
    pub fn rough_chances(self, board: &Board) -> f64 {
        100.0 / (1.0 + 1.5f64.powf(-f64::from(self.lead(board)) / 100.0))
    }

    /// Multiplies a score in centipawns, and leaves any other kind as it is.
    pub fn scaled(self, factor: f64) -> Self {
        match self {
            Self::Cp(cp) => Self::Cp((factor * f64::from(cp)).round() as Centipawns),
            _ => self,
        }
    }

    /// Returns a sort key for the scores of one search. The best score has the highest key.
    pub fn rank(self) -> f64 {
        const MATE: f64 = 1e9;
        match self {
            Self::Cp(cp) => cp.into(),
            Self::Mate(moves) => {
                if moves > 0 {
                    MATE - f64::from(moves)
                } else {
                    -MATE - f64::from(moves)
                }
            }
            Self::Ratio(ratio) => ratio,
        }
    }

    /// Formats the score without the word "ratio": "+0.35", "Mate in 2", or "1.03".
    pub fn figure(self) -> String {
        match self {
            Self::Cp(_) => words::typeset(&self.to_string()),
            Self::Mate(moves @ 0..) => tr!(search_mate_in_alone, moves),
            Self::Mate(moves) => tr!(search_mated_in_alone, moves = moves.unsigned_abs()),
            Self::Ratio(ratio) => words::decimal(ratio, 2),
        }
    }

    /// Turns a score from the view of `mover` into one from White's.
    pub fn for_white(self, mover: Color) -> Self {
        match self {
            _ if mover == Color::White => self,
            Self::Cp(cp) => Self::Cp(-cp),
            Self::Mate(moves) => Self::Mate(-moves),
            Self::Ratio(_) => self,
        }
    }

    /// Formats a score that is from White's view: "+0.35", or "Black mates in 2".
    pub fn whites_figure(self) -> String {
        match self {
            Self::Mate(0) => tr!(search_checkmate).into(),
            Self::Mate(moves) => {
                let side = if moves > 0 {
                    Color::White
                } else {
                    Color::Black
                };
                tr!(search_side_mates_in, side, moves = moves.abs())
            }
            _ => self.figure(),
        }
    }

    /// Like [`Self::whites_figure`], for a narrow column: "+0.4", or "#−2".
    pub fn brief(self) -> String {
        match self {
            Self::Mate(0) => String::new(),
            Self::Mate(moves) => words::typeset(&format!("#{moves}")),
            Self::Cp(-4..=4) => words::decimal(0.0, 1),
            Self::Cp(cp) => words::typeset(&format!("{:+.1}", f64::from(cp) / 100.0)),
            Self::Ratio(_) => self.figure(),
        }
    }

    pub fn mate(winning: bool, plies: i32) -> Self {
        let moves = (plies + 1) / 2;
        Self::Mate(if winning { moves } else { -moves })
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::Cp(0) => words::decimal(0.0, 2),
            // The commands print this, so it keeps the ASCII minus sign.
            Self::Cp(cp) => {
                format!("{:+.2}", f64::from(cp) / 100.0).replace('.', tr!(decimal_mark))
            }
            Self::Mate(moves @ 0..) => tr!(search_mate_in, moves),
            Self::Mate(moves) => tr!(search_mated_in, moves = moves.unsigned_abs()),
            Self::Ratio(ratio) => tr!(search_ratio, ratio = words::decimal(ratio, 2)),
        })
    }
}

/// A legal move with its exact score.
#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    pub score: Score,
    /// The principal variation: the move, and the best play after it.
    pub pv: Vec<Move>,
}

/// A search's result, or its result so far.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    /// The chosen move, which is always legal.
    pub best: Move,
    /// The score from the mover's view, or `None` if no move was scored.
    pub score: Option<Score>,
    /// The depth reached, in half-moves.
    pub depth: u8,
    /// The number of moves played during the search.
    pub nodes: u64,
    /// The number of positions where a line ended.
    pub leaves: u64,
    pub elapsed: Duration,
    /// The principal variation: the line that it expects, starting with `best`.
    pub pv: Vec<Move>,
    /// The next best moves in order, if several lines were asked for.
    pub others: Vec<Candidate>,
    /// The model that gives the scores their chances, if they have been normalised by it.
    pub win_rate: Option<WinRate>,
    /// Whether a classic search ran over its budget, and so cut its lines short.
    pub over_budget: bool,
    /// The chance that the move had, if it was drawn from the model of people's moves.
    pub chance: Option<f32>,
    /// How long a person would have taken over the move. Only the window waits for that.
    pub thinking_time: Duration,
    /// Why the player forfeits, if its script has failed. The move then means nothing.
    pub fault: Option<String>,
}

impl Report {
    /// Returns every scored line, the best first.
    pub fn candidates(&self) -> Vec<Candidate> {
        let best = self.score.map(|score| Candidate {
            score,
            pv: self.pv.clone(),
        });
        best.into_iter()
            .chain(self.others.iter().cloned())
            .collect()
    }

    /// Turns the built-in network's scores into those in which +1.00 always means the same.
    pub fn normalised(mut self, win_rate: WinRate) -> Self {
        let others = self.others.iter_mut().map(|other| &mut other.score);
        for score in others.chain(&mut self.score) {
            *score = score.scaled(win_rate.scale());
        }
        Self {
            win_rate: Some(win_rate),
            ..self
        }
    }

    /// Returns a report for a move that was chosen without a score.
    pub fn unscored(best: Move) -> Self {
        Self {
            best,
            score: None,
            depth: 0,
            nodes: 0,
            leaves: 0,
            elapsed: Duration::ZERO,
            pv: vec![best],
            others: Vec::new(),

            win_rate: None,
            over_budget: false,
            chance: None,
            thinking_time: Duration::ZERO,
            fault: None,
        }
    }
}
