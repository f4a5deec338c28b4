//! The best three lines of the position on the board.

use std::time::Duration;
use std::time::Instant;

use bevy_egui::egui::Key;
use bevy_egui::egui::{Sense, Ui, WidgetInfo, WidgetType, vec2};

use super::{Host, Tool, ToolKind};
use crate::chess::notation;
use crate::game::{GameCursor, LiveGame};
use crate::gui::board::{BoardFrame, arrows};
use crate::gui::play_board::notes;
use crate::gui::theme::{Face, GAP, Palette, RADIUS, ROW};
use crate::gui::widgets;
use crate::jobs::Waker;
use crate::language::moves;
use crate::model::play::BestLines;

#[derive(Default)]
struct BestLinesPanel {
    search: BestLines,
    /// The line under the pointer.
    pointed: Option<usize>,
}

pub const TOOL: ToolKind = ToolKind {
    id: "best_lines",
    name: || tr!(tools_lines),
    about: || tr!(tools_lines_about),
    key: Some(Key::L),
    open: |_| Box::<BestLinesPanel>::default(),
};

impl Tool for BestLinesPanel {
    fn poll(&mut self, live: &mut LiveGame, _: Instant, waker: &Waker) -> Option<Duration> {
        self.search.follow(live.viewed_game(), waker);
        None
    }

    fn poll_unseen(&mut self, _: &mut LiveGame, _: Instant, _: &Waker) {
        self.search.suspend();
    }

    fn show(&mut self, ui: &mut Ui, host: Host) -> bool {
        let is_closed = self.lines(ui);
        notes::about_the_move(ui, host.live);
        is_closed
    }

    fn over_board(&self, ui: &Ui, frame: BoardFrame, _: &GameCursor) {
        self.arrows(ui, frame);
    }
}

impl BestLinesPanel {
    /// Draws arrows for the best move, or for the start of the line under the pointer.
    fn arrows(&self, ui: &Ui, frame: BoardFrame) {
        let Some((game, report)) = self.search.result() else {
            return;
        };
        match self
            .pointed
            .and_then(|index| report.candidates().into_iter().nth(index))
        {
            Some(candidate) => arrows::line(ui, frame, game.board(), &candidate.pv),
            None => arrows::line(ui, frame, game.board(), &[report.best]),
        }
    }

    /// Returns whether it was closed.
    fn lines(&mut self, ui: &mut Ui) -> bool {
        let palette = Palette::of(ui);
        let result = self.search.result();
        let is_searching = self.search.is_searching();
        let effort = result.map(|(_, report)| {
            format!(
                "{}{} · {}",
                tr!(tools_depth, depth = report.depth),
                if is_searching { "…" } else { "" },
                tr!(tools_positions, positions = report.nodes)
            )
        });
        let closed =
            widgets::closable_heading(ui, tr!(tools_lines_heading), &effort.unwrap_or_default());
        let before = self.pointed.take();
        widgets::card(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.set_min_height(3.0 * (ROW + GAP / 2.0));
            let Some((game, report)) = result else {
                widgets::muted(
                    ui,
                    if is_searching {
                        tr!(tools_searching)
                    } else {
                        tr!(tools_game_over)
                    },
                );
                return;
            };
            for (index, candidate) in report.candidates().into_iter().enumerate() {
                let score = candidate.score.for_white(game.mover()).brief();
                let line = notation::line(
                    game.board(),
                    &candidate.pv[..candidate.pv.len().min(4)],
                    notation::san,
                )
                .join(" ");
                let line = moves::shown(&line);
                let (rect, response) = ui.allocate_exact_size(
                    vec2(ui.available_width(), ROW + GAP / 2.0),
                    Sense::click(),
                );
                response.widget_info(|| {
                    WidgetInfo::labeled(WidgetType::Label, true, format!("{score}: {line}"))
                });
                if response.hovered() || response.has_focus() {
                    self.pointed = Some(index);
                    ui.painter().rect_filled(
                        rect.expand2(vec2(GAP / 2.0, 0.0)),
                        RADIUS,
                        palette.hover,
                    );
                }
                for (text, face, left) in [
                    (&score, Face::Strong, 0.0),
                    (&line, Face::Button, 7.5 * GAP),
                ] {
                    let galley =
                        widgets::one_line(ui, text, face, palette.text, rect.width() - left);
                    ui.painter().galley(
                        rect.left_center() + vec2(left, -galley.size().y / 2.0),
                        galley,
                        palette.text,
                    );
                }
            }
        });
        widgets::aside(ui, tr!(tools_scores_in_pawns));
        if before != self.pointed {
            ui.ctx().request_repaint();
        }
        closed
    }
}
