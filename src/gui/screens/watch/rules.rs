//! How the games are to be played: how many, on what clock, and from which openings.

use bevy_egui::egui::Ui;

use super::Mode;
use crate::chess::TimeControl;
use crate::gui::shell::{FileDialog, FileRequest};
use crate::gui::widgets::{self, Dropdown};
use crate::session::arena::{Plan, Sprt};
use crate::session::job::{Pending, Waker};
use crate::session::learner::LearnerStore;
use crate::session::player::PlayerSpec;
use crate::session::problems::Problems;
use crate::session::watch::OpeningsFile;

use crate::text::words;

const GAME_COUNTS: [u32; 8] = [2, 10, 20, 50, 100, 200, 1000, 10_000];
const CLOCKS: [&str; 5] = ["none", "1+0.01", "10+0.1", "60+1", "180+2"];
const WHICH_IS_BETTER: Sprt = Sprt {
    elo0: -10.0,
    elo1: 10.0,
};

const CHOOSE_OPENINGS: FileRequest = FileRequest::Open {
    title: "Choose an EPD or PGN file of openings",
    folder: None,
};

pub struct MatchRules {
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

impl Default for MatchRules {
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

impl MatchRules {
    pub fn plan(&self, players: Vec<PlayerSpec>, learners: LearnerStore) -> Plan {
        Plan {
            learning: self.learn.then_some(learners),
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

    /// Reads the file of openings, once one has been chosen.
    pub fn poll(&mut self, files: &mut FileDialog, waker: &Waker, problems: &mut Problems) {
        if let Some(path) = files.take(CHOOSE_OPENINGS) {
            self.loading = OpeningsFile::load(path, waker);
        }
        if let Some(read) = Pending::take_result(&mut self.loading) {
            self.file = problems
                .check(read, "Correct it, or choose another file.")
                .or(self.file.take());
        }
    }

    pub fn show(&mut self, ui: &mut Ui, mode: Mode, has_learner: bool, files: &mut FileDialog) {
        if mode == Mode::OneGame {
            let tip = "Each side starts with four reasonable moves, so that games differ";
            widgets::checkbox(ui, &mut self.vary_opening, "Vary the opening", tip);
            return;
        }
        let show_all = widgets::folding_heading(
            ui,
            "GAMES",
            "Options for the openings, and for ending early",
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
            let name = |clock: &Option<TimeControl>| {
                clock.map_or("No clock".into(), |clock| clock.in_words())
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
                "If this is off, these games do not change their tables",
            );
        }
        if show_all {
            self.show_openings(ui, files);
            widgets::checkbox(
                ui,
                &mut self.adjudicate,
                "End games that are decided",
                "Adjudication: end a game once both players agree on the result",
            );
            if mode == Mode::Match {
                let tip = "A statistical test (SPRT, −10 against +10 Elo) decides when to stop";
                widgets::checkbox(
                    ui,
                    &mut self.stop_early,
                    "Stop once it is clear who is better",
                    tip,
                );
            }
        }
    }

    fn show_openings(&mut self, ui: &mut Ui, files: &mut FileDialog) {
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
                "Four reasonable moves by each side, never repeated.",
            ) {
                self.file = None;
            }
            if widgets::menu_item(
                ui,
                self.file.is_some(),
                "From a file…",
                "Positions in EPD, or games in PGN.",
            ) {
                files.open(CHOOSE_OPENINGS);
            }
        });
    }
}
