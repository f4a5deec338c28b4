//! The graph of who each AI thought was winning, through a whole game.

use bevy_egui::egui::{Align2, Sense, Shape, Stroke, Ui, WidgetInfo, WidgetType, pos2, vec2};
use egui_plot::{HLine, Line, LineStyle, VLine};

use super::evaluation_bar::advantage;
use super::numbered_move;
use crate::chess::Color;
use crate::gui::theme::{CARD_RADIUS, Face, GAP, Palette, ROW};
use crate::gui::widgets::{self, plot_label};
use crate::session::game::LiveGame;

const TITLE: &str = "WHO EACH THINKS IS WINNING";
/// The graph is at least this many half-moves wide, so that the first few moves do not fill it.
const NARROWEST: usize = 40;

/// `first` is the side that is drawn solid, in the accent colour. Returns the ply that was clicked.
pub fn show(ui: &mut Ui, live: &LiveGame, first: Color, height: f32) -> Option<usize> {
    let (palette, game) = (Palette::of(ui), live.game());
    widgets::heading(ui, TITLE);
    let (card, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    ui.painter().rect_filled(card, CARD_RADIUS, palette.card);
    let area = card
        .shrink(1.5 * GAP)
        .with_max_y(card.bottom() - ROW - GAP / 2.0);
    let sides = [
        (first, palette.accent, LineStyle::Solid),
        (!first, palette.rival, LineStyle::Dashed { length: 4.5 }),
    ];
    let ply_at = |x: f64| (x.round() as usize).min(game.len());

    let bounds = [0.0..=game.len().max(NARROWEST) as f64, -1.04..=1.04];
    let (response, pointer) = widgets::plot(ui, TITLE, area, bounds, |plot| {
        plot.hline(HLine::new("", 0.0).color(palette.neutral));
        plot.text(plot_label(
            "White",
            [0.0, 1.0],
            Align2::LEFT_TOP,
            palette.muted,
        ));
        plot.text(plot_label(
            "Black",
            [0.0, -1.0],
            Align2::LEFT_BOTTOM,
            palette.muted,
        ));
        if let Some(pointer) = plot
            .pointer_coordinate()
            .filter(|_| plot.response().hovered())
        {
            plot.vline(VLine::new("", ply_at(pointer.x) as f64).color(palette.outline));
        }
        if live.is_viewing_past() {
            plot.vline(VLine::new("", live.viewed_ply() as f64).color(palette.muted));
        }
        for (side, color, style) in sides {
            let own_plies = (0..game.len()).filter(|&ply| game.position_at(ply).mover() == side);
            let points =
                own_plies.filter_map(|ply| Some([(ply + 1) as f64, advantage(live, ply)?.into()]));
            plot.line(
                Line::new("", points.collect::<Vec<_>>())
                    .color(color)
                    .width(1.8)
                    .style(style),
            );
        }
    });
    response.widget_info(|| {
        WidgetInfo::labeled(
            WidgetType::Image,
            true,
            "Who each AI thinks is winning, move by move",
        )
    });

    // The legend is under the plot, where it hides neither line.
    let mut key = pos2(area.left(), card.bottom() - 2.0 * GAP);
    for (side, color, style) in sides {
        let (sample, stroke) = ([key, key + vec2(1.5 * GAP, 0.0)], Stroke::new(2.5, color));
        let gap = if style == LineStyle::Solid { 0.0 } else { 3.0 };
        ui.painter()
            .extend(Shape::dashed_line(&sample, stroke, 4.5, gap));
        let name = widgets::one_line(
            ui,
            &live.side_name(side),
            Face::Tiny,
            palette.muted,
            area.width() / 2.0 - 4.0 * GAP,
        );
        ui.painter().galley(
            key + vec2(2.0 * GAP, -name.size().y / 2.0),
            name.clone(),
            palette.muted,
        );
        key.x += name.size().x + 4.0 * GAP;
    }

    let (ply, is_pressed) = (ply_at(pointer?), response.interact_pointer_pos().is_some());
    if let Some(played) = ply.checked_sub(1) {
        let score = live
            .thought(played)
            .and_then(|thought| thought.report.score)
            .map(|score| {
                score
                    .for_white(game.position_at(played).mover())
                    .whites_figure()
            });
        response.on_hover_text_at_pointer(format!(
            "{}   {}",
            numbered_move(game, played),
            score.unwrap_or_default()
        ));
    }
    is_pressed.then_some(ply)
}
