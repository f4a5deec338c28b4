//! The table of the user's games, with its search box.

use bevy::prelude::ResMut;
use bevy_egui::egui::{
    Align, Color32, Frame, Layout, Rect, ScrollArea, Sense, Ui, UiBuilder, WidgetInfo, WidgetType,
    pos2, vec2,
};

use super::{Games, IMPORT};
use crate::gui::shell::{FileDialog, Surface};
use crate::gui::theme::{CONTROL, Face, GAP, PANEL_MARGIN, Palette, RADIUS, ROW};
use crate::gui::widgets::{self, Button, Icon};
use crate::model::games::{Fate, MyGames, Summary};
use crate::review::{Grade, Label, Praise};
use crate::text::words;

const HEADINGS: [&str; 6] = ["Result", "Opponent", "Opening", "Moves", "Accuracy", "Date"];

pub fn show(surface: Surface, mut games: ResMut<Games>, mut file_dialog: ResMut<FileDialog>) {
    let ui = &mut surface.main_area();
    let palette = Palette::of(ui);
    let bottom = ui.max_rect().bottom() - f32::from(PANEL_MARGIN);
    Frame::new().inner_margin(PANEL_MARGIN).show(ui, |ui| {
        let all = words::counted(games.games.len() as u64, "game");
        let count = if games.search.trim().is_empty() {
            all
        } else {
            format!("{} of {all}", words::count(games.matches.len() as u64))
        };
        widgets::ends(
            ui,
            ("Your games", Face::Display, palette.text),
            (&count, Face::Small, palette.muted),
        );
        ui.allocate_ui_with_layout(
            vec2(ui.available_width(), CONTROL),
            Layout::right_to_left(Align::Center),
            |ui| {
                if Button::new("Import…", "Add a PGN file of your games from a chess site")
                    .width(12.0 * GAP)
                    .enabled(games.importing.is_none())
                    .clicked(ui)
                {
                    file_dialog.open(IMPORT);
                }
                if widgets::text_box(
                    ui,
                    &mut games.search,
                    "Search: an opponent, an opening, won or lost…",
                )
                .changed()
                {
                    games.apply_search();
                }
            },
        );
        news(ui, &mut games);
        widgets::list_card(ui, bottom, |ui, height| table(ui, &mut games, height));
    });
}

fn news(ui: &mut Ui, games: &mut MyGames) {
    if let Some([done, all]) = games.importing {
        return widgets::progress_bar(ui, done as f32 / all as f32);
    }
    // The row is always there, so that deleting a game does not move the next one from under the pointer.
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), ROW),
        Layout::right_to_left(Align::Center),
        |ui| {
            ui.set_min_height(ROW);
            if games.can_undo()
                && Button::new("Undo", "Bring back the game that was deleted last")
                    .bare()
                    .accented(true)
                    .clicked(ui)
            {
                games.undo();
            }
            let usual = if games.games.is_empty() {
                ""
            } else {
                "Click a game to open it. An unfinished one goes on where you left it."
            };
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                widgets::announce(&widgets::muted(ui, games.news.as_deref().unwrap_or(usual)))
            });
        },
    );
}

/// Draws one row's texts in their columns. The date is left out if the table is narrow.
fn paint_cells(ui: &Ui, row: Rect, cells: [(&str, Color32); 6], face: Face) {
    let date = if row.width() > 640.0 { 12.0 * GAP } else { 0.0 };
    let spare = row.width() - 31.0 * GAP - date;
    let widths = [
        10.0 * GAP,
        0.42 * spare,
        0.58 * spare,
        7.0 * GAP,
        9.0 * GAP,
        date,
    ];
    let mut x = row.left() + GAP;
    for (index, ((text, color), width)) in cells
        .into_iter()
        .zip(widths)
        .enumerate()
        .filter(|(_, (_, width))| *width > 0.0)
    {
        let galley = widgets::one_line(ui, text, face, color, width - GAP);
        let left = if index < 3 {
            x
        } else {
            x + width - GAP - galley.size().x
        };
        ui.painter().galley(
            pos2(left, row.center().y - galley.size().y / 2.0),
            galley,
            color,
        );
        x += width;
    }
}

fn table(ui: &mut Ui, games: &mut MyGames, height: f32) {
    let palette = Palette::of(ui);
    if games.matches.is_empty() && !games.is_listing() {
        let text = match games.games.is_empty() {
            true => "A game appears here once it ends, or when you start another.",
            false => "No game has all of those words.",
        };
        ui.add_space(4.0 * GAP);
        ui.vertical_centered(|ui| widgets::muted(ui, text));
        return;
    }
    let (_, header) = ui.allocate_space(vec2(ui.available_width(), ROW));
    paint_cells(
        ui,
        header,
        HEADINGS.map(|heading| (heading, palette.muted)),
        Face::Tiny,
    );
    let mut opened = None;
    let mut deleted = None;
    let area = ScrollArea::vertical()
        .auto_shrink(false)
        .max_height(height - ROW)
        .min_scrolled_height(height - ROW);
    area.show_rows(ui, CONTROL, games.matches.len(), |ui, visible| {
        for &index in &games.matches[visible] {
            let [opens, deletes] = row(ui, &games.games[index]);
            opened = opened.or(opens.then_some(index));
            deleted = deleted.or(deletes.then_some(index));
        }
    });
    if let Some(index) = opened {
        games.open(index);
    }
    if let Some(index) = deleted {
        games.delete(index);
    }
}

/// Returns whether the row was clicked, and whether its bin was.
fn row(ui: &mut Ui, game: &Summary) -> [bool; 2] {
    let palette = Palette::of(ui);
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), CONTROL), Sense::click());
    response.widget_info(|| {
        WidgetInfo::labeled(
            WidgetType::Button,
            true,
            format!("{}, {}, {}", game.fate.name(), game.opponent, game.opening),
        )
    });
    if response.contains_pointer() || response.has_focus() {
        ui.painter().rect_filled(rect, RADIUS, palette.hover);
    }
    let color = match game.fate {
        Fate::Won => palette.grades[Grade::Praised(Praise::Best).index()],
        Fate::Lost | Fate::Unreadable => palette.grades[Grade::Faulted(Label::Blunder).index()],
        Fate::Unfinished => palette.accent,
        Fate::Drawn | Fate::WonBy(_) => palette.text,
    };
    let moves = game.moves.to_string();
    let accuracy = game.accuracy_text();
    let date = game.date.replace('.', "-");
    let cells = [
        (game.fate.name(), color),
        (&game.opponent, palette.text),
        (&game.opening, palette.muted),
        (&moves, palette.muted),
        (&accuracy, palette.text),
        (&date, palette.muted),
    ];
    paint_cells(ui, rect, cells, Face::Button);
    let corner = UiBuilder::new()
        .max_rect(rect.shrink2(vec2(GAP / 2.0, 0.0)))
        .layout(Layout::right_to_left(Align::Center));
    let tip = if game.bookmark.is_none() {
        "Delete this game"
    } else {
        "This game shares its file with others, so it cannot be deleted here"
    };
    [
        response.clicked(),
        Button::icon(Icon::Bin, tip)
            .enabled(game.bookmark.is_none())
            .clicked(&mut ui.new_child(corner)),
    ]
}
