//! Turing's worksheet: what he would have written down to choose one of Turochamp's moves.

use std::cmp::Reverse;

use super::{Candidate, score_every_move};
use crate::chess::{Board, Capture, Game, Move, notation};
use crate::eval::turochamp::{PositionPlay, RULES, Tenths};
use crate::player::BuiltIn;
use crate::search::Opinion;
use crate::search::turochamp::considerable::{self, Reason};
use crate::search::turochamp::{FULL_WIDTH, TUROCHAMP};
use crate::stop_flag::StopFlag;
use crate::words;

#[derive(Clone, Debug)]
pub struct Worksheet {
    /// The machine's position-play before it moves.
    pub before: PositionPlay,
    /// Every legal move, in the order of the machine's preference.
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug)]
pub struct Row {
    pub value: Opinion,
    /// The move, the best reply, and the considerable moves until the position is dead.
    pub line: Vec<Move>,
    /// Why each move after the reply was followed.
    pub reasons: Vec<Reason>,
    pub play: PositionPlay,
}

impl Row {
    pub fn mv(&self) -> Move {
        self.line[0]
    }

    fn new(game: &Game, candidate: &Candidate) -> Self {
        let (side, mut game) = (game.mover(), game.clone());
        let (mut captured_on, mut reasons, mut play) = (None, Vec::new(), None);
        for (ply, &mv) in candidate.line.iter().enumerate() {
            reasons.extend(
                considerable::reason(game.board(), mv, captured_on)
                    .filter(|_| ply >= FULL_WIDTH.into()),
            );
            captured_on = Capture::of(game.board(), mv).map(|_| mv.to);
            _ = game.play(mv);
            play.get_or_insert_with(|| {
                PositionPlay::of(game.board(), side, game.castled()[side as usize])
            });
        }
        Self {
            value: candidate.score,
            line: candidate.line.clone(),
            reasons,
            play: play.unwrap_or(PositionPlay([0; RULES.len()])),
        }
    }
}

/// Tenths as Turing wrote them: "+4.2".
pub fn points(tenths: Tenths) -> String {
    if tenths == 0 {
        "0.0".into()
    } else {
        words::typeset(&format!("{:+.1}", f64::from(tenths) / 10.0))
    }
}

impl Worksheet {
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
            before: PositionPlay::of(
                game.board(),
                game.mover(),
                game.castled()[game.mover() as usize],
            ),
            rows,
        }
    }

    /// For the side to move. `None` if it is stopped first.
    pub fn work_out(game: &Game, stop: &StopFlag) -> Option<Self> {
        Some(Self::new(
            game,
            &score_every_move(&BuiltIn::new(&TUROCHAMP), game, stop)?,
        ))
    }

    pub fn gain(&self, row: &Row) -> Tenths {
        row.play.total() - self.before.total()
    }

    pub(super) fn sentence(&self, board: &Board) -> String {
        let Some(best) = self.rows.first() else {
            return String::new();
        };
        let (san, ratio) = (
            notation::san(board, best.mv()),
            best.value.to_string().replace("ratio ", ""),
        );
        let equals = self
            .rows
            .iter()
            .filter(|row| row.value == best.value)
            .count();
        if equals == 1 {
            return format!("Only {san} reaches a material ratio of {ratio}.");
        }
        let is_tied = self.rows[1].play.total() == best.play.total();
        let most = if is_tied {
            "ties for the most"
        } else {
            "leaves the most"
        };
        format!(
            "{equals} moves keep the best material ratio, {ratio}, and of those {san} {most} position-play ({}).",
            points(self.gain(best))
        )
    }

    /// How the move that was really played stands to the one that the rules choose.
    pub fn judge(&self, board: &Board, played: Move) -> String {
        let Some((best, row)) = self
            .rows
            .first()
            .zip(self.rows.iter().find(|row| row.mv() == played))
        else {
            return String::new();
        };
        let [chosen, historic] = [best, row].map(|row| notation::san(board, row.mv()));
        if best.mv() == played {
            format!("The rules choose {historic} too. {}", self.sentence(board))
        } else if row.value != best.value {
            let line = notation::line(board, &row.line, notation::san).join(" ");
            format!(
                "The rules choose {chosen} ({}), not {historic}, which comes to {} after {line}.",
                best.value, row.value
            )
        } else if row.play.total() != best.play.total() {
            let [more, less] = [best, row].map(|row| points(self.gain(row)));
            format!(
                "The rules choose {chosen}, not {historic}: the material is the same, but its position-play is {more} against {less}."
            )
        } else {
            format!(
                "{chosen} and {historic} are exactly equal by the rules. Turing gave no way to choose; this program takes {chosen}."
            )
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::{historic, samples};

    fn sheet(game: &Game) -> Worksheet {
        Worksheet::work_out(game, &StopFlag::default()).unwrap()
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
            notation::line(game.board(), &row.line, notation::san),
            ["Nf3", "Bxc3+", "bxc3", "Nxe4", "dxe5", "Nxc3"][..row.line.len()]
        );
        assert_eq!(
            (row.value, row.play.total(), &row.reasons[..2]),
            (
                Opinion::Ratio(74.0 / 75.0),
                199,
                &[Reason::Recapture, Reason::TakesUndefendedMan][..]
            )
        );
    }

    #[test]
    fn turings_first_move_is_marked_as_differing() {
        let game = &historic::games()[0].tree.main_line();
        let verdict = sheet(&game.up_to(0)).judge(game.start().board(), game.moves()[0]);
        assert_eq!(
            verdict,
            "The rules choose e3, not e4: the material is the same, but its position-play is +4.4 against +4.2."
        );
    }
}
