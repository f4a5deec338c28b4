//! The four kinds of practice, and what each has to offer.

use std::sync::Arc;

use super::tile::Tile;
use crate::chess::{Color, Position};
use crate::gui::board::Placement;
use crate::gui::panels::thumbnail::Thumbnail;
use crate::model::practice::attempts::MOST_STARS;
use crate::model::practice::endgames::{DrillGoal, ENDINGS, EndgameTopic};
use crate::model::practice::lessons::{Lesson, LessonStep};
use crate::model::practice::mistakes::Mistake;
use crate::model::practice::progress::Mastery;
use crate::model::practice::puzzles::collection::{self, THEMES};
use crate::model::practice::task::Scene;
use crate::model::practice::{Course, Exercise, Practice};
use crate::review::Motif;
use crate::text::words;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Category {
    Mistakes,
    Puzzles,
    Endgames,
    Lessons,
}

pub enum CategoryItem<'a> {
    Mistake(&'a Mistake),
    /// The puzzles of a theme, or of any.
    Puzzles(Option<Motif>),
    Ending(&'static EndgameTopic),
    Lesson(&'a Arc<Lesson>),
}

impl Category {
    pub const ALL: [Self; 4] = [Self::Mistakes, Self::Puzzles, Self::Endgames, Self::Lessons];

    pub fn title(self) -> &'static str {
        ["Your mistakes", "Puzzles", "Endgames", "First steps"][self as usize]
    }

    pub fn subtitle(self) -> &'static str {
        [
            "From your own games, until you get them right",
            "Chosen for your level, or by theme",
            "Play them against perfect defence",
            "For anyone who has never played",
        ][self as usize]
    }

    pub fn items(self, practice: &Practice) -> Vec<CategoryItem<'_>> {
        match self {
            Self::Mistakes => practice
                .mistakes()
                .into_iter()
                .map(CategoryItem::Mistake)
                .collect(),
            Self::Puzzles => [None]
                .into_iter()
                .chain(THEMES.map(|(theme, _)| Some(theme)))
                .map(CategoryItem::Puzzles)
                .collect(),
            Self::Endgames => ENDINGS.iter().map(CategoryItem::Ending).collect(),
            Self::Lessons => practice.lessons().map(CategoryItem::Lesson).collect(),
        }
    }

    /// The word for an item that is finished. Puzzles never are.
    pub fn finished(self) -> Option<&'static str> {
        [Some("learnt"), None, Some("mastered"), Some("done")][self as usize]
    }
}

impl CategoryItem<'_> {
    pub fn is_finished(&self, practice: &Practice) -> bool {
        let progress = &practice.progress;
        match self {
            Self::Mistake(mistake) => progress.schedule(&mistake.name).is_learnt(),
            Self::Puzzles(_) => false,
            Self::Ending(ending) => progress.mastery(ending.name) == Mastery::WithinPar,
            Self::Lesson(lesson) => progress.stars(&lesson.name) > 0,
        }
    }

    /// The course that a click on it begins, and that course's first exercise.
    pub fn beginning(&self, practice: &Practice) -> (Course, Option<Exercise>) {
        match *self {
            Self::Mistake(mistake) => (Course::Mistakes, Some(Exercise::of_mistake(mistake))),
            Self::Puzzles(theme) => (Course::Puzzles(theme), None),
            Self::Ending(ending) => (Course::Ending(ending), None),
            Self::Lesson(lesson) => (
                Course::Lessons,
                Some(Exercise::of_lesson(lesson, &practice.progress)),
            ),
        }
    }

    pub fn tile(&self, practice: &Practice) -> Tile {
        match *self {
            Self::Mistake(mistake) => of_mistake(mistake, practice),
            Self::Puzzles(theme) => of_theme(theme, practice),
            Self::Ending(ending) => of_ending(ending, practice.progress.mastery(ending.name)),
            Self::Lesson(lesson) => of_lesson(lesson, practice),
        }
    }
}

const UNTRIED: &str = "Not tried yet";

fn of_mistake(mistake: &Mistake, practice: &Practice) -> Tile {
    let schedule = practice.progress.schedule(&mistake.name);
    Tile {
        thumbnail: Thumbnail::of(mistake.position().board()),
        title: mistake.title(),
        share: schedule.share(),
        status: match schedule.days_left(practice.today) {
            None => "Learnt".into(),
            Some(0) => "Due today".into(),
            Some(1) => "Tomorrow".into(),
            Some(days) => format!("In {days} days"),
        },
        is_due: schedule.is_due(practice.today),
    }
}

fn of_theme(theme: Option<Motif>, practice: &Practice) -> Tile {
    let count = practice.progress.of_theme(theme);
    Tile {
        thumbnail: Thumbnail::of(collection::example(theme).board()),
        title: theme
            .and_then(collection::theme_name)
            .unwrap_or("Any theme")
            .into(),
        share: count.first_tries as f32 / count.tried.max(1) as f32,
        status: match count.tried {
            0 => UNTRIED.into(),
            tried => format!(
                "{} of {} first try",
                words::count(count.first_tries.into()),
                words::count(tried.into())
            ),
        },
        is_due: false,
    }
}

fn of_ending(ending: &EndgameTopic, mastery: Mastery) -> Tile {
    let (share, status) = match (mastery, ending.goal) {
        (Mastery::Untried, _) => (0.0, UNTRIED),
        (Mastery::Tried, _) => (0.25, "Keep trying"),
        (Mastery::OverPar, _) => (0.65, "Won, over par"),
        (Mastery::WithinPar, DrillGoal::Hold) => (1.0, "Held"),
        (Mastery::WithinPar, _) => (1.0, "Won within par"),
    };
    let example: Position = ending.example.parse().unwrap_or_default();
    Tile {
        thumbnail: Thumbnail::of(example.board()),
        title: ending.title.into(),
        share,
        status: status.into(),
        is_due: false,
    }
}

fn of_lesson(lesson: &Lesson, practice: &Practice) -> Tile {
    let won = practice.progress.stars(&lesson.name);
    let done = practice.progress.steps_done(&lesson.name);
    let steps = lesson.steps.len();
    let has_pieces = |step: &&LessonStep| !matches!(step.scene(), Scene::Loose { pieces, .. } if pieces.iter().all(Option::is_none));
    let thumbnail = match lesson
        .steps
        .iter()
        .find(has_pieces)
        .unwrap_or(&lesson.steps[0])
        .scene()
    {
        Scene::Game(game) => Thumbnail::of(game.board()),
        Scene::Loose { pieces, stars, .. } => match pieces.iter().flatten().collect::<Vec<_>>()[..]
        {
            [&(Color::White, piece)] => Thumbnail::Reach(piece),
            _ => Thumbnail::Board {
                pieces: Placement(*pieces),
                stars,
                orientation: Color::White,
            },
        },
    };
    Tile {
        thumbnail,
        title: lesson.title.clone(),
        share: if won > 0 {
            1.0
        } else {
            done.min(steps - 1) as f32 / steps as f32
        },
        status: match (won, done) {
            (0, 0) => UNTRIED.into(),
            (0, _) => format!("{done} of {steps} steps"),
            _ => format!("{won} of {MOST_STARS} stars"),
        },
        is_due: false,
    }
}
