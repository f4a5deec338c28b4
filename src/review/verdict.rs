//! The judgement of one move.

use super::captures::{self, A_PIECE};
use super::cause::BadMove;
use super::contrast::Contrast;
use super::plan::Plan;
use super::reason::{FirstMoves, Reason, Voice};
use super::settled::{Reach, Settled};
use super::{Achievement, Assessment, Motif};
use crate::ai::eval::Centipawns;
use crate::ai::explain::trade::{self, Trade};
use crate::ai::search::Score;
use crate::chess::{Board, Game, Move, NULL_MOVE, legal_moves, notation, rules};

const MORE_THAN_A_ROOK: Centipawns = 600;
/// A score that is as bad as being a queen down.
const HOPELESS: Centipawns = -900;
/// A mate in this many moves or fewer is short.
const SHORT_MATE: i32 = 3;
/// The best move is a good find if fewer people than this play it, and their usual moves lose this many points.
const GOOD_FIND: (f32, f32) = (0.5, 0.1);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Label {
    Inaccuracy,
    Mistake,
    Blunder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Praise {
    /// The best move, and a good find that gives up a piece.
    Brilliant,
    /// The best move, where most players go wrong.
    Good,
    Best,
}

/// How a move is marked, from the finest to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Praised(Praise),
    Faulted(Label),
}

impl Label {
    pub const ALL: [Self; 3] = [Self::Inaccuracy, Self::Mistake, Self::Blunder];

    /// The percentage points of winning chances that earn the label.
    fn least_loss(self) -> f64 {
        [5.0, 10.0, 15.0][self as usize]
    }

    fn of(loss: f64) -> Option<Self> {
        Self::ALL
            .into_iter()
            .rfind(|label| loss >= label.least_loss())
    }
}

impl Grade {
    pub const ALL: [Self; 6] = [
        Self::Praised(Praise::Brilliant),
        Self::Praised(Praise::Good),
        Self::Praised(Praise::Best),
        Self::Faulted(Label::Inaccuracy),
        Self::Faulted(Label::Mistake),
        Self::Faulted(Label::Blunder),
    ];

    pub fn index(self) -> usize {
        match self {
            Self::Praised(praise) => praise as usize,
            Self::Faulted(label) => 3 + label as usize,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Praised(Praise::Brilliant) => tr!(review_grade_brilliant),
            Self::Praised(Praise::Good) => tr!(review_grade_good_find),
            Self::Praised(Praise::Best) => tr!(review_grade_best_move),
            Self::Faulted(Label::Inaccuracy) => tr!(review_grade_inaccuracy),
            Self::Faulted(Label::Mistake) => tr!(review_grade_mistake),
            Self::Faulted(Label::Blunder) => tr!(review_grade_blunder),
        }
    }

    /// Its annotation mark. The best move has none.
    pub fn mark(self) -> &'static str {
        ["!!", "!", "", "?!", "?", "??"][self.index()]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// The best move, and the play after it.
    pub best: Vec<Move>,
    /// The move that was made, and the best play after it.
    pub played: Vec<Move>,
    /// The winning chances lost, in percentage points. It is never less than the move's label stands for.
    pub loss: f64,
    /// Whether it was not the best move, and yet the search after it scores it no lower.
    pub is_as_good: bool,
    pub fault: Option<(Label, Reason)>,
    contrast: Option<Contrast>,
    /// The praise for a best move, and what the move achieves.
    pub praise: Option<(Praise, Option<Achievement>)>,
    /// What the best move would have achieved, if another was played.
    pub missed: Option<Achievement>,
    /// The short mate that follows a move which could not have stopped it.
    pub doom: Option<Achievement>,
    /// The share of the players at the mover's level who find the best move.
    pub found_by: Option<f32>,

    pub first_moves: FirstMoves,
}

/// The label for a fault that counts however the game stands: a short mate missed or allowed, a piece given
/// away, or a free piece left.
pub(super) fn plain_fault(
    board: &Board,
    played: &[Move],
    before: &Assessment,
    after: &Assessment,
) -> Option<Label> {
    let mate = |score| match score {
        Score::Mate(moves) => moves,
        _ => 0,
    };
    let own = mate(before.score);
    let theirs = mate(after.score);
    // One move more or less in a mate in three is within the search's error.
    let differs = |short: i32, long: i32| {
        (1..=SHORT_MATE).contains(&short)
            && (long <= 0 || long > short + i32::from(short == SHORT_MATE))
    };
    let still_mates_in = if theirs < 0 { 1 - theirs } else { 0 };
    let misses = differs(own, still_mates_in);
    let allows = differs(theirs, -own);
    let [now, at_best] = [played, &before.line].map(|line| captures::gain(board, line[0]));
    let [in_the_end, best_in_the_end] = [played, &before.line].map(|line| {
        Trade::between(
            board,
            &captures::after(board, trade::until_quiet(board, line)),
        )
        .gain
    });
    let is_worse = -after.score.rank() < before.score.rank() || theirs > 0;
    let is_confirmed =
        theirs > 0 || own > 0 || in_the_end <= best_in_the_end.min(at_best) - A_PIECE / 2;
    let lost = if is_worse && is_confirmed && (now <= -A_PIECE || at_best >= A_PIECE) {
        at_best - now
    } else {
        0
    };
    let is_hopeless = own < 0 || (own == 0 && before.score.rank() <= f64::from(HOPELESS));
    // A piece may also be lost to a tactic a few moves deep, which the search's score must bear out.
    let drop = before.score.rank() + after.score.rank();
    let lost = match own == 0 && theirs == 0 && !is_hopeless && drop >= f64::from(A_PIECE) {
        true => lost.max(best_in_the_end.min(0) - in_the_end),
        false => lost,
    };
    let is_a_queen =
        lost >= MORE_THAN_A_ROOK || (lost >= A_PIECE && now.min(in_the_end) <= -MORE_THAN_A_ROOK);
    if (misses && own == 1 && still_mates_in == 0)
        || (allows && theirs == 1 && !is_hopeless)
        || (is_a_queen && still_mates_in == 0)
    {
        Some(Label::Mistake)
    } else {
        (misses || allows || lost >= A_PIECE).then_some(Label::Inaccuracy)
    }
}

/// The winning chances that the move at `ply` loses, and its label. The loss is never less than the label stands for.
pub(super) fn cost(
    game: &Game,
    ply: usize,
    before: &Assessment,
    after: &Assessment,
) -> (f64, Option<Label>) {
    let board = game.position_at(ply).board();
    let mv = game.moves()[ply];
    if mv == NULL_MOVE
        || before.line.first().is_none_or(|&best| best == mv)
        || after.score == Score::Mate(0)
    {
        return (0.0, None);
    }
    let theirs = after.chances(game.position_at(ply + 1).board());
    let loss = (before.chances(board) - (100.0 - theirs)).max(0.0);
    let played = [&[mv], &after.line[..]].concat();
    let label = Label::of(loss).max(plain_fault(board, &played, before, after));
    (loss.max(label.map_or(0.0, Label::least_loss)), label)
}

/// What is wrong with the move at `ply`, which has a label. This costs far more than [`cost`] does.
pub(super) fn reason(game: &Game, ply: usize, before: &Assessment, after: &Assessment) -> Reason {
    bad_move(game, ply, before, after).reason()
}

fn bad_move<'a>(
    game: &'a Game,
    ply: usize,
    before: &'a Assessment,
    after: &'a Assessment,
) -> BadMove<'a> {
    BadMove {
        board: game.position_at(ply).board(),
        last: last_move(game, ply),
        mv: game.moves()[ply],
        before,
        after,
    }
}

/// The move before the one at `ply`, with the board before it.
fn last_move(game: &Game, ply: usize) -> Option<(&Board, Move)> {
    let (earlier, last) = game.step_to(ply)?;
    (last != NULL_MOVE).then_some((earlier.board(), last))
}

impl Verdict {
    /// Judges the move that was played after `ply` half-moves of the game.
    pub(super) fn new(game: &Game, ply: usize, before: &Assessment, after: &Assessment) -> Self {
        let board = game.position_at(ply).board();
        let mv = game.moves()[ply];
        let played = [&[mv], &after.line[..]].concat();
        let best = if mv != NULL_MOVE {
            before.line.first().copied()
        } else {
            None
        };
        let is_best = best == Some(mv) || after.score == Score::Mate(0);
        let last = last_move(game, ply);
        let (loss, label) = cost(game, ply, before, after);
        let fault = label.map(|label| (label, reason(game, ply, before, after)));
        let share = |mv| before.people.as_ref().map(|people| people.share_of(mv));
        let best_line = if is_best && best != Some(mv) {
            &played
        } else {
            &before.line
        };
        let is_doomed = fault.is_none() && matches!(after.score, Score::Mate(1..=SHORT_MATE));
        let doom = is_doomed
            .then(|| Achievement::of(game.position_at(ply + 1).board(), after, None))
            .flatten();
        let praise = (is_best && !is_doomed && legal_moves(board).len() > 1).then(|| {
            let is_find = before.chances(board) > 40.0
                && before.people.as_ref().is_some_and(|people| {
                    people.share_of(mv) < GOOD_FIND.0 && people.usual_loss > GOOD_FIND.1
                });
            let praise = match (is_find, captures::gain(board, mv) <= -A_PIECE) {
                (true, true) => Praise::Brilliant,
                (true, false) => Praise::Good,
                (false, _) => Praise::Best,
            };
            (
                praise,
                Achievement::of(board, before, last.filter(|(_, last)| last.to == mv.to)),
            )
        });
        Self {
            found_by: best_line.first().copied().and_then(share),

            first_moves: FirstMoves {
                reply: first_of(game.position_at(ply + 1).board(), &after.line),
                best: first_of(board, best_line),
            },
            best: best_line.clone(),
            missed: (!is_best)
                .then(|| Achievement::of(board, before, None))
                .flatten(),
            contrast: fault
                .as_ref()
                .and_then(|(_, reason)| bad_move(game, ply, before, after).contrast(reason)),
            is_as_good: best.is_some()
                && !is_best
                && label.is_none()
                && matches!((before.score, after.score), (Score::Cp(best), Score::Cp(reply)) if -reply >= best),
            played,
            loss,
            fault,
            praise,
            doom,
        }
    }

    /// The same with no blame and no praise.
    pub(super) fn ungraded(self) -> Self {
        Self {
            loss: 0.0,
            fault: None,
            contrast: None,
            praise: None,
            ..self
        }
    }

    pub fn label(&self) -> Option<Label> {
        self.fault.as_ref().map(|&(label, _)| label)
    }

    pub fn grade(&self) -> Option<Grade> {
        let praised = self
            .praise
            .as_ref()
            .map(|&(praise, _)| Grade::Praised(praise));
        self.label().map(Grade::Faulted).or(praised)
    }

    /// Whether the move is a fault or a find, and so worth a remark.
    pub fn is_notable(&self) -> bool {
        self.grade()
            .is_some_and(|grade| grade != Grade::Praised(Praise::Best))
    }

    pub fn motif(&self) -> Option<Motif> {
        match (&self.fault, &self.praise) {
            (Some((_, reason)), _) => reason.motif(),
            (_, Some((_, achievement))) => achievement.as_ref().map(Achievement::motif),
            _ => self.doom.as_ref().map(Achievement::motif),
        }
    }

    /// The [`Self::sentence`], and after a slow fault more on how the best move differs.
    pub fn explanation(&self, voice: Voice) -> String {
        let sentence = self.sentence(voice);
        match &self.contrast {
            Some(contrast) => format!("{sentence} {}", contrast.sentence(voice, &self.first_moves)),
            None => sentence,
        }
    }

    /// The chief thing to say of the move. It is empty if there is nothing.
    pub fn sentence(&self, voice: Voice) -> String {
        match (&self.fault, &self.praise) {
            _ if let Some(mate) = &self.doom => tr!(reason_too_late, mate = mate.noun()),
            (Some((_, reason)), _) => reason.sentence(voice, &self.first_moves).into(),
            (_, Some((_, Some(achievement)))) => {
                achievement.deed(phrase!(reason_subject_it)).into()
            }
            (_, Some((Praise::Brilliant, _))) => tr!(reason_sound_offer).into(),
            (_, Some((Praise::Good, _))) => tr!(reason_obvious_moves_worse).into(),
            (_, Some((Praise::Best, _))) => String::new(),
            _ if self.best.first() == self.played.first() => tr!(reason_only_move).into(),
            _ => String::new(),
        }
    }

    /// One sentence on the best move, which was not played.
    pub fn sentence_on_best(&self, board: &Board) -> String {
        let subject = phrase!(reason_subject_it);
        let punishment = self
            .fault
            .as_ref()
            .and_then(|(_, reason)| reason.punishment());
        match (&self.missed, punishment) {
            (Some(missed), _) => missed.deed(subject).into(),
            (_, Some(punishment)) => punishment.avoided().into(),
            _ => Plan::purpose(board, &self.best, subject)
                .map_or(String::new(), |(_, deed)| deed.into()),
        }
    }

    /// The line that shows what the sentence says: what the move allows, or else the best play.
    pub fn lesson(&self, board: &Board) -> &[Move] {
        match &self.fault {
            Some((_, reason)) if !reason.is_shown_by_reply() => self.best_line(board),
            _ => worth_showing(board, &self.played),
        }
    }

    pub fn best_line(&self, board: &Board) -> &[Move] {
        worth_showing(board, &self.best)
    }
}

fn first_of(board: &Board, line: &[Move]) -> String {
    line.first()
        .map(|&mv| notation::san(board, mv))
        .unwrap_or_default()
}

/// A line up to its mate, or else until the captures are over.
fn worth_showing<'a>(board: &Board, line: &'a [Move]) -> &'a [Move] {
    if rules::is_checkmate(&captures::after(board, line)) {
        line
    } else {
        let plies = Settled::of(board, line, Reach::WholeLine).moves.len();
        &line[..plies
            .max(trade::until_quiet(board, line).len())
            .min(line.len())]
    }
}
