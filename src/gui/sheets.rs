//! Two dialogs from the Settings menu: the less common settings, and the list of keys.

use bevy_egui::egui::{Context, Ui};

use super::theme::{Face, GAP, Palette};
use super::widgets::{self, Button};
use crate::session::store::{BoardColours, Preferences};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    Settings,
    Keys,
}

const KEYS: [(&str, &str); 17] = [
    ("Type a move, such as Nf3 or e2e4", "Enter"),
    ("Leave the move box, or put a piece down", "Escape"),
    ("Hint; again for the move", "I"),
    ("Show the threat", "T"),
    ("Take back", "Ctrl+Z"),
    ("New game like the last", "Ctrl+N"),
    ("Pause", "Space"),
    ("Step through the game", "← → Home End"),
    ("Another variation", "↑ ↓"),
    ("Best lines", "A"),
    ("Review the game", "R"),
    ("Flip the board", "F"),
    ("Heatmap on or off", "H"),
    ("Sound on or off", "M"),
    ("Open, save, copy, paste", "Ctrl+O, S, C, V"),
    ("Go from control to control, and press one", "Tab, Enter"),
    ("This list", "?"),
];

impl Sheet {
    /// Returns whether it stays open.
    pub fn show(self, ctx: &Context, preferences: &mut Preferences) -> bool {
        let dialog = widgets::dialog(ctx, "sheet", 50.0 * GAP, |ui| {
            match self {
                Self::Settings => settings(ui, preferences),
                Self::Keys => keys(ui),
            }
            ui.add_space(GAP / 2.0);
            Button::new("Done", "Close this (Escape)")
                .accented(true)
                .clicked(ui)
        });
        !dialog.inner && !dialog.should_close()
    }
}

fn keys(ui: &mut Ui) {
    let palette = Palette::of(ui);
    widgets::label(ui, "Keyboard shortcuts", Face::Title, palette.text);
    for (action, keys) in KEYS {
        widgets::ends(
            ui,
            (action, Face::Button, palette.text),
            (keys, Face::Button, palette.muted),
        );
    }
}

fn settings(ui: &mut Ui, preferences: &mut Preferences) {
    widgets::label(ui, "Board and play", Face::Title, Palette::of(ui).text);
    widgets::heading(ui, "BOARD");
    let boards = [
        (BoardColours::Wood, "Wood"),
        (BoardColours::Green, "Green"),
        (BoardColours::Blue, "Blue"),
        (BoardColours::Grey, "Grey"),
    ];
    let boards = boards.map(|(colours, name)| {
        (
            colours,
            name,
            "The squares’ colours, where no heatmap covers them",
        )
    });
    preferences.board =
        widgets::segmented(ui, preferences.board, &boards).unwrap_or(preferences.board);
    widgets::heading(ui, "INTERFACE SCALE");
    let scales = [
        (85, "85%"),
        (100, "100%"),
        (115, "115%"),
        (130, "130%"),
        (160, "160%"),
        (200, "200%"),
    ];
    let scales = scales.map(|(scale, name)| (scale, name, "As far as the window has room for"));
    preferences.interface_scale = widgets::segmented(ui, preferences.interface_scale, &scales)
        .unwrap_or(preferences.interface_scale);
    widgets::checkbox(
        ui,
        &mut preferences.reduced_motion,
        "Reduce motion",
        "Nothing slides or fades",
    );
    widgets::heading(ui, "PLAY");
    widgets::checkbox(
        ui,
        &mut preferences.blunder_warning,
        "Warn me before a blunder",
        "The move is held back, with the reason",
    );
    widgets::checkbox(
        ui,
        &mut preferences.premoves,
        "Allow premoves",
        "Line up a move while your opponent thinks",
    );
    widgets::checkbox(
        ui,
        &mut preferences.auto_queen,
        "Always promote to a queen",
        "A typed move can still choose another piece",
    );
}
