//! The form for one engine: its name, its search limit per move, and its UCI options.

use std::mem::discriminant;

use bevy_egui::egui::{Align, DragValue, Layout, Ui, vec2};

use crate::ai::search::Effort;
use crate::gui::theme::{CONTROL, Face, GAP, Palette};
use crate::gui::widgets;
use crate::players::engine::{EngineOption, EngineSpec, OptionKind};

pub fn show(ui: &mut Ui, spec: &mut EngineSpec, options: &[EngineOption]) {
    ui.spacing_mut().item_spacing.y = GAP / 2.0;
    ui.set_width(ui.available_width() - 1.5 * GAP);
    row(ui, tr!(common_name), |ui| {
        let mut name = spec.name.clone().unwrap_or_default();
        widgets::text_box(ui, &mut name, "");
        spec.name = Some(name).filter(|name| !name.is_empty());
    });
    effort(ui, &mut spec.effort);
    starting(ui, spec);
    widgets::heading(ui, tr!(settings_engine_options_heading));
    for option in options
        .iter()
        .filter(|option| option.kind != OptionKind::Button)
    {
        let before = spec
            .option(&option.name)
            .unwrap_or(option.usual())
            .to_owned();
        let mut value = before.clone();
        row(ui, &option.name, |ui| field(ui, &option.kind, &mut value));
        if value != before {
            spec.options
                .retain(|(name, _)| !name.eq_ignore_ascii_case(&option.name));
            spec.options
                .extend((value != option.usual()).then(|| (option.name.clone(), value)));
        }
    }
}

/// The settings that decide whether the engine starts at all.
pub fn starting(ui: &mut Ui, spec: &mut EngineSpec) {
    row(ui, tr!(settings_engine_arguments), |ui| {
        widgets::text_box(ui, &mut spec.arguments, tr!(settings_engine_arguments_hint));
    });
    let mut seconds = spec.wait.unwrap_or(EngineSpec::USUAL_WAIT);
    row(ui, tr!(settings_engine_wait), |ui| {
        number_field(ui, DragValue::new(&mut seconds).range(EngineSpec::WAITS))
    });
    spec.wait = Some(seconds).filter(|&seconds| seconds != EngineSpec::USUAL_WAIT);
}

fn row(ui: &mut Ui, name: &str, control: impl FnOnce(&mut Ui)) {
    ui.push_id(name, |ui| {
        ui.allocate_ui_with_layout(
            vec2(ui.available_width(), CONTROL),
            Layout::left_to_right(Align::Center),
            |ui| {
                let half = ui.available_width() / 2.0;
                let color = Palette::of(ui).text;
                let (_, room) = ui.allocate_space(vec2(half, CONTROL));
                let galley = widgets::one_line(ui, name, Face::Button, color, half);
                ui.painter().galley(
                    room.left_center() - vec2(0.0, galley.size().y / 2.0),
                    galley,
                    color,
                );
                control(ui);
            },
        );
    });
}

fn effort(ui: &mut Ui, effort: &mut Option<Effort>) {
    let kind = |effort: &Option<Effort>| effort.as_ref().map(discriminant);
    let choices = [
        Some(Effort::DEFAULT),
        Some(Effort::Depth(10)),
        Some(Effort::Nodes(100_000)),
        None,
    ];
    let choices = choices.map(|choice| {
        if kind(&choice) == kind(effort) {
            *effort
        } else {
            choice
        }
    });
    let name = |effort: &Option<Effort>| {
        String::from(match effort {
            Some(Effort::Millis(_)) => tr!(settings_engine_milliseconds),
            Some(Effort::Depth(_)) => tr!(settings_engine_depth),
            Some(Effort::Nodes(_)) => tr!(settings_engine_positions),
            None => tr!(settings_engine_clock_alone),
        })
    };
    row(ui, tr!(settings_engine_limit), |ui| {
        _ = widgets::choice(ui, effort, &choices, name, tr!(settings_engine_limit_tip))
    });
    let label = name(effort);
    let number = match effort {
        Some(Effort::Millis(ms)) => DragValue::new(ms).range(1..=Effort::MAX_MILLIS),
        Some(Effort::Depth(depth)) => DragValue::new(depth).range(1..=u8::MAX),
        Some(Effort::Nodes(nodes)) => DragValue::new(nodes).range(1..=u64::from(u32::MAX)),
        None => return,
    };
    row(ui, &label, |ui| number_field(ui, number));
}

fn field(ui: &mut Ui, kind: &OptionKind, value: &mut String) {
    match kind {
        OptionKind::Check => {
            let mut on = value.eq_ignore_ascii_case("true");
            if widgets::checkbox(ui, &mut on, "", tr!(settings_engine_check_tip)) {
                *value = on.to_string();
            }
        }
        &OptionKind::Spin { min, max } => {
            let before: i64 = value.parse().unwrap_or(min);
            let mut number = before;
            number_field(
                ui,
                DragValue::new(&mut number)
                    .range(min..=max.max(min))
                    .clamp_existing_to_range(false),
            );
            if number != before {
                *value = number.to_string();
            }
        }
        OptionKind::Combo(choices) => {
            _ = widgets::choice(
                ui,
                value,
                choices,
                String::clone,
                tr!(settings_engine_combo_tip),
            )
        }
        OptionKind::Text | OptionKind::Button => _ = widgets::text_box(ui, value, ""),
    }
}

fn number_field(ui: &mut Ui, number: DragValue) {
    ui.add_sized([ui.available_width(), CONTROL], number)
        .on_hover_text(tr!(settings_engine_number_tip));
}
