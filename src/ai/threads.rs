//! Threads that are large enough to search on, and sharing work among the cores.

use std::ops::Range;
use std::thread;

use rayon::ThreadPoolBuilder;
use rayon::iter::{ParallelBridge, ParallelIterator};

use super::stop_flag::StopFlag;

/// A search keeps a list of moves on the stack for every ply.
const STACK_BYTES: usize = 16 << 20;

pub fn builder(name: &str) -> thread::Builder {
    thread::Builder::new()
        .name(name.into())
        .stack_size(STACK_BYTES)
}

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Runs `work` on every number in `numbers`, on all cores, and returns the results in order. The
/// numbers are handed out in order, so a run that is stopped returns the first ones with no gaps.
pub fn on_all_cores<T: Send>(
    numbers: Range<u64>,
    stop: &StopFlag,
    work: impl Fn(u64) -> T + Sync,
) -> Vec<T> {
    let wanted = numbers.take_while(|_| !stop.is_raised());
    // Each call has its own pool, so that one long job never queues behind another, and the workers
    // inherit the caller's priority.
    let pool = ThreadPoolBuilder::new()
        .num_threads(cores())
        .stack_size(STACK_BYTES)
        .thread_name(|_| "worker".into());
    let Ok(pool) = pool.build() else {
        return wanted.map(work).collect();
    };
    let mut results: Vec<_> = pool.install(|| {
        wanted
            .par_bridge()
            .map(|number| (number, work(number)))
            .collect()
    });
    results.sort_by_key(|&(number, _)| number);
    results.into_iter().map(|(_, result)| result).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stopped_run_returns_the_first_results_in_order() {
        let stop = StopFlag::default();
        let results = on_all_cores(5..u64::MAX, &stop, |number| {
            if number == 500 {
                stop.raise();
            }
            number
        });
        assert!(results.len() >= 496);
        assert!(results.iter().copied().eq((5..).take(results.len())));
    }
}
