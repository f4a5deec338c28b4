//! How the games are to be played: how many, on what clock, and from which openings.

use bevy_egui::egui::Ui;

use super::Mode;
use crate::arena::{Book, Entrant, Plan, Schedule, Sprt};
use crate::chess::TimeControl;
use crate::gui::shell::{FileDialog, FileRequest, FileTypes};
use crate::gui::widgets::{self, Dropdown};
use crate::jobs::{Pending, Problems, Waker};
use crate::model::watch::Field;
use crate::players::learner::LearnerStore;

const GAME_COUNTS: [u32; 8] = [2, 10, 20, 50, 100, 200, 1000, 10_000];
const CLOCKS: [&str; 8] = [
    "none", "1+0.01", "2+0.02", "5+0.05", "10+0.1", "30+0.3", "60+1", "180+2",
];
/// An event keeps its openings with its plan. This many are enough for the longest that can be chosen.
const MOST_OPENINGS: usize = 5000;
const WHICH_IS_BETTER: Sprt = Sprt {
    elo0: -10.0,
    elo1: 10.0,
};

fn choose_openings_request() -> FileRequest {
    FileRequest::Open {
        title: tr!(watch_choose_openings),
        types: FileTypes::Games,
        folder: None,
    }
}

/// Whether each is a gauntlet, with its name and a few words on it.
fn formats() -> [(bool, &'static str, &'static str); 2] {
    [
        (false, tr!(watch_round_robin), tr!(watch_round_robin_about)),
        (true, tr!(watch_gauntlet), tr!(watch_gauntlet_about)),
    ]
}

pub struct MatchRules {
    pub vary_opening: bool,
    /// The games for each pair, in a match and in a tournament.
    games: [u32; 2],
    is_gauntlet: bool,
    pub clock: Option<TimeControl>,
    adjudicate: bool,
    stop_early: bool,
    learn: bool,
    file: Option<Book>,
    loading: Pending<Result<Book, String>>,
    show_all: bool,
}

impl Default for MatchRules {
    fn default() -> Self {
        Self {
            vary_opening: true,
            games: [100, 10],
            is_gauntlet: false,
            clock: None,
            adjudicate: false,
            stop_early: false,
            learn: false,
            file: None,
            loading: Pending::default(),
            show_all: false,
        }
    }
}

impl MatchRules {
    pub fn plan(&self, mode: Mode, entrants: Vec<Entrant>, learners: LearnerStore) -> Plan {
        let openings = self.file.iter().flat_map(|file| &file.openings);
        Plan {
            entrants,
            is_gauntlet: self.is_gauntlet && mode == Mode::Tournament,
            learning: self.learn.then_some(learners),
            sprt: (self.stop_early && mode == Mode::Match).then_some(WHICH_IS_BETTER),
            adjudicate: self.adjudicate,
            openings: fastrand::choose_multiple(openings, MOST_OPENINGS)
                .into_iter()
                .cloned()
                .collect(),
            ..Plan::new([], self.games[usize::from(mode == Mode::Tournament)])
        }
    }

    /// The number of games in a tournament of this many players.
    pub fn games_among(&self, players: usize) -> u64 {
        Schedule::new(players, self.is_gauntlet, self.games[1], Default::default()).total_games()
    }

    pub fn format_name(&self) -> &'static str {
        formats()[usize::from(self.is_gauntlet)].2
    }

    /// Reads the file of openings, once one has been chosen.
    pub fn poll(&mut self, files: &mut FileDialog, waker: &Waker, problems: &mut Problems) {
        if let Some(path) = files.take(choose_openings_request()) {
            self.loading = Book::load(path, waker);
        }
        if let Some(read) = self.loading.take_result() {
            if let Some(news) = read.as_ref().ok().and_then(Book::news) {
                problems.add(news, tr!(watch_others_used));
            }
            self.file = problems
                .check(read, tr!(watch_correct_file))
                .or(self.file.take());
        }
    }

    pub fn show(&mut self, ui: &mut Ui, mode: Mode, field: &Field, files: &mut FileDialog) {
        if mode == Mode::OneGame {
            widgets::columns(ui, |[opening, clock]| {
                let name = |&is_given: &bool| {
                    if is_given {
                        tr!(watch_given_opening)
                    } else {
                        tr!(watch_from_first_move)
                    }
                    .into()
                };
                let tip = tr!(watch_given_opening_tip);
                widgets::choice(opening, &mut self.vary_opening, &[true, false], name, tip);
                clock_menu(
                    clock,
                    &mut self.clock,
                    tr!(watch_no_clock),
                    tr!(watch_clock_tip),
                );
            });
            return;
        }
        let show_all = widgets::folding_heading(
            ui,
            tr!(watch_games_heading),
            tr!(watch_rules_tip),
            &mut self.show_all,
        );
        if mode == Mode::Tournament {
            self.is_gauntlet =
                widgets::segmented(ui, self.is_gauntlet, &formats()).unwrap_or(self.is_gauntlet);
        }
        widgets::columns(ui, |[games, clock]| {
            let count = |&count: &u32| match mode {
                Mode::Tournament => tr!(watch_games_a_pair, count),
                _ => tr!(watch_game_count, count),
            };
            widgets::choice(
                games,
                &mut self.games[usize::from(mode == Mode::Tournament)],
                &GAME_COUNTS,
                count,
                tr!(watch_game_count_tip),
            );
            clock_menu(
                clock,
                &mut self.clock,
                tr!(watch_no_clock),
                tr!(watch_clock_tip),
            );
        });
        if field.0.iter().any(|entry| entry.spec.learner().is_some()) {
            widgets::checkbox(ui, &mut self.learn, tr!(watch_learn), tr!(watch_learn_tip));
        }
        if show_all {
            self.show_openings(ui, files);
            widgets::checkbox(
                ui,
                &mut self.adjudicate,
                tr!(watch_adjudicate),
                tr!(watch_adjudicate_tip),
            );
            if mode == Mode::Match {
                let tip = tr!(watch_stop_early_tip);
                widgets::checkbox(ui, &mut self.stop_early, tr!(watch_stop_early), tip);
            }
        }
    }

    fn show_openings(&mut self, ui: &mut Ui, files: &mut FileDialog) {
        let from_file = |file: &Book| {
            tr!(
                watch_openings_from,
                count = file.openings.len(),
                file = file.name
            )
        };
        let text = self
            .file
            .as_ref()
            .map_or(tr!(watch_peoples_openings).into(), from_file);
        Dropdown::new(&text, tr!(watch_openings_tip)).show(ui, |ui| {
            if widgets::menu_item(
                ui,
                self.file.is_none(),
                tr!(watch_peoples_openings),
                tr!(watch_peoples_openings_about),
            ) {
                self.file = None;
            }
            if widgets::menu_item(
                ui,
                self.file.is_some(),
                tr!(watch_from_file),
                tr!(watch_from_file_about),
            ) {
                files.open(choose_openings_request());
            }
        });
    }
}

/// `none` is the name of the choice of no time control.
pub fn clock_menu(ui: &mut Ui, clock: &mut Option<TimeControl>, none: &str, tip: &str) {
    let name = |clock: &Option<TimeControl>| clock.map_or(none.into(), |clock| clock.in_words());
    widgets::choice(ui, clock, &CLOCKS.map(|text| text.parse().ok()), name, tip);
}
