//! Layout containers: the side panel, dialogs, headings, rows and cards.

use bevy_egui::egui::scroll_area::ScrollAreaOutput;
use bevy_egui::egui::{
    Align, Align2, CentralPanel, Color32, Context, Frame, Id, Layout, Margin, Modal, ModalResponse,
    Panel, Rect, Response, ScrollArea, Sense, Stroke, Ui, WidgetInfo, WidgetType, vec2,
};

use super::text::paint_ends;
use super::{Button, Icon, one_line, text_width};
use crate::gui::theme::{
    CARD_MARGIN, CARD_RADIUS, Face, GAP, PANEL_MARGIN, Palette, RADIUS, ROW, is_roomy,
};

/// Fills `ui` with a scrolling body above a fixed footer. `body` is given the y coordinate at which its
/// visible part ends, so that a list can extend that far.
pub fn side_panel<S>(
    ui: &mut Ui,
    state: &mut S,
    body: impl FnOnce(&mut Ui, &mut S, f32),
    footer: impl FnOnce(&mut Ui, &mut S),
) {
    let sides = Margin::symmetric(PANEL_MARGIN, 0);
    let footer_frame = Frame::new().inner_margin(Margin {
        top: GAP as i8,
        bottom: PANEL_MARGIN,
        ..sides
    });
    let footer_panel = Panel::bottom(ui.id().with("footer"))
        .frame(footer_frame)
        .resizable(false)
        .show_separator_line(false);
    let height = footer_panel
        .show(ui, |ui| footer(ui, state))
        .response
        .rect
        .height();
    // A panel is placed by the height that it had in the last frame, so a change needs one more frame.
    let id = ui.id().with("footer's height");
    if ui.data(|data| data.get_temp(id)) != Some(height) {
        ui.data_mut(|data| data.insert_temp(id, height));
        ui.ctx().request_repaint();
    }
    CentralPanel::no_frame().show(ui, |ui| {
        let height = ui.available_height();
        let shown = ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            let bottom = ui.cursor().top() + height;
            Frame::new()
                .inner_margin(sides)
                .show(ui, |ui| body(ui, state, bottom));
        });
        rule_off(ui, &shown);
    });
}

/// Draws a line under a scroll area that has more below, so that what it cuts is seen to go on behind that line.
fn rule_off<R>(ui: &Ui, area: &ScrollAreaOutput<R>) {
    let view = area.inner_rect;
    if area.content_size.y - area.state.offset.y > view.height() + GAP / 2.0 {
        let stroke = Stroke::new(1.0, Palette::of(ui).outline);
        ui.painter()
            .hline(view.x_range(), view.bottom() - 0.5, stroke);
    }
}

/// Draws a modal dialog in the middle of the window.
pub fn dialog<R>(
    ctx: &Context,
    name: &str,
    width: f32,
    contents: impl FnOnce(&mut Ui) -> R,
) -> ModalResponse<R> {
    let style = ctx.global_style();
    let frame = Frame::popup(&style)
        .fill(style.visuals.panel_fill)
        .corner_radius(CARD_RADIUS)
        .inner_margin(PANEL_MARGIN);
    Modal::new(Id::new(name)).frame(frame).show(ctx, |ui| {
        ui.set_width(width);
        contents(ui)
    })
}

/// A dialog whose only button closes it. Returns whether it stays open.
pub fn dialog_with_done(ctx: &Context, name: &str, contents: impl FnOnce(&mut Ui)) -> bool {
    let dialog = dialog(ctx, name, 54.0 * GAP, |ui| {
        let height = ctx.content_rect().height() - 12.0 * GAP;
        ui.spacing_mut().scroll.floating_allocated_width = 1.5 * GAP;
        ScrollArea::vertical()
            .max_height(height)
            .min_scrolled_height(height)
            .show(ui, contents);
        ui.add_space(GAP / 2.0);
        Button::new(tr!(common_done), tr!(board_close_dialog_tip))
            .accented(true)
            .clicked(ui)
    });
    !dialog.inner && !dialog.should_close()
}

pub fn heading(ui: &mut Ui, text: &str) {
    heading_with(ui, text, |_| ());
}

/// A section's heading, with `extras` laid out from the right.
pub fn heading_with(ui: &mut Ui, text: &str, extras: impl FnOnce(&mut Ui)) {
    ui.add_space(GAP / 2.0);
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), ROW),
        Layout::right_to_left(Align::Center),
        |ui| {
            ui.set_min_size(ui.available_size());
            ui.spacing_mut().item_spacing.x = 0.0;
            let row = ui.max_rect();
            let muted = Palette::of(ui).muted;
            let galley = one_line(ui, text, Face::Heading, muted, row.width());
            ui.painter().galley(
                row.left_center() - vec2(0.0, galley.size().y / 2.0),
                galley,
                muted,
            );
            extras(ui);
        },
    );
    ui.add_space(-GAP / 2.0);
}

/// Draws a heading with a close button. Returns whether that was clicked.
pub fn closable_heading(ui: &mut Ui, text: &str, aside: &str) -> bool {
    let mut closed = false;
    heading_with(ui, text, |ui| {
        closed = Button::icon(Icon::Close, tr!(common_close)).clicked(ui);
        let room = ui.available_width() - text_width(ui, text, Face::Heading) - GAP;
        if room > 0.0 {
            ui.allocate_ui(vec2(room, ROW), |ui| super::aside(ui, aside));
        }
    });
    closed
}

/// Draws a heading with a More/Less button. Returns whether its section is expanded.
pub fn folding_heading(ui: &mut Ui, text: &str, tip: &str, open: &mut bool) -> bool {
    heading_with(ui, text, |ui| {
        *open ^= Button::new(
            if *open {
                tr!(board_less)
            } else {
                tr!(common_more)
            },
            tip,
        )
        .bare()
        .clicked(ui)
    });
    *open
}

/// A row of a list, which can be chosen.
pub fn list_row(
    ui: &mut Ui,
    chosen: bool,
    left: &str,
    right: &str,
    right_color: Color32,
) -> Response {
    let palette = Palette::of(ui);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::click());
    response.widget_info(|| {
        WidgetInfo::selected(
            WidgetType::SelectableLabel,
            ui.is_enabled(),
            chosen,
            format!("{left} {right}").trim_end(),
        )
    });
    if chosen || response.hovered() || response.has_focus() {
        let fill = if chosen {
            palette.selection
        } else {
            palette.hover
        };
        ui.painter().rect_filled(rect, RADIUS, fill);
    }
    paint_ends(
        ui,
        rect.shrink2(vec2(GAP, 0.0)),
        (left, Face::Button, palette.text),
        (right, Face::Small, right_color),
    );
    response
}

/// Draws a table row: a name, then figures that are right-aligned at the given fractions of the width.
pub fn table_row(
    ui: &mut Ui,
    chosen: bool,
    (face, color): (Face, Color32),
    name: &str,
    figures: &[(&str, f32)],
) -> Response {
    let palette = Palette::of(ui);
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), ROW - 2.0), Sense::click());
    let text = || {
        figures.iter().fold(name.to_owned(), |text, (figure, _)| {
            format!("{text}, {figure}")
        })
    };
    response
        .widget_info(|| WidgetInfo::selected(WidgetType::SelectableLabel, true, chosen, text()));
    if chosen || response.has_focus() || (response.hovered() && color != palette.muted) {
        ui.painter().rect_filled(
            rect.expand2(vec2(GAP / 2.0, 0.0)),
            RADIUS,
            if chosen {
                palette.selection
            } else {
                palette.hover
            },
        );
    }
    ui.painter().text(
        rect.left_center(),
        Align2::LEFT_CENTER,
        name,
        face.font(),
        color,
    );
    for &(figure, share) in figures {
        ui.painter().text(
            rect.left_center() + vec2(rect.width() * share, 0.0),
            Align2::RIGHT_CENTER,
            figure,
            face.font(),
            color,
        );
    }
    response
}

/// Draws the cards that stand above a move list that ends at `bottom`. They scroll rather than leave that list
/// fewer than four rows, or three in a short window. While the pointer is on the list's buttons the cards keep their
/// height, so that stepping through a game never moves those buttons away.
pub fn above_move_list<R>(ui: &mut Ui, bottom: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let rows = if is_roomy(ui) { 4.0 } else { 3.0 };
    let height = (bottom - ui.cursor().top() - (1.0 + rows) * ROW - 4.0 * GAP).max(ROW);
    ui.spacing_mut().scroll.floating_allocated_width = GAP;
    let area = ScrollArea::vertical().id_salt("above the move list");
    let id = ui.id().with("height above the move list");
    let top = ui.cursor().top();
    let is_on_buttons = |last: &f32| {
        let rows = top + last..=top + last + ROW + 2.0 * GAP;
        ui.rect_contains_pointer(Rect::from_x_y_ranges(ui.max_rect().x_range(), rows))
    };
    let area = match ui.data(|data| data.get_temp(id)).filter(is_on_buttons) {
        Some(held) => area
            .max_height(held)
            .min_scrolled_height(held)
            .auto_shrink([true, false]),
        None => area.max_height(height).min_scrolled_height(ROW),
    };
    let shown = area.show(ui, contents);
    rule_off(ui, &shown);
    let taken = ui.cursor().top() - top - ui.spacing().item_spacing.y;
    ui.data_mut(|data| data.insert_temp(id, taken));
    shown.inner
}

/// Draws a card that extends to `bottom` and is at least three rows high. `contents` is given its height.
pub fn list_card<R>(ui: &mut Ui, bottom: f32, contents: impl FnOnce(&mut Ui, f32) -> R) -> R {
    const FEWEST_ROWS: f32 = 3.0;
    let height = (bottom - ui.cursor().top() - 2.0 * GAP)
        .floor()
        .max(FEWEST_ROWS * ROW);
    let frame = Frame::new()
        .fill(Palette::of(ui).card)
        .corner_radius(CARD_RADIUS)
        .inner_margin(GAP);
    let fill = |ui: &mut Ui| {
        ui.set_min_size(vec2(ui.available_width(), height));
        ui.spacing_mut().item_spacing.y = 0.0;
        contents(ui, height)
    };
    frame.show(ui, fill).inner
}

pub fn card<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    tinted_card(ui, Palette::of(ui).card, contents)
}

pub fn tinted_card<R>(ui: &mut Ui, fill: Color32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    card_in(ui, Frame::new().fill(fill), contents)
}

/// A card that lies over other controls.
pub fn floating_card<R>(ui: &mut Ui, fill: Color32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    card_in(ui, Frame::popup(ui.style()).fill(fill), contents)
}

fn card_in<R>(ui: &mut Ui, frame: Frame, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = frame.corner_radius(CARD_RADIUS).inner_margin(CARD_MARGIN);
    let fill_width = |ui: &mut Ui| {
        ui.set_width(ui.available_width());
        contents(ui)
    };
    frame.show(ui, fill_width).inner
}

/// Equal columns, close together.
pub fn columns<const N: usize>(ui: &mut Ui, contents: impl FnOnce(&mut [Ui; N])) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = GAP / 2.0;
        ui.columns_const(contents);
    });
}
