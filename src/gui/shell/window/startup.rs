//! Saying what to do when the window cannot open. Bevy and winit panic in that case.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;

use crate::session::job::panic_message;

static WINDOW_IS_UP: AtomicBool = AtomicBool::new(false);
static FIRST_PANIC: Mutex<Option<String>> = Mutex::new(None);

pub fn plugin(app: &mut App) {
    app.add_systems(Last, |frames: Res<FrameCount>| {
        WINDOW_IS_UP.store(frames.0 > 1, Ordering::Relaxed)
    });
}

/// Runs the app, and turns a panic on its way up into advice.
pub fn explaining_failure(run: impl FnOnce() -> AppExit) -> Result<(), String> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        // This is logged as a warning because an error would be printed on the terminal as well.
        warn!("{info}");
        if WINDOW_IS_UP.load(Ordering::Relaxed) {
            usual_hook(info);
        } else if let Ok(mut first) = FIRST_PANIC.lock() {
            first.get_or_insert_with(|| panic_message(info.payload()).into());
        }
    }));
    match panic::catch_unwind(AssertUnwindSafe(run)) {
        Ok(AppExit::Success) => Ok(()),
        _ => Err(
            match FIRST_PANIC.lock().ok().and_then(|mut first| first.take()) {
                Some(cause) => advice(&cause),
                None => {
                    "the window closed after an error; the game was saved at its last move".into()
                }
            },
        ),
    }
}

fn advice(cause: &str) -> String {
    let mentions = |words: &[&str]| words.iter().any(|word| cause.contains(word));
    if mentions(&["Unable to find a GPU", "wgpu surface"]) {
        "no Vulkan driver was found. Install your graphics card's, or the software one: \
         sudo apt install mesa-vulkan-drivers libvulkan1"
            .into()
    } else if mentions(&["libxkbcommon", "LibraryOpenError", "NoWaylandLib"]) {
        "a library that the window needs is missing. Install them all with: \
         sudo apt install libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1 libwayland-client0"
            .into()
    } else if mentions(&["event loop"]) {
        "there is no display to open the window on. Start it from a desktop, or set DISPLAY or \
         WAYLAND_DISPLAY to one that is running; the commands in --help need none"
            .into()
    } else {
        format!(
            "the window could not open: {}",
            cause.split_whitespace().collect::<Vec<_>>().join(" ")
        )
    }
}
