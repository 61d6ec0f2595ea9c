//! Holds a child to its limits from outside, in a way that a busy machine does not change.

use std::time::{Duration, Instant};

use crate::os::Probe;

/// Keeps the machine's process ids from running out.
pub(crate) const MOST_THREADS: u64 = 1024;
/// Stops a worker that is forever about to run, such as one stuck on a disk.
const BACKSTOP: Duration = Duration::from_secs(300);

/// The time that one request may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Allowance {
    pub cpu: Duration,
    /// Running or asleep. Time spent waiting for a core does not count, where the system tells.
    pub wall: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Limit {
    Cpu,
    Wall,
    Memory,
    Threads,
}

pub(crate) struct Watch<'a> {
    probe: &'a Probe,
    allowance: Allowance,
    memory_bytes: u64,
    tick: Duration,
    cpu_at_start: Duration,
    cpu: Duration,
    asleep: Duration,
    watched: Duration,
    last_look: Instant,
}

impl<'a> Watch<'a> {
    pub(crate) fn start(
        probe: &'a Probe,
        allowance: Allowance,
        memory_bytes: u64,
        tick: Duration,
    ) -> Self {
        let (cpu_at_start, none) = (probe.cpu_time().unwrap_or_default(), Duration::ZERO);
        let last_look = Instant::now();
        Self {
            probe,
            allowance,
            memory_bytes,
            tick,
            cpu_at_start,
            cpu: none,
            asleep: none,
            watched: none,
            last_look,
        }
    }

    /// Call this after each tick.
    pub(crate) fn look(&mut self) -> Result<(), Limit> {
        // A long gap means that the grader itself was held up, and tells nothing of the worker.
        let gap =
            std::mem::replace(&mut self.last_look, Instant::now()).elapsed().min(self.tick * 4);
        self.watched += gap;
        let ran = self.update_cpu();
        if ran < gap / 2 && !self.probe.is_runnable() {
            self.asleep += gap - ran;
        }
        let footprint = self.probe.footprint();
        if footprint.resident_bytes > self.memory_bytes {
            Err(Limit::Memory)
        } else if footprint.threads > MOST_THREADS {
            Err(Limit::Threads)
        } else if self.cpu > self.allowance.cpu {
            Err(Limit::Cpu)
        } else if self.cpu + self.asleep > self.allowance.wall
            || self.watched > self.allowance.wall + BACKSTOP
        {
            Err(Limit::Wall)
        } else {
            Ok(())
        }
    }

    /// The time used so far.
    pub(crate) fn used(mut self) -> Allowance {
        self.update_cpu();
        Allowance { cpu: self.cpu, wall: self.cpu + self.asleep }
    }

    /// Returns the increase.
    fn update_cpu(&mut self) -> Duration {
        let total =
            self.probe.cpu_time().map_or(self.cpu, |now| now.saturating_sub(self.cpu_at_start));
        total.saturating_sub(std::mem::replace(&mut self.cpu, total))
    }
}
