//! Arrows and circles drawn with the right button. They last until the next click or move.

use bevy_egui::egui::Ui;

use crate::chess::Square;
use crate::gui::board::BoardFrame;
use crate::gui::board::{Gesture, arrows};
use crate::gui::theme::board::USER_MARK;

#[derive(Default)]
pub struct UserMarks {
    marks: Vec<[Square; 2]>,
    drawing: Option<[Square; 2]>,
}

impl UserMarks {
    pub fn clear(&mut self) {
        self.marks.clear();
    }

    /// Drawing the same mark again erases it.
    pub fn gesture(&mut self, gesture: Gesture) {
        match (gesture, self.drawing) {
            (Gesture::RightPress(square), _) => self.drawing = square.map(|square| [square; 2]),
            (Gesture::Enter(to), Some([from, _])) => self.drawing = Some([from, to]),
            (Gesture::RightRelease(to), Some([from, _])) => {
                self.drawing = None;
                let Some(mark) = to.map(|to| [from, to]) else {
                    return;
                };
                match self.marks.iter().position(|&drawn| drawn == mark) {
                    Some(index) => _ = self.marks.remove(index),
                    None => self.marks.push(mark),
                }
            }
            (Gesture::Press(Some(_)) | Gesture::Cancel, _) => *self = Self::default(),
            _ => {}
        }
    }

    pub fn show(&self, ui: &Ui, frame: BoardFrame) {
        self.marks
            .iter()
            .chain(&self.drawing)
            .for_each(|&mark| arrows::mark(ui, frame, mark, USER_MARK));
    }
}
