//! The cards of the things to work on, and of what the user does well.

use bevy_egui::egui::{
    Align, CursorIcon, Id, Layout, Rect, Sense, Stroke, StrokeKind, Ui, UiBuilder, Vec2,
    WidgetInfo, WidgetType, vec2,
};

use super::{BETWEEN_CARDS, InsightAction, card, side_by_side};
use crate::gui::board::{BoardFrame, arrows};
use crate::gui::panels::move_list;
use crate::gui::panels::thumbnail::Thumbnail;
use crate::gui::theme::board::DANGER;
use crate::gui::theme::{CONTROL, Face, GAP, Palette, ROW};
use crate::gui::widgets::{self, Button, Icon};
use crate::language::moves;
use crate::model::games::insights::{Finding, Insights, Moment, Remedy};
use crate::model::games::{MyGames, Summary};
use crate::store::BoardColours;

/// The side of a card's board, in a narrow card and in a wide one.
const BOARDS: [f32; 2] = [14.0 * GAP, 21.0 * GAP];
const NARROW: f32 = 40.0 * GAP;

pub fn weaknesses(
    ui: &mut Ui,
    games: &MyGames,
    insights: &Insights,
    colours: BoardColours,
) -> Option<InsightAction> {
    let mut action = None;
    side_by_side(ui, insights.weaknesses.len(), |ui, index| {
        let finding = &insights.weaknesses[index];
        let chosen = card(ui, &finding.title(), "", |ui| {
            // A title may wrap, and the boards must still line up.
            let height = |finding: &Finding| {
                let title = widgets::lines(
                    ui,
                    &finding.title(),
                    Face::Title,
                    Palette::of(ui).text,
                    ui.available_width(),
                    3,
                );
                title.size().y
            };
            ui.add_space(
                insights.weaknesses.iter().map(height).fold(0.0, f32::max) - height(finding),
            );
            weakness(ui, games, insights, index, colours)
        });
        action = action.take().or(chosen);
    });
    action
}

fn weakness(
    ui: &mut Ui,
    games: &MyGames,
    insights: &Insights,
    index: usize,
    colours: BoardColours,
) -> Option<InsightAction> {
    let finding = &insights.weaknesses[index];
    let is_narrow = ui.available_width() < NARROW;
    let side = BOARDS[usize::from(!is_narrow)];
    let height = if is_narrow {
        BOARDS[1] + CONTROL + GAP
    } else {
        BOARDS[1] + ROW
    };
    let (_, room) = ui.allocate_space(vec2(ui.available_width(), height));
    let board = Rect::from_min_size(room.min, Vec2::splat(side));
    let mut action = None;

    let moment = leaf_through(
        ui,
        games,
        finding,
        board
            .with_min_y(board.bottom() + GAP / 2.0)
            .with_max_y(board.bottom() + GAP / 2.0 + ROW),
    );
    if let Some(moment) = moment
        && position(
            ui,
            board,
            &games.games[moment.game],
            moment,
            finding.remedy() != Remedy::Prepare,
            colours,
        )
    {
        action = Some(match finding.remedy() {
            Remedy::Prepare => InsightAction::WorkOn(finding.clone(), Some(moment)),
            _ => InsightAction::Open(moment),
        });
    }
    let beside = room.with_min_x(if moment.is_some() {
        board.right() + 1.5 * GAP
    } else {
        room.left()
    });
    let words = &mut ui.new_child(UiBuilder::new().max_rect(beside));
    let face = if room.width() > 2.0 * NARROW {
        Face::Body
    } else {
        Face::Small
    };
    widgets::label(
        words,
        insights.sentence(finding),
        face,
        Palette::of(ui).text,
    );
    words.add_space(GAP / 2.0);
    if widgets::link(words, tr!(insights_see_games), tr!(insights_see_games_tip)) {
        action = Some(InsightAction::List(finding.group()));
    }
    let foot = if is_narrow { room } else { beside }.with_min_y(room.bottom() - CONTROL);
    let (text, tip) = finding.remedy().button();
    let button = Button::new(text, tip)
        .accented(index == 0)
        .width(foot.width().min(32.0 * GAP));
    if button.clicked(&mut ui.new_child(UiBuilder::new().max_rect(foot))) {
        action = Some(InsightAction::WorkOn(finding.clone(), moment));
    }
    action
}

/// Draws the buttons that go through a finding's positions. Returns the one to show.
fn leaf_through(ui: &mut Ui, games: &MyGames, finding: &Finding, row: Rect) -> Option<Moment> {
    let count = finding.moments.len();
    let id = Id::new(("moment", finding.kind()));
    let mut place = ui.data(|data| data.get_temp::<usize>(id)).unwrap_or(0) % count.max(1);
    if count > 1 {
        let mut part = |layout| ui.new_child(UiBuilder::new().max_rect(row).layout(layout));
        if Button::icon(Icon::Previous, tr!(insights_previous_tip))
            .clicked(&mut part(Layout::left_to_right(Align::Center)))
        {
            place = (place + count - 1) % count;
        }
        if Button::icon(Icon::Next, tr!(insights_next_tip))
            .clicked(&mut part(Layout::right_to_left(Align::Center)))
        {
            place = (place + 1) % count;
        }
        let muted = Palette::of(ui).muted;
        let Moment { game, ply } = finding.moments[place];
        let played = move_list::numbered_move(&games.games[game].first_plies(ply + 1), ply);
        let caption = if row.width() > BOARDS[0] {
            tr!(insights_moment, played, place = place + 1, count)
        } else {
            moves::shown(&played)
        };
        let galley = widgets::one_line(ui, &caption, Face::Tiny, muted, row.width());
        ui.painter()
            .galley(row.center() - galley.size() / 2.0, galley, muted);
        ui.data_mut(|data| data.insert_temp(id, place));
    }
    finding.moments.get(place).copied()
}

/// Draws a position of a game, with an arrow for its move if that `is_mistake`. Returns whether it was clicked.
fn position(
    ui: &mut Ui,
    rect: Rect,
    summary: &Summary,
    moment: Moment,
    is_mistake: bool,
    colours: BoardColours,
) -> bool {
    let game = summary.first_plies(moment.ply + 1);
    let position = game.position_at(moment.ply);
    Thumbnail::of(position.board()).paint(ui, rect, colours);
    let tip = match game.moves().get(moment.ply) {
        Some(&mv) if is_mistake => {
            arrows::of_move(
                ui,
                BoardFrame {
                    rect,
                    orientation: position.mover(),
                },
                position.board(),
                mv,
                DANGER,
            );
            tr!(
                insights_mistake_tip,
                played = position.numbered(mv),
                opponent = summary.shown_opponent(),
            )
        }
        _ => {
            let line = &game.moves()[..moment.ply.min(game.len())];
            moves::shown(&game.start().numbered_line(line))
        }
    };
    let response = ui.interact(
        rect,
        ui.id().with(("position", rect.left() as i32)),
        Sense::click(),
    );
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &tip));
    if response.hovered() || response.has_focus() {
        ui.painter().rect_stroke(
            rect,
            0,
            Stroke::new(2.0, Palette::of(ui).accent),
            StrokeKind::Outside,
        );
    }
    response
        .on_hover_cursor(CursorIcon::PointingHand)
        .on_hover_text(tip)
        .clicked()
}

pub fn strengths(ui: &mut Ui, insights: &Insights) -> Option<InsightAction> {
    if insights.strengths.is_empty() {
        return None;
    }
    let mut action = None;
    card(ui, tr!(insights_strengths), "", |ui| {
        ui.spacing_mut().item_spacing.y = GAP / 2.0;
        for finding in &insights.strengths {
            if widgets::link(ui, &finding.title(), tr!(insights_see_games_tip)) {
                action = Some(InsightAction::List(finding.group()));
            }
            widgets::muted(ui, insights.sentence(finding));
        }
    });
    ui.add_space(BETWEEN_CARDS);
    action
}
