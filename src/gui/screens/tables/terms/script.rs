//! The box in which a term's script is written.

use bevy_egui::egui::{Align, Frame, Layout, ScrollArea, Ui};

use crate::ai::eval::weighted::{self, Kind, LONGEST_SCRIPT, Script, WeightedTerm};
use crate::gui::panels::code_editor::{self, CodeEditor};
use crate::gui::theme::{Face, GAP, Palette};
use crate::gui::widgets::{self, Button};
use crate::model::tables::findings::{Findings, ScriptRun};
use crate::text::words;

#[derive(Default)]
pub struct ScriptBox {
    /// The name as it is being typed.
    name: Option<String>,
    shows_help: bool,
}

/// What came of running a script.
fn report(run: &ScriptRun) -> String {
    let (mistake, sentence) = match (&run.found, &run.fault_elsewhere) {
        (Err(mistake), _) => (mistake, words::sentence(&mistake.to_string())),
        (Ok(_), Some(mistake)) => (
            mistake,
            words::sentence(&tr!(
                terms_script_fails_elsewhere,
                line = mistake.line,
                cause = mistake.message
            )),
        ),
        (Ok(sides), None) => {
            return match &sides.concat()[..] {
                [] => tr!(terms_script_counts_nothing).into(),
                [only] => tr!(terms_script_counts_square, square = only.square),
                all => tr!(terms_script_counts_squares, count = all.len()),
            };
        }
    };
    // Rhai's own messages are always in English.
    if mistake.message.contains("Unknown property") {
        sentence + " " + tr!(terms_script_see_help)
    } else {
        sentence
    }
}

impl ScriptBox {
    /// Draws nothing for a built-in term.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        terms: &mut [WeightedTerm],
        index: usize,
        findings: &Findings,
    ) {
        let Kind::Script(script) = terms[index].kind.clone() else {
            return;
        };
        let mut source = script.source.clone();
        let run = findings.run_of(&script);
        let error = run.and_then(|run| run.found.as_ref().err().or(run.fault_elsewhere.as_ref()));
        Frame::new().inner_margin(GAP).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = GAP / 2.0;
            let (name, objection) = self.name_box(ui, &script, terms);
            CodeEditor {
                source: &mut source,
                longest: LONGEST_SCRIPT,
                bad_line: error.map(|error| error.line),
                least_height: 14.0 * GAP,
                font_size: 12.0,
            }
            .show(ui);
            ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                self.shows_help |=
                    Button::new(tr!(terms_script_help), tr!(terms_script_help_title))
                        .bare()
                        .accented(true)
                        .clicked(ui);
                let palette = Palette::of(ui);
                let color = if objection.is_some() || error.is_some() {
                    palette.warning
                } else {
                    palette.muted
                };
                let text = objection
                    .map(|objection| words::sentence(&objection))
                    .or(run.map(report))
                    .unwrap_or_default();
                ui.vertical(|ui| widgets::announce(&widgets::label(ui, text, Face::Small, color)));
            });
            if (name.as_str(), &source) != (script.name, &script.source) {
                terms[index].kind = Kind::Script(Script::new(&name, &source).into());
            }
        });
        self.shows_help =
            self.shows_help && widgets::dialog_with_done(ui.ctx(), "script help", help);
    }

    /// Returns the term's name, which changes once the box is left, and what is wrong with the one in the box.
    fn name_box(
        &mut self,
        ui: &mut Ui,
        script: &Script,
        terms: &[WeightedTerm],
    ) -> (String, Option<String>) {
        let mut typed = self
            .name
            .take()
            .unwrap_or_else(|| words::from_identifier(script.name));
        let response = widgets::text_box(ui, &mut typed, tr!(terms_script_name));
        let wanted = words::identifier(&typed);
        let objection = if wanted != script.name {
            weighted::file::check_name(&wanted, terms).err()
        } else {
            None
        };
        self.name = response.has_focus().then_some(typed);
        (
            if response.lost_focus() && objection.is_none() {
                wanted
            } else {
                script.name.into()
            },
            objection,
        )
    }
}

fn help(ui: &mut Ui) {
    let palette = Palette::of(ui);
    widgets::label(ui, tr!(terms_script_help_title), Face::Title, palette.text);
    widgets::muted(ui, tr!(terms_script_help_language));
    ScrollArea::vertical()
        .max_height(ui.ctx().content_rect().height() - 26.0 * GAP)
        .show(ui, |ui| code_editor::help(ui, &weighted::script_help()));
}
