use std::time::Duration;

use super::Process;
use crate::os::Footprint;

/// Where a child's use of the processor is not read, all its time counts against the wall limit.
pub(crate) struct Probe;

impl Probe {
    pub(crate) fn new(_process: &Process, _has_descendants: bool) -> Self {
        Self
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
