//! How the user's moves reach the game: with the pointer, as premoves, or typed.

use std::time::Instant;

use bevy_egui::egui::Ui;

use super::PlayBoard;
use super::board::Premove;
use super::tools::Tool;
use crate::chess::{Move, Odds, landing_square, names, rule_hints};
use crate::game::{EnteredMove, Hand, Options};
use crate::gui::board::{Entry, Gesture};
use crate::gui::panels::move_box;
use crate::store::Preferences;

impl PlayBoard {
    pub(super) fn may_move(&self) -> bool {
        let awaits_human = self.shown().awaits_human();
        self.coach.held().is_none()
            && self.tool.as_ref().map_or(awaits_human, |tool| {
                tool.allows_move(&self.live, awaits_human)
            })
    }

    /// Returns the moves or premoves that the user may make now, if any.
    pub(super) fn options(&self, preferences: &Preferences) -> Option<Options> {
        let board = self.shown().viewed_position().board();
        if self.may_move() {
            Some(Options::legal(board, preferences.play.auto_queen))
        } else {
            (preferences.play.premoves && self.shown().allows_premove())
                .then(|| Options::premoves(board))
        }
    }

    /// Clears the state that belonged to the previous position, once the board has changed. A selected
    /// piece stays selected through the opponent's move.
    pub(super) fn check_board(&mut self, preferences: &Preferences) {
        let live = self.shown();
        let now = (live.viewed_position().clone(), live.play_revision());
        let may_lift = |square| {
            self.options(preferences)
                .is_some_and(|options| options.pieces.has(square))
        };
        if !self.hand.lifted().is_some_and(may_lift)
            || (self.last_seen.0 != now.0 && self.hand.chooser().is_some())
        {
            self.hand = Hand::Empty;
        }
        if self.last_seen != now {
            let live = self.shown();
            let last = live.game().step_to(live.viewed_ply());
            self.remark = match last {
                Some((at, mv)) => rule_hints::remark(at.board(), mv),
                None => Odds::of(live.game().start()).map(|Odds { giver, piece }| {
                    format!(
                        "{} starts without a {}, to make the game fairer.",
                        names::side(giver),
                        names::piece(piece)
                    )
                }),
            };
            // A premove is kept through the opponent's reply. Any other change of position cancels it.
            self.premove.take_if(|premove| {
                (self.live.serial(), self.live.game().len()) != (premove.serial, premove.ply + 1)
                    && self.last_seen.0 != now.0
            });
            self.is_resigning &= self.live.can_resign();
            (self.last_seen, self.coach) = (now, Default::default());
        }
    }

    pub fn gesture(&mut self, gesture: Gesture, now: Instant, preferences: &Preferences) {
        self.check_board(preferences);
        match gesture {
            Gesture::Wheel(notches) => self.shown_mut().browse(notches),
            Gesture::Cancel | Gesture::RightPress(_)
                if self.hand != Hand::Empty || self.premove.is_some() =>
            {
                return (self.hand, self.premove) = (Hand::Empty, None);
            }
            Gesture::Press(Some(_)) => (self.premove, self.remark) = (None, None),
            _ => {}
        }
        let mut pen = std::mem::take(&mut self.pen);
        if self.hand == Hand::Empty {
            pen.gesture(gesture, self.shown_mut());
        }
        self.pen = pen;
        let Some(options) = self.options(preferences) else {
            return;
        };
        let (board, side) = (self.shown().viewed_position().board().clone(), options.side);
        if let Gesture::Press(Some(square)) = gesture
            && board.colors(!side).has(square)
            && self.hand == Hand::Empty
            && self.may_move()
        {
            self.remark = Some(format!(
                "That is {}’s piece, and it is {}’s move.",
                names::side(!side),
                names::side(side)
            ));
        }
        match gesture.guide(&mut self.hand, &options) {
            Some(Entry::Move(EnteredMove { mv, carried })) if self.may_move() => {
                self.set_down = carried.then(|| landing_square(&board, mv));
                self.submit(mv, now, preferences);
            }
            Some(Entry::Move(EnteredMove { mv, .. })) => {
                self.premove = Some(Premove {
                    mv,
                    serial: self.live.serial(),
                    ply: self.live.game().len(),
                })
            }
            Some(Entry::Attempt { from, to }) if self.may_move() => {
                self.remark = rule_hints::refusal(&board, from, to)
            }
            _ => {}
        }
    }

    fn submit(&mut self, mv: Move, now: Instant, preferences: &Preferences) {
        if let Some(Tool::Review(reviewer)) = &mut self.tool {
            reviewer.begin_trial(self.live.viewed_ply());
        }
        self.is_resigning = false;
        let live = self.shown();
        if preferences.play.blunder_warning
            && live.lone_human().is_some()
            && !live.is_studying()
            && !live.forbids_help()
        {
            self.coach
                .check_move(self.live.viewed_game(), mv, &self.waker);
        } else {
            self.shown_mut().play(mv, now);
        }
    }

    /// Plays the premove once it is the user's turn, if it is legal then.
    pub(super) fn play_premove(&mut self, now: Instant, preferences: &Preferences) {
        let is_due = self.may_move() || self.live.outcome().is_some();
        if let Some(Premove { mv, .. }) = self.premove.take_if(|_| is_due)
            && self.may_move()
            && self.live.game().position().after(mv).is_some()
        {
            self.submit(mv, now, preferences);
        }
    }

    pub(super) fn move_box(&mut self, ui: &mut Ui, preferences: &Preferences) {
        match move_box::show(ui, &mut self.typed).map(|text| self.read_typed(&text)) {
            Some(Ok(mv)) => self.submit(mv, Instant::now(), preferences),
            Some(Err(reason)) => self.remark = Some(reason),
            None => {}
        }
    }

    fn read_typed(&self, text: &str) -> Result<Move, String> {
        if !self.may_move() {
            return Err("It is not your turn to move.".into());
        }
        rule_hints::read_typed(self.shown().viewed_position().board(), text)
    }
}
