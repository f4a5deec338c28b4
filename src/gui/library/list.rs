//! The dialog that lists a library's games.

use bevy_egui::egui::{Context, ScrollArea, Ui};

use super::{Library, Opened};
use crate::gui::services::Services;
use crate::gui::theme::{DIALOG_SIZE, Face, GAP, Palette, ROW};
use crate::gui::widgets::{self, Button};
use crate::text::words;

impl Library {
    pub fn show(&mut self, ctx: &Context, services: &Services) {
        if self.is_showing {
            let dialog = widgets::dialog(ctx, "library", DIALOG_SIZE[0], |ui| {
                self.contents(ui, services)
            });
            self.is_showing = !dialog.inner && !dialog.should_close();
        }
    }

    /// Returns whether to close.
    fn contents(&mut self, ui: &mut Ui, services: &Services) -> bool {
        let palette = Palette::of(ui);
        let (all, shown) = (
            words::counted(self.entries.len() as u64, "game"),
            words::count(self.matches.len() as u64),
        );
        let count = if self.filter.trim().is_empty() {
            all
        } else {
            format!("{shown} of {all}")
        };
        widgets::ends(
            ui,
            (&self.title, Face::Title, palette.text),
            (&count, Face::Small, palette.muted),
        );
        if self.scanning.is_some() {
            widgets::progress_bar(ui, self.progress);
        }
        if self.entries.len() > 1 {
            let hint = "Filter by player, event, date, opening or result";
            let field = widgets::text_box(ui, &mut self.filter, hint);
            if ui.memory(|memory| memory.focused().is_none()) {
                field.request_focus();
            }
            if field.changed() {
                self.sift(0);
            }
        }
        if !self.entries.is_empty() {
            self.rows(ui, services);
        } else if self.scanning.is_none() && self.problem.is_none() {
            widgets::muted(
                ui,
                "A game appears here once it has ended, or you have left it for another.",
            );
        }
        if let Some((problem, so_far)) = &mut self.problem {
            widgets::tinted_card(ui, palette.warning_card, |ui| {
                widgets::label(ui, problem.as_str(), Face::Small, palette.warning);
                if so_far.is_some()
                    && Button::new("Open the moves before it", "The file is not changed")
                        .accented(true)
                        .clicked(ui)
                {
                    self.opened = so_far.take().map(Opened::Game);
                }
            });
        }
        Button::new("Close", "The File menu brings this list back (Escape)").clicked(ui)
    }

    fn rows(&mut self, ui: &mut Ui, services: &Services) {
        let most_rows = if self.problem.is_some() { 9 } else { 14 };
        let bottom = ui.cursor().top() + self.entries.len().min(most_rows) as f32 * ROW + 2.0 * GAP;
        let mut clicked = None;
        widgets::list_card(ui, bottom, |ui, height| {
            let area = ScrollArea::vertical()
                .auto_shrink(false)
                .max_height(height)
                .min_scrolled_height(height);
            area.show_rows(ui, ROW, self.matches.len(), |ui, rows| {
                for &index in &self.matches[rows] {
                    let [white, black, result, event, date, _] =
                        self.entries[index].heading.fields();
                    let [white, black] = [(white, "White"), (black, "Black")]
                        .map(|(name, side)| if name.is_empty() { side } else { name });
                    let (event, result): (String, _) =
                        (event.chars().take(28).collect(), words::result(result));
                    let details: Vec<&str> = [event.as_str(), words::known_date(date), &result]
                        .into_iter()
                        .filter(|part| !part.is_empty())
                        .collect();
                    let players = format!("{}   {white} – {black}", index + 1);
                    if widgets::list_row(
                        ui,
                        self.chosen == Some(index),
                        &players,
                        &details.join(" · "),
                        Palette::of(ui).muted,
                    )
                    .clicked()
                    {
                        clicked = Some(index);
                    }
                }
            });
        });
        clicked
            .into_iter()
            .for_each(|index| self.load(index, &services.waker));
    }
}
