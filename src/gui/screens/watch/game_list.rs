//! The list of an event's games: those in progress, and then the finished ones, the latest first.

use bevy_egui::egui::{ScrollArea, Ui};

use crate::chess::Outcome;
use crate::gui::theme::{Face, GAP, Palette, ROW};
use crate::gui::widgets;
use crate::model::watch::EventRunner;
use crate::text::words;

/// No row has room for more bytes of a name.
const LONGEST_NAME: usize = 80;

/// A game's number and its players. If the names are too long for `room`, White's is cut here, so that Black's has
/// its share.
fn row_label(ui: &Ui, number: u64, [white, black]: [&str; 2], room: f32) -> String {
    let width = |text: &str| widgets::text_width(ui, text, Face::Button);
    let for_both = room - width(&format!("{number}   – "));
    let for_white = (for_both - width(black)).max(for_both / 2.0);
    let ends = words::shortened(white, LONGEST_NAME).char_indices().rev();
    let cuts = ends.map(|(end, _)| format!("{}…", white[..end].trim_end()));
    let fitting = std::iter::once(white.to_owned())
        .chain(cuts)
        .find(|name| width(name) <= for_white)
        .unwrap_or_default();
    format!("{number}  {fitting} – {black}")
}

pub fn show(ui: &mut Ui, runner: &mut EventRunner, bottom: f32) {
    let palette = Palette::of(ui);
    widgets::list_card(ui, bottom, |ui, mut height| {
        if runner.is_running() {
            let mut follows = !runner.is_pinned;
            let tip = tr!(watch_follow_tip);
            if widgets::checkbox(ui, &mut follows, tr!(watch_follow), tip) {
                runner.is_pinned = true;
                follows.then(|| runner.show_next());
            }
            height -= ROW;
        }
        let in_progress = runner.games_in_progress();
        let event = &runner.event;
        let mut clicked = None;
        let area = ScrollArea::vertical()
            .id_salt("games")
            .auto_shrink(false)
            .max_height(height)
            .min_scrolled_height(height);
        area.show_rows(
            ui,
            ROW,
            in_progress.len() + event.games.len(),
            |ui, rows| {
                for row in rows {
                    let (number, sides, outcome) = match in_progress.get(row) {
                        Some(game) => (game.number, game.sides, None),
                        None => {
                            let result = &event.games
                                [event.games.len() + in_progress.len() - 1 - row]
                                .result;
                            (result.number, result.sides, Some(&result.outcome))
                        }
                    };
                    let [white, black] = sides.map(|entrant| event.shown_name(entrant));
                    let (result, color) = outcome
                        .map_or((tr!(watch_live).into(), palette.accent), |outcome| {
                            (words::result(outcome.result()), palette.muted)
                        });
                    let is_shown = runner
                        .on_board()
                        .is_some_and(|shown| shown.number == number);
                    let tip = format!(
                        "{}\n{}",
                        tr!(watch_game_tip, white, black),
                        outcome.map_or(tr!(watch_being_played).into(), Outcome::explanation)
                    );
                    let room = ui.available_width()
                        - widgets::text_width(ui, &result, Face::Small)
                        - 3.5 * GAP;
                    let label = row_label(ui, number, [&white, &black], room);
                    if widgets::list_row(ui, is_shown, &label, &result, color)
                        .on_hover_text(tip)
                        .clicked()
                    {
                        clicked = Some(number);
                    }
                }
            },
        );
        if let Some(number) = clicked {
            runner.pin(number);
        }
    });
}
