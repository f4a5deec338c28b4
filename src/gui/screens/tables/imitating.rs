//! Anyone's tables: the menu that fits them, its progress, and the slider among the levels' own.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::TablesScreen;
use crate::ai::eval::EvalChoice;
use crate::ai::train::imitation::Imitation;
use crate::gui::panels::picker;
use crate::gui::shell::{Notices, Roster, UserFiles};
use crate::gui::theme::{GAP, MENU_WIDTH, ROW};
use crate::gui::widgets::{self, Button};
use crate::jobs::Waker;
use crate::model::tables::imitating::{self, Imitated, ImitationNews, QUICK_GAMES};
use crate::players::PlayerSpec;
use crate::store::Store;
use crate::text::words;

pub fn finish(
    mut screen: ResMut<TablesScreen>,
    files: Res<UserFiles>,
    mut notices: ResMut<Notices>,
) {
    if let Some(Ok(ImitationNews::Done(found))) = screen.imitating.take()
        && let Some(imitation) = notices.check(*found, tr!(tables_fit_advice))
    {
        let name = screen.imitating.question().map(Imitated::set_name);
        screen.adopt(imitation.tables.clone(), name.as_deref(), &files.store);
        screen.fit = Some(imitation);
    }
}

impl TablesScreen {
    pub(super) fn imitation_menu(
        &mut self,
        ui: &mut Ui,
        user: &str,
        roster: &mut Roster,
        store: &Store,
        waker: &Waker,
    ) {
        let button = Button::new(tr!(tables_fit_menu), tr!(tables_fit_menu_tip));
        let button = button
            .bare()
            .accented(true)
            .enabled(!self.imitating.is_running())
            .show(ui);
        widgets::menu(&button, MENU_WIDTH, |ui| {
            let mut chosen = None;
            if widgets::menu_item(ui, false, tr!(tables_fit_own), tr!(tables_fit_own_about)) {
                chosen = Some(Imitated::User(user.into()));
            }
            if widgets::menu_item(
                ui,
                false,
                tr!(tables_fit_levels),
                tr!(tables_fit_levels_about),
            ) {
                self.choose(EvalChoice::level(800), store);
            }
            widgets::heading(ui, tr!(tables_fit_quick_games));
            let level = self.editor.source.as_level().map(PlayerSpec::level);
            if let Some(imitated) =
                chosen.or(picker::named_items(ui, level.as_ref(), roster).map(Imitated::Player))
            {
                self.imitating = imitating::start(imitated, store.clone(), waker);
            }
        });
    }

    /// Draws the fit that is going on or has just been made, and a slider for each set that is a level's.
    pub(super) fn imitation_cards(&mut self, ui: &mut Ui, store: &Store) {
        if self.imitating.is_running() {
            widgets::card(ui, |ui| {
                let Some(Imitated::Player(player)) = self.imitating.question() else {
                    widgets::muted(ui, tr!(tables_fit_reading));
                    return;
                };
                let games = match self.imitating.answer() {
                    Some(ImitationNews::Games(games)) => *games,
                    _ => 0,
                };
                widgets::muted(
                    ui,
                    tr!(
                        tables_fit_progress,
                        player = words::player(&player.name()),
                        played = games,
                        all = QUICK_GAMES
                    ),
                );
                widgets::progress_bar(ui, games as f32 / QUICK_GAMES as f32);
                if Button::new(tr!(tables_fit_enough), tr!(tables_fit_enough_tip))
                    .bare()
                    .accented(true)
                    .clicked(ui)
                {
                    self.imitating.hurry();
                }
            });
        } else if let Some(fit) = &self.fit {
            widgets::muted(ui, format!("{} {}", fit.summary(), Imitation::scale()));
        }
        let is_comparing = self.rival.is_some();
        let slider = |ui: &mut Ui, name: &str, rating: Option<u16>| {
            let level = PlayerSpec::level(rating?);
            let row = ui.horizontal_top(|ui| {
                if is_comparing {
                    ui.add_sized([8.0 * GAP, ROW], |ui: &mut Ui| widgets::muted(ui, name));
                }
                ui.vertical(|ui| picker::level(ui, &level)).inner
            });
            row.inner?.as_level().map(EvalChoice::level)
        };
        if let Some(level) = slider(ui, tr!(tables_fit_this_set), self.editor.source.as_level()) {
            self.choose(level, store);
        }
        if let Some(level) = slider(
            ui,
            tr!(tables_fit_other_set),
            self.rival.as_ref().and_then(EvalChoice::as_level),
        ) {
            self.rival = Some(level);
        }
    }
}
