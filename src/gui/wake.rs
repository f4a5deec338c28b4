//! Letting the window sleep, and waking it for input, a job's message, an alarm or a signal.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy::winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent};
use crossbeam_channel::{RecvTimeoutError, Sender};

use super::Step;
use super::layout::Layout;
use crate::session::job::{Job, Outbox, Waker};
use crate::ai::stop_flag::StopFlag;

const LONGEST_SLEEP: Duration = Duration::from_secs(3600);
/// At launch and at a new size, fonts, textures and egui take a few frames to catch up.
const FRAMES_TO_SETTLE: u32 = 4;

pub fn plugin(app: &mut App) {
    let proxy = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    let waker = Waker::new(move || _ = proxy.send_event(WinitUserEvent::WakeUp));

    let quit = StopFlag::default();
    let (signalled, wake) = (quit.clone(), waker.clone());
    // Without the handler a signal still ends the program, only without waiting for a save.
    _ = ctrlc::set_handler(move || {
        signalled.raise();
        wake.wake();
    });

    let asleep = UpdateMode::reactive_low_power(LONGEST_SLEEP);
    app.insert_resource(WinitSettings {
        focused_mode: asleep,
        unfocused_mode: asleep,
    })
    .insert_resource(Alarm::new(waker))
    .add_systems(Update, settle.after(Step::Measure))
    .add_systems(Update, move |mut exit: MessageWriter<AppExit>| {
        if quit.is_raised() {
            exit.write(AppExit::Success);
        }
    });
}

/// Wakes the window at a set time. Changing Bevy's own wait would force a redraw at every change.
#[derive(Resource)]
pub struct Alarm {
    times: Sender<Instant>,
    waker: Waker,
    _timer: Job<()>,
}

impl Alarm {
    fn new(waker: Waker) -> Self {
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

    pub fn ring_in(&self, wait: Duration) {
        _ = self.times.send(Instant::now() + wait);
    }

    pub fn waker(&self) -> Waker {
        self.waker.clone()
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
