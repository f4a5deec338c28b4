//! One try at an ending.

use std::time::{Duration, Instant};

use super::opponent::{self, Response};
use super::setup::DrillSetup;
use super::{DrillGoal, EndgameTopic};
use crate::ai::endgame::Wait;
use crate::chess::{BitBoard, Color, Game, Move, Square, notation, piece_at, rules};
use crate::jobs::{Pending, Waker};
use crate::model::analysis::PerfectPlay;
use crate::model::practice::attempts::{Attempt, Scorecard, Solved};
use crate::model::practice::playback::Playback;
use crate::model::practice::task::{Mark, Remark, Scene, Task, TaskPhase, Tone};

pub struct Drill {
    pub ending: &'static EndgameTopic,
    setting_up: Pending<Option<DrillSetup>>,
    /// The moves that perfect play takes, and the par, once there is a position.
    pub targets: Option<(u16, u16)>,
    playback: Playback,
    /// The ply of the move that is being asked for.
    ply: usize,
    phase: TaskPhase,
    responding: Pending<Option<Response>>,
    /// What the tables say of the position at that ply.
    pub tables: PerfectPlay,
    pub shows_heatmap: bool,
    /// The move that threw the result away in this position.
    thrown: Option<Move>,
    /// How many steps of the hint have been given: the piece, and then the move.
    hints: u8,
    remark: Option<Remark>,
    scorecard: Scorecard,
}

impl Drill {
    pub fn new(ending: &'static EndgameTopic, waker: &Waker) -> Self {
        Self {
            ending,
            setting_up: Pending::start("drill", waker, |stop| {
                DrillSetup::draw(ending, &mut fastrand::Rng::new(), Wait::Until(stop))
            }),
            targets: None,
            playback: Playback::default(),
            ply: 0,
            phase: TaskPhase::Waiting,
            responding: Pending::default(),
            tables: PerfectPlay::default(),
            shows_heatmap: false,
            thrown: None,
            hints: 0,
            remark: Remark::new(Tone::Help, tr!(drills_preparing)),
            scorecard: Scorecard::default(),
        }
    }

    pub fn moves_made(&self) -> u16 {
        opponent::moves_made(&self.playback.game.up_to(self.ply))
    }

    /// Whether the heatmap is on, and is of the position on the board.
    pub fn has_heatmap(&self) -> bool {
        self.shows_heatmap && self.phase() == TaskPhase::Asking
    }

    /// The piece whose moves the heatmap shows, until another is picked up: the one that threw the result away if it
    /// had a good move, or else the one with the best.
    pub fn mapped_piece(&self) -> Option<Square> {
        let answer = self.tables.answer()?;
        let mut good = answer
            .moves
            .iter()
            .filter(|(_, own)| own.result() == answer.result.result())
            .map(|(mv, _)| mv.from);
        good.find(|&from| self.thrown.is_some_and(|mv| mv.from == from))
            .or(self.best().map(|mv| mv.from))
    }

    /// Takes back the move that threw the result away, and turns on the heatmap.
    pub fn show_why(&mut self) {
        self.try_again();
        self.shows_heatmap = true;
        self.hints = 0;
        let on = |square| piece_at(self.playback.game.board(), square);

        let text = match (self.thrown, self.mapped_piece()) {
            (Some(thrown), Some(other)) if other != thrown.from => {
                tr!(
                    drills_other_piece_must_move,
                    moved = on(thrown.from),
                    piece = on(other)
                )
            }
            _ if self.ending.goal == DrillGoal::Hold => tr!(drills_colours_to_hold).into(),
            _ => tr!(drills_colours_to_win).into(),
        };
        self.remark = Remark::new(Tone::Help, text);
    }

    fn best(&self) -> Option<Move> {
        Some(self.tables.answer()?.moves.first()?.0)
    }

    fn ask(&mut self, ply: usize) {
        self.ply = ply;
        self.phase = TaskPhase::Asking;
        self.hints = 0;
        self.thrown = None;
        self.remark = None;
    }

    fn take_in(&mut self, response: Response) {
        match response {
            Response::Thrown(line, reason) => {
                self.scorecard.fail();
                self.playback.queue(&line);
                self.thrown = self.playback.game.moves().last().copied();
                self.phase = TaskPhase::Wrong;
                self.remark = Remark::new(Tone::Wrong, reason);
            }
            Response::Reached => self.finish(),
            Response::Reply(reply) => {
                self.playback.queue(&[reply]);
                self.ask(self.ply + 2);
            }
        }
    }

    fn finish(&mut self) {
        self.scorecard.finish();
        self.phase = TaskPhase::Done;
        self.ply = self.playback.game.len();
        let moves = self.moves_made();
        let (perfect, par) = self.targets.unwrap_or_default();
        let board = self.playback.game.board();
        let deed = match self.ending.goal {
            _ if rules::is_checkmate(board) => tr!(drills_mated, moves),
            DrillGoal::Hold if !rules::has_legal_move(board) => {
                tr!(drills_held_by_stalemate).into()
            }
            DrillGoal::Hold => tr!(drills_held_the_draw).into(),
            DrillGoal::Promote => tr!(drills_promoted, moves),
            _ => tr!(drills_won_the_pawn, moves),
        };
        let comment = match self.scorecard.solved {
            Solved::Failed => tr!(drills_now_without_taking_back).into(),
            Solved::WithHelp => tr!(drills_now_without_help).into(),
            _ if self.ending.goal == DrillGoal::Hold => String::new(),
            _ if moves <= perfect => tr!(drills_perfect).into(),
            _ if moves <= par => tr!(drills_within_par, perfect),
            _ => tr!(drills_over_par, par),
        };
        self.remark = Remark::new(Tone::Right, format!("{deed} {comment}").trim_end());
    }
}

impl Task for Drill {
    fn heatmap(&self) -> Option<(&PerfectPlay, Option<Square>)> {
        self.has_heatmap()
            .then(|| (&self.tables, self.mapped_piece()))
    }

    fn phase(&self) -> TaskPhase {
        match self.phase {
            TaskPhase::Asking if self.playback.is_playing() => TaskPhase::Waiting,
            phase => phase,
        }
    }

    fn scene(&self) -> Scene<'_> {
        match self.targets {
            Some(_) => Scene::Game(&self.playback.game),
            None => Scene::Loose {
                pieces: &[None; Square::NUM],
                stars: BitBoard::EMPTY,
                last_move: None,
            },
        }
    }

    fn remark(&self) -> Option<&Remark> {
        self.remark.as_ref()
    }

    fn marks(&self) -> Vec<Mark> {
        let hint = if self.hints > 0 {
            self.best().map(|mv| {
                (
                    [mv.from, if self.hints == 1 { mv.from } else { mv.to }],
                    Tone::Help,
                )
            })
        } else {
            None
        };
        let thrown = self.thrown.map(|mv| ([mv.from, mv.to], Tone::Wrong));
        if self.phase() != TaskPhase::Asking {
            return Vec::new();
        }
        thrown.into_iter().chain(hint).collect()
    }

    fn play(&mut self, mv: Move, waker: &Waker) {
        if self.playback.game.play(mv).is_ok() {
            let (game, goal): (Game, _) = (self.playback.game.clone(), self.ending.goal);
            self.responding = Pending::start("drill", waker, move |stop| {
                opponent::respond(&game, goal, Wait::Until(stop))
            });
            self.phase = TaskPhase::Waiting;
            self.remark = None;
        }
    }

    fn try_again(&mut self) {
        self.playback.rewind(self.ply);
        self.phase = TaskPhase::Asking;
        self.remark = None;
    }

    fn hint(&mut self) {
        if let Some(best) = self.best() {
            self.scorecard.help();
            let has_one_piece = self.playback.game.board().colors(Color::White).len() == 1;
            self.hints = if has_one_piece {
                2
            } else {
                self.hints.saturating_add(1)
            };
            let text = match self.hints {
                1 => tr!(drills_move_this_piece, square = best.from),
                _ => tr!(
                    drills_perfect_move,
                    san = notation::san(self.playback.game.board(), best)
                ),
            };
            self.remark = Remark::new(Tone::Help, text);
        }
    }

    fn poll(&mut self, now: Instant, waker: &Waker) -> Option<Duration> {
        match self.setting_up.take() {
            Some(Ok(Some(DrillSetup {
                position,
                perfect,
                par,
            }))) => {
                self.playback = Playback::new(Game::new(position));
                self.targets = Some((perfect, par));
                self.ask(0);
            }
            Some(_) => self.remark = Remark::new(Tone::Wrong, tr!(drills_no_tables)),
            None => {}
        }
        match self.responding.take() {
            Some(Ok(Some(response))) => self.take_in(response),
            Some(_) => {
                self.phase = TaskPhase::Wrong;
                self.remark = Remark::new(Tone::Wrong, tr!(drills_no_tables));
            }
            None => {}
        }
        let wait = self.playback.poll(now);
        if self.phase() == TaskPhase::Asking {
            match self.ending.goal.is_reached(self.playback.game.board(), 0) {
                true => self.finish(),
                false => self.tables.follow(self.playback.game.position(), waker),
            }
        }
        if self.has_heatmap() {
            self.scorecard.help();
        }
        wait
    }

    fn take_attempt(&mut self) -> Option<Attempt> {
        let (_, par) = self.targets?;
        Some(Attempt::Endgame {
            solved: self.scorecard.take()?,
            name: self.ending.name.into(),
            moves: self.moves_made(),
            par,
        })
    }
}
