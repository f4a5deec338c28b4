//! A game as an animated GIF.

use std::time::Duration;

use super::HeldMap;
use crate::ai::stop_flag::StopFlag;
use crate::chess::{Game, Outcome, PlacedPiece, landing_square, rules};
use crate::jobs::{Pending, Waker};
use crate::language::moves;
use crate::picture::animation::{Animation, Drawing, Gif};
use crate::picture::board::{self, BoardDrawing};
use crate::text::words;

const TIME_A_MOVE: Duration = Duration::from_millis(800);
const TIME_AT_THE_END: Duration = Duration::from_secs(4);
const MOST_PLIES: usize = 1200;

/// Draws in the background. `look` gives the title, the colours and the side at the bottom. `outcome` is needed
/// only for an ending that the last position does not show.
pub fn start(
    game: Game,
    outcome: Option<Outcome>,
    look: BoardDrawing,
    heat: Option<HeldMap>,
    waker: &Waker,
) -> Pending<Drawing> {
    Pending::start_with_drafts("animation", waker, move |stop, draft| {
        Drawing::Done(gif(&game, outcome, look, heat.as_ref(), stop, |share| {
            draft(Drawing::Begun(share))
        }))
    })
}

pub(super) fn gif(
    game: &Game,
    outcome: Option<Outcome>,
    mut drawing: BoardDrawing,
    heat: Option<&HeldMap>,
    stop: &StopFlag,
    tell: impl Fn(f32),
) -> Gif {
    if game.len() > MOST_PLIES {
        return Err(tr!(watch_animation_too_long, most = MOST_PLIES / 2));
    }
    let outcome = outcome.or_else(|| game.outcome());
    let size = board::size(
        heat.is_some(),
        heat.is_some() || outcome.is_some() || !drawing.caption.is_empty(),
    );
    let mut animation = Animation::new(size)?;
    drawing.heat = None;

    for ply in (0..=game.len()).take_while(|_| !stop.is_raised()) {
        tell(ply as f32 / (game.len() + 1) as f32);
        let position = game.position_at(ply);
        let step = game.step_to(ply);
        drawing.pieces = PlacedPiece::all(position.board()).collect();
        drawing.last_move = step
            .map(|(before, mv)| mv.from.bitboard() | landing_square(before.board(), mv).bitboard())
            .unwrap_or_default();
        drawing.check =
            rules::in_check(position.board()).then(|| position.board().king(position.mover()));
        drawing.aside = step.map_or(tr!(watch_animation_start).into(), |(before, mv)| {
            moves::shown(&before.numbered(mv))
        });
        if let Some(held) = heat {
            drawing.heat = held.layer(game, ply);
            drawing.caption = held.caption(game, ply);
        }
        if ply == game.len()
            && let Some(outcome) = &outcome
        {
            drawing.caption = [words::result(outcome.result()), outcome.summary()].join(" · ");
        }
        animation.add_parts(
            board::parts(&drawing, size),
            if ply == game.len() {
                TIME_AT_THE_END
            } else {
                TIME_A_MOVE
            },
        )?;
    }
    animation.finish()
}
