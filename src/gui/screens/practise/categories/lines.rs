//! The lines of the user's repertoires.

use bevy_egui::egui::Ui;

use super::{Category, CategoryItem, Surroundings};
use crate::chess::{BitBoard, opening_names};
use crate::game::Seat;
use crate::gui::board::Placement;
use crate::gui::panels::task_card;
use crate::gui::panels::thumbnail::Thumbnail;
use crate::gui::requests::StartGame;
use crate::gui::screens::practise::ExerciseAction;
use crate::gui::screens::practise::tile::Tile;
use crate::gui::shell::{FileDialog, UserFiles};
use crate::gui::theme::Face;
use crate::gui::widgets::{self, Button};
use crate::language::moves;
use crate::model::practice::lines::{LineDrill, PreparedLine};
use crate::model::practice::task::{Task, TaskPhase};
use crate::model::practice::{Course, Exercise, Practice};
use crate::text::words;

pub struct Lines;

impl Category for Lines {
    fn title(&self) -> &'static str {
        tr!(practise_openings)
    }

    fn heading(&self) -> &'static str {
        tr!(practise_openings_heading)
    }

    fn subtitle(&self, _: &Practice) -> String {
        tr!(practise_openings_about).into()
    }

    fn is_offered(&self, practice: &Practice) -> bool {
        !practice.lines().is_empty()
    }

    fn items<'a>(&self, practice: &'a Practice) -> Vec<Box<dyn CategoryItem + 'a>> {
        let due: Vec<&str> = practice
            .lines_due()
            .map(|line| line.name.as_str())
            .collect();
        let mut items: Vec<Item> = practice
            .lines()
            .iter()
            .map(|line| Item {
                line,
                is_due: due.contains(&line.name.as_str()),
            })
            .collect();
        items.sort_by_key(|item| !item.is_due);
        items.into_iter().map(|item| Box::new(item) as _).collect()
    }

    fn holds(&self, task: &dyn Task) -> bool {
        task.as_a::<LineDrill>().is_some()
    }

    fn panel(
        &self,
        ui: &mut Ui,
        task: &mut dyn Task,
        around: Surroundings,
    ) -> Option<ExerciseAction> {
        let drill = task.as_a_mut::<LineDrill>()?;
        task_card::title_card(ui, &tr!(practise_lines_as, side = drill.side()), |ui| {
            let name = opening_names::without_code(drill.game())
                .map_or(tr!(practise_from_the_start).to_owned(), |name| {
                    words::opening(&name)
                });
            super::quiz::row(ui, &name, "");
            super::schedule_of(
                ui,
                around.progress.schedule(&drill.set.name),
                drill.phase(),
                around.today,
            );
        });
        let question = tr!(practise_play_prepared_move);
        task_card::words(
            ui,
            around.refusal.as_ref().or(drill.remark()),
            question,
            Face::Body,
            task_card::THREE_LINES,
        );
        let mut action = None;
        match drill.phase() {
            TaskPhase::Done => {
                let (onward, tip) = around.onward();
                action = task_card::main_button(ui, onward, tip).then_some(ExerciseAction::Next);
                let level = drill.set.level();
                let tip = tr!(practise_play_on_tip, level);
                if Button::new(tr!(practise_play_on), &tip)
                    .enabled(drill.game().outcome().is_none())
                    .clicked(ui)
                {
                    let seats = Seat::against_level(drill.side(), level);
                    action = Some(ExerciseAction::Play(StartGame::between(
                        drill.game().clone(),
                        seats,
                    )));
                }
            }
            TaskPhase::Wrong => task_card::try_again_button(ui, drill),
            TaskPhase::Asking | TaskPhase::Waiting => widgets::columns(ui, |[hint, skip]| {
                task_card::hint_button(hint, drill, tr!(common_hint), tr!(practise_line_hint_tip));
                action = Button::new(tr!(practise_skip), tr!(practise_skip_tip))
                    .clicked(skip)
                    .then_some(ExerciseAction::Next);
            }),
        }
        action
    }

    fn tally(&self, finished: usize, all: usize) -> String {
        tr!(practise_learnt_of_all, finished, all)
    }

    fn due(&self, practice: &Practice) -> usize {
        practice.lines_due().count()
    }

    fn footer(&self, ui: &mut Ui, _: &mut Practice, _: &UserFiles, _: &mut FileDialog) {
        widgets::muted(ui, tr!(practise_openings_note));
    }
}

struct Item<'a> {
    line: &'a PreparedLine,
    is_due: bool,
}

impl CategoryItem for Item<'_> {
    fn tile(&self, practice: &Practice) -> Tile {
        let game = &self.line.line().game;
        let thumbnail = Thumbnail::Board {
            pieces: Placement::of(game.position_at(game.len() - 1).board()),
            stars: BitBoard::EMPTY,
            orientation: self.line.side,
        };
        let title = match opening_names::without_code(game) {
            Some(name) => match name.split_once(": ") {
                // There is room for little more than the variation.
                Some((family, variation)) => tr!(
                    practise_variation_of_family,
                    variation = words::variation(variation),
                    family = words::opening(family)
                ),
                None => words::opening(&name),
            },
            None => moves::shown(&game.start().numbered_line(game.moves())),
        };
        Tile::repeated(
            thumbnail,
            title,
            practice.progress.schedule(&self.line.name),
            practice.today,
            self.is_due,
        )
    }

    fn is_finished(&self, practice: &Practice) -> bool {
        practice.progress.schedule(&self.line.name).is_learnt()
    }

    fn beginning(&self, _: &Practice) -> (Course, Option<Exercise>) {
        (Course::Lines(None), Some(self.line.drill()))
    }
}
