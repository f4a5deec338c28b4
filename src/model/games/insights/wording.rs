//! The words for a finding, and the practice that goes with it.

use super::{Evidence, Finding, Insights, Losses};
use crate::chess::names;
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
        const PUZZLES: &str = "Solve puzzles of this kind, at your level";
        match self {
            Self::Puzzles(Motif::Fork) => ("Practise forks", PUZZLES),
            Self::Puzzles(Motif::Pin) => ("Practise pins", PUZZLES),
            Self::Puzzles(Motif::Mate) => ("Practise mates", PUZZLES),
            Self::Puzzles(Motif::HangingPiece) => ("Practise captures", PUZZLES),
            Self::Puzzles(_) => ("Practise these", PUZZLES),
            Self::Retry => (
                "Try them again",
                "Find a better move in each of these positions",
            ),
            Self::PlayOn => (
                "Play this one on",
                "Play on from this position, against an opponent of your level",
            ),
            Self::Prepare => (
                "Prepare this line",
                "See what you play here, and choose the moves that you will drill",
            ),
        }
    }
}

/// The title of a weakness, and that of a strength.
fn titles(topic: Topic) -> [&'static str; 2] {
    match topic {
        Topic::EarlyMoves => ["You go wrong early", "You start games well"],
        Topic::Middlegame => ["The middlegame costs you", "You play the middlegame well"],
        Topic::Endgame => ["The endgame costs you", "You play the endgame well"],
        Topic::ShortOfTime => [
            "Your last minute costs you",
            "You keep your head when time is short",
        ],
        Topic::Ahead => ["You let a big lead slip", "You hold on to a big lead"],
        Topic::Behind => ["You miss ways back", "You fight well from behind"],
        Topic::HangingPieces => ["You leave pieces hanging", "You look after your pieces"],
        Topic::MissedCaptures => ["You miss free pieces", "You take what is offered"],
        Topic::Forks => ["You overlook forks", "You see forks"],
        Topic::Pins => ["You overlook pins", "You see pins"],
        Topic::DiscoveredAttacks => [
            "You overlook discovered attacks",
            "You see discovered attacks",
        ],
        Topic::Mates => ["You overlook checkmates", "You see checkmates"],
        Topic::Combinations => ["You miscount tactics", "You count tactics well"],
        Topic::Positional => ["Your plans go astray", "You choose good plans"],
    }
}

/// What the user does, for a kind of mistake, or else where they do it.
fn deed_or_place(topic: Topic) -> &'static str {
    match topic {
        Topic::EarlyMoves => "In the first twelve moves",
        Topic::Middlegame => "In the middlegame",
        Topic::Endgame => "In the endgame",
        Topic::ShortOfTime => "With under a minute left",
        Topic::Ahead => "When well ahead",
        Topic::Behind => "When well behind",
        Topic::HangingPieces => "leave a piece or pawn hanging",
        Topic::MissedCaptures => "miss a free piece or pawn",
        Topic::Forks => "miss or allow a fork",
        Topic::Pins => "miss or allow a pin or skewer",
        Topic::DiscoveredAttacks => "miss or allow a discovered attack",
        Topic::Mates => "miss or allow a checkmate",
        Topic::Combinations => "go wrong in a longer tactic",
        Topic::Positional => "spoil your position without losing anything at once",
    }
}

fn of_topic(topic: Topic, losses: Losses, games: usize, peers: &str) -> String {
    let words = deed_or_place(topic);
    if topic.is_mistake() {
        let [own, theirs] = [losses.own, losses.peers].map(|count| 10.0 * count / games as f64);
        let peers = words::capitalised(peers);
        return format!(
            "You {words} {own:.1} times in ten games. {peers} would do so {theirs:.1} times in the same positions."
        );
    }
    let percent = (100.0 * (losses.ratio() - 1.0)).abs();
    match losses.ratio() {
        ..1.0 => format!(
            "{words}, your moves throw away {percent:.0}% less than {peers} would in the same positions."
        ),
        ..2.0 => format!(
            "{words}, your moves throw away {percent:.0}% more than {peers} would in the same positions."
        ),
        times => format!(
            "{words}, your moves throw away {times:.1} times as much as {peers} would in the same positions."
        ),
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
            Evidence::Opening { name, .. } if self.is_strength => format!("The {name} suits you"),
            Evidence::Opening { name, .. } => format!("The {name} costs you"),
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
    pub fn peers(&self) -> String {
        match self.assumed_rating {
            Some(rating) => format!("players rated {rating}"),
            None => "players of your rating".into(),
        }
    }

    pub fn sentence(&self, finding: &Finding) -> String {
        match &finding.evidence {
            Evidence::Opening {
                side,
                name,
                here,
                elsewhere,
            } => format!(
                "As {} in the {name} you score {:.0}% in {}, against {:.0}% in {} of other openings.",
                names::side(*side),
                here.percent(),
                words::counted(here.games() as u64, "game"),
                elsewhere.percent(),
                words::counted(elsewhere.games() as u64, "game"),
            ),
            &Evidence::Topic { topic, losses } => self.comparison(topic, losses),
        }
    }

    /// The same sentence for any topic, whether or not it is a finding.
    pub fn comparison(&self, topic: Topic, losses: Losses) -> String {
        match losses.is_telling(topic) {
            true => of_topic(topic, losses, self.compared, &self.peers()),
            false => "Your reviewed games have too little of this to compare.".into(),
        }
    }

    /// Says why it has found no weakness, or how it could find more.
    pub fn caveat(&self) -> Option<String> {
        let more = |count: usize, what| words::counted(count as u64, what);
        match self.needed() {
            [games @ (1..), _] => Some(format!(
                "It takes {} to tell a weakness from bad luck.",
                more(games, "more game")
            )),
            [_, reviewed @ (1..)] => Some(format!(
                "Review {}, and the comparison with {} can tell a weakness from bad luck.",
                more(reviewed, "more game"),
                self.peers()
            )),
            _ if self.weaknesses.is_empty() => Some(format!(
                "Nothing in {}, of which {} are reviewed, stands out from the rest of your play clearly enough to call it a weakness.",
                more(self.results.games(), "game"),
                words::count(self.compared as u64),
            )),
            _ => None,
        }
    }
}
