//! A test suite: positions in EPD, each with the moves to find (`bm`), those to avoid (`am`), or a mate to force (`dm`).

use std::path::Path;

use crate::ai::search::{Limits, Report, Score, solver};
use crate::ai::stop_flag::StopFlag;
use crate::ai::threads;
use crate::chess::{Epd, Game, Move, Position, legal_moves, notation, rules};
use crate::language;
use crate::players::PlayerSpec;
use crate::text::decode::{self, Utf8};
use crate::text::{unpack, words};

const MOST_CASES: usize = 200_000;
/// A move that keeps a mate this short is proved to. For a longer one, the player's own score is believed.
const LONGEST_PROVED: u8 = 4;

#[derive(Clone, Debug)]
pub struct Case {
    /// Its `id`, or else the number of its line.
    pub id: String,
    pub position: Position,
    pub best: Vec<Move>,
    pub avoid: Vec<Move>,
    pub mate: Option<u8>,
}

#[derive(Clone, Debug)]
pub struct Answer {
    /// The player's search, or why it gave no move.
    pub report: Result<Report, String>,
    pub is_right: bool,
}

pub fn read(path: &Path) -> Result<Vec<Case>, String> {
    let cases = || {
        let source = unpack::open(path, unpack::GAMES).map_err(|error| error.to_string())?;
        let mut cases = Vec::new();
        for line in decode::entry_lines(Utf8::new(source)) {
            let (number, line) = line.map_err(|error| error.to_string())?;
            if cases.len() == MOST_CASES {
                return Err(tr!(watch_too_many_positions, most = MOST_CASES));
            }
            cases.push(
                Case::parse(number, &line).map_err(|cause| tr!(watch_at_line, number, cause))?,
            );
        }
        if cases.is_empty() {
            return Err(tr!(watch_no_position).into());
        }
        Ok(cases)
    };
    cases().map_err(|cause: String| tr!(watch_bad_suite, path = words::quoted(path), cause))
}

/// Asks the player about every case on all cores, and tells each answer with its case's index. Each case has a new
/// player with the same seed, so that none depends on another.
pub fn run(
    player: &PlayerSpec,
    cases: &[Case],
    stop: &StopFlag,
    tell: impl Fn(usize, &Answer) + Sync,
) -> Vec<Answer> {
    let answers = threads::on_all_cores(0..cases.len() as u64, stop, |index| {
        let answer = cases[index as usize].ask(&seeded(player), stop);
        if stop.is_raised() {
            return None;
        }
        tell(index as usize, &answer);
        Some(answer)
    });
    answers.into_iter().map_while(|answer| answer).collect()
}

/// The player as a suite runs it.
pub fn seeded(player: &PlayerSpec) -> PlayerSpec {
    player.seeded(1)
}

impl Case {
    fn parse(number: usize, line: &str) -> Result<Self, String> {
        let epd = Epd(line);
        let position = epd
            .position()
            .map_err(|error| tr!(watch_bad_position, cause = error.to_string()))?;
        if legal_moves(position.board()).is_empty() {
            return Err(tr!(watch_no_legal_move).into());
        }
        let moves = |opcode| {
            let read = |text| {
                notation::parse(position.board(), text)
                    .map_err(|error| error.about(text).to_string())
            };
            epd.operands(opcode)
                .unwrap_or_default()
                .into_iter()
                .map(read)
                .collect::<Result<Vec<_>, _>>()
        };
        let length = |text: &str| {
            let moves = text.parse().ok().filter(|&moves| moves > 0);
            moves.ok_or_else(|| {
                let text = format!("{:?}", words::shortened(text, 20));
                tr!(watch_bad_mate_length, text)
            })
        };
        let case = Self {
            id: epd
                .text("id")
                .map_or_else(|| number.to_string(), String::from),
            best: moves("bm")?,
            avoid: moves("am")?,
            mate: epd.text("dm").map(length).transpose()?,
            position,
        };
        if case.best.is_empty() && case.avoid.is_empty() && case.mate.is_none() {
            return Err(tr!(watch_asks_nothing).into());
        }
        Ok(case)
    }

    fn ask(&self, player: &PlayerSpec, stop: &StopFlag) -> Answer {
        let limits = Limits {
            stop: stop.clone(),
            ..Limits::default()
        };
        let report = player
            .build()
            .choose(&Game::new(self.position.clone()), &limits, &mut |_| ());
        Answer {
            is_right: report
                .as_ref()
                .is_ok_and(|report| self.accepts(report, stop)),
            report: report.map_err(|error| error.to_string()),
        }
    }

    fn accepts(&self, report: &Report, stop: &StopFlag) -> bool {
        let takes_any = self.best.is_empty() && self.mate.is_none();
        !self.avoid.contains(&report.best)
            && (takes_any
                || self.best.contains(&report.best)
                || self
                    .mate
                    .is_some_and(|moves| self.mates_within(moves, report, stop)))
    }

    fn mates_within(&self, moves: u8, report: &Report, stop: &StopFlag) -> bool {
        if moves > LONGEST_PROVED {
            return matches!(report.score, Some(Score::Mate(own @ 1..)) if own <= moves.into());
        }
        let mut next = self.position.board().clone();
        next.play_unchecked(report.best);
        let replies = legal_moves(&next);
        if replies.is_empty() {
            return rules::in_check(&next);
        }
        let loses = |&reply: &Move| {
            let mut board = next.clone();
            board.play_unchecked(reply);
            solver::solve(&board, moves - 1, stop, None, &mut |_| ())
                .mate
                .is_some()
        };
        moves > 1 && replies.iter().all(loses)
    }

    /// What it asks for, such as "Qg6", "not Qxb2" or "mate in 2".
    pub fn wanted(&self) -> String {
        let names = |moves: &[Move]| {
            moves
                .iter()
                .map(|&mv| language::moves::shown(&notation::san(self.position.board(), mv)))
                .reduce(|first, second| tr!(watch_wanted_either, first, second))
                .unwrap_or_default()
        };
        match self.mate {
            _ if !self.best.is_empty() => names(&self.best),
            Some(moves) => tr!(watch_wanted_mate, moves),
            None => tr!(watch_wanted_not, moves = names(&self.avoid)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_is_right_if_it_is_wanted_and_not_warned_against() {
        let board = "6k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - -";
        for (operations, mv, is_right) in [
            ("bm Re8 h3;", "h2h3", true),
            ("bm Re8;", "h2h3", false),
            ("am h3;", "h2h3", false),
            ("am h3;", "g2g3", true),
            ("dm 1;", "e2e8", true),
            ("dm 3;", "h2h3", false),
        ] {
            let case = Case::parse(1, &format!("{board} {operations}")).unwrap();
            let report = Report::unscored(mv.parse().unwrap());
            assert_eq!(
                case.accepts(&report, &StopFlag::default()),
                is_right,
                "{operations} {mv}"
            );
        }
        let case = Case::parse(1, "3r2k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - - dm 2").unwrap();
        assert!(case.accepts(
            &Report::unscored("e2e8".parse().unwrap()),
            &StopFlag::default()
        ));
    }

    #[test]
    fn a_line_that_asks_nothing_or_the_impossible_is_refused() {
        for (operations, cause) in [
            ("id \"a\";", "no bm"),
            ("bm Qh5;", "Qh5"),
            ("dm x;", "dm must be"),
        ] {
            let error =
                Case::parse(1, &format!("4k3/8/8/8/8/8/4P3/4K3 w - - {operations}")).unwrap_err();
            assert!(error.contains(cause), "{error}");
        }
    }
}
