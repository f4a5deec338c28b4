//! The File menu, which imports and exports games and positions through files, the clipboard and drag
//! and drop. It exports whatever the active screen shows.

use std::time::{Duration, Instant};

use bevy::ecs::entity::Entity;
use bevy::ecs::system::SystemParam;
use bevy::prelude::{
    App, Commands, FileDragAndDrop, IntoScheduleConfigs, Local, MessageReader, MessageWriter, Res,
    ResMut, State, Update,
};
use bevy::window::WindowCloseRequested;
use bevy_egui::egui::{Id, Key, Modifiers, Popup, PopupKind, RectAlign};

use super::export::{animation_request, game_request, heated_animation_request, picture_request};
use crate::ai::eval::as_code;
use crate::chess::{Game, Position};
use crate::gui::board::BoardView;
use crate::gui::dialogs::library::{GameOpened, LibraryDialog, ListGames};
use crate::gui::panels::why::PastSearch;
use crate::gui::requests::{EditPosition, OpenTables, OpenTree, Seating, StartGame, StudyGame};
use crate::gui::screens::editor;
use crate::gui::shell::{
    Alarm, Egui, FileDialog, FileRequest, FileTypes, Layout, Notices, Now, OnShow, PasteRequested,
    Pasted, Screen, Step, Surface,
};
use crate::gui::theme::GAP;
use crate::gui::widgets::{self, Button};
use crate::model::library::{Opened, Source};
use crate::text::words;

fn open_request() -> FileRequest {
    FileRequest::Open {
        title: tr!(menus_open_title),
        types: FileTypes::Games,
        folder: None,
    }
}

/// How long the window says that something was copied.
const CONFIRMATION: Duration = Duration::from_secs(2);

pub fn plugin(app: &mut App) {
    app.add_message::<FileDragAndDrop>().add_systems(
        Update,
        (
            import.in_set(Step::Input),
            put_on_board.in_set(Step::Publish),
        ),
    );
}

/// What the menu's items act on.
#[derive(SystemParam)]
pub struct Targets<'w, 's> {
    on_show: Res<'w, OnShow>,
    view: Res<'w, BoardView>,
    egui: Res<'w, Egui>,
    file_dialog: ResMut<'w, FileDialog>,
    library: ResMut<'w, LibraryDialog>,
    commands: Commands<'w, 's>,
    now: Res<'w, Now>,
    /// What was last copied, and until when to say so.
    copied: Local<'s, Option<(&'static str, Instant)>>,
}

struct Item {
    name: &'static str,
    /// The item's shortcut, which is pressed with Ctrl.
    key: Option<Key>,
    is_enabled: bool,
    act: fn(&mut Targets),
}

impl Targets<'_, '_> {
    /// The items, in groups.
    fn items(&self) -> [Vec<Item>; 4] {
        let item = |name, key, is_enabled, act| Item {
            name,
            key,
            is_enabled,
            act,
        };
        let has_game = self.on_show.game.is_some();
        let has_position = self.on_show.position.is_some();
        let mut opening = vec![
            item(tr!(menus_open), Some(Key::O), true, |to| {
                to.file_dialog.open(open_request())
            }),
            item(
                tr!(menus_back_to_list),
                Some(Key::L),
                self.library.0.is_some(),
                |to| {
                    for library in to.library.0.iter_mut() {
                        library.is_showing = true;
                    }
                },
            ),
            item(tr!(menus_paste), Some(Key::V), true, |to| {
                _ = to.commands.write_message(PasteRequested)
            }),
        ];
        opening.retain(|item| item.is_enabled);
        let starting = vec![
            item(tr!(menus_set_up), None, true, |to| {
                let position = to.on_show.position.clone().unwrap_or_default();
                to.commands.write_message(EditPosition {
                    position,
                    orientation: to.view.frame.orientation,
                });
            }),
            item(
                tr!(menus_search_tree),
                Some(Key::T),
                has_position && !self.on_show.forbids_help,
                |to| {
                    let game = to
                        .on_show
                        .game
                        .as_ref()
                        .map(|shown| shown.line.up_to(shown.ply));
                    let position = to.on_show.position.clone().unwrap_or_default();
                    let game = game
                        .filter(|game| *game.position() == position)
                        .unwrap_or(Game::new(position));
                    to.commands.write_message(OpenTree(PastSearch::fresh(game)));
                },
            ),
            item(tr!(menus_new_standard), None, true, |to| to.new_game(false)),
            item(tr!(menus_new_chess960), None, true, |to| to.new_game(true)),
        ];
        let mut sharing = vec![
            item(tr!(menus_save_game), Some(Key::S), has_game, |to| {
                to.file_dialog.open(game_request())
            }),
            item(
                tr!(menus_save_picture),
                None,
                self.view.frame.rect.is_positive(),
                |to| to.file_dialog.open(picture_request()),
            ),
            item(tr!(menus_save_animation), None, has_game, |to| {
                to.file_dialog.open(animation_request())
            }),
        ];
        if has_game && self.on_show.held_map.is_some() {
            sharing.push(item(tr!(menus_save_heated_animation), None, true, |to| {
                to.file_dialog.open(heated_animation_request())
            }));
        }
        sharing.extend([
            item(tr!(menus_copy_pgn), Some(Key::C), has_game, |to| {
                let pgn = to
                    .on_show
                    .game
                    .as_ref()
                    .map(|game| game.export().to_string());
                to.copy(pgn, tr!(menus_game_copied));
            }),
            item(tr!(menus_copy_fen), None, has_position, |to| {
                let fen = to
                    .on_show
                    .position
                    .as_ref()
                    .map(|position| format!("{position:#}"));
                to.copy(fen, tr!(menus_position_copied));
            }),
        ]);
        let quit = item(tr!(menus_quit), Some(Key::Q), true, |to| {
            to.commands.write_message(WindowCloseRequested {
                window: Entity::PLACEHOLDER,
            });
        });
        [opening, starting, sharing, vec![quit]]
    }

    fn copy(&mut self, text: Option<String>, confirmation: &'static str) {
        if let Some(text) = text {
            self.egui.copy_text(text);

            *self.copied = Some((confirmation, self.now.0 + CONFIRMATION));
        }
    }

    fn new_game(&mut self, chess960: bool) {
        self.commands.write_message(StartGame {
            game: Game::new(Position::first(chess960)),
            seating: Seating::Unchanged,
        });
    }
}

pub fn show(mut surface: Surface, mut targets: Targets, alarm: Res<Alarm>, layout: Res<Layout>) {
    let groups = targets.items();
    let now = targets.now.0;
    let button = surface.top_bar_right("file menu", |ui| {
        for item in groups.iter().flatten().filter(|item| item.is_enabled) {
            if item
                .key
                .is_some_and(|key| widgets::shortcut(ui, Modifiers::COMMAND, key))
            {
                (item.act)(&mut targets);
            }
        }
        Button::new(tr!(menus_file), tr!(menus_file_tip))
            .bare()
            .show(ui)
    });
    targets.copied.take_if(|(_, until)| *until <= now);
    alarm.wake_in(targets.copied.map(|(_, until)| until - now));
    if let Some((news, _)) = targets.copied.as_ref().copied() {
        // It lies over the top of the board, where there is no control.
        let popup = Popup::new(
            Id::new("copied"),
            button.ctx.clone(),
            layout.board.center_top(),
            button.layer_id,
        );
        popup
            .kind(PopupKind::Tooltip)
            .align(RectAlign::BOTTOM)
            .gap(GAP)
            .show(|ui| ui.label(news));
    }
    widgets::menu(&button, 35.0 * GAP, |ui| {
        for (index, group) in groups.iter().enumerate() {
            if index > 0 {
                ui.separator();
            }
            for item in group {
                let keys = item
                    .key
                    .map_or_else(String::new, |key| words::for_keyboard("Ctrl+") + key.name());
                if widgets::command_item(ui, item.name, &keys, item.is_enabled) {
                    (item.act)(&mut targets);
                }
            }
        }
    });
}

/// Lists the games of a file that has been chosen or dropped, or of pasted text. Tables go to their own screen.
fn import(
    mut drops: MessageReader<FileDragAndDrop>,
    mut pastes: MessageReader<Pasted>,
    mut file_dialog: ResMut<FileDialog>,
    mut list: MessageWriter<ListGames>,
    mut tables: MessageWriter<OpenTables>,
    mut notices: ResMut<Notices>,
) {
    let dropped = drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf.clone()),
        _ => None,
    });
    for path in dropped.chain(file_dialog.take(open_request())) {
        match as_code::may_hold_tables(&path) {
            true => _ = tables.write(OpenTables::File(path)),
            false => _ = list.write(ListGames(Source::File(path))),
        }
    }
    for Pasted(text) in pastes.read() {
        if text.trim().is_empty() {
            notices.add(tr!(menus_clipboard_empty), tr!(menus_clipboard_advice));
        } else if as_code::has_tables(text) {
            tables.write(OpenTables::Pasted(text.clone()));
        } else {
            list.write(ListGames(Source::Pasted(text.as_str().into())));
        }
    }
}

/// Opens a game or position in Play. If the position editor is open, a position goes there instead.
fn put_on_board(
    mut opened: MessageReader<GameOpened>,
    screen: Res<State<Screen>>,
    view: Res<BoardView>,
    mut commands: Commands,
) {
    for GameOpened(opened) in opened.read() {
        match opened {
            Opened::Game(record) => commands.write_message(StudyGame(record.clone())),
            Opened::Position(position) if *screen == editor::SCREEN => {
                commands.write_message(EditPosition {
                    position: position.clone(),
                    orientation: view.frame.orientation,
                })
            }
            Opened::Position(position) => commands.write_message(StartGame {
                game: Game::new(position.clone()),
                seating: Seating::UserToMove,
            }),
        };
    }
}
