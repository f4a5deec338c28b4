//! A side's card beside the board: who it is, its score, clock and speed, and the line that it has in mind.

use std::time::Duration;

use bevy_egui::egui::{Color32, Id, Rect, Sense, Ui, WidgetInfo, WidgetType, vec2};

use crate::chess::Color;
use crate::game::{LiveGame, Thought};
use crate::gui::panels::evaluation_bar;
use crate::gui::panels::name_bars::Bar;
use crate::gui::theme::{CARD_RADIUS, Face, GAP, Palette};
use crate::gui::widgets;
use crate::text::words;

/// Less searching than this says nothing of a player's speed.
const LONG_ENOUGH_TO_TIME: Duration = Duration::from_millis(3);
const LONGEST_LINE: usize = 3;

/// The side's latest search up to the displayed position, with its ply.
fn latest(live: &LiveGame, side: Color) -> Option<(usize, &Thought)> {
    let viewed = live.viewed_ply();
    let running = if live.viewed_position().mover() == side {
        live.intention()
    } else {
        None
    };
    let last = || {
        let ply = (0..viewed).rfind(|&ply| live.game().position_at(ply).mover() == side)?;
        Some((ply, live.thought(ply)?))
    };
    running.map(|thought| (viewed, thought)).or_else(last)
}

/// Says what is still to come of a search's line.
fn line(live: &LiveGame, ply: usize, Thought { report, .. }: &Thought) -> Option<String> {
    let age = live.viewed_ply() - ply;
    let from = age.min(1);
    let moves = report
        .pv
        .get(from..report.pv.len().min(from + LONGEST_LINE))
        .filter(|moves| !moves.is_empty())?;
    let line = live.game().position_at(ply + from).numbered_line(moves);
    Some(match age {
        0 => tr!(watch_intends, line),
        1 => tr!(watch_expects, line),
        _ => tr!(watch_expected, line),
    })
}

/// The positions that the side has searched in a second, over its moves so far.
fn speed(live: &LiveGame, side: Color) -> Option<String> {
    let own = (0..live.viewed_ply()).filter(|&ply| live.game().position_at(ply).mover() == side);
    let reports: Vec<_> = own
        .filter_map(|ply| Some(&live.thought(ply)?.report))
        .collect();
    let time = reports.iter().fold(Duration::ZERO, |time, report| {
        time.saturating_add(report.elapsed)
    });
    let nodes: f64 = reports.iter().map(|report| report.nodes as f64).sum();
    // A level's time goes on its model of people, and not on its search.
    let is_level = reports.iter().any(|report| report.chance.is_some());
    (time >= LONG_ENOUGH_TO_TIME && nodes > 0.0 && !is_level).then(|| {
        match nodes / time.as_secs_f64() {
            speed @ 1e5.. => tr!(
                watch_millions_a_second,
                millions = words::decimal(speed / 1e6, 1)
            ),
            speed => tr!(watch_a_second, count = (speed / 100.0).round() as u64 * 100),
        }
    })
}

/// The time that the side has left in the position on show, if it has a clock.
fn time_left(live: &LiveGame, side: Color) -> Option<Duration> {
    let running = if live.is_viewing_past() {
        None
    } else {
        live.clocks()
    };
    let at_first = || Some(live.time_control()?.first().base);
    running
        .map(|clocks| clocks.remaining[side as usize])
        .or_else(|| live.time_left_after_move(side))
        .or_else(at_first)
}

/// How it plays and its rating, such as "alpha-beta 3 · 1300".
fn credentials(live: &LiveGame, side: Color) -> String {
    let Some(player) = live.player(side).ai() else {
        return String::new();
    };
    if player.as_level().is_some() {
        return tr!(watch_plays_as_people).into();
    }
    if player.built_in().is_none() && live.time_control().is_some() {
        return tr!(watch_uci_engine).into();
    }
    let method = (!player.is_named_by_its_settings()).then(|| player.method());
    let parts = [
        method.filter(|method| !method.eq_ignore_ascii_case(&live.side_name(side))),
        player.measured_rating().map(|rating| rating.to_string()),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

pub struct PlayerCard<'a> {
    pub live: &'a LiveGame,
    pub side: Color,
    /// The colour of its line on the graph.
    pub color: Color32,
    /// Whether the board shows the game itself. The thinking belongs to no other position.
    pub is_on_board: bool,
}

impl PlayerCard<'_> {
    /// Nothing is written to the right of `right`.
    pub fn show(self, ui: &Ui, card: Rect, right: f32) {
        let Self { live, side, .. } = self;
        let palette = Palette::of(ui);
        let name = live.side_name(side);
        let latest = if self.is_on_board {
            latest(live, side)
        } else {
            None
        };
        ui.painter().rect_filled(card, CARD_RADIUS, palette.card);
        ui.painter()
            .with_clip_rect(card.with_max_x(card.left() + GAP / 2.0))
            .rect_filled(card, CARD_RADIUS, self.color);
        let mut room = card
            .with_min_x(card.left() + 2.0 * GAP)
            .with_max_x(right - 1.5 * GAP);
        if let Some(left) = time_left(live, side) {
            let mut bar = Bar::within(
                ui,
                Rect::from_center_size(room.center(), vec2(room.width(), 3.5 * GAP)),
            );
            bar.clock(
                left,
                live.is_running() && live.viewed_position().mover() == side,
            );
            room.max.x -= 11.5 * GAP;
        }
        let row = |drop: f32| {
            Bar::within(
                ui,
                Rect::from_center_size(
                    room.center() + vec2(0.0, drop),
                    vec2(room.width(), 2.0 * GAP),
                ),
            )
        };
        let mut upper = row(-1.2 * GAP);
        let mut lower = row(1.35 * GAP);

        let score = latest
            .and_then(|(ply, thought)| {
                evaluation_bar::figure(live.game().position_at(ply), &thought.report)
            })
            .unwrap_or_default();
        let result = match live.outcome().map(|outcome| outcome.winner) {
            _ if live.is_viewing_past() => None,
            Some(None) => Some(tr!(watch_drew)),
            Some(Some(winner)) => Some(if winner == side {
                tr!(watch_won)
            } else {
                tr!(watch_lost)
            }),
            None => None,
        };
        upper.right(result.unwrap_or(&score), Face::Title, palette.text);
        upper.left(&name, Face::Title, palette.text);
        upper.left_if_whole(&credentials(live, side), Face::Small, palette.muted);

        let in_mind = if result.is_none() { latest } else { None };
        let plan = in_mind
            .and_then(|(ply, thought)| line(live, ply, thought))
            .unwrap_or_default();
        let depth = latest
            .filter(|(_, thought)| thought.report.chance.is_none())
            .map(|(_, thought)| thought.report.depth)
            .filter(|&depth| depth > 0)
            .map(|depth| tr!(watch_depth, depth));
        let speed = if room.width() > 44.0 * GAP {
            speed(live, side)
        } else {
            None
        };
        let effort = [depth, speed]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" · ");
        lower.right(&effort, Face::Small, palette.muted);
        match live.player(side).ai() {
            _ if !plan.is_empty() => lower.left_if_whole(&plan, Face::Small, palette.muted),
            Some(player) => lower.left_if_whole(player.about(), Face::Small, palette.muted),
            None => {}
        }

        let response = ui.interact(
            room,
            Id::new(("player card", side as usize)),
            Sense::hover(),
        );
        response.widget_info(|| {
            WidgetInfo::labeled(
                WidgetType::Label,
                true,
                tr!(watch_card_spoken, name, score, effort, plan),
            )
        });
        if let Some(player) = live.player(side).ai() {
            response.on_hover_ui(|ui| {
                widgets::muted(
                    ui,
                    format!(
                        "{}\n{}",
                        player.about(),
                        words::sentence(&player.technical_name())
                    ),
                );
                widgets::muted(ui, tr!(watch_card_tip));
            });
        }
    }
}
