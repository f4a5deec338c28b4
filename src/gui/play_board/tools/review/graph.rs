//! The score through a reviewed game, with a dot at each fault and find.

use bevy_egui::egui::Ui;

use crate::ai::search::Score;
use crate::gui::panels::score_graph::{self, LARGEST};
use crate::gui::theme::{Palette, to_rgb};
use crate::picture::chart::{Chart, ChartMark};
use crate::review::Review;

/// Returns the ply that was clicked.
pub fn show(ui: &mut Ui, review: &Review, viewed: usize, height: f32) -> Option<usize> {
    let palette = Palette::of(ui);
    let game = &review.game;
    let point = |ply| match review.score(ply)? {
        Score::Cp(cp) => Some([ply as f64, (f64::from(cp) / 100.0).clamp(-LARGEST, LARGEST)]),
        _ => Some([ply as f64, LARGEST.copysign(review.chances(ply)? - 50.0)]),
    };
    let dot = |ply| {
        let grade = review
            .verdict(ply)
            .filter(|verdict| verdict.is_notable())?
            .grade()?;
        Some((
            ChartMark::Dot(point(ply + 1)?),
            palette.grades[grade.index()],
        ))
    };
    let points: Vec<_> = (0..=game.len()).filter_map(point).collect();
    let marks = [
        (
            ChartMark::Band(
                points
                    .iter()
                    .map(|&[x, y]| [x, y.min(0.0), y.max(0.0)])
                    .collect(),
            ),
            palette.text,
        ),
        (ChartMark::line(points), palette.text),
        (
            ChartMark::Rule(viewed as f64, String::new()),
            palette.accent,
        ),
    ];
    let chart = Chart {
        title: tr!(review_graph_title).into(),
        axes: score_graph::axes(game, game.len(), LARGEST as usize),
        marks: marks
            .into_iter()
            .chain((0..game.len()).filter_map(dot))
            .map(|(mark, color)| (mark, to_rgb(color)))
            .collect(),
    };
    score_graph::show(ui, &chart, game, height, |ply| {
        Some(format!(
            "{}\n{}",
            review.score(ply)?.whites_figure(),
            tr!(review_graph_unit)
        ))
    })
}
