//! Leaving the game on the board for another. A rated game is lost by that, so the user is asked first.

use bevy::prelude::*;

use super::{Play, SCREEN};
use crate::gui::play_board::PlayBoard;
use crate::gui::shell::{Alarm, Egui, Panels, Pass, Step};
use crate::gui::theme::{Face, GAP, Palette};
use crate::gui::widgets::{self, Button};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, leave_once_over.in_set(Step::Input))
        .add_systems(Panels, ask.in_set(Pass::Dialogs).run_if(in_state(SCREEN)));
}

pub struct Leaving {
    next: Box<dyn FnOnce(&mut PlayBoard) + Send + Sync>,
    is_agreed: bool,
    has_been_counted: bool,
}

impl Play {
    /// Every new game on this board comes by way of this.
    pub(super) fn leave_for(&mut self, next: impl FnOnce(&mut PlayBoard) + Send + Sync + 'static) {
        if self.live.is_rating_at_stake() {
            self.leaving = Some(Leaving {
                next: Box::new(next),
                is_agreed: false,
                has_been_counted: false,
            });
        } else {
            next(&mut self.board);
        }
    }
}

/// The resigned game stays for one whole frame, in which it is rated and filed.
fn leave_once_over(mut play: ResMut<Play>, alarm: Res<Alarm>) {
    if let Some(leaving) = play.leaving.take_if(|leaving| leaving.has_been_counted) {
        (leaving.next)(&mut play.board);
    } else if let Some(leaving) = &mut play.leaving
        && leaving.is_agreed
    {
        leaving.has_been_counted = true;
        alarm.waker().wake();
    }
}

fn ask(egui: Res<Egui>, mut play: ResMut<Play>) {
    let Play { board, leaving, .. } = &mut *play;
    let Some(Leaving {
        is_agreed: is_agreed @ false,
        ..
    }) = leaving
    else {
        return;
    };
    let modal = widgets::dialog(&egui, "leave rated game", 46.0 * GAP, |ui| {
        let palette = Palette::of(ui);
        widgets::label(ui, tr!(play_leave_title), Face::Title, palette.text);
        let text = tr!(play_leave_warning);
        widgets::announce(&widgets::label(ui, text, Face::Button, palette.text));
        ui.add_space(GAP);
        let mut stays = false;
        widgets::columns(ui, |[leave, stay]| {
            *is_agreed = Button::new(tr!(play_resign_and_leave), tr!(play_resign_and_leave_tip))
                .clicked(leave);
            stays = Button::new(tr!(play_keep_playing), tr!(play_stay_tip))
                .accented(true)
                .clicked(stay);
        });
        stays
    });
    if *is_agreed {
        board.live.resign();
        egui.request_repaint();
    } else if modal.inner || modal.should_close() || !board.live.is_rating_at_stake() {
        *leaving = None;
    }
}
