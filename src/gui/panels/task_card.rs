//! What every exercise shows, in Practise and in a review: what is said, the buttons, and the marks on the board.

use bevy_egui::egui::{Key, Modifiers, Ui};

use crate::gui::board::{BoardFrame, arrows};
use crate::gui::theme::board::{ARROWS, DANGER, SELECTED};
use crate::gui::theme::{Face, GAP, Palette};
use crate::gui::widgets::{self, Button};
use crate::model::practice::quiz::Quiz;
use crate::model::practice::task::{Remark, Task, TaskPhase, Tone};

/// The height of three lines of a remark.
pub const THREE_LINES: f32 = 6.5 * GAP;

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
        let text = remark.map_or(task.into(), |remark| remark.text.to_string());
        widgets::announce(&widgets::label(ui, text, face, palette.text));
    });
}

/// The one button that leads on. The space bar presses it too.
pub fn main_button(ui: &mut Ui, text: &str, tip: &str) -> bool {
    Button::new(text, &tr!(practise_tip_with_space_bar, tip))
        .large()
        .clicked(ui)
        || widgets::shortcut(ui, Modifiers::NONE, Key::Space)
}

pub fn try_again_button(ui: &mut Ui, task: &mut dyn Task) {
    if main_button(ui, tr!(common_try_again), tr!(practise_try_again_tip)) {
        task.try_again();
    }
}

pub fn hint_button(ui: &mut Ui, task: &mut dyn Task, text: &str, tip: &str) {
    let is_asking = task.phase() == TaskPhase::Asking;
    if Button::new(text, &format!("{tip} (I)"))
        .enabled(is_asking)
        .clicked(ui)
        || (is_asking && widgets::shortcut(ui, Modifiers::NONE, Key::I))
    {
        task.hint();
    }
}

/// Returns whether the user wants to go on. `onward` is the button for that once the quiz is solved.
pub fn quiz_buttons(ui: &mut Ui, quiz: &mut Quiz, onward: &str, tip: &str) -> bool {
    let mut goes_on = false;
    match quiz.phase() {
        TaskPhase::Done => goes_on = main_button(ui, onward, tip),
        TaskPhase::Wrong => try_again_button(ui, quiz),
        TaskPhase::Asking | TaskPhase::Waiting => widgets::columns(ui, |[hint, skip]| {
            match quiz.hints_left() {
                0 if Button::new(tr!(practise_show_answer), tr!(practise_show_answer_tip))
                    .clicked(hint) =>
                {
                    quiz.show_answer()
                }
                0 => {}
                1 => hint_button(
                    hint,
                    quiz,
                    tr!(practise_next_hint),
                    tr!(practise_next_hint_tip),
                ),
                _ => hint_button(hint, quiz, tr!(common_hint), tr!(practise_hint_tip)),
            }
            goes_on = Button::new(tr!(practise_skip), tr!(practise_skip_tip)).clicked(skip);
        }),
    }
    goes_on
}

pub fn marks(ui: &Ui, frame: BoardFrame, task: &dyn Task) {
    for (squares, tone) in task.marks() {
        let color = match tone {
            Tone::Help => ARROWS[0],
            Tone::Right => SELECTED,
            Tone::Wrong => DANGER,
        };
        arrows::mark(ui, frame, squares, color);
    }
}

/// What a click or a key has changed reaches the board only in another frame.
pub fn repaint_after_input(ui: &Ui) {
    if ui.input(|input| {
        input.pointer.any_click() || input.key_pressed(Key::Space) || input.key_pressed(Key::I)
    }) {
        ui.ctx().request_repaint();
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
