//! The steps of Build an AI, which are in `assets/build-steps.toml`, and checking a script against one.

use std::collections::HashSet;
use std::path::Path;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::ai::eval::{EvalChoice, TableSet, Tables, TablesFile};
use crate::ai::search::Limits;
use crate::ai::stop_flag::StopFlag;
use crate::chess::{Color, Game, Piece, PlacedPiece, Square};
use crate::language::MessageKey;
use crate::language::Phrase;
use crate::players::check::{Checked, Disagreement, POSITIONS, Reference};
use crate::players::{Opponent, PlayerSpec};
use crate::text::words;

pub static STEPS: LazyLock<Vec<BuildStep>> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct File {
        step: Vec<BuildStep>,
    }
    toml::from_str::<File>(include_str!("../../../assets/build-steps.toml"))
        .expect("the built-in steps are valid")
        .step
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BuildStep {
    pub title: MessageKey,
    /// The name of the example that answers it.
    pub example: String,
    pub text: MessageKey,
    /// Scraps of code that show what to write.
    pub shape: String,
    /// The player whose scores it must give. With none, any legal move will do.
    against: Option<String>,
    #[serde(default)]
    own_tables: bool,
    #[serde(default)]
    must_prune: bool,
    opponent: String,
    pub expects_a_win: Option<bool>,
}

pub struct Verdict {
    pub has_passed: bool,
    pub headline: Phrase,
    remarks: Vec<Phrase>,
    /// Why the player did not move.
    fault: Option<String>,
    pub disagreement: Option<Disagreement>,
}

impl Verdict {
    fn new(has_passed: bool, headline: Phrase, remarks: Vec<Phrase>) -> Self {
        Self {
            has_passed,
            headline,
            remarks,
            fault: None,
            disagreement: None,
        }
    }

    /// The sentences that go under the headline.
    pub fn details(&self) -> Vec<String> {
        let mut details: Vec<String> = self.remarks.iter().map(Phrase::to_string).collect();
        details.extend(self.fault.as_deref().map(words::sentence));
        if let Some(first) = &self.disagreement {
            details.push(first.answers());
            details.extend(first.diagnosis());
        }
        details
    }
}

/// The tables that the fifth step asks for.
fn own_tables() -> EvalChoice {
    const CENTRE: [i32; 8] = [0, 5, 10, 15, 15, 10, 5, 0];
    const ADVANCE: [i32; 8] = [0, 0, 5, 10, 20, 40, 60, 0];
    let mut set = TableSet::BLANK;
    for square in Square::ALL {
        let rank = square.rank() as usize;
        let centre = CENTRE[square.file() as usize] + CENTRE[rank];
        for (piece, bonus) in [
            (Piece::Pawn, ADVANCE[rank]),
            (Piece::Knight, centre),
            (Piece::Bishop, centre),
        ] {
            set.set_bonus(
                PlacedPiece {
                    color: Color::White,
                    piece,
                    square,
                },
                bonus,
            );
        }
    }
    EvalChoice::File(TablesFile::new(Path::new("step-tables"), Tables::plain(set)).into())
}

impl BuildStep {
    pub fn opponent(&self) -> PlayerSpec {
        PlayerSpec::self_contained(&self.opponent).unwrap_or_else(Opponent::first)
    }

    pub fn reference(&self) -> Option<PlayerSpec> {
        let player = PlayerSpec::self_contained(self.against.as_ref()?)?;
        if !self.own_tables {
            return Some(player);
        }
        Some(PlayerSpec::BuiltIn(
            player.built_in()?.with_evaluator(own_tables())?,
        ))
    }

    /// Returns `None` if it is stopped.
    pub fn check(&self, player: &PlayerSpec, stop: &StopFlag) -> Option<Verdict> {
        let Some(right) = self.reference() else {
            return check_chance(player, stop);
        };
        let mut reference = Reference::new(&right, stop).ok()?;
        reference.judges_moves = true;
        let Checked {
            agree,
            nodes,
            reference_nodes,
            first_disagreement,
            ..
        } = reference.check(player, stop)?;
        let all = POSITIONS.len();
        let mut remarks = vec![match self.must_prune {
            true => phrase!(
                build_work_beside_minimax,
                nodes,
                reference = reference_nodes
            ),
            false => phrase!(build_work_beside_ours, nodes, reference = reference_nodes),
        }];
        if self.own_tables && nodes > 2 * reference_nodes {
            remarks.push(phrase!(build_captures_first));
        }
        Some(match first_disagreement {
            Some(first) => Verdict {
                disagreement: Some(first),
                ..Verdict::new(false, phrase!(build_right_in_some, agree, all), Vec::new())
            },
            None if self.must_prune && nodes >= reference_nodes => {
                remarks.push(phrase!(build_skips_nothing_advice));
                Verdict::new(false, phrase!(build_skips_nothing), remarks)
            }
            None if self.must_prune && 2 * nodes > reference_nodes => {
                remarks.push(phrase!(build_skips_too_little_advice));
                Verdict::new(false, phrase!(build_skips_too_little), remarks)
            }
            None => Verdict::new(true, phrase!(build_right_in_all, all), remarks),
        })
    }
}

/// Passes a player that moves legally everywhere, and does not always open alike.
fn check_chance(player: &PlayerSpec, stop: &StopFlag) -> Option<Verdict> {
    let limits = &Limits {
        stop: stop.clone(),
        ..Limits::default()
    };
    let ask = |game: &Game, seed| {
        player
            .seeded(seed)
            .build()
            .choose(game, limits, &mut |_| ())
    };
    let start = &Game::default();
    let first_moves = POSITIONS
        .iter()
        .try_for_each(|game| ask(game, 0).map(drop))
        .and_then(|()| {
            (0..20)
                .map(|seed| Ok(ask(start, seed)?.best))
                .collect::<Result<HashSet<_>, _>>()
        });
    (!stop.is_raised()).then(|| match first_moves {
        Err(fault) => Verdict {
            fault: Some(fault.to_string()),
            ..Verdict::new(false, phrase!(build_does_not_always_move), Vec::new())
        },
        Ok(moves) if moves.len() < 5 => Verdict::new(false, phrase!(build_not_random), Vec::new()),
        Ok(_) => Verdict::new(
            true,
            phrase!(build_legal_in_all, all = POSITIONS.len()),
            Vec::new(),
        ),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_step_is_passed_by_its_example_and_not_by_the_one_before() {
        let passes = |step: &BuildStep, example: &str| {
            let player = format!("script:file={example}").parse().unwrap();
            step.check(&player, &StopFlag::default())
                .unwrap()
                .has_passed
        };
        for (index, step) in STEPS.iter().enumerate() {
            assert!(passes(step, &step.example), "{:?}", step.title);
            assert!(
                index == 0 || !passes(step, &STEPS[index - 1].example),
                "{:?}",
                step.title
            );
            assert!(PlayerSpec::self_contained(&step.opponent).is_some());
        }
    }

    #[test]
    fn every_key_is_in_the_catalogues() {
        for message in STEPS.iter().flat_map(|step| [&step.title, &step.text]) {
            assert!(message.exists(), "{message:?}");
        }
    }

    #[test]
    fn quiescence_that_stands_pat_in_check_does_not_pass() {
        use crate::ai::{algorithms::scripted::Scripted, script::PlayerScript};
        let source = PlayerScript::example("quiescence")
            .unwrap()
            .source
            .replace(" && !position.is_check", "");
        let player = PlayerSpec::of(Scripted::new(
            PlayerScript::new("mine".as_ref(), &source).into(),
        ));
        assert!(
            !STEPS[5]
                .check(&player, &StopFlag::default())
                .unwrap()
                .has_passed
        );
    }
}
