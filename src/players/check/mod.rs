//! Checking a player against another that is known to be right, position by position.

mod slip;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use slip::Finding;

use super::{Player, PlayerSpec};
use crate::ai::search::{Limits, Report};
use crate::ai::stop_flag::StopFlag;
use crate::ai::threads;
use crate::chess::{Game, Move, Position, notation};
use crate::language::moves;
use crate::text::words;

/// A player that fails after this long is asked no more, since it may never stop in any position.
const SLOW_FAILURE: Duration = Duration::from_secs(2);
const SEED: u64 = 1;

pub static POSITIONS: LazyLock<Vec<Game>> = LazyLock::new(|| {
    let lines = include_str!("../../../assets/check-positions.txt").lines();
    let fens = lines.filter(|line| !line.starts_with('#'));
    fens.map(|fen| {
        Game::new(
            fen.parse::<Position>()
                .expect("the built-in positions are valid"),
        )
    })
    .collect()
});

/// The player that is known to be right, with its answer in each position.
pub struct Reference {
    player: PlayerSpec,
    reports: Vec<Report>,
    /// Whether a right score must come with one of the best moves.
    pub judges_moves: bool,
}

pub struct Checked {
    pub agree: usize,
    /// The positions in which it gives the right score, and then plays a move that does not earn it.
    pub wrong_moves: usize,
    pub nodes: u64,
    pub reference_nodes: u64,
    pub first_disagreement: Option<Disagreement>,
    pub first_wrong_move: Option<Disagreement>,
}

pub struct Disagreement {
    pub game: Game,
    /// The player's search, or why it gave no move.
    pub own: Result<Report, String>,
    pub reference: Report,
    pub finding: Option<Finding>,
}

/// The player as a check runs it.
pub fn seeded(player: &PlayerSpec) -> PlayerSpec {
    player.seeded(SEED)
}

fn ask(player: &mut dyn Player, game: &Game, limits: &Limits) -> Result<Report, String> {
    player
        .prepare(&limits.stop)
        .and_then(|()| player.choose(game, limits, &mut |_| ()))
        .map_err(|error| error.to_string())
}

/// Asks about the positions in turn, until a slow failure. One of our own players starts afresh in each, on all cores.
fn ask_all(player: &PlayerSpec, limits: &Limits) -> Vec<Result<Report, String>> {
    let last = AtomicUsize::new(usize::MAX);
    let ask_one = |player: &mut dyn Player, index: usize| {
        if index > last.load(Ordering::Relaxed) {
            return None;
        }
        let started = Instant::now();
        let answer = ask(player, &POSITIONS[index], limits);
        if answer.is_err() && started.elapsed() > SLOW_FAILURE {
            last.fetch_min(index, Ordering::Relaxed);
        }
        Some(answer)
    };
    let answers: Vec<_> = match player {
        PlayerSpec::Engine(_) => {
            let mut engine = player.build();
            (0..POSITIONS.len())
                .map(|index| ask_one(&mut *engine, index))
                .collect()
        }
        PlayerSpec::BuiltIn(_) => {
            threads::on_all_cores(0..POSITIONS.len() as u64, &limits.stop, |index| {
                ask_one(&mut *player.build(), index as usize)
            })
        }
    };
    answers
        .into_iter()
        .take(last.into_inner().saturating_add(1))
        .flatten()
        .collect()
}

fn until(stop: &StopFlag) -> Limits {
    Limits {
        stop: stop.clone(),
        ..Limits::default()
    }
}

impl Reference {
    pub fn new(player: &PlayerSpec, stop: &StopFlag) -> Result<Self, String> {
        let player = seeded(player);
        let reports: Vec<Report> = ask_all(&player, &until(stop))
            .into_iter()
            .collect::<Result<_, _>>()
            .map_err(|cause: String| {
                tr!(
                    players_check_failed,
                    name = words::player(&player.name()),
                    cause
                )
            })?;
        if stop.is_raised() {
            return Err(tr!(players_check_stopped).into());
        }
        if reports.iter().any(|report| report.score.is_none()) {
            return Err(tr!(
                players_check_no_score,
                name = words::player(&player.name())
            ));
        }
        Ok(Self {
            player,
            reports,
            judges_moves: false,
        })
    }

    /// How far it looks ahead, if it is one of the searches that have a fixed depth.
    fn depth(&self) -> Option<u8> {
        let own = self.player.built_in()?;
        match own.algorithm.about().name {
            "greedy" => Some(1),
            _ => own.option("depth")?.parse().ok(),
        }
    }

    /// Returns `None` if it is stopped.
    pub fn check(&self, player: &PlayerSpec, stop: &StopFlag) -> Option<Checked> {
        let player = seeded(player);
        let has_no_limit = matches!(&player, PlayerSpec::Engine(engine) if engine.effort.is_none());
        let limits = Limits {
            depth: if has_no_limit { self.depth() } else { None },
            ..until(stop)
        };
        let answers = ask_all(&player, &limits);
        let mut wrong_moves = Vec::new();
        let mut agrees = |index: usize, own: &Report| {
            if own.score.is_some() && own.score != self.reports[index].score {
                return false;
            }
            let is_best = self.is_one_of_the_best(index, own.best, stop);
            wrong_moves.extend((own.score.is_some() && !is_best).then_some(index));
            is_best || (own.score.is_some() && !self.judges_moves)
        };
        let agreements: Vec<bool> = answers
            .iter()
            .enumerate()
            .map(|(index, answer)| answer.as_ref().is_ok_and(|own| agrees(index, own)))
            .collect();
        let at = |index: usize| Disagreement {
            game: POSITIONS[index].clone(),
            own: answers[index].clone(),
            reference: self.reports[index].clone(),
            finding: slip::find(self, &player, &answers, index, stop),
        };
        let first_disagreement = agreements.iter().position(|agrees| !agrees).map(at);
        (!stop.is_raised()).then(|| Checked {
            agree: agreements.iter().filter(|&&agrees| agrees).count(),
            wrong_moves: wrong_moves.len(),
            first_wrong_move: wrong_moves.first().copied().map(at),
            nodes: answers.iter().flatten().map(|report| report.nodes).sum(),
            reference_nodes: self.reports.iter().map(|report| report.nodes).sum(),
            first_disagreement,
        })
    }

    fn is_one_of_the_best(&self, index: usize, mv: Move, stop: &StopFlag) -> bool {
        let right = &self.reports[index];
        let limits = Limits {
            only_moves: vec![mv],
            ..until(stop)
        };
        mv == right.best
            || ask(&mut *self.player.build(), &POSITIONS[index], &limits).is_ok_and(|alone| {
                alone.best == mv
                    && alone.score.map(|score| score.rank())
                        >= right.score.map(|score| score.rank())
            })
    }
}

impl Disagreement {
    /// What each of the two answered, with scores from the view of the side to move.
    pub fn answers(&self) -> String {
        let side = self.game.mover();
        let answer = |report: &Report| {
            let mv = moves::shown(&notation::san(self.game.board(), report.best));
            report.score.map_or(mv.clone(), |score| {
                format!("{mv} ({})", words::typeset(&score.to_string()))
            })
        };
        let right = answer(&self.reference);
        match &self.own {
            Err(cause) => words::sentence(cause),
            Ok(own) if own.best == self.reference.best => {
                tr!(players_check_wrong_score, side, own = answer(own), right)
            }
            Ok(own) if own.score == self.reference.score => {
                let played = notation::san(self.game.board(), own.best);
                tr!(players_check_wrong_move, side, played, right)
            }
            Ok(own) => tr!(players_check_wrong_answer, side, own = answer(own), right),
        }
    }

    /// The moves to the first node at which the two searches differ, if the player's tree shows it.
    pub fn line(&self) -> &[Move] {
        self.finding.as_ref().map_or(&[], |finding| &finding.line)
    }

    /// Names the slip, and says where it shows.
    pub fn diagnosis(&self) -> Option<String> {
        let Finding {
            slip,
            line,
            judgements,
        } = self.finding.as_ref()?;
        let place = (!line.is_empty()).then(|| {
            tr!(
                players_check_first_difference,
                line = self.game.position().numbered_line(line)
            )
        });
        let figures = judgements.map(|[own, right]| tr!(players_check_judgements, own, right));
        Some(
            Vec::from_iter(
                [place, Some(slip.advice().into()), figures]
                    .into_iter()
                    .flatten(),
            )
            .join(" "),
        )
    }
}
