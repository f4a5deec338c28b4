//! One term in the list: its counts, its weight and its share of the score.

use bevy_egui::egui::{
    Align, Align2, DragValue, Layout, Rect, Sense, Ui, UiBuilder, WidgetInfo, WidgetType, vec2,
};

use crate::ai::eval::weighted::{HEAVIEST, WeightedTerm};
use crate::ai::eval::{Phase, Term};
use crate::ai::sandbox::ScriptError;

use crate::gui::theme::{Face, GAP, Palette, RADIUS, ROW};
use crate::gui::widgets::{self, Button, Icon};
use crate::model::tables::Stage;
use crate::text::words;

/// The weight at the end of a slider. A heavier one can be typed.
const SLIDER_END: f32 = 100.0;

/// What the user has done to a row.
pub struct Touch {
    pub is_pointed_at: bool,
    pub is_pressed: bool,
    /// Whether its weight is being dragged.
    pub is_held: bool,
    pub is_removed: bool,
}

pub fn show(
    ui: &mut Ui,
    term: &mut WeightedTerm,
    counts: Option<Result<[i32; 2], ScriptError>>,
    phase: Phase,
    stage: Option<Stage>,
    is_chosen: bool,
) -> Touch {
    let palette = Palette::of(ui);
    let name = Term::label_of(term.name());
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), 5.5 * GAP), Sense::click());
    response
        .widget_info(|| WidgetInfo::selected(WidgetType::SelectableLabel, true, is_chosen, &name));
    let response = response.on_hover_text(tr!(terms_row_tip));
    let is_pointed_at = ui.rect_contains_pointer(rect);
    if is_chosen || is_pointed_at || response.has_focus() {
        ui.painter().rect_filled(
            rect,
            RADIUS,
            if is_chosen {
                palette.selection
            } else {
                palette.hover
            },
        );
    }
    let inside = rect.shrink2(vec2(GAP, GAP * 0.75));
    let controls = Rect::from_center_size(inside.center(), vec2(inside.width(), ROW))
        .with_min_x(inside.left() + 0.35 * inside.width())
        .with_max_x(inside.right() - 6.5 * GAP);
    let (found, ink) = match counts {
        Some(Ok([white, black])) => (
            tr!(
                terms_row_counts,
                white = words::decimal(white, 0),
                black = words::decimal(black, 0)
            ),
            palette.muted,
        ),
        Some(Err(_)) => (tr!(terms_row_has_mistake).into(), palette.warning),
        None => (String::new(), palette.muted),
    };
    for (text, face, color, top) in [
        (&name, Face::Button, palette.text, 0.0),
        (&found, Face::Tiny, ink, 2.25 * GAP),
    ] {
        let galley = widgets::one_line(ui, text, face, color, controls.left() - inside.left());
        ui.painter()
            .galley(inside.min + vec2(0.0, top), galley, color);
    }
    if let Some(Ok([white, black])) = counts {
        let share = words::pawns(term.worth(white - black, phase));
        ui.painter().text(
            inside.right_center(),
            Align2::RIGHT_CENTER,
            share,
            Face::Strong.font(),
            palette.text,
        );
    }

    let ui = &mut ui.new_child(
        UiBuilder::new()
            .max_rect(controls)
            .layout(Layout::right_to_left(Align::Center)),
    );
    ui.spacing_mut().item_spacing.x = 0.0;
    let is_removed = match is_chosen {
        true => Button::icon(Icon::Bin, tr!(terms_remove))
            .width(ROW)
            .clicked(ui),
        false => {
            ui.add_space(ROW);
            false
        }
    };
    let shown = match stage {
        Some(Stage::Endgame) => term.weights[1],
        Some(_) => term.weights[0],
        None => term.worth(1, phase),
    };
    let mut weight = shown;
    let typed = DragValue::new(&mut weight)
        .range(-HEAVIEST..=HEAVIEST)
        .update_while_editing(false)
        .custom_formatter(|weight, _| words::pawns(weight as i32))
        .custom_parser(|text| {
            Some(
                (100.0
                    * text
                        .trim()
                        .replace('−', "-")
                        .replace(',', ".")
                        .parse::<f64>()
                        .ok()?)
                .round(),
            )
        });
    ui.add_sized([6.5 * GAP, ROW], typed)
        .on_hover_text(tr!(terms_weight_tip));
    // The square root gives the small weights, such as mobility's, enough of the slider.
    let share = 0.5
        + 0.5
            * (shown.abs() as f32 / SLIDER_END)
                .sqrt()
                .min(1.0)
                .copysign(shown as f32);
    let tip = tr!(terms_weight_of, name = Term::phrase_of(term.name()));
    if let Some(moved) = widgets::signed_slider(ui, share, &tip) {
        let signed = 2.0 * moved - 1.0;
        weight = (SLIDER_END * signed * signed.abs()).round() as i32;
    }
    for (own, spared_by) in term
        .weights
        .iter_mut()
        .zip([Stage::Endgame, Stage::Opening])
    {
        if stage != Some(spared_by) {
            *own = (*own + weight - shown).clamp(-HEAVIEST, HEAVIEST);
        }
    }
    let is_held = ui.input(|input| {
        input.pointer.any_down()
            && input
                .pointer
                .press_origin()
                .is_some_and(|origin| rect.contains(origin))
    });
    Touch {
        is_pointed_at,
        is_pressed: response.clicked() || weight != shown,
        is_held,
        is_removed,
    }
}
