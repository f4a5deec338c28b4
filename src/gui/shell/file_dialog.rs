//! The dialog for choosing a file. It is drawn inside the window, and serves one request at a time.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Event, Key, Modifiers, Order, vec2};
use egui_file_dialog::{DialogState, Filter};

use super::{Egui, Panels, Pass};
use crate::ai::eval::as_code;
use crate::gui::theme::{DIALOG_SIZE, Face, GAP, Palette};
use crate::gui::widgets;
use crate::text::unpack;

const DIALOG_ID: &str = "file dialog";
const PATH_BOX_HEIGHT: f32 = 7.0 * GAP;

pub fn plugin(app: &mut App) {
    app.init_resource::<FileDialog>()
        .add_systems(Panels, show.in_set(Pass::FileDialog));
}

/// The files that a dialog lists, until the user asks for all.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FileTypes {
    Games,
    Tables,
    Puzzles,
    Programs,
}

impl FileTypes {
    fn name(self) -> &'static str {
        match self {
            Self::Games => tr!(dialog_games),
            Self::Tables => tr!(dialog_tables),
            Self::Puzzles => tr!(dialog_puzzles),
            Self::Programs => tr!(dialog_programs),
        }
    }

    fn has(self, path: &Path) -> bool {
        match self {
            Self::Games => unpack::may_hold(path, unpack::GAMES),
            Self::Tables => as_code::may_hold_tables(path),
            Self::Puzzles => unpack::may_hold(path, unpack::PUZZLES),
            Self::Programs => which::which(path).is_ok(),
        }
    }
}

/// What a file is wanted for. Whoever opens the dialog uses the same request to take the answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FileRequest {
    /// The dialog starts in `folder` if there is one and it holds anything.
    Open {
        title: &'static str,
        types: FileTypes,
        folder: Option<&'static str>,
    },
    Folder {
        title: &'static str,
    },
    Save {
        title: &'static str,
        name: &'static str,
    },
}

#[derive(Resource, Default)]
pub struct FileDialog {
    open: Option<(FileRequest, egui_file_dialog::FileDialog)>,
    answered: Option<(FileRequest, PathBuf)>,
    /// The folder of the last file that was chosen, where the next dialog starts.
    last_folder: Option<PathBuf>,
    /// The path that is being typed, and what was wrong with it when it was entered.
    typed: String,
    typed_fault: Option<&'static str>,
}

impl FileDialog {
    pub fn open(&mut self, request: FileRequest) {
        let mut dialog = egui_file_dialog::FileDialog::new()
            .anchor(Align2::CENTER_CENTER, [0.0, -PATH_BOX_HEIGHT / 2.0])
            .id(DIALOG_ID)
            .labels(super::file_dialog_labels::labels())
            .default_size(DIALOG_SIZE)
            // Its search box is black in either theme.
            .show_search(false)
            .resizable(false);
        if let Some(folder) = self.last_folder.clone().filter(|folder| folder.is_dir()) {
            dialog = dialog.initial_directory(folder);
        }
        // Its own box for a path starts from the folder on show, which spoils a path that is typed whole.
        dialog = dialog.show_path_edit_button(false);
        dialog.config_mut().keybindings.edit_path.clear();
        dialog.config_mut().keybindings.home_edit_path.clear();
        self.typed.clear();
        self.typed_fault = None;
        match request {
            FileRequest::Open {
                title,
                types,
                folder,
            } => {
                dialog = dialog
                    .add_file_filter(types.name(), Filter::new(move |path| types.has(path)))
                    .default_file_filter(types.name());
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
            FileRequest::Folder { title } => {
                dialog = dialog.title(title);
                dialog.labels_mut().open_button = tr!(dialog_choose).into();
                dialog.pick_directory();
            }
            FileRequest::Save { title, name } => {
                dialog = dialog.title(title).default_file_name(name);
                if let Some((_, extension)) = name.rsplit_once('.') {
                    let label = extension.to_uppercase();
                    dialog = dialog
                        .add_save_extension(&label, extension)
                        .default_save_extension(&label);
                }
                dialog.save_file();
            }
        }
        self.open = Some((request, dialog));
    }

    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    pub fn is_open_for(&self, wanted: FileRequest) -> bool {
        self.open
            .as_ref()
            .is_some_and(|(request, _)| *request == wanted)
    }

    pub fn close(&mut self) {
        self.open = None;
    }

    /// The box below the dialog, which takes whatever is typed or pasted. A saved file's name has the dialog's own.
    fn path_box(&mut self, ctx: &egui::Context) {
        let Some(dialog) = ctx.memory(|memory| memory.area_rect(DIALOG_ID)) else {
            return;
        };
        let layer = path_box_layer();
        let area = egui::Area::new(layer.id)
            .order(layer.order)
            .fixed_pos(dialog.left_bottom() + vec2(0.0, GAP));
        area.show(ctx, |ui| {
            ui.set_width(dialog.width());
            let is_typing = |event: &Event| matches!(event, Event::Text(_) | Event::Paste(_));
            let field_id = ui.next_auto_id();
            if ui.memory(|memory| memory.focused().is_none())
                && ui.input(|input| input.events.iter().any(is_typing))
            {
                ui.memory_mut(|memory| memory.request_focus(field_id));
            }
            let field = ui.add(
                egui::TextEdit::singleline(&mut self.typed)
                    .id(field_id)
                    .hint_text(tr!(dialog_type_path))
                    .desired_width(f32::INFINITY)
                    .margin(GAP),
            );
            if field.changed() {
                self.typed_fault = None;
            }
            if field.lost_focus()
                && !self.typed.is_empty()
                && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter))
            {
                self.enter_path();
                field.request_focus();
            }
            if let Some(fault) = self.typed_fault {
                widgets::floating_card(ui, Palette::of(ui).warning_card, |ui| {
                    widgets::label(ui, fault, Face::Small, Palette::of(ui).warning)
                });
            }
        });
    }

    fn enter_path(&mut self) {
        let Some((request, dialog)) = &mut self.open else {
            return;
        };
        let request = *request;
        // A path that is copied on Windows has quotation marks around it.
        let typed = Path::new(self.typed.trim().trim_matches(['"', '\'']));
        let path = match (typed.strip_prefix("~"), std::env::home_dir()) {
            (Ok(rest), Some(home)) => home.join(rest),
            _ => dialog
                .storage_mut()
                .last_visited_dir
                .clone()
                .unwrap_or_default()
                .join(typed),
        };
        match request {
            FileRequest::Folder { .. } if path.is_dir() => self.answer(path),
            FileRequest::Open { .. } if path.is_file() => self.answer(path),
            FileRequest::Open { title, types, .. } if path.is_dir() => {
                self.last_folder = Some(path);
                self.open(FileRequest::Open {
                    title,
                    types,
                    folder: None,
                });
                if let Some((own, _)) = &mut self.open {
                    *own = request;
                }
            }
            FileRequest::Folder { .. } => self.typed_fault = Some(tr!(dialog_no_folder)),
            _ => self.typed_fault = Some(tr!(dialog_no_file)),
        }
    }

    /// Closes the dialog, with this file as its answer.
    pub fn answer(&mut self, path: PathBuf) {
        // Nobody keeps their own files where programs are installed.
        if !matches!(
            self.open,
            Some((
                FileRequest::Open {
                    types: FileTypes::Programs,
                    ..
                },
                _
            ))
        ) {
            self.last_folder = path.parent().map(Path::to_owned);
        }
        self.answered = self.open.take().map(|(request, _)| (request, path));
    }

    /// The file that has just been chosen for this request.
    pub fn take(&mut self, wanted: FileRequest) -> Option<PathBuf> {
        self.answered
            .take_if(|(request, _)| *request == wanted)
            .map(|(_, path)| path)
    }
}

/// Nothing lower than a tooltip can be above the dialog's veil.
pub(super) fn path_box_layer() -> egui::LayerId {
    egui::LayerId::new(Order::Tooltip, "typed path".into())
}

fn show(egui: Res<Egui>, mut files: ResMut<FileDialog>) {
    if matches!(
        files.open,
        Some((FileRequest::Open { .. } | FileRequest::Folder { .. }, _))
    ) {
        files.path_box(&egui);
    }
    // Left to itself, the dialog would only take the focus from the box for a name.
    if files.is_open() && egui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape)) {
        files.close();
    }
    if let Some((_, dialog)) = &mut files.open {
        dialog.update(&egui);
        match dialog.take_picked() {
            Some(path) => files.answer(path),
            None if *dialog.state() != DialogState::Open => files.open = None,
            None => {}
        }
    }
    widgets::reserve_keyboard(&egui, files.is_open());
}
