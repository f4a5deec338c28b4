//! The Tables panel.

use bevy_egui::egui::Ui;

use super::{School, Studio, miniatures, trial};
use crate::chess::{Color, Game, names};
use crate::gui::files::Purpose;
use crate::gui::game::picker;
use crate::gui::services::{Request, Services};
use crate::gui::theme::{Face, GAP, Palette};
use crate::gui::widgets::{self, Button, Dropdown, menu_item};
use crate::session::game::Seat;
use crate::ai::search::Settings;

impl Studio {
    pub fn panel(&mut self, ui: &mut Ui, services: &mut Services) {
        self.keys(ui);
        let body = |ui: &mut Ui, (studio, services): &mut (&mut Self, &mut Services), _| {
            ui.add_space(GAP / 2.0);
            match &mut studio.school {
                Some(school) => {
                    if school.show_learner(ui, services) {
                        (studio.school, studio.wants_endgame) = (None, false);
                        services.requests.push(Request::RefreshPlayers);
                    }
                }
                None => studio.sets(ui, services),
            }
            ui.add_space(GAP / 2.0);
            miniatures::show(ui, studio);
            studio.phase(ui);
            match &mut studio.school {
                Some(school) => school.show_past(ui),
                None => studio.tools(ui, services),
            }
        };
        widgets::side_panel(ui, &mut (self, services), body, |ui, (studio, services)| {
            studio.footer(ui, services)
        });
    }

    fn sets(&mut self, ui: &mut Ui, services: &mut Services) {
        widgets::heading_with(ui, "TABLES", |ui| {
            for side in [Color::Black, Color::White] {
                if Button::new(names::side(side), "Black reads the same tables upside down")
                    .bare()
                    .accented(side == self.color)
                    .clicked(ui)
                {
                    self.color = side;
                }
            }
        });
        widgets::columns(ui, |[source, rival]| {
            let current = self.editor.source.clone();
            Dropdown::new(
                current.label(),
                "The tables to look at, or to start painting from",
            )
            .show(source, |ui| {
                picker::evaluator_items(ui, Some(&current), services)
                    .into_iter()
                    .for_each(|chosen| self.choose(chosen, services));
                if menu_item(ui, false, "Open a file…", "") {
                    services.files.open(Purpose::OpenTables);
                }
            });
            let text = self.rival.as_ref().map_or("Compare with…".into(), |rival| {
                format!("Minus {}", rival.phrase())
            });
            Dropdown::new(&text, "Show the difference from another set").show(rival, |ui| {
                if menu_item(ui, self.rival.is_none(), "Nothing", "") {
                    self.rival = None;
                }
                self.rival = picker::evaluator_items(ui, self.rival.as_ref(), services)
                    .or(self.rival.take());
            });
        });
    }

    fn phase(&mut self, ui: &mut Ui) {
        if !self.has_phases() {
            if self.editor.can_edit() {
                widgets::checkbox(
                    ui,
                    &mut self.wants_endgame,
                    "Give the endgame its own tables",
                    "They take over as the pieces leave the board",
                );
            }
            return;
        }
        self.wants_endgame = true;
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            self.phase = widgets::slider(
                ui,
                self.phase,
                "The tables are blended by how many pieces are left",
            )
            .unwrap_or(self.phase);
            let muted = Palette::of(ui).muted;
            widgets::ends(
                ui,
                ("Opening", Face::Small, muted),
                ("Endgame", Face::Small, muted),
            );
        });
    }

    fn tools(&mut self, ui: &mut Ui, services: &mut Services) {
        let editor = &mut self.editor;
        widgets::heading(ui, "PAINT");
        widgets::columns(ui, |[mirror, undo, reset, save]| {
            let text = if self.mirror {
                "Mirror on"
            } else {
                "Mirror off"
            };
            self.mirror ^= Button::new(text, "Paint both wings alike")
                .accented(self.mirror)
                .enabled(editor.can_edit())
                .clicked(mirror);
            if Button::new("Undo", "Take back the last stroke (Ctrl+Z)")
                .enabled(editor.can_undo())
                .clicked(undo)
            {
                editor.undo();
            }
            if Button::new("Reset", "Back to the tables that you started from")
                .enabled(editor.is_changed())
                .clicked(reset)
            {
                editor.reset();
            }
            if Button::new(
                "Save as…",
                "Your painting is kept as you go; this writes a copy",
            )
            .enabled(editor.can_edit())
            .clicked(save)
            {
                services.files.open(Purpose::SaveTables);
            }
        });
    }

    fn footer(&mut self, ui: &mut Ui, services: &mut Services) {
        if let Some(school) = &mut self.school {
            return school.footer(ui, services);
        }
        self.trial.show(ui);
        if Button::new(
            "Let them learn",
            "Watch a learner find its own tables, by playing itself",
        )
        .clicked(ui)
        {
            (self.school, self.rival) = (Some(School::open(&Settings::BASE.name, services)), None);
        }
        widgets::columns(ui, |[play, test]| {
            if Button::new(
                "Play against them",
                "A new game against alpha-beta, depth 3, with these tables",
            )
            .accented(true)
            .clicked(play)
            {
                let seats = [Seat::Human, Seat::Ai(trial::player(&self.editor.source))];
                services
                    .requests
                    .push(Request::Play(Game::default(), seats.into()));
            }
            self.trial.button(test, &self.editor.source, services);
        });
    }
}
