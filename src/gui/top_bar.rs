//! The bar along the top: the tabs and the menus.

use bevy_egui::egui::{
    Align, Key, Layout, Modifiers, Popup, Sense, Ui, WidgetInfo, WidgetType, vec2,
};

use super::desk::{Desk, Tab};
use super::errand::Errand;
use super::files::Purpose;
use super::services::{Request, Services};
use super::sheets::Sheet;
use super::theme::{Face, GAP, Palette, TOP_BAR};
use super::widgets::{self, Button, menu_item};
use crate::session::store::ThemeChoice;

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
            (
                Tab::Tables,
                "Tables",
                "See and paint piece-square tables",
                desk.studio.is_busy(),
            ),
        ] {
            if tab_button(ui, name, tip, desk.tab == tab, busy) {
                desk.tab = tab;
            }
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            settings_menu(ui, &mut desk.services, &mut desk.sheet);
            file_menu(ui, desk);
            for (tab, name, tip) in [
                (
                    Tab::TuringGames,
                    "Turing’s games",
                    "Replay the games of 1952 and 2012, with the machine’s worksheet",
                ),
                (Tab::Tour, "Tour", "How chess AIs think, in a few minutes"),
            ] {
                if Button::new(name, tip)
                    .bare()
                    .accented(desk.tab == tab)
                    .clicked(ui)
                {
                    desk.tab = tab;
                }
            }
            if desk.tab == Tab::Play {
                desk.play.tools_menu(ui, &desk.services);
            }
        });
    });
}

/// The bar while the search tree is open. Returns whether to close it.
pub fn over_tree(ui: &mut Ui, title: &str) -> bool {
    let contents = |ui: &mut Ui| {
        widgets::label(ui, "Paper Machine", Face::Title, Palette::of(ui).text);
        ui.add_space(3.0 * GAP);
        let back = Button::new("‹ Back to the game", "Close the tree (Escape)")
            .bare()
            .accented(true)
            .clicked(ui);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            widgets::aside(ui, title)
        });
        back || (!Popup::is_any_open(ui.ctx())
            && widgets::shortcut(ui, Modifiers::NONE, Key::Escape))
    };
    ui.horizontal_centered(contents).inner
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

fn file_menu(ui: &mut Ui, desk: &mut Desk) {
    let has_list = desk.library.is_some();
    let groups: [&[(&str, Option<Key>, Errand)]; 3] = [
        &[
            ("Open…", Some(Key::O), Errand::Choose(Purpose::OpenGames)),
            ("My games", None, Errand::MyGames),
            ("Back to the list", Some(Key::L), Errand::ShowList),
            ("Paste a game or position", Some(Key::V), Errand::Paste),
        ],
        &[
            ("Set up a position", None, Errand::EditPosition),
            (
                "New standard game",
                None,
                Errand::NewGame { chess960: false },
            ),
            (
                "New Chess960 game",
                None,
                Errand::NewGame { chess960: true },
            ),
        ],
        &[
            (
                "Save the game as…",
                Some(Key::S),
                Errand::Choose(Purpose::SaveGame),
            ),
            (
                "Save a picture…",
                None,
                Errand::Choose(Purpose::SavePicture),
            ),
            ("Copy PGN", Some(Key::C), Errand::CopyPgn),
            ("Copy FEN", None, Errand::CopyFen),
        ],
    ];
    let offered = |errand: &Errand| has_list || *errand != Errand::ShowList;
    for (_, key, errand) in groups.iter().copied().flatten() {
        desk.errands.extend(
            (offered(errand)
                && key.is_some_and(|key| widgets::shortcut(ui, Modifiers::COMMAND, key)))
            .then(|| errand.clone()),
        );
    }
    let button = Button::new("File", "Open, save and share games and positions")
        .bare()
        .show(ui);
    widgets::menu(&button, 32.0 * GAP, |ui| {
        for (index, group) in groups.into_iter().enumerate() {
            if index > 0 {
                ui.separator();
            }
            for (name, key, errand) in group.iter().filter(|(.., errand)| offered(errand)) {
                let keys = key.map_or_else(String::new, |key| format!("Ctrl+{}", key.name()));
                if widgets::list_row(ui, false, name, &keys, Palette::of(ui).muted).clicked() {
                    desk.errands.push(errand.clone());
                    ui.close();
                }
                ui.add_space(GAP / 2.0);
            }
        }
    });
}

fn settings_menu(ui: &mut Ui, services: &mut Services, sheet: &mut Option<Sheet>) {
    services.preferences.sound ^= widgets::shortcut(ui, Modifiers::NONE, Key::M);
    if [Key::Questionmark, Key::F1]
        .into_iter()
        .any(|key| widgets::shortcut(ui, Modifiers::NONE, key))
    {
        *sheet = Some(Sheet::Keys);
    }
    let button = Button::new(
        "Settings",
        "The look, the sound, help in play, and chess engines",
    )
    .bare()
    .show(ui);
    widgets::menu(&button, 30.0 * GAP, |ui| {
        let preferences = &mut services.preferences;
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
            services.requests.push(Request::ManageEngines);
        }
        preferences.sound ^= menu_item(
            ui,
            preferences.sound,
            if preferences.sound {
                "Sound is on"
            } else {
                "Sound is off"
            },
            "",
        );
        for (wanted, name, about) in [
            (
                Sheet::Settings,
                "Board and play…",
                "Colours, size, motion, warnings.",
            ),
            (Sheet::Keys, "Keyboard shortcuts", ""),
        ] {
            if menu_item(ui, false, name, about) {
                *sheet = Some(wanted);
            }
        }
    });
}
