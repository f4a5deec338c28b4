//! The card that offers a newcomer an opponent of their own strength.

use bevy_egui::egui::{DragValue, Ui};

use crate::ai::algorithms::casual::level::RATINGS;
use crate::ai::people::model::PEOPLE;
use crate::game::Seat;
use crate::gui::play_board::PlayBoard;
use crate::gui::shell::UserFiles;
use crate::gui::theme::{CONTROL, Face, GAP, Palette};
use crate::gui::widgets::{self, Button};
use crate::players::PlayerSpec;

/// Each has its name, its tooltip and its rating.
fn strengths() -> [(&'static str, &'static str, u16); 3] {
    [
        (tr!(play_strength_new), tr!(play_strength_new_tip), 400),
        (
            tr!(play_strength_casual),
            tr!(play_strength_casual_tip),
            1000,
        ),
        (tr!(play_strength_club), tr!(play_strength_club_tip), 1600),
    ]
}

pub struct Welcome {
    /// The rating that is being typed, and whether it is chess.com's.
    rating: u16,
    is_chess_com: bool,
}

impl Default for Welcome {
    fn default() -> Self {
        Self {
            rating: 1200,
            is_chess_com: false,
        }
    }
}

impl Welcome {
    /// Returns the rating that the user has just given themselves, on our scale.
    pub fn show(&mut self, ui: &mut Ui, board: &mut PlayBoard, files: &UserFiles) -> Option<u16> {
        let is_closed = widgets::closable_heading(ui, tr!(play_welcome_heading), "");
        let rating = widgets::card(ui, |ui| self.choices(ui));
        if is_closed || rating.is_some() {
            board.standing.start_at(rating, &files.store, &files.saver);
            ui.ctx().request_repaint();
        }
        if let Some((human, level)) = board
            .live
            .lone_human()
            .zip(rating.and(board.standing.suggestion(None)))
        {
            board
                .live
                .set_seat(!human, Seat::Ai(PlayerSpec::level(level)));
        }
        rating
    }

    fn choices(&mut self, ui: &mut Ui) -> Option<u16> {
        let text = tr!(play_welcome);
        widgets::label(ui, text, Face::Button, Palette::of(ui).text);
        let mut chosen = widgets::segmented(
            ui,
            0,
            &strengths().map(|(name, tip, rating)| (rating, name, tip)),
        );
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = GAP / 2.0;
            let number = ui.add_sized(
                [7.0 * GAP, CONTROL],
                DragValue::new(&mut self.rating).range(100..=3000).speed(5),
            );
            number
                .ctx
                .accesskit_node_builder(number.id, |node| node.set_label(tr!(play_site_rating)));
            number.on_hover_text(tr!(play_site_rating_tip));
            ui.allocate_ui([17.0 * GAP, CONTROL].into(), |ui| {
                let name = |&is_chess_com: &bool| {
                    if is_chess_com {
                        tr!(play_on_chess_com)
                    } else {
                        tr!(play_on_lichess)
                    }
                    .into()
                };
                widgets::choice(
                    ui,
                    &mut self.is_chess_com,
                    &[false, true],
                    name,
                    tr!(play_sites_tip),
                );
            });
            if Button::new(tr!(play_use_rating), tr!(play_use_rating_tip)).clicked(ui) {
                let rating = f32::from(self.rating);
                let ours = if self.is_chess_com {
                    PEOPLE.offsets.on_lichess(rating)
                } else {
                    rating
                };
                chosen = Some((ours.round() as u16).max(*RATINGS.start()));
            }
        });
        chosen
    }
}
