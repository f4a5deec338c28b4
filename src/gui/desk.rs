//! All the window's state, and the systems that move it on and hand it to the board.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::window::ExitSystems;

use super::board::{Gesture, Scene};
use super::common::{Common, Request};
use super::engines::EngineDialog;
use super::exchange::Errand;
use super::herald::Herald;
use super::layout::Layout;
use super::library::{Library, Source};
use super::play::Play;
use super::position_editor::PositionEditor;
use super::sheets::Sheet;
use super::studio::Studio;
use super::tour::Tour;
use super::tree::TreeView;
use super::turing_games::TuringGames;
use super::wake::Alarm;
use super::watch::Watch;
use super::{Launch, Step};
use crate::chess;
use crate::job::Waker;
use crate::live_game::{Autosave, Seat};
use crate::store::{HeatMode, Preferences, Store, StoreError};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (advance.in_set(Step::Advance), compose.in_set(Step::Compose)),
    )
    .add_systems(Last, save.after(ExitSystems));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Play,
    Watch,
    Tables,
    Tour,
    TuringGames,
    PositionEditor,
}

#[derive(Resource)]
pub struct Desk {
    pub tab: Tab,
    pub play: Play,
    pub watch: Watch,
    pub studio: Studio,
    pub tour: Tour,
    pub position_editor: PositionEditor,
    /// The last list of games that was opened.
    pub library: Option<Library>,
    pub errands: Vec<Errand>,
    pub turing_games: TuringGames,
    /// While it is open it covers the tab, which waits.
    pub tree: Option<TreeView>,
    pub engine_dialog: Option<EngineDialog>,
    pub sheet: Option<Sheet>,
    pub herald: Herald,
    pub common: Common,
    saved_preferences: Preferences,
    /// The command line's choice, which holds for this launch alone and is not saved.
    heatmap_flag: Option<HeatMode>,
    autosave: Autosave,
}

impl Desk {
    pub fn open(
        store: Store,
        read: Result<Preferences, StoreError>,
        launch: Launch,
        waker: Waker,
    ) -> Self {
        let saved_preferences = read.as_ref().cloned().unwrap_or_default();
        let mut preferences = saved_preferences.clone();
        preferences.heatmap = launch.heatmap.unwrap_or(preferences.heatmap);
        let opens_lone_game = launch.setup.opened.is_none();
        let (mut live, autosave) = Autosave::open(store.clone(), launch.setup, waker.clone());
        live.pace = launch.pace.unwrap_or(live.pace);
        let mut common = Common {
            preferences,
            store,
            waker,
            files: default(),
            notices: Vec::new(),
            requests: Vec::new(),
        };
        if let Err(error) = read {
            common.complain(error, "The usual settings apply.");
        }
        Self {
            tab: Tab::Play,
            play: Play::new(live),
            watch: Watch::default(),
            studio: Studio::new(&common),
            tour: Tour::new(&common),
            turing_games: TuringGames::new(0, &common),
            tree: None,
            position_editor: PositionEditor::default(),
            library: launch
                .list
                .map(|path| Library::open(Source::File(path), opens_lone_game, &common)),
            errands: Vec::new(),
            engine_dialog: None,
            sheet: None,
            herald: Herald::default(),
            common,
            saved_preferences,
            heatmap_flag: launch.heatmap,
            autosave,
        }
    }

    /// Gives engines that are already seated their present settings, and learners what they now know.
    pub fn refresh_players(&mut self) {
        self.studio.refresh_learner(&mut self.common);
        for side in chess::Color::ALL {
            if let Some(latest) = self
                .play
                .live
                .seat(side)
                .ai()
                .and_then(|player| self.common.latest(player))
            {
                self.play.live.set_seat(side, Seat::Ai(latest));
            }
        }
        for player in self.watch.players_mut() {
            *player = self.common.latest(player).unwrap_or_else(|| player.clone());
        }
    }

    fn grant_requests(&mut self, near: chess::Color) {
        for request in std::mem::take(&mut self.common.requests) {
            match request {
                Request::ManageEngines => {
                    self.engine_dialog = Some(EngineDialog::new(&self.common))
                }
                Request::RefreshPlayers => self.refresh_players(),
                Request::TuringGames => self.tab = Tab::TuringGames,
                Request::Tree(game, player) => {
                    self.tree = Some(TreeView::new(game, player, near, self.common.waker.clone()))
                }
                Request::Play(game, seats) => {
                    self.play.close_tool();
                    self.play.begin(game, *seats);
                    self.tab = Tab::Play;
                }
            }
        }
    }
}

impl Drop for Desk {
    fn drop(&mut self) {
        self.play.afterword.finish();
    }
}

fn advance(
    mut desk: ResMut<Desk>,
    mut gestures: MessageReader<Gesture>,
    alarm: Res<Alarm>,
    scene: Res<Scene>,
) {
    desk.grant_requests(scene.frame.near);
    let (
        Desk {
            tab,
            play,
            watch,
            studio,
            position_editor,
            turing_games,
            tour,
            tree,
            common,
            autosave,
            herald,
            ..
        },
        now,
    ) = (&mut *desk, Instant::now());
    let in_view = tree.is_none().then_some(*tab);
    for &gesture in gestures.read() {
        match (in_view, gesture) {
            (Some(Tab::Play), _) => play.gesture(gesture, now, common),
            (Some(Tab::Tour), _) => tour.board.gesture(gesture, now, common),
            (Some(Tab::Tables), _) => studio.gesture(gesture),
            (Some(Tab::PositionEditor), _) => position_editor.gesture(gesture),
            (Some(Tab::Watch), Gesture::Wheel(notches)) => watch
                .live()
                .into_iter()
                .for_each(|live| live.browse(notches)),
            (Some(Tab::TuringGames), Gesture::Wheel(notches)) => turing_games.step(notches),
            _ => {}
        }
    }
    // Out of sight, an AI still answers a human, but two AIs wait.
    let mut waits = Vec::new();
    if in_view != Some(Tab::Play) && play.live.is_timed() {
        play.live.set_paused(true);
    }
    play.follow_tool(in_view == Some(Tab::Play), now, common);
    if in_view == Some(Tab::Play) || !play.live.is_between_ais() {
        waits.extend(play.advance(now, common));
    } else {
        play.live.suspend();
    }
    play.afterword.follow(&play.live, common);
    let playing =
        *tab == Tab::Play && play.live.outcome().is_none() && !play.live.game().is_empty();
    waits.extend(watch.advance(now, in_view == Some(Tab::Watch), playing, common));
    waits.extend(tour.board.advance(now, common));
    waits.extend(tree.as_mut().and_then(|tree| tree.advance(now)));
    studio.advance(play.live.viewed_position(), playing, common);
    match tab {
        Tab::Play => herald.follow(play.shown(), common.preferences.sound),
        Tab::Tour => herald.follow(&tour.board.live, common.preferences.sound),
        Tab::Watch => herald.follow(watch.shown(), false),
        _ => {}
    }
    // What was asked in this frame is granted in the next.
    waits.extend((!common.requests.is_empty()).then_some(Duration::ZERO));
    waits.into_iter().for_each(|wait| alarm.ring_in(wait));
    for problem in autosave.new_problems() {
        common.complain(problem, "You can play on.");
    }
}

fn compose(mut desk: ResMut<Desk>, layout: Res<Layout>, mut scene: ResMut<Scene>) {
    let (desk, board) = (&mut *desk, layout.board);
    let preferences = &desk.common.preferences;
    *scene = match (&desk.tree, desk.tab) {
        (Some(tree), _) => tree.scene(&layout),
        (None, Tab::Play) => desk.play.scene(board, preferences),
        (None, Tab::Watch) => desk.watch.scene(board, preferences),
        (None, Tab::Tables) => desk.studio.scene(board),
        (None, Tab::Tour) => desk.tour.scene(board, preferences),
        (None, Tab::PositionEditor) => desk.position_editor.scene(board),
        (None, Tab::TuringGames) => desk.turing_games.scene(board),
    };
    (scene.colours, scene.reduced_motion) = (preferences.board, preferences.reduced_motion);
}

/// Comes last, so that whatever the panels did in this frame is saved even if it is the final one.
fn save(mut desk: ResMut<Desk>, exits: MessageReader<AppExit>, layout: Res<Layout>) {
    let Desk {
        play,
        common,
        saved_preferences,
        heatmap_flag,
        autosave,
        ..
    } = &mut *desk;
    if !exits.is_empty() {
        play.live.suspend();
    }
    autosave.follow(&play.live);
    let mut chosen = common.preferences.clone();
    chosen.window = Some(
        [layout.window.x, layout.window.y].map(|length| (length * layout.zoom).round() as u16),
    );
    heatmap_flag.take_if(|flag| *flag != chosen.heatmap);
    if heatmap_flag.is_some() {
        chosen.heatmap = saved_preferences.heatmap;
    }
    if chosen != *saved_preferences {
        *saved_preferences = chosen.clone();
        autosave.save_preferences(chosen);
    }
}
