//! Saving what is on show: the game, a picture of the board or of a chart, or an animation.

use bevy::prelude::{App, IntoScheduleConfigs, Local, Res, ResMut, Update};

use crate::chess::{PlacedPiece, Square};
use crate::gui::board::BoardView;
use crate::gui::panels::name_bars;
use crate::gui::shell::{
    Alarm, Animations, Egui, FileDialog, FileRequest, Notices, OnShow, Panels, Pass, Step,
    UserFiles,
};
use crate::gui::{theme, widgets};
use crate::model::watch::animation;
use crate::picture::board::{self, BoardDrawing};
use crate::picture::{self};
use crate::store::{FileKind, Output};

pub fn game_request() -> FileRequest {
    FileRequest::Save {
        title: tr!(menus_save_game_title),
        name: "game.pgn",
    }
}

pub fn picture_request() -> FileRequest {
    FileRequest::Save {
        title: tr!(menus_save_board_title),
        name: "board.png",
    }
}

pub fn animation_request() -> FileRequest {
    FileRequest::Save {
        title: tr!(menus_save_animation_title),
        name: "game.gif",
    }
}

pub fn heated_animation_request() -> FileRequest {
    FileRequest::Save {
        title: tr!(menus_save_heated_animation_title),
        name: "game.gif",
    }
}

fn chart_request() -> FileRequest {
    FileRequest::Save {
        title: tr!(menus_save_chart_title),
        name: "picture.png",
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (save_game, save_animation).in_set(Step::Input))
        .add_systems(Panels, save_pictures.after(Pass::FileDialog));
}

fn save_game(mut dialog: ResMut<FileDialog>, on_show: Res<OnShow>, files: Res<UserFiles>) {
    if let Some((path, game)) = dialog.take(game_request()).zip(on_show.game.as_ref()) {
        let record = game.export();
        files.saver.save(tr!(menus_save_advice), move || {
            Output::new(&path, FileKind::Games)?.write(record.to_string())
        });
    }
}

fn save_pictures(
    mut dialog: ResMut<FileDialog>,
    egui: Res<Egui>,
    on_show: Res<OnShow>,
    view: Res<BoardView>,
    files: Res<UserFiles>,
    mut chart: Local<String>,
) {
    if let Some(svg) = widgets::take_picture_to_save(&egui) {
        *chart = svg;
        dialog.open(chart_request());
        egui.request_repaint();
    }
    let of_board = |path| {
        (
            path,
            board::svg(&with_heat(
                drawing(&view, &on_show),
                &view,
                name_bars::last_caption(&egui),
            )),
        )
    };
    let chosen = dialog
        .take(chart_request())
        .map(|path| (path, std::mem::take(&mut *chart)));
    if let Some((path, svg)) = chosen.or(dialog.take(picture_request()).map(of_board)) {
        files.saver.save(tr!(menus_save_advice), move || {
            let picture = picture::encode(&path, &svg)?;
            Output::new(&path, FileKind::Picture)
                .and_then(|output| output.write(picture))
                .map_err(|error| error.to_string())
        });
    }
}

fn save_animation(
    mut dialog: ResMut<FileDialog>,
    mut animations: ResMut<Animations>,
    on_show: Res<OnShow>,
    view: Res<BoardView>,
    alarm: Res<Alarm>,
    mut notices: ResMut<Notices>,
) {
    for (request, heat) in [
        (animation_request(), &None),
        (heated_animation_request(), &on_show.held_map),
    ] {
        if let Some((path, game)) = dialog.take(request).zip(on_show.game.as_ref()) {
            animations.start(path, &mut notices, || {
                animation::start(
                    game.line.clone(),
                    game.outcome.clone(),
                    drawing(&view, &on_show),
                    heat.clone(),
                    alarm.waker(),
                )
            });
        }
    }
}

/// The board and its pieces, without any heatmap.
fn drawing(view: &BoardView, on_show: &OnShow) -> BoardDrawing {
    let placed = |square| {
        view.pieces.at(square).map(|(color, piece)| PlacedPiece {
            color,
            piece,
            square,
        })
    };
    BoardDrawing {
        orientation: view.frame.orientation,
        checker: theme::board::squares(view.colours).map(theme::to_rgb),
        piece_set: view.piece_set,
        pieces: Square::ALL.into_iter().filter_map(placed).collect(),
        last_move: view.last_move,
        check: view.check,
        ..BoardDrawing::new(
            &on_show
                .game
                .as_ref()
                .map_or(on_show.title.clone(), |game| game.players.join(" – ")),
        )
    }
}

fn with_heat(drawing: BoardDrawing, view: &BoardView, caption: String) -> BoardDrawing {
    let Some(layer) = &view.heat else {
        return drawing;
    };
    BoardDrawing {
        caption,
        heat: Some(layer.clone()),
        ..drawing
    }
}
