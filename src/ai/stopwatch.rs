//! Measuring thinking time, without the time for which the computer or the program was suspended.
//!
//! No system clock leaves out both. So while any stopwatch runs, a thread notes the time several times a
//! second, and a long gap between two notes is taken as a suspension.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::{Duration, Instant};

const TIME_BETWEEN_BEATS: Duration = Duration::from_millis(100);
const LONGEST_GAP: Duration = Duration::from_millis(600);

struct Heartbeat {
    born: Instant,
    /// The time of the last beat and the time spent suspended, both in microseconds since `born`.
    last_beat: AtomicU64,
    suspended: AtomicU64,
    beating: Mutex<()>,
}

impl Heartbeat {
    fn new() -> Self {
        Self {
            born: Instant::now(),
            last_beat: 0.into(),
            suspended: 0.into(),
            beating: Mutex::new(()),
        }
    }

    /// The one that all stopwatches share. Its thread ends when none is left.
    fn shared() -> Option<Arc<Self>> {
        static SHARED: Mutex<Weak<Heartbeat>> = Mutex::new(Weak::new());
        let mut shared = SHARED.lock().unwrap_or_else(PoisonError::into_inner);
        shared.upgrade().or_else(|| {
            let heartbeat = Arc::new(Self::new());
            let weak = Arc::downgrade(&heartbeat);
            let own = weak.clone();
            let keep_beating = move || {
                while let Some(heartbeat) = own.upgrade() {
                    std::thread::sleep(TIME_BETWEEN_BEATS);
                    heartbeat.beat(Instant::now());
                }
            };
            std::thread::Builder::new()
                .name("heartbeat".into())
                .spawn(keep_beating)
                .ok()?;
            *shared = weak;
            Some(heartbeat)
        })
    }

    fn gap(&self, now: Instant) -> Duration {
        let last = Duration::from_micros(self.last_beat.load(Ordering::Acquire));
        now.saturating_duration_since(self.born + last)
    }

    fn beat(&self, now: Instant) {
        let _only_one = self.beating.lock();
        let gap = self.gap(now);
        if gap > LONGEST_GAP {
            self.suspended
                .fetch_add(gap.as_micros() as u64, Ordering::Release);
        }
        self.last_beat
            .fetch_add(gap.as_micros() as u64, Ordering::Release);
    }

    fn suspended(&self, now: Instant) -> Duration {
        // After a suspension, the caller may well wake before the thread does.
        if self.gap(now) > LONGEST_GAP {
            self.beat(now);
        }
        Duration::from_micros(self.suspended.load(Ordering::Acquire))
    }
}

#[derive(Clone)]
pub struct Stopwatch {
    started: Instant,
    /// The heartbeat, unless its thread could not start, and the time that it had been suspended by then.
    heartbeat: Option<(Arc<Heartbeat>, Duration)>,
}

impl Stopwatch {
    pub fn start() -> Self {
        let heartbeat = Heartbeat::shared();
        let started = Instant::now();
        let with_suspended =
            |heartbeat: Arc<Heartbeat>| (heartbeat.clone(), heartbeat.suspended(started));
        Self {
            started,
            heartbeat: heartbeat.map(with_suspended),
        }
    }

    /// How long the program has been suspended since the start.
    pub fn suspended(&self) -> Duration {
        self.suspended_until(Instant::now())
    }

    fn suspended_until(&self, now: Instant) -> Duration {
        let since =
            |(heartbeat, before): &(Arc<Heartbeat>, Duration)| heartbeat.suspended(now) - *before;
        self.heartbeat.as_ref().map_or(Duration::ZERO, since)
    }

    pub fn elapsed(&self) -> Duration {
        let now = Instant::now();
        (now - self.started).saturating_sub(self.suspended_until(now))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_long_gap_counts_as_a_suspension_and_only_once() {
        let heartbeat = Heartbeat::new();
        let at = |millis| heartbeat.born + Duration::from_millis(millis);
        for millis in [100, 500, 900] {
            heartbeat.beat(at(millis));
        }
        assert_eq!(heartbeat.suspended(at(1000)), Duration::ZERO);
        assert_eq!(heartbeat.suspended(at(11_900)), Duration::from_secs(11));
        heartbeat.beat(at(11_901));
        assert_eq!(heartbeat.suspended(at(12_000)), Duration::from_secs(11));
    }
}
