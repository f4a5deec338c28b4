//! What the Play screen puts on the board, and around it.

use bevy_egui::egui::{Id, Rect, Sense, Ui, WidgetInfo, WidgetType};

use super::PlayBoard;
use crate::chess::Square;
use crate::gui::board::{BoardDisplay, BoardFrame, BoardView, arrows, set_cursor};
use crate::gui::panels::heat_choice::HeatRequest;
use crate::gui::panels::{evaluation_bar, lessons, live_board, name_bars};
use crate::gui::shell::OnShow;
use crate::gui::theme::board::PREMOVE;
use crate::gui::theme::{Face, Palette};
use crate::gui::widgets;
use crate::store::{HeatMode, Preferences};
use bevy_egui::egui::UiBuilder;

impl PlayBoard {
    pub fn publish(
        &mut self,
        preferences: &Preferences,
        rect: Rect,
        display: &mut BoardDisplay,
        on_show: &mut OnShow,
    ) {
        display.show(self.view(
            BoardFrame {
                rect,
                orientation: self.orientation,
            },
            preferences,
        ));
        match self.tools_board() {
            Some(board) => on_show.show_record(board.record(), board.game(), board.viewed_ply()),
            None => on_show.show_live(&self.live),
        }
        // Sound is off when two AIs play at full speed, since the move sounds would run together.
        on_show.is_audible = !(self.live.pace.is_zero() && self.live.is_between_ais());
    }

    fn view(&mut self, frame: BoardFrame, preferences: &Preferences) -> BoardView {
        let lifted = self.input.lifted();
        // The heatmap is off while an analysis tool is open, since the tool draws on the board.
        let mode = if self.tool.is_some() || !self.shows_thinking(preferences) {
            HeatMode::Off
        } else {
            preferences.heatmap
        };
        let movable = self.movable(preferences);
        let targets = movable
            .as_ref()
            .map(|movable| self.input.targets(movable))
            .unwrap_or_default();
        let request = HeatRequest {
            mode,
            picked_side: self.heat_controls.side,
            lifted: lifted.map(|square| (square, targets)),
            labels_all: preferences.heatmap_values,
        };
        self.heat.follow(&self.live, &request, &self.waker);
        let mut view = match self.tools_board() {
            Some(board) => BoardView::of_game(frame, board.game(), board.viewed_ply()),
            None => live_board::view(&self.live, frame),
        };
        if let Some(mv) = self.coach.held() {
            let mut game = self.live.viewed_game();
            _ = game.play(mv);
            view = BoardView::of_game(frame, &game, game.len());
        }
        view.heat = self
            .tool()
            .and_then(|tool| tool.heat(lifted))
            .or(self.heat.layer.clone());
        let view = self.input.apply_to(view, movable.as_ref());
        let view = if self.tool.is_none() {
            lessons::apply_to(view, &self.post_game.lessons, &self.live)
        } else {
            view
        };
        self.why.apply_to(view, &self.live)
    }

    pub fn around_board(
        &mut self,
        ui: &mut Ui,
        view: &BoardView,
        hovered: Option<Square>,
        preferences: &Preferences,
    ) {
        let frame = view.frame;
        let controls = &mut ui.new_child(UiBuilder::new());
        let ui = &*ui;
        let mut caption = name_bars::Bar::caption(ui, frame.rect);
        if self.why.caption().is_none() {
            self.heat.show_choice(controls, &mut caption);
        }
        let live = &self.live;
        let shown = self.shown();
        let palette = Palette::of(ui);
        if preferences.play.evaluation_bar && self.tool.is_none() && !live.forbids_help() {
            evaluation_bar::show(ui, frame, live);
        }
        name_bars::show(ui, frame, live, shown.viewed_position().board());
        self.why.over_board(ui, frame);
        if self.tool.is_none() && self.shows_thinking(preferences) && view.selected.is_none() {
            self.why.rivals_arrow(ui, frame, live);
        }
        if let Some(tool) = self.tool() {
            tool.over_board(ui, frame, shown);
        }
        self.advice_over_board(ui, frame);
        self.pen.show(ui, frame, shown);
        if let Some(premove) = &self.premove {
            arrows::mark(ui, frame, [premove.mv.from, premove.mv.to], PREMOVE);
        }
        match (self.why.caption(), &self.remark) {
            (None, Some(remark)) => caption.left(remark, Face::Body, palette.warning),
            (focus, _) => {
                let other = || match self.tool() {
                    Some(tool) => tool.caption(view.selected),
                    None => lessons::caption(&self.post_game.lessons, live),
                };
                caption.left(
                    &focus
                        .or_else(other)
                        .unwrap_or_else(|| self.heat.caption.clone()),
                    Face::Small,
                    palette.muted,
                );
            }
        }
        let remark = ui.interact(frame.rect, Id::new("remark"), Sense::hover());
        remark.widget_info(|| {
            WidgetInfo::labeled(
                WidgetType::Label,
                true,
                self.remark.as_deref().unwrap_or_default(),
            )
        });
        widgets::announce(&remark);
        set_cursor(ui.ctx(), view, hovered, || {
            self.why.movable().or_else(|| self.movable(preferences))
        });
    }
}
