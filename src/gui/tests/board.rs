//! The pieces, as entities.

use std::time::Instant;

use bevy::prelude::{Component, Entity, With};

use super::harness::{TestApp, game};
use crate::chess::{Piece, Square};
use crate::gui::board::Gesture;
use crate::gui::board::pieces::{ChessPiece, Dragged, FadingOut, OnSquare, Sliding};
use crate::gui::theme::board::SLIDE;

fn two_humans(fen: &str) -> TestApp {
    TestApp::launch(game(fen, "", ["human"; 2]))
}

/// The pieces that have the component `C`, with their squares.
fn with<C: Component>(app: &mut TestApp) -> Vec<(Entity, Piece, Square)> {
    let world = app.world();
    let mut pieces = world.query_filtered::<(Entity, &ChessPiece, &OnSquare), With<C>>();
    pieces
        .iter(world)
        .map(|(entity, piece, on)| (entity, piece.kind, on.0))
        .collect()
}

fn click(square: Square) -> [Gesture; 2] {
    [Gesture::Press(Some(square)), Gesture::Release(Some(square))]
}

#[test]
fn the_rook_slides_even_when_the_king_was_carried() {
    let mut app = two_humans("r3k3/8/8/8/8/8/8/4K2R w Kq");
    app.gestures(&[Gesture::Press(Some(Square::E1)), Gesture::Drag]);
    let [(king, Piece::King, Square::E1)] = with::<Dragged>(&mut app)[..] else {
        panic!("the king is not in hand")
    };
    app.gestures(&[Gesture::Release(Some(Square::G1))]);
    assert!(matches!(
        with::<Sliding>(&mut app)[..],
        [(_, Piece::Rook, Square::F1)]
    ));
    assert!(with::<Dragged>(&mut app).is_empty());
    assert_eq!(app.world().get(king), Some(&OnSquare(Square::G1)));
    app.drag("e8", "a8");
    assert_eq!(app.moves(), "O-O O-O-O");
}

#[test]
fn a_promoting_pawn_keeps_its_entity_and_its_victim_fades_away() {
    let mut app = two_humans("r5k1/1P6/8/8/8/8/7P/4K3 w");
    let (pawn, ..) = with::<OnSquare>(&mut app)
        .into_iter()
        .find(|piece| piece.2 == Square::B7)
        .unwrap();
    app.world()
        .resource_mut::<crate::gui::shell::UserSettings>()
        .play
        .auto_queen = true;
    app.gestures(&[click(Square::B7), click(Square::A8)].concat());
    assert_eq!(
        with::<Sliding>(&mut app),
        [(pawn, Piece::Queen, Square::A8)]
    );
    assert!(matches!(
        with::<FadingOut>(&mut app)[..],
        [(_, Piece::Rook, Square::A8)]
    ));
    app.update_at(Instant::now() + SLIDE);
    assert_eq!(
        (
            with::<OnSquare>(&mut app).len(),
            with::<Sliding>(&mut app).len()
        ),
        (4, 0)
    );
}
