//! The search tree: a real search, recorded, to be browsed and replayed.

mod arrangement;
mod canvas;
mod comparison;
mod panel;
mod replay;

use std::time::Instant;

use bevy::prelude::{
    App, Commands, IntoScheduleConfigs, Message, MessageReader, NextState, OnExit, PreUpdate, Res,
    ResMut, Resource, State, Update, in_state,
};
use bevy_egui::egui::{Align2, Frame, Key, Modifiers, Panel, Popup, Rect, Ui, pos2};

use crate::ai::algorithms::TreeStyle;
use crate::ai::search::tree::{NodeId, Step as TreeStep, Tree};
use crate::chess::{Color, Game};
use crate::gui::board::{BoardDisplay, BoardFrame, BoardView};
use crate::gui::panels::why::PastSearch;
use crate::gui::shell::{
    AddWakingMessage, Alarm, Layout, Now, Panels, Pass, Screen, Step, Surface,
};
use crate::gui::theme::{Face, GAP, PANEL_MARGIN, Palette, TOP_BAR};
use crate::gui::widgets::{self, Button};
use crate::session::analysis::{Comparison, Recording};
use crate::session::job::{Job, Waker};
use arrangement::{Item, Opened, arrange};
use canvas::{Camera, Canvas};

pub const SCREEN: Screen = Screen::full_window("tree");

/// The board's share of the window's height.
const BOARD_SHARE: f32 = 0.4;

pub fn plugin(app: &mut App) {
    app.add_waking_message::<OpenTree>()
        .add_systems(PreUpdate, open)
        // The tree is dropped on exit, since it can take tens of megabytes and its searches may still
        // be running.
        .add_systems(OnExit(SCREEN), |mut commands: Commands| {
            commands.remove_resource::<TreeView>()
        })
        .add_systems(
            Update,
            (advance.in_set(Step::Advance), publish.in_set(Step::Publish)).run_if(in_state(SCREEN)),
        )
        .add_systems(
            Panels,
            (top_bar.in_set(Pass::ScreenMenu), panels.in_set(Pass::Panel)).run_if(in_state(SCREEN)),
        );
}

/// Opens this search's tree over the screen in view. It is the only way to this screen.
#[derive(Message)]
pub struct OpenTree(pub PastSearch);

#[derive(Resource)]
struct TreeView {
    search: PastSearch,
    style: TreeStyle,
    orientation: Color,
    /// The screen that the tree was opened from.
    back_to: Screen,
    job: Job<Recording>,
    /// The recording, or the message to show while there is none.
    recording: Result<Recording, String>,
    comparison: Comparison,
    opened: Opened,
    selected: NodeId,
    camera: Camera,
    /// How far the replay has got. It is `MAX` for the finished search.
    step: TreeStep,
    /// When the replay takes its next step, while it is playing.
    next_step: Option<Instant>,
}

fn open(
    mut requests: MessageReader<OpenTree>,
    view: Res<BoardView>,
    alarm: Res<Alarm>,
    screen: Res<State<Screen>>,
    mut next: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    let Some(OpenTree(search)) = requests.read().last() else {
        return;
    };
    if let Some(tree) = TreeView::new(
        search.clone(),
        view.frame.orientation,
        **screen,
        alarm.waker(),
    ) {
        commands.insert_resource(tree);
        next.set(SCREEN);
    }
}

fn advance(mut tree: ResMut<TreeView>, now: Res<Now>, alarm: Res<Alarm>) {
    if let Some(message) = { tree.job.messages().next() } {
        tree.recording =
            message.map_err(|crash| format!("The search could not be recorded: {crash}."));
        tree.show_result();
    }
    tree.comparison.poll();
    alarm.wake_in(tree.advance_replay(now.0));
}

fn publish(tree: Res<TreeView>, layout: Res<Layout>, mut display: BoardDisplay) {
    let game = match &tree.recording {
        Ok(recording) => recording.game_at(tree.selected),
        Err(_) => Game::new(tree.search.game.position().clone()),
    };
    let frame = BoardFrame {
        rect: board_rect(&layout),
        orientation: tree.orientation,
    };
    display.show(BoardView::of_game(frame, &game, game.len()));
}

/// The board is at the top of the side panel.
fn board_rect(layout: &Layout) -> Rect {
    let (left, top, margin) = (
        layout.window.x - layout.panel_width,
        TOP_BAR + 2.0 * GAP,
        f32::from(PANEL_MARGIN),
    );
    let height = (layout.window.y * BOARD_SHARE).min(layout.panel_width - 2.0 * margin);
    layout.fit_board(Rect::from_min_max(
        pos2(left + margin, top),
        pos2(layout.window.x - margin, top + height),
    ))
}

fn top_bar(mut surface: Surface, tree: Res<TreeView>, mut screen: ResMut<NextState<Screen>>) {
    let is_closed = surface.top_bar_left("close the tree", |ui| {
        Button::new("‹ Back to the game", "Close the tree (Escape)")
            .bare()
            .accented(true)
            .clicked(ui)
            || (!Popup::is_any_open(ui.ctx())
                && widgets::shortcut(ui, Modifiers::NONE, Key::Escape))
    });
    surface.top_bar_right("the tree's title", |ui| widgets::aside(ui, &tree.title()));
    if is_closed {
        screen.set(tree.back_to);
    }
}

fn panels(surface: Surface, mut tree: ResMut<TreeView>, layout: Res<Layout>, alarm: Res<Alarm>) {
    let player = tree.panel(&mut surface.side_panel(), board_rect(&layout).bottom());
    let search = player.map(|player| PastSearch {
        game: tree.search.game.clone(),
        player,
    });
    if let Some(other) = search
        .and_then(|search| TreeView::new(search, tree.orientation, tree.back_to, alarm.waker()))
    {
        *tree = other;
    }
    tree.main_area(&mut surface.main_area());
}

impl TreeView {
    /// Returns `None` if the algorithm has no tree.
    fn new(search: PastSearch, orientation: Color, back_to: Screen, waker: &Waker) -> Option<Self> {
        let PastSearch { game, player } = &search;
        let style = player.algorithm.tree_style()?;
        Some(Self {
            job: Recording::start(game.clone(), player.clone(), waker),
            comparison: Comparison::start(game.clone(), style.rivals.clone(), player.seed, waker),
            search,
            style,
            orientation,
            back_to,
            recording: Err("Running the search again to record its tree…".into()),
            opened: Opened::default(),
            selected: Tree::ROOT,
            camera: Camera::default(),
            step: TreeStep::MAX,
            next_step: None,
        })
    }

    /// Shows the finished search, expanded along the principal variation and at the first cutoff.
    fn show_result(&mut self) {
        let Ok(Recording { tree, chosen, .. }) = &self.recording else {
            return;
        };
        let first_cut = tree
            .children(Tree::ROOT)
            .find(|&child| !tree.pruned(child).is_empty());

        self.opened = Opened {
            branches: chosen
                .iter()
                .copied()
                .take(self.style.open_plies)
                .chain(first_cut)
                .collect(),
            ..Opened::default()
        };
        (
            self.step,
            self.next_step,
            self.selected,
            self.camera.wants_fit,
        ) = (TreeStep::MAX, None, Tree::ROOT, true);
    }

    /// Draws everything left of the side panel.
    fn main_area(&mut self, ui: &mut Ui) {
        let palette = Palette::of(ui);
        ui.painter()
            .rect_filled(ui.available_rect_before_wrap(), 0, palette.background);
        let controls = Panel::bottom("replay")
            .frame(Frame::new().inner_margin(PANEL_MARGIN))
            .resizable(false)
            .show_separator_line(false);
        controls.show(ui, |ui| self.replay_controls(ui));
        let recording = match &self.recording {
            Ok(recording) => recording,
            Err(message) => {
                ui.painter().text(
                    ui.available_rect_before_wrap().center(),
                    Align2::CENTER_CENTER,
                    message,
                    Face::Body.font(),
                    palette.muted,
                );
                return;
            }
        };
        let placed = arrange(&recording.tree, &self.opened, self.selected, self.step);
        match (Canvas {
            recording,
            placed: &placed,
            selected: self.selected,
            step: self.step,
        })
        .show(ui, &mut self.camera)
        {
            Some(Item::Node(id)) => {
                // The first click on an open branch only selects it.
                if !self.opened.branches.insert(id) && self.selected == id {
                    self.opened.branches.remove(&id);
                    self.opened.in_full.remove(&id);
                }
                self.keep_path_open();
                self.selected = id;
            }
            Some(Item::More(id, _)) => _ = self.opened.in_full.insert(id),
            Some(Item::Cut(id) | Item::Unrecorded(id)) => {
                self.keep_path_open();
                self.opened.branches.insert(id);
                self.selected = id;
            }
            None => {}
        }
    }

    /// Marks the path to the selected node as open, so that selecting another node collapses nothing.
    fn keep_path_open(&mut self) {
        if let Ok(recording) = &self.recording {
            self.opened
                .branches
                .extend(recording.tree.ancestry(self.selected).skip(1));
        }
    }
}
