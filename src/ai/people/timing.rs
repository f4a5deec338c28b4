//! How long people think. The logarithm of the time is a weighted sum of these clues.

use std::time::Duration;

use super::lookahead::Lookahead;
use crate::chess::{Capture, Game, rules};

pub const CLUES: usize = 22;
/// This is added before taking the logarithm, since clocks show whole seconds and many moves take none.
const HALF_A_SECOND: f32 = 0.5;

/// The mover's clock, in seconds.
#[derive(Clone, Copy)]
pub struct Clock {
    pub base: f32,
    pub left: f32,
    pub increment: f32,
}

/// The clues to the time that it takes to play the lookahead's move number `chosen`.
pub fn clues(
    game: &Game,
    lookahead: &Lookahead,
    chances: &[f32],
    chosen: usize,
    rating: f32,
    clock: Clock,
) -> [f32; CLUES] {
    let board = game.board();
    let mv = lookahead.glances[chosen].mv;
    let doubt: f32 = chances.iter().map(|chance| -chance * chance.ln()).sum();
    let surprise = (-chances[chosen].ln()).min(5.0);
    let pace = (clock.base / 40.0 + clock.increment + HALF_A_SECOND).ln();
    let affordable = (clock.left / 30.0 + clock.increment + HALF_A_SECOND).ln();
    let opening = (-f32::from(board.fullmove_number()) / 7.0).exp();
    let last_capture = game
        .steps()
        .last()
        .and_then(|(before, last)| Capture::of(before.board(), last).map(|_| last.to));
    let skill = rating / 1000.0;
    [
        1.0,
        pace,
        affordable,
        (clock.left / clock.base).min(1.0),
        (clock.left.min(30.0) + 1.0).ln(),
        opening,
        opening * opening,
        opening * pace,
        opening * skill,
        skill,
        doubt,
        doubt.sqrt(),
        doubt * affordable,
        doubt * opening,
        surprise,
        surprise * affordable,
        f32::from(last_capture == Some(mv.to)),
        f32::from(Capture::of(board, mv).is_some()),
        f32::from(rules::in_check(board)),
        (board.occupied().len() as f32).ln(),
        (lookahead.best().abs() as f32 / 500.0).min(2.0),
        (lookahead.danger.0 as f32 / 300.0).min(1.0),
    ]
}

pub fn logarithm(seconds: f32) -> f32 {
    (seconds + HALF_A_SECOND).ln()
}

pub fn from_logarithm(logarithm: f32) -> Duration {
    Duration::try_from_secs_f32(logarithm.min(10.0).exp() - HALF_A_SECOND).unwrap_or_default()
}
