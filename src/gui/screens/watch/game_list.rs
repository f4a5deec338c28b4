//! The list of an event's games: those in progress, and then the finished ones, the latest first.

use bevy_egui::egui::{ScrollArea, Ui};

use crate::chess::Outcome;
use crate::gui::theme::{Palette, ROW};
use crate::gui::widgets;
use crate::model::watch::EventRunner;
use crate::text::words;

pub fn show(ui: &mut Ui, runner: &mut EventRunner, bottom: f32) {
    let palette = Palette::of(ui);
    widgets::list_card(ui, bottom, |ui, mut height| {
        if runner.is_running() {
            let mut follows = !runner.is_pinned;
            let tip = "Choosing a game keeps it on the board. With this on, the board goes from one live game to the next";
            if widgets::checkbox(ui, &mut follows, "Follow the live games", tip) {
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
                    let [white, black] = sides.map(|entrant| &event.names()[entrant]);
                    let (result, color) = outcome
                        .map_or(("live".into(), palette.accent), |outcome| {
                            (words::result(outcome.result()), palette.muted)
                        });
                    let is_shown = runner
                        .on_board()
                        .is_some_and(|shown| shown.number == number);
                    let tip = format!(
                        "{white} against {black}.\n{}",
                        outcome.map_or("It is being played.".into(), Outcome::explanation)
                    );
                    if widgets::list_row(
                        ui,
                        is_shown,
                        &format!("{number}  {} – {black}", words::shortened(white, 13)),
                        &result,
                        color,
                    )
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
