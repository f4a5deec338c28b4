//! The tour, which shows one stage at a time. It has its own board, so the game in Play is not affected.

use bevy::prelude::{
    App, FromWorld, IntoScheduleConfigs, MessageReader, MessageWriter, NextState, Res, ResMut,
    Resource, Update, World, in_state,
};
use bevy_egui::egui::Ui;

use super::history;
use super::play::{PlayBoard, StartGame};
use super::tree::OpenTree;
use crate::chess::{Color, Game};
use crate::gui::board::{BoardDisplay, BoardView, Gesture, Pointer};
use crate::gui::panels::why::{PastSearch, Why};
use crate::gui::shell::{
    AddTab, Alarm, Now, OnShow, Panels, Pass, Screen, Step, Surface, Tab, UserSettings,
};
use crate::gui::theme::{Face, GAP, Palette};
use crate::gui::widgets::{self, Button};
use crate::session::game::{LiveGame, Seat};
use crate::session::store::HeatMode;
use crate::session::tour::{STAGES, trap_players};

pub const SCREEN: Screen = Screen::new("tour");

pub fn plugin(app: &mut App) {
    app.add_tab(Tab {
        screen: SCREEN,
        name: "Tour",
        tip: "How chess AIs think, in a few minutes",
        is_main: false,
    })
    .init_resource::<Tour>()
    .add_systems(
        Update,
        (
            read_gestures.in_set(Step::Input),
            advance.in_set(Step::Advance),
            publish.in_set(Step::Publish),
        )
            .run_if(in_state(SCREEN)),
    )
    .add_systems(
        Panels,
        (
            around_board.in_set(Pass::AroundBoard),
            panel.in_set(Pass::Panel),
        )
            .run_if(in_state(SCREEN)),
    );
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Idea,
    /// The position in which this stage's player fails. It holds the index of the player that has been
    /// asked for its move, if either has.
    Trap(Option<usize>),
}

#[derive(Resource)]
struct Tour {
    board: PlayBoard,
    stage: usize,
    part: Part,
}

impl FromWorld for Tour {
    fn from_world(world: &mut World) -> Self {
        let live = LiveGame::new(Game::default(), [Seat::Human, Seat::Human]);
        let board = PlayBoard::new(live, world.resource::<Alarm>().waker().clone());
        let mut tour = Self {
            board,
            stage: 0,
            part: Part::Idea,
        };
        tour.board.why = Why::unfolded();
        tour.go(0, Part::Idea);
        tour
    }
}

fn read_gestures(
    mut gestures: MessageReader<Gesture>,
    mut tour: ResMut<Tour>,
    now: Res<Now>,
    settings: Res<UserSettings>,
) {
    for &gesture in gestures.read() {
        tour.board.gesture(gesture, now.0, &settings);
    }
}

fn advance(mut tour: ResMut<Tour>, now: Res<Now>, settings: Res<UserSettings>, alarm: Res<Alarm>) {
    let mut preferences = settings.clone();
    preferences.shows_thinking = true;
    alarm.wake_in(tour.board.advance(now.0, &preferences));
}

/// The stage decides whether there is a heatmap, whatever the user has chosen in Play.
fn publish(
    mut tour: ResMut<Tour>,
    settings: Res<UserSettings>,
    mut display: BoardDisplay,
    mut on_show: ResMut<OnShow>,
) {
    let (mut preferences, has_heatmap) = (
        settings.clone(),
        STAGES[tour.stage].shows_heatmap && tour.part == Part::Idea,
    );
    preferences.shows_thinking = true;
    preferences.heatmap = if has_heatmap {
        HeatMode::Auto
    } else {
        HeatMode::Off
    };
    tour.board.publish(&preferences, &mut display, &mut on_show);
}

fn around_board(
    surface: Surface,
    tour: Res<Tour>,
    view: Res<BoardView>,
    pointer: Res<Pointer>,
    settings: Res<UserSettings>,
) {
    tour.board
        .around_board(&surface.window("tour"), &view, pointer.square, &settings);
}

fn panel(
    surface: Surface,
    mut tour: ResMut<Tour>,
    mut trees: MessageWriter<OpenTree>,
    mut games: MessageWriter<StartGame>,
    mut screen: ResMut<NextState<Screen>>,
) {
    widgets::side_panel(
        &mut surface.side_panel(),
        &mut *tour,
        |ui, tour, _| _ = trees.write_batch(tour.body(ui).map(OpenTree)),
        |ui, tour| tour.footer(ui, &mut games, &mut screen),
    );
}

impl Tour {
    fn go(&mut self, stage: usize, part: Part) {
        (self.stage, self.part) = (stage, part);
        let opponent = || [Seat::Human, Seat::Ai(STAGES[stage].player())];
        match part {
            Part::Idea => self.board.begin(STAGES[stage].opening(), opponent()),
            Part::Trap(None) => self.board.begin(STAGES[stage].trap_position(), opponent()),
            Part::Trap(Some(asked)) => self.board.begin(
                STAGES[stage].trap_position(),
                [Seat::Ai(trap_players(stage)[asked].clone()), Seat::Human],
            ),
        }
        self.board.orientation = Color::White;
    }

    /// Returns the search whose tree was asked for.
    fn body(&mut self, ui: &mut Ui) -> Option<PastSearch> {
        let (palette, stage) = (Palette::of(ui), &STAGES[self.stage]);
        ui.add_space(GAP / 2.0);
        widgets::heading(ui, &format!("STEP {} OF {}", self.stage + 1, STAGES.len()));
        widgets::label(ui, stage.title, Face::Title, palette.text);
        let parts = [
            (false, "The idea", "How it works, with something to try"),
            (
                true,
                "Where it fails",
                "A position that this player gets wrong",
            ),
        ];
        if let Some(trap) = widgets::segmented(ui, self.part != Part::Idea, &parts) {
            self.go(self.stage, if trap { Part::Trap(None) } else { Part::Idea });
        }
        let prompt = match self.part {
            Part::Idea => {
                widgets::paragraph(ui, stage.paragraph);
                stage.try_this.into()
            }
            Part::Trap(asked) => {
                widgets::paragraph(ui, stage.trap.setting);
                let names = trap_players(self.stage).map(|player| format!("Ask {}", player.name()));
                let choices = [
                    (Some(0), names[0].as_str(), "This step’s player"),
                    (Some(1), names[1].as_str(), "The next, stronger player"),
                ];
                if let Some(asked) = widgets::segmented(ui, asked, &choices) {
                    self.go(self.stage, Part::Trap(asked));
                }
                asked.map_or("Ask each player for White’s move.".into(), |asked| {
                    format!(
                        "{}. {}",
                        stage.trap.answers[asked].0, stage.trap.answers[asked].1
                    )
                })
            }
        };
        widgets::tinted_card(ui, palette.selection, |ui| {
            widgets::label(ui, prompt, Face::Button, palette.text)
        });
        self.board.live.last_thought()?;
        self.board.why.show(ui, &self.board.live)
    }

    fn footer(
        &mut self,
        ui: &mut Ui,
        games: &mut MessageWriter<StartGame>,
        screen: &mut NextState<Screen>,
    ) {
        self.board.show_advice(ui);
        let (player, is_last) = (STAGES[self.stage].player(), self.stage + 1 == STAGES.len());
        if Button::new(
            &format!("Play a game against {}", player.name()),
            "Opens in Play; the tour remembers where you were",
        )
        .clicked(ui)
        {
            games.write(StartGame::between(
                Game::default(),
                [Seat::Human, Seat::Ai(player)],
            ));
        }
        widgets::columns(ui, |[back, next]| {
            if Button::new("Back", "Go back one step")
                .enabled(self.stage > 0 || self.part != Part::Idea)
                .clicked(back)
            {
                self.go(
                    self.stage - usize::from(self.part == Part::Idea),
                    Part::Idea,
                );
            }
            let text = if is_last && self.part != Part::Idea {
                "See Turing’s games"
            } else {
                "Next"
            };
            if Button::new(text, "Continue").accented(true).clicked(next) {
                match self.part {
                    Part::Idea => self.go(self.stage, Part::Trap(None)),
                    Part::Trap(_) if is_last => screen.set(history::SCREEN),
                    Part::Trap(_) => self.go(self.stage + 1, Part::Idea),
                }
            }
        });
    }
}
