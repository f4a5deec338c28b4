//! What the learners learned from a finished game: a card, and a heatmap of the change to one table.

use bevy_egui::egui::Ui;

use crate::ai::eval::Heatmap;
use crate::chess::Square;
use crate::game::LiveGame;
use crate::gui::board::BoardView;
use crate::gui::theme::{Face, Palette};
use crate::gui::widgets;
use crate::picture::heat_layer::{HeatLayer, Unit};
use crate::players::learner::Change;

/// The map is shown only on the game's last position.
fn map<'a>(lessons: &'a [Change], live: &LiveGame) -> Option<&'a Heatmap> {
    let map = &lessons.first()?.map;
    (!map.is_blank() && live.outcome().is_some() && !live.is_viewing_past()).then_some(map)
}

/// Puts the change on the board. The map has its own scale, since one game changes a table very little.
pub fn apply_to(view: BoardView, lessons: &[Change], live: &LiveGame) -> BoardView {
    let Some(map) = map(lessons, live) else {
        return view;
    };
    let largest = Square::ALL
        .into_iter()
        .filter_map(|square| map.at(square))
        .map(i32::abs)
        .max();
    let heat = HeatLayer {
        scale: largest.unwrap_or(1),
        covers_board: true,
        labels_all: false,
        unit: Unit::Entries,
        ..HeatLayer::new(|square| map.at(square))
    };
    let board = live.viewed_position().board();
    let heat = heat.unlabelled_on(board.occupied() - board.colored_pieces(map.color, map.piece));
    BoardView {
        heat: Some(heat),
        ..view
    }
}

pub fn caption(lessons: &[Change], live: &LiveGame) -> Option<String> {
    let map = map(lessons, live)?;
    Some(tr!(
        practise_learner_map,
        side = map.color,
        piece = map.piece
    ))
}

/// Returns whether there were any lessons to show.
pub fn show(ui: &mut Ui, lessons: &[Change]) -> bool {
    if !lessons.is_empty() {
        widgets::heading(ui, tr!(practise_learner_heading));
        widgets::card(ui, |ui| {
            for lesson in lessons {
                widgets::label(
                    ui,
                    lesson.sentence.to_string(),
                    Face::Button,
                    Palette::of(ui).text,
                );
            }
        });
    }
    !lessons.is_empty()
}
