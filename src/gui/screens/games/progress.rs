//! The panel of the user's progress: rating, accuracy, commonest mistakes, and the record against each opponent.

use bevy::prelude::Res;
use bevy_egui::egui::Ui;

use super::Games;
use crate::gui::shell::Surface;
use crate::gui::theme::{Face, GAP, Palette, to_rgb};
use crate::gui::widgets;
use crate::model::games::{GamesProgress, RECENT_GAMES};
use crate::picture::chart::{Axis, Chart, ChartMark};
use crate::players::user_rating::Estimate;
use crate::text::words;

const MISTAKES_SHOWN: usize = 4;
const LONGEST_NAME: usize = 24;
const OPPONENTS_SHOWN: usize = 100;

pub fn show(surface: Surface, games: Res<Games>) {
    let body = |ui: &mut Ui, _: &mut (), _| {
        ui.add_space(GAP / 2.0);
        rating(ui, &games.standing.history);
        accuracy(ui, &games.progress);
        records(ui, &games.progress);
    };
    widgets::side_panel(&mut surface.side_panel(), &mut (), body, |_, _| ());
}

fn rating(ui: &mut Ui, history: &[Estimate]) {
    let palette = Palette::of(ui);
    widgets::heading(ui, "YOUR RATING");
    let Some(now) = history.last() else {
        widgets::card(ui, |ui| {
            widgets::muted(
                ui,
                "Choose Rated when you start a new game, and your rating will appear here.",
            )
        });
        return;
    };
    let bounds = |estimate: &Estimate| {
        [
            (estimate.rating - estimate.margin).max(0.0),
            estimate.rating + estimate.margin,
        ]
    };
    let [low, high] = bounds(now).map(|bound| (bound / 10.0).round() * 10.0);
    widgets::ends(
        ui,
        (&format!("{:.0}", now.rating), Face::Display, palette.text),
        (
            &format!("Very likely between {low} and {high}"),
            Face::Small,
            palette.muted,
        ),
    );
    let numbered = || (1..).map(f64::from).zip(history);
    let band: Vec<[f64; 3]> = numbered()
        .map(|(number, estimate)| [number, bounds(estimate)[0], bounds(estimate)[1]])
        .collect();
    let [lowest, highest] = band.iter().fold([low, high], |[low, high], point| {
        [low.min(point[1]), high.max(point[2])]
    });
    let axis = |range, most| Axis::numbered(range, most, |mark| mark.to_string());
    let marks = [
        ChartMark::Band(band),
        ChartMark::line(
            numbered()
                .map(|(number, estimate)| [number, estimate.rating])
                .collect(),
        ),
        ChartMark::Dot([history.len() as f64, now.rating]),
    ];
    let chart = Chart {
        title: "Your rating after each rated game".into(),
        axes: [
            axis(0.8..=history.len().max(5) as f64 + 0.2, 7.0),
            axis(lowest..=highest, 4.0),
        ],
        marks: marks.map(|mark| (mark, to_rgb(palette.accent))).into(),
    };
    let (response, pointer) = widgets::chart(ui, &chart, 18.0 * GAP);
    if let Some(estimate) =
        pointer.and_then(|number| history.get((number.round() as usize).checked_sub(1)?))
    {
        response.on_hover_text_at_pointer(format!(
            "{}: {:.0}",
            estimate.date.replace('.', "-"),
            estimate.rating
        ));
    }
    widgets::aside(
        ui,
        "After each rated game. The more you play, the surer it gets.",
    );
}

fn accuracy(ui: &mut Ui, progress: &GamesProgress) {
    let palette = Palette::of(ui);
    widgets::heading(ui, "ACCURACY AND COMMONEST MISTAKES");
    widgets::card(ui, |ui| {
        let [Some(recent), earlier] = progress.accuracy else {
            widgets::muted(ui, "Review a game, and what it shows will be counted here.");
            return;
        };
        let games = match progress.reviewed_games.min(RECENT_GAMES) {
            1 => "reviewed game".into(),
            count => words::counted(count as u64, "reviewed game"),
        };
        let trend = earlier
            .map(|earlier| format!(" Before that it was {earlier:.0}%."))
            .unwrap_or_default();
        widgets::label(
            ui,
            format!("Your accuracy was {recent:.0}% in your last {games}.{trend}"),
            Face::Button,
            palette.text,
        );
        for &(motif, count) in progress.mistakes.iter().take(MISTAKES_SHOWN) {
            widgets::ends(
                ui,
                (motif.as_mistake(), Face::Button, palette.text),
                (
                    &words::counted(count as u64, "time"),
                    Face::Small,
                    palette.muted,
                ),
            );
        }
    });
}

fn records(ui: &mut Ui, progress: &GamesProgress) {
    let palette = Palette::of(ui);
    if progress.records.is_empty() {
        return;
    }
    widgets::heading(ui, "AGAINST EACH OPPONENT");
    widgets::card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut row = |style, name: &str, [won, drawn, lost]: [String; 3]| {
            widgets::table_row(
                ui,
                false,
                style,
                name,
                &[(&won, 0.68), (&drawn, 0.85), (&lost, 1.0)],
            )
        };
        row(
            (Face::Tiny, palette.muted),
            "",
            ["Won", "Drawn", "Lost"].map(String::from),
        );
        for (name, record) in progress.records.iter().take(OPPONENTS_SHOWN) {
            let start: String = name.chars().take(LONGEST_NAME).collect();
            let name = if start == *name { start } else { start + "…" };
            row(
                (Face::Button, palette.text),
                &name,
                record.map(|count| count.to_string()),
            );
        }
    });
}
