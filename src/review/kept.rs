//! Keeping a review in its game's record, so that it need not be searched again. Each position's comment gets
//! `[%review SCORE MOVE...]`, and the tags sum up each side's play.

use super::{Assessment, Label, Motif, Review};
use crate::ai::search::Score;
use crate::ai::stop_flag::StopFlag;
use crate::chess::pgn::Record;
use crate::chess::pgn::comment_commands::{self, REVIEW};
use crate::chess::{Color, Game, MoveTree, Position, names};

/// No line is kept, or read, beyond this many half-moves.
pub(super) const LONGEST_LINE: usize = 11;

pub fn write(assessment: &Assessment) -> String {
    let score = match assessment.score {
        Score::Mate(moves) => format!("#{moves}"),
        Score::Cp(cp) => cp.to_string(),
        Score::Ratio(_) => "0".into(),
    };
    assessment
        .line
        .iter()
        .fold(score, |text, mv| format!("{text} {mv}"))
}

pub fn read(text: &str, position: &Position) -> Option<Assessment> {
    let mut words = text.split_whitespace();
    let mut board = position.board().clone();
    let score = words.next()?;
    let number = i32::from(score.trim_start_matches('#').parse::<i16>().ok()?);
    let legal = |word: &str| word.parse().ok().filter(|&mv| board.try_play(mv).is_ok());
    Some(Assessment {
        score: if score.starts_with('#') {
            Score::Mate(number)
        } else {
            Score::Cp(number)
        },
        line: words.take(LONGEST_LINE).map(legal).collect::<Option<_>>()?,
        people: None,
    })
}

/// The assessment that the record has kept of each position in its main line, which is `game`.
pub fn assessments(record: &Record, game: &Game) -> Vec<Option<Assessment>> {
    let of_node = |(ply, id)| {
        read(
            comment_commands::command(&record.tree.node(id).comment, REVIEW)?,
            game.position_at(ply),
        )
    };
    record
        .tree
        .main_nodes()
        .into_iter()
        .enumerate()
        .map(of_node)
        .collect()
}

pub fn accuracy(record: &Record, side: Color) -> Option<f64> {
    let accuracy = record
        .tag(&format!("{}Accuracy", names::side_tag(side)))?
        .parse()
        .ok()?;
    (0.0..=100.0).contains(&accuracy).then_some(accuracy)
}

/// Whether a record has a review, or the start of one.
pub fn is_in(record: &Record) -> bool {
    comment_commands::command(&record.tree.node(MoveTree::ROOT).comment, REVIEW).is_some()
}

/// Removes the tags that sum up a review, which are untrue once the main line has changed.
pub fn forget_summary(record: &mut Record) {
    for side in Color::ALL.map(names::side_tag) {
        for tag in ["Accuracy", "Mistakes"] {
            record.set_or_remove_tag(&format!("{side}{tag}"), None);
        }
    }
}

impl Review {
    /// The review that a record has kept, if it covers the whole main line.
    pub fn kept_in(record: &Record) -> Option<Self> {
        if !is_in(record) {
            return None;
        }
        let mut review = Self::of(record);
        for (ply, assessment) in assessments(record, &review.game).into_iter().enumerate() {
            review.add(ply, assessment?);
        }
        Some(review)
    }

    /// The review that a record has kept, with whatever it lacks searched on all cores. Returns `None` if it was stopped.
    pub fn kept_or_made(record: &Record, stop: &StopFlag) -> Option<Self> {
        if let Some(kept) = Self::kept_in(record) {
            return Some(kept);
        }
        let mut review = Self::of(record);
        let game = review.game.clone();
        let ratings = super::ratings_in(record).map(|rating| rating.unwrap_or(super::USUAL_RATING));
        super::assess_game(
            &game,
            &assessments(record, &game),
            ratings,
            stop,
            |ply, found| review.add(ply, found),
        )?;
        Some(review)
    }

    /// Keeps the review in a record whose main line is the reviewed game.
    pub fn keep_in(&self, record: &mut Record) {
        for (id, assessment) in record.tree.main_nodes().into_iter().zip(&self.assessments) {
            let text = assessment.as_ref().map(write);
            comment_commands::set_command(
                &mut record.tree.node_mut(id).comment,
                REVIEW,
                text.as_deref(),
            );
        }
        for side in Color::ALL {
            let accuracy = self.accuracy(side).map(|accuracy| format!("{accuracy:.1}"));
            let mistakes = self
                .verdicts_on(side)
                .filter(|(_, verdict)| verdict.label() >= Some(Label::Mistake));
            let names: Vec<String> = mistakes
                .filter_map(|(_, verdict)| verdict.motif().map(Motif::name))
                .collect();
            let side = names::side_tag(side);
            record.set_or_remove_tag(&format!("{side}Accuracy"), accuracy.as_deref());
            record.set_or_remove_tag(
                &format!("{side}Mistakes"),
                Some(names.join(" ").as_str()).filter(|names| !names.is_empty()),
            );
        }
    }
}
