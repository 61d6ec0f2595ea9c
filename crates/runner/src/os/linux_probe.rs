#![allow(unsafe_code)]

use std::fs;
use std::time::Duration;

use super::Footprint;

/// Tells what a child is doing.
pub(crate) struct Probe {
    pid: u32,
}

impl Probe {
    pub(crate) fn new(pid: u32) -> Self {
        Self { pid }
    }

    /// Over all its threads.
    pub(crate) fn cpu_time(&self) -> Option<Duration> {
        let (mut clock, mut time) = (0, libc::timespec { tv_sec: 0, tv_nsec: 0 });
        // SAFETY: both pointers are valid for their calls.
        let known = unsafe {
            libc::clock_getcpuclockid(self.pid as libc::pid_t, &mut clock) == 0
                && libc::clock_gettime(clock, &mut time) == 0
        };
        known.then(|| Duration::new(time.tv_sec as u64, time.tv_nsec as u32))
    }

    pub(crate) fn footprint(&self) -> Footprint {
        let status = fs::read(format!("/proc/{}/status", self.pid)).unwrap_or_default();
        let status = String::from_utf8_lossy(&status);
        let number = |name| {
            let rest = status.lines().find_map(|line| line.strip_prefix(name));
            rest.and_then(|rest| rest.split_whitespace().next()?.parse().ok()).unwrap_or(0)
        };
        Footprint { resident_bytes: number("RssAnon:") << 10, threads: number("Threads:") }
    }

    /// Whether a thread is running, or waiting only for a core or the disk.
    pub(crate) fn is_runnable(&self) -> bool {
        let threads =
            fs::read_dir(format!("/proc/{}/task", self.pid)).into_iter().flatten().flatten();
        threads.filter_map(|thread| fs::read(thread.path().join("stat")).ok()).any(|stat| {
            // The state follows the thread's name, which is in brackets and may hold anything.
            let after_name = stat.rsplit(|&byte| byte == b')').next();
            matches!(after_name, Some([b' ', b'R' | b'D', ..]))
        })
    }
}
