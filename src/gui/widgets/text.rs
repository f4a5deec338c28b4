//! Text labels and keyboard shortcuts.

use std::sync::Arc;

use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{
    Align, Color32, Context, Galley, Id, Key, Label, Modifiers, Rect, Response, RichText, Sense,
    Ui, WidgetInfo, WidgetType, accesskit, vec2,
};

use super::typeset::typeset;
use crate::gui::theme::{Face, GAP, Palette, ROW};
use bevy_egui::egui::Event;

/// No screen has room for more bytes than these, in a line and in a label.
const LONGEST_LINE: usize = 1000;
const LONGEST_LABEL: usize = 8000;

pub fn label(ui: &mut Ui, text: impl Into<String>, face: Face, color: Color32) -> Response {
    let text = typeset(&text.into(), LONGEST_LABEL);
    ui.add(Label::new(RichText::new(text).font(face.font()).color(color)).wrap())
}

/// Draws small text in the muted colour.
pub fn muted(ui: &mut Ui, text: impl Into<String>) -> Response {
    label(ui, text, Face::Small, Palette::of(ui).muted)
}

/// Draws tiny muted text in the rest of a row. What does not fit on two lines is shown when it is pointed at.
pub fn aside(ui: &mut Ui, text: &str) {
    let muted = Palette::of(ui).muted;
    let galley = fitted(ui, text, Face::Tiny, muted, ui.available_width());
    ui.add(Label::new(galley));
}

/// The sizes of type that are tried in turn for a line that is too wide.
const SMALLER_TYPE: [f32; 4] = [12.5, 11.0, 10.0, 9.5];

/// The text on one line, in smaller type if that makes it fit `width`. Otherwise it ends in an ellipsis.
pub fn one_line(ui: &Ui, text: &str, face: Face, color: Color32, width: f32) -> Arc<Galley> {
    shrunk(ui, text, face, color, width, &SMALLER_TYPE)
}

/// Like [`one_line`], but never in smaller type than [`Face::Tiny`].
pub fn snug_line(ui: &Ui, text: &str, face: Face, color: Color32, width: f32) -> Arc<Galley> {
    shrunk(ui, text, face, color, width, &SMALLER_TYPE[..2])
}

fn shrunk(
    ui: &Ui,
    text: &str,
    face: Face,
    color: Color32,
    width: f32,
    sizes: &[f32],
) -> Arc<Galley> {
    let usual = lines(ui, text, face, color, width, 1);
    if !usual.elided {
        return usual;
    }
    let in_size = |&size: &f32| {
        let mut job = job(text, face, color, width, 1);
        for section in &mut job.sections {
            section.format.font_id.size = size;
        }
        ui.painter().layout_job(job)
    };
    let smaller = sizes.iter().filter(|&&size| size < face.font().size);
    smaller
        .map(in_size)
        .find(|galley| !galley.elided)
        .unwrap_or(usual)
}

/// Like [`snug_line`], but it also tries two lines of the smallest type, which are about as high as a row.
pub fn fitted(ui: &Ui, text: &str, face: Face, color: Color32, width: f32) -> Arc<Galley> {
    let galley = snug_line(ui, text, face, color, width);
    if !galley.elided {
        return galley;
    }
    let mut job = job(text, Face::Tiny, color, width, 2);
    for section in &mut job.sections {
        section.format.line_height = Some(ROW / 2.0);
    }
    let two_lines = ui.painter().layout_job(job);
    match two_lines.elided {
        true => one_line(ui, text, Face::Tiny, color, width),
        false => two_lines,
    }
}

/// The text in the smallest type, centred, on at most two lines.
pub(super) fn two_tiny_lines(ui: &Ui, text: &str, color: Color32, width: f32) -> Arc<Galley> {
    let mut job = job(text, Face::Tiny, color, width, 2);
    job.halign = Align::Center;
    ui.painter().layout_job(job)
}

/// Draws muted text in the middle of `room`, on as many lines as it needs.
pub fn centred(ui: &Ui, room: Rect, text: &str, face: Face) {
    let muted = Palette::of(ui).muted;
    let mut job = job(text, face, muted, room.width() - 4.0 * GAP, usize::MAX);
    job.halign = Align::Center;
    let galley = ui.painter().layout_job(job);
    let top = room.center() - vec2(0.0, galley.size().y / 2.0);
    ui.painter().galley(top, galley, muted);
    let response = ui.interact(room, ui.id().with(text), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, text));
}

pub fn text_width(ui: &Ui, text: &str, face: Face) -> f32 {
    one_line(ui, text, face, Color32::PLACEHOLDER, f32::INFINITY)
        .size()
        .x
}

/// Like [`one_line`], but it wraps onto at most `most` lines before it is cut short.
pub fn lines(
    ui: &Ui,
    text: &str,
    face: Face,
    color: Color32,
    width: f32,
    most: usize,
) -> Arc<Galley> {
    ui.painter().layout_job(job(text, face, color, width, most))
}

fn job(text: &str, face: Face, color: Color32, width: f32, most: usize) -> LayoutJob {
    let mut job = LayoutJob::simple_singleline(typeset(text, LONGEST_LINE), face.font(), color);
    job.wrap = TextWrapping {
        max_rows: most,
        break_anywhere: most == 1,
        ..TextWrapping::truncate_at_width(width)
    };
    job
}

/// Text to be read at length, with room between its lines.
pub fn paragraph(ui: &mut Ui, text: &str) {
    let font = Face::Body.font();
    let text = RichText::new(text)
        .line_height(Some(font.size * 1.45))
        .font(font)
        .color(Palette::of(ui).text);
    ui.add(Label::new(text).wrap());
}

/// Makes a screen reader announce this widget's text whenever it changes.
pub fn announce(response: &Response) {
    response
        .ctx
        .accesskit_node_builder(response.id, |node| node.set_live(accesskit::Live::Polite));
}

const RESERVED: &str = "keyboard reserved";

/// Turns shortcuts off while `reserved` is true. It is for a dialog that egui does not know to be modal.
pub fn reserve_keyboard(ctx: &Context, reserved: bool) {
    ctx.data_mut(|data| data.insert_temp(Id::new(RESERVED), reserved));
}

/// Whether no control or dialog is taking the keyboard.
pub fn keyboard_is_free(ui: &Ui) -> bool {
    !ui.data(|data| data.get_temp(Id::new(RESERVED)).unwrap_or(false))
        && ui.memory(|memory| memory.focused().is_none() && memory.top_modal_layer().is_none())
}

/// Whether a letter that can begin a move has just been typed. Where a piece's letter is a shortcut too, only the
/// capital begins a move.
pub fn begins_a_move(ui: &Ui) -> bool {
    const BEGINNINGS: &str = "abcdefghnrqkoABCDEFGHNRQKO0";
    const SHORTCUTS: &str = "ilmtvwx";
    let can_begin = |letter: char| {
        let is_piece = tr!(piece_letters).contains(letter.to_ascii_uppercase());
        BEGINNINGS.contains(letter) || (is_piece && !SHORTCUTS.contains(letter))
    };
    let is_beginning =
        |event: &Event| matches!(event, Event::Text(text) if text.starts_with(can_begin));
    ui.input(|input| input.events.iter().any(is_beginning))
}

pub fn shortcut(ui: &Ui, modifiers: Modifiers, key: Key) -> bool {
    // In a slow frame the x of a typed capture arrives together with the letter before it.
    let is_typing = modifiers.is_none() && begins_a_move(ui);
    keyboard_is_free(ui) && !is_typing && ui.input_mut(|input| input.consume_key(modifiers, key))
}

/// Draws a line with one text at each end. The left one is truncated if they do not both fit.
pub fn ends(ui: &mut Ui, left: (&str, Face, Color32), right: (&str, Face, Color32)) -> Response {
    let height = one_line(ui, left.0, left.1, left.2, f32::INFINITY).size().y;
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    paint_ends(ui, rect, left, right);
    response.widget_info(|| {
        WidgetInfo::labeled(WidgetType::Label, true, format!("{} {}", left.0, right.0))
    });
    response
}

pub(super) fn paint_ends(
    ui: &Ui,
    rect: Rect,
    left: (&str, Face, Color32),
    right: (&str, Face, Color32),
) {
    let last = one_line(ui, right.0, right.1, right.2, rect.width());
    let first = one_line(
        ui,
        left.0,
        left.1,
        left.2,
        rect.width() - last.size().x - GAP,
    );
    ui.painter().galley(
        rect.left_center() - vec2(0.0, first.size().y / 2.0),
        first,
        left.2,
    );
    ui.painter().galley(
        rect.right_center() - vec2(last.size().x, last.size().y / 2.0),
        last,
        right.2,
    );
}
