//! The problems that the user has yet to read, shown one at a time above the side panel.

use bevy::prelude::{
    App, Deref, DerefMut, IntoScheduleConfigs, Last, Local, MessageWriter, Res, ResMut, Resource,
    warn,
};
use bevy::window::RequestRedraw;
use bevy_egui::egui::{Align, Frame, Layout, Margin};

use super::{Panels, Pass, Surface, has_tabs};
use crate::gui::theme::{Face, GAP, PANEL_MARGIN, Palette};
use crate::gui::widgets::{self, Button, Icon};
use crate::session::problems::Problems;

pub fn plugin(app: &mut App) {
    app.add_systems(Panels, show.run_if(has_tabs).in_set(Pass::Notices))
        .add_systems(Last, log_new_ones);
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct Notices(Problems);

fn show(mut surface: Surface, mut notices: ResMut<Notices>) {
    let Some(notice) = notices.all().first().cloned() else {
        return;
    };
    surface.above_side_panel(|ui| {
        let palette = Palette::of(ui);
        Frame::new()
            .inner_margin(Margin::symmetric(PANEL_MARGIN, GAP as i8))
            .show(ui, |ui| {
                widgets::tinted_card(ui, palette.warning_card, |ui| {
                    ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                        if Button::icon(Icon::Close, "Dismiss").clicked(ui) {
                            notices.dismiss_oldest();
                        }
                        ui.vertical(|ui| widgets::label(ui, notice, Face::Small, palette.warning));
                    });
                });
            });
    });
}

fn log_new_ones(
    notices: Res<Notices>,
    mut logged: Local<Vec<String>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if notices.all() != *logged {
        for notice in notices
            .all()
            .iter()
            .filter(|notice| !logged.contains(notice))
        {
            warn!("{notice}");
        }
        *logged = notices.all().into();
        // A panel may have added one after the notices were drawn.
        redraw.write(RequestRedraw);
    }
}
