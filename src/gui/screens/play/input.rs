//! How the user's moves reach the game: with the pointer, as premoves, or typed.

use std::time::Instant;

use bevy_egui::egui::{Key, Modifiers, Ui};

use super::PlayBoard;
use super::board::Premove;
use super::tools::Tool;
use crate::chess::{Move, landing_square, names, rule_hints};
use crate::gui::board::Gesture;
use crate::gui::widgets;
use crate::session::game::{EnteredMove, Hand, Options};
use crate::session::store::Preferences;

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
            Some(Options::legal(board, preferences.auto_queen))
        } else {
            (preferences.premoves && self.shown().allows_premove())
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
            self.remark = last.and_then(|(at, mv)| rule_hints::remark(at.board(), mv));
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
        let (played, attempt) = match (gesture, self.hand) {
            (Gesture::Press(to), Hand::Selected { from }) => (
                self.hand.press(&options, to),
                to.filter(|&to| !options.pieces.has(to))
                    .map(|to| (from, to)),
            ),
            (Gesture::Press(square), _) => {
                let (board, side) = (self.shown().viewed_position().board(), options.side);
                if square.is_some_and(|square| board.colors(!side).has(square))
                    && self.hand == Hand::Empty
                    && self.may_move()
                {
                    self.remark = Some(format!(
                        "That is {}’s piece, and it is {}’s move.",
                        names::side(!side),
                        names::side(side)
                    ));
                }
                (self.hand.press(&options, square), None)
            }
            (Gesture::Release(to), Hand::Dragging { from }) => (
                self.hand.release(&options, to),
                to.filter(|&to| to != from).map(|to| (from, to)),
            ),
            (Gesture::Release(square), _) => (self.hand.release(&options, square), None),
            (Gesture::Drag, _) => return self.hand.drag(),
            _ => return,
        };
        let board = self.shown().viewed_position().board().clone();
        match (played, attempt) {
            (Some(EnteredMove { mv, carried }), _) if self.may_move() => {
                self.set_down = carried.then(|| landing_square(&board, mv));
                self.submit(mv, now, preferences);
            }
            (Some(EnteredMove { mv, .. }), _) => {
                self.premove = Some(Premove {
                    mv,
                    serial: self.live.serial(),
                    ply: self.live.game().len(),
                })
            }
            (None, Some((from, to))) if self.may_move() => {
                self.remark = rule_hints::refusal(&board, from, to)
            }
            (None, _) => {}
        }
    }

    fn submit(&mut self, mv: Move, now: Instant, preferences: &Preferences) {
        if let Some(Tool::Review(reviewer)) = &mut self.tool {
            reviewer.begin_trial(self.live.viewed_ply());
        }
        self.is_resigning = false;
        let live = self.shown();
        if preferences.blunder_warning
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
        let wants_focus = widgets::shortcut(ui, Modifiers::NONE, Key::Enter);
        let response = widgets::text_box(ui, &mut self.typed, "Type a move");
        let entered = response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if entered && !self.typed.trim().is_empty() {
            match self.read_typed() {
                Ok(mv) => {
                    self.typed.clear();
                    self.submit(mv, Instant::now(), preferences);
                    ui.ctx().request_repaint();
                }
                Err(reason) => (self.remark, self.typed) = (Some(reason), String::new()),
            }
            response.request_focus();
        } else if wants_focus {
            response.request_focus();
        }
    }

    fn read_typed(&self) -> Result<Move, String> {
        if !self.may_move() {
            return Err("It is not your turn to move.".into());
        }
        rule_hints::read_typed(self.shown().viewed_position().board(), &self.typed)
    }
}
