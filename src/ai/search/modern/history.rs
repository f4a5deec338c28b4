//! Which moves have been good elsewhere in the tree. They are tried first, and reduced least.

use super::margins::{HISTORY_LIMIT, history_bonus};
use super::picker::Choice;
use crate::chess::{Color, Piece, Square};

const ARRIVALS: usize = Color::NUM * Piece::NUM * Square::NUM;

/// A piece and the square that it moved to.
#[derive(Clone, Copy)]
pub struct Arrival(u16);

impl Arrival {
    /// Before the root, and for a pass. No pawn arrives on a1 of its own first rank.
    pub const NONE: Self = Self(0);

    #[inline]
    pub fn of(side: Color, choice: Choice) -> Self {
        Self(
            (side as u16 * Piece::NUM as u16 + choice.piece as u16) * Square::NUM as u16
                + choice.mv.to as u16,
        )
    }

    pub fn square(self) -> Option<Square> {
        (!self.is_none()).then(|| Square::index(usize::from(self.0) % Square::NUM))
    }

    pub fn is_none(self) -> bool {
        self.0 == Self::NONE.0
    }
}

/// The side to move, with the opponent's last move and its own before that.
#[derive(Clone, Copy)]
pub struct Context {
    pub side: Color,
    pub earlier: [Arrival; 2],
}

pub struct Histories {
    /// By side, origin and destination.
    quiet: Box<[[[i16; Square::NUM]; Square::NUM]; Color::NUM]>,
    /// By an earlier arrival and then this one: the answers and follow-ups that work.
    sequel: Vec<[i16; ARRIVALS]>,
    /// By arrival and victim.
    capture: Box<[[i16; Piece::NUM]; ARRIVALS]>,
}

impl Default for Histories {
    fn default() -> Self {
        Self {
            quiet: Box::new([[[0; Square::NUM]; Square::NUM]; Color::NUM]),
            sequel: vec![[0; ARRIVALS]; ARRIVALS],
            capture: Box::new([[0; Piece::NUM]; ARRIVALS]),
        }
    }
}

/// Adds `change`, less so as the count nears `limit`: recent evidence always moves it.
#[inline]
pub fn nudge(count: &mut i16, change: i32, limit: i32) {
    *count += (change - i32::from(*count) * change.abs() / limit) as i16;
}

impl Histories {
    /// What scores the quiet moves of one position.
    #[inline(always)]
    pub fn of_quiets(&self, context: Context) -> impl Fn(Choice) -> i32 {
        let [answers, follow_ups] = context
            .earlier
            .map(|earlier| &self.sequel[usize::from(earlier.0)]);
        let plain = &self.quiet[context.side as usize];
        move |choice| {
            let arrival = usize::from(Arrival::of(context.side, choice).0);
            i32::from(plain[choice.mv.from as usize][choice.mv.to as usize])
                + i32::from(answers[arrival])
                + i32::from(follow_ups[arrival])
        }
    }

    #[inline]
    pub fn of_capture(&self, side: Color, choice: Choice) -> i32 {
        self.capture[usize::from(Arrival::of(side, choice).0)]
            [choice.victim.unwrap_or(Piece::King) as usize]
            .into()
    }

    /// `best` refuted the opponent's move, and those in `failed` did not.
    pub fn learn(&mut self, context: Context, depth: i32, best: Choice, failed: &[Choice]) {
        let bonus = history_bonus(depth);
        self.adjust(context, best, bonus);
        // That a capture was better says nothing against a quiet move.
        for &choice in failed
            .iter()
            .filter(|choice| best.is_quiet() || !choice.is_quiet())
        {
            self.adjust(context, choice, -bonus);
        }
    }

    #[inline]
    fn adjust(&mut self, context: Context, choice: Choice, change: i32) {
        let arrival = usize::from(Arrival::of(context.side, choice).0);
        if !choice.is_quiet() {
            let victim = choice.victim.unwrap_or(Piece::King);
            return nudge(
                &mut self.capture[arrival][victim as usize],
                change,
                HISTORY_LIMIT,
            );
        }
        let plain =
            &mut self.quiet[context.side as usize][choice.mv.from as usize][choice.mv.to as usize];
        nudge(plain, change, HISTORY_LIMIT);
        for earlier in context.earlier {
            nudge(
                &mut self.sequel[usize::from(earlier.0)][arrival],
                change,
                HISTORY_LIMIT,
            );
        }
    }
}
