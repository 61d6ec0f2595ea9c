use std::cell::Cell;
use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
use std::sync::Arc;
use std::time::{Duration, Instant};

use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION};

use super::{Job, Process, check};
use crate::os::Footprint;

/// Windows counts processor time in steps of 16 ms, and hands a busy core round in longer ones.
const LONGEST_WAIT_FOR_A_CORE: Duration = Duration::from_millis(500);

/// Tells what a child, with all that it has started, is doing. Without a job it tells nothing.
pub(crate) struct Probe {
    job: Option<Arc<Job>>,
    /// The processor time, and when it was first seen to be that much.
    progress: Cell<Option<(Duration, Instant)>>,
}

impl Probe {
    pub(crate) fn new(process: &Process, _has_descendants: bool) -> Self {
        Self { job: process.job.clone(), progress: Cell::new(None) }
    }

    /// Over all its threads.
    pub(crate) fn cpu_time(&self) -> Option<Duration> {
        let time = self.job.as_ref()?.cpu_time()?;
        if self.progress.get().is_none_or(|(earlier, _)| time > earlier) {
            self.progress.set(Some((time, Instant::now())));
        }
        Some(time)
    }

    /// Threads are not counted.
    pub(crate) fn footprint(&self) -> Footprint {
        let ids = self.job.iter().flat_map(|job| job.process_ids());
        Footprint { resident_bytes: ids.filter_map(own_memory).sum(), threads: 0 }
    }

    /// No documented call tells, so a child that ran a moment ago gets the benefit of the doubt.
    pub(crate) fn is_runnable(&self) -> bool {
        self.progress.get().is_some_and(|(_, when)| when.elapsed() < LONGEST_WAIT_FOR_A_CORE)
    }
}

fn own_memory(id: u32) -> Option<u64> {
    // SAFETY: the handle is new, so no one else owns it.
    let process = unsafe {
        HandleOrNull::from_raw_handle(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, id))
    };
    let process = OwnedHandle::try_from(process).ok()?;
    let mut memory = PROCESS_MEMORY_COUNTERS::default();
    let bytes = size_of_val(&memory) as u32;
    // SAFETY: `memory` has the room that is stated.
    check(unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &mut memory, bytes) }).ok()?;
    // The first includes shared libraries, and the second pages that were never touched.
    Some(memory.WorkingSetSize.min(memory.PagefileUsage) as u64)
}
