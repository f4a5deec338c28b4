//! The pieces: standing, sliding, fading out, and following the pointer.

use std::time::Instant;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::motion::Motion;
use super::view::Placement;
use super::{Canvas, Layer, Look, Pointer, BoardView, StampQuery};
use crate::chess::Square;
use crate::gui::Step;
use crate::gui::theme::board::{GHOST_OPACITY, SLIDE};

pub fn plugin(app: &mut App) {
    app.init_resource::<Animation>()
        .add_systems(Startup, spawn)
        .add_systems(
            Update,
            (animate.in_set(Step::Prepare), draw.in_set(Step::Draw)),
        );
}

#[derive(Component, Clone, Copy)]
enum PieceSprite {
    Standing(Square),
    Leaving(Square),
    Dragged,
}

fn spawn(mut commands: Commands) {
    let on_squares = Square::ALL
        .into_iter()
        .flat_map(|square| [PieceSprite::Standing(square), PieceSprite::Leaving(square)]);
    for sprite in on_squares.chain([PieceSprite::Dragged]) {
        commands.spawn((sprite, Sprite::default()));
    }
}

#[derive(Resource, Default)]
struct Animation {
    pieces: Placement,
    motion: Motion,
    began: Option<Instant>,
    /// From 0 to 1.
    progress: f32,
}

fn animate(
    view: Res<BoardView>,
    mut animation: ResMut<Animation>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if view.pieces != animation.pieces {
        let motion = Motion::between(&animation.pieces, &view.pieces, view.set_down);
        *animation = Animation {
            pieces: view.pieces,
            motion,
            began: (!view.instant && !view.reduced_motion).then(Instant::now),
            progress: 0.0,
        };
    }
    let share = animation
        .began
        .map_or(1.0, |began| began.elapsed().div_duration_f32(SLIDE));
    animation.progress = EaseFunction::CubicInOut.sample_clamped(share);
    if share < 1.0 {
        redraw.write(RequestRedraw);
    } else {
        animation.motion = Motion::default();
    }
}

fn draw(
    canvas: Canvas,
    animation: Res<Animation>,
    pointer: Res<Pointer>,
    mut sprites: Query<(&PieceSprite, StampQuery)>,
) {
    let (view, progress) = (&canvas.view, animation.progress);
    let dragged = view.selected.filter(|_| view.dragging);
    let look = |pieces: &Placement, square, opacity, layer| {
        Some(canvas.look(
            canvas.art.piece(pieces.at(square)?),
            Color::WHITE.with_alpha(opacity),
            square,
            layer,
        ))
    };
    for (&sprite, stamp) in &mut sprites {
        let look = match sprite {
            PieceSprite::Standing(square) if dragged == Some(square) => {
                look(&view.pieces, square, GHOST_OPACITY, Layer::Piece)
            }
            PieceSprite::Standing(square) => match animation.motion.origin(square) {
                Some(origin) => look(&view.pieces, square, 1.0, Layer::Sliding).map(|look| Look {
                    centre: view.frame.centre(origin).lerp(look.centre, progress),
                    ..look
                }),
                None => look(&view.pieces, square, 1.0, Layer::Piece),
            },
            PieceSprite::Leaving(square) => look(
                &animation.motion.leaving,
                square,
                1.0 - progress,
                Layer::Leaving,
            ),
            PieceSprite::Dragged => dragged
                .and_then(|square| look(&view.pieces, square, 1.0, Layer::Dragged))
                .map(|look| Look {
                    centre: pointer.position,
                    ..look
                }),
        };
        canvas.stamp(stamp, look);
    }
}

/// The real drawing systems, with no window.
#[cfg(test)]
pub struct Easel(App);

#[cfg(test)]
impl Easel {
    pub fn new(layout: crate::gui::layout::Layout) -> Self {
        let mut app = App::new();
        app.add_plugins((super::art::plugin, plugin))
            .configure_sets(Update, (Step::Prepare, Step::Draw).chain())
            .add_message::<RequestRedraw>()
            .init_resource::<Assets<Image>>()
            .init_resource::<Pointer>()
            .insert_resource(layout);
        Self(app)
    }

    /// The pieces whose sprites stand on, or are sliding to, each square.
    pub fn draw(&mut self, view: &BoardView) -> Placement {
        use crate::chess::{Color, Piece};
        self.0.insert_resource(view.clone()).update();
        let (world, mut pieces) = (self.0.world_mut(), Placement::default());
        let mut sprites = world.query::<(&PieceSprite, &Sprite, &Visibility)>();
        let art = world.resource::<super::art::Art>();
        for (&role, sprite, visibility) in sprites.iter(world) {
            if let (PieceSprite::Standing(square), Visibility::Visible) = (role, visibility) {
                let mut kinds = Color::ALL
                    .into_iter()
                    .flat_map(|color| Piece::ALL.map(|piece| (color, piece)));
                pieces.0[square as usize] = kinds.find(|&kind| *art.piece(kind) == sprite.image);
            }
        }
        pieces
    }
}
