//! The Insights page.

mod figures;
mod findings;
mod rating;

use bevy::prelude::{Commands, Res, ResMut};
use bevy_egui::egui::{Align, Frame, Layout, ScrollArea, Ui, UiBuilder, vec2};

use super::{Games, Page, header};
use crate::game::Seat;
use crate::gui::requests::{StartCourse, StartGame};
use crate::gui::shell::{Surface, UserOpenings, UserSettings};
use crate::gui::theme::{CARD_RADIUS, CONTROL, Face, GAP, Palette};
use crate::gui::widgets::{self, Button};
use crate::model::games::insights::{Finding, Insights, Moment, Remedy};
use crate::model::games::{Group, MyGames};
use crate::model::practice::Course;
use crate::store::BoardColours;
use crate::text::words;

const BETWEEN_CARDS: f32 = 2.0 * GAP;

enum InsightAction {
    List(Group),
    Open(Moment),
    /// To work on a finding, with the moment that its card shows.
    WorkOn(Finding, Option<Moment>),
    Review,
    StopReviewing,
    Practise,
    Import,
}

pub fn show(
    surface: Surface,
    mut games: ResMut<Games>,
    settings: Res<UserSettings>,
    openings: Res<UserOpenings>,
    mut commands: Commands,
) {
    let window = &mut surface.page("insights");
    let room = header::page_room(window.max_rect().size());
    let ui =
        &mut window.new_child(UiBuilder::new().max_rect(window.max_rect().with_min_y(room.top())));
    let scrolled = ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let column = ui
            .max_rect()
            .with_min_x(room.left())
            .with_max_x(room.right());
        ui.scope_builder(UiBuilder::new().max_rect(column), |ui| {
            page(ui, &games, settings.board)
        })
        .inner
    });
    match scrolled.inner {
        Some(InsightAction::List(group)) => games.list(Some(group)),
        Some(InsightAction::Open(moment)) => games.open_at(moment),
        Some(InsightAction::WorkOn(finding, moment)) => work_on(
            &finding,
            moment,
            &mut games,
            openings.level(),
            &mut commands,
        ),
        Some(InsightAction::Review) => games.review_the_rest(),
        Some(InsightAction::StopReviewing) => games.reviewing = None,
        Some(InsightAction::Practise) => _ = commands.write_message(StartCourse(Course::Mistakes)),
        Some(InsightAction::Import) => games.shows_sites = true,
        None => {}
    }
}

fn work_on(
    finding: &Finding,
    moment: Option<Moment>,
    games: &mut Games,
    level: u16,
    commands: &mut Commands,
) {
    let game = moment
        .map(|moment| games.games.games[moment.game].first_plies(moment.ply))
        .unwrap_or_default();
    match finding.remedy() {
        Remedy::Puzzles(theme) => {
            _ = commands.write_message(StartCourse(Course::Puzzles(Some(theme))))
        }
        Remedy::Retry => games.try_again(&finding.moments),
        Remedy::PlayOn => {
            let seats = Seat::against_level(game.mover(), level);
            commands.write_message(StartGame::between(game, seats));
        }
        Remedy::Prepare => {
            games.page = Page::Openings;
            games.explorer.side = game.mover();
            games.explorer.show(game);
        }
    }
}

fn page(ui: &mut Ui, games: &MyGames, colours: BoardColours) -> Option<InsightAction> {
    ui.add_space(GAP);
    if let Some([done, all]) = games.importing {
        widgets::muted(ui, tr!(games_importing, games = all));
        widgets::progress_bar(ui, done as f32 / all as f32);
        return None;
    }
    let Some(insights) = &games.insights else {
        widgets::muted(ui, tr!(insights_reading));
        return None;
    };
    if insights.results.games() == 0 {
        return welcome(ui, games);
    }
    let mut action = headline(ui, games, insights);
    let is_settled = games.reviewing.is_none();
    let caveat = if is_settled { insights.caveat() } else { None };
    for note in games.news.iter().cloned().chain(caveat) {
        widgets::label(ui, note, Face::Body, Palette::of(ui).muted);
    }
    if is_settled
        && insights.weaknesses.is_empty()
        && insights.needed() == [0, 0]
        && widgets::link(
            ui,
            tr!(insights_practise_latest),
            tr!(insights_practise_latest_tip),
        )
    {
        action = Some(InsightAction::Practise);
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.add_space(GAP / 2.0);
    action = findings::weaknesses(ui, games, insights, colours).or(action);
    action = findings::strengths(ui, insights).or(action);
    let group = figures::show(ui, insights);
    if !games.standing.history.is_empty() {
        card(ui, tr!(insights_rating), tr!(insights_rating_aside), |ui| {
            rating::show(ui, &games.standing.history)
        });
        ui.add_space(BETWEEN_CARDS);
    }
    group.map(InsightAction::List).or(action)
}

fn welcome(ui: &mut Ui, games: &MyGames) -> Option<InsightAction> {
    let palette = Palette::of(ui);
    let (title, text) = match games.search.trim() {
        "" => (tr!(insights_welcome), tr!(insights_welcome_about)),
        _ => (tr!(insights_none_found), tr!(insights_none_found_about)),
    };
    ui.add_space(12.0 * GAP);
    let middle = ui
        .max_rect()
        .shrink2(vec2((ui.available_width() - 60.0 * GAP) / 2.0, 0.0))
        .with_min_y(ui.cursor().top());
    let ui = &mut ui.new_child(
        UiBuilder::new()
            .max_rect(middle)
            .layout(Layout::top_down(Align::Center)),
    );
    widgets::label(ui, title, Face::Display, palette.text);
    widgets::label(ui, text, Face::Body, palette.muted);
    ui.add_space(GAP);
    let button = Button::new(tr!(games_import_yours), tr!(games_import_tip))
        .large()
        .width(24.0 * GAP);
    (games.search.trim().is_empty() && button.clicked(ui)).then_some(InsightAction::Import)
}

/// The page's title, and how many of its games are reviewed.
fn headline(ui: &mut Ui, games: &MyGames, insights: &Insights) -> Option<InsightAction> {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), CONTROL));
    let mut part = |layout| ui.new_child(UiBuilder::new().max_rect(row).layout(layout));
    let title = match insights.weaknesses.len() {
        0 if games.reviewing.is_some() => tr!(insights_headline_looking),
        0 if insights.needed()[0] > 0 => tr!(insights_headline_too_early),
        0 if insights.needed()[1] > 0 => tr!(insights_headline_review),
        0 => tr!(insights_headline_none),
        1 => tr!(insights_headline_one),
        2 => tr!(insights_headline_two),
        _ => tr!(insights_headline_three),
    };
    let left = &mut part(Layout::left_to_right(Align::Center));
    widgets::label(left, title, Face::Display, Palette::of(left).text);

    let ui = &mut part(Layout::right_to_left(Align::Center));
    if let Some(reviewing) = &games.reviewing {
        let stops = Button::new(tr!(common_stop), tr!(insights_stop_tip))
            .width(12.0 * GAP)
            .clicked(ui);
        let [number, total] = [reviewing.done + 1, reviewing.total()];
        let time = words::roughly(reviewing.time_left());
        widgets::muted(
            ui,
            match reviewing.only_compares {
                true => tr!(insights_comparing, number, total, time),
                false => tr!(insights_reviewing, number, total, time),
            },
        );
        let bar = row
            .with_min_y(row.bottom() - GAP / 4.0)
            .with_min_x(ui.min_rect().left())
            .with_max_x(row.right() - 13.0 * GAP);
        widgets::progress_bar_at(
            ui,
            bar,
            reviewing.done as f32 / reviewing.total() as f32,
            Palette::of(ui).accent,
        );
        return stops.then_some(InsightAction::StopReviewing);
    }
    let text = tr!(
        insights_review_rest,
        time = words::roughly(games.time_to_review())
    );
    let button = Button::new(&text, tr!(insights_review_rest_tip))
        .accented(insights.weaknesses.is_empty())
        .width(32.0 * GAP);
    let reviews = insights.compared < insights.results.games() && button.clicked(ui);
    let count = tr!(
        insights_reviewed_count,
        reviewed = insights.compared,
        games = insights.results.games(),
    );
    widgets::muted(ui, count);
    reviews.then_some(InsightAction::Review)
}

/// A card of the page, with a title and a few words on what it shows.
fn card<R>(ui: &mut Ui, title: &str, aside: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let palette = Palette::of(ui);
    let frame = Frame::new()
        .fill(palette.panel)
        .corner_radius(CARD_RADIUS)
        .inner_margin(2.0 * GAP);
    let fill = |ui: &mut Ui| {
        ui.set_width(ui.available_width());
        if aside.is_empty() {
            widgets::label(ui, title, Face::Title, palette.text);
        } else {
            widgets::ends(
                ui,
                (title, Face::Title, palette.text),
                (aside, Face::Small, palette.muted),
            );
        }
        ui.add_space(1.5 * GAP);
        contents(ui)
    };
    frame.show(ui, fill).inner
}

/// Draws cards side by side, with a gap below them.
fn side_by_side(ui: &mut Ui, count: usize, mut each: impl FnMut(&mut Ui, usize)) {
    if count > 0 {
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.x = BETWEEN_CARDS;
            ui.columns(count, |columns| {
                for (index, ui) in columns.iter_mut().enumerate() {
                    ui.with_layout(Layout::top_down(Align::Min), |ui| each(ui, index));
                }
            });
        });
        ui.add_space(BETWEEN_CARDS);
    }
}
