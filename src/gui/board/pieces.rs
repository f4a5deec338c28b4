//! The pieces. Each is an entity with its kind and its square, and gains a component while it is
//! dragged, slides or fades out.

use std::time::Instant;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::canvas::{Canvas, Layer, Look, SpriteParts};
use super::{BoardView, Placement, Pointer, motion};
use crate::chess::{self, Piece, Square};
use crate::gui::shell::{Now, Step};
use crate::gui::theme::board::{GHOST_OPACITY, SLIDE};

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, |mut commands: Commands| {
        _ = commands.spawn((Ghost, Sprite::default()))
    })
    .add_systems(
        Update,
        (
            (
                (arrange, pick_up)
                    .chain()
                    .run_if(resource_changed::<BoardView>),
                finish_animations,
            )
                .chain()
                .in_set(Step::Animate),
            (draw_pieces, draw_ghost).in_set(Step::Draw),
        ),
    );
}

#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(Sprite)]
pub struct ChessPiece {
    pub color: chess::Color,
    pub kind: Piece,
}

/// The square that a piece stands on, or is sliding to.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct OnSquare(pub Square);

/// The piece follows the pointer.
#[derive(Component)]
pub struct Dragged;

#[derive(Component)]
pub struct Sliding {
    from: Square,
    began: Instant,
}

/// The piece has left the position, and is despawned once it has faded.
#[derive(Component)]
pub struct FadingOut {
    began: Instant,
}

/// The faint copy that a dragged piece leaves on its square.
#[derive(Component)]
struct Ghost;

/// Moves, spawns and removes pieces until they match the view.
fn arrange(
    view: Res<BoardView>,
    now: Res<Now>,
    pieces: Query<(Entity, &ChessPiece, &OnSquare), Without<FadingOut>>,
    mut commands: Commands,
) {
    let mut old = Placement::default();
    for (_, piece, &OnSquare(square)) in &pieces {
        old.0[square as usize] = Some((piece.color, piece.kind));
    }
    let moves = motion::moves_between(&old, &view.pieces);
    let began = now.0;
    let has_changed = |square| old.at(square) != view.pieces.at(square);
    let is_animated =
        |square| !view.instant && !view.reduced_motion && view.set_down != Some(square);
    let new_on = |square| {
        view.pieces
            .at(square)
            .map(|(color, kind)| (ChessPiece { color, kind }, OnSquare(square)))
    };
    for (entity, _, &OnSquare(from)) in pieces.iter().filter(|(.., on)| has_changed(on.0)) {
        let mut entity = commands.entity(entity);
        entity.remove::<Sliding>();
        match moves
            .iter()
            .find(|mv| mv.0 == from)
            .and_then(|&(_, to)| new_on(to))
        {
            // A promotion changes the piece's kind as well.
            Some((piece, to)) => {
                _ = entity
                    .insert((piece, to))
                    .insert_if(Sliding { from, began }, || is_animated(to.0))
            }
            None if is_animated(from) => _ = entity.remove::<Dragged>().insert(FadingOut { began }),
            None => entity.despawn(),
        }
    }
    let appears = |&square: &Square| has_changed(square) && moves.iter().all(|mv| mv.1 != square);
    for piece in Square::ALL.into_iter().filter(appears).filter_map(new_on) {
        commands.spawn(piece);
    }
}

fn pick_up(
    view: Res<BoardView>,
    pieces: Query<(Entity, &OnSquare, Has<Dragged>), Without<FadingOut>>,
    mut commands: Commands,
) {
    for (entity, &OnSquare(square), was_dragged) in &pieces {
        match (was_dragged, view.dragging && view.selected == Some(square)) {
            (false, true) => _ = commands.entity(entity).insert(Dragged),
            (true, false) => _ = commands.entity(entity).remove::<Dragged>(),
            _ => {}
        }
    }
}

fn finish_animations(
    now: Res<Now>,
    sliding: Query<(Entity, &Sliding)>,
    fading: Query<(Entity, &FadingOut)>,
    mut commands: Commands,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for (entity, _) in sliding
        .iter()
        .filter(|(_, slide)| now.0 >= slide.began + SLIDE)
    {
        commands.entity(entity).remove::<Sliding>();
    }
    for (entity, _) in fading
        .iter()
        .filter(|(_, fade)| now.0 >= fade.began + SLIDE)
    {
        commands.entity(entity).despawn();
    }
    if !sliding.is_empty() || !fading.is_empty() {
        redraw.write(RequestRedraw);
    }
}

/// The components that say whether a piece is being dragged, sliding or fading out.
type Activity = (
    Has<Dragged>,
    Option<&'static Sliding>,
    Option<&'static FadingOut>,
);

fn draw_pieces(
    canvas: Canvas,
    now: Res<Now>,
    pointer: Res<Pointer>,
    mut pieces: Query<(&ChessPiece, &OnSquare, Activity, SpriteParts)>,
) {
    let progress = |began: Instant| {
        EaseFunction::CubicInOut.sample_clamped((now.0 - began).div_duration_f32(SLIDE))
    };
    for (piece, &OnSquare(square), activity, parts) in &mut pieces {
        let look = |opacity, layer| {
            canvas.look(
                canvas.art.piece((piece.color, piece.kind)),
                Color::WHITE.with_alpha(opacity),
                square,
                layer,
            )
        };
        let look = match activity {
            (true, ..) => Look {
                centre: pointer.position,
                ..look(1.0, Layer::Dragged)
            },
            (_, Some(slide), _) => {
                let [from, to] =
                    [slide.from, square].map(|square| canvas.view.frame.centre(square));
                Look {
                    centre: from.lerp(to, progress(slide.began)),
                    ..look(1.0, Layer::Sliding)
                }
            }
            (.., Some(fade)) => look(1.0 - progress(fade.began), Layer::Fading),
            _ => look(1.0, Layer::Piece),
        };
        canvas.place(parts, Some(look));
    }
}

fn draw_ghost(
    canvas: Canvas,
    dragged: Query<(&ChessPiece, &OnSquare), With<Dragged>>,
    ghost: Single<SpriteParts, With<Ghost>>,
) {
    let look = dragged.iter().next().map(|(piece, &OnSquare(square))| {
        let image = canvas.art.piece((piece.color, piece.kind));
        canvas.look(
            image,
            Color::WHITE.with_alpha(GHOST_OPACITY),
            square,
            Layer::Piece,
        )
    });
    canvas.place(ghost.into_inner(), look);
}
