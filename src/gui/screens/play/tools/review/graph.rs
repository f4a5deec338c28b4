//! The score through a reviewed game, with a dot at each fault and find.

use bevy_egui::egui::Ui;
use egui_plot::{Line, Points, VLine};

use crate::ai::search::Score;
use crate::chess::Color;
use crate::gui::panels::numbered_move;
use crate::gui::theme::Palette;
use crate::gui::widgets::{self, Axis};
use crate::session::review::Review;
use crate::text::words;

const TITLE: &str = "The score by move, in pawns, from White’s view";
/// A lead of more pawns than this, or a mate, is drawn at the edge.
const LARGEST: f64 = 6.0;

/// Returns the ply that was clicked.
pub fn show(ui: &mut Ui, review: &Review, viewed: usize, height: f32) -> Option<usize> {
    let (palette, game) = (Palette::of(ui), &review.game);
    let pawns = |ply| match review.score(ply)? {
        Score::Cp(cp) => Some((f64::from(cp) / 100.0).clamp(-LARGEST, LARGEST)),
        _ => Some(LARGEST.copysign(review.chances(ply)? - 50.0)),
    };
    let points: Vec<[f64; 2]> = (0..=game.len())
        .filter_map(|ply| Some([ply as f64, pawns(ply)?]))
        .collect();
    let [first, last] = [game.start(), game.position()]
        .map(|position| f64::from(position.board().fullmove_number()));
    let ply_of =
        |number: f64| 2.0 * (number - first) + f64::from(game.start().mover() == Color::White);
    let numbers = widgets::round_numbers(first..=last, 7.0)
        .filter(|&number| ply_of(number) <= game.len() as f64);
    let axes = [
        Axis {
            range: 0.0..=game.len() as f64 + 0.5,
            marks: numbers
                .map(|number| (ply_of(number), number.to_string()))
                .collect(),
        },
        Axis {
            range: -LARGEST * 1.15..=LARGEST * 1.15,
            marks: [-LARGEST, 0.0, LARGEST]
                .map(|pawns| (pawns, words::signed(pawns as i32)))
                .into(),
        },
    ];
    let (response, pointer) = widgets::chart(ui, TITLE, height, axes, |plot| {
        plot.line(
            Line::new("", points.clone())
                .color(palette.text)
                .width(1.5)
                .fill(0.0)
                .fill_alpha(0.08),
        );
        plot.vline(
            VLine::new("", viewed as f64)
                .color(palette.accent)
                .width(1.5),
        );
        for &point in points.iter().filter(|point| point[0] > 0.0) {
            let ply = point[0] as usize - 1;
            if let Some(grade) = review
                .verdict(ply)
                .filter(|verdict| verdict.is_notable())
                .and_then(|verdict| verdict.grade())
            {
                plot.points(
                    Points::new("", point)
                        .radius(3.5)
                        .color(palette.grades[grade.index()]),
                );
            }
        }
    });
    let (ply, is_pressed) = (
        (pointer?.round() as usize).min(game.len()),
        response.interact_pointer_pos().is_some(),
    );
    if let Some((played, score)) = ply.checked_sub(1).zip(review.score(ply)) {
        response.on_hover_text_at_pointer(format!(
            "{}   {}\nIn pawns, from White’s view",
            numbered_move(game, played),
            score.whites_figure()
        ));
    }
    is_pressed.then_some(ply)
}
