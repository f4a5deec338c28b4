//! What the Watch screen puts on the board, and around it.

use bevy::prelude::{Res, ResMut};

use super::{Watch, thinking};
use crate::gui::board::{BoardDisplay, BoardView};
use crate::gui::panels::name_bars::Bar;
use crate::gui::panels::{evaluation_bar, lessons, live_board};
use crate::gui::shell::{OnShow, Surface, UserSettings};
use crate::gui::theme::{Face, Palette};
use crate::text::words;

pub fn publish(
    mut watch: ResMut<Watch>,
    settings: Res<UserSettings>,
    mut display: BoardDisplay,
    mut on_show: ResMut<OnShow>,
) {
    let (mut heat, mut why) = (
        std::mem::take(&mut watch.heat),
        std::mem::take(&mut watch.why),
    );
    let live = watch.shown();
    heat.follow(live, settings.heatmap, watch.heat_controls.side, None);
    let view = BoardView {
        heat: heat.layer(&settings).filter(|_| !watch.is_choosing_field()),
        ..live_board::view(live, display.frame(watch.orientation))
    };
    display.show(match watch.shown_exhibition() {
        Some(exhibition) => why.apply_to(
            lessons::apply_to(view, &exhibition.post_game.lessons, live),
            live,
        ),
        None => {
            why.clear_focus();
            view
        }
    });
    on_show.show_live(live);
    (watch.heat, watch.why) = (heat, why);
}

pub fn around_board(surface: Surface, watch: Res<Watch>, view: Res<BoardView>) {
    let (ui, frame, live) = (&surface.window("watch"), view.frame, watch.shown());
    let palette = Palette::of(ui);
    if watch.is_choosing_field() {
        let (mut bar, players) = (Bar::above(ui, frame.rect), watch.line_up.field.len() as u64);
        let games = words::counted(watch.rules.games_among(players), "game");
        bar.left("Everyone plays everyone", Face::Title, palette.text);
        return bar.left(
            &format!("{}, {games}", words::counted(players, "player")),
            Face::Small,
            palette.muted,
        );
    }
    evaluation_bar::show(ui, frame, live);
    thinking::show(ui, frame, live, watch.why.caption().is_none());
    watch.why.over_board(ui, frame);
    let lesson = || lessons::caption(&watch.shown_exhibition()?.post_game.lessons, live);
    let caption = watch
        .why
        .caption()
        .or_else(lesson)
        .unwrap_or_else(|| watch.heat.caption.clone());
    Bar::caption(ui, frame.rect).left(&caption, Face::Small, palette.muted);
}
