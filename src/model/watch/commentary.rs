//! One line on the moments of a watched game that matter, from the players' own searches and the review.

use crate::ai::eval::{Centipawns, sign};
use crate::ai::search::Score;
use crate::chess::opening_names;
use crate::game::LiveGame;
use crate::review::{Label, Review};
use crate::text::words;

/// Two scores disagree sharply if they are this far apart.
const SHARP: Centipawns = 200;
/// Beyond this lead, both players know who is winning, and the size of their scores is no news.
const DECIDED: Centipawns = 400;
/// A remark is dropped after this many half-moves.
const STALE: usize = 16;
/// The opening is named for this many half-moves.
const OPENING: usize = 24;

/// The latest remark that is still fresh in the displayed position.
pub fn latest(live: &LiveGame, review: &Review) -> Option<String> {
    let viewed = live.viewed_ply();
    let remark = |ply| {
        forced_mate(live, ply)
            .or_else(|| blunder(live, review, ply))
            .or_else(|| disagreement(live, ply))
    };
    (viewed.saturating_sub(STALE)..viewed)
        .rev()
        .find_map(remark)
        .or_else(|| opening(live, viewed))
}

fn opening(live: &LiveGame, plies: usize) -> Option<String> {
    let name = (plies <= OPENING).then(|| opening_names::name(live.game(), plies))??;
    Some(format!(
        "This opening is called “{}”.",
        name.split_once(' ')?.1
    ))
}

fn played(live: &LiveGame, ply: usize) -> String {
    live.game()
        .position_at(ply)
        .numbered(live.game().moves()[ply])
}

fn mover(live: &LiveGame, ply: usize) -> String {
    live.side_name(live.game().position_at(ply).mover())
}

/// A mate is news when the player first sees it.
fn forced_mate(live: &LiveGame, ply: usize) -> Option<String> {
    let mate_in = |ply| match live.thought(ply)?.report.score? {
        Score::Mate(moves @ 1..) => Some(moves),
        _ => None,
    };
    match mate_in(ply)? {
        1 => Some(format!("{} is checkmate.", played(live, ply))),
        _ if ply.checked_sub(2).and_then(mate_in).is_some() => None,
        moves => Some(format!(
            "With {}, {} sees a forced mate in {moves}.",
            played(live, ply),
            mover(live, ply)
        )),
    }
}

fn blunder(live: &LiveGame, review: &Review, ply: usize) -> Option<String> {
    let (label, reason) = review.verdict(ply)?.fault.as_ref()?;
    (*label == Label::Blunder)
        .then(|| format!("{} is a blunder: it {}.", played(live, ply), reason.why()))
}

/// A disagreement is news when it begins.
fn disagreement(live: &LiveGame, ply: usize) -> Option<String> {
    let lead = |ply: usize| {
        let position = live.game().position_at(ply);
        let score = live
            .thought(ply)?
            .report
            .score
            .filter(|score| !matches!(score, Score::Mate(_)))?;
        Some(sign(position.mover()) * score.lead(position.board()))
    };
    let sharp = |ply: usize| {
        let leads = [lead(ply)?, lead(ply.checked_sub(1)?)?];
        let [own, theirs] = leads.map(|lead| lead.clamp(-DECIDED, DECIDED));
        ((own - theirs).abs() >= SHARP).then_some(leads)
    };
    let scores = sharp(ply)?;
    if sharp(ply - 1).is_some() {
        return None;
    }
    let [own, theirs] = scores.map(words::pawns);
    Some(format!(
        "They disagree at {}: {} says {own}, but {} said {theirs}.",
        played(live, ply),
        mover(live, ply),
        mover(live, ply - 1)
    ))
}
