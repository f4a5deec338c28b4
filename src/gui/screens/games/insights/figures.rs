//! The cards of figures. A click on any row lists the games behind it.

use bevy_egui::egui::{
    Align2, Color32, CursorIcon, Id, Rect, Response, Sense, Ui, WidgetInfo, WidgetType, pos2, vec2,
};

use super::{card, side_by_side};
use crate::chess::Color;
use crate::gui::theme::{Face, GAP, Palette, RADIUS};
use crate::gui::widgets;
use crate::model::games::Group;
use crate::model::games::insights::{Finding, GameResults, Insights, Losses, RECENT_GAMES};
use crate::review::peers::Topic;
use crate::text::words;

const ROW_HEIGHT: f32 = 4.5 * GAP;
/// An opponent is listed after this many games.
const FEWEST_MEETINGS: usize = 5;
/// Each side has this many of its openings listed, at most.
const OPENINGS_A_SIDE: usize = 3;
const ROOM_FOR_A_KEY: f32 = 128.0 * GAP;
/// The share of a row that its label and its count have.
const LABEL_SHARE: f32 = 0.6;

type Row<'a> = &'a (Group, GameResults);

/// The openings that each side has played most, or else all of them.
fn openings(insights: &Insights, shows_all: bool) -> Vec<Row<'_>> {
    let most = if shows_all {
        usize::MAX
    } else {
        OPENINGS_A_SIDE
    };
    let of_side = |side| {
        let is_own =
            move |(group, _): &Row| matches!(group, Group::Opening(own, _) if *own == side);
        insights.groups.iter().filter(is_own).take(most)
    };
    Color::ALL.into_iter().flat_map(of_side).collect()
}

/// The two colours, the speeds, and the opponents that have been met most.
fn others(insights: &Insights) -> Vec<Row<'_>> {
    let place = |(group, results): Row| match group {
        Group::Side(side) => Some(*side as usize),
        Group::Speed(_) => Some(2),
        Group::Opponent(_) if results.games() >= FEWEST_MEETINGS => Some(3),
        _ => None,
    };
    let mut rows: Vec<Row> = insights
        .groups
        .iter()
        .filter(|row| place(row).is_some())
        .collect();
    rows.sort_by_key(|row| place(row));
    rows.truncate(Topic::MISTAKES.len());
    rows
}

enum Figures<'a> {
    Openings(Vec<Row<'a>>),
    Others(Vec<Row<'a>>),
    Topics(&'static str, &'static [Topic]),
}

impl Figures<'_> {
    fn rows(&self) -> usize {
        match self {
            // The last row is the link to the rest.
            Self::Openings(rows) => rows.len().min(2 * OPENINGS_A_SIDE) + 1,
            Self::Others(rows) => rows.len(),
            Self::Topics(_, topics) => topics.len(),
        }
    }
}

/// Returns the group that was clicked.
pub fn show(ui: &mut Ui, insights: &Insights) -> Option<Group> {
    let id = Id::new("all openings");
    let shows_all = ui.data(|data| data.get_temp(id)).unwrap_or(false);
    let mut cards = vec![
        Figures::Openings(openings(insights, shows_all)),
        Figures::Others(others(insights)),
    ];
    if insights.compared > 0 {
        cards.insert(
            1,
            Figures::Topics(tr!(insights_card_situations), &Topic::SITUATIONS),
        );
        cards.push(Figures::Topics(
            tr!(insights_card_mistakes),
            &Topic::MISTAKES,
        ));
    }
    let peers = match ui.available_width() {
        ..ROOM_FOR_A_KEY => tr!(insights_key_peers_short).into(),
        _ => tr!(insights_key_peers, peers = insights.peers()),
    };
    let mut clicked = None;
    for pair in cards.chunks(2) {
        let height = pair.iter().map(Figures::rows).max().unwrap_or(0) as f32 * ROW_HEIGHT;
        side_by_side(ui, pair.len(), |ui, column| {
            let (title, aside) = match pair[column] {
                Figures::Openings(_) => (tr!(insights_card_openings), tr!(insights_key_results)),
                Figures::Others(_) => (tr!(insights_card_others), tr!(insights_key_results)),
                Figures::Topics(title, _) => (title, peers.as_str()),
            };
            let chosen = card(ui, title, aside, |ui| {
                ui.set_min_height(height);
                match &pair[column] {
                    Figures::Openings(rows) => {
                        let chosen = results(ui, rows);
                        ui.add_space(1.5 * GAP);
                        let text = if shows_all {
                            tr!(insights_show_commonest)
                        } else {
                            tr!(insights_show_every_opening)
                        };
                        if rows.is_empty() {
                            widgets::muted(ui, tr!(insights_no_named_opening));
                        } else if (shows_all || openings(insights, true).len() > rows.len())
                            && widgets::link(ui, text, tr!(insights_show_openings_tip))
                        {
                            ui.data_mut(|data| data.insert_temp(id, !shows_all));
                        }
                        chosen
                    }
                    Figures::Others(rows) => results(ui, rows),
                    Figures::Topics(_, topics) => comparisons(ui, insights, topics),
                }
            });
            clicked = clicked.take().or(chosen);
        });
    }
    if insights.compared > 0 {
        widgets::muted(ui, tr!(insights_colour_note));
        ui.add_space(GAP);
    }
    accuracy(ui, insights);
    clicked
}

fn accuracy(ui: &mut Ui, insights: &Insights) {
    if let [Some(recent), Some(earlier)] = insights.accuracy {
        let [recent, earlier] = [recent, earlier].map(|accuracy| words::decimal(accuracy, 0));
        let text = tr!(insights_accuracy, recent, games = RECENT_GAMES, earlier);
        widgets::muted(ui, text);
        ui.add_space(2.0 * GAP);
    }
}

/// Draws a row's label. Returns it with the room to the right of that.
fn row(ui: &mut Ui, label: &str, share: f32, figures: &str) -> (Response, Rect) {
    let palette = Palette::of(ui);
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
    response.widget_info(|| {
        WidgetInfo::labeled(WidgetType::Button, true, tr!(insights_row, label, figures))
    });
    if response.hovered() || response.has_focus() {
        ui.painter()
            .rect_filled(rect.expand2(vec2(GAP, 0.0)), RADIUS, palette.hover);
    }
    let width = (share * rect.width()).round();
    let galley = widgets::lines(ui, label, Face::Button, palette.text, width - 5.0 * GAP, 2);
    ui.painter().galley(
        rect.left_center() - vec2(0.0, galley.size().y / 2.0),
        galley,
        palette.text,
    );
    let response = response
        .on_hover_cursor(CursorIcon::PointingHand)
        .on_hover_text(tr!(insights_row_tip, figures));
    (response, rect.with_min_x(rect.left() + width))
}

/// Draws a bar that goes `share` of the way along `track`.
fn bar(ui: &Ui, track: Rect, share: f64, color: Color32) {
    if share > 0.0 {
        let width = (track.width() * share as f32).max(3.0);
        ui.painter()
            .rect_filled(track.with_max_x(track.left() + width), 3, color);
    }
}

fn write(ui: &Ui, right: f32, room: Rect, text: &str, color: Color32) {
    ui.painter().text(
        pos2(right, room.center().y),
        Align2::RIGHT_CENTER,
        text,
        Face::Button.font(),
        color,
    );
}

fn results(ui: &mut Ui, rows: &[Row]) -> Option<Group> {
    let palette = Palette::of(ui);
    let mut clicked = None;
    for (group, results) in rows {
        let GameResults { won, drawn, lost } = *results;
        let (response, room) = row(
            ui,
            &group.label(),
            LABEL_SHARE,
            &tr!(insights_results, won, drawn, lost),
        );
        write(
            ui,
            room.left() - 1.5 * GAP,
            room,
            &words::count(results.games() as u64),
            palette.muted,
        );
        write(
            ui,
            room.right(),
            room,
            &tr!(per_cent, figure = results.score()),
            palette.text,
        );
        let track = room
            .shrink2(vec2(0.0, 1.25 * GAP))
            .with_max_x(room.right() - 5.5 * GAP);
        for (count, color) in [
            (won + drawn + lost, palette.outline),
            (won + drawn, palette.muted),
            (won, palette.accent),
        ] {
            bar(ui, track, count as f64 / results.games() as f64, color);
        }
        clicked = clicked.or(response.clicked().then(|| group.clone()));
    }
    clicked
}

fn comparisons(ui: &mut Ui, insights: &Insights, topics: &[Topic]) -> Option<Group> {
    let palette = Palette::of(ui);
    let rows: Vec<(Topic, Losses)> = insights
        .losses
        .iter()
        .copied()
        .filter(|(topic, _)| topics.contains(topic))
        .collect();
    let most = rows
        .iter()
        .map(|(_, losses)| losses.own.max(losses.peers))
        .fold(f64::EPSILON, f64::max);
    let mut clicked = None;
    for (topic, losses) in rows {
        let (response, room) = row(ui, topic.label(), 0.42, &insights.comparison(topic, losses));
        let track = room
            .with_max_x(room.right() - 11.0 * GAP)
            .with_min_x(room.left() - 3.0 * GAP);
        let shown = f64::from(losses.is_telling(topic));
        let middle = room.center().y;
        bar(
            ui,
            track.with_min_y(middle - 9.0).with_max_y(middle + 1.0),
            shown * losses.own / most,
            palette.rival,
        );
        bar(
            ui,
            track.with_min_y(middle + 4.0).with_max_y(middle + 9.0),
            shown * losses.peers / most,
            palette.neutral,
        );
        let is_finding = |findings: &[Finding]| {
            findings
                .iter()
                .any(|finding| finding.group() == Group::Topic(topic))
        };
        let color = match [&insights.weaknesses, &insights.strengths]
            .map(|findings| is_finding(findings))
        {
            [true, _] => palette.warning,
            [_, true] => palette.success,
            _ => palette.muted,
        };
        let figure = if losses.is_telling(topic) {
            losses.difference()
        } else {
            tr!(insights_too_few).into()
        };
        write(ui, room.right(), room, &figure, color);
        clicked = clicked.or(response.clicked().then_some(Group::Topic(topic)));
    }
    clicked
}
