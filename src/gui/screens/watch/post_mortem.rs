//! The card that says why the loser lost.

use bevy_egui::egui::{Align, Layout, Ui};

use crate::gui::panels::why::PastSearch;
use crate::gui::theme::{Face, GAP, Palette};
use crate::gui::widgets::{self, Button};
use crate::model::watch::Broadcast;
use crate::model::watch::post_mortem::{PostMortem, TurningPoint};

/// Returns the search whose tree was asked for.
pub fn show(ui: &mut Ui, broadcast: &mut Broadcast) -> Option<PastSearch> {
    let Some(found) = &broadcast.post_mortem else {
        widgets::card(ui, |ui| {
            widgets::muted(ui, tr!(watch_finding_turning_point))
        });
        return None;
    };
    let (wants_demonstration, tree) = widgets::card(ui, |ui| {
        if let Some(title) = title(broadcast) {
            widgets::label(ui, title, Face::Heading, Palette::of(ui).muted);
        }
        account(ui, found, Face::Small);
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

fn title(broadcast: &Broadcast) -> Option<String> {
    let loser = broadcast.live.side_name(!broadcast.live.outcome()?.winner?);
    Some(tr!(watch_why_lost_heading, name = loser.to_uppercase()))
}

/// The card with its heading, and with no buttons.
pub fn summary(ui: &mut Ui, broadcast: &Broadcast) {
    if let Some((title, found)) = title(broadcast).zip(broadcast.post_mortem.as_ref()) {
        widgets::heading(ui, &title);
        widgets::card(ui, |ui| account(ui, found, Face::Body));
    }
}

fn account(ui: &mut Ui, found: &PostMortem, face: Face) {
    let palette = Palette::of(ui);
    ui.spacing_mut().item_spacing.y = 0.75 * GAP;
    widgets::announce(&widgets::label(
        ui,
        found.headline(),
        Face::Strong,
        palette.text,
    ));
    widgets::label(ui, found.story(), face, palette.muted);
}

fn remedies_and_buttons(ui: &mut Ui, point: &TurningPoint) -> (bool, Option<PastSearch>) {
    let palette = Palette::of(ui);
    for (question, answer, is_yes) in point.questions().into_iter().flatten() {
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
    let searched = point.thought.as_ref().filter(|thought| thought.has_tree);
    let searcher = searched.and_then(|thought| Some((thought.player.built_in()?, &thought.report)));
    let row = |ui: &mut Ui| {
        let wants_demonstration = Button::new(tr!(watch_show_me), tr!(watch_show_me_tip))
            .width(14.0 * GAP)
            .clicked(ui);
        let link = |ui: &mut Ui| {
            searcher.filter(|_| {
                Button::new(tr!(watch_show_tree), tr!(watch_turning_tree_tip))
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
            chosen.map(|(own, report)| PastSearch {
                game: point.game.clone(),
                player: own.as_searched(report),
                played: Some(report.best),
            }),
        )
    };
    ui.horizontal(row).inner
}
