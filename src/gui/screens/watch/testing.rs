//! Running a player on a test suite, and looking into the positions that it fails.

use bevy_egui::egui::{ScrollArea, Ui};

use crate::arena::suite::{Answer, Case};
use crate::chess::pgn::Record;
use crate::chess::{Game, notation};
use crate::gui::board::{BoardFrame, arrows};
use crate::gui::panels::name_bars::Bar;
use crate::gui::panels::why::PastSearch;
use crate::gui::panels::{evaluation_bar, picker};
use crate::gui::play_board::tools::best_lines;
use crate::gui::requests::AnalyseGame;
use crate::gui::shell::{FileDialog, FileRequest, FileTypes, Roster};
use crate::gui::theme::{Face, GAP, Palette, ROW, board};
use crate::gui::widgets::{self, Button, Dropdown};
use crate::jobs::{Pending, Problems, Waker};
use crate::model::watch::{Suite, SuiteRun};
use crate::players::{Opponent, PlayerSpec};
use crate::text::words;

fn choose_suite_request() -> FileRequest {
    FileRequest::Open {
        title: tr!(watch_choose_suite_title),
        types: FileTypes::Games,
        folder: None,
    }
}

pub struct Testing {
    player: PlayerSpec,
    suite: Option<Suite>,
    loading: Pending<Result<Suite, String>>,
    run: Option<SuiteRun>,
    /// The index of the case that was clicked. Until then the first failure is on the board.
    chosen: Option<usize>,
}

pub enum Request {
    Tree(PastSearch),
    Analysis(AnalyseGame),
}

impl Default for Testing {
    fn default() -> Self {
        Self {
            player: Opponent::first(),
            suite: None,
            loading: Pending::default(),
            run: None,
            chosen: None,
        }
    }
}

impl Testing {
    pub fn poll(&mut self, dialog: &mut FileDialog, waker: &Waker, problems: &mut Problems) {
        if let Some(path) = dialog.take(choose_suite_request()) {
            self.loading = Suite::load(path, waker);
        }
        if let Some(read) = self.loading.take_result() {
            self.suite = problems
                .check(read, tr!(watch_correct_file))
                .or(self.suite.take());
        }
        if let Some(run) = &mut self.run {
            run.poll();
        }
    }

    pub fn is_running(&self) -> bool {
        self.run.as_ref().is_some_and(SuiteRun::is_running)
    }

    /// The failure that is on the board.
    fn shown(&self) -> Option<(&Case, &Answer)> {
        let run = self.run.as_ref()?;
        let (index, answer) = run
            .failures
            .iter()
            .find(|(index, _)| self.chosen.is_none_or(|chosen| chosen == *index))?;
        Some((&run.suite.cases[*index], answer))
    }

    pub fn game(&self) -> Game {
        self.shown()
            .map(|(case, _)| Game::new(case.position.clone()))
            .unwrap_or_default()
    }

    pub fn around_board(&self, ui: &Ui, frame: BoardFrame) {
        let Some((case, answer)) = self.shown() else {
            return;
        };
        let palette = Palette::of(ui);
        let mut bar = Bar::above(ui, frame.rect);
        bar.right(
            &tr!(watch_side_to_move, side = case.position.mover()),
            Face::Small,
            palette.muted,
        );
        bar.left(&case.id, Face::Title, palette.text);
        if let Ok(report) = &answer.report {
            arrows::of_move(ui, frame, case.position.board(), report.best, board::DANGER);
        }
        for &mv in &case.best {
            arrows::of_move(ui, frame, case.position.board(), mv, board::drawn('G'));
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        roster: &mut Roster,
        dialog: &mut FileDialog,
        bottom: f32,
    ) -> Option<Request> {
        widgets::heading(ui, tr!(watch_suite_heading));
        widgets::columns(ui, |[player, file]| {
            Dropdown::new(
                &words::player(&self.player.name()),
                tr!(watch_who_is_tested),
            )
            .show(player, |ui| {
                if let Some(chosen) = picker::named_items(ui, Some(&self.player), roster) {
                    self.player = chosen;
                }
            });
            let name = self
                .suite
                .as_ref()
                .map_or(tr!(watch_choose_suite), |suite| &suite.name);
            if Button::new(name, tr!(watch_choose_suite_tip)).clicked(file) {
                dialog.open(choose_suite_request());
            }
        });
        if let Some(changed) =
            picker::level(ui, &self.player).or(picker::parts(ui, &self.player, roster, false))
        {
            self.player = changed;
        }
        let run = self.run.as_ref()?;
        let solved = tr!(
            watch_solved,
            name = words::player(&run.player.name()),
            solved = run.solved,
            tried = run.tried()
        );
        widgets::heading(ui, tr!(watch_result_heading));
        let request = widgets::card(ui, |ui| {
            widgets::label(ui, solved, Face::Strong, Palette::of(ui).text);
            if run.is_running() {
                widgets::progress_bar(ui, run.tried() as f32 / run.suite.cases.len() as f32);
            }
            self.shown()
                .and_then(|(case, answer)| failure(ui, &run.player, case, answer))
        });
        if !run.failures.is_empty() {
            widgets::heading_with(ui, tr!(watch_failed_heading), |ui| {
                widgets::aside(ui, tr!(watch_right_move))
            });
            self.chosen = self.failures(ui, run, bottom).or(self.chosen);
        }
        request
    }

    /// Returns the index of the case that was clicked.
    fn failures(&self, ui: &mut Ui, run: &SuiteRun, bottom: f32) -> Option<usize> {
        let mut clicked = None;
        let on_board = self
            .chosen
            .or(run.failures.first().map(|&(index, _)| index));
        widgets::list_card(ui, bottom, |ui, height| {
            let area = ScrollArea::vertical()
                .id_salt("failures")
                .max_height(height)
                .min_scrolled_height(height);
            area.show_rows(ui, ROW, run.failures.len(), |ui, rows| {
                for &(index, _) in &run.failures[rows] {
                    let case = &run.suite.cases[index];
                    if widgets::list_row(
                        ui,
                        on_board == Some(index),
                        &case.id,
                        &case.wanted(),
                        Palette::of(ui).muted,
                    )
                    .clicked()
                    {
                        clicked = Some(index);
                    }
                }
            });
        });
        clicked
    }

    pub fn footer(&mut self, ui: &mut Ui, roster: &Roster, waker: &Waker) {
        if let Some(run) = self.run.as_mut().filter(|run| run.is_running()) {
            if Button::new(tr!(common_stop), tr!(watch_stop_suite_tip)).clicked(ui) {
                run.stop();
            }
        } else if Button::new(tr!(watch_run_suite), tr!(watch_run_suite_tip))
            .accented(true)
            .enabled(self.suite.is_some())
            .clicked(ui)
        {
            self.run = self
                .suite
                .clone()
                .map(|suite| SuiteRun::start(suite, &roster.latest(&self.player), waker));
            self.chosen = None;
        }
    }
}

fn failure(ui: &mut Ui, player: &PlayerSpec, case: &Case, answer: &Answer) -> Option<Request> {
    let position = &case.position;
    let account = match &answer.report {
        Ok(report) => {
            let played = notation::san(position.board(), report.best);
            let wanted = case.wanted();
            match evaluation_bar::figure(position, report) {
                Some(score) => tr!(watch_wrong_move_scored, id = case.id, played, score, wanted),
                None => tr!(watch_wrong_move, id = case.id, played, wanted),
            }
        }
        Err(cause) => tr!(watch_no_move, id = case.id, cause),
    };
    widgets::muted(ui, account);
    ui.add_space(GAP / 2.0);
    let game = Game::new(position.clone());
    let searched = player
        .built_in()
        .filter(|own| own.algorithm.tree_style().is_some())
        .zip(answer.report.as_ref().ok());
    let mut request = None;
    widgets::columns(ui, |[tree, analysis]| {
        if Button::new(tr!(watch_show_tree), tr!(watch_show_tree_tip))
            .enabled(searched.is_some())
            .clicked(tree)
        {
            request = searched.map(|(own, report)| {
                Request::Tree(PastSearch {
                    game: game.clone(),
                    player: own.as_searched(report),
                    played: Some(report.best),
                })
            });
        }
        if Button::new(tr!(watch_analyse_it), tr!(watch_analyse_it_tip)).clicked(analysis) {
            request = Some(Request::Analysis(AnalyseGame {
                record: Record::new(&game),
                ply: 0,
                tool: best_lines::TOOL,
            }));
        }
    });
    request
}
