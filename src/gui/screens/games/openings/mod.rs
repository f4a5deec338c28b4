//! The Openings page: the explorer's board, and the files of a repertoire.

mod lines;
pub mod panel;
mod table;

use bevy::prelude::{MessageReader, Res, ResMut};
use bevy_egui::egui::{Align, Layout as Flow, Rect, UiBuilder, pos2};

use super::{Games, Page, header};
use crate::chess::pgn::Record;
use crate::game::Movable;
use crate::gui::board::{
    BoardDisplay, BoardEntry, BoardFrame, BoardView, Gesture, Pointer, arrows, set_cursor,
};
use crate::gui::panels::move_list;
use crate::gui::shell::{
    Alarm, FileDialog, FileRequest, FileTypes, Layout, OnShow, Surface, UserFiles, UserOpenings,
    UserSettings,
};
use crate::gui::theme::board::SELECTED;
use crate::gui::theme::{BOARD_SIDES, Face, GAP, Palette, ROW};
use crate::gui::widgets::{self, Button, Icon};
use crate::language::moves;
use crate::store::{FileKind, Output};

/// The height of the coordinates and the moves under the board.
const FOOT: f32 = 9.0 * GAP;

fn import_request() -> FileRequest {
    FileRequest::Open {
        title: tr!(openings_add_file_title),
        types: FileTypes::Games,
        folder: None,
    }
}

fn save_request() -> FileRequest {
    FileRequest::Save {
        title: tr!(openings_save_title),
        name: "repertoire.pgn",
    }
}

impl Games {
    fn movable(&self, settings: &UserSettings) -> Movable {
        let explorer = &self.explorer;
        Movable::legal(
            explorer.line().position_at(explorer.ply()).board(),
            settings.play.auto_queen,
        )
    }
}

pub fn use_files(
    games: Res<Games>,
    mut openings: ResMut<UserOpenings>,
    mut dialog: ResMut<FileDialog>,
    files: Res<UserFiles>,
) {
    let side = games.explorer.side;
    if let Some(path) = dialog.take(import_request()) {
        openings.import(path, side);
    }
    if let Some(path) = dialog.take(save_request()) {
        let text = openings.export(side);
        files.saver.save(tr!(openings_save_advice), move || {
            Output::new(&path, FileKind::Games)?.write(text)
        });
    }
}

pub fn read_gestures(
    mut gestures: MessageReader<Gesture>,
    mut games: ResMut<Games>,
    settings: Res<UserSettings>,
) {
    for &gesture in gestures.read() {
        let movable = games.movable(&settings);
        if let Some(BoardEntry::Move(mv)) = games.input.gesture(gesture, &movable) {
            games.explorer.play(mv);
        }
    }
}

pub fn publish(
    mut games: ResMut<Games>,
    mut openings: ResMut<UserOpenings>,
    settings: Res<UserSettings>,
    layout: Res<Layout>,
    alarm: Res<Alarm>,
    mut display: BoardDisplay,
    mut on_show: ResMut<OnShow>,
) {
    if games.page != Page::Openings {
        *on_show = OnShow::default();
        return display.show(BoardView::default());
    }
    let movable = games.movable(&settings);
    let Games {
        games,
        explorer,
        input,
        has_chosen_people,
        ..
    } = &mut *games;
    if !*has_chosen_people {
        explorer.people.rating = openings.level();
    }
    if explorer.has_moved() {
        openings.news = None;
    }
    explorer.follow(
        &games.games,
        games.revision,
        openings.of(explorer.side),
        alarm.waker(),
    );
    let [left, right] = BOARD_SIDES;
    let room = Rect::from_min_max(
        pos2(left, header::BOTTOM + GAP),
        pos2(
            layout.window.x - layout.panel_width - right,
            layout.window.y - FOOT,
        ),
    );
    let frame = BoardFrame {
        rect: layout.fit_board(room),
        orientation: explorer.side,
    };
    let line = explorer.line();
    on_show.show_record(&Record::new(line), line, explorer.ply());
    display.show(input.apply_to(
        BoardView::of_game(frame, line, explorer.ply()),
        Some(&movable),
    ));
}

/// Draws an arrow for each of the user's prepared moves, and the moves so far with the buttons that go through them.
pub fn around_board(
    surface: Surface,
    mut games: ResMut<Games>,
    openings: Res<UserOpenings>,
    settings: Res<UserSettings>,
    view: Res<BoardView>,
    pointer: Res<Pointer>,
) {
    let board = view.frame.rect;
    if !board.is_positive() {
        return;
    }
    let window = &mut surface.window("explorer");
    set_cursor(window.ctx(), &view, pointer.square, || {
        Some(games.movable(&settings))
    });
    let explorer = &games.explorer;
    let game = explorer.game();
    if game.mover() == explorer.side && view.chooser.is_none() {
        for branch in openings.of(explorer.side).at(game.board()) {
            arrows::of_move(window, view.frame, game.board(), branch.mv, SELECTED);
        }
    }
    let row = board
        .with_min_y(board.bottom() + 3.0 * GAP)
        .with_max_y(board.bottom() + 3.0 * GAP + ROW);
    let ui = &mut window.new_child(
        UiBuilder::new()
            .max_rect(row)
            .layout(Flow::right_to_left(Align::Center)),
    );
    ui.spacing_mut().item_spacing.x = 0.0;
    let ply = explorer.ply();
    let mut wanted = move_list::keys(ui, explorer.line(), ply);
    for (icon, tip, to) in [
        (
            Icon::Next,
            tr!(openings_forward_tip),
            (ply + 1).min(explorer.line().len()),
        ),
        (
            Icon::Previous,
            tr!(openings_back_tip),
            ply.saturating_sub(1),
        ),
        (Icon::First, tr!(openings_start_tip), 0),
    ] {
        wanted = wanted.or(Button::icon(icon, tip)
            .enabled(to != ply)
            .clicked(ui)
            .then_some(to));
    }
    let text = match game.moves() {
        [] => tr!(openings_play_both_sides).into(),
        played => moves::shown(&game.start().numbered_line(played)),
    };
    let muted = Palette::of(ui).muted;
    let galley = widgets::lines(ui, &text, Face::Small, muted, ui.available_width() - GAP, 2);
    ui.painter().galley(
        row.min + GAP / 2.0 * bevy_egui::egui::Vec2::Y,
        galley,
        muted,
    );
    if let Some(ply) = wanted {
        games.explorer.view(ply);
        games.input.put_back();
    }
}
