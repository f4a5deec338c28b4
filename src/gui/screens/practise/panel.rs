//! The panel beside an exercise, and the parts that each kind of exercise shares.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{MessageWriter, Res, ResMut};
use bevy_egui::egui::{Key, Modifiers, Ui};

use super::shelf::Shelf;
use super::{Practise, drill, lesson, quiz};
use crate::chess::rule_hints;
use crate::gui::panels::move_box;
use crate::gui::screens::play::{AnalyseGame, Play, StartGame};
use crate::gui::shell::{Alarm, Surface, UserSettings};
use crate::gui::theme::{Face, GAP, Palette};
use crate::gui::widgets::{self, Button};
use crate::model::practice::puzzles::collection;
use crate::model::practice::task::{Phase, Remark, Scene, Task, Tone};
use crate::model::practice::{Course, Exercise};

/// The height of three lines of a remark.
pub const THREE_LINES: f32 = 6.5 * GAP;

/// What a button asks for, beyond the exercise itself.
pub enum Wish {
    Next,
    Again,
    Analyse(AnalyseGame),
    Play(StartGame),
    /// A child's first game, which needs a plain board.
    FirstGame(StartGame),
}

#[derive(SystemParam)]
pub struct ExercisePanel<'w> {
    practise: ResMut<'w, Practise>,
    play: Res<'w, Play>,
    settings: ResMut<'w, UserSettings>,
    alarm: Res<'w, Alarm>,
    analyses: MessageWriter<'w, AnalyseGame>,
    games: MessageWriter<'w, StartGame>,
}

pub fn show(surface: Surface, mut panel: ExercisePanel) {
    let ui = &mut surface.side_panel();
    widgets::side_panel(
        ui,
        &mut panel,
        |ui, panel, _| panel.body(ui),
        |ui, panel| panel.footer(ui),
    );
    // What a click has changed reaches the board only in another frame.
    if ui.input(|input| {
        input.pointer.any_click() || input.key_pressed(Key::Space) || input.key_pressed(Key::I)
    }) {
        ui.ctx().request_repaint();
    }
}

impl ExercisePanel<'_> {
    fn body(&mut self, ui: &mut Ui) {
        if self.heading(ui) {
            return self.practise.exercise = None;
        }
        let has_next = self.practise.has_next();
        let Practise {
            practice, refusal, ..
        } = &mut *self.practise;
        let refusal = refusal
            .clone()
            .and_then(|text| Remark::new(Tone::Wrong, text));
        let wish = match &mut practice.exercise {
            Some(Exercise::Quiz(own)) => quiz::show(
                ui,
                own,
                refusal,
                &practice.progress,
                practice.today,
                has_next,
            ),
            Some(Exercise::Drill(own)) => drill::show(ui, own, refusal),
            Some(Exercise::Lesson(own)) => lesson::show(ui, own, refusal, has_next),
            None => None,
        };
        if matches!(practice.exercise, Some(Exercise::Quiz(_)))
            && self.play.live.can_resign()
            && !self.play.live.game().is_empty()
        {
            widgets::muted(
                ui,
                if self.play.live.is_rating_at_stake() {
                    "Either of these opens in Play, where you would first have to resign your rated game."
                } else {
                    "Either of these opens in Play. The game that you have there will wait under Games."
                },
            );
        }
        match wish {
            Some(Wish::Next) => practice.go_on(),
            Some(Wish::Again) => practice.begin_again(),
            Some(Wish::Analyse(analysis)) => _ = self.analyses.write(analysis),
            Some(Wish::Play(game)) => _ = self.games.write(game),
            Some(Wish::FirstGame(game)) => {
                self.games.write(game);
                (practice.exercise, self.settings.play.shows_thinking) = (None, false);
            }
            None => return,
        }
        self.practise.clear_hand();
    }

    /// Returns whether the exercise was closed.
    fn heading(&self, ui: &mut Ui) -> bool {
        let shelf = match self.practise.course {
            Course::Today { left, all } => {
                let is_closed = widgets::closable_heading(
                    ui,
                    "TODAY",
                    &format!("{} of {all}", all - left.len()),
                );
                let is_done = self
                    .practise
                    .exercise
                    .as_ref()
                    .is_some_and(|own| own.task().phase() == Phase::Done);
                widgets::progress_bar(
                    ui,
                    (all - left.len() - usize::from(!is_done)) as f32 / all as f32,
                );
                return is_closed;
            }
            Course::Mistakes => Shelf::Mistakes,
            Course::Puzzles(theme) if let Some(theme) = theme.and_then(collection::theme_name) => {
                return widgets::closable_heading(
                    ui,
                    &format!("PUZZLES: {}", theme.to_uppercase()),
                    "",
                );
            }
            Course::Puzzles(_) => Shelf::Puzzles,
            Course::Ending(_) => Shelf::Endgames,
            Course::Lessons => Shelf::Lessons,
        };
        widgets::closable_heading(ui, &shelf.title().to_uppercase(), "")
    }

    fn footer(&mut self, ui: &mut Ui) {
        let Practise {
            practice,
            typed,
            refusal,
            ..
        } = &mut *self.practise;
        let Some(exercise @ (Exercise::Quiz(_) | Exercise::Drill(_))) = &mut practice.exercise
        else {
            return;
        };
        let (Some(text), task) = (move_box::show(ui, typed), exercise.task_mut()) else {
            return;
        };
        if task.phase() == Phase::Wrong {
            task.try_again();
        }
        if let (Phase::Asking, Scene::Game(game)) = (task.phase(), task.scene()) {
            match rule_hints::read_typed(game.board(), &text) {
                Ok(mv) => {
                    task.play(mv, self.alarm.waker());
                    self.practise.clear_hand();
                }
                Err(reason) => *refusal = Some(reason),
            }
        }
    }
}

/// Draws what is being said, or else the task. It takes at least `height`, so that the buttons under it keep still.
pub fn words(ui: &mut Ui, remark: Option<&Remark>, task: &str, face: Face, height: f32) {
    let palette = Palette::of(ui);
    let fill = match remark.map(|remark| remark.tone) {
        None => palette.card,
        Some(Tone::Help) => palette.selection,
        Some(Tone::Right) => palette.success_card,
        Some(Tone::Wrong) => palette.warning_card,
    };
    widgets::tinted_card(ui, fill, |ui| {
        ui.set_min_height(height);
        let text = remark.map_or(task, |remark| &remark.text);
        widgets::announce(&widgets::label(ui, text, face, palette.text));
    });
}

/// The one button that leads on. The space bar presses it too.
pub fn main_button(ui: &mut Ui, text: &str, tip: &str) -> bool {
    Button::new(text, &format!("{tip} (Space)"))
        .large()
        .clicked(ui)
        || widgets::shortcut(ui, Modifiers::NONE, Key::Space)
}

pub fn try_again_button(ui: &mut Ui, task: &mut dyn Task) {
    if main_button(
        ui,
        "Try again",
        "Take that back. A click on the board does the same",
    ) {
        task.try_again();
    }
}

pub fn hint_button(ui: &mut Ui, task: &mut dyn Task, text: &str, tip: &str) {
    let is_asking = task.phase() == Phase::Asking;
    if Button::new(text, &format!("{tip} (I)"))
        .enabled(is_asking)
        .clicked(ui)
        || (is_asking && widgets::shortcut(ui, Modifiers::NONE, Key::I))
    {
        task.hint();
    }
}

/// Draws the card that says what the exercise is.
pub fn title_card(ui: &mut Ui, title: &str, more: impl FnOnce(&mut Ui)) {
    widgets::card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = GAP * 0.75;
        widgets::label(ui, title, Face::Title, Palette::of(ui).text);
        more(ui);
    });
}
