//! The problems that the user has yet to read, shown at the foot of the side panel, the newest first.

use std::time::{Duration, Instant};

use bevy::prelude::{
    App, Deref, DerefMut, IntoScheduleConfigs, Last, Local, MessageWriter, Res, ResMut, Resource,
    warn,
};
use bevy::window::RequestRedraw;
use bevy_egui::egui::{Align, Area, Id, Layout, Rect, Sense};

use super::{Alarm, Egui, Now, Panels, Pass, Surface};
use crate::gui::theme::{Face, Palette};
use crate::gui::widgets::{self, Button, Icon};
use crate::jobs::Problems;

const DOUBLE_CLICK: Duration = Duration::from_millis(500);

pub fn plugin(app: &mut App) {
    app.add_systems(Panels, show.in_set(Pass::Notices))
        .add_systems(Last, (report_crashes, log_new_ones).chain());
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct Notices(Problems);

fn show(
    mut surface: Surface,
    mut notices: ResMut<Notices>,
    egui: Res<Egui>,
    now: Res<Now>,
    alarm: Res<Alarm>,
    mut dismissed: Local<Option<(Rect, Instant)>>,
) {
    // The second half of a double click must not land on whatever takes the notice's place.
    dismissed.take_if(|(_, until)| *until <= now.0);
    if let Some((place, until)) = *dismissed
        && notices.all().is_empty()
    {
        let area = Area::new(Id::new("dismissed notice")).fixed_pos(place.min);
        area.show(&egui, |ui| {
            ui.allocate_exact_size(place.size(), Sense::CLICK)
        });
        alarm.wake_in(Some(until - now.0));
    }
    let mut earlier = notices.all();
    let Some(notice) = earlier.pop() else {
        return;
    };

    let earlier = earlier.len();
    surface.under_side_panel("notice", |ui| {
        let palette = Palette::of(ui);
        widgets::floating_card(ui, palette.warning_card, |ui| {
            ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                let close = Button::icon(Icon::Close, tr!(window_dismiss)).show(ui);
                if close.clicked() {
                    *dismissed = Some((close.rect, now.0 + DOUBLE_CLICK));
                    notices.dismiss_newest();
                }
                ui.vertical(|ui| {
                    widgets::announce(&widgets::label(ui, notice, Face::Small, palette.warning));
                    if earlier > 0 {
                        widgets::muted(ui, tr!(window_more_notices, earlier));
                    }
                });
            });
        });
    });
}

fn report_crashes(alarm: Res<Alarm>, mut notices: ResMut<Notices>) {
    alarm.waker().report_crashes(&mut notices);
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
        *logged = notices.all();
        // A panel may have added one after the notices were drawn.
        redraw.write(RequestRedraw);
    }
}
