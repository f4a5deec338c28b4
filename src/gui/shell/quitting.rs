//! Closing the window. It stays open, and asks, while anything is still to be saved.

use std::path::Path;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;

use super::{Alarm, Animations, Egui, FileDialog, FileRequest, Now, Panels, Pass, Step, UserFiles};
use crate::gui::theme::{Face, GAP, Palette};
use crate::gui::widgets::{self, Button};
use crate::text::words;

/// A healthy disk has saved everything within this time, and then there is nothing to ask.
const TIME_TO_SAVE: Duration = Duration::from_millis(400);
const TIME_BETWEEN_CHECKS: Duration = Duration::from_millis(20);

fn choose_folder() -> FileRequest {
    FileRequest::Folder {
        title: tr!(window_quit_choose_folder),
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Quitting>()
        .add_message::<WindowCloseRequested>()
        .add_systems(Update, quit_once_saved.after(Step::Draw))
        .add_systems(Panels, ask.after(Pass::Dialogs).before(Pass::FileDialog));
}

#[derive(Resource, Default)]
pub struct Quitting {
    asked_at: Option<Instant>,
}

impl Quitting {
    pub fn cancel(&mut self) {
        *self = Self::default();
    }
}

#[derive(bevy::ecs::system::SystemParam)]
struct Work<'w> {
    files: Res<'w, UserFiles>,
    animations: Res<'w, Animations>,
}

impl Work<'_> {
    fn is_done(&self) -> bool {
        !self.animations.is_drawing() && self.files.saver.is_settled()
    }
}

/// It decides only from the frame after the request, since a frame's changes reach the saver at its end.
fn quit_once_saved(
    mut requests: MessageReader<WindowCloseRequested>,
    mut quitting: ResMut<Quitting>,
    work: Work,
    now: Res<Now>,
    alarm: Res<Alarm>,
    mut exit: MessageWriter<AppExit>,
) {
    if quitting.asked_at.is_some() && work.is_done() && work.files.saver.elsewhere().is_none() {
        exit.write(AppExit::Success);
    }
    if requests.read().count() > 0 {
        // A second request answers the news that the work has been saved elsewhere.
        if quitting.asked_at.is_some() && work.is_done() {
            exit.write(AppExit::Success);
        }
        quitting.asked_at.get_or_insert(now.0);
    }
    alarm.wake_in(quitting.asked_at.map(|_| TIME_BETWEEN_CHECKS));
}

fn ask(
    egui: Res<Egui>,
    mut quitting: ResMut<Quitting>,
    work: Work,
    now: Res<Now>,
    mut dialog: ResMut<FileDialog>,
    mut exit: MessageWriter<AppExit>,
) {
    let saver = &work.files.saver;
    if let Some(folder) = dialog.take(choose_folder()) {
        saver.save_elsewhere(folder);
    }
    if dialog.is_open() && quitting.asked_at.is_some() && !dialog.is_open_for(choose_folder()) {
        dialog.close();
    }
    if dialog.is_open()
        || quitting
            .asked_at
            .is_none_or(|asked| now.0 < asked + TIME_TO_SAVE)
    {
        return;
    }
    if let Some(folder) = saver.elsewhere()
        && work.is_done()
    {
        if tell_of_folder(&egui, &folder) {
            exit.write(AppExit::Success);
        }
        return;
    }
    let trouble = saver.trouble();
    let modal = widgets::dialog(&egui, "quit", 58.0 * GAP, |ui| {
        let palette = Palette::of(ui);
        let (title, text) = match &trouble {
            Some(cause) => (
                tr!(window_quit_not_saved),
                tr!(window_quit_would_lose, cause = words::sentence(cause)),
            ),
            None => (
                tr!(window_quit_still_saving),
                tr!(window_quit_will_close).into(),
            ),
        };
        widgets::label(ui, title, Face::Title, palette.text);
        widgets::announce(&widgets::label(ui, text, Face::Button, palette.text));
        ui.add_space(GAP);
        widgets::columns(ui, |[quit, stay, elsewhere]| {
            if Button::new(tr!(window_quit_anyway), tr!(window_quit_anyway_tip)).clicked(quit) {
                exit.write(AppExit::Success);
            }
            if Button::new(tr!(window_quit_stay), tr!(window_quit_stay_tip)).clicked(stay) {
                quitting.cancel();
            }
            if Button::new(tr!(window_quit_elsewhere), tr!(window_quit_elsewhere_tip))
                .accented(true)
                .enabled(trouble.is_some())
                .clicked(elsewhere)
            {
                dialog.open(choose_folder());
            }
        });
    });
    if modal.should_close() {
        quitting.cancel();
    }
}

/// Returns whether the user has read it.
fn tell_of_folder(egui: &Egui, folder: &Path) -> bool {
    let modal = widgets::dialog(egui, "saved elsewhere", 58.0 * GAP, |ui| {
        let palette = Palette::of(ui);
        widgets::label(ui, tr!(window_quit_saved), Face::Title, palette.text);
        let text = tr!(window_quit_saved_in, path = words::quoted(folder));
        widgets::announce(&widgets::label(ui, text, Face::Button, palette.text));
        ui.add_space(GAP);
        Button::new(tr!(window_quit_now), tr!(window_quit_now_tip))
            .accented(true)
            .clicked(ui)
    });
    modal.inner || modal.should_close()
}
