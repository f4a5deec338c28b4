//! Who the AIs think is winning: the evaluation bar, and the graph of a whole game.

use bevy_egui::egui::{Align2, Id, Pos2, Rect, Sense, Shape, Stroke, StrokeKind, Ui, pos2, vec2};

use super::{numbered_move, score_figure, side_name};
use crate::chess::Color;
use crate::ai::eval::sign;
use crate::gui::layout::BoardFrame;
use crate::gui::theme::{CARD_RADIUS, Face, GAP, Palette, ROW, board};
use crate::gui::widgets;
use crate::session::game::{LiveGame, Thought};

/// The graph is at least this many half-moves wide, so that a young game does not fill it.
const NARROWEST_GRAPH: usize = 40;

/// From -1, Black has won, to 1. The first pawns count most, as they do for the result.
fn advantage(live: &LiveGame, ply: usize, thought: &Thought) -> Option<f32> {
    let position = live.game().position_at(ply);
    let lead = sign(position.mover()) * thought.report.score?.lead(position.board());
    Some((lead as f32 / 600.0).tanh())
}

pub fn bar(ui: &Ui, frame: BoardFrame, live: &LiveGame) {
    let latest = (0..live.viewed_ply())
        .rev()
        .find_map(|ply| advantage(live, ply, live.thought(ply)?));
    let result = live
        .outcome()
        .filter(|_| !live.is_viewing_past())
        .map(|outcome| outcome.winner.map_or(0, sign) as f32);
    let target = result.or(latest).unwrap_or(0.0);
    let shown = ui.ctx().animate_value_with_time(
        Id::new("evaluation bar"),
        target,
        if ui.style().animation_time > 0.0 {
            board::SLIDE.min(live.pace).as_secs_f32()
        } else {
            0.0
        },
    );
    let rect = Rect::from_min_size(
        frame.rect.min - vec2(4.5 * GAP, 0.0),
        vec2(1.5 * GAP, frame.rect.height()),
    );
    let divide = rect.center().y - sign(frame.orientation) as f32 * shown * rect.height() / 2.0;
    for (side, part) in [
        (!frame.orientation, rect.with_max_y(divide)),
        (frame.orientation, rect.with_min_y(divide)),
    ] {
        ui.painter()
            .with_clip_rect(part)
            .rect_filled(rect, 3, board::SIDES[side as usize]);
    }
    ui.painter().rect_stroke(
        rect,
        3,
        Stroke::new(1.0, Palette::of(ui).outline),
        StrokeKind::Outside,
    );
    ui.painter().hline(
        rect.x_range(),
        rect.center().y,
        Stroke::new(1.0, Palette::of(ui).muted),
    );
    ui.interact(rect, Id::new("evaluation bar"), Sense::hover())
        .on_hover_text("Who the last AI to move thinks is winning");
}

/// `first` is the side drawn in the accent colour. Returns the ply that was clicked.
pub fn graph(ui: &mut Ui, live: &LiveGame, first: Color, height: f32) -> Option<usize> {
    let (palette, game) = (Palette::of(ui), live.game());
    widgets::heading(ui, "WHO EACH THINKS IS WINNING");
    let (card, response) = ui.allocate_exact_size(
        vec2(ui.available_width(), height),
        Sense::CLICK | Sense::DRAG,
    );
    let (painter, plot) = (
        ui.painter(),
        card.shrink(1.5 * GAP)
            .with_max_y(card.bottom() - ROW - GAP / 2.0),
    );
    painter.rect_filled(card, CARD_RADIUS, palette.card);
    painter.hline(
        plot.x_range(),
        plot.center().y,
        Stroke::new(1.0, palette.outline),
    );
    for (text, corner, anchor) in [
        ("White", plot.left_top(), Align2::LEFT_TOP),
        ("Black", plot.left_bottom(), Align2::LEFT_BOTTOM),
    ] {
        painter.text(corner, anchor, text, Face::Tiny.font(), palette.muted);
    }
    let step = plot.width() / game.len().max(NARROWEST_GRAPH) as f32;
    let x = |ply: usize| plot.left() + step * ply as f32;
    if live.is_viewing_past() {
        painter.vline(
            x(live.viewed_ply()),
            plot.y_range(),
            Stroke::new(1.0, palette.muted),
        );
    }

    let mut key = pos2(plot.left(), card.bottom() - 2.0 * GAP);
    for (side, color) in [(first, palette.accent), (!first, palette.rival)] {
        let own_plies = (0..game.len()).filter(|&ply| game.position_at(ply).mover() == side);
        let point = |ply| {
            Some(pos2(
                x(ply + 1),
                plot.center().y - advantage(live, ply, live.thought(ply)?)? * plot.height() / 2.0,
            ))
        };
        let draw = |points: &[Pos2], stroke| match side == first {
            true => _ = painter.line(points.into(), stroke),
            false => painter.extend(Shape::dashed_line(points, stroke, 4.5, 3.0)),
        };
        draw(
            &own_plies.filter_map(point).collect::<Vec<_>>(),
            Stroke::new(1.8, color),
        );
        draw(&[key, key + vec2(1.5 * GAP, 0.0)], Stroke::new(2.5, color));
        let name = widgets::one_line(
            ui,
            &side_name(live, side),
            Face::Tiny,
            palette.muted,
            plot.width() / 2.0 - 4.0 * GAP,
        );
        painter.galley(
            key + vec2(2.0 * GAP, -name.size().y / 2.0),
            name.clone(),
            palette.muted,
        );
        key.x += name.size().x + 4.0 * GAP;
    }

    let ply_at =
        |pointer_x: f32| (((pointer_x - plot.left()) / step).round() as usize).min(game.len());
    let clicked = response
        .interact_pointer_pos()
        .map(|pointer| ply_at(pointer.x));
    if let Some(ply) = response
        .hover_pos()
        .and_then(|pointer| ply_at(pointer.x).checked_sub(1))
    {
        let score = live
            .thought(ply)
            .and_then(|thought| thought.report.score)
            .map(score_figure)
            .unwrap_or_default();
        painter.vline(
            x(ply + 1),
            plot.y_range(),
            Stroke::new(1.0, palette.outline),
        );
        response.on_hover_text_at_pointer(format!("{}   {score}", numbered_move(game, ply)));
    }
    clicked
}
