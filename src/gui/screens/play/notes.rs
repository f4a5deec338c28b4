//! What a game's record says: where it was played, the comment on a move, and the other moves tried.

use bevy_egui::egui::{Id, Key, Modifiers, ScrollArea, Ui};

use crate::chess::{Ending, notation};
use crate::gui::panels::numbered_move;
use crate::gui::theme::{Face, GAP, Palette, ROW, is_roomy};
use crate::gui::widgets::{self, Button, Icon};
use crate::session::game::LiveGame;
use crate::session::player::annotation;
use crate::text::words;

pub fn about_the_game(ui: &mut Ui, live: &LiveGame) {
    ui.add_space(GAP / 2.0);
    widgets::heading(ui, "OPENED GAME");
    widgets::card(ui, |ui| {
        let (palette, result) = (
            Palette::of(ui),
            words::result(live.tag("Result").unwrap_or_default()),
        );
        widgets::ends(
            ui,
            (
                live.tag("Event").unwrap_or("A game with no title"),
                Face::Strong,
                palette.text,
            ),
            (&result, Face::Strong, palette.text),
        );
        let round = live.tag("Round").map(|round| format!("round {round}"));

        let details = [
            live.tag("Site"),
            live.tag("Date").map(words::known_date),
            round.as_deref(),
        ];
        widgets::aside(
            ui,
            &details
                .into_iter()
                .flatten()
                .collect::<Vec<_>>()
                .join(" · "),
        );
        if let Some(control) = live.time_control() {
            widgets::muted(ui, format!("Clock: {}.", control.in_words()));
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

/// In a studied game the card keeps its place and height, so that the list below stays still.
pub fn about_the_move(ui: &mut Ui, live: &mut LiveGame) {
    let (ply, palette) = (live.viewed_ply(), Palette::of(ui));
    let texts = [&live.notes(ply).preface, &live.notes(ply).comment];
    let page_count = texts
        .map(|text| annotation::pages(text))
        .into_iter()
        .max()
        .unwrap_or(0);
    let page_id = Id::new("notes page");
    let place = (live.serial(), ply);
    let page = ui
        .data(|data| data.get_temp(page_id))
        .filter(|&(at, _)| at == place)
        .map_or(0, |(_, page): ((u64, usize), usize)| page);
    let words = texts
        .map(|text| annotation::prose_page(text, page))
        .join(" ")
        .trim()
        .to_owned();
    let fork = ply
        .checked_sub(1)
        .map(|before| (before, live.choices(before)))
        .filter(|(_, moves)| moves.len() > 1);
    if !live.is_studying() && words.is_empty() && fork.is_none() && live.is_on_main_line() {
        return;
    }
    let title = ply.checked_sub(1).map_or("NOTES".into(), |before| {
        format!("NOTES ON {}", numbered_move(live.game(), before))
    });
    let mut to_main_line = false;
    widgets::heading_with(ui, &title, |ui| {
        to_main_line = !live.is_on_main_line()
            && Button::new("Back to the main line", "Leave this variation")
                .bare()
                .accented(true)
                .clicked(ui);
        if page_count > 1 {
            let turn = |ui: &mut Ui, icon, tip, to: usize| {
                if Button::icon(icon, tip).enabled(to < page_count).clicked(ui) {
                    ui.data_mut(|data| data.insert_temp(page_id, (place, to)));
                }
            };
            turn(ui, Icon::Next, "Next page", page + 1);
            let [shown, all] = [page + 1, page_count].map(|number| words::count(number as u64));
            widgets::muted(ui, format!("Page {shown} of {all}"));
            turn(ui, Icon::Previous, "Previous page", page.wrapping_sub(1));
        }
    });
    let mut chosen = None;
    widgets::card(ui, |ui| {
        let height = if live.is_studying() && is_roomy(ui) {
            3.0 * ROW
        } else {
            2.0 * ROW
        };
        ScrollArea::vertical()
            .id_salt(("notes", ply, page))
            .max_height(height)
            .min_scrolled_height(height)
            .auto_shrink([false, !live.is_studying()])
            .show(ui, |ui| {
                if let Some((before, moves)) = &fork {
                    let (board, shown) = (
                        live.game().position_at(*before).board(),
                        live.game().moves()[*before],
                    );
                    ui.horizontal_wrapped(|ui| {
                        ui.spacing_mut().item_spacing.x = 0.0;
                        widgets::muted(ui, "Played here: ");
                        for &mv in moves {
                            chosen = chosen.or(Button::new(
                                &notation::san(board, mv),
                                "Follow this line (↑ ↓)",
                            )
                            .bare()
                            .accented(mv == shown)
                            .clicked(ui)
                            .then_some(mv));
                        }
                    });
                    let index = moves.iter().position(|&mv| mv == shown).unwrap_or(0);
                    for (key, step) in [(Key::ArrowDown, 1), (Key::ArrowUp, moves.len() - 1)] {
                        chosen = chosen.or(widgets::shortcut(ui, Modifiers::NONE, key)
                            .then(|| moves[(index + step) % moves.len()]));
                    }
                }
                if !words.is_empty() {
                    widgets::label(ui, words, Face::Button, palette.text);
                } else if fork.is_none() {
                    widgets::muted(
                        ui,
                        "Step with the arrow keys or mouse wheel. Move a piece to try another line.",
                    );
                }
            });
    });
    if let Some(((before, _), mv)) = fork.zip(chosen) {
        live.choose(before, mv);
    } else if to_main_line {
        live.return_to_main_line();
    }
}
