//! What differs between the ends of two lines, and what each difference is worth.

use std::cmp::Reverse;

use super::line::ExpectedLine;
use super::trade::Trade;
use crate::ai::eval::nnue::Network;
use crate::ai::eval::pst::SQUARE_TERMS;
use crate::ai::eval::{Centipawns, Term, sign};
use crate::chess::{BitBoard, Board, Color, Piece, PlacedPiece, Square, rules};

#[derive(Clone, Debug, PartialEq)]
pub struct Difference {
    pub cause: Cause,
    /// What it is worth to the mover in the line that was played, beyond the rival's.
    pub cp: Centipawns,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    /// What the mover has in the line that was played, beyond the rival's.
    Material(Trade),
    Square(Displacement),
    Term(&'static str),
    /// The pieces that stand alike in both lines, whose worth changes with the phase of the game.
    OtherPieces,
    /// One of the lines ends in a draw.
    Draw,
    /// What a search that prunes and remembers has found, and the ends of its lines do not show.
    Beyond,
}

/// A piece that stands differently at the ends of the two lines, or is on the board in only one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Displacement {
    pub color: Color,
    pub piece: Piece,
    pub played: Option<Square>,
    pub rival: Option<Square>,
}

impl Displacement {
    /// Pairs each piece with the nearest of its kind in the other position.
    fn all(played: &Board, rival: &Board) -> Vec<Self> {
        let mut all = Vec::new();
        for color in Color::ALL {
            for piece in Piece::ALL {
                let [own, other] = [played, rival].map(|board| board.colored_pieces(color, piece));
                let mut here = own - other;
                let mut there = other - own;
                let displaced = |played, rival| Self {
                    color,
                    piece,
                    played,
                    rival,
                };
                let distance = |&(one, other): &(Square, Square)| {
                    let is_another = match piece {
                        Piece::Pawn => one.file() != other.file(),
                        Piece::Bishop => {
                            BitBoard::LIGHT_SQUARES.has(one) != BitBoard::LIGHT_SQUARES.has(other)
                        }
                        _ => false,
                    };
                    (is_another, rules::king_steps(one, other))
                };
                while let Some((one, other)) = here
                    .iter()
                    .flat_map(|one| there.iter().map(move |other| (one, other)))
                    .min_by_key(distance)
                {
                    here ^= one.bitboard();
                    there ^= other.bitboard();
                    all.push(displaced(Some(one), Some(other)));
                }
                all.extend(here.iter().map(|square| displaced(Some(square), None)));
                all.extend(there.iter().map(|square| displaced(None, Some(square))));
            }
        }
        all
    }

    /// The piece in the line that was played, and in the rival's.
    pub fn placed(self) -> [Option<PlacedPiece>; 2] {
        [self.played, self.rival].map(|square| {
            Some(PlacedPiece {
                color: self.color,
                piece: self.piece,
                square: square?,
            })
        })
    }
}

impl Difference {
    /// Its name within a sentence.
    pub fn name(&self) -> String {
        match &self.cause {
            Cause::Material(trade) => match (&trade.won, &trade.given) {
                (Some(won), Some(given)) => tr!(why_cause_trade, won, given),
                (None, Some(given)) => tr!(why_cause_less_material, given),
                (_, None) => tr!(why_cause_more_material, won = trade.describe()),
            },
            Cause::Square(displaced) => {
                let side = displaced.color;
                let piece = displaced.piece;
                match (displaced.played, displaced.rival) {
                    (Some(here), Some(there)) => tr!(why_cause_square, side, piece, here, there),
                    (Some(square), None) => tr!(why_cause_extra_piece, side, piece, square),
                    (None, Some(square)) => tr!(why_cause_lost_piece, side, piece, square),
                    (None, None) => tr!(why_cause_piece, side, piece),
                }
            }
            Cause::Term(name) => Term::phrase_of(name),
            Cause::OtherPieces => tr!(why_cause_other_pieces).into(),
            Cause::Draw => tr!(why_cause_draw).into(),
            Cause::Beyond => tr!(why_cause_beyond).into(),
        }
    }

    /// Its name, where a sentence needs it to stand as a noun.
    pub fn phrase(&self) -> String {
        match self.cause {
            Cause::Term(_) => tr!(why_cause_term, term = self.name()),
            _ => self.name(),
        }
    }

    pub fn label(&self) -> String {
        match self.cause {
            Cause::Term(name) => Term::label_of(name),
            _ => tr!(why_cause_alone, name = self.name()),
        }
    }
}

/// A network, and what its scores are multiplied by.
pub type ScaledNetwork<'a> = (&'a Network, f64);

/// Returns the differences, the largest first. They add up to the difference in score. There are none if a line
/// ends in mate.
pub fn between(
    mover: Color,
    played: &ExpectedLine,
    rival: &ExpectedLine,
    network: Option<ScaledNetwork>,
) -> Vec<Difference> {
    let (Some(own), Some(other)) = (played.cp(), rival.cp()) else {
        return Vec::new();
    };
    let lines = [played, rival];
    let for_white = match network {
        _ if played.is_drawn() || rival.is_drawn() => {
            vec![(Cause::Draw, sign(mover) * (own - other))]
        }
        Some(network) if lines.iter().all(|line| Network::judges(line.end.board())) => {
            by_steps(mover, lines, network)
        }
        _ => by_terms(mover, lines),
    };
    let mut differences: Vec<Difference> = for_white
        .into_iter()
        .map(|(cause, cp)| Difference {
            cause,
            cp: sign(mover) * cp,
        })
        .collect();
    let explained: Centipawns = differences.iter().map(|difference| difference.cp).sum();
    differences.push(Difference {
        cause: Cause::Beyond,
        cp: own - other - explained,
    });
    differences.retain(|difference| difference.cp != 0);
    differences.sort_by_key(|difference| (Reverse(difference.cp.abs()), difference.cp < 0));
    differences
}

fn trade(mover: Color, [played, rival]: [&ExpectedLine; 2]) -> Option<Trade> {
    Some(Trade::of(mover, rival.end.board(), played.end.board()))
        .filter(|trade| trade.won.is_some() || trade.given.is_some())
}

/// For an evaluator that adds up terms, each difference is read off them.
fn by_terms(mover: Color, lines: [&ExpectedLine; 2]) -> Vec<(Cause, Centipawns)> {
    let [played, rival] = lines;
    let displaced = Displacement::all(played.end.board(), rival.end.board());
    let mut found = Vec::new();
    let mut of_others = 0;
    let mut names: Vec<&'static str> = played
        .terms
        .iter()
        .chain(&rival.terms)
        .map(|term| term.name)
        .collect();
    names.sort();
    names.dedup();
    for name in names {
        let [own, other] = lines.map(|line| line.terms.iter().find(|term| term.name == name));
        let mut cp = own.map_or(0, Term::cp) - other.map_or(0, Term::cp);
        if let Some(piece) = SQUARE_TERMS.iter().position(|&squares| squares == name) {
            let share = |term: Option<&Term>, square: Option<Square>| {
                term.zip(square)
                    .map_or(0, |(term, square)| term.share_of(square))
            };
            for &one in displaced.iter().filter(|one| one.piece as usize == piece) {
                let worth = share(own, one.played) - share(other, one.rival);
                found.push((Cause::Square(one), worth));
                cp -= worth;
            }
            of_others += cp;
        } else if name != "material" {
            found.push((Cause::Term(name), cp));
        } else if let Some(trade) = trade(mover, lines) {
            found.push((Cause::Material(trade), cp));
        } else {
            of_others += cp;
        }
    }
    found.push((Cause::OtherPieces, of_others));
    found
}

/// To a network, every piece's worth depends on all the others. So the rival's position is turned into the other a
/// step at a time, in many orders, and each step is credited with the mean of what it changes: its Shapley value.
fn by_steps(
    mover: Color,
    lines: [&ExpectedLine; 2],
    (network, scale): ScaledNetwork,
) -> Vec<(Cause, Centipawns)> {
    const ORDERS: i32 = 64;
    let [played, rival] = lines;
    let (moved, taken): (Vec<_>, Vec<_>) = Displacement::all(played.end.board(), rival.end.board())
        .into_iter()
        .partition(|one| one.played.is_some() && one.rival.is_some());
    let mut steps: Vec<(Cause, Vec<Displacement>)> = moved
        .into_iter()
        .map(|one| (Cause::Square(one), vec![one]))
        .collect();
    steps.push((
        trade(mover, lines).map_or(Cause::Term("the_pieces_exchanged"), Cause::Material),
        taken,
    ));
    let mut sums = vec![0; steps.len()];
    let mut order: Vec<usize> = (0..steps.len()).collect();
    let mut rng = fastrand::Rng::with_seed(0);
    for round in 0..ORDERS {
        if round % 2 == 0 {
            rng.shuffle(&mut order);
        } else {
            order.reverse();
        }
        let mut pieces: Vec<PlacedPiece> = PlacedPiece::all(rival.end.board()).collect();
        let mut before = network.score_of(&pieces);
        for &index in &order {
            for [own, other] in steps[index].1.iter().map(|one| one.placed()) {
                pieces.retain(|&placed| Some(placed) != other);
                pieces.extend(own);
            }
            let after = network.score_of(&pieces);
            sums[index] += after - before;
            before = after;
        }
    }
    // Each is what it adds to a rounded running total, so that rounding loses nothing.
    let mean = |sum: Centipawns| (scale * f64::from(sum) / f64::from(ORDERS)).round() as Centipawns;
    let mut running = 0;
    let mut found = Vec::new();
    for ((cause, _), sum) in steps.into_iter().zip(sums) {
        found.push((cause, mean(running + sum) - mean(running)));
        running += sum;
    }
    for name in [crate::ai::eval::nnue::TEMPO_TERM, "rules_for_endings"] {
        let [own, other] = lines.map(|line| {
            line.terms
                .iter()
                .find(|term| term.name == name)
                .map_or(0, Term::cp)
        });
        found.push((Cause::Term(name), own - other));
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::samples;

    #[test]
    fn a_bishop_is_paired_with_the_one_on_its_own_colour() {
        let [played, rival] = ["4k3/8/8/8/8/8/4B3/2B1K3 w", "4k3/8/B7/6B1/8/8/8/4K3 w"]
            .map(|fen| samples::game(fen, "").board().clone());
        let pairs = Displacement::all(&played, &rival);
        let from_c1 = pairs.iter().find(|one| one.played == Some(Square::C1));
        assert_eq!(from_c1.unwrap().rival, Some(Square::G5));
    }
}
