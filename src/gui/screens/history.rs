//! Turing's games: Turochamp's historic games, with the worksheet beside each of its moves.

use bevy::prelude::{
    App, IntoScheduleConfigs, MessageReader, Res, ResMut, Resource, Update, in_state,
};
use bevy_egui::egui::Ui;

use crate::chess::historic::DESCRIPTIONS;
use crate::chess::{Color, names};
use crate::gui::board::{BoardDisplay, BoardView, Gesture};
use crate::gui::panels::name_bars::Bar;
use crate::gui::panels::why::Focus;
use crate::gui::panels::why::worksheet::WorksheetPanel;
use crate::gui::panels::{move_list, numbered_move};
use crate::gui::shell::{AddTab, Alarm, OnShow, Panels, Pass, Screen, Step, Surface, Tab};
use crate::gui::theme::{Face, GAP, Palette, ROW};
use crate::gui::widgets::{self, Button};
use crate::session::analysis::HistoricGame;

pub const SCREEN: Screen = Screen::new("history");

pub fn plugin(app: &mut App) {
    let tip = "Replay the games of 1952 and 2012, with the machine’s worksheet";
    app.add_tab(Tab {
        screen: SCREEN,
        name: "Turing’s games",
        tip,
        is_main: false,
    })
    .insert_resource(History::new(0))
    .add_systems(
        Update,
        (
            read_gestures.in_set(Step::Input),
            advance.in_set(Step::Advance),
            publish.in_set(Step::Publish),
        )
            .run_if(in_state(SCREEN)),
    )
    .add_systems(
        Panels,
        (
            around_board.in_set(Pass::AroundBoard),
            panel.in_set(Pass::Panel),
        )
            .run_if(in_state(SCREEN)),
    );
}

#[derive(Resource)]
struct History {
    /// The game's index in [`DESCRIPTIONS`].
    chosen: usize,
    historic: HistoricGame,
    viewed: usize,
    worksheet: WorksheetPanel,
    focus: Option<Focus>,
}

fn read_gestures(mut gestures: MessageReader<Gesture>, mut history: ResMut<History>) {
    for gesture in gestures.read() {
        if let &Gesture::Wheel(notches) = gesture {
            let ply = history.viewed.saturating_add_signed(notches);
            history.view(ply);
        }
    }
}

fn advance(mut history: ResMut<History>, alarm: Res<Alarm>) {
    history.historic.poll(alarm.waker());
}

fn publish(history: Res<History>, mut display: BoardDisplay, mut on_show: ResMut<OnShow>) {
    let HistoricGame { record, game, .. } = &history.historic;
    let view = BoardView::of_game(display.frame(Color::White), game, history.viewed);
    display.show(match &history.focus {
        Some(focus) => focus.apply_to(view, game),
        None => view,
    });
    on_show.show_record(record, game, history.viewed);
}

fn around_board(surface: Surface, history: Res<History>, view: Res<BoardView>) {
    let (ui, HistoricGame { record, game, .. }) = (&surface.window("history"), &history.historic);
    let palette = Palette::of(ui);
    let winner = record
        .stated_outcome()
        .and_then(|outcome| outcome.winner)
        .filter(|_| history.viewed == game.len());
    for side in Color::ALL {
        let (mut bar, name) = (
            Bar::of(ui, view.frame, side),
            record.tag(names::side(side)).unwrap_or_default(),
        );
        bar.material_lead(game.position_at(history.viewed).board(), side);
        // PGN puts the surname first.
        bar.left(
            &name.rsplit(", ").collect::<Vec<_>>().join(" "),
            Face::Title,
            palette.text,
        );
        bar.left(
            if winner == Some(side) { "Won" } else { "" },
            Face::Button,
            palette.accent,
        );
    }
    let turns = history.historic.turns();
    let agreed = turns
        .iter()
        .filter(|turn| turn.difference.is_none())
        .count();
    let caption = match &history.focus {
        Some(focus) => focus.caption(),
        None if turns.is_empty() => String::new(),
        None => format!(
            "Turing’s rules agree with {agreed} of the {} moves played for White",
            turns.len()
        ),
    };
    Bar::caption(ui, view.frame.rect).left(&caption, Face::Small, palette.muted);
    if let Some(focus) = &history.focus {
        focus.over_board(ui, view.frame);
    }
}

fn panel(surface: Surface, mut history: ResMut<History>) {
    let ui = &mut surface.side_panel();
    if let Some(ply) = move_list::keys(ui, &history.historic.game, history.viewed) {
        history.view(ply);
    }
    widgets::side_panel(
        ui,
        &mut *history,
        |ui, history, _| history.body(ui),
        |ui, history| history.footer(ui),
    );
}

impl History {
    fn new(chosen: usize) -> Self {
        let historic = HistoricGame::new(chosen);
        let mut history = Self {
            chosen,
            historic,
            viewed: 0,
            worksheet: WorksheetPanel::default(),
            focus: None,
        };
        history.view(1);
        history
    }

    /// Returns the ply of Turochamp's last move up to the displayed position, or 0 before any move.
    fn machine_ply(&self) -> usize {
        self.viewed.saturating_sub(1) / 2 * 2
    }

    fn view(&mut self, ply: usize) {
        self.viewed = ply.min(self.historic.game.len());
        self.worksheet.opened = self.historic.game.moves().get(self.machine_ply()).copied();
    }

    fn body(&mut self, ui: &mut Ui) {
        let (palette, mut chosen) = (Palette::of(ui), self.chosen);
        ui.add_space(2.0 * GAP);
        let indices: Vec<usize> = (0..DESCRIPTIONS.len()).collect();
        if widgets::choice(
            ui,
            &mut chosen,
            &indices,
            |&index| DESCRIPTIONS[index].0.into(),
            "The game to replay",
        ) {
            *self = Self::new(chosen);
            ui.ctx().request_repaint();
        }
        widgets::muted(ui, DESCRIPTIONS[self.chosen].1);
        let (game, ply, before) = (&self.historic.game, self.machine_ply(), self.focus.take());
        let Some(turn) = self.historic.turn(ply) else {
            return;
        };
        let (color, summary) = match turn.difference {
            Some(_) => (palette.warning, "Differs from Turing’s rules"),
            None => (palette.muted, "As Turing’s rules say"),
        };
        widgets::heading_with(
            ui,
            &format!("WORKSHEET FOR {}", numbered_move(game, ply)),
            |ui| {
                widgets::label(ui, summary, Face::Small, color);
            },
        );
        widgets::card(ui, |ui| {
            widgets::label(ui, &turn.verdict, Face::Button, palette.text);
            if let Some(figure) = self.historic.turings_figure(ply) {
                widgets::muted(
                    ui,
                    format!("Turing’s own figure for its position-play: {figure}"),
                );
            }
            self.focus = self.worksheet.show(
                ui,
                &game.up_to(ply),
                &turn.worksheet,
                Some(game.moves()[ply]),
            );
        });
        if self.focus != before {
            ui.ctx().request_repaint();
        }
    }

    /// The moves are in the footer, so that they stay in place however long the worksheet is.
    fn footer(&mut self, ui: &mut Ui) {
        const HEADING_AND_ROWS: f32 = 8.0;
        let (game, bottom) = (
            &self.historic.game,
            ui.cursor().top() + HEADING_AND_ROWS * ROW,
        );
        let note = |ply| {
            Some(format!(
                "rules: {}",
                self.historic.turn(ply)?.difference.as_ref()?
            ))
        };
        let mut wanted = move_list::show_with_notes(ui, game, self.viewed, bottom, &note);
        widgets::columns(ui, |[back, next]| {
            if Button::new("Back", "Show the previous move (←)")
                .enabled(self.viewed > 0)
                .clicked(back)
            {
                wanted = Some(self.viewed - 1);
            }
            if Button::new("Next move", "Show the next move (→)")
                .accented(true)
                .enabled(self.viewed < game.len())
                .clicked(next)
            {
                wanted = Some(self.viewed + 1);
            }
        });
        if let Some(ply) = wanted {
            self.view(ply);
        }
    }
}
