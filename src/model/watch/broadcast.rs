//! A watched game with what is said about it: a review that keeps up with it, the commentary, and why the loser lost.

use std::time::{Duration, Instant};

use super::commentary;
use super::post_mortem::{Loss, PostMortem};
use crate::chess::Game;
use crate::game::LiveGame;
use crate::jobs::{Pending, Query, Waker};
use crate::review::{self, Assessment, Review};

/// How many positions one job of the review assesses.
const BATCH: usize = 8;
const TIME_FOR_A_SHOWN_MOVE: Duration = Duration::from_millis(1200);

pub struct Broadcast {
    pub live: LiveGame,
    pub review: Review,
    /// Its question is the plies to assess.
    assessing: Query<Vec<usize>, Vec<(usize, Assessment)>>,
    /// The latest remark up to the displayed position.
    pub commentary: Option<String>,
    /// The displayed ply when that remark was chosen.
    commented_at: Option<usize>,
    pub post_mortem: Option<PostMortem>,
    examining: Pending<PostMortem>,
    has_begun_examining: bool,
    /// Whether an outside engine may be started to search again. One that only a file names is not.
    may_start_engines: bool,
    pub demonstration: Option<Demonstration>,
}

/// The turning point and what follows from it, played on the board a move at a time.
pub struct Demonstration {
    pub game: Game,
    pub ply: usize,
    pub caption: String,
    /// The ply of the watched game that stays selected meanwhile.
    anchor: usize,
    next_at: Option<Instant>,
}

impl Broadcast {
    pub fn new(live: LiveGame, may_start_engines: bool) -> Self {
        Self {
            review: Review::new(live.game().clone()),
            live,
            assessing: Query::default(),
            commentary: None,
            commented_at: None,
            post_mortem: None,
            examining: Pending::default(),
            has_begun_examining: false,
            may_start_engines,
            demonstration: None,
        }
    }

    pub fn is_examining(&self) -> bool {
        self.examining.is_running()
    }

    /// Whether the game is over, all has been said, and the viewer is not looking into it.
    pub fn is_done(&self) -> bool {
        self.live.outcome().is_some()
            && !self.is_examining()
            && !self.live.is_paused()
            && !self.live.is_viewing_past()
            && self.demonstration.is_none()
    }

    pub fn demonstrate(&mut self) {
        let Some(point) = self
            .post_mortem
            .as_ref()
            .and_then(|found| found.turning_point.as_ref())
        else {
            return;
        };
        let mut game = point.game.clone();
        _ = point.lesson().iter().try_for_each(|&mv| game.play(mv));
        self.live.view(point.ply() + 1);
        self.live.set_paused(true);
        self.demonstration = Some(Demonstration {
            game,
            ply: point.ply(),
            caption: point.caption(),
            anchor: self.live.viewed_ply(),
            next_at: None,
        });
    }

    /// Advances the game, and all that follows it. Returns how soon to call again, if a call is needed even when
    /// the waker does not fire.
    pub fn tick(&mut self, now: Instant, pace: Duration, waker: &Waker) -> Option<Duration> {
        self.live.pace = pace;
        let wait = self.live.tick(now);
        self.examine(waker);
        self.keep_reviewing(waker);
        let ply = self.live.viewed_ply();
        if self.commented_at.replace(ply) != Some(ply) {
            self.commentary = commentary::latest(&self.live, &self.review);
        }
        wait.or(self.advance_demonstration(now))
    }

    fn examine(&mut self, waker: &Waker) {
        if !self.has_begun_examining
            && let Some(loss) = Loss::of(&self.live, self.may_start_engines)
        {
            self.has_begun_examining = true;
            self.examining = Pending::start("post-mortem", waker, move |stop| {
                PostMortem::of(&loss, stop)
            });
        }
        if let Some(found) = self.examining.take() {
            self.post_mortem = found.ok();
        }
    }

    /// Assesses the positions that lack it, from the displayed one backwards. A game at full pace is left until it ends.
    fn keep_reviewing(&mut self, waker: &Waker) {
        self.review.extend(self.live.game());
        self.take_assessments();
        if self.assessing.is_running()
            || self.assessing.has_failed()
            || self.is_examining()
            || self.live.is_racing()
        {
            return;
        }
        let game = &self.review.game;
        let viewed = self.live.viewed_ply();
        let in_order = (0..=viewed).rev().chain(viewed + 1..=game.len());
        let mut plies: Vec<usize> = in_order
            .filter(|&ply| self.review.assessment(ply).is_none())
            .take(BATCH)
            .collect();
        plies.sort();
        if !plies.is_empty() {
            let game = game.clone();
            self.assessing.clear();
            self.assessing
                .ask("review", &plies, waker, move |plies, stop| {
                    review::assess_plies(&game, &plies, stop)
                });
        }
    }

    fn take_assessments(&mut self) {
        self.assessing.poll();
        for (ply, assessment) in self
            .assessing
            .take()
            .and_then(Result::ok)
            .unwrap_or_default()
        {
            self.review.add(ply, assessment);
            self.commented_at = None;
        }
    }

    fn advance_demonstration(&mut self, now: Instant) -> Option<Duration> {
        self.demonstration
            .take_if(|shown| shown.anchor != self.live.viewed_ply());
        let shown = self
            .demonstration
            .as_mut()
            .filter(|shown| shown.ply < shown.game.len())?;
        if shown.next_at.take_if(|at| *at <= now).is_some() {
            shown.ply += 1;
        }
        Some(*shown.next_at.get_or_insert(now + TIME_FOR_A_SHOWN_MOVE) - now)
    }
}
