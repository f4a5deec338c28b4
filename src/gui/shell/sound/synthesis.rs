//! Each sound as a few dying tones: wood on wood for the pieces, and a soft bell for check and the end.

use std::f32::consts::TAU;

use super::Sound;

const RATE: u32 = 44_100;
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

fn samples(sound: Sound) -> Vec<i16> {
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
        (each.sum::<f32>() * f32::from(i16::MAX)) as i16
    };
    (0..(length * RATE as f32) as u32)
        .map(|index| at(index as f32 / RATE as f32))
        .collect()
}

/// One channel of 16 bits.
pub fn wav(sound: Sound) -> Vec<u8> {
    let data: Vec<u8> = samples(sound)
        .into_iter()
        .flat_map(i16::to_le_bytes)
        .collect();
    let chunk =
        |name: &[u8], body: &[u8]| [name, &(body.len() as u32).to_le_bytes(), body].concat();
    let pair = |one: u16, other: u16| u32::from(one) | u32::from(other) << 16;
    let format = [pair(1, 1), RATE, 2 * RATE, pair(2, 16)]
        .map(u32::to_le_bytes)
        .concat();
    chunk(
        b"RIFF",
        &[
            b"WAVE",
            &chunk(b"fmt ", &format)[..],
            &chunk(b"data", &data),
        ]
        .concat(),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_is_heard_without_clipping_or_clicks() {
        for samples in [Sound::Move, Sound::Capture, Sound::Check, Sound::End].map(samples) {
            assert!(
                (5_000..30_000).contains(
                    &samples
                        .iter()
                        .map(|sample| sample.unsigned_abs())
                        .max()
                        .unwrap()
                )
            );
            assert!(samples[0] == 0 && samples[samples.len() - 1].abs() < 50);
        }
    }
}
