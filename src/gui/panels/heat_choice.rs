//! Which heatmap a game's board shows, and the caption that says whose it is.

use std::time::Duration;

use crate::ai::eval::{Centipawns, EvalChoice, Heatmap};
use crate::chess::{Color, Piece, PlacedPiece, Position, Square, names};
use crate::game::LiveGame;
use crate::gui::board::HeatLayer;
use crate::players::PlayerSpec;
use crate::store::{HeatMode, Preferences};

/// While two AIs play, a map stays for at least this long.
const TIME_TO_READ: Duration = Duration::from_secs(6);
const SMALLEST_SCALE: Centipawns = 50;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct HeatChoice {
    pub map: Option<Heatmap>,
    pub caption: String,
    cache: MapCache,
    /// The game's serial number and the scale of its first map, which holds for the whole game.
    scale: Option<(u64, Centipawns)>,
    /// The ply at which the map was chosen.
    chosen_at: usize,
    /// Whether the map is that of a piece that moved.
    follows_moves: bool,
}

/// The piece that a heatmap is for: a kind of piece, or one particular piece on the board.
#[derive(Clone, Debug, PartialEq)]
enum Subject {
    Kind(Color, Piece),
    OnBoard(PlacedPiece),
}

/// Caches the last map, since deriving one is too slow to do every frame.
#[derive(Clone, Debug, Default, PartialEq)]
struct MapCache(Option<((EvalChoice, Position, Subject), Heatmap)>);

impl MapCache {
    fn map(&mut self, eval: &EvalChoice, position: &Position, subject: Subject) -> Heatmap {
        let key = (eval.clone(), position.clone(), subject.clone());
        self.0.take_if(|(cached_key, _)| *cached_key != key);
        let compute = || match subject {
            Subject::Kind(color, piece) => eval.heatmap(position, color, piece),
            Subject::OnBoard(placed) => eval.heatmap_of(position, placed),
        };
        self.0.get_or_insert_with(|| (key, compute())).1.clone()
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
                "{} does not judge squares, so it has no heatmap",
                name.unwrap_or_default()
            ));
        };
        let placed = format!(
            "{} {}",
            names::side(map.color).to_lowercase(),
            names::piece(map.piece)
        );
        let caption = match name {
            Some(name) if !map.lost.is_empty() => {
                format!("How {name} scores this {placed}: blue is good, × is unsafe")
            }
            Some(name) if map.derived => {
                format!("How {name} scores this {placed} on each square: blue is good")
            }
            Some(name) if map.is_blank() => {
                format!("To {name}, a {placed} is worth the same on every square")
            }
            Some(name) => format!("{name}’s table for a {placed}: blue is good, and orange is bad"),
            None => format!("The classic table for a {placed}"),
        };
        Self {
            map: Some(map),
            ..Self::hint(&caption)
        }
    }

    /// Makes the map with this side's evaluator. For a human's side it uses the opposing AI's
    /// evaluator, or the classic tables if no AI is playing.
    fn for_side(live: &LiveGame, color: Color, map: impl FnOnce(&EvalChoice) -> Heatmap) -> Self {
        // The current players did not play a game that was opened from a file, so they are ignored.
        let owner = if !live.is_studying() {
            live.seat(color).ai().or(live.seat(!color).ai())
        } else {
            None
        };
        Self::owned(
            owner,
            owner
                .map_or(Some(&EvalChoice::Pst), PlayerSpec::evaluator)
                .map(map),
        )
    }

    fn of_piece(
        cache: &mut MapCache,
        live: &LiveGame,
        position: &Position,
        square: Square,
    ) -> Option<Self> {
        let placed = PlacedPiece::on(position.board(), square)?;
        Some(Self::for_side(live, placed.color, |eval| {
            cache.map(eval, position, Subject::OnBoard(placed))
        }))
    }

    /// Returns the map that came with the AI's last move. If the move has none, as in a game between
    /// people, the map is computed for the piece that moved.
    fn of_last_move(cache: &mut MapCache, live: &LiveGame) -> Option<Self> {
        let ply = live.viewed_ply();
        // An opened game with no AI analysis is shown without a heatmap.
        if live.is_studying() && live.last_thought().is_none() {
            return None;
        }
        // If only one side has an evaluator, the other's moves are skipped, so that the map does not blink.
        let has_evaluator = |side| {
            live.seat(side)
                .ai()
                .is_some_and(|player| player.evaluator().is_some())
        };
        let is_skipped = |side: Color| {
            live.lone_human() == Some(side) || (!has_evaluator(side) && has_evaluator(!side))
        };
        let (ply, (before, mv)) = live
            .game()
            .steps()
            .take(ply)
            .enumerate()
            .filter(|(_, (at, _))| !is_skipped(at.mover()))
            .last()?;
        let mut choice = match live.thought(ply) {
            Some(thought) => Self::owned(Some(&thought.player), thought.heatmap.clone()),
            None => Self::of_piece(cache, live, before, mv.from)?,
        };
        // A blank map is dropped, since the caption already says that every square is worth the same.
        choice.map.take_if(|map| map.is_blank());
        Some(choice)
    }

    /// Updates the map and its caption. `picked_side` is the colour of the piece chosen with "Choose…".
    pub fn follow(
        &mut self,
        live: &LiveGame,
        mode: HeatMode,
        picked_side: Color,
        lifted: Option<Square>,
    ) {
        let scale = self.scale.filter(|&(serial, _)| serial == live.serial());
        let ply = live.viewed_ply();
        // The map changes only after whole moves, so that it stays with one side.
        let is_held = ply
            .checked_sub(self.chosen_at)
            .is_some_and(|plies| plies % 2 == 1 || live.pace * (plies as u32) < TIME_TO_READ);
        if is_held
            && live.is_between_ais()
            && live.is_running()
            && scale.is_some()
            && self.follows_moves
            && matches!(mode, HeatMode::Auto | HeatMode::Last)
        {
            // A derived map is of one position, so it is made afresh for the same kind of piece.
            if let Some(Heatmap { color, piece, .. }) = self
                .map
                .clone()
                .filter(|map| map.derived && ply != self.chosen_at)
            {
                let afresh = |eval: &EvalChoice| {
                    self.cache
                        .map(eval, live.viewed_position(), Subject::Kind(color, piece))
                };
                self.map = Self::for_side(live, color, afresh).map;
            }
            return;
        }
        let mut cache = std::mem::take(&mut self.cache);
        let position = live.viewed_position();
        let of_lifted = |cache: &mut MapCache| Self::of_piece(cache, live, position, lifted?);
        let lift_one = || {
            Self::hint(if live.awaits_human() {
                "Pick up a piece to see where it would stand well"
            } else {
                ""
            })
        };
        *self = match (mode, mode.picked()) {
            (_, Some(piece)) => {
                let mut map = |eval: &EvalChoice| {
                    cache.map(eval, position, Subject::Kind(picked_side, piece))
                };
                Some(Self::for_side(live, picked_side, &mut map)).filter(|own| own.map.is_some()).unwrap_or_else(|| Self {
                    map: Some(map(&EvalChoice::Pst)),
                    ..Self::hint(&format!("Your opponent judges no squares, so this is the classic table for a {}", names::piece(piece)))
                })
            }
            (HeatMode::Auto, _) => of_lifted(&mut cache)
                .or_else(|| Self::of_last_move(&mut cache, live))
                .unwrap_or_else(lift_one),
            (HeatMode::Lifted, _) => of_lifted(&mut cache).unwrap_or_else(lift_one),
            (HeatMode::Last, _) => Self::of_last_move(&mut cache, live).unwrap_or_default(),
            _ => Self::default(),
        };
        self.cache = cache;
        self.chosen_at = ply;
        self.follows_moves = self.map.is_some() && matches!(mode, HeatMode::Auto | HeatMode::Last);
        self.scale = scale.or(self
            .map
            .as_ref()
            .map(|map| (live.serial(), map.scale().max(SMALLEST_SCALE))));
    }

    pub fn layer(&self, preferences: &Preferences) -> Option<HeatLayer> {
        let map = self.map.as_ref()?;
        Some(HeatLayer {
            scale: self.scale?.1,
            strength: f32::from(preferences.heatmap_strength) / 100.0,
            labels_all: preferences.heatmap_values,
            ..HeatLayer::of(map)
        })
    }
}

#[cfg(test)]
mod tests {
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
        assert_eq!(
            caption(&live, None),
            "Grabber’s table for a black knight: blue is good, and orange is bad"
        );
        assert_eq!(
            caption(&live, Some(Square::F1)),
            "Grabber’s table for a white bishop: blue is good, and orange is bad"
        );
    }

    #[test]
    fn a_player_with_no_tables_gets_a_derived_map_or_says_why_not() {
        assert!(
            caption(&live("human", "turochamp", "e4 Nc6"), None)
                .starts_with("How Turochamp scores")
        );
        assert!(
            caption(&live("human", "random", "e4 Nc6"), None)
                .starts_with("Coin flipper does not judge")
        );
    }

    #[test]
    fn a_fast_game_holds_one_map_until_it_is_paused() {
        let [mut first, mut second] =
            ["e4", "e4 Nc6"].map(|moves| live("greedy:eval=pst", "greedy:eval=pst", moves));
        first.pace = Duration::ZERO;
        second.pace = Duration::ZERO;
        let mut choice = HeatChoice::default();
        let mut shown = |live: &LiveGame| {
            choice.follow(live, HeatMode::Last, Color::White, None);
            choice.map.as_ref().unwrap().piece
        };
        assert_eq!([shown(&first), shown(&second)], [Piece::Pawn; 2]);
        second.set_paused(true);
        assert_eq!(shown(&second), Piece::Knight);
    }

    #[test]
    fn one_scale_holds_for_a_whole_game() {
        let live = live("human", "greedy:eval=tuned", "e4");
        let mut choice = HeatChoice::default();
        let scales = Piece::ALL.map(|piece| {
            choice.follow(&live, HeatMode::picking(piece), Color::White, None);
            choice.layer(&Preferences::default()).unwrap().scale
        });
        assert_eq!(scales, [scales[0]; Piece::NUM]);
    }
}
