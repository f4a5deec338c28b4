//! All that a script can see and do. The board is turned so that the script's own side always plays up it.

use std::cell::{Cell, RefCell};

use rhai::{Engine, EvalAltResult, INT, Scope};

use super::{Counted, MOST_COUNTED};
use crate::chess::{BitBoard, Board, Color, File, Piece, Rank, Square, names, rules};

/// Each name that a script can use, with what it means.
pub fn help() -> [(&'static str, &'static str); 14] {
    [
        ("own, enemy", tr!(terms_help_sides)),
        (
            "own.pawns, .knights, .bishops, .rooks, .queens, .pieces",
            tr!(terms_help_pieces),
        ),
        ("own.king", tr!(terms_help_king)),
        ("own.attacks", tr!(terms_help_side_attacks)),
        ("pawns, pieces", tr!(terms_help_both_sides)),
        ("set.len, set.has(square)", tr!(terms_help_len_and_has)),
        ("set.on(file), set.on_rank(rank)", tr!(terms_help_on_line)),
        ("a & b, a | b, a - b", tr!(terms_help_operators)),
        ("square.file, square.rank", tr!(terms_help_file_and_rank)),
        ("square.attacks", tr!(terms_help_square_attacks)),
        ("square.kind", tr!(terms_help_kind)),
        (
            "square(file, rank), distance(a, b)",
            tr!(terms_help_square_and_distance),
        ),
        ("count(square)", tr!(terms_help_count)),
        ("count(square, n)", tr!(terms_help_count_many)),
    ]
}

/// The script that is running on this thread.
#[derive(Default)]
struct Run {
    board: Board,
    is_black: bool,
    counted: Vec<Counted>,
    /// The sum of the counts' sizes.
    total: i32,
}

/// A limit that a script has passed. It ends the run at its next step, in a way that the script cannot catch.
#[derive(Clone, Copy)]
pub enum Excess {
    Steps,
    Count,
}

/// The steps that one run may take. Rhai's own limit starts afresh in each callback, so they are counted here.
pub const MOST_STEPS: u32 = 10_000;

thread_local! {
static RUN: RefCell<Run> = RefCell::default();
static STEPS_LEFT: Cell<Result<u32, Excess>> = const { Cell::new(Ok(0)) };
}

/// Counts a step of the running script. Returns whether it may go on.
pub fn step() -> bool {
    let left = STEPS_LEFT
        .get()
        .and_then(|left| left.checked_sub(1).ok_or(Excess::Steps));
    STEPS_LEFT.set(left);
    left.is_ok()
}

/// The limit that this thread's last run passed, if it passed one.
pub fn excess() -> Option<Excess> {
    STEPS_LEFT.get().err()
}

type Outcome<T> = Result<T, Box<EvalAltResult>>;

fn on_board<T>(look: impl FnOnce(&Board) -> T) -> T {
    RUN.with_borrow(|run| look(&run.board))
}

fn own_side() -> Color {
    if RUN.with_borrow(|run| run.is_black) {
        Color::Black
    } else {
        Color::White
    }
}

/// The names that a script starts with.
pub fn scope(board: &Board, side: Color) -> Scope<'static> {
    let mut scope = Scope::new();
    scope
        .push_constant("own", side)
        .push_constant("enemy", !side);
    scope
        .push_constant("pawns", board.pieces(Piece::Pawn))
        .push_constant("pieces", board.occupied());
    scope
}

/// Returns what `script` counts for a side.
pub fn counting<E>(
    board: &Board,
    side: Color,
    script: impl FnOnce() -> Result<(), E>,
) -> Result<Vec<Counted>, E> {
    STEPS_LEFT.set(Ok(MOST_STEPS));
    RUN.set(Run {
        board: board.clone(),
        is_black: side == Color::Black,
        ..Run::default()
    });
    script().map(|()| RUN.with_borrow_mut(|run| std::mem::take(&mut run.counted)))
}

fn count(square: Square, count: INT) -> Outcome<()> {
    RUN.with_borrow_mut(|run| {
        let count = count.clamp(-2 * INT::from(MOST_COUNTED), 2 * INT::from(MOST_COUNTED)) as i32;
        if run.total + count.abs() > MOST_COUNTED {
            STEPS_LEFT.set(Err(Excess::Count));
            return Err("it counts too much".into());
        }
        run.total += count.abs();
        if count != 0 {
            run.counted.push(Counted {
                square,
                count,
                lit: BitBoard::EMPTY,
            });
        }
        Ok(())
    })
}

fn attacks_from(board: &Board, square: Square) -> BitBoard {
    let placed = board.piece_on(square).zip(board.color_on(square));
    placed.map_or(BitBoard::EMPTY, |(piece, color)| {
        rules::attacks(piece, color, square, board.occupied())
    })
}

fn file(number: INT) -> Option<File> {
    File::try_index(usize::try_from(number).ok()?.checked_sub(1)?)
}

fn rank(number: INT) -> Option<Rank> {
    Some(Rank::index(file(number)? as usize).relative_to(own_side()))
}

pub fn register(engine: &mut Engine) {
    engine
        .register_type_with_name::<Color>("side")
        .register_type_with_name::<BitBoard>("set")
        .register_type_with_name::<Square>("square");
    for (name, piece) in ["pawns", "knights", "bishops", "rooks", "queens"]
        .into_iter()
        .zip(Piece::ALL)
    {
        engine.register_get(name, move |side: &mut Color| {
            on_board(|board| board.colored_pieces(*side, piece))
        });
    }
    engine
        .register_get("pieces", |side: &mut Color| {
            on_board(|board| board.colors(*side))
        })
        .register_get("king", |side: &mut Color| {
            on_board(|board| board.king(*side))
        })
        .register_get("attacks", |side: &mut Color| {
            on_board(|board| {
                board
                    .colors(*side)
                    .into_iter()
                    .fold(BitBoard::EMPTY, |all, from| all | attacks_from(board, from))
            })
        })
        .register_iterator::<BitBoard>()
        .register_get("len", |set: &mut BitBoard| INT::from(set.len()))
        .register_fn("len", |set: BitBoard| INT::from(set.len()))
        .register_fn("has", |set: BitBoard, square: Square| set.has(square))
        .register_fn("contains", |set: BitBoard, square: Square| set.has(square))
        .register_fn("on", |set: BitBoard, number: INT| {
            file(number).map_or(0, |file| INT::from((set & file.bitboard()).len()))
        })
        .register_fn("on_rank", |set: BitBoard, number: INT| {
            rank(number).map_or(0, |rank| INT::from((set & rank.bitboard()).len()))
        })
        .register_fn("&", |a: BitBoard, b: BitBoard| a & b)
        .register_fn("|", |a: BitBoard, b: BitBoard| a | b)
        .register_fn("-", |a: BitBoard, b: BitBoard| a - b)
        .register_fn("==", |a: Square, b: Square| a == b)
        .register_fn("!=", |a: Square, b: Square| a != b)
        .register_get("square", |square: &mut Square| *square)
        .register_get("file", |square: &mut Square| square.file() as INT + 1)
        .register_get("rank", |square: &mut Square| {
            square.rank().relative_to(own_side()) as INT + 1
        })
        .register_get("attacks", |square: &mut Square| {
            on_board(|board| attacks_from(board, *square))
        })
        .register_get("kind", |square: &mut Square| {
            on_board(|board| board.piece_on(*square).map_or("", names::piece_key))
        })
        .register_fn("square", |across: INT, up: INT| -> Outcome<Square> {
            let (file, rank) = file(across)
                .zip(rank(up))
                .ok_or_else(|| tr!(terms_script_off_board))?;
            Ok(Square::new(file, rank))
        })
        .register_fn("distance", |a: Square, b: Square| {
            INT::from(rules::king_steps(a, b))
        })
        .register_fn("count", count)
        .register_fn("count", |square| count(square, 1));
}
