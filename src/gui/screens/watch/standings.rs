//! An event's standings: each entrant's rating with its interval or, in a match, the score between the two.

use bevy_egui::egui::{
    Align2, Color32, Rangef, Rect, Sense, Stroke, Ui, WidgetInfo, WidgetType, pos2, vec2,
};

use crate::gui::shell::{FileDialog, FileRequest};
use crate::gui::theme::{Face, GAP, Palette, to_rgb};
use crate::gui::widgets::{self, Button};
use crate::picture::chart::{Axis, Chart, ChartMark};

use crate::arena::league_table::{self, LeagueRow};
use crate::model::watch::{EventRecord, EventRunner};
use crate::store::{FileKind, Output, Saver};
use crate::text::words;

/// The height of an entrant's row that has a bar for its rating.
const BARRED_ROW: f32 = 4.0 * GAP;
/// The room for an entrant's points, at the end of its bar.
const POINTS_WIDTH: f32 = 6.5 * GAP;

fn save_csv_request() -> FileRequest {
    FileRequest::Save {
        title: tr!(watch_save_csv_title),
        name: "standings.csv",
    }
}

pub fn save(event: &EventRecord, dialog: &mut FileDialog, saver: &Saver) {
    if let Some(path) = dialog.take(save_csv_request()) {
        let text = league_table::to_csv(&event.table);
        saver.save(tr!(watch_choose_another_place), move || {
            Output::new(&path, FileKind::Standings)?.write(text)
        });
    }
}

pub fn figure(event: &EventRecord, elo: f64) -> String {
    let whole = elo.round() as i32;
    if event.is_on_usual_scale() {
        words::typeset(&whole.to_string())
    } else {
        words::signed(whole)
    }
}

/// A number of points, which may end in a half.
pub fn points(points: f64) -> String {
    words::typeset(&points.to_string())
}

fn ends(row: &LeagueRow) -> [f64; 2] {
    [
        row.rating.elo - row.rating.error,
        row.rating.elo + row.rating.error,
    ]
}

fn axis(event: &EventRecord, most_marks: f64) -> Axis {
    let ends = || {
        event
            .table
            .iter()
            .filter(|row| row.games > 0)
            .flat_map(ends)
    };
    let [low, high] = [
        ends().reduce(f64::min).unwrap_or(-100.0),
        ends().reduce(f64::max).unwrap_or(100.0),
    ];
    Axis::numbered(
        (low / 100.0).floor() * 100.0..=(high / 100.0).floor() * 100.0 + 100.0,
        most_marks,
        |elo| figure(event, elo),
    )
}

fn chart(event: &EventRecord, palette: &Palette) -> Chart {
    let rows = || {
        event
            .table
            .iter()
            .filter(|row| row.games > 0)
            .rev()
            .zip((0..).map(f64::from))
    };
    let label = |row: &LeagueRow| {
        format!(
            "{}   {}",
            words::player(&row.name),
            figure(event, row.rating.elo)
        )
    };
    let marks = rows().flat_map(|(row, y)| {
        [
            ChartMark::line(ends(row).map(|x| [x, y]).into()),
            ChartMark::Dot([row.rating.elo, y]),
        ]
    });
    Chart {
        title: tr!(watch_chart_title, count = event.games.len()),
        axes: [
            axis(event, 10.0),
            Axis {
                range: -0.5..=rows().count() as f64 - 0.5,
                marks: rows().map(|(row, y)| (y, label(row))).collect(),
            },
        ],
        marks: marks.map(|mark| (mark, to_rgb(palette.accent))).collect(),
    }
}

/// How far a running event has got, such as "Round 2 of 9, about 3 minutes left".
fn outlook(runner: &EventRunner) -> Option<String> {
    let left = words::roughly(runner.time_left()?);
    Some(match runner.event.round() {
        Some([round, rounds]) => tr!(
            watch_round_and_time_left,
            round = round.min(rounds),
            rounds,
            left
        ),
        None if runner.event.may_end_early() => tr!(watch_most_time_left, left),
        None => tr!(watch_time_left, left),
    })
}

/// The rows get closer, so that many entrants fit in `height`.
pub fn show(ui: &mut Ui, runner: &EventRunner, dialog: &mut FileDialog, height: f32) {
    let event = &runner.event;
    let palette = Palette::of(ui);
    let progress = event.progress();
    widgets::heading_with(ui, tr!(watch_standings_heading), |ui| {
        widgets::aside(ui, &progress)
    });
    widgets::card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = GAP / 2.0;
        if let Some(outlook) = outlook(runner) {
            widgets::label(ui, outlook, Face::Tiny, palette.muted);
        }
        let note = if event.is_match() {
            head_to_head(ui, event)
        } else {
            ratings(ui, runner, (height - 13.0 * GAP) / event.table.len() as f32)
        };
        for warning in event.standings.warnings().take(3) {
            widgets::label(ui, warning + ".", Face::Small, palette.warning);
        }
        widgets::heading_with(ui, "", |ui| {
            let button = Button::new(tr!(common_save), tr!(watch_save_standings_tip))
                .bare()
                .accented(true)
                .enabled(!event.games.is_empty())
                .show(ui);
            widgets::menu(&button, 28.0 * GAP, |ui| {
                if widgets::menu_item(
                    ui,
                    false,
                    tr!(watch_as_picture),
                    tr!(watch_as_picture_about),
                ) {
                    widgets::save_chart(ui, &chart(event, palette));
                }
                if widgets::menu_item(ui, false, tr!(watch_as_csv), tr!(watch_as_csv_about)) {
                    dialog.open(save_csv_request());
                }
            });
            let room = ui.available_rect_before_wrap();
            ui.painter().text(
                room.left_center(),
                Align2::LEFT_CENTER,
                note,
                Face::Tiny.font(),
                palette.muted,
            );
        });
        ui.add_space(-GAP);
    });
}

/// Returns a note on its figures.
fn head_to_head(ui: &mut Ui, event: &EventRecord) -> &'static str {
    let palette = Palette::of(ui);
    let tally = event.standings.between(0, 1);
    for (entrant, (tally, color)) in [(tally, palette.accent), (tally.reversed(), palette.rival)]
        .into_iter()
        .enumerate()
    {
        widgets::ends(
            ui,
            (&event.shown_name(entrant), Face::Strong, color),
            (&points(tally.points()), Face::Strong, palette.text),
        );
    }
    widgets::score_bar(ui, &tally, "")
        .on_hover_text(tr!(watch_from_view_of, name = event.shown_name(0)));
    let sentence = event.head_to_head();
    let has_interval = tally
        .elo()
        .is_some_and(|elo| elo.low.is_some() && elo.high.is_some());
    let note = if tally.games() > 1 && has_interval {
        tr!(watch_note_interval)
    } else {
        ""
    };
    widgets::muted(ui, sentence).on_hover_text(tr!(watch_elo_tip));
    note
}

/// Returns a note on its figures.
fn ratings(ui: &mut Ui, runner: &EventRunner, room_for_each: f32) -> &'static str {
    let event = &runner.event;
    let palette = Palette::of(ui);
    let axis = axis(event, 4.0);
    let sides = runner.on_board().map(|shown| shown.sides);
    let across = ui.available_rect_before_wrap().x_range();
    let x = |elo: f64| across.min + axis.share(elo) as f32 * (across.span() - POINTS_WIDTH);
    let has_bars = room_for_each >= BARRED_ROW + GAP / 2.0 || event.table.len() <= 8;
    let height = if has_bars {
        BARRED_ROW
    } else {
        room_for_each.clamp(2.0 * GAP, 3.0 * GAP).floor()
    };
    if !has_bars {
        ui.spacing_mut().item_spacing.y = 0.0;
    }
    for (place, row) in (1..).zip(&event.table) {
        let (rect, response) = ui.allocate_exact_size(vec2(across.span(), height), Sense::hover());
        let name = words::player(&row.name);
        let forfeits = event.standings.forfeits(row.player);
        let color = sides
            .filter(|sides| sides.contains(&row.player))
            .map(|sides| {
                if sides.iter().all(|&other| row.player <= other) {
                    palette.accent
                } else {
                    palette.rival
                }
            });
        let figures: [String; 2] = match row.games {
            0 => Default::default(),
            _ => [
                figure(event, row.rating.elo),
                format!("±{:.0}", row.rating.error),
            ],
        };
        if ui.is_rect_visible(rect) {
            paint_figures(
                ui,
                rect,
                (place, &name),
                forfeits,
                &figures,
                color.is_some(),
            );
            if has_bars {
                paint_bar(ui, rect, row, color, &x);
            }
        }
        let mut words = tr!(
            watch_standing,
            name,
            rating = figures[0],
            error = figures[1],
            points = points(row.points),
            games = row.games
        );
        if forfeits > 0 {
            words = format!("{words}. {}", tr!(watch_it_forfeited, count = forfeits));
        }
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &words));
        response.on_hover_text(&words);
    }
    let note = if event.is_on_usual_scale() {
        tr!(watch_note_rating)
    } else {
        tr!(watch_note_above_average)
    };
    if !has_bars {
        return note;
    }
    let (scale, response) = ui.allocate_exact_size(vec2(across.span(), 2.5 * GAP), Sense::hover());
    ui.painter().hline(
        across.min..=across.max - POINTS_WIDTH,
        scale.top(),
        Stroke::new(1.0, palette.outline),
    );
    for (elo, label) in &axis.marks {
        let label = widgets::one_line(ui, label, Face::Tiny, palette.muted, across.span());
        ui.painter().vline(
            x(*elo),
            scale.top()..=scale.top() + 4.0,
            Stroke::new(1.0, palette.neutral),
        );
        let left = (x(*elo) - label.size().x / 2.0).clamp(across.min, across.max - label.size().x);
        ui.painter()
            .galley(pos2(left, scale.top() + 6.0), label, palette.muted);
    }
    response.on_hover_text(match event.is_on_usual_scale() {
        true => tr!(watch_usual_scale_tip),
        false => tr!(watch_own_scale_tip),
    });
    note
}

fn paint_figures(
    ui: &Ui,
    rect: Rect,
    (place, name): (u32, &str),
    forfeits: u64,
    [elo, error]: &[String; 2],
    is_on_board: bool,
) {
    let palette = Palette::of(ui);
    let painter = ui.painter();
    let y = rect.top() + GAP;
    painter.text(
        pos2(rect.left(), y),
        Align2::LEFT_CENTER,
        place,
        Face::Tiny.font(),
        palette.muted,
    );
    painter.text(
        pos2(rect.right(), y),
        Align2::RIGHT_CENTER,
        error,
        Face::Tiny.font(),
        palette.muted,
    );
    let mut figure = painter.text(
        pos2(rect.right() - 4.5 * GAP, y),
        Align2::RIGHT_CENTER,
        elo,
        Face::Button.font(),
        palette.text,
    );
    if forfeits > 0 {
        let mark = tr!(watch_forfeits, count = forfeits);
        figure = painter.text(
            pos2(figure.left() - GAP, y),
            Align2::RIGHT_CENTER,
            mark,
            Face::Tiny.font(),
            palette.warning,
        );
    }
    let left = rect.left() + 2.25 * GAP;
    let name = widgets::one_line(
        ui,
        name,
        if is_on_board {
            Face::Strong
        } else {
            Face::Button
        },
        palette.text,
        figure.left() - left - GAP / 2.0,
    );
    painter.galley(pos2(left, y - name.size().y / 2.0), name, palette.text);
}

/// `color` is that of a player who is on the board.
fn paint_bar(ui: &Ui, rect: Rect, row: &LeagueRow, color: Option<Color32>, x: &dyn Fn(f64) -> f32) {
    let palette = Palette::of(ui);
    let painter = ui.painter();
    let bar = Rect::from_x_y_ranges(
        rect.left()..=rect.right() - POINTS_WIDTH,
        Rangef::point(rect.top() + 2.9 * GAP).expand(3.0),
    );
    painter.rect_filled(bar, 3, palette.panel);
    if row.games > 0 {
        painter.text(
            pos2(rect.right(), bar.center().y),
            Align2::RIGHT_CENTER,
            format!("{}/{}", points(row.points), row.games),
            Face::Tiny.font(),
            palette.muted,
        );
        let [low, high] = ends(row).map(x);
        let stroke = Stroke::new(1.0, palette.text);
        painter.rect_filled(
            bar.with_max_x(x(row.rating.elo)),
            3,
            color.unwrap_or(palette.neutral),
        );
        painter.hline(low..=high, bar.center().y, stroke);
        for end in [low, high] {
            _ = painter.vline(end, bar.y_range().expand(1.0), stroke);
        }
    }
}
