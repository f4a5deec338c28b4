//! A learner's measured ratings against the games that it had played.

use bevy_egui::egui::{Align2, Sense, Ui, WidgetInfo, WidgetType, vec2};

use crate::gui::theme::{CARD_RADIUS, Face, Palette, to_rgb};
use crate::gui::widgets;
use crate::picture::chart::{Axis, Chart, ChartMark};
use crate::players::learner::{Learner, LearnerRating};
use crate::text::words;

/// Returns the x coordinate, from 0 to 1, for a number of games. The scale is logarithmic, since the
/// first few games teach as much as the next hundreds.
pub fn place(learner: &Learner, games: u64) -> f32 {
    (games as f32).ln_1p() / (learner.games.max(1) as f32).ln_1p()
}

pub fn show(ui: &mut Ui, learner: &Learner, games_shown: u64, is_measuring: bool, height: f32) {
    let palette = Palette::of(ui);
    let rated: Vec<(u64, LearnerRating)> = learner
        .past
        .iter()
        .filter_map(|stage| Some((stage.games, stage.rating?)))
        .collect();
    let ends = || {
        rated.iter().flat_map(|(_, rating)| {
            [
                rating.elo.saturating_sub(rating.error),
                rating.elo.saturating_add(rating.error),
            ]
        })
    };
    let Some((low, high)) = ends().min().zip(ends().max()) else {
        let text = if is_measuring {
            tr!(training_measuring)
        } else {
            tr!(training_not_measured)
        };
        let (card, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        ui.painter().rect_filled(card, CARD_RADIUS, palette.card);
        ui.painter().text(
            card.center(),
            Align2::CENTER_CENTER,
            text,
            Face::Small.font(),
            palette.muted,
        );
        return;
    };
    let (games, latest) = rated[rated.len() - 1];
    let name = if is_measuring {
        tr!(training_rated_so_far, rating = latest.elo, games)
    } else {
        tr!(training_rated, rating = latest.elo, games)
    };
    let x = |games| f64::from(place(learner, games));
    let points: Vec<[f64; 2]> = rated
        .iter()
        .map(|&(games, rating)| [x(games), rating.elo.into()])
        .collect();
    let band = points.iter().zip(&rated).map(|(&[x, elo], (_, rating))| {
        [
            x,
            elo - f64::from(rating.error),
            elo + f64::from(rating.error),
        ]
    });
    let mut marks = vec![(
        ChartMark::Rule(x(games_shown), String::new()),
        to_rgb(palette.neutral),
    )];
    let own = [
        ChartMark::Band(band.collect()),
        ChartMark::Line {
            points: points.clone(),
            is_dashed: false,
            name,
        },
    ];
    marks.extend(
        own.into_iter()
            .chain(points.into_iter().map(ChartMark::Dot))
            .map(|mark| (mark, to_rgb(palette.accent))),
    );
    let tens = std::iter::successors(Some(10u64), |games| games.checked_mul(10))
        .take_while(|&games| games <= learner.games);
    let chart = Chart {
        title: tr!(training_chart_title).into(),
        axes: [
            Axis {
                range: -0.015..=1.015,
                marks: tens
                    .chain([0])
                    .map(|games| (x(games), words::count(games)))
                    .collect(),
            },
            Axis::numbered(f64::from(low) - 1.0..=f64::from(high) + 1.0, 3.0, |elo| {
                elo.to_string()
            }),
        ],
        marks,
    };
    let (response, _) = widgets::chart(ui, &chart, height);
    let figures: Vec<String> = rated
        .iter()
        .map(|&(games, rating)| {
            tr!(
                training_chart_point,
                games,
                rating = rating.elo,
                margin = rating.error
            )
        })
        .collect();
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, figures.join(". ")));
    response.on_hover_text(format!(
        "{}\n{}",
        tr!(training_chart_tip),
        figures.join("\n")
    ));
}
