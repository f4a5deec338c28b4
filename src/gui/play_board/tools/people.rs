//! "What would people play?": the likeliest moves at a chosen rating, as a list and as arrows.

use std::time::Duration;
use std::time::Instant;

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::{Host, Tool, ToolKind};
use crate::ai::algorithms::Algorithm;
use crate::ai::algorithms::casual::Casual;
use crate::chess::{Color, landing_square, notation};
use crate::game::{GameCursor, LiveGame};
use crate::gui::board::{BoardFrame, arrows};
use crate::gui::panels::picker;
use crate::gui::play_board::PlayBoard;
use crate::gui::theme::{Face, GAP, Palette, ROW};
use crate::gui::widgets;
use crate::jobs::Waker;
use crate::language::moves;
use crate::model::analysis::{PeoplesMoves, Share};
use crate::players::PlayerSpec;
use crate::text::words;

const SHOWN: usize = 5;
/// A move with less chance than this gets no arrow.
const LEAST_DRAWN: f32 = 0.04;

pub const TOOL: ToolKind = ToolKind {
    id: "people",
    name: || tr!(tools_people),
    about: || tr!(tools_people_about),
    key: None,
    open,
};

impl Tool for PeoplesMoves {
    fn poll(&mut self, live: &mut LiveGame, _: Instant, waker: &Waker) -> Option<Duration> {
        self.follow(live.viewed_game(), waker);
        None
    }

    fn show(&mut self, ui: &mut Ui, _: Host) -> bool {
        show(ui, self)
    }

    fn over_board(&self, ui: &Ui, frame: BoardFrame, _: &GameCursor) {
        over_board(ui, frame, self);
    }
}

/// It starts at the rating of the level that is seated.
fn open(board: &mut PlayBoard) -> Box<dyn Tool> {
    let seated = Color::ALL
        .into_iter()
        .find_map(|side| board.live.seat(side).ai()?.as_level());
    Box::new(PeoplesMoves::new(
        seated
            .or(Casual::default().level())
            .unwrap_or(crate::review::USUAL_RATING),
    ))
}

fn over_board(ui: &Ui, frame: BoardFrame, people: &PeoplesMoves) {
    let (Some((game, choices)), palette) = (people.result(), Palette::of(ui)) else {
        return;
    };
    let drawn = || {
        choices
            .iter()
            .take(SHOWN)
            .filter(|&&(_, share)| share >= LEAST_DRAWN)
    };
    let ends = |&(mv, _): &Share| [mv.from, landing_square(game.board(), mv)];
    for choice @ &(_, chance) in drawn() {
        arrows::weighted(ui, frame, ends(choice), chance);
    }
    for choice @ &(_, chance) in drawn() {
        // A label stands just beyond its arrow's tip, or on its shaft if several arrows end on one square.
        let [from, to] = ends(choice);
        let along = (frame.centre(to) - frame.centre(from)).normalized();
        let centre = match drawn().filter(|other| ends(other)[1] == to).count() {
            1 => frame.centre(to) + along * vec2(2.5, 1.5) * GAP,
            _ => frame.centre(to).lerp(frame.centre(from), 0.55),
        };
        ui.painter().rect_filled(
            Rect::from_center_size(centre, vec2(4.5 * GAP, 2.25 * GAP)),
            GAP,
            palette.panel,
        );
        ui.painter().text(
            centre,
            Align2::CENTER_CENTER,
            words::percentage(chance),
            Face::Heading.font(),
            palette.text,
        );
    }
}

/// Returns whether it was closed.
fn show(ui: &mut Ui, people: &mut PeoplesMoves) -> bool {
    let palette = Palette::of(ui);
    let closed = widgets::closable_heading(ui, tr!(tools_people_heading), "");
    widgets::label(
        ui,
        tr!(tools_people_rated, rating = people.rating),
        Face::Strong,
        palette.text,
    );
    if let Some(rating) =
        picker::level(ui, &PlayerSpec::level(people.rating)).and_then(|level| level.as_level())
    {
        people.rating = rating;
        ui.ctx().request_repaint();
    }
    widgets::card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.set_min_height(SHOWN as f32 * (ROW - 2.0));
        let Some((game, choices)) = people.result() else {
            return;
        };
        if choices.is_empty() {
            widgets::muted(ui, tr!(tools_people_no_move));
        }
        for &(mv, chance) in choices.iter().take(SHOWN) {
            let san = moves::shown(&notation::san(game.board(), mv));
            let share = words::percentage(chance);
            let row = widgets::table_row(
                ui,
                false,
                (Face::Button, palette.text),
                &san,
                &[(&share, 1.0)],
            )
            .rect;
            let length = (row.width() - 17.0 * GAP) * chance;
            let bar = Rect::from_min_size(
                row.left_center() + vec2(8.5 * GAP, -5.0),
                vec2(length.max(3.0), 10.0),
            );
            ui.painter().rect_filled(bar, 3, palette.accent);
        }
    });
    widgets::aside(ui, tr!(tools_people_estimate));
    closed
}
