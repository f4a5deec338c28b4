//! The Watch tab: AI against AI, from one game to a tournament.

mod contest;
mod footer;
mod line_up;
mod scoreboard;
mod single;
mod terms;
mod thinking;

use std::time::{Duration, Instant};

use bevy_egui::egui::{Rect, Ui};

use super::board::Scene;
use super::game::heat_choice::HeatChoice;
use super::game::heat_controls::HeatControls;
use super::game::name_bars::Bar;
use super::game::{self, move_list, opinions};
use super::layout::BoardFrame;
use super::services::Services;
use super::theme::{Face, GAP, Palette, ROOMY_HEIGHT};
use super::why::Why;
use super::widgets;
use crate::chess::Color;
use crate::live_game::{LiveGame, USUAL_PACE};
use crate::player::PlayerSpec;
use crate::store::Preferences;
use contest::Contest;
use line_up::LineUp;
use single::Single;
use terms::Terms;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mode {
    OneGame,
    Match,
    Tournament,
}

/// Each mode keeps what it has going while another is on show.
pub struct Watch {
    mode: Mode,
    line_up: LineUp,
    terms: Terms,
    single: Option<Single>,
    /// The match, then the tournament.
    contests: [Option<Contest>; 2],
    /// The board before anything has started. It is never ticked.
    waiting: LiveGame,
    pace: Duration,
    near: Color,
    heat: HeatChoice,
    /// For a single game, while it stands still.
    why: Why,
    heat_controls: HeatControls,
}

impl Default for Watch {
    fn default() -> Self {
        let line_up = LineUp::default();
        Self {
            mode: Mode::OneGame,
            waiting: LiveGame::new(Default::default(), line_up.seats()),
            line_up,
            terms: Terms::default(),
            single: None,
            contests: [None, None],
            pace: USUAL_PACE,
            near: Color::White,
            heat: HeatChoice::default(),
            why: Why::default(),
            heat_controls: HeatControls::default(),
        }
    }
}

impl Watch {
    fn contest_slot(&mut self) -> &mut Option<Contest> {
        &mut self.contests[usize::from(self.mode == Mode::Tournament)]
    }

    /// The game on the board, once there is one.
    pub fn live(&mut self) -> Option<&mut LiveGame> {
        match self.mode {
            Mode::OneGame => self.single.as_mut().map(|single| &mut single.live),
            _ => self.contest_slot().as_mut()?.live(),
        }
    }

    pub fn shown(&self) -> &LiveGame {
        let contest = self.contests[usize::from(self.mode == Mode::Tournament)].as_ref();
        match self.mode {
            Mode::OneGame => self.single.as_ref().map(|single| &single.live),
            _ => contest.and_then(Contest::shown),
        }
        .unwrap_or(&self.waiting)
    }

    fn has_started(&mut self) -> bool {
        if self.mode == Mode::OneGame {
            self.single.is_some()
        } else {
            self.contest_slot().is_some()
        }
    }

    pub fn players_mut(&mut self) -> impl Iterator<Item = &mut PlayerSpec> {
        self.line_up.pair.iter_mut().chain(&mut self.line_up.field)
    }

    /// Whether games are being played that go on out of sight.
    pub fn is_busy(&self) -> bool {
        self.contests
            .iter()
            .flatten()
            .any(|contest| !contest.tournament.is_over())
    }

    fn start(&mut self, services: &Services) {
        let players = match self.mode {
            Mode::OneGame => {
                return self.single = Some(Single::start(
                    self.line_up.seats(),
                    self.terms.vary_opening,
                    services,
                ));
            }
            Mode::Match => self.line_up.pair.to_vec(),
            Mode::Tournament => self.line_up.field.clone(),
        };
        let players = players
            .into_iter()
            .map(|player| services.latest(&player).unwrap_or(player));
        let plan = self.terms.plan(players.collect(), services);
        *self.contest_slot() = Some(Contest::start(plan, services));
    }

    /// Returns how soon it needs another frame. Out of sight, only matches and tournaments go on,
    /// and they leave a core free for a game that is being played.
    pub fn advance(
        &mut self,
        now: Instant,
        in_view: bool,
        playing: bool,
        services: &mut Services,
    ) -> Option<Duration> {
        self.terms.take_news(services);
        let watching_single = in_view && self.mode == Mode::OneGame;
        for contest in self.contests.iter_mut().flatten() {
            contest.take_news(services);
            contest
                .tournament
                .spare_a_core(playing || (watching_single && self.single.is_some()));
        }
        for (side, seat) in Color::ALL.into_iter().zip(self.line_up.seats()) {
            self.waiting.set_seat(side, seat.clone());
            self.single
                .iter_mut()
                .for_each(|single| single.live.set_seat(side, seat.clone()));
        }
        let pace = self.pace;
        match &mut self.single {
            Some(single) if watching_single => {
                let wait = single.advance(now, pace, services);
                return if single.live.is_running() {
                    wait
                } else {
                    self.why.follow(&single.live, now, services)
                };
            }
            Some(single) => single.live.suspend(),
            None => {}
        }
        let showing_contest = in_view && self.mode != Mode::OneGame;
        self.contest_slot()
            .as_mut()
            .filter(|_| showing_contest)?
            .advance(now, pace)
    }

    pub fn scene(&mut self, rect: Rect, preferences: &Preferences) -> Scene {
        let mut heat = std::mem::take(&mut self.heat);
        heat.follow(
            self.shown(),
            preferences.heatmap,
            self.heat_controls.side,
            None,
        );
        self.heat = heat;
        let scene = Scene {
            heat: self.heat.layer(preferences),
            ..game::scene(
                self.shown(),
                BoardFrame {
                    rect,
                    near: self.near,
                },
            )
        };
        match &self.single {
            Some(single) if self.mode == Mode::OneGame => self
                .why
                .dress(single.afterword.dress(scene, &single.live), &single.live),
            _ => scene,
        }
    }

    pub fn around_board(&self, ui: &Ui, scene: &Scene) {
        opinions::bar(ui, scene.frame, self.shown());
        thinking::show(ui, scene.frame, self.shown(), self.why.caption().is_none());
        self.why.over_board(ui, scene.frame);
        Bar::caption(ui, scene.frame.rect).left(
            &self
                .why
                .caption()
                .or_else(|| {
                    self.single
                        .as_ref()
                        .filter(|_| self.mode == Mode::OneGame)
                        .and_then(|single| single.afterword.caption(&single.live))
                })
                .unwrap_or_else(|| self.heat.caption.clone()),
            Face::Small,
            Palette::of(ui).muted,
        );
    }

    pub fn panel(&mut self, ui: &mut Ui, services: &mut Services) {
        self.heat_controls
            .keys(ui, &mut services.preferences.heatmap);
        let mut near = self.near;
        self.live()
            .into_iter()
            .for_each(|live| game::keys(ui, live, &mut near));
        self.near = near;
        let body = |ui: &mut Ui, (watch, services): &mut (&mut Self, &mut Services), bottom| {
            watch.body(ui, services, bottom)
        };
        widgets::side_panel(ui, &mut (self, services), body, |ui, (watch, services)| {
            footer::show(ui, watch, services)
        });
    }

    fn body(&mut self, ui: &mut Ui, services: &mut Services, bottom: f32) {
        ui.add_space(2.0 * GAP);
        let modes = [
            (
                Mode::OneGame,
                "One game",
                "Follow two AIs’ thinking, move by move",
            ),
            (
                Mode::Match,
                "Match",
                "Many games, to find out which of two is better and by how much",
            ),
            (Mode::Tournament, "Tournament", "Everyone plays everyone"),
        ];
        self.mode = widgets::segmented(ui, self.mode, &modes).unwrap_or(self.mode);
        let graph_height = if ui.ctx().content_rect().height() < ROOMY_HEIGHT {
            12.0 * GAP
        } else {
            16.0 * GAP
        };
        match (self.mode, self.has_started()) {
            (Mode::Tournament, false) => self.line_up.show_field(ui, services),
            (Mode::OneGame, _) | (Mode::Match, false) => self.line_up.show_pair(ui, services),
            (_, true) => self
                .contest_slot()
                .iter()
                .for_each(|contest| scoreboard::results(ui, &contest.tournament)),
        }
        if !self.has_started() {
            let players = if self.mode == Mode::Tournament {
                &self.line_up.field[..]
            } else {
                &self.line_up.pair
            };
            self.terms.show(
                ui,
                self.mode,
                players.iter().any(|player| player.learner().is_some()),
                services,
            );
            if self.mode != Mode::Tournament {
                self.line_up.show_pairings(ui);
            }
            return;
        }
        let in_contest = self.mode != Mode::OneGame;
        let first = self
            .contest_slot()
            .as_ref()
            .filter(|_| in_contest)
            .and_then(Contest::first_side)
            .unwrap_or(Color::White);
        if let Some(live) = self.live() {
            opinions::graph(ui, live, first, graph_height)
                .into_iter()
                .for_each(|ply| live.view(ply));
        }
        match (self.mode, &mut self.single) {
            (
                Mode::OneGame,
                Some(Single {
                    live, afterword, ..
                }),
            ) => {
                afterword.show_lessons(ui);
                if !live.is_running() {
                    self.why.show(ui, live, services);
                }
                move_list::show(ui, live, bottom - 10.0 * GAP)
                    .into_iter()
                    .for_each(|ply| live.view(ply));
                self.heat_controls
                    .show_modes(ui, &mut services.preferences.heatmap);
            }
            _ => self
                .contest_slot()
                .iter_mut()
                .for_each(|contest| scoreboard::games(ui, contest, bottom)),
        }
    }
}
