//! What the Watch screen puts on the board, and around it.

use std::time::Duration;

use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::Ui;

use super::player_card::PlayerCard;
use super::{Mode, Watch, graph};
use crate::chess::Color;
use crate::game::LiveGame;
use crate::gui::board::{BoardDisplay, BoardFrame, BoardView, arrows};
use crate::gui::panels::name_bars::{self, Bar};
use crate::gui::panels::{lessons, live_board};
use crate::gui::shell::{Alarm, Layout, OnShow, Surface, UserSettings};
use crate::gui::theme::{Face, Palette};
use crate::picture::heat_layer::HeatLayer;
use crate::players::learner::Change;

/// At a quicker pace than this, arrows would only flicker.
const READABLE_PACE: Duration = Duration::from_millis(250);

fn lessons(watch: &Watch) -> &[Change] {
    watch
        .shown_exhibition()
        .map_or(&[], |exhibition| &exhibition.post_game.lessons)
}

pub fn publish(
    mut watch: ResMut<Watch>,
    settings: Res<UserSettings>,
    layout: Res<Layout>,
    alarm: Res<Alarm>,
    mut display: BoardDisplay,
    mut on_show: ResMut<OnShow>,
) {
    let mut heat = std::mem::take(&mut watch.heat);
    let mut why = std::mem::take(&mut watch.why);
    let live = watch.shown();
    let regions = watch.regions(&layout);
    let frame = BoardFrame {
        rect: if watch.mode == Mode::Suite {
            layout.board
        } else {
            regions.board
        },
        orientation: watch.orientation,
    };
    heat.tables.follow(live, alarm.waker());
    on_show.held_map = heat.map_to_save(live);
    let subject = if watch.has_players() {
        heat.on_board
    } else {
        None
    };
    let layer = subject.and_then(|subject| {
        heat.map(subject, live)
            .layer(live.game(), live.viewed_ply())
    });
    let layer = layer.map(|layer| HeatLayer {
        labels_all: settings.heatmap_values,
        ..layer
    });
    let view = match watch
        .broadcast()
        .and_then(|broadcast| broadcast.demonstration.as_ref())
    {
        Some(shown) => BoardView::of_game(frame, &shown.game, shown.ply),
        None => lessons::apply_to(
            BoardView {
                heat: layer,
                ..live_board::view(live, frame)
            },
            lessons(&watch),
            live,
        ),
    };
    display.show(BoardView {
        legend_below: Some(regions.legend),
        ..why.apply_to(view, live)
    });
    on_show.show_live(live);
    watch.heat = heat;
    watch.why = why;
}

pub fn around_board(
    surface: Surface,
    mut watch: ResMut<Watch>,
    view: Res<BoardView>,
    layout: Res<Layout>,
) {
    let ui = &mut surface.window("watch");
    let frame = view.frame;
    let regions = watch.regions(&layout);
    if watch.mode == Mode::Suite {
        return watch.testing.around_board(ui, frame);
    }
    if !watch.has_players() {
        return title(ui, frame, &watch);
    }
    let mut heat = std::mem::take(&mut watch.heat);
    let live = watch.shown();
    let palette = Palette::of(ui);
    let demonstration = watch
        .broadcast()
        .and_then(|broadcast| broadcast.demonstration.as_ref());
    for side in Color::ALL {
        let place = usize::from(side == frame.orientation);
        let card = regions.cards[place];
        let miniature = regions.miniatures[place];
        let is_within = card.contains_rect(miniature);
        let has_table = heat.tables.of(side).is_some();
        PlayerCard {
            live,
            side,
            color: graph::color(ui, side, watch.first_side()),
            is_on_board: demonstration.is_none(),
        }
        .show(
            ui,
            card,
            if is_within && has_table {
                miniature.left()
            } else {
                card.right()
            },
        );
        heat.miniature(ui, miniature, !is_within, live, [side, frame.orientation]);
    }
    watch.why.over_board(ui, frame);
    match demonstration {
        Some(shown) => {
            let next = shown
                .game
                .moves()
                .get(shown.ply..=shown.ply)
                .unwrap_or_default();
            arrows::line(ui, frame, shown.game.position_at(shown.ply).board(), next);
        }
        None if watch.why.caption().is_none() => intention(ui, frame, live),
        None => {}
    }
    let special = watch
        .broadcast()
        .and_then(|broadcast| broadcast.demonstration_caption())
        .map(|caption| tr!(watch_demonstration, caption))
        .or(watch.why.caption())
        .or(lessons::caption(lessons(&watch), live));
    match special {
        Some(caption) => {
            name_bars::note_caption(ui, &caption);
            let room = if view.heat.is_some() {
                regions.caption
            } else {
                regions.caption.union(regions.legend)
            };
            Bar::within(ui, room).left(&caption, Face::Small, palette.text);
        }
        None => heat.caption_and_menu(ui, regions.caption, live),
    }
    watch.heat = heat;
}

fn intention(ui: &Ui, frame: BoardFrame, live: &LiveGame) {
    let is_readable = live.pace >= READABLE_PACE || !live.is_running();
    if let Some(thought) = live
        .intention()
        .filter(|thought| is_readable && thought.report.score.is_some())
    {
        arrows::line(
            ui,
            frame,
            live.viewed_position().board(),
            &thought.report.pv[..1],
        );
    }
}

fn title(ui: &Ui, frame: BoardFrame, watch: &Watch) {
    let mut bar = Bar::above(ui, frame.rect);
    let palette = Palette::of(ui);
    match (watch.runner(), watch.mode) {
        (Some(runner), _) => bar.left(&runner.event.title(), Face::Title, palette.text),
        (None, Mode::Tournament) => {
            let players = watch.line_up.field.0.len();
            let games = watch.rules.games_among(players);
            bar.left(watch.rules.format_name(), Face::Title, palette.text);
            bar.left(
                &tr!(watch_players_and_games, players, games),
                Face::Small,
                palette.muted,
            );
        }
        (None, _) => {}
    }
}
