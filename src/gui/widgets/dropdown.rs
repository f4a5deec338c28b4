//! A box that opens a menu of choices.

use bevy_egui::egui::{
    Popup, PopupCloseBehavior, Rect, Response, ScrollArea, Sense, Stroke, StrokeKind, Ui, Vec2,
    WidgetInfo, WidgetType, vec2,
};

use super::button::paint_focus;
use super::{Icon, one_line, paint_badge};
use crate::chess::{Color, Piece};
use crate::gui::theme::{CONTROL, Face, GAP, MENU_WIDTH, Palette, RADIUS, ROW};

#[must_use]
pub struct Dropdown<'a> {
    text: &'a str,
    tip: &'a str,
    side: Option<Color>,
    width: Option<f32>,
    wide_menu: bool,
    is_bare: bool,
    closing: PopupCloseBehavior,
}

impl<'a> Dropdown<'a> {
    pub fn new(text: &'a str, tip: &'a str) -> Self {
        Self {
            text,
            tip,
            side: None,
            width: None,
            wide_menu: true,
            is_bare: false,
            closing: PopupCloseBehavior::CloseOnClick,
        }
    }

    /// Shows that side's king before the text.
    pub fn side(self, side: Option<Color>) -> Self {
        Self { side, ..self }
    }

    pub fn width(self, width: f32) -> Self {
        Self {
            width: Some(width),
            ..self
        }
    }

    /// Makes the menu only as wide as the box, which suits choices with no descriptions.
    pub fn narrow_menu(self) -> Self {
        Self {
            wide_menu: false,
            ..self
        }
    }

    /// Makes it a line of muted text, no wider than its words, with no box until it is hovered.
    pub fn bare(self) -> Self {
        Self {
            is_bare: true,
            ..self
        }
    }

    /// Keeps the menu open after a click in it, which suits check boxes.
    pub fn stays_open(self) -> Self {
        Self {
            closing: PopupCloseBehavior::CloseOnClickOutside,
            ..self
        }
    }

    pub fn show(self, ui: &mut Ui, items: impl FnOnce(&mut Ui)) {
        let palette = Palette::of(ui);
        let room = self.width.unwrap_or(ui.available_width());
        let ink = if self.is_bare {
            palette.muted
        } else {
            palette.text
        };
        let words = || {
            one_line(ui, self.text, Face::Button, ink, f32::INFINITY)
                .size()
                .x
                + 4.25 * GAP
        };
        let size = if self.is_bare {
            vec2(room.min(words()), ROW)
        } else {
            vec2(room, CONTROL)
        };
        let (rect, response) = ui.allocate_exact_size(size, Sense::click());
        response.widget_info(|| {
            WidgetInfo::labeled(
                WidgetType::ComboBox,
                ui.is_enabled(),
                format!("{}. {}", self.text, self.tip),
            )
        });
        let fill = if response.hovered() {
            palette.hover
        } else {
            palette.card
        };
        if !self.is_bare || response.hovered() {
            ui.painter().rect(
                rect,
                RADIUS,
                fill,
                Stroke::new(1.0, palette.outline),
                StrokeKind::Inside,
            );
        }
        let mut left = rect.left() + GAP;
        if let Some(side) = self.side {
            let badge = Rect::from_min_size(
                rect.min + Vec2::splat((CONTROL - ROW) / 2.0),
                Vec2::splat(ROW),
            );
            paint_badge(ui, badge, side, Piece::King);
            left = badge.right() + GAP * 0.75;
        }
        let galley = super::fitted(
            ui,
            self.text,
            Face::Button,
            ink,
            rect.right() - left - 2.5 * GAP,
        );
        ui.painter().galley(
            [left, rect.center().y - galley.size().y / 2.0].into(),
            galley,
            palette.text,
        );
        Icon::Down.paint(
            ui,
            rect.right_center() - vec2(1.6 * GAP, 0.0),
            palette.muted,
        );
        paint_focus(ui, &response);
        show_menu(
            &response,
            self.closing,
            if self.wide_menu {
                MENU_WIDTH
            } else {
                rect.width()
            },
            items,
        );
        if !Popup::is_any_open(ui.ctx()) {
            response.on_hover_text(self.tip);
        }
    }
}

/// The menu that `button` opens.
pub fn menu(button: &Response, width: f32, items: impl FnOnce(&mut Ui)) {
    show_menu(button, PopupCloseBehavior::CloseOnClick, width, items);
}

fn show_menu(
    button: &Response,
    closing: PopupCloseBehavior,
    width: f32,
    items: impl FnOnce(&mut Ui),
) {
    Popup::menu(button)
        .close_behavior(closing)
        .gap(GAP / 2.0)
        .show(|ui| {
            // A dialog that is opened again would otherwise lie over its own menus.
            ui.ctx().move_to_top(ui.layer_id());
            ui.set_width(width);
            ui.spacing_mut().item_spacing.y = 0.0;
            let window = ui.ctx().content_rect();
            let room = (window.bottom() - button.rect.bottom()).max(button.rect.top()) - 4.0 * GAP;
            ScrollArea::vertical()
                .max_height(room)
                .min_scrolled_height(room)
                .show(ui, items);
        });
}

/// Draws a [`described_row`] that closes its menu when clicked. Returns whether it was clicked.
pub fn menu_item(ui: &mut Ui, chosen: bool, name: &str, about: &str) -> bool {
    let clicked = described_row(ui, chosen, name, about);
    if clicked {
        ui.close();
    }
    clicked
}

/// A menu's row for a command, with its shortcut on the right. Returns whether it was clicked.
pub fn command_item(ui: &mut Ui, name: &str, keys: &str, is_enabled: bool) -> bool {
    let row = |ui: &mut Ui| super::list_row(ui, false, name, keys, Palette::of(ui).muted).clicked();
    let clicked = ui.add_enabled_ui(is_enabled, row).inner;
    ui.add_space(GAP / 2.0);
    if clicked {
        ui.close();
    }
    clicked
}

/// Draws a selectable row, with the description `about` unless that is empty. Returns whether it was clicked.
pub fn described_row(ui: &mut Ui, chosen: bool, name: &str, about: &str) -> bool {
    let palette = Palette::of(ui);
    let width = ui.available_width();
    let title = one_line(ui, name, Face::Button, palette.text, width - 2.0 * GAP);
    let detail = (!about.is_empty()).then(|| {
        ui.painter().layout(
            about.into(),
            Face::Tiny.font(),
            palette.muted,
            width - 2.0 * GAP,
        )
    });
    let height =
        title.size().y + detail.as_ref().map_or(0.0, |detail| detail.size().y + 2.0) + 1.5 * GAP;
    let (rect, response) = ui.allocate_exact_size(vec2(width, height), Sense::click());
    response.widget_info(|| WidgetInfo::selected(WidgetType::SelectableLabel, true, chosen, name));
    if chosen || response.hovered() {
        ui.painter().rect_filled(
            rect,
            RADIUS,
            if chosen {
                palette.selection
            } else {
                palette.hover
            },
        );
    }
    let corner = rect.min + vec2(GAP, 0.75 * GAP);
    if let Some(detail) = detail {
        ui.painter().galley(
            corner + vec2(0.0, title.size().y + 2.0),
            detail,
            palette.muted,
        );
    }
    ui.painter().galley(corner, title, palette.text);
    paint_focus(ui, &response);
    response.clicked()
}

/// A dropdown among a few values. Returns whether one was picked.
pub fn choice<T: Clone + PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    choices: &[T],
    name: impl Fn(&T) -> String,
    tip: &str,
) -> bool {
    let mut picked = None;
    Dropdown::new(&name(value), tip)
        .narrow_menu()
        .show(ui, |ui| {
            for choice in choices {
                if menu_item(ui, choice == value, &name(choice), "") {
                    picked = Some(choice.clone());
                }
            }
        });
    picked.map(|picked| *value = picked).is_some()
}
