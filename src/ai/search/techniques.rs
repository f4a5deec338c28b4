//! The techniques that can be switched off, to see what each is worth.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Technique {
    Table,
    Quiescence,
    CaptureOrder,
    History,
    Pvs,
    Aspiration,
    MateDistance,
    NullMove,
    ReverseFutility,
    Futility,
    LateMovePruning,
    SeePruning,
    DeltaPruning,
    Lmr,
    Iir,
    CheckExtension,
    Singular,
    MultiCut,
    Correction,
    TimeScaling,
    Endgames,
}

/// A technique, with its key in a player spec, its name, and what it does.
pub type Described = (Technique, &'static str, &'static str, &'static str);

#[rustfmt::skip]
pub const TECHNIQUES: &[Described] = &[
    (Technique::Table, "table", "Transposition table", "Remembers the positions that it has searched."),
    (Technique::Quiescence, "quiesce", "Quiescence search", "Plays out the captures before it judges a position."),
    (Technique::CaptureOrder, "capture_order", "Capture ordering", "Tries the biggest captures first."),
    (Technique::History, "history", "History heuristic", "Tries early the moves that have often been good."),
    (Technique::Pvs, "pvs", "Principal variation search", "Only makes sure that later moves are no better than the first."),
    (Technique::Aspiration, "aspiration", "Aspiration windows", "Expects a score near the last one."),
    (Technique::MateDistance, "mate_distance", "Mate distance pruning", "Does not look for a mate longer than one that it has found."),
    (Technique::NullMove, "null_move", "Null move pruning", "Stops where even skipping a turn is good enough."),
    (Technique::ReverseFutility, "reverse_futility", "Reverse futility pruning", "Stops where it is far ahead near the end of a line."),
    (Technique::Futility, "futility", "Futility pruning", "Skips quiet moves where it is far behind."),
    (Technique::LateMovePruning, "lmp", "Late move pruning", "Skips the least likely moves near the end of a line."),
    (Technique::SeePruning, "see_pruning", "Exchange pruning", "Skips moves that lose material near the end of a line."),
    (Technique::DeltaPruning, "delta_pruning", "Delta pruning", "Skips captures that are too small to matter."),
    (Technique::Lmr, "lmr", "Late move reductions", "Looks less deeply at the less likely moves."),
    (Technique::Iir, "iir", "Internal iterative reductions", "Looks less deeply where it has no move to try first."),
    (Technique::CheckExtension, "check_extension", "Check extensions", "Looks further after a check."),
    (Technique::Singular, "singular", "Singular extensions", "Looks further where only one move is good."),
    (Technique::MultiCut, "multi_cut", "Multi-cut", "Stops where two moves are each good enough."),
    (Technique::Correction, "correction", "Correction history", "Corrects its evaluator by what its searches have found."),
    (Technique::TimeScaling, "time_scaling", "Time scaling", "Moves sooner when one move is clearly best."),
    (Technique::Endgames, "endgames", "Endgame tables", "Plays perfectly with up to four pieces."),
];

/// The set of techniques that are on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Techniques(u32);

impl Techniques {
    pub const ALL: Self = Self(u32::MAX);

    #[inline(always)]
    pub fn has(self, technique: Technique) -> bool {
        self.0 & 1 << technique as u32 != 0
    }

    pub const fn with(self, technique: Technique, is_on: bool) -> Self {
        Self(self.0 & !(1 << technique as u32) | (is_on as u32) << technique as u32)
    }

    pub fn switched_off(self) -> impl Iterator<Item = &'static Described> {
        TECHNIQUES
            .iter()
            .filter(move |described| !self.has(described.0))
    }
}
