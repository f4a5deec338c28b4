//! First steps. A lesson's panel has one thing to read at a time, in large type.

use std::sync::Arc;

use bevy_egui::egui::{Rect, Sense, Ui, Vec2, WidgetInfo, WidgetType, vec2};

use super::{Category, CategoryItem, Surroundings};
use crate::ai::algorithms::casual::level::RATINGS;
use crate::chess::{Color, Game, Odds, Piece};
use crate::game::Seat;
use crate::gui::board::Placement;
use crate::gui::panels::task_card;
use crate::gui::panels::thumbnail::{Thumbnail, paint_star};
use crate::gui::requests::StartGame;
use crate::gui::screens::practise::ExerciseAction;
use crate::gui::screens::practise::tile::Tile;
use crate::gui::shell::{FileDialog, UserFiles};
use crate::gui::theme::{Face, GAP, Palette, board};
use crate::gui::widgets::{self, Button};
use crate::model::practice::attempts::MOST_STARS;
use crate::model::practice::lessons::{Lesson, LessonRun, LessonStep};
use crate::model::practice::task::{Remark, Scene, Task, TaskPhase};
use crate::model::practice::{Course, Exercise, Practice};
use crate::players::PlayerSpec;

pub struct Lessons;

impl Category for Lessons {
    fn title(&self) -> &'static str {
        tr!(practise_first_steps)
    }

    fn heading(&self) -> &'static str {
        tr!(practise_first_steps_heading)
    }

    fn subtitle(&self, _: &Practice) -> String {
        tr!(practise_first_steps_about).into()
    }

    fn items<'a>(&self, practice: &'a Practice) -> Vec<Box<dyn CategoryItem + 'a>> {
        practice.lessons().map(|item| Box::new(item) as _).collect()
    }

    fn holds(&self, task: &dyn Task) -> bool {
        task.as_a::<LessonRun>().is_some()
    }

    fn panel(
        &self,
        ui: &mut Ui,
        task: &mut dyn Task,
        around: Surroundings,
    ) -> Option<ExerciseAction> {
        show(ui, task.as_a_mut()?, around.refusal, around.has_next)
    }

    fn footer(&self, ui: &mut Ui, _: &mut Practice, files: &UserFiles, _: &mut FileDialog) {
        let place = tr!(
            practise_teachers_folder,
            folder = files.store.lessons_folder().display().to_string()
        );
        widgets::muted(ui, tr!(practise_teachers_note)).on_hover_text(place);
    }
}

impl CategoryItem for &Arc<Lesson> {
    fn tile(&self, practice: &Practice) -> Tile {
        let won = practice.progress.stars(&self.name);
        let done = practice.progress.steps_done(&self.name);
        let steps = self.steps.len();
        let has_pieces = |step: &&LessonStep| !matches!(step.scene(), Scene::Loose { pieces, .. } if pieces.iter().all(Option::is_none));
        let thumbnail = match self
            .steps
            .iter()
            .find(has_pieces)
            .unwrap_or(&self.steps[0])
            .scene()
        {
            Scene::Game(game) => Thumbnail::of(game.board()),
            Scene::Loose { pieces, stars, .. } => {
                match pieces.iter().flatten().collect::<Vec<_>>()[..] {
                    [&(Color::White, piece)] => Thumbnail::Reach(piece),
                    _ => Thumbnail::Board {
                        pieces: Placement(*pieces),
                        stars,
                        orientation: Color::White,
                    },
                }
            }
        };
        Tile {
            thumbnail,
            title: self.title.to_string(),
            share: if won > 0 {
                1.0
            } else {
                done.min(steps - 1) as f32 / steps as f32
            },
            status: match (won, done) {
                (0, 0) => tr!(practise_untried).into(),
                (0, _) => tr!(lessons_steps_done, done, steps),
                _ => tr!(lessons_stars_won, stars = won, most = MOST_STARS),
            },
            is_due: false,
        }
    }

    fn is_finished(&self, practice: &Practice) -> bool {
        practice.progress.stars(&self.name) > 0
    }

    fn beginning(&self, practice: &Practice) -> (Course, Option<Exercise>) {
        (
            Course::Lessons,
            Some(LessonRun::resume(self, &practice.progress)),
        )
    }
}

/// The height of the longest instruction, in the narrowest panel.
const WORDS_HEIGHT: f32 = 17.0 * GAP;

fn show(
    ui: &mut Ui,
    run: &mut LessonRun,
    refusal: Option<Remark>,
    has_next: bool,
) -> Option<ExerciseAction> {
    let palette = Palette::of(ui);
    let steps = run.lesson.steps.len();
    let place = tr!(practise_place, number = run.index + 1, all = steps);
    widgets::ends(
        ui,
        (run.lesson.title.text(), Face::Title, palette.text),
        (&place, Face::Small, palette.muted),
    );
    widgets::progress_bar(
        ui,
        (run.index + usize::from(run.phase() == TaskPhase::Done)) as f32 / steps as f32,
    );
    ui.add_space(GAP);
    if let Some(stars) = run.reward {
        return reward(ui, run, stars, has_next);
    }
    task_card::words(
        ui,
        refusal.as_ref().or(run.remark()),
        run.step().say.text(),
        Face::Display,
        WORDS_HEIGHT,
    );
    match run.phase() {
        TaskPhase::Wrong => task_card::try_again_button(ui, run),
        TaskPhase::Done
            if run.awaits_reading()
                && task_card::main_button(ui, tr!(common_next), tr!(lessons_go_on_tip)) =>
        {
            run.next_step()
        }
        TaskPhase::Done => {}
        TaskPhase::Asking | TaskPhase::Waiting => {
            task_card::hint_button(ui, run, tr!(lessons_show_me), tr!(lessons_show_me_tip))
        }
    }
    None
}

fn reward(ui: &mut Ui, run: &mut LessonRun, stars: u8, has_next: bool) -> Option<ExerciseAction> {
    let palette = Palette::of(ui);
    widgets::tinted_card(ui, palette.success_card, |ui| {
        ui.vertical_centered(|ui| {
            medal(ui, run.lesson.medal, stars);
            widgets::announce(&widgets::label(
                ui,
                run.lesson.reward.text(),
                Face::Display,
                palette.text,
            ));
            ui.add_space(GAP / 2.0);
        });
    });
    let action = match (run.lesson.leads_to_game, has_next) {
        (true, _) => {
            task_card::main_button(ui, tr!(lessons_first_game), tr!(lessons_first_game_tip))
                .then(first_game)
        }
        (_, true) => task_card::main_button(ui, tr!(lessons_next_lesson), tr!(lessons_go_on_tip))
            .then_some(ExerciseAction::Next),
        _ => task_card::main_button(ui, tr!(practise_finish), tr!(practise_finish_tip))
            .then_some(ExerciseAction::Next),
    };
    if Button::new(tr!(lessons_again), tr!(lessons_again_tip)).clicked(ui) {
        *run = LessonRun::new(run.lesson.clone(), 0);
    }
    action
}

fn first_game() -> ExerciseAction {
    let odds = Odds {
        giver: Color::Black,
        piece: Piece::Queen,
    };
    let seats = [Seat::Human, Seat::Ai(PlayerSpec::level(*RATINGS.start()))];
    ExerciseAction::FirstGame(StartGame::between(Game::new(odds.position()), seats))
}

/// Draws a piece on a gold medal, with the stars that were won in an arch above it.
fn medal(ui: &mut Ui, piece: Piece, stars: u8) {
    let (rect, response) = ui.allocate_exact_size(vec2(24.0, 22.0) * GAP, Sense::hover());
    response.widget_info(|| {
        WidgetInfo::labeled(
            WidgetType::Label,
            true,
            tr!(lessons_stars_won, stars, most = MOST_STARS),
        )
    });
    let centre = rect.center_bottom() - vec2(0.0, 7.0 * GAP);
    let radius = 6.0 * GAP;
    ui.painter().circle_filled(centre, radius, board::MEDAL[0]);
    ui.painter()
        .circle_filled(centre, radius - 0.75 * GAP, board::MEDAL[1]);
    widgets::paint_piece(
        ui,
        Rect::from_center_size(centre, Vec2::splat(1.4 * radius)),
        Color::White,
        piece,
    );
    for (index, offset) in (0..).zip([vec2(-8.0, -8.0), vec2(0.0, -10.5), vec2(8.0, -8.0)]) {
        let place = Rect::from_center_size(centre + offset * GAP, Vec2::splat(8.0 * GAP));
        match index < stars {
            true => paint_star(ui, place),
            false => {
                _ = ui
                    .painter()
                    .circle_filled(place.center(), GAP, Palette::of(ui).neutral)
            }
        }
    }
}
