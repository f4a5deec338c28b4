//! Beside the tree: what happened at the selected node, and the same search done other ways.

use bevy_egui::egui::Ui;

use super::TreeView;
use super::recording::{Recording, brief};
use crate::chess::notation;
use crate::gui::layout::Layout;
use crate::gui::theme::{Face, GAP, Palette};
use crate::gui::widgets::{self, Button};
use crate::ai::search::tree::Tree;
use crate::ai::search::{Knob, MINIMAX};
use crate::text::words;

/// Deeper than this, minimax would keep the user waiting.
const DEEPEST_OFFERED: u8 = 5;

impl TreeView {
    /// For the top bar.
    pub fn title(&self) -> String {
        let side = self
            .recording
            .as_ref()
            .map_or("", |recording| recording.chooser(0));
        let view = if side.is_empty() {
            String::new()
        } else {
            format!(". Scores are from {side}’s view.")
        };
        words::capitalised(&self.player.technical_name()) + &view
    }

    pub fn panel(&mut self, ui: &mut Ui, layout: &Layout) {
        ui.add_space(Self::board_rect(layout).bottom() - ui.cursor().top() + GAP / 2.0);
        let body = |ui: &mut Ui, view: &mut Self, _| {
            if let Ok(recording) = &view.recording {
                view.about_selection(ui, recording);
            }
        };
        widgets::side_panel(ui, self, body, |ui, view| view.other_searches(ui));
    }

    fn about_selection(&self, ui: &mut Ui, recording: &Recording) {
        let (palette, tree, id) = (Palette::of(ui), &recording.tree, self.selected);
        let (title, story) = recording.story(id, self.step);
        widgets::heading(ui, title);
        widgets::label(ui, story, Face::Button, palette.text);
        if id != Tree::ROOT
            && *self.player.algorithm != MINIMAX
            && (self.player.settings.depth > 1 || self.player.is_selective())
        {
            let [alpha, beta] = tree.window(id);
            let window = format!(
                "α {}  to  β {}",
                alpha.map_or("−∞".into(), brief),
                beta.map_or("+∞".into(), brief)
            );
            let (own, other) = (recording.chooser(0), recording.chooser(1));
            widgets::ends(ui, ("Window on arrival", Face::Small, palette.muted), (&window, Face::Button, palette.text)).on_hover_text(format!(
                "{own} is already sure of α, and {other} can already hold it to β, so only a score between them matters. \
                 α is a hundredth lower for a move that would win a tie."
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
                format!("Never tried: {}", moves.join(" ")),
                Face::Tiny,
                palette.muted,
            );
        }
        if tree.cut_short {
            let kept = words::counted(tree.descendants(Tree::ROOT).into(), "position");
            widgets::label(
                ui,
                format!(
                    "The recording was cut short at {kept}. Later branches keep their scores, but not their depths."
                ),
                Face::Small,
                palette.warning,
            );
        }
    }

    fn other_searches(&mut self, ui: &mut Ui) {
        if self.player.is_selective() {
            let note = "This is the last and deepest pass, searched afresh. In the game it may also have had its earlier moves’ findings, and so have taken another road.";
            widgets::label(ui, note, Face::Tiny, Palette::of(ui).muted);
            return;
        }
        let mut wanted = None;
        widgets::heading_with(ui, "POSITIONS FOR THE SAME MOVE", |ui| {
            let depth = self.player.settings.depth;
            let button = Button::new(
                &format!("Depth {depth}"),
                "Search this position to another depth",
            )
            .bare()
            .enabled(self.player.has(Knob::Depth))
            .show(ui);
            widgets::menu(&button, 12.0 * GAP, |ui| {
                for offered in 1..=DEEPEST_OFFERED {
                    if widgets::menu_item(ui, offered == depth, &format!("Depth {offered}"), "") {
                        wanted.insert(self.player.clone()).settings.depth = offered;
                    }
                }
            });
        });
        if self.player.settings.quiesce {
            widgets::label(
                ui,
                "These three do not follow captures past their depth.",
                Face::Tiny,
                Palette::of(ui).muted,
            );
        }
        if let Some(player) = self
            .comparison
            .show(ui, &self.game, &self.player)
            .or(wanted)
        {
            self.search_again(player);
        }
    }
}
