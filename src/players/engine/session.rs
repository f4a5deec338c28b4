//! A conversation with one engine, and how long each answer may take.

use std::path::Path;
use std::time::Duration;

use super::process::Process;
use super::protocol::{self, EngineOption, OptionKind};
use super::{EngineError, EngineSpec};
use crate::ai::search::{Limits, Report};
use crate::ai::stop_flag::StopFlag;
use crate::ai::stopwatch::Stopwatch;
use crate::chess::{Color, Game, legal_moves, notation};
use crate::text::words;

const CHESS960_OPTION: &str = "UCI_Chess960";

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
const LONGEST_STRAY_LINE: usize = 200;
const TIME_BETWEEN_CHECKS: Duration = Duration::from_millis(5);
const TIME_BETWEEN_REPORTS: Duration = Duration::from_millis(100);

/// The name and options that an engine reports.
#[derive(Clone, Debug, Default)]
pub struct Identity {
    pub name: Option<String>,
    pub options: Vec<EngineOption>,
}

/// Starts an engine only to read its name and options.
pub fn identify(spec: &EngineSpec, stop: &StopFlag) -> Result<Identity, EngineError> {
    let mut session = Session::start(spec)?;
    session.greet(stop).map_err(|error| session.explain(error))
}

/// Returns the limits to send, and the time after which the engine is told to stop.
///
/// Many engines let any other limit override the clock. So `movetime` is sent only while the clock can afford
/// it, and a search with another limit is stopped at its share of the clock.
fn within_clock(limits: &Limits, mover: Color) -> (Limits, Option<Duration>) {
    let mut sent = limits.clone();
    let share = limits.share_of_clock(mover);
    let withheld = sent
        .move_time
        .take_if(|time| share.is_some_and(|share| *time > share));
    let overrun = |time: Duration| time.saturating_add(OVERRUN);
    let stop_times = [
        withheld,
        if sent.depth.is_some() || sent.nodes.is_some() {
            share
        } else {
            None
        },
        sent.move_time.map(overrun),
        limits
            .clocks
            .map(|clocks| overrun(clocks.remaining[mover as usize])),
    ];
    (sent, stop_times.into_iter().flatten().min())
}

/// A path is given from the user's folder, but the engine runs in its own.
fn from_any_folder(text: &str) -> String {
    match std::path::absolute(text) {
        Ok(path) if Path::new(text).is_relative() && path.exists() => path.to_string_lossy().into(),
        _ => text.into(),
    }
}

fn as_sent(option: &EngineOption, value: &str) -> String {
    match option.kind {
        OptionKind::Text => from_any_folder(value),
        _ => value.into(),
    }
}

pub struct Session {
    process: Process,
    /// The numbers of lines and bytes received since the last request.
    heard: (usize, usize),
    knows_chess960: bool,
    time_to_load: Duration,
    /// The last line of the answer so far, if it was not in the protocol's words.
    stray_line: Option<String>,
}

impl Session {
    /// Adds the engine's own account to an error that ends it.
    fn explain(&mut self, error: EngineError) -> EngineError {
        match self.process.last_words().or(self.stray_line.take()) {
            Some(words) => EngineError::WithLastWords(error.into(), words),
            None => error,
        }
    }

    fn start(spec: &EngineSpec) -> Result<Self, EngineError> {
        // A bare word, such as `uci`, is not taken for a folder that happens to have that name.
        let as_given = |argument: String| {
            if argument.contains(['.', '/', '\\']) {
                from_any_folder(&argument)
            } else {
                argument
            }
        };
        let arguments = spec
            .argument_list()
            .ok_or_else(|| EngineError::UnclosedQuote(spec.command.clone()))?;
        let arguments: Vec<String> = arguments.into_iter().map(as_given).collect();
        Ok(Self {
            process: Process::start(&spec.command, &arguments, &spec.listener)?,
            time_to_load: spec.time_to_load(),
            stray_line: None,
            heard: (0, 0),
            knows_chess960: false,
        })
    }

    /// Starts an engine, sets its options, and waits until it is ready for a new game.
    pub fn open(spec: &EngineSpec, stop: &StopFlag) -> Result<Self, EngineError> {
        let mut session = Self::start(spec)?;
        match session.set_up(spec, stop) {
            Ok(()) => Ok(session),
            Err(error) => Err(session.explain(error)),
        }
    }

    fn set_up(&mut self, spec: &EngineSpec, stop: &StopFlag) -> Result<(), EngineError> {
        let offered = self.greet(stop)?.options;
        self.knows_chess960 = offered.iter().any(|option| option.name == CHESS960_OPTION);
        let set = |name: &str, value: &str| {
            self.process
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
            let option = option.ok_or_else(|| EngineError::UnknownOption(name.clone()))?;
            set(&option.name, &as_sent(option, value));
        }
        self.process.send("ucinewgame");
        self.ask("isready", "readyok", stop, |_| ())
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
        let started = Stopwatch::start();
        while started.elapsed() < self.time_to_load {
            match self.listen()? {
                _ if stop.is_raised() => return Err(EngineError::Interrupted),
                Some(line) if line == answer => return Ok(()),
                Some(line) => on_line(&line),
                None => {}
            }
        }
        Err(EngineError::NotLoaded(
            question,
            self.time_to_load.as_secs(),
        ))
    }

    fn listen(&mut self) -> Result<Option<String>, EngineError> {
        let line = self.process.receive(TIME_BETWEEN_CHECKS)?;
        if let Some(line) = &line {
            self.heard = (self.heard.0 + 1, self.heard.1 + line.len());
            if let Some(word) = line.split_whitespace().next() {
                let is_stray =
                    !protocol::ENGINE_WORDS.contains(&word) || line.starts_with("info string");
                self.stray_line =
                    is_stray.then(|| words::shortened(line, LONGEST_STRAY_LINE).into());
            }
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
        self.try_search(game, limits, on_progress)
            .map_err(|error| self.explain(error))
    }

    fn try_search(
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
        let (sent, stop_time) = within_clock(limits, game.mover());
        self.process.send(&protocol::go(game.position(), &sent));
        self.heard = (0, 0);
        let on_clock = limits.clocks.unwrap_or_default().remaining[game.mover() as usize];
        let started = Stopwatch::start();
        let mut last_line = Duration::ZERO;
        let mut last_report = Duration::ZERO;
        let mut stopped_at = None;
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
            let has_used_nodes = limits.nodes.is_some_and(|nodes| report.nodes >= nodes);
            let overdue = match stop_time {
                Some(stop_time) => now > stop_time,
                None => now > LONGEST_SEARCH || now > last_line + LONGEST_SILENCE,
            };
            match stopped_at {
                // An engine that is slow to stop has not hung while it has time on its clock.
                Some(then)
                    if now > then + TIME_TO_STOP && (limits.stop.is_raised() || now > on_clock) =>
                {
                    return Err(EngineError::Hung);
                }
                None if overdue || has_used_nodes || limits.stop.is_raised() => {
                    self.process.send("stop");
                    stopped_at = Some(now);
                }
                _ => {}
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::Clocks;

    #[test]
    fn a_limit_is_kept_inside_the_clock() {
        let plan = |control: &str, limits: Limits| {
            let clocks = Some(Clocks::new(control.parse().unwrap()));
            let (sent, stop_time) = within_clock(&Limits { clocks, ..limits }, Color::White);
            [sent.move_time, stop_time].map(|time| time.map(|time| time.as_millis()))
        };
        let half_a_second = || Limits {
            move_time: Some(Duration::from_millis(500)),
            ..Limits::default()
        };
        assert_eq!(plan("2+0.02", half_a_second()), [None, Some(500)]);
        assert_eq!(plan("60", half_a_second()), [Some(500), Some(1000)]);
        assert_eq!(
            plan(
                "2.52",
                Limits {
                    depth: Some(30),
                    ..Limits::default()
                }
            ),
            [None, Some(100)]
        );
    }
}
