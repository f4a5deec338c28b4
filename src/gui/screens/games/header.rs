//! The row at the top of every page of Games, and the room that it leaves for the page.

use bevy::prelude::ResMut;
use bevy_egui::egui::{Align, Layout, Rect, Ui, UiBuilder, Vec2, pos2, vec2};

use super::{Games, Page};
use crate::gui::shell::Surface;
use crate::gui::theme::{CONTROL, GAP, Palette, TOP_BAR};
use crate::gui::widgets::{self, Button};
use crate::text::words;

pub const BOTTOM: f32 = TOP_BAR + 2.0 * GAP + CONTROL + GAP;
const WIDEST: f32 = 144.0 * GAP;
/// In a wider window than this, the pages grow with it.
const GROWS_FROM: f32 = 1440.0;
const RECENT: [Option<usize>; 4] = [None, Some(1000), Some(300), Some(100)];

/// The room for a page that takes the whole window.
pub fn page_room(window: Vec2) -> Rect {
    let width = WIDEST * (window.x / GROWS_FROM).max(1.0);
    let side = ((window.x - width) / 2.0).max(2.0 * GAP).round();
    Rect::from_min_max(pos2(side, BOTTOM), pos2(window.x - side, window.y))
}

pub fn show(surface: Surface, mut games: ResMut<Games>) {
    let window = &mut surface.window("games header");
    let whole = window.max_rect();
    if games.page != Page::Openings {
        // These pages have no side panel, so they cover that.
        window
            .painter()
            .rect_filled(whole.with_min_y(TOP_BAR), 0, Palette::of(window).background);
    }
    let row = page_room(whole.size())
        .with_min_y(BOTTOM - GAP - CONTROL)
        .with_max_y(BOTTOM - GAP);
    let pages = [
        (
            Page::Insights,
            tr!(games_page_insights),
            tr!(games_page_insights_tip),
        ),
        (
            Page::Openings,
            tr!(games_page_openings),
            tr!(games_page_openings_tip),
        ),
        (Page::List, tr!(games_page_list), tr!(games_page_list_tip)),
    ];
    let tabs = &mut window.new_child(
        UiBuilder::new().max_rect(Rect::from_min_size(row.min, vec2(42.0 * GAP, CONTROL))),
    );
    match widgets::segmented(tabs, games.page, &pages) {
        Some(Page::List) => games.list(None),
        Some(page) => games.page = page,
        None => {}
    }
    if games.page != Page::Openings {
        let right = UiBuilder::new()
            .max_rect(row)
            .layout(Layout::right_to_left(Align::Center));
        controls(&mut window.new_child(right), &mut games);
    }
    if window.input(|input| input.pointer.any_click() || input.keys_down.iter().len() > 0) {
        // What a click has changed reaches the board only in another frame.
        window.ctx().request_repaint();
    }
}

fn controls(ui: &mut Ui, games: &mut Games) {
    let button = |text, tip| Button::new(text, tip).width(12.0 * GAP);
    if games.importing.is_none() {
        games.shows_sites |= button(tr!(games_import), tr!(games_import_tip)).clicked(ui);
    } else if button(tr!(common_stop), tr!(games_import_stop_tip)).clicked(ui) {
        games.stop_importing();
    }
    if games.page == Page::Insights && games.games.games.len() > RECENT[3].unwrap_or(0) {
        let name = |recent: &Option<usize>| match recent {
            Some(count) => tr!(games_recent_last, games = count),
            None => tr!(games_recent_all).into(),
        };
        let choose = |ui: &mut Ui| {
            widgets::choice(
                ui,
                &mut games.games.recent,
                &RECENT,
                name,
                tr!(games_recent_tip),
            )
        };
        if ui
            .allocate_ui_with_layout(
                vec2(20.0 * GAP, CONTROL),
                Layout::top_down(Align::Min),
                choose,
            )
            .inner
        {
            games.narrow();
        }
    }
    if games.page == Page::Insights && !games.search.trim().is_empty() {
        let search = words::shortened(games.search.trim(), 24);
        let text = format!("{}  ×", tr!(games_only_search, search));
        if Button::new(&text, tr!(games_only_search_tip))
            .chip()
            .accented(true)
            .clicked(ui)
        {
            games.search.clear();
            games.narrow();
        }
    }
}
