//! One move of a watched game, and the test that each kind of news must pass.

use std::cell::OnceCell;

use super::{News, Quirk};
use crate::ai::eval::{Centipawns, material, sign};
use crate::ai::explain::TieBreak;
use crate::ai::explain::difference::Cause;
use crate::ai::explain::trade::Trade;
use crate::ai::search::{Report, Score, exchange};
use crate::ai::stop_flag::StopFlag;
use crate::chess::{
    Board, Capture, Color, Move, Piece, PlacedPiece, legal_moves, notation, opening_names, rules,
};
use crate::model::watch::footage::Footage;
use crate::players::Decision;
use crate::review::captures::{self, A_PIECE};
use crate::review::{self, Achievement, Label, Motif, Plan, Review, Threat, Verdict, Voice, coach};

/// In per cent: with these winning chances a side is the favourite, is winning, and has nothing left to prove.
const FAVOURED: f64 = 62.0;
const WINNING: f64 = 88.0;
const DECIDED: f64 = 97.0;
/// A sound move loses fewer points than this.
const SOUND: f64 = 2.5;
const LARGE_SWING: f64 = 25.0;
/// On any evaluator's scale, this much is a clear lead. Only the sides of two machines' leads are ever compared.
const CLEAR_LEAD: Centipawns = 90;
/// A search is run again, to find its quirk, only if it took fewer nodes than this.
const QUICK_SEARCH: u64 = 500_000;

pub struct Moment<'a> {
    ply: usize,
    footage: &'a Footage,
    review: &'a Review,
    verdict: &'a Verdict,
    /// White's winning chances before the move and after it.
    chances: [f64; 2],
    threat: OnceCell<Option<Threat>>,
    stop: &'a StopFlag,
}

fn favourite(whites_chances: f64, least: f64) -> Option<Color> {
    Color::ALL
        .into_iter()
        .find(|&side| 50.0 + f64::from(sign(side)) * (whites_chances - 50.0) >= least)
}

impl<'a> Moment<'a> {
    pub fn at(
        ply: usize,
        footage: &'a Footage,
        review: &'a Review,
        stop: &'a StopFlag,
    ) -> Option<Self> {
        Some(Self {
            ply,
            footage,
            review,
            verdict: review.verdict(ply)?,
            chances: [review.chances(ply)?, review.chances(ply + 1)?],
            threat: OnceCell::new(),
            stop,
        })
    }

    pub fn mover(&self) -> Color {
        self.before().side_to_move()
    }

    /// Whether the mover stood well, and the fault lies in what it failed to play.
    pub fn misses_a_chance(&self) -> bool {
        let is_missed = self
            .verdict
            .fault
            .as_ref()
            .is_some_and(|(_, reason)| !reason.is_shown_by_reply());
        is_missed && favourite(self.chances[0], 55.0) == Some(self.mover())
    }

    /// The Master's move, in algebraic notation.
    pub fn best_move(&self) -> String {
        self.verdict.first_moves.best.clone()
    }

    fn mv(&self) -> Move {
        self.footage.game.moves()[self.ply]
    }

    fn before(&self) -> &'a Board {
        self.footage.game.position_at(self.ply).board()
    }

    fn after(&self) -> &'a Board {
        self.footage.game.position_at(self.ply + 1).board()
    }

    /// The search of the move that was made this many half-moves earlier.
    fn report(&self, back: usize) -> Option<&'a Report> {
        Some(
            &self
                .footage
                .thoughts
                .get(&self.ply.checked_sub(back)?)?
                .report,
        )
    }

    /// The side that this search put clearly ahead.
    fn own_favourite(&self, back: usize) -> Option<Color> {
        let score = self.report(back)?.score?;
        let position = self.footage.game.position_at(self.ply - back);
        let lead = score.lead(position.board());
        (lead.abs() >= CLEAR_LEAD).then(|| {
            if lead > 0 {
                position.mover()
            } else {
                !position.mover()
            }
        })
    }

    fn is_sound(&self) -> bool {
        self.verdict.fault.is_none() && self.verdict.loss < SOUND
    }

    fn is_decided(&self) -> bool {
        favourite(self.chances[0], DECIDED).is_some()
            && favourite(self.chances[1], DECIDED).is_some()
    }

    /// Whether the material can be counted as it stands after the move.
    fn is_quiet(&self) -> bool {
        let reply = self.verdict.played.get(1);
        reply.is_some_and(|&reply| {
            Capture::of(self.after(), reply).is_none() && reply.promotion.is_none()
        }) && !rules::in_check(self.after())
            && captures::played_out(self.after()).is_empty()
    }

    /// The side that has more material after the move, and what it has more.
    fn material_lead(&self) -> Option<(Color, Trade)> {
        let leader = Color::ALL
            .into_iter()
            .find(|&side| material::lead(self.after(), side) > 0)?;
        Some((leader, Trade::net(leader, &Board::default(), self.after())))
    }

    pub fn opening_ends(&self) -> Option<News> {
        (self.ply + 1 == self.footage.given).then(|| {
            let with_code = opening_names::name(&self.footage.game, self.ply + 1);
            let name = with_code
                .and_then(|name| Some(name.split_once(' ')?.1.split(',').next()?.to_owned()));
            News::OpeningEnds { name }
        })
    }

    pub fn sees_mate(&self) -> Option<News> {
        let mate_in = |back| match self.report(back)?.score? {
            Score::Mate(moves) => Some(moves),
            _ => None,
        };
        let moves = mate_in(0).filter(|&moves| moves > 1)?;
        let is_confirmed = matches!(self.review.assessment(self.ply + 1)?.score, Score::Mate(left @ ..0) if -left < moves);
        // A level plays what people would, whatever its search has found.
        let is_level = self.report(0)?.chance.is_some();
        (is_confirmed && !is_level && mate_in(2).is_none()).then(|| News::SeesMate {
            moves,
            is_a_surprise: self.report(1).is_some_and(|theirs| theirs.score.is_some())
                && mate_in(1).is_none(),
        })
    }

    pub fn tactical_blunder(&self) -> Option<News> {
        let (label, reason) = self.verdict.fault.as_ref()?;
        (*label == Label::Blunder && !reason.is_positional() && self.changes_the_outlook())
            .then(|| self.fault())?
    }

    pub fn tactical_mistake(&self) -> Option<News> {
        let (label, reason) = self.verdict.fault.as_ref()?;
        let is_mate = matches!(reason.motif(), Some(Motif::Mate | Motif::BackRankMate));
        (*label >= Label::Mistake && !reason.is_positional() && (is_mate || !self.is_decided()))
            .then(|| self.fault())?
    }

    /// A blunder with no tactic in it is left to its mark, unless its reason is a weighty one.
    pub fn positional_blunder(&self) -> Option<News> {
        let (label, reason) = self.verdict.fault.as_ref()?;
        (*label == Label::Blunder && reason.is_notable_plan()).then(|| self.fault())?
    }

    pub fn swing(&self) -> Option<News> {
        let [before, after] = self.chances.map(|chances| favourite(chances, FAVOURED));
        (self.verdict.fault.is_some() && self.verdict.loss >= LARGE_SWING && before != after).then(
            || {
                self.positional_blunder().unwrap_or_else(|| News::Swing {
                    best: self.best_move(),
                    favourite: after,
                })
            },
        )
    }

    fn changes_the_outlook(&self) -> bool {
        let [before, after] = self
            .chances
            .map(|chances| [FAVOURED, WINNING].map(|least| favourite(chances, least)));
        before != after
    }

    fn fault(&self) -> Option<News> {
        let (label, reason) = self.verdict.fault.as_ref()?;
        // Where no pattern shows on the board, the count rests on a long line, and only a large swing bears it out.
        let rests_on_a_line = matches!(
            reason.motif(),
            Some(Motif::Material | Motif::Promotion | Motif::Draw)
        ) && reason
            .punishment()
            .and_then(Achievement::plain_victim)
            .is_none();
        if rests_on_a_line && self.verdict.loss < LARGE_SWING {
            return None;
        }
        let is_worse = |reply: Move| {
            coach::judge(&self.footage.game.up_to(self.ply + 1), reply, self.stop)
                .is_some_and(|verdict| verdict.label() >= Some(Label::Mistake))
        };
        let expected = self.report(0).and_then(|report| report.pv.get(1));
        let missed = expected.filter(|&reply| {
            reason.punishment().is_some()
                && Some(reply) != self.verdict.played.get(1)
                && is_worse(*reply)
        });
        Some(News::Fault {
            label: *label,
            reply: self.verdict.first_moves.reply.clone(),
            reason: reason.sentence(Voice::Of(self.mover()), &self.verdict.first_moves),
            expected: missed.map(|&reply| notation::san(self.after(), reply)),
        })
    }

    /// The piece that moves was in no danger, can now be taken at a profit, and the move is sound all the same.
    pub fn sacrifice(&self) -> Option<News> {
        let board = self.before();
        let mv = self.mv();
        let offered =
            PlacedPiece::on(self.after(), mv.to).filter(|placed| placed.color == self.mover())?;
        let was_in_danger = board
            .null_move()
            .is_none_or(|passed| captures::targets(&passed).has(mv.from));
        let is_offer = offered.piece != Piece::Pawn
            && mv.promotion.is_none()
            && !exchange::gains_at_least(board, mv, 1 - A_PIECE)
            && legal_moves(self.after())
                .iter()
                .any(|reply| reply.to == mv.to)
            && captures::gain(board, mv) <= -A_PIECE;
        let holds = favourite(self.chances[1], 55.0) != Some(!self.mover());
        (is_offer && !was_in_danger && holds && self.is_sound() && !self.is_decided()).then(|| {
            News::Sacrifice {
                offered,
                aim: self.achievement().cloned(),
            }
        })
    }

    fn achievement(&self) -> Option<&'a Achievement> {
        self.verdict.praise.as_ref()?.1.as_ref()
    }

    /// The best move, which wins by a pattern with a name.
    pub fn tactic(&self) -> Option<News> {
        let achievement = self.achievement()?.clone();
        let is_named = !matches!(
            achievement.motif(),
            Motif::Material | Motif::HangingPiece | Motif::Mate | Motif::BackRankMate
        );
        let expected = self
            .report(1)
            .and_then(|theirs| theirs.pv.get(1))
            .filter(|&&mv| mv != self.mv());
        (is_named
            && achievement.shows_at_once(self.before(), &self.verdict.played)
            && !self.is_decided())
        .then(|| News::Tactic {
            achievement,
            expected: expected.map(|&mv| notation::san(self.before(), mv)),
        })
    }

    /// A threat that is more than a plain capture.
    pub fn deep_threat(&self) -> Option<News> {
        self.any_threat().filter(|news| matches!(news, News::Threat(threat) if threat.achievement.plain_victim().is_none()))
    }

    pub fn any_threat(&self) -> Option<News> {
        let is_hopeless = favourite(self.chances[1], DECIDED) == Some(!self.mover());
        if is_hopeless
            || self
                .verdict
                .fault
                .as_ref()
                .is_some_and(|(label, _)| *label >= Label::Mistake)
            || Capture::of(self.before(), self.mv()).is_some()
        {
            return None;
        }
        let find = || review::new_threat(&self.footage.game.up_to(self.ply + 1), self.stop);
        let threat = self.threat.get_or_init(find).clone()?;
        // To attack a pawn, or to offer a trade, is too common to be news.
        let mover = self.after().piece_on(self.mv().to);
        if threat
            .achievement
            .plain_victim()
            .is_some_and(|victim| victim.piece == Piece::Pawn || Some(victim.piece) == mover)
        {
            return None;
        }
        // Once the game is decided, a search finds long mates whatever is played.
        (!self.is_decided()
            || threat.achievement.mate_within(1)
            || threat.achievement.plain_victim().is_some())
        .then_some(News::Threat(threat))
    }

    pub fn unseen_mate(&self) -> Option<News> {
        const LONGEST: i32 = 8;
        let report = self.report(0).filter(|report| report.chance.is_none())?;
        match (report.score?, self.review.assessment(self.ply + 1)?.score) {
            (Score::Cp(_), Score::Mate(left)) if (2..=LONGEST).contains(&-left) => {
                Some(News::UnseenMate { moves: -left })
            }
            _ => None,
        }
    }

    pub fn compensation(&self) -> Option<News> {
        let (leader, lead) = self.material_lead()?;
        let is_doubted = self
            .chances
            .iter()
            .all(|&chances| favourite(chances, 56.0) != Some(leader));
        (lead.gain >= A_PIECE
            && is_doubted
            && self.is_quiet()
            && [0, 1].map(|back| self.own_favourite(back)) == [Some(leader); 2])
            .then_some(News::Compensation { leader, lead })
    }

    /// Each must have held its view for two moves, since a shallow search's score swings from one to the next.
    pub fn disagreement(&self) -> Option<News> {
        let own = self.own_favourite(0)?;
        ([1, 2, 3].map(|back| self.own_favourite(back)) == [!own, own, !own].map(Some)).then(|| {
            News::Disagreement {
                movers_favourite: own,
                masters_favourite: favourite(self.chances[1], FAVOURED),
            }
        })
    }

    pub fn plan(&self) -> Option<News> {
        let line = &self.verdict.played;
        let &[_, reply, follow_up] = line.first_chunk()?;
        if !self.is_sound() || self.is_decided() || !self.report(0)?.pv.starts_with(&line[..3]) {
            return None;
        }
        let later = captures::after(self.after(), &[reply]);
        Some(News::Plan {
            gain: Plan::notable_gain(&later, &line[2..])?,
            reply: notation::san(self.after(), reply),
            follow_up: notation::san(&later, follow_up),
        })
    }

    pub fn gain(&self) -> Option<News> {
        (self.is_sound() && !self.is_decided())
            .then(|| Plan::notable_gain(self.before(), &self.verdict.played).map(News::Gain))?
    }

    /// A quiet move that is worse than the Master's, with the reason that the mover's own search gives for it.
    pub fn quirk(&self) -> Option<News> {
        let thought = self.footage.thoughts.get(&self.ply)?;
        let best = *self.verdict.best.first()?;
        let is_quiet = |mv| Capture::of(self.before(), mv).is_none();
        let is_exhaustive = thought.player.built_in()?.algorithm.tie_break() != TieBreak::Unknown;
        let is_tactical = self
            .verdict
            .fault
            .as_ref()
            .is_some_and(|(_, reason)| !reason.is_positional());
        if self.verdict.loss < 2.0 * SOUND
            || is_tactical
            || !is_quiet(self.mv())
            || !is_exhaustive
            || thought.report.nodes > QUICK_SEARCH
        {
            return None;
        }
        let game = &self.footage.game.up_to(self.ply);
        let decision = Decision {
            player: &thought.player,
            game,
            report: &thought.report,
            stop: self.stop,
        };
        let comparison = decision.compare(
            &thought.player.explain(game, &thought.report, self.stop)?,
            best,
        )?;
        let largest = comparison
            .differences
            .first()
            .filter(|largest| largest.cp > 0);
        let quirk = match (
            comparison.gap()?,
            largest.map(|largest| (&largest.cause, largest.cp)),
        ) {
            _ if comparison.was_passed_over => return None,
            (0, _) if comparison.tie_break == TieBreak::Random => Quirk::Tie,
            (1.., Some((Cause::Square(displaced), cp))) => {
                let placed = displaced.placed()[0].filter(|&placed| {
                    Some(placed) == PlacedPiece::on(self.after(), self.mv().to)
                })?;
                Quirk::Square {
                    placed,
                    other: displaced.rival?,
                    cp,
                }
            }
            (1.., Some((Cause::Term(name), _))) => Quirk::Term(name),
            _ => return None,
        };
        Some(News::Quirk {
            best: notation::san(self.before(), best),
            quirk,
        })
    }

    pub fn standing(&self) -> Option<News> {
        let view = |chances| [FAVOURED, WINNING].map(|least| favourite(chances, least));
        let [favourite, winner] = view(self.chances[1]);
        (self.is_quiet() && view(self.chances[0]) == [favourite, winner]).then(|| News::Standing {
            lead: self.material_lead(),
            favourite,
            is_winning: winner.is_some(),
        })
    }
}
