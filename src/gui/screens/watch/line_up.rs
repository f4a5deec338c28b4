//! The choice of players: a pair, or a tournament's entrants.

use bevy_egui::egui::{Align, Layout, Ui};

use super::{Mode, rules};
use crate::chess::{Color, Game};
use crate::game::{LiveGame, Seat};
use crate::gui::panels::picker;
use crate::gui::shell::{FileDialog, FileRequest, Roster};
use crate::gui::theme::{Face, GAP, MENU_WIDTH, Palette};
use crate::gui::widgets::{self, Button, Dropdown, Icon};
use crate::jobs::{Pending, Problems, Waker};
use crate::model::watch::{Class, Field, FieldEntry};
use crate::players::{Opponent, PAIRINGS};
use crate::text::words;

fn choose_class_request() -> FileRequest {
    FileRequest::Folder {
        title: tr!(watch_choose_folder),
    }
}

pub struct LineUp {
    /// It always has two entries.
    pub pair: Field,
    pub field: Field,
    show_parts: bool,
    /// The entry of the field whose settings are open.
    editing: Option<usize>,
    loading: Pending<Result<Class, String>>,
}

impl Default for LineUp {
    fn default() -> Self {
        Self {
            pair: Field::of(PAIRINGS[0].players()),
            field: Field::of(Opponent::quick().map(|opponent| opponent.spec.clone())),
            show_parts: false,
            editing: None,
            loading: Pending::default(),
        }
    }
}

impl LineUp {
    /// Returns the players that would take part in this mode.
    pub fn of(&self, mode: Mode) -> &Field {
        if mode == Mode::Tournament {
            &self.field
        } else {
            &self.pair
        }
    }

    pub fn seat_pair(&self, live: &mut LiveGame) {
        if *live.game() != Game::default() {
            live.restart(Game::default());
        }
        for (side, entry) in Color::ALL.into_iter().zip(&self.pair.0) {
            live.set_seat(side, Seat::Ai(entry.spec.clone()));
        }
        live.entrant_names = self.pair.names().try_into().ok();
    }

    /// Reads a class's folder, once one has been chosen.
    pub fn poll(&mut self, dialog: &mut FileDialog, waker: &Waker, problems: &mut Problems) {
        if let Some(folder) = dialog.take(choose_class_request()) {
            self.loading = Class::load(folder, waker);
        }
        if let Some(class) = self
            .loading
            .take_result()
            .and_then(|read| problems.check(read, tr!(watch_choose_another_folder)))
        {
            for problem in class.problems.iter() {
                problems.add(problem, tr!(watch_file_left_out))
            }
            if let left_out @ 1.. = self.field.add_class(class.entries) {
                problems.add(tr!(watch_no_room, count = left_out), tr!(watch_remove_some));
            }
        }
    }

    pub fn show_pair(&mut self, ui: &mut Ui, mode: Mode, roster: &mut Roster) {
        let show_parts = widgets::folding_heading(
            ui,
            tr!(watch_players_heading),
            tr!(watch_players_tip),
            &mut self.show_parts,
        );
        let own_names = self.pair.names();
        let menu = |ui: &mut Ui, side: Color, width| {
            let entry = &mut self.pair.0[side as usize];
            let tip = tr!(watch_who_plays, side);
            Dropdown::new(&words::player(&own_names[side as usize]), &tip)
                .side(Some(side))
                .width(width)
                .show(ui, |ui| {
                    if let Some(chosen) = picker::named_items(ui, Some(&entry.spec), roster) {
                        *entry = FieldEntry::new(chosen);
                    }
                });
        };
        if picker::both_sides(ui, menu) {
            self.pair.0.reverse();
        }
        for (side, entry) in Color::ALL.into_iter().zip(&mut self.pair.0) {
            if show_parts {
                let heading = match side {
                    Color::White => tr!(watch_whites_player),
                    Color::Black => tr!(watch_blacks_player),
                };
                widgets::heading(ui, heading);
                ui.push_id(side as usize, |ui| {
                    edit(
                        ui,
                        entry,
                        &own_names[side as usize],
                        mode == Mode::Match,
                        roster,
                    )
                });
            } else if let Some(changed) = picker::level(ui, &entry.spec) {
                entry.spec = changed;
            }
            picker::guesses(ui, entry.spec.evaluator());
        }
    }

    pub fn show_pairings(&mut self, ui: &mut Ui) {
        widgets::heading(ui, tr!(watch_worth_seeing));
        widgets::card(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for pairing in &PAIRINGS {
                let players = pairing.players();
                let [first, second] = players
                    .each_ref()
                    .map(|player| words::player(&player.name()));
                let name = tr!(watch_pairing, first, second);
                let is_chosen = players
                    .iter()
                    .all(|player| self.pair.0.iter().any(|entry| entry.spec == *player));
                if widgets::described_row(ui, is_chosen, &name, pairing.about()) {
                    self.pair = Field::of(players);
                }
            }
        });
    }

    pub fn show_field(&mut self, ui: &mut Ui, roster: &mut Roster, dialog: &mut FileDialog) {
        widgets::heading_with(ui, tr!(watch_players_heading), |ui| {
            if Button::new(tr!(watch_remove_all), tr!(watch_remove_all_tip))
                .bare()
                .enabled(!self.field.0.is_empty())
                .clicked(ui)
            {
                (self.field, self.editing) = Default::default();
            }
        });
        widgets::columns(ui, |[player, folder]| {
            let button = Button::new(tr!(watch_add_player), tr!(watch_add_player_tip))
                .enabled(self.field.has_room())
                .show(player);
            widgets::menu(&button, MENU_WIDTH, |ui| {
                self.field
                    .0
                    .extend(picker::named_items(ui, None, roster).map(FieldEntry::new))
            });
            if Button::new(tr!(watch_add_folder), tr!(watch_add_folder_tip)).clicked(folder) {
                dialog.open(choose_class_request());
            }
        });
        widgets::card(ui, |ui| {
            ui.spacing_mut().item_spacing.y = GAP / 2.0;
            if self.field.0.is_empty() {
                widgets::muted(ui, tr!(watch_too_few));
            }
            let mut change = None;
            for (index, name) in self.field.names().iter().enumerate() {
                change = ui
                    .push_id(index, |ui| self.entry_row(ui, index, name, roster))
                    .inner
                    .map(|action| (action, index))
                    .or(change);
            }
            match change {
                Some((Action::Edit, index)) => {
                    self.editing = if self.editing != Some(index) {
                        Some(index)
                    } else {
                        None
                    }
                }
                Some((Action::Copy, index)) => {
                    self.field.copy(index);
                    self.editing = Some(index + 1);
                }
                Some((Action::Remove, index)) => {
                    self.field.0.remove(index);
                    self.editing = None;
                }
                Some((Action::PutFirst, index)) => {
                    self.field.0[..=index].rotate_right(1);
                    self.editing = Some(0);
                }
                None => {}
            }
        });
    }

    fn entry_row(
        &mut self,
        ui: &mut Ui,
        index: usize,
        name: &str,
        roster: &mut Roster,
    ) -> Option<Action> {
        let is_open = self.editing == Some(index);
        let has_room = self.field.has_room();
        let classmates = if is_open {
            self.field.classmates_with_search_of(index)
        } else {
            Vec::new()
        };
        let entry = &mut self.field.0[index];
        let shown_name = words::player(name);
        let row = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            let remove =
                Button::icon(Icon::Bin, &tr!(watch_remove_player, name = shown_name)).clicked(ui);
            let copy = Button::icon(Icon::Copy, &tr!(watch_copy_player, name = shown_name))
                .enabled(has_room)
                .clicked(ui);
            let rating = entry
                .spec
                .measured_rating()
                .map(|rating| rating.to_string())
                .unwrap_or_default();
            let row = widgets::list_row(ui, is_open, &shown_name, &rating, Palette::of(ui).muted);
            let edit = row
                .on_hover_text(tr!(watch_entry_tip, player = entry.spec.technical_name()))
                .clicked();
            [
                (remove, Action::Remove),
                (copy, Action::Copy),
                (edit, Action::Edit),
            ]
            .into_iter()
            .find_map(|(is_wanted, action)| is_wanted.then_some(action))
        };
        let mut action = ui
            .horizontal(|ui| {
                ui.with_layout(Layout::right_to_left(Align::Center), row)
                    .inner
            })
            .inner;
        if let Some(cause) = &entry.fault {
            widgets::label(
                ui,
                tr!(watch_will_forfeit, cause),
                Face::Small,
                Palette::of(ui).warning,
            );
        }
        picker::guesses(ui, entry.spec.evaluator());
        if is_open {
            edit(ui, entry, name, true, roster);
            let for_all = tr!(watch_give_search, count = classmates.len());
            if !classmates.is_empty()
                && Button::new(&for_all, tr!(watch_give_search_tip)).clicked(ui)
            {
                for (index, spec) in classmates {
                    self.field.0[index].spec = spec;
                }
            }
            if index > 0
                && Button::new(tr!(watch_put_first), tr!(watch_put_first_tip))
                    .bare()
                    .accented(true)
                    .clicked(ui)
            {
                action = Some(Action::PutFirst);
            }
            ui.add_space(GAP);
        }
        action
    }
}

#[derive(Clone, Copy)]
enum Action {
    Edit,
    Copy,
    Remove,
    PutFirst,
}

/// The controls for an entry's name, settings and clock. `name` is the one that it will play under.
fn edit(ui: &mut Ui, entry: &mut FieldEntry, name: &str, has_clock: bool, roster: &mut Roster) {
    let name_box = |ui: &mut Ui, entry: &mut FieldEntry| {
        _ = widgets::text_box(ui, &mut entry.typed_name, tr!(watch_give_name))
    };
    if has_clock {
        widgets::columns(ui, |[name, clock]| {
            name_box(name, entry);
            rules::clock_menu(
                clock,
                &mut entry.clock,
                tr!(watch_events_clock),
                tr!(watch_own_clock_tip),
            );
        });
    } else {
        name_box(ui, entry);
    }
    if !entry.typed_name.trim().is_empty() && entry.typed_name.trim() != name {
        let name = words::player(name);
        let warning = if entry.is_impostor() {
            tr!(watch_name_of_opponent, name)
        } else {
            tr!(watch_name_taken, name)
        };
        widgets::label(ui, warning, Face::Small, Palette::of(ui).warning);
    }
    if let Some(changed) =
        picker::level(ui, &entry.spec).or(picker::parts(ui, &entry.spec, roster, true))
    {
        if changed.evaluator() != entry.spec.evaluator() {
            entry.fault = None;
        }
        entry.spec = changed;
    }
}
