//! Which heatmap a game's board shows, and the caption that says whose it is.

use std::time::Duration;

use crate::chess::{Color, Man, Piece, Square, names};
use crate::eval::{EvalChoice, Heatmap};
use crate::gui::board::HeatLayer;
use crate::live_game::LiveGame;
use crate::player::PlayerSpec;
use crate::store::{HeatMode, Preferences};

/// At a quicker pace than this, a new map with every move would flash.
const FLASHING_PACE: Duration = Duration::from_millis(600);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct HeatChoice {
    pub map: Option<Heatmap>,
    pub caption: String,
}

impl HeatChoice {
    fn hint(caption: &str) -> Self {
        Self {
            map: None,
            caption: caption.into(),
        }
    }

    /// `owner` is `None` when no AI is playing.
    fn owned(owner: Option<&PlayerSpec>, map: Option<Heatmap>) -> Self {
        let name = owner.map(PlayerSpec::name);
        let caption = match (&map, name) {
            (Some(map), name) => {
                let whose = name.map_or("The classic".into(), |name| format!("{name}’s"));
                format!(
                    "{whose} table for a {} {}",
                    names::side(map.color).to_lowercase(),
                    names::piece(map.piece)
                )
            }
            (None, name) => format!(
                "{} has no tables, so there is no heatmap",
                name.unwrap_or_default()
            ),
        };
        Self { map, caption }
    }

    /// The table that this side's AI uses, or else its opponent's, or else the classic one.
    fn of_piece(live: &LiveGame, color: Color, piece: Piece) -> Self {
        let owner = live.seat(color).ai().or(live.seat(!color).ai());
        let evaluator = owner.map_or(Some(&EvalChoice::Pst), PlayerSpec::evaluator);
        Self::owned(
            owner,
            evaluator.and_then(|eval| eval.heatmap(live.viewed_position().board(), color, piece)),
        )
    }

    /// The map that came with the AI's last move. A game that was resumed or played between
    /// people has none, and falls back on the tables.
    fn of_last_move(live: &LiveGame) -> Option<Self> {
        let ply = live.viewed_ply();
        let by_human = |side| live.lone_human() == Some(side);
        let (ply, (before, mv)) = live
            .game()
            .steps()
            .take(ply)
            .enumerate()
            .filter(|(_, (at, _))| !by_human(at.mover()))
            .last()?;
        match live.thought(ply) {
            Some(thought) => Some(Self::owned(Some(&thought.player), thought.heatmap.clone())),
            None => Man::on(before.board(), mv.from)
                .map(|man| Self::of_piece(live, man.color, man.piece)),
        }
    }

    /// Brings the choice up to date. `picked_side` goes with a picked piece.
    pub fn follow(
        &mut self,
        live: &LiveGame,
        mode: HeatMode,
        picked_side: Color,
        lifted: Option<Square>,
    ) {
        let racing = live.is_between_ais() && live.pace < FLASHING_PACE && live.is_running();
        if racing && self.map.is_some() && matches!(mode, HeatMode::Auto | HeatMode::Last) {
            return;
        }
        let of_lifted = || {
            Man::on(live.game().board(), lifted?)
                .map(|man| Self::of_piece(live, man.color, man.piece))
        };
        let lift_one = || {
            Self::hint(if live.awaits_human() {
                "Lift a piece to see where it belongs"
            } else {
                ""
            })
        };
        *self = match (mode, mode.picked()) {
            (_, Some(piece)) => Self::of_piece(live, picked_side, piece),
            (HeatMode::Auto, _) => of_lifted()
                .or_else(|| Self::of_last_move(live))
                .unwrap_or_else(lift_one),
            (HeatMode::Lifted, _) => of_lifted().unwrap_or_else(lift_one),
            (HeatMode::Last, _) => Self::of_last_move(live).unwrap_or_default(),
            _ => Self::default(),
        };
    }

    pub fn layer(&self, preferences: &Preferences) -> Option<HeatLayer> {
        let strength = f32::from(preferences.heatmap_strength) / 100.0;
        Some(HeatLayer {
            map: self.map.clone()?,
            strength,
            show_values: preferences.heatmap_values,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::samples;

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
    fn a_player_with_no_tables_says_so() {
        assert!(
            caption(&live("human", "random", "e4 Nc6"), None)
                .starts_with("Coin flipper has no tables")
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
