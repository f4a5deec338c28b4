//! Finding the right move: in a puzzle, or in place of one of the user's own mistakes.

use std::time::{Duration, Instant};

use super::Exercise;
use super::attempts::{Attempt, Scorecard, Solved, position_name};
use super::mistakes::Mistake;
use super::playback::Playback;
use super::puzzles::Puzzle;
use super::task::{Mark, Remark, Scene, Task, TaskPhase, Tone};
use crate::chess::{Board, Color, Game, Move, landing_square, notation, piece_at, rules};
use crate::jobs::{Pending, Waker};
use crate::language::Phrase;
use crate::review::coach::Answer;
use crate::review::{Achievement, Label, Motif, Verdict, coach, two_sentences};

/// A refutation is shown for at most this many half-moves.
const LONGEST_REFUTATION: usize = 5;
/// The steps of a hint are the idea and the piece.
const HINT_STEPS: u8 = 2;

pub enum Question {
    Mistake(Box<Mistake>),
    Puzzle(Puzzle),
}

/// How a quiz was solved, with the move in SAN.
enum Success<'a> {
    Solved,
    Best(&'a str),
    AsGood(&'a str),
    /// The move, and the best one.
    NearlyAsGood(&'a str, &'a str),
}

pub struct Quiz {
    pub question: Question,
    /// The moves that led to the question, and then the answer.
    line: Game,
    first_ply: usize,
    /// The ply of the move that is being asked for.
    ply: usize,
    playback: Playback,
    phase: TaskPhase,
    /// The verdict on a try, and how that compares with the answer.
    judging: Pending<Option<(Verdict, Answer)>>,
    /// What the first move of a puzzle achieves, once a search has found that out.
    achievement: Option<Achievement>,
    explaining: Pending<Option<Achievement>>,
    /// How many steps of the hint have been given for this move.
    hints: u8,
    remark: Option<Remark>,
    scorecard: Scorecard,
}

impl Quiz {
    pub fn new(question: Question) -> Self {
        let (line, ply) = match &question {
            Question::Puzzle(puzzle) => (puzzle.game.clone(), puzzle.first_ply()),
            Question::Mistake(mistake) => {
                let mut line = mistake.game.up_to(mistake.ply());
                _ = line.play(mistake.before.line[0]);
                (line, mistake.ply())
            }
        };
        Self {
            achievement: None,
            explaining: Pending::default(),
            question,
            playback: Playback::of_moves(&line.up_to(ply)),
            line,
            first_ply: ply,
            ply,
            phase: TaskPhase::Asking,
            judging: Pending::default(),
            hints: 0,
            remark: None,
            scorecard: Scorecard::default(),
        }
    }

    /// Starts the search for what a puzzle's first move achieves, so that this can be said once it is solved.
    pub fn explained(mut self, waker: &Waker) -> Self {
        let game = self.line.up_to(self.ply);
        let first = self.answer();
        self.explaining = Pending::start("quiz", waker, move |stop| {
            coach::achievement(&game, first, stop)
        });
        self
    }

    pub fn of_mistake(mistake: &Mistake) -> Exercise {
        Box::new(Self::new(Question::Mistake(mistake.clone().into())))
    }

    pub fn mistake(&self) -> Option<&Mistake> {
        match &self.question {
            Question::Mistake(mistake) => Some(mistake),
            Question::Puzzle(_) => None,
        }
    }

    /// The game on the board.
    pub fn game(&self) -> &Game {
        &self.playback.game
    }

    pub fn hints_left(&self) -> u8 {
        HINT_STEPS - self.hints
    }

    fn board(&self) -> &Board {
        self.line.position_at(self.ply).board()
    }

    fn answer(&self) -> Move {
        self.line.moves()[self.ply]
    }

    /// Gives up, and plays the rest of the answer.
    pub fn show_answer(&mut self) {
        self.scorecard.fail();
        self.playback = Playback::new(self.line.up_to(self.ply));
        self.playback.queue(&self.line.moves()[self.ply..]);
        let answer = phrase!(
            coach_quiz_answer_is,
            san = notation::san(self.board(), self.answer())
        );
        let moral = self.moral(self.ply == self.first_ply);
        self.phase = TaskPhase::Done;
        self.judging.clear();
        self.remark = Remark::new(Tone::Help, moral.into_iter().fold(answer, two_sentences));
    }

    /// The game to analyse, and the ply at which the question is asked. Looking before it is solved counts as help.
    pub fn for_analysis(&mut self) -> (Game, usize) {
        self.scorecard.help();
        (self.line.clone(), self.first_ply)
    }

    /// The game to play on: after the solution once that has been found, unless it is mate.
    pub fn for_playing_on(&mut self) -> Game {
        self.scorecard.help();
        match &self.playback.game {
            game if self.phase() == TaskPhase::Done && game.outcome().is_none() => game.clone(),
            _ => self.line.up_to(self.first_ply),
        }
    }

    /// A sentence on what the answer achieves, or on what it avoids. `has_named_move` is whether the sentence
    /// before it names the answer's first move.
    fn moral(&self, has_named_move: bool) -> Option<Phrase> {
        match &self.question {
            Question::Puzzle(puzzle) if puzzle.is_mate() => Some(phrase!(coach_quiz_ends_in_mate)),
            Question::Puzzle(puzzle) => {
                let subject = match puzzle.solution() {
                    [first, _, ..] if !has_named_move => {
                        phrase!(
                            reason_subject_first_move,
                            san = notation::san(puzzle.position().board(), *first)
                        )
                    }
                    _ => phrase!(reason_subject_it),
                };
                Some(self.achievement.as_ref()?.deed(subject))
            }
            Question::Mistake(mistake) => {
                let san = notation::san(self.board(), mistake.game.moves()[self.ply]);
                let review = mistake.review();
                let (_, reason) = review.verdict(self.ply)?.fault.as_ref()?;
                Some(reason.said_of(phrase!(reason_subject_game_move, san)))
            }
        }
    }

    fn finish(&mut self, success: Success) {
        // A puzzle's moral is about its own answer.
        let moral = match (&success, &self.question) {
            (Success::AsGood(_), Question::Puzzle(_)) => None,
            _ => self.moral(false),
        };
        let had_help = self.scorecard.solved == Solved::WithHelp;
        let praise = match (success, had_help) {
            (Success::Solved, false) => phrase!(coach_quiz_solved),
            (Success::Solved, true) => phrase!(coach_quiz_solved_with_help),
            (Success::Best(san), false) => phrase!(coach_quiz_best, san),
            (Success::Best(san), true) => phrase!(coach_quiz_best_with_help, san),
            (Success::AsGood(san), false) => phrase!(coach_quiz_as_good, san),
            (Success::AsGood(san), true) => phrase!(coach_quiz_as_good_with_help, san),
            (Success::NearlyAsGood(san, best), _) => phrase!(coach_quiz_nearly_as_good, san, best),
        };
        self.scorecard.finish();
        self.phase = TaskPhase::Done;
        self.remark = Remark::new(Tone::Right, moral.into_iter().fold(praise, two_sentences));
    }

    fn conclude(&mut self, verdict: &Verdict, answer: Answer) {
        let board = self.board().clone();
        let is_puzzle = matches!(self.question, Question::Puzzle(_));
        let san = notation::san(&board, verdict.played[0]);
        match &verdict.fault {
            None if answer == Answer::AsGood => self.finish(Success::AsGood(&san)),
            None if answer == Answer::NearlyAsGood && !is_puzzle => self.finish(
                Success::NearlyAsGood(&san, &notation::san(&board, self.answer())),
            ),
            None => {
                self.phase = TaskPhase::Wrong;
                self.remark = Remark::new(Tone::Help, phrase!(coach_quiz_spoils_nothing, san));
            }
            Some((Label::Inaccuracy, reason)) if reason.is_positional() => {
                self.phase = TaskPhase::Wrong;
                self.remark = Remark::new(Tone::Help, phrase!(coach_quiz_not_bad, san));
            }
            Some((_, reason)) => {
                let refutation = match reason.punishment() {
                    Some(allowed) if allowed.motif() != Motif::HangingPiece => {
                        verdict.lesson(&board)
                    }
                    _ => &verdict.played[..verdict.played.len().min(2)],
                };
                let replies = refutation.get(1..).unwrap_or_default();
                self.playback
                    .queue(&replies[..replies.len().min(LONGEST_REFUTATION)]);
                self.scorecard.fail();
                self.phase = TaskPhase::Wrong;
                let objection = reason.objection(&verdict.first_moves);
                self.remark = Remark::new(
                    Tone::Wrong,
                    two_sentences(phrase!(coach_quiz_wrong, san), objection),
                );
            }
        }
    }

    fn idea(&self) -> Phrase {
        match &self.question {
            Question::Mistake(mistake) => mistake.review().hint(self.ply).map(|hint| hint.idea),
            Question::Puzzle(puzzle) if self.ply == self.first_ply => {
                puzzle.main_theme().map(Motif::as_idea)
            }
            Question::Puzzle(puzzle) if puzzle.is_mate() => Some(Motif::Mate.as_idea()),
            Question::Puzzle(_) => None,
        }
        .unwrap_or_else(|| phrase!(coach_idea_general))
    }
}

impl Task for Quiz {
    fn phase(&self) -> TaskPhase {
        match self.phase {
            TaskPhase::Asking if self.playback.is_playing() => TaskPhase::Waiting,
            phase => phase,
        }
    }

    fn scene(&self) -> Scene<'_> {
        Scene::Game(&self.playback.game)
    }

    fn side(&self) -> Color {
        self.board().side_to_move()
    }

    fn remark(&self) -> Option<&Remark> {
        self.remark.as_ref()
    }

    fn marks(&self) -> Vec<Mark> {
        let mut marks = Vec::new();
        if self.phase() == TaskPhase::Asking {
            if let Question::Mistake(mistake) = &self.question {
                let played = mistake.game.moves()[self.ply];
                marks.push((
                    [played.from, landing_square(self.board(), played)],
                    Tone::Wrong,
                ));
            }
            marks.extend((self.hints_left() == 0).then(|| ([self.answer().from; 2], Tone::Help)));
        }
        marks
    }

    fn play(&mut self, mv: Move, waker: &Waker) {
        if self.playback.game.play(mv).is_err() {
            return;
        }
        let is_mate = rules::is_checkmate(self.playback.game.board());
        let is_answer = mv == self.answer();
        let game = self.line.up_to(self.ply);
        let san = notation::san(self.board(), mv);
        match &self.question {
            Question::Puzzle(_) if is_mate => self.finish(Success::Solved),
            Question::Puzzle(_) if is_answer => match self.line.moves().get(self.ply + 1) {
                None => self.finish(Success::Solved),
                Some(&reply) => {
                    self.playback.queue(&[reply]);
                    self.ply += 2;
                    self.hints = 0;
                    self.remark = Remark::new(Tone::Right, phrase!(coach_quiz_keep_going, san));
                }
            },
            Question::Mistake(_) if is_mate || is_answer => self.finish(Success::Best(&san)),
            question => {
                let mistake = match question {
                    Question::Mistake(mistake) => Some(mistake.clone()),
                    Question::Puzzle(_) => None,
                };
                self.phase = TaskPhase::Waiting;
                self.remark = None;
                let answer = self.answer();
                self.judging = Pending::start("quiz", waker, move |stop| match mistake {
                    Some(mistake) if mistake.game.moves().last() == Some(&mv) => {
                        Some((mistake.review().verdict(game.len())?.clone(), Answer::Worse))
                    }
                    _ => coach::judge_answer(&game, answer, mv, stop),
                });
            }
        }
    }

    fn try_again(&mut self) {
        self.playback.rewind(self.ply);
        self.phase = TaskPhase::Asking;
        self.remark = None;
    }

    fn hint(&mut self) {
        self.scorecard.help();
        self.hints = (self.hints + 1).min(HINT_STEPS);
        let from = self.answer().from;
        let piece = piece_at(self.board(), from);
        let text = match self.hints_left() {
            0 => two_sentences(
                self.idea(),
                phrase!(coach_quiz_move_piece, piece, square = from),
            ),
            _ => self.idea(),
        };
        self.remark = Remark::new(Tone::Help, text);
    }

    fn poll(&mut self, now: Instant, _: &Waker) -> Option<Duration> {
        if let Some(Ok(achievement)) = self.explaining.take() {
            self.achievement = achievement;
        }
        match self.judging.take() {
            Some(Ok(Some((verdict, answer)))) => self.conclude(&verdict, answer),
            Some(_) => {
                self.phase = TaskPhase::Wrong;
                self.remark = Remark::new(Tone::Help, phrase!(coach_quiz_not_judged));
            }
            None => {}
        }
        self.playback.poll(now)
    }

    fn take_attempt(&mut self) -> Option<Attempt> {
        let solved = self.scorecard.take()?;
        Some(match &self.question {
            Question::Mistake(mistake) => Attempt::Mistake {
                position: mistake.name.clone(),
                solved,
            },
            Question::Puzzle(puzzle) => Attempt::Puzzle {
                position: position_name(puzzle.position()),
                rating: puzzle.rating,
                themes: puzzle.themes.clone(),
                solved,
            },
        })
    }
}
