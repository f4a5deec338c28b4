//! The Watch tab: AI against AI, from one game to a tournament.

mod contest;
mod footer;
mod line_up;
mod panel;
mod scoreboard;
mod single;
mod terms;
mod thinking;

use std::time::{Duration, Instant};

use bevy_egui::egui::{Rect, Ui};

use super::board::BoardView;
use super::game::heat_choice::HeatChoice;
use super::game::heat_controls::HeatControls;
use super::game::name_bars::Bar;
use super::game::{self, opinions};
use super::layout::BoardFrame;
use super::services::Services;
use super::theme::{Face, Palette};
use super::why::Why;

use crate::chess::Color;
use crate::session::game::{LiveGame, USUAL_PACE};
use crate::session::player::PlayerSpec;
use crate::session::store::Preferences;
use crate::text::words;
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
    orientation: Color,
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
            orientation: Color::White,
            heat: HeatChoice::default(),
            why: Why::default(),
            heat_controls: HeatControls::default(),
        }
    }
}

impl Watch {
    /// The match or tournament on show.
    fn contest(&self) -> Option<&Contest> {
        match self.mode {
            Mode::OneGame => None,
            Mode::Match => self.contests[0].as_ref(),
            Mode::Tournament => self.contests[1].as_ref(),
        }
    }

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
        match self.mode {
            Mode::OneGame => self.single.as_ref().map(|single| &single.live),
            _ => self.contest().and_then(Contest::shown),
        }
        .unwrap_or(&self.waiting)
    }

    fn has_started(&self) -> bool {
        self.contest().is_some() || (self.mode == Mode::OneGame && self.single.is_some())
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

    /// Until a tournament starts, the board has no players.
    fn is_choosing_field(&self) -> bool {
        self.mode == Mode::Tournament && !self.has_started()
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

    pub fn view(&mut self, rect: Rect, preferences: &Preferences) -> BoardView {
        let mut heat = std::mem::take(&mut self.heat);
        heat.follow(
            self.shown(),
            preferences.heatmap,
            self.heat_controls.side,
            None,
        );
        self.heat = heat;
        let view = BoardView {
            heat: self
                .heat
                .layer(preferences)
                .filter(|_| !self.is_choosing_field()),
            ..game::view(
                self.shown(),
                BoardFrame {
                    rect,
                    orientation: self.orientation,
                },
            )
        };
        match &self.single {
            Some(single) if self.mode == Mode::OneGame => self
                .why
                .dress(single.post_game.dress(view, &single.live), &single.live),
            _ => {
                self.why.let_go();
                view
            }
        }
    }

    pub fn around_board(&self, ui: &Ui, view: &BoardView) {
        if self.is_choosing_field() {
            let (mut bar, players) = (
                Bar::above(ui, view.frame.rect),
                self.line_up.field.len() as u64,
            );
            let games = words::counted(self.terms.games_among(players), "game");
            bar.left("Everyone plays everyone", Face::Title, Palette::of(ui).text);
            return bar.left(
                &format!("{}, {games}", words::counted(players, "player")),
                Face::Small,
                Palette::of(ui).muted,
            );
        }
        opinions::bar(ui, view.frame, self.shown());
        thinking::show(ui, view.frame, self.shown(), self.why.caption().is_none());
        self.why.over_board(ui, view.frame);
        Bar::caption(ui, view.frame.rect).left(
            &self
                .why
                .caption()
                .or_else(|| {
                    self.single
                        .as_ref()
                        .filter(|_| self.mode == Mode::OneGame)
                        .and_then(|single| single.post_game.caption(&single.live))
                })
                .unwrap_or_else(|| self.heat.caption.clone()),
            Face::Small,
            Palette::of(ui).muted,
        );
    }
}
