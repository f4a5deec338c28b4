//! Each side's thinking, beside and over the board.

use std::time::Duration;

use bevy_egui::egui::Ui;

use crate::chess::{Color, notation};
use crate::gui::board::arrows;
use crate::gui::panels::name_bars::Bar;

use crate::ai::search::{Report, Score};
use crate::gui::board::BoardFrame;
use crate::gui::theme::{Face, Palette};
use crate::session::game::LiveGame;
use crate::text::words;

/// At a quicker pace than this, arrows would only flicker.
const READABLE_PACE: Duration = Duration::from_millis(250);

pub fn show(ui: &Ui, frame: BoardFrame, live: &LiveGame, with_line: bool) {
    let (palette, board) = (Palette::of(ui), live.viewed_position().board());
    let readable = with_line && (live.pace >= READABLE_PACE || !live.is_running());
    for side in Color::ALL {
        let intention = live.intention().filter(|_| side == board.side_to_move());
        let own_plies = (0..live.viewed_ply())
            .rev()
            .filter(|&ply| live.game().position_at(ply).mover() == side);
        let latest = intention.or_else(|| own_plies.take(1).find_map(|ply| live.thought(ply)));

        let mut bar = Bar::of(ui, frame, side);
        if let Some(clocks) = live.clocks() {
            let is_running = live.is_running() && side == board.side_to_move();
            bar.clock(clocks.remaining[side as usize], is_running);
        }
        bar.material_lead(board, side);
        bar.left(&live.side_name(side), Face::Title, palette.text);
        match latest {
            Some(thought) => bar.right(&figures(&thought.report, side), Face::Small, palette.muted),
            None => bar.left(
                &live
                    .player(side)
                    .ai()
                    .map(|player| player.subtitle())
                    .unwrap_or_default(),
                Face::Small,
                palette.muted,
            ),
        }
        if let Some(report) = intention
            .map(|thought| &thought.report)
            .filter(|report| readable && report.score.is_some())
        {
            bar.left(
                &notation::line(
                    board,
                    &report.pv[..report.pv.len().min(arrows::MOST)],
                    notation::san,
                )
                .join(" "),
                Face::Small,
                palette.accent,
            );
            arrows::line(ui, frame, board, &report.pv);
        }
    }
}

fn figures(report: &Report, side: Color) -> String {
    let positions = words::counted(report.nodes, "position");
    match report.score {
        Some(score @ Score::Ratio(_)) => {
            format!("{score} · depth {} · {positions}", report.depth)
        }
        Some(score) => format!(
            "{} · depth {} · {positions}",
            score.for_white(side).whites_figure(),
            report.depth
        ),
        None if report.nodes > 0 => positions,
        None => "no search".into(),
    }
}
