//! The card that says why the loser lost.

use bevy_egui::egui::{Align, Layout, Ui};

use crate::gui::panels::why::PastSearch;
use crate::gui::theme::{Face, GAP, Palette};
use crate::gui::widgets::{self, Button};
use crate::model::watch::Broadcast;
use crate::model::watch::post_mortem::TurningPoint;

/// Returns the search whose tree was asked for.
pub fn show(ui: &mut Ui, broadcast: &mut Broadcast) -> Option<PastSearch> {
    let palette = Palette::of(ui);
    let outcome = broadcast.live.outcome()?;
    let loser = broadcast.live.side_name(!outcome.winner?);
    widgets::heading_with(ui, &format!("WHY {} LOST", loser.to_uppercase()), |ui| {
        if loser.chars().count() < 20 {
            widgets::aside(ui, &format!("by {}", outcome.ending.short_label()));
        }
    });
    let Some(found) = &broadcast.post_mortem else {
        widgets::card(ui, |ui| {
            widgets::muted(ui, "Finding the turning point, and searching it again…")
        });
        return None;
    };
    let (wants_demonstration, tree) = widgets::card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.75 * GAP;
        widgets::announce(&widgets::label(
            ui,
            found.headline(),
            Face::Strong,
            palette.text,
        ));
        widgets::muted(ui, found.story());
        found
            .turning_point
            .as_ref()
            .map(|point| remedies_and_buttons(ui, point))
            .unwrap_or_default()
    });
    if wants_demonstration {
        broadcast.demonstrate();
    }
    tree
}

fn remedies_and_buttons(ui: &mut Ui, point: &TurningPoint) -> (bool, Option<PastSearch>) {
    let palette = Palette::of(ui);
    for (question, answer, is_yes) in point.remedies() {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = GAP / 2.0;
            ui.set_row_height(2.0 * GAP);
            widgets::muted(ui, question);
            widgets::label(
                ui,
                answer,
                Face::Small,
                if is_yes {
                    palette.success
                } else {
                    palette.text
                },
            );
        });
    }
    let player = &point.thought.player;
    let report = &point.thought.report;
    let searcher = if point.thought.has_tree {
        player.built_in()
    } else {
        None
    };
    let row = |ui: &mut Ui| {
        let wants_demonstration = Button::new("Show me", "Play what it missed on the board")
            .width(14.0 * GAP)
            .clicked(ui);
        let link = |ui: &mut Ui| {
            searcher.filter(|_| {
                Button::new(
                    "Show the tree",
                    "Every line that it looked at, at the turning point",
                )
                .bare()
                .accented(true)
                .clicked(ui)
            })
        };
        let chosen = ui
            .with_layout(Layout::right_to_left(Align::Center), link)
            .inner;
        (
            wants_demonstration,
            chosen.map(|own| PastSearch {
                game: point.game.clone(),
                player: own.as_searched(report),
                played: Some(report.best),
            }),
        )
    };
    ui.horizontal(row).inner
}
