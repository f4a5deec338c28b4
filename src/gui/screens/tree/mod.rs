//! The workbench: real searches of any position, recorded, to be changed, compared, browsed and replayed.

mod canvas;
mod panel;
mod replay;
mod view;

use bevy::prelude::{
    App, Commands, IntoScheduleConfigs, MessageReader, NextState, OnExit, PreUpdate, Res, ResMut,
    Resource, State, Update, in_state,
};
use bevy_egui::egui::{Key, Modifiers, Popup, Rect, Stroke, Ui, UiBuilder, pos2};

use crate::ai::search::tree::{Tree, TreeStep};
use crate::chess::{Color, Game, NULL_MOVE};
use crate::gui::board::{BoardDisplay, BoardFrame, BoardView};
use crate::gui::panels::why::PastSearch;
use crate::gui::requests::{CompareTrees, OpenTree};
use crate::gui::shell::{
    AddWakingMessage, Alarm, Animations, FileDialog, FileRequest, Layout, Notices, Now, Panels,
    Pass, Roster, Screen, Step, Surface,
};
use crate::gui::theme::{GAP, PANEL_MARGIN, Palette, TOP_BAR};
use crate::gui::widgets::{self, Button};
use crate::jobs::Waker;
use crate::model::tree::tree_picture;
use view::TreeView;

pub const SCREEN: Screen = Screen::full_window("tree");

/// The board's share of the window's height.
const BOARD_SHARE: f32 = 0.4;

fn save_replay_request() -> FileRequest {
    FileRequest::Save {
        title: tr!(tree_save_replay_title),
        name: "search.gif",
    }
}

pub fn plugin(app: &mut App) {
    app.add_waking_message::<OpenTree>()
        .add_waking_message::<CompareTrees>()
        .add_systems(PreUpdate, open)
        // The trees are dropped on exit, since they can take tens of megabytes and their searches may still
        // be running.
        .add_systems(OnExit(SCREEN), |mut commands: Commands| {
            commands.remove_resource::<Workbench>()
        })
        .add_systems(
            Update,
            (
                (advance, save_replay).in_set(Step::Advance),
                publish.in_set(Step::Publish),
            )
                .run_if(in_state(SCREEN)),
        )
        .add_systems(
            Panels,
            (top_bar.in_set(Pass::ScreenMenu), panels.in_set(Pass::Panel)).run_if(in_state(SCREEN)),
        );
}

#[derive(Resource)]
struct Workbench {
    /// One search, or two of the same position.
    views: Vec<TreeView>,
    /// The one that the board and the panel are about.
    active: usize,
    /// The positions that were left to search another, the latest last.
    earlier: Vec<Game>,
    orientation: Color,
    /// The screen that it was opened from.
    back_to: Screen,
}

impl Workbench {
    fn view(&self) -> &TreeView {
        &self.views[self.active]
    }

    fn search(&mut self, game: &Game, waker: &Waker) {
        for view in &mut self.views {
            *view = TreeView::new(
                PastSearch {
                    game: game.clone(),
                    player: view.search.player.clone(),
                    played: None,
                },
                waker,
            );
        }
    }

    fn go_to(&mut self, game: &Game, waker: &Waker) {
        self.earlier.push(self.view().search.game.clone());
        self.search(game, waker);
    }

    fn position_menu(&mut self, ui: &mut Ui, waker: &Waker) {
        let view = self.view();
        let game = &self.view().search.game;
        let selected = if view.selected != Tree::ROOT {
            view.recording
                .as_ref()
                .ok()
                .map(|recording| recording.game_at(view.selected))
        } else {
            None
        };
        let passed = game.position().after(NULL_MOVE).map(Game::new);
        let mover = game.mover();
        let button = Button::new(
            &tr!(tree_side_to_move, side = mover),
            tr!(tree_position_tip),
        )
        .bare()
        .show(ui);
        widgets::menu(&button, 34.0 * GAP, |ui| {
            let other_side = tr!(tree_give_the_move, side = !mover);
            for (name, game) in [
                (other_side.as_str(), passed),
                (tr!(tree_search_selected), selected),
            ] {
                if widgets::command_item(ui, name, "", game.is_some())
                    && let Some(game) = game
                {
                    self.go_to(&game, waker);
                }
            }
            if widgets::command_item(ui, tr!(tree_last_position), "", !self.earlier.is_empty())
                && let Some(game) = self.earlier.pop()
            {
                self.search(&game, waker);
            }
        });
    }

    fn compare_button(&mut self, ui: &mut Ui, waker: &Waker) {
        let is_comparing = self.views.len() > 1;
        if !Button::new(tr!(tree_side_by_side), tr!(tree_side_by_side_tip))
            .bare()
            .accented(is_comparing)
            .clicked(ui)
        {
            return;
        }
        if is_comparing {
            self.views.remove(1 - self.active);
        } else {
            self.views
                .push(TreeView::new(self.view().contrast(), waker));
        }
        self.active = self.views.len() - 1;
    }

    fn save_menu(&self, ui: &mut Ui, dialog: &mut FileDialog) {
        let view = self.view();
        let button = Button::new(tr!(common_save), tr!(tree_save_tip))
            .bare()
            .enabled(view.recording.is_ok())
            .show(ui);
        widgets::menu(&button, 34.0 * GAP, |ui| {
            if let (true, Ok(recording)) = (
                widgets::menu_item(
                    ui,
                    false,
                    tr!(tree_save_picture),
                    tr!(tree_save_picture_about),
                ),
                &view.recording,
            ) {
                widgets::save_picture(
                    ui,
                    recording.svg(&view.title(), &view.opened, view.selected, view.step, None),
                );
            }
            if widgets::menu_item(
                ui,
                false,
                tr!(tree_save_replay),
                tr!(tree_save_replay_about),
            ) {
                dialog.open(save_replay_request());
            }
        });
    }
}

fn open(
    mut requests: MessageReader<OpenTree>,
    mut comparisons: MessageReader<CompareTrees>,
    view: Res<BoardView>,
    alarm: Res<Alarm>,
    screen: Res<State<Screen>>,
    mut next: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    let mut views = Vec::from_iter(
        requests
            .read()
            .last()
            .map(|OpenTree(search)| TreeView::new(search.clone(), alarm.waker())),
    );
    if let Some(CompareTrees {
        searches,
        line,
        note,
    }) = comparisons.read().last()
    {
        let open = |search: &PastSearch| {
            let mut view = TreeView::new(search.clone(), alarm.waker());
            view.wanted_line = Some(line.clone());
            view.note = note.clone();
            view
        };
        views = searches.iter().map(open).collect();
    }
    if !views.is_empty() && **screen != SCREEN {
        commands.insert_resource(Workbench {
            views,
            active: 0,
            earlier: Vec::new(),
            orientation: view.frame.orientation,
            back_to: **screen,
        });
        next.set(SCREEN);
    }
}

fn advance(mut bench: ResMut<Workbench>, now: Res<Now>, alarm: Res<Alarm>) {
    for view in &mut bench.views {
        view.poll();
        alarm.wake_in(view.advance_replay(now.0));
    }
}

fn save_replay(
    bench: Res<Workbench>,
    mut dialog: ResMut<FileDialog>,
    mut animations: ResMut<Animations>,
    alarm: Res<Alarm>,
    mut notices: ResMut<Notices>,
) {
    let view = bench.view();
    if let (Some(path), Ok(recording)) = (dialog.take(save_replay_request()), &view.recording) {
        let first = if view.step == TreeStep::MAX {
            0
        } else {
            view.step
        };
        animations.start(path, &mut notices, || {
            tree_picture::animate(
                recording.clone(),
                view.search.player.clone(),
                view.title(),
                first,
                alarm.waker(),
            )
        });
    }
}

fn publish(bench: Res<Workbench>, layout: Res<Layout>, mut display: BoardDisplay) {
    let view = bench.view();
    let game = match &view.recording {
        Ok(recording) => recording.game_at(view.selected),
        Err(_) => Game::new(view.search.game.position().clone()),
    };
    let frame = BoardFrame {
        rect: board_rect(&layout),
        orientation: bench.orientation,
    };
    display.show(BoardView::of_game(frame, &game, game.len()));
}

/// The board is at the top of the side panel.
fn board_rect(layout: &Layout) -> Rect {
    let left = layout.window.x - layout.panel_width;
    let top = TOP_BAR + 2.0 * GAP;
    let margin = f32::from(PANEL_MARGIN);
    let height = (layout.window.y * BOARD_SHARE).min(layout.panel_width - 2.0 * margin);
    layout.fit_board(Rect::from_min_max(
        pos2(left + margin, top),
        pos2(layout.window.x - margin, top + height),
    ))
}

fn top_bar(
    mut surface: Surface,
    mut bench: ResMut<Workbench>,
    mut screen: ResMut<NextState<Screen>>,
    mut dialog: ResMut<FileDialog>,
    alarm: Res<Alarm>,
) {
    let is_closed = surface.top_bar_left("close the tree", |ui| {
        Button::new(tr!(tree_close), tr!(tree_close_tip))
            .bare()
            .accented(true)
            .clicked(ui)
            || (!Popup::is_any_open(ui.ctx())
                && widgets::shortcut(ui, Modifiers::NONE, Key::Escape))
    });
    surface.top_bar_right("the workbench's menus", |ui| {
        bench.save_menu(ui, &mut dialog);
        bench.compare_button(ui, alarm.waker());
        bench.position_menu(ui, alarm.waker());
    });
    surface.top_bar_left("the tree's title", |ui| {
        widgets::aside(ui, &bench.view().title())
    });
    if is_closed {
        screen.set(bench.back_to);
    }
}

fn panels(surface: Surface, mut bench: ResMut<Workbench>, layout: Res<Layout>, mut roster: Roster) {
    let Workbench { views, active, .. } = &mut *bench;
    views[*active].panel(&mut surface.side_panel(), board_rect(&layout).bottom());
    let ui = &mut surface.main_area();
    let count = views.len();
    let palette = Palette::of(ui);
    let area = ui.max_rect();
    ui.painter().rect_filled(area, 0, palette.background);
    for (index, view) in views.iter_mut().enumerate() {
        let [left, right] =
            [index, index + 1].map(|edge| area.left() + area.width() * edge as f32 / count as f32);
        let half = area.with_min_x(left).with_max_x(right);
        if ui.rect_contains_pointer(half) && ui.input(|input| input.pointer.any_pressed()) {
            *active = index;
        }
        let own = &mut ui.new_child(UiBuilder::new().id_salt(index).max_rect(half));
        own.set_clip_rect(half);
        view.show(own, &mut roster, index == *active);
        if count > 1 {
            ui.painter()
                .vline(right, area.y_range(), Stroke::new(1.0, palette.outline));
            ui.painter().hline(
                half.x_range(),
                half.top() + 1.0,
                Stroke::new(
                    2.0,
                    if index == *active {
                        palette.accent
                    } else {
                        palette.outline
                    },
                ),
            );
        }
    }
}
