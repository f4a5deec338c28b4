//! A watched game with what is said about it: a review that keeps up with it, the commentary, and why the loser lost.

use std::time::{Duration, Instant};

use super::commentary::Remark;
use super::coverage::Coverage;
use super::footage::Footage;
use super::post_mortem::PostMortem;
use crate::chess::Game;
use crate::chess::pgn::Record;
use crate::game::LiveGame;
use crate::jobs::{Pending, Waker};
use crate::players::engine::transcript::Transcript;
use crate::review::Review;

/// How many positions one job of the review assesses.
const BATCH: usize = 12;
/// How long a result stays on the board before the next game is shown.
const LINGER: Duration = Duration::from_secs(4);
/// How long the reason for a loss stays, unless the pace is too quick for reading.
const TIME_TO_READ: Duration = Duration::from_secs(15);
const TIME_FOR_A_SHOWN_MOVE: Duration = Duration::from_millis(1200);

pub struct Broadcast {
    pub live: LiveGame,
    coverage: Coverage,
    covering: Pending<Option<Coverage>>,
    /// The furthest ply that has been on the board. What lies beyond it is not given away.
    pub reached: usize,
    pub post_mortem: Option<PostMortem>,
    examining: Pending<Option<PostMortem>>,
    /// Whether an outside engine may be started to search again. One that only a file names is not.
    may_start_engines: bool,
    /// The lines of its outside engines, if it was played since the window opened.
    pub transcript: Option<Transcript>,
    pub demonstration: Option<Demonstration>,
    /// Since when there has been nothing more to show.
    done_since: Option<Instant>,
}

/// The turning point and what follows from it, played on the board a move at a time.
pub struct Demonstration {
    pub game: Game,
    pub ply: usize,
    /// The ply of the watched game that stays selected meanwhile.
    anchor: usize,
    next_at: Option<Instant>,
}

impl Broadcast {
    pub fn new(live: LiveGame, may_start_engines: bool) -> Self {
        Self {
            coverage: Coverage::new(&Footage::of(&live)),
            reached: live.viewed_ply(),
            live,
            covering: Pending::default(),
            post_mortem: None,
            examining: Pending::default(),
            may_start_engines,
            transcript: None,
            demonstration: None,
            done_since: None,
        }
    }

    pub fn review(&self) -> &Review {
        &self.coverage.review
    }

    /// The game, to be browsed, and its review.
    pub fn live_and_review(&mut self) -> (&mut LiveGame, &Review) {
        (&mut self.live, &self.coverage.review)
    }

    /// The remarks on the moves that have been shown, the earliest first.
    pub fn remarks(&self) -> &[Remark] {
        let all = &self.coverage.remarks;
        &all[..all.partition_point(|remark| remark.ply < self.reached)]
    }

    /// The game with its review so far, so that another screen says the same of it.
    pub fn to_record(&self) -> Record {
        let mut record = self.live.to_record();
        if self.live.is_on_main_line() {
            self.review().keep_in(&mut record);
        }
        record
    }

    /// The number of the move that the commentary has got to, if that is well behind the board.
    pub fn lag(&self) -> Option<u16> {
        const NOTICED: usize = 6;
        let covered = self.coverage.positions();
        (covered + NOTICED < self.reached).then(|| {
            self.live
                .game()
                .position_at(covered)
                .board()
                .fullmove_number()
        })
    }

    fn is_covered(&self) -> bool {
        self.coverage.positions() > self.live.game().len()
    }

    /// Whether a side has lost, and the reason is still being looked for.
    pub fn is_examining(&self) -> bool {
        self.live
            .outcome()
            .is_some_and(|outcome| outcome.winner.is_some())
            && self.post_mortem.is_none()
            && !self.covering.has_failed()
            && !self.examining.has_failed()
    }

    /// Whether the game is over, all has been said, and the viewer is not looking into it.
    fn is_done(&self) -> bool {
        self.live.outcome().is_some()
            && !self.is_examining()
            && !self.live.is_paused()
            && !self.live.is_viewing_past()
            && self.demonstration.is_none()
    }

    /// How much longer it should stay on the board, once it is done.
    pub fn time_to_linger(&self, now: Instant) -> Option<Duration> {
        let has_reason = self.post_mortem.is_some() && !self.live.pace.is_zero();
        Some(
            (self.done_since? + if has_reason { TIME_TO_READ } else { LINGER })
                .saturating_duration_since(now),
        )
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
            anchor: self.live.viewed_ply(),
            next_at: None,
        });
    }

    /// What the demonstration shows, while there is one.
    pub fn demonstration_caption(&self) -> Option<String> {
        let point = self.post_mortem.as_ref()?.turning_point.as_ref()?;
        self.demonstration.is_some().then(|| point.caption())
    }

    /// Advances the game, and all that follows it. Returns how soon to call again, if a call is needed even when
    /// the waker does not fire.
    pub fn tick(&mut self, now: Instant, pace: Duration, waker: &Waker) -> Option<Duration> {
        self.live.pace = pace;
        let wait = self.live.tick(now);
        self.reached = self.reached.max(self.live.viewed_ply());
        self.cover(waker);
        self.examine(waker);
        self.done_since = self.is_done().then(|| self.done_since.unwrap_or(now));
        wait.or(self.advance_demonstration(now))
    }

    /// A game that is shown flat out is left until it ends.
    fn cover(&mut self, waker: &Waker) {
        if let Some(Ok(Some(coverage))) = self.covering.take() {
            self.coverage = coverage;
        }
        // The viewer may have gone into a variation of a file's game.
        if !self
            .live
            .game()
            .moves()
            .starts_with(self.review().game.moves())
        {
            self.coverage = Coverage::new(&Footage::of(&self.live));
            self.post_mortem = None;
            self.examining.clear();
        }
        let is_flat_out = self.live.pace.is_zero() && self.live.is_running();
        if self.covering.is_running()
            || self.covering.has_failed()
            || self.is_covered()
            || is_flat_out
        {
            return;
        }
        let coverage = self.coverage.clone();
        let footage = Footage::of(&self.live);
        self.covering = Pending::start("review", waker, move |stop| {
            coverage.advanced(&footage, BATCH, stop)
        });
    }

    fn examine(&mut self, waker: &Waker) {
        if let Some(Ok(found)) = self.examining.take() {
            self.post_mortem = found;
        }
        if self.is_examining() && self.is_covered() && self.examining.question().is_none() {
            let footage = Footage::of(&self.live);
            let review = self.review().clone();
            let may_start_engines = self.may_start_engines;
            self.examining = Pending::start("post-mortem", waker, move |stop| {
                PostMortem::of(&footage, &review, may_start_engines, stop)
            });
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
