//! The broadcast on the whole monitor, with no controls. Single games follow one another, and the score is kept.

use bevy::prelude::{NextState, Res, ResMut};
use bevy_egui::egui::{Key, Modifiers, Ui};

use super::{Mode, SCREEN, Watch, feed, graph, post_mortem, standings};
use crate::gui::panels::live_board;
use crate::gui::shell::{Alarm, Now, Screen, Surface};
use crate::gui::theme::{Face, GAP, Palette};
use crate::gui::widgets;
use crate::model::watch::Programme;
use crate::text::words;

pub const FULL_SCREEN: Screen = Screen::full_screen("broadcast");

const ROWS_OF_SCORE: usize = 4;

/// An event that has been started is followed. Otherwise the single games begin, from the one in progress.
pub fn begin(mut watch: ResMut<Watch>) {
    watch.is_full_screen = true;
    watch.heat.on_board = None;
    if let Some(runner) = watch.runner_mut() {
        runner.is_pinned = false;
    } else {
        watch.mode = Mode::OneGame;
        watch.programme.get_or_insert_with(Programme::shuffled);
    }
    if let Some(broadcast) = watch.broadcast_mut() {
        broadcast.demonstration = None;
        broadcast.live.set_paused(false);
    }
}

pub fn end(mut watch: ResMut<Watch>) {
    watch.is_full_screen = false;
}

pub fn follow_programme(mut watch: ResMut<Watch>, now: Res<Now>, alarm: Res<Alarm>) {
    let Watch {
        mode: Mode::OneGame,
        programme: Some(programme),
        exhibition,
        ..
    } = &mut *watch
    else {
        return;
    };
    if let Some(broadcast) = exhibition.as_ref().map(|exhibition| &exhibition.broadcast) {
        programme.count(&broadcast.live);
        let left = broadcast.time_to_linger(now.0);
        if left.is_none_or(|left| !left.is_zero()) {
            return alarm.wake_in(left);
        }
    }
    *exhibition = programme.next_game(alarm.waker());
    alarm.waker().wake();
}

pub fn show(surface: Surface, mut watch: ResMut<Watch>, mut next: ResMut<NextState<Screen>>) {
    let ui = &mut surface.side_panel();
    let watch = &mut *watch;
    if ui.input_mut(|input| {
        input.consume_key(Modifiers::NONE, Key::Escape) || input.pointer.any_click()
    }) {
        next.set(SCREEN);
    }
    live_board::flip_key(ui, &mut watch.orientation);
    let body = |ui: &mut Ui, watch: &mut Watch, bottom| {
        let Some(broadcast) = watch.broadcast() else {
            return;
        };
        widgets::heading_with(ui, tr!(watch_who_is_winning), |ui| {
            widgets::aside(ui, tr!(watch_leave_full_screen))
        });
        // Nothing in it can be clicked, but it is not to look so.
        ui.disable();
        ui.set_opacity(1.0);
        graph::show(ui, broadcast, watch.first_side(), 17.0 * GAP);
        if broadcast.post_mortem.is_some() && !broadcast.live.is_viewing_past() {
            post_mortem::summary(ui, broadcast);
        } else {
            widgets::heading(ui, tr!(watch_commentary_heading));
            feed::show(ui, broadcast, Face::Body, bottom);
        }
    };
    widgets::side_panel(ui, watch, body, |ui, watch| score(ui, watch));
}

fn score(ui: &mut Ui, watch: &Watch) {
    let rows: Vec<(&str, f64, u64)> = match (watch.runner(), &watch.programme) {
        (Some(runner), _) => runner
            .event
            .table
            .iter()
            .map(|row| (row.name.as_str(), row.points, row.games))
            .collect(),
        (None, programme) => programme
            .iter()
            .flat_map(|programme| &programme.score)
            .map(|row| (row.name.as_str(), row.points.into(), row.games.into()))
            .collect(),
    };
    if rows.is_empty() {
        return;
    }
    let palette = Palette::of(ui);
    widgets::heading(ui, tr!(watch_score_heading));
    // Two to a row, so that every player of the programme has its place.
    widgets::card(ui, |ui| {
        ui.spacing_mut().item_spacing = [3.0 * GAP, GAP / 4.0].into();
        ui.columns_const(|columns: &mut [Ui; 2]| {
            let each = rows.len().div_ceil(2).min(ROWS_OF_SCORE);
            for (rows, ui) in rows.chunks(each).zip(columns) {
                for (name, points, games) in rows {
                    let score =
                        format!("{} / {}", standings::points(*points), words::count(*games));
                    widgets::ends(
                        ui,
                        (&words::player(name), Face::Button, palette.text),
                        (&score, Face::Button, palette.muted),
                    );
                }
            }
        });
    });
}
