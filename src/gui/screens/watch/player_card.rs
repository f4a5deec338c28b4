//! A side's card beside the board: its name, its score and depth, and the line that it has in mind.

use bevy_egui::egui::{Id, Rect, Sense, Ui, Vec2, WidgetInfo, WidgetType, vec2};

use crate::chess::{Color, Piece};
use crate::game::{LiveGame, Thought};
use crate::gui::panels::name_bars::Bar;
use crate::gui::panels::{evaluation_bar, score_graph};
use crate::gui::theme::{CARD_RADIUS, Face, GAP, Palette};
use crate::gui::widgets;
use crate::text::words;

const LONGEST_LINE: usize = 4;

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

/// What is still to come of a search's line, with a word for it.
fn line(
    live: &LiveGame,
    ply: usize,
    Thought { report, .. }: &Thought,
) -> Option<(&'static str, String)> {
    let (word, from) = match live.viewed_ply() - ply {
        0 => ("Intends", 0),
        1 => ("Expects", 1),
        _ => ("Expected", 1),
    };
    let moves = report
        .pv
        .get(from..report.pv.len().min(from + LONGEST_LINE))
        .filter(|moves| !moves.is_empty())?;
    Some((
        word,
        live.game().position_at(ply + from).numbered_line(moves),
    ))
}

/// `is_on_board` says whether the board shows the game itself. The thinking belongs to no other position.
pub fn show(ui: &Ui, card: Rect, live: &LiveGame, [side, first]: [Color; 2], is_on_board: bool) {
    let palette = Palette::of(ui);
    let name = live.side_name(side);
    let latest = if is_on_board {
        latest(live, side)
    } else {
        None
    };
    ui.painter().rect_filled(card, CARD_RADIUS, palette.card);
    let badge = Rect::from_min_size(card.min, Vec2::splat(card.height())).shrink(1.25 * GAP);
    widgets::paint_badge(ui, badge, side, Piece::King);
    let room = card
        .with_min_x(badge.right() + 1.25 * GAP)
        .with_max_x(card.right() - 1.5 * GAP);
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
    let result = if !live.is_viewing_past() {
        live.outcome().map(|outcome| match outcome.winner {
            None => "Drew",
            Some(winner) if winner == side => "Won",
            Some(_) => "Lost",
        })
    } else {
        None
    };
    upper.right(result.unwrap_or(&score), Face::Title, palette.text);
    if let Some(left) = live.time_left_after_move(side) {
        upper.right(
            &format!("{} left", words::clock(left)),
            Face::Small,
            palette.muted,
        );
    }
    upper.left(&name, Face::Title, palette.text);
    let (is_dashed, color) = score_graph::style(ui, side, first);
    let sample = upper.take_left(2.5 * GAP);
    if sample.right() < room.right() - 8.0 * GAP {
        widgets::paint_line_sample(ui, sample.left_center(), is_dashed, color);
    }

    let (word, moves) = latest
        .and_then(|(ply, thought)| line(live, ply, thought))
        .unwrap_or_default();
    let effort =
        latest.map(
            |(_, Thought { report, .. })| match (report.depth, room.width() > 50.0 * GAP) {
                (0, _) => "no search".into(),
                (depth, true) => format!(
                    "depth {depth} · {}",
                    words::counted(report.nodes, "position")
                ),
                (depth, false) => format!("depth {depth}"),
            },
        );
    match (&effort, live.player(side).ai()) {
        (Some(effort), _) => lower.right(effort, Face::Small, palette.muted),
        (None, Some(player)) => lower.left(player.about(), Face::Small, palette.muted),
        (None, None) => {}
    }
    lower.left(word, Face::Small, palette.muted);
    lower.left(&moves, Face::Small, palette.text);

    let response = ui.interact(
        card,
        Id::new(("player card", side as usize)),
        Sense::hover(),
    );
    response.widget_info(|| {
        WidgetInfo::labeled(
            WidgetType::Label,
            true,
            format!(
                "{name}: {score}, {}. {word} {moves}",
                effort.clone().unwrap_or_default()
            ),
        )
    });
    if let Some(player) = live.player(side).ai() {
        response.on_hover_text(format!(
            "{}.\nThe score is in pawns, from White’s view. Depth is how many half-moves it looked ahead.",
            words::capitalised(&player.technical_name())
        ));
    }
}
