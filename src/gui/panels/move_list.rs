//! The moves of a game, and stepping through them.

use bevy_egui::egui::{
    Align2, Id, Key, Modifiers, Rect, ScrollArea, Sense, Ui, WidgetInfo, WidgetType, vec2,
};

use crate::chess::pgn::glyphs;
use crate::chess::{Color, Game, notation, opening_names};
use crate::gui::theme::{Face, GAP, Palette, RADIUS, ROW};
use crate::gui::widgets::{self, Button, Icon};
use crate::session::game::LiveGame;
use crate::session::player::annotation;

const MOST_MARKS: usize = 4;

/// The move played at `ply` with its number, as in "3… Nc6".
pub fn numbered_move(game: &Game, ply: usize) -> String {
    game.steps()
        .nth(ply)
        .map_or_else(String::new, |(at, mv)| at.numbered(mv))
}

/// The ply that the arrow keys, Home or End ask for.
pub fn keys(ui: &Ui, game: &Game, viewed: usize) -> Option<usize> {
    let mut ply = viewed;
    let pressed = |key| widgets::shortcut(ui, Modifiers::NONE, key);
    let count = |key| ui.input(|input| input.num_presses(key));
    let (back, on) = (count(Key::ArrowLeft), count(Key::ArrowRight));
    if pressed(Key::ArrowLeft) | pressed(Key::ArrowRight) {
        ply = (ply + on).saturating_sub(back).min(game.len());
    }
    if pressed(Key::Home) {
        ply = 0;
    }
    if pressed(Key::End) {
        ply = game.len();
    }
    (ply != viewed).then_some(ply)
}

/// Draws the move list down to `bottom`, if there is room. Returns the ply that the user chose.
pub fn show(ui: &mut Ui, live: &LiveGame, bottom: f32) -> Option<usize> {
    let note = |ply: usize| {
        let (notes, others) = (live.notes(ply + 1), live.choices(ply).len() - 1);
        let marks = notes
            .glyphs
            .iter()
            .take(MOST_MARKS)
            .filter_map(|&glyph| glyphs::mark(glyph))
            .map(String::from);
        let has_words =
            !annotation::prose_page(&notes.comment, 0).is_empty() || !notes.preface.is_empty();
        Some(
            marks
                .chain(has_words.then(|| "…".into()))
                .chain((others > 0).then(|| format!("+{others}")))
                .collect::<Vec<_>>()
                .join("  "),
        )
    };
    show_with_notes(ui, live.game(), live.viewed_ply(), bottom, &note)
}

/// Draws the move list. `note` returns a short text to show beside the move played at a ply.
pub fn show_with_notes(
    ui: &mut Ui,
    game: &Game,
    viewed: usize,
    bottom: f32,
    note: &dyn Fn(usize) -> Option<String>,
) -> Option<usize> {
    let mut wanted = None;
    widgets::heading_with(ui, "MOVES", |ui| {
        for (icon, tip, ply) in [
            (Icon::Last, "Latest position (End)", game.len()),
            (Icon::Next, "Next move (→)", game.len().min(viewed + 1)),
            (
                Icon::Previous,
                "Previous move (←)",
                viewed.saturating_sub(1),
            ),
            (Icon::First, "First position (Home)", 0),
        ] {
            if Button::icon(icon, tip).enabled(ply != viewed).clicked(ui) {
                wanted = Some(ply);
            }
        }
        if let Some(name) = opening_name(ui, game, viewed) {
            let room = vec2(ui.available_width() - 7.0 * GAP, ROW);
            ui.allocate_ui(room, |ui| widgets::aside(ui, &name));
        }
    });
    widgets::list_card(ui, bottom, |ui, height| {
        if game.is_empty() {
            ui.painter().text(
                ui.min_rect().center(),
                Align2::CENTER_CENTER,
                "No moves yet",
                Face::Small.font(),
                Palette::of(ui).muted,
            );
        } else {
            wanted = wanted.or(rows(ui, game, viewed, height, note));
        }
    });
    wanted
}

/// Returns the opening's name. The result is cached, since a look-up converts each earlier position to
/// and from FEN.
fn opening_name(ui: &Ui, game: &Game, viewed: usize) -> Option<String> {
    let key = Id::new((
        game.start().board().hash(),
        game.start().is_chess960(),
        &game.moves()[..viewed],
    ));
    ui.data_mut(|data| {
        let (cached_key, name) = data.get_temp_mut_or(Id::new("opening name"), (Id::NULL, None));
        if std::mem::replace(cached_key, key) != key {
            *name = opening_names::name(game, viewed);
        }
        name.clone()
    })
}

fn rows(
    ui: &mut Ui,
    game: &Game,
    viewed: usize,
    height: f32,
    note: &dyn Fn(usize) -> Option<String>,
) -> Option<usize> {
    let palette = Palette::of(ui);
    // A game that Black starts leaves its first cell empty.
    let skipped = usize::from(game.start().mover() == Color::Black);
    let row_count = (game.len() + skipped).div_ceil(2);
    let mut area = ScrollArea::vertical()
        .id_salt("moves")
        .auto_shrink(false)
        .max_height(height)
        .min_scrolled_height(height);
    let (id, state) = (
        ui.id().with("followed"),
        (viewed, game.len(), height as u32),
    );
    if ui.data_mut(|data| {
        data.get_temp(id)
            .is_none_or(|last: (usize, usize, u32)| last != state)
    }) {
        ui.data_mut(|data| data.insert_temp(id, state));
        let viewed_row = ((viewed + skipped).saturating_sub(1) / 2) as f32;
        let furthest = (row_count as f32 * ROW - height).max(0.0);
        area = area
            .vertical_scroll_offset(((viewed_row + 0.5) * ROW - height / 2.0).clamp(0.0, furthest));
    }
    let mut clicked = None;
    area.show_rows(ui, ROW, row_count, |ui, visible| {
        for row in visible {
            let (line, _) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::hover());
            let number = format!(
                "{}.",
                usize::from(game.start().board().fullmove_number()) + row
            );
            ui.painter().text(
                line.left_center() + vec2(4.0 * GAP, 0.0),
                Align2::RIGHT_CENTER,
                number,
                Face::Small.font(),
                palette.muted,
            );
            let width = ((line.width() - 6.0 * GAP) / 2.0).min(17.0 * GAP);
            for column in 0..2 {
                let Some(ply) = (2 * row + column)
                    .checked_sub(skipped)
                    .filter(|&ply| ply < game.len())
                else {
                    continue;
                };
                let cell = Rect::from_min_size(
                    line.min + vec2(5.0 * GAP + column as f32 * width, 0.0),
                    vec2(width, ROW),
                );
                let san = notation::san(game.position_at(ply).board(), game.moves()[ply]);
                let response = ui.interact(cell, ui.id().with(ply), Sense::CLICK);
                response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &san));
                if ply + 1 == viewed || response.hovered() {
                    ui.painter().rect_filled(
                        cell,
                        RADIUS,
                        if ply + 1 == viewed {
                            palette.selection
                        } else {
                            palette.hover
                        },
                    );
                }
                ui.painter().text(
                    cell.left_center() + vec2(GAP, 0.0),
                    Align2::LEFT_CENTER,
                    san,
                    Face::Body.font(),
                    palette.text,
                );
                if let Some(note) = note(ply) {
                    ui.painter().text(
                        cell.right_center() - vec2(GAP, 0.0),
                        Align2::RIGHT_CENTER,
                        &note,
                        if note.starts_with(['?', '!']) {
                            Face::Strong
                        } else {
                            Face::Tiny
                        }
                        .font(),
                        palette.warning,
                    );
                }
                clicked = clicked.or(response.clicked().then_some(ply + 1));
            }
        }
    });
    clicked
}
