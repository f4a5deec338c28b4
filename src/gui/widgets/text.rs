//! Text, and the keys that are not text.

use std::sync::Arc;

use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{Color32, Galley, Key, Label, Modifiers, Response, RichText, Ui};

use crate::gui::theme::{Face, Palette};

pub fn label(ui: &mut Ui, text: impl Into<String>, face: Face, color: Color32) -> Response {
    ui.add(Label::new(RichText::new(text).font(face.font()).color(color)).wrap())
}

/// A quiet remark.
pub fn muted(ui: &mut Ui, text: impl Into<String>) -> Response {
    label(ui, text, Face::Small, Palette::of(ui).muted)
}

/// The text on one line, ending in an ellipsis if it is wider than `width`.
pub fn one_line(ui: &Ui, text: &str, face: Face, color: Color32, width: f32) -> Arc<Galley> {
    let mut job = LayoutJob::simple_singleline(text.into(), face.font(), color);
    job.wrap = TextWrapping::truncate_at_width(width);
    ui.painter().layout_job(job)
}

/// Whether the key was pressed with nothing in the panel taking the keyboard.
pub fn shortcut(ui: &Ui, modifiers: Modifiers, key: Key) -> bool {
    ui.memory(|memory| memory.focused().is_none())
        && ui.input_mut(|input| input.consume_key(modifiers, key))
}
