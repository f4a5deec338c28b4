//! Puzzles, by theme, and importing more.

use bevy_egui::egui::{Align, Layout, Ui, vec2};

use super::quiz::{self, row};
use super::{Category, CategoryItem, Surroundings};
use crate::gui::panels::task_card;
use crate::gui::panels::thumbnail::Thumbnail;
use crate::gui::screens::practise::tile::Tile;
use crate::gui::screens::practise::{ExerciseAction, import_request};
use crate::gui::shell::{FileDialog, UserFiles};
use crate::gui::theme::{CONTROL, Face, GAP, Palette};
use crate::gui::widgets::{self, Button};
use crate::model::practice::progress::{Progress, week_of};
use crate::model::practice::puzzles::Puzzle;
use crate::model::practice::puzzles::collection::{self, BUILT_IN, THEMES};
use crate::model::practice::quiz::{Question, Quiz};
use crate::model::practice::task::{Task, TaskPhase};
use crate::model::practice::{Course, Exercise, Practice};
use crate::review::Motif;
use crate::text::words;

pub struct Puzzles;

impl Category for Puzzles {
    fn title(&self) -> &'static str {
        tr!(puzzles_title)
    }

    fn heading(&self) -> &'static str {
        tr!(puzzles_heading)
    }

    fn subtitle(&self, _: &Practice) -> String {
        tr!(puzzles_about).into()
    }

    fn items<'a>(&self, _: &'a Practice) -> Vec<Box<dyn CategoryItem + 'a>> {
        [None]
            .into_iter()
            .chain(THEMES.map(Some))
            .map(|item| Box::new(item) as _)
            .collect()
    }

    fn holds(&self, task: &dyn Task) -> bool {
        task.as_a::<Quiz>()
            .is_some_and(|quiz| quiz.mistake().is_none())
    }

    fn panel(
        &self,
        ui: &mut Ui,
        task: &mut dyn Task,
        around: Surroundings,
    ) -> Option<ExerciseAction> {
        let quiz = task.as_a_mut::<Quiz>()?;
        if let Question::Puzzle(puzzle) = &quiz.question {
            puzzle_card(ui, puzzle, quiz.phase(), around.progress);
        }
        let question = tr!(puzzles_find_best_move, side = quiz.side());
        quiz::show(ui, quiz, &question, around)
    }

    fn standing(&self, [figure, detail]: &mut [Ui; 2], practice: &Practice) {
        let palette = Palette::of(figure);
        let progress = &practice.progress;
        widgets::label(
            figure,
            progress.puzzle_rating().to_string(),
            Face::Title,
            palette.text,
        );
        widgets::muted(figure, tr!(puzzles_rating));
        if let Some(change) = progress.rating_change_since(week_of(practice.today)[0]) {
            widgets::label(
                detail,
                tr!(puzzles_change_this_week, change = words::signed(change)),
                Face::Small,
                palette.accent,
            );
        }
    }

    fn footer(
        &self,
        ui: &mut Ui,
        practice: &mut Practice,
        files: &UserFiles,
        file_dialog: &mut FileDialog,
    ) {
        let importer = &mut practice.importer;
        let palette = Palette::of(ui);
        let imported = importer.imported.as_ref().map(|imported| imported.count());
        widgets::card(ui, |ui| {
            ui.allocate_ui_with_layout(
                vec2(ui.available_width(), CONTROL + GAP),
                Layout::right_to_left(Align::Center),
                |ui| {
                    let mut button =
                        |text, tip| Button::new(text, tip).width(18.0 * GAP).clicked(ui);
                    match importer.progress() {
                        Some(_) if button(tr!(common_stop), tr!(puzzles_stop_import_tip)) => {
                            importer.cancel()
                        }
                        Some(_) => {}
                        None => {
                            if button(tr!(puzzles_import), tr!(puzzles_import_tip)) {
                                file_dialog.open(import_request());
                            }
                            if imported.is_some()
                                && button(tr!(puzzles_remove), tr!(puzzles_remove_tip))
                            {
                                importer.remove(&files.store, &files.saver);
                            }
                        }
                    }
                    ui.with_layout(Layout::top_down(Align::Min), |ui| {
                        ui.spacing_mut().item_spacing.y = GAP / 2.0;
                        let title = match (importer.progress(), imported) {
                            (Some(share), _) => {
                                tr!(puzzles_importing, figure = words::decimal(100.0 * share, 0))
                            }
                            (_, Some(count)) => tr!(puzzles_imported_count, count),
                            _ => tr!(puzzles_built_in_count, count = BUILT_IN.len()),
                        };
                        widgets::label(ui, title, Face::Strong, palette.text);
                        match (importer.progress(), &importer.news) {
                            (Some(share), _) => widgets::progress_bar(ui, share),
                            (_, Some(import)) => _ = widgets::muted(ui, import.news()),
                            _ => _ = widgets::muted(ui, tr!(puzzles_where_from)),
                        }
                    });
                },
            );
        });
    }
}

/// The puzzles of a theme, or of any.
impl CategoryItem for Option<Motif> {
    fn tile(&self, practice: &Practice) -> Tile {
        let theme = *self;
        let count = practice.progress.of_theme(theme);
        Tile {
            thumbnail: Thumbnail::of(collection::example(theme).board()),
            title: theme
                .and_then(collection::theme_name)
                .unwrap_or(phrase!(puzzles_any_theme))
                .to_string(),
            share: count.first_tries as f32 / count.tried.max(1) as f32,
            status: match count.tried {
                0 => tr!(practise_untried).into(),
                tried => tr!(puzzles_first_tries, right = count.first_tries, tried),
            },
            is_due: false,
        }
    }

    fn beginning(&self, _: &Practice) -> (Course, Option<Exercise>) {
        (Course::Puzzles(*self), None)
    }
}

fn puzzle_card(ui: &mut Ui, puzzle: &Puzzle, phase: TaskPhase, progress: &Progress) {
    task_card::title_card(
        ui,
        &tr!(puzzles_you_are, side = puzzle.position().mover()),
        |ui| {
            let change = progress
                .last_change(puzzle.position())
                .map(|change| format!(" ({})", words::signed(change)));
            row(
                ui,
                tr!(puzzles_your_rating),
                &format!("{}{}", progress.puzzle_rating(), change.unwrap_or_default()),
            );
            let about = match puzzle.main_theme().and_then(collection::theme_name) {
                _ if phase != TaskPhase::Done => tr!(puzzles_rating_hidden).into(),
                Some(theme) => format!("{} · {theme}", puzzle.rating),
                None => puzzle.rating.to_string(),
            };
            row(ui, tr!(puzzles_its_rating), &about);
        },
    );
}
