//! Turing's worksheet: what he would have written down to choose one of Turochamp's moves.

use std::cmp::Reverse;

use super::Turochamp;
use super::considerable::{self, ConsiderableReason};
use super::search::FULL_WIDTH;
use crate::ai::algorithms::AlgorithmExt;
use crate::ai::eval::Term;
use crate::ai::eval::turochamp::{PositionPlay, RULES, Tenths};
use crate::ai::explain::score_every_move;
use crate::ai::explain::worksheet::{self, Part, Worksheet};
use crate::ai::search::{Candidate, Score};
use crate::ai::stop_flag::StopFlag;
use crate::chess::{Board, Capture, Game, Move, notation};
use crate::language::Wording;
use crate::text::words;

/// The figures behind the worksheet for one position.
pub struct Calculation {
    board: Board,
    /// The machine's position-play before it moves.
    before: PositionPlay,
    /// Every legal move, in the order of the machine's preference.
    rows: Vec<Row>,
}

struct Row {
    value: Score,
    /// The move, the best reply, and the considerable moves until the position is dead.
    pv: Vec<Move>,
    /// Why each move after the reply was followed.
    reasons: Vec<ConsiderableReason>,
    play: PositionPlay,
}

impl Row {
    fn mv(&self) -> Move {
        self.pv[0]
    }

    /// The best reply and the captures after it, in words.
    fn story(&self, board: &Board) -> Wording {
        let sans = notation::line(board, &self.pv, notation::san);
        let Some(reply) = sans.get(1) else {
            return phrase!(why_turochamp_no_reply).into();
        };
        let reply = phrase!(why_turochamp_move, san = reply);
        let captures = sans.iter().skip(2).zip(&self.reasons);
        let line = captures.fold(reply, |earlier, (san, reason)| {
            let next = match reason {
                ConsiderableReason::Recapture => phrase!(why_turochamp_recapture, san),
                ConsiderableReason::TakesBiggerPiece => phrase!(why_turochamp_takes_bigger, san),
                ConsiderableReason::TakesUndefendedPiece => {
                    phrase!(why_turochamp_takes_unguarded, san)
                }
                ConsiderableReason::Checkmate => phrase!(why_turochamp_mate, san),
            };
            phrase!(why_turochamp_then, earlier, next)
        });
        Wording::from(match self.value {
            Score::Mate(_) => phrase!(why_turochamp_reply, line),
            _ => phrase!(why_turochamp_reply_until_dead, line),
        })
    }

    fn new(game: &Game, candidate: &Candidate) -> Self {
        let side = game.mover();
        let mut game = game.clone();
        let mut captured_on = None;
        let mut reasons = Vec::new();
        let mut play = None;
        for (ply, &mv) in candidate.pv.iter().enumerate() {
            if ply >= FULL_WIDTH.into() {
                reasons.extend(considerable::reason(game.board(), mv, captured_on));
            }
            captured_on = Capture::of(game.board(), mv).map(|_| mv.to);
            _ = game.play(mv);
            play.get_or_insert_with(|| {
                PositionPlay::of(game.board(), side, game.castled()[side as usize])
            });
        }
        Self {
            value: candidate.score,
            pv: candidate.pv.clone(),
            reasons,
            play: play.unwrap_or(PositionPlay([0; RULES.len()])),
        }
    }
}

/// Formats tenths of a point as Turing wrote them: "+4.2".
fn points(tenths: Tenths) -> String {
    if tenths == 0 {
        words::decimal(0.0, 1)
    } else {
        words::typeset(&format!("{:+.1}", f64::from(tenths) / 10.0))
    }
}

impl Calculation {
    pub(super) fn new(game: &Game, candidates: &[Candidate]) -> Self {
        let mut rows: Vec<Row> = candidates
            .iter()
            .map(|candidate| Row::new(game, candidate))
            .collect();
        rows.sort_by_cached_key(|row| {
            Reverse((row.play.total(), notation::uci(game.board(), row.mv())))
        });
        rows.sort_by(|a, b| b.value.rank().total_cmp(&a.value.rank()));
        Self {
            board: game.board().clone(),
            before: PositionPlay::of(
                game.board(),
                game.mover(),
                game.castled()[game.mover() as usize],
            ),
            rows,
        }
    }

    /// Calculates the figures for the side to move. Returns `None` if it is stopped first.
    pub fn work_out(game: &Game, stop: &StopFlag) -> Option<Self> {
        let candidates = score_every_move(game, stop, &|limits| Turochamp.search(game, 0, limits))?;
        Some(Self::new(game, &candidates))
    }

    fn gain(&self, row: &Row) -> Tenths {
        row.play.total() - self.before.total()
    }

    pub fn worksheet(&self) -> Worksheet {
        let row = |row: &Row| {
            let value = row.value;
            let ratio = Wording::new(move || match value {
                Score::Ratio(ratio) => words::decimal(ratio, 3),
                mate => mate.figure(),
            });
            let gain = self.gain(row);
            let by_rule = RULES
                .into_iter()
                .map(|rule| Wording::new(move || Term::label_of(rule)))
                .zip(self.before.0.into_iter().zip(row.play.0));
            let total = (
                Wording::from(phrase!(why_turochamp_total)),
                (self.before.total(), row.play.total()),
            );
            let parts = by_rule.chain([total]).map(|(name, (before, after))| Part {
                name,
                figure: Wording::new(move || points(after - before)),
                detail: Wording::new(move || {
                    tr!(
                        why_turochamp_change,
                        before = points(before),
                        after = points(after)
                    )
                }),
                matters: after != before,
            });
            worksheet::WorksheetRow {
                pv: row.pv.clone(),
                figures: vec![ratio, Wording::new(move || points(gain))],
                story: row.story(&self.board),
                parts: parts.collect(),
            }
        };
        Worksheet {
            headings: vec![
                phrase!(why_turochamp_ratio).into(),
                phrase!(why_turochamp_position_play).into(),
            ],
            help: phrase!(why_turochamp_help).into(),
            rows: self.rows.iter().map(row).collect(),
        }
    }

    pub(super) fn sentence(&self) -> String {
        let board = &self.board;
        let Some(best) = self.rows.first() else {
            return String::new();
        };
        let san = notation::san(board, best.mv());
        let ratio = match best.value {
            Score::Ratio(ratio) => words::decimal(ratio, 3),
            mate => mate.to_string(),
        };
        let equals = self
            .rows
            .iter()
            .filter(|row| row.value == best.value)
            .count();
        if equals == 1 {
            return tr!(why_turochamp_only, san, ratio);
        }
        let gain = points(self.gain(best));
        if self.rows[1].play.total() == best.play.total() {
            tr!(why_turochamp_tied, equals, ratio, san, gain)
        } else {
            tr!(why_turochamp_most, equals, ratio, san, gain)
        }
    }

    /// Returns a sentence that compares the move actually played with the one that the rules choose.
    pub fn judge(&self, played: Move) -> String {
        let board = &self.board;
        let Some((best, row)) = self
            .rows
            .first()
            .zip(self.rows.iter().find(|row| row.mv() == played))
        else {
            return String::new();
        };
        let [chosen, historic] = [best, row].map(|row| notation::san(board, row.mv()));
        if best.mv() == played {
            [tr!(why_turochamp_agrees, historic), self.sentence()].join(" ")
        } else if row.value != best.value {
            let line = notation::line(board, &row.pv, notation::san).join(" ");
            let [more, less] = [best, row].map(|row| row.value.to_string());
            tr!(
                why_turochamp_more_material,
                chosen,
                historic,
                more,
                less,
                line
            )
        } else if row.play.total() != best.play.total() {
            let [more, less] = [best, row].map(|row| points(self.gain(row)));
            tr!(why_turochamp_more_play, chosen, historic, more, less)
        } else {
            tr!(why_turochamp_equal, chosen, historic)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::{historic, samples};

    fn sheet(game: &Game) -> Calculation {
        Calculation::work_out(game, &StopFlag::default()).unwrap()
    }

    #[test]
    fn a_row_shows_the_captures_that_were_followed() {
        let game = samples::game(
            "rnbqk2r/pppp1ppp/5n2/4p3/1b1PP3/2N5/PPP2PPP/R1BQKBNR w KQkq - 1 4",
            "",
        );
        let sheet = sheet(&game);
        let row = sheet
            .rows
            .iter()
            .find(|row| row.mv().to_string() == "g1f3")
            .unwrap();
        assert_eq!(
            notation::line(game.board(), &row.pv, notation::san),
            ["Nf3", "Bxc3+", "bxc3", "Nxe4", "dxe5", "Nxc3"][..row.pv.len()]
        );
        assert_eq!(
            (row.value, row.play.total(), &row.reasons[..2]),
            (
                Score::Ratio(74.0 / 75.0),
                199,
                &[
                    ConsiderableReason::Recapture,
                    ConsiderableReason::TakesUndefendedPiece
                ][..]
            )
        );
    }

    #[test]
    fn turings_first_move_is_marked_as_differing() {
        let game = &historic::games()[0].tree.main_line();
        let verdict = sheet(&game.up_to(0)).judge(game.moves()[0]);
        assert_eq!(
            verdict,
            "The rules choose e3, not e4: the material is the same, but its position-play is +4.4 against +4.2."
        );
    }
}
