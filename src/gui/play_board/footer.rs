//! The Play panel's footer: advice, the result, and the buttons that act on the game.

use bevy_egui::egui::{Align, Layout, Ui, vec2};

use super::PlayBoard;
use super::tools::{self};
use crate::chess::Outcome;
use crate::game::Seat;
use crate::gui::panels::{pace, result};
use crate::gui::theme::{CONTROL, Face, GAP, Palette, ROW};
use crate::gui::widgets::{self, Button, Icon};
use crate::model::play::coach::{CoachAnswer, HintStep};
use crate::players::PlayerSpec;
use crate::store::Preferences;
use crate::text::words;

impl PlayBoard {
    /// Returns whether New game was clicked.
    pub fn footer(&mut self, ui: &mut Ui, preferences: &Preferences) -> bool {
        if self.is_in_exercise() {
            self.move_box(ui, preferences);
            return false;
        }
        let in_review = self.is_open(tools::review::TOOL);
        if !in_review {
            result::fault(ui, &mut self.live);
            self.show_advice(ui, self.has_coach(preferences));
            result::draw_offer(ui, &mut self.live);
            self.state_of_play(ui);
        }
        ui.spacing_mut().item_spacing.x = GAP / 2.0;
        let has_move_box = !in_review
            && !self.live.is_between_ais()
            && (self.live.outcome().is_none() || self.live.is_studying());
        if has_move_box {
            self.row_with_menu(ui, |play, ui| play.move_box(ui, preferences));
        }
        let mut wants_new_game = false;
        let mut buttons = |play: &mut Self, ui: &mut Ui| {
            let new_game = Button::new(tr!(play_new_game), tr!(play_new_game_tip));
            wants_new_game = match play.live.can_resign() && !in_review {
                true => play.buttons_in_play(ui, new_game),
                false => play.buttons_after_play(ui, new_game),
            };
        };
        match has_move_box {
            true => buttons(self, ui),
            false => self.row_with_menu(ui, buttons),
        }
        wants_new_game
    }

    /// Draws a row that ends in the buttons for flipping the board and for the menu.
    fn row_with_menu(&mut self, ui: &mut Ui, contents: impl FnOnce(&mut Self, &mut Ui)) {
        ui.horizontal(|ui| {
            let room = vec2(ui.available_width() - 2.0 * CONTROL - GAP, CONTROL);
            ui.allocate_ui_with_layout(room, Layout::left_to_right(Align::Min), |ui| {
                contents(self, ui)
            });
            if Button::icon(Icon::Flip, tr!(play_flip_tip))
                .framed()
                .width(CONTROL)
                .clicked(ui)
            {
                self.orientation = !self.orientation;
            }
            let more = Button::icon(Icon::Menu, tr!(play_menu_tip))
                .framed()
                .show(ui);
            widgets::menu(&more, 28.0 * GAP, |ui| self.menu(ui));
        });
    }

    fn state_of_play(&mut self, ui: &mut Ui) {
        if self.live.is_studying() {
            self.offer_to_resume(ui);
        } else if let Some(outcome) = self.live.outcome() {
            self.result(ui, &outcome);
        } else if self.is_resigning {
            self.confirm_resignation(ui);
        } else if self.live.is_between_ais() {
            pace::slider(ui, &mut self.live.pace);
            widgets::columns(ui, |[pause, step]| {
                pace::pause_button(pause, &mut self.live);
                pace::step_button(step, &mut self.live);
            });
        } else if self.live.is_paused()
            && Button::new(tr!(play_resume), tr!(play_resume_tip))
                .accented(true)
                .clicked(ui)
        {
            self.live.set_paused(false);
        }
    }

    /// An opponent that needs a program or a file is seated only once the user has seen which.
    fn offer_to_resume(&mut self, ui: &mut Ui) {
        let Some((spec, side)) = self.live.waiting_opponent().zip(self.live.user_side()) else {
            return;
        };
        match self.live.can_resume_unasked() {
            true => widgets::muted(ui, tr!(play_unfinished)),
            false => widgets::muted(
                ui,
                tr!(play_unfinished_against, spec = words::shortened(spec, 400)),
            ),
        };
        let text = tr!(play_go_on_against, name = self.live.side_name(!side));
        if spec.len() <= 400
            && Button::new(&text, tr!(play_go_on_tip))
                .accented(true)
                .clicked(ui)
        {
            self.live.resume();
        }
    }

    /// After a loss it is below the winner, so that the choice is between that and a rematch.
    fn level_to_try(&self) -> Option<u16> {
        match (self.post_game.standing.as_ref(), self.lost_to()) {
            (rated, Some(winner)) => rated.unwrap_or(&self.standing).easier_than(winner),
            (rated, None) => rated?.suggestion(None),
        }
    }

    fn result(&mut self, ui: &mut Ui, outcome: &Outcome) {
        let mut next = None;
        let standing = self.post_game.standing.as_ref();
        let suggested = self.level_to_try().map(PlayerSpec::level);
        let rating = standing.and_then(|standing| {
            let rating = standing.in_words()?;
            Some(match standing.change().map(words::signed) {
                Some(change) => tr!(play_rating_changed, rating, change),
                None => tr!(play_first_rating, rating),
            })
        });
        let below = |ui: &mut Ui| {
            if rating.is_none() && suggested.is_none() {
                return;
            }
            ui.allocate_ui_with_layout(
                vec2(ui.available_width(), ROW),
                Layout::left_to_right(Align::Center).with_main_wrap(true),
                |ui| {
                    widgets::label(
                        ui,
                        rating.unwrap_or(tr!(play_rematch_or_easier).into()),
                        Face::Small,
                        Palette::of(ui).text,
                    );
                    next = suggested.filter(|level| {
                        Button::new(
                            &tr!(play_try_level, name = words::player(&level.name())),
                            tr!(play_try_level_tip),
                        )
                        .bare()
                        .accented(true)
                        .clicked(ui)
                    });
                },
            );
        };
        result::show(ui, &self.live, outcome, |_| (), below);
        if let Some((level, human)) = next.zip(self.live.lone_human()) {
            self.start_afresh(false);
            self.live.set_seat(!human, Seat::Ai(level));
        }
    }

    fn confirm_resignation(&mut self, ui: &mut Ui) {
        let palette = Palette::of(ui);
        let question = match self.live.lone_human() {
            Some(_) => tr!(play_resign_question).into(),
            None => tr!(play_side_resigns_question, side = self.live.game().mover()),
        };
        widgets::tinted_card(ui, palette.warning_card, |ui| {
            widgets::announce(&widgets::label(ui, question, Face::Button, palette.text));
            widgets::columns(ui, |[no, yes]| {
                let keep = Button::new(tr!(play_keep_playing), tr!(play_keep_playing_tip))
                    .accented(true)
                    .show(no);
                if std::mem::take(&mut self.question_takes_focus) {
                    keep.request_focus();
                }
                self.is_resigning = !keep.clicked();
                if Button::new(tr!(play_confirm_resign), tr!(play_confirm_resign_tip)).clicked(yes)
                {
                    self.live.resign();
                }
            });
        });
    }

    /// Returns whether `new_game` was clicked.
    fn buttons_in_play(&mut self, ui: &mut Ui, new_game: Button) -> bool {
        let tip = |usual| {
            if self.live.is_rated() {
                tr!(play_not_when_rated)
            } else {
                usual
            }
        };
        let undo = words::for_keyboard(tr!(play_take_back_tip));
        let tips = [undo.as_str(), tr!(play_hint_tip)].map(tip);
        let has_more = matches!(
            self.coach.answer(),
            Some(CoachAnswer::Hint(_, HintStep::Idea | HintStep::Piece))
        );
        let [wants_new_game, take_back, hint, resign] = widgets::button_row(
            ui,
            [
                new_game,
                Button::new(tr!(play_take_back), tips[0]).enabled(self.live.can_take_back()),
                Button::new(
                    if has_more {
                        tr!(play_next_hint)
                    } else {
                        tr!(common_hint)
                    },
                    tips[1],
                )
                .accented(has_more)
                .enabled(self.can_ask()),
                Button::new(tr!(play_resign), tr!(play_resign_tip)),
            ],
        );
        if take_back {
            self.live.take_back();
        }
        if hint {
            self.ask_for_hint();
        }
        self.is_resigning ^= resign;
        if resign {
            self.question_takes_focus = ui.memory(|memory| memory.focused().is_some());
        }
        wants_new_game
    }

    /// Returns whether `new_game` was clicked.
    fn buttons_after_play(&mut self, ui: &mut Ui, new_game: Button) -> bool {
        let game = self.live.viewed_game();
        let in_review = self.is_open(tools::review::TOOL);
        let again = if self.live.is_studying() {
            Button::new(tr!(play_from_here), tr!(play_from_here_tip))
                .enabled(game.outcome().is_none() && !in_review)
        } else {
            Button::new(tr!(play_rematch), tr!(play_rematch_tip))
        };
        let review = match in_review {
            true => Button::new(tr!(common_close), tr!(play_close_review_tip)),
            false => Button::new(tr!(play_review), tr!(play_review_tip))
                .accented(self.live.waiting_opponent().is_none()),
        };
        let review = review.enabled(!self.live.game().is_empty());
        let [wants_new_game, plays_again, reviews] =
            widgets::button_row(ui, [new_game, again, review]);
        if plays_again && self.live.is_studying() {
            self.play_on(game);
        } else if plays_again {
            self.start_afresh(true);
        } else if reviews {
            self.toggle(tools::review::TOOL);
        }
        wants_new_game
    }

    fn menu(&mut self, ui: &mut Ui) {
        let undo_keys = words::for_keyboard("Ctrl+Z");
        let mut item = |name, key, is_enabled| widgets::command_item(ui, name, key, is_enabled);
        if self.live.is_studying() && item(tr!(common_hint), "I", self.can_ask()) {
            self.ask_for_hint();
        }
        if item(tr!(play_show_threat), "T", self.can_ask()) {
            self.ask_for_threat();
        }
        let live = &mut self.live;
        let may_end = self.coach.held().is_none();
        if !live.can_resign() && item(tr!(play_take_back), &undo_keys, live.can_take_back()) {
            live.take_back();
        }
        if item(
            tr!(common_pause),
            tr!(play_space_key),
            live.can_pause() && !live.is_paused(),
        ) {
            live.set_paused(true);
        }
        match live.lone_human() {
            Some(human) if item(tr!(play_offer_draw), "", may_end && live.can_resign()) => {
                self.coach.offer_draw(live, !human, &self.waker)
            }
            None if item(tr!(play_agree_draw), "", live.can_resign()) => live.agree_draw(),
            _ => {}
        }
    }
}
