//! The dialog for choosing a file. It is drawn inside the window, and serves one request at a time.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::egui::Align2;
use egui_file_dialog::DialogState;

use super::{Egui, Panels, Pass};
use crate::gui::theme::DIALOG_SIZE;
use crate::gui::widgets;

pub fn plugin(app: &mut App) {
    app.init_resource::<FileDialog>()
        .add_systems(Panels, show.in_set(Pass::FileDialog));
}

/// What a file is wanted for. Whoever opens the dialog uses the same request to take the answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FileRequest {
    /// The dialog starts in `folder` if there is one and it holds anything.
    Open {
        title: &'static str,
        folder: Option<&'static str>,
    },
    Save {
        title: &'static str,
        name: &'static str,
    },
}

#[derive(Resource, Default)]
pub struct FileDialog(Option<(FileRequest, egui_file_dialog::FileDialog)>);

impl FileDialog {
    pub fn open(&mut self, request: FileRequest) {
        let mut dialog = egui_file_dialog::FileDialog::new()
            .anchor(Align2::CENTER_CENTER, [0.0; 2])
            .default_size(DIALOG_SIZE)
            // Its search box is black in either theme.
            .show_search(false)
            .resizable(false);
        match request {
            FileRequest::Open { title, folder } => {
                let has_files = |folder: &&Path| {
                    folder
                        .read_dir()
                        .is_ok_and(|mut files| files.next().is_some())
                };
                if let Some(folder) = folder.map(Path::new).filter(has_files) {
                    dialog = dialog.initial_directory(folder.into());
                }
                dialog = dialog.title(title);
                dialog.pick_file();
            }
            FileRequest::Save { title, name } => {
                dialog = dialog.title(title).default_file_name(name);
                dialog.save_file();
            }
        }
        self.0 = Some((request, dialog));
    }

    pub fn is_open(&self) -> bool {
        self.0
            .as_ref()
            .is_some_and(|(_, dialog)| *dialog.state() == DialogState::Open)
    }

    /// The file that has just been chosen for this request.
    pub fn take(&mut self, wanted: FileRequest) -> Option<PathBuf> {
        let (_, dialog) = self.0.as_mut().filter(|(request, _)| *request == wanted)?;
        dialog.take_picked()
    }
}

fn show(egui: Res<Egui>, mut files: ResMut<FileDialog>) {
    if let Some((_, dialog)) = &mut files.0 {
        dialog.update(&egui);
    }
    widgets::reserve_keyboard(&egui, files.is_open());
}
