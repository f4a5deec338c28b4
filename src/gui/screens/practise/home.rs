//! The home page: what is due today, and a card for each kind of practice.

use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::{
    Align2, Rect, ScrollArea, Sense, Stroke, StrokeKind, Ui, UiBuilder, Vec2, WidgetInfo,
    WidgetType, pos2, vec2,
};

use super::categories::{self, Category};
use super::tile::caption;
use super::{MARGIN, PracticeScreen, category_page, today};
use crate::gui::shell::{FileDialog, Surface, UserFiles, UserSettings};
use crate::gui::theme::{CARD_RADIUS, Face, GAP, Palette, TOP_BAR};
use crate::gui::widgets::{self, Icon};
use crate::store::BoardColours;

const WIDEST: f32 = 144.0 * GAP;

const BETWEEN_CARDS: f32 = 2.0 * GAP;
const CARD_HEADER: f32 = 9.0 * GAP;
const ALL_WIDTH: f32 = 6.0 * GAP;
const TILES: usize = 3;

pub fn show(
    surface: Surface,
    mut practise: ResMut<PracticeScreen>,
    settings: Res<UserSettings>,
    files: Res<UserFiles>,
    mut file_dialog: ResMut<FileDialog>,
) {
    let mut window = surface.page("practise");
    let page = window.max_rect().with_min_y(TOP_BAR);
    // The page has no side panel, so it covers that.
    window
        .painter()
        .rect_filled(page, 0, Palette::of(&window).background);
    let ui = &mut window.new_child(UiBuilder::new().max_rect(page));
    let before = (practise.category, practise.exercise.is_some());
    ScrollArea::vertical()
        .id_salt(practise.category)
        .auto_shrink(false)
        .show(ui, |ui| {
            let side = ((page.width() - WIDEST) / 2.0).max(BETWEEN_CARDS).round();
            let room = ui.max_rect().shrink2(vec2(side, 0.0));
            ui.scope_builder(UiBuilder::new().max_rect(room), |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.add_space(MARGIN);
                match practise.category {
                    Some(category) => category_page::show(
                        ui,
                        categories::ALL[category],
                        &mut practise,
                        settings.board,
                        &files,
                        &mut file_dialog,
                    ),
                    None => cards(ui, &mut practise, settings.board),
                }
                ui.add_space(MARGIN);
            });
        });
    if before != (practise.category, practise.exercise.is_some()) {
        ui.ctx().request_repaint();
    }
}

fn cards(ui: &mut Ui, practise: &mut PracticeScreen, colours: BoardColours) {
    today::show(ui, practise);
    let width = ((ui.available_width() - BETWEEN_CARDS) / 2.0).floor();
    let pitch = ((width - 2.0 * MARGIN - ALL_WIDTH + GAP) / TILES as f32).floor();
    let side = ((0.8 * pitch + GAP / 2.0) / GAP).floor() * GAP;
    let offered: Vec<usize> = (0..categories::ALL.len())
        .filter(|&index| categories::ALL[index].is_offered(practise))
        .collect();
    for pair in offered.chunks(2) {
        ui.add_space(BETWEEN_CARDS);
        let (_, row) = ui.allocate_space(vec2(
            ui.available_width(),
            CARD_HEADER + side + caption(pitch - GAP) + 1.5 * GAP,
        ));
        for (&index, rect) in pair.iter().zip([
            row.with_max_x(row.left() + width),
            row.with_min_x(row.right() - width),
        ]) {
            ui.painter()
                .rect_filled(rect, CARD_RADIUS, Palette::of(ui).panel);
            let ui = &mut ui.new_child(
                UiBuilder::new()
                    .id_salt(index)
                    .max_rect(rect.shrink2(vec2(MARGIN, 0.0))),
            );
            category_page::header(ui, categories::ALL[index], practise);
            let corner = pos2(ui.max_rect().left(), rect.top() + CARD_HEADER);
            tiles(
                ui,
                index,
                practise,
                Rect::from_min_size(corner, vec2(pitch, side)),
                colours,
            );
        }
    }
}

/// Draws the items that come next, and the button for all of them. `first` has the first tile's pitch and its board's height.
fn tiles(
    ui: &mut Ui,
    index: usize,
    practise: &mut PracticeScreen,
    first: Rect,
    colours: BoardColours,
) {
    let category = categories::ALL[index];
    let items = category.items(practise);
    let mut chosen = None;
    if items.is_empty() {
        let room = first.with_max_x(ui.max_rect().right());
        ui.painter().rect_stroke(
            room,
            CARD_RADIUS,
            Stroke::new(1.0, Palette::of(ui).outline),
            StrokeKind::Inside,
        );
        widgets::centred(ui, room, category.when_empty(), Face::Small);
        return;
    }
    let next = items
        .iter()
        .position(|item| !item.is_finished(practise))
        .unwrap_or(0);
    let start = next
        .saturating_sub(1)
        .min(items.len().saturating_sub(TILES));
    for (place, item) in items[start..].iter().take(TILES).enumerate() {
        let rect = Rect::from_min_size(
            first.min + vec2(place as f32 * first.width(), 0.0),
            first.size() + vec2(-GAP, caption(first.width() - GAP)),
        );
        if item.tile(practise).show(ui, rect, colours) {
            chosen = Some(item.beginning(practise));
        }
    }
    drop(items);
    if let Some((course, exercise)) = chosen {
        practise.begin(course, exercise);
    }
    if all_button(
        ui,
        category,
        first
            .with_min_x(ui.max_rect().right() - ALL_WIDTH)
            .with_max_x(ui.max_rect().right()),
    ) {
        practise.category = Some(index);
    }
}

fn all_button(ui: &Ui, category: &dyn Category, rect: Rect) -> bool {
    let palette = Palette::of(ui);
    let response = ui.interact(rect, ui.id().with("all"), Sense::click());
    response.widget_info(|| {
        WidgetInfo::labeled(
            WidgetType::Button,
            true,
            tr!(practise_all_of, category = category.title()),
        )
    });
    let fill = if response.hovered() {
        palette.hover
    } else {
        palette.card
    };
    ui.painter().rect(
        rect,
        CARD_RADIUS,
        fill,
        Stroke::new(1.0, palette.outline),
        StrokeKind::Inside,
    );
    Icon::Next.paint(ui, rect.center() - Vec2::Y * 1.25 * GAP, palette.text);
    ui.painter().text(
        rect.center() + Vec2::Y * 1.5 * GAP,
        Align2::CENTER_CENTER,
        tr!(practise_all),
        Face::Small.font(),
        palette.muted,
    );
    widgets::paint_focus(ui, &response);
    response.clicked()
}
