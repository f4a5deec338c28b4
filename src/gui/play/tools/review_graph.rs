//! White's winning chances through a reviewed game, with a mark at each fault.

use bevy_egui::egui::{
    Align2, Mesh, Pos2, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, pos2, vec2,
};

use crate::gui::game::numbered_move;
use crate::gui::theme::{Face, GAP, Palette, board::SIDES};
use crate::session::review::{Label, Review};

/// Returns the ply that was clicked.
pub fn show(ui: &mut Ui, review: &Review, viewed: usize, height: f32) -> Option<usize> {
    let (palette, length) = (Palette::of(ui), review.game.len());
    let (plot, response) = ui.allocate_exact_size(
        vec2(ui.available_width(), height),
        Sense::CLICK | Sense::DRAG,
    );
    response.widget_info(|| {
        WidgetInfo::labeled(
            WidgetType::Image,
            true,
            "White’s winning chances, move by move",
        )
    });
    let (painter, inner) = (ui.painter(), plot.shrink2(vec2(0.0, GAP / 2.0)));
    let x = |ply: usize| plot.left() + plot.width() * ply as f32 / length.max(1) as f32;
    let point = |ply| {
        Some(pos2(
            x(ply),
            inner.bottom() - inner.height() * review.chances(ply)? as f32 / 100.0,
        ))
    };
    let points: Vec<Pos2> = (0..=length).map_while(point).collect();
    painter.rect_filled(plot, 0, SIDES[1]);
    let mut white = Mesh::default();
    for (index, &point) in (0..).zip(&points) {
        [point, pos2(point.x, plot.bottom())]
            .into_iter()
            .for_each(|corner| white.colored_vertex(corner, SIDES[0]));
        if index > 0 {
            white.add_triangle(2 * index - 2, 2 * index - 1, 2 * index);
            white.add_triangle(2 * index - 1, 2 * index, 2 * index + 1);
        }
    }
    painter.add(white);
    painter.rect_stroke(
        plot,
        0,
        Stroke::new(1.0, palette.outline),
        StrokeKind::Outside,
    );
    painter.line(points.clone(), Stroke::new(1.0, SIDES[0]));
    painter.hline(
        plot.x_range(),
        plot.center().y,
        Stroke::new(1.0, palette.neutral),
    );
    painter.vline(x(viewed), plot.y_range(), Stroke::new(2.0, palette.accent));
    for (ply, &point) in points.iter().enumerate().skip(1) {
        if let Some(label) = review.verdict(ply - 1).and_then(|verdict| verdict.label()) {
            let radius = if label == Label::Blunder {
                4.5
            } else {
                2.0 + label as u8 as f32
            };
            painter.circle(point, radius, palette.rival, Stroke::new(1.0, SIDES[1]));
        }
    }
    painter.text(
        plot.left_top() + vec2(4.0, 2.0),
        Align2::LEFT_TOP,
        "Black",
        Face::Tiny.font(),
        SIDES[0].gamma_multiply(0.7),
    );
    painter.text(
        plot.left_bottom() + vec2(4.0, -2.0),
        Align2::LEFT_BOTTOM,
        "White",
        Face::Tiny.font(),
        SIDES[1],
    );

    let ply_at = |pointer: Pos2| {
        (((pointer.x - plot.left()) / plot.width() * length as f32).round() as usize).min(length)
    };
    let clicked = response.interact_pointer_pos().map(ply_at);
    if let Some((ply, chances)) = response
        .hover_pos()
        .map(ply_at)
        .and_then(|ply| Some((ply.checked_sub(1)?, review.chances(ply)?)))
    {
        response.on_hover_text_at_pointer(format!(
            "{}   White’s chances: {chances:.0} in 100",
            numbered_move(&review.game, ply)
        ));
    }
    clicked
}
