//! How each side's losses in a match came about: the post-mortems of its games, counted.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use super::EventRecord;
use super::coverage::Coverage;
use super::event_record::{EventGame, Origin};
use super::footage::Footage;
use super::post_mortem::{Cause, PostMortem};
use crate::ai::stop_flag::StopFlag;
use crate::chess::pgn::Bookmark;
use crate::jobs::{Job, Waker};
use crate::model::library::Source;
use crate::review::Motif;

/// Each takes a second or two, so a long match has only its first losses examined.
const MOST_A_SIDE: usize = 30;

#[derive(Default)]
pub struct SidesLosses {
    pub total: usize,
    examined: usize,
    /// The numbers of the games of each kind.
    causes: BTreeMap<Cause, Vec<u64>>,
    motifs: BTreeMap<Motif, usize>,
}

impl SidesLosses {
    pub fn examined(&self) -> usize {
        self.examined
    }

    /// Each kind of loss with the numbers of its games, the commonest first.
    pub fn causes(&self) -> Vec<(Cause, &[u64])> {
        let mut causes: Vec<_> = self
            .causes
            .iter()
            .map(|(&cause, games)| (cause, &games[..]))
            .collect();
        causes.sort_by_key(|(_, games)| std::cmp::Reverse(games.len()));
        causes
    }

    pub fn commonest_mistake(&self) -> Option<(Motif, usize)> {
        self.motifs
            .iter()
            .map(|(&motif, &count)| (motif, count))
            .max_by_key(|&(_, count)| count)
    }
}

struct Finding {
    entrant: usize,
    number: u64,
    /// There is none if the game cannot be read.
    cause: Option<Cause>,
    motif: Option<Motif>,
}

pub struct Losses {
    pub sides: [SidesLosses; 2],
    job: Job<Finding>,
    has_stopped: bool,
}

impl Losses {
    pub(super) fn examine(
        event: &EventRecord,
        path: PathBuf,
        origin: Origin,
        waker: &Waker,
    ) -> Self {
        let mut sides = <[SidesLosses; 2]>::default();
        let mut lost = Vec::new();
        for game in &event.games {
            if let Some(winner) = game.result.outcome.winner {
                let entrant = game.result.sides[!winner as usize];
                sides[entrant].total += 1;
                lost.extend((sides[entrant].total <= MOST_A_SIDE).then(|| (entrant, game.clone())));
            }
        }
        let job = Job::spawn("losses", waker.clone(), move |outbox| {
            outbox.give_way();
            let bookmarks = bookmarks(&path);
            for (entrant, mut game) in lost.into_iter().take_while(|_| !outbox.stop.is_raised()) {
                let number = game.result.number;
                game.bookmark = game.bookmark.or(bookmarks.get(&number).copied());
                let found = post_mortem(&game, &path, origin, &outbox.stop);
                let cause = found.as_ref().map(|found| found.cause);
                let motif = found.and_then(|found| found.turning_point?.verdict.motif());
                outbox.send_progress(Finding {
                    entrant,
                    number,
                    cause,
                    motif,
                });
            }
        });
        Self {
            sides,
            job,
            has_stopped: false,
        }
    }

    pub(super) fn poll(&mut self) {
        for message in self.job.messages() {
            let Ok(finding) = message else {
                self.has_stopped = true;
                return;
            };
            if self.has_stopped {
                return;
            }
            let side = &mut self.sides[finding.entrant];
            side.examined += 1;
            let Some(cause) = finding.cause else { continue };
            let games = side.causes.entry(cause).or_default();
            games.insert(
                games.partition_point(|&earlier| earlier < finding.number),
                finding.number,
            );
            if let Some(motif) = finding.motif {
                *side.motifs.entry(motif).or_default() += 1;
            }
        }
    }

    pub fn stop(&mut self) {
        self.job.stop();
        self.has_stopped = true;
    }

    /// The share that has been examined, until that is all.
    pub fn progress(&self) -> Option<f32> {
        let [done, wanted] = self.sides.iter().fold([0; 2], |[done, wanted], side| {
            [done + side.examined(), wanted + side.total.min(MOST_A_SIDE)]
        });
        (done < wanted && !self.has_stopped).then(|| done as f32 / wanted as f32)
    }
}

/// Where the game with each number is, so that the file is searched once and not for every game.
fn bookmarks(path: &Path) -> HashMap<u64, Bookmark> {
    let source = Source::File(path.into());
    let Ok((mut games, _)) = source.open() else {
        return HashMap::new();
    };
    let tagged = std::iter::from_fn(|| games.next_tags(["Round"])).flatten();
    tagged
        .filter_map(|game| Some((game.tags[0].parse().ok()?, game.bookmark)))
        .collect()
}

fn post_mortem(
    game: &EventGame,
    path: &Path,
    origin: Origin,
    stop: &StopFlag,
) -> Option<PostMortem> {
    let footage = Footage::of(&origin.replay(game.read(path).ok()?));
    let mut coverage = Coverage::new(&footage);
    coverage.review_more(&footage, footage.game.len() + 1, stop)?;
    PostMortem::of(&footage, &coverage.review, origin == Origin::Played, stop)
}
