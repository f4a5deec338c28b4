//! A pupil's way through one lesson.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::loose_pieces::placed_on;
use super::small_game::{Finish, SmallGame};
use super::star_course::{NoRoute, StarCourse};
use super::{Challenge, Lesson, LessonStep};
use crate::chess::{BitBoard, Color, Move, Piece, Square, landing_square, rule_hints};
use crate::game::Movable;
use crate::jobs::Waker;
use crate::language::Wording;
use crate::model::practice::Exercise;
use crate::model::practice::attempts::{Attempt, MOST_STARS};
use crate::model::practice::playback::{PACE, Playback};
use crate::model::practice::progress::Progress;
use crate::model::practice::task::{Mark, Remark, Scene, Task, TaskPhase, Tone};

/// How long a word of praise stays, before the next step comes by itself.
const PRAISE_TIME: Duration = Duration::from_millis(1300);
/// A star is lost for each of this many slips.
const SLIPS_FOR_A_STAR: u32 = 2;

pub struct LessonRun {
    pub lesson: Arc<Lesson>,
    /// The index of the step on the board.
    pub index: usize,
    /// A journey's positions so far, each with the move that led to it. The other steps have none.
    trail: Vec<(StarCourse, Option<Move>)>,
    playback: Playback,
    /// The small game as it stands, in a step that is one, and when Black is to answer.
    small_game: Option<SmallGame>,
    replies_at: Option<Instant>,
    phase: TaskPhase,
    remark: Option<Remark>,
    marks: Vec<Mark>,
    slips: u32,
    moves_on_at: Option<Instant>,
    /// The stars that have been won, once the last step is done.
    pub reward: Option<u8>,
    /// What there is to record, until it is taken.
    attempt: Option<Attempt>,
}

impl LessonRun {
    /// Begins after the steps that are `done`.
    pub fn new(lesson: Arc<Lesson>, done: usize) -> Self {
        let mut run = Self {
            index: done.min(lesson.steps.len() - 1),
            lesson,
            trail: Vec::new(),
            playback: Playback::default(),
            small_game: None,
            replies_at: None,
            phase: TaskPhase::Asking,
            remark: None,
            marks: Vec::new(),
            slips: 0,
            moves_on_at: None,
            reward: None,
            attempt: None,
        };
        run.begin_step();
        run
    }

    /// It goes on from where it was left.
    pub fn resume(lesson: &Arc<Lesson>, progress: &Progress) -> Exercise {
        Box::new(Self::new(lesson.clone(), progress.steps_done(&lesson.name)))
    }

    pub fn step(&self) -> &LessonStep {
        &self.lesson.steps[self.index]
    }

    fn begin_step(&mut self) {
        (self.trail, self.playback) = match &self.step().challenge {
            Challenge::Journey(start, _) => (vec![(start.clone(), None)], Playback::default()),
            Challenge::Move(game, _) => (Vec::new(), Playback::of_moves(game)),
            Challenge::Click(..) | Challenge::Game(_) => Default::default(),
        };
        self.set_up_small_game();
        self.phase = TaskPhase::Asking;
        self.remark = None;
        self.moves_on_at = None;
        self.attempt = Some(Attempt::Step {
            name: self.lesson.name.clone(),
            done: self.index,
        });
        self.show_how();
    }

    fn set_up_small_game(&mut self) {
        self.small_game = match &self.step().challenge {
            Challenge::Game(start) => Some(start.clone()),
            _ => None,
        };
    }

    /// Makes either side's move in the small game.
    fn play_small_game(&mut self, mv: Move) {
        let Some(game) = self.small_game.as_ref().map(|game| game.after(mv)) else {
            return;
        };
        self.phase = if game.mover == Color::White {
            TaskPhase::Asking
        } else {
            TaskPhase::Waiting
        };
        match game.finish() {
            Some(Finish::Crossed(Color::White) | Finish::TookAll(Color::White)) => self.succeed(),
            Some(Finish::Crossed(Color::Black)) => self.slip(tr!(lessons_black_got_across)),
            Some(Finish::TookAll(Color::Black)) => self.slip(tr!(lessons_black_took_all)),
            Some(Finish::Stuck) => {
                self.phase = TaskPhase::Wrong;
                self.remark = Remark::new(Tone::Help, tr!(lessons_no_move_left));
            }
            None => {}
        }
        self.small_game = Some(game);
    }

    /// Shows the first move, in a step that does.
    fn show_how(&mut self) {
        let is_shown = self.step().shows_how && self.trail.len() <= 1;
        self.marks = Vec::from_iter(is_shown.then(|| self.way()).flatten());
    }

    /// The mark that shows what to do next.
    fn way(&self) -> Option<Mark> {
        let squares = match &self.step().challenge {
            Challenge::Journey(..) => self
                .trail
                .last()?
                .0
                .route()
                .ok()?
                .first()
                .map(|mv| [mv.from, mv.to])?,
            Challenge::Move(game, goal) => goal
                .answers(game.board())
                .first()
                .map(|&mv| [mv.from, landing_square(game.board(), mv)])?,
            Challenge::Click(_, squares) => [squares.next_square()?; 2],
            Challenge::Game(_) => self
                .small_game
                .as_ref()?
                .hint()
                .map(|mv| [mv.from, mv.to])?,
        };
        Some((squares, Tone::Help))
    }

    /// Whether the step is solved, and waits for the pupil to read what it says.
    pub fn awaits_reading(&self) -> bool {
        self.phase == TaskPhase::Done && self.reward.is_none() && self.step().then.is_some()
    }

    pub fn next_step(&mut self) {
        if self.index + 1 < self.lesson.steps.len() {
            self.index += 1;
            self.begin_step();
        } else {
            let lost = (self.slips / SLIPS_FOR_A_STAR).min(u32::from(MOST_STARS) - 1);
            let name = self.lesson.name.clone();
            let stars = MOST_STARS - lost as u8;
            self.reward = Some(stars);
            self.remark = None;
            self.moves_on_at = None;
            self.attempt = Some(Attempt::Lesson { name, stars });
        }
    }

    fn succeed(&mut self) {
        let praises = [
            tr!(lessons_well_done),
            tr!(lessons_thats_it),
            tr!(lessons_great),
            tr!(lessons_yes),
            tr!(lessons_super),
        ];
        let praise = match &self.step().then {
            Some(then) => then.to_string(),
            None => praises[self.index % praises.len()].to_owned(),
        };
        self.phase = TaskPhase::Done;
        self.remark = Remark::new(Tone::Right, praise);
    }

    fn slip(&mut self, text: impl Into<Wording>) {
        self.phase = TaskPhase::Wrong;
        self.remark = Remark::new(Tone::Wrong, text);
        self.slips += 1;
    }

    pub fn wants_click(&self) -> bool {
        self.phase == TaskPhase::Asking && matches!(self.step().challenge, Challenge::Click(..))
    }

    fn take_click(&mut self, square: Square) {
        let Challenge::Click(pieces, wanted) = self.step().challenge else {
            return;
        };
        self.marks = vec![(
            [square; 2],
            if wanted.has(square) {
                Tone::Right
            } else {
                Tone::Wrong
            },
        )];
        match pieces[square as usize] {
            _ if wanted.has(square) => self.succeed(),
            Some((_, piece)) => self.slip(tr!(lessons_not_that_piece, piece)),
            None if let (1, Some(wanted)) = (wanted.len(), wanted.next_square()) => {
                self.slip(tr!(lessons_look_for_square, square, wanted))
            }
            None => self.slip(tr!(lessons_wrong_square, square)),
        }
    }

    fn travel(&mut self, course: StarCourse, mv: Move, fewest: usize) {
        let capture = course.capture_on(mv.to);
        let is_finished = course.left() == 0;
        let piece_on = |square| course.on(square).map(|placed| placed.piece);
        if let Some(capture) = capture
            && let Some((taker, victim)) = piece_on(capture.from).zip(piece_on(mv.to))
        {
            self.marks = vec![([capture.from, capture.to], Tone::Wrong)];
            self.slip(tr!(lessons_can_be_taken, taker, victim));
        } else if is_finished {
            // A long way round is a slip, though nothing is said of it.
            self.slips += u32::from(self.trail.len() > 2 * fewest);
            self.succeed();
        } else if course.route() == Err(NoRoute::Impossible) {
            self.slip(match piece_on(mv.to) {
                Some(Piece::Pawn) => tr!(lessons_pawn_went_past),
                _ => tr!(lessons_no_way_to_finish),
            });
        }
        self.trail.push((course, Some(mv)));
    }
}

impl Task for LessonRun {
    fn click(&mut self, square: Square) -> bool {
        let is_wanted = self.wants_click();
        if is_wanted {
            self.take_click(square);
        }
        is_wanted
    }

    fn is_for_beginners(&self) -> bool {
        true
    }

    fn is_won(&self) -> bool {
        self.reward.is_some()
    }

    fn phase(&self) -> TaskPhase {
        match self.phase {
            TaskPhase::Asking if self.playback.is_playing() => TaskPhase::Waiting,
            phase => phase,
        }
    }

    fn scene(&self) -> Scene<'_> {
        if let Some(SmallGame {
            pieces, last_move, ..
        }) = &self.small_game
        {
            return Scene::Loose {
                pieces,
                stars: BitBoard::EMPTY,
                last_move: *last_move,
            };
        }
        match (self.trail.last(), self.step().scene()) {
            (Some((now, last_move)), _) => Scene::Loose {
                pieces: &now.pieces,
                stars: now.stars,
                last_move: *last_move,
            },
            (_, Scene::Game(_)) => Scene::Game(&self.playback.game),
            (_, still) => still,
        }
    }

    fn remark(&self) -> Option<&Remark> {
        self.remark.as_ref()
    }

    fn marks(&self) -> Vec<Mark> {
        if self.phase() == TaskPhase::Waiting {
            Vec::new()
        } else {
            self.marks.clone()
        }
    }

    fn movable(&self, _: bool) -> Option<Movable> {
        let loose = |pieces, moves: Vec<Move>| Movable {
            side: Color::White,
            pieces,
            king: None,
            moves: moves.into_iter().map(|mv| (mv, mv.to)).collect(),
            always_queen: true,
        };
        match (self.trail.last(), self.scene()) {
            _ if self.phase() != TaskPhase::Asking => None,
            _ if let Some(game) = &self.small_game => {
                Some(loose(game.squares_of(Color::White), game.moves()))
            }
            (Some((course, _)), _) => Some(loose(
                course.squares_of(Color::White) - course.blockers,
                course.moves(),
            )),
            // Choosing the new piece is part of the lesson on promotion.
            (_, Scene::Game(game)) => Some(Movable::legal(game.board(), false)),
            _ => None,
        }
    }

    fn refusal(&self, from: Square, to: Square) -> Option<String> {
        let is_offered = |movable: Movable| {
            movable
                .moves
                .iter()
                .any(|(mv, _)| [mv.from, mv.to] == [from, to])
        };
        let reason = match self.scene() {
            Scene::Loose { .. } if self.movable(false).is_none_or(is_offered) => None,
            Scene::Loose { pieces, .. } => {
                let on = |square| placed_on(pieces, square);
                Some(rule_hints::reach_reason(on, on(from)?, to))
            }
            Scene::Game(game) => rule_hints::reason(game.board(), from, to),
        }?;
        Some(tr!(lessons_refusal, reason))
    }

    fn play(&mut self, mv: Move, _: &Waker) {
        self.marks.clear();
        match (
            &self.lesson.clone().steps[self.index].challenge,
            self.trail.last(),
        ) {
            (&Challenge::Journey(_, fewest), Some((course, _))) => {
                self.travel(course.after(mv), mv, fewest)
            }
            (Challenge::Game(_), _) => self.play_small_game(mv),
            (Challenge::Move(game, goal), _) if self.playback.game.play(mv).is_ok() => {
                match goal.objection(game.board(), mv) {
                    Some(objection) => {
                        self.playback.queue(objection.reply.as_slice());
                        self.slip(objection.text);
                    }
                    None => self.succeed(),
                }
            }
            _ => {}
        }
    }

    fn try_again(&mut self) {
        if let Challenge::Move(game, _) = &self.step().challenge {
            self.playback = Playback::new(game.clone());
        }
        self.set_up_small_game();
        self.trail.pop();
        self.phase = TaskPhase::Asking;
        self.remark = None;
        self.show_how();
    }

    fn hint(&mut self) {
        let marks = Vec::from_iter(self.way());
        // A game has so many moves that help with them is free.
        self.slips += u32::from(marks != self.marks && self.small_game.is_none());
        self.marks = marks;
    }

    fn poll(&mut self, now: Instant, _: &Waker) -> Option<Duration> {
        if let (TaskPhase::Waiting, Some(game)) = (self.phase, &self.small_game) {
            let due = *self.replies_at.get_or_insert(now + PACE);
            if due > now {
                return Some(due - now);
            }
            self.replies_at = None;
            self.play_small_game(game.reply(&mut fastrand::Rng::new())?);
        }
        if self.awaits_reading() {
            // It is said afresh, since the language may change while it is being read.
            self.succeed();
        } else if self.phase == TaskPhase::Done && self.reward.is_none() {
            let due = *self.moves_on_at.get_or_insert(now + PRAISE_TIME);
            if due > now {
                return Some(due - now);
            }
            self.next_step();
        }
        self.playback.poll(now)
    }

    fn take_attempt(&mut self) -> Option<Attempt> {
        self.attempt.take()
    }
}
