//! The bar along the top: the tabs and the menus.

use bevy_egui::egui::{Align, Layout, Sense, Ui, WidgetInfo, WidgetType, vec2};

use super::common::{Common, Request};
use super::desk::{Desk, Tab};
use super::theme::{Face, GAP, Palette, TOP_BAR};
use super::widgets::{self, Button, menu_item};
use crate::store::ThemeChoice;

pub fn show(ui: &mut Ui, desk: &mut Desk) {
    ui.horizontal_centered(|ui| {
        widgets::label(ui, "Paper Machine", Face::Title, Palette::of(ui).text);
        ui.add_space(3.0 * GAP);
        for (tab, name, tip, busy) in [
            (Tab::Play, "Play", "Play against an AI", false),
            (
                Tab::Watch,
                "Watch",
                "Watch AIs play each other",
                desk.watch.is_busy(),
            ),
        ] {
            if tab_button(ui, name, tip, desk.tab == tab, busy) {
                desk.tab = tab;
            }
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            settings_menu(ui, &mut desk.common)
        });
    });
}

/// A `busy` tab has a dot, for work that goes on while it is hidden.
fn tab_button(ui: &mut Ui, name: &str, tip: &str, chosen: bool, busy: bool) -> bool {
    let palette = Palette::of(ui);
    let (rect, response) = ui.allocate_exact_size(vec2(9.0 * GAP, TOP_BAR), Sense::click());
    response.widget_info(|| WidgetInfo::selected(WidgetType::SelectableLabel, true, chosen, name));
    let color = if chosen || response.hovered() || response.has_focus() {
        palette.text
    } else {
        palette.muted
    };
    let galley = widgets::one_line(ui, name, Face::Strong, color, rect.width());
    if busy {
        ui.painter().circle_filled(
            rect.center() + vec2(galley.size().x / 2.0 + GAP, -GAP / 2.0),
            3.0,
            palette.accent,
        );
    }
    ui.painter()
        .galley(rect.center() - galley.size() / 2.0, galley, color);
    if chosen {
        ui.painter().rect_filled(
            rect.shrink2(vec2(GAP, 0.0)).with_min_y(rect.bottom() - 3.0),
            0,
            palette.accent,
        );
    }
    response.on_hover_text(tip).clicked()
}

fn settings_menu(ui: &mut Ui, common: &mut Common) {
    let button = Button::new(
        "Settings",
        "The theme, the evaluation bar and chess engines",
    )
    .bare()
    .show(ui);
    widgets::menu(&button, 30.0 * GAP, |ui| {
        let preferences = &mut common.preferences;
        for (choice, name) in [
            (ThemeChoice::Dark, "Dark theme"),
            (ThemeChoice::Light, "Light theme"),
        ] {
            if menu_item(ui, preferences.theme == choice, name, "") {
                preferences.theme = choice;
            }
        }
        ui.separator();
        preferences.evaluation_bar ^= menu_item(
            ui,
            preferences.evaluation_bar,
            "Evaluation bar in Play",
            "Who your opponent thinks is winning.",
        );
        if menu_item(ui, false, "Chess engines…", "Add one that speaks UCI.") {
            common.requests.push(Request::ManageEngines);
        }
    });
}
