use std::mem::{self, MaybeUninit};
use std::time::Duration;

use libc::{c_int, pid_t};
use mach2::mach_time::mach_timebase_info;

use super::Process;
use crate::os::Footprint;

/// Far more than a compiler runs at once.
const MOST_PROCESSES: usize = 64;

/// Tells what a child is doing.
pub(crate) struct Probe {
    pid: pid_t,
    has_descendants: bool,
}

impl Probe {
    /// `has_descendants` also counts the rest of its process group, while they run.
    pub(crate) fn new(process: &Process, has_descendants: bool) -> Self {
        Self { pid: process.id() as pid_t, has_descendants }
    }

    /// Over all its threads.
    pub(crate) fn cpu_time(&self) -> Option<Duration> {
        let each = self.tasks().map(|task| task.pti_total_user + task.pti_total_system);
        let ticks = each.reduce(u64::saturating_add)?;
        // A tick is a nanosecond on Intel, and about 42 on Apple's own processors.
        let mut tick = mach_timebase_info { numer: 0, denom: 0 };
        // SAFETY: `tick` is valid for the call.
        unsafe { mach_timebase_info(&mut tick) };
        let nanoseconds = ticks.checked_mul(tick.numer.into())?.checked_div(tick.denom.into())?;
        Some(Duration::from_nanos(nanoseconds))
    }

    pub(crate) fn footprint(&self) -> Footprint {
        Footprint {
            resident_bytes: self.processes().into_iter().filter_map(own_memory).sum(),
            threads: self.tasks().map(|task| u64::try_from(task.pti_threadnum).unwrap_or(0)).sum(),
        }
    }

    /// Whether a thread is running, or waiting only for a core.
    pub(crate) fn is_runnable(&self) -> bool {
        self.tasks().any(|task| task.pti_numrunning > 0)
    }

    fn tasks(&self) -> impl Iterator<Item = libc::proc_taskinfo> {
        self.processes().into_iter().filter_map(task)
    }

    fn processes(&self) -> Vec<pid_t> {
        let mut group = [0; MOST_PROCESSES];
        if self.has_descendants {
            let bytes = mem::size_of_val(&group) as c_int;
            // SAFETY: `group` has the room that is stated.
            unsafe { libc::proc_listpgrppids(self.pid, group.as_mut_ptr().cast(), bytes) };
        }
        group.into_iter().filter(|&pid| pid > 0 && pid != self.pid).chain([self.pid]).collect()
    }
}

fn task(pid: pid_t) -> Option<libc::proc_taskinfo> {
    let mut task = MaybeUninit::<libc::proc_taskinfo>::uninit();
    let bytes = mem::size_of_val(&task) as c_int;
    // SAFETY: `task` has the room that is stated, and is read only if all of it was written.
    unsafe {
        let written =
            libc::proc_pidinfo(pid, libc::PROC_PIDTASKINFO, 0, task.as_mut_ptr().cast(), bytes);
        (written == bytes).then(|| task.assume_init())
    }
}

/// The pages that it has written, as Activity Monitor counts them.
fn own_memory(pid: pid_t) -> Option<u64> {
    let mut usage = MaybeUninit::<libc::rusage_info_v0>::uninit();
    // SAFETY: `usage` is of the version that is asked for, and is filled if the call succeeds.
    unsafe {
        let status = libc::proc_pid_rusage(pid, libc::RUSAGE_INFO_V0, usage.as_mut_ptr().cast());
        (status == 0).then(|| usage.assume_init().ri_phys_footprint)
    }
}
