//! The dialog for the less common settings.

use bevy::prelude::{App, IntoScheduleConfigs, MessageWriter, Res, ResMut, Resource};
use bevy_egui::egui::Ui;

use crate::gui::shell::sound::Sound;
use crate::gui::shell::{Egui, Panels, Pass, UserSettings};
use crate::gui::theme::{Face, GAP, Palette};
use crate::gui::widgets;
use crate::picture::pieces::PieceSet;
use crate::store::{BoardColours, Preferences};

pub fn plugin(app: &mut App) {
    app.init_resource::<SettingsDialog>()
        .add_systems(Panels, show.in_set(Pass::Dialogs));
}

#[derive(Resource, Default)]
pub struct SettingsDialog {
    pub is_open: bool,
}

fn show(
    egui: Res<Egui>,
    mut dialog: ResMut<SettingsDialog>,
    mut settings: ResMut<UserSettings>,
    mut sounds: MessageWriter<Sound>,
) {
    dialog.is_open = dialog.is_open
        && widgets::dialog_with_done(&egui, "settings", |ui| {
            board_and_play(ui, &mut settings);
            // A move's sound lets the user hear the new volume.
            sounds
                .write_batch((volume(ui, &mut settings) && settings.sound).then_some(Sound::Move));
        });
}

/// Returns whether the volume was changed. Zero turns the sound off, as the M key does.
fn volume(ui: &mut Ui, preferences: &mut Preferences) -> bool {
    widgets::heading(ui, "SOUND");
    let before = if preferences.sound {
        preferences.volume
    } else {
        0
    };
    let text = if before == 0 {
        "Volume: off".into()
    } else {
        format!("Volume: {before}%")
    };
    let moved = widgets::labelled_slider(
        ui,
        &text,
        12.0 * GAP,
        f32::from(before) / 100.0,
        "How loud the sounds are",
    );
    let Some(after) = moved
        .map(|share| (share * 10.0).round() as u8 * 10)
        .filter(|&after| after != before)
    else {
        return false;
    };
    preferences.sound = after > 0;
    if after > 0 {
        preferences.volume = after;
    }
    true
}

fn board_and_play(ui: &mut Ui, preferences: &mut Preferences) {
    widgets::label(ui, "Board and play", Face::Title, Palette::of(ui).text);
    widgets::heading(ui, "BOARD");
    let boards = [
        (BoardColours::Wood, "Wood"),
        (BoardColours::Green, "Green"),
        (BoardColours::Blue, "Blue"),
        (BoardColours::Grey, "Grey"),
    ];
    let boards = boards.map(|(colours, name)| (colours, name, "The squares’ colours"));
    preferences.board =
        widgets::segmented(ui, preferences.board, &boards).unwrap_or(preferences.board);
    let sets = [
        (PieceSet::Classic, "Classic pieces", "Drawn in detail"),
        (
            PieceSet::Bold,
            "Bold pieces",
            "Plain, and easy to tell apart",
        ),
    ];
    preferences.pieces =
        widgets::segmented(ui, preferences.pieces, &sets).unwrap_or(preferences.pieces);
    widgets::heading(ui, "INTERFACE SCALE");
    let scales = [
        (85, "85%"),
        (100, "100%"),
        (115, "115%"),
        (130, "130%"),
        (160, "160%"),
        (200, "200%"),
    ];
    let scales = scales.map(|(scale, name)| (scale, name, "Limited by the size of the window"));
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
        &mut preferences.play.blunder_warning,
        "Warn me before a blunder",
        "Explains the danger, and lets you choose another move",
    );
    widgets::checkbox(
        ui,
        &mut preferences.play.premoves,
        "Allow premoves",
        "Enter your next move while your opponent thinks",
    );
    widgets::checkbox(
        ui,
        &mut preferences.play.auto_queen,
        "Always promote to a queen",
        "A typed move can still choose another piece",
    );
    widgets::checkbox(
        ui,
        &mut preferences.play.levels_take_time,
        "Levels take time to think",
        "As a person would. If this is off, they answer at once",
    );
    widgets::checkbox(
        ui,
        &mut preferences.play.levels_resign,
        "Levels resign lost games",
        "From 1000 up. If this is off, they all play on until mate",
    );
}
