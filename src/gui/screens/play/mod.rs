//! The Play screen: the user's game, which is saved as it goes.

mod leaving;
mod new_game;

mod panel;
mod players;
mod welcome;

use bevy::prelude::*;
use bevy::window::ExitSystems;

use crate::chess::{self};
use crate::game::{Autosave, Seat};
use crate::gui::board::{BoardDisplay, BoardView, Gesture, Pointer};
use crate::gui::play_board::PlayBoard;
use crate::gui::requests::{AnalyseGame, GameRating, OpenOwnGame, Seating, StartGame, StudyGame};
use crate::gui::shell::{
    AddTab, AddWakingMessage, Alarm, GameStage, Launch, Notices, Now, OnShow, Panels, Pass,
    PlayersChanged, ProfileChanged, Roster, Screen, Step, Surface, Tab, UserFiles, UserGame,
    UserOpenings, UserProfiles, UserSettings, Workload,
};
use crate::jobs::Demand;
use crate::model::tables::SeatedTables;
use crate::players::user_rating::UserRating;
use crate::store::Awaited;

pub const SCREEN: Screen = Screen::new("play");

pub fn plugin(app: &mut App) {
    app.add_tab(Tab {
        screen: SCREEN,
        name: || tr!(play_tab),
        tip: || tr!(play_tab_tip),
    })
    .init_resource::<Play>()
    .add_waking_message::<StartGame>()
    .add_waking_message::<StudyGame>()
    .add_waking_message::<AnalyseGame>()
    .add_waking_message::<OpenOwnGame>()
    .add_systems(OnEnter(SCREEN), find_tables)
    .add_plugins((new_game::plugin, leaving::plugin))
    .add_systems(
        PreUpdate,
        (
            change_profile.run_if(on_message::<ProfileChanged>),
            start_games,
        )
            .chain(),
    )
    .add_systems(
        Update,
        (
            refresh_players
                .run_if(on_message::<PlayersChanged>)
                .in_set(Step::Input),
            (
                follow_openings,
                advance,
                conclude,
                tell_other_screens,
                take_rating_from_games,
                tell_rating,
            )
                .chain()
                .in_set(Step::Advance),
            (
                read_gestures.in_set(Step::Input),
                publish.in_set(Step::Publish),
            )
                .run_if(in_state(SCREEN)),
        ),
    )
    .add_systems(
        Panels,
        (
            around_board.in_set(Pass::AroundBoard),
            tools_menu.in_set(Pass::ScreenMenu),
            panel::show.in_set(Pass::Panel),
        )
            .run_if(in_state(SCREEN)),
    )
    // This comes last, so that whatever the panels did in the final frame is saved too.
    .add_systems(Last, save.after(ExitSystems));
}

#[derive(Resource, Deref, DerefMut)]
pub struct Play {
    #[deref]
    board: PlayBoard,
    autosave: Autosave,
    welcome: welcome::Welcome,
    /// Whether the players' other settings and the heatmap's controls are expanded.
    shows_more: bool,
    loading_rating: Awaited<UserRating>,
    /// The user's rating as Practise last heard of it.
    told_rating: Option<u16>,
    /// What is to take the place of a rated game, once the user has agreed to leave that.
    leaving: Option<leaving::Leaving>,
}

impl FromWorld for Play {
    fn from_world(world: &mut World) -> Self {
        let UserFiles { store, saver } = world.resource::<UserFiles>().clone();
        let waker = world.resource::<Alarm>().waker().clone();
        let mut launch = world.resource_mut::<Launch>();
        let setup = std::mem::take(&mut launch.setup);
        let pace = launch.pace;
        let (mut live, autosave) = Autosave::open(
            store.clone(),
            saver.clone(),
            setup,
            waker.clone(),
            &mut world.resource_mut::<Notices>(),
        );
        live.pace = pace.unwrap_or(live.pace);
        live.user_name = world.resource::<UserProfiles>().profiles.name().into();
        let mut board = PlayBoard::new(live, waker);
        board.heat.tables = SeatedTables::new(store.clone());
        Self {
            welcome: Default::default(),
            loading_rating: UserRating::load(&store, &saver),
            told_rating: None,
            leaving: None,
            board,
            autosave,
            shows_more: false,
        }
    }
}

/// Puts the game away with the profile that it belongs to, and takes out the new profile's own.
fn change_profile(world: &mut World) {
    world.remove_resource::<Play>();
    world.init_resource::<Play>();
}

fn start_games(
    mut starts: MessageReader<StartGame>,
    mut studies: MessageReader<StudyGame>,
    mut analyses: MessageReader<AnalyseGame>,
    mut own_games: MessageReader<OpenOwnGame>,
    mut play: ResMut<Play>,
    mut screen: ResMut<NextState<Screen>>,
) {
    for StartGame { game, seating } in starts.read().cloned() {
        play.leave_for(move |board| match seating {
            Seating::These(seats) => board.begin(game, *seats),
            Seating::Unchanged => board.restart(game),
            Seating::UserToMove => board.play_on(game),
        });
        screen.set(SCREEN);
    }
    for StudyGame(record) in studies.read().cloned() {
        play.leave_for(move |board| board.study(record));
        screen.set(SCREEN);
    }
    for AnalyseGame { record, ply, tool } in analyses.read().cloned() {
        play.leave_for(move |board| board.analyse(record, ply, tool));
        screen.set(SCREEN);
    }
    for OpenOwnGame(record) in own_games.read().cloned() {
        if !play.is_playing(&record) {
            play.leave_for(move |board| board.open_own(record));
        }
        screen.set(SCREEN);
    }
}

/// Tables may have been fitted to an opponent since the screen was last in view.
fn find_tables(mut play: ResMut<Play>, files: Res<UserFiles>) {
    play.heat.tables = SeatedTables::new(files.store.clone());
}

fn refresh_players(mut play: ResMut<Play>, roster: Roster) {
    for side in chess::Color::ALL {
        if let Some(latest) = play
            .live
            .seat(side)
            .ai()
            .map(|player| roster.latest(player))
        {
            play.live.set_seat(side, Seat::Ai(latest));
        }
    }
}

fn read_gestures(
    mut gestures: MessageReader<Gesture>,
    mut play: ResMut<Play>,
    now: Res<Now>,
    settings: Res<UserSettings>,
) {
    for &gesture in gestures.read() {
        play.gesture(gesture, now.0, &settings);
    }
}

/// While another screen is active, an AI still replies to a human, but a game between two AIs is
/// suspended and a timed game is paused.
fn advance(
    mut play: ResMut<Play>,

    screen: Res<State<Screen>>,
    now: Res<Now>,
    settings: Res<UserSettings>,
    alarm: Res<Alarm>,
) {
    let in_view = *screen == SCREEN;
    if !in_view && play.live.is_timed() {
        play.live.set_paused(true);
    }
    alarm.wake_in(play.poll_tool(in_view, now.0));
    if in_view || !play.live.is_between_ais() {
        alarm.wake_in(play.advance(now.0, &settings));
    } else {
        play.live.suspend();
    }
    play.autosave.count_frame();
}

/// Once the game has ended, it is rated and the learners learn from it.
fn conclude(
    mut play: ResMut<Play>,
    files: Res<UserFiles>,
    alarm: Res<Alarm>,
    profiles: Res<UserProfiles>,
    mut changed: MessageWriter<PlayersChanged>,
) {
    if let Some(standing) = play.loading_rating.take() {
        play.standing = standing;
    }
    let PlayBoard {
        live,
        post_game,
        standing,
        ..
    } = &mut play.board;
    live.user_name = profiles.profiles.name().into();
    if let Some(latest) = post_game
        .standing
        .as_ref()
        .filter(|latest| latest.history.len() != standing.history.len())
    {
        *standing = latest.clone();
    }
    if post_game.poll(live, &files.store, &files.saver, alarm.waker()) {
        changed.write(PlayersChanged);
    }
}

fn tell_other_screens(
    play: Res<Play>,
    screen: Res<State<Screen>>,
    mut user_game: ResMut<UserGame>,
    mut workload: ResMut<Workload>,
) {
    let in_view = *screen == SCREEN;
    let live = &play.live;
    let plies = live.game().len();
    let stage = if live.is_rating_at_stake() {
        GameStage::Rated
    } else if live.can_resign() && plies > 0 {
        GameStage::Casual
    } else {
        GameStage::Idle
    };
    *user_game = UserGame {
        position: live.viewed_position().clone(),
        stage,
        // Once the game is under way, its clock and its captured pieces need that room.
        has_room_above: in_view
            && plies <= 2
            && live.game().board().occupied().len() == 32
            && !live.is_timed()
            && !live.is_studying(),
    };
    let demand = if in_view && plies > 0 && live.outcome().is_none() {
        Demand::Game
    } else if in_view && play.is_analysing() {
        Demand::Work
    } else {
        Demand::Nothing
    };
    workload.claim("play", demand);
}

fn follow_openings(mut play: ResMut<Play>, openings: Res<UserOpenings>) {
    play.repertoires = Some(openings.repertoires().clone());
}

/// A user who has no rating here starts from that of their imported games.
fn take_rating_from_games(
    mut play: ResMut<Play>,
    mut ratings: MessageReader<GameRating>,
    files: Res<UserFiles>,
) {
    for &GameRating(rating) in ratings.read() {
        if play.standing.rating().is_none() {
            play.standing
                .start_at(Some(rating), &files.store, &files.saver);
        }
    }
}

fn tell_rating(mut play: ResMut<Play>, mut ratings: MessageWriter<GameRating>) {
    let rating = play.standing.rating();
    if play.told_rating != rating {
        play.told_rating = rating;
        ratings.write_batch(rating.map(GameRating));
    }
}

fn publish(
    mut play: ResMut<Play>,
    settings: Res<UserSettings>,
    mut display: BoardDisplay,
    mut on_show: ResMut<OnShow>,
) {
    play.publish(
        &settings,
        display.frame(chess::Color::White).rect,
        &mut display,
        &mut on_show,
    );
}

fn around_board(
    surface: Surface,
    mut play: ResMut<Play>,
    view: Res<BoardView>,
    pointer: Res<Pointer>,
    settings: Res<UserSettings>,
) {
    play.around_board(
        &mut surface.window("play"),
        &view,
        pointer.square,
        &settings,
    );
}

fn tools_menu(mut surface: Surface, mut play: ResMut<Play>) {
    surface.top_bar_right("analyse menu", |ui| play.tools_menu(ui));
}

fn save(mut play: ResMut<Play>, exits: MessageReader<AppExit>) {
    let Play {
        board, autosave, ..
    } = &mut *play;
    autosave.follow(&board.live);
    if !exits.is_empty() {
        board.live.suspend();
    }
}
