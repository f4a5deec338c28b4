//! The animations that are being drawn in the background, each of which is saved when it is ready.

use std::path::PathBuf;

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, Resource, Update};

use super::{Notices, Step, UserFiles};
use crate::jobs::Pending;
use crate::picture::animation::Gif;
use crate::store::{FileKind, Output};
use crate::text::words::quoted;

const ADVICE: &str = "Choose another name or place.";

pub fn plugin(app: &mut App) {
    app.init_resource::<Animations>()
        .add_systems(Update, save_finished.in_set(Step::Advance));
}

#[derive(Resource, Default)]
pub struct Animations(Vec<(PathBuf, Pending<Gif>)>);

impl Animations {
    pub fn start(
        &mut self,
        path: PathBuf,
        notices: &mut Notices,
        draw: impl FnOnce() -> Pending<Gif>,
    ) {
        match path
            .extension()
            .is_some_and(|end| end.eq_ignore_ascii_case("gif"))
        {
            true => self.0.push((path, draw())),
            false => notices.add(format!("{} must end in .gif", quoted(&path)), ADVICE),
        }
    }

    pub fn news(&self) -> Option<&'static str> {
        (!self.0.is_empty()).then_some("Drawing the animation…")
    }
}

fn save_finished(mut animations: ResMut<Animations>, files: Res<UserFiles>) {
    animations.0.retain_mut(|(path, job)| {
        if let Some((gif, path)) = job.take_result().map(|gif| (gif, path.clone())) {
            files.saver.save(ADVICE, move || {
                let gif = gif?;
                Output::new(&path, FileKind::Picture)
                    .and_then(|output| output.write(gif))
                    .map_err(|error| error.to_string())
            });
        }
        job.is_running()
    });
}
