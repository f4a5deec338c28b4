//! The dialogs of an import: where to get a file, and which player in a file is the user.

use bevy::prelude::{Res, ResMut};

use super::{Games, import_request};
use crate::gui::shell::{Egui, FileDialog};
use crate::gui::theme::{Face, GAP, Palette};
use crate::gui::widgets::{self, Button};

pub fn show(egui: Res<Egui>, mut games: ResMut<Games>, mut file_dialog: ResMut<FileDialog>) {
    if games.shows_sites {
        sites(&egui, &mut games, &mut file_dialog);
    }
    players(&egui, &mut games);
}

fn sites(egui: &Egui, games: &mut Games, file_dialog: &mut FileDialog) {
    let modal = widgets::dialog(egui, "sites", 52.0 * GAP, |ui| {
        let ink = Palette::of(ui).text;
        widgets::label(ui, tr!(games_import_yours), Face::Title, ink);
        widgets::muted(ui, tr!(games_import_first));
        for (site, steps) in [
            ("lichess", tr!(games_import_lichess)),
            ("chess.com", tr!(games_import_chess_com)),
        ] {
            widgets::card(ui, |ui| {
                widgets::label(ui, site, Face::Strong, ink);
                widgets::muted(ui, steps);
            });
        }
        let chooses = Button::new(tr!(games_import_choose), tr!(games_import_choose_tip))
            .accented(true)
            .clicked(ui);
        if chooses {
            file_dialog.open(import_request());
        }
        chooses
            || Button::new(tr!(common_cancel), tr!(games_import_cancel_tip))
                .bare()
                .clicked(ui)
    });
    games.shows_sites = !modal.inner && !modal.should_close();
}

fn players(egui: &Egui, games: &mut Games) {
    let (Some(import), mut chosen) = (&games.import, None) else {
        return;
    };
    let modal = widgets::dialog(egui, "import", 48.0 * GAP, |ui| {
        widgets::label(ui, tr!(games_import_who), Face::Title, Palette::of(ui).text);
        widgets::muted(ui, tr!(games_import_who_about));
        for (index, (name, count)) in import.names.iter().enumerate() {
            let text = tr!(games_import_player, name, games = count);
            chosen = chosen.or(Button::new(&text, tr!(games_import_player_tip))
                .accented(index == 0)
                .clicked(ui)
                .then_some(index));
        }
        Button::new(tr!(common_cancel), tr!(games_import_cancel_tip))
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
