//! The card that says how much a repertoire covers, and where its biggest gap is.

use bevy_egui::egui::Ui;

use crate::chess::{Color, Game};
use crate::gui::theme::{Face, GAP, Palette};
use crate::gui::widgets::{self};
use crate::language::moves;
use crate::model::openings::Openings;

/// It is always this high, so that the buttons under it keep still.
const HEIGHT: f32 = 9.5 * GAP;

/// Returns the game that leads to the gap, if the user wants to go there.
pub fn standing(ui: &mut Ui, openings: &Openings, side: Color) -> Option<Game> {
    widgets::card(ui, |ui| {
        ui.set_min_height(HEIGHT);
        contents(ui, openings, side)
    })
}

fn contents(ui: &mut Ui, openings: &Openings, side: Color) -> Option<Game> {
    let ink = Palette::of(ui).text;
    ui.spacing_mut().item_spacing.y = GAP / 2.0;
    if openings.is_adding(side) {
        widgets::muted(ui, tr!(openings_adding));
        return None;
    }
    let survey = openings
        .surveys()
        .map(|surveys| &surveys[side as usize])
        .filter(|survey| !survey.repertoire.is_empty());
    let Some(survey) = survey else {
        if openings.of(side).is_empty() {
            widgets::muted(ui, tr!(openings_none_yet));
        }
        return None;
    };
    widgets::label(ui, survey.coverage_sentence(), Face::Small, ink);
    widgets::progress_bar(ui, survey.coverage);
    let gap = survey.biggest_gap.as_ref()?;
    let line = gap.game.start().numbered_line(gap.game.moves());
    let tip = tr!(openings_gap_tip, line);
    let goes_there = widgets::link(ui, &gap.sentence(), &tip);
    widgets::aside(ui, &moves::shown(&line));
    goes_there.then(|| gap.game.clone())
}
