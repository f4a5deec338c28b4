//! Saying what to do when the window cannot open. Bevy and winit panic in that case, so the advice goes by how
//! far the launch had got.

use std::io::{self, IsTerminal};
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Mutex, MutexGuard, PoisonError};

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;

use crate::jobs::panic_message;
use crate::text::words;

#[derive(Clone, Copy, PartialEq)]
pub enum LaunchStage {
    Display,
    Graphics,
    FirstFrame,
    Running,
    DeviceLost,
}

struct Progress {
    stage: LaunchStage,
    first_panic: Option<String>,
}

fn progress() -> MutexGuard<'static, Progress> {
    static PROGRESS: Mutex<Progress> = Mutex::new(Progress {
        stage: LaunchStage::Display,
        first_panic: None,
    });
    PROGRESS.lock().unwrap_or_else(PoisonError::into_inner)
}

impl LaunchStage {
    pub fn begin(self) {
        progress().stage = self;
    }

    fn advice(self, cause: &str) -> String {
        let is_linux = cfg!(target_os = "linux");
        let has_display = super::wayland::is_in_use() || std::env::var_os("DISPLAY").is_some();
        match self {
            Self::Display if is_linux && !has_display => tr!(launch_no_display).into(),
            Self::Display if is_linux => tr!(launch_display_failed, cause),
            Self::Graphics if is_linux => tr!(launch_no_driver_on_linux).into(),
            Self::Graphics => tr!(launch_no_driver).into(),
            Self::Display | Self::FirstFrame => tr!(launch_failed, cause),
            Self::DeviceLost => tr!(launch_driver_stopped).into(),
            Self::Running => tr!(launch_closed_after_error).into(),
        }
    }
}

pub fn plugin(app: &mut App) {
    let is_up = |frames: Res<FrameCount>| frames.0 == 2;
    app.add_systems(Last, (|| LaunchStage::Running.begin()).run_if(is_up));
}

/// Runs the app, and turns a panic on its way up into advice.
pub fn explaining_failure(run: impl FnOnce() -> AppExit) -> Result<(), String> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        // This is logged as a warning because an error would be printed on the terminal as well.
        warn!("{info}");
        let mut progress = progress();
        if progress.stage == LaunchStage::Running {
            usual_hook(info);
        } else if progress.first_panic.is_none() {
            let words: Vec<_> = panic_message(info.payload()).split_whitespace().collect();
            progress.first_panic = Some(words.join(" "));
        }
    }));
    if let Ok(AppExit::Success) = panic::catch_unwind(AssertUnwindSafe(run)) {
        return Ok(());
    }
    let Progress { stage, first_panic } = &*progress();
    Err(stage.advice(first_panic.as_deref().unwrap_or(tr!(launch_see_log))))
}

/// Shows a failure in the system's message box, unless there is a terminal to read it on.
pub fn announce(failure: &str) {
    if !io::stderr().is_terminal() {
        rfd::MessageDialog::new()
            .set_level(rfd::MessageLevel::Error)
            .set_title("Paper Machine")
            .set_description(words::capitalised(failure))
            .show();
    }
}
