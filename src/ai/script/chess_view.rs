//! All that a player's script can see and do.

use std::fmt;
use std::sync::Arc;

use rhai::{Array, Dynamic, Engine, EvalAltResult, FLOAT, INT, Scope};

use super::running;
use super::trace::{MATE, Trace, VisitId};
use crate::ai::eval::{EvalChoice, Evaluator, WithEvaluator, material, sign};
use crate::ai::search::context::MAX_PLY;
use crate::ai::search::ordering;
use crate::chess::{
    Board, Capture, Color, Game, Move, MoveList, Piece, PlacedPiece, legal_moves, names, notation,
    rules,
};

/// Each name that a script can use, with what it means.
pub fn help() -> [(&'static str, &'static str); 16] {
    [
        ("fn choose(position)", tr!(build_help_choose)),
        ("position.moves", tr!(build_help_moves)),
        ("position.after(move)", tr!(build_help_after)),
        ("position.is_over", tr!(build_help_is_over)),
        (
            "position.is_checkmate, .is_check",
            tr!(build_help_is_checkmate),
        ),
        ("position.ply", tr!(build_help_ply)),
        ("evaluate(position, \"pst\")", tr!(build_help_evaluate)),
        ("report(position, score)", tr!(build_help_report)),
        ("cutoff(position)", tr!(build_help_cutoff)),
        ("MATE, INFINITY", tr!(build_help_mate)),
        ("position.captures, .quiet_moves", tr!(build_help_captures)),
        ("position.pieces, .is_white_to_move", tr!(build_help_pieces)),
        (
            "piece.kind, .value, .is_own, .is_white",
            tr!(build_help_kind),
        ),
        ("piece.file, .rank", tr!(build_help_file)),
        ("move.piece, .is_capture", tr!(build_help_piece)),
        ("random(n), print(x)", tr!(build_help_random)),
    ]
}

type Outcome<T> = Result<T, Box<EvalAltResult>>;

/// A position that a script has reached. Cloning it is cheap.
#[derive(Clone)]
pub struct Place(Arc<Reached>);

struct Reached {
    id: VisitId,
    board: Board,
    key: u64,
    ply: usize,
    from: Option<Choice>,
}

/// A move, with the position that it was offered in.
#[derive(Clone)]
pub struct Choice {
    place: Place,
    pub mv: Move,
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&notation::san(self.place.board(), self.mv))
    }
}

#[derive(Clone, Copy)]
struct SeenPiece {
    placed: PlacedPiece,
    is_own: bool,
}

impl Place {
    pub fn root(board: &Board) -> Self {
        Self(Arc::new(Reached {
            id: Trace::ROOT,
            board: board.clone(),
            key: rules::repetition_key(board),
            ply: 0,
            from: None,
        }))
    }

    fn board(&self) -> &Board {
        &self.0.board
    }

    /// The root's moves are shuffled, as they are for the built-in searches, so that ties fall at random.
    fn legal_moves(&self) -> MoveList {
        match self.0.from {
            None => running::with(|run| run.root_moves.clone()),
            Some(_) => legal_moves(self.board()),
        }
    }

    fn offer(&self, moves: MoveList) -> Array {
        let choice = |mv| {
            Dynamic::from(Choice {
                place: self.clone(),
                mv,
            })
        };
        moves.into_iter().map(choice).collect()
    }

    fn captures(&self) -> Array {
        let mut moves = self.legal_moves();
        moves.retain(|&mut mv| ordering::is_noisy(self.board(), mv));
        ordering::sort(self.board(), &mut moves);
        self.offer(moves)
    }

    fn quiet_moves(&self) -> Array {
        let mut moves = self.legal_moves();
        moves.retain(|&mut mv| !ordering::is_noisy(self.board(), mv));
        self.offer(moves)
    }

    fn after(&mut self, choice: Choice) -> Outcome<Self> {
        if !Arc::ptr_eq(&self.0, &choice.place.0) && !self.board().is_legal(choice.mv) {
            return Err(tr!(build_move_of_other_position, played = choice.to_string()).into());
        }
        if self.0.ply == MAX_PLY {
            return Err(tr!(build_line_too_long, most = MAX_PLY).into());
        }
        let id = running::with(|run| {
            run.may_visit()
                .then(|| run.trace.visit(self.0.id, choice.mv))
        });
        let id = id.ok_or("it was stopped")?;
        let mut board = self.board().clone();
        board.play_unchecked(choice.mv);
        Ok(Self(Arc::new(Reached {
            id,
            key: rules::repetition_key(&board),
            board,
            ply: self.0.ply + 1,
            from: Some(Choice {
                place: self.clone(),
                ..choice
            }),
        })))
    }

    /// How often the position has stood in the game and in the line that leads here.
    fn occurrences(&self) -> usize {
        let line = std::iter::successors(Some(&*self.0), |reached| {
            Some(&*reached.from.as_ref()?.place.0)
        });
        let in_line = line
            .filter(|reached| reached.ply > 0 && reached.key == self.0.key)
            .count();
        in_line + running::with(|run| run.keys.iter().filter(|&&key| key == self.0.key).count())
    }

    /// The root is never over, since a move has been asked for there.
    fn is_over(&mut self) -> bool {
        let board = self.board();
        let is_over = self.0.ply > 0
            && (!rules::has_legal_move(board)
                || rules::insufficient_material(board)
                || u32::from(board.halfmove_clock()) >= rules::FIFTY_MOVES
                || self.occurrences() >= 3);
        if is_over {
            running::with(|run| run.trace.at(self.0.id).is_over = true);
        }
        is_over
    }

    fn state<E: Evaluator>(&self, evaluator: &E, game: &Game) -> E::State {
        match &self.0.from {
            None => evaluator.state(game),
            Some(Choice { place, mv }) => {
                evaluator.after(&place.state(evaluator, game), place.board(), *mv)
            }
        }
    }

    /// Only the built-in evaluators can be named, so that a script reads no file.
    fn evaluate(&mut self, name: &str) -> Outcome<INT> {
        struct Evaluate<'a>(&'a Place, &'a Game);
        impl WithEvaluator for Evaluate<'_> {
            type Output = i32;
            fn run<E: Evaluator>(self, evaluator: &E) -> i32 {
                let Self(place, game) = self;
                let board = place.board();
                sign(board.side_to_move()) * evaluator.score(&place.state(evaluator, game), board)
            }
        }
        let mut known = EvalChoice::BUILT_IN.iter();
        let Some(evaluator) = known.find(|known| known.name().eq_ignore_ascii_case(name)) else {
            let names = Vec::from_iter(EvalChoice::BUILT_IN.iter().map(EvalChoice::name));
            return Err(tr!(
                build_no_such_evaluator,
                name = format!("{name:?}"),
                names = names.join(", ")
            )
            .into());
        };
        Ok(running::with(|run| {
            let score = evaluator.apply(Evaluate(self, &run.game));
            run.trace.at(self.0.id).evaluation = Some(score);
            score.into()
        }))
    }

    fn report(&self, score: INT) {
        let score = score.clamp((-2 * MATE).into(), (2 * MATE).into()) as i32;
        running::with(|run| run.trace.at(self.0.id).reported = Some(score));
    }

    fn see(&self, placed: PlacedPiece) -> SeenPiece {
        SeenPiece {
            placed,
            is_own: placed.color == self.board().side_to_move(),
        }
    }
}

pub fn constants() -> Scope<'static> {
    let mut scope = Scope::new();
    scope
        .push_constant("MATE", INT::from(MATE))
        .push_constant("INFINITY", INT::from(2 * MATE));
    scope
}

pub fn register(engine: &mut Engine) {
    register_positions(engine);
    register_moves(engine);
    register_pieces(engine);
    engine.register_fn("random", |limit: INT| -> Outcome<INT> {
        if limit < 1 {
            return Err(tr!(build_random_needs_one).into());
        }
        Ok(running::with(|run| run.rng.i64(0..limit)))
    });
}

/// Lets `print` and text in backticks show a type.
fn register_text<T: Clone + Send + Sync + 'static>(
    engine: &mut Engine,
    text: fn(&mut T) -> String,
) {
    for name in ["to_string", "to_debug"] {
        engine.register_fn(name, text);
    }
}

fn register_positions(engine: &mut Engine) {
    engine
        .register_type_with_name::<Place>("position")
        .register_get("moves", |place: &mut Place| {
            place.offer(place.legal_moves())
        })
        .register_get("captures", |place: &mut Place| place.captures())
        .register_get("quiet_moves", |place: &mut Place| place.quiet_moves())
        .register_get("is_over", Place::is_over)
        .register_get("is_checkmate", |place: &mut Place| {
            rules::is_checkmate(place.board())
        })
        .register_get("is_check", |place: &mut Place| {
            rules::in_check(place.board())
        })
        .register_get("is_white_to_move", |place: &mut Place| {
            place.board().side_to_move() == Color::White
        })
        .register_get("ply", |place: &mut Place| place.0.ply as INT)
        .register_get("pieces", |place: &mut Place| -> Array {
            PlacedPiece::all(place.board())
                .map(|placed| Dynamic::from(place.see(placed)))
                .collect()
        })
        .register_fn("after", Place::after)
        .register_fn("evaluate", Place::evaluate)
        .register_fn("report", |place: &mut Place, score: INT| {
            place.report(score);
            score
        })
        .register_fn("report", |place: &mut Place, score: FLOAT| {
            place.report(score.round() as INT);
            score
        })
        .register_fn("cutoff", |place: &mut Place| {
            running::with(|run| run.trace.at(place.0.id).is_cut = true)
        });
    register_text(engine, |place: &mut Place| place.board().to_string());
}

fn register_moves(engine: &mut Engine) {
    engine
        .register_type_with_name::<Choice>("move")
        .register_get("is_capture", |choice: &mut Choice| {
            Capture::of(choice.place.board(), choice.mv).is_some()
        })
        .register_get("piece", |Choice { place, mv }: &mut Choice| {
            place.see(PlacedPiece {
                color: place.board().side_to_move(),
                piece: place.board().piece_on(mv.from).unwrap_or(Piece::Pawn),
                square: mv.from,
            })
        })
        .register_fn("==", |one: Choice, other: Choice| one.mv == other.mv)
        .register_fn("!=", |one: Choice, other: Choice| one.mv != other.mv);
    register_text(engine, |choice: &mut Choice| choice.to_string());
}

fn register_pieces(engine: &mut Engine) {
    engine
        .register_type_with_name::<SeenPiece>("piece")
        .register_get("kind", |seen: &mut SeenPiece| {
            names::piece_key(seen.placed.piece)
        })
        .register_get("value", |seen: &mut SeenPiece| {
            INT::from(material::value(seen.placed.piece))
        })
        .register_get("is_own", |seen: &mut SeenPiece| seen.is_own)
        .register_get("is_white", |seen: &mut SeenPiece| {
            seen.placed.color == Color::White
        })
        .register_get("file", |seen: &mut SeenPiece| {
            seen.placed.square.file() as INT + 1
        })
        .register_get("rank", |seen: &mut SeenPiece| {
            seen.placed.square.rank().relative_to(seen.placed.color) as INT + 1
        });
    register_text(engine, |SeenPiece { placed, .. }: &mut SeenPiece| {
        format!(
            "{}’s {} on {}",
            names::side_tag(placed.color),
            names::piece_key(placed.piece),
            placed.square
        )
    });
}
