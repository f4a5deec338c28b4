//! The History panel: a chapter's idea, where it fails, and its games.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{MessageWriter, Res, ResMut};
use bevy_egui::egui::{Key, Modifiers, Ui, UiBuilder};

use super::{History, Page, timeline};
use crate::ai::search::Score;
use crate::chess::pgn::Record;
use crate::chess::{Game, Position};
use crate::game::Seat;
use crate::gui::board::BoardView;
use crate::gui::panels::why::PastSearch;
use crate::gui::panels::{live_board, result};
use crate::gui::play_board::tools::{self};
use crate::gui::requests::{AnalyseGame, OpenSmallTree, OpenTree, StartGame};
use crate::gui::shell::{Layout, Surface};
use crate::gui::theme::{Face, GAP, Palette, TOP_BAR, is_roomy};
use crate::gui::widgets::{self, Button};
use crate::model::history::chapters::{CHAPTERS, Exhibit, short_sighted_search};

/// A problem for Turing's second question: White mates in two, by a quiet first move.
const PROBLEM: &str = "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1";

#[derive(SystemParam)]
pub struct HistoryPanel<'w> {
    history: ResMut<'w, History>,
    view: Res<'w, BoardView>,
    trees: MessageWriter<'w, OpenTree>,
    small_trees: MessageWriter<'w, OpenSmallTree>,
    games: MessageWriter<'w, StartGame>,
    analyses: MessageWriter<'w, AnalyseGame>,
}

pub fn show(surface: Surface, layout: Res<Layout>, mut panel: HistoryPanel) {
    let history = &mut *panel.history;
    if let Some(index) = timeline::show(&surface.window("timeline"), &layout, history.index) {
        history.go(index, Page::Idea);
    }
    let whole = &mut surface.side_panel();
    let ui = &mut whole.new_child(
        UiBuilder::new().id_salt(history.index).max_rect(
            whole
                .max_rect()
                .with_min_y(TOP_BAR + timeline::height(&layout)),
        ),
    );
    match &mut history.replay {
        Some(replay) => replay.keys(ui),
        None => live_board::keys(ui, &mut history.board.live, &mut history.board.orientation),
    }
    widgets::side_panel(
        ui,
        &mut panel,
        |ui, panel, bottom| panel.body(ui, bottom),
        |ui, panel| panel.footer(ui),
    );
}

impl HistoryPanel<'_> {
    fn body(&mut self, ui: &mut Ui, bottom: f32) {
        let history = &mut *self.history;
        let palette = Palette::of(ui);
        let chapter = history.chapter();
        widgets::heading_with(
            ui,
            &tr!(
                history_chapter_number,
                number = history.index + 1,
                count = CHAPTERS.len()
            ),
            |ui| {
                history.shows_sources ^=
                    Button::new(tr!(history_sources), tr!(history_sources_tip))
                        .bare()
                        .accented(true)
                        .clicked(ui);
            },
        );
        ui.horizontal(|ui| {
            widgets::label(
                ui,
                chapter.title.text(),
                if is_roomy(ui) {
                    Face::Display
                } else {
                    Face::Title
                },
                palette.text,
            );
            widgets::label(ui, chapter.year(), Face::Body, palette.muted);
        });
        if history.shows_sources {
            widgets::card(ui, |ui| {
                chapter
                    .sources
                    .iter()
                    .for_each(|source| _ = widgets::muted(ui, source.text()))
            });
        }
        let trap = if let Page::Trap(_) = history.page {
            history.page
        } else {
            Page::Trap(None)
        };
        let pages = [
            (Page::Idea, tr!(history_idea), tr!(history_idea_tip)),
            (trap, tr!(history_trap), tr!(history_trap_tip)),
            (Page::Games, tr!(history_games), tr!(history_games_tip)),
        ];
        if let Some(page) = widgets::segmented(
            ui,
            history.page,
            &pages[..2 + usize::from(chapter.has_games())],
        ) {
            history.go(history.index, page);
        }
        match history.page {
            Page::Idea => self.idea(ui),
            Page::Trap(asked) => self.trap(ui, asked),
            Page::Games => history
                .replay
                .iter_mut()
                .for_each(|replay| replay.show(ui, bottom)),
        }
    }

    fn idea(&mut self, ui: &mut Ui) {
        let chapter = self.history.chapter();
        let history = &mut *self.history;
        let is_at_work = history.board.live.game().len()
            > chapter.task_position().len() + usize::from(chapter.has_own_ending)
            || history.visits.is_in_use()
            || history.techniques.is_in_use();
        let text = |ui: &mut Ui| {
            for paragraph in chapter.text.paragraphs() {
                widgets::paragraph(ui, paragraph);
            }
        };
        // Once the reader is at work on the board, what the work shows comes before the text.
        if !is_at_work {
            text(ui);
        }
        if !is_at_work || !matches!(chapter.exhibit, Some(Exhibit::Visits | Exhibit::Techniques)) {
            prompt(ui, chapter.task.text());
        }
        match chapter.exhibit {
            Some(Exhibit::Visits) => {
                _ = self
                    .trees
                    .write_batch(history.visits.show(ui).map(OpenTree))
            }
            Some(Exhibit::Techniques) => {
                _ = self
                    .trees
                    .write_batch(history.techniques.show(ui).map(OpenTree))
            }
            Some(Exhibit::Turing) if !is_at_work => self.turings_questions(ui),
            Some(Exhibit::Horizon) => {
                if Button::new(tr!(history_open_tree), tr!(history_open_tree_tip)).clicked(ui) {
                    self.trees.write(OpenTree(PastSearch {
                        game: chapter.task_position(),
                        player: short_sighted_search(),
                        played: None,
                    }));
                }
                self.reasons(ui);
            }
            Some(by_hand @ (Exhibit::MinimaxByHand | Exhibit::AlphaBetaByHand)) => {
                if Button::new(tr!(history_small_tree), tr!(history_small_tree_tip)).clicked(ui) {
                    self.small_trees.write(OpenSmallTree {
                        prunes: by_hand == Exhibit::AlphaBetaByHand,
                    });
                }
                self.reasons(ui);
            }
            _ => self.reasons(ui),
        }
        if is_at_work {
            text(ui);
            if Button::new(tr!(history_restart), tr!(history_restart_tip))
                .bare()
                .accented(true)
                .clicked(ui)
            {
                let index = self.history.index;
                self.history.go(index, Page::Idea);
            }
        }
    }

    fn trap(&mut self, ui: &mut Ui, asked: Option<usize>) {
        let index = self.history.index;
        let trap = &self.history.chapter().trap;
        widgets::paragraph(ui, trap.setting.text());
        let names = trap.answers().map(|answer| answer.ask.text());
        let choices = [
            (Some(0), names[0], tr!(history_fails_tip)),
            (Some(1), names[1], tr!(history_copes_tip)),
        ];
        if let Some(asked) = widgets::segmented(ui, asked, &choices) {
            self.history.go(index, Page::Trap(asked));
        }
        let answer = asked.map(|asked| trap.answers()[asked]);
        prompt(
            ui,
            &answer.map_or(tr!(history_ask_each).into(), |answer| {
                tr!(
                    history_answer,
                    played = answer.plays,
                    comment = answer.comment.text()
                )
            }),
        );
        self.reasons(ui);
    }

    /// The result of the game on the board, and why the machine made its last move.
    fn reasons(&mut self, ui: &mut Ui) {
        let board = &mut self.history.board;
        result::fault(ui, &mut board.live);
        if let Some(outcome) = board.live.outcome() {
            result::show(ui, &board.live, &outcome, |_| (), |_| ());
        }
        if board.live.last_thought().is_some() && !board.is_analysing() {
            self.trees
                .write_batch(board.why.show(ui, &board.live, &self.view).map(OpenTree));
            if board
                .live
                .last_thought()
                .is_some_and(|(_, thought)| matches!(thought.report.score, Some(Score::Cp(_))))
            {
                widgets::muted(ui, tr!(history_reading_the_card));
            }
        }
    }

    fn turings_questions(&mut self, ui: &mut Ui) {
        widgets::heading(ui, tr!(history_goals));
        let goals = [
            tr!(history_goal_legal_moves),
            tr!(history_goal_problem),
            tr!(history_goal_good_game),
            tr!(history_goal_improve),
        ];
        let clicked = widgets::card(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let row =
                |goal| widgets::list_row(ui, false, goal, "›", Palette::of(ui).accent).clicked();
            goals.map(row).iter().position(|&is_clicked| is_clicked)
        });
        let chapter_of = |algorithm: &str| {
            CHAPTERS
                .iter()
                .position(|chapter| chapter.player().to_string().starts_with(algorithm))
                .unwrap_or(0)
        };
        match clicked {
            Some(0) => self.history.go(chapter_of("random"), Page::Idea),
            Some(1) => {
                let record =
                    Record::new(&Game::new(PROBLEM.parse::<Position>().unwrap_or_default()));
                self.analyses.write(AnalyseGame {
                    record,
                    ply: 0,
                    tool: tools::mate::TOOL,
                });
            }
            Some(2) => self.play_against_it(),
            Some(_) => self.history.go(chapter_of("learner"), Page::Idea),
            None => {}
        }
    }

    fn play_against_it(&mut self) {
        let chapter = self.history.chapter();
        self.games.write(match chapter.has_own_ending {
            true => StartGame::between(
                chapter.task_position(),
                [Seat::Ai(chapter.player()), Seat::Human],
            ),
            false => StartGame::between(Game::default(), [Seat::Human, Seat::Ai(chapter.player())]),
        });
    }

    fn footer(&mut self, ui: &mut Ui) {
        self.history.board.show_advice(ui, false);
        match self.history.exhibit() {
            Some(Exhibit::Visits) => self.history.visits.controls(ui),
            Some(Exhibit::Techniques) => self.history.techniques.controls(ui),
            _ => {}
        }
        let index = self.history.index;
        let side = (ui.available_width() * 0.29).round();
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = GAP / 2.0;
            self.back_button(ui, side);
            if Button::new(tr!(history_play_against), tr!(history_play_against_tip))
                .exact_width(ui.available_width() - side - GAP / 2.0)
                .clicked(ui)
            {
                self.play_against_it();
            }
            let next = match self.history.page {
                Page::Idea => Some((index, Page::Trap(None))),
                Page::Trap(_) if self.history.chapter().has_games() => Some((index, Page::Games)),
                _ => (index + 1 < CHAPTERS.len()).then_some((index + 1, Page::Idea)),
            };
            let tip = next.map_or(tr!(history_last_chapter), |(next, page)| match page {
                Page::Idea => CHAPTERS[next].title.text(),
                Page::Trap(_) => tr!(history_trap),
                Page::Games => tr!(history_games),
            });
            if let (true, Some((index, page))) = (
                Button::new(tr!(history_next), &tr!(history_next_tip, page = tip))
                    .accented(true)
                    .enabled(next.is_some())
                    .clicked(ui)
                    || widgets::shortcut(ui, Modifiers::NONE, Key::PageDown),
                next,
            ) {
                self.history.go(index, page);
            }
        });
    }

    fn back_button(&mut self, ui: &mut Ui, width: f32) {
        let here = self.history.index;
        let (index, page) = match self.history.page {
            Page::Idea if here > 0 && CHAPTERS[here - 1].has_games() => {
                (Some(here - 1), Page::Games)
            }
            Page::Idea => (here.checked_sub(1), Page::Trap(None)),
            Page::Trap(_) => (Some(here), Page::Idea),
            Page::Games => (Some(here), Page::Trap(None)),
        };
        let tip = index.map_or(tr!(history_first_chapter), |index| {
            CHAPTERS[index].title.text()
        });
        if let (true, Some(index)) = (
            Button::new(tr!(history_back), &tr!(history_back_tip, page = tip))
                .exact_width(width)
                .enabled(index.is_some())
                .clicked(ui)
                || widgets::shortcut(ui, Modifiers::NONE, Key::PageUp),
            index,
        ) {
            self.history.go(index, page);
        }
    }
}

fn prompt(ui: &mut Ui, text: &str) {
    let palette = Palette::of(ui);
    widgets::tinted_card(ui, palette.selection, |ui| {
        widgets::label(ui, text, Face::Button, palette.text)
    });
}
