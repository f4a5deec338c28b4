//! The Settings menu, and its keyboard shortcuts.

use bevy::prelude::{MessageWriter, ResMut};
use bevy_egui::egui::{Key, Modifiers};

use crate::gui::dialogs::settings::SettingsDialog;
use crate::gui::dialogs::shortcuts::ShortcutsDialog;
use crate::gui::shell::{OpenEngineDialog, Surface, UserSettings};
use crate::gui::theme::GAP;
use crate::gui::widgets::{self, Button, menu_item};
use crate::store::ThemeChoice;

pub fn show(
    mut surface: Surface,
    mut settings: ResMut<UserSettings>,
    mut dialog: ResMut<SettingsDialog>,
    mut shortcuts: ResMut<ShortcutsDialog>,
    mut engines: MessageWriter<OpenEngineDialog>,
) {
    let button = surface.top_bar_right("settings menu", |ui| {
        let pressed = |key| widgets::shortcut(ui, Modifiers::NONE, key);
        settings.sound ^= pressed(Key::M);
        shortcuts.is_open |= (pressed(Key::Questionmark) || pressed(Key::F1)) && !dialog.is_open;
        Button::new(tr!(menus_settings), tr!(menus_settings_tip))
            .bare()
            .show(ui)
    });
    widgets::menu(&button, 30.0 * GAP, |ui| {
        for (choice, name) in [
            (ThemeChoice::Dark, tr!(menus_dark_theme)),
            (ThemeChoice::Light, tr!(menus_light_theme)),
        ] {
            if menu_item(ui, settings.theme == choice, name, "") {
                settings.theme = choice;
            }
        }
        ui.separator();
        let has_bar = settings.play.evaluation_bar;
        let has_sound = settings.sound;
        settings.play.evaluation_bar ^= menu_item(
            ui,
            has_bar,
            tr!(menus_evaluation_bar),
            tr!(menus_evaluation_bar_about),
        );
        if menu_item(ui, false, tr!(menus_engines), tr!(menus_engines_about)) {
            engines.write(OpenEngineDialog);
        }
        settings.sound ^= menu_item(
            ui,
            has_sound,
            if has_sound {
                tr!(menus_sound_on)
            } else {
                tr!(menus_sound_off)
            },
            "",
        );
        dialog.is_open |= menu_item(
            ui,
            false,
            tr!(menus_board_and_play),
            tr!(menus_board_and_play_about),
        );
        shortcuts.is_open |= menu_item(ui, false, tr!(menus_shortcuts), "");
    });
}
