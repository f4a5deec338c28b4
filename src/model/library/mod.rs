//! Opening games: a file or pasted text, as a list that can be filtered.

mod catalogue;

pub use catalogue::Source;

use crate::chess::Position;
use crate::chess::pgn::{Fault, Header, PgnError, Record};
use crate::jobs::{Job, Waker};
use crate::text::words;
use catalogue::CatalogueMessage;

/// What the user has opened.
pub enum Opened {
    Game(Record),
    Position(Position),
}

pub struct Library {
    pub is_showing: bool,
    /// Whether a source of just one game opens it at once, with no list.
    opens_lone_game: bool,
    scanning: Option<Job<CatalogueMessage>>,
    progress: f32,
    source: Source,
    pub entries: Vec<Header>,
    pub filter: String,
    /// The indices of the entries that match the filter.
    pub matches: Vec<usize>,
    pub chosen: Option<usize>,
    loading: Option<Job<Result<Record, PgnError>>>,
    /// The error message, with the readable part of the game if that is worth opening.
    pub problem: Option<(String, Option<Record>)>,
    opened: Option<Opened>,
}

impl Library {
    /// Starts listing a source's games. The list is shown at once, unless `opens_lone_game` is set.
    pub fn open(source: Source, opens_lone_game: bool, waker: &Waker) -> Self {
        Self {
            source: source.clone(),
            is_showing: !opens_lone_game,
            opens_lone_game,
            scanning: Some(Job::spawn("list", waker.clone(), move |outbox| {
                catalogue::scan(&source, outbox)
            })),
            progress: 0.0,
            entries: Vec::new(),
            filter: String::new(),
            matches: Vec::new(),
            chosen: None,
            loading: None,
            problem: None,
            opened: None,
        }
    }

    pub fn title(&self) -> String {
        match &self.source {
            Source::File(path) => path
                .file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .into_owned(),
            Source::Pasted(_) => tr!(games_library_pasted).into(),
        }
    }

    /// The share of the source that has been listed, while the listing is going on.
    pub fn progress(&self) -> Option<f32> {
        self.scanning.as_ref().map(|_| self.progress)
    }

    /// Opens the part of a faulty game that could be read.
    pub fn open_readable_part(&mut self) {
        self.opened = self
            .problem
            .as_mut()
            .and_then(|(_, so_far)| so_far.take())
            .map(Opened::Game);
    }

    /// Applies the filter to the entries from `first` on.
    pub fn apply_filter(&mut self, first: usize) {
        let filter = self.filter.to_lowercase();
        let words: Vec<&str> = filter.split_whitespace().collect();
        self.matches.retain(|&index| index < first);
        self.matches.extend(
            (first..self.entries.len())
                .filter(|&index| words.is_empty() || self.entries[index].mentions(&words)),
        );
    }

    pub fn load(&mut self, index: usize, waker: &Waker) {
        let source = self.source.clone();
        let bookmark = self.entries[index].bookmark;
        self.chosen = Some(index);
        self.problem = None;
        self.loading = Some(Job::spawn("game", waker.clone(), move |outbox| {
            outbox.send(source.game_at(bookmark))
        }));
    }

    fn report_problem(&mut self, cause: impl ToString, so_far: Option<Record>) {
        self.problem = Some((words::sentence(&cause.to_string()), so_far));
        self.is_showing = true;
    }

    /// Handles the jobs' messages. Returns the game or position to put on the board, if one is ready.
    pub fn poll(&mut self, waker: &Waker) -> Option<Opened> {
        for message in self
            .scanning
            .iter()
            .flat_map(Job::messages)
            .collect::<Vec<_>>()
        {
            match message.unwrap_or_else(|crash| CatalogueMessage::Problem(crash.to_string())) {
                CatalogueMessage::Games(entries, progress) => {
                    let first = self.entries.len();
                    self.entries.extend(entries);
                    self.apply_filter(first);
                    self.progress = progress;
                    self.is_showing |= first <= 1 && self.entries.len() > 1;
                }
                CatalogueMessage::Position(position) => {
                    self.opened = Some(Opened::Position(position));
                    self.opens_lone_game = false;
                }
                CatalogueMessage::Problem(problem) => self.report_problem(problem, None),
                CatalogueMessage::Done => {
                    self.scanning = None;
                    match self.entries.len() {
                        0 if self.opens_lone_game && self.problem.is_none() => {
                            self.report_problem(PgnError::NoGame, None)
                        }
                        1 if self.opens_lone_game => self.load(0, waker),
                        _ => {}
                    }
                }
            }
        }
        match self.loading.as_ref().and_then(|job| job.messages().next()) {
            Some(Ok(Ok(record))) => self.opened = Some(Opened::Game(record)),
            Some(Ok(Err(error))) => {
                let cause = error.to_string();
                let so_far = match error {
                    PgnError::InGame {
                        mut so_far, fault, ..
                    } if !matches!(fault, Fault::Variant(_))
                        && !so_far.tree.main_line().is_empty() =>
                    {
                        so_far.set_outcome(None);
                        Some(*so_far)
                    }
                    _ => None,
                };
                self.report_problem(cause, so_far);
            }
            Some(Err(crash)) => self.report_problem(crash, None),
            None => {}
        }
        self.is_showing &= self.opened.is_none();
        self.opened.take()
    }
}
