//! The tour: a stage at a time, on a board of its own, so that the game in Play is left as it is.

use bevy_egui::egui::{Rect, Ui};

use super::board::BoardView;
use super::play::Play;
use super::services::{Request, Services};
use super::theme::{Face, GAP, Palette};
use super::why::Why;
use super::widgets::{self, Button};
use crate::chess::{Color, Game};
use crate::session::tour::{STAGES, trap_players};
use crate::session::game::{LiveGame, Seat};
use crate::session::store::{HeatMode, Preferences};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Idea,
    /// With the player that has been asked, if either has.
    Trap(Option<usize>),
}

pub struct Tour {
    pub board: Play,
    stage: usize,
    part: Part,
}

impl Tour {
    pub fn new(services: &Services) -> Self {
        let mut live = LiveGame::new(Game::default(), [Seat::Human, Seat::Human]);
        live.set_waker(services.waker.clone());
        let mut tour = Self {
            board: Play::new(live),
            stage: 0,
            part: Part::Idea,
        };
        tour.board.why = Why::unfolded();
        tour.go(0, Part::Idea);
        tour
    }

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

    pub fn view(&mut self, rect: Rect, preferences: &Preferences) -> BoardView {
        let mut preferences = preferences.clone();
        preferences.heatmap = if STAGES[self.stage].shows_heatmap && self.part == Part::Idea {
            HeatMode::Auto
        } else {
            HeatMode::Off
        };
        self.board.view(rect, &preferences)
    }

    pub fn panel(&mut self, ui: &mut Ui, services: &mut Services) {
        let body = |ui: &mut Ui, (tour, services): &mut (&mut Self, &mut Services), _| {
            tour.body(ui, services)
        };
        widgets::side_panel(ui, &mut (self, services), body, |ui, (tour, services)| {
            tour.footer(ui, services)
        });
    }

    fn body(&mut self, ui: &mut Ui, services: &mut Services) {
        let (palette, stage) = (Palette::of(ui), &STAGES[self.stage]);
        ui.add_space(GAP / 2.0);
        widgets::heading(ui, &format!("STEP {} OF {}", self.stage + 1, STAGES.len()));
        widgets::label(ui, stage.title, Face::Title, palette.text);
        let parts = [
            (false, "The idea", "How it works, with something to try"),
            (
                true,
                "Where it fails",
                "A position that needs the next idea",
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
                    (Some(1), names[1].as_str(), "The next player"),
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
        if self.board.live.last_thought().is_some() {
            self.board.why.show(ui, &self.board.live, services);
        }
    }

    fn footer(&mut self, ui: &mut Ui, services: &mut Services) {
        self.board.show_advice(ui);
        let (player, is_last) = (STAGES[self.stage].player(), self.stage + 1 == STAGES.len());
        if Button::new(
            &format!("Play a game against {}", player.name()),
            "In Play; the tour keeps your place",
        )
        .clicked(ui)
        {
            services.requests.push(Request::Play(
                Game::default(),
                [Seat::Human, Seat::Ai(player)].into(),
            ));
        }
        widgets::columns(ui, |[back, next]| {
            if Button::new("Back", "The step before")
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
            if Button::new(text, "Go on").accented(true).clicked(next) {
                match self.part {
                    Part::Idea => self.go(self.stage, Part::Trap(None)),
                    Part::Trap(_) if is_last => services.requests.push(Request::TuringGames),
                    Part::Trap(_) => self.go(self.stage + 1, Part::Idea),
                }
            }
        });
    }
}
