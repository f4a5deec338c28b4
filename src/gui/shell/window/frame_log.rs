//! For the benchmarks: if `PAPERMACHINE_FRAME_LOG` names a file, each frame adds a line to it, with
//! the microseconds from reading the input until all is ready to be drawn: first by the clock, and
//! then of the processor's time, which leaves out any wait for a core.

use std::fs::File;
use std::io::Write;
use std::time::{Duration, Instant};

use crate::text::words::quoted;
use bevy::app::MainScheduleOrder;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use tracing_appender::non_blocking::{NonBlocking, WorkerGuard};

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
enum Edge {
    Start,
    End,
}

#[derive(Resource)]
struct Log {
    file: NonBlocking,
    _guard: WorkerGuard,
    started: (Instant, Duration),
}

/// The processor's time that this thread has used. All of a frame's systems run on it.
#[cfg(unix)]
fn worked() -> Duration {
    rustix::time::clock_gettime(rustix::time::ClockId::ThreadCPUTime)
        .try_into()
        .unwrap_or_default()
}

#[cfg(not(unix))]
fn worked() -> Duration {
    Duration::ZERO
}

pub fn plugin(app: &mut App) {
    let Some(path) = std::env::var_os("PAPERMACHINE_FRAME_LOG") else {
        return;
    };
    let (file, _guard) = match File::options().create(true).append(true).open(&path) {
        Ok(file) => super::log::on_its_own_thread(file),
        Err(cause) => return error!("cannot write the frame log {}: {cause}", quoted(&path)),
    };
    let mut order = app.world_mut().resource_mut::<MainScheduleOrder>();
    order.insert_before(First, Edge::Start);
    order.insert_after(Last, Edge::End);
    app.insert_resource(Log {
        file,
        _guard,
        started: (Instant::now(), worked()),
    })
    .add_systems(Edge::Start, |mut log: ResMut<Log>| {
        log.started = (Instant::now(), worked())
    })
    .add_systems(Edge::End, |mut log: ResMut<Log>| {
        let clock = log.started.0.elapsed();
        let work = worked().saturating_sub(log.started.1);
        let line = format!("{} {}\n", clock.as_micros(), work.as_micros());
        _ = log.file.write_all(line.as_bytes());
    });
}
