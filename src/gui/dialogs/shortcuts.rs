//! The dialog that lists the keyboard shortcuts.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::gui::shell::{Egui, Panels, Pass};
use crate::gui::theme::{Face, Palette};
use crate::gui::widgets;
use crate::language::Speech;
use crate::text::words;

/// Each action, and its keys.
fn shortcuts() -> [(&'static str, &'static str); 20] {
    // The example is to be typed, so it has a letter even where moves show figurines.
    let typing = Speech::plain(Speech::current().language).speak(|| tr!(settings_key_play_move));
    [
        (typing, tr!(settings_press_type)),
        (tr!(settings_key_leave_box), tr!(settings_press_escape)),
        (tr!(settings_key_hint), "I"),
        (tr!(settings_key_threat), "T"),
        (tr!(settings_key_take_back), "Ctrl+Z"),
        (tr!(settings_key_new_game), "Ctrl+N"),
        (tr!(settings_key_pause), tr!(settings_press_space)),
        (tr!(settings_key_step), tr!(settings_press_arrows)),
        (tr!(settings_key_variation), "↑ ↓"),
        (tr!(settings_key_best_lines), "L"),
        (tr!(settings_key_review), "V"),
        (tr!(settings_key_tree), "Ctrl+T"),
        (tr!(settings_key_history), tr!(settings_press_pages)),
        (tr!(settings_key_flip), "X"),
        (tr!(settings_key_thinking), "W"),
        (tr!(settings_key_sound), "M"),
        (tr!(settings_key_file), "Ctrl+O, S, C, V, Q"),
        (tr!(settings_key_list), "Ctrl+L"),
        (tr!(settings_key_controls), tr!(settings_press_tab)),
        (tr!(settings_key_this_list), tr!(settings_press_help)),
    ]
}

pub fn plugin(app: &mut App) {
    app.init_resource::<ShortcutsDialog>()
        .add_systems(Panels, show.in_set(Pass::Dialogs));
}

#[derive(Resource, Default)]
pub struct ShortcutsDialog {
    pub is_open: bool,
}

fn show(egui: Res<Egui>, mut dialog: ResMut<ShortcutsDialog>) {
    dialog.is_open = dialog.is_open && widgets::dialog_with_done(&egui, "shortcuts", keys);
}

fn keys(ui: &mut Ui) {
    let palette = Palette::of(ui);
    widgets::label(ui, tr!(settings_keys_title), Face::Title, palette.text);
    for (action, keys) in shortcuts() {
        widgets::ends(
            ui,
            (action, Face::Button, palette.text),
            (&words::for_keyboard(keys), Face::Button, palette.muted),
        );
    }
}
