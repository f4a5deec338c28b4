//! Painting a table with the pointer, or typing a square's value.

use bevy_egui::egui::{self, Key, Modifiers, Ui};

use super::{Part, TablesScreen};
use crate::ai::eval::Centipawns;
use crate::chess::{PlacedPiece, rules};
use crate::gui::board::Gesture;
use crate::gui::widgets;

/// How much the brush adds to a square, or subtracts from it, each time it touches it.
const BRUSH: Centipawns = 5;
const LONGEST_TYPED: usize = 6;

impl TablesScreen {
    fn paint(&mut self, bonus: impl Fn(Centipawns) -> Centipawns) {
        if let Some(square) = self
            .cursor
            .filter(|&square| self.can_paint() && rules::can_stand(self.piece, square))
        {
            let stage = self.stage_to_edit();
            self.editor.set_bonus(
                stage,
                PlacedPiece {
                    color: self.color,
                    piece: self.piece,
                    square,
                },
                self.mirror,
                bonus,
            );
        }
    }

    pub fn gesture(&mut self, gesture: Gesture) {
        let (square, brush) = match gesture {
            Gesture::Press(Some(square)) => (square, Some(BRUSH)),
            Gesture::RightPress(Some(square)) => (square, Some(-BRUSH)),
            Gesture::Enter(square) if self.typed.is_empty() => (square, self.brush),
            Gesture::Enter(_) | Gesture::Drag | Gesture::Wheel(_) => return,
            Gesture::Release(_) | Gesture::RightRelease(_) => return self.brush = None,
            Gesture::Press(None) | Gesture::RightPress(None) | Gesture::Cancel => {
                return (self.brush, self.typed) = (None, String::new());
            }
        };
        self.cursor = Some(square);
        self.brush = brush;
        self.typed = String::new();
        if let Some(brush) = brush {
            self.paint(|bonus| bonus + brush);
        }
    }

    pub fn keys(&mut self, ui: &Ui) {
        if widgets::shortcut(ui, Modifiers::COMMAND, Key::Z)
            && (self.can_paint() || (self.part == Part::Terms && self.terms.fitting.is_none()))
        {
            self.editor.undo();
        }
        if self.cursor.is_none() || !self.can_paint() || !widgets::keyboard_is_free(ui) {
            return;
        }
        for event in ui.input(|input| input.events.clone()) {
            match event {
                egui::Event::Text(text) => {
                    for c in text.chars() {
                        if self.typed.len() < LONGEST_TYPED
                            && (c.is_ascii_digit() || (self.typed.is_empty() && "+-".contains(c)))
                        {
                            self.typed.push(c);
                        }
                    }
                }
                egui::Event::Key {
                    key: Key::Backspace,
                    pressed: true,
                    ..
                } => _ = self.typed.pop(),
                egui::Event::Key {
                    key: Key::Enter,
                    pressed: true,
                    ..
                } => {
                    if let Ok(bonus) = std::mem::take(&mut self.typed).parse() {
                        self.paint(|_| bonus);
                    }
                }
                _ => {}
            }
        }
    }
}
