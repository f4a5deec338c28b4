//! All six tables as small maps, each with its piece's value.

use bevy_egui::egui::{Align, DragValue, Layout, Ui, UiBuilder, Vec2};

use super::{Part, TablesScreen};
use crate::ai::eval::{Heatmap, LARGEST, Phase};
use crate::chess::{Color, Piece, names};
use crate::gui::panels::heat_miniature;
use crate::gui::theme::{Face, GAP, Palette, is_roomy};
use crate::gui::widgets;

pub fn show(ui: &mut Ui, screen: &mut TablesScreen) {
    let largest = match (is_roomy(ui), screen.part) {
        (true, Part::Learner) => 9.0 * GAP,
        (true, _) => 12.0 * GAP,
        (false, _) => 8.0 * GAP,
    };
    for pieces in Piece::ALL.chunks(3) {
        ui.columns_const(|columns: &mut [Ui; 3]| {
            for (&piece, ui) in pieces.iter().zip(columns) {
                ui.spacing_mut().item_spacing.y = GAP / 2.0;
                let side = (ui.available_width().min(largest) / 8.0).floor() * 8.0;
                let map = screen.map(piece);
                if miniature(ui, screen, &map, side, piece == screen.piece) {
                    screen.piece = piece;
                }
                ui.horizontal(|ui| {
                    ui.set_max_width(side.max(if screen.can_paint() { 12.0 } else { 11.0 } * GAP));
                    widgets::label(
                        ui,
                        names::piece_label(piece),
                        Face::Button,
                        Palette::of(ui).text,
                    );
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                        value(ui, screen, piece)
                    });
                });
            }
        });
    }
}

/// Draws the chosen piece's opening and endgame tables on one scale, with `between` in the middle.
pub fn both_phases(
    ui: &mut Ui,
    screen: &mut TablesScreen,
    between: impl FnOnce(&mut Ui, &mut TablesScreen),
) {
    let side = if is_roomy(ui) { 10.0 * GAP } else { 6.0 * GAP };
    let maps = [0.0, 1.0].map(|phase| screen.map_at(screen.piece, phase));

    let (_, room) = ui.allocate_space(Vec2::new(ui.available_width(), side));
    for (phase, (map, left)) in [0.0, 1.0]
        .into_iter()
        .zip(maps.iter().zip([room.left(), room.right() - side]))
    {
        let ui = &mut ui
            .new_child(UiBuilder::new().max_rect(room.with_min_x(left).with_max_x(left + side)));
        if miniature(ui, screen, map, side, screen.phase == phase) {
            screen.phase = phase;
        }
    }
    between(
        &mut ui.new_child(
            UiBuilder::new()
                .max_rect(room.shrink2(Vec2::new(side + GAP, (side - 5.0 * GAP) / 2.0))),
        ),
        screen,
    );
}

/// Returns whether it was clicked.
fn miniature(ui: &mut Ui, screen: &TablesScreen, map: &Heatmap, side: f32, chosen: bool) -> bool {
    let button = |ui: &mut Ui| {
        heat_miniature::button(
            ui,
            side,
            Color::White,
            &screen.layer(map),
            &tr!(tables_map_name, piece = map.piece),
            chosen,
        )
    };
    ui.horizontal(button)
        .inner
        .on_hover_text(tr!(tables_miniature_tip))
        .clicked()
}

fn value(ui: &mut Ui, screen: &mut TablesScreen, piece: Piece) {
    if piece == Piece::King {
        return;
    }
    let Some(tables) = screen.source().tables() else {
        return;
    };
    let mut value = Phase::part_way(screen.phase)
        .blend(tables.opening.value(piece), tables.endgame.value(piece));
    if !screen.can_paint() {
        let muted = Palette::of(ui).muted;
        ui.label(widgets::one_line(
            ui,
            &value.to_string(),
            Face::Small,
            muted,
            f32::INFINITY,
        ));
        return;
    }
    ui.spacing_mut().button_padding.y = 0.0;
    let response = ui.add(
        DragValue::new(&mut value)
            .range(-LARGEST..=LARGEST)
            .update_while_editing(false),
    );
    screen.editing_in_panel |= response.dragged();
    if response.on_hover_text(tr!(tables_value_tip)).changed() {
        let stage = screen.stage_to_edit();
        screen.editor.set_value(stage, piece, value);
    }
}
