//! An exercise on the board: the user's moves, what the board shows, and what is drawn over it.

use bevy::prelude::{Local, MessageReader, MessageWriter, Res, ResMut};

use super::PracticeScreen;
use crate::chess::pgn::Record;
use crate::chess::{BitBoard, Move, Square};
use crate::gui::board::{
    BoardDisplay, BoardEntry, BoardView, Gesture, Placement, Pointer, set_cursor,
};
use crate::gui::panels::{endgame_heat, name_bars, task_card};
use crate::gui::shell::sound::Sound;
use crate::gui::shell::{Alarm, OnShow, Surface, UserSettings};
use crate::gui::theme::{Face, Palette};
use crate::jobs::Waker;
use crate::model::analysis::PerfectPlay;
use crate::model::practice::task::{Scene, TaskPhase};

pub fn read_gestures(
    mut gestures: MessageReader<Gesture>,
    mut practise: ResMut<PracticeScreen>,
    settings: Res<UserSettings>,
    alarm: Res<Alarm>,
) {
    for &gesture in gestures.read() {
        practise.gesture(gesture, settings.play.auto_queen, alarm.waker());
    }
}

impl PracticeScreen {
    fn gesture(&mut self, gesture: Gesture, auto_queen: bool, waker: &Waker) {
        let Some(exercise) = &mut self.practice.exercise else {
            return;
        };
        match gesture {
            Gesture::Cancel | Gesture::RightPress(_) => return self.clear_hand(),
            Gesture::Press(Some(square)) if exercise.click(square) => return,
            Gesture::Press(Some(_)) if exercise.phase() == TaskPhase::Wrong => {
                return exercise.try_again();
            }
            Gesture::Press(Some(_)) => self.refusal = None,
            _ => {}
        }
        let Some(movable) = exercise.movable(auto_queen) else {
            return self.clear_hand();
        };
        if let Gesture::Press(Some(square)) = gesture
            && exercise.is_for_beginners()
            && self.input.lifted().is_none()
            && !movable.pieces.has(square)
        {
            let pieces = match exercise.scene() {
                Scene::Game(game) => Placement::of(game.board()),
                Scene::Loose { pieces, .. } => Placement(*pieces),
            };
            let lone = if movable.pieces.len() == 1 {
                movable.pieces.next_square()
            } else {
                None
            };
            self.refusal = Some(match lone.and_then(|square| pieces.at(square)) {
                Some((_, piece)) => tr!(lessons_first_click_this_piece, piece),
                None => tr!(lessons_first_click_a_piece).into(),
            });
        }
        match self.input.gesture(gesture, &movable) {
            Some(BoardEntry::Move(mv)) => exercise.play(mv, waker),
            Some(BoardEntry::Attempt { from, to }) => self.refusal = exercise.refusal(from, to),
            Some(BoardEntry::DraggedOff(_)) | None => {}
        }
    }

    /// The tables whose heatmap is on the board, and the piece whose moves that is of.
    fn heatmap(&self) -> Option<(&PerfectPlay, Option<Square>)> {
        let (tables, piece) = self.exercise.as_ref()?.heatmap()?;
        Some((tables, self.input.lifted().or(piece)))
    }
}

/// What the sounds have already told of: the last move among loose pieces, and whether the exercise is over.
#[derive(Default)]
pub struct Heard(Option<Move>, bool);

pub fn publish(
    mut practise: ResMut<PracticeScreen>,
    settings: Res<UserSettings>,
    mut display: BoardDisplay,
    mut on_show: ResMut<OnShow>,
    mut sounds: MessageWriter<Sound>,
    mut heard: Local<Heard>,
) {
    let heat = practise
        .heatmap()
        .and_then(|(tables, lifted)| endgame_heat::heat(tables, lifted));
    let PracticeScreen {
        practice, input, ..
    } = &mut *practise;
    let Some(exercise) = &practice.exercise else {
        (*on_show, *heard) = Default::default();
        return display.show(BoardView::default());
    };
    let task = &**exercise;
    let frame = display.frame(task.side());
    let movable = task.movable(settings.play.auto_queen);
    let (view, loose_move) = match task.scene() {
        Scene::Game(game) => {
            on_show.show_record(&Record::new(game), game, game.len());
            on_show.is_audible = true;
            (BoardView::of_game(frame, game, game.len()), None)
        }
        Scene::Loose {
            pieces,
            stars,
            last_move: mv,
        } => {
            *on_show = OnShow::default();
            let last_move = mv.map_or(BitBoard::EMPTY, |mv| mv.from.bitboard() | mv.to.bitboard());
            (
                BoardView {
                    frame,
                    pieces: Placement(*pieces),
                    stars,
                    last_move,
                    ..BoardView::default()
                },
                mv,
            )
        }
    };
    let view = BoardView {
        large_coordinates: task.is_for_beginners(),
        heat,
        ..view
    };
    display.show(input.apply_to(view, movable.as_ref()));
    let is_over = task.is_won();
    let Heard(last_move, was_over) = std::mem::replace(&mut *heard, Heard(loose_move, is_over));
    let of_move = if loose_move != last_move {
        loose_move.map(|_| Sound::Move)
    } else {
        None
    };
    if settings.sound {
        sounds.write_batch((is_over && !was_over).then_some(Sound::End).or(of_move));
    }
}

pub fn around_board(
    surface: Surface,
    practise: Res<PracticeScreen>,
    view: Res<BoardView>,
    pointer: Res<Pointer>,
) {
    if !view.frame.rect.is_positive() {
        return;
    }
    let Some(exercise) = practise.exercise.as_ref() else {
        return;
    };
    let ui = &surface.window("practice board");
    let task = &**exercise;
    if view.chooser.is_none() {
        task_card::marks(ui, view.frame, task);
    }
    if let Some(caption) = practise
        .heatmap()
        .and_then(|(tables, lifted)| endgame_heat::caption(tables, lifted))
    {
        name_bars::Bar::below(ui, view.frame.rect).left(
            &caption,
            Face::Small,
            Palette::of(ui).muted,
        );
    }
    set_cursor(ui.ctx(), &view, pointer.square, || task.movable(false));
}
