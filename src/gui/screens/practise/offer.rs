//! The line above Play's board that offers First steps to a new profile.

use bevy::prelude::{NextState, Res, ResMut};
use bevy_egui::egui::{Align, Layout as Flow, UiBuilder};

use super::{PracticeScreen, SCREEN};
use crate::gui::panels::name_bars;
use crate::gui::shell::{Screen, Surface, UserFiles, UserGame};
use crate::gui::theme::GAP;
use crate::gui::widgets::{Button, Icon};
use crate::model::practice::Course;

pub fn show(
    surface: Surface,
    mut practise: ResMut<PracticeScreen>,
    user_game: Res<UserGame>,

    files: Res<UserFiles>,
    mut screen: ResMut<NextState<Screen>>,
) {
    if !practise.offers_first_steps || !user_game.has_room_above {
        return;
    }
    let mut window = surface.window("offer");
    let Some(room) = name_bars::room_above(window.ctx()) else {
        return;
    };
    let ui = &mut window.new_child(
        UiBuilder::new()
            .max_rect(room)
            .layout(Flow::right_to_left(Align::Center)),
    );
    ui.spacing_mut().item_spacing.x = GAP / 2.0;
    let is_declined = Button::icon(Icon::Close, tr!(practise_decline_offer)).clicked(ui);
    let is_taken = Button::new(tr!(practise_offer), tr!(practise_offer_tip))
        .bare()
        .accented(true)
        .clicked(ui);
    if is_declined || is_taken {
        practise.answer_offer(&files.saver);
    }
    if is_taken {
        practise.begin(Course::Lessons, None);
        screen.set(SCREEN);
    }
}
