//! Sliders, check boxes, switches and text boxes.

use bevy_egui::egui::Id;
use bevy_egui::egui::{
    Align, Context, Event, EventFilter, Key, Layout, Rect, Response, ScrollArea, Sense, Stroke,
    TextEdit, Ui, WidgetInfo, WidgetType, pos2, vec2,
};

use super::button::{paint_focus, paint_focus_around};
use crate::gui::theme::{CONTROL, Face, GAP, Palette, RADIUS, ROW};
use bevy_egui::egui::{RichText, TextWrapMode};

/// The limit on a text box. It has room for any path.
const LONGEST_TYPED: usize = 4096;

/// Draws a slider from 0 to 1 across the remaining width. Returns the new value if it was moved.
pub fn slider(ui: &mut Ui, share: f32, tip: &str) -> Option<f32> {
    slider_from(ui, 0.0, share, tip)
}

/// A [`slider`] whose middle stands for zero.
pub fn signed_slider(ui: &mut Ui, share: f32, tip: &str) -> Option<f32> {
    slider_from(ui, 0.5, share, tip)
}

/// The rail is coloured from `origin` to the knob.
fn slider_from(ui: &mut Ui, origin: f32, share: f32, tip: &str) -> Option<f32> {
    const KEY_STEP: f32 = 0.1;
    let palette = Palette::of(ui);
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::slider(ui.is_enabled(), share.into(), tip));
    let rail = Rect::from_center_size(rect.center(), vec2(rect.width() - 2.0 * GAP, GAP / 2.0));
    let mut moved = response
        .interact_pointer_pos()
        .map(|pointer| (pointer.x - rail.left()) / rail.width());
    if response.has_focus() {
        let filter = EventFilter {
            horizontal_arrows: true,
            ..EventFilter::default()
        };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
        let presses = |key| ui.input(|input| input.num_presses(key)) as f32;
        let steps = presses(Key::ArrowRight) - presses(Key::ArrowLeft);
        moved = moved.or((steps != 0.0).then_some(share + steps * KEY_STEP));
    }
    let moved = moved.map(|share| share.clamp(0.0, 1.0));
    let knob = pos2(
        rail.left() + moved.unwrap_or(share).clamp(0.0, 1.0) * rail.width(),
        rail.center().y,
    );
    ui.painter().rect_filled(rail, RADIUS, palette.outline);
    let start = rail.left() + origin * rail.width();
    ui.painter().rect_filled(
        rail.with_min_x(start.min(knob.x))
            .with_max_x(start.max(knob.x)),
        RADIUS,
        palette.accent,
    );
    ui.painter().circle_filled(
        knob,
        if response.hovered() { GAP } else { GAP - 1.0 },
        palette.accent,
    );
    paint_focus(ui, &response);
    response.on_hover_text(tip);
    moved
}

/// A [`slider`] after some text. The text gets at least `width`, so that the slider stays still as it changes.
pub fn labelled_slider(ui: &mut Ui, text: &str, width: f32, share: f32, tip: &str) -> Option<f32> {
    let row = |ui: &mut Ui| {
        let needed = super::text_width(ui, text, Face::Small).ceil();
        let room = vec2(width.max(needed), ROW);
        ui.allocate_ui_with_layout(room, Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_size(room);
            super::muted(ui, text);
        });
        slider(ui, share, tip)
    };
    ui.horizontal(row).inner
}

/// Returns whether it was changed.
pub fn checkbox(ui: &mut Ui, checked: &mut bool, text: &str, tip: &str) -> bool {
    let palette = Palette::of(ui);
    let text = RichText::new(text)
        .font(Face::Small.font())
        .color(palette.text);
    let show = |ui: &mut Ui| {
        let spacing = ui.spacing_mut();
        spacing.interact_size.y = ROW;
        spacing.icon_width = 2.0 * GAP;
        spacing.icon_spacing = GAP;
        let widgets = &mut ui.visuals_mut().widgets;
        for state in [
            &mut widgets.inactive,
            &mut widgets.hovered,
            &mut widgets.active,
        ] {
            state.corner_radius = (RADIUS - 2).into();
            state.fg_stroke = Stroke::new(2.0, palette.on_accent);
            state.bg_stroke.color = palette.muted;
            if *checked {
                state.bg_fill = palette.accent;
                state.bg_stroke.color = palette.accent;
            }
        }
        let wrapping = match ui.layout().is_vertical() {
            true => TextWrapMode::Wrap,
            false => TextWrapMode::Extend,
        };
        ui.style_mut().wrap_mode = Some(wrapping);
        ui.checkbox(checked, text)
    };
    let response = ui.scope(show).inner;
    paint_focus(ui, &response);
    response.on_hover_text(tip).changed()
}

/// A row with its text on the left and a switch on the right.
pub fn switch(ui: &mut Ui, is_on: &mut bool, text: &str, tip: &str) {
    let palette = Palette::of(ui);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::click());
    *is_on ^= response.clicked();
    response.widget_info(|| WidgetInfo::selected(WidgetType::Checkbox, true, *is_on, text));
    let galley = super::one_line(ui, text, Face::Body, palette.text, rect.width() - 5.0 * GAP);
    ui.painter().galley(
        rect.left_center() - vec2(0.0, galley.size().y / 2.0),
        galley,
        palette.text,
    );
    let track = rect
        .with_min_x(rect.right() - 4.5 * GAP)
        .shrink2(vec2(0.0, 2.0));
    let (fill, knob, x) = match *is_on {
        true => (palette.accent, palette.on_accent, track.right() - 10.0),
        false => (palette.outline, palette.muted, track.left() + 10.0),
    };
    ui.painter().rect_filled(track, 10, fill);
    ui.painter()
        .circle_filled(pos2(x, track.center().y), 7.0, knob);
    paint_focus_around(ui, &response, track);
    response.on_hover_text(tip);
}

/// Shortens what is pasted in this frame, before any text box lays it out. That covers the boxes of egui's
/// own number fields and file dialog too.
pub fn limit_pasting(ctx: &Context) {
    ctx.input_mut(|input| {
        for event in &mut input.events {
            if let Event::Paste(text) | Event::Text(text) = event {
                text.truncate(text.floor_char_boundary(LONGEST_TYPED));
            }
        }
    });
}

/// One line of text, as wide as there is room.
pub fn text_box(ui: &mut Ui, text: &mut String, hint: &str) -> Response {
    text_box_as(ui, ui.next_auto_id().with(hint), text, hint)
}

/// A [`text_box`] that can be given the focus before it is drawn.
pub fn text_box_as(ui: &mut Ui, id: Id, text: &mut String, hint: &str) -> Response {
    let edit = TextEdit::singleline(text)
        .id(id)
        .char_limit(LONGEST_TYPED)
        .hint_text(hint)
        .vertical_align(Align::Center)
        .margin(vec2(GAP, 0.0));
    let response = ui.add_sized([ui.available_width(), CONTROL], edit);
    response
        .ctx
        .accesskit_node_builder(response.id, |node| node.set_label(hint));
    text.retain(|c| !c.is_control());
    response
}

/// A paragraph of text that wraps, and scrolls beyond `rows` lines. Enter leaves it.
pub fn text_area(ui: &mut Ui, text: &mut String, hint: &str, rows: usize) -> Response {
    let edit = TextEdit::multiline(text)
        .char_limit(LONGEST_TYPED)
        .hint_text(hint)
        .return_key(None)
        .desired_rows(rows)
        .desired_width(f32::INFINITY)
        .margin(vec2(GAP, GAP / 2.0));
    let height = rows as f32 * 2.0 * GAP + GAP;
    let response = ScrollArea::vertical()
        .id_salt(hint)
        .max_height(height)
        .min_scrolled_height(height)
        .show(ui, |ui| ui.add(edit))
        .inner;
    response
        .ctx
        .accesskit_node_builder(response.id, |node| node.set_label(hint));
    if response.has_focus()
        && ui.input_mut(|input| input.consume_key(Default::default(), Key::Enter))
    {
        response.surrender_focus();
    }
    response
}
