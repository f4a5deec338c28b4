//! Replaying a recorded search, a step at a time.

use std::time::{Duration, Instant};

use bevy_egui::egui::{Align, Key, Layout, Modifiers, Ui};

use super::TreeView;
use crate::ai::search::tree::{Tree, TreeStep};
use crate::gui::panels::visit_controls;
use crate::gui::theme::GAP;
use crate::gui::widgets::{self, Button};
use crate::model::tree::arrangement::OpenBranches;

const TIME_PER_STEP: Duration = Duration::from_millis(500);

impl TreeView {
    /// Takes the next step if it is due. Returns how long it is until the one after.
    pub(super) fn advance_replay(&mut self, now: Instant) -> Option<Duration> {
        if self.next_step? <= now {
            self.next_step = Some(now + TIME_PER_STEP);
            match self.visits().map(visit_controls::next) {
                Some(_) if self.is_recording() => {}
                Some(Some(visits)) => self.set_visits(visits),
                Some(None) => self.next_step = None,
                None => self.take_step(true),
            }
        }
        Some(self.next_step? - now)
    }

    /// The visits of a Monte Carlo tree search, which is replayed by searching again with more of them.
    fn visits(&self) -> Option<u32> {
        self.search.player.option("visits")?.parse().ok()
    }

    fn go_to(&mut self, step: TreeStep) {
        let Ok(tree) = self.recording.as_ref().map(|recording| &recording.tree) else {
            return;
        };
        if step >= tree.left_at(Tree::ROOT) {
            return self.show_result();
        }
        self.camera.wants_fit = self.step == TreeStep::MAX;
        (
            self.step,
            self.selected,
            self.opened,
            self.camera.wants_selection_in_view,
        ) = (step, tree.node_at(step), OpenBranches::default(), true);
    }

    /// Steps forward or back. Entering a leaf and scoring it count as one step.
    fn take_step(&mut self, forward: bool) {
        let Ok(tree) = self.recording.as_ref().map(|recording| &recording.tree) else {
            return;
        };
        let next = |step: TreeStep| {
            if forward {
                step + 1
            } else {
                step.saturating_sub(1)
            }
        };
        let step = next(self.step.min(tree.left_at(Tree::ROOT)));
        let id = tree.node_at(step);
        self.go_to(if tree.is_leaf(id) && tree.entered_at(id) == step {
            next(step)
        } else {
            step
        });
    }

    pub(super) fn replay_controls(&mut self, ui: &mut Ui, has_keyboard: bool) {
        if let Some(visits) = self.visits()
            && self.style.is_some()
        {
            let mut is_running = self.next_step.is_some();
            if let Some(visits) = visit_controls::show(ui, visits, &mut is_running) {
                self.set_visits(visits);
            }
            self.next_step = is_running.then(|| {
                self.next_step
                    .unwrap_or_else(|| Instant::now() + TIME_PER_STEP)
            });
            return;
        }
        // Where the buttons fill their row, the slider goes above them.
        let is_narrow = ui.available_width() < 44.0 * GAP;
        if is_narrow {
            self.replay_slider(ui);
        }
        let finished = self.step == TreeStep::MAX;
        let playing = self.next_step.is_some();
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.spacing_mut().item_spacing.x = GAP / 2.0;
                let width = (ui.available_width() / 4.0 - 0.375 * GAP)
                    .floor()
                    .min(8.5 * GAP);
                let button = |text, tip| Button::new(text, tip).exact_width(width);
                let pressed =
                    |ui: &Ui, key| has_keyboard && widgets::shortcut(ui, Modifiers::NONE, key);
                self.camera.wants_whole |= button(tr!(tree_fit), tr!(tree_fit_tip)).clicked(ui);
                let forward = button(tr!(tree_step), tr!(tree_forward_tip))
                    .enabled(!finished)
                    .clicked(ui)
                    || (!finished && pressed(ui, Key::ArrowRight));
                let back = button(tr!(tree_step_back), tr!(tree_back_tip))
                    .enabled(self.step > 0)
                    .clicked(ui)
                    || pressed(ui, Key::ArrowLeft);
                if forward || back {
                    self.next_step = None;
                    self.take_step(forward);
                }
                let text = if playing {
                    tr!(common_pause)
                } else if finished {
                    tr!(tree_replay)
                } else {
                    tr!(tree_go_on)
                };
                if button(text, tr!(tree_replay_tip))
                    .accented(true)
                    .clicked(ui)
                    || pressed(ui, Key::Space)
                {
                    self.go_to(if finished { 0 } else { self.step });
                    self.next_step = (!playing).then(|| Instant::now() + TIME_PER_STEP);
                }
                if !is_narrow {
                    ui.add_space(GAP);
                    self.replay_slider(ui);
                }
            });
        });
    }

    fn replay_slider(&mut self, ui: &mut Ui) {
        let last = self
            .recording
            .as_ref()
            .map_or(1, |recording| recording.tree.left_at(Tree::ROOT));
        let share = self.step.min(last) as f32 / last as f32;
        if let Some(share) = widgets::slider(ui, share, tr!(tree_replay_slider)) {
            self.go_to((share * last as f32).round() as TreeStep);
        }
    }
}
