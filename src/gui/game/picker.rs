//! Choosing a player: by name, or by algorithm, evaluator and depth.

use std::time::Duration;

use bevy_egui::egui::{Align2, Sense, Stroke, Ui, pos2, vec2};

use crate::chess::Color;
use crate::ai::eval::{EvalChoice, TablesFile};
use crate::gui::services::{Request, Services};
use crate::gui::theme::{Face, GAP, Palette, ROW};
use crate::gui::widgets::{self, Button, Dropdown, Icon, menu_item};
use crate::session::player::{BuiltIn, OPPONENTS, Opponent, PlayerSpec};
use crate::ai::algorithms::casual::level;
use crate::ai::search::{ALGORITHMS, Effort, Knob, Settings};
use crate::text::words;

/// Deeper searches are for the command line: these algorithms would take hours.
const DEEPEST_OFFERED: u8 = 8;

/// The named opponents and the user's engines as menu items. Returns the one clicked.
pub fn named_items(
    ui: &mut Ui,
    current: Option<&PlayerSpec>,
    services: &mut Services,
) -> Option<PlayerSpec> {
    let named = current
        .and_then(Opponent::matching)
        .map(|opponent| opponent.name);
    let (learner, mut clicked) = (current.and_then(PlayerSpec::learner), None);
    for opponent in OPPONENTS.iter() {
        let corner = ui.cursor().min + vec2(ui.available_width() - GAP, GAP);
        let is_current = named == Some(opponent.name) && learner == opponent.spec.learner();
        if menu_item(ui, is_current, opponent.name, opponent.about) {
            clicked = current
                .filter(|_| is_current && opponent.spec.as_level().is_some())
                .or(Some(&opponent.spec))
                .cloned();
        }
        ui.painter().text(
            corner,
            Align2::RIGHT_TOP,
            opponent.strength(),
            Face::Small.font(),
            Palette::of(ui).muted,
        );
    }
    for name in services
        .store
        .learner_names()
        .into_iter()
        .filter(|name| *name != Settings::BASE.name)
    {
        if menu_item(ui, learner == Some(&name), &name, "One of your learners.") {
            clicked = Some(PlayerSpec::learner_called(&name));
        }
    }
    for engine in services.engines() {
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
        services.requests.push(Request::ManageEngines);
    }
    informed(clicked?, services)
}

fn informed(player: PlayerSpec, services: &mut Services) -> Option<PlayerSpec> {
    player
        .up_to_date(&services.shelf())
        .map_err(|error| services.complain(error, "Choose it again to start afresh."))
        .ok()
}

/// The slider of a player that is a level. Returns the level that it was moved to.
pub fn level(ui: &mut Ui, player: &PlayerSpec) -> Option<PlayerSpec> {
    const STEP: f32 = 50.0;
    let (rating, palette) = (player.as_level()?, Palette::of(ui));
    let [lowest, highest] =
        [level::RATINGS.start(), level::RATINGS.end()].map(|&end| f32::from(end));
    let share = |rating: u16| (f32::from(rating) - lowest) / (highest - lowest);
    let (top, room) = (
        ui.cursor().top(),
        ui.available_rect_before_wrap()
            .shrink2(vec2(GAP, 0.0))
            .x_range(),
    );
    let moved = widgets::slider(
        ui,
        share(rating),
        "The level: an estimate of its rating, from engine games",
    );
    ui.add_space(-GAP / 2.0);
    let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), 1.5 * GAP), Sense::hover());
    for stop in level::named_ratings() {
        let (x, name) = (room.min + share(stop) * room.span(), level::name(stop));
        let color = if name == level::name(rating) {
            palette.text
        } else {
            palette.muted
        };
        let galley = widgets::one_line(ui, name, Face::Tiny, color, row.width());
        let left = (x - galley.size().x / 2.0).clamp(row.left(), row.right() - galley.size().x);
        ui.painter().vline(
            x,
            top + ROW - 3.0..=top + ROW + 1.0,
            Stroke::new(1.0, color),
        );
        ui.painter().galley(pos2(left, row.top()), galley, color);
    }
    let wanted = ((lowest + moved? * (highest - lowest)) / STEP).round() * STEP;
    Some(PlayerSpec::level(wanted as u16)).filter(|_| wanted as u16 != rating)
}

/// The evaluators and the user's own tables as menu items. Returns the one clicked.
pub fn evaluator_items(
    ui: &mut Ui,
    current: Option<&EvalChoice>,
    services: &mut Services,
) -> Option<EvalChoice> {
    let mut clicked = None;
    for eval in EvalChoice::BUILT_IN {
        if menu_item(ui, Some(eval) == current, eval.label(), eval.about()) {
            clicked = Some(eval.clone());
        }
    }
    for path in services.store.tables_files() {
        let label = TablesFile::label_for(&path);
        if menu_item(
            ui,
            current.is_some_and(|eval| eval.label() == label),
            &label,
            "",
        ) {
            clicked = services.read_tables(&path);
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
pub fn parts(ui: &mut Ui, player: &PlayerSpec, services: &mut Services) -> Option<PlayerSpec> {
    let before = player.built_in()?;
    let mut after = before.clone();
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = GAP / 2.0;
        let room = ui.available_width() - GAP;
        let width = |share: f32| (room * share).round();
        let only_part = !before.has(Knob::Eval);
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
                .width(if before.has(Knob::Depth) || before.has(Knob::Effort) {
                    width(0.39)
                } else {
                    ui.available_width()
                })
                .show(ui, |ui| {
                    if let Some(eval) = evaluator_items(ui, Some(&before.settings.eval), services) {
                        after.settings.eval = eval;
                    }
                });
        }
        if before.has(Knob::Effort) {
            let name = |effort: &Option<Effort>| match effort {
                None => "Usual".into(),
                Some(Effort::Millis(ms)) => words::duration(Duration::from_millis(*ms)),
                Some(other) => other.to_string(),
            };
            let efforts = [None, Some(100), Some(1000), Some(3000), Some(10_000)]
                .map(|ms| ms.map(Effort::Millis));
            widgets::choice(
                ui,
                &mut after.settings.effort,
                &efforts,
                name,
                "Its time for a move. Usual is half a second, or its share of the clock.",
            );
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
    informed(
        (after != *before).then_some(PlayerSpec::BuiltIn(after))?,
        services,
    )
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
