//! The squares, and the marks on them: last move, selection, check, stars, and where a piece may go.

use bevy::prelude::*;

use super::Pointer;
use super::canvas::{Canvas, Layer, Look, SpriteParts};
use super::heat::{Fade, HeatFrame};
use crate::chess::{BitBoard, Square};
use crate::gui::shell::Step;
use crate::gui::theme::{board as theme, from_rgb, to_bevy, to_rgb};
use crate::picture::heat_scale;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn)
        .add_systems(Update, draw.in_set(Step::Draw));
}

#[derive(Component, Clone, Copy)]
enum Mark {
    Square,
    Hatch,
    /// Replaces a square's highlight while a heatmap is shown, since a tint would change the value's colour.
    Outline,
    Check,
    Star,
    Target,
}

#[derive(Component)]
struct On(Square);

fn spawn(mut commands: Commands) {
    for square in Square::ALL {
        for mark in [
            Mark::Square,
            Mark::Hatch,
            Mark::Outline,
            Mark::Check,
            Mark::Star,
            Mark::Target,
        ] {
            commands.spawn((mark, On(square), Sprite::default()));
        }
    }
}

fn draw(
    canvas: Canvas,
    fade: Res<Fade>,
    pointer: Res<Pointer>,
    mut marks: Query<(&Mark, &On, SpriteParts)>,
) {
    if !canvas.is_changed() && !fade.is_changed() && !pointer.is_changed() {
        return;
    }
    for (&mark, &On(square), parts) in &mut marks {
        canvas.place(
            parts,
            look(
                &canvas,
                mark,
                square,
                pointer.square == Some(square),
                &fade.now,
            ),
        );
    }
}

fn look(
    canvas: &Canvas,
    mark: Mark,
    square: Square,
    hovered: bool,
    heat: &HeatFrame,
) -> Option<Look> {
    let view = &canvas.view;
    let art = &canvas.art;
    let is_target = view.targets.has(square);
    let highlight = if view.selected == Some(square) || (is_target && hovered) {
        Some(theme::SELECTED)
    } else {
        view.last_move.has(square).then_some(theme::LAST_MOVE)
    };
    let is_dark = BitBoard::DARK_SQUARES.has(square);
    let (heat, cover) = heat.0[square as usize];
    match mark {
        Mark::Square => {
            let plain = theme::squares(view.colours)[usize::from(is_dark)];
            let marked =
                highlight.map_or(plain, |tint| plain.lerp_to_gamma(tint, theme::MARK_TINT));
            Some(canvas.look(
                &art.solid,
                to_bevy(marked.lerp_to_gamma(heat, cover)),
                square,
                Layer::Square,
            ))
        }
        Mark::Hatch => {
            let color = to_bevy(from_rgb(heat_scale::hatch(to_rgb(heat)))).with_alpha(cover);
            (is_dark && cover > 0.0).then(|| canvas.look(&art.hatch, color, square, Layer::Hatch))
        }
        Mark::Outline => {
            let color = to_bevy(highlight?).with_alpha(cover);
            (cover > 0.0).then(|| canvas.look(&art.outline, color, square, Layer::Outline))
        }
        Mark::Check => (view.check == Some(square))
            .then(|| canvas.look(&art.glow, to_bevy(theme::CHECK), square, Layer::Check)),
        Mark::Star => view
            .stars
            .has(square)
            .then(|| canvas.look(&art.star, Color::WHITE, square, Layer::Star)),
        Mark::Target => {
            let (image, layer) = match view.pieces.at(square) {
                Some(_) => (&art.ring, Layer::Ring),
                None if view.stars.has(square) => (&art.ring, Layer::Ring),
                None => (&art.dot, Layer::Dot),
            };
            is_target.then(|| {
                canvas.look(
                    image,
                    to_bevy(theme::TARGET).with_alpha(theme::TARGET_OPACITY),
                    square,
                    layer,
                )
            })
        }
    }
}
