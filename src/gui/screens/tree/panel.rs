//! The panel beside the tree: what happened at the selected node, and how other algorithms compare.

use bevy_egui::egui::Ui;

use super::TreeView;
use crate::ai::search::tree::Tree;
use crate::chess::notation;
use crate::gui::panels::{comparison, visit_phases};
use crate::gui::theme::{Face, GAP, Palette};
use crate::gui::widgets;
use crate::model::tree::recording::Recording;
use crate::text::words;

impl TreeView {
    /// Draws the panel below the board, from `top`.
    pub fn panel(&mut self, ui: &mut Ui, top: f32) {
        ui.add_space(top - ui.cursor().top() + GAP / 2.0);
        let body = |ui: &mut Ui, view: &mut Self, _| {
            if let Ok(recording) = &view.recording {
                view.about_selection(ui, recording);
            }
        };
        widgets::side_panel(ui, self, body, |ui, view| view.other_searches(ui));
    }

    fn about_selection(&self, ui: &mut Ui, recording: &Recording) {
        let palette = Palette::of(ui);
        let tree = &recording.tree;
        let id = self.selected;
        let note = if id == self.noted {
            self.note.clone()
        } else {
            None
        };
        for warning in note
            .into_iter()
            .chain(recording.report.fault.as_deref().map(words::sentence))
        {
            widgets::tinted_card(ui, palette.warning_card, |ui| {
                widgets::label(ui, warning, Face::Small, palette.text)
            });
        }
        if id == Tree::ROOT && self.next_step.is_none() {
            visit_phases::show(ui, &recording.game, tree.last_visit.as_ref());
        }
        let (title, story) = recording.story(id, self.step);
        widgets::heading(ui, title);
        widgets::label(ui, story, Face::Button, palette.text);
        if id != Tree::ROOT && self.style.as_ref().is_some_and(|style| style.shows_window) {
            let window = recording.window(id);
            let own = recording.chooser(0);
            let other = recording.chooser(1);
            let name = (tr!(tree_window_name), Face::Small, palette.muted);
            widgets::ends(ui, name, (&window, Face::Button, palette.text)).on_hover_text(tr!(
                tree_window_tip,
                own,
                other
            ));
        }
        if !tree.pruned(id).is_empty() && tree.left_at(id) <= self.step {
            let game = recording.game_at(id);
            let moves: Vec<String> = tree
                .pruned(id)
                .iter()
                .map(|&mv| notation::san(game.board(), mv))
                .collect();
            widgets::label(
                ui,
                tr!(tree_never_tried, moves = moves.join(" ")),
                Face::Tiny,
                palette.muted,
            );
        }
        if tree.cut_short {
            widgets::label(
                ui,
                tr!(tree_cut_short, count = tree.descendants(Tree::ROOT)),
                Face::Small,
                palette.warning,
            );
        }
    }

    fn other_searches(&mut self, ui: &mut Ui) {
        let (Ok(recording), Some(style)) = (&self.recording, &self.style) else {
            return;
        };
        let board = recording.game.board();
        let own = &recording.report;
        let rivals = &self.comparison.rivals;
        let mut summary = tr!(
            tree_chose,
            best = notation::san(board, own.best),
            count = own.nodes
        );
        if let Some(played) = self.search.played.filter(|&played| played != own.best) {
            summary.push(' ');
            summary += &tr!(tree_played_in_game, played = notation::san(board, played));
        }
        if own.fault.is_none() {
            widgets::label(ui, summary, Face::Small, Palette::of(ui).text);
        }
        if !rivals.is_empty() {
            let agree = rivals
                .iter()
                .flat_map(|rival| &rival.report)
                .all(|(report, is_final)| !is_final || report.best == own.best);
            widgets::heading(
                ui,
                if agree {
                    tr!(tree_same_move)
                } else {
                    tr!(tree_other_searches)
                },
            );
        }
        if let Some(note) = style.note {
            widgets::label(ui, note, Face::Tiny, Palette::of(ui).muted);
        }
        if let Some(rival) = comparison::show(ui, rivals, &self.search.game, &self.search.player) {
            self.change_player(rival);
        }
    }
}
