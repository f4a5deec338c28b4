//! An exercise on the board: the user's moves, what the board shows, and what is drawn over it.

use bevy::prelude::{Local, MessageReader, MessageWriter, Res, ResMut};

use super::PracticeScreen;
use crate::chess::pgn::Record;
use crate::chess::{BitBoard, Move, Square, names};
use crate::gui::board::{BoardDisplay, BoardView, Entry, Gesture, Placement, Pointer, set_cursor};
use crate::gui::panels::{endgame_heat, name_bars, task_card};
use crate::gui::shell::sound::Sound;
use crate::gui::shell::{Alarm, OnShow, Surface, UserSettings};
use crate::gui::theme::{Face, Palette};
use crate::jobs::Waker;
use crate::model::practice::Exercise;
use crate::model::practice::endgames::Drill;
use crate::model::practice::task::{Scene, TaskPhase, Tone};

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
        match (gesture, &mut *exercise) {
            (Gesture::Cancel | Gesture::RightPress(_), _) => return self.clear_hand(),
            (Gesture::Press(Some(square)), Exercise::Lesson(run)) if run.wants_click() => {
                return run.click(square);
            }
            (Gesture::Press(Some(_)), exercise) if exercise.task().phase() == TaskPhase::Wrong => {
                return exercise.task_mut().try_again();
            }
            (Gesture::Press(Some(_)), _) => self.refusal = None,
            _ => {}
        }
        let Some(movable) = exercise.task().movable(auto_queen) else {
            return self.clear_hand();
        };
        if let (Gesture::Press(Some(square)), None, Exercise::Lesson(_)) =
            (gesture, self.input.lifted(), &*exercise)
            && !movable.pieces.has(square)
        {
            let pieces = match exercise.task().scene() {
                Scene::Game(game) => Placement::of(game.board()),
                Scene::Loose { pieces, .. } => Placement(*pieces),
            };
            let lone = movable
                .pieces
                .next_square()
                .filter(|_| movable.pieces.len() == 1);
            self.refusal = Some(match lone.and_then(|square| pieces.at(square)) {
                Some((_, piece)) => format!("First click the {}.", names::piece(piece)),
                None => "First click the piece that you want to move.".into(),
            });
        }
        match self.input.gesture(gesture, &movable) {
            Some(Entry::Move(mv)) => exercise.task_mut().play(mv, waker),
            Some(Entry::Attempt { from, to }) => self.refusal = exercise.task().refusal(from, to),
            Some(Entry::DraggedOff(_)) | None => {}
        }
    }

    /// The drill whose heatmap is on the board, and the piece whose moves that is of.
    fn heatmap(&self) -> Option<(&Drill, Option<Square>)> {
        match &self.exercise {
            Some(Exercise::Drill(drill)) if drill.has_heatmap() => {
                Some((drill, self.input.lifted().or(drill.mapped_piece())))
            }
            _ => None,
        }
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
        .and_then(|(drill, lifted)| endgame_heat::heat(&drill.tables, lifted));
    let PracticeScreen {
        practice, input, ..
    } = &mut *practise;
    let Some(exercise) = &practice.exercise else {
        (*on_show, *heard) = Default::default();
        return display.show(BoardView::default());
    };
    let task = exercise.task();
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
        large_coordinates: matches!(exercise, Exercise::Lesson(_)),
        heat,
        ..view
    };
    display.show(input.apply_to(view, movable.as_ref()));
    let is_over = match exercise {
        Exercise::Lesson(run) => run.reward.is_some(),
        _ => {
            task.phase() == TaskPhase::Done
                && task
                    .remark()
                    .is_some_and(|remark| remark.tone == Tone::Right)
        }
    };
    let Heard(last_move, was_over) = std::mem::replace(&mut *heard, Heard(loose_move, is_over));
    let of_move = loose_move
        .filter(|_| loose_move != last_move)
        .map(|_| Sound::Move);
    sounds.write_batch(
        (is_over && !was_over)
            .then_some(Sound::End)
            .or(of_move)
            .filter(|_| settings.sound),
    );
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
    let task = exercise.task();
    if view.chooser.is_none() {
        task_card::marks(ui, view.frame, task);
    }
    if let Some(caption) = practise
        .heatmap()
        .and_then(|(drill, lifted)| endgame_heat::caption(&drill.tables, lifted))
    {
        name_bars::Bar::below(ui, view.frame.rect).left(
            &caption,
            Face::Small,
            Palette::of(ui).muted,
        );
    }
    set_cursor(ui.ctx(), &view, pointer.square, || task.movable(false));
}
