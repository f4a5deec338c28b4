//! The dialog that sets up a game.

mod opponents;
mod terms;

use bevy::prelude::{
    App, Commands, IntoScheduleConfigs, Message, Res, ResMut, Resource, Update, in_state,
    on_message, resource_exists,
};
use bevy_egui::egui::{Align, Key, Layout, ScrollArea, Ui, Vec2, vec2};

use super::{Play, SCREEN};
use crate::chess::{Color, Game, Odds, Position};
use crate::game::Seat;
use crate::gui::play_board::PlayBoard;
use crate::gui::shell::{
    AddWakingMessage, Egui, Panels, Pass, PlayersChanged, Roster, Step, UserSettings,
};
use crate::gui::theme::{Face, GAP, Palette};
use crate::gui::widgets::{self, Button, Icon};
use opponents::Opponents;
use terms::{Stakes, Start, Terms};

const WIDTH: f32 = 104.0 * GAP;

pub fn plugin(app: &mut App) {
    app.add_waking_message::<OpenNewGameDialog>()
        .add_systems(
            Update,
            open.run_if(on_message::<OpenNewGameDialog>)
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
    opponents: Opponents,
    terms: Terms,
}

/// Opens the dialog with the current game's settings.
fn open(play: Res<Play>, settings: Res<UserSettings>, mut commands: Commands) {
    let side = play.live.lone_human().unwrap_or(Color::White);
    let easier = play
        .lost_to()
        .and_then(|winner| play.standing.easier_than(winner));
    commands.insert_resource(NewGame {
        opponents: Opponents::new(
            play.live.seat(!side).clone(),
            play.standing.in_words(),
            easier.or(play.standing.suggestion(play.lost_to())),
        ),
        terms: Terms::of(&play.live, side, settings.play.coach),
    });
}

fn show(
    egui: Res<Egui>,
    mut dialog: ResMut<NewGame>,
    mut play: ResMut<Play>,
    mut roster: Roster,
    mut settings: ResMut<UserSettings>,
    mut commands: Commands,
) {
    let mut started = egui.memory(|memory| memory.focused().is_none())
        && egui.input(|input| input.key_pressed(Key::Enter));
    let mut cancelled = false;
    let NewGame { opponents, terms } = &mut *dialog;
    let modal = widgets::dialog(&egui, "new game", WIDTH, |ui| {
        ui.horizontal(|ui| {
            widgets::label(ui, tr!(play_new_game), Face::Display, Palette::of(ui).text);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                cancelled = Button::icon(Icon::Close, tr!(common_close)).clicked(ui)
            });
        });
        let height = ui.ctx().content_rect().height() - 19.0 * GAP;
        ScrollArea::vertical()
            .max_height(height)
            .min_scrolled_height(height)
            .show(ui, |ui| {
                opponents.show(ui, &mut roster);
                terms.show(ui, &opponents.chosen);
            });
        ui.separator();
        let row = vec2(ui.available_width(), 5.0 * GAP);
        ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
            started |= Button::new(tr!(play_start_game), tr!(play_start_game_tip))
                .accented(true)
                .width(20.0 * GAP)
                .clicked(ui);
            cancelled |= Button::new(tr!(common_cancel), tr!(play_cancel_new_game_tip))
                .width(12.0 * GAP)
                .clicked(ui);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                introduce(ui, &opponents.chosen)
            });
        });
    });
    if started {
        let terms = dialog.terms.clone();
        let opponent = dialog.opponents.chosen.clone();
        if terms.stakes == terms.stakes_against(&opponent) && terms.stakes != Stakes::Rated {
            settings.play.coach = terms.stakes == Stakes::Coached;
        }
        play.leave_for(move |board| start(board, &terms, &opponent));
        commands.write_message(PlayersChanged);
    }
    if started || cancelled || modal.should_close() {
        commands.remove_resource::<NewGame>();
    }
}

fn introduce(ui: &mut Ui, opponent: &Seat) {
    let (_, rect) = ui.allocate_space(Vec2::splat(5.0 * GAP));
    opponents::paint_picture(ui, rect, opponent);
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = GAP / 2.0;
        widgets::label(
            ui,
            opponents::name(opponent),
            Face::Strong,
            Palette::of(ui).text,
        );
        widgets::muted(
            ui,
            opponent
                .ai()
                .map_or(tr!(play_friend_about), |player| player.about()),
        );
    });
}

fn start(play: &mut PlayBoard, terms: &Terms, opponent: &Seat) {
    let side = terms
        .side
        .unwrap_or_else(|| Color::index(fastrand::usize(..Color::NUM)));
    let position = match terms.start {
        Start::Usual => Position::default(),
        Start::Chess960 => Position::first(true),
        Start::Odds { piece, is_own } => Odds {
            giver: if is_own { side } else { !side },
            piece,
        }
        .position(),
    };
    play.begin(
        Game::new(position),
        Color::ALL.map(|seat| {
            if seat == side {
                Seat::Human
            } else {
                opponent.clone()
            }
        }),
    );
    play.live.set_time_control(terms.time_control());
    play.live
        .set_rated(terms.stakes_against(opponent) == Stakes::Rated);
}
