//! The sounds of a game. They are played by the system's own program for that, so that building
//! needs no audio library, and where there is no such program or no device they are just not heard.

mod synthesis;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use crossbeam_channel::Sender;

use crate::chess::{Board, Capture, Move, rules};
use crate::session::job::{Job, Outbox, Waker};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// Each takes a WAV file as its last argument.
const PLAYERS: &[&[&str]] = if cfg!(target_os = "macos") {
    &[&["afplay"]]
} else if cfg!(windows) {
    &[&[
        "powershell",
        "-NoProfile",
        "-Command",
        "(New-Object Media.SoundPlayer $env:PAPERMACHINE_SOUND).PlaySync() #",
    ]]
} else {
    &[
        &["paplay", "--latency-msec=40"],
        &["pw-play"],
        &["aplay", "-q"],
    ]
};

pub struct Speaker {
    sounds: Sender<Sound>,
    _thread: Job<()>,
}

impl Default for Speaker {
    fn default() -> Self {
        // One sound may wait its turn. More would fall behind the game.
        let (sounds, inbox) = crossbeam_channel::bounded(1);
        let thread = Job::spawn("sound", Waker::default(), move |_: &Outbox<()>| {
            let mut players = PLAYERS.to_vec();
            for sound in inbox {
                let Ok(file) = write_out(sound) else { continue };
                if let Some(working) = players.iter().position(|player| plays(player, &file)) {
                    players.swap(0, working);
                }
            }
        });
        Self {
            sounds,
            _thread: thread,
        }
    }
}

impl Speaker {
    pub fn play(&self, sound: Sound) {
        _ = self.sounds.try_send(sound);
    }
}

fn write_out(sound: Sound) -> std::io::Result<tempfile::TempPath> {
    let mut file = tempfile::Builder::new()
        .prefix("papermachine-")
        .suffix(".wav")
        .tempfile()?;
    file.write_all(&synthesis::wav(sound))?;
    Ok(file.into_temp_path())
}

fn plays(player: &[&str], file: &Path) -> bool {
    let mut command = Command::new(player[0]);
    command
        .args(&player[1..])
        .arg(file)
        .env("PAPERMACHINE_SOUND", file);
    command
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .status()
        .is_ok_and(|status| status.success())
}
