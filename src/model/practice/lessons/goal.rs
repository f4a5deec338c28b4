//! What a lesson can ask of one move, and what it says to a move that does not do it.

use serde::Deserialize;

use crate::chess::{Board, Capture, Castling, Move, Piece, legal_moves, piece_at, rules};
use crate::review::captures;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    /// The capture that wins most.
    Capture,
    /// Any move that leaves nothing to be won.
    Rescue,
    /// Such a move that leaves the piece in danger where it is, with a guard.
    Defend,
    /// A check that loses nothing.
    Check,
    Escape,
    MoveAway,
    Block,
    TakeAttacker,
    Checkmate,
    Stalemate,
    Castle,
    Promote,
    EnPassant,
    /// Taking all of Black's pieces. It makes a journey, so no single move meets it.
    TakeAll,
    /// Winning a small game. No single move meets this either.
    SmallGame,
    #[serde(skip)]
    OneOf(Vec<Move>),
}

/// What is wrong with a move, and Black's reply that shows it.
pub struct Objection {
    pub text: String,
    pub reply: Option<Move>,
}

fn unless(is_met: bool, text: &str) -> Option<Objection> {
    (!is_met).then(|| Objection {
        text: text.into(),
        reply: None,
    })
}

/// The opponent's best capture, if it wins anything.
fn punishment(after: &Board) -> Option<Objection> {
    let captures = legal_moves(after)
        .into_iter()
        .filter(|&mv| Capture::of(after, mv).is_some());
    let reply = captures
        .max_by_key(|&mv| captures::gain(after, mv))
        .filter(|&mv| captures::gain(after, mv) > 0)?;
    let taker = piece_at(after, reply.from);
    let victim = Capture::of(after, reply)?.victim;
    Some(Objection {
        text: tr!(lessons_is_taken, taker, victim),
        reply: Some(reply),
    })
}

impl Goal {
    pub fn answers(&self, board: &Board) -> Vec<Move> {
        let mut answers = legal_moves(board).to_vec();
        answers.retain(|&mv| self.objection(board, mv).is_none());
        answers.sort_by_key(|mv| std::cmp::Reverse(mv.promotion));
        answers
    }

    /// Returns `None` if a legal move meets the goal.
    pub fn objection(&self, board: &Board, mv: Move) -> Option<Objection> {
        let after = &captures::after(board, &[mv]);
        let capture = Capture::of(board, mv);
        let checks = rules::in_check(after);
        let is_stuck = !rules::has_legal_move(after);
        let takes_attacker = capture.is_some_and(|capture| board.checkers().has(capture.square));
        let moves_king = piece_at(board, mv.from) == Piece::King;
        let other_way_out =
            |is_met: bool, text: &str| unless(is_met && rules::in_check(board), text);
        let loss = || {
            if captures::gain(board, mv) < 0 {
                punishment(after)
            } else {
                None
            }
        };
        match self {
            Self::Capture => {
                let most = legal_moves(board)
                    .iter()
                    .map(|&mv| captures::gain(board, mv))
                    .max()
                    .unwrap_or(0);
                unless(capture.is_some(), tr!(lessons_takes_nothing))
                    .or_else(loss)
                    .or(unless(
                        captures::gain(board, mv) >= most.max(1),
                        tr!(lessons_can_win_more),
                    ))
            }
            Self::Rescue => punishment(after),
            Self::Defend => {
                let in_danger = board
                    .null_move()
                    .map(|passed| captures::targets(&passed))
                    .unwrap_or_default();
                let is_guarded = |square| !captures::defenders(after, square).is_empty();
                punishment(after).or(unless(
                    in_danger.into_iter().all(is_guarded),
                    tr!(lessons_guard_instead),
                ))
            }
            Self::Check => unless(checks, tr!(lessons_no_check_yet)).or_else(loss),
            Self::Escape => other_way_out(true, tr!(lessons_get_out_instead)),
            Self::MoveAway => other_way_out(
                moves_king && !takes_attacker,
                tr!(lessons_move_away_instead),
            ),
            Self::Block => {
                other_way_out(!moves_king && !takes_attacker, tr!(lessons_block_instead))
            }
            Self::TakeAttacker => other_way_out(takes_attacker, tr!(lessons_take_attacker_instead)),
            Self::Checkmate if is_stuck => unless(checks, tr!(lessons_only_stalemate)),
            Self::Checkmate => {
                let escape = legal_moves(after)
                    .into_iter()
                    .max_by_key(|&mv| captures::gain(after, mv));
                let text = if checks {
                    tr!(lessons_only_check)
                } else {
                    tr!(lessons_not_even_check)
                };
                Some(Objection {
                    text: text.into(),
                    reply: if checks { escape } else { None },
                })
            }
            Self::Stalemate if is_stuck => unless(!checks, tr!(lessons_find_stalemate_instead)),
            Self::Stalemate => Some(Objection {
                text: tr!(lessons_black_can_move).into(),
                reply: legal_moves(after).first().copied(),
            }),
            Self::Castle => unless(
                Castling::of(board, mv).is_some(),
                tr!(lessons_how_to_castle),
            ),
            Self::Promote => unless(mv.promotion.is_some(), tr!(lessons_how_to_promote))
                .or_else(loss)
                .or(unless(
                    mv.promotion == Some(Piece::Queen),
                    tr!(lessons_pick_the_queen),
                )),
            Self::EnPassant => unless(
                capture.is_some_and(|capture| capture.square != mv.to),
                tr!(lessons_how_to_take_en_passant),
            ),
            Self::TakeAll => unless(false, tr!(lessons_take_every_piece)),
            Self::SmallGame => unless(false, tr!(lessons_win_the_game)),
            Self::OneOf(answers) => (!answers.contains(&mv))
                .then(|| loss().or(unless(false, tr!(lessons_not_that_move))))?,
        }
    }
}
