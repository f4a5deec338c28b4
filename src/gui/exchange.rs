//! Games and positions coming in and going out: files, the clipboard, and files dropped on the window.

use std::path::Path;

use bevy::prelude::{
    App, FileDragAndDrop, IntoScheduleConfigs, MessageReader, Res, ResMut, Update,
};
use bevy_egui::EguiClipboard;

use super::board::Scene;
use super::desk::{Desk, Tab};
use super::files::Purpose;
use super::game::side_name;
use super::library::{Library, Opened, Source};
use super::position_editor::PositionEditor;
use super::{Step, theme};
use crate::chess::{Color, Game, Man, Position, Square};
use crate::live_game::LiveGame;
use crate::picture::board::Drawing;
use crate::picture::{self, heat_scale};
use crate::store;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        run_errands.after(Step::ReadPointer).before(Step::Advance),
    );
}

#[derive(Clone, Debug, PartialEq)]
pub enum Errand {
    Choose(Purpose),
    MyGames,
    ShowList,
    Paste,
    CopyPgn,
    CopyFen,
    EditPosition,
    /// Play from the editor's position, or leave the editor with none.
    LeaveEditor(Option<Position>),
    NewGame {
        chess960: bool,
    },
}

fn run_errands(
    mut desk: ResMut<Desk>,
    mut clipboard: ResMut<EguiClipboard>,
    mut drops: MessageReader<FileDragAndDrop>,
    scene: Res<Scene>,
) {
    let desk = &mut *desk;
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            desk.browse(Source::File(path_buf.clone()));
        }
    }
    for errand in std::mem::take(&mut desk.errands) {
        desk.run_errand(errand, &mut clipboard);
    }
    if let Some(path) = desk.common.files.take(Purpose::OpenGames) {
        desk.browse(Source::File(path));
    }
    if let Some(path) = desk.common.files.take(Purpose::SaveGame) {
        desk.save(
            &path,
            Ok(desk.game_on_show().to_shared_record().to_string().into()),
        );
    }
    if let Some(path) = desk.common.files.take(Purpose::SavePicture) {
        desk.save(&path, picture::encode(&path, &desk.drawing(&scene)));
    }
    match desk
        .library
        .as_mut()
        .and_then(|library| library.take_news(&desk.common.waker))
    {
        Some(Opened::Game(record)) => desk.go_to_play().study(record),
        Some(Opened::Position(position)) if desk.tab == Tab::PositionEditor => {
            desk.position_editor = PositionEditor::of(&position, Color::White)
        }
        Some(Opened::Position(position)) => desk.go_to_play().play_on(Game::new(position)),
        None => {}
    }
}

impl Desk {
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

    fn browse(&mut self, source: Source) {
        let opens_lone_game = !matches!(source, Source::MyGames(_));
        self.library = Some(Library::open(source, opens_lone_game, &self.common));
    }

    fn run_errand(&mut self, errand: Errand, clipboard: &mut EguiClipboard) {
        match errand {
            Errand::Choose(purpose) => self.common.files.open(purpose),
            Errand::MyGames => self.browse(Source::MyGames(self.common.store.clone())),
            Errand::ShowList => self
                .library
                .iter_mut()
                .for_each(|library| library.is_showing = true),
            Errand::Paste => match clipboard.get_text().filter(|text| !text.trim().is_empty()) {
                Some(text) => self.browse(Source::Pasted(text.into())),
                None => self.common.complain(
                    "the clipboard holds no text",
                    "Copy a game’s PGN or a position’s FEN first.",
                ),
            },
            Errand::CopyPgn => {
                clipboard.set_text(&self.game_on_show().to_shared_record().to_string())
            }
            Errand::CopyFen => {
                let edited = self
                    .position_editor
                    .position()
                    .ok()
                    .filter(|_| self.tab == Tab::PositionEditor);
                clipboard.set_text(&format!(
                    "{:#}",
                    edited
                        .as_ref()
                        .unwrap_or(self.game_on_show().viewed_position())
                ));
            }
            Errand::EditPosition => {
                self.position_editor =
                    PositionEditor::of(self.game_on_show().viewed_position(), self.play.near);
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
            self.common.complain(cause, "Choose another name or place.");
        }
    }

    fn drawing(&self, scene: &Scene) -> Drawing {
        let [white, black] = Color::ALL.map(|side| side_name(self.game_on_show(), side));
        let man = |square| {
            scene.men.at(square).map(|(color, piece)| Man {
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
            near: scene.frame.near,
            checker: if scene.heat.is_some() {
                heat_scale::GUTTERS
            } else {
                theme::board::squares(scene.colours).map(|color| [color.r(), color.g(), color.b()])
            },
            men: Square::ALL.into_iter().filter_map(man).collect(),
            heat: scene.heat.as_ref().map(|layer| (layer.values, layer.scale)),
        }
    }
}
