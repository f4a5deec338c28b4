//! A conversation with one engine, and how long each answer may take.

use std::time::{Duration, Instant};

use super::process::Process;
use super::protocol::{self, EngineOption};
use super::{EngineError, EngineSpec};
use crate::ai::search::{Limits, Report};
use crate::ai::stop_flag::StopFlag;
use crate::chess::{Game, legal_moves, notation};

const CHESS960_OPTION: &str = "UCI_Chess960";
const TIME_TO_START: Duration = Duration::from_secs(10);
/// How far an engine may overrun its time for the move before it is told to stop.
const OVERRUN: Duration = Duration::from_millis(500);
/// With no time limit, an engine is told to stop after `LONGEST_SILENCE` without output, or after
/// `LONGEST_SEARCH` in all.
const LONGEST_SILENCE: Duration = Duration::from_secs(15);
const LONGEST_SEARCH: Duration = Duration::from_secs(600);
const TIME_TO_STOP: Duration = Duration::from_secs(2);
/// The most output allowed for one answer. Stockfish writes about 100 kB in a minute's search.
const MAX_LINES: usize = 200_000;
const MAX_BYTES: usize = 32 << 20;
const TIME_BETWEEN_CHECKS: Duration = Duration::from_millis(5);
const TIME_BETWEEN_REPORTS: Duration = Duration::from_millis(100);

/// The name and options that an engine reports.
#[derive(Clone, Debug, Default)]
pub struct Identity {
    pub name: Option<String>,
    pub options: Vec<EngineOption>,
}

/// Starts an engine only to read its name and options.
pub fn identify(command: &str, stop: &StopFlag) -> Result<Identity, EngineError> {
    Session::start(command)?.greet(stop)
}

pub struct Session {
    process: Process,
    /// The numbers of lines and bytes received since the last request.
    heard: (usize, usize),
    knows_chess960: bool,
}

impl Session {
    fn start(command: &str) -> Result<Self, EngineError> {
        Ok(Self {
            process: Process::start(command)?,
            heard: (0, 0),
            knows_chess960: false,
        })
    }

    /// Starts an engine, sets its options, and waits until it is ready for a new game.
    pub fn open(spec: &EngineSpec, stop: &StopFlag) -> Result<Self, EngineError> {
        let mut session = Self::start(&spec.command)?;
        let offered = session.greet(stop)?.options;
        session.knows_chess960 = offered.iter().any(|option| option.name == CHESS960_OPTION);
        let set = |name: &str, value: &str| {
            session
                .process
                .send(&format!("setoption name {name} value {value}"))
        };
        for option in offered.iter().filter(|option| {
            option.usual() != option.default && spec.option(&option.name).is_none()
        }) {
            set(&option.name, option.usual());
        }
        for (name, value) in &spec.options {
            let option = offered
                .iter()
                .find(|option| option.name.eq_ignore_ascii_case(name));
            set(
                &option
                    .ok_or_else(|| EngineError::UnknownOption(name.clone()))?
                    .name,
                value,
            );
        }
        session.process.send("ucinewgame");
        session.ask("isready", "readyok", stop, |_| ())?;
        Ok(session)
    }

    fn greet(&mut self, stop: &StopFlag) -> Result<Identity, EngineError> {
        let mut identity = Identity::default();
        self.ask("uci", "uciok", stop, |line| {
            match line.strip_prefix("id name ") {
                Some(name) => identity.name = Some(name.trim().replace(char::is_control, " ")),
                None => identity.options.extend(EngineOption::parse(line)),
            }
        })?;
        Ok(identity)
    }

    fn ask(
        &mut self,
        question: &'static str,
        answer: &str,
        stop: &StopFlag,
        mut on_line: impl FnMut(&str),
    ) -> Result<(), EngineError> {
        self.process.send(question);
        self.heard = (0, 0);
        let started = Instant::now();
        while started.elapsed() < TIME_TO_START {
            match self.listen()? {
                _ if stop.is_raised() => return Err(EngineError::Interrupted),
                Some(line) if line == answer => return Ok(()),
                Some(line) => on_line(&line),
                None => {}
            }
        }
        Err(EngineError::Hung(question))
    }

    fn listen(&mut self) -> Result<Option<String>, EngineError> {
        let line = self.process.receive(TIME_BETWEEN_CHECKS)?;
        if let Some(line) = &line {
            self.heard = (self.heard.0 + 1, self.heard.1 + line.len());
        }
        if self.heard.0 > MAX_LINES || self.heard.1 > MAX_BYTES {
            Err(EngineError::Flooded)
        } else {
            Ok(line)
        }
    }

    pub fn search(
        &mut self,
        game: &Game,
        limits: &Limits,
        on_progress: &mut dyn FnMut(&Report),
    ) -> Result<Report, EngineError> {
        let board = game.board();
        let mut report = Report::unscored(
            *legal_moves(board)
                .first()
                .ok_or(EngineError::IllegalMove(String::new()))?,
        );
        if game.start().is_chess960() {
            if !self.knows_chess960 {
                return Err(EngineError::UnknownOption(CHESS960_OPTION.into()));
            }
            self.process
                .send(&format!("setoption name {CHESS960_OPTION} value true"));
        }
        self.process.send(&protocol::position(game));
        self.process.send(&protocol::go(game.position(), limits));
        self.heard = (0, 0);
        let on_clock = limits
            .clocks
            .map(|clocks| clocks.remaining[game.mover() as usize]);
        let allowed = on_clock.into_iter().chain(limits.move_time).min();
        let started = Instant::now();
        let (mut last_line, mut last_report, mut stopped_at) =
            (Duration::ZERO, Duration::ZERO, None);
        loop {
            let line = self.listen()?;
            let now = started.elapsed();
            report.elapsed = now;
            last_line = if line.is_some() { now } else { last_line };
            match &line
                .iter()
                .flat_map(|line| line.split_whitespace())
                .collect::<Vec<_>>()[..]
            {
                ["bestmove", rest @ ..] => {
                    let text = rest.first().copied().unwrap_or_default();
                    let best = notation::parse(board, text)
                        .map_err(|_| EngineError::IllegalMove(text.chars().take(20).collect()))?;
                    let line = if report.best == best {
                        report.pv.clone()
                    } else {
                        vec![best]
                    };
                    return Ok(Report {
                        best,
                        pv: line,
                        ..report
                    });
                }
                ["info", rest @ ..] => protocol::read_info(rest, board, &mut report),
                _ => {}
            }
            if report.score.is_some()
                && last_line > last_report
                && now >= last_report + TIME_BETWEEN_REPORTS
            {
                last_report = now;
                on_progress(&report);
            }
            let overdue = match allowed {
                Some(allowed) => now > allowed.saturating_add(OVERRUN),
                None => now > LONGEST_SEARCH || now > last_line + LONGEST_SILENCE,
            };
            match stopped_at {
                Some(then) if now > then + TIME_TO_STOP => {
                    return Err(EngineError::Hung("go or stop"));
                }
                None if overdue || limits.stop.is_raised() => {
                    self.process.send("stop");
                    stopped_at = Some(now);
                }
                _ => {}
            }
        }
    }
}
