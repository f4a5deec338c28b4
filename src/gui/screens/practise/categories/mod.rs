//! The kinds of practice. Each is a file with a [`Category`], and has a place in [`ALL`].

mod endgames;
mod lessons;
mod lines;
mod mistakes;
mod puzzles;
mod quiz;

use bevy_egui::egui::Ui;
use bevy_egui::egui::vec2;
use jiff::civil::Date;

use super::ExerciseAction;
use super::tile::Tile;
use crate::gui::shell::{FileDialog, GameStage, UserFiles};
use crate::gui::theme::{Face, GAP, Palette};
use crate::gui::widgets;
use crate::model::practice::mistakes::RepeatSchedule;
use crate::model::practice::progress::Progress;
use crate::model::practice::task::{Remark, Task, TaskPhase};
use crate::model::practice::{Course, Exercise, Practice};

/// They are in the home page's order.
pub const ALL: &[&dyn Category] = &[
    &mistakes::Mistakes,
    &lines::Lines,
    &puzzles::Puzzles,
    &endgames::Endgames,
    &lessons::Lessons,
];

pub trait Category: Sync {
    fn title(&self) -> &'static str;

    /// Its title in capitals, for the top of the panel.
    fn heading(&self) -> &'static str;

    fn subtitle(&self, practice: &Practice) -> String;

    /// Whether the home page has a card for it.
    fn is_offered(&self, _practice: &Practice) -> bool {
        true
    }

    fn items<'a>(&self, practice: &'a Practice) -> Vec<Box<dyn CategoryItem + 'a>>;

    /// Whether this exercise is one of its own.
    fn holds(&self, task: &dyn Task) -> bool;

    /// Draws the panel beside one of its exercises.
    fn panel(
        &self,
        ui: &mut Ui,
        task: &mut dyn Task,
        around: Surroundings,
    ) -> Option<ExerciseAction>;

    /// Says how many of its items are finished.
    fn tally(&self, finished: usize, all: usize) -> String {
        tr!(practise_done_of_all, finished, all)
    }

    /// Draws how far the user has got, in two lines from the right.
    fn standing(&self, [figure, detail]: &mut [Ui; 2], practice: &Practice) {
        let palette = Palette::of(figure);
        let items = self.items(practice);
        let finished = items
            .iter()
            .filter(|item| item.is_finished(practice))
            .count();
        if !items.is_empty() {
            widgets::label(
                figure,
                self.tally(finished, items.len()),
                Face::Button,
                palette.text,
            );
            let width = (figure.max_rect().width() * 0.23).min(15.0 * GAP).round();
            let (_, bar) = detail.allocate_space(vec2(width, GAP / 2.0));
            widgets::progress_bar_at(
                detail,
                bar,
                finished as f32 / items.len() as f32,
                palette.accent,
            );
        }
    }

    fn due(&self, _practice: &Practice) -> usize {
        0
    }

    /// What the home page says in place of its tiles, if it has none.
    fn when_empty(&self) -> &'static str {
        ""
    }

    /// Draws what comes below the tiles on its own page.
    fn footer(
        &self,
        _ui: &mut Ui,
        _practice: &mut Practice,
        _files: &UserFiles,
        _dialog: &mut FileDialog,
    ) {
    }
}

pub trait CategoryItem {
    fn tile(&self, practice: &Practice) -> Tile;

    fn is_finished(&self, _practice: &Practice) -> bool {
        false
    }

    /// The course that a click on it begins, and that course's first exercise.
    fn beginning(&self, practice: &Practice) -> (Course, Option<Exercise>);
}

/// What an exercise's panel needs to know besides the exercise.
pub struct Surroundings<'a> {
    /// Why the user's last move was not allowed.
    pub refusal: Option<Remark>,
    pub progress: &'a Progress,
    pub today: Date,
    pub has_next: bool,
    pub user_game: GameStage,
}

impl Surroundings<'_> {
    /// The text and the tooltip of the button that leaves a finished exercise.
    fn onward(&self) -> (&'static str, &'static str) {
        if self.has_next {
            (tr!(common_next), tr!(practise_next_tip))
        } else {
            (tr!(practise_finish), tr!(practise_finish_tip))
        }
    }
}

/// Draws how near an exercise is to being learnt, and when it comes back.
fn schedule_of(ui: &mut Ui, schedule: RepeatSchedule, phase: TaskPhase, today: Date) {
    widgets::progress_bar(ui, schedule.share());
    widgets::muted(
        ui,
        match schedule.days_left(today) {
            None => tr!(practise_is_learnt).into(),
            Some(_) if phase != TaskPhase::Done => tr!(practise_comes_back_until_learnt).into(),
            Some(days) => tr!(practise_comes_back, days),
        },
    );
}
