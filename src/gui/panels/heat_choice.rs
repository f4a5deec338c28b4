//! Which heatmap a game's board shows, and the caption that says whose it is.

use crate::ai::eval::{EvalChoice, Heatmap};
use crate::chess::{Color, Piece, PlacedPiece, Position, Square, names};
use crate::gui::board::HeatLayer;
use crate::session::game::LiveGame;
use crate::session::player::PlayerSpec;
use crate::session::store::{HeatMode, Preferences};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct HeatChoice {
    pub map: Option<Heatmap>,
    pub caption: String,
    memo: Memo,
}

/// What a heatmap is wanted of.
#[derive(Clone, Debug, PartialEq)]
enum Subject {
    Kind(Color, Piece),
    OnBoard(PlacedPiece),
}

/// The last map that was asked for, since deriving one is too much work for every frame.
#[derive(Clone, Debug, Default, PartialEq)]
struct Memo(Option<((EvalChoice, Position, Subject), Heatmap)>);

impl Memo {
    fn map(&mut self, eval: &EvalChoice, position: &Position, subject: Subject) -> Heatmap {
        let question = (eval.clone(), position.clone(), subject.clone());
        self.0.take_if(|(asked, _)| *asked != question);
        let answer = || match subject {
            Subject::Kind(color, piece) => eval.heatmap(position, color, piece),
            Subject::OnBoard(placed) => eval.heatmap_of(position, placed),
        };
        self.0.get_or_insert_with(|| (question, answer())).1.clone()
    }
}

impl HeatChoice {
    fn hint(caption: &str) -> Self {
        Self {
            caption: caption.into(),
            ..Self::default()
        }
    }

    /// `owner` is `None` when no AI is playing.
    fn owned(owner: Option<&PlayerSpec>, map: Option<Heatmap>) -> Self {
        let name = owner.map(PlayerSpec::name);
        let Some(map) = map else {
            return Self::hint(&format!(
                "{} has no evaluator of ours, so there is no heatmap",
                name.unwrap_or_default()
            ));
        };
        let placed = format!(
            "{} {}",
            names::side(map.color).to_lowercase(),
            names::piece(map.piece)
        );
        let caption = match name {
            Some(name) if map.derived => {
                format!("Derived: how {name} would score this {placed} on each square")
            }
            Some(name) if map.is_blank() => {
                format!("To {name}, a {placed} is worth the same on every square")
            }
            Some(name) => format!("{name}’s table for a {placed}"),
            None => format!("The classic table for a {placed}"),
        };
        Self {
            map: Some(map),
            ..Self::hint(&caption)
        }
    }

    /// A map by this side's AI, or else by its opponent, or else by the classic tables.
    fn for_side(live: &LiveGame, color: Color, map: impl FnOnce(&EvalChoice) -> Heatmap) -> Self {
        // Whoever is seated has no part in an opened game.
        let owner = live
            .seat(color)
            .ai()
            .or(live.seat(!color).ai())
            .filter(|_| !live.is_studying());
        Self::owned(
            owner,
            owner
                .map_or(Some(&EvalChoice::Pst), PlayerSpec::evaluator)
                .map(map),
        )
    }

    fn of_piece(
        memo: &mut Memo,
        live: &LiveGame,
        position: &Position,
        square: Square,
    ) -> Option<Self> {
        let placed = PlacedPiece::on(position.board(), square)?;
        Some(Self::for_side(live, placed.color, |eval| {
            memo.map(eval, position, Subject::OnBoard(placed))
        }))
    }

    /// The map that came with the AI's last move. A game between people, or from a file,
    /// has none, and falls back on the tables.
    fn of_last_move(memo: &mut Memo, live: &LiveGame) -> Option<Self> {
        let ply = live.viewed_ply();
        // A game between people is studied on a plain board.
        if live.is_studying() && live.last_thought().is_none() {
            return None;
        }
        // A side with no evaluator is passed over for one that has, or the board would blink.
        let judges = |side| {
            live.seat(side)
                .ai()
                .is_some_and(|player| player.evaluator().is_some())
        };
        let passed_over =
            |side: Color| live.lone_human() == Some(side) || (!judges(side) && judges(!side));
        let (ply, (before, mv)) = live
            .game()
            .steps()
            .take(ply)
            .enumerate()
            .filter(|(_, (at, _))| !passed_over(at.mover()))
            .last()?;
        let mut choice = match live.thought(ply) {
            Some(thought) => Self::owned(Some(&thought.player), thought.heatmap.clone()),
            None => Self::of_piece(memo, live, before, mv.from)?,
        };
        // A whole game on blank tiles would say nothing that the caption does not.
        choice.map.take_if(|map| map.is_blank());
        Some(choice)
    }

    /// Brings the choice up to date. `picked_side` goes with a picked piece.
    pub fn follow(
        &mut self,
        live: &LiveGame,
        mode: HeatMode,
        picked_side: Color,
        lifted: Option<Square>,
    ) {
        // A new map with every move would flash.
        if live.is_racing() && self.map.is_some() && matches!(mode, HeatMode::Auto | HeatMode::Last)
        {
            return;
        }
        let (mut memo, position) = (std::mem::take(&mut self.memo), live.viewed_position());
        let of_lifted = |memo: &mut Memo| Self::of_piece(memo, live, position, lifted?);
        let lift_one = || {
            Self::hint(if live.awaits_human() {
                "Lift a piece to see where it belongs"
            } else {
                ""
            })
        };
        *self = match (mode, mode.picked()) {
            (_, Some(piece)) => Self::for_side(live, picked_side, |eval| {
                memo.map(eval, position, Subject::Kind(picked_side, piece))
            }),
            (HeatMode::Auto, _) => of_lifted(&mut memo)
                .or_else(|| Self::of_last_move(&mut memo, live))
                .unwrap_or_else(lift_one),
            (HeatMode::Lifted, _) => of_lifted(&mut memo).unwrap_or_else(lift_one),
            (HeatMode::Last, _) => Self::of_last_move(&mut memo, live).unwrap_or_default(),
            _ => Self::default(),
        };
        self.memo = memo;
    }

    pub fn layer(&self, preferences: &Preferences) -> Option<HeatLayer> {
        let map = self.map.as_ref()?;
        let mut layer = HeatLayer::new(|square| map.at(square));
        layer.strength = f32::from(preferences.heatmap_strength) / 100.0;
        layer.labels = layer
            .labels
            .map(|label| label.filter(|_| preferences.heatmap_values));
        Some(layer)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::chess::{Piece, samples};

    fn live(white: &str, black: &str, moves: &str) -> LiveGame {
        LiveGame::new(
            samples::game(samples::START, moves),
            [white, black].map(|seat| seat.parse().unwrap()),
        )
    }

    fn caption(live: &LiveGame, lifted: Option<Square>) -> String {
        let mut choice = HeatChoice::default();
        choice.follow(live, HeatMode::Auto, Color::White, lifted);
        choice.caption
    }

    #[test]
    fn a_lifted_piece_comes_before_the_ais_last_move() {
        let live = live("human", "greedy:eval=pst", "e4 Nc6");
        assert_eq!(caption(&live, None), "Grabber’s table for a black knight");
        assert_eq!(
            caption(&live, Some(Square::F1)),
            "Grabber’s table for a white bishop"
        );
    }

    #[test]
    fn a_player_with_no_tables_gets_a_derived_map_or_says_why_not() {
        assert!(caption(&live("human", "turochamp", "e4 Nc6"), None).starts_with("Derived: "));
        assert!(
            caption(&live("human", "random", "e4 Nc6"), None)
                .starts_with("Coin flipper has no evaluator")
        );
    }

    #[test]
    fn a_fast_game_holds_one_map_until_it_is_paused() {
        let [mut first, mut second] =
            ["e4", "e4 Nc6"].map(|moves| live("greedy:eval=pst", "greedy:eval=pst", moves));
        (first.pace, second.pace) = (Duration::ZERO, Duration::ZERO);
        let mut choice = HeatChoice::default();
        let mut shown = |live: &LiveGame| {
            choice.follow(live, HeatMode::Last, Color::White, None);
            choice.map.as_ref().unwrap().piece
        };
        assert_eq!([shown(&first), shown(&second)], [Piece::Pawn; 2]);
        second.set_paused(true);
        assert_eq!(shown(&second), Piece::Knight);
    }
}
