//! All the window's state, and how it moves on from frame to frame.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use bevy::prelude::Resource;

use super::board::{Gesture, BoardView};
use super::engines::EngineDialog;
use super::errand::Errand;
use super::announcer::Announcer;
use super::layout::Layout;
use super::library::Library;
use super::play::Play;
use super::position_editor::PositionEditor;
use super::services::{Request, Services};
use super::sheets::Sheet;
use super::studio::Studio;
use super::tour::Tour;
use super::tree::TreeView;
use super::turing_games::TuringGames;
use super::watch::Watch;
use crate::session::catalogue::Source;
use crate::chess;
use crate::session::job::Waker;
use crate::session::game::{Autosave, Seat, Setup};
use crate::session::store::{HeatMode, Preferences, Store, StoreError};

/// What the command line asks for.
#[derive(Default)]
pub struct Launch {
    pub setup: Setup,
    /// A file whose games are to be listed.
    pub list: Option<PathBuf>,
    pub heatmap: Option<HeatMode>,
    pub pace: Option<Duration>,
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
    pub announcer: Announcer,
    pub services: Services,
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
        let mut services = Services {
            preferences,
            store,
            waker,
            files: Default::default(),
            notices: Vec::new(),
            requests: Vec::new(),
        };
        if let Err(error) = read {
            services.complain(error, "The usual settings apply.");
        }
        Self {
            tab: Tab::Play,
            play: Play::new(live),
            watch: Watch::default(),
            studio: Studio::new(&services),
            tour: Tour::new(&services),
            turing_games: TuringGames::new(0),
            tree: None,
            position_editor: PositionEditor::default(),
            library: launch
                .list
                .map(|path| Library::open(Source::File(path), opens_lone_game, &services)),
            errands: Vec::new(),
            engine_dialog: None,
            sheet: None,
            announcer: Announcer::default(),
            services,
            saved_preferences,
            heatmap_flag: launch.heatmap,
            autosave,
        }
    }

    /// Gives engines that are already seated their present settings, and learners what they now know.
    pub fn refresh_players(&mut self) {
        self.studio.refresh_learner(&mut self.services);
        for side in chess::Color::ALL {
            if let Some(latest) = self
                .play
                .live
                .seat(side)
                .ai()
                .and_then(|player| self.services.latest(player))
            {
                self.play.live.set_seat(side, Seat::Ai(latest));
            }
        }
        for player in self.watch.players_mut() {
            *player = self
                .services
                .latest(player)
                .unwrap_or_else(|| player.clone());
        }
    }

    fn grant_requests(&mut self, orientation: chess::Color) {
        for request in std::mem::take(&mut self.services.requests) {
            match request {
                Request::ManageEngines => {
                    self.engine_dialog = Some(EngineDialog::new(&self.services))
                }
                Request::RefreshPlayers => self.refresh_players(),
                Request::TuringGames => self.tab = Tab::TuringGames,
                Request::Tree(game, player) => {
                    self.tree = Some(TreeView::new(
                        game,
                        player,
                        orientation,
                        self.services.waker.clone(),
                    ))
                }
                Request::Play(game, seats) => {
                    self.play.close_tool();
                    self.play.begin(game, *seats);
                    self.tab = Tab::Play;
                }
            }
        }
    }

    /// `None` while the tree covers it.
    pub fn tab_in_view(&self) -> Option<Tab> {
        self.tree.is_none().then_some(self.tab)
    }

    pub fn gesture(&mut self, gesture: Gesture, now: Instant) {
        match (self.tab_in_view(), gesture) {
            (Some(Tab::Play), _) => self.play.gesture(gesture, now, &self.services),
            (Some(Tab::Tour), _) => self.tour.board.gesture(gesture, now, &self.services),
            (Some(Tab::Tables), _) => self.studio.gesture(gesture),
            (Some(Tab::PositionEditor), _) => self.position_editor.gesture(gesture),
            (Some(Tab::Watch), Gesture::Wheel(notches)) => self
                .watch
                .live()
                .into_iter()
                .for_each(|live| live.browse(notches)),
            (Some(Tab::TuringGames), Gesture::Wheel(notches)) => self.turing_games.step(notches),
            _ => {}
        }
    }

    /// Returns how soon it needs another frame. `near` is the side at the bottom of the board.
    pub fn advance(&mut self, now: Instant, orientation: chess::Color) -> Option<Duration> {
        self.grant_requests(orientation);
        let in_view = self.tab_in_view();
        let mut waits = Vec::from_iter(self.advance_play(now, in_view == Some(Tab::Play)));
        let Self {
            tab,
            play,
            watch,
            tour,
            services,
            announcer,
            ..
        } = self;
        let playing =
            *tab == Tab::Play && play.live.outcome().is_none() && !play.live.game().is_empty();
        waits.extend(watch.advance(now, in_view == Some(Tab::Watch), playing, services));
        waits.extend(tour.board.advance(now, services));
        waits.extend(self.tree.as_mut().and_then(|tree| tree.advance(now)));
        self.studio
            .advance(play.live.viewed_position(), playing, services);
        match tab {
            Tab::Play => announcer.follow(play.shown(), services.preferences.sound),
            Tab::Tour => announcer.follow(&tour.board.live, services.preferences.sound),
            Tab::Watch => announcer.follow(watch.shown(), false),
            Tab::TuringGames => self.turing_games.advance(&services.waker),
            _ => {}
        }
        // What was asked in this frame is granted in the next.
        waits.extend((!services.requests.is_empty()).then_some(Duration::ZERO));
        for problem in self.autosave.new_problems() {
            services.complain(problem, "You can play on.");
        }
        waits.into_iter().min()
    }

    /// Out of sight, an AI still answers a human, but two AIs wait, and so do the clocks.
    fn advance_play(&mut self, now: Instant, in_view: bool) -> Option<Duration> {
        let Self { play, services, .. } = self;
        if !in_view && play.live.is_timed() {
            play.live.set_paused(true);
        }
        play.follow_tool(in_view, now, services);
        let wait = if in_view || !play.live.is_between_ais() {
            play.advance(now, services)
        } else {
            play.live.suspend();
            None
        };
        play.post_game.follow(&play.live, services);
        wait
    }

    pub fn view(&mut self, layout: &Layout) -> BoardView {
        let (board, preferences) = (layout.board, &self.services.preferences);
        let view = match (&self.tree, self.tab) {
            (Some(tree), _) => tree.view(layout),
            (None, Tab::Play) => self.play.view(board, preferences),
            (None, Tab::Watch) => self.watch.view(board, preferences),
            (None, Tab::Tables) => self.studio.view(board),
            (None, Tab::Tour) => self.tour.view(board, preferences),
            (None, Tab::PositionEditor) => self.position_editor.view(board),
            (None, Tab::TuringGames) => self.turing_games.view(board),
        };
        BoardView {
            colours: preferences.board,
            reduced_motion: preferences.reduced_motion,
            ..view
        }
    }

    /// Hands whatever has changed to the thread that saves it.
    pub fn save_changes(&mut self, layout: &Layout) {
        self.autosave.follow(&self.play.live);
        let mut chosen = self.services.preferences.clone();
        chosen.window = Some(
            [layout.window.x, layout.window.y].map(|length| (length * layout.zoom).round() as u16),
        );
        self.heatmap_flag.take_if(|flag| *flag != chosen.heatmap);
        if self.heatmap_flag.is_some() {
            chosen.heatmap = self.saved_preferences.heatmap;
        }
        if chosen != self.saved_preferences {
            self.saved_preferences = chosen.clone();
            self.autosave.save_preferences(chosen);
        }
    }
}

impl Drop for Desk {
    fn drop(&mut self) {
        self.play.post_game.finish();
    }
}
