//! Telling of each move other than by sight: with a sound, and to a screen reader.

use bevy_egui::egui::{Id, Rect, Sense, Ui, WidgetInfo, WidgetType};

use super::widgets;
use crate::chess::{Position, spoken};
use crate::session::game::LiveGame;
use crate::gui::shell::sound::{Sound, Speaker};

#[derive(Default)]
pub struct Announcer {
    /// Started by the first sound.
    speaker: Option<Speaker>,
    seen: Option<Moment>,
    news: String,
}

#[derive(PartialEq)]
struct Moment {
    position: Position,
    ply: usize,
    is_over: bool,
}

impl Announcer {
    pub fn follow(&mut self, live: &LiveGame, aloud: bool) {
        let (game, ply) = (live.game(), live.viewed_ply());
        let outcome = live.outcome().filter(|_| !live.is_viewing_past());
        let now = Moment {
            position: live.viewed_position().clone(),
            ply,
            is_over: outcome.is_some(),
        };
        if self.seen.as_ref() == Some(&now) {
            return;
        }
        // Only going on from the last position counts, not a jump or another game.
        let before = self.seen.replace(now).filter(|before| {
            (before.ply..=before.ply + 2).contains(&ply)
                && *game.position_at(before.ply) == before.position
        });
        let played = game
            .step_to(ply)
            .filter(|_| before.as_ref().is_some_and(|before| before.ply < ply));
        let ending = outcome.filter(|_| before.is_some());
        let sound =
            ending.as_ref().map(|_| Sound::End).or(played
                .map(|(at, mv)| Sound::of_move(at.board(), mv, live.viewed_position().board())));
        if let Some(sound) =
            sound.filter(|_| aloud && !(live.pace.is_zero() && live.is_between_ais()))
        {
            self.speaker.get_or_insert_default().play(sound);
        }
        let said = played
            .map(|(at, mv)| spoken::describe_move(at.board(), mv))
            .into_iter()
            .chain(ending.map(|outcome| outcome.summary()));
        self.news = said.collect::<Vec<_>>().join(". ");
    }

    /// The sprites are invisible to a screen reader, so two unseen labels stand in for them.
    pub fn show(&self, ui: &Ui, board: Rect) {
        let label = |id: &str, text: &dyn Fn() -> String| {
            let response = ui.interact(board, Id::new(id), Sense::hover());
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, text()));
            response
        };
        label("the board", &|| {
            self.seen
                .as_ref()
                .map(|seen| spoken::describe_board(seen.position.board()))
                .unwrap_or_default()
        });
        widgets::announce(&label("the last move", &|| self.news.clone()));
    }
}
