//! The panel of the game on the board: the graph, a page of words, and the moves.

use bevy_egui::egui::{Align, Layout, ScrollArea, Ui};

use super::panel::WatchPanel;
use super::{Watch, feed, graph, post_mortem, traffic};
use crate::chess::Color;
use crate::gui::panels::{lessons, move_list, result};
use crate::gui::requests::OpenTree;
use crate::gui::theme::{Face, GAP, ROW, is_roomy};
use crate::gui::widgets::{self, Button, Icon};
use crate::model::watch::Broadcast;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Page {
    /// The commentary while the game goes on, and the reason for a loss at its end.
    #[default]
    Following,
    Commentary,
    /// Why the move on the board was played.
    Why,
    Loss,
    Traffic,
}

impl Watch {
    /// The page that is on show, which is never [`Page::Following`].
    pub(super) fn shown_page(&self) -> Page {
        let Some(broadcast) = self.broadcast() else {
            return Page::Commentary;
        };
        match self.page {
            Page::Following if has_loss(broadcast) && !broadcast.live.is_viewing_past() => {
                Page::Loss
            }
            Page::Why if !broadcast.live.is_running() => Page::Why,
            Page::Loss if has_loss(broadcast) => Page::Loss,
            Page::Traffic if has_traffic(broadcast) => Page::Traffic,
            _ => Page::Commentary,
        }
    }
}

fn has_loss(broadcast: &Broadcast) -> bool {
    (broadcast.post_mortem.is_some() || broadcast.is_examining())
        && broadcast.reached == broadcast.live.game().len()
}

fn has_traffic(broadcast: &Broadcast) -> bool {
    let is_engine = |side| {
        broadcast
            .live
            .player(side)
            .ai()
            .is_some_and(|player| player.built_in().is_none())
    };
    broadcast.transcript.is_some() && Color::ALL.into_iter().any(is_engine)
}

impl WatchPanel<'_, '_> {
    pub(super) fn game(&mut self, ui: &mut Ui, bottom: f32) {
        let page = self.watch.shown_page();
        // In a short window the graph gives way to a page that needs its room.
        let has_graph = is_roomy(ui) || matches!(page, Page::Commentary | Page::Traffic);
        widgets::heading_with(
            ui,
            if has_graph {
                tr!(watch_who_is_winning)
            } else {
                tr!(watch_the_game)
            },
            |ui| {
                self.close_button(ui);
                if self.watch.shown_exhibition().is_some() {
                    self.bare_mode_menu(ui);
                }
            },
        );
        let first = self.watch.first_side();
        let Some(broadcast) = self.watch.broadcast_mut() else {
            return;
        };
        if has_graph {
            let height = if is_roomy(ui) { 19.0 * GAP } else { 14.0 * GAP };
            if let Some(ply) = graph::show(ui, broadcast, first, height) {
                broadcast.live.view(ply);
            }
        }
        result::fault(ui, &mut broadcast.live);
        self.page_links(ui, page);
        let rows = if is_roomy(ui) { 4.0 } else { 3.0 };
        self.page(ui, page, bottom - (1.0 + rows) * ROW - 4.0 * GAP);
        if let Some((live, review)) = self.watch.broadcast_mut().map(Broadcast::live_and_review)
            && move_list::show_mistakes(ui, live, review, bottom)
            && page != Page::Traffic
        {
            self.watch.page = Page::Why;
        }
    }

    fn close_button(&mut self, ui: &mut Ui) {
        // Closing an event would stop it, which has a button of its own.
        let is_running = self
            .watch
            .runner()
            .is_some_and(|runner| runner.is_running());
        if !is_running && Button::icon(Icon::Close, tr!(common_close)).clicked(ui) {
            match self.watch.mode.slot() {
                Some(slot) => self.watch.runners[slot] = None,
                None => self.watch.exhibition = None,
            }
        }
    }

    /// A link to each page.
    fn page_links(&mut self, ui: &mut Ui, shown: Page) {
        let Some(broadcast) = self.watch.broadcast_mut() else {
            return;
        };
        let pages = [
            (
                Page::Traffic,
                "UCI",
                tr!(watch_uci_tip),
                has_traffic(broadcast),
            ),
            (
                Page::Loss,
                tr!(watch_why_it_lost),
                tr!(watch_why_it_lost_tip),
                has_loss(broadcast),
            ),
            (
                Page::Why,
                tr!(watch_why_this_move),
                tr!(watch_why_this_move_tip),
                true,
            ),
            (
                Page::Commentary,
                tr!(watch_commentary),
                tr!(watch_commentary_tip),
                true,
            ),
        ];
        let mut chosen = None;
        widgets::heading_with(ui, "", |ui| {
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.spacing_mut().item_spacing.x = 0.0;
                for (page, name, tip, is_offered) in pages.into_iter().rev() {
                    if is_offered
                        && Button::new(name, tip)
                            .bare()
                            .accented(page == shown)
                            .clicked(ui)
                    {
                        chosen = Some(page);
                    }
                }
            });
        });
        if chosen == Some(Page::Why) {
            broadcast.live.set_paused(true);
        }
        if chosen.is_some() {
            broadcast.demonstration = None;
        }
        self.watch.page = chosen.unwrap_or(self.watch.page);
    }

    fn page(&mut self, ui: &mut Ui, page: Page, bottom: f32) {
        let watch = &mut *self.watch;
        let mut why = std::mem::take(&mut watch.why);
        let lessons = watch
            .shown_exhibition()
            .map(|exhibition| exhibition.post_game.lessons.clone())
            .unwrap_or_default();
        let mut tree = None;
        let mut wants_pin = false;
        if let Some(broadcast) = watch.broadcast_mut() {
            _ = lessons::show(ui, &lessons);
            let height = (bottom - ui.cursor().top()).max(3.0 * ROW);
            let area = ScrollArea::vertical()
                .id_salt(page as u8)
                .auto_shrink(false)
                .max_height(height)
                .min_scrolled_height(height);
            ui.spacing_mut().scroll.floating_allocated_width = GAP;
            match (page, &broadcast.transcript) {
                (Page::Why, _) => {
                    tree = area
                        .show(ui, |ui| why.show(ui, &broadcast.live, &self.view))
                        .inner
                }
                (Page::Loss, _) => {
                    tree = area.show(ui, |ui| post_mortem::show(ui, broadcast)).inner
                }
                (Page::Traffic, Some(transcript)) => traffic::show(ui, transcript, bottom),
                _ => {
                    if let Some(ply) = feed::show(ui, broadcast, Face::Button, bottom) {
                        broadcast.live.view(ply);
                        broadcast.live.set_paused(true);
                    }
                }
            }
            wants_pin = broadcast.demonstration.is_some();
        }
        if wants_pin {
            watch.page = Page::Loss;
        }
        if wants_pin || tree.is_some() {
            watch.pin();
        }
        self.trees.write_batch(tree.map(OpenTree));
        watch.why = why;
    }
}
