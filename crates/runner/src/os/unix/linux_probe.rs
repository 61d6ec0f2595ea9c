use std::fs;
use std::time::Duration;

use pathgrade_harness::files;
use pathgrade_harness::text::{self, Writer};

use super::Process;
use crate::os::Footprint;

/// Tells what a child is doing.
pub(crate) struct Probe {
    pid: u32,
    has_descendants: bool,
}

impl Probe {
    /// `has_descendants` also counts the processes that it has started, while they run.
    pub(crate) fn new(process: &Process, has_descendants: bool) -> Self {
        Self { pid: process.id(), has_descendants }
    }

    /// Over all its threads.
    pub(crate) fn cpu_time(&self) -> Option<Duration> {
        self.processes().into_iter().filter_map(cpu_time).reduce(|sum, time| sum + time)
    }

    pub(crate) fn footprint(&self) -> Footprint {
        let mut total = Footprint::default();
        for pid in self.processes() {
            let status = fs::read(format!("/proc/{pid}/status")).unwrap_or_default();
            let status = text::decode(&status, Writer::Program).text;
            let number = |name| {
                let rest = status.lines().find_map(|line| line.strip_prefix(name));
                rest.and_then(|rest| rest.split_whitespace().next()?.parse().ok()).unwrap_or(0_u64)
            };
            total.resident_bytes += number("RssAnon:") << 10;
            total.threads += number("Threads:");
        }
        total
    }

    /// Whether a thread is running, or waiting only for a core or the disk.
    pub(crate) fn is_runnable(&self) -> bool {
        self.processes().into_iter().flat_map(|pid| of_each_thread(pid, "stat")).any(|stat| {
            // The state follows the thread's name, which is in brackets and may hold anything.
            let after_name = stat.rsplit(|&byte| byte == b')').next();
            matches!(after_name, Some([b' ', b'R' | b'D', ..]))
        })
    }

    fn processes(&self) -> Vec<u32> {
        let (mut found, mut next) = (vec![self.pid], 0);
        while let Some(&pid) = found.get(next).filter(|_| self.has_descendants) {
            for list in of_each_thread(pid, "children") {
                let list = text::decode(&list, Writer::Program).text;
                found.extend(list.split_whitespace().filter_map(|pid| pid.parse::<u32>().ok()));
            }
            next += 1;
        }
        found
    }
}

fn cpu_time(pid: u32) -> Option<Duration> {
    let (mut clock, mut time) = (0, libc::timespec { tv_sec: 0, tv_nsec: 0 });
    // SAFETY: both pointers are valid for their calls.
    let known = unsafe {
        libc::clock_getcpuclockid(pid as libc::pid_t, &mut clock) == 0
            && libc::clock_gettime(clock, &mut time) == 0
    };
    known.then(|| Duration::new(time.tv_sec as u64, time.tv_nsec as u32))
}

fn of_each_thread(pid: u32, file: &str) -> impl Iterator<Item = Vec<u8>> {
    let threads = files::entries(format!("/proc/{pid}/task"));
    threads.filter_map(move |thread| fs::read(thread.path().join(file)).ok())
}
