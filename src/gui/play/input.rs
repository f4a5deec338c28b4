//! How the user's moves reach the game: by hand, lined up in advance, or typed.

use std::time::Instant;

use bevy_egui::egui::{Key, Modifiers, Ui};

use super::Play;
use crate::chess::{Move, landing_square, surprise};
use crate::gui::board::Gesture;
use crate::gui::services::Services;
use crate::gui::widgets;
use crate::session::game::{Hand, Options, Played};
use crate::session::store::Preferences;

impl Play {
    pub(super) fn may_move(&self) -> bool {
        self.shown().awaits_human()
            && self.coach.held().is_none()
            && self.tool.as_ref().is_none_or(|tool| tool.allows_move())
    }

    /// What the hand may do now, if anything.
    pub(super) fn options(&self, preferences: &Preferences) -> Option<Options> {
        let board = self.shown().viewed_position().board();
        if self.may_move() {
            Some(Options::legal(board, preferences.auto_queen))
        } else {
            (preferences.premoves && self.shown().allows_premove())
                .then(|| Options::premoves(board))
        }
    }

    /// Clears what belonged to the last position, once the board has changed. A piece stays in the
    /// hand through the opponent's move.
    pub(super) fn check_board(&mut self, preferences: &Preferences) {
        let live = self.shown();
        let now = (live.viewed_position().clone(), live.revision());
        let may_lift = |square| {
            self.options(preferences)
                .is_some_and(|options| options.pieces.has(square))
        };
        if !self.hand.lifted().is_some_and(may_lift)
            || (self.saw.0 != now.0 && self.hand.chooser().is_some())
        {
            self.hand = Hand::Empty;
        }
        if self.saw != now {
            let live = self.shown();
            let last = live.game().step_to(live.viewed_ply());
            self.remark = last.and_then(|(at, mv)| surprise::remark(at.board(), mv));
            self.premove.take_if(|&mut (_, serial, length)| {
                (self.live.serial(), self.live.game().len()) != (serial, length + 1)
                    && self.saw.0 != now.0
            });
            (self.saw, self.coach) = (now, Default::default());
            self.sketch.clear();
        }
    }

    pub fn gesture(&mut self, gesture: Gesture, now: Instant, services: &Services) {
        self.check_board(&services.preferences);
        match gesture {
            Gesture::Wheel(notches) => self.shown_mut().browse(notches),
            Gesture::Cancel | Gesture::RightPress(_)
                if self.hand != Hand::Empty || self.premove.is_some() =>
            {
                return (self.hand, self.premove) = (Hand::Empty, None);
            }
            Gesture::Press(Some(_)) => self.premove = None,
            _ => {}
        }
        self.sketch.gesture(gesture);
        let Some(options) = self.options(&services.preferences) else {
            return;
        };
        let (played, attempt) = match (gesture, self.hand) {
            (Gesture::Press(to), Hand::Selected { from }) => (
                self.hand.press(&options, to),
                to.filter(|&to| !options.pieces.has(to)).map(|to| (from, to)),
            ),
            (Gesture::Press(square), _) => (self.hand.press(&options, square), None),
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
            (Some(Played { mv, carried }), _) if self.may_move() => {
                self.set_down = carried.then(|| landing_square(&board, mv));
                self.submit(mv, now, services);
            }
            (Some(Played { mv, .. }), _) => {
                self.premove = Some((mv, self.live.serial(), self.live.game().len()))
            }
            (None, Some((from, to))) => self.remark = surprise::refusal(&board, from, to),
            (None, None) => {}
        }
    }

    fn submit(&mut self, mv: Move, now: Instant, services: &Services) {
        let live = self.shown();
        if services.preferences.blunder_warning
            && live.lone_human().is_some()
            && !live.is_studying()
        {
            self.coach.vet(self.game_so_far(), mv, &services.waker);
        } else {
            self.shown_mut().play(mv, now);
        }
    }

    /// Plays the move that was lined up, once it is the user's turn, if it is legal then.
    pub(super) fn play_premove(&mut self, now: Instant, services: &Services) {
        let is_due = self.may_move() || self.live.outcome().is_some();
        if let Some((mv, ..)) = self
            .premove
            .take_if(|_| is_due)
            .filter(|&(mv, ..)| self.may_move() && self.live.game().position().after(mv).is_some())
        {
            self.submit(mv, now, services);
        }
    }

    pub(super) fn move_box(&mut self, ui: &mut Ui, services: &Services) {
        let wants_focus = widgets::shortcut(ui, Modifiers::NONE, Key::Enter);
        let response = widgets::text_box(ui, &mut self.typed, "Type a move");
        let entered = response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if entered && !self.typed.trim().is_empty() {
            match self.read_typed() {
                Ok(mv) => {
                    self.typed.clear();
                    self.submit(mv, Instant::now(), services);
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
        surprise::read_typed(self.shown().viewed_position().board(), &self.typed)
    }
}
