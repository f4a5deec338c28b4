//! The table of the user's games, with its search box.

use bevy::prelude::ResMut;
use bevy_egui::egui::{
    Align, Color32, Layout, Rect, ScrollArea, Sense, Ui, UiBuilder, WidgetInfo, WidgetType, pos2,
    vec2,
};

use super::{Games, header};
use crate::chess::names;
use crate::gui::shell::Surface;
use crate::gui::theme::{CONTROL, Face, GAP, Palette, RADIUS, ROW};
use crate::gui::widgets::{self, Button, Icon};
use crate::model::games::insights::GameResults;
use crate::model::games::{Column, Fate, Group, MyGames, Summary};
use crate::review::{Grade, Label, Praise};
use crate::text::words;

enum Width {
    /// In gaps.
    Fixed(f32),
    /// Of the room that the fixed columns leave.
    Share(f32),
}

const COLUMNS: [(Column, Width); 10] = [
    (Column::Result, Width::Fixed(11.0)),
    (Column::Side, Width::Fixed(8.0)),
    (Column::Rating, Width::Fixed(6.0)),
    (Column::Opponent, Width::Share(0.36)),
    (Column::OpponentsRating, Width::Fixed(7.5)),
    (Column::Opening, Width::Share(0.64)),
    (Column::Speed, Width::Fixed(8.5)),
    (Column::Moves, Width::Fixed(7.5)),
    (Column::Accuracy, Width::Fixed(9.0)),
    (Column::Date, Width::Fixed(12.0)),
];

fn heading_of(column: Column) -> &'static str {
    match column {
        Column::Result => tr!(games_column_result),
        Column::Side => tr!(games_column_side),
        Column::Rating => tr!(games_column_own_rating),
        Column::Opponent => tr!(games_column_opponent),
        Column::OpponentsRating => tr!(games_column_rating),
        Column::Opening => tr!(games_column_opening),
        Column::Speed => tr!(games_column_speed),
        Column::Moves => tr!(games_column_moves),
        Column::Accuracy => tr!(games_column_accuracy),
        Column::Date => tr!(games_column_date),
    }
}

pub fn show(surface: Surface, mut games: ResMut<Games>) {
    let window = &mut surface.page("games list");
    let room = header::page_room(window.max_rect().size());
    let ui = &mut window.new_child(UiBuilder::new().max_rect(room));
    ui.add_space(GAP);
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), CONTROL),
        Layout::left_to_right(Align::Center),
        |ui| {
            ui.set_min_height(CONTROL);
            if let Some(group) = &games.group
                && Button::new(
                    &format!("{}  ×", words::shortened(&group.label(), 60)),
                    tr!(games_group_tip),
                )
                .chip()
                .accented(true)
                .clicked(ui)
            {
                games.list(None);
            }
            let hint = tr!(games_search_hint);
            if widgets::text_box_as(ui, "search of games".into(), &mut games.search, hint).changed()
            {
                games.narrow();
            }
        },
    );
    news(ui, &mut games);
    widgets::list_card(ui, room.bottom() - 2.0 * GAP, |ui, height| {
        table(ui, &mut games, height)
    });
}

fn tally(games: &MyGames) -> String {
    let all = games.games.len();
    let listed = match games.matches.len() {
        shown if shown == all => tr!(games_count, games = all),
        shown => tr!(games_count_of, shown, games = all),
    };
    let GameResults { won, drawn, lost } = games.results;
    match games.results.games() {
        0 => listed,
        _ => tr!(
            games_tally,
            listed,
            won,
            drawn,
            lost,
            score = games.results.score()
        ),
    }
}

fn news(ui: &mut Ui, games: &mut MyGames) {
    // The row is always there, so that deleting a game does not move the next one from under the pointer.
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), ROW),
        Layout::right_to_left(Align::Center),
        |ui| {
            ui.set_min_height(ROW);
            if let Some([done, all]) = games.importing {
                return widgets::progress_bar(ui, done as f32 / all as f32);
            }
            widgets::label(ui, tally(games), Face::Small, Palette::of(ui).text);
            if games.can_undo()
                && Button::new(tr!(common_undo), tr!(games_undo_tip))
                    .bare()
                    .accented(true)
                    .clicked(ui)
            {
                games.undo();
            }
            let text = match (&games.group, &games.news) {
                (Some(Group::Topic(_)), _) => tr!(games_click_for_mistake),
                (_, Some(news)) => news,
                _ if games.games.is_empty() => "",
                _ => tr!(games_click_to_open),
            };
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                widgets::announce(&widgets::muted(ui, text))
            });
        },
    );
}

/// The cell of each column in a row. The end of the row is left for the bin.
fn cells(row: Rect) -> [Rect; COLUMNS.len()] {
    let fixed = |width: &Width| {
        if let Width::Fixed(gaps) = width {
            gaps * GAP
        } else {
            0.0
        }
    };
    let spare =
        row.width() - 5.0 * GAP - COLUMNS.iter().map(|(_, width)| fixed(width)).sum::<f32>();
    let mut right = row.left() + GAP;
    COLUMNS.map(|(_, width)| {
        let left = right;
        right += if let Width::Share(share) = width {
            (share * spare).round()
        } else {
            fixed(&width)
        };
        row.with_min_x(left).with_max_x(right)
    })
}

/// Returns where the text ends.
fn paint_cell(ui: &Ui, cell: Rect, text: &str, face: Face, color: Color32) -> f32 {
    let galley = widgets::fitted(ui, text, face, color, cell.width() - GAP / 2.0);
    let size = galley.size();
    ui.painter().galley(
        pos2(cell.left(), cell.center().y - size.y / 2.0),
        galley,
        color,
    );
    cell.left() + size.x
}

fn headings(ui: &mut Ui, games: &mut MyGames) {
    let palette = Palette::of(ui);
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), ROW));
    for ((column, _), cell) in COLUMNS.into_iter().zip(cells(row)) {
        let heading = heading_of(column);
        let response = ui.interact(
            cell,
            ui.id().with(("heading", column as u8)),
            Sense::click(),
        );
        response.widget_info(|| {
            WidgetInfo::labeled(
                WidgetType::Button,
                true,
                tr!(games_sort_by, column = heading),
            )
        });
        let is_chosen = games.order.column == column;
        let color = if is_chosen || response.hovered() {
            palette.text
        } else {
            palette.muted
        };
        let end = paint_cell(ui, cell, heading, Face::Tiny, color);
        if is_chosen {
            let icon = if games.order.is_descending {
                Icon::Down
            } else {
                Icon::Up
            };
            icon.paint(ui, pos2(end + GAP, cell.center().y), color);
        }
        widgets::paint_focus(ui, &response);
        if response.clicked() {
            games.sort_by(column);
        }
    }
}

fn table(ui: &mut Ui, games: &mut MyGames, height: f32) {
    if games.matches.is_empty() && !games.is_listing() {
        let text = match (games.games.is_empty(), games.search.trim()) {
            (true, _) => tr!(games_none_yet),
            (false, "") => tr!(games_none_in_group),
            (false, _) => tr!(games_none_found),
        };
        ui.add_space(4.0 * GAP);
        ui.vertical_centered(|ui| widgets::muted(ui, text));
        return;
    }
    headings(ui, games);
    let mut opened = None;
    let mut deleted = None;
    let area = ScrollArea::vertical()
        .id_salt((
            games.order.column as u8,
            games.order.is_descending,
            games.group.as_ref().map(Group::label),
        ))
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

fn cell_of(game: &Summary, column: Column, palette: &Palette) -> (String, Color32) {
    let rating = |rating: Option<u16>| rating.map(|rating| rating.to_string()).unwrap_or_default();
    let fate = match game.fate {
        Fate::Won => palette.grades[Grade::Praised(Praise::Best).index()],
        Fate::Lost | Fate::Unreadable => palette.grades[Grade::Faulted(Label::Blunder).index()],
        Fate::Unfinished => palette.accent,
        Fate::Drawn | Fate::WhiteWon | Fate::BlackWon => palette.text,
    };
    match column {
        Column::Result => (game.fate.name().into(), fate),
        Column::Side => (
            game.side.map_or("", names::side_label).into(),
            palette.muted,
        ),
        Column::Rating => (rating(game.ratings[0]), palette.muted),
        Column::Opponent => (game.shown_opponent(), palette.text),
        Column::OpponentsRating => (rating(game.ratings[1]), palette.muted),
        Column::Opening => (words::opening(game.opening_name()), palette.muted),
        Column::Speed => (
            game.speed.map_or("", |speed| speed.name()).into(),
            palette.muted,
        ),
        Column::Moves => (game.moves().to_string(), palette.muted),
        Column::Accuracy => (game.accuracy_text(), palette.text),
        Column::Date => (words::date(&game.date), palette.muted),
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
            format!(
                "{}, {}, {}",
                game.fate.name(),
                game.shown_opponent(),
                words::opening(&game.opening)
            ),
        )
    });
    if response.contains_pointer() || response.has_focus() {
        ui.painter().rect_filled(rect, RADIUS, palette.hover);
    }
    for ((column, _), cell) in COLUMNS.into_iter().zip(cells(rect)) {
        let (text, color) = cell_of(game, column, palette);
        paint_cell(ui, cell, &text, Face::Button, color);
    }
    let corner = UiBuilder::new()
        .max_rect(rect.shrink2(vec2(GAP / 2.0, 0.0)))
        .layout(Layout::right_to_left(Align::Center));
    let tip = if game.bookmark.is_none() {
        tr!(games_delete_tip)
    } else {
        tr!(games_cannot_delete_tip)
    };
    [
        response.clicked(),
        Button::icon(Icon::Bin, tip)
            .enabled(game.bookmark.is_none())
            .clicked(&mut ui.new_child(corner)),
    ]
}
