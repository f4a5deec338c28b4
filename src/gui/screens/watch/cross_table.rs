//! The cross table: each entrant's points against each of the others.

use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::{Align2, Rect, ScrollArea, Sense, Ui, Vec2, WidgetInfo, WidgetType, vec2};

use super::{Watch, standings};
use crate::gui::shell::Egui;
use crate::gui::theme::{Face, GAP, Palette, RADIUS};
use crate::gui::widgets::{self, Button};
use crate::model::watch::EventRecord;

const NAME: f32 = 20.0 * GAP;
/// The cells shrink from the first size towards the second, so that many entrants fit.
const CELLS: [Vec2; 2] = [vec2(6.0 * GAP, 3.5 * GAP), vec2(3.25 * GAP, 2.0 * GAP)];
/// How many columns come after the opponents'.
const TOTALS: usize = 3;

pub fn show(egui: Res<Egui>, mut watch: ResMut<Watch>) {
    if !watch.shows_cross_table {
        watch.shows_cross_table = false;
        return;
    }
    let Some(runner) = watch.runner() else {
        watch.shows_cross_table = false;
        return;
    };
    let event = &runner.event;
    let window = egui.content_rect().size();
    let entrants = event.table.len() as f32;
    let fixed = NAME + TOTALS as f32 * CELLS[0].x;
    let room = window - vec2(12.0 * GAP + fixed, 28.0 * GAP);
    let size = (room / vec2(entrants, entrants + 1.0))
        .floor()
        .clamp(CELLS[1], CELLS[0]);
    let width = fixed + entrants * size.x;
    let dialog = widgets::dialog(
        &egui,
        "cross table",
        width.min(window.x - 12.0 * GAP),
        |ui| {
            widgets::label(
                ui,
                tr!(watch_cross_table),
                Face::Title,
                Palette::of(ui).text,
            );
            widgets::muted(ui, tr!(watch_cross_table_about));
            ScrollArea::both()
                .max_height(window.y - 28.0 * GAP)
                .show(ui, |ui| {
                    ui.spacing_mut().item_spacing.y = 0.0;
                    for place in 0..=event.table.len() {
                        row(ui, event, place, width, size);
                    }
                });
            Button::new(tr!(common_done), tr!(watch_close_tip))
                .accented(true)
                .clicked(ui)
        },
    );
    watch.shows_cross_table = !dialog.inner && !dialog.should_close();
}

/// Place 0 is the row of headings.
fn row(ui: &mut Ui, event: &EventRecord, place: usize, width: f32, size: Vec2) {
    let palette = Palette::of(ui);
    let (rect, _) = ui.allocate_exact_size(vec2(width, size.y), Sense::hover());
    let cell = |column: usize| {
        let totals_before = column.saturating_sub(event.table.len());
        let left =
            NAME + (column - totals_before) as f32 * size.x + totals_before as f32 * CELLS[0].x;
        let width = if column < event.table.len() {
            size.x
        } else {
            CELLS[0].x
        };
        Rect::from_min_size(rect.min + vec2(left, 0.0), vec2(width, size.y))
    };
    let write = |column, text: &str, color| {
        ui.painter().text(
            cell(column).center(),
            Align2::CENTER_CENTER,
            text,
            if size == CELLS[0] {
                Face::Small
            } else {
                Face::Tiny
            }
            .font(),
            color,
        )
    };
    let Some(own) = place.checked_sub(1).map(|index| &event.table[index]) else {
        let totals: [&str; TOTALS] = [tr!(watch_points), tr!(watch_games), tr!(watch_rating)];
        let headings = (1..=event.table.len())
            .map(|place| place.to_string())
            .chain(totals.map(String::from));
        return headings
            .enumerate()
            .for_each(|(column, heading)| _ = write(column, &heading, palette.muted));
    };
    if !ui.is_rect_visible(rect) {
        return;
    }
    let own_name = event.shown_name(own.player);
    let name = widgets::one_line(
        ui,
        &format!("{place}  {own_name}"),
        Face::Button,
        palette.text,
        NAME - GAP,
    );
    ui.painter().galley(
        rect.left_center() - vec2(0.0, name.size().y / 2.0),
        name,
        palette.text,
    );
    for (column, other) in event.table.iter().enumerate() {
        let tally = event.standings.between(own.player, other.player);
        if tally.games() > 0 {
            let lead = tally.points() as f32 / tally.games() as f32 - 0.5;
            let tint = if lead > 0.0 {
                palette.accent
            } else {
                palette.rival
            };
            ui.painter().rect_filled(
                cell(column).shrink(1.0),
                RADIUS - 3,
                palette.card.lerp_to_gamma(tint, lead.abs() * 0.8),
            );
            write(column, &standings::points(tally.points()), palette.text);
            let words = tr!(
                watch_cross_cell,
                own = own_name,
                other = event.shown_name(other.player),
                tally = tally.to_string()
            );
            let response = ui.interact(cell(column), ui.id().with((place, column)), Sense::hover());
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &words));
            response.on_hover_text(&words);
        }
    }
    let rating = if own.games > 0 {
        standings::figure(event, own.rating.elo)
    } else {
        String::new()
    };
    for (column, total) in
        (event.table.len()..).zip([standings::points(own.points), own.games.to_string(), rating])
    {
        write(column, &total, palette.text);
    }
}
