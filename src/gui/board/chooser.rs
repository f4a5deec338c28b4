//! The promotion chooser: four pieces along the pawn's file, over a dimmed board.

use bevy::prelude::*;

use super::Pointer;
use super::canvas::{Canvas, Layer, Look, SpriteParts};
use crate::chess::Square;
use crate::game::PROMOTIONS;
use crate::gui::shell::Step;
use crate::gui::theme::{board as theme, to_bevy};

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn)
        .add_systems(Update, draw.in_set(Step::Draw));
}

#[derive(Component, Clone, Copy)]
enum Part {
    Veil(Square),
    Disc(usize),
    Choice(usize),
}

fn spawn(mut commands: Commands) {
    let choices = (0..PROMOTIONS.len()).flat_map(|index| [Part::Disc(index), Part::Choice(index)]);
    for part in choices.chain(Square::ALL.map(Part::Veil)) {
        commands.spawn((part, Sprite::default()));
    }
}

fn draw(canvas: Canvas, pointer: Res<Pointer>, mut sprites: Query<(&Part, SpriteParts)>) {
    if !canvas.is_changed() && canvas.view.chooser.is_none() {
        return;
    }
    for (&part, parts) in &mut sprites {
        canvas.place(parts, look(&canvas, part, pointer.square));
    }
}

fn look(canvas: &Canvas, part: Part, hovered: Option<Square>) -> Option<Look> {
    let (color, choices) = canvas.view.chooser?;
    let art = &canvas.art;
    Some(match part {
        Part::Veil(square) => canvas.look(
            &art.solid,
            to_bevy(theme::VEIL).with_alpha(theme::VEIL_OPACITY),
            square,
            Layer::Veil,
        ),
        Part::Disc(index) => {
            let (square, _) = choices[index];
            let fill = if hovered == Some(square) {
                theme::CHOICE_HOVERED
            } else {
                theme::CHOICE
            };
            canvas.look(&art.disc, to_bevy(fill), square, Layer::ChoiceDisc)
        }
        Part::Choice(index) => {
            let (square, piece) = choices[index];
            canvas.look(
                art.piece((color, piece)),
                Color::WHITE,
                square,
                Layer::Choice,
            )
        }
    })
}
