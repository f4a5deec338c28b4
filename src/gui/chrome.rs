//! Everything that egui draws: the top bar, the side panel, notices, and the text around the board.

use bevy::prelude::{App, ClearColor, Local, Res, ResMut, Result};
use bevy_egui::egui::{self, Align, CentralPanel, Frame, LayerId, Margin, Panel, Ui, UiBuilder};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use super::board::{self, Pointer, BoardView};
use super::desk::{Desk, Tab};
use super::layout::Layout;
use super::theme::{self, Face, GAP, PANEL_MARGIN, Palette};
use super::top_bar;
use super::widgets::{self, Button, Icon};
use crate::chess::Square;
use crate::session::store::ThemeChoice;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show);
}

fn show(
    mut contexts: EguiContexts,
    mut desk: ResMut<Desk>,
    mut clear_color: ResMut<ClearColor>,
    mut applied: Local<Option<(ThemeChoice, bool)>>,
    (view, layout, pointer): (Res<BoardView>, Res<Layout>, Res<Pointer>),
) -> Result {
    let (ctx, desk) = (contexts.ctx_mut()?, &mut *desk);
    let choice = (
        desk.services.preferences.theme,
        desk.services.preferences.reduced_motion,
    );
    ctx.set_zoom_factor(layout.zoom);
    if *applied != Some(choice) {
        theme::apply(ctx, choice.0, choice.1);
        if applied.replace(choice).is_none() {
            // The board must zoom with it, so that is left to the settings.
            ctx.options_mut(|options| options.zoom_with_keyboard = false);
            // Fonts come into use with the next pass.
            ctx.set_fonts(theme::fonts());
            return Ok(());
        }
    }
    let builder = UiBuilder::new()
        .layer_id(LayerId::background())
        .max_rect(ctx.viewport_rect());
    let ui = &mut Ui::new(ctx.clone(), "window".into(), builder);
    // egui is drawn over Bevy, so a panel that holds the board must be the window's own colour.
    let palette = Palette::of(ui);
    clear_color.0 = board::paint(if desk.tree.is_some() {
        palette.panel
    } else {
        palette.background
    });
    draw(ui, desk, &view, &layout, pointer.square);
    Ok(())
}

/// `ui` is the whole window.
pub fn draw(ui: &mut Ui, desk: &mut Desk, view: &BoardView, layout: &Layout, hovered: Option<Square>) {
    let (ctx, palette, before) = (&ui.ctx().clone(), Palette::of(ui), desk.tab_in_view());
    let frame = Frame::new().fill(palette.panel);
    let plain = |panel: Panel, size| {
        panel
            .exact_size(size)
            .resizable(false)
            .show_separator_line(false)
    };
    let top_bar = plain(Panel::top("top bar"), theme::TOP_BAR)
        .frame(frame.inner_margin(Margin::symmetric(PANEL_MARGIN, 0)));
    let side_panel = plain(Panel::right("side panel"), layout.panel_width);

    if let Some(tree) = &mut desk.tree {
        let closed = top_bar
            .show(ui, |ui| top_bar::over_tree(ui, &tree.title()))
            .inner;
        side_panel
            .frame(Frame::NONE)
            .show(ui, |ui| tree.panel(ui, layout));
        CentralPanel::no_frame().show(ui, |ui| tree.main_area(ui));
        desk.tree.take_if(|_| closed);
    } else {
        around_board(ui, desk, view, hovered);
        desk.announcer.show(ui, view.frame.rect);
        top_bar.show(ui, |ui| top_bar::show(ui, desk));
        side_panel.frame(frame).show(ui, |ui| {
            notices(ui, &mut desk.services.notices);
            ui.push_id(desk.tab as u8, |ui| panel(ui, desk));
        });
    }
    if before != desk.tab_in_view() {
        ctx.request_repaint();
    }
    if desk
        .engine_dialog
        .as_mut()
        .is_some_and(|dialog| !dialog.show(ctx, &mut desk.services))
    {
        desk.engine_dialog = None;
        desk.refresh_players();
    }
    desk.library
        .iter_mut()
        .for_each(|library| library.show(ctx, &desk.services));
    desk.sheet
        .take_if(|sheet| !sheet.show(ctx, &mut desk.services.preferences));
    desk.services.files.show(ctx);
    widgets::reserve_keyboard(ctx, desk.services.files.is_open());
}

fn around_board(ui: &Ui, desk: &Desk, view: &BoardView, hovered: Option<Square>) {
    board::rim::show(ui, view);
    match desk.tab {
        Tab::Play => desk
            .play
            .around_board(ui, view, hovered, &desk.services.preferences),
        Tab::Watch => desk.watch.around_board(ui, view),
        Tab::Tables => desk.studio.around_board(ui, view),
        Tab::Tour => desk
            .tour
            .board
            .around_board(ui, view, hovered, &desk.services.preferences),
        Tab::PositionEditor => desk.position_editor.around_board(ui, view),
        Tab::TuringGames => desk.turing_games.around_board(ui, view),
    }
}

fn panel(ui: &mut Ui, desk: &mut Desk) {
    match desk.tab {
        Tab::Play => desk.play.panel(ui, &mut desk.services),
        Tab::Watch => desk.watch.panel(ui, &mut desk.services),
        Tab::Tables => desk.studio.panel(ui, &mut desk.services),
        Tab::Tour => desk.tour.panel(ui, &mut desk.services),
        Tab::PositionEditor => desk.position_editor.panel(ui, &mut desk.errands),
        Tab::TuringGames => desk.turing_games.panel(ui),
    }
}

/// The oldest notice, until it is dismissed.
fn notices(ui: &mut Ui, notices: &mut Vec<String>) {
    let Some(notice) = notices.first().cloned() else {
        return;
    };
    let palette = Palette::of(ui);
    Frame::new()
        .inner_margin(Margin::symmetric(PANEL_MARGIN, GAP as i8))
        .show(ui, |ui| {
            widgets::tinted_card(ui, palette.warning_card, |ui| {
                ui.with_layout(egui::Layout::right_to_left(Align::Min), |ui| {
                    if Button::icon(Icon::Close, "Dismiss").clicked(ui) {
                        notices.remove(0);
                    }
                    ui.vertical(|ui| widgets::label(ui, notice, Face::Small, palette.warning));
                });
            });
        });
}
