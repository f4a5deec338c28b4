//! The Try again card, in which the user looks for a better move than the game's.

use bevy_egui::egui::Ui;

use super::ReviewAction;
use crate::gui::panels::move_list::numbered_move;
use crate::gui::panels::task_card;
use crate::gui::theme::Face;
use crate::gui::widgets;
use crate::model::play::Reviewer;
use crate::model::practice::task::Task;

pub fn show(ui: &mut Ui, reviewer: &mut Reviewer) -> Option<ReviewAction> {
    let mut mistakes = super::mistakes(reviewer);
    let retry = reviewer.retry.as_mut()?;
    let place = mistakes.binary_search(&retry.ply).unwrap_or_else(|place| {
        mistakes.insert(place, retry.ply);
        place
    });
    let next = mistakes.get(place + 1);
    let is_closed = widgets::closable_heading(
        ui,
        tr!(review_retry_heading),
        &tr!(
            review_retry_place,
            place = place + 1,
            count = mistakes.len()
        ),
    );
    let task = tr!(
        review_retry_task,
        played = numbered_move(&reviewer.review.game, retry.ply),
        side = retry.quiz.side()
    );
    task_card::words(
        ui,
        retry.quiz.remark(),
        &task,
        Face::Body,
        task_card::THREE_LINES,
    );
    let onward = if next.is_some() {
        tr!(review_next_mistake)
    } else {
        tr!(review_back_to_review)
    };
    let goes_on = task_card::quiz_buttons(ui, &mut retry.quiz, onward, tr!(review_continue_tip));
    task_card::repaint_after_input(ui);
    match next {
        Some(&ply) if goes_on => Some(ReviewAction::TryAgain(ply)),
        _ => (goes_on || is_closed).then_some(ReviewAction::View(retry.ply + 1)),
    }
}
