//! The explorer's panel.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{Commands, ResMut};
use bevy_egui::egui::{Id, Ui};

use super::{import_request, lines, save_request, table};
use crate::chess::{Color, Game, opening_names, rule_hints};
use crate::gui::panels::move_box;
use crate::gui::requests::StartCourse;
use crate::gui::screens::games::Games;
use crate::gui::shell::{FileDialog, Surface, UserOpenings};
use crate::gui::theme::{Face, GAP, Palette, is_roomy};
use crate::gui::widgets::{self, Button, Dropdown};
use crate::model::games::Group;
use crate::model::practice::Course;
use crate::players::annotation;
use crate::text::words;

#[derive(SystemParam)]
pub struct ExplorerPanel<'w, 's> {
    games: ResMut<'w, Games>,
    openings: ResMut<'w, UserOpenings>,
    file_dialog: ResMut<'w, FileDialog>,
    commands: Commands<'w, 's>,
}

pub fn show(surface: Surface, mut panel: ExplorerPanel) {
    widgets::side_panel(
        &mut surface.side_panel(),
        &mut panel,
        |ui, panel, bottom| panel.body(ui, bottom),
        |ui, panel| panel.footer(ui),
    );
}

fn note_rows(ui: &Ui) -> usize {
    if is_roomy(ui) { 4 } else { 2 }
}

impl ExplorerPanel<'_, '_> {
    fn body(&mut self, ui: &mut Ui, bottom: f32) {
        ui.add_space(2.0 * GAP);
        let [white, black] = Color::ALL.map(|side| tr!(games_as_side, side));
        let sides = [
            (Color::White, white.as_str(), tr!(openings_white_tip)),
            (Color::Black, black.as_str(), tr!(openings_black_tip)),
        ];
        if let Some(side) = widgets::segmented(ui, self.games.explorer.side, &sides) {
            self.games.explorer.side = side;
        }
        let game = self.games.explorer.game();
        self.position(ui, &game);
        let is_prepared = game.step_to(game.len()).is_some_and(|(before, mv)| {
            self.openings
                .of(self.games.explorer.side)
                .branch(before.board(), mv)
                .is_some()
        });
        let for_note = if is_prepared {
            (2 * note_rows(ui) + 2) as f32 * GAP
        } else {
            0.0
        };
        table::show(ui, &mut self.games, &mut self.openings, bottom - for_note);
        if is_prepared {
            self.note(ui, &game);
        }
    }

    fn position(&mut self, ui: &mut Ui, game: &Game) {
        let palette = Palette::of(ui);
        let name = &match opening_names::without_code(game) {
            Some(name) => words::opening(&name),
            None => tr!(openings_starting_position).into(),
        };
        widgets::ends(
            ui,
            (name, Face::Strong, palette.text),
            ("", Face::Small, palette.muted),
        )
        .on_hover_text(name);
        ui.add_space(-GAP / 2.0);
        let results = self.games.explorer.results;
        if results.games() == 0 {
            widgets::label(ui, tr!(openings_never_here), Face::Button, palette.muted);
            return;
        }
        let text = tr!(
            openings_score_here,
            score = results.score(),
            games = results.games()
        );
        if widgets::link(ui, &text, tr!(openings_list_games_tip)) {
            let group = Group::reaching(self.games.explorer.side, game);
            self.games.search.clear();
            self.games.list(Some(group));
        }
    }

    /// The comment on the last move.
    fn note(&mut self, ui: &mut Ui, game: &Game) {
        let side = self.games.explorer.side;
        let Some((before, mv)) = game.step_to(game.len()) else {
            return;
        };
        let comment = self
            .openings
            .of(side)
            .branch(before.board(), mv)
            .map_or("", |branch| &branch.comment)
            .to_owned();
        let id = Id::new(("note", side as u8, game.checksum()));
        let mut text = ui
            .data(|data| data.get_temp(id))
            .unwrap_or_else(|| annotation::prose(&comment));
        let hint = tr!(openings_note_hint, played = before.numbered(mv));
        let response = widgets::text_area(ui, &mut text, &hint, note_rows(ui));
        if response.changed() {
            self.openings.annotate(
                side,
                before.board(),
                mv,
                annotation::with_prose(&comment, &text),
            );
        }
        // The words are kept as they are typed, since a comment has no space at its end.
        if response.has_focus() {
            ui.data_mut(|data| data.insert_temp(id, text));
        } else {
            ui.data_mut(|data| data.remove::<String>(id));
        }
    }

    fn footer(&mut self, ui: &mut Ui) {
        let side = self.games.explorer.side;
        let game = self.games.explorer.game();
        if let Some(news) = &self.openings.news {
            let palette = Palette::of(ui);
            widgets::tinted_card(ui, palette.selection, |ui| {
                widgets::announce(&widgets::label(ui, news, Face::Small, palette.text))
            });
        }
        widgets::heading_with(ui, &tr!(openings_lines_heading, side), |ui| {
            if Button::new(tr!(common_undo), tr!(openings_undo_tip))
                .bare()
                .enabled(self.openings.can_undo(side))
                .clicked(ui)
            {
                self.openings.undo(side);
            }
        });
        if let Some(gap) = lines::standing(ui, &self.openings, side) {
            self.games.explorer.show(gap);
        }
        widgets::columns(ui, |[main, more]| {
            let repertoire = self.openings.of(side);
            match game.step_to(game.len()) {
                _ if game.mover() == side && repertoire.at(game.board()).is_empty() => {
                    _ = Button::new(tr!(openings_tick_above), tr!(openings_tick_above_tip))
                        .enabled(false)
                        .show(main);
                }
                Some((before, mv)) if game.mover() != side && !repertoire.reaches(&game) => {
                    let text = tr!(openings_add_move, played = before.numbered(mv));
                    if Button::new(&text, tr!(openings_add_move_tip))
                        .accented(true)
                        .clicked(main)
                    {
                        self.openings
                            .change(side, |repertoire| repertoire.add_line(&game));
                    }
                }
                _ => {
                    // A drill is made from the survey, which takes a moment to follow a change.
                    let has_lines = self.openings.surveys().is_some_and(|surveys| {
                        let survey = &surveys[side as usize];
                        std::ptr::eq(&*survey.repertoire, repertoire) && !survey.lines.is_empty()
                    });
                    let button =
                        Button::new(tr!(openings_drill), tr!(openings_drill_tip)).accented(true);
                    if button.enabled(has_lines).clicked(main) {
                        self.commands
                            .write_message(StartCourse(Course::Lines(Some(side))));
                    }
                }
            }
            Dropdown::new(tr!(openings_menu), tr!(openings_menu_tip))
                .show(more, |ui| self.menu(ui));
        });
        if let Some(text) = move_box::show(ui, &mut self.games.typed) {
            match rule_hints::read_typed(game.board(), &text) {
                Ok(mv) => self.games.explorer.play(mv),
                Err(reason) => self.openings.news = Some(reason),
            }
        }
    }

    fn menu(&mut self, ui: &mut Ui) {
        let side = self.games.explorer.side;
        if widgets::menu_item(
            ui,
            false,
            tr!(openings_add_habits),
            tr!(openings_add_habits_about),
        ) {
            let own = self
                .games
                .games
                .games
                .iter()
                .filter(|game| game.side == Some(side) && game.has_usual_start());
            self.openings
                .learn_from(side, |plies| own.map(move |game| game.first_plies(plies)));
        }
        if widgets::menu_item(
            ui,
            false,
            tr!(openings_add_file),
            tr!(openings_add_file_about),
        ) {
            self.file_dialog.open(import_request());
        }
        if !self.openings.of(side).is_empty()
            && widgets::menu_item(ui, false, tr!(openings_save), tr!(openings_save_about))
        {
            self.file_dialog.open(save_request());
        }
    }
}
