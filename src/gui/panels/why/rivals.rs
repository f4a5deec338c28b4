//! Choosing the move to compare with: one of the next best, or any that the user makes on the board.

use bevy_egui::egui::Ui;

use crate::chess::{Game, Move, notation};
use crate::game::Movable;
use crate::gui::board::{BoardEntry, BoardInput, BoardView, Gesture};
use crate::gui::widgets::Button;
use crate::language::moves;

/// The board before the move, while the user is to make a rival on it.
pub struct Trying {
    pub game: Game,
    input: BoardInput,
}

impl Trying {
    pub fn new(game: Game) -> Self {
        Self {
            game,
            input: BoardInput::default(),
        }
    }

    pub fn movable(&self) -> Movable {
        Movable::legal(self.game.board(), false)
    }

    pub fn gesture(&mut self, gesture: Gesture) -> Option<Move> {
        match self.input.gesture(gesture, &self.movable())? {
            BoardEntry::Move(mv) => Some(mv),
            BoardEntry::Attempt { .. } | BoardEntry::DraggedOff(_) => None,
        }
    }

    pub fn apply_to(&mut self, view: &BoardView) -> BoardView {
        let movable = self.movable();
        self.input.apply_to(
            BoardView::of_game(view.frame, &self.game, self.game.len()),
            Some(&movable),
        )
    }
}

/// Draws a button for each rival that there is room for, from the right. Returns the one clicked.
pub fn buttons(
    ui: &mut Ui,
    game: &Game,
    mut rivals: Vec<Move>,
    chosen: Option<Move>,
    most: usize,
) -> Option<Move> {
    rivals.truncate(most);
    if let Some(chosen) = chosen
        && !rivals.contains(&chosen)
    {
        rivals.truncate(most - 1);
        rivals.push(chosen);
    }
    let mut clicked = None;
    for mv in rivals.into_iter().rev() {
        let san = moves::shown(&notation::san(game.board(), mv));
        if Button::new(&san, tr!(why_rival_tip))
            .chip()
            .accented(chosen == Some(mv))
            .clicked(ui)
        {
            clicked = Some(mv);
        }
    }
    clicked
}
