//! What is written around the board: its coordinates and the heatmap's legend.

use bevy::prelude::{App, IntoScheduleConfigs, Res};
use bevy_egui::egui::{Align2, Mesh, Rect, Stroke, StrokeKind, Ui, pos2, vec2};

use super::BoardView;
use crate::chess::{File, Rank, Square};
use crate::gui::shell::{Panels, Pass, Surface, has_large_board};
use crate::gui::theme::{Face, GAP, Palette, from_rgb};
use crate::picture::heat_layer::{HeatLayer, Unit};
use crate::picture::heat_scale;
use bevy_egui::egui::Pos2;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Panels,
        show.run_if(has_large_board).before(Pass::AroundBoard),
    );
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
        match view.legend_below {
            Some(room) => legend_below(ui, room, layer),
            None => legend(ui, frame.rect, layer),
        }
    }
}

/// Paints the scale from its high end to its low end. Each end is an edge of the bar.
fn gradient(ui: &Ui, high: [Pos2; 2], low: [Pos2; 2]) {
    const STEPS: u32 = 40;
    let mut mesh = Mesh::default();
    for step in 0..=STEPS {
        let share = step as f32 / STEPS as f32;
        for (high, low) in high.into_iter().zip(low) {
            mesh.colored_vertex(
                high.lerp(low, share),
                from_rgb(heat_scale::color(1.0 - 2.0 * share)),
            );
        }
        if step > 0 {
            mesh.add_triangle(2 * step - 2, 2 * step - 1, 2 * step);
            mesh.add_triangle(2 * step - 1, 2 * step, 2 * step + 1);
        }
    }
    ui.painter().add(mesh);
}

fn write(ui: &Ui, at: Pos2, anchor: Align2, text: &str) {
    ui.painter()
        .text(at, anchor, text, Face::Tiny.font(), Palette::of(ui).muted);
}

fn legend_below(ui: &Ui, room: Rect, layer: &HeatLayer) {
    let bar = room.shrink2(vec2(4.5 * GAP, (room.height() - 1.25 * GAP) / 2.0));
    gradient(
        ui,
        [bar.right_top(), bar.right_bottom()],
        [bar.left_top(), bar.left_bottom()],
    );
    let [high, _, low] = layer.legend();
    write(ui, room.left_center(), Align2::LEFT_CENTER, &low);
    write(ui, room.right_center(), Align2::RIGHT_CENTER, &high);
}

fn legend(ui: &Ui, board: Rect, layer: &HeatLayer) {
    let bar = Rect::from_center_size(
        board.right_center() + vec2(1.25 * GAP, 0.0),
        vec2(GAP, board.height() * 0.375),
    );
    gradient(
        ui,
        [bar.left_top(), bar.right_top()],
        [bar.left_bottom(), bar.right_bottom()],
    );
    if layer.unit == Unit::Pawns {
        write(
            ui,
            bar.left_bottom() + vec2(0.0, GAP),
            Align2::LEFT_TOP,
            tr!(board_legend_pawns),
        );
    }
    for (mark, y) in layer.legend().iter().zip([
        bar.top() + GAP / 2.0,
        bar.center().y,
        bar.bottom() - GAP / 2.0,
    ]) {
        write(
            ui,
            pos2(bar.right() + GAP / 2.0, y),
            Align2::LEFT_CENTER,
            mark,
        );
    }
}
