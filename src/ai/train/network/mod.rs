//! Training a network on self-play games. The same games and seed give the same network on any number
//! of cores, however often the run is stopped.

mod gradient;
mod optimiser;
mod sample;
#[cfg(test)]
mod tests;

use fastrand::Rng;
use rayon::prelude::*;
pub use sample::Samples;

use self::gradient::{FloatRow, Pass};
use self::optimiser::Optimiser;
use crate::ai::eval::nnue::Network;
use crate::ai::stop_flag::StopFlag;

const BATCH: usize = 8192;
/// A batch is split into this many parts on any number of cores, so that it is always summed in one order.
const SHARES: usize = 4;
/// The learning rate climbs to its peak over this many batches, and then falls linearly to zero.
const WARM_UP: f32 = 100.0;
const HEADER: &str = "papermachine training 1";

#[derive(Clone, Copy)]
pub struct Hyperparameters {
    /// The number of blocks of neurons.
    pub blocks: usize,
    /// The number of passes over the samples.
    pub epochs: u32,
    /// The learning rate at its peak.
    pub rate: f32,
    /// The weight decay.
    pub decay: f32,
    pub seed: u64,
}

pub struct Training<'a> {
    samples: &'a Samples,
    pub hyperparameters: Hyperparameters,
    /// The checkpoint's header. It identifies the games and the flags, so that only the same run can resume.
    header: String,
    optimiser: Optimiser,
    pub epochs_done: u32,
}

impl<'a> Training<'a> {
    /// An `earlier` network, from which training goes on, must have no more blocks than the new one.
    pub fn new(
        samples: &'a Samples,
        hyperparameters: Hyperparameters,
        earlier: Option<&Network>,
    ) -> Self {
        let Hyperparameters {
            blocks,
            epochs,
            rate,
            decay,
            seed,
        } = hyperparameters;
        let earlier = earlier.map_or(&[][..], Network::rows);
        let weights = earlier.iter().flat_map(|row| row.0);
        let fingerprint = weights.fold(samples.fingerprint(), |hash, weight| {
            sample::mix(hash, weight as u64)
        });
        let header = format!(
            "{HEADER} {fingerprint:016x} --epochs {epochs} --rate {rate} --decay {decay} --seed {seed}\n"
        );
        Self {
            samples,
            hyperparameters,
            header,
            optimiser: Optimiser::new(blocks, earlier, &mut Rng::with_seed(seed)),
            epochs_done: 0,
        }
    }

    pub fn batches_per_epoch(&self) -> u64 {
        self.samples.training.len().div_ceil(BATCH) as u64
    }

    /// Serialises everything that is needed to resume from here.
    pub fn checkpoint(&self) -> Vec<u8> {
        [
            self.header.as_bytes(),
            &self.epochs_done.to_le_bytes(),
            &self.optimiser.to_bytes(),
        ]
        .concat()
    }

    /// Resumes from a checkpoint. Returns `None` if it is damaged, or from a run with other games or flags.
    pub fn resumed(self, checkpoint: &[u8]) -> Option<Self> {
        let (&done, weights) = checkpoint
            .strip_prefix(self.header.as_bytes())?
            .split_first_chunk()?;
        let epochs_done =
            Some(u32::from_le_bytes(done)).filter(|&done| done <= self.hyperparameters.epochs)?;
        Some(Self {
            optimiser: self.optimiser.restored(weights)?,
            epochs_done,
            ..self
        })
    }

    /// Trains for one epoch, with the samples shuffled afresh. Returns `None` if it is stopped part of the
    /// way.
    pub fn train_epoch(mut self, stop: &StopFlag, on_batch: impl Fn()) -> Option<Self> {
        let samples = &self.samples.training;
        let mut order: Vec<u32> = (0..=u32::MAX).take(samples.len()).collect();
        Rng::with_seed(
            Rng::with_seed(self.hyperparameters.seed).u64(..) ^ u64::from(self.epochs_done),
        )
        .shuffle(&mut order);
        let steps = u64::from(self.hyperparameters.epochs) * self.batches_per_epoch();
        let mut workspaces: [(Pass, Vec<FloatRow>); SHARES] = Default::default();
        for (batch, step) in order
            .chunks(BATCH)
            .zip(u64::from(self.epochs_done) * self.batches_per_epoch()..)
        {
            if stop.is_raised() {
                return None;
            }
            let weights = self.optimiser.weights();
            let gradients: Vec<&[FloatRow]> = batch
                .par_chunks(BATCH / SHARES)
                .zip(&mut workspaces)
                .map(|(share, (pass, gradient))| {
                    let share = Vec::from_iter(share.iter().map(|&index| samples[index as usize]));
                    pass.gradient(&weights, &share, gradient);
                    &gradient[..]
                })
                .collect();
            let schedule = ((step + 1) as f32 / WARM_UP).min(1.0 - step as f32 / steps as f32);
            self.optimiser.step(
                &gradients,
                self.hyperparameters.rate * schedule,
                self.hyperparameters.decay,
            );
            on_batch();
        }
        self.epochs_done += 1;
        Some(self)
    }

    /// Returns the mean squared error on the held-out games, or `None` if there were too few to hold any out.
    pub fn held_out_error(&self) -> Option<f64> {
        let held_out = &self.samples.held_out;
        (!held_out.is_empty())
            .then(|| gradient::error(&self.optimiser.weights(), held_out) / held_out.len() as f64)
    }

    pub fn network(&self) -> Network {
        self.optimiser.network()
    }
}
