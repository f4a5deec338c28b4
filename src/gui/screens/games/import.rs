//! The dialog that asks which player in a file is the user.

use bevy::prelude::{Res, ResMut};

use super::Games;
use crate::gui::shell::Egui;
use crate::gui::theme::{Face, GAP, Palette};
use crate::gui::widgets::{self, Button};
use crate::text::words;

pub fn show(egui: Res<Egui>, mut games: ResMut<Games>) {
    let (Some(import), mut chosen) = (&games.import, None) else {
        return;
    };
    let modal = widgets::dialog(&egui, "import", 48.0 * GAP, |ui| {
        widgets::label(
            ui,
            "Which player are you?",
            Face::Title,
            Palette::of(ui).text,
        );
        widgets::muted(
            ui,
            "That player’s games will be added to yours. They do not change your rating here.",
        );
        for (index, (name, count)) in import.names.iter().enumerate() {
            let text = format!("{name} ({})", words::counted(*count, "game"));
            chosen = chosen.or(Button::new(&text, "Import this player’s games")
                .accented(index == 0)
                .clicked(ui)
                .then_some(index));
        }
        Button::new("Cancel", "Import nothing (Escape)")
            .bare()
            .clicked(ui)
    });
    match chosen {
        Some(index) => games.import_as(index),
        None => {
            _ = games
                .import
                .take_if(|_| modal.inner || modal.should_close())
        }
    }
}
