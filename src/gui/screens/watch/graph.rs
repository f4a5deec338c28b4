//! Who is winning, move by move: the Master's view beside each player's own.

use bevy_egui::egui::{Color32, Ui};

use crate::chess::{Color, names};
use crate::gui::panels::{numbered_move, score_graph};
use crate::gui::theme::{Palette, to_rgb};
use crate::model::watch::Broadcast;
use crate::picture::chart::{Axis, Chart, ChartMark};
use crate::text::words;

/// A running game's graph is at least this many half-moves wide, so that the first few moves do not fill it.
const NARROWEST: usize = 40;

/// The colour of a side's player. `first` is the side of the entrant that is named first.
pub fn color(ui: &Ui, side: Color, first: Color) -> Color32 {
    let palette = Palette::of(ui);
    if side == first {
        palette.accent
    } else {
        palette.rival
    }
}

/// Returns the ply that was clicked.
pub fn show(ui: &mut Ui, broadcast: &Broadcast, first: Color, height: f32) -> Option<usize> {
    let palette = Palette::of(ui);
    let live = &broadcast.live;
    let game = live.game();
    let masters = |ply| Some([ply as f64, broadcast.review().chances(ply)?]);
    let own = |ply| {
        let position = game.position_at(ply);
        let chances = live
            .thought(ply)?
            .report
            .score?
            .rough_chances(position.board());
        Some([
            (ply + 1) as f64,
            if position.mover() == Color::White {
                chances
            } else {
                100.0 - chances
            },
        ])
    };
    let line = |points, is_dashed, name| ChartMark::Line {
        points,
        is_dashed,
        name,
    };
    let mut marks = vec![(
        line(
            (0..=broadcast.reached).filter_map(masters).collect(),
            false,
            tr!(watch_the_master).into(),
        ),
        palette.text,
    )];
    for side in [first, !first] {
        let plies = (0..broadcast.reached.min(game.len()))
            .filter(|&ply| game.position_at(ply).mover() == side);
        let points: Vec<_> = plies.filter_map(own).collect();
        marks.push((
            line(points, side != first, live.side_name(side)),
            color(ui, side, first),
        ));
    }
    if live.viewed_ply() < broadcast.reached {
        marks.push((
            ChartMark::Rule(live.viewed_ply() as f64, String::new()),
            palette.muted,
        ));
    }
    let turning_point = broadcast
        .post_mortem
        .as_ref()
        .and_then(|found| found.turning_point.as_ref());
    if let Some(point) = turning_point.filter(|_| broadcast.reached == game.len()) {
        let ply = point.ply() + 1;
        marks.push((
            ChartMark::Rule(
                ply as f64,
                tr!(
                    watch_turning_point,
                    played = numbered_move(game, point.ply())
                ),
            ),
            palette.neutral,
        ));
        marks.extend(masters(ply).map(|at| (ChartMark::Dot(at), palette.text)));
    }
    let [moves, _] = score_graph::axes(game, broadcast.reached.max(NARROWEST), 1);
    let chances = Axis {
        range: -6.0..=106.0,
        marks: [
            (0.0, names::side_label(Color::Black)),
            (50.0, tr!(watch_level)),
            (100.0, names::side_label(Color::White)),
        ]
        .map(|(value, label)| (value, label.into()))
        .into(),
    };
    let chart = Chart {
        title: tr!(watch_graph_title).into(),
        axes: [moves, chances],
        marks: marks
            .into_iter()
            .map(|(mark, color)| (mark, to_rgb(color)))
            .collect(),
    };
    score_graph::show(ui, &chart, game, height, |ply| {
        let chances = words::decimal(masters(ply)?[1], 0);
        Some(tr!(watch_master_gives, chances))
    })
}
