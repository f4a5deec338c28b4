//! The words for a finding, and the practice that goes with it.

use super::{Evidence, Finding, Insights, Losses};
use crate::language::Phrase;
use crate::review::Motif;
use crate::review::peers::Topic;
use crate::text::words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    Puzzles(Motif),
    /// Trying the finding's own positions again.
    Retry,
    /// Playing one of them on, against a level.
    PlayOn,
    /// Preparing from its position, in the explorer.
    Prepare,
}

impl Remedy {
    /// Its button's text and tooltip.
    pub fn button(self) -> (&'static str, &'static str) {
        let puzzles = tr!(insights_practise_tip);
        match self {
            Self::Puzzles(Motif::Fork) => (tr!(insights_practise_forks), puzzles),
            Self::Puzzles(Motif::Pin) => (tr!(insights_practise_pins), puzzles),
            Self::Puzzles(Motif::Mate) => (tr!(insights_practise_mates), puzzles),
            Self::Puzzles(Motif::HangingPiece) => (tr!(insights_practise_captures), puzzles),
            Self::Puzzles(_) => (tr!(insights_practise_these), puzzles),
            Self::Retry => (tr!(insights_retry), tr!(insights_retry_tip)),
            Self::PlayOn => (tr!(insights_play_on), tr!(insights_play_on_tip)),
            Self::Prepare => (tr!(insights_prepare), tr!(insights_prepare_tip)),
        }
    }
}

/// The title of a weakness, and that of a strength.
fn titles(topic: Topic) -> [&'static str; 2] {
    match topic {
        Topic::EarlyMoves => [
            tr!(insights_weak_early_moves),
            tr!(insights_strong_early_moves),
        ],
        Topic::Middlegame => [
            tr!(insights_weak_middlegame),
            tr!(insights_strong_middlegame),
        ],
        Topic::Endgame => [tr!(insights_weak_endgame), tr!(insights_strong_endgame)],
        Topic::ShortOfTime => [
            tr!(insights_weak_short_of_time),
            tr!(insights_strong_short_of_time),
        ],
        Topic::Ahead => [tr!(insights_weak_ahead), tr!(insights_strong_ahead)],
        Topic::Behind => [tr!(insights_weak_behind), tr!(insights_strong_behind)],
        Topic::HangingPieces => [
            tr!(insights_weak_hanging_pieces),
            tr!(insights_strong_hanging_pieces),
        ],
        Topic::MissedCaptures => [
            tr!(insights_weak_missed_captures),
            tr!(insights_strong_missed_captures),
        ],
        Topic::Forks => [tr!(insights_weak_forks), tr!(insights_strong_forks)],
        Topic::Pins => [tr!(insights_weak_pins), tr!(insights_strong_pins)],
        Topic::DiscoveredAttacks => [
            tr!(insights_weak_discovered_attacks),
            tr!(insights_strong_discovered_attacks),
        ],
        Topic::Mates => [tr!(insights_weak_mates), tr!(insights_strong_mates)],
        Topic::Combinations => [
            tr!(insights_weak_combinations),
            tr!(insights_strong_combinations),
        ],
        Topic::Positional => [
            tr!(insights_weak_positional),
            tr!(insights_strong_positional),
        ],
    }
}

/// How often the user makes a kind of mistake, or else how much they lose in a situation, beside their peers.
fn of_topic(topic: Topic, losses: Losses, games: usize, peers: Phrase) -> String {
    let in_ten_games = |count: f64| words::decimal(10.0 * count / games as f64, 1);
    let times = in_ten_games(losses.own);
    let with_peers = |own: String| {
        let theirs = tr!(
            insights_how_often_peers,
            peers,
            times = in_ten_games(losses.peers)
        );
        format!("{own} {theirs}")
    };
    let percent = words::decimal((100.0 * (losses.ratio() - 1.0)).abs(), 0);
    let (gap, figure) = match losses.ratio() {
        ..1.0 => ("less", percent),
        ..2.0 => ("more", percent),
        ratio => ("times", words::decimal(ratio, 1)),
    };
    match topic {
        Topic::EarlyMoves => tr!(insights_losses_early_moves, gap, figure, peers),
        Topic::Middlegame => tr!(insights_losses_middlegame, gap, figure, peers),
        Topic::Endgame => tr!(insights_losses_endgame, gap, figure, peers),
        Topic::ShortOfTime => tr!(insights_losses_short_of_time, gap, figure, peers),
        Topic::Ahead => tr!(insights_losses_ahead, gap, figure, peers),
        Topic::Behind => tr!(insights_losses_behind, gap, figure, peers),
        Topic::HangingPieces => with_peers(tr!(insights_how_often_hanging_pieces, times)),
        Topic::MissedCaptures => with_peers(tr!(insights_how_often_missed_captures, times)),
        Topic::Forks => with_peers(tr!(insights_how_often_forks, times)),
        Topic::Pins => with_peers(tr!(insights_how_often_pins, times)),
        Topic::DiscoveredAttacks => with_peers(tr!(insights_how_often_discovered_attacks, times)),
        Topic::Mates => with_peers(tr!(insights_how_often_mates, times)),
        Topic::Combinations => with_peers(tr!(insights_how_often_combinations, times)),
        Topic::Positional => with_peers(tr!(insights_how_often_positional, times)),
    }
}

impl Finding {
    /// What it is about, as a word for JSON.
    pub fn kind(&self) -> String {
        match self.evidence {
            Evidence::Opening { .. } => "opening".into(),
            Evidence::Topic { topic, .. } => topic.name(),
        }
    }

    pub fn title(&self) -> String {
        match &self.evidence {
            Evidence::Opening { name, .. } if self.is_strength => {
                tr!(insights_strong_opening, opening = words::opening(name))
            }
            Evidence::Opening { name, .. } => {
                tr!(insights_weak_opening, opening = words::opening(name))
            }
            Evidence::Topic { topic, .. } => titles(*topic)[usize::from(self.is_strength)].into(),
        }
    }

    pub fn remedy(&self) -> Remedy {
        let Evidence::Topic { topic, .. } = self.evidence else {
            return Remedy::Prepare;
        };
        match topic {
            Topic::MissedCaptures => Remedy::Puzzles(Motif::HangingPiece),
            Topic::Forks => Remedy::Puzzles(Motif::Fork),
            Topic::Pins => Remedy::Puzzles(Motif::Pin),
            Topic::DiscoveredAttacks => Remedy::Puzzles(Motif::DiscoveredAttack),
            Topic::Mates => Remedy::Puzzles(Motif::Mate),
            _ if topic == Topic::Combinations || self.moments.is_empty() => {
                Remedy::Puzzles(Motif::Material)
            }
            Topic::Ahead | Topic::Endgame => Remedy::PlayOn,
            _ => Remedy::Retry,
        }
    }
}

impl Insights {
    /// Whom the user is compared with.
    pub fn peers(&self) -> Phrase {
        match self.assumed_rating {
            Some(rating) => phrase!(insights_peers_rated, rating),
            None => phrase!(insights_peers),
        }
    }

    pub fn sentence(&self, finding: &Finding) -> String {
        match &finding.evidence {
            Evidence::Opening {
                side,
                name,
                here,
                elsewhere,
            } => tr!(
                insights_opening_scores,
                side,
                opening = words::opening(name),
                score = here.score(),
                games = here.games(),
                other_score = elsewhere.score(),
                other_games = elsewhere.games(),
            ),
            &Evidence::Topic { topic, losses } => self.comparison(topic, losses),
        }
    }

    /// The same sentence for any topic, whether or not it is a finding.
    pub fn comparison(&self, topic: Topic, losses: Losses) -> String {
        match losses.is_telling(topic) {
            true => of_topic(topic, losses, self.compared, self.peers()),
            false => tr!(insights_too_little).into(),
        }
    }

    /// Says why it has found no weakness, or how it could find more.
    pub fn caveat(&self) -> Option<String> {
        match self.needed() {
            [games @ (1..), _] => Some(tr!(insights_needs_games, games)),
            [_, games @ (1..)] => Some(tr!(insights_needs_reviews, games, peers = self.peers())),
            _ if self.weaknesses.is_empty() => Some(tr!(
                insights_nothing_stands_out,
                games = self.results.games(),
                reviewed = self.compared,
            )),
            _ => None,
        }
    }
}
