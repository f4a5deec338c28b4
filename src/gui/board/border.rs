//! What is written around the board: its coordinates and the heatmap's legend.

use bevy::prelude::{App, IntoScheduleConfigs, Res};
use bevy_egui::egui::{Align2, Color32, Mesh, Rect, Stroke, StrokeKind, Ui, pos2, vec2};

use super::{BoardView, HeatLayer, Unit};
use crate::chess::{File, Rank, Square};
use crate::gui::shell::{Panels, Pass, Surface, has_tabs};
use crate::gui::theme::{Face, GAP, Palette, board};

pub fn plugin(app: &mut App) {
    app.add_systems(Panels, show.run_if(has_tabs).before(Pass::AroundBoard));
}

fn show(surface: Surface, view: Res<BoardView>) {
    if !view.frame.rect.is_positive() {
        return;
    }
    let ui = &surface.window("board border");
    let frame = view.frame;
    let muted = Palette::of(ui).muted;
    ui.painter().rect_stroke(
        frame.rect,
        0,
        Stroke::new(1.0, Palette::of(ui).outline),
        StrokeKind::Outside,
    );
    let (face, ink) = if view.large_coordinates {
        (Face::Title, Palette::of(ui).text)
    } else {
        (Face::Tiny, muted)
    };
    for (file, rank) in File::ALL.into_iter().zip(Rank::ALL) {
        let centre = frame.centre(Square::new(file, rank));
        let below = pos2(centre.x, frame.rect.bottom() + GAP / 2.0);
        let beside = pos2(frame.rect.left() - GAP, centre.y);
        ui.painter()
            .text(below, Align2::CENTER_TOP, file, face.font(), ink);
        ui.painter()
            .text(beside, Align2::RIGHT_CENTER, rank, face.font(), ink);
    }
    if let Some(layer) = &view.heat {
        let plain = board::squares(view.colours)[0];
        match view.legend_below {
            Some(room) => legend_below(ui, room, layer, plain),
            None => legend(ui, frame.rect, layer, plain),
        }
    }
}

fn legend_below(ui: &Ui, room: Rect, layer: &HeatLayer, plain: Color32) {
    const STEPS: i32 = 7;
    let bar = room.shrink2(vec2(4.5 * GAP, (room.height() - 1.25 * GAP) / 2.0));
    let width = bar.width() / STEPS as f32;
    for step in 0..STEPS {
        let left = bar.left() + step as f32 * width;
        let heat = (step - STEPS / 2) as f32 / (STEPS / 2) as f32;
        ui.painter().rect_filled(
            bar.with_min_x(left).with_max_x(left + width),
            0,
            board::heated(plain, 0, layer.strength * heat),
        );
    }
    for (at, anchor, value) in [
        (room.left_center(), Align2::LEFT_CENTER, -layer.scale),
        (room.right_center(), Align2::RIGHT_CENTER, layer.scale),
    ] {
        ui.painter().text(
            at,
            anchor,
            layer.figure(value),
            Face::Tiny.font(),
            Palette::of(ui).muted,
        );
    }
}

fn legend(ui: &Ui, board: Rect, layer: &HeatLayer, plain: Color32) {
    const STEPS: u32 = 20;
    let bar = Rect::from_center_size(
        board.right_center() + vec2(1.25 * GAP, 0.0),
        vec2(GAP, board.height() * 0.375),
    );
    let mut mesh = Mesh::default();
    for step in 0..=STEPS {
        let share = step as f32 / STEPS as f32;
        let color = board::heated(plain, 0, layer.strength * (1.0 - 2.0 * share));
        for x in [bar.left(), bar.right()] {
            mesh.colored_vertex(pos2(x, bar.top() + share * bar.height()), color);
        }
        if step > 0 {
            mesh.add_triangle(2 * step - 2, 2 * step - 1, 2 * step);
            mesh.add_triangle(2 * step - 1, 2 * step, 2 * step + 1);
        }
    }
    ui.painter().add(mesh);
    if layer.unit == Unit::Pawns {
        ui.painter().text(
            bar.left_bottom() + vec2(0.0, GAP),
            Align2::LEFT_TOP,
            "pawns",
            Face::Tiny.font(),
            Palette::of(ui).muted,
        );
    }
    let marks = match layer.unit {
        Unit::MovesToMate => ["win", "draw", "loss"].map(String::from),
        _ => [layer.scale, 0, -layer.scale].map(|value| layer.figure(value)),
    };
    for (mark, y) in marks.into_iter().zip([
        bar.top() + GAP / 2.0,
        bar.center().y,
        bar.bottom() - GAP / 2.0,
    ]) {
        let at = pos2(bar.right() + GAP / 2.0, y);
        ui.painter().text(
            at,
            Align2::LEFT_CENTER,
            mark,
            Face::Tiny.font(),
            Palette::of(ui).muted,
        );
    }
}
