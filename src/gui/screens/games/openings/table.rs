//! The explorer's table of moves.

use bevy_egui::egui::{
    Align2, Color32, Rect, ScrollArea, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType,
    pos2, vec2,
};

use crate::chess::{Board, notation};
use crate::gui::screens::games::Games;
use crate::gui::theme::{Face, GAP, Palette, RADIUS, ROW};
use crate::gui::widgets::{self, Icon};
use crate::language::moves;
use crate::model::games::ExplorerRow;
use crate::model::openings::Openings;
use crate::text::words;

/// Where the columns end, as shares of the width: the user's games, their score, people, and the Master.
const ENDS: [f32; 4] = [0.36, 0.49, 0.78, 0.98];
const RATINGS: [u16; 11] = [
    400, 600, 800, 1000, 1200, 1400, 1600, 1800, 2000, 2200, 2400,
];

pub fn show(ui: &mut Ui, games: &mut Games, openings: &mut Openings, bottom: f32) {
    let side = games.explorer.side;
    let game = games.explorer.game();
    widgets::list_card(ui, bottom, |ui, height| {
        headings(ui, games, openings.level());
        let best = games.explorer.masters_choice();
        let rows = games.explorer.rows(openings.of(side));
        let area = ScrollArea::vertical()
            .id_salt(("moves", game.checksum()))
            .auto_shrink(false);
        area.max_height(height - ROW)
            .min_scrolled_height(height - ROW)
            .show(ui, |ui| {
                for entry in rows {
                    match row(ui, game.board(), &entry, best == Some(entry.mv)) {
                        [_, true] if entry.is_prepared => {
                            openings.change(side, |lines| lines.remove(game.board(), entry.mv))
                        }
                        [_, true] => openings.change(side, |lines| {
                            lines.add_line(&game);
                            lines.add(game.board(), entry.mv);
                        }),
                        [true, _] => {
                            games.explorer.play(entry.mv);
                            games.input.put_back();
                        }
                        _ => {}
                    }
                }
            });
    });
}

fn write(ui: &Ui, row: Rect, column: usize, text: &str, face: Face, color: Color32) {
    let at = pos2(row.left() + ENDS[column] * row.width(), row.center().y);
    ui.painter()
        .text(at, Align2::RIGHT_CENTER, text, face.font(), color);
}

fn headings(ui: &mut Ui, games: &mut Games, level: u16) {
    let muted = Palette::of(ui).muted;
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), ROW));
    ui.painter().text(
        row.left_center() + vec2(GAP / 2.0, 0.0),
        Align2::LEFT_CENTER,
        tr!(openings_column_lines),
        Face::Tiny.font(),
        muted,
    );
    for (column, heading) in [
        (0, tr!(openings_column_games)),
        (1, tr!(openings_column_score)),
        (3, tr!(openings_column_master)),
    ] {
        write(ui, row, column, heading, Face::Tiny, muted);
    }
    let masters = row.with_min_x(row.left() + ENDS[2] * row.width() + 2.0 * GAP);
    ui.interact(masters, ui.id().with("master"), Sense::hover())
        .on_hover_text(tr!(openings_master_tip));
    let rating = games.explorer.people.rating;
    let text = tr!(openings_column_people, rating);
    let [left, right] = [1, 2].map(|column| row.left() + ENDS[column] * row.width());
    let cell = row.with_min_x(left + GAP).with_max_x(right + 2.0 * GAP);
    let response = ui.interact(cell, ui.id().with("people"), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::ComboBox, true, &text));
    let ink = if response.hovered() {
        Palette::of(ui).text
    } else {
        muted
    };
    write(ui, row, 2, &text, Face::Tiny, ink);
    Icon::Down.paint(ui, pos2(right + GAP, row.center().y), ink);
    widgets::paint_focus(ui, &response);
    let tip = tr!(openings_people_tip, rating);
    widgets::menu(&response.on_hover_text(tip), 28.0 * GAP, |ui| {
        let mut ratings = Vec::from_iter(RATINGS.into_iter().chain([level]));
        ratings.sort();
        ratings.dedup();
        for choice in ratings {
            let name = if choice == level {
                tr!(openings_people_like_you, rating = choice)
            } else {
                tr!(openings_people, rating = choice)
            };
            if widgets::menu_item(ui, choice == rating, &name, "") {
                games.explorer.people.rating = choice;
                games.has_chosen_people = choice != level;
            }
        }
    });
}

/// Returns whether the row was clicked, and whether its box was.
fn row(ui: &mut Ui, board: &Board, entry: &ExplorerRow, is_best: bool) -> [bool; 2] {
    let palette = Palette::of(ui);
    let san = notation::san(board, entry.mv);
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), ROW + GAP / 2.0), Sense::click());
    response.widget_info(|| {
        WidgetInfo::labeled(WidgetType::Button, true, tr!(openings_play_move, san))
    });
    if response.contains_pointer() || response.has_focus() {
        ui.painter().rect_filled(rect, RADIUS, palette.hover);
    }
    let tick = ui.interact(
        rect.with_max_x(rect.left() + 3.5 * GAP),
        response.id.with("tick"),
        Sense::click(),
    );
    let tip = if entry.is_prepared {
        tr!(openings_untick_tip, san)
    } else {
        tr!(openings_tick_tip, san)
    };
    tick.widget_info(|| WidgetInfo::selected(WidgetType::Checkbox, true, entry.is_prepared, &tip));
    let square = Rect::from_center_size(tick.rect.center(), Vec2::splat(2.0 * GAP));
    if entry.is_prepared {
        ui.painter().rect_filled(square, 3, palette.success);
        Icon::Tick.paint(ui, square.center(), palette.on_accent);
    } else {
        let color = if tick.hovered() {
            palette.text
        } else {
            palette.neutral
        };
        ui.painter()
            .rect_stroke(square, 3, Stroke::new(1.0, color), StrokeKind::Inside);
    }
    widgets::paint_focus(ui, &tick);
    ui.painter().text(
        rect.left_center() + vec2(4.0 * GAP, 0.0),
        Align2::LEFT_CENTER,
        moves::shown(&san),
        Face::Strong.font(),
        palette.text,
    );
    if entry.own.games() > 0 {
        write(
            ui,
            rect,
            0,
            &words::count(entry.own.games() as u64),
            Face::Button,
            palette.text,
        );
        write(
            ui,
            rect,
            1,
            &tr!(per_cent, figure = entry.own.score()),
            Face::Button,
            palette.text,
        );
    }
    if let Some(share) = entry.people {
        write(
            ui,
            rect,
            2,
            &words::percentage(share),
            Face::Button,
            palette.muted,
        );
    }
    if let Some(score) = entry.score {
        write(
            ui,
            rect,
            3,
            &score.brief(),
            Face::Button,
            if is_best {
                palette.success
            } else {
                palette.muted
            },
        );
    }
    [response.clicked(), tick.on_hover_text(tip).clicked()]
}
