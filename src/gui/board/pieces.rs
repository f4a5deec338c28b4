//! The pieces: standing, sliding, fading out, and following the pointer.

use std::time::Instant;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::motion::Motion;
use super::scene::Men;
use super::{Canvas, Layer, Look, Pointer, Scene, StampQuery};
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
    men: Men,
    motion: Motion,
    began: Option<Instant>,
    /// From 0 to 1.
    progress: f32,
}

fn animate(
    scene: Res<Scene>,
    mut animation: ResMut<Animation>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if scene.men != animation.men {
        let motion = Motion::between(&animation.men, &scene.men, scene.set_down);
        *animation = Animation {
            men: scene.men,
            motion,
            began: (!scene.instant && !scene.reduced_motion).then(Instant::now),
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
    let (scene, progress) = (&canvas.scene, animation.progress);
    let dragged = scene.selected.filter(|_| scene.dragging);
    let look = |men: &Men, square, opacity, layer| {
        Some(canvas.look(
            canvas.art.piece(men.at(square)?),
            Color::WHITE.with_alpha(opacity),
            square,
            layer,
        ))
    };
    for (&sprite, stamp) in &mut sprites {
        let look = match sprite {
            PieceSprite::Standing(square) if dragged == Some(square) => {
                look(&scene.men, square, GHOST_OPACITY, Layer::Piece)
            }
            PieceSprite::Standing(square) => match animation.motion.origin(square) {
                Some(origin) => look(&scene.men, square, 1.0, Layer::Sliding).map(|look| Look {
                    centre: scene.frame.centre(origin).lerp(look.centre, progress),
                    ..look
                }),
                None => look(&scene.men, square, 1.0, Layer::Piece),
            },
            PieceSprite::Leaving(square) => look(
                &animation.motion.leaving,
                square,
                1.0 - progress,
                Layer::Leaving,
            ),
            PieceSprite::Dragged => dragged
                .and_then(|square| look(&scene.men, square, 1.0, Layer::Dragged))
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

    /// The men whose sprites stand on, or are sliding to, each square.
    pub fn draw(&mut self, scene: &Scene) -> Men {
        use crate::chess::{Color, Piece};
        self.0.insert_resource(scene.clone()).update();
        let (world, mut men) = (self.0.world_mut(), Men::default());
        let mut sprites = world.query::<(&PieceSprite, &Sprite, &Visibility)>();
        let art = world.resource::<super::art::Art>();
        for (&role, sprite, visibility) in sprites.iter(world) {
            if let (PieceSprite::Standing(square), Visibility::Visible) = (role, visibility) {
                let mut kinds = Color::ALL
                    .into_iter()
                    .flat_map(|color| Piece::ALL.map(|piece| (color, piece)));
                men.0[square as usize] = kinds.find(|&kind| *art.piece(kind) == sprite.image);
            }
        }
        men
    }
}
