//! The dialog that lists the keyboard shortcuts.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::gui::shell::{Egui, Panels, Pass};
use crate::gui::theme::{Face, Palette};
use crate::gui::widgets;
use crate::text::words;

const KEYS: [(&str, &str); 20] = [
    ("Play a move, such as Nf3 or e2e4", "Type it, then Enter"),
    ("Leave the move box, or put a piece down", "Escape"),
    ("Hint (press again for more)", "I"),
    ("Show the threat", "T"),
    ("Take back", "Ctrl+Z"),
    ("New game with the same settings", "Ctrl+N"),
    ("Pause, or go on in Practise", "Space"),
    ("Step through the game", "← → Home End"),
    ("Switch to another variation", "↑ ↓"),
    ("Best lines", "L"),
    ("Review the game", "V"),
    ("Show a search tree", "Ctrl+T"),
    ("Turn History’s pages", "Page Down, Page Up"),
    ("Flip the board", "X"),
    ("Show its thinking, or hide it", "W"),
    ("Sound on or off", "M"),
    ("Open, save, copy, paste, quit", "Ctrl+O, S, C, V, Q"),
    ("Back to the list of a file's games", "Ctrl+L"),
    ("Move between controls, and press one", "Tab, Enter"),
    ("This list", "? or F1"),
];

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
    widgets::label(ui, "Keyboard shortcuts", Face::Title, palette.text);
    for (action, keys) in KEYS {
        widgets::ends(
            ui,
            (action, Face::Button, palette.text),
            (&words::for_keyboard(keys), Face::Button, palette.muted),
        );
    }
}
