//! Setting up a position by hand.

use bevy_egui::egui::{Rect, Ui};

use super::board::{Gesture, Placement, BoardView};
use super::errand::Errand;
use super::game::name_bars::Bar;
use super::layout::BoardFrame;
use super::theme::{Face, GAP, Palette};
use super::widgets::{self, Button};
use crate::chess::{Arrangement, Color, FenError, Game, Piece, Position, Square, names};
use crate::text::words;

pub struct PositionEditor {
    arrangement: Arrangement,
    orientation: Color,
    /// The piece that a click sets down; with none, pieces are dragged.
    stamp: Option<(Color, Piece)>,
    held: Option<Square>,
}

impl Default for PositionEditor {
    fn default() -> Self {
        Self::of(&Position::default(), Color::White)
    }
}

impl PositionEditor {
    pub fn of(position: &Position, orientation: Color) -> Self {
        Self {
            arrangement: Arrangement::of(position),
            orientation,
            stamp: None,
            held: None,
        }
    }

    pub fn position(&self) -> Result<Position, FenError> {
        self.arrangement.position()
    }

    pub fn gesture(&mut self, gesture: Gesture) {
        let pieces = &mut self.arrangement.pieces;
        match gesture {
            Gesture::Press(Some(square)) if self.stamp.is_some() => {
                pieces[square as usize] = self.stamp.filter(|_| pieces[square as usize] != self.stamp)
            }
            Gesture::Press(square) => {
                self.held = square.filter(|&square| pieces[square as usize].is_some())
            }
            Gesture::Release(to) => {
                let placed = self.held.take().and_then(|from| pieces[from as usize].take());
                to.filter(|_| placed.is_some())
                    .into_iter()
                    .for_each(|to| pieces[to as usize] = placed);
            }
            Gesture::RightPress(Some(square)) if self.held.is_none() => pieces[square as usize] = None,
            Gesture::RightPress(_) | Gesture::Cancel => (self.held, self.stamp) = (None, None),
            _ => {}
        }
    }

    pub fn view(&self, rect: Rect) -> BoardView {
        let frame = BoardFrame {
            rect,
            orientation: self.orientation,
        };
        BoardView {
            frame,
            pieces: Placement(self.arrangement.pieces),
            selected: self.held,
            dragging: self.held.is_some(),
            instant: true,
            ..BoardView::default()
        }
    }

    pub fn around_board(&self, ui: &Ui, view: &BoardView) {
        let palette = Palette::of(ui);
        Bar::above(ui, view.frame.rect).left("Set up a position", Face::Title, palette.text);
        let hint = match self.stamp {
            Some(_) => "Click a square to set the piece down, and again to take it away.",
            None => "Drag the pieces. Right-click one, or drag it off the board, to remove it.",
        };
        Bar::below(ui, view.frame.rect).left(hint, Face::Small, palette.muted);
    }

    pub fn panel(&mut self, ui: &mut Ui, errands: &mut Vec<Errand>) {
        widgets::side_panel(
            ui,
            self,
            |ui, editor, _| editor.body(ui),
            |ui, editor| editor.footer(ui, errands),
        );
    }

    fn body(&mut self, ui: &mut Ui) {
        ui.add_space(GAP / 2.0);
        widgets::heading(ui, "ADD A PIECE");
        for color in Color::ALL {
            widgets::columns(ui, |columns: &mut [Ui; Piece::NUM]| {
                for (piece, ui) in Piece::ALL.into_iter().zip(columns) {
                    let (tip, is_chosen) = (
                        format!("{} {}", names::side(color), names::piece(piece)),
                        self.stamp == Some((color, piece)),
                    );
                    if Button::piece(color, piece, &tip)
                        .accented(is_chosen)
                        .clicked(ui)
                    {
                        self.stamp = (!is_chosen).then_some((color, piece));
                    }
                }
            });
        }
        let arrangement = &mut self.arrangement;
        widgets::columns(ui, |[clear, first, flip]| {
            if Button::new("Clear", "Take every piece off").clicked(clear) {
                arrangement.pieces.fill(None);
            }
            if Button::new("First position", "As a game begins").clicked(first) {
                *arrangement = Arrangement::of(&Position::default());
            }
            if Button::new("Flip", "Turn the board round").clicked(flip) {
                self.orientation = !self.orientation;
            }
        });
        widgets::heading(ui, "TO MOVE");
        let movers = Color::ALL.map(|side| (side, names::side(side), "Whose move it is"));
        arrangement.mover =
            widgets::segmented(ui, arrangement.mover, &movers).unwrap_or(arrangement.mover);
        widgets::heading(ui, "MAY STILL CASTLE");
        widgets::columns(ui, |columns: &mut [Ui; Color::NUM]| {
            for (side, ui) in Color::ALL.into_iter().zip(columns) {
                for (index, wing) in ["kingside", "queenside"].into_iter().enumerate() {
                    let is_possible = arrangement.may_castle(side, index == 0);
                    let right = &mut arrangement.castling[side as usize][index];
                    let (mut shown, text) = (
                        *right && is_possible,
                        format!("{} {wing}", names::side(side)),
                    );
                    if ui
                        .add_enabled_ui(is_possible, |ui| {
                            widgets::checkbox(
                                ui,
                                &mut shown,
                                &text,
                                "If neither the king nor that rook has moved",
                            )
                        })
                        .inner
                    {
                        *right = shown;
                    }
                }
            }
        });
        widgets::checkbox(
            ui,
            &mut arrangement.chess960,
            "Chess960",
            "The king and rooks may castle from any squares of the first rank",
        );
    }

    fn footer(&mut self, ui: &mut Ui, errands: &mut Vec<Errand>) {
        let palette = Palette::of(ui);
        let playable = self
            .position()
            .map_err(|error| format!("This is not a legal position: {error}."))
            .and_then(|position| {
                Game::new(position.clone())
                    .outcome()
                    .map_or(Ok(position), |outcome| {
                        Err(format!(
                            "The game would be over already. {}",
                            outcome.explanation()
                        ))
                    })
            });
        match &playable {
            Ok(position) => widgets::label(ui, format!("{position:#}"), Face::Tiny, palette.muted),
            Err(why) => widgets::tinted_card(ui, palette.warning_card, |ui| {
                widgets::label(ui, words::capitalised(why), Face::Small, palette.warning)
            }),
        };
        widgets::columns(ui, |[cancel, play]| {
            errands.extend(
                Button::new("Cancel", "Back to your game")
                    .clicked(cancel)
                    .then_some(Errand::LeaveEditor(None)),
            );
            if Button::new("Play from here", "You take the side to move")
                .accented(true)
                .enabled(playable.is_ok())
                .clicked(play)
            {
                errands.push(Errand::LeaveEditor(playable.ok()));
            }
        });
    }
}
