//! What the board shows in place of the game while a part of an explanation is under the pointer.

use bevy_egui::egui::Ui;

use crate::ai::eval::{EvalChoice, Term, sign};
use crate::chess::{Game, Move, Square, notation};
use crate::gui::board::{BoardFrame, BoardView, arrows};
use crate::picture::heat_layer::HeatLayer;

#[derive(Clone, PartialEq)]
pub enum Focus {
    /// A line of moves that starts from this game's last position.
    Line(Game, Vec<Move>),
    /// The position in which a line ends, after this many half-moves of it.
    End(Game, usize),
    /// One evaluation term, for this game's last position.
    Term(Game, Term),
    /// What each piece on the board is worth.
    Worths(EvalChoice),
}

impl Focus {
    /// `viewed` is the game up to the position that the board would otherwise show.
    pub fn apply_to(&self, view: BoardView, viewed: &Game) -> BoardView {
        let of = |game: &Game| BoardView {
            instant: view.instant,
            ..BoardView::of_game(view.frame, game, game.len())
        };
        match self {
            Self::Line(game, _) | Self::End(game, _) => of(game),
            Self::Term(game, term) => {
                let heat = HeatLayer::new(|square| {
                    Some(term.share_of(square)).filter(|&share| share != 0)
                });
                BoardView {
                    heat: Some(heat),
                    ..of(game)
                }
            }
            Self::Worths(eval) => {
                let terms = eval.without_scripts().explain(viewed);
                let worth = |terms: &[Term], square| {
                    Some(sign(viewed.board().color_on(square)?) * Term::sum_on(terms, square))
                };
                // The first term is always the material.
                let mut heat = HeatLayer::new(|square| worth(&terms[1..], square));
                heat.labels = Square::ALL.map(|square| worth(&terms, square));
                BoardView {
                    heat: Some(heat),
                    ..view
                }
            }
        }
    }

    pub fn caption(&self) -> String {
        match self {
            Self::Line(game, line) => tr!(
                why_focus_line,
                line = notation::line(
                    game.board(),
                    &line[..line.len().min(arrows::MOST)],
                    notation::san
                )
                .join(" ")
            ),
            Self::End(game, plies) => {
                let start = game.len() - plies;
                let first = game.position_at(start).numbered(game.moves()[start]);
                tr!(why_focus_end, first, plies)
            }
            Self::Term(_, term) => tr!(why_focus_term, term = term.label()),
            Self::Worths(eval) if eval.has_scripts() => {
                tr!(why_focus_worths_without_scripts).into()
            }
            Self::Worths(_) => tr!(why_focus_worths).into(),
        }
    }

    pub fn over_board(&self, ui: &Ui, frame: BoardFrame) {
        if let Self::Line(game, line) = self {
            arrows::line(ui, frame, game.board(), line);
        }
    }
}
