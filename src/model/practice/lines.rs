//! Drilling the lines of a repertoire.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::attempts::{Attempt, Scorecard, Solved, position_name};
use super::playback::Playback;
use super::task::{Mark, Remark, Scene, Task, TaskPhase, Tone};
use super::{Exercise, Practice};
use crate::chess::rules::repetition_key;
use crate::chess::{Color, Game, Move, landing_square, notation, piece_at};
use crate::jobs::Waker;
use crate::model::openings::{Line, Survey};
use crate::players::annotation;

const NEW_LINES_A_DAY: usize = 3;

/// A line of one of the repertoires.
#[derive(Clone)]
pub struct PreparedLine {
    /// What its attempts know it by.
    pub name: String,
    surveys: Arc<[Survey; Color::NUM]>,
    pub side: Color,
    index: usize,
}

impl PreparedLine {
    /// The likeliest come first.
    pub fn all_in(surveys: &Arc<[Survey; Color::NUM]>) -> Vec<Self> {
        let mut lines = Vec::new();
        for side in Color::ALL {
            for (index, line) in surveys[side as usize].lines.iter().enumerate() {
                // Two lines may end in the same position by transposition, but not with the same move.
                let last = line
                    .game
                    .moves()
                    .last()
                    .map(Move::to_string)
                    .unwrap_or_default();
                let name = format!("{} after {last}", position_name(line.game.position()));
                lines.push(Self {
                    name,
                    surveys: surveys.clone(),
                    side,
                    index,
                });
            }
        }
        lines.sort_by(|a, b| b.line().share.total_cmp(&a.line().share));
        lines
    }

    fn survey(&self) -> &Survey {
        &self.surveys[self.side as usize]
    }

    pub fn line(&self) -> &Line {
        &self.survey().lines[self.index]
    }

    /// The level of the players whose replies it has.
    pub fn level(&self) -> u16 {
        self.survey().level
    }

    pub fn drill(&self) -> Exercise {
        Box::new(LineDrill::new(self.clone()))
    }
}

/// Draws one of the items, each as often as its share says.
fn draw<T>(items: impl Iterator<Item = (T, f32)>) -> Option<T> {
    // The least of exponential waiting times falls to each in proportion to its rate.
    let waits = items.map(|(item, share)| {
        (
            item,
            -(1.0 - fastrand::f32()).ln() / share.max(f32::MIN_POSITIVE.sqrt()),
        )
    });
    waits
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(item, _)| item)
}

impl Practice {
    /// Takes the lines to drill from the latest surveys of the repertoires.
    pub fn follow_surveys(&mut self, surveys: Option<&Arc<[Survey; Color::NUM]>>) {
        let known = self.lines.first().map(|line| Arc::as_ptr(&line.surveys));
        if known != surveys.map(Arc::as_ptr) {
            self.lines = surveys.map(PreparedLine::all_in).unwrap_or_default();
        }
    }

    pub fn lines(&self) -> &[PreparedLine] {
        &self.lines
    }

    /// The lines that are due again, and the likeliest few of the new ones.
    pub fn lines_due(&self) -> impl Iterator<Item = &PreparedLine> {
        let mut room = NEW_LINES_A_DAY.saturating_sub(self.progress.on_day(self.today).new_lines);
        self.lines.iter().filter(move |line| {
            let schedule = self.progress.schedule(&line.name);
            let has_room = room > 0;
            room = room.saturating_sub(usize::from(schedule.is_new()));
            schedule.is_due(self.today) && (has_room || !schedule.is_new())
        })
    }

    /// Draws a line as often as people go down it: one that is due if there is any.
    pub(super) fn next_line(&self, side: Option<Color>) -> Option<Exercise> {
        let weighed = |line| (line, PreparedLine::line(line).share);
        let is_wanted = |line: &&PreparedLine| side.is_none_or(|side| side == line.side);
        let is_fresh = |line: &&PreparedLine| is_wanted(line) && !self.passed.contains(&line.name);
        let due = draw(self.lines_due().filter(is_fresh).map(weighed));
        due.or_else(|| draw(self.lines.iter().filter(is_wanted).map(weighed)))
            .map(PreparedLine::drill)
    }
}

pub struct LineDrill {
    pub set: PreparedLine,
    /// The name of the line that it began with.
    pub first_set: String,
    /// The game that is being followed. It changes if the user chooses another of their own answers.
    course: Game,
    /// The ply of the move that is being asked for.
    ply: usize,
    playback: Playback,
    phase: TaskPhase,
    /// Whether the piece to move is marked, and whether the whole move is.
    shows_piece: bool,
    shows_move: bool,
    remark: Option<Remark>,
    scorecard: Scorecard,
}

impl LineDrill {
    fn new(set: PreparedLine) -> Self {
        let course = set.line().game.clone();
        let ply = set.side as usize;
        Self {
            playback: Playback::of_moves(&course.up_to(ply)),
            first_set: set.name.clone(),
            set,
            course,
            ply,
            phase: TaskPhase::Asking,
            shows_piece: false,
            shows_move: false,
            remark: None,
            scorecard: Scorecard::default(),
        }
    }

    /// The game on the board.
    pub fn game(&self) -> &Game {
        &self.playback.game
    }

    fn answer(&self) -> Move {
        self.course.moves()[self.ply]
    }

    /// Goes on with one of the lines that go through the position on the board. That line is then the one that counts.
    fn change_course(&mut self) {
        self.course = self.game().clone();
        let key = repetition_key(self.course.board());
        let through = |line: PreparedLine| {
            let Line { game, share } = line.line();
            let ply = (0..=game.len())
                .find(|&ply| repetition_key(game.position_at(ply).board()) == key)?;
            let share = *share;
            Some(((line, ply), share))
        };
        let own = PreparedLine::all_in(&self.set.surveys)
            .into_iter()
            .filter(|line| line.side == self.set.side);
        if let Some((line, ply)) = draw(own.filter_map(through)) {
            for &mv in &line.line().game.moves()[ply..] {
                _ = self.course.play(mv);
            }
            self.set = line;
        }
    }

    fn go_on(&mut self, san: &str, mut comment: String) {
        self.shows_piece = false;
        self.shows_move = false;
        let praise = match self.course.moves().get(self.ply + 1) {
            Some(&reply) => {
                let repertoire = &self.set.survey().repertoire;
                let on_reply = repertoire
                    .branch(self.game().board(), reply)
                    .map(|branch| annotation::prose(&branch.comment));
                if let Some(note) = on_reply.filter(|note| !note.is_empty()) {
                    let numbered = self.game().position().numbered(reply);
                    let note = tr!(practise_note_on_reply, reply = numbered, note);
                    comment = format!("{comment} {note}");
                }
                self.playback.queue(&[reply]);
                self.ply += 2;
                tr!(practise_line_right, san)
            }
            None => {
                self.scorecard.finish();
                self.phase = TaskPhase::Done;
                match self.scorecard.solved {
                    Solved::FirstTry => tr!(practise_line_known, san),
                    _ => tr!(practise_line_ends, san),
                }
            }
        };
        self.remark = Remark::new(
            Tone::Right,
            format!("{praise} {}", comment.trim()).trim_end(),
        );
    }
}

impl Task for LineDrill {
    fn phase(&self) -> TaskPhase {
        match self.phase {
            TaskPhase::Asking if self.playback.is_playing() => TaskPhase::Waiting,
            phase => phase,
        }
    }

    fn scene(&self) -> Scene<'_> {
        Scene::Game(self.game())
    }

    fn side(&self) -> Color {
        self.set.side
    }

    fn remark(&self) -> Option<&Remark> {
        self.remark.as_ref()
    }

    fn marks(&self) -> Vec<Mark> {
        if self.phase() != TaskPhase::Asking || !(self.shows_piece || self.shows_move) {
            return Vec::new();
        }
        let mv = self.answer();
        let to = if self.shows_move {
            landing_square(self.game().board(), mv)
        } else {
            mv.from
        };
        vec![([mv.from, to], Tone::Help)]
    }

    fn play(&mut self, mv: Move, _: &Waker) {
        let board = self.game().board().clone();
        if self.playback.game.play(mv).is_err() {
            return;
        }
        let san = notation::san(&board, mv);
        let Some(branch) = self.set.survey().repertoire.branch(&board, mv).cloned() else {
            self.scorecard.fail();
            self.phase = TaskPhase::Wrong;
            self.shows_move = true;
            let answer = notation::san(&board, self.answer());
            self.remark = Remark::new(Tone::Wrong, tr!(practise_not_in_lines, san, answer));
            return;
        };
        let mut comment = annotation::prose(&branch.comment);
        if mv != self.answer() {
            let other = notation::san(&board, self.answer());
            let waits = tr!(practise_other_move_waits, san = other);
            comment = format!("{waits} {comment}");
            self.change_course();
        }
        self.go_on(&san, comment);
    }

    fn try_again(&mut self) {
        self.playback.rewind(self.ply);
        self.phase = TaskPhase::Asking;
        self.remark = None;
    }

    fn hint(&mut self) {
        let board = self.game().board();
        let from = self.answer().from;
        let text = match self.shows_piece {
            true => tr!(
                practise_your_move_is,
                san = notation::san(board, self.answer())
            ),
            false => tr!(
                practise_move_this_piece,
                piece = piece_at(board, from),
                square = from
            ),
        };
        self.scorecard.help();
        self.shows_move |= self.shows_piece;
        self.shows_piece = true;
        self.remark = Remark::new(Tone::Help, text);
    }

    fn poll(&mut self, now: Instant, _: &Waker) -> Option<Duration> {
        self.playback.poll(now)
    }

    fn take_attempt(&mut self) -> Option<Attempt> {
        Some(Attempt::Line {
            name: self.set.name.clone(),
            solved: self.scorecard.take()?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_is_drawn_as_often_as_its_share() {
        fastrand::seed(1);
        let shares = [0.06, 0.03, 0.01, 0.0];
        let mut counts = [0; 4];
        for _ in 0..10_000 {
            counts[draw(shares.into_iter().enumerate()).unwrap()] += 1;
        }
        assert_eq!(counts.map(|count| (count + 500) / 1000), [6, 3, 1, 0]);
    }
}
