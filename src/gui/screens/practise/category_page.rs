//! The page with all the items of one category.

use bevy_egui::egui::UiBuilder;
use bevy_egui::egui::{Align, Frame, Layout, Margin, Rect, Ui, vec2};

use super::categories::Category;
use super::tile::caption;
use super::{MARGIN, PracticeScreen};
use crate::gui::shell::{FileDialog, UserFiles};
use crate::gui::theme::{CARD_RADIUS, Face, GAP, Palette, ROW};
use crate::gui::widgets::{self, Button};
use crate::store::BoardColours;

const BOARD: f32 = 18.0 * GAP;
const TILE_WIDTH: f32 = BOARD + GAP;
const LEAST_PITCH: f32 = BOARD + 2.0 * GAP;

pub fn show(
    ui: &mut Ui,
    category: &dyn Category,
    practise: &mut PracticeScreen,
    colours: BoardColours,
    files: &UserFiles,
    file_dialog: &mut FileDialog,
) {
    if Button::new(tr!(practise_back), tr!(practise_back_tip))
        .bare()
        .clicked(ui)
    {
        practise.category = None;
    }
    ui.add_space(GAP);
    let frame = Frame::new()
        .fill(Palette::of(ui).panel)
        .corner_radius(CARD_RADIUS);
    frame
        .inner_margin(Margin {
            top: 0,
            ..Margin::same(MARGIN as i8)
        })
        .show(ui, |ui| {
            header(ui, category, practise);
            ui.allocate_space(vec2(ui.available_width(), 10.0 * GAP));
            grid(ui, category, practise, colours);
            category.footer(ui, practise, files, file_dialog);
        });
}

fn grid(
    ui: &mut Ui,
    category: &dyn Category,
    practise: &mut PracticeScreen,
    colours: BoardColours,
) {
    let items = category.items(practise);
    let mut chosen = None;
    let columns = ((ui.available_width() - BOARD) / LEAST_PITCH).max(1.0) as usize + 1;
    let tile = vec2(TILE_WIDTH, BOARD + caption(TILE_WIDTH));
    let pitch = vec2(
        ((ui.available_width() - BOARD) / (columns - 1) as f32).floor(),
        tile.y + 2.0 * GAP,
    );
    let (_, all) = ui.allocate_space(vec2(
        ui.available_width(),
        items.len().div_ceil(columns) as f32 * pitch.y,
    ));
    for (index, item) in items.iter().enumerate() {
        let corner = all.min + pitch * vec2((index % columns) as f32, (index / columns) as f32);
        let rect = Rect::from_min_size(corner, tile);
        if ui.is_rect_visible(rect) && item.tile(practise).show(ui, rect, colours) {
            chosen = Some(item.beginning(practise));
        }
    }
    drop(items);
    if let Some((course, exercise)) = chosen {
        practise.begin(course, exercise);
    }
}

/// Draws a category's name, and how far the user has got with it.
pub fn header(ui: &mut Ui, category: &dyn Category, practise: &PracticeScreen) {
    let palette = Palette::of(ui);
    let room = ui.max_rect();
    let [first, second] = [2.0, 4.75]
        .map(|top| Rect::from_min_size(room.min + vec2(0.0, top * GAP), vec2(room.width(), ROW)));
    let line =
        |ui: &mut Ui, rect, layout| ui.new_child(UiBuilder::new().max_rect(rect).layout(layout));
    let from_left = Layout::left_to_right(Align::Center);
    let from_right = Layout::right_to_left(Align::Center);
    category.standing(
        &mut [first, second].map(|rect| line(ui, rect, from_right)),
        practise,
    );
    let title = &mut line(ui, first, from_left);
    widgets::label(title, category.title(), Face::Title, palette.text);
    if let due @ 1.. = category.due(practise) {
        let galley = widgets::one_line(
            ui,
            &tr!(practise_due, due),
            Face::Heading,
            palette.text,
            room.width(),
        );
        let (_, pill) = title.allocate_space(vec2(galley.size().x + 2.0 * GAP, 2.5 * GAP));
        ui.painter().rect_filled(pill, u8::MAX, palette.selection);
        ui.painter()
            .galley(pill.center() - galley.size() / 2.0, galley, palette.text);
    }
    let subtitle = category.subtitle(practise);
    widgets::muted(&mut line(ui, second, from_left), subtitle);
}
