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
use crate::text::words;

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
    Bar::above(ui, view.frame.rect).left("Set up a position", Face::Title, palette.text);
    let hint = match editor.stamp {
        Some(_) => "Click a square to place the piece, and again to remove it.",
        None => "Move the pieces. Right-click one, or drag it off the board, to remove it.",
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
        widgets::heading(ui, "ADD A PIECE");
        for color in Color::ALL {
            widgets::columns(ui, |columns: &mut [Ui; Piece::NUM]| {
                for (piece, ui) in Piece::ALL.into_iter().zip(columns) {
                    let tip = format!("{} {}", names::side(color), names::piece(piece));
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
        widgets::columns(ui, |[clear, first, flip]| {
            if Button::new("Clear", "Take every piece off").clicked(clear) {
                arrangement.pieces.fill(None);
            }
            if Button::new("First position", "The standard starting position").clicked(first) {
                *arrangement = Arrangement::of(&Position::default());
            }
            if Button::new("Flip", "Turn the board round").clicked(flip) {
                self.orientation = !self.orientation;
            }
        });
        widgets::heading(ui, "TO MOVE");
        let movers = Color::ALL.map(|side| (side, names::side(side), "Whose move it is"));
        arrangement.mover =
            widgets::segmented(ui, arrangement.mover, &movers).unwrap_or(arrangement.mover);
        widgets::heading(ui, "MAY STILL CASTLE");
        widgets::columns(ui, |columns: &mut [Ui; Color::NUM]| {
            for (side, ui) in Color::ALL.into_iter().zip(columns) {
                for (index, wing) in ["kingside", "queenside"].into_iter().enumerate() {
                    let is_possible = arrangement.may_castle(side, index == 0);
                    let right = &mut arrangement.castling[side as usize][index];
                    let mut shown = *right && is_possible;
                    let text = format!("{} {wing}", names::side(side));
                    if ui
                        .add_enabled_ui(is_possible, |ui| {
                            widgets::checkbox(
                                ui,
                                &mut shown,
                                &text,
                                "If neither the king nor that rook has moved",
                            )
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
            "Chess960",
            "The king and rooks may castle from any squares of the first rank",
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
            .map_err(|error| format!("This is not a legal position: {error}."))
            .and_then(|position| {
                Game::new(position.clone())
                    .outcome()
                    .map_or(Ok(position), |outcome| {
                        Err(format!(
                            "The game would be over already. {}",
                            outcome.explanation()
                        ))
                    })
            });
        match &playable {
            Ok(position) => widgets::label(ui, format!("{position:#}"), Face::Tiny, palette.muted),
            Err(why) => widgets::tinted_card(ui, palette.warning_card, |ui| {
                widgets::label(ui, words::capitalised(why), Face::Small, palette.warning)
            }),
        };
        widgets::columns(ui, |[cancel, play]| {
            if Button::new("Cancel", "Go back without using this position").clicked(cancel) {
                screen.set(self.opened_from);
            }
            if Button::new("Play from here", "You play the side whose turn it is")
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
