//! Several searches of one position: the move that each chose, and how many positions each needed.

use bevy_egui::egui::{CursorIcon, Rect, Sense, Ui, WidgetInfo, WidgetType, vec2};

use crate::chess::{Game, notation};
use crate::gui::theme::{Face, GAP, Palette, RADIUS};
use crate::gui::widgets;
use crate::language::moves;
use crate::model::history::Rival;
use crate::players::BuiltIn;
use crate::text::words;

/// Draws a bar for each algorithm's node count. Returns the algorithm whose bar was clicked.
pub fn show(ui: &mut Ui, rivals: &[Rival], game: &Game, shown: &BuiltIn) -> Option<BuiltIn> {
    let palette = Palette::of(ui);
    let most = rivals
        .iter()
        .flat_map(|rival| &rival.report)
        .map(|(report, _)| report.nodes)
        .max()
        .unwrap_or(1)
        .max(1);
    let mut clicked = None;
    for Rival {
        name,
        player: rival,
        report,
    } in rivals
    {
        let figure = match report {
            Some((report, true)) => format!(
                "{} · {}",
                moves::shown(&notation::san(game.board(), report.best)),
                words::count(report.nodes)
            ),
            Some((report, false)) => tr!(search_so_far, count = report.nodes),
            None => "…".into(),
        };
        let row = ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = GAP / 2.0;
            widgets::ends(
                ui,
                (name, Face::Button, palette.text),
                (&figure, Face::Small, palette.muted),
            );
            let (room, _) =
                ui.allocate_exact_size(vec2(ui.available_width(), 1.25 * GAP), Sense::hover());
            let share = report
                .as_ref()
                .map_or(0.0, |(report, _)| report.nodes as f32 / most as f32);
            let is_shown = rival == shown;
            let bar = Rect::from_min_size(
                room.min,
                vec2((room.width() * share).max(3.0), room.height()),
            );
            ui.painter().rect_filled(
                bar,
                RADIUS / 2,
                if is_shown {
                    palette.accent
                } else {
                    palette.neutral
                },
            );
        });
        let response = ui.interact(row.response.rect, ui.id().with(name), Sense::click());
        response.widget_info(|| {
            WidgetInfo::labeled(WidgetType::Button, true, tr!(search_show_tree_of, name))
        });
        widgets::paint_focus_around(ui, &response, response.rect);
        if response
            .on_hover_cursor(CursorIcon::PointingHand)
            .on_hover_text(tr!(search_show_tree))
            .clicked()
        {
            clicked = Some(rival.clone());
        }
    }
    clicked
}
