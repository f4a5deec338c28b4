//! Games and positions coming in and going out: files, the clipboard, and files dropped on the window.

use std::path::Path;

use bevy::prelude::{
    App, FileDragAndDrop, IntoScheduleConfigs, MessageReader, Res, ResMut, Update,
};
use bevy_egui::EguiClipboard;

use super::board::BoardView;
use super::desk::{Desk, Tab};
use super::errand::Errand;
use super::files::Purpose;
use super::game::side_name;
use super::library::{Library, Opened};
use super::position_editor::PositionEditor;
use super::{Step, theme};
use crate::session::catalogue::Source;
use crate::chess::{Color, Game, PlacedPiece, Position, Square};
use crate::session::game::LiveGame;
use crate::picture::board::Drawing;
use crate::picture::{self, heat_scale};
use crate::session::store;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        run_errands.after(Step::ReadPointer).before(Step::Advance),
    );
}

fn run_errands(
    mut desk: ResMut<Desk>,
    mut clipboard: ResMut<EguiClipboard>,
    mut drops: MessageReader<FileDragAndDrop>,
    view: Res<BoardView>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            desk.browse(Source::File(path_buf.clone()));
        }
    }
    desk.run_errands(&mut *clipboard, &view);
}

pub trait Clipboard {
    fn read(&mut self) -> Option<String>;
    fn write(&mut self, text: &str);
}

impl Clipboard for EguiClipboard {
    fn read(&mut self) -> Option<String> {
        self.get_text()
    }

    fn write(&mut self, text: &str) {
        self.set_text(text);
    }
}

impl Desk {
    /// Does what has been asked for, and takes in the files that have been chosen or read.
    pub fn run_errands(&mut self, clipboard: &mut impl Clipboard, view: &BoardView) {
        for errand in std::mem::take(&mut self.errands) {
            self.run_errand(errand, clipboard);
        }
        if let Some(path) = self.services.files.take(Purpose::OpenGames) {
            self.browse(Source::File(path));
        }
        if let Some(path) = self.services.files.take(Purpose::SaveGame) {
            self.save(
                &path,
                Ok(self.game_on_show().to_shared_record().to_string().into()),
            );
        }
        if let Some(path) = self.services.files.take(Purpose::SavePicture) {
            self.save(&path, picture::encode(&path, &self.drawing(view)));
        }
        match self
            .library
            .as_mut()
            .and_then(|library| library.take_news(&self.services.waker))
        {
            Some(Opened::Game(record)) => self.go_to_play().study(record),
            Some(Opened::Position(position)) if self.tab == Tab::PositionEditor => {
                self.position_editor = PositionEditor::of(&position, Color::White)
            }
            Some(Opened::Position(position)) => self.go_to_play().play_on(Game::new(position)),
            None => {}
        }
    }

    fn go_to_play(&mut self) -> &mut super::play::Play {
        (self.tab, self.tree) = (Tab::Play, None);
        &mut self.play
    }

    fn game_on_show(&self) -> &LiveGame {
        match self.tab {
            Tab::Watch => self.watch.shown(),
            Tab::Tour => &self.tour.board.live,
            _ => self.play.shown(),
        }
    }

    pub fn browse(&mut self, source: Source) {
        let opens_lone_game = !matches!(source, Source::MyGames(_));
        self.library = Some(Library::open(source, opens_lone_game, &self.services));
    }

    fn run_errand(&mut self, errand: Errand, clipboard: &mut impl Clipboard) {
        match errand {
            Errand::Choose(purpose) => self.services.files.open(purpose),
            Errand::MyGames => self.browse(Source::MyGames(self.services.store.clone())),
            Errand::ShowList => self
                .library
                .iter_mut()
                .for_each(|library| library.is_showing = true),
            Errand::Paste => match clipboard.read().filter(|text| !text.trim().is_empty()) {
                Some(text) => self.browse(Source::Pasted(text.into())),
                None => self.services.complain(
                    "the clipboard holds no text",
                    "Copy a game’s PGN or a position’s FEN first.",
                ),
            },
            Errand::CopyPgn => clipboard.write(&self.game_on_show().to_shared_record().to_string()),
            Errand::CopyFen => {
                let edited = self
                    .position_editor
                    .position()
                    .ok()
                    .filter(|_| self.tab == Tab::PositionEditor);
                clipboard.write(&format!(
                    "{:#}",
                    edited
                        .as_ref()
                        .unwrap_or(self.game_on_show().viewed_position())
                ));
            }
            Errand::EditPosition => {
                self.position_editor =
                    PositionEditor::of(self.game_on_show().viewed_position(), self.play.orientation);
                self.tab = Tab::PositionEditor;
            }
            Errand::LeaveEditor(position) => {
                let play = self.go_to_play();
                position
                    .into_iter()
                    .for_each(|position| play.play_on(Game::new(position)));
            }
            Errand::NewGame { chess960 } => self
                .go_to_play()
                .restart(Game::new(Position::first(chess960))),
        }
    }

    fn save(&mut self, path: &Path, bytes: Result<Vec<u8>, String>) {
        if let Err(cause) =
            bytes.and_then(|bytes| store::replace(path, bytes).map_err(|error| error.to_string()))
        {
            self.services
                .complain(cause, "Choose another name or place.");
        }
    }

    fn drawing(&self, view: &BoardView) -> Drawing {
        let [white, black] = Color::ALL.map(|side| side_name(self.game_on_show(), side));
        let placed = |square| {
            view.pieces.at(square).map(|(color, piece)| PlacedPiece {
                color,
                piece,
                square,
            })
        };
        Drawing {
            title: if matches!(self.tab, Tab::Play | Tab::Watch) {
                format!("{white} – {black}")
            } else {
                String::new()
            },
            orientation: view.frame.orientation,
            checker: if view.heat.is_some() {
                heat_scale::GUTTERS
            } else {
                theme::board::squares(view.colours).map(|color| [color.r(), color.g(), color.b()])
            },
            pieces: Square::ALL.into_iter().filter_map(placed).collect(),
            heat: view.heat.as_ref().map(|layer| (layer.values, layer.scale)),
        }
    }
}
