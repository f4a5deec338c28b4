//! The bar beside the board that shows who the last AI to move thinks is winning.

use bevy_egui::egui::{Id, Rect, Sense, Stroke, StrokeKind, Ui, vec2};

use crate::ai::eval::{Centipawns, sign};
use crate::ai::search::{Report, Score};
use crate::chess::Position;
use crate::game::LiveGame;
use crate::gui::board::BoardFrame;
use crate::gui::theme::{GAP, Palette, board};

/// White's lead as judged by the AI that moved at `ply`.
pub fn lead(live: &LiveGame, ply: usize) -> Option<Centipawns> {
    let position = live.game().position_at(ply);
    Some(sign(position.mover()) * live.thought(ply)?.report.score?.lead(position.board()))
}

/// The score of a search of `position`, in pawns from White's view, whatever the player's own unit.
pub fn figure(position: &Position, report: &Report) -> Option<String> {
    let score = match report.score? {
        ratio @ Score::Ratio(_) => Score::Cp(ratio.lead(position.board())),
        score => score,
    };
    Some(score.for_white(position.mover()).whites_figure())
}

/// Returns White's advantage from -1 (lost) to 1 (won). The scale flattens out, because the first few pawns of a
/// lead matter most to the result.
fn advantage(live: &LiveGame, ply: usize) -> Option<f32> {
    Some((lead(live, ply)? as f32 / 600.0).tanh())
}

pub fn show(ui: &Ui, frame: BoardFrame, live: &LiveGame) {
    let latest = (0..live.viewed_ply())
        .rev()
        .find_map(|ply| advantage(live, ply));
    let result = if !live.is_viewing_past() {
        live.outcome()
            .map(|outcome| outcome.winner.map_or(0, sign) as f32)
    } else {
        None
    };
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
        .on_hover_text(tr!(board_evaluation_bar_tip));
}
