//! Naming tables that have no names, by their places among their neighbours.

use std::ops::Range;

use super::Find;
use super::label::TableStage;
use crate::chess::{Color, Piece, Square};

/// Whether its first and last ranks are all one number, as they are where no pawn can stand.
fn is_pawn_like(find: &Find) -> bool {
    let numbers = &find.numbers;
    numbers.len() == Square::NUM
        && numbers[..8]
            .iter()
            .chain(&numbers[56..])
            .all(|&number| number == numbers[0])
        && numbers.iter().any(|&number| number != numbers[0])
}

/// Whether one table is the other upside down, as Black's is White's. Its sign may be turned too.
fn is_mirror(one: &Find, other: &Find) -> bool {
    let turned = other.numbers.chunks(8).rev().flatten();
    one.numbers
        .iter()
        .map(|number| number.abs())
        .eq(turned.map(|number| number.abs()))
}

/// Six unnamed neighbours are taken for the six pieces, two for the opening and the endgame, and twelve for both.
/// Each range is the finds of one list.
pub fn name_by_place(finds: &mut [Find], siblings: &[Range<usize>]) {
    let (values, tables): (Vec<_>, Vec<_>) = siblings
        .iter()
        .cloned()
        .partition(|own| finds[own.clone()].iter().all(Find::is_value));
    for lists in [&values, &tables] {
        if let [one, other] = &lists[..] {
            name_stages(finds, [one.clone(), other.clone()]);
        }
    }
    name_pieces(finds, tables);
}

fn name_stages(finds: &mut [Find], lists: [Range<usize>; 2]) {
    let [one, other] = lists.clone().map(|own| &finds[own]);
    let is_alike = one.len() == other.len()
        && one[0].label.text == other[0].label.text
        && one
            .iter()
            .zip(other)
            .all(|(a, b)| a.label.piece == b.label.piece)
        && one
            .iter()
            .chain(other)
            .all(|find| find.label.stage.is_none() && find.label.color.is_none());
    if !is_alike {
        return;
    }
    let is_blacks = !one[0].is_value() && one.iter().zip(other).all(|(a, b)| is_mirror(a, b));
    for (own, stage) in lists
        .into_iter()
        .zip([TableStage::Opening, TableStage::Endgame])
    {
        for Find { label, numbers, .. } in &mut finds[own] {
            label.is_guessed |= numbers.len() > 1;
            if is_blacks {
                label.color = (stage == TableStage::Endgame).then_some(Color::Black);
            } else {
                label.stage = Some(stage);
            }
        }
    }
}

fn name_pieces(finds: &mut [Find], mut lists: Vec<Range<usize>>) {
    if lists.iter().any(|own| {
        finds[own.clone()]
            .iter()
            .any(|find| find.label.piece.is_some())
    }) {
        return;
    }
    let is_blank = |own: &Range<usize>| {
        finds[own.clone()]
            .iter()
            .flat_map(|find| &find.numbers)
            .all(|&number| number == 0.0)
    };
    // A table of zeros may stand for the empty square, before each six.
    match lists.len() {
        7 | 13 if is_blank(&lists[0]) => _ = lists.remove(0),
        14 if is_blank(&lists[0]) && is_blank(&lists[7]) => _ = [lists.remove(7), lists.remove(0)],
        14 if is_blank(&lists[0]) && is_blank(&lists[1]) => _ = lists.drain(..2),
        6 | 12 => {}
        _ => return,
    }
    let is_pawn = |place: usize| is_pawn_like(&finds[lists[place].start]);
    let has_two_each = lists.len() == 2 * Piece::NUM;
    let are_pairs = has_two_each && is_pawn(0) && is_pawn(1) && !is_pawn(Piece::NUM);
    let is_king_first = !is_pawn(0) && is_pawn(lists.len() - 1);
    let pieces = match is_king_first {
        true => [
            Piece::King,
            Piece::Queen,
            Piece::Rook,
            Piece::Bishop,
            Piece::Knight,
            Piece::Pawn,
        ],
        false => Piece::ALL,
    };
    for (index, piece) in pieces.into_iter().enumerate() {
        let places = if are_pairs {
            [2 * index, 2 * index + 1]
        } else {
            [index, index + Piece::NUM]
        };
        for own in places.iter().filter_map(|&place| lists.get(place)) {
            for Find { label, .. } in &mut finds[own.clone()] {
                label.piece = Some(piece);
                label.is_guessed = true;
            }
        }
        if has_two_each {
            name_stages(finds, places.map(|place| lists[place].clone()));
        }
    }
}
