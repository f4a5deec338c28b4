//! A post-mortem in plain sentences.

use super::{Cause, PostMortem, Remedy, TurningPoint};
use crate::ai::search::Score;
use crate::chess::{Move, notation};
use crate::review::Reason;

/// No sentence holds more half-moves than this.
const LONGEST_LINE: usize = 3;

impl Cause {
    /// What a match's summary calls the losses of this kind.
    pub fn label(self) -> &'static str {
        self.words()[0]
    }

    pub fn about(self) -> &'static str {
        self.words()[1]
    }

    fn words(self) -> [&'static str; 2] {
        match self {
            Self::Depth => [
                "Needed more depth",
                "At the turning point a deeper search finds a sound move, and a better evaluator does not.",
            ],
            Self::Evaluator => [
                "Needed a better evaluator",
                "At the turning point the network finds a sound move, and a deeper search does not.",
            ],
            Self::Either => [
                "Depth or evaluator would do",
                "At the turning point a deeper search finds a sound move, and so does the network.",
            ],
            Self::Neither => [
                "Neither would have helped",
                "At the turning point neither a deeper search nor the network finds a sound move.",
            ],
            Self::Untried => [
                "One bad move",
                "It has no search that can be tried again in another way.",
            ],
            Self::Gradual => [
                "Outplayed little by little",
                "No single move cost it much. Many small slips added up.",
            ],
            Self::Opening => [
                "Given a lost opening",
                "The game was as good as lost before its first move.",
            ],
            Self::Time => [
                "Out of time",
                "Its clock ran out before the game was decided on the board.",
            ],
            Self::Forfeit => ["Forfeited", "The game was not decided on the board."],
            Self::Unknown => [
                "No record of its thinking",
                "The file has no record of its thinking, so it cannot be asked again.",
            ],
        }
    }
}

impl PostMortem {
    pub fn headline(&self) -> String {
        match (&self.turning_point, self.cause) {
            (Some(point), _) => format!("{} {}.", point.played(), point.reason().why()),
            (_, Cause::Gradual) => "It was outplayed little by little.".into(),
            (_, Cause::Opening) => "The opening that it was given was already lost.".into(),
            _ => self.outcome.explanation(),
        }
    }

    pub fn story(&self) -> String {
        self.turning_point
            .as_ref()
            .map_or(self.cause.about().into(), TurningPoint::story)
    }
}

impl TurningPoint {
    /// The move with its number.
    pub fn played(&self) -> String {
        self.game.position().numbered(self.thought.report.best)
    }

    /// What follows the game's move in a line that starts with it.
    fn replies(&self, line: &[Move]) -> Option<String> {
        let replies = line
            .get(1..line.len().min(1 + LONGEST_LINE))
            .filter(|replies| !replies.is_empty())?;
        Some(self.game.position().after(line[0])?.numbered_line(replies))
    }

    fn story(&self) -> String {
        let report = &self.thought.report;
        let position = self.game.position();
        let view = report
            .score
            .map(|score| match (score, score.lead(position.board())) {
                (Score::Mate(1..), _) => "about to mate".into(),
                (Score::Mate(_), _) => "about to be mated".into(),
                (_, -9..=9) => "level".into(),
                (_, lead) => format!(
                    "{:.1} pawns {}",
                    lead.abs() as f32 / 100.0,
                    if lead > 0 { "ahead" } else { "behind" }
                ),
            });
        let expected = match (self.replies(&report.pv), view) {
            (Some(line), Some(view)) => format!("It expected {line}, and to be {view}."),
            (None, Some(view)) => format!("It expected to be {view}."),
            (_, None) => "It moved without looking ahead.".into(),
        };
        let best = notation::san(
            position.board(),
            *self.verdict.best.first().unwrap_or(&report.best),
        );
        let missed = match (self.reason(), self.replies(self.lesson())) {
            (Reason::Allows(_) | Reason::Ignores(_), Some(line))
                if report
                    .pv
                    .starts_with(&self.lesson()[..self.lesson().len().min(1 + LONGEST_LINE)]) =>
            {
                format!("It saw {line}, but not how bad that is.")
            }
            (Reason::Allows(_) | Reason::Ignores(_), Some(line)) => format!("It missed {line}."),
            _ => format!("It missed that {best} was better."),
        };
        let is_beyond_horizon =
            self.reason().punishment().is_some() && self.more_depth.saves() == Some(true);
        let horizon = if is_beyond_horizon {
            " Missing a danger just out of sight is called the horizon effect."
        } else {
            ""
        };
        format!("{expected} {missed}{horizon}")
    }

    /// The caption of the board while the lesson is played on it.
    pub fn caption(&self) -> String {
        match self.reason() {
            reason if reason.is_shown_by_reply() => format!("What {} allows", self.played()),
            _ => format!("What it could have played instead of {}", self.played()),
        }
    }

    /// Each question with its answer, and whether that is yes.
    pub fn remedies(&self) -> [(&'static str, String, bool); 2] {
        let answer = |remedy: &Remedy, how: &dyn Fn(u8) -> String| match *remedy {
            Remedy::NotTried(reason) => reason.into(),
            Remedy::Tried { depth, mv, saves } => {
                let san = notation::san(self.game.board(), mv);
                let how = how(depth);
                match (saves, mv == self.thought.report.best) {
                    (true, _) => format!("Yes: {how} it plays {san}."),
                    (_, true) => format!("No: {how} it still plays {san}."),
                    _ => format!("No: {how} it tries {san}, and sees no cure."),
                }
            }
        };
        [
            (
                "Would more depth help?",
                answer(&self.more_depth, &|depth| format!("at depth {depth}")),
                self.more_depth.saves() == Some(true),
            ),
            (
                "A better evaluator?",
                answer(&self.better_evaluator, &|_| "with the network".into()),
                self.better_evaluator.saves() == Some(true),
            ),
        ]
    }
}
