//! Choosing a player: by name, or by algorithm, evaluator and depth.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use bevy_egui::egui::{Sense, Stroke, Ui, WidgetInfo, WidgetType, pos2, vec2};

use crate::ai::algorithms::casual::level;
use crate::ai::algorithms::scripted::Scripted;
use crate::ai::algorithms::{self, Setting};
use crate::ai::eval::{EvalChoice, TablesFile};
use crate::ai::script::{self, PlayerScript};
use crate::ai::search::Effort;
use crate::ai::search::techniques::{TECHNIQUES, Techniques};
use crate::chess::Color;
use crate::gui::shell::Roster;
use crate::gui::theme::{Face, GAP, Palette, ROW};
use crate::gui::widgets::{self, Button, Dropdown, Icon, menu_item};
use crate::players::{OPPONENTS, Opponent, PlayerSpec};
use crate::text::words;

/// Deeper searches are for the command line: these algorithms would take hours.
const DEEPEST_OFFERED: u8 = 8;

/// Lists the named opponents and the user's learners and engines as menu items. Returns the one clicked.
pub fn named_items(
    ui: &mut Ui,
    current: Option<&PlayerSpec>,
    roster: &mut Roster,
) -> Option<PlayerSpec> {
    let named = current
        .and_then(Opponent::matching)
        .map(|opponent| opponent.name);
    let learner = current.and_then(PlayerSpec::learner);
    let mut clicked = None;
    for opponent in OPPONENTS.iter() {
        let is_current = named == Some(opponent.name) && learner == opponent.spec.learner();
        if rated_item(
            ui,
            is_current,
            &words::player(opponent.name),
            opponent.about(),
            &roster.strength(opponent),
        ) {
            clicked = Some(match current {
                Some(current) if is_current && opponent.spec.as_level().is_some() => {
                    current.clone()
                }
                _ => opponent.spec.clone(),
            });
        }
    }
    for name in roster.learner_names() {
        if rated_item(
            ui,
            learner == Some(&name),
            &name,
            tr!(players_your_learner),
            &roster.learners_rating(&name),
        ) {
            clicked = Some(PlayerSpec::learner_called(&name));
        }
    }
    for path in roster.script_files() {
        let name = PlayerScript::name_for(&path);
        if rated_item(
            ui,
            current.is_some_and(|current| current.name() == name),
            &name,
            tr!(players_your_script),
            tr!(players_script_phrase),
        ) {
            clicked = roster
                .read_script(&path)
                .map(|script| PlayerSpec::of(Scripted::new(script)));
        }
    }
    for engine in roster.engines() {
        if menu_item(
            ui,
            current == Some(engine),
            &words::player(&engine.name()),
            &engine.technical_name(),
        ) {
            clicked = Some(engine.clone());
        }
    }
    if menu_item(ui, false, tr!(players_engines), tr!(players_engines_tip)) {
        roster.open_engine_dialog();
    }
    roster.load(&clicked?)
}

/// A menu item with a rating in its corner. Returns whether it was clicked.
fn rated_item(ui: &mut Ui, chosen: bool, name: &str, about: &str, rating: &str) -> bool {
    let row = widgets::list_row(ui, chosen, name, rating, Palette::of(ui).muted);
    row.widget_info(|| WidgetInfo::selected(WidgetType::SelectableLabel, true, chosen, name));
    ui.add_space(GAP / 2.0);
    let clicked = row.on_hover_text(about).clicked();
    if clicked {
        ui.close();
    }
    clicked
}

/// Draws the rating slider if the player is a rated level. Returns the level that it was moved to.
pub fn level(ui: &mut Ui, player: &PlayerSpec) -> Option<PlayerSpec> {
    const STEP: f32 = 50.0;
    let rating = player.as_level()?;
    let palette = Palette::of(ui);
    let [lowest, highest] =
        [level::RATINGS.start(), level::RATINGS.end()].map(|&end| f32::from(end));
    let share = |rating: u16| (f32::from(rating) - lowest) / (highest - lowest);
    let top = ui.cursor().top();
    let room = ui
        .available_rect_before_wrap()
        .shrink2(vec2(GAP, 0.0))
        .x_range();
    let moved = widgets::slider(ui, share(rating), tr!(players_rating_slider));
    ui.add_space(-GAP / 2.0);
    let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), 1.5 * GAP), Sense::hover());
    for stop in level::named_ratings() {
        let x = room.min + share(stop) * room.span();
        let name = &stop.to_string();
        let color = if stop == rating {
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
    if wanted as u16 == rating {
        return None;
    }
    Some(PlayerSpec::level(wanted as u16))
}

/// Lists the evaluators and the user's own tables as menu items. Returns the one clicked.
pub fn evaluator_items(
    ui: &mut Ui,
    current: Option<&EvalChoice>,
    roster: &mut Roster,
) -> Option<EvalChoice> {
    let mut clicked = None;
    for eval in EvalChoice::BUILT_IN.iter().chain(EvalChoice::examples()) {
        if menu_item(ui, Some(eval) == current, &eval.label(), eval.about()) {
            clicked = Some(eval.clone());
        }
    }
    let level = current.and_then(EvalChoice::as_level);
    if menu_item(
        ui,
        level.is_some(),
        tr!(players_level_tables),
        tr!(players_level_tables_tip),
    ) {
        clicked = Some(EvalChoice::level(level.unwrap_or(1200)));
    }
    for path in roster.tables_files() {
        let label = TablesFile::shown_label(&TablesFile::label_for(&path));
        if menu_item(
            ui,
            current.is_some_and(|eval| eval.label() == label),
            &label,
            "",
        ) {
            clicked = roster.read_tables(&path);
        }
    }
    clicked
}

/// Says what had to be guessed, if the evaluator was found in another program's code.
pub fn guesses(ui: &mut Ui, evaluator: Option<&EvalChoice>) {
    if let Some(evaluator) = evaluator
        && let [first, others @ ..] = evaluator.guesses()
    {
        let text = match others.len() {
            0 => tr!(players_guess, evaluator = evaluator.label(), note = first),
            more => tr!(
                players_guesses,
                evaluator = evaluator.label(),
                note = first,
                more
            ),
        };
        widgets::label(ui, text, Face::Small, Palette::of(ui).warning)
            .on_hover_text(evaluator.guesses().join("\n"));
    }
}

/// Draws White's and Black's menus with a swap button between them. `menu` draws each at the given
/// width. Returns whether the swap button was clicked.
pub fn both_sides(ui: &mut Ui, mut menu: impl FnMut(&mut Ui, Color, f32)) -> bool {
    let row = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        let width = ((ui.available_width() - ROW - GAP / 2.0) / 2.0).floor();
        menu(ui, Color::White, width);
        let swap = Button::icon(Icon::Swap, tr!(players_swap_sides)).clicked(ui);
        menu(ui, Color::Black, width);
        swap
    };
    ui.horizontal(row).inner
}

/// Draws controls for a player's algorithm and its settings. Returns the new player if any was changed.
/// Its switches are left out unless `shows_all`.
pub fn parts(
    ui: &mut Ui,
    player: &PlayerSpec,
    roster: &mut Roster,
    shows_all: bool,
) -> Option<PlayerSpec> {
    let before = player.built_in()?;
    let about = before.algorithm.about();
    let mut after = before.clone();
    let mut replacement = None;
    let mut evaluators = Vec::new();
    let mut limits = Vec::new();
    let mut switches = Vec::new();
    let mut techniques = None;
    let mut choices = Vec::new();
    let mut scripts = Vec::new();
    for setting in after.algorithm.settings() {
        match setting {
            Setting::Evaluator(eval) => evaluators.push(eval),
            Setting::Depth(_) | Setting::Effort(_) | Setting::Visits(_) => limits.push(setting),
            Setting::Choice {
                kinds, tip, value, ..
            } => choices.push((kinds, tip, value)),
            Setting::Switch {
                label, tip, value, ..
            } => switches.push((label, tip, value)),
            Setting::Techniques(own) => techniques = Some(own),
            Setting::Script(script) => scripts.push(script),
            Setting::Number { .. } | Setting::Model(_) | Setting::LearnerName(_) => {}
        }
    }
    let mut algorithm_menu = |ui: &mut Ui, width| {
        let menu = Dropdown::new(about.label, tr!(players_algorithm_tip));
        menu.width(width).show(ui, |ui| {
            for algorithm in algorithms::all() {
                let offered = algorithm.about();
                if menu_item(ui, offered == about, offered.label, offered.summary)
                    && offered != about
                {
                    replacement = Some(before.with_algorithm(algorithm));
                }
            }
        });
    };
    // Where three menus would be cut short, the algorithm has a row to itself.
    let is_narrow = ui.available_width() < 36.0 * GAP;
    let middle_share = if is_narrow { 0.6 } else { 0.39 };
    if is_narrow {
        algorithm_menu(ui, ui.available_width());
    }
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = GAP / 2.0;
        // Each menu has its share of the row, and the last one takes all that is left.
        let room = ui.available_width() - GAP;
        let width = |ui: &Ui, share: f32, is_last| {
            if is_last {
                ui.available_width()
            } else {
                (room * share).round()
            }
        };
        if !is_narrow {
            let is_alone = evaluators.is_empty() && limits.is_empty() && scripts.is_empty();
            algorithm_menu(ui, width(ui, 0.34, is_alone));
        }
        for eval in evaluators {
            let current = eval.clone();
            let label = current.label();
            let menu = Dropdown::new(&label, tr!(players_evaluator_tip));
            menu.width(width(ui, middle_share, limits.is_empty()))
                .show(ui, |ui| {
                    if let Some(chosen) = evaluator_items(ui, Some(&current), roster) {
                        *eval = chosen;
                    }
                });
        }
        for (kinds, tip, value) in choices {
            Dropdown::new(kinds[*value][1], tip)
                .narrow_menu()
                .width(width(ui, middle_share, limits.is_empty()))
                .show(ui, |ui| {
                    for (index, [_, label, _]) in kinds.iter().enumerate() {
                        *value = if menu_item(ui, index == *value, label, "") {
                            index
                        } else {
                            *value
                        };
                    }
                });
        }
        for script in scripts {
            script_menu(ui, script, roster);
        }
        for setting in limits {
            limit_menu(ui, setting);
        }
    });
    if shows_all && !switches.is_empty() {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = if is_narrow { GAP / 2.0 } else { 2.0 * GAP };
            for (label, tip, value) in switches {
                widgets::checkbox(ui, value, label, tip);
            }
        });
    }
    if shows_all && let Some(techniques) = techniques {
        techniques_menu(ui, techniques);
    }
    let after = replacement.unwrap_or(after);
    (after != *before).then(|| roster.load(&PlayerSpec::BuiltIn(after)))?
}

fn script_menu(ui: &mut Ui, script: &mut Option<Arc<PlayerScript>>, roster: &mut Roster) {
    let current = script
        .as_ref()
        .map_or(Scripted::USUAL.into(), |script| script.name());
    Dropdown::new(&current, tr!(players_script_tip))
        .narrow_menu()
        .width(ui.available_width())
        .show(ui, |ui| {
            let examples = script::EXAMPLES.map(|(name, _)| PathBuf::from(name));
            for path in roster.script_files().into_iter().chain(examples) {
                let name = PlayerScript::name_for(&path);
                if menu_item(ui, name == current, &name, "")
                    && let Some(chosen) = roster.read_script(&path)
                {
                    *script = Some(chosen);
                }
            }
        });
}

fn techniques_menu(ui: &mut Ui, techniques: &mut Techniques) {
    let text = match techniques.switched_off().count() {
        0 => tr!(players_all_techniques).into(),
        off => tr!(players_techniques_off, off),
    };
    let menu = Dropdown::new(&text, tr!(players_techniques_tip));
    menu.narrow_menu().stays_open().show(ui, |ui| {
        for &(technique, _) in TECHNIQUES {
            let mut is_on = techniques.has(technique);
            widgets::checkbox(ui, &mut is_on, technique.name(), technique.about());
            *techniques = techniques.with(technique, is_on);
        }
    });
}

fn limit_menu(ui: &mut Ui, setting: Setting) {
    match setting {
        Setting::Depth(depth) => {
            let depths: Vec<u8> = (1..=DEEPEST_OFFERED).collect();
            widgets::choice(
                ui,
                depth,
                &depths,
                |depth| tr!(players_depth, depth),
                tr!(players_depth_tip),
            );
        }
        Setting::Visits(visits) => {
            let name = |&visits: &u32| tr!(stored_player_visits, visits);
            widgets::choice(
                ui,
                visits,
                &[1, 10, 50, 200, 800, 3200, 10_000, 100_000],
                name,
                tr!(players_visits_tip),
            );
        }
        Setting::Effort(effort) => {
            let name = |effort: &Option<Effort>| match effort {
                None => tr!(players_usual_effort).into(),
                Some(Effort::Millis(ms)) => words::duration(Duration::from_millis(*ms)),
                Some(Effort::Depth(depth)) => tr!(players_depth, depth),
                Some(nodes) => nodes.to_string(),
            };
            let times = [100, 1000, 3000, 10_000].map(Effort::Millis);
            let efforts: Vec<_> = [None]
                .into_iter()
                .chain(
                    times
                        .into_iter()
                        .chain([2, 4, 6, 8, 10].map(Effort::Depth))
                        .map(Some),
                )
                .collect();
            let tip = tr!(players_effort_tip);
            widgets::choice(ui, effort, &efforts, name, tip);
        }
        _ => {}
    }
}
