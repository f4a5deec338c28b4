//! The dialog for the less common settings.

use bevy::prelude::{App, IntoScheduleConfigs, MessageWriter, Res, ResMut, Resource};
use bevy_egui::egui::Ui;

use crate::gui::shell::sound::Sound;
use crate::gui::shell::{Egui, Panels, Pass, UserSettings};
use crate::gui::theme::{Face, GAP, Palette};
use crate::gui::widgets;
use crate::language::{Language, Speech};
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
    widgets::heading(ui, tr!(settings_sound_heading));
    let before = if preferences.sound {
        preferences.volume
    } else {
        0
    };
    let off = tr!(settings_volume_off);
    let text = if before == 0 {
        off.to_owned()
    } else {
        tr!(settings_volume, volume = before)
    };
    let loudest = tr!(settings_volume, volume = 100_u8);
    let [quiet, loud] =
        [off, loudest.as_str()].map(|text| widgets::text_width(ui, text, Face::Small));
    let moved = widgets::labelled_slider(
        ui,
        &text,
        quiet.max(loud) + GAP,
        f32::from(before) / 100.0,
        tr!(settings_volume_tip),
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

fn language(ui: &mut Ui, preferences: &mut Preferences) {
    widgets::heading(ui, tr!(settings_language_heading));
    // `None` is the system's language.
    let choices: Vec<Option<Language>> = std::iter::once(None)
        .chain(Language::all().map(Some))
        .collect();
    let mut chosen = preferences
        .language
        .as_deref()
        .and_then(Language::with_code);
    let name = |choice: &Option<Language>| {
        String::from(choice.map_or(tr!(settings_language_of_system), Language::name))
    };
    if widgets::choice(ui, &mut chosen, &choices, name, tr!(settings_language_tip)) {
        preferences.language = chosen.map(|language| language.code().to_owned());
        ui.ctx().request_repaint();
    }
    if Speech::current().language != Language::ENGLISH {
        let note = tr!(settings_translated_by_model);
        widgets::label(ui, note, Face::Tiny, Palette::of(ui).muted);
    }
    if widgets::checkbox(
        ui,
        &mut preferences.figurines,
        tr!(settings_figurines),
        tr!(settings_figurines_tip),
    ) {
        ui.ctx().request_repaint();
    }
}

fn board_and_play(ui: &mut Ui, preferences: &mut Preferences) {
    widgets::label(ui, tr!(settings_title), Face::Title, Palette::of(ui).text);
    language(ui, preferences);
    widgets::heading(ui, tr!(settings_board_heading));
    let boards = [
        (BoardColours::Wood, tr!(settings_wood)),
        (BoardColours::Green, tr!(settings_green)),
        (BoardColours::Blue, tr!(settings_blue)),
        (BoardColours::Grey, tr!(settings_grey)),
    ];
    let boards = boards.map(|(colours, name)| (colours, name, tr!(settings_colours_tip)));
    preferences.board =
        widgets::segmented(ui, preferences.board, &boards).unwrap_or(preferences.board);
    let sets = [
        (
            PieceSet::Classic,
            tr!(settings_classic_pieces),
            tr!(settings_classic_pieces_tip),
        ),
        (
            PieceSet::Bold,
            tr!(settings_bold_pieces),
            tr!(settings_bold_pieces_tip),
        ),
    ];
    preferences.pieces =
        widgets::segmented(ui, preferences.pieces, &sets).unwrap_or(preferences.pieces);
    widgets::heading(ui, tr!(settings_scale_heading));
    let scales =
        [85_u16, 100, 115, 130, 160, 200].map(|scale| (scale, tr!(per_cent, figure = scale)));
    let scales = scales
        .each_ref()
        .map(|(scale, name)| (*scale, name.as_str(), tr!(settings_scale_tip)));
    preferences.interface_scale = widgets::segmented(ui, preferences.interface_scale, &scales)
        .unwrap_or(preferences.interface_scale);
    widgets::checkbox(
        ui,
        &mut preferences.reduced_motion,
        tr!(settings_reduce_motion),
        tr!(settings_reduce_motion_tip),
    );
    widgets::heading(ui, tr!(settings_play_heading));
    widgets::checkbox(
        ui,
        &mut preferences.play.blunder_warning,
        tr!(settings_blunder_warning),
        tr!(settings_blunder_warning_tip),
    );
    widgets::checkbox(
        ui,
        &mut preferences.play.premoves,
        tr!(settings_premoves),
        tr!(settings_premoves_tip),
    );
    widgets::checkbox(
        ui,
        &mut preferences.play.auto_queen,
        tr!(settings_auto_queen),
        tr!(settings_auto_queen_tip),
    );
    widgets::checkbox(
        ui,
        &mut preferences.play.levels_take_time,
        tr!(settings_levels_take_time),
        tr!(settings_levels_take_time_tip),
    );
    widgets::checkbox(
        ui,
        &mut preferences.play.levels_resign,
        tr!(settings_levels_resign),
        tr!(settings_levels_resign_tip),
    );
}
