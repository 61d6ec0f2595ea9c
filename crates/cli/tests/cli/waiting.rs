//! Waits that fail in seconds on a quiet machine, and last longer on a busy one.

use std::fmt::Debug;
use std::time::{Duration, Instant};
use std::{fs, thread};

/// With a core to itself. The slowest thing that a test waits for is a first build.
const PATIENCE: Duration = Duration::from_secs(15);
const PAUSE: Duration = Duration::from_millis(10);
const MOST_SLOWDOWN: f64 = 10.0;
/// Where the system does not tell how busy it is.
const USUAL_SLOWDOWN: f64 = 3.0;

/// Looks until it gets `Ok`. An `Err` is what was there in its place, for the failure's message.
#[track_caller]
pub(crate) fn wait_for<T, Seen: Debug>(what: &str, mut look: impl FnMut() -> Result<T, Seen>) -> T {
    let mut waited = Duration::ZERO;
    loop {
        let start = Instant::now();
        match look() {
            Ok(found) => return found,
            Err(seen) if waited > PATIENCE => {
                panic!("waited in vain for {what}; last saw {seen:?}")
            }
            Err(_) => thread::sleep(PAUSE),
        }
        waited += start.elapsed().div_f64(slowdown().unwrap_or(USUAL_SLOWDOWN));
    }
}

/// How many threads want each core just now.
fn slowdown() -> Option<f64> {
    let load = fs::read_to_string("/proc/loadavg").ok()?;
    let runnable: f64 = load.split([' ', '/']).nth(3)?.parse().ok()?;
    let cores = thread::available_parallelism().ok()?.get() as f64;
    Some((runnable / cores).clamp(1.0, MOST_SLOWDOWN))
}
