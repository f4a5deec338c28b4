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
        const GO_ON: &str = "Start Paper Machine again to go on from the last move that was saved";
        let is_linux = cfg!(target_os = "linux");
        let has_display = super::wayland::is_in_use() || std::env::var_os("DISPLAY").is_some();
        match self {
            Self::Display if is_linux && !has_display => {
                "there is no display to open the window on. Start it from a desktop, or set DISPLAY or \
                 WAYLAND_DISPLAY to one that is running; the commands in --help need none"
                    .into()
            }
            Self::Display if is_linux => format!(
                "no display could be opened. Check that it is running, and that its libraries are there: \
                 sudo apt install libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1 libwayland-client0 ({cause})"
            ),
            Self::Graphics if is_linux => {
                "no Vulkan or OpenGL driver was found. Install your graphics card's, or the software one: \
                 sudo apt install mesa-vulkan-drivers libvulkan1"
                    .into()
            }
            Self::Graphics => {
                "no graphics driver that it can use was found. Install the newest one for your graphics card".into()
            }
            Self::Display | Self::FirstFrame => format!("the window could not open: {cause}"),
            Self::DeviceLost => format!("the graphics driver stopped, so the window closed. {GO_ON}"),
            Self::Running => format!("the window closed after an error. {GO_ON}"),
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
    Err(stage.advice(first_panic.as_deref().unwrap_or("the log says why")))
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
