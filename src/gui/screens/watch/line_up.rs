//! The choice of players: a pair, or a tournament's entrants.

use bevy_egui::egui::Ui;

use super::Mode;
use crate::chess::{Color, names};
use crate::gui::panels::picker;
use crate::gui::shell::Roster;
use crate::gui::theme::GAP;
use crate::gui::widgets::{self, Button, Dropdown};
use crate::session::game::Seat;
use crate::session::player::{OPPONENTS, Opponent, PAIRINGS, PlayerSpec};

pub struct LineUp {
    pub pair: [PlayerSpec; Color::NUM],
    pub field: Vec<PlayerSpec>,
    show_parts: bool,
}

impl Default for LineUp {
    fn default() -> Self {
        let field = Opponent::quick().map(|opponent| opponent.spec.clone());
        Self {
            pair: PAIRINGS[0].players(),
            field: field.collect(),
            show_parts: false,
        }
    }
}

impl LineUp {
    pub fn seats(&self) -> [Seat; Color::NUM] {
        self.pair.clone().map(Seat::Ai)
    }

    /// Returns the players that would take part in this mode.
    pub fn players(&self, mode: Mode) -> &[PlayerSpec] {
        if mode == Mode::Tournament {
            &self.field
        } else {
            &self.pair
        }
    }

    pub fn show_pair(&mut self, ui: &mut Ui, roster: &mut Roster) {
        let show_parts = widgets::folding_heading(
            ui,
            "PLAYERS",
            "Each one’s algorithm, evaluator and depth",
            &mut self.show_parts,
        );
        let menu = |ui: &mut Ui, side: Color, width| {
            let player = &mut self.pair[side as usize];
            let tip = format!(
                "Who plays {}; in a match, colours alternate",
                names::side(side)
            );
            Dropdown::new(&player.name(), &tip)
                .side(Some(side))
                .width(width)
                .show(ui, |ui| {
                    picker::named_items(ui, Some(player), roster)
                        .into_iter()
                        .for_each(|chosen| *player = chosen);
                });
        };
        if picker::both_sides(ui, menu) {
            self.pair.reverse();
        }
        for player in &mut self.pair {
            picker::level(ui, player)
                .into_iter()
                .for_each(|changed| *player = changed);
        }
        for (side, player) in Color::ALL
            .into_iter()
            .zip(&mut self.pair)
            .filter(|_| show_parts)
        {
            widgets::muted(ui, format!("{}: {}", names::side(side), player.about()));
            picker::parts(ui, player, roster)
                .into_iter()
                .for_each(|changed| *player = changed);
        }
    }

    pub fn show_pairings(&mut self, ui: &mut Ui) {
        widgets::heading(ui, "WORTH SEEING");
        widgets::card(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for pairing in &PAIRINGS {
                let players = pairing.players();
                let name = format!("{} against {}", players[0].name(), players[1].name());
                if widgets::described_row(
                    ui,
                    players.iter().all(|player| self.pair.contains(player)),
                    &name,
                    pairing.about,
                ) {
                    self.pair = players;
                }
            }
        });
    }

    /// Lists the players that can enter a tournament, including the two that are set up for a match.
    pub fn show_field(&mut self, ui: &mut Ui, roster: &mut Roster) {
        widgets::heading_with(ui, "PLAYERS", |ui| {
            if Button::new("Engines…", "Add Stockfish, or any other UCI engine")
                .bare()
                .clicked(ui)
            {
                roster.open_engine_dialog();
            }
        });
        let mut candidates: Vec<PlayerSpec> = Vec::new();
        for player in OPPONENTS
            .iter()
            .map(|opponent| opponent.spec.clone())
            .chain(roster.engines().iter().cloned())
            .chain(self.pair.clone())
            .chain(self.field.clone())
        {
            if candidates
                .iter()
                .all(|listed| listed.to_string() != player.to_string())
            {
                candidates.push(player);
            }
        }
        widgets::card(ui, |ui| {
            ui.spacing_mut().item_spacing.y = GAP / 4.0;
            for player in candidates {
                let is_other = |other: &PlayerSpec| other.to_string() != player.to_string();
                let mut entered = !self.field.iter().all(is_other);
                ui.horizontal(|ui| {
                    if widgets::checkbox(ui, &mut entered, &player.name(), player.about()) {
                        self.field.retain(is_other);
                        self.field.extend(entered.then(|| player.clone()));
                    }
                    widgets::aside(ui, &player.subtitle());
                });
            }
        });
    }
}
