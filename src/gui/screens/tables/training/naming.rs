//! The dialog that makes a new learner: from blank tables, from any others, or as a copy.

use bevy_egui::egui::{Context, Key};

use super::shown_name;
use crate::ai::eval::EvalChoice;
use crate::gui::panels::picker;
use crate::gui::shell::Roster;
use crate::gui::theme::{Face, GAP, Palette};
use crate::gui::widgets::{self, Button, Dropdown};
use crate::jobs::Pending;
use crate::model::tables::LearnerTraining;
use crate::players::learner::Learner;
use crate::text::words;

#[derive(Default)]
pub struct NamingDialog {
    name: String,
    /// The learner to copy. With `None`, the new learner starts from `start`, or from blank tables.
    original: Option<Learner>,
    start: Option<EvalChoice>,
    problem: Option<String>,
    saving: Pending<Result<String, String>>,
    has_been_shown: bool,
}

impl NamingDialog {
    pub fn starting_from(start: EvalChoice) -> Self {
        Self {
            start: Some(start),
            ..Self::default()
        }
    }

    pub fn copy_of(original: Learner) -> Self {
        Self {
            original: Some(original),
            ..Self::default()
        }
    }

    /// Returns `None` while the dialog stays open, `Some(None)` if it was cancelled, and otherwise the
    /// new learner's name.
    pub fn show(
        &mut self,
        ctx: &Context,
        training: &LearnerTraining,
        roster: &mut Roster,
    ) -> Option<Option<String>> {
        let mut wanted = false;
        let mut cancelled = false;
        let dialog = widgets::dialog(ctx, "new learner", 42.0 * GAP, |ui| {
            let heading = self
                .original
                .as_ref()
                .map_or(tr!(training_new_title).into(), |original| {
                    tr!(training_copy_title, name = shown_name(&original.name))
                });
            widgets::label(ui, heading, Face::Title, Palette::of(ui).text);
            let name = widgets::text_box(ui, &mut self.name, tr!(training_name));
            if !std::mem::replace(&mut self.has_been_shown, true) {
                name.request_focus();
            }
            wanted = name.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            if self.original.is_none() {
                let start = match &self.start {
                    Some(start) => tr!(training_starts_from, evaluator = start.phrase()),
                    None => tr!(training_starts_blank).into(),
                };
                Dropdown::new(&start, tr!(training_starts_tip)).show(ui, |ui| {
                    if widgets::menu_item(
                        ui,
                        self.start.is_none(),
                        tr!(training_blank),
                        tr!(training_blank_about),
                    ) {
                        self.start = None;
                    }
                    self.start = picker::evaluator_items(ui, self.start.as_ref(), roster)
                        .or(self.start.take());
                });
            }
            if let Some(problem) = &self.problem {
                _ = widgets::label(ui, problem, Face::Small, Palette::of(ui).warning)
            }
            widgets::columns(ui, |[cancel, create]| {
                cancelled =
                    Button::new(tr!(common_cancel), tr!(training_cancel_tip)).clicked(cancel);
                wanted |= Button::new(tr!(training_create), tr!(training_create_tip))
                    .accented(true)
                    .enabled(!self.name.trim().is_empty())
                    .clicked(create);
            });
        });
        let mut answer = self.saving.take_result();
        if wanted && !self.saving.is_running() {
            match self.learner() {
                Ok(learner) => self.saving = training.create(learner),
                Err(problem) => answer = Some(Err(problem)),
            }
        }
        match answer {
            Some(Ok(name)) => return Some(Some(name)),
            Some(Err(problem)) => self.problem = Some(words::capitalised(&problem) + "."),
            None => {}
        }
        (cancelled || dialog.should_close()).then_some(None)
    }

    fn learner(&self) -> Result<Learner, String> {
        let name = self.name.trim();
        Ok(match (&self.original, &self.start) {
            (Some(original), _) => original.clone().renamed(name),
            (None, Some(start)) => Learner::new(
                name,
                start
                    .tables()
                    .ok_or_else(|| tr!(training_no_tables, evaluator = start.phrase()))?,
            ),
            (None, None) => Learner::blank(name),
        })
    }
}
