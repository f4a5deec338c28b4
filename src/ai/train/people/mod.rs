//! Training the model of people's moves. It takes the games a chunk at a time, so memory does not grow with the
//! file. The same games and seed give the same model on any number of cores.

mod gradient;
mod least_squares;
pub mod rated_game;

use rayon::prelude::*;

use crate::ai::people::features::Features;
use crate::ai::people::lookahead::Lookahead;
use crate::ai::people::model::{Model, PEOPLE, SiteOffsets};
use crate::ai::people::network::{
    CONTEXT, FIRST_MOVE_ROW, ForwardPass, NEURONS, OUTPUT_ROW, PolicyRow, ROWS, WIDTH,
};
use crate::ai::people::site_rating::SiteRating;
use crate::ai::people::timing::{self, CLUES};
use crate::ai::simd::Instructions;
use crate::ai::stop_flag::StopFlag;
use least_squares::LeastSquares;
use rated_game::RatedGame;

/// The positions of this many games are shuffled together.
pub const GAMES_IN_CHUNK: usize = 500;
/// One game in this many is held back for testing, starting with the first.
pub const HELD_BACK: u64 = 20;
const BATCH: usize = 768;
/// A batch is split into this many parts, however many cores there are, so that its sum is always the same.
const PARTS: usize = 2;
const RATE: f32 = 0.003;
/// The weight decay of the rows for the position and the policy, which could learn single games by heart, and
/// of the rest.
const DECAY: [f32; 2] = [0.25, 0.04];
/// A move made with fewer seconds than this left says little about what its player can see.
const TIME_TROUBLE: f32 = 10.0;
/// The sites' offsets are fitted after this move, so that a few players' favourite openings do not sway them.
const OPENING_MOVES: u16 = 10;
const OFFSET_RATE: f32 = 1500.0;

struct Sample {
    features: Features,
    played: usize,
    rating: SiteRating,
    is_opening: bool,
}

/// All that changes during training.
pub struct PeopleTraining {
    model: Model,
    /// Adam's running means of each weight's gradient and of its square. The offsets have the last row.
    moments: [Vec<PolicyRow>; 2],
    timing: LeastSquares,
    pub chunks_done: u64,
}

impl PeopleTraining {
    pub fn new(seed: u64) -> Self {
        let mut model = Model::default();
        let mut rng = fastrand::Rng::with_seed(seed);
        for (index, row) in model.rows.iter_mut().enumerate() {
            let spread = if index <= OUTPUT_ROW { 0.3 } else { 0.06 };
            *row = row.map(|_| spread * (rng.f32() - 0.5));
        }
        model.rows[OUTPUT_ROW][..NEURONS].fill(0.1);
        Self {
            model,
            moments: [(); 2].map(|()| vec![[0.0; WIDTH]; ROWS + 1]),
            timing: LeastSquares::default(),
            chunks_done: 0,
        }
    }

    /// The model so far. If no game had clocks, it keeps the built-in model's thinking times.
    pub fn model(&self) -> Model {
        Model {
            timing: self.timing.solve().unwrap_or_else(|| PEOPLE.timing),
            ..self.model.clone()
        }
    }

    /// Learns from one of `chunks` chunks of games.
    pub fn learn(&mut self, games: &[RatedGame], chunks: u64, seed: u64, stop: &StopFlag) {
        let (samples, times): (Vec<_>, Vec<_>) = games
            .par_iter()
            .filter(|_| !stop.is_raised())
            .flat_map_iter(|game| self.examine(game))
            .unzip();
        // The searches take nearly all the time. If they were stopped, the chunk is left for the next run.
        if stop.is_raised() {
            return;
        }
        self.timing.add(times.iter().flatten());
        let mut samples: Vec<Sample> = samples.into_iter().flatten().collect();
        fastrand::Rng::with_seed(seed ^ self.chunks_done << 32).shuffle(&mut samples);
        // The rate rises at the very start, and then falls steadily to nothing.
        let done = (self.chunks_done as f32 + 0.5) / chunks as f32;
        let rate = RATE * (1.0 - done) * (self.chunks_done as f32 / 3.0 + 0.2).min(1.0);
        let mut sums = vec![vec![[0.0; WIDTH]; ROWS + 1]; PARTS];
        for batch in samples.chunks(BATCH) {
            let parts = batch.par_chunks(batch.len().div_ceil(PARTS));
            parts.zip(&mut sums).for_each(|(part, sums)| {
                self.add_gradients(part, sums);
            });
            self.step(&mut sums, rate);
        }
        self.chunks_done += 1;
    }

    fn examine(&self, game: &RatedGame) -> Vec<(Option<Sample>, Option<Timed>)> {
        game.replay(|game, mv, turn| {
            let lookahead = Lookahead::of(game);
            let played = lookahead
                .glances
                .iter()
                .position(|glance| glance.mv == mv)
                .unwrap_or(0);
            let features = Features::of(game, &lookahead);
            let rating = turn.rating.on_lichess(self.model.offsets);
            // A quarter of the moves are plenty for so few weights.
            let timed = if game.board().hash() % 4 == 0 {
                turn.time.map(|(clock, seconds)| {
                    let chances = ForwardPass::run(&self.model.rows, &features, rating).chances;
                    (
                        timing::clues(game, &lookahead, &chances, played, rating, clock),
                        timing::logarithm(seconds),
                    )
                })
            } else {
                None
            };
            let is_telling = lookahead.glances.len() > 1
                && turn
                    .time
                    .is_none_or(|(clock, _)| clock.left + clock.increment >= TIME_TROUBLE);
            let is_opening = game.board().fullmove_number() <= OPENING_MOVES;
            (
                is_telling.then_some(Sample {
                    features,
                    played,
                    rating: turn.rating,
                    is_opening,
                }),
                timed,
            )
        })
    }

    fn add_gradients(&self, samples: &[Sample], sums: &mut [PolicyRow]) {
        Instructions::widest().run(
            #[inline(always)]
            || {
                for Sample {
                    features,
                    played,
                    rating,
                    is_opening,
                } in samples
                {
                    let on_lichess = rating.on_lichess(self.model.offsets);
                    let slope = gradient::add_gradient(
                        &self.model.rows,
                        features,
                        on_lichess,
                        *played,
                        sums,
                    );
                    if rating.is_chess_com && !is_opening {
                        for (sum, share) in sums[ROWS]
                            .iter_mut()
                            .zip(SiteOffsets::shares(rating.number))
                        {
                            *sum += 1000.0 * slope * share;
                        }
                    }
                }
            },
        );
    }

    /// Takes one step of AdamW, without bias correction, and clears the sums.
    fn step(&mut self, sums: &mut [Vec<PolicyRow>], rate: f32) {
        let ([means, squares], [first, second]) = (&mut self.moments, sums) else {
            return;
        };
        let mut offsets = [0.0; WIDTH];
        let rows = self.model.rows.par_iter_mut().chain([&mut offsets]);
        (rows, means, squares, first, second)
            .into_par_iter()
            .enumerate()
            .with_min_len(2000)
            .for_each(|(index, (row, means, squares, first, second))| {
                let is_about_squares = (CONTEXT[0]..FIRST_MOVE_ROW).contains(&index);
                let kept = 1.0 - rate * DECAY[usize::from(!is_about_squares)];
                for index in 0..WIDTH {
                    // The small constant keeps an unused weight's means from becoming denormal, which is slow.
                    let gradient = std::mem::take(&mut first[index])
                        + std::mem::take(&mut second[index])
                        + 1e-9;
                    means[index] += 0.1 * (gradient - means[index]);
                    squares[index] += 0.005 * (gradient * gradient - squares[index]);
                    row[index] =
                        kept * row[index] - rate * means[index] / (squares[index].sqrt() + 0.02);
                }
            });
        for (offset, change) in self.model.offsets.0.iter_mut().zip(offsets) {
            *offset += OFFSET_RATE * change;
        }
    }

    fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        let rows = self
            .moments
            .iter_mut()
            .flatten()
            .chain(&mut self.model.rows)
            .flatten();
        rows.chain(self.timing.0.as_flattened_mut())
            .chain(&mut self.model.offsets.0)
    }

    /// The state as bytes. `recipe` tells this run from one with other games or flags.
    pub fn checkpoint(&mut self, recipe: &str) -> Vec<u8> {
        let head = [recipe.as_bytes(), &self.chunks_done.to_le_bytes()].concat();
        head.into_iter()
            .chain(self.numbers().flat_map(|number| number.to_le_bytes()))
            .collect()
    }

    pub fn resume(recipe: &str, checkpoint: &[u8]) -> Option<Self> {
        let (chunks_done, numbers) = checkpoint
            .strip_prefix(recipe.as_bytes())?
            .split_first_chunk()?;
        let mut training = Self {
            chunks_done: u64::from_le_bytes(*chunks_done),
            ..Self::new(0)
        };
        let saved = numbers
            .as_chunks()
            .0
            .iter()
            .map(|&bytes| f32::from_le_bytes(bytes));
        for (number, saved) in training.numbers().zip(saved) {
            *number = saved;
        }
        let is_whole = numbers.len() == 4 * training.numbers().count();
        (is_whole && training.numbers().all(|number| number.is_finite())).then_some(training)
    }
}

type Timed = ([f32; CLUES], f32);

/// Returns how many positions the games have, and in how many the model's likeliest move was played.
pub fn test(model: &Model, games: &[RatedGame]) -> (u64, u64) {
    let hits = |game: &RatedGame| {
        game.replay(|game, mv, turn| {
            let lookahead = Lookahead::of(game);
            let chances = ForwardPass::run(
                &model.rows,
                &Features::of(game, &lookahead),
                turn.rating.on_lichess(model.offsets),
            )
            .chances;
            let likeliest = chances
                .iter()
                .zip(&lookahead.glances)
                .max_by(|a, b| a.0.total_cmp(b.0));
            likeliest.is_some_and(|(_, glance)| glance.mv == mv)
        })
    };
    let hits: Vec<bool> = games.par_iter().flat_map_iter(hits).collect();
    (
        hits.len() as u64,
        hits.iter().filter(|&&hit| hit).count() as u64,
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::pgn::read_first;

    #[test]
    fn a_resumed_run_gives_the_same_model() {
        let text = "[Site \"Chess.com\"] [WhiteElo \"900\"] [BlackElo \"950\"] [TimeControl \"300\"] \
            1. e4 {[%clk 0:05:00]} e5 {[%clk 0:05:00]} 2. Qh5 {[%clk 0:04:50]} Nc6 {[%clk 0:04:58]} *";
        let games = [RatedGame::of(&read_first(text).unwrap()).unwrap()];
        assert_eq!(
            games[0].turns[2]
                .time
                .map(|(clock, taken)| [clock.left, taken]),
            Some([300.0, 10.0])
        );
        let mut whole = PeopleTraining::new(1);
        whole.learn(&games, 2, 1, &StopFlag::default());
        let checkpoint = whole.checkpoint("recipe");
        let mut resumed = PeopleTraining::resume("recipe", &checkpoint).unwrap();
        for training in [&mut whole, &mut resumed] {
            training.learn(&games, 2, 1, &StopFlag::default());
        }
        assert!(
            whole.model() == resumed.model()
                && whole.model().rows != PeopleTraining::new(1).model.rows
        );
        assert!(PeopleTraining::resume("another", &checkpoint).is_none());
        assert!(PeopleTraining::resume("recipe", &checkpoint[..checkpoint.len() - 4]).is_none());
    }
}
