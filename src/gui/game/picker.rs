//! Choosing a player: by name, or by algorithm, evaluator and depth.

use bevy_egui::egui::Ui;

use crate::chess::Color;
use crate::eval::{EvalChoice, TablesFile};
use crate::gui::common::{Common, Request};
use crate::gui::theme::{GAP, ROW};
use crate::gui::widgets::{self, Button, Dropdown, Icon, menu_item};
use crate::player::{BuiltIn, OPPONENTS, Opponent, PlayerSpec};
use crate::search::{ALGORITHMS, Knob};

/// Deeper searches are for the command line: these algorithms would take hours.
const DEEPEST_OFFERED: u8 = 8;

/// The named opponents and the user's engines as menu items. Returns the one clicked.
pub fn named_items(
    ui: &mut Ui,
    current: Option<&PlayerSpec>,
    common: &mut Common,
) -> Option<PlayerSpec> {
    let named = current
        .and_then(Opponent::matching)
        .map(|opponent| opponent.name);
    let mut clicked = None;
    for opponent in OPPONENTS.iter() {
        if menu_item(
            ui,
            named == Some(opponent.name),
            opponent.name,
            opponent.about,
        ) {
            clicked = Some(opponent.spec.clone());
        }
    }
    for engine in common.engines() {
        if menu_item(
            ui,
            current == Some(&engine),
            &engine.name(),
            &engine.technical_name(),
        ) {
            clicked = Some(engine);
        }
    }
    if menu_item(
        ui,
        false,
        "Chess engines…",
        "Add Stockfish, or any other that speaks UCI.",
    ) {
        common.requests.push(Request::ManageEngines);
    }
    clicked
}

/// The evaluators and the user's own tables as menu items. Returns the one clicked.
pub fn evaluator_items(
    ui: &mut Ui,
    current: Option<&EvalChoice>,
    common: &mut Common,
) -> Option<EvalChoice> {
    let mut clicked = None;
    for eval in EvalChoice::BUILT_IN {
        if menu_item(ui, Some(eval) == current, eval.label(), eval.about()) {
            clicked = Some(eval.clone());
        }
    }
    for path in common.store.tables_files() {
        let label = TablesFile::label_for(&path);
        if menu_item(
            ui,
            current.is_some_and(|eval| eval.label() == label),
            &label,
            "",
        ) {
            clicked = common.read_tables(&path);
        }
    }
    clicked
}

/// Two menus side by side, each drawn by `menu` at the width it is given, with a button between
/// them. Returns whether that asked to swap the sides.
pub fn facing(ui: &mut Ui, mut menu: impl FnMut(&mut Ui, Color, f32)) -> bool {
    let row = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        let width = ((ui.available_width() - ROW - GAP / 2.0) / 2.0).floor();
        menu(ui, Color::White, width);
        let swap = Button::icon(Icon::Swap, "Swap sides").clicked(ui);
        menu(ui, Color::Black, width);
        swap
    };
    ui.horizontal(row).inner
}

/// The parts of a player, each on its own control. Returns the player as changed.
pub fn parts(ui: &mut Ui, player: &PlayerSpec, common: &mut Common) -> Option<PlayerSpec> {
    let before = player.built_in()?;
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
                    if let Some(eval) = evaluator_items(ui, Some(&before.settings.eval), common) {
                        after.settings.eval = eval;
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
