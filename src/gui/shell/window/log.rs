//! The log file, which gets warnings, the notices that the user is shown, and panics.

use std::io::{self, Write};
use std::path::Path;

use bevy::log::tracing_subscriber::filter::LevelFilter;
use bevy::log::tracing_subscriber::{Layer, fmt};
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use file_rotate::compression::Compression;
use file_rotate::suffix::AppendCount;
use file_rotate::{ContentLimit, FileRotate};
use tracing_appender::non_blocking::{NonBlocking, NonBlockingBuilder, WorkerGuard};

/// Past this size the log is renamed with `.1` on the end, in place of any older one.
const LARGEST_BYTES: usize = 100_000;

#[derive(Resource)]
pub struct LogFile(NonBlocking);

/// If the folder cannot be made there is no log. The failure to save the game will tell the user why.
pub fn open(path: &Path) -> (LogFile, WorkerGuard) {
    let limit = ContentLimit::BytesSurpassed(LARGEST_BYTES);
    // FileRotate panics on a folder that it cannot make or list.
    let is_usable = |folder: &Path| {
        std::fs::create_dir_all(folder)
            .and_then(|()| folder.read_dir())
            .is_ok()
    };
    let file: Box<dyn Write + Send> = if path.parent().is_some_and(is_usable) {
        Box::new(FileRotate::new(
            path,
            AppendCount::new(1),
            limit,
            Compression::None,
            None,
        ))
    } else {
        Box::new(io::sink())
    };
    let (writer, guard) = on_its_own_thread(file);
    (LogFile(writer), guard)
}

/// Returns a writer that never waits for the disk. Dropping the guard writes out what is left.
pub fn on_its_own_thread(file: impl Write + Send + 'static) -> (NonBlocking, WorkerGuard) {
    // The queue is allocated whole, and the default one takes megabytes.
    NonBlockingBuilder::default()
        .buffered_lines_limit(1000)
        .finish(file)
}

/// The [`LogFile`] resource must be there already. Only errors also go to the terminal.
pub fn plugin() -> LogPlugin {
    LogPlugin {
        level: Level::WARN,
        // The first complains whenever a desktop has no preferred colour scheme. The others warn of
        // harmless things at every launch.
        filter: "sctk_adwaita=off,winit=error,bevy_egui=error".into(),
        custom_layer: |app| {
            let file = app.world().resource::<LogFile>().0.clone();
            Some(fmt::layer().with_ansi(false).with_writer(file).boxed())
        },
        fmt_layer: |_| {
            Some(
                fmt::layer()
                    .with_writer(io::stderr)
                    .with_filter(LevelFilter::ERROR)
                    .boxed(),
            )
        },
    }
}
