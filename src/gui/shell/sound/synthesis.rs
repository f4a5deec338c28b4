//! Each sound as a few dying tones: wood on wood for the pieces, and a soft bell for check and the end.

use std::f32::consts::TAU;

use rodio::SampleRate;

use super::Sound;

pub const RATE: SampleRate = SampleRate::new(44_100).unwrap();
/// A tone swells over this many seconds, or it would click.
const ATTACK: f32 = 0.0012;
/// After so many of its lifetimes a tone cannot be heard.
const LIFETIMES: f32 = 7.0;

#[derive(Clone, Copy)]
struct Tone {
    start: f32,
    hertz: f32,
    level: f32,
    /// Seconds in which it falls to about a third.
    lifetime: f32,
}

/// A block of wood rings at pitches that are not multiples of one another.
fn knock(start: f32, hertz: f32, level: f32) -> Vec<Tone> {
    let partials = [
        (1.0, 1.0, 0.016),
        (2.31, 0.6, 0.011),
        (3.93, 0.4, 0.006),
        (6.4, 0.25, 0.003),
    ];
    partials
        .map(|(ratio, share, lifetime)| Tone {
            start,
            hertz: hertz * ratio,
            level: level * share,
            lifetime,
        })
        .into()
}

fn bell(start: f32, hertz: f32, lifetime: f32) -> Vec<Tone> {
    vec![
        Tone {
            start,
            hertz,
            level: 0.2,
            lifetime,
        },
        Tone {
            start,
            hertz: 2.0 * hertz,
            level: 0.05,
            lifetime: lifetime / 2.0,
        },
    ]
}

/// One channel of samples from -1 to 1.
pub fn samples(sound: Sound) -> Vec<f32> {
    let tones = match sound {
        Sound::Move => knock(0.0, 260.0, 0.28),
        Sound::Capture => [knock(0.0, 470.0, 0.3), knock(0.045, 240.0, 0.32)].concat(),
        Sound::Check => [knock(0.0, 260.0, 0.26), bell(0.02, 880.0, 0.04)].concat(),
        Sound::End => [
            knock(0.0, 260.0, 0.26),
            bell(0.1, 392.0, 0.1),
            bell(0.22, 493.9, 0.1),
            bell(0.34, 587.3, 0.12),
        ]
        .concat(),
    };
    let length = tones
        .iter()
        .map(|tone| tone.start + LIFETIMES * tone.lifetime)
        .fold(0.0, f32::max);
    let at = |time: f32| {
        let each = tones.iter().map(|tone| {
            let age = (time - tone.start).max(0.0);
            tone.level
                * (age / ATTACK).min(1.0)
                * (-age / tone.lifetime).exp()
                * (TAU * tone.hertz * age).sin()
        });
        each.sum()
    };
    let rate = RATE.get() as f32;
    (0..(length * rate) as u32)
        .map(|index| at(index as f32 / rate))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_is_heard_without_clipping_or_clicks() {
        for samples in [Sound::Move, Sound::Capture, Sound::Check, Sound::End].map(samples) {
            let peak = samples
                .iter()
                .map(|sample| sample.abs())
                .fold(0.0, f32::max);
            assert!((0.15..0.92).contains(&peak));
            assert!(samples[0] == 0.0 && samples[samples.len() - 1].abs() < 0.0015);
        }
    }
}
