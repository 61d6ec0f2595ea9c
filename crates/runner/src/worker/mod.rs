//! The process that loads a submission, seen from both sides.

mod handle;
mod load;
mod protocol;
mod serve;
mod stop;

pub use handle::{Answered, StartError, Worker};
pub(crate) use serve::serve;
pub use stop::Stop;

/// What a worker may keep in its scratch folder.
pub(crate) const MOST_SCRATCH_BYTES: u64 = 64 << 20;
const MOST_SCRATCH_FILES: usize = 256;

/// The stack of the thread that calls the submission, the same on every platform.
const STACK_BYTES: usize = 32 << 20;
