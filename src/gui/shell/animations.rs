//! The animations that are being drawn in the background, each of which is saved when it is ready.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, Resource, Update};

use super::{Notices, Panels, Pass, Step, Surface, UserFiles};
use crate::gui::theme::GAP;
use crate::gui::widgets::{self, Button, Icon};
use crate::jobs::Pending;
use crate::picture::animation::Drawing;
use crate::store::{FileKind, Output};
use crate::text::words::{self, quoted};

/// Progress takes room from the side panel, so it is shown only for work that lasts longer than this.
const QUICK: Duration = Duration::from_secs(1);

pub fn plugin(app: &mut App) {
    app.init_resource::<Animations>()
        .add_systems(Update, save_finished.in_set(Step::Advance))
        .add_systems(Panels, show_progress.in_set(Pass::Notices));
}

#[derive(Resource, Default)]
pub struct Animations(Vec<Animation>);

struct Animation {
    path: PathBuf,
    job: Pending<Drawing>,
    begun: Instant,
}

impl Animations {
    pub fn start(
        &mut self,
        path: PathBuf,
        notices: &mut Notices,
        draw: impl FnOnce() -> Pending<Drawing>,
    ) {
        match path
            .extension()
            .is_some_and(|end| end.eq_ignore_ascii_case("gif"))
        {
            true => self.0.push(Animation {
                path,
                job: draw(),
                begun: Instant::now(),
            }),
            false => notices.add(
                tr!(picture_not_gif, path = quoted(&path)),
                tr!(picture_choose_another),
            ),
        }
    }

    pub fn is_drawing(&self) -> bool {
        !self.0.is_empty()
    }
}

fn show_progress(mut surface: Surface, mut animations: ResMut<Animations>) {
    let Some(Animation { job, begun, .. }) = animations.0.first() else {
        return;
    };
    if begun.elapsed() < QUICK {
        return;
    }
    let share = match job.answer() {
        Some(&Drawing::Begun(share)) => share,
        _ => 0.0,
    };
    let mut stops = false;
    surface.under_side_panel("animation", |ui| {
        ui.add_space(GAP);
        widgets::muted(
            ui,
            tr!(picture_gif_progress, share = words::percentage(share)),
        );
        stops = Button::icon(Icon::Close, tr!(picture_stop_gif)).clicked(ui);
    });
    if stops {
        animations.0.remove(0);
    }
}

fn save_finished(mut animations: ResMut<Animations>, files: Res<UserFiles>) {
    animations.0.retain_mut(|Animation { path, job, .. }| {
        if let Some(Ok(Drawing::Done(gif))) = job.take() {
            let path = path.clone();
            files.saver.save(tr!(picture_choose_another), move || {
                let gif = gif?;
                Output::new(&path, FileKind::Picture)
                    .and_then(|output| output.write(gif))
                    .map_err(|error| error.to_string())
            });
        }
        job.is_running()
    });
}
