//! Finding the pattern by which a line of best play wins material.

use super::captures::{self, A_PIECE, after};
use super::pattern::Pattern;
use super::settled::{Reach, Settled};
use super::step::Step;
use crate::ai::eval::{Centipawns, material};
use crate::ai::explain::trade::Trade;
use crate::chess::{Board, Capture, Move, Piece, PlacedPiece, Square, notation, rules};
use crate::language::Phrase;

/// A pattern is looked for in this many of the winning side's moves, and a slow trap in the second number.
const MOVES_EXAMINED: usize = 3;
const MOVES_TO_TRAP: usize = 5;
const MOVES_TO_PROMOTE: usize = 4;

/// Returns the pattern by which the line wins material for the side that begins it. `last` is the move that led
/// to `board`, with the board before it. What that move captured is set against a recapture, and against a gain with no pattern.
pub fn find(
    board: &Board,
    line: &[Move],
    last: Option<(&Board, Move)>,
    reach: Reach,
) -> Option<Pattern> {
    let side = board.side_to_move();
    let steps = Step::all(board, line, MOVES_TO_TRAP);
    let first = steps.first()?;
    let (settled, net, owed) = match last {
        Some((earlier, mv)) if Capture::of(earlier, mv).is_some() => {
            let settled = Settled::of(earlier, &[&[mv], line].concat(), reach);
            let net = -settled.gain;
            (
                settled,
                net,
                Some((mv.to, captures::victims_value(earlier, mv))),
            )
        }
        _ => {
            let settled = Settled::of(board, line, reach);
            let net = settled.gain;
            (settled, net, None)
        }
    };
    // Only a move that takes back, now or next, settles that debt. Another capture is a gain of its own.

    let is_recapture = owed.is_some_and(|(square, _)| square == line[0].to);
    let taken = owed.map_or(0, |(_, value)| value);
    let debt = if is_recapture { taken } else { 0 };
    let own_gain = if owed.is_some_and(|(square, _)| captures::takes_back(line, square)) {
        net
    } else {
        net + taken
    };
    // A piece that is won at once counts even if the line later gives material back, as for a pawn that queens.
    let quick = first
        .quick_gain()
        .map(|gain| gain - debt)
        .filter(|&gain| gain >= A_PIECE);
    let gain = own_gain.max(quick.unwrap_or(0));
    if gain <= 0 {
        return None;
    }

    // A pawn that falls first is not the point of a line that wins a piece, and a trade of pieces is given net.
    let plain = first.plain_capture(gain, debt).filter(|plain| {
        let is_beside_the_point = matches!(plain, Pattern::Outnumbered(victim) if victim.piece == Piece::Pawn && gain > A_PIECE);
        !is_beside_the_point && debt < A_PIECE
    });
    if matches!(plain, Some(Pattern::Undefended(_, taken)) if taken.piece != Piece::Pawn) {
        return plain;
    }
    if is_recapture
        && matches!(
            first.plain_capture(gain, debt),
            Some(Pattern::Undefended(..))
        )
        && let Some(trade) = bad_trade(last, line[0], net)
    {
        return Some(Pattern::GivenAway(trade, first.san()));
    }
    let used = &steps[..steps.len().min(settled.moves.len().div_ceil(2))];
    let examined = if gain >= A_PIECE { MOVES_EXAMINED } else { 1 };
    let early = &used[..used.len().min(examined)];
    let aimed = |step: &Step| {
        let on_pieces = if gain >= A_PIECE || settled.wins_piece(side, Piece::Knight) {
            step.fork().or_else(|| step.skewer())
        } else {
            None
        };
        step.pin()
            .filter(|pin| {
                matches!(
                    pin,
                    Pattern::Pin(_, Piece::King) | Pattern::Pinned(_, Piece::King)
                )
            })
            .or(on_pieces)
            .or_else(|| step.pin())
            .or_else(|| {
                step.discovered_attack()
                    .filter(|found| gain >= A_PIECE || *found == Pattern::Discovered(Piece::King))
            })
    };
    // A later pattern is the point only if checks and captures lead up to it.
    let later_pattern = || {
        let is_forcing = |step: &&Step| {
            rules::in_check(&step.after) || Capture::of(&step.before, step.line[0]).is_some()
        };
        let forced = early.iter().take_while(is_forcing).count();
        Some(
            match early.iter().take(forced + 1).skip(1).find_map(aimed)? {
                Pattern::Pinned(front, behind)
                    if PlacedPiece::on(board, front.square) != Some(front) =>
                {
                    Pattern::Pin(front.piece, behind)
                }
                pattern => pattern,
            },
        )
    };
    let mut own_moves = line
        .iter()
        .take(settled.moves.len())
        .step_by(2)
        .take(MOVES_TO_PROMOTE);
    // A pawn that queens only after a piece has been won is not the point.
    let promotes = own_moves.any(|mv| mv.promotion.is_some())
        && gain >= A_PIECE
        && (quick.is_none()
            || line
                .iter()
                .take(3)
                .step_by(2)
                .any(|mv| mv.promotion.is_some()));
    let mate_threat = || {
        let turn = early
            .iter()
            .take(2)
            .position(|step| step.mate_threat().is_some())?;
        let moves = notation::line(board, &line[..=2 * turn], notation::san).join(" ");
        (net > 0).then(|| Pattern::MateThreat(moves, settled.net_for(side)))
    };
    let is_plain_enough =
        gain >= material::value(Piece::Rook) || 2 * (captures::gain(board, line[0]) - debt) > gain;
    aimed(first)
        .or(if is_plain_enough { plain.clone() } else { None })
        .or_else(later_pattern)
        .or(promotes.then_some(Pattern::Promotion))
        .or(plain)
        .or_else(|| first.in_between(owed?.0))
        .or_else(|| trap(used, board, |placed| settled.wins_piece(side, placed.piece)))
        .or_else(|| first.deflection())
        .or_else(|| first.defender_taken())
        .or_else(mate_threat)
        .or_else(|| first.double_attack())
        .or_else(|| early.get(1)?.deflection())
        .or((net > A_PIECE && settled.promotes(side)).then_some(Pattern::Promotion))
        .or_else(|| {
            (net > 0).then(|| {
                // The trades that follow a won pawn do not explain it.
                let end = match settled.decisive_capture(side, 0) {
                    Some((ply, victim))
                        if victim.piece == Piece::Pawn
                            && net == material::value(Piece::Pawn)
                            && settled.is_outright_for(side) =>
                    {
                        ply + 1
                    }
                    _ => settled.moves.len(),
                };
                let moves = few_moves(board, &settled.moves[usize::from(owed.is_some())..end]);
                if moves.is_none()
                    && let Some(trade) = bad_trade(last, line[0], net)
                {
                    return Pattern::Gain(trade, Some(first.san()));
                }
                // Another line may give back other pieces than this long one does.
                let is_sure = moves.is_some() || settled.is_outright_for(side);
                Pattern::Gain(
                    if is_sure {
                        settled.net_for(side)
                    } else {
                        phrase!(reason_material)
                    },
                    moves,
                )
            })
        })
}

/// What the last move gave for a smaller piece, if that is at least half of the line's `net` gain.
fn bad_trade(last: Option<(&Board, Move)>, reply: Move, net: Centipawns) -> Option<Phrase> {
    let (earlier, mv) = last.filter(|(_, mv)| mv.to == reply.to)?;
    let lost = -captures::gain(earlier, mv);
    let next = after(earlier, &[mv]);
    let trade = Trade::net(next.side_to_move(), earlier, &after(&next, &[reply]));
    let is_the_loss = (lost - trade.gain).abs() <= material::value(Piece::Pawn);
    (lost >= A_PIECE && is_the_loss && 2 * lost >= net).then(|| trade.describe())
}

/// The line up to its last capture, in algebraic notation, if that is short enough for a sentence.
pub fn few_moves(board: &Board, line: &[Move]) -> Option<String> {
    const MOST: usize = 4;
    let names = notation::line(board, line, notation::san);
    let last = names.iter().rposition(|name| name.contains('x'))?;
    (last < MOST).then(|| names[..=last].join(" "))
}

/// A piece that the line traps and takes, even if the line ends before its price is clear.
pub fn slow_trap(board: &Board, line: &[Move]) -> Option<Pattern> {
    let steps = Step::all(board, line, MOVES_TO_TRAP + 1);
    trap(&steps, board, |placed| {
        steps.iter().any(|step| {
            step.line[0].to == placed.square
                && PlacedPiece::on(&step.before, placed.square) == Some(placed)
        })
    })
}

/// A piece that runs out of squares, named by where it stood at the start.
fn trap(steps: &[Step], start: &Board, is_lost: impl Fn(PlacedPiece) -> bool) -> Option<Pattern> {
    let (index, mut placed) = steps
        .iter()
        .enumerate()
        .find_map(|(index, step)| Some((index, step.trapped_piece()?)))?;
    for step in steps[..index].iter().rev() {
        if step.line[1].to == placed.square {
            placed.square = step.line[1].from;
        }
    }
    // A rook in its corner has no squares to begin with.
    let is_cornered = placed.piece == Piece::Rook
        && matches!(
            placed.square,
            Square::A1 | Square::H1 | Square::A8 | Square::H8
        );
    (is_lost(placed)
        && (index == 0 || !is_cornered)
        && PlacedPiece::on(start, placed.square) == Some(placed)
        && !captures::targets(start).has(placed.square))
    .then_some(Pattern::Trapped(placed))
}

/// Whether the line ends in a mate along the back rank, with the king shut in by its own pieces.
pub fn ends_in_back_rank_mate(board: &Board, line: &[Move]) -> bool {
    let end = after(board, line);
    let side = end.side_to_move();
    let king = end.king(end.side_to_move());
    let ahead = cozy_chess::get_king_moves(king) - king.rank().bitboard();
    rules::is_checkmate(&end)
        && king.rank().relative_to(side) == crate::chess::Rank::First
        && !(end.checkers() & king.rank().bitboard()).is_empty()
        && (ahead & end.colors(side)).len() + 1 >= ahead.len().max(3)
}
