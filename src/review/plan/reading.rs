//! Reading from a line of play what it gains.

use super::Gain;
use crate::ai::eval::weighted::Feature;
use crate::chess::{
    BitBoard, Board, Capture, Castling, Color, File, Move, Piece, PlacedPiece, Rank, legal_moves,
    notation, rules,
};
use crate::review::captures::{self, A_PIECE, after};
use crate::review::positional::{self, distance_from_centre, is_endgame, weak_pawns};
use crate::review::step::{self, Step, worth};
use crate::review::{Motif, Pattern};

/// A single move's gain is looked for in this many moves of a side, and a slow one in the second number.
const MOVES_EXAMINED: usize = 3;
pub const LONG_RUN: usize = 5;

/// Every gain of the side that begins the line, with the index of the move that makes it.
pub fn gains(board: &Board, line: &[Move]) -> Vec<(usize, Gain)> {
    let steps = Step::all(board, line, LONG_RUN);
    let slow = [
        chase(&steps),
        storm(&steps),
        invasion(&steps),
        steps.first().and_then(preparation),
    ];
    let mut all: Vec<_> = slow.into_iter().flatten().map(|gain| (0, gain)).collect();
    for (index, step) in steps.iter().enumerate().take(MOVES_EXAMINED) {
        let own = on_the_king(step)
            .into_iter()
            .chain(on_the_pieces(step))
            .chain(passed_pawn(step))
            .chain(blockade(step))
            .chain(of_place(step))
            .chain(of_aim(step));
        all.extend(own.map(|gain| (index, gain)));
    }
    all
}

fn around_king(board: &Board, side: Color) -> BitBoard {
    cozy_chess::get_king_moves(board.king(side))
}

fn has_queen(board: &Board, side: Color) -> bool {
    !board.colored_pieces(side, Piece::Queen).is_empty()
}

/// Whether the side that begins the line still has its queen after the next few moves, as an attack needs.
fn keeps_queen(board: &Board, line: &[Move]) -> bool {
    let later = after(board, &line[..line.len().min(6)]);
    has_queen(&later, board.side_to_move()) && !is_endgame(&later)
}

/// The first move is a check, and checks make the king move twice.
fn chase(steps: &[Step]) -> Option<Gain> {
    let first = steps.first()?;
    let moves_king = |step: &&Step| {
        rules::in_check(&step.after)
            && step
                .line
                .get(1)
                .is_some_and(|reply| reply.from == step.after.king(!step.moved.color))
    };
    let flights = steps.iter().take(4).filter(moves_king).count();
    (flights >= 2 && rules::in_check(&first.after) && keeps_queen(&first.before, first.line))
        .then_some(Gain::ChasesKing)
}

/// The first move and one of the next two are by pawns that face the castled king, and they get past the middle.
fn storm(steps: &[Step]) -> Option<Gain> {
    let first = steps.first()?;
    let side = first.moved.color;
    let file = first.before.king(!side).file();
    let faces_king = |step: &&Step| {
        step.moved.piece == Piece::Pawn
            && (file.adjacent() | file.bitboard()).has(step.moved.square)
    };
    let pushes: Vec<&Step> = steps.iter().take(3).filter(faces_king).collect();
    let last = pushes.get(1..)?.last()?;
    let is_storm = faces_king(&first)
        && !matches!(file, File::D | File::E)
        && last.moved.square.rank().relative_to(side) >= Rank::Fifth
        && has_queen(&last.after, side)
        && !is_endgame(&last.after);
    is_storm.then_some(Gain::PawnStorm)
}

/// A new threat that is not a plain capture: if the other side passed, a move would win a piece against every reply.
fn preparation(step: &Step) -> Option<Gain> {
    let passed = step.after.null_move()?;
    let attacks_a_piece = !(step.threats() - passed.pieces(Piece::Pawn)).is_empty();
    let is_taken = step
        .line
        .get(1)
        .is_some_and(|reply| reply.to == step.moved.square);
    if attacks_a_piece || is_taken || step.mate_threat().is_some() || rules::in_check(&step.before)
    {
        return None;
    }
    let wins =
        |board: &Board, mv| board.is_legal(mv) && captures::forced_gain(board, mv) >= A_PIECE;
    let threat = legal_moves(&passed)
        .into_iter()
        .filter(|&mv| wins(&passed, mv) && !wins(&step.before, mv))
        .max_by_key(|&mv| captures::forced_gain(&passed, mv))?;
    Some(Gain::Prepares(notation::san(&passed, threat)))
}

fn passed_pawns(board: &Board, side: Color) -> BitBoard {
    Feature::PassedPawn
        .counted(board, side)
        .into_iter()
        .map(|pawn| pawn.square)
        .collect()
}

/// The move takes a pawn far up the board, where it is passed, and it is not lost at once.
fn passed_pawn(step: &Step) -> Option<Gain> {
    let PlacedPiece { color, square, .. } = step.moved;
    let least = if is_endgame(&step.after) {
        Rank::Fifth
    } else {
        Rank::Sixth
    };
    (square.rank().relative_to(color) >= least
        && passed_pawns(&step.after, color).has(square)
        && !captures::takes_back(&step.line[1..], square))
    .then_some(Gain::PassedPawn(square))
}

/// The move puts a piece, which is not taken, in front of a passed pawn that has crossed the middle.
fn blockade(step: &Step) -> Option<Gain> {
    let PlacedPiece {
        color,
        piece,
        square,
    } = step.moved;
    let pawn = square.try_offset(0, if color == Color::White { 1 } else { -1 })?;
    (piece != Piece::Pawn
        && pawn.rank().relative_to(!color) >= Rank::Fifth
        && passed_pawns(&step.after, !color).has(pawn)
        && !captures::takes_back(&step.line[1..], square))
    .then_some(Gain::Blockades(pawn))
}

fn invasion(steps: &[Step]) -> Option<Gain> {
    let first = steps.first()?;
    let side = first.moved.color;
    let distance = |board: &Board| {
        let pawns = first.before.colored_pieces(!side, Piece::Pawn);
        pawns
            .into_iter()
            .map(|pawn| rules::king_steps(board.king(side), pawn))
            .min()
    };
    let nearest = steps.iter().min_by_key(|step| distance(&step.after))?;
    let is_invasion = is_endgame(&first.before)
        && first.moved.piece == Piece::King
        && nearest.after.king(side) != first.moved.square
        && nearest.after.king(side).rank().relative_to(side) >= Rank::Fourth
        && distance(&nearest.after)? <= 2
        && distance(&nearest.after) < distance(&first.before);
    is_invasion.then(|| Gain::KingInvades(nearest.after.king(side)))
}

fn on_the_king(step: &Step) -> Vec<Gain> {
    let Step {
        before,
        moved,
        line,
        ..
    } = step;
    let side = moved.color;
    let mut gains = Vec::new();
    if line.get(1).is_none_or(|reply| reply.to != moved.square) {
        gains.extend(step.mate_threat().map(|mate| Gain::MateThreat(mate.to)));
    }
    let later = after(before, &line[..line.len().min(2)]);
    if !keeps_queen(before, line) {
        return gains;
    }
    let rights = before.castle_rights(!side);
    if rules::in_check(&step.after)
        && rights.short.or(rights.long).is_some()
        && later.king(!side) != before.king(!side)
    {
        gains.push(Gain::StopsCastling);
    }
    let zone = around_king(before, !side);
    // A king in the middle is sheltered by its f-pawn. The centre pawns are expected to move.
    let cover = match before.king(!side).file() {
        File::D | File::E
            if later.piece_on(moved.square) != Some(Piece::Pawn)
                || Capture::of(before, line[0]).is_none() =>
        {
            zone & File::F.bitboard()
        }
        File::D | File::E => BitBoard::EMPTY,
        _ => zone,
    };
    let shelter = |board: &Board| (cover & board.colored_pieces(!side, Piece::Pawn)).len();
    let is_exchange = later.occupied().len() < before.occupied().len();
    if is_exchange && shelter(&later) < shelter(before) {
        gains.push(Gain::OpensKing);
    }
    let attackers = |board: &Board| {
        // Rooks and queens support one another along a file.
        let heavy = (board.pieces(Piece::Rook) | board.pieces(Piece::Queen)) & board.colors(side);
        let pieces = step::pieces(board, board.colors(side) - board.pieces(Piece::Pawn));
        pieces
            .filter(|placed| {
                !(rules::attacks(placed.piece, side, placed.square, board.occupied() - heavy)
                    & zone)
                    .is_empty()
            })
            .count()
    };
    if attackers(&later) >= 2
        && attackers(&later) > attackers(before)
        && !matches!(moved.piece, Piece::Pawn | Piece::King)
        && Capture::of(before, line[0]).is_none()
        && !rules::in_check(&step.after)
    {
        gains.push(Gain::JoinsAttack(moved.piece));
    }
    gains
}

fn on_the_pieces(step: &Step) -> Vec<Gain> {
    let Step {
        before,
        moved,
        line,
        ..
    } = step;
    let side = moved.color;
    let reply = line.get(1);
    let mut gains = Vec::new();
    let victim =
        Capture::of(before, line[0]).and_then(|capture| PlacedPiece::on(before, capture.square));
    if reply.is_some_and(|reply| reply.to == moved.square) {
        if let Some(victim) = victim {
            let traded = after(before, &line[..2]);
            if worth(victim.piece) + 100 > worth(moved.piece)
                && weak_pawns(&traded, !side) > weak_pawns(before, !side)
                && traded.piece_on(moved.square) == Some(Piece::Pawn)
            {
                let pawns = traded.colored_pieces(!side, Piece::Pawn);
                let file = moved.square.file();
                if (pawns & file.bitboard()).len() > 1 {
                    gains.push(Gain::DoublesPawns(file));
                } else if pawns.is_disjoint(file.adjacent())
                    && !passed_pawns(&traded, !side).has(moved.square)
                {
                    gains.push(Gain::IsolatesPawn(moved.square));
                }
            }
            if let (Piece::Queen, Piece::Queen) | (Piece::Knight, Piece::Bishop) =
                (moved.piece, victim.piece)
            {
                gains.push(Gain::Trades(victim.piece));
            }
        }
        return gains;
    }
    // A capture that is answered a move later is only a trade.
    if !captures::takes_back(&line[1..], moved.square) {
        let is_gain = |victim: &PlacedPiece| {
            victim.piece == Piece::Pawn || captures::gain(before, line[0]) > 0
        };
        gains.extend(victim.filter(is_gain).map(Gain::Takes));
    }
    let aimed_at = |board: &Board| {
        step::pieces(board, board.colors(side)).fold(BitBoard::EMPTY, |all, placed| {
            all | step::aim(board, placed, board.occupied())
        })
    };
    let uncovered = aimed_at(&step.after) - aimed_at(before);
    let threatened = step::pieces(
        &step.after,
        (step.threats() - captures::targets(before))
            & (step::aim(&step.after, *moved, step.after.occupied()) | uncovered),
    );
    if let Some(target) = threatened.max_by_key(|target| target.piece) {
        let has_fled = target.piece != Piece::Pawn
            && reply.is_some_and(|&reply| {
                reply.from == target.square && Capture::of(&step.after, reply).is_none()
            });
        gains.push(
            if (moved.piece, target.piece) == (Piece::Queen, Piece::Queen) {
                Gain::OffersQueens
            } else if has_fled {
                Gain::DrivesOff(
                    target,
                    reply.map(|reply| reply.to).filter(|to| {
                        to.rank().relative_to(target.color) == Rank::First
                            && to.rank() != target.square.rank()
                    }),
                )
            } else {
                Gain::Attacks(target)
            },
        );
    }
    let checked_and_attacked = if rules::in_check(&step.after) {
        step::pieces(
            &step.after,
            step::aim(&step.after, *moved, step.after.occupied()),
        )
        .find(|target| {
            line.get(2)
                .is_some_and(|next| (next.from, next.to) == (moved.square, target.square))
        })
    } else {
        None
    };
    gains.extend(checked_and_attacked.map(Gain::ChecksAndTakes));
    if let Some(Pattern::DoubleAttack(_, squares)) = step.double_attack() {
        gains.push(Gain::AttacksBoth(squares));
    }
    let pin = step::rays(&step.after, side).find(|ray| {
        ray.attacker == *moved
            && ray.front.piece != Piece::Pawn
            && ray.behind.piece >= Piece::Queen
            && worth(ray.behind.piece) > worth(ray.front.piece).max(worth(moved.piece))
    });
    gains.extend(pin.map(|ray| Gain::Pins(ray.front.piece, ray.behind.piece)));
    gains
}

fn of_place(step: &Step) -> Option<Gain> {
    let Step {
        before,
        moved,
        line,
        ..
    } = step;
    let PlacedPiece {
        color,
        piece,
        square,
    } = *moved;
    let mv = line[0];
    if positional::idea(before, mv) == Motif::Centre {
        return Some(Gain::Centre);
    }
    if line.get(1).is_some_and(|reply| reply.to == square) {
        return None;
    }
    let rank = square.rank().relative_to(color);
    let their_pawns = before.colored_pieces(!color, Piece::Pawn);
    let can_be_chased = (their_pawns & square.file().adjacent())
        .into_iter()
        .any(|pawn| pawn.rank().relative_to(color) > rank);
    let reach = |board: &Board, from| {
        (rules::attacks(piece, color, from, board.occupied()) - board.colors(color)).len()
    };
    let [had, has] = [reach(before, mv.from), reach(&step.after, square)];
    match piece {
        _ if Castling::of(before, mv).is_some() => Some(Gain::Castles),
        Piece::Knight
            if matches!(rank, Rank::Fifth | Rank::Sixth)
                && !can_be_chased
                && line.get(2).is_none_or(|next| next.from != square)
                && !is_endgame(before) =>
        {
            Some(Gain::Outpost(square))
        }
        Piece::Rook
            if rank == Rank::Seventh
                && mv.from.rank() != square.rank()
                && !their_pawns.is_disjoint(square.rank().bitboard()) =>
        {
            Some(Gain::SeventhRank)
        }
        Piece::Rook
            if mv.from.file() != square.file()
                && !is_endgame(before)
                && before
                    .pieces(Piece::Pawn)
                    .is_disjoint(square.file().bitboard()) =>
        {
            Some(Gain::OpenFile(square.file()))
        }
        _ if positional::idea(before, mv) == Motif::Development => Some(Gain::Develops(piece)),
        Piece::Pawn | Piece::King => None,
        _ => (has >= had + 3).then_some(Gain::Activates(*moved)),
    }
}

/// The smallest gains, from what the piece now looks at.
fn of_aim(step: &Step) -> Option<Gain> {
    let Step {
        before,
        after,
        moved,
        line,
        ..
    } = step;
    let PlacedPiece {
        color,
        piece,
        square,
    } = *moved;
    let from = line[0].from;
    let new = rules::attacks(piece, color, square, after.occupied())
        - rules::attacks(piece, color, from, before.occupied())
        - after.pieces(Piece::King);
    if piece == Piece::Queen && !new.is_disjoint(after.colored_pieces(!color, Piece::Queen)) {
        return Some(Gain::OffersQueens);
    }
    if piece == Piece::Pawn
        && from.file() == square.file()
        && let Some(pawn) = (new & after.colored_pieces(!color, Piece::Pawn)).next_square()
    {
        return Some(Gain::PawnBreak(pawn));
    }
    if line.get(1).is_some_and(|reply| reply.to == square) {
        return None;
    }
    let is_attacked = |placed: &PlacedPiece| {
        !rules::attackers(after, placed.square, after.occupied()).is_disjoint(after.colors(!color))
    };
    let defended = step::pieces(after, new & after.colors(color)).find(is_attacked);
    let pressed = step::pieces(after, new & after.colors(!color)).max_by_key(|placed| placed.piece);
    let may_come_out = piece != Piece::Pawn && (piece != Piece::King || is_endgame(before));
    let is_nearer = may_come_out && distance_from_centre(square) < distance_from_centre(from);
    defended
        .map(Gain::Defends)
        .or(pressed.map(Gain::Presses))
        .or(is_nearer.then_some(Gain::Centralises(piece)))
}
