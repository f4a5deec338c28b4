//! The Terms part: weighing what is counted on the board, and writing new terms.

mod row;
mod script;

use bevy_egui::egui::{Frame, Ui};

use super::TablesScreen;
use crate::ai::eval::weighted::{self, Feature, Kind, MOST_TERMS, Script, WeightedTerm};
use crate::ai::eval::{Phase, Tables, Term, leader, sign};
use crate::chess::{Color, Position, Square};
use crate::gui::theme::{CARD_RADIUS, Face, GAP, MENU_WIDTH, Palette};
use crate::gui::widgets::{self, Button, menu_item};
use crate::jobs::Waker;
use crate::model::tables::Stage;
use crate::model::tables::findings::Findings;
use crate::model::tables::fitting::{Fitting, GAMES};
use crate::picture::heat_layer::HeatLayer;
use crate::text::words;

const FIRST_SCRIPT: &str = "// A rook on the seventh rank\nfor rook in own.rooks {\n  if rook.rank == 7 {\n    count(rook.square);\n  }\n}";

#[derive(Default)]
pub struct TermsPart {
    /// The index of the term that was clicked, and of the one that is pointed at.
    chosen: usize,
    pointed: Option<usize>,
    /// A term has just been added, and is to be scrolled into view.
    is_chosen_new: bool,
    /// Which of a term's weights its slider moves, if not both.
    stage: Option<Stage>,
    script: script::ScriptBox,
    pub findings: Findings,
    pub fitting: Option<Fitting>,
}

impl TablesScreen {
    /// The term whose squares are lit.
    fn lit_term(&self) -> Option<WeightedTerm> {
        self.editor
            .source
            .tables()?
            .terms
            .into_iter()
            .nth(self.terms.pointed.unwrap_or(self.terms.chosen))
    }

    pub(super) fn term_heat(&self, position: &Position) -> Option<HeatLayer> {
        let term = self.lit_term()?;
        let board = position.board();
        let mut labels = [None; Square::NUM];
        let mut lit = [None; Square::NUM];
        let phase = Phase::of(board);
        for (side, found) in Color::ALL
            .into_iter()
            .zip(self.terms.findings.of(&term, position)?.ok()?)
        {
            for counted in found {
                let worth = term.worth(sign(side) * counted.count, phase);
                *labels[counted.square as usize].get_or_insert(0) += worth;
                for square in counted.lit {
                    lit[square as usize] = Some(worth.signum());
                }
            }
        }
        // The squares that only show why are tinted faintly, and have no figure.
        let scale = labels
            .iter()
            .flatten()
            .map(|worth| worth.abs())
            .max()
            .unwrap_or(0)
            .max(10);
        let values = |square: Square| {
            labels[square as usize].or(lit[square as usize].map(|sign| sign * scale / 4))
        };
        Some(HeatLayer {
            labels,
            scale,
            ..HeatLayer::new(values)
        })
    }

    /// The lit term's name and meaning, and a sentence on what it finds here.
    pub(super) fn term_captions(&self, position: &Position) -> Option<[String; 3]> {
        let term = self.lit_term()?;
        let board = position.board();
        let finding = match self.terms.findings.counts(&term, position)? {
            Ok(counts) => {
                let worth = term.worth(counts[0] - counts[1], Phase::of(board));
                let [white, black] = counts.map(|count| words::decimal(count, 0));
                match worth {
                    0 => tr!(terms_nobody_gains, white, black),
                    _ => tr!(
                        terms_side_gains,
                        white,
                        black,
                        side = leader(worth),
                        gain = words::decimal(f64::from(worth.abs()) / 100.0, 2)
                    ),
                }
            }
            Err(_) => tr!(terms_script_has_mistake).into(),
        };
        let meaning = match &term.kind {
            Kind::BuiltIn(feature) => feature.meaning(),
            Kind::Script(_) => tr!(terms_scripted_meaning),
        };
        Some([Term::label_of(term.name()), meaning.into(), finding])
    }

    pub(super) fn add_term_button(&mut self, ui: &mut Ui) {
        let terms = self
            .editor
            .source
            .tables()
            .map(|tables| tables.terms)
            .filter(|terms| terms.len() < MOST_TERMS && self.terms.fitting.is_none());
        let button = Button::new(tr!(terms_add), tr!(terms_add_tip))
            .enabled(terms.is_some())
            .show(ui);
        let terms = terms.unwrap_or_default();
        widgets::menu(&button, MENU_WIDTH, |ui| {
            let mut added = menu_item(ui, false, tr!(terms_write_own), tr!(terms_write_own_about))
                .then(|| {
                    let mut names = (1..).map(|number| {
                        if number == 1 {
                            "my_term".into()
                        } else {
                            format!("my_term_{number}")
                        }
                    });
                    let name = names
                        .find(|name| weighted::file::check_name(name, &terms).is_ok())
                        .unwrap_or_default();
                    WeightedTerm {
                        kind: Kind::Script(Script::new(&name, FIRST_SCRIPT).into()),
                        weights: [20, 20],
                    }
                });
            for feature in Feature::all()
                .filter(|feature| terms.iter().all(|term| term.name() != feature.name()))
            {
                added = added.or(menu_item(
                    ui,
                    false,
                    &Term::label_of(feature.name()),
                    feature.meaning(),
                )
                .then(|| WeightedTerm::of(feature)));
            }
            if let Some(added) = added {
                self.terms.chosen = terms.len();
                self.terms.is_chosen_new = true;
                self.editor.change_terms(|terms| terms.push(added));
            }
        });
    }

    pub(super) fn terms_body(&mut self, ui: &mut Ui) {
        let (position, _) = self.sandbox.preview();
        self.terms.pointed = None;
        let Some(mut tables) = self.editor.source.tables() else {
            widgets::card(ui, |ui| widgets::muted(ui, tr!(terms_no_tables)));
            return;
        };
        if tables.terms.is_empty() {
            let text = tr!(terms_none_yet);
            widgets::card(ui, |ui| widgets::paragraph(ui, text));
        } else {
            self.terms.chosen = self.terms.chosen.min(tables.terms.len() - 1);
            ui.add_enabled_ui(self.terms.fitting.is_none(), |ui| {
                self.term_list(ui, &mut tables.terms, &position)
            });
            self.editor
                .change_terms(|terms| terms.clone_from(&tables.terms));
        }
    }

    fn term_list(&mut self, ui: &mut Ui, terms: &mut Vec<WeightedTerm>, position: &Position) {
        let part = &mut self.terms;
        widgets::heading_with(ui, tr!(terms_weights_for), |ui| {
            for (stage, name) in [
                (Some(Stage::Endgame), tr!(tables_endgame)),
                (Some(Stage::Opening), tr!(tables_opening)),
                (None, tr!(terms_both_stages)),
            ] {
                if Button::new(name, tr!(terms_stages_tip))
                    .bare()
                    .accented(stage == part.stage)
                    .clicked(ui)
                {
                    part.stage = stage;
                }
            }
        });
        let mut is_removed = false;
        Frame::new()
            .fill(Palette::of(ui).card)
            .corner_radius(CARD_RADIUS)
            .inner_margin(GAP / 2.0)
            .show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                for index in 0..terms.len() {
                    let touch = ui
                        .push_id(index, |ui| {
                            let counts = part.findings.counts(&terms[index], position);
                            row::show(
                                ui,
                                &mut terms[index],
                                counts,
                                Phase::of(position.board()),
                                part.stage,
                                index == part.chosen,
                            )
                        })
                        .inner;
                    part.pointed = part.pointed.or(touch.is_pointed_at.then_some(index));
                    part.chosen = if touch.is_pressed { index } else { part.chosen };
                    self.editing_in_panel |= touch.is_held;
                    is_removed |= touch.is_removed;
                    if index == part.chosen {
                        part.script.show(ui, terms, index, &part.findings);
                        if std::mem::take(&mut part.is_chosen_new) {
                            ui.scroll_to_cursor(None);
                        }
                    }
                }
            });
        if is_removed {
            terms.remove(part.chosen);
        }
    }

    pub(super) fn fit_button(&mut self, ui: &mut Ui, waker: &Waker) {
        let tables = self
            .editor
            .source
            .tables()
            .filter(|tables| !tables.terms.is_empty());
        if self.terms.fitting.is_some() {
            if Button::new(tr!(common_stop), tr!(terms_stop_fit_tip)).clicked(ui) {
                self.terms.fitting = None;
            }
        } else if Button::new(tr!(terms_fit), tr!(terms_fit_tip))
            .enabled(tables.is_some())
            .clicked(ui)
        {
            self.terms.fitting = tables.map(|tables| Fitting::start(tables, waker));
        }
    }
}

pub fn fitting_card(ui: &mut Ui, fitting: &Fitting) {
    widgets::card(ui, |ui| {
        widgets::muted(
            ui,
            tr!(terms_fit_progress, played = fitting.games, all = GAMES),
        );
        widgets::progress_bar(ui, fitting.games as f32 / GAMES as f32);
    });
}

pub fn score_card(ui: &mut Ui, tables: &Tables, findings: &Findings, position: &Position) {
    let palette = Palette::of(ui);
    let board = position.board();
    let of_squares = tables.of_squares(board);
    let worth = |term: &WeightedTerm| {
        let [white, black] = findings.counts(term, position)?.ok()?;
        Some(term.worth(white - black, Phase::of(board)))
    };
    let score = tables.score_with_terms(board, tables.terms.iter().filter_map(worth).sum());
    widgets::card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        widgets::ends(
            ui,
            (tr!(terms_score), Face::Strong, palette.text),
            (&words::pawns(score), Face::Display, palette.text),
        );
        ui.add_space(GAP / 2.0);
        widgets::muted(ui, tr!(terms_score_note, score = words::pawns(of_squares)));
    });
}
