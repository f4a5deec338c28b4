//! The window sleeps between frames. These are the ways to wake it.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use crossbeam_channel::{RecvTimeoutError, Sender};

use super::{Layout, Step};
use crate::jobs::{Job, Outbox, Waker};

/// At launch and at a new size, fonts, textures and egui take a few frames to catch up.
const FRAMES_TO_SETTLE: u32 = 4;

pub fn plugin(app: &mut App) {
    app.add_message::<RequestRedraw>()
        .add_systems(Update, settle.after(Step::Measure));
}

pub trait AddWakingMessage {
    /// Adds a message that asks for another frame, since its reader may already have run in this one.
    fn add_waking_message<M: Message>(&mut self) -> &mut Self;
}

impl AddWakingMessage for App {
    fn add_waking_message<M: Message>(&mut self) -> &mut Self {
        self.add_message::<M>().add_systems(
            Last,
            |mut messages: MessageReader<M>, mut redraw: MessageWriter<RequestRedraw>| {
                redraw.write_batch(messages.read().last().map(|_| RequestRedraw));
            },
        )
    }
}

/// Wakes the window at a set time. Changing Bevy's own wait would force a redraw at every change.
#[derive(Resource)]
pub struct Alarm {
    times: Sender<Instant>,
    waker: Waker,
    _timer: Job<()>,
}

impl Alarm {
    pub(super) fn new(waker: Waker) -> Self {
        let (times, inbox) = crossbeam_channel::unbounded::<Instant>();
        let wake = waker.clone();
        let timer = Job::spawn("alarm", waker.clone(), move |_: &Outbox<()>| {
            // Only the earliest matters: whoever set a later one sets it again in that frame.
            while let Ok(mut due) = inbox.recv() {
                loop {
                    match inbox.recv_deadline(due) {
                        Ok(another) => due = due.min(another),
                        Err(RecvTimeoutError::Timeout) => break wake.wake(),
                        Err(RecvTimeoutError::Disconnected) => return,
                    }
                }
            }
        });
        Self {
            times,
            waker,
            _timer: timer,
        }
    }

    /// Asks for a frame after `wait`, if there is one.
    pub fn wake_in(&self, wait: Option<Duration>) {
        _ = wait.map(|wait| self.times.send(Instant::now() + wait));
    }

    /// What a job calls to wake the window when it has something to report.
    pub fn waker(&self) -> &Waker {
        &self.waker
    }
}

fn settle(layout: Res<Layout>, mut frames: Local<u32>, mut redraw: MessageWriter<RequestRedraw>) {
    *frames = if layout.is_changed() {
        0
    } else {
        frames.saturating_add(1)
    };
    if *frames < FRAMES_TO_SETTLE {
        redraw.write(RequestRedraw);
    }
}
