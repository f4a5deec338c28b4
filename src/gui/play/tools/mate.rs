//! Find a mate: proving it, and then trying defences against it.

use std::time::{Duration, Instant};

use bevy_egui::egui::Ui;

use crate::chess::{Game, Move, Position, names, notation};
use crate::gui::board::arrows;
use crate::gui::layout::BoardFrame;
use crate::gui::services::Services;
use crate::gui::theme::board::{ARROWS, SLIDE};
use crate::gui::theme::{Face, Palette};
use crate::gui::widgets::{self, Button};
use crate::session::job::{Job, Pending};
use crate::session::game::{LiveGame, Seat};
use crate::ai::search::solver::{self, Progress, Solution};
use crate::text::words;

const LENGTHS: [u8; 9] = [1, 2, 3, 4, 5, 6, 7, 8, 10];
const TIME_BETWEEN_NEWS: Duration = Duration::from_millis(100);

enum News {
    Progress(Progress),
    Done(Solution),
}

pub struct MateFinder {
    position: Position,
    within: u8,
    search: Option<(Job<News>, Progress)>,
    solution: Option<Solution>,
    /// While defences are being tried.
    pub board: Option<LiveGame>,
    /// The attacker's answer to the defence in this position.
    reply: Option<Pending<(Position, Solution)>>,
}

impl MateFinder {
    pub fn new(position: &Position) -> Self {
        Self {
            position: position.clone(),
            within: 3,
            search: None,
            solution: None,
            board: None,
            reply: None,
        }
    }

    pub fn allows_move(&self) -> bool {
        self.board
            .as_ref()
            .is_none_or(|board| board.viewed_position().mover() != self.position.mover())
    }

    /// Keeps to the game's position, and answers each defence with a proved move.
    pub fn follow(&mut self, position: &Position, now: Instant, services: &mut Services) {
        if *position != self.position {
            *self = Self {
                within: self.within,
                ..Self::new(position)
            };
        }
        for message in self
            .search
            .iter()
            .flat_map(|(job, _)| job.messages())
            .collect::<Vec<_>>()
        {
            match message {
                Ok(News::Progress(latest)) => self
                    .search
                    .iter_mut()
                    .for_each(|(_, progress)| *progress = latest),
                Ok(News::Done(solution)) => (self.search, self.solution) = (None, Some(solution)),
                Err(crash) => {
                    self.search = None;
                    services.complain(crash, "Try again.");
                }
            }
        }
        let Some((board, length)) = self
            .board
            .as_mut()
            .zip(self.solution.as_ref().and_then(|solution| solution.mate))
        else {
            return;
        };
        match Pending::take(&mut self.reply) {
            Some(Ok((asked, Solution { keys, .. })))
                if asked == *board.game().position() && !keys.is_empty() =>
            {
                board.view(usize::MAX);
                board.play(keys[0], now);
            }
            Some(Err(crash)) => {
                self.board = None;
                return services.complain(crash, "Try again.");
            }
            _ => {}
        }
        let (asked, left) = (
            board.game().position().clone(),
            length.saturating_sub((board.game().len() / 2) as u8),
        );
        if self.reply.is_none()
            && asked.mover() == self.position.mover()
            && board.outcome().is_none()
        {
            self.reply = Pending::start("mate", &services.waker, move |stop| {
                // The defence is seen to land before it is answered.
                std::thread::sleep(2 * SLIDE);
                let solution = solver::solve(asked.board(), left, stop, None, &mut |_| ());
                (asked, solution)
            });
        }
    }

    fn start(&mut self, services: &Services) {
        let (board, within) = (self.position.board().clone(), self.within);
        let job = Job::spawn("mate", services.waker.clone(), move |outbox| {
            let mut told = Instant::now();
            let solution = solver::solve(&board, within, &outbox.stop, None, &mut |progress| {
                if told.elapsed() >= TIME_BETWEEN_NEWS || progress.tried == 0 {
                    told = Instant::now();
                    outbox.send(News::Progress(progress));
                }
            });
            outbox.send(News::Done(solution));
        });
        (self.search, self.solution) = (Some((job, Progress::default())), None);
    }

    fn try_against(&mut self, key: Move) {
        let mut game = Game::new(self.position.with_fresh_count());
        _ = game.play(key);
        (self.board, self.reply) = (Some(LiveGame::new(game, [Seat::Human, Seat::Human])), None);
    }

    pub fn over_board(&self, ui: &Ui, frame: BoardFrame) {
        let keys = self
            .solution
            .iter()
            .filter(|_| self.board.is_none())
            .flat_map(|solution| &solution.keys);
        keys.for_each(|&key| arrows::of_move(ui, frame, self.position.board(), key, ARROWS[0]));
    }

    /// Returns whether it was closed.
    pub fn show(&mut self, ui: &mut Ui, services: &Services) -> bool {
        let closed = widgets::closable_heading(
            ui,
            "FIND A MATE",
            &format!("for {}", names::side(self.position.mover())),
        );
        if self.board.is_some() {
            self.show_defences(ui);
            return closed;
        }
        widgets::columns(ui, |[length, go]| {
            let name = |&moves: &u8| format!("Within {}", words::counted(moves.into(), "move"));
            widgets::choice(
                length,
                &mut self.within,
                &LENGTHS,
                name,
                "Each further move takes many times as long",
            );
            match &self.search {
                Some((job, _))
                    if Button::new("Cancel", "Keep what has been proved so far").clicked(go) =>
                {
                    job.stop()
                }
                None if Button::new("Solve", "Try every move, against every defence")
                    .accented(true)
                    .clicked(go) =>
                {
                    self.start(services)
                }
                _ => {}
            }
        });
        let mut key = None;
        widgets::card(ui, |ui| match (&self.search, &self.solution) {
            (Some((_, Progress { moves, tried, of })), _) => {
                widgets::muted(
                    ui,
                    format!("Is there a mate in {moves}? {tried} of {of} first moves tried."),
                );
                widgets::progress_bar(ui, *tried as f32 / (*of).max(1) as f32);
            }
            (None, Some(solution)) => {
                widgets::announce(&widgets::label(
                    ui,
                    solution.summary(),
                    Face::Strong,
                    Palette::of(ui).text,
                ));
                for &mv in &solution.keys {
                    let offer = if solution.mate > Some(1) {
                        "Try defences"
                    } else {
                        "Show it"
                    };
                    if widgets::list_row(
                        ui,
                        false,
                        &notation::san(self.position.board(), mv),
                        offer,
                        Palette::of(ui).accent,
                    )
                    .clicked()
                    {
                        key = Some(mv);
                    }
                }
            }
            (None, None) => {
                _ = widgets::muted(
                    ui,
                    "It proves the shortest forced mate from the position on the board. Paste a problem’s FEN, or set one up from the File menu.",
                )
            }
        });
        key.into_iter().for_each(|key| self.try_against(key));
        closed
    }

    fn show_defences(&mut self, ui: &mut Ui) {
        let Some(board) = &self.board else { return };
        let (key, defender) = (
            board.game().moves().first().copied(),
            names::side(!self.position.mover()),
        );
        let text = match board.outcome() {
            Some(outcome) => outcome.explanation(),
            None => format!("Defend as {defender}. Whatever you play, it has an answer."),
        };
        widgets::card(ui, |ui| {
            widgets::announce(&widgets::label(
                ui,
                text,
                Face::Button,
                Palette::of(ui).text,
            ))
        });
        widgets::columns(ui, |[again, done]| {
            if let Some(key) = key.filter(|_| {
                Button::new("Another defence", "Go back to the key move").clicked(again)
            }) {
                self.try_against(key);
            }
            if Button::new("Done", "Back to the problem").clicked(done) {
                (self.board, self.reply) = (None, None);
            }
        });
    }
}
