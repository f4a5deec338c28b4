//! The modern search's assessment of one position. It is limited by nodes, so it is the same on any computer.

use super::captures;
use super::kept::LONGEST_LINE;
use crate::ai::algorithms::casual::{Casual, level::RATINGS};
use crate::ai::algorithms::{AlgorithmExt, modern::Modern};
use crate::ai::endgame;
use crate::ai::eval::{EvalChoice, material};
use crate::ai::people::model::PEOPLE;
use crate::ai::people::site_rating::SiteRating;
use crate::ai::search::{Limits, Memory, Score, WinRate};
use crate::ai::stop_flag::StopFlag;
use crate::chess::pgn::Record;
use crate::chess::{Board, Color, Game, Move, Piece, legal_moves, rules};

/// The soft node limit, after which no new iteration starts. An iteration that is cut off may have seen that its
/// move fails without having looked for a better one, so the hard limit is far beyond it.
const NODES: u64 = 200_000;
const HARD_LIMIT_FACTOR: u64 = 5;
/// The same for a review's full search, and for its first look at a position.
const REVIEW_NODES: u64 = 90_000;
const GLANCE_NODES: u64 = 12_000;
/// The same for a side line that tests a reason.
const WHAT_IF_NODES: u64 = 8_000;
/// The same for each of the many moves that a player's peers might have made.
const BRIEF_NODES: u64 = 3_000;
const SHORTEST_LINE: usize = 5;
/// Two moves are as good as each other within this many points of winning chances.
const AS_GOOD: f64 = 1.0;
/// The rating of a player of whom nothing is known.
pub const USUAL_RATING: u16 = 1200;

/// What people of the mover's rating play, by the levels' model.
#[derive(Clone, Debug, PartialEq)]
pub struct People {
    shares: Vec<(Move, f32)>,
    /// The share of a game that they lose on average, when they do not play the best move.
    pub usual_loss: f32,
}

impl People {
    pub(super) fn of(game: &Game, best: Move, rating: u16, stop: &StopFlag) -> Option<Self> {
        let level = Casual::rated(rating.clamp(*RATINGS.start(), *RATINGS.end()));
        let choices = level.predict(game, stop)?.choices;
        let others = || choices.iter().filter(|choice| choice.mv() != best);
        let total: f32 = others().map(|choice| choice.chance).sum();
        Some(Self {
            usual_loss: others()
                .map(|choice| choice.chance * choice.loss)
                .sum::<f32>()
                / total.max(1e-6),
            shares: choices
                .iter()
                .map(|choice| (choice.mv(), choice.chance))
                .collect(),
        })
    }

    pub fn share_of(&self, mv: Move) -> f32 {
        self.shares
            .iter()
            .find(|&&(known, _)| known == mv)
            .map_or(0.0, |&(_, share)| share)
    }
}

/// The ratings that a record gives White and Black, on lichess's scale.
pub fn ratings_in(record: &Record) -> [Option<u16>; Color::NUM] {
    Color::ALL.map(|side| {
        let rating = SiteRating::in_record(record, side)?;
        Some(rating.on_lichess(PEOPLE.offsets).round() as u16)
    })
}

#[derive(Clone, Debug, PartialEq)]
pub struct Assessment {
    /// The score for the side to move in the network's own units, or `Mate(0)` if it is checkmated.
    pub score: Score,
    /// The principal variation. It is empty if the game is over.
    pub line: Vec<Move>,
    pub people: Option<People>,
}

impl Assessment {
    /// Assesses the game's last position. The result is meaningless if `stop` was raised.
    pub(super) fn of(game: &Game, stop: &StopFlag) -> Self {
        Self::to_teach(NODES, game, stop)
    }

    /// Like [`Self::of`], for one of a game's many positions.
    pub(super) fn for_review(game: &Game, stop: &StopFlag) -> Self {
        Self::to_teach(REVIEW_NODES, game, stop)
    }

    /// Like [`Self::of`], in a fifteenth of the time.
    pub(super) fn at_a_glance(game: &Game, stop: &StopFlag) -> Self {
        Self::to_teach(GLANCE_NODES, game, stop)
    }

    /// Like [`Self::of_last`], in a sixtieth of the time.
    pub(super) fn briefly(memory: &Memory, game: &Game, stop: &StopFlag) -> Self {
        match game.outcome() {
            Some(_) => Self::of_ended(game),
            None => Self::within(BRIEF_NODES, &[], memory, game, stop),
        }
    }

    /// A glance at a position that is not in the game. It searches only `moves`, or every move if that is empty.
    pub(super) fn what_if(board: &Board, moves: &[Move]) -> Option<Self> {
        let game = captures::game_from(board)?;
        let stop = &StopFlag::default();
        Some(Self::within(
            WHAT_IF_NODES,
            moves,
            &Memory::default(),
            &game,
            stop,
        ))
    }

    /// The same assessment one half-move earlier, before `mv` led to `board`.
    pub(super) fn before(&self, mv: Move, board: &Board) -> Self {
        Self {
            score: match self.score {
                Score::Mate(moves @ 1..) => Score::Mate(-moves),
                Score::Mate(moves) => Score::Mate(1 - moves),
                score => Score::Cp(-score.lead(board)),
            },
            line: [&[mv], &self.line[..]].concat(),
            people: None,
        }
    }

    /// If a piece or a pawn can simply be taken, and that is as good as the best line, it is the line to teach.
    fn to_teach(nodes: u64, game: &Game, stop: &StopFlag) -> Self {
        let board = game.board();
        let memory = &Memory::default();
        let best = Self::within(nodes, &[], memory, game, stop);
        let (Score::Cp(_), [first, ..]) = (best.score, &best.line[..]) else {
            return best;
        };
        let mut at_once = legal_moves(board);
        at_once.retain(|mv| {
            captures::victims_value(board, *mv) > 0
                && captures::gain(board, *mv)
                    >= captures::gain(board, *first).max(0) + material::value(Piece::Pawn)
        });
        let plain =
            (!at_once.is_empty()).then(|| Self::within(nodes, &at_once, memory, game, stop));
        plain
            .filter(|plain| !matches!(plain.score, Score::Mate(..0)))
            .filter(|plain| plain.chances(board) > best.chances(board) - AS_GOOD)
            .unwrap_or(best)
    }

    /// Searches only `moves`, or every move if that is empty.
    pub(super) fn among(moves: &[Move], memory: &Memory, game: &Game, stop: &StopFlag) -> Self {
        Self::within(NODES, moves, memory, game, stop)
    }

    /// Searches one move.
    pub(super) fn of_move(nodes: u64, mv: Move, game: &Game, stop: &StopFlag) -> Self {
        Self::within(nodes, &[mv], &Memory::default(), game, stop)
    }

    fn within(nodes: u64, moves: &[Move], memory: &Memory, game: &Game, stop: &StopFlag) -> Self {
        let master = master(nodes);
        // A table of four pieces is worth making only for a move that matters, in that very ending.
        let small_tables_only =
            nodes < REVIEW_NODES || game.board().occupied().len() > endgame::MOST_PIECES;
        let search = |game: &Game, moves: &[Move], nodes: u64| {
            let limits = Limits {
                only_moves: moves.to_vec(),
                stop: stop.clone(),
                soft_nodes: Some(nodes),
                nodes: Some(HARD_LIMIT_FACTOR * nodes),
                small_tables_only,
                ..Limits::default()
            };
            master.search_with_memory(memory, game, 0, &limits, &mut |_| ())
        };
        let Some(report) = search(game, moves, nodes) else {
            return Self::of_ended(game);
        };
        // A table cutoff can end the line before it has shown what it wins, so short searches carry it on.
        let mut line = Vec::new();
        let mut end = game.clone();
        let mut next = report.pv;
        while line.len() < LONGEST_LINE && !next.is_empty() {
            line.extend(next.iter().take_while(|&&mv| end.play(mv).is_ok()));
            let is_short = line.len() < SHORTEST_LINE && end.outcome().is_none();
            next = is_short
                .then(|| search(&end, &[], nodes.min(NODES) / 40))
                .flatten()
                .map(|report| report.pv)
                .unwrap_or_default();
        }
        line.truncate(LONGEST_LINE);
        Self {
            score: report.score.unwrap_or(Score::Cp(0)),
            line,
            people: None,
        }
    }

    /// Like [`Self::of`], but a game that the rules have ended is scored by its result.
    pub(super) fn of_last(game: &Game, stop: &StopFlag) -> Self {
        if game.outcome().is_some() {
            Self::of_ended(game)
        } else {
            Self::of(game, stop)
        }
    }

    pub(super) fn of_ended(game: &Game) -> Self {
        Self {
            score: if rules::is_checkmate(game.board()) {
                Score::Mate(0)
            } else {
                Score::Cp(0)
            },
            line: Vec::new(),
            people: None,
        }
    }

    /// The mover's winning chances in per cent, with a draw counting half.
    pub fn chances(&self, board: &Board) -> f64 {
        100.0 * WinRate::between_people(board).expectation(self.score)
    }
}

/// A side's winning chances in per cent, by a shorter search than a review's.
pub fn quick_chances(
    memory: &Memory,
    game: &Game,
    side: Color,
    nodes: u64,
    stop: &StopFlag,
) -> f64 {
    let limits = Limits {
        stop: stop.clone(),
        soft_nodes: Some(nodes),
        nodes: Some(2 * nodes),
        small_tables_only: true,
        ..Limits::default()
    };
    let report = game
        .outcome()
        .is_none()
        .then(|| master(nodes).search_with_memory(memory, game, 0, &limits, &mut |_| ()))
        .flatten();
    let score = report
        .and_then(|report| report.score)
        .unwrap_or(Assessment::of_ended(game).score);
    let movers = 100.0 * WinRate::of(game.board()).expectation(score);
    if side == game.mover() {
        movers
    } else {
        100.0 - movers
    }
}

/// The Master, with a transposition table that suits a search of this many nodes.
fn master(nodes: u64) -> Modern {
    Modern {
        normalises: false,
        ..Modern::new(EvalChoice::Nnue, 1 + (nodes / 50_000) as u32)
    }
}
