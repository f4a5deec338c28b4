//! The sounds of a game, played through rodio. With no sound device they are just not heard.

mod synthesis;

use std::time::Duration;

use bevy::prelude::*;
use crossbeam_channel::{Receiver, Sender};
use rodio::buffer::SamplesBuffer;
use rodio::{ChannelCount, DeviceSinkBuilder, Source};

use super::UserSettings;
use crate::chess::{Board, Capture, Move, rules};

/// An open stream keeps a thread busy mixing silence, so it is closed this long after the last sound.
const KEEP_OPEN: Duration = Duration::from_secs(2);

pub fn plugin(app: &mut App) {
    app.add_systems(Last, play);
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Move,
    Capture,
    Check,
    End,
}

impl Sound {
    pub fn of_move(before: &Board, mv: Move, after: &Board) -> Self {
        match Capture::of(before, mv) {
            _ if rules::in_check(after) => Self::Check,
            Some(_) => Self::Capture,
            None => Self::Move,
        }
    }
}

/// The first sound starts the speaker's thread, since opening a device can take a while.
fn play(
    mut sounds: MessageReader<Sound>,
    settings: Res<UserSettings>,
    mut speaker: Local<Option<Sender<(Sound, f32)>>>,
) {
    for &sound in sounds.read() {
        let speaker = speaker.get_or_insert_with(|| {
            // One sound may wait its turn. More would fall behind the game.
            let (sender, inbox) = crossbeam_channel::bounded(1);
            _ = std::thread::Builder::new()
                .name("sound".into())
                .spawn(move || run_speaker(&inbox));
            sender
        });
        // The square of the setting is nearer to how loud it seems than the setting itself.
        _ = speaker.try_send((sound, (f32::from(settings.volume) / 100.0).powi(2)));
    }
}

fn run_speaker(inbox: &Receiver<(Sound, f32)>) {
    let mut has_warned = false;
    while let Ok(first) = inbox.recv() {
        // While this is held, ALSA does not print on the terminal when it finds no device.
        #[cfg(target_os = "linux")]
        let _quiet = alsa::Output::local_error_handler();
        match DeviceSinkBuilder::from_default_device()
            .and_then(|device| device.open_sink_or_fallback())
        {
            Ok(mut sink) => {
                sink.log_on_drop(false);
                let rest = std::iter::from_fn(|| inbox.recv_timeout(KEEP_OPEN).ok());
                for (sound, gain) in [first].into_iter().chain(rest) {
                    let samples = SamplesBuffer::new(
                        ChannelCount::MIN,
                        synthesis::RATE,
                        synthesis::samples(sound),
                    );
                    sink.mixer().add(samples.amplify(gain));
                }
            }
            Err(error) if !std::mem::replace(&mut has_warned, true) => {
                warn!("There is no sound: {error}")
            }
            Err(_) => {}
        }
    }
}
