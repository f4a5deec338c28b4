//! How the games are to be played: how many, on what clock, and from which openings.

use std::path::Path;

use bevy_egui::egui::Ui;

use super::Mode;
use crate::session::arena::{Plan, Sprt, openings};
use crate::chess::{Game, TimeControl};
use crate::gui::files::Purpose;
use crate::gui::services::Services;
use crate::gui::widgets::{self, Dropdown};
use crate::session::job::Pending;
use crate::session::player::PlayerSpec;
use crate::session::store;
use crate::text::words;

const GAME_COUNTS: [u32; 8] = [2, 10, 20, 50, 100, 200, 1000, 10_000];
const CLOCKS: [&str; 5] = ["none", "1+0.01", "10+0.1", "60+1", "180+2"];
const WHICH_IS_BETTER: Sprt = Sprt {
    elo0: -10.0,
    elo1: 10.0,
};

struct OpeningsFile {
    name: String,
    openings: Vec<Game>,
}

impl OpeningsFile {
    fn read(path: &Path) -> Result<Self, String> {
        let name = path
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
        let text = store::read_text(path).map_err(|error| error.to_string())?;
        let openings = openings::parse(&text)
            .map_err(|error| format!("the openings in {name} cannot be used: {error}"))?;
        Ok(Self { name, openings })
    }
}

pub struct Terms {
    pub vary_opening: bool,
    games: u32,
    clock: Option<TimeControl>,
    adjudicate: bool,
    stop_early: bool,
    learn: bool,
    file: Option<OpeningsFile>,
    loading: Option<Pending<Result<OpeningsFile, String>>>,
    show_all: bool,
}

impl Default for Terms {
    fn default() -> Self {
        Self {
            vary_opening: true,
            games: 100,
            clock: None,
            adjudicate: false,
            stop_early: false,
            learn: false,
            file: None,
            loading: None,
            show_all: false,
        }
    }
}

impl Terms {
    pub fn plan(&self, players: Vec<PlayerSpec>, services: &Services) -> Plan {
        Plan {
            learning: self.learn.then(|| services.shelf()),
            sprt: (self.stop_early && players.len() == 2).then_some(WHICH_IS_BETTER),
            time_control: self.clock,
            adjudicate: self.adjudicate,
            openings: self
                .file
                .iter()
                .flat_map(|file| file.openings.clone())
                .collect(),
            ..Plan::new(
                players.into_iter().map(|player| (player.name(), player)),
                self.games,
            )
        }
    }

    pub fn games_among(&self, players: u64) -> u64 {
        u64::from(self.games) * players * players.saturating_sub(1) / 2
    }

    pub fn take_news(&mut self, services: &mut Services) {
        if let Some(path) = services.files.take(Purpose::Openings) {
            self.loading = Pending::start("openings", &services.waker, move |_| {
                OpeningsFile::read(&path)
            });
        }
        match Pending::take_result(&mut self.loading) {
            Some(Ok(file)) => self.file = Some(file),
            Some(Err(cause)) => services.complain(cause, "Correct it, or choose another file."),
            None => {}
        }
    }

    pub fn show(&mut self, ui: &mut Ui, mode: Mode, has_learner: bool, services: &mut Services) {
        if mode == Mode::OneGame {
            let tip = "Start from four reasonable moves a side, so that no two games are alike";
            widgets::checkbox(ui, &mut self.vary_opening, "Vary the opening", tip);
            return;
        }
        let show_all = widgets::folding_heading(
            ui,
            "GAMES",
            "Openings, and ending early",
            &mut self.show_all,
        );
        widgets::columns(ui, |[games, clock]| {
            let each = if mode == Mode::Tournament {
                " a pair"
            } else {
                ""
            };
            let count = |&games: &u32| words::counted(games.into(), "game") + each;
            widgets::choice(
                games,
                &mut self.games,
                &GAME_COUNTS,
                count,
                "Each opening is played twice, with colours swapped",
            );
            let name = |clock: &Option<TimeControl>| match clock {
                Some(TimeControl { base, increment }) => format!(
                    "{} s + {} s a move",
                    base.as_secs(),
                    increment.as_secs_f32()
                ),
                None => "No clock".into(),
            };
            widgets::choice(
                clock,
                &mut self.clock,
                &CLOCKS.map(|text| text.parse().ok()),
                name,
                "A player whose time runs out loses",
            );
        });
        if has_learner {
            widgets::checkbox(
                ui,
                &mut self.learn,
                "Let learners learn from these games",
                "Otherwise they are left as they are",
            );
        }
        if show_all {
            self.show_openings(ui, services);
            widgets::checkbox(
                ui,
                &mut self.adjudicate,
                "End games that are decided",
                "Adjudication: when both players’ scores agree on the result",
            );
            if mode == Mode::Match {
                let tip = "A sequential test (SPRT) between −10 and +10 Elo";
                widgets::checkbox(
                    ui,
                    &mut self.stop_early,
                    "Stop once it is clear who is better",
                    tip,
                );
            }
        }
    }

    fn show_openings(&mut self, ui: &mut Ui, services: &mut Services) {
        let from_file = |file: &OpeningsFile| {
            format!(
                "{} from {}",
                words::counted(file.openings.len() as u64, "opening"),
                file.name
            )
        };
        let text = self
            .file
            .as_ref()
            .map_or("Generated openings".into(), from_file);
        Dropdown::new(&text, "Where the games start").show(ui, |ui| {
            if widgets::menu_item(
                ui,
                self.file.is_none(),
                "Generated openings",
                "Four reasonable moves a side, never the same twice.",
            ) {
                self.file = None;
            }
            if widgets::menu_item(
                ui,
                self.file.is_some(),
                "From a file…",
                "Positions in EPD, or games in PGN.",
            ) {
                services.files.open(Purpose::Openings);
            }
        });
    }
}
