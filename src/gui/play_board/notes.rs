//! What a game's record says, and what the user adds to it: where it was played, and the notes on a move.

use bevy_egui::egui::{Id, Key, Modifiers, ScrollArea, Ui};

use crate::chess::pgn::glyphs;
use crate::chess::{Ending, MoveTree};
use crate::game::{GameCursor, Jump, LiveGame};
use crate::gui::panels::numbered_move;
use crate::gui::theme::{Face, GAP, Palette, ROW, is_roomy};
use crate::gui::widgets::{self, Button, Icon};
use crate::players::annotation;
use crate::text::words;

fn mark_names() -> [&'static str; 6] {
    [
        tr!(play_mark_brilliant),
        tr!(play_mark_good),
        tr!(play_mark_interesting),
        tr!(play_mark_inaccuracy),
        tr!(play_mark_mistake),
        tr!(play_mark_blunder),
    ]
}

pub fn about_the_game(ui: &mut Ui, live: &LiveGame) {
    ui.add_space(GAP / 2.0);
    widgets::heading(ui, tr!(play_opened_heading));
    widgets::card(ui, |ui| {
        let palette = Palette::of(ui);
        let result = words::result(live.tag("Result").unwrap_or_default());
        widgets::ends(
            ui,
            (
                live.tag("Event").unwrap_or(tr!(play_untitled)),
                Face::Strong,
                palette.text,
            ),
            (&result, Face::Strong, palette.text),
        );
        let round = live.tag("Round").map(|round| tr!(play_round, round));

        let date = live.tag("Date").map(words::date);
        let details = [live.tag("Site"), date.as_deref(), round.as_deref()];
        widgets::aside(
            ui,
            &details
                .into_iter()
                .flatten()
                .collect::<Vec<_>>()
                .join(" · "),
        );
        if let Some(control) = live.time_control() {
            widgets::muted(ui, tr!(play_clock_of_game, control = control.in_words()));
        }
        if let Some(outcome) = live
            .declared_outcome()
            .filter(|outcome| outcome.ending != Ending::Recorded)
        {
            widgets::muted(ui, outcome.explanation());
        }
        for note in live.reading_notes() {
            widgets::label(ui, words::sentence(note), Face::Small, palette.warning);
        }
    });
}

/// The up and down keys go through the moves that have been played in place of the displayed one.
pub fn variation_keys(ui: &Ui, board: &GameCursor) -> Option<Jump> {
    let node = board.viewed_node();
    if node == MoveTree::ROOT {
        return None;
    }
    let tree = &board.record().tree;
    let siblings: Vec<_> = tree.children(tree.parent(node)).collect();
    let index = siblings.iter().position(|&sibling| sibling == node)?;
    let (_, step) = [(Key::ArrowDown, 1), (Key::ArrowUp, siblings.len() - 1)]
        .into_iter()
        .find(|&(key, _)| siblings.len() > 1 && widgets::shortcut(ui, Modifiers::NONE, key))?;
    Some(Jump::Node(siblings[(index + step) % siblings.len()]))
}

/// The section keeps its height from move to move, so that the list below stays still.
pub fn about_the_move(ui: &mut Ui, live: &mut LiveGame) {
    if !live.is_on_main_line() {
        variation_row(ui, live);
    }
    let ply = live.viewed_ply();
    let title = ply
        .checked_sub(1)
        .map_or(tr!(play_notes_heading).into(), |before| {
            tr!(play_notes_on, played = numbered_move(live.game(), before))
        });
    let pages = [&live.notes(ply).preface, &live.notes(ply).comment]
        .map(|text| annotation::pages(text))
        .into_iter()
        .max()
        .unwrap_or(0);
    if pages > 1 {
        return long_comment(ui, live, &title, pages);
    }
    widgets::heading_with(ui, &title, |ui| {
        let current = glyphs::judgement(&live.notes(ply).glyphs);
        if ply > 0 {
            for (glyph, tip) in glyphs::JUDGEMENTS.into_iter().zip(mark_names()).rev() {
                let button = Button::new(glyphs::mark(glyph).unwrap_or_default(), tip)
                    .bare()
                    .exact_width(3.25 * GAP);
                if button.accented(current == Some(glyph)).clicked(ui) {
                    live.notes_mut().toggle_mark(glyph);
                }
            }
        }
    });
    if !live.notes(ply).preface.is_empty() {
        widgets::muted(ui, annotation::prose(&live.notes(ply).preface));
    }
    // The record folds spaces together, so the text is kept as it is typed until the box is left.
    let id = Id::new("comment being typed");
    let place = (live.serial(), live.viewed_node());
    let typed = ui
        .data(|data| data.get_temp::<((u64, usize), String)>(id))
        .filter(|(at, _)| *at == place);
    let mut text = typed.map_or_else(
        || annotation::prose(&live.notes(ply).comment),
        |(_, text)| text,
    );
    let response = widgets::text_area(
        ui,
        &mut text,
        tr!(play_write_comment),
        if is_roomy(ui) { 3 } else { 2 },
    );
    if response.changed() {
        live.notes_mut().write_comment(&text);
    }
    match response.has_focus() {
        true => ui.data_mut(|data| _ = data.insert_temp(id, (place, text))),
        false => ui.data_mut(|data| data.remove::<((u64, usize), String)>(id)),
    }
}

fn variation_row(ui: &mut Ui, live: &mut LiveGame) {
    let id = Id::new("variation to delete");
    let place = (live.serial(), live.viewed_node());
    let is_asking = ui.data(|data| data.get_temp(id)) == Some(place);
    widgets::heading_with(ui, tr!(play_variation_heading), |ui| {
        let delete = Button::new(
            if is_asking {
                tr!(play_delete_sure)
            } else {
                tr!(common_delete)
            },
            tr!(play_delete_variation_tip),
        )
        .bare()
        .accented(is_asking)
        .enabled(live.is_in_variation())
        .show(ui);
        if delete.clicked() && !is_asking {
            ui.data_mut(|data| data.insert_temp(id, place));
        } else if delete.clicked() || delete.clicked_elsewhere() {
            ui.data_mut(|data| data.remove::<(u64, usize)>(id));
        }
        if delete.clicked() && is_asking {
            live.delete_variation();
        }
        if Button::new(tr!(play_promote_variation), tr!(play_promote_variation_tip))
            .bare()
            .enabled(live.is_in_variation())
            .clicked(ui)
        {
            live.promote_variation();
        }
        if Button::new(tr!(play_leave_variation), tr!(play_leave_variation_tip))
            .bare()
            .clicked(ui)
        {
            live.return_to_main_line();
        }
    });
}

/// A comment that is too long to edit is shown a page at a time.
fn long_comment(ui: &mut Ui, live: &LiveGame, title: &str, pages: usize) {
    let id = Id::new("notes page");
    let place = (live.serial(), live.viewed_node());
    let notes = live.notes(live.viewed_ply());
    let page = ui
        .data(|data| data.get_temp(id))
        .filter(|&(at, _)| at == place)
        .map_or(0, |(_, page): ((u64, usize), usize)| page);
    widgets::heading_with(ui, title, |ui| {
        let turn = |ui: &mut Ui, icon, tip, to: usize| {
            if Button::icon(icon, tip).enabled(to < pages).clicked(ui) {
                ui.data_mut(|data| data.insert_temp(id, (place, to)));
            }
        };
        turn(ui, Icon::Next, tr!(play_next_page), page + 1);
        widgets::muted(ui, tr!(play_page_of, page = page + 1, pages));
        turn(
            ui,
            Icon::Previous,
            tr!(play_previous_page),
            page.wrapping_sub(1),
        );
    });
    let text = [&notes.preface, &notes.comment]
        .map(|text| annotation::prose_page(text, page))
        .join(" ");
    widgets::card(ui, |ui| {
        let area = ScrollArea::vertical()
            .id_salt((place, page))
            .max_height(2.0 * ROW)
            .min_scrolled_height(2.0 * ROW);
        area.show(ui, |ui| {
            widgets::label(ui, text.trim(), Face::Button, Palette::of(ui).text)
        });
    });
}
