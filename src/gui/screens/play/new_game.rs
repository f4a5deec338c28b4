//! The dialog that sets up a game.

use std::time::Duration;

use bevy::prelude::{
    App, Commands, IntoScheduleConfigs, Message, Res, ResMut, Resource, Update, in_state,
    on_message, resource_exists,
};
use bevy_egui::egui::{Align, DragValue, Key, Layout, Ui, vec2};

use super::{Play, PlayBoard, SCREEN};
use crate::chess::{Color, Game, Position, TimeControl};
use crate::gui::panels::{levels, picker};
use crate::gui::shell::{
    AddWakingMessage, Alarm, Egui, Notices, Panels, Pass, PlayersChanged, Roster, Step, UserFiles,
};
use crate::gui::theme::{CONTROL, Face, GAP, Palette, ROW};
use crate::gui::widgets::{self, Button, Dropdown};
use crate::session::game::Seat;
use crate::session::job::Pending;
use crate::session::player::PlayerSpec;
use crate::session::player::rating::Standing;
use crate::text::words;

/// The preset time controls, as minutes for the game and seconds of increment per move.
const PRESETS: [(u64, u64); 10] = [
    (1, 0),
    (2, 1),
    (3, 0),
    (3, 2),
    (5, 0),
    (5, 3),
    (10, 0),
    (10, 5),
    (15, 10),
    (30, 0),
];

pub fn plugin(app: &mut App) {
    app.add_waking_message::<OpenNewGameDialog>()
        .add_systems(
            Update,
            (
                open.run_if(on_message::<OpenNewGameDialog>),
                take_rating.run_if(resource_exists::<NewGame>),
            )
                .chain()
                .in_set(Step::Input),
        )
        .add_systems(
            Panels,
            show.run_if(resource_exists::<NewGame>)
                .run_if(in_state(SCREEN))
                .in_set(Pass::Dialogs),
        );
}

#[derive(Message)]
pub struct OpenNewGameDialog;

/// The resource exists while the dialog is open.
#[derive(Resource)]
struct NewGame {
    /// With `None` the user's side is chosen at random.
    side: Option<Color>,
    opponent: Seat,
    clock: Option<(u64, u64)>,
    chess960: bool,
    standing: Option<Standing>,
    /// Loads the user's rating. The dialog waits for it, so that it does not change size under the pointer.
    loading: Option<Pending<Result<Option<Standing>, String>>>,
}

/// Opens the dialog with the current game's settings.
fn open(play: Res<Play>, files: Res<UserFiles>, alarm: Res<Alarm>, mut commands: Commands) {
    let (live, side) = (&play.live, play.live.lone_human().unwrap_or(Color::White));
    let control = live.time_control().filter(|_| !live.is_studying());
    commands.insert_resource(NewGame {
        side: Some(side),
        opponent: live.seat(!side).clone(),
        clock: control.map(|control| {
            (
                control.first().base.as_secs().div_ceil(60),
                control.first().increment.as_secs(),
            )
        }),
        chess960: live.game().start().is_chess960(),
        standing: None,
        loading: Standing::load(files.store.clone(), alarm.waker()),
    });
}

fn take_rating(mut dialog: ResMut<NewGame>, mut notices: ResMut<Notices>) {
    if let Some(standing) = Pending::take_result(&mut dialog.loading) {
        dialog.standing = notices
            .check(standing, "Your rating starts afresh.")
            .flatten();
    }
}

fn show(
    egui: Res<Egui>,
    mut dialog: ResMut<NewGame>,
    mut play: ResMut<Play>,
    mut roster: Roster,
    mut commands: Commands,
) {
    if dialog.loading.is_some() {
        return;
    }
    let mut started = egui.memory(|memory| memory.focused().is_none())
        && egui.input(|input| input.key_pressed(Key::Enter));
    let mut cancelled = false;
    let modal = widgets::dialog(&egui, "new game", 64.0 * GAP, |ui| {
        widgets::label(ui, "New game", Face::Title, Palette::of(ui).text);
        dialog.show_opponent(ui, &mut roster);
        dialog.show_clock_and_rules(ui);
        ui.add_space(GAP);
        widgets::columns(ui, |[cancel, start]| {
            cancelled =
                Button::new("Cancel", "Return to the current game (Escape)").clicked(cancel);
            started |= Button::new("Start", "The current game is saved in My games (Enter)")
                .accented(true)
                .clicked(start);
        });
    });
    if started {
        dialog.start(&mut play);
        commands.write_message(PlayersChanged);
    }
    if started || cancelled || modal.should_close() {
        commands.remove_resource::<NewGame>();
    }
}

impl NewGame {
    fn start(&self, play: &mut PlayBoard) {
        let mut seats = [Seat::Human, self.opponent.clone()];
        seats.rotate_left(
            self.side
                .map_or_else(|| fastrand::usize(..2), |side| side as usize),
        );

        play.begin(Game::new(Position::first(self.chess960)), seats);
        let control = |(minutes, seconds)| {
            TimeControl::new(
                Duration::from_secs(60 * minutes),
                Duration::from_secs(seconds),
            )
        };
        play.live.set_time_control(self.clock.map(control));
    }

    fn show_opponent(&mut self, ui: &mut Ui, roster: &mut Roster) {
        const FRIEND: &str = "A friend at this board";
        widgets::heading(ui, "OPPONENT");
        if let Some(rating) = levels::gallery(ui, self.opponent.ai().and_then(PlayerSpec::as_level))
        {
            self.opponent = Seat::Ai(PlayerSpec::level(rating));
        }
        Dropdown::new(
            &if self.opponent.is_human() {
                FRIEND.into()
            } else {
                self.opponent.name()
            },
            "Whom to play",
        )
        .show(ui, |ui| {
            if widgets::menu_item(ui, self.opponent.is_human(), FRIEND, "") {
                self.opponent = Seat::Human;
            }
            picker::named_items(ui, self.opponent.ai(), roster)
                .into_iter()
                .for_each(|player| self.opponent = Seat::Ai(player));
        });
        if let Some(level) = self
            .opponent
            .ai()
            .and_then(|player| picker::level(ui, player))
        {
            self.opponent = Seat::Ai(level);
        }
        if let Some(player) = self.opponent.ai() {
            widgets::muted(ui, player.about());
        }
        if let Some(suggested) = self.standing.and_then(|standing| suggestion(ui, standing)) {
            self.opponent = Seat::Ai(suggested);
        }
        if !self.opponent.is_human() {
            widgets::heading(ui, "YOU PLAY");
            let sides = [
                (Some(Color::White), "White", "You move first"),
                (None, "Random", "Your side is chosen at random"),
                (Some(Color::Black), "Black", "Your opponent moves first"),
            ];
            self.side = widgets::segmented(ui, self.side, &sides).unwrap_or(self.side);
        }
    }

    fn show_clock_and_rules(&mut self, ui: &mut Ui) {
        widgets::heading(ui, "CLOCK");
        let name = |clock: &Option<(u64, u64)>| {
            clock.map_or("No clock".into(), |(minutes, seconds)| {
                format!("{minutes} + {seconds}")
            })
        };
        let clocks: Vec<_> = [None].into_iter().chain(PRESETS.map(Some)).collect();
        widgets::columns(ui, |[preset, base, increment]| {
            widgets::choice(
                preset,
                &mut self.clock,
                &clocks,
                name,
                "Minutes for the game, and seconds added for each move",
            );
            if let Some((minutes, seconds)) = &mut self.clock {
                for (ui, number) in [
                    (base, DragValue::new(minutes).range(1..=180).suffix(" min")),
                    (
                        increment,
                        DragValue::new(seconds).range(0..=180).suffix(" s a move"),
                    ),
                ] {
                    ui.add_sized([ui.available_width(), CONTROL], number.speed(0.1))
                        .on_hover_text("Click to type a number, or drag");
                }
            }
        });
        widgets::heading(ui, "RULES");
        let rules = [
            (false, "Standard", "The usual starting position"),
            (true, "Chess960", "The back rank is shuffled"),
        ];
        self.chess960 = widgets::segmented(ui, self.chess960, &rules).unwrap_or(self.chess960);
    }
}

/// Shows the user's rating and a suggested level. Returns that level if it is clicked.
pub fn suggestion(ui: &mut Ui, standing: Standing) -> Option<PlayerSpec> {
    let (level, [wins, draws, losses]) = (
        PlayerSpec::level(standing.suggestion),
        standing.wins_draws_losses,
    );
    let games = words::counted((wins + draws + losses) as u64, "game");
    let row = |ui: &mut Ui| {
        widgets::muted(ui, format!("Your rating: about {}", standing.rating)).on_hover_text(
            format!("An estimate from {games}: {wins} won, {draws} drawn, {losses} lost"),
        );
        Button::new(
            &format!("Try {}", level.name()),
            "The level that should suit you now",
        )
        .bare()
        .accented(true)
        .clicked(ui)
    };
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), ROW),
        Layout::left_to_right(Align::Center),
        row,
    )
    .inner
    .then_some(level)
}
