//! The graph of the score through a game, in pawns from White's view.

use bevy_egui::egui::{Color32, Ui};

use super::evaluation_bar::lead;
use super::numbered_move;
use crate::chess::{Color, Game};
use crate::game::LiveGame;
use crate::gui::theme::{Palette, to_rgb};
use crate::gui::widgets;
use crate::picture::chart::{Axis, Chart, ChartMark, round_numbers};
use crate::text::words;

/// A lead of more pawns than this, or a mate, is drawn at the edge.
pub const LARGEST: f64 = 6.0;
/// A running game's graph is at least this many half-moves wide, so that the first few moves do not fill it.
const NARROWEST: usize = 40;

/// The axes for this many half-moves from the game's start: move numbers, and pawns at every `step`.
pub fn axes(game: &Game, plies: usize, step: usize) -> [Axis; 2] {
    let first = f64::from(game.start().board().fullmove_number());
    let ply_of =
        |number: f64| 2.0 * (number - first) + f64::from(game.start().mover() == Color::White);
    let numbers = round_numbers(first..=first + plies as f64 / 2.0, 7.0)
        .filter(|&number| ply_of(number) <= plies as f64);
    let pawns = (-LARGEST as i32..=LARGEST as i32).step_by(step);
    [
        Axis {
            range: 0.0..=plies as f64 + 0.5,
            marks: numbers
                .map(|number| (ply_of(number), number.to_string()))
                .collect(),
        },
        Axis {
            range: -LARGEST * 1.15..=LARGEST * 1.15,
            marks: pawns
                .map(|pawns| (pawns.into(), words::signed(pawns)))
                .collect(),
        },
    ]
}

/// Draws the chart. `score` gives the figure after a number of half-moves. Returns the ply that was clicked.
pub fn show(
    ui: &mut Ui,
    chart: &Chart,
    game: &Game,
    height: f32,
    score: impl Fn(usize) -> Option<String>,
) -> Option<usize> {
    let (response, pointer) = widgets::chart(ui, chart, height);
    let ply = (pointer?.round() as usize).min(game.len());
    let is_pressed = response.interact_pointer_pos().is_some();
    if let Some(played) = ply.checked_sub(1) {
        response.on_hover_text_at_pointer(format!(
            "{}   {}",
            numbered_move(game, played),
            score(ply).unwrap_or_default()
        ));
    }
    is_pressed.then_some(ply)
}

/// Whether a side's line is dashed, and its colour. `first` is the side of the entrant that is named first.
pub fn style(ui: &Ui, side: Color, first: Color) -> (bool, Color32) {
    let palette = Palette::of(ui);
    (
        side != first,
        if side == first {
            palette.accent
        } else {
            palette.rival
        },
    )
}

/// Draws both AIs' own scores, with the ply of the turning point if one is known. Returns the ply that was clicked.
pub fn of_both_sides(
    ui: &mut Ui,
    live: &LiveGame,
    first: Color,
    turning_point: Option<usize>,
    height: f32,
) -> Option<usize> {
    let palette = Palette::of(ui);
    let game = live.game();
    let point = |ply| {
        Some([
            (ply + 1) as f64,
            (f64::from(lead(live, ply)?) / 100.0).clamp(-LARGEST, LARGEST),
        ])
    };
    let mut marks = Vec::new();
    if live.is_viewing_past() {
        marks.push((
            ChartMark::Rule(live.viewed_ply() as f64, String::new()),
            to_rgb(palette.muted),
        ));
    }
    for side in [first, !first] {
        let (is_dashed, color) = style(ui, side, first);
        let own = |&ply: &usize| game.position_at(ply).mover() == side;
        let points = (0..game.len()).filter(own).filter_map(point).collect();
        marks.push((
            ChartMark::Line {
                points,
                is_dashed,
                name: live.side_name(side),
            },
            to_rgb(color),
        ));
        if let Some(ply) = turning_point.filter(own) {
            marks.push((
                ChartMark::Rule(
                    (ply + 1) as f64,
                    format!("Turning point: {}", numbered_move(game, ply)),
                ),
                to_rgb(palette.neutral),
            ));
            marks.extend(point(ply).map(|at| (ChartMark::Dot(at), to_rgb(color))));
        }
    }
    let chart = Chart {
        title: "Each player’s score by move, in pawns, from White’s view".into(),
        axes: axes(game, game.len().max(NARROWEST), 3),
        marks,
    };
    show(ui, &chart, game, height, |ply| {
        super::evaluation_bar::figure(game.position_at(ply - 1), &live.thought(ply - 1)?.report)
    })
}
