//! A hint: the idea, the move, and the reason for it.

use super::captures::{self, A_PIECE, after};
use super::pattern::located;
use super::plan::Plan;
use super::settled::{Reach, Settled};
use super::wording::two_sentences;
use super::{Achievement, Assessment, Motif, Reason, Review};
use crate::ai::algorithms::casual::Casual;
use crate::ai::algorithms::casual::level::RATINGS;
use crate::ai::search::{Memory, Score};
use crate::ai::stop_flag::StopFlag;
use crate::chess::{Board, Capture, Game, Move, NULL_MOVE, legal_moves, notation, rules};
use crate::language::Phrase;

const OPENING_MOVES: u16 = 8;
/// A sound move loses at most this share of a game.
const SOUND_LOSS: f32 = 0.04;

/// A move to point at, and a sentence.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub mv: Option<Move>,
    pub text: Phrase,
}

/// What the opponent could achieve if it were their turn.
#[derive(Clone, Debug, PartialEq)]
pub struct Threat {
    pub mv: Move,
    pub san: String,
    pub achievement: Achievement,
}

pub(super) fn threat_in(game: &Game, stop: &StopFlag) -> Option<Threat> {
    let passed = Game::new(game.position().after(NULL_MOVE)?);
    let assessment = Assessment::of(&passed, stop);
    let &mv = assessment.line.first()?;
    Some(Threat {
        mv,
        san: notation::san(passed.board(), mv),
        achievement: Achievement::of(passed.board(), &assessment, None)?,
    })
}

/// The threat that the game's last move has made, if it wins by force against a pass, and could not be carried out before.
pub fn new_threat(game: &Game, stop: &StopFlag) -> Option<Threat> {
    let (before, _) = game.step_to(game.len())?;
    let passed = game.board().null_move()?;
    // A check hides the threats that were there before.
    if rules::in_check(before.board()) {
        return None;
    }
    let is_new = |strike: Move| {
        let earlier = before
            .board()
            .is_legal(strike)
            .then(|| captures::forced_gain(before.board(), strike));
        captures::forced_gain(&passed, strike) > earlier.unwrap_or(0).max(0)
    };
    // Most moves threaten nothing, which a glance is enough to show.
    let glance = Assessment::at_a_glance(&Game::new(game.position().after(NULL_MOVE)?), stop);
    if !is_new(*glance.line.first()?) {
        return None;
    }
    threat_in(game, stop).filter(|threat| is_new(threat.mv))
}

/// A hint, which is given a step at a time: the idea, then the piece, then the move.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub idea: Phrase,
    pub advice: Advice,
}

/// Returns `None` if there is no legal move.
pub fn hint(game: &Game, stop: &StopFlag) -> Option<Hint> {
    let board = game.board();
    let best = Assessment::of(game, stop);
    if let Some(hint) = Hint::of_forcing(board, &best) {
        return Some(hint);
    }
    let Some(threat) = threat_in(game, stop) else {
        let usual = usual_opening_move(game, stop).map(|mv| vec![mv]);
        return Hint::of_quiet(board, &usual.unwrap_or(best.line));
    };
    // Of two sound moves, the one to teach is the one that meets the threat.
    let mut parries = legal_moves(board);
    parries.retain(|&mut mv| threat.is_met_by(board, mv));
    if !parries.is_empty() && !parries.contains(best.line.first()?) {
        let parry = Assessment::among(&parries, &Memory::default(), game, stop);
        if parry.chances(board) >= best.chances(board) - 100.0 * f64::from(SOUND_LOSS) {
            return Hint::against(&threat, board, &parry);
        }
    }
    Hint::against(&threat, board, &best)
}

/// The sound move that strong players like best early in a game. Many moves are about as good there, and
/// the search's own choice among them may be one that no teacher would show.
fn usual_opening_move(game: &Game, stop: &StopFlag) -> Option<Move> {
    let board = game.board();
    if board.fullmove_number() > OPENING_MOVES || board.occupied().len() < 28 {
        return None;
    }
    let prediction = Casual::rated(*RATINGS.end()).predict(game, stop)?;
    let likeliest = prediction.choices.first()?;
    (likeliest.loss <= SOUND_LOSS).then(|| likeliest.mv())
}

impl Review {
    /// A hint towards the best move after `ply` half-moves. It needs no search.
    pub fn hint(&self, ply: usize) -> Option<Hint> {
        let board = self.game.position_at(ply).board();
        let best = self.assessment(ply)?;
        let threat = self.verdict(ply).and_then(|verdict| {
            let Some((_, Reason::Ignores(achievement))) = &verdict.fault else {
                return None;
            };
            let mv = *verdict.played.get(1)?;
            Some(Threat {
                mv,
                san: notation::san(&board.null_move()?, mv),
                achievement: achievement.clone(),
            })
        });
        Hint::of_forcing(board, best).or_else(|| match threat {
            Some(threat) => Hint::against(&threat, board, best),
            None => Hint::of_quiet(board, &best.line),
        })
    }
}

impl Threat {
    /// Whether the move loses nothing itself, and leaves the threat with nothing to win.
    fn is_met_by(&self, board: &Board, mv: Move) -> bool {
        let next = after(board, &[mv]);
        let stands = next.is_legal(self.mv)
            && captures::forced_gain(&next, self.mv) > captures::victims_value(board, mv);
        let falls_another_way = captures::gain(board, mv) < 0
            && captures::played_out(&next)
                .first()
                .is_some_and(|reply| [mv.to, self.mv.to].contains(&reply.to));
        // A check only puts the threat off.
        !stands && !falls_another_way && !rules::in_check(&next)
    }
}

/// The move, to begin a sentence with.
fn subject_for(board: &Board, mv: Move) -> Phrase {
    match notation::san(board, mv) {
        san if san.starts_with("O-O") => phrase!(reason_subject_castling, san),
        san => phrase!(reason_subject_move, san),
    }
}

impl Hint {
    fn new(mv: Move, idea: Phrase, text: Phrase) -> Self {
        Self {
            idea,
            advice: Advice { mv: Some(mv), text },
        }
    }

    /// A hint for a position in which something can be won, or a check must be answered.
    fn of_forcing(board: &Board, best: &Assessment) -> Option<Self> {
        let mv = *best.line.first()?;
        let subject = subject_for(board, mv);
        let is_quiet = Capture::of(board, mv).is_none() && !rules::in_check(&after(board, &[mv]));
        if let Some(achievement) = Achievement::of(board, best, None) {
            let idea = match achievement.motif() {
                // A pawn that falls some moves after a quiet one may well be a gambit.
                Motif::Material if is_quiet => (Settled::of(board, &best.line, Reach::Soon).gain
                    >= A_PIECE)
                    .then(|| phrase!(coach_idea_quiet_win)),
                motif => Some(motif.as_idea()),
            };
            if let Some(idea) = idea {
                return Some(Self::new(mv, idea, achievement.deed(subject)));
            }
        }
        rules::in_check(board).then(|| {
            Self::new(
                mv,
                phrase!(coach_idea_in_check),
                phrase!(coach_safest_way_out, subject),
            )
        })
    }

    fn of_quiet(board: &Board, line: &[Move]) -> Option<Self> {
        let mv = *line.first()?;
        let (motif, deed) = Plan::purpose(board, line, subject_for(board, mv))?;
        Some(Self::new(mv, motif.as_idea(), deed))
    }

    fn against(threat: &Threat, board: &Board, best: &Assessment) -> Option<Self> {
        let mv = *best.line.first()?;
        let subject = subject_for(board, mv);
        let san = &threat.san;
        if matches!(best.score, Score::Mate(..0)) {
            return Some(Self::new(
                mv,
                phrase!(coach_idea_doomed),
                phrase!(coach_holds_out, subject),
            ));
        }
        if !threat.is_met_by(board, mv) {
            let (_, deed) = Plan::purpose(board, &best.line, subject)?;
            let text = two_sentences(deed, phrase!(coach_matters_more, san));
            return Some(Self::new(
                mv,
                phrase!(coach_idea_something_better, san),
                text,
            ));
        }
        Some(match threat.achievement.plain_victim() {
            Some(placed) => Self::new(
                mv,
                phrase!(coach_in_danger, target = located(placed)),
                phrase!(coach_saves_piece, subject, piece = placed.piece),
            ),
            None => Self::new(
                mv,
                phrase!(coach_idea_threat),
                phrase!(coach_meets_threat, subject, san),
            ),
        })
    }
}
