//! A contest's results as they come in, and the list of its games.

use bevy_egui::egui::{Align2, Rect, ScrollArea, Sense, Ui, vec2};

use crate::gui::theme::{Face, GAP, Palette, RADIUS, ROW};
use crate::gui::widgets;
use crate::session::arena::{MatchGame, Plan, Standings, Tournament, Verdict};
use crate::session::watch::Contest;
use crate::text::words;

pub fn results(ui: &mut Ui, tournament: &Tournament) {
    let (plan, palette) = (tournament.plan(), Palette::of(ui));
    let (standings, verdict, saved_to) = {
        let state = tournament.state();
        (
            state.standings.clone(),
            state.verdict,
            state.saved_to.clone(),
        )
    };
    let [played, total] = [standings.games(), plan.total_games()].map(words::count);
    let title = match (tournament.is_over(), played == total || verdict.is_some()) {
        (false, _) => format!("{played} OF {total} GAMES PLAYED"),
        (true, true) => format!("FINISHED AFTER {played} GAMES"),
        (true, false) => format!("STOPPED AFTER {played} OF {total} GAMES"),
    };
    widgets::heading_with(ui, &title, |ui| {
        if let Some(path) = saved_to {
            widgets::muted(ui, "Saved")
                .on_hover_text(format!("The games are in {}", path.display()));
        }
    });
    widgets::card(ui, |ui| {
        match plan.entrants.len() {
            2 => head_to_head(ui, plan, &standings, verdict),
            _ => cross_table(ui, plan, &standings),
        }
        for warning in standings.warnings(plan).take(3) {
            widgets::label(ui, warning + ".", Face::Small, palette.warning);
        }
    });
}

fn head_to_head(ui: &mut Ui, plan: &Plan, standings: &Standings, verdict: Option<Verdict>) {
    let (palette, tally) = (Palette::of(ui), standings.between(0, 1));
    let [first, second] = [0, 1].map(|entrant| plan.entrants[entrant].name.as_str());
    widgets::ends(
        ui,
        (first, Face::Strong, palette.accent),
        (second, Face::Strong, palette.rival),
    );
    widgets::score_bar(ui, &tally).on_hover_text(format!(
        "From {first}’s view; ± is the 95% margin of error. A player 100 Elo stronger wins 64% of the points."
    ));
    let stronger = verdict
        .map(|verdict| verdict == Verdict::H1)
        .or_else(|| tally.elo()?.is_stronger());
    widgets::muted(
        ui,
        stronger.map_or("Too close to call so far.".into(), |is_first| {
            format!("{} is the stronger.", if is_first { first } else { second })
        }),
    );
}

/// Each cell is the row's share of the points against the column, in per cent.
fn cross_table(ui: &mut Ui, plan: &Plan, standings: &Standings) {
    let (palette, ranking) = (Palette::of(ui), standings.ranking());
    let width = ui.available_width();
    let cell_beside =
        |elo_width: f32| ((width - elo_width - 12.0 * GAP) / ranking.len() as f32).min(4.0 * GAP);
    // As space runs out, first the confidence intervals and then the percentages appear only in tooltips.
    let shows_intervals = cell_beside(10.0 * GAP) >= 3.0 * GAP;
    let elo_width = if shows_intervals {
        10.0 * GAP
    } else {
        6.5 * GAP
    };
    let cell_width = cell_beside(elo_width);
    let cell = |row: Rect, column: usize| {
        Rect::from_min_size(
            row.right_top()
                - vec2(
                    elo_width + (ranking.len() - column) as f32 * cell_width,
                    0.0,
                ),
            vec2(cell_width, row.height()),
        )
    };
    ui.spacing_mut().item_spacing.y = 0.0;
    let (header, response) = ui.allocate_exact_size(vec2(width, 2.0 * GAP), Sense::hover());
    response.on_hover_text(
        "Each row’s share of the points against each column, and its Elo against all the others, \
         with a 95% margin of error",
    );
    ui.painter().text(
        header.left_center(),
        Align2::LEFT_CENTER,
        "% against",
        Face::Tiny.font(),
        palette.muted,
    );
    ui.painter().text(
        header.right_center(),
        Align2::RIGHT_CENTER,
        "Elo",
        Face::Tiny.font(),
        palette.muted,
    );
    for (place, &entrant) in ranking.iter().enumerate() {
        ui.painter().text(
            cell(header, place).center(),
            Align2::CENTER_CENTER,
            place + 1,
            Face::Tiny.font(),
            palette.muted,
        );
        let (row, _) = ui.allocate_exact_size(vec2(width, ROW), Sense::hover());
        let name = &plan.entrants[entrant].name;
        let galley = widgets::one_line(
            ui,
            &format!("{}  {name}", place + 1),
            Face::Small,
            palette.text,
            cell(row, 0).left() - row.left(),
        );
        ui.painter().galley(
            row.left_center() - vec2(0.0, galley.size().y / 2.0),
            galley,
            palette.text,
        );
        for (column, &other) in ranking.iter().enumerate() {
            let (tally, rect) = (standings.between(entrant, other), cell(row, column));
            let Some(elo) = tally.elo() else { continue };
            let share = tally.points() as f32 / tally.games() as f32;
            let tint = if share > 0.5 {
                palette.accent
            } else {
                palette.rival
            };
            ui.painter().rect_filled(
                rect.shrink(1.0),
                RADIUS - 3,
                palette.card.lerp_to_gamma(tint, (share - 0.5).abs() * 0.8),
            );
            if cell_width >= 2.5 * GAP {
                ui.painter().text(
                    rect.center(),
                    Align2::CENTER_CENTER,
                    (100.0 * share).round(),
                    Face::Tiny.font(),
                    palette.text,
                );
            }
            let tip = format!(
                "{name} against {}: {tally}; {elo} Elo",
                plan.entrants[other].name
            );
            ui.interact(rect, ui.id().with((entrant, other)), Sense::hover())
                .on_hover_text(tip);
        }
        if let Some(elo) = standings.against_the_field(entrant).elo() {
            let whole = elo.to_string();
            let figure = whole
                .split_once(" ±")
                .filter(|_| !shows_intervals)
                .map_or(whole.as_str(), |(estimate, _)| estimate);
            ui.painter().text(
                row.right_center(),
                Align2::RIGHT_CENTER,
                figure,
                Face::Small.font(),
                palette.text,
            );
            let ends = [
                row.with_max_x(cell(row, 0).left()),
                row.with_min_x(row.right() - elo_width),
            ];
            for (index, end) in ends.into_iter().enumerate() {
                ui.interact(end, ui.id().with(("end", entrant, index)), Sense::hover())
                    .on_hover_text(format!("{name}: {whole} Elo against all the others"));
            }
        }
    }
}

pub fn games(ui: &mut Ui, contest: &mut Contest, bottom: f32) {
    let palette = Palette::of(ui);
    widgets::heading_with(ui, "GAMES", |ui| {
        _ = contest
            .shown_number()
            .map(|number| widgets::muted(ui, format!("Game {number} is on the board")))
    });
    let mut clicked = None;
    widgets::list_card(ui, bottom, |ui, height| {
        let (tournament, state) = (&contest.tournament, contest.tournament.state());
        let match_games: Vec<MatchGame> = state
            .running
            .iter()
            .chain(&state.finished)
            .cloned()
            .collect();
        drop(state);
        let area = ScrollArea::vertical()
            .id_salt("games")
            .auto_shrink(false)
            .max_height(height)
            .min_scrolled_height(height);
        area.show_rows(ui, ROW, match_games.len(), |ui, rows| {
            for match_game in &match_games[rows] {
                let [white, black] = match_game
                    .sides
                    .map(|entrant| &tournament.plan().entrants[entrant].name);
                let outcome = match_game.log.lock().outcome.clone();
                let (result, color) = match &outcome {
                    Some(outcome) => (
                        format!(
                            "{} {}",
                            words::result(outcome.result()),
                            outcome.ending.short_label()
                        ),
                        palette.muted,
                    ),
                    None => ("playing".into(), palette.accent),
                };
                let row = widgets::list_row(
                    ui,
                    contest.shown_number() == Some(match_game.number),
                    &format!("{}  {white} – {black}", match_game.number),
                    &result,
                    color,
                );
                if row
                    .on_hover_text(
                        outcome
                            .as_ref()
                            .map_or("Watch it".into(), |outcome| outcome.explanation()),
                    )
                    .clicked()
                {
                    clicked = Some((match_game.clone(), outcome.is_some()));
                }
            }
        });
    });
    if let Some((match_game, is_over)) = clicked {
        contest.show(&match_game, is_over);
    }
}
