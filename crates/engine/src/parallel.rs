use std::num::NonZeroUsize;

use pathgrade_runner::GraderFault;
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

/// Maps `items` on up to `jobs` threads, keeping their order. After an error, no more are begun.
pub fn try_map<T: Sync, R: Send>(
    items: &[T],
    jobs: NonZeroUsize,
    work: impl Fn(&T) -> Result<R, GraderFault> + Sync,
) -> Result<Vec<R>, GraderFault> {
    let threads = jobs.get().min(items.len()).max(1);
    let pool = ThreadPoolBuilder::new().num_threads(threads).build();
    let pool = pool.map_err(GraderFault::cannot("start the threads for --jobs"))?;
    // One at a time, so that none waits behind a slow one while a thread is free.
    pool.install(|| items.par_iter().with_max_len(1).map(&work).collect())
}
