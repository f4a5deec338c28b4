//! Assessing a whole game: a glance at every position, and a full search on both sides of each move that may matter.
//!
//! Every search starts from nothing, and no full search is ever called off. So the result depends on the moves alone,
//! and is the same whether the game is taken whole or as it is played.

use std::collections::BTreeSet;

use super::assessment::People;
use super::captures::{self, A_PIECE};
use super::{Assessment, verdict};
use crate::ai::stop_flag::StopFlag;
use crate::ai::threads;
use crate::chess::{Color, Game, NULL_MOVE};

/// A move may matter if the winning chances differ by this many points across it. That is less than any fault loses.
const SWING: f64 = 3.5;
/// A whole game is taken this many positions at a time, so that its first moves can be shown early.
const STRETCH: usize = 16;

#[derive(Clone)]
struct Looks {
    glance: Assessment,
    full: Option<Assessment>,
}

impl Looks {
    fn both(&self) -> impl Iterator<Item = &Assessment> {
        std::iter::once(&self.glance).chain(&self.full)
    }
}

/// What is known of a game's first positions.
#[derive(Clone, Default)]
pub struct Assessor(Vec<Looks>);

impl Assessor {
    /// How many positions it has assessed.
    pub fn positions(&self) -> usize {
        self.0.len()
    }

    pub fn assessment(&self, ply: usize) -> &Assessment {
        let Looks { glance, full } = &self.0[ply];
        full.as_ref().unwrap_or(glance)
    }

    /// Assesses up to `most` more positions, on all cores. Those that have an assessment in `known` are not searched.
    /// Returns the plies whose assessment is new or has changed, or `None` if it was stopped.
    pub fn advance(
        &mut self,
        game: &Game,
        known: &[Option<Assessment>],
        most: usize,
        stop: &StopFlag,
    ) -> Option<BTreeSet<usize>> {
        let new = self.positions()..(self.positions() + most).min(game.len() + 1);
        let settled = |ply: usize| match known.get(ply) {
            _ if ply == game.len() && game.outcome().is_some() => Some(Assessment::of_ended(game)),
            known => known.cloned().flatten(),
        };
        let look = |ply| {
            let full = settled(ply);
            let glance = full
                .clone()
                .unwrap_or_else(|| Assessment::at_a_glance(&game.up_to(ply), stop));
            Looks { glance, full }
        };
        let mut changed: BTreeSet<usize> = new.collect();
        self.0.extend(for_each(&changed, stop, look)?);

        let mut latest = changed.clone();
        while !latest.is_empty() {
            let moves: BTreeSet<usize> = latest
                .iter()
                .flat_map(|&ply| ply.saturating_sub(1)..=ply)
                .collect();
            latest = moves
                .into_iter()
                .filter(|&ply| self.needs_searching(game, ply))
                .flat_map(|ply| [ply, ply + 1])
                .filter(|&ply| self.0[ply].full.is_none())
                .collect();
            let found = for_each(&latest, stop, |ply| {
                Assessment::for_review(&game.up_to(ply), stop)
            })?;
            for (&ply, full) in latest.iter().zip(found) {
                self.0[ply].full = Some(full);
            }
            changed.extend(&latest);
        }
        Some(changed)
    }

    /// Whether the move at `ply` lacks a full search on either side, and may matter by any look that there has been.
    fn needs_searching(&self, game: &Game, ply: usize) -> bool {
        let Some([before, after]) = self.0.get(ply..ply + 2) else {
            return false;
        };
        (before.full.is_none() || after.full.is_none())
            && before.both().any(|before| {
                after
                    .both()
                    .any(|after| may_matter(game, ply, before, after))
            })
    }
}

fn may_matter(game: &Game, ply: usize, before: &Assessment, after: &Assessment) -> bool {
    let mv = game.moves()[ply];
    if mv == NULL_MOVE || before.line.is_empty() {
        return false;
    }
    let board = game.position_at(ply).board();
    let chances = before.chances(board);
    let swing = chances + after.chances(game.position_at(ply + 1).board()) - 100.0;
    let may_be_a_sacrifice =
        || (25.0..97.0).contains(&chances) && captures::gain(board, mv) <= -A_PIECE;
    let is_plain_fault = || {
        let played = [&[mv], &after.line[..]].concat();
        before.line[0] != mv && verdict::plain_fault(board, &played, before, after).is_some()
    };
    swing.abs() >= SWING || may_be_a_sacrifice() || is_plain_fault()
}

/// Does the work for each ply on all cores. Returns `None` if it was stopped.
fn for_each<T: Send>(
    plies: &BTreeSet<usize>,
    stop: &StopFlag,
    work: impl Fn(usize) -> T + Sync,
) -> Option<Vec<T>> {
    let plies = Vec::from_iter(plies);
    let results = threads::on_all_cores(0..plies.len() as u64, stop, |index| {
        work(*plies[index as usize])
    });
    (!stop.is_raised()).then_some(results)
}

/// Assesses every position, with what people of White's and Black's `ratings` play there, and calls `tell` with each
/// ply and its assessment. A later move may show that a ply needs a fuller search, and it is then told again. The last
/// position is told last.
pub fn assess_game(
    game: &Game,
    known: &[Option<Assessment>],
    ratings: [u16; Color::NUM],
    stop: &StopFlag,
    mut tell: impl FnMut(usize, Assessment),
) -> Option<()> {
    let mut assessor = Assessor::default();
    while assessor.positions() <= game.len() {
        let changed = assessor.advance(game, known, STRETCH, stop)?;
        let with_people = |ply| {
            let mut assessment = assessor.assessment(ply).clone();
            if let Some(&best) = assessment.line.first()
                && ply < game.len()
            {
                let so_far = game.up_to(ply);
                assessment.people =
                    People::of(&so_far, best, ratings[so_far.mover() as usize], stop);
            }
            assessment
        };
        for (&ply, assessment) in changed.iter().zip(for_each(&changed, stop, with_people)?) {
            tell(ply, assessment);
        }
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::samples;

    #[test]
    fn a_game_is_assessed_alike_whole_and_move_by_move_and_only_its_blunder_in_full() {
        let game = samples::game(samples::START, "e4 e5 Nf3 Nc6 Bc4 Qg5 Nxg5 Nf6");
        let [whole, by_moves] = [100, 1].map(|most| {
            let mut assessor = Assessor::default();
            while assessor.positions() <= game.len() {
                assessor
                    .advance(&game, &[], most, &StopFlag::default())
                    .unwrap();
            }
            assessor
        });
        for ply in 0..=game.len() {
            assert_eq!(whole.assessment(ply), by_moves.assessment(ply));
        }
        assert_eq!(
            [0, 5, 6].map(|ply| whole.0[ply].full.is_some()),
            [false, true, true]
        );
    }
}
