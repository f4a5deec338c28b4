//! Announcing each move with a sound, and in words to a screen reader.

use bevy::prelude::*;
use bevy_egui::egui::{Id, Sense, WidgetInfo, WidgetType};

use super::sound::Sound;
use super::{Layout, OnShow, Panels, Pass, Step, Surface, UserSettings, has_tabs};
use crate::chess::{Position, spoken};
use crate::gui::widgets;

pub fn plugin(app: &mut App) {
    app.init_resource::<Announcer>()
        .add_message::<Sound>()
        .add_systems(Update, announce.in_set(Step::Animate))
        .add_systems(
            Panels,
            describe_board.run_if(has_tabs).in_set(Pass::AroundBoard),
        );
}

#[derive(Resource, Default)]
struct Announcer {
    seen: Option<Moment>,
    /// The last move or the result, in words.
    announcement: String,
}

#[derive(PartialEq)]
struct Moment {
    position: Position,
    ply: usize,
    is_over: bool,
}

fn announce(
    on_show: Res<OnShow>,
    settings: Res<UserSettings>,
    mut announcer: ResMut<Announcer>,
    mut sounds: MessageWriter<Sound>,
) {
    let Some(shown) = &on_show.game else { return };
    let game = &shown.line;
    let ply = shown.ply;
    let now = Moment {
        position: game.position_at(ply).clone(),
        ply,
        is_over: shown.outcome.is_some(),
    };
    if announcer.seen.as_ref() == Some(&now) {
        return;
    }
    // Only a step on from the last position is announced, and not a jump or another game.
    let before = announcer.seen.replace(now).filter(|before| {
        (before.ply..=before.ply + 2).contains(&ply)
            && *game.position_at(before.ply) == before.position
    });
    let played = if before.as_ref().is_some_and(|before| before.ply < ply) {
        game.step_to(ply)
    } else {
        None
    };
    let ending = if before.is_some() {
        shown.outcome.as_ref()
    } else {
        None
    };
    let of_move =
        played.map(|(at, mv)| Sound::of_move(at.board(), mv, game.position_at(ply).board()));
    if on_show.is_audible && settings.sound {
        sounds.write_batch(ending.map(|_| Sound::End).or(of_move));
    }
    let words = [
        played.map(|(at, mv)| spoken::describe_move(at.board(), mv)),
        ending.map(|outcome| outcome.summary()),
    ];
    announcer.announcement = words.into_iter().flatten().collect::<Vec<_>>().join(". ");
}

/// A screen reader cannot see sprites, so two invisible labels stand in for them.
fn describe_board(
    surface: Surface,
    announcer: Res<Announcer>,
    on_show: Res<OnShow>,
    layout: Res<Layout>,
) {
    let ui = surface.window("announcer");
    let label = |id: &str, text: &dyn Fn() -> String| {
        let response = ui.interact(layout.board, Id::new(id), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, text()));
        response
    };
    label("the board", &|| {
        on_show
            .position
            .as_ref()
            .map(|position| spoken::describe_board(position.board()))
            .unwrap_or_default()
    });
    widgets::announce(&label("the last move", &|| announcer.announcement.clone()));
}
