//! How each side's losses in a match came about.

use bevy_egui::egui::{Align, Layout, Ui, vec2};

use crate::gui::theme::{Face, GAP, Palette, ROW};
use crate::gui::widgets::{self, Button, Icon};
use crate::model::watch::EventRunner;
use crate::text::words;

pub fn show(ui: &mut Ui, runner: &mut EventRunner) {
    let Some(losses) = runner
        .losses
        .as_ref()
        .filter(|losses| losses.sides.iter().any(|side| side.total > 0))
    else {
        return;
    };
    let palette = Palette::of(ui);
    let on_board = runner.on_board().map(|shown| shown.number);
    let mut chosen = None;
    let mut stops = false;
    widgets::heading(ui, tr!(watch_losses_heading));
    widgets::card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = GAP / 4.0;
        if let Some(share) = losses.progress() {
            ui.allocate_ui_with_layout(
                vec2(ui.available_width(), ROW),
                Layout::right_to_left(Align::Center),
                |ui| {
                    stops = Button::icon(Icon::Close, tr!(watch_stop_examining)).clicked(ui);
                    widgets::progress_bar(ui, share);
                },
            );
        }
        for (side, name) in losses
            .sides
            .iter()
            .zip(runner.event.names())
            .filter(|(side, _)| side.total > 0)
        {
            let count = match side.examined() < side.total {
                true => tr!(
                    watch_examined,
                    examined = side.examined(),
                    total = side.total
                ),
                false => tr!(watch_lost_count, count = side.total),
            };
            widgets::ends(
                ui,
                (&words::player(name), Face::Strong, palette.text),
                (&count, Face::Small, palette.muted),
            );
            for (cause, games) in side.causes() {
                let row = widgets::table_row(
                    ui,
                    false,
                    (Face::Small, palette.text),
                    cause.label(),
                    &[(&games.len().to_string(), 1.0)],
                );
                if row
                    .on_hover_text(format!(
                        "{}\n{}",
                        cause.about(),
                        tr!(watch_click_for_a_game)
                    ))
                    .clicked()
                {
                    chosen = games
                        .iter()
                        .find(|&&number| Some(number) > on_board)
                        .or(games.first())
                        .copied();
                }
            }
            if let Some((motif, times)) = side.commonest_mistake().filter(|&(_, times)| times > 1) {
                let commonest = tr!(watch_commonest_mistake, times, mistake = motif.as_mistake());
                widgets::label(ui, commonest, Face::Tiny, palette.muted);
            }
            ui.add_space(GAP / 2.0);
        }
    });
    if stops && let Some(losses) = &mut runner.losses {
        losses.stop();
    }
    if let Some(number) = chosen {
        runner.pin(number);
    }
}
