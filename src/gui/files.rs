//! The file dialog, which is drawn inside the window and serves one purpose at a time.

use std::path::{Path, PathBuf};

use bevy_egui::egui::{Align2, Context};
use egui_file_dialog::FileDialog;

use super::theme::DIALOG_SIZE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Engine,
    Openings,
    OpenTables,
    SaveTables,
    OpenGames,
    SaveGame,
    SavePicture,
}

#[derive(Default)]
pub struct FileChooser(Option<(Purpose, FileDialog)>);

impl FileChooser {
    pub fn open(&mut self, purpose: Purpose) {
        let dialog = FileDialog::new()
            .anchor(Align2::CENTER_CENTER, [0.0; 2])
            .default_size(DIALOG_SIZE)
            // Its search box is black in either theme.
            .show_search(false)
            .resizable(false);
        let mut dialog = match purpose {
            Purpose::Engine => match Path::new("/usr/games") {
                folder
                    if folder
                        .read_dir()
                        .is_ok_and(|mut files| files.next().is_some()) =>
                {
                    dialog.initial_directory(folder.into())
                }
                _ => dialog,
            }
            .title("Choose the engine’s program"),
            Purpose::Openings => dialog.title("Choose an EPD or PGN file of openings"),
            Purpose::OpenGames => dialog.title("Open a PGN or FEN file"),
            Purpose::SaveGame => dialog.title("Save the game").default_file_name("game.pgn"),
            Purpose::SavePicture => dialog
                .title("Save the board as PNG or SVG")
                .default_file_name("board.png"),
            Purpose::OpenTables => dialog.title("Choose a tables file"),
            Purpose::SaveTables => dialog
                .title("Save the tables")
                .default_file_name("tables.toml"),
        };
        if [Purpose::SaveTables, Purpose::SaveGame, Purpose::SavePicture].contains(&purpose) {
            dialog.save_file();
        } else {
            dialog.pick_file();
        }
        self.0 = Some((purpose, dialog));
    }

    pub fn is_open(&self) -> bool {
        self.0
            .as_ref()
            .is_some_and(|(_, dialog)| *dialog.state() == egui_file_dialog::DialogState::Open)
    }

    pub fn show(&mut self, ctx: &Context) {
        if let Some((_, dialog)) = &mut self.0 {
            dialog.update(ctx);
        }
    }

    /// The file that has just been chosen for this purpose.
    pub fn take(&mut self, wanted: Purpose) -> Option<PathBuf> {
        self.0
            .as_mut()
            .filter(|(purpose, _)| *purpose == wanted)?
            .1
            .take_picked()
    }
}
