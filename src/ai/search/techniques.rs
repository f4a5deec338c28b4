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

/// Each technique, with its key in a player spec.
pub const TECHNIQUES: &[(Technique, &str)] = &[
    (Technique::Table, "table"),
    (Technique::Quiescence, "quiesce"),
    (Technique::CaptureOrder, "capture_order"),
    (Technique::History, "history"),
    (Technique::Pvs, "pvs"),
    (Technique::Aspiration, "aspiration"),
    (Technique::MateDistance, "mate_distance"),
    (Technique::NullMove, "null_move"),
    (Technique::ReverseFutility, "reverse_futility"),
    (Technique::Futility, "futility"),
    (Technique::LateMovePruning, "lmp"),
    (Technique::SeePruning, "see_pruning"),
    (Technique::DeltaPruning, "delta_pruning"),
    (Technique::Lmr, "lmr"),
    (Technique::Iir, "iir"),
    (Technique::CheckExtension, "check_extension"),
    (Technique::Singular, "singular"),
    (Technique::MultiCut, "multi_cut"),
    (Technique::Correction, "correction"),
    (Technique::TimeScaling, "time_scaling"),
    (Technique::Endgames, "endgames"),
];

impl Technique {
    pub fn name(self) -> &'static str {
        self.words()[0]
    }

    /// What it does, in a sentence.
    pub fn about(self) -> &'static str {
        self.words()[1]
    }

    /// What a player's description says if this alone is off: "no null move pruning".
    pub fn absence(self) -> &'static str {
        self.words()[2]
    }

    #[rustfmt::skip]
    fn words(self) -> [&'static str; 3] {
        match self {
            Self::Table => [tr!(search_technique_table), tr!(search_technique_table_about), tr!(stored_player_setting_no_table)],
            Self::Quiescence => [tr!(search_technique_quiesce), tr!(search_technique_quiesce_about), tr!(stored_player_setting_no_quiesce)],
            Self::CaptureOrder => [tr!(search_technique_capture_order), tr!(search_technique_capture_order_about), tr!(stored_player_setting_no_capture_order)],
            Self::History => [tr!(search_technique_history), tr!(search_technique_history_about), tr!(stored_player_setting_no_history)],
            Self::Pvs => [tr!(search_technique_pvs), tr!(search_technique_pvs_about), tr!(stored_player_setting_no_pvs)],
            Self::Aspiration => [tr!(search_technique_aspiration), tr!(search_technique_aspiration_about), tr!(stored_player_setting_no_aspiration)],
            Self::MateDistance => [tr!(search_technique_mate_distance), tr!(search_technique_mate_distance_about), tr!(stored_player_setting_no_mate_distance)],
            Self::NullMove => [tr!(search_technique_null_move), tr!(search_technique_null_move_about), tr!(stored_player_setting_no_null_move)],
            Self::ReverseFutility => [tr!(search_technique_reverse_futility), tr!(search_technique_reverse_futility_about), tr!(stored_player_setting_no_reverse_futility)],
            Self::Futility => [tr!(search_technique_futility), tr!(search_technique_futility_about), tr!(stored_player_setting_no_futility)],
            Self::LateMovePruning => [tr!(search_technique_lmp), tr!(search_technique_lmp_about), tr!(stored_player_setting_no_lmp)],
            Self::SeePruning => [tr!(search_technique_see_pruning), tr!(search_technique_see_pruning_about), tr!(stored_player_setting_no_see_pruning)],
            Self::DeltaPruning => [tr!(search_technique_delta_pruning), tr!(search_technique_delta_pruning_about), tr!(stored_player_setting_no_delta_pruning)],
            Self::Lmr => [tr!(search_technique_lmr), tr!(search_technique_lmr_about), tr!(stored_player_setting_no_lmr)],
            Self::Iir => [tr!(search_technique_iir), tr!(search_technique_iir_about), tr!(stored_player_setting_no_iir)],
            Self::CheckExtension => [tr!(search_technique_check_extension), tr!(search_technique_check_extension_about), tr!(stored_player_setting_no_check_extension)],
            Self::Singular => [tr!(search_technique_singular), tr!(search_technique_singular_about), tr!(stored_player_setting_no_singular)],
            Self::MultiCut => [tr!(search_technique_multi_cut), tr!(search_technique_multi_cut_about), tr!(stored_player_setting_no_multi_cut)],
            Self::Correction => [tr!(search_technique_correction), tr!(search_technique_correction_about), tr!(stored_player_setting_no_correction)],
            Self::TimeScaling => [tr!(search_technique_time_scaling), tr!(search_technique_time_scaling_about), tr!(stored_player_setting_no_time_scaling)],
            Self::Endgames => [tr!(search_technique_endgames), tr!(search_technique_endgames_about), tr!(stored_player_setting_no_endgames)],
        }
    }
}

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

    pub fn switched_off(self) -> impl Iterator<Item = &'static (Technique, &'static str)> {
        TECHNIQUES
            .iter()
            .filter(move |described| !self.has(described.0))
    }
}
