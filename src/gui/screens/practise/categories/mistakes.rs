//! The user's own mistakes.

use bevy_egui::egui::Ui;
use jiff::civil::Date;

use super::quiz::{self, row};
use super::{Category, CategoryItem, Surroundings};
use crate::chess::notation;
use crate::gui::panels::task_card;
use crate::gui::panels::thumbnail::Thumbnail;
use crate::gui::screens::practise::ExerciseAction;
use crate::gui::screens::practise::tile::Tile;
use crate::gui::shell::{FileDialog, UserFiles};
use crate::gui::widgets;
use crate::model::practice::mistakes::Mistake;
use crate::model::practice::progress::Progress;
use crate::model::practice::quiz::Quiz;
use crate::model::practice::task::{Task, TaskPhase};
use crate::model::practice::{Course, Exercise, Practice};
use crate::text::words;

pub struct Mistakes;

impl Category for Mistakes {
    fn title(&self) -> &'static str {
        tr!(practise_mistakes)
    }

    fn heading(&self) -> &'static str {
        tr!(practise_mistakes_heading)
    }

    fn subtitle(&self, practice: &Practice) -> String {
        match practice.review.games_left {
            0 => tr!(practise_mistakes_about).into(),
            games => tr!(practise_looking_through_games, games),
        }
    }

    fn items<'a>(&self, practice: &'a Practice) -> Vec<Box<dyn CategoryItem + 'a>> {
        let due: Vec<&str> = practice
            .mistakes_due()
            .map(|mistake| mistake.name.as_str())
            .collect();
        let item = |mistake: &'a Mistake| {
            Box::new(Item {
                mistake,
                is_due: due.contains(&mistake.name.as_str()),
            }) as _
        };
        practice.mistakes().into_iter().map(item).collect()
    }

    fn holds(&self, task: &dyn Task) -> bool {
        task.as_a().and_then(Quiz::mistake).is_some()
    }

    fn panel(
        &self,
        ui: &mut Ui,
        task: &mut dyn Task,
        around: Surroundings,
    ) -> Option<ExerciseAction> {
        let quiz = task.as_a_mut::<Quiz>()?;
        let mistake = quiz.mistake()?;
        mistake_card(ui, mistake, quiz.phase(), around.progress, around.today);
        let played = notation::san(
            mistake.position().board(),
            mistake.game.moves()[mistake.ply()],
        );
        let question = tr!(practise_find_better_move, played, side = quiz.side());
        quiz::show(ui, quiz, &question, around)
    }

    fn tally(&self, finished: usize, all: usize) -> String {
        tr!(practise_learnt_of_all, finished, all)
    }

    fn due(&self, practice: &Practice) -> usize {
        practice.mistakes_due().count()
    }

    fn when_empty(&self) -> &'static str {
        tr!(practise_no_mistakes)
    }

    fn footer(&self, ui: &mut Ui, _: &mut Practice, _: &UserFiles, _: &mut FileDialog) {
        widgets::muted(ui, tr!(practise_mistakes_note));
    }
}

struct Item<'a> {
    mistake: &'a Mistake,
    is_due: bool,
}

impl CategoryItem for Item<'_> {
    fn tile(&self, practice: &Practice) -> Tile {
        let schedule = practice.progress.schedule(&self.mistake.name);
        let thumbnail = Thumbnail::of(self.mistake.position().board());
        Tile::repeated(
            thumbnail,
            self.mistake.title(),
            schedule,
            practice.today,
            self.is_due,
        )
    }

    fn is_finished(&self, practice: &Practice) -> bool {
        practice.progress.schedule(&self.mistake.name).is_learnt()
    }

    fn beginning(&self, _: &Practice) -> (Course, Option<Exercise>) {
        (Course::Mistakes, Some(Quiz::of_mistake(self.mistake)))
    }
}

fn mistake_card(
    ui: &mut Ui,
    mistake: &Mistake,
    phase: TaskPhase,
    progress: &Progress,
    today: Date,
) {
    task_card::title_card(ui, &mistake.title(), |ui| {
        let game = match mistake.opponent.trim_matches('?') {
            "" => tr!(practise_from_your_game).into(),
            opponent => tr!(practise_against, opponent = words::player(opponent)),
        };
        row(ui, &game, &words::date(&mistake.date));
        super::schedule_of(ui, progress.schedule(&mistake.name), phase, today);
    });
}
