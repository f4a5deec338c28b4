//! How the user's moves reach the game: with the pointer, as premoves, or typed.

use std::time::Instant;

use bevy_egui::egui::Ui;

use super::{PlayBoard, Premove, notes};
use crate::chess::{Move, Odds, rule_hints};
use crate::game::{Jump, Movable};
use crate::gui::board::{BoardEntry, Gesture};
use crate::gui::panels::{live_board, move_box, move_list};
use crate::store::Preferences;

impl PlayBoard {
    pub fn may_move(&self) -> bool {
        self.coach.held().is_none()
            && match self.tool() {
                Some(tool) => tool.allows_move(&self.live),
                None => self.live.awaits_human(),
            }
    }

    /// Returns the moves or premoves that the user may make now, if any.
    pub fn movable(&self, preferences: &Preferences) -> Option<Movable> {
        let board = self.shown().viewed_position().board();
        if self.may_move() {
            Some(Movable::legal(board, preferences.play.auto_queen))
        } else {
            (preferences.play.premoves
                && self.tools_board().is_none()
                && self.live.allows_premove())
            .then(|| Movable::premoves(board))
        }
    }

    /// Clears the state that belonged to the previous position, once the board has changed. A selected
    /// piece stays selected through the opponent's move.
    pub fn check_board(&mut self, preferences: &Preferences) {
        let live = self.shown();
        let now = (live.viewed_position().clone(), live.play_revision());
        let may_lift = |square| {
            self.movable(preferences)
                .is_some_and(|movable| movable.pieces.has(square))
        };
        if !self.input.lifted().is_some_and(may_lift)
            || (self.last_seen.0 != now.0 && self.input.is_promoting())
        {
            self.input.put_back();
        }
        if self.last_seen != now {
            let live = self.shown();
            let last = live.game().step_to(live.viewed_ply());
            self.remark = match last {
                Some((at, mv)) => rule_hints::remark(at.board(), mv),
                None => Odds::of(live.game().start())
                    .map(|Odds { giver, piece }| tr!(play_odds_remark, side = giver, piece)),
            };
            // A premove is kept through the opponent's reply. Any other change of position cancels it.
            self.premove.take_if(|premove| {
                (self.live.serial(), self.live.game().len()) != (premove.serial, premove.ply + 1)
                    && self.last_seen.0 != now.0
            });
            self.is_resigning &= self.live.can_resign();
            self.last_seen = now;
            self.coach = Default::default();
        }
    }

    pub fn gesture(&mut self, gesture: Gesture, now: Instant, preferences: &Preferences) {
        if self.why.gesture(gesture) {
            return;
        }
        self.check_board(preferences);
        let is_hand_empty = self.input.lifted().is_none();
        match gesture {
            Gesture::Wheel(notches) => self.jump(Jump::By(notches)),
            Gesture::Cancel | Gesture::RightPress(_)
                if !is_hand_empty || self.premove.is_some() =>
            {
                self.premove = None;
                return self.input.put_back();
            }
            Gesture::Press(Some(_)) => {
                self.premove = None;
                self.remark = None;
                if let Some((_, tool)) = &mut self.tool {
                    tool.board_pressed();
                }
            }
            _ => {}
        }
        if is_hand_empty {
            self.draw(gesture);
        }
        let Some(movable) = self.movable(preferences) else {
            return;
        };
        let board = self.shown().viewed_position().board().clone();
        let side = movable.side;
        if let Gesture::Press(Some(square)) = gesture
            && board.colors(!side).has(square)
            && is_hand_empty
            && self.may_move()
        {
            self.remark = Some(tr!(play_not_your_piece, owner = !side, mover = side));
        }
        match self.input.gesture(gesture, &movable) {
            Some(BoardEntry::Move(mv)) if self.may_move() => self.submit(mv, now, preferences),
            Some(BoardEntry::Move(mv)) => {
                self.premove = Some(Premove {
                    mv,
                    serial: self.live.serial(),
                    ply: self.live.game().len(),
                })
            }
            Some(BoardEntry::Attempt { from, to }) if self.may_move() => {
                self.remark = rule_hints::refusal(&board, from, to)
            }
            _ => {}
        }
    }

    fn draw(&mut self, gesture: Gesture) {
        let mut pen = std::mem::take(&mut self.pen);
        let clicks_erase = self.tools_board().is_some() || self.live.can_resign();
        if let Some(drawings) = pen.gesture(gesture, self.shown(), clicks_erase) {
            match self.tools_board_mut() {
                Some(board) => board.notes_mut().set_drawings(&drawings),
                None => self.live.notes_mut().set_drawings(&drawings),
            }
        }
        self.pen = pen;
    }

    fn submit(&mut self, mv: Move, now: Instant, preferences: &Preferences) {
        self.is_resigning = false;
        let live = &mut self.live;
        if let Some((_, tool)) = &mut self.tool
            && tool.take_move(mv, live, &self.waker)
        {
            return;
        }
        if (preferences.play.blunder_warning || preferences.play.coach)
            && live.lone_human().is_some()
            && !live.is_studying()
            && !live.forbids_help()
        {
            self.coach
                .check_move(live.viewed_game(), mv, preferences.play.coach, &self.waker);
        } else {
            live.play(mv, now);
        }
    }

    /// Steps through the game on the board, pauses it, or flips the board.
    pub fn keys(&mut self, ui: &Ui) {
        if let Some(jump) = notes::variation_keys(ui, self.shown()) {
            self.jump(jump);
        }
        match self.tools_board_mut() {
            Some(board) => {
                if let Some(ply) = move_list::keys(ui, board.game(), board.viewed_ply()) {
                    board.view(ply);
                }
                live_board::flip_key(ui, &mut self.orientation);
            }
            None => live_board::keys(ui, &mut self.live, &mut self.orientation),
        }
    }

    /// Plays the premove once it is the user's turn, if it is legal then.
    pub fn play_premove(&mut self, now: Instant, preferences: &Preferences) {
        let is_due = self.may_move() || self.live.outcome().is_some();
        if let Some(Premove { mv, .. }) = self.premove.take_if(|_| is_due)
            && self.may_move()
            && self.live.game().position().after(mv).is_some()
        {
            self.submit(mv, now, preferences);
        }
    }

    pub fn move_box(&mut self, ui: &mut Ui, preferences: &Preferences) {
        match move_box::show(ui, &mut self.typed)
            .and_then(|text| self.why.typed(text))
            .map(|text| self.read_typed(&text))
        {
            Some(Ok(mv)) => self.submit(mv, Instant::now(), preferences),
            Some(Err(reason)) => self.remark = Some(reason),
            None => {}
        }
    }

    fn read_typed(&self, text: &str) -> Result<Move, String> {
        if !self.may_move() {
            return Err(tr!(play_not_your_turn).into());
        }
        rule_hints::read_typed(self.shown().viewed_position().board(), text)
    }
}
