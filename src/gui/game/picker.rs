//! Choosing a player: by name, or by algorithm, evaluator and depth.

use bevy_egui::egui::Ui;

use crate::eval::EvalChoice;
use crate::gui::theme::GAP;
use crate::gui::widgets::{self, Dropdown, menu_item};
use crate::player::{BuiltIn, OPPONENTS, Opponent, PlayerSpec};
use crate::search::{ALGORITHMS, Knob};

/// Deeper searches are for the command line: these algorithms would take hours.
const DEEPEST_OFFERED: u8 = 8;

/// The named opponents as menu items. Returns the one clicked.
pub fn named_items(ui: &mut Ui, current: Option<&PlayerSpec>) -> Option<PlayerSpec> {
    let current = current
        .and_then(Opponent::matching)
        .map(|opponent| opponent.name);
    let clicked = OPPONENTS.iter().filter(|opponent| {
        menu_item(
            ui,
            current == Some(opponent.name),
            opponent.name,
            opponent.about,
        )
    });
    clicked.last().map(|opponent| opponent.spec.clone())
}

/// The parts of a player, each on its own control. Returns the player as changed.
pub fn parts(ui: &mut Ui, player: &PlayerSpec) -> Option<PlayerSpec> {
    let PlayerSpec::BuiltIn(before) = player;
    let mut after = before.clone();
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = GAP / 2.0;
        let room = ui.available_width() - GAP;
        let width = |share: f32| (room * share).round();
        let only_part = before.algorithm.knobs.is_empty();
        let algorithms = Dropdown::new(before.algorithm.label, "Algorithm: how it looks ahead");
        algorithms
            .width(if only_part {
                ui.available_width()
            } else {
                width(0.34)
            })
            .show(ui, |ui| {
                for algorithm in ALGORITHMS {
                    if menu_item(
                        ui,
                        algorithm == before.algorithm,
                        algorithm.label,
                        algorithm.about,
                    ) {
                        after = before.with_algorithm(algorithm);
                    }
                }
            });
        if before.has(Knob::Eval) {
            let evaluators = Dropdown::new(
                before.settings.eval.label(),
                "Evaluator: how it judges a position",
            );
            evaluators
                .width(if before.has(Knob::Depth) {
                    width(0.39)
                } else {
                    ui.available_width()
                })
                .show(ui, |ui| {
                    for eval in EvalChoice::BUILT_IN {
                        if menu_item(
                            ui,
                            *eval == before.settings.eval,
                            eval.label(),
                            eval.about(),
                        ) {
                            after.settings.eval = eval.clone();
                        }
                    }
                });
        }
        if before.has(Knob::Depth) {
            let text = format!("Depth {}", before.settings.depth);
            Dropdown::new(&text, "How many half-moves it looks ahead")
                .narrow_menu()
                .show(ui, |ui| {
                    for depth in 1..=DEEPEST_OFFERED {
                        if menu_item(
                            ui,
                            depth == before.settings.depth,
                            &format!("Depth {depth}"),
                            "",
                        ) {
                            after.settings.depth = depth;
                        }
                    }
                });
        }
    });
    switches(ui, &mut after);
    (after != *before).then_some(PlayerSpec::BuiltIn(after))
}

fn switches(ui: &mut Ui, player: &mut BuiltIn) {
    let (order, quiesce) = (player.has(Knob::Order), player.has(Knob::Quiesce));
    if !order && !quiesce {
        return;
    }
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0 * GAP;
        if order {
            let tip = "Move ordering: the same move from fewer positions";
            widgets::checkbox(ui, &mut player.settings.order, "Captures first", tip);
        }
        if quiesce {
            let tip = "Quiescence: it plays out the captures before it judges a position";
            widgets::checkbox(ui, &mut player.settings.quiesce, "Finish exchanges", tip);
        }
    });
}
