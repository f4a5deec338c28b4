//! The ends of two lines side by side, with the differences between them.

use bevy_egui::egui::{
    Align, Layout, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType, vec2,
};

use super::focus::Focus;
use crate::ai::eval::Centipawns;
use crate::ai::explain::difference::{Cause, Difference};
use crate::ai::explain::{Comparison, ExpectedLine};
use crate::ai::search::Score;
use crate::chess::{BitBoard, Game, notation};
use crate::gui::board::{BoardFrame, BoardView, Placement};
use crate::gui::panels::thumbnail::Thumbnail;
use crate::gui::theme::board::LAST_MOVE;
use crate::gui::theme::{Face, GAP, Palette, is_roomy};
use crate::gui::widgets;
use crate::language;
use crate::text::words;

/// The other differences share the last of this many rows.
const ROWS: usize = 3;
const SMALLEST_SQUARE: f32 = 12.0;
const PLIES_NAMED: usize = 3;

/// A score for a narrow column.
pub fn figure(score: Score) -> String {
    match score {
        Score::Mate(_) => score.brief(),
        _ => score.figure(),
    }
}

/// `board` is the view of the main board, whose colours and orientation the small ones take.
pub fn show(ui: &mut Ui, game: &Game, comparison: &Comparison, board: &BoardView) -> Option<Focus> {
    // The sentence names the decisive difference, so that always has a row.
    let mut differences: Vec<&Difference> = comparison.differences.iter().collect();
    if let Some(place @ 2..) = differences
        .iter()
        .position(|&known| Some(known) == comparison.decisive())
    {
        differences[1..=place].rotate_right(1);
    }
    let (listed, rest) = differences.split_at(if differences.len() > ROWS {
        ROWS - 1
    } else {
        differences.len()
    });
    let mut focus = None;
    ui.spacing_mut().item_spacing = vec2(2.0 * GAP, GAP / 2.0);
    // The boards take the room that the rows and the card's last two lines leave.
    let rows = listed.len() + usize::from(!rest.is_empty()) + usize::from(!listed.is_empty());
    let room = ui.clip_rect().bottom() - ui.cursor().top() - rows as f32 * 2.5 * GAP - 11.5 * GAP;
    let side = (room.min(ui.available_width() / 2.0 - GAP) / GAP)
        .floor()
        .max(SMALLEST_SQUARE)
        * GAP;
    ui.columns_const(|columns: &mut [Ui; 2]| {
        for (index, (line, ui)) in [&comparison.played, &comparison.rival]
            .into_iter()
            .zip(columns)
            .enumerate()
        {
            let square = |difference: &Difference| match difference.cause {
                Cause::Square(displaced) => [displaced.played, displaced.rival][index],
                _ => None,
            };
            if end_of(
                ui,
                game,
                line,
                listed.iter().copied().filter_map(square).collect(),
                board,
                side,
            ) {
                focus = Some(Focus::End(line.end.clone(), line.pv.len()));
            }
        }
    });
    let palette = Palette::of(ui);
    ui.add_space(GAP / 4.0);
    let mut row = |name: &str, cp: Centipawns| {
        widgets::ends(
            ui,
            (name, Face::Small, palette.muted),
            (&words::pawns(cp), Face::Small, palette.text),
        )
    };
    for difference in listed {
        row(&difference.label(), difference.cp);
    }
    if !rest.is_empty() {
        let details: Vec<String> = rest
            .iter()
            .map(|difference| format!("{}  {}", words::pawns(difference.cp), difference.label()))
            .collect();
        row(
            &tr!(why_other_differences, count = rest.len()),
            rest.iter().map(|difference| difference.cp).sum(),
        )
        .on_hover_text(details.join("\n"));
    }
    if let Some(gap) = comparison.gap()
        && !differences.is_empty()
    {
        let played = notation::san(game.board(), comparison.played.mv());
        let rival = notation::san(game.board(), comparison.rival.mv());
        let total = tr!(why_gap, played, rival, side = game.mover());
        widgets::ends(
            ui,
            (&total, Face::Small, palette.text),
            (&words::pawns(gap), Face::Strong, palette.text),
        );
    }
    focus
}

/// Returns whether it is pointed at.
fn end_of(
    ui: &mut Ui,
    game: &Game,
    line: &ExpectedLine,
    marked: BitBoard,
    board: &BoardView,
    side: f32,
) -> bool {
    let palette = Palette::of(ui);

    let moves = notation::line(game.board(), &line.pv, notation::san);
    let mut named = language::moves::shown(&moves[..moves.len().min(PLIES_NAMED)].join(" "));
    if moves.len() > PLIES_NAMED {
        named.push('…');
    }

    let title = widgets::ends(
        ui,
        (&named, Face::Heading, palette.text),
        (&figure(line.score), Face::Tiny, palette.muted),
    );
    if !is_roomy(ui) {
        return title.hovered();
    }
    let (rect, response) = ui
        .with_layout(Layout::top_down(Align::Center), |ui| {
            ui.allocate_exact_size(Vec2::splat(side), Sense::hover())
        })
        .inner;
    response.widget_info(|| {
        WidgetInfo::labeled(
            WidgetType::Image,
            true,
            tr!(why_after_line, line = moves.join(" ")),
        )
    });
    let frame = BoardFrame {
        rect: Rect::from_min_size(rect.min.round(), rect.size()),
        orientation: board.frame.orientation,
    };
    Thumbnail::Board {
        pieces: Placement::of(line.end.board()),
        stars: BitBoard::EMPTY,
        orientation: frame.orientation,
    }
    .paint(ui, frame.rect, board.colours);
    for square in marked {
        ui.painter().rect_stroke(
            frame.square_rect(square),
            2,
            Stroke::new(2.0, LAST_MOVE),
            StrokeKind::Middle,
        );
    }
    title.hovered() || response.hovered()
}
