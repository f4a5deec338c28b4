//! Buttons.

use bevy_egui::egui::{
    Color32, CursorIcon, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo,
    WidgetType, vec2,
};

use super::text::two_tiny_lines;
use super::{Icon, paint_badge, snug_line, text_width};
use crate::chess::{Color, Piece};
use crate::gui::theme::{CONTROL, Face, GAP, Palette, RADIUS, ROW};

#[derive(Clone, Copy)]
enum Content<'a> {
    Text(&'a str),
    Icon(Icon),
    Piece(Color, Piece),
}

/// Every button has a tooltip.
#[must_use]
#[derive(Clone, Copy)]
pub struct Button<'a> {
    content: Content<'a>,
    tip: &'a str,
    accented: bool,
    enabled: bool,
    bare: bool,
    width: Option<f32>,
    /// Whether it becomes wider than `width` if its words need that.
    grows: bool,
    is_large: bool,
    is_chip: bool,
}

impl<'a> Button<'a> {
    /// Makes a text button that fills the available width.
    pub fn new(text: &'a str, tip: &'a str) -> Self {
        Self {
            content: Content::Text(text),
            tip,
            accented: false,
            enabled: true,
            bare: false,
            width: None,
            grows: false,
            is_large: false,
            is_chip: false,
        }
    }

    pub fn icon(icon: Icon, tip: &'a str) -> Self {
        Self {
            content: Content::Icon(icon),
            bare: true,
            ..Self::new("", tip)
        }
    }

    pub fn piece(color: Color, piece: Piece, tip: &'a str) -> Self {
        Self {
            content: Content::Piece(color, piece),
            ..Self::new("", tip)
        }
    }

    /// Highlights the button as the main action, or as the selected one of several.
    pub fn accented(self, accented: bool) -> Self {
        Self { accented, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Makes the button small, with no background until it is hovered.
    pub fn bare(self) -> Self {
        Self { bare: true, ..self }
    }

    /// Makes it small and round, as one of a row of choices.
    pub fn chip(self) -> Self {
        Self {
            is_chip: true,
            ..self.bare()
        }
    }

    pub fn framed(self) -> Self {
        Self {
            bare: false,
            ..self
        }
    }

    /// Makes it this wide, or wider if its words need that and there is room.
    pub fn width(self, width: f32) -> Self {
        Self {
            width: Some(width),
            grows: true,
            ..self
        }
    }

    /// Makes it this wide whatever its words, which suits a share of a row.
    pub fn exact_width(self, width: f32) -> Self {
        Self {
            width: Some(width),
            grows: false,
            ..self
        }
    }

    /// Makes it the one button of a page.
    pub fn large(self) -> Self {
        Self {
            is_large: true,
            accented: true,
            ..self
        }
    }

    pub fn clicked(self, ui: &mut Ui) -> bool {
        self.show(ui).clicked()
    }

    fn face(self) -> Face {
        if self.is_large {
            Face::Strong
        } else {
            Face::Button
        }
    }

    /// The least width at which all of it can be read.
    fn least_width(self, ui: &Ui) -> f32 {
        match self.content {
            Content::Text(text) => text_width(ui, text, self.face()).ceil() + GAP,
            _ => ROW,
        }
    }

    pub fn show(self, ui: &mut Ui) -> Response {
        let palette = Palette::of(ui);
        let natural = match self.content {
            Content::Text(text) if self.bare => text_width(ui, text, Face::Button) + 2.0 * GAP,
            Content::Icon(_) if self.bare => ROW + GAP / 2.0,
            _ => ui.available_width(),
        };
        let width = match self.width {
            Some(width) if self.grows => width.max(self.least_width(ui).min(ui.available_width())),
            Some(width) => width,
            None => natural,
        };
        let size = vec2(
            width,
            match self {
                Self { bare: true, .. } => ROW,
                Self { is_large: true, .. } => CONTROL + GAP,
                _ => CONTROL,
            },
        );
        let (rect, response) = ui.allocate_exact_size(
            size,
            if self.enabled {
                Sense::click()
            } else {
                Sense::hover()
            },
        );
        let name = if let Content::Text(text) = self.content {
            text
        } else {
            self.tip
        };
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, self.enabled, name));

        let hovered = self.enabled && response.hovered();
        let (fill, ink) = match (self.enabled, self.accented, self.bare) {
            (true, true, _) if self.is_chip => (palette.selection, palette.text),
            (true, false, _) if self.is_chip && !hovered => (palette.card, palette.text),
            (true, true, false) => (
                palette
                    .accent
                    .lerp_to_gamma(palette.text, if hovered { 0.15 } else { 0.0 }),
                palette.on_accent,
            ),
            (true, true, true) => (
                if hovered {
                    palette.hover
                } else {
                    Color32::TRANSPARENT
                },
                palette.accent,
            ),
            _ if hovered => (palette.hover, palette.text),
            (true, false, true) => (Color32::TRANSPARENT, palette.muted),
            (true, false, false) => (palette.card, palette.text),
            (false, ..) => (Color32::TRANSPARENT, palette.muted.gamma_multiply(0.5)),
        };
        let framed = !(self.bare || (self.accented && self.enabled));
        ui.painter().rect(
            rect,
            if self.is_chip { 2 * RADIUS } else { RADIUS },
            fill,
            if framed {
                Stroke::new(1.0, palette.outline)
            } else {
                Stroke::NONE
            },
            StrokeKind::Inside,
        );
        match self.content {
            Content::Text(text) => {
                let room = rect.width() - GAP / 2.0;
                let mut galley = snug_line(ui, text, self.face(), ink, room);
                if galley.elided && !self.bare {
                    galley = two_tiny_lines(ui, text, ink, room);
                }
                let corner = rect.center() - galley.rect.center().to_vec2();
                ui.painter().galley(corner, galley, ink);
            }
            Content::Icon(icon) => icon.paint(ui, rect.center(), ink),
            Content::Piece(color, piece) => paint_badge(
                ui,
                Rect::from_center_size(rect.center(), Vec2::splat(ROW)),
                color,
                piece,
            ),
        }
        paint_focus(ui, &response);
        response.on_hover_text(self.tip)
    }
}

/// Draws a ring around the control if it has keyboard focus.
pub fn paint_focus(ui: &Ui, response: &Response) {
    paint_ring(ui, response, response.rect);
}

/// The same just outside `rect`, for a control that has no margin of its own.
pub fn paint_focus_around(ui: &Ui, response: &Response, rect: Rect) {
    paint_ring(ui, response, rect.expand(3.0));
}

fn paint_ring(ui: &Ui, response: &Response, rect: Rect) {
    if response.has_focus() {
        ui.painter().rect_stroke(
            rect,
            RADIUS,
            Stroke::new(2.0, Palette::of(ui).text),
            StrokeKind::Inside,
        );
    }
}

/// A row of choices, each with its label and tooltip. Returns the one clicked.
pub fn segmented<T: Copy + PartialEq>(
    ui: &mut Ui,
    chosen: T,
    choices: &[(T, &str, &str)],
) -> Option<T> {
    let buttons: Vec<Button> = choices
        .iter()
        .map(|&(value, text, tip)| Button::new(text, tip).accented(value == chosen))
        .collect();
    fill_rows(ui, &buttons, false).map(|index| choices[index].0)
}

/// Buttons that fill the width, equally if their words allow, and on more rows if one is too short. Returns whether
/// each was clicked.
pub fn button_row<const N: usize>(ui: &mut Ui, buttons: [Button; N]) -> [bool; N] {
    let clicked = fill_rows(ui, &buttons, true);
    std::array::from_fn(|index| clicked == Some(index))
}

/// The space between the buttons of a row, and between such rows.
const BETWEEN: f32 = GAP / 2.0;

/// Returns the index of the button that was clicked.
fn fill_rows(ui: &mut Ui, buttons: &[Button], prefers_equal: bool) -> Option<usize> {
    let room = ui.available_width();
    let needs: Vec<f32> = buttons
        .iter()
        .map(|button| button.least_width(ui))
        .collect();
    let per_row = per_row(&needs, room);
    let mut clicked = None;
    let mut rows = |ui: &mut Ui| {
        for (row, needs) in needs.chunks(per_row).enumerate() {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = BETWEEN;
                for (column, width) in widths(needs, room, prefers_equal).into_iter().enumerate() {
                    let index = row * per_row + column;
                    let is_last = column + 1 == needs.len();
                    let width = if is_last { ui.available_width() } else { width };
                    if buttons[index].exact_width(width).clicked(ui) {
                        clicked = Some(index);
                    }
                }
            });
        }
    };
    if per_row < buttons.len() {
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = BETWEEN;
            rows(ui);
        });
    } else {
        rows(ui);
    }
    clicked
}

/// The room that is left in a row of buttons that need these widths.
fn spare(needs: &[f32], room: f32) -> f32 {
    room + BETWEEN - needs.iter().map(|need| need + BETWEEN).sum::<f32>()
}

/// How many buttons go in each row, so that there are as few rows as will hold them.
fn per_row(needs: &[f32], room: f32) -> usize {
    (1..=needs.len())
        .map(|rows| needs.len().div_ceil(rows))
        .find(|&count| needs.chunks(count).all(|row| spare(row, room) >= 0.0))
        .unwrap_or(1)
}

fn widths(needs: &[f32], room: f32, prefers_equal: bool) -> Vec<f32> {
    let count = needs.len() as f32;
    let equal = ((room + BETWEEN) / count - BETWEEN).floor();
    if prefers_equal && needs.iter().all(|&need| need <= equal) {
        return vec![equal; needs.len()];
    }
    let extra = (spare(needs, room) / count).floor();
    needs.iter().map(|need| need + extra).collect()
}

/// A large choice, which its caller fills with a picture and words. `name` is what a screen reader says.
pub fn tile(ui: &mut Ui, size: Vec2, is_chosen: bool, name: &str) -> Response {
    let palette = Palette::of(ui);
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::selected(WidgetType::RadioButton, true, is_chosen, name));
    let (fill, outline) = match (is_chosen, response.hovered()) {
        (true, _) => (palette.selection, palette.accent),
        (_, true) => (palette.hover, palette.hover),
        _ => (palette.card, palette.card),
    };
    ui.painter().rect(
        rect,
        RADIUS,
        fill,
        Stroke::new(2.0, outline),
        StrokeKind::Inside,
    );
    paint_focus(ui, &response);
    response
}

/// A line of text in the accent colour that can be clicked. It lines up with the words around it.
pub fn link(ui: &mut Ui, text: &str, tip: &str) -> bool {
    let palette = Palette::of(ui);
    let galley = snug_line(ui, text, Face::Button, palette.accent, ui.available_width());
    let (rect, response) = ui.allocate_exact_size(galley.size(), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, text));
    if response.hovered() || response.has_focus() {
        ui.painter().hline(
            rect.x_range(),
            rect.bottom(),
            Stroke::new(1.0, palette.accent),
        );
    }
    ui.painter().galley(rect.min, galley, palette.accent);
    response
        .on_hover_cursor(CursorIcon::PointingHand)
        .on_hover_text(tip)
        .clicked()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_of_buttons_wraps_before_any_is_cut() {
        let needs = [80.0, 100.0, 90.0, 70.0];
        assert_eq!(
            [352.0, 351.0, 150.0, 50.0].map(|room| per_row(&needs, room)),
            [4, 2, 1, 1]
        );
    }

    #[test]
    fn buttons_are_equally_wide_unless_one_needs_more() {
        assert_eq!(widths(&[40.0, 100.0], 204.0, true), [100.0, 100.0]);
        assert_eq!(widths(&[40.0, 120.0], 204.0, true), [60.0, 140.0]);
    }
}
