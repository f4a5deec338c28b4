//! The review of a live game, filled in as the results come.

use std::time::Duration;
use std::time::Instant;

use super::{Retry, Sideline};
use crate::chess::{Color, Departure, Move};
use crate::game::LiveGame;
use crate::jobs::{Job, Waker};
use crate::language::Phrase;
use crate::model::openings::Repertoires;
use crate::model::practice::task::Task;
use crate::review::{self, Assessment, Label, Review, Voice, kept};

pub struct Reviewer {
    pub review: Review,
    serial: u64,
    /// The search, until the review is complete and has been kept with the game.
    job: Option<Job<(usize, Assessment)>>,
    user_side: Option<Color>,
    /// The ratings that White's and Black's moves are compared with.
    pub ratings: [u16; Color::NUM],
    /// The ply that was on show when the sideline began, and the sideline.
    pub sideline: Option<(usize, Sideline)>,
    pub retry: Option<Retry>,
    /// The side that was at the bottom of the board before the retry turned it.
    pub turned_from: Option<Color>,
    /// Whether the key moments are on show, as they are until the user goes to another move.
    pub is_at_summary: bool,
    /// Whether the user's own notes on a move are on show, in place of its lesson.
    pub shows_notes: bool,
    /// The ply of the move that left the user's prepared lines, and a sentence on it.
    pub departure: Option<(usize, Phrase)>,
    last_viewed: usize,
}

impl Reviewer {
    /// `user_rating` is the user's own rating, if they have one.
    pub fn start(live: &LiveGame, user_rating: Option<u16>, waker: &Waker) -> Self {
        let game = live.game().clone();
        let user_side = live.user_side();
        let recorded = review::ratings_in(live.record());
        let seated = |side| {
            if live.is_studying() {
                return None;
            }
            live.player(side).ai()?.rating()
        };
        let ratings = Color::ALL.map(|side| {
            let own = if user_side == Some(side) {
                user_rating
            } else {
                None
            };
            let level =
                seated(side).or(seated(!side).filter(|&rating| rating <= review::USUAL_RATING));
            recorded[side as usize]
                .or(own)
                .or(level)
                .unwrap_or(review::USUAL_RATING)
        });
        let known = if live.is_on_main_line() {
            kept::assessments(live.record(), &game)
        } else {
            Vec::new()
        };
        let job = Job::spawn("review", waker.clone(), move |outbox| {
            review::assess_game(&game, &known, ratings, &outbox.stop, |ply, found| {
                outbox.send_progress((ply, found))
            });
        });
        let mut review = Review::new(live.game().clone());
        review.given = live.record().given_plies();
        Self {
            review,
            serial: live.serial(),
            job: Some(job),
            user_side,
            ratings,
            sideline: None,
            retry: None,
            is_at_summary: true,
            turned_from: None,
            shows_notes: false,
            departure: None,
            last_viewed: live.viewed_ply(),
        }
    }

    /// Finds where a game of the user's left their prepared lines, and who left them.
    pub fn compare_with(&mut self, repertoires: &Repertoires) {
        let game = &self.review.game;
        let left = |side: Color| {
            let Departure { ply, prepared } = repertoires[side as usize].departure(game)?;
            let position = game.position_at(ply);
            let played = position.numbered(game.moves()[ply]);
            let sentence = match (position.mover() == side, prepared.first()) {
                (true, Some(&own)) => phrase!(
                    review_you_left_lines,
                    played,
                    prepared = position.numbered(own)
                ),
                (true, None) => phrase!(review_lines_had_no_move, played),
                (false, Some(_)) => phrase!(review_opponent_left_lines, played),
                (false, None) => phrase!(review_kept_to_lines, played),
            };
            Some((ply, sentence))
        };
        self.departure = self.user_side.and_then(left);
    }

    /// Whether this is a review of `live`. It still is if moves have been added since it began.
    pub fn is_of(&self, live: &LiveGame) -> bool {
        live.serial() == self.serial && live.game().moves().starts_with(self.review.game.moves())
    }

    /// Returns how soon it needs to be polled again.
    pub fn follow(&mut self, live: &mut LiveGame, now: Instant, waker: &Waker) -> Option<Duration> {
        for (ply, assessment) in self.job.iter().flat_map(Job::messages).flatten() {
            self.review.add(ply, assessment);
        }
        if self.review.progress() == 1.0 && self.job.take().is_some() {
            live.notes_mut().keep_review(&self.review);
        }
        self.is_at_summary &= live.viewed_ply() == self.last_viewed;
        self.last_viewed = live.viewed_ply();
        self.sideline.take_if(|(ply, _)| *ply != live.viewed_ply());
        if let Some((_, sideline)) = &mut self.sideline {
            sideline.poll(waker);
        }
        self.retry.as_mut()?.poll(now, waker)
    }

    /// The sides whose moves the user steps through. In the user's own game, it is only theirs.
    pub fn sides(&self) -> Vec<Color> {
        self.user_side.map_or(Color::ALL.into(), |side| vec![side])
    }

    pub fn voice(&self, side: Color) -> Voice {
        if self.user_side == Some(side) {
            Voice::You
        } else {
            Voice::Of(side)
        }
    }

    /// The plies of the moves that are at least as bad as `least`, in order.
    pub fn faults(&self, least: Label) -> Vec<usize> {
        let verdicts = self
            .sides()
            .into_iter()
            .flat_map(|side| self.review.verdicts_on(side));
        let mut plies: Vec<usize> = verdicts
            .filter(|(_, verdict)| verdict.label() >= Some(least))
            .map(|(ply, _)| ply)
            .collect();
        plies.sort();
        plies
    }

    /// Puts a line on the board in place of the move at `ply`, with this many of its moves played.
    pub fn show_line(&mut self, ply: usize, line: &[Move], steps: usize) {
        let mut sideline = Sideline::new(self.review.game.up_to(ply), line);
        sideline.board.view(ply + steps);
        self.sideline = Some((ply + 1, sideline));
    }

    /// Takes a move of the user's own, which never enters the game. `ply` is where the game itself is.
    pub fn play(&mut self, ply: usize, mv: Move, waker: &Waker) {
        if let Some(retry) = &mut self.retry {
            return retry.quiz.play(mv, waker);
        }
        let (_, sideline) = self
            .sideline
            .get_or_insert_with(|| (ply, Sideline::new(self.review.game.up_to(ply), &[])));
        sideline.board.play(mv);
    }
}
