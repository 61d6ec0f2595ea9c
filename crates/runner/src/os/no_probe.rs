use std::time::Duration;

use super::Footprint;

/// Where a child's use of the processor is not read, all its time counts against the wall limit.
pub(crate) struct Probe;

impl Probe {
    pub(crate) fn new(_pid: u32) -> Self {
        Self
    }

    pub(crate) fn with_descendants(pid: u32) -> Self {
        Self::new(pid)
    }

    pub(crate) fn cpu_time(&self) -> Option<Duration> {
        None
    }

    pub(crate) fn footprint(&self) -> Footprint {
        Footprint::default()
    }

    pub(crate) fn is_runnable(&self) -> bool {
        false
    }
}
