//! Setting up a position by hand.

use bevy::prelude::{
    App, Commands, IntoScheduleConfigs, MessageReader, MessageWriter, NextState, PreUpdate, Res,
    ResMut, Resource, State, Update, in_state,
};
use bevy_egui::egui::Ui;

use crate::chess::{Arrangement, Color, Game, Piece, Position, Square, names};
use crate::game::Movable;
use crate::gui::board::{BoardDisplay, BoardEntry, BoardInput, BoardView, Gesture, Placement};
use crate::gui::panels::name_bars::Bar;
use crate::gui::requests::{EditPosition, Seating, StartGame};
use crate::gui::shell::{AddWakingMessage, OnShow, Panels, Pass, Screen, Step, Surface};
use crate::gui::theme::{Face, GAP, Palette};
use crate::gui::widgets::{self, Button};

pub const SCREEN: Screen = Screen::new("editor");

pub fn plugin(app: &mut App) {
    app.add_waking_message::<EditPosition>()
        .add_systems(PreUpdate, open)
        .add_systems(
            Update,
            (
                read_gestures.in_set(Step::Input),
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
struct PositionEditor {
    arrangement: Arrangement,
    orientation: Color,
    /// The piece that a click places. With `None`, the pointer moves pieces instead.
    stamp: Option<(Color, Piece)>,
    input: BoardInput,
    /// The screen that Cancel goes back to.
    opened_from: Screen,
}

fn open(
    mut requests: MessageReader<EditPosition>,
    current: Res<State<Screen>>,
    editor: Option<Res<PositionEditor>>,
    mut screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    if let Some(&EditPosition {
        ref position,
        orientation,
    }) = requests.read().last()
    {
        commands.insert_resource(PositionEditor {
            arrangement: Arrangement::of(position),
            orientation,
            stamp: None,
            input: BoardInput::default(),
            opened_from: editor
                .filter(|_| *current == SCREEN)
                .map_or(*current.get(), |editor| editor.opened_from),
        });
        screen.set(SCREEN);
    }
}

fn read_gestures(mut gestures: MessageReader<Gesture>, mut editor: ResMut<PositionEditor>) {
    for &gesture in gestures.read() {
        editor.gesture(gesture);
    }
}

fn publish(
    mut editor: ResMut<PositionEditor>,
    mut display: BoardDisplay,
    mut on_show: ResMut<OnShow>,
) {
    let view = BoardView {
        frame: display.frame(editor.orientation),
        pieces: Placement(editor.arrangement.pieces),
        instant: true,
        ..BoardView::default()
    };
    display.show(editor.input.apply_to(view, None));
    on_show.position = editor.arrangement.position().ok();
}

fn around_board(surface: Surface, editor: Res<PositionEditor>, view: Res<BoardView>) {
    let ui = &surface.window("editor");
    let palette = Palette::of(ui);
    Bar::above(ui, view.frame.rect).left(tr!(board_editor_title), Face::Title, palette.text);
    let hint = match editor.stamp {
        Some(_) => tr!(board_editor_placing),
        None => tr!(board_editor_moving),
    };
    Bar::below(ui, view.frame.rect).left(hint, Face::Small, palette.muted);
}

fn panel(
    surface: Surface,
    mut editor: ResMut<PositionEditor>,
    mut games: MessageWriter<StartGame>,
    mut screen: ResMut<NextState<Screen>>,
) {
    widgets::side_panel(
        &mut surface.side_panel(),
        &mut *editor,
        |ui, editor, _| editor.body(ui),
        |ui, editor| editor.footer(ui, &mut games, &mut screen),
    );
}

impl PositionEditor {
    fn gesture(&mut self, gesture: Gesture) {
        let pieces = &mut self.arrangement.pieces;
        match gesture {
            Gesture::Press(Some(square)) if self.stamp.is_some() => {
                pieces[square as usize] = if pieces[square as usize] != self.stamp {
                    self.stamp
                } else {
                    None
                }
            }
            Gesture::RightPress(Some(square)) if self.input.lifted().is_none() => {
                pieces[square as usize] = None
            }
            Gesture::RightPress(_) | Gesture::Cancel => {
                self.input.put_back();
                self.stamp = None;
            }
            _ => {
                let occupied = Square::ALL
                    .into_iter()
                    .filter(|&square| pieces[square as usize].is_some())
                    .collect();
                match self
                    .input
                    .gesture(gesture, &Movable::free(occupied, |_, _| true))
                {
                    Some(BoardEntry::Move(mv)) => {
                        pieces[mv.to as usize] = pieces[mv.from as usize].take()
                    }
                    Some(BoardEntry::DraggedOff(from)) => pieces[from as usize] = None,
                    Some(BoardEntry::Attempt { .. }) | None => {}
                }
            }
        }
    }

    fn body(&mut self, ui: &mut Ui) {
        ui.add_space(GAP / 2.0);
        widgets::heading(ui, tr!(board_editor_add_heading));
        for color in Color::ALL {
            widgets::columns(ui, |columns: &mut [Ui; Piece::NUM]| {
                for (piece, ui) in Piece::ALL.into_iter().zip(columns) {
                    let tip = tr!(
                        board_editor_piece,
                        piece = phrase!(board_piece_of_side, side = color, piece)
                    );
                    let is_chosen = self.stamp == Some((color, piece));
                    if Button::piece(color, piece, &tip)
                        .accented(is_chosen)
                        .clicked(ui)
                    {
                        self.stamp = (!is_chosen).then_some((color, piece));
                        self.input.put_back();
                    }
                }
            });
        }
        let arrangement = &mut self.arrangement;
        let [clear, first, flip] = widgets::button_row(
            ui,
            [
                Button::new(tr!(board_editor_clear), tr!(board_editor_clear_tip)),
                Button::new(tr!(board_editor_first), tr!(board_editor_first_tip)),
                Button::new(tr!(common_flip), tr!(board_editor_flip_tip)),
            ],
        );
        if clear {
            arrangement.pieces.fill(None);
        }
        if first {
            *arrangement = Arrangement::of(&Position::default());
        }
        if flip {
            self.orientation = !self.orientation;
        }
        widgets::heading(ui, tr!(board_editor_mover_heading));
        let movers =
            Color::ALL.map(|side| (side, names::side_label(side), tr!(board_editor_mover_tip)));
        arrangement.mover =
            widgets::segmented(ui, arrangement.mover, &movers).unwrap_or(arrangement.mover);
        widgets::heading(ui, tr!(board_editor_castling_heading));
        widgets::columns(ui, |columns: &mut [Ui; Color::NUM]| {
            for (side, ui) in Color::ALL.into_iter().zip(columns) {
                let wings = [
                    tr!(board_editor_kingside, side),
                    tr!(board_editor_queenside, side),
                ];
                for (index, text) in wings.into_iter().enumerate() {
                    let is_possible = arrangement.may_castle(side, index == 0);
                    let right = &mut arrangement.castling[side as usize][index];
                    let mut shown = *right && is_possible;
                    if ui
                        .add_enabled_ui(is_possible, |ui| {
                            widgets::checkbox(ui, &mut shown, &text, tr!(board_editor_castling_tip))
                        })
                        .inner
                    {
                        *right = shown;
                    }
                }
            }
        });
        widgets::checkbox(
            ui,
            &mut arrangement.chess960,
            tr!(board_editor_chess960),
            tr!(board_editor_chess960_tip),
        );
    }

    fn footer(
        &mut self,
        ui: &mut Ui,
        games: &mut MessageWriter<StartGame>,
        screen: &mut NextState<Screen>,
    ) {
        let palette = Palette::of(ui);
        let playable = self
            .arrangement
            .position()
            .map_err(|error| tr!(board_editor_illegal, cause = error.to_string()))
            .and_then(|position| {
                Game::new(position.clone())
                    .outcome()
                    .map_or(Ok(position), |outcome| {
                        Err(tr!(board_editor_over, explanation = outcome.explanation()))
                    })
            });
        match &playable {
            Ok(position) => widgets::label(ui, format!("{position:#}"), Face::Tiny, palette.muted),
            Err(why) => widgets::tinted_card(ui, palette.warning_card, |ui| {
                widgets::label(ui, why, Face::Small, palette.warning)
            }),
        };
        widgets::columns(ui, |[cancel, play]| {
            if Button::new(tr!(common_cancel), tr!(board_editor_cancel_tip)).clicked(cancel) {
                screen.set(self.opened_from);
            }
            if Button::new(tr!(board_editor_play), tr!(board_editor_play_tip))
                .accented(true)
                .enabled(playable.is_ok())
                .clicked(play)
            {
                games.write_batch(playable.map(|position| StartGame {
                    game: Game::new(position),
                    seating: Seating::UserToMove,
                }));
            }
        });
    }
}
