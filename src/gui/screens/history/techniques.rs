//! Today's search with its techniques switched on one at a time, and the positions that each saves.

use bevy_egui::egui::Ui;

use crate::chess::Game;
use crate::gui::panels::comparison;
use crate::gui::panels::why::PastSearch;
use crate::gui::theme::{Face, Palette};
use crate::gui::widgets::{self, Button};
use crate::jobs::Waker;
use crate::language::Speech;
use crate::model::history::Comparison;
use crate::model::history::chapters::{TECHNIQUES_DEPTH, TechniqueStep, techniques_in_turn};
use crate::text::words;

#[derive(Default)]
pub struct TechniquesExhibit {
    /// The searches have their names in this speech.
    searches: Option<(Game, Speech, Comparison)>,
    /// How many of the steps are on show.
    shown: usize,
}

impl TechniquesExhibit {
    pub fn is_in_use(&self) -> bool {
        self.shown > 0
    }

    pub fn follow(&mut self, game: Game, waker: &Waker) {
        let speech = Speech::current();
        self.searches
            .take_if(|(searched, spoken, _)| *searched != game || *spoken != speech);
        if self.searches.is_none() && self.is_in_use() && game.outcome().is_none() {
            let steps = techniques_in_turn()
                .into_iter()
                .map(|step| (step.name, step.search));
            self.searches = Some((
                game.clone(),
                speech,
                Comparison::start(game, steps.collect(), Some(0), waker),
            ));
        }
        if let Some((_, _, searches)) = &mut self.searches {
            searches.poll();
        }
    }

    pub fn controls(&mut self, ui: &mut Ui) {
        if let Some(step) = techniques_in_turn().get(self.shown) {
            self.shown += usize::from(Button::new(step.button, step.about).clicked(ui));
        }
    }

    /// Returns the search whose tree was asked for.
    pub fn show(&self, ui: &mut Ui) -> Option<PastSearch> {
        let (game, _, searches) = self.searches.as_ref()?;
        let rivals = &searches.rivals[..self.shown];
        let nodes = |index: usize| {
            rivals
                .get(index)?
                .report
                .as_ref()
                .filter(|(_, is_final)| *is_final)
                .map(|(report, _)| report.nodes)
        };
        let saving = match self
            .shown
            .checked_sub(2)
            .and_then(nodes)
            .zip(nodes(self.shown - 1))
        {
            Some((before, after)) if after < before => Some(tr!(
                history_saves,
                positions = before - after,
                share = words::percentage(1.0 - after as f32 / before as f32)
            )),
            Some(_) => Some(tr!(history_saves_nothing).to_owned()),
            None => None,
        };
        let TechniqueStep { name, about, .. } = techniques_in_turn()[self.shown - 1];
        widgets::label(ui, name, Face::Strong, Palette::of(ui).text);
        widgets::label(
            ui,
            saving.map_or_else(|| about.to_owned(), |saving| format!("{about} {saving}")),
            Face::Button,
            Palette::of(ui).text,
        );
        widgets::heading(
            ui,
            &tr!(history_positions_to_look, depth = TECHNIQUES_DEPTH),
        );
        let player = widgets::card(ui, |ui| {
            comparison::show(ui, rivals, game, &rivals[self.shown - 1].player)
        })?;
        Some(PastSearch {
            game: game.clone(),
            player,
            played: None,
        })
    }
}
